#include "models/prompt/stripped.h"

#include "models/files/parsedfile.h"
#include "models/formats/strings.h"

#include <QChar>

#include <algorithm>

namespace precedent {
namespace {

bool hasWords(std::string_view text)
{
    for (std::size_t at = 0; at < text.size();) {
        if (QChar::isLetterOrNumber(decodeAt(text, at)))
            return true;
    }
    return false;
}

} // namespace

std::vector<std::string_view> strippedPassages(const Verdict &verdict)
{
    std::vector<std::string_view> passages;
    const std::string_view bytes = verdict.status == Status::Loaded ? verdict.file->bytes() : "";
    if (verdict.bytesSent == 0 || verdict.bytesSent >= trimmed(withoutBom(bytes), Space::Unicode).size()
        || !holdsUtf8(verdict.file))
        return passages;
    std::size_t done = 0;
    const auto passTo = [&](std::size_t offset) {
        const std::string_view gap = trimmed(withoutBom(Range{done, std::max(done, offset)}.of(bytes)), Space::Unicode);
        if (!gap.starts_with('@') && !(done == 0 && gap.starts_with("---")) && hasWords(gap))
            passages.push_back(gap);
    };
    for (const Span &span : verdict.text.spans()) {
        if (span.part != verdict.part || span.begin == span.end)
            continue;
        passTo(span.begin);
        done = std::max<std::size_t>(done, span.end);
    }
    passTo(bytes.size());
    return passages;
}

bool isSentInPart(const Verdict &verdict)
{
    return verdict.status == Status::Cut || !strippedPassages(verdict).empty();
}

} // namespace precedent
