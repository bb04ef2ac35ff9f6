#!/bin/sh
# Checks that a folder of src/ includes only from itself and the folders before it, that only host/ and os/ know SDL,
# and that no folder has more than 25 C files.
set -eu
find src -name '*.[ch]' | sort | xargs awk '
BEGIN {
    count = split("base os curve paste fit formats match sim doc ui widgets body exercise scenes player render clip app host cli", layers)
    for (i = 1; i <= count; i++) rank[layers[i]] = i
}
function complain(why) { print FILENAME ":" FNR ": " why; failed = 1 }
FNR == 1 {
    own = split(FILENAME, path, "/") > 2 ? path[2] : "base"
    if (!(own in rank)) complain("src/" own " is not a layer")
    folder = FILENAME
    if (sub(/\/[^\/]*\.c$/, "", folder) && ++sources[folder] == 26) complain(folder " has more than 25 C files")
}
/^#include "[a-z]+\// {
    split($2, included, "[\"/]")
    if (!(included[2] in rank) || rank[included[2]] > rank[own]) complain(own " must not include from " included[2])
}
/^#include "os\// && own == "app" { complain("the app reaches the system through requests") }
/^#include "\.\./ { complain("include by the path under src/") }
/^#include [<"]SDL/ && !/SDL_opengl/ && own != "host" && own != "os" { complain("only host and os may include " $2) }
END { exit failed }'
