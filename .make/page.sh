#!/bin/sh
# usage: page.sh TEMPLATE ICON LICENCES PROGRAM SCRIPT
# Prints the page as one file: the template, with each of the others in the place that names it.
set -eu
if grep -qiE '</script|<!--' "$3" "$5"; then
    echo "easel: $3 or $5 has text that would end its script element" >&2
    exit 1
fi
while IFS= read -r line; do
    case $line in
    *@ICON@*) printf '%s%s%s\n' "${line%@ICON@*}" "$(base64 -w 0 "$2")" "${line#*@ICON@}" ;;
    @LICENCES@) cat "$3" ;;
    @PROGRAM@) zopfli --i1 -c "$4" | base64 -w 0 && echo ;;
    @SCRIPT@) cat "$5" ;;
    *) printf '%s\n' "$line" ;;
    esac
done <"$1"
