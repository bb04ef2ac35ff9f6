#!/bin/sh
# usage: test.sh BUILD PROGRAM...
# Runs each test program from the top folder, showing the output of those that fail, and counts their tests.
set -u
build=$(cd "$1" && pwd)
shift
export EASEL="$build/easel" EASEL_SCRATCH="$build/scratch"
export XDG_DATA_HOME="$EASEL_SCRATCH/data" # so that no test touches the real settings
export LSAN_OPTIONS="suppressions=$PWD/tests/leaks.supp:print_suppressions=0"

passed=0 failed=0 skipped=0
for program in "$@"; do
    rm -rf "$EASEL_SCRATCH" && mkdir -p "$EASEL_SCRATCH"
    "$program" >"$program.log" 2>&1
    status=$?
    ok=$(grep -c '^\[       OK \]' "$program.log")
    skips=$(sed -n 's/^\[  SKIPPED \] \(.*: \)*\([0-9][0-9]*\) test.*/\2/p' "$program.log")
    bad=$(($(grep -c '^\[ RUN      \]' "$program.log") - ok - ${skips:-0}))
    if [ "$status" != 0 ] || [ "$ok" = 0 -a -z "$skips" ]; then
        grep -v -e '^\[ RUN      \]' -e '^\[       OK \]' "$program.log"
        [ "$bad" -gt 0 ] || bad=1
    fi
    printf '  %-24s %3d ok%s%s\n' "${program##*/}" "$ok" "$([ "$bad" = 0 ] || echo ", $bad FAILED")" \
        "${skips:+, $skips skipped}"
    passed=$((passed + ok)) failed=$((failed + bad)) skipped=$((skipped + ${skips:-0}))
done
echo "$passed passed, $failed failed, $skipped skipped"
[ "$failed" = 0 ] && [ "$passed" -gt 0 ]
