#!/usr/bin/env bash
# Proves the packages and the README's commands in bare Debian trees, as a user who is not root.
set -euo pipefail

top=$(dirname "$(dirname "$(realpath "$0")")")
build=$(realpath -m "${PRECEDENT_BUILD_DIR:-$top/build}")
# shellcheck source=installer/packages.sh
source "$top/installer/packages.sh"
# shellcheck source=installer/proof/trees.sh
source "$top/installer/proof/trees.sh"

all_parts=(lint deb tar12 tar13 clone12 clone13)
trees=$build/proof packages=$build/packages repository=$top optimise=true

usage() {
    cat <<'END'
usage: prove.sh [OPTION...] [PART...]      as root, on Debian 12 or 13; by default every part

  lint               lintian, desktop-file-validate and appstreamcli on the .deb
  deb                install the .deb on this machine's release; the commands, the window, removal
  tar12, tar13       unpack and move the .tar.gz on Debian 12 or 13 without Qt; the commands, the window
  clone12, clone13   clone the last commit; quickstart.sh, quickstart.sh test, quickstart.sh DIR

  --trees DIR        for the base trees, which are made once and reused, and the logs (build/proof)
  --packages DIR     where `quickstart.sh package` left the packages (build/packages)
  --repository DIR   what to clone (this checkout)
  --unoptimised      build the clones with -O0, which is faster

Each part works in a copy of a base tree. A part that fails leaves its copy for a look; the others still run.
The trees take Debian from where this machine's apt does, unless MIRROR names another place.
END
}

refuse() {
    echo "prove.sh: $1" >&2
    exit 2
}

# usage: package_file PATTERN     Prints the one package that matches.
package_file() {
    local found
    found=$(find "$packages" -maxdepth 1 -name "$1" 2>/dev/null) || true
    [[ -f $found ]] || refuse "expected one $1 in $packages; run quickstart.sh package"
    echo "$found"
}

# usage: expect_nothing COMMAND...
expect_nothing() {
    local output
    output=$("$@")
    [[ -z $output ]] || refuse "expected nothing from $*, but got: $output"
}

# The X server comes last, so that its libraries cannot stand in for any that the steps before it lack.
# usage: prove_window COMMAND...
prove_window() {
    tree_install xvfb xauth xdotool x11-utils
    as_user_offline xvfb-run --server-args='-screen 0 1440x900x24 -fbdir /home/user' /proof/checks.sh window "$@"
    cp "$tree/home/user/window.xwd" "$trees/$part.xwd"
}

prove_lint() {
    local deb
    deb=$(package_file '*.deb')
    install_missing "${package_check_packages[@]}"
    "$top/installer/proof/lint-deb.sh" "$deb"
}

prove_deb() {
    local deb
    deb=$(package_file '*.deb')
    new_tree "$debian_release"
    cp "$deb" "$tree/tmp/precedent.deb"
    tree_install /tmp/precedent.deb
    as_user_offline /proof/checks.sh commands precedent
    prove_window precedent /home/user/demo
    as_root dpkg --purge precedent
    expect_nothing find "$tree/usr" -iname '*precedent*'
}

prove_tar() {
    local archive folder='/home/user/my programs/moved'
    archive=$(package_file '*.tar.gz')
    new_tree "$1"
    install -m 644 "$archive" "$tree/tmp/precedent.tar.gz"
    as_user_offline /proof/checks.sh unpack /tmp/precedent.tar.gz "$folder"
    as_user_offline /proof/checks.sh commands /home/user/link-to-precedent
    tree_install fontconfig-config fonts-dejavu-core # what any desktop has
    prove_window "$folder/bin/precedent" /home/user/demo
    expect_nothing find "$tree/usr" -name 'libQt*'
}

prove_clone() {
    local quickstart=/home/user/precedent/installer/quickstart.sh
    new_tree "$1"
    tree_install git sudo
    echo 'user ALL=(ALL) NOPASSWD: ALL
Defaults env_keep += "http_proxy https_proxy no_proxy"' >"$tree/etc/sudoers.d/user"
    git clone --quiet --bare --no-local "$repository" "$tree/srv/precedent.git"
    as_root chown -R user: /srv/precedent.git
    as_user git clone file:///srv/precedent.git
    as_user git -C precedent log --oneline -1
    $optimise || as_user "$quickstart" build -DCMAKE_CXX_FLAGS_RELEASE=-O0
    as_user env -C precedent ./installer/quickstart.sh
    as_user_offline /proof/checks.sh commands /home/user/precedent/build/bin/precedent
    as_user env -C precedent ./installer/quickstart.sh test
    prove_window "$quickstart" /home/user/demo
    expect_nothing as_user git -C precedent status --porcelain
}

run_part() {
    case $part in
    lint) prove_lint ;;
    deb) prove_deb ;;
    tar12) prove_tar bookworm ;;
    tar13) prove_tar trixie ;;
    clone12) prove_clone bookworm ;;
    clone13) prove_clone trixie ;;
    esac
    remove_tree "$tree"
}

parts=()
while (($#)); do
    case $1 in
    -h | --help) usage && exit ;;
    --trees) trees=$(realpath -m "${2:?--trees needs a folder}") && shift ;;
    --packages) packages=$(realpath -m "${2:?--packages needs a folder}") && shift ;;
    --repository) repository=$(realpath -m "${2:?--repository needs a folder}") && shift ;;
    --unoptimised) optimise=false ;;
    *)
        [[ " ${all_parts[*]} " == *" $1 "* ]] || refuse "there is no part or option $1; see --help"
        parts+=("$1")
        ;;
    esac
    shift
done
((${#parts[@]})) || parts=("${all_parts[@]}")
((EUID == 0)) || refuse "debootstrap and chroot need root"
[[ -n $debian_release ]] || refuse "this is not Debian 12 or 13"
install_missing "${proof_packages[@]}"
umask 022
mkdir -p "$trees"

status=0
for part in "${parts[@]}"; do
    tree=$trees/$part log=$trees/$part.log SECONDS=0
    echo "$part: writing to $log"
    # Not in a condition, where bash would ignore -e inside the part.
    set +e
    (
        set -e
        run_part
    ) >"$log" 2>&1 </dev/null
    result=$?
    set -e
    if ((result == 0)); then
        echo "$part: passed in $SECONDS s"
    else
        tail -n 20 "$log"
        echo "$part: FAILED after $SECONDS s"
        status=1
    fi
done
exit "$status"
