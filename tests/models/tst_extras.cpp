#include "models/extras/extrawording.h"
#include "models/files/jsontree.h"
#include "models/prompt/diff.h"
#include "models/prompt/json.h"
#include "tests/support/testfiles.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QTest>

#include <algorithm>

using namespace precedent;
using namespace precedent::test;

namespace {

QString skill(const char *name)
{
    return QString("---\nname: %1\ndescription: d\n---\nbody\n").arg(name);
}

QString servers(const char *name, const char *key = "mcpServers")
{
    return QString("{\"%1\": {\"%2\": {\"command\": \"SECRET\", \"args\": [\"SECRET\"], \"env\": {\"SECRET\": "
                   "\"SECRET\"}}}}")
        .arg(key, name);
}

const char *const Hooks = "{\"hooks\": {\"Stop\": [{\"command\": \"SECRET\"}], \"Unused\": []}}";

Extras extrasWith(const QJsonObject &tree, const char *agent, const char *variable, const char *value)
{
    Source source = sourceOf(tree);
    source.machine.variables[variable] = value;
    return extrasOf(
        promptOf(std::make_shared<const FileView>(source.machine, source.folder, Personal::Included), agent));
}

bool hasNote(const ExtraList &list, const char *words)
{
    return std::ranges::any_of(list.notes, [&](const char *note) { return QString(note).contains(words); });
}

QStringList listOf(const Extras &extras)
{
    QStringList items;
    for (const ExtraList &list : extras.lists) {
        for (const Extra &extra : list.items)
            items << printable(extra.name) + " < " + originOf(extra) + ": " + extra.verdict.reason->id;
    }
    return items;
}

} // namespace

