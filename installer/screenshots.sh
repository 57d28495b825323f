#!/usr/bin/env bash
# Makes the pictures of the manual again, from the sample, on a virtual display of its own.
# usage: screenshots.sh PROGRAM [FOLDER]
set -euo pipefail

if [[ ${1:-} != --on-display ]]; then
    if [[ ! -x ${1:-} ]]; then
        echo "usage: screenshots.sh PROGRAM [FOLDER]" >&2
        exit 2
    fi
    exec xvfb-run --auto-servernum --server-args='-screen 0 1440x860x24 -dpi 96' "$0" --on-display "$@"
fi

program=$2
images=${3:-$(dirname "$(dirname "$(realpath "$0")")")/resources/manual/images}
scratch=$(mktemp -d)
pid=
trap 'stop; rm -rf "$scratch"' EXIT

# Each start has fresh preferences, and none of the user's language, theme or scaling.
start() {
    env -i DISPLAY="$DISPLAY" XAUTHORITY="$XAUTHORITY" LANG=C.UTF-8 HOME="$(mktemp -d -p "$scratch")" \
        XDG_RUNTIME_DIR="$scratch" "$program" --sample "$@" &
    pid=$!
    window=$(timeout 60 xdotool search --sync --onlyvisible --pid "$pid" --name Precedent | head -n 1)
    # The pointer is parked where it lights nothing up.
    xdotool windowmove "$window" 0 0 windowsize --sync "$window" 1440 860 windowfocus --sync "$window" mousemove 1439 859
}

stop() {
    [[ -n $pid ]] || return 0
    kill "$pid" 2>/dev/null || true
    wait "$pid" || true
    pid=
}

# Badges and findings arrive from other threads, so it waits until the window has stopped changing.
capture() {
    local now before=
    for _ in {1..30}; do
        sleep 1
        import -window root -strip "$1"
        now=$(identify -format '%#' "$1")
        [[ $now == "$before" ]] && return
        before=$now
    done
    echo "screenshots.sh: the window did not come to rest for $1" >&2
    return 1
}

mkdir -p "$images"
start
capture "$images/prompt.png"
xdotool key ctrl+3
capture "$images/findings.png"
stop

start --compare claude-code
capture "$images/compare.png"
stop

start --tour 3 --present
for step in 1 2 3 4 5; do
    capture "$scratch/cliff-$step.png"
    xdotool key Right
done
stop
convert -loop 0 -delay 250 "$scratch"/cliff-[1-3].png -delay 450 "$scratch"/cliff-[45].png \
    -resize 50% +dither -colors 64 -layers Optimize "$images/cliff.gif"
echo "Wrote prompt.png, compare.png, findings.png and cliff.gif in $images"
