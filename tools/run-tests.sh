#!/bin/sh
# Usage: run-tests.sh JOBS SECONDS PROGRAM...
# Runs cmocka programs, JOBS at a time and each for at most SECONDS, and counts their cases.
# A program's output is kept beside it as PROGRAM.log, and shown if it fails.
set -eu

# Prints the cases passed and failed. cmocka names a case again in its summary, hence the set.
# A program that dies, leaks or runs no case has failed even if no case says so.
tally() {
    awk -v status="$2" '
        /\[ RUN      \]/ { ran++ }
        /\[       OK \]/ { passed++ }
        /\[  SKIPPED \] [^0-9]/ && !seen[$NF]++ { skipped++ }
        END {
            failed = ran - passed - skipped
            if (failed < 1) failed = status != 0 || ran == 0
            print passed + 0, failed
        }' "$1"
}

run_one() {
    seconds=$1 program=$2 started=$(date +%s) status=0
    # In the foreground, so that Ctrl-C reaches it.
    CMOCKA_MESSAGE_OUTPUT=stdout timeout --foreground --kill-after=5 "$seconds" "$program" \
        </dev/null >"$program.log" 2>&1 || status=$?
    case $status in
    0) ;;
    124) echo "Stopped after $seconds seconds." >>"$program.log" ;;
    *) echo "Exit status $status." >>"$program.log" ;;
    esac
    tally "$program.log" "$status" >"$program.tally"
    read -r passed failed <"$program.tally"
    [ "$failed" -eq 0 ] && verdict=ok || verdict=FAIL
    printf '  %-5s %s (%d passed, %d s)\n' "$verdict" "$program" "$passed" \
        $(($(date +%s) - started))
}

if [ "$1" = --one ]; then
    run_one "$2" "$3"
    exit
fi

jobs=$1 seconds=$2
shift 2
if [ $# -eq 0 ]; then
    echo 'There is no test to run.' >&2
    exit 1
fi
# The tests sync many small saves. On a disk that a build has just filled, each can take seconds.
if [ -z "${TMPDIR:-}" ] && [ -w /dev/shm ] &&
    [ "$(df -Pk /dev/shm | awk 'NR == 2 { print $4 }')" -gt 1000000 ]; then
    export TMPDIR=/dev/shm
fi
for program; do rm -f "$program.tally"; done
printf '%s\n' "$@" | xargs -n 1 -P "$jobs" sh "$0" --one "$seconds"

all_passed=0 all_failed=0
for program; do
    read -r passed failed <"$program.tally"
    all_passed=$((all_passed + passed)) all_failed=$((all_failed + failed))
    if [ "$failed" -gt 0 ]; then
        printf '\n---- %s\n' "$program"
        cat "$program.log"
    fi
done
echo "$all_passed passed, $all_failed failed"
[ "$all_failed" -eq 0 ]
