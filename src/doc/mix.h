// The mix() or blend() in a card's text, as the mix pad sees and rewrites it.
#pragma once

#include "curve/curve.h"
#include "sim/weights.h"

typedef struct {
    int count; // of operands; 0 if the text has no mix that a pad can show
    Span call;
    Span operands[MOST_CORNERS];
    char letters[MOST_CORNERS];       // the card that an operand is, or 0 if it is anything else
    Span weight_places[MOST_CORNERS]; // of a mix(), only the second
    double weights[MOST_CORNERS];     // adding up to 1
    bool is_blend;
    bool follows_w;
} Mix;

// The outermost one in a text that compiles.
Mix mix_read(const char *text, const CurveContext *context);

// Each changes `text`, which must be what the mix was read from. Weights are written in hundredths.
void mix_write_weights(const Mix *mix, const double *weights, Text *text);
void mix_add_operand(const Mix *mix, char letter, Text *text);
void mix_remove_operand(const Mix *mix, int index, Text *text);
