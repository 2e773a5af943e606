#!/bin/sh
# Usage: cross-check.sh GCC_BINARY CLANG_BINARY
# The same seed must give the same game whichever compiler built it, and each build must verify
# the other's recordings.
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

# Usage: replay_in BINARY MAKER. Each of MAKER's recordings must verify, on the hash it ended with.
replay_in() {
    count=0
    for recording in "$scratch/$2-recordings"/*.ubr; do
        for threads in 0 1 4; do
            verdict=$("$1" replay "$recording" --verify --json --threads "$threads" \
                --home "$scratch/$2") || fail "$1 --threads $threads refuses $2's ${recording##*/}"
            hash=$(printf '%s\n' "$verdict" | sed -n 's/.*"hash": *"\([0-9a-fx]*\)".*/\1/p')
            grep -q "\"${hash:-none}\"" "$scratch/$2.games" ||
                fail "$1 --threads $threads ends $2's ${recording##*/} on another hash"
        done
        count=$((count + 1))
    done
    echo "$count recordings by $2's build verify in the other, with 0, 1 and 4 threads"
}

# Usage: record_with BINARY MAKER
record_with() {
    "$1" bot --seeds 1-2 --json --record "$scratch/$2-recordings" --home "$scratch/$2" \
        >"$scratch/$2.games" || fail "$2's build failed to record"
}

compare bot --seeds 1-3 --json
record_with "$gcc_binary" gcc
record_with "$clang_binary" clang
replay_in "$clang_binary" gcc
replay_in "$gcc_binary" clang
