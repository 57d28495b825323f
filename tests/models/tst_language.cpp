#include "models/language.h"
#include "models/prompt/json.h"
#include "models/prompt/wording.h"
#include "tests/support/testfiles.h"

#include <QJsonArray>
#include <QTest>

using namespace precedent;

namespace {

Files cutForCodex()
{
    return test::filesOf({{"repo/AGENTS.md", QString(40000, 'x')}, {"repo/api/AGENTS.md", "Lost."}});
}

/// What a script may rely on: all but the words for people.
QJsonObject withoutWords(QJsonObject answer)
{
    QJsonArray files;
    for (const auto entry : answer["files"].toArray()) {
        QJsonObject file = entry.toObject();
        file["message"] = file["fix"] = "";
        files.append(file);
    }
    answer["files"] = files;
    return answer;
}

} // namespace

class TestLanguage : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void cleanup() { installLanguage("en"); }

    void wordsAndNumbersFollowTheLanguage_data()
    {
        QTest::addColumn<QString>("bytes");
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("sentences");
        QTest::newRow("en") << "32,768 B" << "Copilot on GitHub" << "A. B.";
        QTest::newRow("de") << "32.768 B" << "Copilot auf GitHub" << "A. B.";
        QTest::newRow("zh_CN") << "32,768 B" << "GitHub 上的 Copilot" << "A.B.";
    }

    void wordsAndNumbersFollowTheLanguage()
    {
        installLanguage(QTest::currentDataTag());
        QTEST(shownBytes(32768), "bytes");
        QTEST(nameOf(*findAgent("copilot-github")), "name");
        QTEST(joinSentences({"A.", "", "B."}), "sentences");
    }

    void textIdsAndKeysDoNot()
    {
        const auto answerOf = [](const Agent *agent) {
            return jsonOf(test::promptOf(cutForCodex(), agent->info().id, "api"));
        };
        for (const Agent *agent : allAgents()) {
            installLanguage("en");
            const QJsonObject english = answerOf(agent);
            for (const char *language : {"de", "zh_CN"}) {
                installLanguage(language);
                const QJsonObject translated = answerOf(agent);
                QVERIFY2(translated != english, agent->info().name);
                QCOMPARE(withoutWords(translated), withoutWords(english));
            }
        }
    }
};

QTEST_GUILESS_MAIN(TestLanguage)
#include "tst_language.moc"
