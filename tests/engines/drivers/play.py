"""Plays Python functions, and Ren'Py warpers the way that a hidden block runs: with locals of its own."""
import pathlib
import textwrap
import types

for line in pathlib.Path("cases.txt").read_text().splitlines():
    file, name, *times = line.split()
    source, functions = pathlib.Path(file).read_bytes(), {}
    if file.endswith(".rpy"):
        block = textwrap.dedent(source.decode().split("python early hide:\n", 1)[1])
        renpy = types.SimpleNamespace(atl_warper=lambda warper: functions.setdefault(warper.__name__, warper))
        exec(block, {"renpy": renpy}, {})
    else:
        exec(source, functions)
    for time in times:
        print(functions[name](float(time)))
