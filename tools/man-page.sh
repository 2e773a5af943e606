#!/bin/sh
# Usage: man-page.sh BINARY TEMPLATE
# Prints the man page. Its commands and options are taken from --help, so the two cannot disagree.
set -eu

binary=$1 template=$2

# Usage: options [COMMAND]. Prints the option lines of its help.
options() {
    "$binary" "$@" --help | grep '^  --'
}

escape() {
    sed 's/\\/\\e/g; s/-/\\-/g'
}

# A line of help is a name, perhaps an operand in capitals, and a meaning.
as_paragraphs() {
    escape | awk '{
        words = $2 ~ /^[A-Z\\-]+$/ && index($0, $1 " " $2) ? 2 : 1
        printf ".TP\n\\fB%s\\fR%s\n\\&", $1, words == 2 ? " \\fI" $2 "\\fR" : ""
        for (i = words + 1; i <= NF; i++) printf "%s%s", $i, i < NF ? " " : "\n"
    }'
}

commands() {
    common=$(options)
    "$binary" --help | sed -n '/^Commands:/,/^$/s/^  \([a-z][a-z]*\) .*/\1/p' |
        while read -r command; do
            "$binary" "$command" --help | escape | sed -n '1s/^Usage: \(.*\) \[OPTIONS\]/.SS \1/p
                3s/^  //p'
            options "$command" | { grep -vxF -e "$common" || true; } | as_paragraphs
        done
}

version=$("$binary" --version) || {
    echo "$binary does not run here. For a cross build, set MAN_FROM to a build that does." >&2
    exit 1
}
while IFS= read -r line; do
    case $line in
    @COMMANDS@) commands ;;
    @OPTIONS@) options | as_paragraphs ;;
    *@VERSION@*) printf '%s\n' "${line%@VERSION@*}$version${line#*@VERSION@}" ;;
    *) printf '%s\n' "$line" ;;
    esac
done <"$template"
