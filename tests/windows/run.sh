#!/bin/bash
# usage: run.sh BUILD [package|system|commands|pictures|window]
# Unpacks BUILD/windows/easel.zip on a new Wine system whose user is called José, and uses it there. What it
# prints and draws is compared with what BUILD/easel does.
set -euo pipefail
top=$PWD build=$(cd "$1" && pwd) only=${2:-}
scratch=$(mktemp -d)
export WINEPREFIX=$scratch/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
export USER=José LC_ALL=C.UTF-8 XDG_DATA_HOME=$scratch/data XDG_CACHE_HOME=$scratch/cache
unset WAYLAND_DISPLAY SDL_VIDEODRIVER
linux=$build/easel programs=$WINEPREFIX/drive_c/Программы work=$WINEPREFIX/drive_c/講演
exe=$programs/easel/easel.exe helper=$programs/os.exe server=

clean_up() {
    wineserver -k 2>/dev/null || true
    wineserver -w
    [ -z "$server" ] || kill "$server"
    rm -rf "$scratch"
}
trap clean_up EXIT
trap 'exit 1' INT TERM

fail() { echo "test-windows: $*" >&2 && exit 1; }
windows() { timeout 120 wine "$exe" "$@"; }

await() { # COMMAND...
    local limit=$((SECONDS + 60))
    until "$@" >"$scratch/log" 2>&1; do
        [ $SECONDS -lt $limit ] || fail "waited in vain for: $*"$'\n'"$(cat "$scratch/log")"
        sleep 0.1
    done
}

start_system() {
    Xvfb -displayfd 3 -nolisten tcp -noreset -screen 0 1600x1000x24 3>"$scratch/display" 2>/dev/null &
    server=$!
    await test -s "$scratch/display"
    DISPLAY=:$(cat "$scratch/display") && export DISPLAY
    mkdir "$WINEPREFIX" && wineserver -p
    wine wineboot --init >"$scratch/boot.log" 2>&1 || fail "Wine does not start: $(cat "$scratch/boot.log")"
    mkdir "$programs" "$work" && cd "$work"
    unzip -q "$build/windows/easel.zip" -d "$programs"
    cp "$build/windows/tests/os.exe" "$helper"
    cp -R "$top/tests/fixtures/import" "$top/tests/fixtures/pasted" .
    cp "$top/tests/fixtures/talk-v1.easel" 'Ομιλία 1.easel'
}

test_package() {
    x86_64-w64-mingw32-objdump -p "$exe" >headers
    grep -q '^Subsystem.*Windows GUI' headers || fail "easel.exe would open a console"
    local system='advapi32|comdlg32|gdi32|imm32|kernel32|msvcrt|ole32|oleaut32|setupapi|shell32|user32|version|winmm'
    ! grep 'DLL Name:' headers | grep -viE ": ($system)\.dll" || fail "easel.exe needs a DLL that Windows may lack"
    wrestool -x -t 14 "$exe" >icon.ico
    [ "$(icotool -l icon.ico | grep -cE 'width=(16|32|256) ')" = 3 ] || fail "easel.exe lacks its icon"
    for holder in 'Sam Lantinga' FreeType Unicode 'Petri Lehtinen' 'Inter Project' 'JetBrains Mono Project'; do
        grep -q "$holder" "$programs"/easel/*-licences.txt || fail "the licences leave out $holder"
    done
}

test_system() {
    (mkdir system && cd system && timeout 120 wine "$helper" </dev/null) || fail "tests/windows/programs/os.c failed"
}

# The output, the messages and the exit status must be the same, byte for byte.
same() { # STATUS ARGUMENT...
    local wanted=$1 status=0
    shift
    "$linux" "$@" <"${input:-/dev/null}" >linux.out 2>linux.err || status=$?
    [ $status = "$wanted" ] || fail "on Linux, 'easel $*' ends with $status: $(cat linux.err)"
    status=0
    timeout 120 wine "${program:-$exe}" "$@" <"${input:-/dev/null}" >windows.out 2>windows.err || status=$?
    { diff linux.err windows.err && diff linux.out windows.out; } || fail "'easel $*' differs from Linux"
    [ $status = "$wanted" ] || fail "'easel $*' ended with status $status"
}

test_commands() {
    same 0 --help
    same 0 list
    same 0 list --settings
    touch tt # which a wildcard would find
    for curve in 't*t' easeOutElastic easeInOutExpo 'cubic-bezier(0.3, 0, 0.15, 1.25)' wobbly 'sqrt(t - 0.5)' '1/t'; do
        same 0 eval "$curve"
    done
    same 0 eval easeOutBack --derivative 2
    same 0 info easeOutBounce
    same 0 match import/table.csv
    same 0 smooth spring 0.5,20 --float
    for target in css tokens c python unity godot csv svg; do same 0 export easeOutBack --to $target; done
    for file in import/*.*; do same 0 import "$file"; done
    for file in pasted/*.*; do input=$file same 0 eval -; done
    same 0 check 'Ομιλία 1.easel'
    for encoding in UTF-8 UTF-16 UTF-16BE UTF-32 WINDOWS-1252; do
        printf 'slides:\r\n- title: “José” – €5\r\n' | iconv -f UTF-8 -t $encoding >encoded.easel
        input=encoded.easel same 0 check -
        grep -q '“José” – €5' windows.out || fail "$encoding was misread"
    done
    # A stray byte, a surrogate and an overlong form in UTF-8; half a surrogate pair in UTF-16.
    for bytes in 'slides: [title: é\xE9 \xED\xA1\xB0 \xC0\xAF]' '\xFF\xFEs\0l\0i\0d\0e\0s\0:\0 \0[\0t\0i\0t\0l\0e\0:\0 \0\x3D\xD8a\0]\0'; do
        printf %b "$bytes" >encoded.easel
        same 0 check encoded.easel
    done
    same 1 eval "é \"\\\" + \\"
    same 1 check 'absent 曲.easel'
    same 1 check import
    same 2 evl
    windows export ease --to css -o '曲線 é.css' 2>/dev/null
    "$linux" export ease --to css 2>/dev/null | cmp - '曲線 é.css' || fail "export -o wrote something else"

    program=${exe%exe}com input=pasted/formula.txt same 0 eval -
    program=${exe%exe}com same 1 eval 'é "\" +'
    # With a terminal, Wine gives easel.com a console, which easel.exe must join.
    script -qec "wine 'C:/Программы/easel/easel.com' check 'Ομιλία 2.easel'" /dev/null </dev/null >console || true
    grep -q 'Ομιλία' console || fail "nothing readable was printed to the console: $(cat console)"
}

# Each system's maths library rounds in its own way, which may move an edge by a shade. One wrong letter in a
# picture of this size gives about 50 dB.
assert_alike() { # PICTURE PICTURE WHAT
    local ratio
    ratio=$(ffmpeg -nostdin -i "$1" -i "$2" -lavfi psnr -f null - 2>&1 | sed -n 's/.* min:\([0-9inf]*\).*/\1/p') || true
    [ "$ratio" = inf ] || [ "${ratio:-0}" -ge 60 ] || fail "$3 differs from Linux: ${ratio:-no} dB"
}

