#!/bin/sh
# Usage: run-fuzzers.sh BUILD SECONDS FUZZER...
# Seeds the corpora, then runs each fuzz_NAME for SECONDS on BUILD/fuzz/corpus/NAME.
# An input that fails is left in BUILD/fuzz/found; give it to the fuzzer to see the failure again.
set -eu

build=$1 seconds=$2
shift 2
if [ $# -eq 0 ]; then
    echo 'There is no fuzzer to run.' >&2
    exit 1
fi

mkdir -p "$build/fuzz/found"
for fuzzer; do mkdir -p "$build/fuzz/corpus/${fuzzer##*/fuzz_}"; done
"$build/fuzz_seeds" "$build/fuzz/corpus"
mkdir -p "$build/fuzz/corpus/settings"
cp tests/fixtures/format-1/config.yaml "$build/fuzz/corpus/settings"

status=0
for fuzzer; do
    name=${fuzzer##*/fuzz_}
    echo "  FUZZ  $name, for $seconds s"
    dictionary=$build/fuzz/corpus/$name.dict
    [ -f "$dictionary" ] || dictionary=
    if "$fuzzer" ${dictionary:+"-dict=$dictionary"} -max_total_time="$seconds" -timeout=20 -entropic_scale_per_exec_time=1 \
        -artifact_prefix="$build/fuzz/found/$name-" "$build/fuzz/corpus/$name" \
        >"$fuzzer.log" 2>&1; then
        sed -n '/^Done /,$p' "$fuzzer.log"
    else
        tail -n 80 "$fuzzer.log"
        status=1
    fi
done
exit $status
