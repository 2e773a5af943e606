#!/bin/sh
# Usage: check-maps.sh BUILD MAPS
# Puts every row of every NAME.map.scen in MAPS to findpath, and has checkpaths judge the answers.
set -eu

build=$1 maps=$2 status=0
for scenarios in "$maps"/*.scen; do
    if [ ! -f "$scenarios" ]; then
        echo "There is no .scen file in $maps." >&2
        exit 1
    fi
    map=${scenarios%.scen}
    # A crash of findpath shows as missing answers, or as one too many.
    awk 'NR > 1 && NF > 1 { print $5, $6, $7, $8 }' "$scenarios" |
        { "$build/findpath" "$map" || echo failed; } |
        "$build/checkpaths" "$map" "$scenarios" || status=1
done
exit $status
