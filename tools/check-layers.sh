#!/bin/sh
# Usage: check-layers.sh SOURCE_FOLDER
# A folder may include its own headers, those of the folders named beside it below, and whatever
# they may. Threads, YAML and curses each stay inside one folder, though base/platform.c may use
# threads too.
set -eu

find "$1" -name '*.[ch]' -exec awk -v root="$1/" '
# Each folder comes after those that it names, so their lists are already complete.
function layer(folder, below,    names, i) {
    allowed[folder] = " " folder " "
    for (i = split(below, names); i > 0; i--)
        allowed[folder] = allowed[folder] allowed[names[i]]
}

function refuse(why) {
    print FILENAME ":" FNR ": " why
    failed = 1
}

function confine(pattern, owner) {
    if (header ~ pattern && folder != owner)
        refuse("only " owner "/ may include " header)
}

BEGIN {
    layer("base", "")
    layer("trace", "base")
    layer("threads", "trace")
    layer("grid", "base")
    layer("schema", "base")
    layer("term", "base")
    layer("catalog", "schema")
    layer("mind", "grid catalog")
    layer("player", "grid catalog trace")
    layer("world", "mind")
    layer("mapgen", "world")
    layer("rules", "world player")
    layer("game", "rules mapgen threads")
    layer("store", "game")
    layer("editor", "catalog")
    layer("ui", "player term threads editor")
    layer("bot", "player")
    layer("stress", "game")
    layer("net", "base")
    layer("coop", "store net bot")
    layer("agent", "coop")
    layer("app", "agent ui bot stress")
}

FNR == 1 {
    folder = substr(FILENAME, length(root) + 1)
    sub(/\/.*/, "", folder)
    if (!(folder in allowed))
        refuse(folder " has no place among the layers in tools/check-layers.sh")
}

/^[ \t]*#[ \t]*include/ && folder in allowed {
    split($0, parts, /["<>]/)
    header = target = parts[2]
    sub(/\/.*/, "", target)
    if (header ~ /\.\./ || ($0 ~ /include[ \t]*"/ && !(target in allowed)))
        refuse("name the header from the source folder, as in \"base/mem.h\": " header)
    else if (target in allowed && !index(allowed[folder], " " target " "))
        refuse(folder "/ may not include " header)
    if (FILENAME != root "base/platform.c")
        confine("^(pthread|threads)\\.h$", "threads")
    confine("^yaml\\.h$", "schema")
    confine("^(ncursesw?/.*|n?curses\\.h|term\\.h)$", "term")
}

END { exit failed }
' {} +
