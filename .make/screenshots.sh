#!/bin/sh
# usage: screenshots.sh EASEL
# Draws screenshots/ again.
set -eu
easel=$1
mkdir -p screenshots
shot() {
    name=$1
    shift
    echo "  render screenshots/$name.png"
    "$easel" render -o "screenshots/$name.png" "$@"
}

# A document with a title opens with its slide strip.
untitled=$(mktemp -d)
trap 'rm -r "$untitled"' EXIT
sed '/^title:/d' docs/motions.easel >"$untitled/motions.easel"

# Every scene, with its defaults unless other options show it better.
for scene in $("$easel" list --settings | cut -f1 | uniq); do
    case $scene in
    none) continue ;;
    playground) set -- --w 0.7 ;;
    edit) set -- "$untitled/motions.easel" --show window --time 0.11 ;;
    preview) set -- --time 0.3 --set specimen=modal ease easeOutBack snappy smoothstep ;;
    smoothing) set -- --time 0.5 ;;
    range) set -- --set view=heights ;;
    drive) set -- --time 30 ;;
    particles) set -- --set count=60000 ;;
    *) set -- ;;
    esac
    shot "$scene" --scene "$scene" "$@"
done
shot playground-light --theme light --size 1920x1080 smoothstep easeOutElastic easeOutBounce 'steps(4)' wobbly \
    easeInOutBack 'crossfade(smoothstart2, smoothstop2)' 'blend(A, 1, C, 2, F, 1)'
shot spec docs/motions.easel --show spec --size 1440x1000
shot edit-spring --scene edit --theme light --time 0.27 'spring(duration=0.5, bounce=0.3)' easeOutBack
shot slide docs/talk.easel --slide 4
shot writing docs/talk.easel --slide 5 --step 1 --show window
shot reading docs/exercises.easel --show reading --theme light
shot slides --lesson shaping --slide 13 --show window
echo "  render screenshots/easel.gif"
"$easel" render -o screenshots/easel.gif --show scene --size 960x480 smoothstep easeOutBack easeOutBounce \
    --set ring=on,fade=on,slider=on
