# shellcheck shell=bash disable=SC2034  # the lists are used by the scripts that source this file
# Every Debian package that the project needs, and the function that installs the missing ones.

debian_release=$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release 2>/dev/null || true)

build_packages=(
    g++ cmake ninja-build pkgconf libgl-dev
    qt6-base-dev qt6-svg-dev qt6-tools-dev qt6-tools-dev-tools qt6-l10n-tools
    libcmark-dev libgit2-dev libjsoncpp-dev libtomlplusplus-dev libyaml-cpp-dev
)
runtime_packages=(qt6-qpa-plugins qt6-translations-l10n fonts-dejavu-core)
test_packages=(git)
conformance_packages=(git python3 util-linux)
benchmark_packages=(git python3 ripgrep)
node_packages=(nodejs npm)
screenshot_packages=(xvfb xauth xdotool imagemagick)
lint_packages=(clang-format-19 clang-tidy-19 shellcheck flake8 mypy)
packaging_packages=(dpkg-dev patchelf)
package_check_packages=(lintian desktop-file-utils appstream)
proof_packages=(debootstrap debian-archive-keyring git util-linux)

case $debian_release in
bookworm)
    build_packages+=(dpkg-dev extra-cmake-modules perl) # for build-ksyntax.sh
    packaging_packages+=(libkf5syntaxhighlighting-data) # for its copyright file
    ;;
trixie)
    build_packages+=(libkf6syntaxhighlighting-dev)
    runtime_packages+=(qt6-svg-plugins) # part of libqt6svg6 on Debian 12
    ;;
*) debian_release= ;;
esac

install_missing() {
    if [[ -z $debian_release ]]; then
        echo "This is not Debian 12 or 13, so nothing is installed. The equivalents of these are needed: $*"
        return
    fi
    local package missing=()
    for package in "$@"; do
        dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | grep -x installed >/dev/null ||
            missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    local as_root=(env)
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "Packages are missing and there is no sudo. As root, run: apt-get install ${missing[*]}" >&2
            return 1
        fi
        as_root=(sudo env)
    fi
    echo "Installing with apt-get: ${missing[*]}"
    # A dead third-party source fails the update, though Debian's own lists have arrived.
    "${as_root[@]}" apt-get update -q || true
    "${as_root[@]}" DEBIAN_FRONTEND=noninteractive apt-get install -qy --no-install-recommends "${missing[@]}"
}
