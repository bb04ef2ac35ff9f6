// Each limit that the manual states, passed by far.
#include "inputs.h"

#include <stdio.h>

#define EVAL "eval - --at 0.5"
#define IMPORT "import -"
#define CHECK "check /dev/stdin"
#define LEVEL(name, below)                                                                                   \
    name ": &" name " [*" below ", *" below ", *" below ", *" below ", *" below ", *" below "]\n"

enum { MOST_SECONDS = 1, MOST_MEGABYTES = 512 };

static const Input INPUTS[] = {
    {"curve: 1 MiB", EVAL, .body = "t + ", .count = 10000000, "limit of 1 MiB"},
    {"curve: 200 levels", EVAL, .body = "(", .closer = ")", .count = 500000, "limit of 200 levels"},
    {"curve: 200 levels of code", EVAL, "return ", "!(", ")", ";", 300000, "limit of"},
    {"curve: 3,000 levels expanded", EVAL, "t", "|flip", .count = 200000, "limit of"},
    {"curve: 10,000 keys", EVAL, "keys(", "# 0,", .tail = "1e6 1)", .count = 110000, "limit of 10,000 keys"},
    {"curve: 10,000 stops", EVAL, "linear(", "0,", .tail = "1)", .count = 500000, "limit of 10,000 stops"},
    {"curve: 10,000 points of a path", EVAL, "M0,0", " L#,1", .count = 100000, "limit of 10,000 points"},
    {"curve: 100,000 operations", EVAL, .body = "in_out(", .closer = "+t)", .count = 90,
     "100,000 operations"},
    {"curve: the same by normalize", EVAL, "max(t", ",normalize(t+#)", .tail = ")", .count = 50000,
     "100,000 operations"},
    {"code: 1,000 assignments", EVAL, .body = "a# = t;", .count = 90000, "limit of 1,000 assignments"},
    {"code: 8 million steps", EVAL, .body = "x = x*x;", .count = 100000, "limit of 8 million steps"},
    {"export: 10,000 stops", "export - --to css", .body = "steps(30000) + t", .count = 1, "too much detail"},
    {"export: 400,000 samples", "export - --to godot", .body = "sin(1e6*t)", .count = 1, "too much detail"},
    {"export: 190 variables", "export - --to lua", "max(t", ",(t+#)*sin(t+#)", .tail = ")", .count = 400,
     "about 190"},
    {"import: 64 MiB", IMPORT, .body = "0.25,0.5\n", .count = 12000000, "limit of 64 MiB"},
    {"import: 1,024 columns", IMPORT, "0,0\n1,1\n2,2\n", "1,", .count = 30000000, "limit of 1,024 columns"},
    {"import: 10,000 keys, Unity", IMPORT, "c:\n m_Curve:\n",
     " - {time: #, value: 0, inSlope: 0, outSlope: 0}\n", .count = 1200000, "limit of 10,000 keys"},
    {"import: the same in brackets", IMPORT, "{\"m_Curve\": [",
     "{time: #, value: 0, inSlope: 0, outSlope: 0},", .tail = "]}", .count = 1200000, "limit of 10,000 keys"},
    {"import: 10,000 keys, Godot", IMPORT, "_data = [", "Vector2(#, 0), 0, 0, 0, 0, ", .tail = "]",
     .count = 1900000, "limit of 10,000 keys"},
    {"import: 100 levels of YAML", IMPORT, "m_Curve: ", "[", .count = 60000000, "limit of 100 levels"},
    {"import: 2,048 levels of JSON", IMPORT, .body = "{\"a\":", .count = 12000000, "depth"},
    {"document: 16 MiB", CHECK, "slides:\n", "- title: Slide #\n", .count = 2000000, "limit of 16 MiB"},
    {"document: 2,000 slides", CHECK, "slides:\n", "- title: Slide #\n", .count = 300000,
     "limit of 2000 slides"},
    {"document: 1,000,000 values", CHECK, "slides: [", "a,", .tail = "]", .count = 8000000, "values"},
    {"document: 100 levels", CHECK, "slides: ", "[", .count = 16000000, "limit of 100 levels"},
    {"body: 16 KiB", CHECK, "slides:\n- body: ", "word ", .count = 3000000, "16"},
    {"body: 24 levels of maths", CHECK, "slides:\n- body: $", "{", "}", "$", 2000, "24"},
    {"slide: 50 steps", CHECK, "slides:\n- steps:\n", "  - step #\n", .count = 800000, "at most 50 steps"},
    {"goal: 64 KiB", CHECK, "slides:\n- curves: [t]\n  goal:\n    match: t^2\n    hints:\n", "    - hint #\n",
     .count = 800000, "limit of 65536 bytes"},
    {"match: 64 MiB", "match -", .body = "0.25,0.5\n", .count = 12000000, "limit of 64 MiB"},
    {"document: aliases", CHECK, "a: &a x\n",
     LEVEL("b", "a") LEVEL("c", "b") LEVEL("d", "c") LEVEL("e", "d") LEVEL("a", "e"), .count = 10, "aliases"},
};

void bench_limits(const char *program) {
    for (size_t i = 0; i < COUNT_OF(INPUTS); i++) {
        const Usage usage = input_run(program, &INPUTS[i]);
        char name[80];
        snprintf(name, sizeof name, "%-36s %4d MB", INPUTS[i].name, (int)usage.megabytes);
        const double share = fmax(usage.cpu_seconds / MOST_SECONDS, usage.megabytes / MOST_MEGABYTES);
        bench_print((Row){name, 1e3 * usage.cpu_seconds, 0, "ms", share, "of either", REACH_AT_MOST, 1});
    }
}
