#!/bin/sh
# usage: screenshots.sh EASEL
# Draws screenshots/ again. It needs the packages of make test.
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
cp assets/desktop/easel.svg "$untitled"
cat >"$untitled/artwork.easel" <<END
slides:
- scene: edit
  curves: [{name: enter, curve: 'spring(260, 18)', specimen: artwork}, {name: fade, curve: ease-out, duration: 200ms}]
  artwork:
    picture: easel.svg
    size: 120
    count: 3
    stagger: 90ms
    y: {from: 60, motion: enter}
    scale: {from: 0.6, motion: enter}
    opacity: {from: 0, motion: fade, delay: 40ms}
END
shot artwork "$untitled/artwork.easel" --show window --time 0.29

# Only the window matches a recording, so it is filmed. ffmpeg springs a slide across a dimmed copy of the spec sheet.
echo "  render screenshots/match.png"
ffmpeg -nostdin -v error -loop 1 -framerate 30 -i screenshots/spec.png -i screenshots/reading.png -t 2 -pix_fmt yuv420p -filter_complex \
    "[0]scale=960:-2,colorchannelmixer=rr=0.6:gg=0.6:bb=0.6[back];[1]scale=300:-1[card];
     [back][card]overlay=y=230:format=yuv444:x='st(0,max(0,t-0.3));530-480*exp(-6*ld(0))*(cos(12*ld(0))+0.5*sin(12*ld(0)))'" "$untitled/card.mp4"
# shellcheck disable=SC2016 # for the inner shell
XDG_DATA_HOME=$untitled xvfb-run -a -s '-screen 0 1440x900x24' sh -c '"$1" "$2" --scene edit --size 1440x900 & sleep 6
    ffmpeg -nostdin -v error -y -f x11grab -draw_mouse 0 -i "$DISPLAY" -frames:v 1 screenshots/match.png; kill $!; wait' sh "$easel" "$untitled/card.mp4"
echo "  render screenshots/easel.gif"
"$easel" render -o screenshots/easel.gif --show scene --size 960x480 smoothstep easeOutBack easeOutBounce \
    --set ring=on,fade=on,slider=on
