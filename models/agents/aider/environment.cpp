#include "models/agents/aider/environment.h"

#include "models/formats/strings.h"
#include "models/formats/unicode.h"
#include "models/limits.h"

#include <algorithm>
#include <unordered_map>

namespace precedent::aider {
namespace {

constexpr std::size_t None = std::string_view::npos;

struct Assignment {
    std::string_view key;
    std::string value;
    int line = 0;
};

/// Reads a file as python-dotenv does.
class DotenvReader
{
public:
    explicit DotenvReader(std::string_view text)
        : m_text(text)
    {
    }

    std::vector<Assignment> read()
    {
        std::vector<Assignment> assignments;
        int line = 1;
        for (std::size_t counted = 0; (m_at = skipSpace(m_text, m_at, Space::Python)) < m_text.size();) {
            line += lineAt(m_text.substr(counted), m_at - counted) - 1;
            counted = m_at;
            if (std::optional<Assignment> assignment = readAssignment()) {
                assignment->line = line;
                assignments.push_back(std::move(*assignment));
            }
            takeUntil("\r\n");
        }
        return assignments;
    }

private:
    bool isAt(std::string_view characters) const { return m_at < m_text.size() && isOneOf(m_text[m_at], characters); }

    void skipBlanks() { m_at = std::min(m_text.find_first_not_of(" \t\v\f", m_at), m_text.size()); }

    std::string_view takeUntil(std::string_view characters)
    {
        const std::size_t begin = m_at;
        m_at = std::min(m_text.find_first_of(characters, m_at), m_text.size());
        return Range{begin, m_at}.of(m_text);
    }

    std::optional<Assignment> readAssignment()
    {
        constexpr std::string_view KeyEnds = "=# \t\v\f\r\n";
        std::string_view key = takeUntil(KeyEnds);
        if (key == "export" && isAt(" \t")) {
            skipBlanks();
            key = takeUntil(KeyEnds);
        }
        if (key.size() > 2 && key.front() == '\'' && key.back() == '\'')
            key = key.substr(1, key.size() - 2);
        skipBlanks();
        if (key.empty() || !isAt("="))
            return std::nullopt;
        ++m_at;
        skipBlanks();
        std::optional<std::string> value = isAt("'\"") ? readQuoted() : readBare();
        return value ? std::optional(Assignment{key, std::move(*value)}) : std::nullopt;
    }

    std::optional<std::string> readBare()
    {
        const std::string_view rest = takeUntil("\r\n");
        std::size_t hash = rest.find('#', 1);
        while (hash != None && !isAsciiSpace(rest[hash - 1]))
            hash = rest.find('#', hash + 1);
        return std::string(trimmed(rest.substr(0, hash), Space::Python));
    }

    /// The value may span lines.
    std::optional<std::string> readQuoted()
    {
        const char quote = m_text[m_at];
        const std::string_view escapes = quote == '"' ? "\\'\"abfnrtv" : "\\'";
        constexpr std::string_view Meanings = "\\'\"\a\b\f\n\r\t\v";
        std::string value;
        std::size_t at = m_at + 1;
        for (; at < m_text.size() && m_text[at] != quote; ++at) {
            const std::size_t escape =
                m_text[at] == '\\' && at + 1 < m_text.size() ? escapes.find(m_text[at + 1]) : None;
            value += escape == None ? m_text[at] : Meanings[escape];
            at += escape == None ? 0 : 1;
        }
        if (at == m_text.size())
            return std::nullopt;
        m_at = at + 1;
        skipBlanks();
        return m_at == m_text.size() || isAt("#\r\n") ? std::optional(std::move(value)) : std::nullopt;
    }

    std::string_view m_text;
    std::size_t m_at = 0;
};

struct Dotenv {
    std::vector<Assignment> assignments;
    std::unordered_map<std::string_view, std::size_t> last;
};

const Dotenv &dotenvOf(const Node *file)
{
    return file->content().memo.get([file] {
        Dotenv dotenv = {DotenvReader(file->bytes().substr(0, MaxSettingsBytes)).read()};
        for (std::size_t i = 0; i < dotenv.assignments.size(); ++i)
            dotenv.last[dotenv.assignments[i].key] = i;
        return dotenv;
    });
}

/// Replaces `${NAME}` and `${NAME:-default}`, line after line.
class Interpolation
{
public:
    explicit Interpolation(const FileView &view)
        : m_view(view)
    {
    }

    /// Nothing if the values on the way to @p wanted multiply past the limit.
    std::optional<std::string> valueOf(const Assignment &wanted, const Nodes &files)
    {
        for (const Node *file : files) {
            for (const Assignment &assignment : dotenvOf(file).assignments) {
                std::string value = expand(assignment.value);
                if (m_lentBytes > MaxSettingsBytes)
                    return std::nullopt;
                if (&assignment == &wanted)
                    return value;
                m_loaded[assignment.key] = std::move(value);
            }
        }
        return std::nullopt;
    }

private:
    std::string expand(std::string_view rest)
    {
        std::string value;
        while (m_lentBytes <= MaxSettingsBytes) {
            const std::size_t open = rest.find("${");
            const std::size_t close = rest.find('}', open);
            if (close == None)
                break;
            const std::string_view inside = Range{open + 2, close}.of(rest);
            const std::string_view name = inside.substr(0, inside.find(':'));
            const std::string_view fallback = inside.substr(name.size());
            if (fallback.empty() || fallback.starts_with(":-")) {
                const std::string_view lent = lookUp(name).value_or(fallback.substr(fallback.empty() ? 0 : 2));
                m_lentBytes += lent.size();
                value.append(rest.substr(0, open)).append(lent);
            } else {
                value += rest.substr(0, close + 1);
            }
            rest.remove_prefix(close + 1);
        }
        return value.append(rest);
    }

    std::optional<std::string_view> lookUp(std::string_view name) const
    {
        if (const auto found = m_loaded.find(name); found != m_loaded.end())
            return found->second;
        return name == "HOME" ? m_view.variable(name).value_or(m_view.home()->path()) : m_view.variable(name);
    }

    const FileView &m_view;
    std::unordered_map<std::string_view, std::string> m_loaded;
    std::size_t m_lentBytes = 0;
};

/// A stray quote can take the lines below, and their keys, into a value.
std::string firstLineOf(std::string_view value)
{
    const std::size_t end = value.find_first_of("\r\n");
    return concat(value.substr(0, end), end == None ? "" : "…");
}

} // namespace

std::vector<Variable> settingsOf(std::string_view name, const FileView &view, const Nodes &files)
{
    std::vector<Variable> settings;
    for (auto file = files.rbegin(); file != files.rend(); ++file) {
        const Dotenv &dotenv = dotenvOf(*file);
        const auto found = dotenv.last.find(name);
        if (found == dotenv.last.end())
            continue;
        const Assignment &assignment = dotenv.assignments[found->second];
        const std::optional<std::string> value =
            contains(assignment.value, "${") ? Interpolation(view).valueOf(assignment, files) : assignment.value;
        settings.push_back(
            {value.value_or(assignment.value), firstLineOf(assignment.value), *file, assignment.line, !value});
    }
    if (const std::optional<std::string_view> real = view.variable(name))
        settings.push_back({std::string(*real), std::string(*real)});
    return settings;
}

} // namespace precedent::aider
