#include "models/agents/rules.h"
#include "models/audit/report.h"
#include "models/files/disk.h"
#include "models/formats/strings.h"
#include "models/prompt/badge.h"
#include "models/prompt/json.h"
#include "models/prompt/wording.h"
#include "tests/support/testfiles.h"

#include <QJsonDocument>
#include <QRandomGenerator>
#include <QTemporaryDir>
#include <QTest>

#include <array>
#include <filesystem>
#include <fstream>

#ifdef Q_OS_UNIX
#include <sys/stat.h>
#include <unistd.h>
#endif

using namespace precedent;
using namespace precedent::test;
namespace fs = std::filesystem;

namespace {

constexpr std::array MainFiles = {"AGENTS.md", "CLAUDE.md", "GEMINI.md", ".github/copilot-instructions.md"};
constexpr std::array Rules = {".claude/rules/r.md", ".cursor/rules/r.mdc", ".github/instructions/r.instructions.md",
                              ".agents/rules/r.md"};

std::string repeated(std::string_view text, int count)
{
    return QByteArray(text.data(), qsizetype(text.size())).repeated(count).toStdString();
}

/// The disk, on which a folder is deleted just before it is listed.
class VanishingDisk : public Disk
{
public:
    std::shared_ptr<const Listing> list(const std::string &folder) const override
    {
        if (folder.ends_with("/vanishing"))
            fs::remove_all(folder);
        return Disk::list(folder);
    }
};

} // namespace

/// Each test spoils a real repository, whose folder "good" is a healthy repository of its own.
class TestBadInput : public QObject
{
    Q_OBJECT

    std::optional<QTemporaryDir> m_top;
    fs::path m_repo;
    std::shared_ptr<const Storage> m_disk;
    Scan m_scan;
    Audit m_audit;
    std::map<std::string_view, Prompt> m_prompts; ///< By agent.
    bool m_wasRoot = false;

    fs::path place(const std::string &path) const
    {
        fs::path file = m_repo / path;
        fs::create_directories(file.parent_path());
        return file;
    }

    void write(const std::string &path, const std::string &bytes) const
    {
        std::ofstream(place(path), std::ios::binary) << bytes;
    }

    void writeHealthy(const std::string &folder) const
    {
        for (const char *name : MainFiles)
            write(folder + name, "Healthy.\n");
    }

    void makeRepository(const std::string &folder) const
    {
        write(folder + ".git/HEAD", "ref: refs/heads/main\n");
        write(folder + ".git/objects/none", "");
        write(folder + ".git/refs/none", "");
        write(folder + ".aider.conf.yml", "read: AGENTS.md\n");
        write(folder + "src/a.ts", "");
    }

    Files open(const std::string &folder, Personal personal) const
    {
        const Machine machine = {m_disk, (m_repo.parent_path() / "home").generic_string()};
        return std::make_shared<const FileView>(machine, (m_repo / folder).generic_string(), personal);
    }

    /// Scans, audits and resolves for every agent, and checks what must hold whatever the input.
    void examine(const std::string &selection = "src/a.ts")
    {
        const Files files = open(".", Personal::Included);
        for (const Agent *agent : realAgents())
            m_prompts[agent->info().id] =
                resolve(queryFor(agent, files->root()->at(selection), Launch::AtRoot, {.trusted = true}));
        m_scan = scan(open(".", Personal::Hidden));
        QVERIFY(m_scan.isComplete);
        QVERIFY(std::ranges::count(m_scan.folders, m_scan.files->root()->at("good/src")) == 1);
        m_audit = audit(m_scan, {.agents = realAgents(), .wantsFiles = true});
        QVERIFY(QJsonDocument::fromJson(reportOf(m_audit, ReportFormat::Json).c_str()).isObject());
        QVERIFY(!contains(reportOf(m_audit, ReportFormat::Text), "\x1B"));
        QVERIFY(!contains(reportOf(m_audit, ReportFormat::Html), "<blink>"));

        const Files good = open("good", Personal::Included);
        for (const Agent *agent : realAgents()) {
            const char *id = agent->info().id.data();
            const Prompt &prompt = m_prompts.at(id);
            const Tally outline = tallyOf(resolve(prompt.query, Detail::Outline));
            QVERIFY2(outline.sent == tallyOf(prompt).sent && outline.losses == tallyOf(prompt).losses, id);
            QVERIFY2(jsonOf(prompt).contains("files"), id);
            for (const Verdict &verdict : prompt.verdicts) {
                const QString message = wordingOf(verdict, *agent).message;
                QVERIFY2(!message.isEmpty() && !message.contains('\x1B') && !message.contains('\n'), id);
            }
            const Prompt healthy = resolve(queryFor(agent, good->root(), Launch::InSelection, {.trusted = true}));
            QVERIFY2(contains(exactTextOf(healthy), "Healthy."), id);
        }
    }

