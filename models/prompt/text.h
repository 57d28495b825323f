#pragma once

#include "models/files/node.h"
#include "models/formats/unicode.h"

namespace precedent {

/// A run of a prompt that has one origin and one fate.
struct Span {
    enum class Kind : std::uint8_t {
        Source, ///< Bytes of the file, as they are.
        Rewritten, ///< What the agent sends in place of some bytes of the file: U+FFFD, an escape.
        Frame, ///< The agent's own delimiters and notices.
    };

    std::string_view text;
    /// The file that this comes from, or that a frame stands in or quotes. If it is personal, so is the span.
    const Node *file = nullptr;
    std::uint32_t begin = 0; ///< With `end`, the bytes of the file. A frame has none.
    std::uint32_t end = 0;
    /// Where one Text holds several files, which of them: 0 for the first, n for its nth inline import.
    std::uint32_t part = 0;
    Kind kind = Kind::Frame;
    bool isCut = false; ///< A limit removed it: it keeps its place so that it can be struck through, but is not sent.
    std::shared_ptr<const std::string> owner; ///< Set unless `text` lies in a file or in the program.
};

struct Edit;

/// Text that remembers where each byte came from. Copies are cheap.
///
/// Offsets count the bytes that are sent, which str() returns: work out ranges on that string, then apply them here.
/// Every operation takes linear time, so gather edits and apply them at once.
class Text
{
public:
    Text() = default;
    /// A frame.
    template <std::size_t Size>
    Text(const char (&literal)[Size])
    {
        append({.text = {literal, Size - 1}});
    }
    Text(std::string frame);
    /// A frame that repeats words of @p file, such as a rule's description in a table.
    static Text quoting(const Node *file, std::string words);

    /// The file decoded as UTF-8, with U+FFFD for each maximal invalid sequence. A BOM stays.
    static const Text &of(const Node *file);
    /// The same for a range of its bytes, which may split a character.
    static Text of(const Node *file, Range bytes);

    const std::vector<Span> &spans() const;
    std::string str() const;
    std::size_t size() const { return m_size; }
    bool empty() const { return m_size == 0; }
    std::size_t length(Unit unit) const;

    Text &operator<<(const Text &more);
    void append(Span span);

    Text slice(Range range) const;
    Text trimmed(Space space) const;
    Text withoutBom() const;
    /// With CRLF and a lone CR as LF.
    Text withLf() const;
    Text xmlEscaped() const;
    /// @p edits are in order and do not overlap.
    Text edited(const std::vector<Edit> &edits) const;
    /// What a limit leaves: @p range is marked as cut, and the agent's @p notice stands before it.
    Text cut(Range range, const Text &notice = "") const;
    /// With every span's part raised, to go into a Text that holds @p parts parts before it.
    Text afterParts(std::size_t parts) const;

private:
    std::shared_ptr<std::vector<Span>> m_spans; ///< Shared until written to.
    std::size_t m_size = 0;
};

/// A change to a Text. An empty range inserts, and an empty `text` removes.
struct Edit {
    Range range;
    /// Its frames that name no file join the file and part at this place.
    Text text;
    /// `text` is the same words in another spelling, and so counts as the file's own text and not as a frame.
    bool isRewrite = false;
    /// The range stays, marked as cut.
    bool isCut = false;
};

} // namespace precedent
