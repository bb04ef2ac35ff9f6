#!/bin/sh
# usage: run.sh BUILD
# Opens the window, or with no display draws the playground to a file.
set -eu
case $(uname -s) in
Darwin | MINGW* | MSYS*) exec "$1/easel" ;;
esac
if [ -n "${DISPLAY:-}${WAYLAND_DISPLAY:-}" ]; then exec "$1/easel"; fi
"$1/easel" render -o "$1/playground.png"
echo "easel: there is no display, so the playground was drawn to $1/playground.png"
