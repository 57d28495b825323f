#include "models/agents/hermes/launch.h"
#include "models/files/git.h"
#include "models/formats/strings.h"

#include <QtGlobal>

#include <algorithm>

namespace precedent::hermes {
namespace {

constexpr std::size_t HintLimit = 32'000;
constexpr int HintFolders = 5;

constexpr std::string_view SkippedFolders =
    "/.git/.hg/.svn/node_modules/venv/.venv/site-packages/dist-packages/vendor/third_party/build/dist/target/out"
    "/coverage/.next/.turbo/.parcel-cache/.nuxt/.svelte-kit/__pycache__/.cache/.Trash/.tox/.nox/.mypy_cache"
    "/.pytest_cache/.ruff_cache/.npm/.yarn/.pnpm-store/.gradle/.m2/.nuget/backups/backup/.backups/";

const Reason HintCut = {
    .id = "hint-cut",
    .status = Status::Cut,
    .lost = true,
    .trouble = Trouble::Limit,
    .brief = QT_TRANSLATE_NOOP("Reason", "cut at the limit"),
    .message = QT_TRANSLATE_NOOP("Reason", "Below its launch folder, {agent} cuts the middle out of a file of over "
                                           "{detail} characters. No setting changes that."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Shorten the file, or launch {agent} in its folder."),
};
const Reason OutsideStart = {
    .id = "outside-launch-folder",
    .status = Status::Dropped,
    .lost = true,
    .trouble = Trouble::OutOfReach,
    .brief = QT_TRANSLATE_NOOP("Reason", "outside the launch folder"),
    .message = QT_TRANSLATE_NOOP("Reason", "When it reads a file, {agent} adds instructions only from inside {cause}."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Launch {agent} in or above this file's folder."),
};
const Reason InSkippedFolder = {
    .id = "in-build-folder",
    .status = Status::Dropped,
    .lost = true,
    .trouble = Trouble::OutOfReach,
    .brief = QT_TRANSLATE_NOOP("Reason", "inside {cause}"),
    .message = QT_TRANSLATE_NOOP(
        "Reason", "By its name, {agent} takes {cause} for a build or vendor folder, and adds nothing from it."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Launch {agent} in this file's folder, or rename {cause}."),
};
const Reason TooFarUp = {
    .id = "too-far-up",
    .status = Status::Dropped,
    .lost = true,
    .trouble = Trouble::OutOfReach,
    .brief = QT_TRANSLATE_NOOP("Reason", "too far above the file"),
    .message =
        QT_TRANSLATE_NOOP("Reason", "When it reads a file, {agent} looks only in its folder and the four above that."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Launch {agent} in or below this file's folder."),
};
const Reason StartsAtHome = {
    .id = "launched-at-home",
    .status = Status::Dropped,
    .lost = true,
    .trouble = Trouble::OutOfReach,
    .brief = QT_TRANSLATE_NOOP("Reason", "launched in a home folder"),
    .message = QT_TRANSLATE_NOOP("Reason",
                                 "{agent} takes {cause} for a home folder, and adds nothing from the folders in it."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Launch {agent} in this file's folder."),
};
const Reason TakenAsSent = {
    .id = "taken-as-sent",
    .status = Status::Dropped,
    .lost = true,
    .trouble = Trouble::Hidden,
    .brief = QT_TRANSLATE_NOOP("Reason", "mistaken for {cause}"),
    .message = QT_TRANSLATE_NOOP("Reason", "{agent} skips it as a copy of {cause}, although that file is not sent."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Put the text in a file that {agent} sends."),
};

bool looksLikeHome(const Node *start)
{
    const auto isHomeAtTop = [](const Node *folder) {
        const std::string_view name = folder->name();
        return folder->depth() == 1 && (name == "home" || name == "root" || name == "workspace");
    };
    const auto isMountedHome = [](const Node *folder) {
        return folder->name() == ".home" || folder->name() == "host-home" || folder->name() == "host_home";
    };
    return start == start->files().home()->real() || isHomeAtTop(start)
           || (start->parent() && isHomeAtTop(start->parent())) || nearest(start, isMountedHome) != nullptr;
}

bool isSkipped(const Node *folder)
{
    return folder->memo.get([folder] { return contains(SkippedFolders, concat("/", folder->name(), "/")); });
}

class Hints
{
public:
    explicit Hints(const Launch &launch)
        : m_launch(launch)
        , m_out(launch.out)
    {
        // Hermes takes it that it has sent the start folder's first readable file.
        for (const ContextFile &context : contextFilesOf(launch.start)) {
            const Reason *reason = launch.whyEmpty(context.file, launch.start, launch.start);
            if (!reason)
                m_seen.push_back(&documentOf(context.file));
            if (!reason || reason == &reasons::Blank)
                break;
        }
    }

    void send(const Node *last)
    {
        const Node *start = m_launch.start;
        const Node *shared = nearest(last, [start](const Node *folder) { return folder->contains(start); });
        const Node *skipped = nullptr;
        for (const Node *folder : last->chainFrom(shared)) {
            if (folder == shared)
                continue;
            if (!skipped && isSkipped(folder))
                skipped = folder;
            if (contextFilesOf(folder).empty())
                continue;
            if (shared != start)
                passOver(folder, OutsideStart, start);
            else if (looksLikeHome(start))
                passOver(folder, StartsAtHome, start);
            else if (skipped)
                passOver(folder, InSkippedFolder, skipped);
            else if (last->depth() - folder->depth() >= HintFolders)
                passOver(folder, TooFarUp, nullptr);
            else
                takeFrom(folder);
        }
    }

private:
    void passOver(const Node *folder, const Reason &reason, const Node *cause)
    {
        for (const ContextFile &context : contextFilesOf(folder))
            m_launch.passOver(context, reason, cause);
    }

    void takeFrom(const Node *folder)
    {
        const Node *winner = nullptr;
        for (const ContextFile &context : contextFilesOf(folder)) {
            const Node *file = context.file;
            if (winner && !context.isMeantForHermes())
                m_launch.passOver(context, LowerKind, winner);
            else if (winner)
                m_out.skipHidden(file, winner);
            else if (const Reason *reason = m_launch.whyEmpty(file, folder, m_launch.start))
                m_out.skip(file, *reason, nullptr, file->linkTarget());
            else
                take(documentOf(winner = file));
        }
    }

    void take(const Document &document)
    {
        const Node *file = document.file;
        const auto seen =
            std::ranges::find_if(m_seen, [&](const Document *other) { return other->hasSameText(document); });
        if (!document.findings.ids.empty()) {
            skipBlocked(m_out, document);
            if (seen == m_seen.end())
                frame(file, blockedNotice(document, file->name()));
        } else if (seen != m_seen.end()) {
            m_out.skip(file, isSent((*seen)->file) ? reasons::SameText : TakenAsSent, (*seen)->file);
        } else if (document.length > HintLimit) {
            const Text text = cutInMiddle(document.text, HintLimit, file->name(), file->pathBelow(m_launch.start));
            frame(file, m_out.send(file, text).because(HintCut, nullptr, std::to_string(HintLimit)).text);
        } else {
            frame(file, m_out.send(file, document.text).text);
        }
        m_seen.push_back(&document);
    }

    bool isSent(const Node *file) const
    {
        return std::ranges::any_of(m_out.prompt().verdicts, [file](const Verdict &verdict) {
            return verdict.file == file && verdict.status <= Status::Duplicate;
        });
    }

    void frame(const Node *file, const Text &text)
    {
        if (++m_count > 1)
            m_out.note(QT_TRANSLATE_NOOP("Reason", "The files that {agent} adds on a read come in no fixed order."));
        if (m_out.wantsText()) {
            m_out.text() << concat(m_count > 1 ? "\n\n" : "",
                                   "[Subdirectory context discovered: ", file->pathBelow(m_launch.start), "]\n")
                         << text;
        }
    }

    const Launch &m_launch;
    PromptBuilder &m_out;
    std::vector<const Document *> m_seen;
    int m_count = 0;
};

} // namespace

void sendHints(const Launch &launch)
{
    const Node *opened = launch.out.opened();
    if (!opened)
        return;
    const Node *folder = opened->isImagined() ? opened->parent()->real() : opened->real()->parent();
    launch.out.setWhen(When::Open);
    if (folder)
        Hints(launch).send(folder);
}

} // namespace precedent::hermes
