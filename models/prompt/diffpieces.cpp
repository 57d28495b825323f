#include "models/prompt/diffpieces.h"

#include "models/files/personal.h"
#include "models/formats/strings.h"

#include <QCoreApplication>

#include <algorithm>
#include <unordered_map>
#include <unordered_set>
#include <utility>

namespace precedent {
namespace {

constexpr std::size_t MaxStubBytes = 4096;

std::string normalized(std::string_view text)
{
    return replaceAll(trimmed(withoutBom(text), Space::Unicode), "\r\n", "\n");
}

/// Gathers the text of one piece, and a copy of it without what is personal.
class PieceWriter
{
public:
    void write(std::string_view text, const Node *source, const Reveal &reveal)
    {
        if (source != m_source)
            m_isPersonal = source && reveal.hides(source);
        m_source = source;
        if (m_isPersonal && !m_masked)
            m_masked = m_text;
        if (m_masked && !m_isPersonal)
            *m_masked += text;
        else if (m_masked && !m_endsInMask)
            *m_masked += maskText();
        m_endsInMask = m_isPersonal;
        m_text += text;
    }

    Piece piece(const Node *file, bool isCut) const
    {
        Piece piece = {.file = file, .text = normalized(m_text), .isMasked = m_masked.has_value(), .isCut = isCut};
        piece.print = std::hash<std::string>()(piece.text);
        if (m_masked)
            piece.text = normalized(*m_masked);
        return piece;
    }

private:
    std::string m_text;
    std::optional<std::string> m_masked;
    const Node *m_source = nullptr;
    bool m_isPersonal = false;
    bool m_endsInMask = false;
};

/// The files of one Text, which a file shares with its inline imports. They are all sorted out in one pass.
class Parts
{
public:
    explicit Parts(const Text &text)
    {
        for (const Span &span : text.spans()) {
            if (span.kind != Span::Kind::Frame && !span.isCut)
                m_parts[span.part].push_back(&span);
        }
    }

    /// @p importLines are the lines of the file that import another. Where the agent took the `@path` out, it
    /// is put back.
    Piece pieceOf(const Verdict &verdict, const std::vector<int> &importLines, const Reveal &reveal)
    {
        PieceWriter writer;
        const std::string_view bytes = verdict.file->bytes();
        auto importLine = importLines.begin();
        std::size_t done = 0;
        int line = 1;
        const auto passTo = [&](std::size_t offset, bool isGap) {
            offset = std::min(offset, bytes.size());
            if (importLine == importLines.end() || offset <= done)
                return;
            for (const std::string_view piece : split(Range{done, offset}.of(bytes), '\n')) {
                importLine = std::lower_bound(importLine, importLines.end(), line);
                if (isGap && importLine != importLines.end() && *importLine == line && contains(piece, "@"))
                    writer.write(piece, verdict.file, reveal);
                ++line;
            }
            --line;
            done = offset;
        };
        for (const Span *span : m_parts[verdict.part]) {
            passTo(span->begin, true);
            writer.write(span->text, span->file, reveal);
            passTo(span->end, false);
        }
        if (verdict.status != Status::Cut)
            passTo(bytes.size(), true);
        return writer.piece(verdict.file, verdict.status == Status::Cut);
    }

private:
    std::unordered_map<std::uint32_t, std::vector<const Span *>> m_parts;
};

/// For each importer, in order, the lines whose import is sent.
std::unordered_map<const Node *, std::vector<int>> importLinesOf(const Prompt &prompt)
{
    std::unordered_map<const Node *, std::vector<int>> result;
    for (const Verdict &verdict : prompt.verdicts) {
        if (verdict.importer && verdict.status <= Status::Duplicate)
            result[verdict.importer].push_back(verdict.line);
    }
    for (auto &[file, numbers] : result)
        std::ranges::sort(numbers);
    return result;
}

bool onlyImports(const Node *file, std::size_t importCount)
{
    if (importCount == 0 || file->content().size > MaxStubBytes)
        return false;
    std::size_t tokens = 0;
    for (const std::string_view raw : lines(withoutBom(file->bytes()))) {
        const std::string_view line = trimmed(raw, Space::Unicode);
        if (!line.empty() && (!line.starts_with('@') || contains(line, " ") || ++tokens > importCount))
            return false;
    }
    return true;
}

} // namespace

std::string maskText()
{
    return QCoreApplication::translate("Diff", "[personal text, hidden]").toStdString();
}

Pieces contentOf(const Prompt &prompt, const Reveal &reveal)
{
    Pieces pieces;
    auto importLines = importLinesOf(prompt);
    std::unordered_map<const void *, Parts> texts;
    for (const Verdict &verdict : prompt.verdicts) {
        if (!verdict.isSent())
            continue;
        Parts &parts = texts.try_emplace(&verdict.text.spans(), verdict.text).first->second;
        const std::vector<int> &imports = importLines[verdict.file];
        pieces.push_back(parts.pieceOf(verdict, imports, reveal));
        pieces.back().isEcho = pieces.back().text.empty() || onlyImports(verdict.file, imports.size());
    }
    return pieces;
}

Pieces framedPiecesOf(const Prompt &prompt, const Reveal &reveal)
{
    std::unordered_set<const Node *> cutFiles;
    for (const Verdict &verdict : prompt.verdicts) {
        if (verdict.status == Status::Cut)
            cutFiles.insert(verdict.file);
    }
    Pieces pieces;
    for (const Text *text : {&prompt.atStart, &prompt.onOpen}) {
        PieceWriter writer;
        const Node *file = nullptr;
        std::vector<const Span *> waiting;
        const auto writeWaiting = [&] {
            for (const Span *span : std::exchange(waiting, {}))
                writer.write(span->text, span->file, reveal);
        };
        for (const Span &span : text->spans()) {
            if (span.isCut)
                continue;
            waiting.push_back(&span);
            if (span.kind == Span::Kind::Frame)
                continue;
            if (file && file != span.file)
                pieces.push_back(std::exchange(writer, {}).piece(file, cutFiles.contains(file)));
            file = span.file;
            writeWaiting();
        }
        writeWaiting();
        if (!text->empty())
            pieces.push_back(writer.piece(file, cutFiles.contains(file)));
    }
    return pieces;
}

} // namespace precedent
