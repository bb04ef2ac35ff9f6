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

motions=$(mktemp -d)
trap 'rm -r "$motions"' EXIT
cat >"$motions/set.easel" <<'END'
easel: 2
slides:
  - curves:
      - {name: enter, curve: 'cubic-bezier(0.2, 0.9, 0.3, 1.2)', duration: 320ms, specimen: toast}
      - {name: exit, curve: smoothstart3, duration: 150ms}
      - {name: results, curve: ease, duration: 450ms, specimen: list}
      - {name: drawer, curve: 'spring(duration=0.5, bounce=0.3)'}
      - {name: jump, curve: smoothstop2, duration: 400ms, specimen: jump 2.5m 250ms}
      - {name: hit, curve: 'sin(8pi t)*(1 - t)', duration: 400ms, specimen: shake}
    focus: A
END
sed 's/focus: A/focus: D/' "$motions/set.easel" >"$motions/spring.easel"

# Every scene, with its defaults unless other options show it better.
for scene in $("$easel" list --settings | cut -f1 | uniq); do
    case $scene in
    playground) set -- --w 0.7 ;;
    edit) set -- "$motions/set.easel" --show window --time 0.11 ;;
    preview) set -- "$motions/set.easel" --show window --time 0.24 ;;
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
shot edit-spring "$motions/spring.easel" --scene edit --show window --theme light --time 0.27
shot slide --lesson shaping --slide 7 --theme light
shot slides --lesson shaping --slide 9 --show window
echo "  render screenshots/easel.gif"
"$easel" render -o screenshots/easel.gif --show scene --size 960x480 smoothstep easeOutBack easeOutBounce \
    --set ring=on,fade=on,slider=on
