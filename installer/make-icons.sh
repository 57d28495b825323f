#!/usr/bin/env bash
# Renews the macOS and Windows icons from resources/icons/precedent.svg. Needs librsvg2-bin, icnsutils and icoutils.
set -euo pipefail

top=$(dirname "$(dirname "$(realpath "$0")")")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

for size in 16 24 32 48 64 128 256 512 1024; do
    rsvg-convert --width "$size" --height "$size" --output "$size.png" "$top/resources/icons/precedent.svg"
done
png2icns "$top/installer/macos/precedent.icns" {16,32,128,256,512,1024}.png
icotool --create --output "$top/installer/windows/precedent.ico" {16,24,32,48,64}.png --raw 256.png
