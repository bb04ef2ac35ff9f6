#!/bin/sh
# Plays warpers in Ren'Py. Init blocks run before it needs a display, so the game reports and ends in one.
set -eu
mkdir -p novel/game
cp case*.rpy cases.txt novel/game
cat >novel/game/script.rpy <<'END'
init python:
    import os
    for line in open(os.path.join(config.gamedir, "cases.txt")):
        _, name, *times = line.split()
        for time in times:
            print("value", renpy.atl.warpers[name](float(time)), flush=True)
    os._exit(0)
END
PATH=/usr/bin:/usr/games:$PATH timeout 120 renpy "$PWD/novel" | sed -n 's/^value //p'
