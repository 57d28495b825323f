#include "models/agents/hermes/launch.h"

#include "models/files/git.h"
#include "models/files/parsedfile.h"
#include "models/formats/strings.h"
#include "models/prompt/malformed.h"

#include <QtGlobal>

#include <algorithm>
#include <array>

namespace precedent::hermes {
namespace {

using namespace std::string_view_literals;

constexpr std::size_t LowestModelLimit = 20'000;
constexpr std::size_t HighestModelLimit = 500'000;
/// Keeps a setting within what a size can hold.
constexpr double HighestSetLimit = 4e9;

constexpr std::array<std::pair<std::string_view, Kind>, 8> Names = {{{".hermes.md", Kind::Own},
                                                                     {"HERMES.md", Kind::Own},
                                                                     {"AGENTS.override.md", Kind::Agents},
                                                                     {"AGENTS.md", Kind::Agents},
                                                                     {"agents.md", Kind::Agents},
                                                                     {"CLAUDE.md", Kind::Claude},
                                                                     {"claude.md", Kind::Claude},
                                                                     {".cursorrules", Kind::Cursor}}};
constexpr std::array SecretNames = {
    ".env"sv, ".envrc"sv, ".env.local"sv, ".env.development"sv, ".env.production"sv, ".env.test"sv, ".env.staging"sv};
/// Files and folders.
constexpr std::array SecretsInHome = {".anthropic_oauth.json"sv,
                                      ".env"sv,
                                      "auth.json"sv,
                                      "auth.lock"sv,
                                      "auth/google_oauth.json"sv,
                                      "browser-profile"sv,
                                      "cache/bws_cache.json"sv,
                                      "mcp-tokens"sv,
                                      "skills/.hub"sv,
                                      "vault"sv,
                                      "webhook_subscriptions.json"sv};

const Reason LinksOutside = {
    .id = "links-outside",
    .status = Status::Dropped,
    .lost = true,
    .trouble = Trouble::OutOfReach,
    .brief = QT_TRANSLATE_NOOP("Reason", "links out of the project"),
    .message = QT_TRANSLATE_NOOP("Reason", "A link takes it out of the area in which {agent} follows links."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Replace the link with a copy of the text."),
};
const Reason LinksToSecrets = {
    .id = "links-to-secrets",
    .status = Status::Dropped,
    .lost = true,
    .trouble = Trouble::Blocked,
    .brief = QT_TRANSLATE_NOOP("Reason", "links to secrets"),
    .message = QT_TRANSLATE_NOOP("Reason", "It is a link to a file of secrets, which {agent} refuses to read."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Point the link at a file of instructions."),
};
const Reason CutInMiddle = {
    .id = "middle-cut",
    .status = Status::Cut,
    .lost = true,
    .trouble = Trouble::Limit,
    .brief = QT_TRANSLATE_NOOP("Reason", "context_file_max_chars is passed"),
    .message = QT_TRANSLATE_NOOP("Reason", "It is over {detail} characters (context_file_max_chars), alone or with the "
                                           "files sent beside it, so {agent} cuts out the middle."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Shorten the files, or raise context_file_max_chars in ~/.hermes/config.yaml."),
};
const Reason LostInMiddle = {
    .id = "in-cut-middle",
    .status = Status::Dropped,
    .lost = true,
    .trouble = Trouble::Limit,
    .brief = CutInMiddle.brief,
    .message = QT_TRANSLATE_NOOP("Reason", "The text is over {detail} characters (context_file_max_chars), and all of "
                                           "this file lies in the middle that {agent} cuts out."),
    .fix = CutInMiddle.fix,
};
const Reason NotALimit = {
    .id = "not-a-limit",
    .status = Status::Dropped,
    .trouble = Trouble::BadConfig,
    .brief = QT_TRANSLATE_NOOP("Reason", "wrong value"),
    .message = QT_TRANSLATE_NOOP("Reason", "{agent} ignores {detail} unless it is a number above 0."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Write a number, without quotes."),
};

const Node *findStart(PromptBuilder &out)
{
    const std::string_view variable = out.files().variableText("TERMINAL_CWD");
    const Node *named = variable.empty() ? nullptr : out.files().expand(variable, out.start());
    if (!named || !named->isFolder())
        return out.start();
    out.addVariable("TERMINAL_CWD");
    return named->real();
}

const Node *defaultHome(const FileView &files)
{
#ifdef Q_OS_WIN
    if (const std::string_view data = files.variableText("LOCALAPPDATA"); !data.empty())
        return files.top()->at(data)->at("hermes");
#endif
    return files.home()->memo.get([&files] { return files.home()->at(".hermes"); });
}

const Node *findHome(PromptBuilder &out)
{
    const std::string_view variable = out.files().variableText("HERMES_HOME");
    if (variable.empty())
        return defaultHome(out.files());
    out.addVariable("HERMES_HOME");
    return out.start()->at(variable);
}

/// The home that a profile belongs to, or @p home itself if it is no profile.
const Node *mainHomeOf(const Node *home)
{
    if (const Node *usual = defaultHome(home->files()); usual->real()->contains(home->real()))
        return usual;
    const Node *parent = home->parent();
    return parent && parent->name() == "profiles" ? parent->parent() : home;
}

std::optional<std::size_t> configuredLimit(PromptBuilder &out, const Node *home)
{
    const Node *file = home->findFile("config.yaml");
    if (!file)
        return std::nullopt;
    const Parsed &config = asYaml(file);
    if (config.error && contains(file->bytes(), LimitKey)) {
        out.prompt().settings.push_back(malformedSetting(LimitKey, file, *config.error));
    }
    const Value &value = config.value[LimitKey];
    if (value.isNull())
        return std::nullopt;
    Setting &setting = out.addSetting(LimitKey, value, file);
    if (value.number() > 0)
        return static_cast<std::size_t>(std::min(value.number(), HighestSetLimit));
    setting.ignored = &NotALimit;
    return std::nullopt;
}

bool isSecretOf(const Node *home, const Node *target)
{
    return std::ranges::any_of(SecretsInHome,
                               [&](std::string_view path) { return home->at(path)->real()->contains(target); });
}

bool holdsSecrets(const Node *target, const Node *home)
{
    return std::ranges::find(SecretNames, lowerAscii(target->name())) != SecretNames.end() || isSecretOf(home, target)
           || isSecretOf(mainHomeOf(home), target);
}

} // namespace

const std::vector<ContextFile> &contextFilesOf(const Node *folder)
{
    return folder->memo.get([folder] {
        std::vector<ContextFile> found;
        for (const auto &[name, kind] : Names) {
            const Node *file = folder->find(name);
            // Where the file system ignores case, two of the names are one file.
            const bool isSeen = file && !found.empty() && equalsIgnoringCase(found.back().file->name(), name)
                                && folder->findIgnoringCase(name).size() == 1;
            if (file && !isSeen)
                found.push_back({file, kind});
        }
        return found;
    });
}

Launch::Launch(PromptBuilder &builder)
    : out(builder)
    , start(findStart(out))
    , root(nearestWith(start, ".git"))
    , home(findHome(out))
{
    if (!root)
        root = start;
    const std::optional<std::size_t> configured = configuredLimit(out, home);
    const auto byModel = static_cast<std::size_t>(std::max(out.assumptions().modelWindow, 0) * 4.0 * 0.06);
    isLimitSet = configured.has_value();
    limit = configured.value_or(std::clamp(byModel, LowestModelLimit, HighestModelLimit));

    const Node *local = root->findFile(".hermes/config.yaml");
    if (local && local->parent()->real() != home->real() && asYaml(local).value.has(LimitKey))
        out.addSetting(LimitKey, asYaml(local).value[LimitKey], local).ignored = &reasons::ConfigNotForProjects;
}

const Reason *Launch::whyEmpty(const Node *file, const Node *folder, const Node *boundary) const
{
    const Node *target = file->real();
    if (target != file && file->isFile()) {
        if (!(boundary->contains(out.files().home()->real()) ? folder : boundary)->contains(target))
            return &LinksOutside;
        if (holdsSecrets(target, home))
            return &LinksToSecrets;
    }
    return documentOf(file).whyEmpty;
}

void Launch::passOver(const ContextFile &context, const Reason &reason, const Node *cause, std::string detail) const
{
    if (context.file->isFile()) {
        out.skip(context.file, reason, cause, std::move(detail)).lost =
            reason.lost && context.isMeantForHermes() && out.files().repository()->contains(context.file);
    }
}

void explainLimit(const Launch &launch, Verdict &verdict, std::size_t length)
{
    if (verdict.bytesCut > 0)
        verdict.because(verdict.bytesSent > 0 ? CutInMiddle : LostInMiddle, nullptr, std::to_string(launch.limit));
    if (!launch.isLimitSet && length > LowestModelLimit) {
        launch.out.assume(Assumption::ModelWindow, launch.out.assumptions().modelWindow);
        verdict.assumed = true;
    }
}

} // namespace precedent::hermes
