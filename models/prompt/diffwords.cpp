#include "models/prompt/diffrows.h"

#include "models/prompt/hunks.h"

#include <algorithm>

namespace precedent {
namespace {

/// A diff is quadratic on unlike input. Past this many words on a side, all between the equal ends is marked.
constexpr std::size_t MaxComparedWords = 250;

using Words = std::vector<std::u16string_view>;

/// Runs of letters and digits, and each other character alone. Chinese and Japanese have no spaces, so they go by
/// character too.
Words wordsOf(const QString &line)
{
    const std::u16string_view text(QStringView(line).utf16(), line.size());
    const auto isLetter = [](QChar c) { return c.isMark() || (c.isLetterOrNumber() && c.unicode() < 0x2E80); };
    Words words;
    for (std::size_t begin = 0, end = 1; begin < text.size(); begin = end++) {
        while (end < text.size()
               && (QChar::isLowSurrogate(text[end]) || (isLetter(text[begin]) && isLetter(text[end]))))
            ++end;
        words.push_back(text.substr(begin, end - begin));
    }
    return words;
}

/// Marks that only a space parts are joined.
void mark(std::vector<Range> &marks, const QString &line, std::u16string_view word)
{
    const auto begin = static_cast<std::size_t>(word.data() - QStringView(line).utf16());
    const std::size_t end = marks.empty() ? std::string::npos - 1 : marks.back().end;
    if (begin == end || (begin == end + 1 && line[static_cast<qsizetype>(end)].isSpace()))
        marks.back().end = begin + word.size();
    else
        marks.push_back({begin, begin + word.size()});
}

void dropEqualEnds(std::array<Words, 2> &words)
{
    const auto [left, right] = std::ranges::mismatch(words[0], words[1]);
    words[0].erase(words[0].begin(), left);
    words[1].erase(words[1].begin(), right);
    while (!words[0].empty() && !words[1].empty() && words[0].back() == words[1].back()) {
        words[0].pop_back();
        words[1].pop_back();
    }
}

void dropEqualWords(std::array<Words, 2> &words)
{
    // Each word goes to the line differ as a line.
    std::array<std::vector<std::string>, 2> bytes;
    std::array<std::vector<std::string_view>, 2> lines;
    for (std::size_t side = 0; side < 2; ++side) {
        for (const std::u16string_view word : words[side])
            bytes[side].push_back(QStringView(word).toUtf8().toStdString());
        lines[side].assign(bytes[side].begin(), bytes[side].end());
    }
    const auto hunks = hunksOf(lines[0], lines[1]);
    for (std::size_t side = 0; hunks && side < 2; ++side) {
        Words differing;
        for (const Hunk &hunk : *hunks)
            std::ranges::copy(std::span(words[side]).subspan(hunk[side].begin, hunk[side].size()),
                              std::back_inserter(differing));
        words[side] = std::move(differing);
    }
}

} // namespace

std::array<std::vector<Range>, 2> wordMarksOf(const DiffRow &row)
{
    if (!row.differs || row.kind != DiffRow::Kind::Line || !row.sides[0] || !row.sides[1])
        return {};
    const std::array texts = {row.text(0), row.text(1)};
    std::array words = {wordsOf(texts[0]), wordsOf(texts[1])};
    dropEqualEnds(words);
    if (!words[0].empty() && !words[1].empty() && std::max(words[0].size(), words[1].size()) <= MaxComparedWords)
        dropEqualWords(words);
    std::array<std::vector<Range>, 2> marks;
    bool isAlike = true;
    for (std::size_t side = 0; side < 2; ++side) {
        for (const std::u16string_view word : words[side])
            mark(marks[side], texts[side], word);
        std::size_t marked = 0;
        for (const Range &range : marks[side])
            marked += range.size();
        isAlike = isAlike && 4 * marked <= 3 * static_cast<std::size_t>(texts[side].size());
    }
    return isAlike || marks[0].empty() || marks[1].empty() ? marks : decltype(marks)();
}

} // namespace precedent
