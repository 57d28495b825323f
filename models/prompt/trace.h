#pragma once

#include "models/prompt/wording.h"

#include <unordered_map>

namespace precedent {

/// What becomes of a phrase, best first.
enum class Fate : std::uint8_t { Gets, GetsLater, Loses, NeverSees };

/// Follows one phrase through prompts. Case and the breaking of lines do not matter.
class Tracer
{
public:
    /// The phrase is not looked for in personal files unless they are revealed.
    Tracer(const QString &phrase, Reveal reveal);

    struct Result {
        Fate fate = Fate::NeverSees;
        const Verdict *verdict = nullptr; ///< Of the file that decides it.
    };
    /// All prompts given to one Tracer must keep their view alive for as long as it lives.
    Result follow(const Prompt &prompt) const;
    bool isIn(const Node *file) const;

private:
    const std::vector<Range> &placesIn(const Node *file) const;
    Fate fateIn(const Verdict &verdict) const;

    std::string m_phrase;
    Reveal m_reveal;
    mutable std::unordered_map<const Node *, std::vector<Range>> m_places;
};

} // namespace precedent
