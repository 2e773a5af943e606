#!/bin/sh
# Usage: check-prefixes.sh OBJECT...
# Fails if an object built from src/FOLDER/FILE.c exports a function without its module's prefix.
# The prefix is FOLDER, FILE or the first word of FILE, so `hero_move.c` may export `hero_move_to`.
set -eu

nm -A -g --defined-only "$@" | awk '
    function begins(name, prefix) { return name == prefix || index(name, prefix "_") == 1 }
    $2 == "T" && $3 != "main" {
        parts = split(substr($1, 1, index($1, ".o:") - 1), path, "/")
        split(path[parts], words, "_")
        seen++
        if (!begins($3, path[parts - 1]) && !begins($3, words[1])) {
            printf "src/%s/%s.c exports %s: begin its name with %s_, make it static, or move it\n",
                path[parts - 1], path[parts], $3, path[parts]
            failed = 1
        }
    }
    END { exit failed || !seen }'
