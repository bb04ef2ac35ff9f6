// Small pictures of slides, as they are presented: a cache beside the document.
#pragma once

#include "doc/document.h"
#include "player/playback.h"

enum { STILLS_MOST = 32 };

typedef struct {
    SharedSlide *slide; // kept, so that no other can come to have its address
    const Theme *theme;
    uint64_t last_used;
    DrawList picture;
} Still;

// Zero is empty.
typedef struct {
    Playback playback; // where they are drawn
    Still items[STILLS_MOST];
    uint64_t uses, made_in_pass;
    bool is_paced; // only one new picture is made a pass, so that a window does not stall
} Stills;

// `rect` is 16:9. If they are paced, it may be empty for a few
// frames.
void still_draw(Stills *stills, Ui *ui, SharedSlide *slide, Rect rect);
void stills_free(Stills *stills);
