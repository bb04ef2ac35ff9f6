// Three sizes, each ten times the last, so that by the third, starting the program no longer hides anything.
#include "inputs.h"

#include <stdio.h>

// Ten, and a fifth more for noise and for what no longer fits the processor's caches.
#define MOST_GROWTH 12

#define UNITY_KEY(time) "    - {time: " time ", value: 0.#, inSlope: 0, outSlope: 1, weightedMode: 0}\n"
#define LOTTIE_KEY(time) "{\"t\":" time ",\"s\":[#],\"o\":{\"x\":0.#,\"y\":0},\"i\":{\"x\":0.2,\"y\":1}},"

// Each `count` is the first size. Files to import start at about 50 KB, and so end at 5 MB.
static const Input INPUTS[] = {
    {"slides, check", "check /dev/stdin", "slides:\n",
     "- title: Slide #\n  caption: Watch the dots.\n  curves: [smoothstart2, 'easeOutBack(1.#)', 'mix(A, B, w)']\n",
     .count = 8},
    {"keys, info", "info -", "keys(", "# 0.#,", .tail = "loop)", .count = 100},
    {"keys, export to CSS", "export - --to css --tolerance 0.01", "keys(", "# 0.#,", .tail = "loop)",
     .count = 100},
    {"keys, export to C", "export - --to c", "keys(", "# 0.#,", .tail = "loop)", .count = 100},
    {"Unity objects", "import -", "%YAML 1.1\n",
     "--- !u!1 &1#\nGameObject:\n  m_Name: Door #\n--- !u!114 &2#\nMonoBehaviour:\n  m_GameObject: {fileID: 1#}\n"
     "  swing:\n    m_Curve:\n" UNITY_KEY("0") UNITY_KEY("0.5") UNITY_KEY("1"),
     .count = 140},
    {"Godot nodes", "import -", "[gd_scene format=3]\n",
     "[sub_resource type=\"Curve\" id=\"c#\"]\n_data = [Vector2(0, 0.#), 0.0, 1.0, 0, 0, Vector2(1, 1), 0.0, 0.0, 0, 0]\n\n"
     "[node name=\"Smoke\" type=\"CPUParticles2D\"]\nscale_amount_curve = SubResource(\"c#\")\n\n",
     .count = 250},
    {"CSS rules", "import -",
     .body = ".a# { --e#: cubic-bezier(0.#, 0, 0.2, 1); color: red; transition: top 300ms var(--e#) }\n",
     .count = 500},
    {"design tokens", "import -", "{\"$type\": \"cubicBezier\"",
     ",\n\"ease#\": {\"$value\": [0.#, 0, 0.2, 1]}, \"alias#\": {\"$value\": \"{ease#}\"}", .tail = "}",
     .count = 600},
    {"Lottie layers", "import -", "{\"fr\": 30, \"layers\": [",
     "{\"nm\":\"Layer #\",\"ks\":{\"o\":{\"a\":1,\"k\":[" LOTTIE_KEY("0")
         LOTTIE_KEY("15") "{\"t\":30}]}}},\n",
     .tail = "{}]}", .count = 260},
    {"table rows", "import -", "time,height\n", "#,0.#\n", .count = 3600},
    {"table rows, match", "match -", "time,height\n", "#,#\n", .count = 3600},
    {"slides with maths and a goal, check", "check /dev/stdin", "slides:\n",
     "- body: 'Step #: $\\frac{t^#}{\\sqrt{2}}$, and `code`'\n  curves: [t]\n  steps: [more]\n"
     "  goal: {match: 'smoothstart(2.#)'}\n",
     .count = 8},
    {"Android interpolators", "import -", "<set xmlns:android='http://schemas.android.com/apk/res/android'>",
     "<pathInterpolator android:controlX1='0.#' android:controlY1='0' android:controlX2='0.2' android:controlY2='1'/>\n",
     .tail = "</set>", .count = 400},
};

void bench_growth(const char *program) {
    for (size_t i = 0; i < COUNT_OF(INPUTS); i++) {
        Input input = INPUTS[i];
        Usage before = input_run(program, &input);
        for (int step = 0; step < 2; step++) {
            input.count *= 10;
            const Usage after = input_run(program, &input);
            char name[80];
            snprintf(name, sizeof name, "%zu %s", input.count, input.name);
            bench_print((Row){name, 1e3 * after.cpu_seconds, 1e3 * before.cpu_seconds, "ms",
                              after.cpu_seconds / before.cpu_seconds, "x as long", REACH_AT_MOST,
                              MOST_GROWTH});
            bench_print((Row){"", after.megabytes, before.megabytes, "MB", after.megabytes / before.megabytes,
                              "x as much", REACH_AT_MOST, MOST_GROWTH});
            before = after;
        }
    }
}