    bool hasVerdict(std::string_view agent, const Reason &reason) const
    {
        return std::ranges::count(m_prompts.at(agent).verdicts, &reason, &Verdict::reason) > 0;
    }

    bool hasFinding(std::string_view path) const
    {
        return std::ranges::count(m_audit.findings, path, &Finding::path) > 0;
    }

    void verifyNothingIsSent(const Reason &reason)
    {
        for (const auto &[agent, prompt] : m_prompts) {
            QVERIFY2(std::ranges::none_of(prompt.verdicts, &Verdict::isSent), agent.data());
            QVERIFY2(prompt.refusal || hasVerdict(agent, reason),
                     qPrintable(agent.data() + (' ' + verdictsOf(prompt))));
        }
        for (const char *name : MainFiles)
            QVERIFY2(hasFinding(name), name);
    }

private Q_SLOTS:
    void init()
    {
#ifdef Q_OS_UNIX
        // Root can read everything.
        constexpr uid_t Nobody = 65534;
        m_wasRoot = geteuid() == 0;
        QVERIFY(!m_wasRoot || seteuid(Nobody) == 0);
#endif
        m_top.emplace();
        QVERIFY(m_top->isValid());
        m_repo = fs::canonical(m_top->path().toStdString()) / "repo";
        m_disk = std::make_shared<Disk>();
        makeRepository("");
        makeRepository("good/");
        writeHealthy("good/");
    }

    void cleanup()
    {
        m_prompts.clear();
        std::error_code ignored;
        for (const char *locked : {"locked", ".claude/rules"})
            fs::permissions(m_repo / locked, fs::perms::owner_all, ignored);
        fs::remove_all(m_repo, ignored);
        m_top.reset();
#ifdef Q_OS_UNIX
        QVERIFY(!m_wasRoot || seteuid(0) == 0);
#endif
    }

    void linkLoops()
    {
        for (const char *name : MainFiles)
            fs::create_symlink(fs::path(name).filename(), place(name));
        for (const char *rule : Rules) {
            fs::create_directory_symlink(".", place(rule).parent_path() / "here");
            fs::create_directory_symlink("../..", place(rule).parent_path() / "up");
        }
        fs::create_directory_symlink("..", place("src/up"));
        examine();
        for (const auto &[agent, prompt] : m_prompts)
            QVERIFY2(prompt.refusal || hasVerdict(agent, reasons::LinkLoop), agent.data());
        QVERIFY(hasFinding("AGENTS.md"));
    }

    void linksToDevices()
    {
#ifdef Q_OS_UNIX
        for (const char *name : MainFiles)
            fs::create_symlink("/dev/zero", place(name));
        fs::create_symlink("/dev/zero", place(".git/info/exclude"));
        fs::create_symlink("/dev/zero", place(".git/index"));
        examine();
        // In the cloud, a link out of the repository leads nowhere, whatever is there on this machine.
        QCOMPARE(tallyOf(m_prompts.at("copilot-github")).losses.size(), MainFiles.size());
        m_prompts.erase("copilot-github");
        verifyNothingIsSent(reasons::NotAFile);
#else
        QSKIP("There are no device files here.");
#endif
    }

    void fifos()
    {
#ifdef Q_OS_UNIX
        for (const auto &names : {MainFiles, Rules, {".gitignore", ".git/index", "opencode.json", ".env"}}) {
            for (const char *name : names)
                QCOMPARE(mkfifo(place(name).c_str(), 0600), 0);
        }
        examine();
        verifyNothingIsSent(reasons::NotAFile);
#else
        QSKIP("There are no FIFOs here.");
#endif
    }

    void unreadableFiles()
    {
        writeHealthy("");
        for (const char *name : MainFiles)
            fs::permissions(place(name), fs::perms::none);
        QVERIFY(!std::ifstream(place("AGENTS.md")));
        examine();
        verifyNothingIsSent(reasons::Unreadable);
    }

    void unreadableFolders()
    {
        writeHealthy("locked/");
        write(".claude/rules/r.md", "Rule.\n");
        for (const char *locked : {"locked", ".claude/rules"})
            fs::permissions(place(locked), fs::perms::none);
        examine("locked/a.ts");
        QCOMPARE(m_scan.unreadableFolders.size(), 2U);
        QVERIFY(hasFinding("locked") && hasFinding(".claude/rules"));
        QVERIFY(whyNotOpenable(*open("locked", Personal::Hidden)).endsWith("cannot be read."));
    }

    void folderDeletedDuringTheScan()
    {
        writeHealthy("vanishing/");
        m_disk = std::make_shared<VanishingDisk>();
        examine();
        QVERIFY(!fs::exists(m_repo / "vanishing"));
        QVERIFY(m_scan.unreadableFolders.empty());
        QVERIFY(std::ranges::count(m_scan.launchFolders, m_scan.files->root()->at("vanishing")) == 0);
    }

