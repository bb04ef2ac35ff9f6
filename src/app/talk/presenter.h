// Presenting: moving through a talk by clicker, and what only lasts while it is given.
#pragma once

#include "app/request.h"
#include "app/talk/pen.h"
#include "doc/history.h"

typedef enum { MODE_EDITING, MODE_PRESENTING, MODE_PRESENTING_WITH_CONTROLS, MODE_READING } Mode;

// Zero is how it starts.
typedef struct {
    // What is tried on a talk's slide goes here instead of into the document, so going back restores the
    // slide. It has no steps while a lone workspace is presented.
    History scratch;
    SharedSlide *tried;     // the slide as it was when presenting stopped, if it had been changed
    int card_count;         // when cards were last revealed
    size_t step;            // in the last pass, to stay on after a reload
    uint64_t was_presented; // the history's visit that was last presented; 0 before the first
    bool arrives_revealed;  // the next slide to come on show, as when going back
    int typed_number;       // of a slide to jump to; 0 for none
    double typed_at, digit_until, pointer_moved_at, started_at;
    double notes_scroll;
    double buttons_width; // of a reader's, in the footer
    bool has_spotlight, is_blank;
    bool has_moved_pointer; // on this slide
    SlideInk ink;
    Mode left_for; // what leaving goes back to
    bool wants_speaker_window;
    Rect mirror; // where that window shows the slide, in its pixels; empty if it does not
    bool is_in_mirror, is_held_in_mirror; // the pointer
    ARRAY_OF(Event) mirrored;
    uint64_t speaker_drawn;     // a hash of what that window shows
    uint64_t checked_for_fonts; // a hash of which slide was
} Presenter;

void presenter_set_mode(App *app, Mode mode);
void presenter_stop(App *app);
// Whether there are slides or curves to click through.
bool presenter_has_steps(const App *app);

// At the start of a pass: follows the pointer and the number of cards.
void presenter_follow(App *app);
// Restarts the player if another slide has come on show.
void presenter_follow_slide(App *app);
void presenter_follow_reload(App *app);
// The spotlight, the pen's marks, and a dot for a pointer that is in the speaker's window.
void presenter_draw_pointer(App *app);
// Takes Left and Right before a focused control can, since they may come from a clicker.
void presenter_take_arrows(App *app);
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

// The speaker's own window: notes, the next slide and a timer. Its keys are the main window's.
// The pointer's events on the picture of the slide, as if they had happened in the main window.
Frame speaker_mirror_events(App *app, const Frame *speaker, const Frame *window);
// The main window's frame, without the moves that belong to the mirror. Either lasts until the next call.
Frame speaker_filter_main(App *app, const Frame *window);
// Takes the frame's events, and leaves what to draw in `speaker_ui.draw`.
void speaker_frame(App *app, const Frame *frame);
// After the main window's frame. It is drawn only if it has changed, so that it never slows the slides;
// returns whether it was.
bool speaker_refresh(App *app, const Frame *frame);
