#!/usr/bin/env bash
# Makes the .deb and the relocatable .tar.gz from a finished build, in BUILD_FOLDER/packages. It compiles nothing.
# `quickstart.sh package` builds first.
#
# usage: package.sh BUILD_FOLDER
set -euo pipefail

top=$(dirname "$(dirname "$(realpath "$0")")")
build=$(realpath "${1:?usage: package.sh BUILD_FOLDER}")
# shellcheck source=installer/packages.sh
source "$top/installer/packages.sh"

if [[ -z $debian_release || ! -x $build/bin/precedent ]]; then
    echo "package.sh needs Debian 12 or 13, and a build folder with bin/precedent in it." >&2
    exit 2
fi
install_missing "${packaging_packages[@]}" "${runtime_packages[@]}"

version=$(sed -n 's/^CMAKE_PROJECT_VERSION:STATIC=//p' "$build/CMakeCache.txt")
SOURCE_DATE_EPOCH=${SOURCE_DATE_EPOCH:-$(git -C "$top" log -1 --format=%ct 2>/dev/null || date +%s)}
export SOURCE_DATE_EPOCH
output=$build/packages
work=$output/work
umask 022

# The Debian packages whose code is compiled into the program.
compiled_in=(libtomlplusplus-dev)
[[ $debian_release == bookworm ]] && compiled_in+=(libkf5syntaxhighlighting-data)

# usage: stage PREFIX
stage() {
    cmake --install "$build" --prefix "$1" >/dev/null
    strip --remove-section=.comment --remove-section=.note "$1/bin/precedent"
}

# usage: add_notices PREFIX DEBIAN_PACKAGE...
add_notices() {
    local folder=$1/share/doc/precedent/third-party package
    mkdir -p "$folder"
    for package in "${@:2}"; do
        cp "/usr/share/doc/${package%:*}/copyright" "$folder/$(dpkg-query -W -f '${source:Package}' "$package").txt"
    done
    dpkg-query -W -f '${source:Package} ${source:Version}\n' "${@:2}" | sort -u >"$folder/sources.txt"
}

make_deb() {
    local root=$work/debian/precedent maintainer=${DEB_MAINTAINER:-Precedent <precedent@example.invalid>}
    local usr=$root/usr plugins=qt6-qpa-plugins
    [[ $debian_release == bookworm ]] && plugins+=', libqt6svg6' || plugins+=', qt6-svg-plugins'
    stage "$usr"
    add_notices "$usr" "${compiled_in[@]}"
    mv "$usr/share/zsh/site-functions" "$usr/share/zsh/vendor-completions"
    cp "$top/installer/debian/copyright" "$usr/share/doc/precedent/"
    install -D -m 644 "$top/installer/debian/lintian-overrides" "$usr/share/lintian/overrides/precedent"

    printf 'Source: precedent\nMaintainer: %s\n\n' "$maintainer" | cat - "$top/installer/debian/control" >"$work/debian/control"
    printf 'precedent (%s) %s; urgency=medium\n\n  * Version %s.\n\n -- %s  %s\n' "$version" "$debian_release" \
        "$version" "$maintainer" "$(date -Ru -d "@$SOURCE_DATE_EPOCH")" >"$work/debian/changelog"
    cp "$work/debian/changelog" "$usr/share/doc/precedent/"
    gzip -9n "$usr/share/doc/precedent/changelog" "$usr/share/man/man1/precedent.1"

    mkdir "$root/DEBIAN"
    (cd "$root" && find usr -type f -print0 | sort -z | xargs -0 md5sum >DEBIAN/md5sums)
    (cd "$work" && dpkg-shlibdeps "$usr/bin/precedent" && dpkg-gencontrol -Pdebian/precedent "-Vplugins:Depends=$plugins")
    dpkg-deb --root-owner-group --build "$root" "$output" >/dev/null
}

# usage: libraries_of FILE...     All that they load, but for the C and C++ runtimes, which must be the machine's own.
libraries_of() {
    ldd "$@" | awk '$2 == "=>" && $1 !~ /^(libc|libm|libdl|librt|libpthread|libresolv|libstdc\+\+|libgcc_s)\.so/ {
        if ($3 == "not") { print $1 " was not found" >"/dev/stderr"; exit 1 }
        print $3
    }' | sort -u
}

# usage: owners_of FILE...     Debian 12 lists some files under /lib and others under /usr/lib.
owners_of() {
    dpkg-query --search "${@/#\/lib\//*/lib/}" | sed 's/: .*//' | sort -u
}

make_archive() {
    local name qt_plugins listing libraries plugin
    name=precedent-$version-linux-$(uname -m)
    local root=$work/$name
    # No OpenGL plugin: nothing draws with it, and it would load the machine's drivers against our libraries.
    local plugins=(platforms/libqxcb.so platforms/libqoffscreen.so iconengines/libqsvgicon.so imageformats/libqsvg.so
        platforminputcontexts/lib{compose,ibus}platforminputcontextplugin.so)
    qt_plugins=$(qtpaths6 --query QT_INSTALL_PLUGINS)
    stage "$root"
    listing=$(libraries_of "$root/bin/precedent" "${plugins[@]/#/$qt_plugins/}")
    mapfile -t libraries <<<"$listing"

    install -D -m 644 -t "$root/lib/precedent" "${libraries[@]}"
    for plugin in "${plugins[@]}"; do
        install -D -m 644 "$qt_plugins/$plugin" "$root/lib/precedent/plugins/$plugin"
    done
    install -D -m 644 -t "$root/share/precedent/translations" "$(qtpaths6 --query QT_INSTALL_TRANSLATIONS)"/qtbase_*.qm
    printf '[Paths]\nPrefix=..\nPlugins=lib/precedent/plugins\nTranslations=share/precedent/translations\n' >"$root/bin/qt.conf"
    # Search paths in the files, since LD_LIBRARY_PATH would pass to an editor that the program starts.
    # shellcheck disable=SC2016
    {
        patchelf --set-rpath '$ORIGIN/../lib/precedent' "$root/bin/precedent"
        patchelf --set-rpath '$ORIGIN' "$root"/lib/precedent/*.so*
        patchelf --set-rpath '$ORIGIN/../..' "$root"/lib/precedent/plugins/*/*.so
    }

    listing=$(owners_of "${libraries[@]}" "${plugins[@]/#/$qt_plugins/}")
    mapfile -t libraries <<<"$listing"
    add_notices "$root" "${compiled_in[@]}" "${libraries[@]}" qt6-translations-l10n
    cp -rL /usr/share/common-licenses "$root/share/doc/precedent/third-party/" # the notices refer to these
    tar -C "$work" --sort=name --owner=0 --group=0 --numeric-owner "--mtime=@$SOURCE_DATE_EPOCH" \
        -czf "$output/$name.tar.gz" "$name"
}

rm -rf "$output"
mkdir -p "$work"
make_deb
make_archive
rm -rf "$work"
du -h "$output"/*
