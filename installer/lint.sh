#!/usr/bin/env bash
# Runs clang-format, clang-tidy, shellcheck, flake8 and mypy. clang-tidy needs a finished build, tests included.
#
# usage: lint.sh [FILE...]     (default: every file)
set -euo pipefail

top=$(dirname "$(dirname "$(realpath "$0")")")
build=$(realpath -m "${PRECEDENT_BUILD_DIR:-$top/build}")

if (($#)); then
    listing=$(realpath -e -- "$@")
else
    listing=$(find "$top" -mindepth 1 \( -path "$top/build*" -o -path "$build" -o -name .git \) -prune -o -type f -print)
fi
cd "$top"

headers=() sources=() scripts=() python=()
while IFS= read -r file; do
    case $file in
    *.h) headers+=("$file") ;;
    *.cpp) sources+=("$file") ;;
    *.sh | */.ci/run) scripts+=("$file") ;;
    *.py) python+=("$file") ;;
    esac
done <<<"$(sort <<<"$listing")"

# Clang cannot read GCC's precompiled headers, and the two compilers' warnings are not the same.
# A source outside the default build, such as a fuzzer, is given the flags of its nearest neighbour by clang-tidy.
tidy() {
    mkdir -p "$build/lint"
    sed -E 's/ -Winvalid-pch| -include (\\"[^"]*cmake_pch\.hxx\\"|[^ ]*cmake_pch\.hxx)| -Werror| -fmax-errors=[0-9]+//g' \
        "$build/compile_commands.json" >"$build/lint/compile_commands.json" || return
    printf '%s\0' "$@" | xargs -0 -n 1 -P "$(nproc)" clang-tidy-19 -p "$build/lint" --quiet 2>&1 |
        sed -E '/^[0-9]+ warnings? generated\.$/d'
}

failed=()
# usage: step NAME FILE_COUNT COMMAND...     Every step runs, so that one pass shows all that is wrong.
step() {
    (($2)) || return 0
    echo "== $1 ($2)"
    "${@:3}" || failed+=("$1")
}

step clang-format $((${#headers[@]} + ${#sources[@]})) clang-format-19 --dry-run --Werror "${headers[@]}" "${sources[@]}"
step shellcheck ${#scripts[@]} shellcheck --external-sources "${scripts[@]}"
# Debian's interpreter, since another on the PATH does not see Debian's packages.
step flake8 ${#python[@]} /usr/bin/python3 -m flake8 --max-line-length 120 "${python[@]}"
MYPYPATH=tests/conformance step mypy ${#python[@]} /usr/bin/python3 -m mypy --strict --cache-dir "$build/mypy" "${python[@]}"
step clang-tidy ${#sources[@]} tidy "${sources[@]}"

if ((${#failed[@]})); then
    echo "Failed: ${failed[*]}" >&2
    exit 1
fi
