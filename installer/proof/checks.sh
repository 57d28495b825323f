#!/usr/bin/env bash
# What prove.sh runs inside a tree, as an ordinary user in the home folder.
#
# usage: checks.sh unpack ARCHIVE FOLDER | commands PROGRAM | window COMMAND...
set -euo pipefail

fail() {
    echo "FAILED: $1" >&2
    exit 1
}

# usage: expect STATUS TEXT COMMAND...
expect() {
    local output status=0
    output=$("${@:3}" 2>&1) || status=$?
    [[ $status == "$1" && $output == *"$2"* ]] || fail "${*:3} ended with $status; expected $1 and \"$2\" in: $output"
    echo "ok: ${*:3}"
}

check_unpack() {
    mkdir -p unpacked "$(dirname "$2")"
    tar -xzf "$1" -C unpacked
    mv unpacked/* "$2"
    ln -s "$2/bin/precedent" link-to-precedent
    if find "$2" -type f \( -name '*.so*' -o -path '*/bin/precedent' \) -exec ldd {} + 2>&1 | grep 'not found'; then
        fail "the archive lacks a library"
    fi
}

check_commands() {
    mkdir -p demo/.git demo/api
    echo 'Indent with tabs.' >demo/AGENTS.md
    echo 'Answer in JSON.' >demo/api/AGENTS.md
    echo '@missing.md' >demo/CLAUDE.md
    expect 0 precedent "$1" --version
    expect 0 'Answer in JSON.' "$1" prompt --agent codex demo/api
    expect 0 'Indent with tabs.' "$1" diff --agent codex --agent gemini demo
    expect 0 '"api"' "$1" tree --json demo
    expect 1 import-missing "$1" audit --format json demo
    expect 0 payments "$1" tree --sample
    expect 2 nowhere "$1" tree nowhere
}

# usage: window_titled PATTERN     Waits for it, and prints its id.
window_titled() {
    local tries
    for ((tries = 0; tries < 120; tries++)); do
        xdotool search --onlyvisible --limit 1 --name "$1" && return
        kill -0 "$program" || fail "the program ended before a window matched $1"
        sleep 1
    done
    fail "no window matches $1"
}

# usage: press WINDOW KEYS     There is no window manager to give the focus.
press() {
    xdotool windowfocus --sync "$1" sleep 2 key "$2" sleep 2
}

check_window() {
    local window manual
    "$@" &
    program=$!
    window=$(window_titled '^demo')
    xprop -id "$window" -len 16 32c _NET_WM_ICON | grep ' = [0-9]' || fail "the window has no icon"
    press "$window" Down
    cp Xvfb_screen0 window.xwd
    press "$window" F1
    manual=$(window_titled '^Manual')
    press "$manual" Escape
    press "$window" ctrl+q
    timeout 60 tail --pid="$program" -f /dev/null || fail "the program did not quit"
    wait "$program" || fail "the program ended with $?"
    echo "ok: the window, its icon, the manual and Quit"
}

((EUID != 0)) || fail "this is to be run by an ordinary user"
"check_$1" "${@:2}"
