#pragma once

#include "models/prompt/wording.h"

#include <array>

// What a comparison is made of: each prompt taken apart into files, and those files matched up.
namespace precedent {

/// The text that one file adds to a prompt, trimmed and with LF line ends.
struct Piece {
    const Node *file = nullptr; ///< Null for delimiters around no file at all.
    std::string text; ///< Personal text that is not revealed has maskText() in its place.
    std::size_t print = 0; ///< A hash of the text, masked parts included.
    bool isMasked = false;
    bool isCut = false;
    /// It adds no words: it only imports other files, or its text is sent once more under another name.
    bool isEcho = false;
    bool isRepeat = false; ///< An echo of the second kind.
};
using Pieces = std::vector<Piece>;

/// The line that stands for hidden text.
std::string maskText();

/// A piece for each file that is sent, without delimiters. An inline import follows its importer, which keeps the
/// `@path`, so that it looks the same as with an agent that sends imports separately.
Pieces contentOf(const Prompt &prompt, const Reveal &reveal);
/// The exact text, split where the file changes. Delimiters go with the file that follows them.
Pieces framedPiecesOf(const Prompt &prompt, const Reveal &reveal);

/// An index into the left list and one into the right; one of them may be NoPartner.
using Pairing = std::array<int, 2>;
constexpr int NoPartner = -1;

/// Pairs pieces by file, then by equal text, then by similar text. It also marks the repeated ones as echoes.
std::vector<Pairing> pairPieces(std::array<Pieces, 2> &pieces);

/// Both lists as one, in the order of the left; what only the right has follows its predecessor there.
/// @p partners has the index on the right of each item on the left.
std::vector<Pairing> interleave(const std::vector<int> &partners, std::size_t rightCount);

} // namespace precedent
