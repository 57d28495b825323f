#pragma once

#include <QString>

#include <cstdint>
#include <string>
#include <vector>

namespace precedent {

/// A file's bytes beside the text that an editor shows for them. Each character knows its bytes, so an edit changes
/// only those that it touches, and line endings, a BOM, invalid UTF-8 and hidden values elsewhere stay as they were.
class Draft
{
public:
    /// Stands for one secret.
    static constexpr QChar Mask = QChar(0x2588);
    /// With more, looking for each would take too long.
    static constexpr std::size_t MaxSecrets = 2000;

    /// In characters of text().
    struct Edit {
        qsizetype position = 0;
        qsizetype removed = 0;
        qsizetype added = 0;
    };

    explicit Draft(std::string bytes = {}, const std::vector<std::string> &secrets = {});

    const std::string &bytes() const { return m_bytes; }
    /// Its lines end in LF, and it holds nothing else that a text document would take for a break.
    const QString &text() const { return m_text; }
    bool hasMasks() const { return m_hasMasks; }

    /// The one edit that turns text() into @p text. Where several would, the one that ends at @p cursor.
    Edit editTo(const QString &text, qsizetype cursor = 0) const;
    Edit setText(const QString &text, qsizetype cursor);

private:
    void append(char32_t character, std::size_t byteCount);

    std::string m_bytes;
    QString m_text;
    std::vector<std::uint32_t> m_sizes; ///< For each UTF-16 unit; 0 for the second of a pair.
    std::size_t m_bomSize;
    std::string m_lineEnd;
    bool m_hasMasks = false;
};

} // namespace precedent
