#!/bin/sh
# Usage: check-packages.sh TARBALL
# Builds from the tarball, installs it and makes a .deb of it. Each copy must then run from another
# folder with the source gone, and `uninstall` must leave no file.
set -eu

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export UNDERBROOD_HOME="$scratch/home"

fail() {
    echo "check-packages: $1" >&2
    exit 1
}

# Unoptimised, since only the packaging is on trial.
build() {
    "${MAKE:-make}" -C "$scratch/source" BUILD=build CFLAGS=-O0 "$@" >"$scratch/log" 2>&1 || {
        cat "$scratch/log" >&2
        fail "make $* failed"
    }
}

# Usage: try PREFIX
try() {
    game=$1/bin/underbrood examples=$1/share/doc/underbrood/docs/examples
    "$game" map --seed 1 --depth 1 | grep -q @ || fail "$game prints no map"
    for mod in "$examples"/*.yaml; do
        "$game" catalog --data "$mod" >/dev/null || fail "$game refuses $mod"
    done
    PATH=$1/bin:$PATH python3 "$examples/client.py" | grep -c '^seed ' >/dev/null ||
        fail "the example client cannot play $game"
    gzip -cdf "$1"/share/man/man6/underbrood.6* | groff -man -ww -Tascii -P-cbou \
        >"$scratch/page" 2>"$scratch/warnings"
    [ ! -s "$scratch/warnings" ] || fail "the man page: $(cat "$scratch/warnings")"
    grep -q -e '--listen PATH' "$scratch/page" || fail 'the man page lacks the options'
}

mkdir "$scratch/source"
tar -xzf "$1" -C "$scratch/source" --strip-components=1
build deb
dpkg-deb --extract "$scratch"/source/build/*.deb "$scratch/deb"
build install PREFIX=/opt/game DESTDIR="$scratch/a stage"
cp -R "$scratch/a stage/opt/game" "$scratch/installed"
build uninstall PREFIX=/opt/game DESTDIR="$scratch/a stage"
[ -z "$(find "$scratch/a stage" -type f)" ] || fail 'uninstall left files behind'
rm -rf "$scratch/source"

cd /
try "$scratch/installed"
try "$scratch/deb/usr"
echo 'The tarball builds, installs and uninstalls, and it and the .deb run without the source.'
