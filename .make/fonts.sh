#!/bin/sh
# usage: fonts.sh regular|bold|mono
# Prints the path of the font to embed: Inter or JetBrains Mono, else a common system font. Fails if there is none.
set -eu
case $1 in
regular) names='Inter-Regular.otf Inter-Regular.ttf InterVariable.ttf Inter.ttc NotoSans-Regular.ttf DejaVuSans.ttf
    LiberationSans-Regular.ttf Arial.ttf' family=sans-serif ;;
bold) names='Inter-SemiBold.otf Inter-SemiBold.ttf InterVariable.ttf Inter.ttc NotoSans-Bold.ttf DejaVuSans-Bold.ttf
    LiberationSans-Bold.ttf Arial?Bold.ttf arialbd.ttf' family=sans-serif:bold ;;
mono) names='JetBrainsMono-Regular.ttf JetBrainsMono-Regular.otf DejaVuSansMono.ttf NotoSansMono-Regular.ttf
    LiberationMono-Regular.ttf Menlo.ttc consola.ttf' family=monospace ;;
esac

set -f
for name in $names; do
    found=$(find /usr/share/fonts /usr/local/share/fonts "${HOME:-}/.local/share/fonts" "${HOME:-}/Library/Fonts" \
        /Library/Fonts /System/Library/Fonts /c/Windows/Fonts -iname "$name" 2>/dev/null | sort | head -n 1)
    if [ -n "$found" ]; then echo "$found" && exit 0; fi
done
found=$(fc-match -f '%{file}' "$family" 2>/dev/null) && [ -f "$found" ] && echo "$found"
