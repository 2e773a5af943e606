#!/bin/sh
# Usage: check-purity.sh OBJECT...
# THINK may be killed at any instruction, so it must hold nothing: no allocation, lock, I/O, clock
# or writable global. These objects may use each other and the names below, and nothing else.
set -eu

# A failed assertion is a crash, which the thread manager recovers from.
allowed='memcpy memmove memset memcmp __assert_fail _GLOBAL_OFFSET_TABLE_'

symbols=$(nm --print-file-name --format=sysv "$@")
printf '%s\n' "$symbols" | awk -F '|' -v allowed="$allowed" '
function refuse(file, why) {
    print file ": " why
    failed = 1
}

BEGIN {
    for (i = split(allowed, names, " "); i > 0; i--)
        known[names[i]] = 1
}

NF == 7 {
    gsub(/ /, "")
    file = name = $1
    sub(/:[^:]*$/, "", file)
    sub(/.*:/, "", name)
    class = $3
    section = $7
    if (section == "*UND*")
        wanted[file, name] = 1
    else if (section !~ /^\.(text|rodata|data\.rel\.ro)/)
        refuse(file, "has the writable variable " name)
    else if (class ~ /[A-Z]/)
        known[name] = ++defined
}

END {
    if (!defined)
        refuse("nm", "listed no definitions, so nothing was checked")
    for (pair in wanted) {
        split(pair, use, SUBSEP)
        if (!(use[2] in known))
            refuse(use[1], "uses " use[2] ", which is not known to be pure")
    }
    exit failed
}'
