// Where each mark is, and how it looks, at one moment between two steps.
#pragma once

#include "body/layout/layout.h"

typedef struct {
    const Mark *mark;
    Rect box;     // as in Mark, from the body's corner
    double snaps; // likewise
    double lift;  // how far up or down from there it is on its way
    Color color;
    double opacity;
} Sprite;

// Zero is empty.
typedef struct {
    ARRAY_OF(Sprite) sprites;
    Rect band; // behind the highlighted lines of code
    double band_opacity;

    // The pairs of the last glide, by mark. Whoever changes the layout clears `paired`.
    int *partners;
    uint64_t paired;
} Staging;

void staging_update(Staging *staging, Ui *ui, const Contents *contents, const Layout *layout,
                    const Body *body, BodyMoment moment);
void staging_free(Staging *staging);

typedef struct {
    Vec2 corner;
    double size; // of an em
    char lit;    // the curve whose terms stand out; or 0
    double lit_share;
} Placing;

// Draws the sprites, and works the live numbers among them. Returns the curve whose term is pointed at, or 0.
char staging_paint(const Staging *staging, Ui *ui, const Body *body, Placing placing);
