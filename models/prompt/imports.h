#pragma once

#include "models/prompt/expansion.h"

namespace precedent {

/// Whether the word after an `@` was plainly meant as a file: "./x", "docs/a.md," or "AGENTS.md", but not "alice",
/// "types/node" or "pytest.fixture". Only such a word is a lost import when it names nothing.
bool looksLikePath(std::string_view token);

/// The path with "." and ".." folded as text, and no slash at the end. If it is relative, it starts at @p base.
std::string foldedPath(std::string_view path, std::string_view base = ".");

/// As folder->at(path), but of a long tail that does not exist only the first few names are kept: each would cost a
/// Node.
const Node *importTarget(const Node *folder, std::string_view path);

/// A place in a text that may be an import.
struct ImportToken {
    Range range; ///< All of it, with its `@`.
    std::string path; ///< As written.
    int line = 0;

    bool operator==(const ImportToken &) const = default;
};

/// Sets the line of each token, in one pass. @p tokens are in the order of @p text, which begins on @p firstLine.
void numberLines(std::vector<ImportToken> &tokens, std::string_view text, int firstLine = 1);

/// A file as an agent holds it just before it expands imports. It belongs in the file's memo.
struct ImportSource {
    Text text;
    /// Offsets into `text`, ordered by where they begin. One that begins inside a rewritten token is passed over.
    std::vector<ImportToken> tokens;
};

/// What an agent does with one token. The default leaves it alone and gives no verdict.
struct ImportStep {
    const Node *file = nullptr; ///< Gets a verdict. Unless there is a `failure`, its text goes in.
    const Reason *failure = nullptr;
    std::string detail;
    Text before; ///< With `after`, the frames around the file's text. A notice alone goes in `before`.
    Text after;
    bool keepsToken = false; ///< What is written follows the token and does not replace it.
};

/// Whether an expansion must be given up at Precedent's own limits, after meeting this many tokens.
bool isPastLimit(const Expansion &expansion, std::size_t tokensMet);

/// Writes imports into a file, depth first, in time linear in the result. An agent supplies its scanner and its rules.
class ImportExpander
{
public:
    virtual ~ImportExpander() = default;

    Expansion expand(const Node *file);

protected:
    /// The text and tokens of a file: the top one at depth 0, or an import. They must outlive expand().
    virtual const ImportSource &sourceOf(const Node *file, int depth) = 0;
    /// Called in the order of the result. It must bound the depth, which is 1 for a token in the top file.
    virtual ImportStep decide(const ImportToken &token, const Node *importer, int depth) = 0;

    /// The files whose expansion is under way: the top file first and the importer last.
    const Nodes &branch() const { return m_branch; }

private:
    void write(const Node *file, std::uint32_t part);
    void writeFrame(const Text &frame, const Node *importer, std::uint32_t part);

    Expansion m_result;
    Nodes m_branch;
    std::size_t m_tokensMet = 0;
};

} // namespace precedent
