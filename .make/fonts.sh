#!/bin/sh
# usage: fonts.sh regular|bold|mono|italic|bold-italic|maths
# Prints the path of the font to embed: Inter or JetBrains Mono, else a common system font. Fails if there is none.
# For maths only Latin Modern Math will do.
set -eu
case $1 in
regular) names='Inter-Regular.otf Inter-Regular.ttf InterVariable.ttf Inter.ttc NotoSans-Regular.ttf DejaVuSans.ttf
    LiberationSans-Regular.ttf Arial.ttf' family=sans-serif ;;
bold) names='Inter-SemiBold.otf Inter-SemiBold.ttf InterVariable.ttf Inter.ttc NotoSans-Bold.ttf DejaVuSans-Bold.ttf
    LiberationSans-Bold.ttf Arial?Bold.ttf arialbd.ttf' family=sans-serif:bold ;;
mono) names='JetBrainsMono-Regular.ttf JetBrainsMono-Regular.otf DejaVuSansMono.ttf NotoSansMono-Regular.ttf
    LiberationMono-Regular.ttf Menlo.ttc consola.ttf' family=monospace ;;
italic) names='Inter-Italic.otf Inter-Italic.ttf InterVariable-Italic.ttf NotoSans-Italic.ttf DejaVuSans-Oblique.ttf
    LiberationSans-Italic.ttf Arial?Italic.ttf ariali.ttf' family=sans-serif:italic ;;
bold-italic) names='Inter-SemiBoldItalic.otf Inter-SemiBoldItalic.ttf InterVariable-Italic.ttf NotoSans-BoldItalic.ttf
    DejaVuSans-BoldOblique.ttf LiberationSans-BoldItalic.ttf Arial?Bold?Italic.ttf arialbi.ttf' family=sans-serif:bold:italic ;;
maths) names=latinmodern-math.otf family= ;;
esac

set -f
for name in $names; do
    found=$(find /usr/share/fonts /usr/local/share/fonts "${HOME:-}/.local/share/fonts" "${HOME:-}/Library/Fonts" \
        /Library/Fonts /System/Library/Fonts /c/Windows/Fonts /usr/share/texmf/fonts/opentype \
        /usr/share/texlive/texmf-dist/fonts/opentype /usr/share/texmf-dist/fonts/opentype -iname "$name" 2>/dev/null | sort | head -n 1)
    if [ -n "$found" ]; then echo "$found" && exit 0; fi
done
[ -n "$family" ] && found=$(fc-match -f '%{file}' "$family" 2>/dev/null) && [ -f "$found" ] && echo "$found"
