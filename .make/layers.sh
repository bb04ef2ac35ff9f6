#!/bin/sh
# Checks that a folder of src/ includes only from itself and the folders before it, and that only platform/
# knows SDL and OpenGL.
set -eu
find src -name '*.[ch]' | sort | xargs awk '
BEGIN {
    count = split("base curve sim formats doc ui widgets scenes app platform cli", layers)
    for (i = 1; i <= count; i++) rank[layers[i]] = i
}
function complain(why) { print FILENAME ":" FNR ": " why; failed = 1 }
FNR == 1 {
    own = split(FILENAME, path, "/") > 2 ? path[2] : "base"
    if (!(own in rank)) complain("src/" own " is not a layer")
}
/^#include "[a-z]+\// {
    split($2, included, "[\"/]")
    if (!(included[2] in rank) || rank[included[2]] > rank[own]) complain(own " must not include from " included[2])
}
/^#include "\.\./ { complain("include by the path under src/") }
/^#include [<"](SDL|GL\/|OpenGL\/)/ && own != "platform" { complain("only platform may include " $2) }
END { exit failed }'
