// The values to type into design tools.
#include "formats/export/platform.h"

static const Platform FIGMA = {
    .names = &CSS_NAMES,
    .comment_start = "",
    .bezier = {"  Custom bezier: ${handles}\n  Duration: ${ms}ms\n"},
    .spring = {"  Custom spring\n  Stiffness: ${stiffness}\n  Damping: ${damping}\n  Mass: ${mass}\n"},
    .springs = {.rest_remark = SPRING_PLAYS_ON},
};

static const Platform AFTER_EFFECTS = {
    .names = &CSS_NAMES,
    .comment_start = "// ",
    .indent = "  ",
    .bezier = {"Two keyframes, ${seconds} s apart. Speeds are for a change of 100; scale them with yours.\n"
               "  First, outgoing:  speed ${out_speed}, influence ${out_influence}%\n"
               "  Second, incoming: speed ${in_speed}, influence ${in_influence}%\n"},
    .stops =
        {"// An expression. It starts at the first keyframe, and takes the two keyframes' values as 0 and 1.\n"
         "var stops = [${stops}\n];\n"
         "var t = Math.min(Math.max((time - key(1).time) / ${seconds}, 0), 1);\n"
         "var i = 0;\n"
         "while (i + 2 < stops.length && stops[i + 2] <= t) i += 2;\n"
         "var progress = stops[i + 1];\n"
         "if (t < 1) progress += (stops[i + 3] - stops[i + 1]) * (t - stops[i]) / (stops[i + 2] - stops[i]);\n"
         "key(1).value + (key(2).value - key(1).value) * progress;\n"},
    .has_speeds = true,
    .holds_last_value = true,
};

const ExportTarget FIGMA_TARGET = {
    .name = "figma",
    .label = "Figma",
    .extension = "txt",
    .description = "The values to type in for a custom Bézier or spring",
    .group = EXPORT_DESIGN,
    WRITTEN_FOR(FIGMA),
};

const ExportTarget AFTER_EFFECTS_TARGET = {
    .name = "after-effects",
    .label = "After Effects",
    .extension = "txt",
    .description = "Keyframe speed and influence, or an expression where two keyframes cannot hold the curve",
    .group = EXPORT_DESIGN,
    .uses_tolerance = true,
    WRITTEN_FOR(AFTER_EFFECTS),
};
