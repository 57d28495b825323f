#pragma once

#include "models/formats/value.h"

#include <exception>

namespace precedent {

/// How the parsers of JSON, TOML and YAML give up from deep inside. It never leaves them. The libraries' own messages
/// are not passed on, because they quote the file.
struct Refusal : std::exception {
    enum Cause {
        BadJson,
        Comment,
        TrailingComma,
        ByteOrderMark,
        BadToml,
        BadYaml,
        RepeatedKey,
        TooLarge,
        TooDeep,
        TooMany
    };

    explicit Refusal(Cause cause, int line = 0)
        : cause(cause)
        , line(line)
    {
    }

    Parsed parsed() const;

    Cause cause;
    int line;
};

} // namespace precedent
