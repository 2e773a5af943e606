#!/bin/sh
# Usage: picture.sh BINARY OUT.svg
# Records the scene in picture.yaml through `agent`, steps through the recording with `replay` in
# tmux, and draws those screens as an animated SVG. It fails if the moves no longer fool the squad.
set -eu

binary=$1 out=$2 tools=$(dirname "$0")
: "${POSTER:=15}"
scratch=$(mktemp -d)
trap 'terminal kill-server 2>/dev/null; rm -rf "$scratch"' EXIT
trap 'exit 1' INT TERM

terminal() {
    LC_ALL=C.UTF-8 tmux -f /dev/null -S "$scratch/tmux" "$@"
}

fail() {
    terminal capture-pane -p >&2 2>/dev/null || true
    echo "picture: $1" >&2
    exit 1
}

# The feint is aimed at the drover, whose id is 9.
play() {
    printf 'move %s\n' e e e e e e e e e e e
    echo 'ability feint 20 4 9'
    printf 'move %s\n' s se s e e e ne ne ne e e e e e e e
    echo stairs
}

# Waits until the screen has changed and come to rest.
await_screen() {
    old=$screen before='' tries=0
    while [ "$screen" = "$old" ] || [ "$screen" != "$before" ]; do
        [ $((tries += 1)) -le 100 ] || fail 'the replay does not go on'
        sleep 0.2
        before=$screen screen=$(terminal capture-pane -e -p -N)
    done
}

shows() {
    terminal capture-pane -p | grep -q "$1"
}

await_text() {
    tries=0
    until shows "$1"; do
        [ $((tries += 1)) -le 100 ] || fail "the replay does not show \"$1\""
        sleep 0.1
    done
}

# Usage: hold_ms TURN. The walk in and the escape are quick, and the feint is slowest.
hold_ms() {
    case $1 in
    12) echo 1600 ;;
    9 | 1? | 20) echo 750 ;;
    *) if shows 'the end'; then echo 1800; else echo 220; fi ;;
    esac
}

play | "$binary" agent --home "$scratch" --data "$tools/picture.yaml" --scene picture \
    --record "$scratch" >"$scratch/replies"
if grep -q '"error"' "$scratch/replies" || ! grep -q '"wrong_footed":true' "$scratch/replies" ||
    ! grep -q '"outcome":"won"' "$scratch/replies"; then
    fail 'the moves no longer fool the squad and win; change them, or picture.yaml'
fi

terminal new-session -d -x 80 -y 24 env -u NO_COLOR TERM=tmux-256color \
    "$binary" replay --home "$scratch" "$scratch"/*.ubr
await_text Replay
terminal send-keys I F12 Left Home # I shows the paths, and a key with no use clears its notice
await_text paused
screen='' turn=0
while await_screen; do
    printf '%s\nhold %s\n' "$screen" "$(hold_ms "$turn")"
    turn=$((turn + 1))
    ! shows 'the end' || break
    terminal send-keys Right
done >"$scratch/frames"

# The last row, which lists the viewer's keys, is left out.
LC_ALL=C awk -v columns=80 -v rows=23 -v poster="$POSTER" -f "$tools/picture.awk" \
    "$scratch/frames" >"$out"
