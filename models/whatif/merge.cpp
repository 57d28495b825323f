#include "models/whatif/merge.h"

#include "models/libgit2.h"

#include <git2/merge.h>

namespace precedent {
namespace {

git_merge_file_input inputOf(std::string_view text)
{
    return {.version = GIT_MERGE_FILE_INPUT_VERSION, .ptr = text.data(), .size = text.size()};
}

} // namespace

std::string mergedText(std::string_view base, std::string_view ours, std::string_view theirs)
{
    startLibgit2();
    const git_merge_file_input ancestor = inputOf(base);
    const git_merge_file_input one = inputOf(ours);
    const git_merge_file_input other = inputOf(theirs);
    const git_merge_file_options options = {.version = GIT_MERGE_FILE_OPTIONS_VERSION,
                                            .favor = GIT_MERGE_FILE_FAVOR_UNION};
    git_merge_file_result result = {};
    if (git_merge_file(&result, &ancestor, &one, &other, &options) != 0)
        return std::string(ours);
    std::string text(result.ptr, result.len);
    git_merge_file_result_free(&result);
    return text;
}

} // namespace precedent
