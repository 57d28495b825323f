# shellcheck shell=bash disable=SC2154  # top, trees and tree are set by prove.sh
# Bare Debian trees for prove.sh, and ways to run a command in one.

# usage: archive_of LABEL     Where this machine's apt gets one of Debian's archives.
archive_of() {
    # shellcheck disable=SC2016  # a field of apt's, not a command
    apt-get indextargets --format '$(REPO_URI)' 'Origin: Debian' "Label: $1" | sed -n 1p
}

find_mirror() {
    [[ -n ${MIRROR:-$(archive_of Debian)} ]] || apt-get update -q || true
    mirror=${MIRROR:-$(archive_of Debian)}
    [[ $mirror =~ ^https?:// ]] || refuse "apt has no http source of Debian that debootstrap could use; set MIRROR"
}

remove_tree() {
    rm -rf --one-file-system "$1"
}

# usage: make_base RELEASE     The name is given last, so an interrupted tree is never reused.
make_base() {
    local base=$trees/base-$1
    [[ -d $base ]] && return
    remove_tree "$base.partial"
    unshare --mount debootstrap --variant=minbase "$1" "$base.partial" "$mirror"
    rm -f "$base.partial"/var/cache/apt/archives/*.deb
    mv "$base.partial" "$base"
}

# usage: new_tree RELEASE     Makes $tree: a bare system with this machine's apt settings and one ordinary user.
new_tree() {
    local security
    find_mirror
    (flock 9 && make_base "$1") 9>"$trees/base-$1.lock"
    remove_tree "$tree"
    cp -a --reflink=auto "$trees/base-$1" "$tree"
    security=$(archive_of Debian-Security)
    {
        echo "deb $mirror $1 main"
        [[ $security != http* ]] || echo "deb $security $1-security main"
    } >"$tree/etc/apt/sources.list"
    apt-config dump | sed -nE '/^Acquire::(https?::|Check-)/p' >"$tree/etc/apt/apt.conf.d/99host"
    echo force-unsafe-io >"$tree/etc/dpkg/dpkg.cfg.d/disposable"
    cp --remove-destination /etc/resolv.conf /etc/hosts "$tree/etc/"
    echo "127.0.0.1 $(uname -n)" >>"$tree/etc/hosts"
    install -D "$top/installer/proof/checks.sh" "$tree/proof/checks.sh"
    as_root useradd --create-home --shell /bin/bash user
    as_root apt-get update -q
}

# The mounts and processes of a command end with it, since it has namespaces of its own.
# usage: enter UNSHARE_OPTION COMMAND...
enter() {
    local name variables=(PATH=/usr/bin:/usr/sbin:/bin:/sbin LANG=C.UTF-8)
    for name in http_proxy https_proxy no_proxy CMAKE_BUILD_PARALLEL_LEVEL; do
        [[ -z ${!name:-} ]] || variables+=("$name=${!name}")
    done
    # The shell stays as process 1, to which signals such as the X server's "ready" would not be delivered.
    unshare "$1" --mount --pid --kill-child "--mount-proc=$tree/proc" \
        chroot "$tree" /usr/bin/env -i "${variables[@]}" sh -c '"$@"; exit' sh "${@:2}"
}

become_user=(setpriv --reuid=user --regid=user --init-groups env -C /home/user HOME=/home/user USER=user)

as_root() {
    echo "# $*" >&2
    enter --ipc "$@"
}

as_user() {
    echo "\$ $*" >&2
    enter --ipc "${become_user[@]}" "$@"
}

# With no network. This also keeps the tree's X display apart from this machine's.
as_user_offline() {
    echo "\$ $*" >&2
    enter --net "${become_user[@]}" "$@"
}

tree_install() {
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qy --no-install-recommends "$@"
}
