#pragma once

#include "models/formats/unicode.h"
#include "models/formats/value.h"

namespace precedent {

/// Whose rules for the two `---`. All but Hermes pass over a BOM, and all take CRLF.
enum class Fences {
    /// A first line of `---`, closed by the next such line; both may end in blanks. Antigravity, and SKILL.md.
    Plain,
    /// `---`, white space and a newline, closed by `---` anywhere. The body begins after all white space.
    ClaudeCode,
    /// As Plain, but closed by any line that begins with `---`.
    CopilotCli,
    /// As Plain, but the end of the text closes it too.
    VsCode,
    /// As CopilotCli, but white space may come first.
    Cursor,
    /// On trimmed text: `---`, closed by `\n---`. The body begins after that and any LFs, and must not be empty.
    Hermes,
};

struct Frontmatter {
    /// Between the fences.
    Range yaml;
    /// From after the closing fence to the end of the text.
    Range body;
    /// The lines before `yaml`. Add it to a line in the YAML to get the line in the file.
    int linesBefore = 0;
};

std::optional<Frontmatter> findFrontmatter(std::string_view text, Fences fences);

/// A line `key: rest of line`, split at its first colon. The views are trimmed, and point into the text that was read.
struct Field {
    std::string_view key;
    /// With any quotes and comment.
    std::string_view value;
    /// The rest of each `- item` line that follows, likewise.
    std::vector<std::string_view> items;
    /// Counted from 1.
    int line = 0;
    bool indented = false;
};

/// Reads frontmatter line by line, as agents without a YAML parser do. Comment lines and lines with no colon are
/// skipped.
std::vector<Field> readFields(std::string_view yaml);

/// Without a `#` that comes first or after a blank, and what follows it; trimmed. Quotes protect nothing.
std::string_view withoutComment(std::string_view value);
/// The inside, if the value begins and ends with the same quote.
std::optional<std::string_view> insideQuotes(std::string_view value);

/// A map of the top-level keys, read as by a forgiving parser with no aliases, such as VS Code's: each value is YAML if
/// it can be, and else plain text, so that `*.ts` is a string, alone or in a list. The last of a repeated key wins.
Value parseLooseYaml(std::string_view yaml);

} // namespace precedent
