#!/bin/sh
# usage: fuzz.sh FOLDER SECONDS [TARGET...]
# Runs FOLDER/fuzzer on each target in turn. Its corpus, its log and any input that broke it stay in FOLDER/TARGET.
set -eu
folder=$1 seconds=$2
shift 2
all=$(grep -o '{"[a-z]*", fuzz_' tests/fuzz/main.c | cut -d '"' -f 2 | xargs)
samples=tests/fixtures/import

# Every curve and paste that the manual shows, a file each.
seed_curves() {
    cp tests/fixtures/pasted/* "$1"
    awk -v to="$1" '/^```/ { on = $0 == "```curves"; next } on { file = to "/" ++n; print > file; close(file) }' docs/*.md
}

# A document of each slide that has a goal or an artwork.
seed_slides() {
    awk -v to="$1" '/^ *- title:/ { if (slide ~ /goal:/) { file = to "/" ++n; printf "slides:\n%s", slide > file; close(file) } slide = "" }
        { slide = slide $0 "\n" }' assets/lessons/*.easel
    awk '/^```/ { on = $0 == "```yaml"; next } on' docs/artwork.md >"$1/artwork"
}

seed_links() {
    printf '%s\n' '#curve=ease&curve=mix(A,t%5E2,w)&w=0.3&scene=preview&specimen=toast&present' '#lesson=levers&slide=3&read&theme=light' \
        '#doc=eJwrzslMSS22UoiuTi4tKgOzUhOLU2NrYwGFNgnX&embed' | split -l 1 - "$1/"
    truncate -s -1 "$1"/a?
}

seed_pictures() {
    for kind in png jpg gif; do ffmpeg -nostdin -v error -y -f lavfi -i color=s=2x2 -frames:v 1 "$1/a.$kind"; done
    echo '<svg xmlns="http://www.w3.org/2000/svg" width="2cm" viewBox="0 0 8 4"><path d="M0 0h4v4z"/></svg>' >"$1/a.svg"
}

seed_gradients() {
    echo '<svg viewBox="0 0 8 4"><rect width="8" height="4" fill="url(#b)"/><defs><linearGradient id="a" x2="1">' \
        '<stop offset="1" stop-color="#f00"/></linearGradient><radialGradient id="b" xlink:href="#a" r=".5"/></defs></svg>' >"$1/gradients"
}

# The words that a reader looks for are the strings in its source.
words_of() {
    find "$@" -type f -exec grep -oh '"[^"\\%]\{2,24\}"' {} + | LC_ALL=C grep -v '[^ -~]\|^".* .* \|/.*\.h"' | sort -u
}

status=0
targets=${*:-$all}
for target in $targets; do
    case " $all " in *" $target "*) ;; *) echo "easel: there is no fuzz target $target; there are: $all" >&2 && exit 2 ;; esac
    here=$folder/$target corpus=$folder/$target/corpus sources=$(echo "src/formats/import/$target"*.c) longest=2048 leaks=1
    mkdir -p "$corpus"
    case $target in
    curve) seed_curves "$corpus" && sources='src/curve src/paste assets/catalogue.def' longest=512 ;;
    unity) cp "$samples"/*.unity "$samples"/*.curves "$samples"/*.anim "$samples"/*.prefab "$corpus" ;;
    godot) cp "$samples"/*.tres "$samples"/*.tscn "$corpus" ;;
    css) cp "$samples"/*.css "$corpus" ;;
    sass) cp "$samples"/*.scss "$corpus" && sources=$(echo src/formats/import/css*.c) ;;
    tokens) cp "$samples"/*.tokens "$corpus" ;;
    resolver) cp "$samples"/*.json5 "$corpus" && sources=$(echo src/formats/import/token*.c) ;;
    dotlottie) cp "$samples"/*.lottie "$corpus" ;;
    android) cp "$samples"/*.xml "$corpus" ;;
    lottie) cp "$samples"/*.json "$corpus" ;;
    table) cp "$samples"/*.?sv "$corpus" && longest=1024 ;;
    maths) split -l 1 tests/fixtures/maths/formulas.txt "$corpus/" && sources='src/body/tex assets/tex_symbols.def' longest=256 ;;
    body) split -l 12 docs/bodies.md "$corpus/" && sources=src/body/read longest=512 ;;
    document) find tests/fixtures assets -name '*.easel' -exec cp {} "$corpus" ';' && sources='src/doc/file src/scenes' ;;
    goal) seed_slides "$corpus" && sources='src/doc/file src/doc/goal.c' longest=1024 ;;
    link) seed_links "$corpus" && sources='src/app/share/link.c src/scenes' longest=256 ;;
    picture) seed_pictures "$corpus" && sources=src/formats/image_header.c longest=512 ;;
    # SDL2_image loses a few bytes on an SVG that has no area.
    svg) cp assets/desktop/easel.svg "$corpus" && seed_gradients "$corpus" && sources=src/host/sdl/svg_gradients.c longest=1024 leaks=0 ;;
    answer) sed -n 's/^ *answer: */a/p' assets/lessons/*.easel | split -l 1 - "$corpus/" && sources='src/exercise assets/catalogue.def' longest=128 ;;
    match) cp "$samples"/*.?sv "$corpus" && sources=src/formats/import/table.c longest=256 ;;
    frames) printf 'ppaaaa\022H\030\012a\022J\030\012a\022N\030\012a\022T\030\012a\022Y\030\012a\022Z\030\012a' >"$corpus/slide" &&
        sources=src/match/match.c longest=96 ;;
    settings) cp tests/fixtures/settings-*.yaml "$corpus" && sources='src/app/workspace/settings_file.c src/doc/file/stored.c' ;;
    esac
    # shellcheck disable=SC2086 # a list of paths
    words_of $sources >"$here/words"
    if ASAN_OPTIONS=detect_leaks=$leaks EASEL_FUZZ=$target "$folder/fuzzer" "$corpus" -max_total_time="$seconds" -max_len="$longest" -timeout=60 \
        -malloc_limit_mb=512 -dict="$here/words" -artifact_prefix="$here/" >"$here/log" 2>&1; then
        printf '  %-10s %s\n' "$target" "$(tail -n 1 "$here/log")"
    else
        sed -n '/broken promise\|ERROR\|runtime error/,$p' "$here/log" | head -n 30
        printf '  %-10s FAILED; to see it again: EASEL_FUZZ=%s %s %s\n' "$target" "$target" "$folder/fuzzer" \
            "$(sed -n 's/.*Test unit written to //p' "$here/log" | tail -n 1)"
        status=1
    fi
done
exit $status
