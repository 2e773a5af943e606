#!/bin/sh
# Usage: picture.sh BINARY OUT.svg
# Plays in tmux, with THREADS open, until a fight shows beliefs on the map, and draws that screen as SVG.
set -eu

binary=$1 out=$2
: "${SEED:=5}" "${WIDTH:=120}" "${HEIGHT:=38}" "${FIRST_TURN:=30}" "${MONSTERS:=2}"
scratch=$(mktemp -d)
trap 'terminal kill-server 2>/dev/null; rm -rf "$scratch"' EXIT
trap 'exit 1' INT TERM

terminal() {
    LC_ALL=C.UTF-8 tmux -f /dev/null -S "$scratch/tmux" "$@"
}

fail() {
    terminal capture-pane -p >&2
    echo "picture: $1" >&2
    exit 1
}

# Types keys, and waits until the screen has come to rest.
press() {
    terminal send-keys "$@"
    screen='' before=-
    while [ "$screen" != "$before" ]; do
        sleep 0.2
        before=$screen screen=$(terminal capture-pane -p | grep -e 'Turn [0-9]' -e 'thinks' -e ' X [io]' || true)
    done
}

turn() {
    printf '%s\n' "$screen" | sed -n 's/.*Turn \([0-9][0-9]*\).*/\1/p' | head -n 1
}

is_hunted() {
    [ "$(turn)" -ge "$FIRST_TURN" ] &&
        [ "$(printf '%s\n' "$screen" | grep -c thinks)" -ge "$MONSTERS" ] &&
        printf '%s\n' "$screen" | grep -q ' X [io]'
}

# A belief is on open ground when the side panel gives its bearing.
is_worth_showing() {
    is_hunted && printf '%s\n' "$screen" | grep -q -E ' X (is|of [^:]*:) [0-9]'
}

terminal new-session -d -x "$WIDTH" -y "$HEIGHT" env -u NO_COLOR TERM=tmux-256color \
    "$binary" play --home "$scratch" --name Wren --seed "$SEED"
sleep 1
press T
presses=0
until is_worth_showing; do
    [ $((presses += 1)) -le 300 ] || fail 'no monsters gathered; try another SEED'
    last=$(turn)
    keys='o Tab > .'
    if is_hunted; then
        keys="h j l k $keys" # a step leaves their beliefs behind
    fi
    for key in $keys; do
        [ "$(turn)" != "$last" ] || press "$key"
    done
    [ -n "$(turn)" ] || fail 'the map is not showing; try another SEED'
done

terminal capture-pane -e -p -N | LC_ALL=C awk -v columns="$WIDTH" -v rows="$HEIGHT" \
    -f "$(dirname "$0")/picture.awk" >"$out"
