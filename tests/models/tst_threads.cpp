#include "models/audit/report.h"
#include "models/files/cachedstorage.h"
#include "models/items/below.h"
#include "tests/support/testfiles.h"

#include <QTest>

#include <future>

using namespace precedent;

/// For ThreadSanitizer, which gives up on a program that has started another, as the tests that run git do.
class ThreadsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    // All that the window's jobs do, at once, on one view and one cache.
    void threadsShareOneView()
    {
        const auto answers = [](const Files &files) {
            const Scan found = scan(files);
            const TreeQuery query = {.files = files, .agents = allAgents()};
            std::string text = reportOf(audit(found, {.agents = realAgents(), .wantsFiles = true}), ReportFormat::Html);
            text += std::to_string(findCausesBelow(found, query, Progress()).at("").causes);
            for (const Node *folder : found.launchFolders) {
                for (const Agent *agent : allAgents())
                    text += exactTextOf(resolve(queryFor(agent, folder, Launch::AtRoot)));
            }
            return text;
        };
        Source source = Source::sample();
        source.machine.storage = std::make_shared<CachedStorage>(source.machine.storage);
        const auto view = [&] {
            return std::make_shared<const FileView>(source.machine, source.folder, Personal::Hidden);
        };
        const Files shared = view();
        std::vector<std::future<std::string>> results;
        for (const Files &files : {shared, shared, shared, Files(view())})
            results.push_back(std::async(std::launch::async, answers, files));
        std::vector<std::string> texts;
        std::ranges::transform(results, std::back_inserter(texts), [](auto &result) { return result.get(); });
        QCOMPARE(std::ranges::count(texts, answers(view())), 4);
    }
};

QTEST_GUILESS_MAIN(ThreadsTest)
#include "tst_threads.moc"
