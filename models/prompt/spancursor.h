#pragma once

#include "models/prompt/text.h"

#include <algorithm>

namespace precedent {

/// The piece of a span between two offsets into its text.
inline Span sliceOf(const Span &span, std::size_t begin, std::size_t end)
{
    Span piece = span;
    piece.text = span.text.substr(begin, end - begin);
    // Exact for source text. The pieces of a rewritten span share its bytes in proportion.
    const auto sourceAt = [&](std::uint64_t offset) {
        return static_cast<std::uint32_t>(span.begin + offset * (span.end - span.begin) / span.text.size());
    };
    piece.begin = sourceAt(begin);
    piece.end = sourceAt(end);
    return piece;
}

/// Walks the spans once, handing out the pieces up to each offset asked for.
class SpanCursor
{
public:
    explicit SpanCursor(const std::vector<Span> &spans)
        : m_spans(spans)
    {
    }

    template <typename Take>
    void advance(std::size_t offset, Take take)
    {
        while (m_index < m_spans.size() && m_offset < offset) {
            const Span &span = m_spans[m_index];
            const std::size_t count =
                span.isCut ? span.text.size() : std::min(span.text.size() - m_used, offset - m_offset);
            take(sliceOf(span, m_used, m_used + count));
            m_offset += span.isCut ? 0 : count;
            m_used += count;
            if (m_used == span.text.size()) {
                ++m_index;
                m_used = 0;
            }
        }
    }

    /// The span that holds the next byte, or else the last one.
    const Span *here() const { return m_spans.empty() ? nullptr : &m_spans[std::min(m_index, m_spans.size() - 1)]; }

private:
    const std::vector<Span> &m_spans;
    std::size_t m_index = 0;
    std::size_t m_used = 0;
    std::size_t m_offset = 0;
};

} // namespace precedent