class TestExtras : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void finds_data()
    {
        QTest::addColumn<QJsonObject>("tree");
        QTest::addColumn<QStringList>("found");
        // A row's name begins with the agent, which is launched in, or works in, the folder "a".
        QTest::newRow("claude-code: the user's skill wins, then the nearer one, then a command")
            << QJsonObject{{"home/.claude/skills/x/SKILL.md", ""},   {"repo/a/.claude/skills/x/SKILL.md", ""},
                           {"repo/a/.claude/skills/y/SKILL.md", ""}, {"repo/.claude/skills/y/SKILL.md", ""},
                           {"repo/.claude/commands/y.md", ""},       {"repo/.agents/skills/z/SKILL.md", ""},
                           {".claude/skills/above/SKILL.md", ""}}
            << QStringList{"x < ~/.claude/skills/x/SKILL.md: picked-up", "x < a/.claude/skills/x/SKILL.md: loses-clash",
                           "y < a/.claude/skills/y/SKILL.md: picked-up", "y < .claude/skills/y/SKILL.md: loses-clash",
                           "y < .claude/commands/y.md: loses-clash"};
        QTest::newRow("claude-code: a server that is not approved hides nothing")
            << QJsonObject{{"repo/.mcp.json", servers("db")},
                           {"home/.claude.json", servers("db")},
                           {"repo/.claude/settings.json", Hooks},
                           {"repo/a/.claude/settings.json", Hooks}}
            << QStringList{"Stop < a/.claude/settings.json: picked-up", "db < .mcp.json: waits-on-approval",
                           "db < ~/.claude.json: picked-up"};
        QTest::newRow("claude-code: an approved server wins, and hooks can be turned off")
            << QJsonObject{{"repo/.mcp.json", servers("db")},
                           {"home/.claude.json", servers("db")},
                           {"home/.claude/settings.json", Hooks},
                           {"repo/.claude/settings.local.json",
                            "{\"enabledMcpjsonServers\": [\"db\"], \"disableAllHooks\": true}"}}
            << QStringList{"Stop < ~/.claude/settings.json: switched-off", "db < .mcp.json: picked-up",
                           "db < ~/.claude.json: loses-clash"};
        QTest::newRow("codex: skills need frontmatter but no trust, and servers need trust")
            << QJsonObject{{"repo/.agents/skills/deep/er/SKILL.md", skill("x")},
                           {"repo/.agents/skills/bare/SKILL.md", "text"},
                           {"repo/.agents/skills/loop", QJsonObject{{"symlink", "."}}},
                           {"home/.codex/skills/.system/x/SKILL.md", skill("x")},
                           {"repo/.codex/hooks.json", Hooks},
                           {"repo/.codex/config.toml", "[mcp_servers.db]\nurl = 'https://SECRET'"}}
            << QStringList{"bare < .agents/skills/bare/SKILL.md: no-frontmatter",
                           "x < .agents/skills/deep/er/SKILL.md: shares-name",
                           "x < ~/.codex/skills/.system/x/SKILL.md: shares-name",
                           "Stop < .codex/hooks.json: waits-on-trust", "db < .codex/config.toml: waits-on-trust"};
        QTest::newRow("codex: servers merge")
            << QJsonObject{{"repo/.codex/config.toml",
                            "[mcp_servers.db]\nurl = 'SECRET'\n[mcp_servers.off]\nurl = 'SECRET'"},
                           {"home/.codex/config.toml", "[projects.'{ROOT}/repo']\ntrust_level = 'trusted'\n"
                                                       "[mcp_servers.db]\nx = 1\n[mcp_servers.off]\nenabled = false"}}
            << QStringList{"db < .codex/config.toml: picked-up", "off < .codex/config.toml: switched-off",
                           "db < ~/.codex/config.toml: merged", "off < ~/.codex/config.toml: merged"};
        QTest::newRow("codex: nothing counts if it does not start")
            << QJsonObject{{"repo/.agents/skills/x/SKILL.md", skill("x")}, {"home/.codex/config.toml", "profile = 'p'"}}
            << QStringList{"x < .agents/skills/x/SKILL.md: does-not-start"};
        QTest::newRow("cursor: no winner is known, and a link is no clash")
            << QJsonObject{{"repo/.agents/skills/x/SKILL.md", skill("x")},
                           {"repo/a/.cursor/skills/y/SKILL.md", ""},
                           {"repo/.claude/skills", QJsonObject{{"symlink", "../.agents/skills"}}},
                           {"repo/.claude/settings.json", Hooks},
                           {"repo/.cursor/hooks.json", "{ SECRET"},
                           {"repo/.cursor/mcp.json", servers("db")},
                           {"home/.cursor/mcp.json", servers("db")}}
            << QStringList{
                   "y < a/.cursor/skills/y/SKILL.md: picked-up",   "x < .agents/skills/x/SKILL.md: picked-up",
                   "x < .claude/skills/x/SKILL.md: found-twice",   "hooks.json < .cursor/hooks.json: config-invalid",
                   "Stop < .claude/settings.json: picked-up",      "db < .cursor/mcp.json: clash-not-documented",
                   "db < ~/.cursor/mcp.json: clash-not-documented"};
        QTest::newRow("cursor: a name that is an address")
            << QJsonObject{{"repo/.cursor/mcp.json", servers("https://me:SECRET@host")}}
            << QStringList{"https://… < .cursor/mcp.json: picked-up"};
        QTest::newRow("gemini: only the launch folder, over the user and extensions")
            << QJsonObject{{"repo/.gemini/skills/up/SKILL.md", ""},
                           {"repo/a/.gemini/skills/x/SKILL.md", skill("x")},
                           {"repo/a/.agents/skills/other/SKILL.md", skill("x")},
                           {"home/.gemini/extensions/e/gemini-extension.json", "{\"name\": \"e\", \"version\": \"1\"}"},
                           {"home/.gemini/extensions/e/hooks/hooks.json", Hooks},
                           {"home/.gemini/extensions/invalid/hooks/hooks.json", Hooks},
                           {"repo/a/.gemini/settings.json", servers("db")},
                           {"home/.gemini/settings.json", servers("db")}}
            << QStringList{"x < a/.agents/skills/other/SKILL.md: picked-up",
                           "x < a/.gemini/skills/x/SKILL.md: loses-clash",
                           "Stop < ~/.gemini/extensions/e/hooks/hooks.json: picked-up",
                           "db < a/.gemini/settings.json: picked-up", "db < ~/.gemini/settings.json: loses-clash"};
        QTest::newRow("gemini: a skill needs a name and a description")
            << QJsonObject{{"home/.gemini/skills/bare/SKILL.md", "text"},
                           {"home/.gemini/skills/mute/SKILL.md", "---\nname: x\n---\n"},
                           {"home/.gemini/skills/nameless/SKILL.md", "---\ndescription: d\n---\n"}}
            << QStringList{"bare < ~/.gemini/skills/bare/SKILL.md: no-frontmatter",
                           "x < ~/.gemini/skills/mute/SKILL.md: lacks-key",
                           "nameless < ~/.gemini/skills/nameless/SKILL.md: lacks-key"};
        const auto extension = [](const char *name) {
            return QString(R"({"name": "%1", "version": "1", "mcpServers": {"%1": {"url": "SECRET"}, "web": {}}})")
                .arg(name);
        };
        QTest::newRow("gemini: an extension's server merges under the settings, but not under another extension's")
            << QJsonObject{{"home/.gemini/settings.json", servers("db")},
                           {"home/.gemini/extensions/db/gemini-extension.json", extension("db")},
                           {"home/.gemini/extensions/e/gemini-extension.json", extension("e")}}
            << QStringList{"db < ~/.gemini/settings.json: picked-up",
                           "db < ~/.gemini/extensions/db/gemini-extension.json: merged",
                           "web < ~/.gemini/extensions/db/gemini-extension.json: picked-up",
                           "e < ~/.gemini/extensions/e/gemini-extension.json: picked-up",
                           "web < ~/.gemini/extensions/e/gemini-extension.json: loses-clash"};
        QTest::newRow("antigravity: levels tie, and plugins never clash")
            << QJsonObject{{"repo/.agents/skills/x/SKILL.md", ""},
                           {"repo/a/_agent/skills/x/SKILL.md", ""},
                           {"home/.gemini/config/skills/x/SKILL.md", ""},
                           {"repo/.gemini/skills/y/SKILL.md", ""},
                           {"repo/.agents/plugins/p/plugin.json", "{}"},
                           {"repo/.agents/plugins/p/skills/x/SKILL.md", ""},
                           {"repo/.agents/hooks.json", "{\"lint\": {\"Stop\": [\"SECRET\"]}}"}}
            << QStringList{"x < a/_agent/skills/x/SKILL.md: clash-not-documented",
                           "x < .agents/skills/x/SKILL.md: clash-not-documented",
                           "x < ~/.gemini/config/skills/x/SKILL.md: loses-clash",
                           "p:x < .agents/plugins/p/skills/x/SKILL.md: picked-up",
                           "hooks.json < .agents/hooks.json: picked-up"};
        QTest::newRow("copilot-cli: the kind of folder counts before its nearness, and one file hides another")
            << QJsonObject{{"repo/.agents/skills/x/SKILL.md", skill("x")},
                           {"repo/a/.claude/skills/x/SKILL.md", skill("x")},
                           {"home/.claude/skills/y/SKILL.md", skill("y")},
                           {"repo/.github/hooks/a.json", Hooks},
                           {"repo/.mcp.json", servers("db")},
                           {"repo/.github/mcp.json", servers("web")},
                           {"repo/a/.github/mcp.json", servers("db")}}
            << QStringList{"x < .agents/skills/x/SKILL.md: picked-up",
                           "x < a/.claude/skills/x/SKILL.md: loses-clash",
                           "Stop < .github/hooks/a.json: picked-up",
                           "db < a/.github/mcp.json: picked-up",
                           "db < .mcp.json: loses-clash",
                           "web < .github/mcp.json: file-hidden"};
        QTest::newRow("copilot-cli: hooks in local settings and in Claude's")
            << QJsonObject{{"repo/.github/copilot/settings.local.json", Hooks},
                           {"repo/.claude/settings.json", Hooks},
                           {"repo/.claude/settings.local.json", Hooks},
                           {"home/.claude/settings.json", Hooks}}
            << QStringList{"Stop < .github/copilot/settings.local.json: picked-up",
                           "Stop < .claude/settings.local.json: picked-up", "Stop < .claude/settings.json: picked-up"};
        QTest::newRow("hermes: a server that is turned off")
            << QJsonObject{{"home/.hermes/config.yaml", "mcp_servers:\n  db: {url: SECRET, enabled: false}"}}
            << QStringList{"db < ~/.hermes/config.yaml: switched-off"};
        QTest::newRow("hermes: the project's skills wait on trust")
            << QJsonObject{{"repo/.agents/skills/x/SKILL.md", ""},
                           {"home/.hermes/skills/kind/x/SKILL.md", ""},
                           {"home/more/x/SKILL.md", ""},
                           {"home/.hermes/hooks/log/HOOK.yaml", ""},
                           {"home/.hermes/config.yaml",
                            "skills:\n  external_dirs: [~/more]\nmcp_servers:\n  db: {url: SECRET}"}}
            << QStringList{"x < .agents/skills/x/SKILL.md: waits-on-trust",
                           "x < ~/.hermes/skills/kind/x/SKILL.md: picked-up", "x < ~/more/x/SKILL.md: loses-clash",
                           "log < ~/.hermes/hooks/log: picked-up", "db < ~/.hermes/config.yaml: picked-up"};
        QTest::newRow("hermes: a trusted project")
            << QJsonObject{{"repo/.hermes/skills/x/SKILL.md", ""},
                           {"home/.hermes/config.yaml", "skills:\n  trusted_project_dirs: ['{ROOT}/repo']"}}
            << QStringList{"x < .hermes/skills/x/SKILL.md: picked-up"};
        QTest::newRow("copilot-github: a custom agent's servers, and a broken link")
            << QJsonObject{{"repo/.github/skills/x", QJsonObject{{"symlink", "gone"}}},
                           {"repo/.github/agents/ops.md", "---\nmcp-servers:\n  db:\n    command: SECRET\n---\n"}}
            << QStringList{"x < .github/skills/x: broken-link", "db < .github/agents/ops.md: picked-up"};
        QTest::newRow("vscode: settings move the skills, and Claude's hooks need one")
            << QJsonObject{{"repo/.claude/skills/x/SKILL.md", ""},
                           {"repo/own/x/SKILL.md", ""},
                           {"home/.copilot/skills/x/SKILL.md", ""},
                           {"repo/.claude/settings.json", Hooks},
                           {"repo/.vscode/settings.json",
                            "{\"chat.agentSkillsLocations\": {\".claude/skills\": false, \"own\": true},}"},
                           {"repo/.vscode/mcp.json", servers("db", "servers")}}
            << QStringList{"x < .claude/skills/x/SKILL.md: switched-off", "x < own/x/SKILL.md: picked-up",
                           "x < ~/.copilot/skills/x/SKILL.md: loses-clash",
                           "Stop < .claude/settings.json: needs-setting", "db < .vscode/mcp.json: picked-up"};
        QTest::newRow("vscode: servers of the workspace and of Copilot CLI")
            << QJsonObject{{"repo/.vscode/mcp.json", servers("db", "servers")},
                           {"repo/.mcp.json", servers("db")},
                           {"home/.copilot/mcp-config.json", servers("web")}}
            << QStringList{"db < .vscode/mcp.json: clash-not-documented", "db < .mcp.json: clash-not-documented",
                           "web < ~/.copilot/mcp-config.json: picked-up"};
        QTest::newRow("vscode: a setting keeps Copilot CLI's servers out")
            << QJsonObject{{"repo/.vscode/settings.json", R"({"chat.mcp.discovery.enabled": {"copilot": false}})"},
                           {"home/.copilot/mcp-config.json", servers("web")}}
            << QStringList{"web < ~/.copilot/mcp-config.json: switched-off"};
        QTest::newRow("opencode: a skill needs a name")
            << QJsonObject{{"repo/.opencode/skills/nameless/SKILL.md", "---\ndescription: d\n---\n"},
                           {"repo/.agents/skills/bare/SKILL.md", "text"}}
            << QStringList{"nameless < .opencode/skills/nameless/SKILL.md: lacks-key",
                           "bare < .agents/skills/bare/SKILL.md: no-frontmatter"};
        QTest::newRow("opencode: frontmatter names a skill, and plugins stand for hooks")
            << QJsonObject{{"repo/.opencode/skill/one/SKILL.md", skill("x")},
                           {"repo/.claude/skills/two/SKILL.md", skill("x")},
                           {"repo/.opencode/plugins/p.ts", "SECRET"},
                           {"repo/.mcp.json", servers("unread")},
                           {"repo/opencode.json", "{\"plugin\": [\"git+https://SECRET\"], \"mcp\": {\"db\": {}}}"},
                           {"repo/a/opencode.json", servers("db", "mcp")}}
            << QStringList{"x < .opencode/skill/one/SKILL.md: clash-by-chance",
                           "x < .claude/skills/two/SKILL.md: clash-by-chance",
                           "p.ts < .opencode/plugins/p.ts: picked-up",
                           "plugin < opencode.json: picked-up",
                           "db < a/opencode.json: picked-up",
                           "db < opencode.json: merged"};
        QTest::newRow("aider: has none") << QJsonObject{{"repo/.agents/skills/x/SKILL.md", skill("x")}}
                                         << QStringList();
    }

    void finds()
    {
        QFETCH(QJsonObject, tree);
        tree["repo/a/file"] = "";
        const Files files = filesOf(tree);
        const Agent *agent = findAgent(QString(QTest::currentDataTag()).section(':', 0, 0).toStdString());
        const Prompt prompt = resolve(queryFor(agent, files->root()->at("a")));
        const QStringList found = listOf(extrasOf(prompt));
        QTEST(found, "found");

        const QJsonObject json = jsonOf(prompt);
        QCOMPARE(json["skills"].toArray().size() + json["hooks"].toArray().size() + json["mcp"].toArray().size(),
                 found.size());
        QVERIFY(!QJsonDocument(json).toJson().contains("SECRET"));
    }

    void followsTheAssumedTrust()
    {
        const Files files = filesOf({{"repo/.github/hooks/a.json", Hooks}, {"repo/.codex/hooks.json", Hooks}});
        for (const char *id : {"codex", "copilot-cli", "vscode"}) {
            for (const bool trusted : {false, true}) {
                const Extras extras = extrasOf(
                    resolve(queryFor(findAgent(id), files->root(), Launch::InSelection, {.trusted = trusted})));
                QCOMPARE(extras.of(ExtraKind::Hook).items.at(0).isInForce(), trusted);
                QVERIFY(extras.trust == trusted);
            }
        }
        QVERIFY(!extrasOf(promptOf(files, "claude-code")).trust);
    }

    void serversWaitOnTrust()
    {
        const Files files = filesOf({{"home/.gemini/settings.json", servers("db")}, {"repo/.mcp.json", servers("db")}});
        for (const char *id : {"gemini", "vscode"}) {
            for (const bool trusted : {false, true}) {
                const Extras extras = extrasOf(
                    resolve(queryFor(findAgent(id), files->root(), Launch::InSelection, {.trusted = trusted})));
                QCOMPARE(extras.of(ExtraKind::Server).items.at(0).isInForce(), trusted);
            }
        }
    }

    void findsWhatTheMachineHas()
    {
#ifndef Q_OS_LINUX
        QSKIP("The managed folders are elsewhere on other systems.");
#endif
        const auto found = [](const char *agent, const QJsonObject &tree) {
            const Machine machine = {storageFromJson(tree, ""), "/home"};
            return listOf(
                extrasOf(promptOf(std::make_shared<const FileView>(machine, "/repo", Personal::Included), agent)));
        };
        QCOMPARE(found("codex", {{"repo/file", ""}, {"etc/codex/skills/x/SKILL.md", skill("x")}}),
                 QStringList{"x < /etc/codex/skills/x/SKILL.md: picked-up"});
        const char *off = R"({"disableAllHooks": true, "hooks": {"Stop": [{}]}})";
        QCOMPARE(found("claude-code",
                       {{"repo/.claude/settings.json", off}, {"etc/claude-code/managed-settings.json", Hooks}}),
                 QStringList({"Stop < /etc/claude-code/managed-settings.json: picked-up",
                              "Stop < .claude/settings.json: switched-off"}));
        QCOMPARE(found("claude-code",
                       {{"repo/.claude/settings.json", Hooks}, {"etc/claude-code/managed-settings.json", off}}),
                 QStringList({"Stop < /etc/claude-code/managed-settings.json: switched-off",
                              "Stop < .claude/settings.json: switched-off"}));
    }

    void vsCodeFindsTheUsersServers()
    {
        const Files empty = filesOf({});
        const std::string profile =
            promptOf(empty, "vscode").userFolder->at("mcp.json")->pathFrom(empty->root()->parent());
        const Extras extras = extrasWith({{QString::fromStdString(profile), servers("own", "servers")},
                                          {"home/.copilot/mcp-config.json", servers("left")},
                                          {"home/moved/mcp-config.json", servers("moved")}},
                                         "vscode", "COPILOT_HOME", "/case/home/moved");
        QCOMPARE(listOf(extras).replaceInStrings(QRegularExpression(" < .*:"), ":"),
                 QStringList({"own: picked-up", "moved: picked-up"}));
    }

    void saysThatPluginsAreNotListed()
    {
        const Files files = filesOf({});
        for (const char *id : {"claude-code", "codex", "cursor", "copilot-cli", "hermes", "vscode"}) {
            const Extras extras = extrasOf(promptOf(files, id));
            for (const ExtraList &list : extras.lists)
                QVERIFY2(hasNote(list, "plugins"), id);
        }
    }

    void saysThatOpencodesVariableIsNotListed()
    {
        const char *variable = "OPENCODE_CONFIG_CONTENT";
        QVERIFY(
            hasNote(extrasWith({}, "opencode", variable, R"({"mcp": {"db": {}}})").of(ExtraKind::Server), variable));
        QVERIFY(!hasNote(extrasWith({}, "opencode", variable, "").of(ExtraKind::Server), variable));
    }

    void tellsWhatOnlyOneSideHas()
    {
        const Files files = filesOf({{"repo/.agents/skills/both/SKILL.md", skill("both")},
                                     {"repo/.agents/skills/mine/SKILL.md", skill("mine")},
                                     {"repo/.claude/skills/both/SKILL.md", skill("both")},
                                     {"repo/.claude/settings.json", Hooks},
                                     {"repo/.mcp.json", servers("unapproved")}});
        const Diff diff(promptOf(files, "codex"), promptOf(files, "claude-code"));
        QCOMPARE(differencesInExtras(diff),
                 QStringList({"Only for Codex CLI: 1 skill (mine).",
                              "Only for Claude Code: 1 hook file (.claude/settings.json)."}));
    }
};

QTEST_GUILESS_MAIN(TestExtras)
#include "tst_extras.moc"
