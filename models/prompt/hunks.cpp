#include "models/prompt/hunks.h"

#include "models/formats/strings.h"
#include "models/libgit2.h"

#include <git2/diff.h>

namespace precedent {

std::optional<std::vector<Hunk>> hunksOf(Lines left, Lines right)
{
    startLibgit2();
    git_diff_options options;
    git_diff_options_init(&options, GIT_DIFF_OPTIONS_VERSION);
    options.flags = GIT_DIFF_FORCE_TEXT | GIT_DIFF_INDENT_HEURISTIC;
    options.context_lines = 0;
    const auto addHunk = [](const git_diff_delta *, const git_diff_hunk *hunk, void *hunks) {
        // Lines count from 1, and an empty range names the line before it.
        const auto range = [](std::size_t start, std::size_t count) {
            return count == 0 ? Range{start, start} : Range{start - 1, start - 1 + count};
        };
        static_cast<std::vector<Hunk> *>(hunks)->push_back(
            {range(hunk->old_start, hunk->old_lines), range(hunk->new_start, hunk->new_lines)});
        return 0;
    };
    const std::string before = join(left, "\n") + '\n';
    const std::string after = join(right, "\n") + '\n';
    std::vector<Hunk> hunks;
    if (git_diff_buffers(before.data(), before.size(), nullptr, after.data(), after.size(), nullptr, &options, nullptr,
                         nullptr, addHunk, nullptr, &hunks)
        != 0)
        return std::nullopt;
    return hunks;
}

} // namespace precedent
