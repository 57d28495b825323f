#!/usr/bin/env bash
# Builds Debian 12's KSyntaxHighlighting for Qt 6, as a static library. Debian 12 packages it for Qt 5 only.
#
# usage: build-ksyntax.sh PREFIX
set -euo pipefail

prefix=$(realpath -m "${1:?usage: build-ksyntax.sh PREFIX}")
work=$prefix/work
log=$work/log

# The machine's own Debian sources, turned into source-package ones. Both of apt's formats may be in use.
write_source_lists() {
    local suite=bookworm file
    for file in /etc/apt/sources.list /etc/apt/sources.list.d/*.list; do
        [[ -f $file ]] || continue
        sed -nE "s/^[[:space:]]*deb([[:space:]].*[[:space:]](${suite}|oldstable|oldoldstable)[[:space:]])/deb-src\1/p" "$file"
    done >"$work/sources/debian.list"
    for file in /etc/apt/sources.list.d/*.sources; do
        [[ -f $file ]] || continue
        awk -v RS= -v ORS='\n\n' "/(^|\n)Suites:[^\n]*[ \t](${suite}|oldstable|oldoldstable)([ \t\n]|\$)/" "$file"
    done | sed -E 's/^Types:.*/Types: deb-src/' >"$work/sources/debian.sources"
}

# Private lists and caches need no root and leave the system's as they are.
private_apt() {
    apt-get -q -o Dir::Etc::sourcelist=/dev/null -o "Dir::Etc::sourceparts=$work/sources" \
        -o "Dir::State::lists=$work/lists" -o "Dir::Cache=$work/cache" "$@"
}

build() {
    write_source_lists
    # One dead mirror among several is no reason to stop: the download below decides.
    private_apt update || true
    (cd "$work" && private_apt source ksyntax-highlighting)
    cmake -S "$work"/ksyntax-highlighting-*/ -B "$work/build" -G Ninja -DCMAKE_BUILD_TYPE=Release \
        "-DCMAKE_INSTALL_PREFIX=$prefix" -DBUILD_WITH_QT6=ON -DBUILD_SHARED_LIBS=OFF -DBUILD_TESTING=OFF \
        -DCMAKE_POSITION_INDEPENDENT_CODE=ON -DKDE_INSTALL_USE_QT_SYS_PATHS=OFF \
        -DCMAKE_DISABLE_FIND_PACKAGE_Qt6Quick=ON -DCMAKE_DISABLE_FIND_PACKAGE_Qt6Widgets=ON
    cmake --build "$work/build"
    cmake --install "$work/build"
}

[[ -e $prefix/.complete ]] && exit 0
echo "Building KSyntaxHighlighting for Qt 6 from Debian's source package, into $prefix (about a minute)."
rm -rf "$work"
mkdir -p "$work/sources" "$work/lists/partial" "$work/cache"
exec 3>&2
trap '[[ -e $prefix/.complete ]] || { tail -n 30 "$log"; echo "KSyntaxHighlighting did not build; the whole log is $log"; } >&3' EXIT
build >"$log" 2>&1
touch "$prefix/.complete"
rm -rf "$work"