    void pathThatIsNoFolder()
    {
        for (const Personal personal : {Personal::Hidden, Personal::Included}) {
            QVERIFY(whyNotOpenable(*open("missing", personal)).startsWith("There is no folder"));
            QVERIFY(whyNotOpenable(*open("src/a.ts/below", personal)).startsWith("There is no folder"));
            QVERIFY(whyNotOpenable(*open("src/a.ts", personal)).endsWith("is a file, not a folder."));
        }
    }

    void oddNames_data()
    {
        QTest::addColumn<QByteArray>("name");
        QTest::newRow("spaces") << QByteArray(" a b ");
#ifdef Q_OS_UNIX
        QTest::newRow("newline") << QByteArray("a\nb");
        QTest::newRow("markup") << QByteArray("<blink>&amp;\"%1{file}");
        QTest::newRow("escape codes") << QByteArray("\x1B[2J\x1B]0;x\a");
#endif
#ifdef Q_OS_LINUX
        QTest::newRow("not UTF-8") << QByteArray("caf\xE9\xFF");
#endif
    }

    void oddNames()
    {
        QFETCH(QByteArray, name);
        const std::string folder = name.toStdString() + '/';
        writeHealthy(folder);
        write(folder + "AGENTS.override.md", "Instead.\n");
        write(folder + "a.ts", "");
        write(".claude/rules/" + name.toStdString() + ".md", "Odd rule.\n");
        examine(folder + "a.ts");
        QVERIFY(hasFinding(folder + "AGENTS.override.md"));
        QVERIFY(contains(m_prompts.at("claude-code").atStart.str(), "Odd rule."));
        QVERIFY(contains(m_prompts.at("claude-code").onOpen.str(), "Healthy."));
    }

    void deepNesting()
    {
#ifndef Q_OS_LINUX
        QSKIP("Paths cannot be this long here.");
#endif
        std::string folder;
        for (int depth = 0; depth < 1000; ++depth)
            fs::create_directory(m_repo / (folder += "d/"));
        writeHealthy(folder);
        write(folder + "a.ts", "");
        examine(folder + "a.ts");
        QVERIFY(std::ranges::count(m_scan.launchFolders, m_scan.files->root()->at(folder)) == 1);
        for (const char *agent : {"claude-code", "cursor", "gemini", "opencode"})
            QVERIFY2(contains(exactTextOf(m_prompts.at(agent)), "Healthy."), agent);
    }

    void rulesNestedPastTheLimit()
    {
        write(".claude/rules/" + repeated("d/", 300) + "r.md", "Deep rule.\n");
        examine();
        QVERIFY(hasVerdict("claude-code", TooManyRules));
    }

    void pathPastTheLimit()
    {
#ifndef Q_OS_LINUX
        QSKIP("Paths cannot be this long here.");
#endif
        // No call takes such a path whole, so one half is moved into the other.
        const std::string half = repeated(repeated("d", 99) + '/', 25);
        write("upper/" + half + "a.ts", "");
        write("lower/" + half + "AGENTS.md", "Deep.\n");
        fs::rename(m_repo / "lower", m_repo / "upper" / half / "lower");
        examine();
        fs::rename(m_repo / "upper" / half / "lower", m_repo / "lower");
        QVERIFY(contains(reportOf(m_audit, ReportFormat::Json), "4,096 bytes"));
    }

