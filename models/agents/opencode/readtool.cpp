#include "models/agents/opencode/readtool.h"

#include "models/formats/strings.h"

#include <algorithm>
#include <array>

namespace precedent::opencode {
namespace {

constexpr std::size_t SampleBytes = 4096;
constexpr auto OtherSuffixes = std::to_array<std::string_view>(
    {".zip", ".tar",  ".gz",  ".7z",   ".exe", ".dll", ".so",  ".class", ".jar", ".war", ".doc", ".docx",
     ".xls", ".xlsx", ".ppt", ".pptx", ".odt", ".ods", ".odp", ".bin",   ".dat", ".obj", ".o",   ".a",
     ".lib", ".wasm", ".pyc", ".pyo",  ".pdf", ".png", ".jpg", ".jpeg",  ".gif", ".webp"});
constexpr auto MediaSignatures = std::to_array<std::string_view>({"%PDF-", "GIF8", "\x89PNG", "\xFF\xD8\xFF"});

} // namespace

bool isReadAsText(const Node *file)
{
    const auto hasSuffix = [name = file->name()](std::string_view suffix) {
        return name.size() > suffix.size() && endsWithIgnoringCase(name, suffix);
    };
    if (!file->isFile() || std::ranges::any_of(OtherSuffixes, hasSuffix) || file->content().fault != Fault::None)
        return false;
    const std::string_view sample = file->bytes().substr(0, SampleBytes);
    const auto controls = std::ranges::count_if(sample, [](unsigned char c) { return c < 9 || (c > 13 && c < 32); });
    return sample.find('\0') == std::string_view::npos && static_cast<std::size_t>(controls) * 10 <= sample.size() * 3
           && std::ranges::none_of(MediaSignatures, [&](std::string_view head) { return sample.starts_with(head); });
}

} // namespace precedent::opencode
