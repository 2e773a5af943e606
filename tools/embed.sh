#!/bin/sh
# Usage: embed.sh HEADER NAME FILE...
# Prints C that holds the files as NAME, which HEADER declares, so that the game runs from anywhere.
set -eu

echo "#include \"$1\""
name=$2
shift 2
count=0
for file; do
    # The closing zero ends a text, and keeps an empty file from making an empty array.
    echo "static const uint8_t ${name}_${count}[] = {"
    od -An -v -tu1 "$file" | sed 's/[0-9][0-9]*/&,/g'
    echo '0};'
    count=$((count + 1))
done

echo "static const Source ${name}_FILES[] = {"
count=0
for file; do
    echo "{\"$file\", ${name}_$count, sizeof ${name}_$count - 1},"
    count=$((count + 1))
done
echo '};'
echo "const Sources $name = {${name}_FILES, $count};"
