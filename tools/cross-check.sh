#!/bin/sh
# Usage: cross-check.sh GCC_BINARY CLANG_BINARY
# The same seed must give the same game whichever compiler built it.
set -eu

gcc_binary=$1 clang_binary=$2
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

fail() {
    echo "cross-check: $1" >&2
    exit 1
}

# Both builds must succeed with these arguments, and print the same.
compare() {
    "$gcc_binary" "$@" --home "$scratch/gcc" >"$scratch/gcc.out" || fail "gcc's build failed: $*"
    "$clang_binary" "$@" --home "$scratch/clang" >"$scratch/clang.out" ||
        fail "clang's build failed: $*"
    [ -s "$scratch/gcc.out" ] || fail "nothing was printed: $*"
    diff -u "$scratch/gcc.out" "$scratch/clang.out" || fail "the builds disagree: $*"
    echo "gcc and clang agree: $*"
}

compare bot --seeds 1-3 --json
