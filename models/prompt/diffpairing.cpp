#include "models/formats/strings.h"
#include "models/prompt/diffpieces.h"

#include <algorithm>
#include <unordered_map>
#include <unordered_set>
#include <utility>

namespace precedent {
namespace {

/// Likeness is judged on the heads of two texts.
constexpr std::size_t SampleBytes = 16 << 10;

using Words = std::unordered_set<std::string_view>;

std::vector<std::string_view> sampleLines(const Piece &piece)
{
    std::vector<std::string_view> sample = lines(std::string_view(piece.text).substr(0, SampleBytes));
    // Fences, rules and blank lines are in every file.
    std::erase_if(sample, [](std::string_view line) { return line.size() < 8; });
    return sample;
}

Words sampleWords(const Piece &piece)
{
    Words words;
    for (const std::string_view line : lines(std::string_view(piece.text).substr(0, SampleBytes))) {
        for (const std::string_view word : split(line, ' '))
            words.insert(word);
    }
    words.erase("");
    return words;
}

bool sharesHalfItsWords(const Piece &left, const Piece &right)
{
    const Words mine = sampleWords(left);
    const Words theirs = sampleWords(right);
    const std::size_t shared = std::ranges::count_if(mine, [&](std::string_view w) { return theirs.contains(w); });
    return 2 * shared >= std::max(mine.size(), theirs.size());
}

bool hasOwnWords(const Piece &piece)
{
    return piece.file && !piece.isMasked && !piece.isEcho;
}

class Matcher
{
public:
    explicit Matcher(std::array<Pieces, 2> &pieces)
        : m_pieces(pieces)
        , m_partners{std::vector(pieces[0].size(), NoPartner), std::vector(pieces[1].size(), NoPartner)}
    {
    }

    const std::vector<int> &partnersOfLeft() const { return m_partners[0]; }

    /// Pairs the single pieces that have the same key, in order, if @p accept agrees.
    template <typename Key, typename Accept>
    void pairBy(Key key, Accept accept)
    {
        std::unordered_map<std::invoke_result_t<Key, const Piece &>, std::vector<int>> waiting;
        const std::vector<int> rights = singles(1);
        for (auto right = rights.rbegin(); right != rights.rend(); ++right)
            waiting[key(m_pieces[1][*right])].push_back(*right);
        for (const int left : singles(0)) {
            std::vector<int> &candidates = waiting[key(m_pieces[0][left])];
            if (!candidates.empty() && accept(m_pieces[0][left], m_pieces[1][candidates.back()])) {
                link(left, candidates.back());
                candidates.pop_back();
            }
        }
    }

    template <typename Key>
    void pairBy(Key key)
    {
        pairBy(key, [](const Piece &, const Piece &) { return true; });
    }

    /// A second copy of a text is no difference in content.
    void markRepeats()
    {
        for (std::size_t side = 0; side < 2; ++side) {
            std::unordered_set<std::size_t> known;
            for (std::size_t i = 0; i < m_pieces[side].size(); ++i) {
                if (m_partners[side][i] != NoPartner)
                    known.insert(m_pieces[side][i].print);
            }
            for (const int single : singles(side)) {
                Piece &piece = m_pieces[side][single];
                piece.isRepeat = !known.insert(piece.print).second && !piece.isEcho;
                piece.isEcho |= piece.isRepeat;
            }
        }
    }

    /// Copies that have drifted apart: a third of the shorter one's lines are in the other.
    void pairBySharedLines()
    {
        const std::vector<int> lefts = singles(0);
        std::unordered_map<std::string_view, int> owners;
        std::unordered_map<int, std::size_t> lineCounts;
        for (const int right : lefts.empty() ? std::vector<int>() : singles(1)) {
            if (!hasOwnWords(m_pieces[1][right]))
                continue;
            for (const std::string_view line : sampleLines(m_pieces[1][right]))
                lineCounts[right] += owners.emplace(line, right).second ? 1 : 0;
        }
        for (const int left : lefts) {
            if (owners.empty() || !hasOwnWords(m_pieces[0][left]))
                continue;
            const std::vector<std::string_view> sample = sampleLines(m_pieces[0][left]);
            std::map<int, std::size_t> votes;
            for (const std::string_view line : sample) {
                if (const auto owner = owners.find(line);
                    owner != owners.end() && m_partners[1][owner->second] == NoPartner)
                    ++votes[owner->second];
            }
            const auto best = std::ranges::max_element(votes, {}, [](const auto &vote) { return vote.second; });
            if (best != votes.end() && best->second > 1
                && 3 * best->second >= std::min(sample.size(), lineCounts[best->first]))
                link(left, best->first);
        }
    }

private:
    std::vector<int> singles(std::size_t side) const
    {
        std::vector<int> result;
        for (std::size_t i = 0; i < m_partners[side].size(); ++i) {
            if (m_partners[side][i] == NoPartner)
                result.push_back(static_cast<int>(i));
        }
        return result;
    }

    void link(int left, int right)
    {
        m_partners[0][left] = right;
        m_partners[1][right] = left;
    }

    std::array<Pieces, 2> &m_pieces;
    std::array<std::vector<int>, 2> m_partners;
};

std::string_view pathOf(const Node *node)
{
    return node ? std::string_view(node->path()) : std::string_view();
}

} // namespace

std::vector<Pairing> pairPieces(std::array<Pieces, 2> &pieces)
{
    // By path and not by Node, since the two sides may come from different views.
    const auto realPath = [](const Piece &piece) { return pathOf(piece.file ? piece.file->real() : nullptr); };
    Matcher matcher(pieces);
    matcher.pairBy(realPath, [](const Piece &left, const Piece &right) { return left.print == right.print; });
    matcher.pairBy([](const Piece &piece) { return piece.print; });
    matcher.pairBy(realPath);
    matcher.markRepeats();
    matcher.pairBySharedLines();
    matcher.pairBy(
        [](const Piece &piece) { return pathOf(hasOwnWords(piece) ? piece.file->parent() : nullptr); },
        [](const Piece &left, const Piece &right) { return hasOwnWords(left) && sharesHalfItsWords(left, right); });
    return interleave(matcher.partnersOfLeft(), pieces[1].size());
}

std::vector<Pairing> interleave(const std::vector<int> &partners, std::size_t rightCount)
{
    std::vector<bool> isPaired(rightCount);
    for (const int partner : partners) {
        if (partner != NoPartner)
            isPaired[partner] = true;
    }
    std::vector<Pairing> result;
    const auto addSinglesFrom = [&](int right) {
        for (; static_cast<std::size_t>(right) < rightCount && !isPaired[right]; ++right)
            result.push_back({NoPartner, right});
    };
    bool hasBegunRight = false;
    for (std::size_t left = 0; left < partners.size(); ++left) {
        const int partner = partners[left];
        if (partner != NoPartner && !std::exchange(hasBegunRight, true))
            addSinglesFrom(0);
        result.push_back({static_cast<int>(left), partner});
        if (partner != NoPartner)
            addSinglesFrom(partner + 1);
    }
    if (!hasBegunRight)
        addSinglesFrom(0);
    return result;
}

} // namespace precedent
