// Small pictures of slides, as they are presented: a cache beside the document.
#pragma once

#include "doc/document.h"
#include "ui/ui.h"

typedef struct App App;

enum { STILLS_MOST = 32 };

typedef struct {
    SharedSlide *slide; // kept, so that no other can come to have its address
    bool is_light;
    uint64_t last_used;
    DrawList picture;
} Still;

// Zero is empty.
typedef struct {
    App *studio; // where they are drawn
    Still items[STILLS_MOST];
    uint64_t uses, made_in_pass;
    bool is_paced; // only one new picture is made a pass, so that a window does not stall
} Stills;

// Into `ui`, which may be another window's. `rect` is 16:9. If they are paced, it may be empty for a few
// frames.
void still_draw(App *app, Ui *ui, size_t place, Rect rect);
void stills_free(Stills *stills);
