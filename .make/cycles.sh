#!/bin/sh
# usage: cycles.sh OBJECT...
# Fails, naming them, if some of the objects call each other in a circle.
set -eu
nm -A -g "$@" | awk '
{ object = $1; sub(/:.*/, "", object) }
$(NF - 1) == "U" { user[NR] = object; used[NR] = $NF; next }
{ home[$NF] = object }
END { for (i in used) if (used[i] in home) print user[i], home[used[i]] }' | tsort >/dev/null
