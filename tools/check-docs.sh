#!/bin/sh
# Usage: check-docs.sh BUILD_FOLDER
# Runs the commands that the README, docs/ and the man page show, from the top of the source. Each
# page has a fresh folder and home, so a command may read only what its own page has made.
# A command is a line of a ```sh block, a `build/underbrood ...` in a sentence, or an example in the
# man page. A `make` command, or an `underbrood ...` in a sentence, is only checked for its names.
set -eu

build=$(realpath "$1") source=$PWD
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export PATH="$build:$PATH" TERM=xterm-256color SHELL=/bin/sh LINES=24 COLUMNS=80
unset MAKEFLAGS
PATIENCE=300 # seconds for one command

refuse() {
    echo "$place: $1" | tee -a "$scratch/faults" >&2
}

# Prints "LINE run COMMAND" or "LINE name COMMAND" for each command on a page.
commands_of() {
    awk '
    function found(how, command) {
        print FNR, command ~ /^(sudo |[A-Z_]+=[^ ]* )*make( |$)/ ? "name" : how, command
    }
    /^\.SH/ { examples = $2 == "EXAMPLES" }
    examples && sub(/^\.B /, "") { gsub(/\\-/, "-"); found("run", $0); next }
    /^ *```/ { fenced = !fenced; shell = fenced && $1 ~ /^```(ba)?sh$/; next }
    shell && sub(/\\$/, "") { begun = begun $0; next }
    shell && NF && $1 !~ /^#/ { found("run", begun $0); begun = "" }
    !fenced {
        count = split($0, parts, "`")
        for (i = 2; i < count; i += 2)
            if (parts[i] ~ /^(build\/underbrood|underbrood|(sudo |[A-Z_]+=[^ ]* )*make) /)
                found(parts[i] ~ /^build/ ? "run" : "name", parts[i])
    }' "$1"
}

check_make_targets() {
    for target in $(echo "${1#*make}" | sed 's/ *#.*//; s/[A-Za-z_]*="[^"]*"//g; s/[^ ]*=[^ ]*//g'); do
        case $target in -*) continue ;; esac
        grep -qE "^$target:" "$scratch/rules" || refuse "the Makefile has no target $target"
    done
}

check_options() {
    command=$(echo "$1" | sed -n 's/^underbrood \([a-z][a-z]*\).*/\1/p')
    underbrood ${command:+"$command"} --help >"$scratch/help" 2>&1 ||
        refuse "there is no command $command"
    for option in $(echo "$1" | grep -oE -e '--[a-z-]+'); do
        grep -qE -e "^  $option( |$)" "$scratch/help" || refuse "$command has no option $option"
    done
}

# Types Ctrl-C, which saves and leaves, once the command has drawn on the alternate screen.
leave_when_drawn() {
    until [ -e "$scratch/status" ]; do
        if grep -qF "$(printf '\033[?1049h')" "$scratch/screen"; then
            sleep 1
            [ -e "$scratch/status" ] || printf '\003'
        fi
        sleep 0.1
    done
}

# Runs a command on a terminal. A range of seeds that ends at 10 or more is cut to its first.
run() {
    command=$(printf '%s\n' "$1" | sed 's/\(--seeds [0-9]*\)-[0-9][0-9][0-9]*/\1/')
    rm -f "$scratch/status"
    : >"$scratch/screen"
    leave_when_drawn | {
        status=0
        timeout "$PATIENCE" script -qefc "stty rows 24 cols 80; trap : INT; $command" /dev/null \
            >"$scratch/screen" || status=$?
        echo "$status" >"$scratch/status"
    }
    read -r status <"$scratch/status"
    [ "$status" -eq 0 ] || refuse "exit status $status from: $1
$(tail -n 5 "$scratch/screen" | tr -d '\033' | cut -c 1-200)"
}

check_commands() {
    folder=$scratch/${page##*/}
    mkdir -p "$folder/build"
    cp -R docs data "$folder"
    find "$build" -maxdepth 1 -type f -perm -u+x -exec ln -s {} "$folder/build" \;
    commands_of "$page" | while read -r line how text; do
        place=$page:$line
        case $how:$text in
        name:underbrood*) check_options "$text" ;;
        name:*) check_make_targets "$text" ;;
        *) (cd "$folder" && export UNDERBROOD_HOME="$folder/home" && run "$text") ;;
        esac
        echo "$how" >>"$scratch/counted"
    done
}

# A link is a file, a #heading of this page, or both.
leads_somewhere() {
    file=${1%%#*}
    target=$(dirname "$page")/${file:-${page##*/}}
    [ -e "$target" ] || return 1
    [ "$file" = "$1" ] || sed -n 's/^##* //p' "$target" | tr 'A-Z ' 'a-z-' | tr -cd 'a-z0-9_\n-' |
        grep -qxF -e "${1#*#}"
}

check_headings_and_links() {
    place=$page
    awk '/^ *```/ { fenced = !fenced } !fenced' "$page" >"$scratch/prose"
    grep -E '^##? ' "$scratch/prose" | sort | uniq -d | while read -r heading; do
        refuse "two sections are headed \"$heading\""
    done
    grep -oE '\]\([^):]+\)' "$scratch/prose" | sed 's/^..//; s/.$//' | while read -r link; do
        leads_somewhere "$link" || refuse "the link to $link leads nowhere"
    done
}

make -C "$source" --print-data-base --question always >"$scratch/rules" || true
for page in README.md docs/*.md docs/underbrood.6.in; do
    check_commands
    check_headings_and_links
done
ran=$(grep -c run "$scratch/counted") named=$(grep -c name "$scratch/counted")
echo "$ran commands were run, and the names in $named more were checked."
[ ! -e "$scratch/faults" ]
