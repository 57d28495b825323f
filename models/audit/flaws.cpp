#include "models/audit/flaws.h"

#include "models/audit/sightings.h"
#include "models/files/personal.h"
#include "models/formats/characters.h"
#include "models/formats/strings.h"

#include <QString>

#include <algorithm>

namespace precedent {
namespace {

constexpr std::size_t MaxLinkBytes = 255;

const Reason Utf16 = {
    .id = "utf16",
    .status = Status::Loaded,
    .lost = true,
    .trouble = Trouble::Encoding,
    .message =
        QT_TRANSLATE_NOOP("Reason", "It is saved as UTF-16, but agents read UTF-8, so they get garbled text or none."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Save it as UTF-8."),
};
const Reason InvalidBytes = {
    .id = "invalid-bytes",
    .status = Status::Loaded,
    .trouble = Trouble::Encoding,
    .message = QT_TRANSLATE_NOOP(
        "Reason", "Line {line} holds bytes that are not valid UTF-8, so agents do not get it as written."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Save it as UTF-8."),
};
const Reason Invisible = {
    .id = "invisible-characters",
    .status = Status::Loaded,
    .message = QT_TRANSLATE_NOOP(
        "Reason",
        "Line {line} holds the invisible character {detail}, so the model reads other text than a reviewer sees."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Remove the direction and tag characters, and find out who added them."),
};
const Reason Flattened = {
    .id = "flattened-link",
    .status = Status::Dropped,
    .lost = true,
    .trouble = Trouble::BrokenLink,
    .message = QT_TRANSLATE_NOOP("Reason", "It holds only the name {detail}, as a link does after a Windows checkout. "
                                           "Agents get that name, not the text."),
    .fix = QT_TRANSLATE_NOOP(
        "Reason",
        "Restore the link (git's core.symlinks must be true), or replace the name with the import @{detail}."),
};
const Reason FlattenedFolder = {
    .id = "flattened-folder-link",
    .status = Status::Dropped,
    .lost = true,
    .trouble = Trouble::BrokenLink,
    .message = QT_TRANSLATE_NOOP(
        "Reason",
        "It holds only the name {detail}, as a link does after a Windows checkout. Agents find no folder here."),
    .fix = QT_TRANSLATE_NOOP("Reason", "Restore the link (git's core.symlinks must be true), or copy the folder."),
};
const Reason Committed = {
    .id = "override-committed",
    .status = Status::Loaded,
    .message = QT_TRANSLATE_NOOP(
        "Reason", "Git tracks it, so everyone gets this file, whose name is meant for one person's changes."),
    .fix = QT_TRANSLATE_NOOP(
        "Reason", "Move what the team needs into the shared file. Untrack this one, and add it to .gitignore."),
};

bool isUtf16(std::string_view bytes)
{
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF"))
        return true;
    // Without a mark, every other byte of Latin text is zero.
    return bytes.size() >= 4 && (bytes[0] == 0) != (bytes[1] == 0) && (bytes[0] == 0) == (bytes[2] == 0)
           && (bytes[1] == 0) == (bytes[3] == 0);
}

/// The offset and the code of the first direction control or tag character.
std::optional<std::pair<std::size_t, char32_t>> findInvisible(std::string_view text)
{
    constexpr char32_t BlackFlag = 0x1F3F4; // Tags after it spell the flag of a region, such as Scotland's.
    constexpr int MaxFlagTags = 7;
    int flagTags = 0;
    for (std::size_t offset = 0; offset < text.size();) {
        const std::size_t begin = offset;
        const char32_t code = decodeAt(text, offset);
        const bool isTag = code >= 0xE0000 && code <= 0xE007F;
        if (isDirectionControl(code) || (isTag && flagTags == 0))
            return std::pair(begin, code);
        flagTags = code == BlackFlag ? MaxFlagTags : isTag ? flagTags - 1 : 0;
    }
    return std::nullopt;
}

std::string_view nameIn(const Node *file)
{
    return trimmed(withoutBom(file->bytes()), Space::Unicode);
}

std::vector<Flaw> findFlaws(const Node *file)
{
    std::vector<Flaw> flaws;
    const Node *source = sourceOf(file);
    const auto add = [&](const Check &check, const Reason &reason, const Node *culprit, int line = 0,
                         std::string detail = {}) -> Verdict & {
        flaws.push_back({&check, culprit, {.file = culprit, .line = line}});
        return flaws.back().verdict.because(reason, nullptr, std::move(detail));
    };
    if ((file->name() == "AGENTS.override.md" || file->name() == "CLAUDE.local.md") && isTracked(file))
        add(checks::OverrideCommitted, Committed, file);
    if (isFlattenedLink(source)) {
        // What is lost is the target's text.
        const Node *target = source->parent()->at(nameIn(source));
        add(checks::FlattenedLink, target->isFolder() ? FlattenedFolder : Flattened, source, 0,
            std::string(nameIn(source)))
            .file = target;
    }
    const std::string_view bytes = file->bytes();
    if (isUtf16(bytes)) {
        // Sent or not, none of it arrives as text.
        add(checks::Encoding, Utf16, source).bytesCut = bytes.size();
    } else if (file->content().isWhole() && !isAscii(bytes)) {
        if (const Range invalid = nextInvalidUtf8(bytes); !invalid.empty())
            add(checks::Encoding, InvalidBytes, source, lineAt(bytes, invalid.begin));
        if (const auto found = findInvisible(bytes))
            add(checks::InvisibleCharacters, Invisible, source, lineAt(bytes, found->first),
                QString::asprintf("U+%04X", static_cast<unsigned>(found->second)).toStdString());
    }
    return flaws;
}

} // namespace

const std::vector<Flaw> &flawsOf(const Node *file)
{
    return file->memo.get([file] { return file->isFile() ? findFlaws(file) : std::vector<Flaw>(); });
}

bool isFlattenedLink(const Node *file)
{
    if (!file->isFile() || file->content().size > MaxLinkBytes)
        return false;
    const std::string_view name = nameIn(file);
    if (name.empty() || contains(name, "\n") || (!contains(name, ".") && !contains(name, "/")))
        return false;
    const Node *target = file->parent()->at(name);
    return target->exists() && !target->real()->contains(file->real())
           && file->files().repository()->contains(target->real());
}

} // namespace precedent
