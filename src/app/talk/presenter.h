// Presenting: moving through a talk by clicker, and what only lasts while it is given.
#pragma once

#include "doc/history.h"

typedef struct App App;

// Zero is how it starts.
typedef struct {
    bool is_running;
    // What is tried on a talk's slide goes here instead of into the document, so going back restores the
    // slide. It has no steps while a lone workspace is presented.
    History scratch;
    SharedSlide *tried; // the slide as it was when presenting stopped, if it had been changed
    int unrevealed, card_count;
    uint64_t was_presented; // the history's visit that `unrevealed` is for; 0 before the first
    bool arrives_revealed;  // the next slide to come on show, as when going back
    int typed_number;       // of a slide to jump to; 0 for none
    double typed_at, pointer_moved_at, started_at;
    double notes_scroll;
    bool has_spotlight, shows_controls;
    bool wants_speaker_window, wants_next_display;
} Presenter;

// Whether the window shows the slide alone.
bool presenter_shows_slide(const App *app);
// Whether there are slides or curves to click through.
bool presenter_has_steps(const App *app);

// At the start of a pass: follows `is_presenting`, and the pointer.
void presenter_follow(App *app);
// Another slide has come on show, or the same one has been read again.
void presenter_enter_slide(App *app);
void presenter_follow_reload(App *app);
// Presents the slide on show with all its curves.
void presenter_show_whole(App *app);
// Takes a slide's number and Enter.
void presenter_take_number(App *app);
// Whether the pointer has been still for long enough to be hidden.
bool presenter_hides_pointer(App *app);

// Makes it part of the document after all.
void presenter_keep_what_was_tried(App *app);
void presenter_free(Presenter *presenter);

void presenter_next(App *app);
void presenter_previous(App *app);
void presenter_first(App *app);
void presenter_last(App *app);
