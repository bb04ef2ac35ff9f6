// A slide as the audience sees it: its words, its scene, and how far the talk has come.
#pragma once

#include "player/player.h"

// In units. A slide is always this high, so that body text is over 1/45 of the screen, and at least this
// wide.
enum { SLIDE_HEIGHT = 576, LEAST_SLIDE_WIDTH = 720 };
// On an upright phone it is only this wide instead, so that its text can be read.
enum { UPRIGHT_SLIDE_WIDTH = 520 };

typedef struct {
    size_t number, count; // shown if the count is over 1
    int typed_number;     // of a slide to jump to; 0 for none
    const char *fault;    // may be NULL
} SlideFooter;

// Pixels a unit, for a slide that fills the frame.
double slide_scale(const Frame *frame);
void slide_view(Player *player, SlideFooter footer);
// The row that has the slide's number at its right end.
Rect slide_footer_row(const Player *player);
void slide_title_page(Ui *ui, const Slide *slide, Rect area);
