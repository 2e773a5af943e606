#!/bin/sh
# Prints C that holds the named files as CATALOG_BUILT_IN, so that the game runs from anywhere.
set -eu

echo '#include "catalog/catalog.h"'
count=0
for file; do
    # The closing zero keeps an empty file from making an empty array.
    echo "static const uint8_t FILE_${count}[] = {"
    od -An -v -tu1 "$file" | sed 's/[0-9][0-9]*/&,/g'
    echo '0};'
    count=$((count + 1))
done

echo 'static const Source FILES[] = {'
count=0
for file; do
    echo "{\"$file\", FILE_$count, sizeof FILE_$count - 1},"
    count=$((count + 1))
done
echo '};'
echo "const Sources CATALOG_BUILT_IN = {FILES, $count};"
