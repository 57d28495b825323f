#include "models/whatif/patch.h"

#include "models/files/personal.h"
#include "models/formats/strings.h"
#include "models/libgit2.h"
#include "models/prompt/wording.h"

#include <QCoreApplication>

#include <git2.h>

#include <algorithm>
#include <set>

namespace precedent {
namespace {

/// In git's notation for any name.
std::string quotedPath(std::string_view prefix, const Node *file)
{
    std::string path = concat(prefix, file->pathBelow(file->files().repository()));
    const auto needsEscape = [](char c) { return c < ' ' || c > '~' || c == '"' || c == '\\'; };
    if (std::ranges::none_of(path, needsEscape) && !contains(path, " "))
        return path;
    std::string result = "\"";
    for (const char c : path)
        result += needsEscape(c) ? QString::asprintf("\\%03o", static_cast<unsigned char>(c)).toStdString()
                                 : std::string(1, c);
    return result + '"';
}

std::optional<std::string> hunksOf(std::string_view before, std::string_view after)
{
    startLibgit2();
    git_diff_options options;
    git_diff_options_init(&options, GIT_DIFF_OPTIONS_VERSION);
    options.flags = GIT_DIFF_FORCE_TEXT;
    const auto addHunk = [](const git_diff_delta *, const git_diff_hunk *hunk, void *text) {
        // Without the line that libgit2 quotes after the numbers, which it may cut inside a character.
        const std::string_view header(hunk->header, hunk->header_len);
        static_cast<std::string *>(text)->append(header.substr(0, header.find("@@", 2))).append("@@\n");
        return 0;
    };
    const auto addLine = [](const git_diff_delta *, const git_diff_hunk *, const git_diff_line *line, void *text) {
        static_cast<std::string *>(text)
            ->append(isOneOf(line->origin, " +-") ? 1 : 0, line->origin)
            .append(line->content, line->content_len);
        return 0;
    };
    std::string text;
    const int status = git_diff_buffers(before.data(), before.size(), nullptr, after.data(), after.size(), nullptr,
                                        &options, nullptr, nullptr, addHunk, addLine, &text);
    return status == 0 ? std::optional(std::move(text)) : std::nullopt;
}

class PatchWriter
{
    Q_DECLARE_TR_FUNCTIONS(PatchWriter)

public:
    explicit PatchWriter(const Scenario &scenario)
        : m_scenario(scenario)
    {
    }

    Patch write()
    {
        const auto &changes = m_scenario.whatIf().changes;
        std::set<std::string> done;
        for (const auto &[path, change] : changes) {
            if (isPersonalEntry(path)) {
                m_patch.leftOut << shownPath(m_scenario.at(path));
                done.insert(path);
            } else if (isPlainRename(change.renamedFrom, path)) {
                add(before(change.renamedFrom), after(path));
                done.insert({path, change.renamedFrom});
            }
        }
        for (const auto &entry : changes) {
            if (!done.contains(entry.first))
                addInPlace(before(entry.first), after(entry.first));
        }
        return std::move(m_patch);
    }

private:
    static const Node *fileOrLink(const Node *node)
    {
        return node->kind() == EntryKind::File || node->isLink() ? node : nullptr;
    }
    const Node *before(const std::string &path) const { return fileOrLink(m_scenario.disk().top()->at(path)); }
    const Node *after(const std::string &path) const { return fileOrLink(m_scenario.at(path)); }

    /// A link belongs to the repository wherever it leads, since a patch holds only the name of its target.
    bool isPersonalEntry(const std::string &path) const
    {
        const Node *entry = after(path) ? after(path) : m_scenario.disk().top()->at(path);
        if (entry->isLink() ? isAbsentFromCleanClone(entry) : isPersonal(entry))
            return true;
        // It may have become personal since it was renamed.
        const Node *origin = entry->isLink() ? nullptr : m_scenario.originOf(entry);
        return origin && isPersonal(origin);
    }

    /// Anything else, such as two files that swap names, is written as what happens at each path.
    bool isPlainRename(const std::string &from, const std::string &to) const
    {
        return !from.empty() && before(from) && !after(from) && !before(to) && after(to)
               && before(from)->kind() == after(to)->kind() && !isPersonalEntry(from);
    }

    std::string_view textOf(const Node *file)
    {
        if (!file)
            return "";
        if (file->isLink())
            return file->linkTarget();
        if (!file->content().isWhole())
            m_patch.error =
                PatchWriter::tr("%1 cannot be read whole, so no patch can be made for it.").arg(shownPath(file));
        return file->bytes();
    }

    void addInPlace(const Node *old, const Node *now)
    {
        if (old && now && old->kind() != now->kind()) {
            add(old, nullptr);
            add(nullptr, now);
        } else if (!old != !now || textOf(old) != textOf(now)) {
            add(old, now);
        }
    }

    void add(const Node *old, const Node *now)
    {
        const std::optional<std::string> hunks = hunksOf(textOf(old), textOf(now));
        const Node *either = old ? old : now;
        if (!hunks) {
            m_patch.error = tr("The changes to %1 cannot be worked out.").arg(shownPath(either));
            return;
        }
        std::string &text = m_patch.text;
        text += concat("diff --git ", quotedPath("a/", either), " ", quotedPath("b/", now ? now : old), "\n");
        if (!old || !now)
            text += concat(old ? "deleted" : "new", " file mode ", either->isLink() ? "120000" : "100644", "\n");
        else if (old->path() != now->path())
            text += concat("rename from ", quotedPath("", old), "\nrename to ", quotedPath("", now), "\n");
        if (!hunks->empty())
            text += concat("--- ", old ? quotedPath("a/", old) : "/dev/null", "\n+++ ",
                           now ? quotedPath("b/", now) : "/dev/null", "\n", *hunks);
    }

    const Scenario &m_scenario;
    Patch m_patch;
};

} // namespace

Patch patchOf(const Scenario &scenario)
{
    return PatchWriter(scenario).write();
}

} // namespace precedent
