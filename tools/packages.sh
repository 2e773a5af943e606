#!/bin/sh
# Usage: packages.sh check|install GROUP...
# Finds what the groups (see `lacking`) need and this machine lacks. `check` only says so.
# `install` also installs it on Debian and Ubuntu, unless NO_INSTALL is set.
set -eu

mode=$1
shift
: "${CC:=cc}" "${PKG_CONFIG:=pkg-config}"

has() {
    command -v "$1" >/dev/null
}

# CC and PKG_CONFIG may be several words, as in "ccache gcc".
compiles() {
    echo '#include <stdio.h>' | $1 -E -x c - >/dev/null 2>&1
}

has_library() {
    $PKG_CONFIG --exists "$1" 2>/dev/null
}

# A compiler that cannot find a file prints its name back.
finds_file() {
    [ -e "$($CC -print-file-name="$1" 2>/dev/null)" ]
}

has_terminfo() {
    for folder in /etc/terminfo /lib/terminfo /usr/share/terminfo; do
        [ -e "$folder/$(printf %.1s "$1")/$1" ] && return
    done
    infocmp "$1" >/dev/null 2>&1
}

has_libfuzzer() {
    ls "$(clang -print-resource-dir 2>/dev/null)"/lib/*/libclang_rt.fuzzer* >/dev/null 2>&1
}

# Prints the Debian names of what a group lacks, one a line.
lacking() {
    case $1 in
    game)
        has make || echo make
        case $CC in
        *clang*) compiles "$CC" || printf '%s\n' clang libc6-dev ;;
        *) compiles "$CC" || printf '%s\n' gcc libc6-dev ;;
        esac
        $PKG_CONFIG --version >/dev/null 2>&1 || echo pkg-config
        has_library ncursesw || echo libncurses-dev
        has_library yaml-0.1 || echo libyaml-dev
        has_library zlib || echo zlib1g-dev
        ;;
    test)
        has_library cmocka || echo libcmocka-dev
        has_library vterm || echo libvterm-dev
        has_terminfo xterm-256color || echo ncurses-base
        has_terminfo putty || echo ncurses-term
        ;;
    compilers)
        has gcc || echo gcc
        has clang || echo clang
        ;;
    lint)
        for program in clang-format clang-tidy shellcheck; do
            has $program || echo $program
        done
        ;;
    deb)
        has dpkg-shlibdeps || echo dpkg-dev
        ;;
    manual)
        has groff || echo groff-base
        has python3 || echo python3
        has script || echo bsdutils
        has_terminfo xterm-256color || echo ncurses-base
        ;;
    packaging)
        has lintian || echo lintian
        has musl-gcc || echo musl-tools
        finds_file libjemalloc.so.2 || echo libjemalloc2
        [ "$(uname -m)" != x86_64 ] || compiles 'gcc -m32' || echo libc6-dev-i386
        ;;
    picture)
        has tmux || echo tmux
        ;;
    bench)
        has_library libtcod || echo libtcod-dev
        has_library ck || echo libck-dev
        ;;
    fuzz)
        has clang || echo clang
        has_libfuzzer || echo libclang-rt-dev
        ;;
    esac
}

find_missing() {
    for group; do lacking "$group"; done | sort -u | paste -s -d ' ' -
}

fail() {
    echo "$1" >&2
    exit 1
}

agrees() {
    printf 'Run that now? [Y/n] ' >&2
    read -r answer || return 1
    case $answer in '' | [Yy]*) ;; *) return 1 ;; esac
}

missing=$(find_missing "$@")
[ -n "$missing" ] || exit 0

echo "Missing packages: $missing" >&2
has apt-get || fail "Those are Debian's names. Install this system's equivalents and try again."

sudo=
[ "$(id -u)" -eq 0 ] || sudo='sudo '
install="apt-get install -y --no-install-recommends $missing"
printf 'To install them:\n    %s\n' "${sudo}apt-get update && $sudo$install" >&2
[ "$mode" = install ] || exit 1
[ "${NO_INSTALL:-0}" = 0 ] || fail 'NO_INSTALL is set, so nothing was installed.'

if [ -n "$sudo" ]; then
    has sudo || fail 'There is no sudo here: run that as root, without it.'
    if [ -t 0 ]; then
        agrees || fail 'Nothing was installed.'
    else
        sudo='sudo -n ' # nobody could type a password
    fi
fi

# One broken source fails the update, though the packages may come from another.
# shellcheck disable=SC2086 # a command and its words
${sudo}apt-get update || echo 'The update failed; trying the lists at hand.' >&2
# shellcheck disable=SC2086 # a command and its words
${sudo}env DEBIAN_FRONTEND=noninteractive $install || fail 'The packages could not be installed.'

missing=$(find_missing "$@")
[ -z "$missing" ] || fail "Installed, but still not found by $CC and $PKG_CONFIG: $missing"
