#include "models/prompt/reveal.h"

#include "models/files/personal.h"

namespace precedent {
namespace {

std::string_view keyOf(const Node *file)
{
    return file ? std::string_view(file->real()->path()) : std::string_view();
}

} // namespace

Reveal Reveal::all()
{
    Reveal reveal;
    reveal.m_isAll = true;
    return reveal;
}

Reveal Reveal::with(const Node *file) const
{
    Reveal reveal = *this;
    reveal.m_paths.emplace(keyOf(file));
    return reveal;
}

bool Reveal::hides(const Node *file) const
{
    return !m_isAll && (!file || isPersonal(file)) && !m_paths.contains(keyOf(file));
}

} // namespace precedent