same_picture() { # ARGUMENT...
    "$linux" render --size 960x600 "$@" -o linux.png
    windows render --size 960x600 "$@" -o - >windows.png
    assert_alike linux.png windows.png "'easel render $*'"
}

test_pictures() {
    # The particles' meters show how fast the computer is, so that scene is left out.
    for scene in $("$linux" list --settings | cut -f 1 | sort -u | grep -v particles); do same_picture --scene "$scene"; done
    same_picture --lesson shaping --slide 2 --theme light
    # shellcheck disable=SC2016 # the dollars are TeX's
    printf '%s\n' 'easel: 2' 'slides:' '- title: A body' '  body: A *spring* has $\zeta = \frac{c}{2\sqrt{km}}$' >body.easel
    same_picture body.easel --present
    if [ -s "$build/embedded/page.html" ]; then
        "$linux" render body.easel -o linux.html && windows render body.easel -o 'é.html'
        cmp linux.html 'é.html' || fail "a talk's web page differs from Linux"
    fi

    mkdir -p art
    for kind in png gif jpg; do ffmpeg -nostdin -v error -y -f lavfi -i gradients=s=160x90:seed=1 -frames:v 1 art/é.$kind; done
    echo '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 90 90"><circle cx="45" cy="45" r="40" fill="red"/></svg>' >art/é.svg
    # Two decoders never give a JPEG quite the same pixels, but a PDF holds the file itself.
    cat >pictured.easel <<'END'
slides:
  - {title: Pictures, scene: none, body: '![](art/é.png) ![](art/é.gif) ![](art/é.svg)'}
  - {title: Photograph, curves: [wobbly], body: '$\sqrt{x}$ ![](art/é.jpg)'}
END
    same_picture pictured.easel
    "$linux" render pictured.easel -o linux.pdf
    windows render pictured.easel -o windows.pdf
    for system in linux windows; do pdftoppm -f 2 -png -singlefile $system.pdf $system; done
    assert_alike linux.png windows.png 'a PDF'

    local fonts=() count=0
    for font in truetype/dejavu/DejaVuSans.ttf truetype/wqy/wqy-microhei.ttc truetype/lohit-devanagari/Lohit-Devanagari.ttf \
        opentype/tlwg/Loma.otf; do
        count=$((count + 1))
        cp "/usr/share/fonts/$font" "字体$count" && fonts+=(--font "字体$count")
    done
    printf 'slides:\n- title: مرحبا שלום 曲線 क्षितिज\n  curves: [t]\n  caption: %s\n' \
        "$(printf 'ภาษาไทยไม่เว้นวรรคระหว่างคำ%.0s' 1 2 3 4 5 6)" >scripts.easel
    same_picture scripts.easel "${fonts[@]}"

    local clip=(render ease --present --size 640x360 --seconds 0.2 --fps 20)
    "$linux" "${clip[@]}" -o linux.gif && windows "${clip[@]}" -o 'é.gif'
    assert_alike linux.gif 'é.gif' "a GIF"

    windows "${clip[@]}" -o a.mp4 2>message || true
    grep -q 'needs ffmpeg' message || fail "a missing ffmpeg is not named"
    # The stand-in for ffmpeg stores the frames after 16 bytes of header.
    cp "$helper" "$programs/easel/ffmpeg.exe"
    windows "${clip[@]}" -o 'é & %OS% ^.mp4'
    tail -c +17 'é & %OS% ^.mp4' >frames
    [ "$(wc -c <frames)" = $((4 * 640 * 360 * 3)) ] || fail "ffmpeg was not given four whole frames"
    ffmpeg -nostdin -v error -f rawvideo -pixel_format rgb24 -video_size 640x360 -i frames -vf trim=start_frame=3 frame.png
    "$linux" render ease --present --size 640x360 --time 0.15 -o linux.png
    assert_alike linux.png frame.png "an MP4's last frame"
}

