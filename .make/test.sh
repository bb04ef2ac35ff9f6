#!/bin/sh
# usage: test.sh BUILD PROGRAM...
# Runs the test programs from the top folder, one on each processor, showing the output of those that fail, and counts their tests.
set -u
build=$(cd "$1" && pwd)
shift
export EASEL="$build/easel"
# The leak checker can misread the size of a loaded library's thread-local block, and then crashes at exit.
export LSAN_OPTIONS="suppressions=$PWD/tests/leaks.supp:print_suppressions=0:intercept_tls_get_addr=0"

# Each has a folder of its own, which also keeps it from the real settings.
echo "  run $# test programs"
printf '%s\n' "$@" | xargs -n 1 -P "$(getconf _NPROCESSORS_ONLN 2>/dev/null || echo 2)" sh -c '
    export EASEL_SCRATCH="$1/scratch/${2##*/}"
    export XDG_DATA_HOME="$EASEL_SCRATCH/data"
    rm -rf "$EASEL_SCRATCH" "$2.status" && mkdir -p "$EASEL_SCRATCH"
    "$2" >"$2.log" 2>&1
    echo $? >"$2.status"' sh "$build"

passed=0 failed=0 skipped=0
for program in "$@"; do
    status=$(cat "$program.status")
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
