#include "models/files/pathpattern.h"

#include "models/formats/strings.h"
#include "models/formats/unicode.h"

#include <algorithm>

namespace precedent {
namespace {

/// The names of a path, one by one. "" has none; an absolute path begins with an empty one, which is all that "/" has.
class Names
{
public:
    explicit Names(std::string_view path)
        : m_rest(path)
    {
    }

    bool atEnd() const { return m_rest.empty(); }

    std::string_view take()
    {
        const std::string_view name = m_rest.substr(0, m_rest.find('/'));
        m_rest.remove_prefix(std::min(name.size() + 1, m_rest.size()));
        return name;
    }

private:
    std::string_view m_rest;
};

} // namespace

FoldedPath::FoldedPath(std::string_view path, const GlobOptions &options)
    : m_view(path)
{
    if (!options.ignoreCase)
        return;
    if (path.size() <= m_short.size() && isAscii(path)) {
        std::ranges::transform(path, m_short.begin(), [](char c) { return lowerAscii(c); });
        m_view = {m_short.data(), path.size()};
    } else {
        m_long = options.bytewise ? lowerAscii(path) : foldedCase(path);
        m_view = m_long;
    }
}

PathPattern::PathPattern(std::string_view pattern, const GlobOptions &options)
{
    std::size_t offset = 0;
    do {
        m_names.emplace_back(pattern, offset, options);
    } while (offset <= pattern.size() && isValid());

    // A final globstar that must take at least one name is a globstar and then a star.
    if (isValid() && last().isGlobstar() && !options.globstarMatchesParent) {
        offset = 0;
        m_names.emplace_back("*", offset, options);
    }
}

bool PathPattern::matches(std::string_view path) const
{
    if (last().isGlobstar())
        return firstNamesMatch(m_names.size(), path);
    // The file's name turns most paths down.
    const std::size_t name = path.rfind('/') + 1;
    return name < path.size() && last().matches(path.substr(name))
           && firstNamesMatch(m_names.size() - 1, path.substr(0, name));
}

bool PathPattern::canMatchBelow(std::string_view folder) const
{
    Names names(folder);
    for (const NamePattern &pattern : m_names) {
        if (names.atEnd() || pattern.isGlobstar())
            return true;
        if (!pattern.matches(names.take()))
            return false;
    }
    return false;
}

/// Whether the first `count` patterns take the whole path. As with stars in a name, only the latest globstar
/// backtracks.
bool PathPattern::firstNamesMatch(std::size_t count, std::string_view path) const
{
    Names names(path);
    Names globstarEnd = names;
    std::size_t afterGlobstar = 0;
    for (std::size_t index = 0; index < count || !names.atEnd();) {
        if (index < count && m_names[index].isGlobstar()) {
            afterGlobstar = ++index;
            globstarEnd = names;
        } else if (index < count && !names.atEnd() && m_names[index].matches(names.take())) {
            ++index;
        } else if (afterGlobstar > 0 && !globstarEnd.atEnd()
                   && m_names[afterGlobstar - 1].matches(globstarEnd.take())) {
            index = afterGlobstar;
            names = globstarEnd;
        } else {
            return false;
        }
    }
    return true;
}

} // namespace precedent
