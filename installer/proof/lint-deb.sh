#!/usr/bin/env bash
# Runs lintian, desktop-file-validate and appstreamcli on a package. Any error or warning fails, but for those that
# installer/debian/lintian-overrides and this file explain.
#
# usage: lint-deb.sh PACKAGE
set -euo pipefail

appstream_exceptions=(
    metadata-license-missing   # No licence has been chosen, for the metadata or for anything else.
    url-homepage-missing       # There is no home page,
    cid-desktopapp-is-not-rdns # and so no domain from which to make an id.
)

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
dpkg-deb --extract "$1" "$work"

echo "== lintian"
lintian --allow-root --fail-on error,warning "$1"

echo "== desktop-file-validate"
desktop-file-validate "$work/usr/share/applications/precedent.desktop" | tee "$work/desktop"
[[ ! -s $work/desktop ]]

echo "== appstreamcli"
# Its status cannot tell the exceptions from the rest.
LC_ALL=C.UTF-8 appstreamcli validate --no-net --no-color "$work/usr/share/metainfo/precedent.metainfo.xml" |
    tee "$work/appstream" || true
grep -q 'Validation' "$work/appstream"
unexplained=$(grep -E '^[EW]:' "$work/appstream" | grep -vwF "${appstream_exceptions[@]/#/-e}" || true)
[[ -z $unexplained ]]
