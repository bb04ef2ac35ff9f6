// Where in a recording's picture something moves, and when.
#pragma once

#include "base/geometry.h"
#include "match/recording.h"

// Of frames, by their places.
typedef struct {
    size_t first, last;
} FrameRange;

typedef struct {
    Rect region;  // all that changes, with a margin, in the recording's pixels
    Rect busiest; // of its separate parts, the one that changes most
    int part_count;
    FrameRange frames;           // the largest motion, with some of the rest before and after it
    double other_from, other_to; // in seconds: the next largest, if `other_count` is over 0
    int other_count;
} Activity;

// Looks at the parts that touch `box`, or with an empty box at all. Returns false if nothing changes there.
bool activity_find(const Recording *recording, Rect box, Activity *activity);
