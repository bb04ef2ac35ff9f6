// How a curve feels, from its maths: the figures, and the same in words.
#pragma once

#include "curve/gallery.h"

typedef enum { NAMING_PENNER, NAMING_CSS, NAMING_GSAP, NAMING_RENPY, NAMING_COUNT } Naming;

typedef struct {
    char name[40];   // empty if nothing is near
    double distance; // the largest difference in value
    bool is_exact;
} NameMatch;

typedef struct {
    double start[SERIES_ORDER + 1], end[SERIES_ORDER + 1]; // the value and its derivatives, from inside
    bool jumps_at_start, jumps_at_end;
    double lowest, highest;
    double scale; // what small amounts are judged against: the range, if that is finite
    // Beyond its end and back behind its start, as shares of the way between them. All places are shares of
    // the domain.
    double overshoot, overshoot_at, undershoot, undershoot_at;
    double peak_speed, peak_speed_at; // in its own units
    double mean_speed;                // the way from start to end, over the time
    int turns, jumps, kinks;
    bool is_undefined; // somewhere
    bool is_complete;  // false if the curve has too much detail to follow: then the figures are lower bounds
    NameMatch closest, names[NAMING_COUNT];
} Feel;

Feel feel_of(const Curve *curve, const Gallery *gallery);

typedef struct {
    const char *key; // for a program
    const char *label;
    char words[96];
} FeelLine;

enum { FEEL_MOST_LINES = 16 };

// With a duration, moments are in milliseconds; with 0, in t. Returns the number of lines.
size_t feel_in_words(const Feel *feel, const Curve *curve, double duration, FeelLine *lines);
