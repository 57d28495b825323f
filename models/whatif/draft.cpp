#include "models/whatif/draft.h"

#include "models/formats/strings.h"
#include "models/whatif/tokens.h"

#include <QList>

#include <algorithm>
#include <numeric>

namespace precedent {
namespace {

/// A shorter secret, such as 1, is hidden only where it stands alone.
constexpr std::size_t DistinctSecretBytes = 6;

std::vector<bool> hiddenBytes(std::string_view bytes, const std::vector<std::string> &secrets)
{
    std::vector<bool> hidden(bytes.size());
    const auto joins = [&](std::size_t at) {
        return at > 0 && at < bytes.size() && isAsciiAlnum(bytes[at - 1]) && isAsciiAlnum(bytes[at]);
    };
    for (const std::string &secret : secrets) {
        for (std::size_t at = bytes.find(secret); at < bytes.size(); at = bytes.find(secret, at + secret.size())) {
            if (secret.size() >= DistinctSecretBytes || (!joins(at) && !joins(at + secret.size())))
                std::fill_n(hidden.begin() + static_cast<std::ptrdiff_t>(at), secret.size(), true);
        }
    }
    return hidden;
}

char32_t shownFor(char32_t character)
{
    switch (character) {
    case '\r':
        return 0x240D;
    case 0:
        return 0x2400;
    case 0x2029:
        return 0xB6;
    case 0xFDD0: // QTextDocument marks frames with these two.
    case 0xFDD1:
        return 0xFFFD;
    default:
        return character;
    }
}

} // namespace

Draft::Draft(std::string bytes, const std::vector<std::string> &secrets)
    : m_bytes(std::move(bytes))
    , m_bomSize(m_bytes.size() - withoutBom(m_bytes).size())
    , m_lineEnd(lineEndOf(m_bytes))
{
    const std::vector<bool> hidden = hiddenBytes(m_bytes, secrets);
    for (std::size_t at = m_bomSize; at < m_bytes.size();) {
        const std::size_t begin = at;
        while (at < m_bytes.size() && hidden[at])
            ++at;
        const bool isMask = at > begin;
        at += static_cast<std::size_t>(!isMask && m_bytes.compare(at, 2, "\r\n") == 0);
        const char32_t character = isMask ? Mask.unicode() : shownFor(decodeAt(m_bytes, at));
        append(character, at - begin);
        m_hasMasks = m_hasMasks || isMask;
    }
}

void Draft::append(char32_t character, std::size_t byteCount)
{
    m_text.append(QStringView(QChar::fromUcs4(character)));
    m_sizes.push_back(static_cast<std::uint32_t>(byteCount));
    m_sizes.resize(m_text.size());
}

Draft::Edit Draft::editTo(const QString &text, qsizetype cursor) const
{
    const qsizetype shorter = std::min(text.size(), m_text.size());
    const qsizetype longestTail = std::clamp<qsizetype>(text.size() - cursor, 0, shorter);
    qsizetype tail = std::mismatch(text.rbegin(), text.rbegin() + longestTail, m_text.rbegin()).first - text.rbegin();
    if (tail > 0 && text[text.size() - tail].isLowSurrogate())
        --tail;
    qsizetype head = std::mismatch(text.begin(), text.begin() + (shorter - tail), m_text.begin()).first - text.begin();
    if (head > 0 && text[head - 1].isHighSurrogate())
        --head;
    return {head, m_text.size() - head - tail, text.size() - head - tail};
}

Draft::Edit Draft::setText(const QString &text, qsizetype cursor)
{
    const Edit edit = editTo(text, cursor);
    std::string added;
    std::vector<std::uint32_t> sizes;
    for (const char32_t character : QStringView(text).mid(edit.position, edit.added).toUcs4()) {
        const std::size_t before = added.size();
        if (character == '\n')
            added += m_lineEnd;
        else
            appendUtf8(added, character);
        sizes.push_back(static_cast<std::uint32_t>(added.size() - before));
        if (QChar::requiresSurrogates(character))
            sizes.push_back(0);
    }
    const auto first = m_sizes.begin() + edit.position;
    const auto last = first + edit.removed;
    m_bytes.replace(std::accumulate(m_sizes.begin(), first, m_bomSize), std::accumulate(first, last, std::size_t{0}),
                    added);
    m_sizes.insert(m_sizes.erase(first, last), sizes.begin(), sizes.end());
    m_text = text;
    return edit;
}

} // namespace precedent
