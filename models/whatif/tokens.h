#pragma once

#include "models/formats/unicode.h"

#include <cstdint>

// Where things stand in a config file, which the parsers do not say. It accepts any text.
namespace precedent {

enum class Syntax : bool { Json, Toml };

struct Token {
    enum class Kind : std::uint8_t { String, Comment, Word, Mark };

    Kind kind;
    Range range; ///< With its quotes, and without a line's end.
};

/// Everything but white space and a BOM.
std::vector<Token> tokensOf(std::string_view text, Syntax syntax);

/// The line ending that the text's first line has, or else LF.
std::string_view lineEndOf(std::string_view text);

} // namespace precedent
