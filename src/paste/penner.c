#include "paste/penner.h"

#include "base/memory.h"

#include <stdio.h>
#include <string.h>

// Where one spelling starts another, the longer comes first.
static const struct {
    const char *spelling, *family;
    PennerDirection direction;
} PARTS[] = {
    {"quadratic", "Quad"},
    {"quad", "Quad"},
    {"cubic", "Cubic"},
    {"quartic", "Quart"},
    {"quart", "Quart"},
    {"quintic", "Quint"},
    {"quint", "Quint"},
    {"strong", "Quint"},
    {"sinusoidal", "Sine"},
    {"sine", "Sine"},
    {"sin", "Sine"},
    {"exponential", "Expo"},
    {"expo", "Expo"},
    {"exp", "Expo"},
    {"circular", "Circ"},
    {"circle", "Circ"},
    {"circ", "Circ"},
    {"back", "Back"},
    {"elastic", "Elastic"},
    {"bounce", "Bounce"},
    {"linear", "Linear"},
    {"power0", "Linear"},
    {"power1", "Quad"},
    {"power2", "Cubic"},
    {"power3", "Quart"},
    {"power4", "Quint"},
    {"easing"},
    {"ease"},
    {"none"},
    {"interpolator"},
    {"interpolation"},
    {"inout", NULL, PENNER_IN_OUT},
    {"ineaseout", NULL, PENNER_IN_OUT},
    {"inandout", NULL, PENNER_IN_OUT},
    {"outin", NULL, PENNER_OUT_IN},
    {"in", NULL, PENNER_IN},
    {"out", NULL, PENNER_OUT},
};

// It backtracks, since "expout" is exp and out, and "expoout" is expo and out.
static bool parse_from(const char *at, Penner so_far, Penner *penner) {
    if (!*at) {
        *penner = so_far;
        return true;
    }
    for (size_t i = 0; i < COUNT_OF(PARTS); i++) {
        const char *spelling = PARTS[i].spelling;
        if (*at != *spelling || strncmp(at, spelling, strlen(spelling)) != 0 ||
            (PARTS[i].family && so_far.family) || (PARTS[i].direction && so_far.direction))
            continue;
        const Penner next = {PARTS[i].family ? PARTS[i].family : so_far.family,
                             PARTS[i].direction ? PARTS[i].direction : so_far.direction,
                             so_far.says_ease || strcmp(spelling, "ease") == 0};
        if (parse_from(at + strlen(spelling), next, penner))
            return true;
    }
    return false;
}

bool penner_parse(const char *spelling, Penner *penner) {
    return *spelling && parse_from(spelling, (Penner){0}, penner);
}

const char *penner_family(const char *spelling) {
    for (size_t i = 0; PARTS[i].family && strcmp(PARTS[i].family, "Linear") != 0; i++)
        if (strcmp(PARTS[i].spelling, spelling) == 0)
            return PARTS[i].family;
    return NULL;
}

const char *penner_direction_word(PennerDirection direction) {
    static const char *const words[] = {"Out", "In", "Out", "InOut", "OutIn"};
    return words[direction];
}

PennerName penner_name(Penner penner) {
    PennerName name = {"linear"};
    if (strcmp(penner.family, "Linear") == 0)
        return name;
    if (penner.direction == PENNER_OUT_IN)
        snprintf(name.text, sizeof name.text, "then(easeOut%s, easeIn%s)", penner.family, penner.family);
    else
        snprintf(name.text, sizeof name.text, "ease%s%s", penner_direction_word(penner.direction),
                 penner.family);
    return name;
}