    void hundredThousandEntries()
    {
        writeHealthy("wide/");
        // Hard links are made faster than files, but a file can have only so many.
        for (int number = 0; number < 100'000; ++number) {
            const std::string name = "wide/" + std::to_string(number);
            if (number % 1000 == 0)
                write(name, "");
            else
                fs::create_hard_link(m_repo / "wide" / std::to_string(number - 1), m_repo / name);
        }
        examine("wide/99999");
        QVERIFY(m_scan.fileCount > 100'000);
        QVERIFY(contains(m_prompts.at("claude-code").onOpen.str(), "Healthy."));
    }

    void binaryContent()
    {
        QRandomGenerator random(1);
        std::string bytes(200'000, '\0');
        std::ranges::generate(bytes, [&] { return static_cast<char>(random.generate()); });
        for (const auto &names : {MainFiles, Rules}) {
            for (const char *name : names)
                write(name, bytes);
        }
        examine();
        QVERIFY(hasFinding("AGENTS.md"));
        QVERIFY(contains(m_prompts.at("codex").atStart.str(), "\xEF\xBF\xBD"));
    }

    void oneLongLine()
    {
        for (const char *name : MainFiles)
            write(name, repeated("word ", 1'000'000));
        examine();
        QCOMPARE(m_prompts.at("codex").verdicts.front().bytesSent, 32'768U);
        QVERIFY(m_prompts.at("gemini").atStart.size() > 4'999'000);
        QVERIFY(verdictsOf(m_prompts.at("claude-code")).contains("CLAUDE.md: dropped (lost)"));
    }

    void manyWindowsLineEnds()
    {
        write("AGENTS.md", repeated("a\r\n", 500'000));
        const Files files = open(".", Personal::Included);
        const Text text = Text::of(files->root()->at("AGENTS.md")).withLf();
        QVERIFY(text.str() == repeated("a\n", 500'000));
        QVERIFY(text.spans().size() < 100'000);
    }

    void sparseTenGigabytes()
    {
        constexpr std::uint64_t Size = 10'000'000'000;
        writeHealthy("");
        for (const char *name : MainFiles)
            fs::resize_file(place(name), Size);
        examine();
        QCOMPARE(m_prompts.at("codex").verdicts.front().bytesCut, Size - 32'768);
        QVERIFY(contains(m_prompts.at("codex").atStart.str(), "Healthy."));
        for (const auto &[agent, prompt] : m_prompts) {
            if (agent != "codex" && agent != "claude-code")
                QVERIFY2(hasVerdict(agent, reasons::FileTooLarge) && !prompt.isExact, agent.data());
        }
        QVERIFY(contains(reportOf(m_audit, ReportFormat::Json), "32 MiB"));
    }

    void importsThatMultiply()
    {
        const auto imports = [](int level) {
            QString text;
            for (int number = 0; number < 100; ++number)
                text += QString("@./l%1-%2.md\n@[it](./l%1-%2.md)\n").arg(level).arg(number);
            return text.toStdString();
        };
        for (const char *name : {"AGENTS.md", "CLAUDE.md", "GEMINI.md"})
            write(name, imports(1));
        for (int level = 1; level <= 5; ++level) {
            for (int number = 0; number < 100; ++number) {
                const std::string name = concat("l", std::to_string(level), "-", std::to_string(number), ".md");
                write(name, concat(name, "\n", level < 5 ? imports(level + 1) : ""));
            }
        }
        examine();
        for (const char *agent : {"gemini", "antigravity"})
            QVERIFY2(hasVerdict(agent, reasons::PromptTooLarge) && !m_prompts.at(agent).isExact, agent);
        QVERIFY(contains(reportOf(m_audit, ReportFormat::Json), "10,000 imports"));
    }

    void explosiveRules_data()
    {
        QTest::addColumn<QString>("header");
        const auto patterns = [](const std::string &glob) {
            return QString("paths: \"%1\"\nglobs: %1\napplyTo: \"%1\"").arg(glob.c_str());
        };
        QString aliases = "a0: &a0 [x, x]\n";
        for (int level = 0; level < 40; ++level)
            aliases += QString("a%1: &a%1 [*a%2, *a%2, *a%2]\n").arg(level + 1).arg(level);
        QTest::newRow("aliases") << aliases + "paths: *a40\nglobs: *a40\napplyTo: *a40";
        QTest::newRow("braces") << patterns("src/" + repeated("{a,b}", 200));
        QTest::newRow("stars") << patterns("src/" + repeated("**/", 40) + repeated("*a", 100) + "b");
        QTest::newRow("extglobs") << patterns("src/" + repeated("+(a|aa|*(a))", 30) + "b");
    }

    void explosiveRules()
    {
        QFETCH(QString, header);
        for (const char *rule : Rules)
            write(rule, concat("---\ntrigger: glob\n", header.toStdString(), "\n---\n", rule, "\n"));
        const std::string opened = "src/" + repeated("a", 250);
        write(opened, "");
        examine(opened);
        for (const char *rule : Rules)
            QVERIFY2(hasFinding(rule), rule);
    }

    void deeplyNestedSettings_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("text");
        for (const char *file :
             {".claude/settings.json", ".gemini/settings.json", ".vscode/settings.json", "opencode.json"})
            QTest::newRow(file) << file << QString("{\"a\":").repeated(100'000) + '1' + QString(100'000, '}');
        const QString lists = QString(100'000, '[') + QString(100'000, ']');
        QTest::newRow("TOML lists") << ".codex/config.toml" << "a = " + lists;
        QTest::newRow("TOML keys") << ".codex/config.toml" << QString("a.").repeated(100'000) + "a = 1";
        QTest::newRow("YAML") << ".aider.conf.yml" << "read: " + lists;
    }

    void deeplyNestedSettings()
    {
        QFETCH(QString, file);
        QFETCH(QString, text);
        writeHealthy("");
        write(file.toStdString(), text.toStdString());
        examine();
        QVERIFY(hasFinding(file.toStdString()));
        QVERIFY(contains(exactTextOf(m_prompts.at("cursor")), "Healthy."));
    }
};

QTEST_GUILESS_MAIN(TestBadInput)
#include "tst_badinput.moc"
