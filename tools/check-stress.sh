#!/bin/sh
# Usage: COMPILE=... LINK=... LIBS=... check-stress.sh BUILD_FOLDER
# Shows that `underbrood stress` can fail. Each fault is planted in a copy of one source file, which
# is linked ahead of the library in place of its original. The phases that should catch the fault
# must then exit with 1 and name it. `make test-stress` sets the variables.
set -eu

build=$1
work=$(mktemp -d)
slow=
trap '[ -z "$slow" ] || kill "$slow" 2>/dev/null; rm -rf "$work"' EXIT
trap 'exit 1' HUP INT TERM

fail() {
    echo "check-stress: $*" >&2
    exit 1
}

# Usage: plant NAME FILE OLD NEW. Builds the game as $work/NAME, with the one OLD in FILE replaced.
plant() {
    OLD=$3 NEW=$4 awk '
        (at = index($0, ENVIRON["OLD"])) {
            $0 = substr($0, 1, at - 1) ENVIRON["NEW"] substr($0, at + length(ENVIRON["OLD"]))
            found++
        }
        { print }
        END { exit found != 1 }' "$2" >"$work/$1.c" ||
        fail "cannot plant $1: $2 no longer has exactly one line with: $3"
    eval "$COMPILE"' -w -c "$work/$1.c" -o "$work/$1.o"' || fail "$1 does not compile"
    eval "$LINK"' "$work/$1.o" "$build/obj/src/app/main.o" "$build/libunderbrood.a" '"$LIBS"' \
        -o "$work/$1"' || fail "$1 does not link"
}

# Usage: judge NAME PHASE CHECK STATUS. The run must have exited with 1, and CHECK must have failed.
judge() {
    if [ "$4" -ne 1 ] || ! grep -F "FAIL  $2: $3" "$work/$1.$2" >"$work/found"; then
        cat "$work/$1.$2" >&2
        fail "phase $2 exited with $4, and did not catch $1 with: $3"
    fi
    printf '  red   %-13s %s\n' "$1" "$(sed -n '1s/^FAIL  //p' "$work/found")"
}

# Usage: expect_red NAME PHASE CHECK [OPTION...]
expect_red() {
    name=$1 phase=$2 check=$3 status=0
    shift 3
    "$work/$name" stress --no-mods --phase "$phase" "$@" >"$work/$name.$phase" 2>&1 || status=$?
    judge "$name" "$phase" "$check" "$status"
}

plant empty-paths src/grid/search_path.c 'if (!search_has_reached(search, from))' 'if (search)'
plant empty-crowd src/grid/search_signs.c 'path->length = (uint8_t)length;' 'path->length = 0;'
plant through-wall src/grid/path.c \
    'cell[dx + dy] & ways && cell[corner] & ways && cell[other_corner] & ways' 'true'
plant wrong-id src/game/director.c 'const bool adopted = rules_adopt(state, &batch->plans[i]);' '
    const Plan *const next = &batch->plans[(i + 1) % batch->snapshot->count];
    Plan plan = batch->plans[i];
    plan.id = next->id;
    plan.epoch = next->epoch;
    const bool adopted = rules_adopt(state, &plan);'
plant lost-plans src/game/director.c 'rules_adopt(state, &batch->plans[i]);' \
    'i > 0 && rules_adopt(state, &batch->plans[i]);'
plant never-fires src/game/advance.c 'cadence_next_ms(&buckets[i].cadence)' \
    '(i == 2 ? INT64_MAX : cadence_next_ms(&buckets[i].cadence))'
plant double-search src/mind/pathing.c 'PART_WITH_DOORS ? WAY_DOORS : 0;' '
    PART_WITH_DOORS ? WAY_DOORS : 0;
    search_begin(it->own, &it->batch->snapshot->grid, it->self->ways | doors, it->self->at);
    search_run(it->own, &it->request->at, allowance_of(it), NULL);'

# This phase waits a minute for the missing bucket, mostly asleep, so it runs beside the others.
"$work/never-fires" stress --no-mods --phase baseline >"$work/never-fires.baseline" 2>&1 &
slow=$!

"$build/underbrood" stress --no-mods --json >"$work/sound.json" 2>"$work/sound" ||
    { cat "$work/sound" >&2 && fail 'stress fails with no fault planted'; }
"$build/underbrood" stress --no-mods --phase paths --compare "$work/sound.json" \
    >"$work/sound" 2>&1 || { cat "$work/sound" >&2 && fail 'stress fails against its own output'; }
echo '  green with no fault planted: every phase, and --compare'

expect_red empty-paths paths 'every path was as short'
expect_red empty-crowd horde 'three in four distant hunters'
expect_red through-wall paths 'every step of every path was legal'
expect_red wrong-id paths 'each plan reached the monster'
expect_red wrong-id churn 'no plan reached the wrong monster'
expect_red lost-plans baseline 'every batch came from a tick, with a plan' --scene gatehouse
expect_red double-search paths 'regression: cells rose' --compare "$work/sound.json"
expect_red never-fires paths 'every bucket gave plans'
status=0
wait "$slow" || status=$?
slow=
judge never-fires baseline 'all four buckets gave plans' "$status"
echo 'stress caught every planted fault'