focus() { # TITLE
    await xdotool search --onlyvisible --name "$1" windowfocus --sync %1 mousemove --window %1 3 3
}

has_no_window() { ! xdotool search --onlyvisible --name 'easel$'; }
copies() { xdotool key ctrl+shift+c && timeout 2 xclip -o -selection clipboard | grep -F "$1"; }
autosave_has() { sleep 1.5 && grep -rqF "$1" "$WINEPREFIX/drive_c/users/José/AppData/Roaming/easel"; }
offer() { printf %s "$1" | xclip -selection clipboard >/dev/null; }
# Wine looks at X's clipboard only now and then.
pastes() { offer "$1" && sleep 2 && xdotool key ctrl+v && autosave_has "$1"; }
shows() { xdotool key "$1" && sleep 0.3 && xdotool search --onlyvisible --name "$2"; }

quit() {
    xdotool key ctrl+q
    await has_no_window
    wait "$1" || fail "the window ended with status $?"
}

answer_dialog() { # KEY TITLE TYPED
    xdotool key "$1"
    focus "$2"
    wine "$helper" type "$3" </dev/null >/dev/null && xdotool key Return
}

test_window() {
    windows --size 1100x700 'sqrt(t)/2' </dev/null &
    focus 'easel$'
    await copies 'sqrt(t)/2'
    await pastes 'cubic-bezier(0.1, 0.7, 0.6, 1)'
    local window=$!
    answer_dialog ctrl+shift+s '^Save the document$' 'C:\講演\new'
    await grep -F 'cubic-bezier(0.1, 0.7, 0.6, 1)' new.easel
    focus '^new.easel'
    answer_dialog ctrl+o '^Open a document' 'C:\講演\Ομιλία 1.easel'
    focus '1.easel - slide 1 of 3'
    answer_dialog ctrl+o '^Open a document' new.easel
    focus '^new.easel'
    quit $window
    windows </dev/null &
    focus 'easel$'
    await copies 'cubic-bezier(0.1, 0.7, 0.6, 1)'
    quit $!

    windows 'C:\講演\Ομιλία 1.easel' </dev/null &
    focus '1.easel - slide 1 of 3'
    xdotool key F5
    await shows End 'slide 3 of 3'
    xdotool key Escape
    focus '1.easel - slide 3 of 3'
    xdotool key ctrl+d ctrl+s
    await sh -c "'$linux' check 'Ομιλία 1.easel' | grep ^4"
    printf 'slides: [{title: a}, {title: b}, {title: c}, {title: d}, {title: e}]' >'Ομιλία 1.easel'
    focus 'slide . of 5'
    quit $!

    # With nowhere to print, a file that cannot be read must still get a window, which says why.
    echo 'slides: [' >broken.easel
    wine "$helper" click 'C:\Программы\easel\easel.exe' 'C:\講演\broken.easel' </dev/null &
    focus 'easel$'
    quit $!

    # At 200%, a window has twice the pixels each way.
    wine reg add 'HKCU\Control Panel\Desktop' /v LogPixels /t REG_DWORD /d 192 /f >/dev/null
    windows --size 600x400 </dev/null &
    focus 'easel$'
    await sh -c "xdotool search --onlyvisible --name 'easel$' getwindowgeometry | grep 1200x800"
    quit $!
}

start_system
for part in ${only:-package system commands pictures window}; do
    started=$SECONDS
    "test_$part"
    printf '  %-9s ok, in %d s\n' "$part" $((SECONDS - started))
done
