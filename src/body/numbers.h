// Live numbers: {{NAME}} shows a setting of the slide's scene, w, t or a card's value.
#pragma once

#include "widgets/stage.h"

enum { LONGEST_NUMBER_NAME = 32 };

// All the uses of a name share one.
typedef struct LiveNumber {
    const char *name;
    struct LiveNumber *next;
    bool is_known, is_settable;
    char card;      // whose value it is; or 0
    bool is_held;   // by the pointer
    int uses_drawn; // in this pass
    char text[64];
} LiveNumber;

// The length of the {{NAME}} that `text` starts with, or 0.
size_t number_mention_length(const char *text, size_t length);

bool number_exists(const Slide *slide, const char *name);
// Says which name may have been meant.
void number_describe_unknown(const Slide *slide, const char *name, Error *error);
// `stage` may be NULL, and then none is known.
void number_refresh(LiveNumber *number, const Stage *stage);
// Lets a settable one be dragged at `rect`. Returns whether it is pointed at or held.
bool number_drag(LiveNumber *number, const Stage *stage, Rect rect);

// What it is laid out as: zeros for its digits, which are all as wide. For choosing the body's size it is
// also padded, so that the size holds as the number changes.
typedef struct {
    char text[64];
} NumberPattern;
NumberPattern number_pattern(const LiveNumber *number, bool is_padded);
