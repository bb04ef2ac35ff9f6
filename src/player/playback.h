// A slide that plays by itself, as it is presented, in a Ui of its own: for thumbnails and clips.
#pragma once

#include "doc/document.h"
#include "player/player.h"
#include "player/stepping.h"

// slide_view.c: a slide as the audience sees it: its words, its scene, and how far the talk has come.
// In units. A slide is always this high, so that body text is over 1/45 of the screen, and at least this
// wide.
enum { SLIDE_HEIGHT = 576, LEAST_SLIDE_WIDTH = 720 };
// On an upright phone it is only this wide instead, so that its text can be read.
enum { UPRIGHT_SLIDE_WIDTH = 520 };

typedef struct {
    size_t number, count; // shown if the count is over 1
    int typed_number;     // of a slide to jump to; 0 for none
    const char *fault;    // may be NULL
    double indent;        // left free at its start
} SlideFooter;

// Pixels a unit, for a slide that fills the frame.
double slide_scale(const Frame *frame);
void slide_view(Player *player, SlideFooter footer);
// The title, the caption and the body alone. Returns the room that is left for the scene.
Rect slide_words_view(Player *player);
// Whether it has a scene to show at this step, or the board of its goal.
bool slide_shows_demo(const Slide *slide);
void slide_demo_view(Player *player, Rect area);
// The row that has the slide's number at its right end.
Rect slide_footer_row(const Player *player);
// Returns whether the caption fits.
bool slide_title_page(Ui *ui, const Slide *slide, Rect area);

// Zero has no slide. Once it has one it must not move.
typedef struct {
    Ui ui;
    Slide slide;
    Toolbox tools;
    Player player;
    SlideFooter footer;
    bool is_unfinished; // its pacer put off some of the last frame: draw it again, with no time passing
    bool has_been_whole;
} Playback;

// Starts on `slide`, which it takes over, at that step or LAST_STEP.
void playback_start(Playback *playback, Slide slide, size_t step, TextMeasurer measurer, const Theme *theme);
// Leaves what to draw in `ui.draw`. The frame's events are ignored.
void playback_frame(Playback *playback, const Frame *frame);
// Why the words of the step on show cannot be read whole, on a 16:9 screen or a 4:3 one; otherwise NULL.
const char *playback_fit_warning(Playback *playback);
// Judges an attempt at the slide's goal, or with NULL the slide untouched. Fails if it cannot be made. It
// needs no fonts.
bool playback_grade(Playback *playback, const char *attempt, Verdict *verdict, Error *error);
void playback_free(Playback *playback);

// Small pictures of slides, as they are presented: a cache beside the document.
enum { STILLS_MOST = 32 };

typedef struct {
    SharedSlide *slide; // kept, so that no other can come to have its address
    size_t step;
    const Theme *theme;
    uint64_t pictures_revision;
    uint64_t last_used;
    DrawList picture;
} Still;

// Zero is empty.
typedef struct {
    Playback playback; // where they are drawn
    Still items[STILLS_MOST];
    uint64_t uses, tried_in_pass;
    SharedSlide *begun; // kept: the one that the playback is still working on, at `begun_step`
    size_t begun_step;
    int turned_away; // how often others have been asked for since that one last was
} Stills;

// `rect` is 16:9. If the playback's tools have a pacer, it may be empty for a few frames.
void still_draw(Stills *stills, Ui *ui, SharedSlide *slide, size_t step, Rect rect);
void stills_free(Stills *stills);
