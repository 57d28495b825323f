#pragma once

#include "models/prompt/prompt.h"

#include <QString>

namespace precedent {

/// A prompt's files against the limit that its agent really has.
struct Gauge {
    struct Segment {
        int verdict = 0; ///< Its index in the prompt.
        QString name;
        std::size_t used = 0;
        std::size_t over = 0;
    };

    std::vector<Segment> segments;
    Limit limit;
    std::size_t used = 0; ///< In the limit's unit, as is `over`; bytes where there is no limit.
    std::size_t over = 0;
    std::size_t bytesSent = 0; ///< Of all files.
    std::size_t bytesOutside = 0; ///< Of the files that a shared limit does not count.
    std::size_t bytesCutOutside = 0; ///< What a limit of their own cuts from those.

    bool isOver() const { return over > 0 || bytesCutOutside > 0; }
    /// Where to draw the limit, if one mark can stand for it.
    std::optional<std::size_t> mark() const;
    /// "32,768 of 32,768 bytes · about 8,200 tokens".
    QString usage() const;
    /// "5,310 bytes past the limit", or what room is left, or that there is no limit.
    QString margin() const;
    /// In whole sentences, for a screen reader.
    QString describe() const;
    QString describe(const Segment &segment) const;
};

Gauge gaugeOf(const Prompt &prompt);

} // namespace precedent
