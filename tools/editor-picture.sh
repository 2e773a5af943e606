#!/bin/sh
# Usage: editor-picture.sh BINARY OUT.svg
# Opens the built-in gatehouse in the editor, with the cursor on its lever, and draws that screen as SVG.
set -eu

scratch=$(mktemp -d)
trap 'terminal kill-server 2>/dev/null; rm -rf "$scratch"' EXIT

terminal() {
    LC_ALL=C.UTF-8 tmux -f /dev/null -S "$scratch/tmux" "$@"
}

await() {
    tries=0
    until terminal capture-pane -p | grep -q "$1"; do
        [ $((tries += 1)) -le 100 ] || exit 1
        sleep 0.1
    done
}

terminal new-session -d -x 80 -y 24 env -u NO_COLOR TERM=tmux-256color \
    "$1" edit --home "$scratch" "$(dirname "$0")/../data/scenes.yaml"
await Brush
terminal send-keys L L L l k c
await 'name: lever'
terminal capture-pane -e -p -N |
    LC_ALL=C awk -v columns=80 -v rows=24 -f "$(dirname "$0")/picture.awk" >"$2"
