#!/usr/bin/env bash
# Takes a bare Debian 12 or 13 machine to a running Precedent.
set -euo pipefail

top=$(dirname "$(dirname "$(realpath "$0")")")
build=$(realpath -m "${PRECEDENT_BUILD_DIR:-$top/build}")
program=$build/bin/precedent
# shellcheck source=installer/packages.sh
source "$top/installer/packages.sh"

usage() {
    cat <<'END'
usage: quickstart.sh [DIR]                      build, then open DIR or the sample repository
       quickstart.sh build [CMAKE_OPTION...]    only build: build/bin/precedent
       quickstart.sh test [CMAKE_OPTION...]     build and run every test, without a display
       quickstart.sh package [CMAKE_OPTION...]  build, then make the .deb and the .tar.gz in build/packages
       quickstart.sh screenshots                build, then make the pictures of the manual again
       quickstart.sh conformance N [AGENT...]   compare with the real agents on N random repositories each
       quickstart.sh benchmark [REPOSITORY...]  measure speed and memory; --large and --bad-input measure more

Missing Debian packages are installed first, through sudo unless you are root.
PRECEDENT_BUILD_DIR names another build folder. SEED repeats or resumes a conformance run.
END
}

refuse() {
    echo "quickstart.sh: $1" >&2
    usage >&2
    exit 2
}

# usage: build_target TARGET [CMAKE_OPTION...]
build_target() {
    local generator=(-G Ninja)
    [[ -f $build/CMakeCache.txt ]] && generator=() # a folder keeps the generator that made it
    [[ $debian_release == bookworm ]] && "$top/installer/build-ksyntax.sh" "$build/ksyntax"
    cmake -S "$top" -B "$build" "${generator[@]}" -DCMAKE_BUILD_TYPE=Release "${@:2}"
    cmake --build "$build" --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}" --target "$1"
}

build_program() {
    install_missing "${build_packages[@]}" "${runtime_packages[@]}"
    build_target precedent "$@"
}

run_tests() {
    install_missing "${build_packages[@]}" "${runtime_packages[@]}" "${test_packages[@]}"
    build_target all -DBUILD_TESTING=ON "$@"
    QT_QPA_PLATFORM=offscreen ctest --test-dir "$build" --output-on-failure --no-tests=error --parallel "$(nproc)"
}

make_packages() {
    build_program "$@"
    "$top/installer/package.sh" "$build"
}

make_screenshots() {
    install_missing "${screenshot_packages[@]}"
    build_program
    "$top/installer/screenshots.sh" "$program"
}

run_conformance() {
    [[ ${1:-} =~ ^[1-9][0-9]*$ ]] || refuse "conformance needs the number of repositories"
    local agent
    for agent in "${@:2}"; do
        cut -d ' ' -f 1 "$top/tests/conformance/agents.txt" | grep -xF -- "$agent" >/dev/null ||
            refuse "$agent cannot be recorded; tests/conformance/agents.txt lists the agents that can"
    done
    command -v npm >/dev/null || conformance_packages+=("${node_packages[@]}")
    install_missing "${conformance_packages[@]}"
    build_program
    "$top/installer/conformance.sh" "$build" "$@"
}

run_benchmark() {
    install_missing "${benchmark_packages[@]}"
    build_program -DBUILD_TESTING=ON
    build_target bench_window
    python3 "$top/tests/benchmarks/benchmark.py" "$build" "$@"
}

open_window() {
    (($# <= 1)) || refuse "expected one folder"
    local what=--sample
    if (($#)); then
        [[ -d $1 ]] || refuse "$1 is not a folder"
        what=$(realpath -- "$1")
    fi
    build_program
    if [[ -z ${DISPLAY:-}${WAYLAND_DISPLAY:-} ]]; then
        echo "There is no display, so the window cannot open. These are the badges of the sample repository:"
        exec "$program" tree --sample
    fi
    exec "$program" "$what"
}

case ${1:-} in
-h | --help) usage ;;
build) build_program "${@:2}" ;;
test) run_tests "${@:2}" ;;
package) make_packages "${@:2}" ;;
screenshots) make_screenshots ;;
conformance) run_conformance "${@:2}" ;;
benchmark) run_benchmark "${@:2}" ;;
*) open_window "$@" ;;
esac
