#!/bin/sh
# Usage: check-installed.sh BINDIR MAN6DIR DOCDIR
# Tries an installed game, from another folder and with a home of its own.
set -eu

fail() {
    echo "installcheck: $1" >&2
    exit 1
}

[ -x "$1/underbrood" ] || fail "$1/underbrood is not installed"
[ -s "$2/underbrood.6" ] || [ -s "$2/underbrood.6.gz" ] || fail "there is no man page in $2"
[ -x "$3/docs/examples/client.py" ] || fail "$3/docs/examples/client.py cannot be run"
game=$(cd "$1" && pwd)/underbrood
examples=$(cd "$3/docs/examples" && pwd)

UNDERBROOD_HOME=$(mktemp -d)
export UNDERBROOD_HOME
trap 'rm -rf "$UNDERBROOD_HOME"' EXIT
cd "$UNDERBROOD_HOME"

for mod in "$examples"/*.yaml; do
    "$game" catalog --data "$mod" >/dev/null || fail "$game refuses $mod"
done
printf 'explore\nexplore\n' | "$game" agent --seed 1 --record games >/dev/null ||
    fail "$game cannot play"
"$game" replay games/*.ubr --verify >/dev/null || fail "$game cannot verify its own recording"
echo "$game works."
