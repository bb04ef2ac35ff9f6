// The app is a function: events and elapsed time go in; a draw list and requests come out. It knows no
// window, so the window, `easel render` and the tests all run the same frames.
#pragma once

#include "app/dialogs/browser.h"
#include "app/dialogs/clip_dialog.h"
#include "app/dialogs/picker.h"
#include "app/shell/catalogue.h"
#include "app/shell/preferences.h"
#include "app/talk/presenter.h"
#include "app/talk/stills.h"
#include "app/talk/strip.h"
#include "app/workspace/recent.h"
#include "app/workspace/source.h"
#include "doc/history.h"
#include "scenes/scene.h"
#include "widgets/export_view.h"

// The smallest layout, in units. A smaller window shows it drawn smaller.
enum { LEAST_WIDTH = 1024, LEAST_HEIGHT = 640 };

// A slide is always this high, so that body text is over 1/45 of the screen, and at least this wide.
enum { SLIDE_HEIGHT = 576, LEAST_SLIDE_WIDTH = 720 };
// What covers the scene, if anything.
typedef enum { DIALOG_NONE, DIALOG_HELP, DIALOG_EXPORT, DIALOG_PICKER, DIALOG_BROWSER, DIALOG_CLIP } Dialog;

struct App {
    Slide slide; // the working copy of the one on show
    History history;
    Source source;
    Presenter presenter;
    Recent recent;
    Text drafts_folder; // where unsaved work is put aside, with a separator at its end; empty for nowhere
    Preferences preferences;
    Machine machine;

    Ui ui, speaker_ui;
    Playhead playhead, playhead_at_press;
    ValueScale scale;
    SceneViews views;
    uint64_t running_visit; // the history's, when the views and caches were started
    int running_scene;      // the one that the playhead was started for
    CatalogueView catalogue;
    Strip strip;
    int help_page;
    Dialog dialog, dialog_under; // the browser goes back to the dialog that it was opened from
    Browser browser;
    void (*on_chosen)(App *app, const char *path);
    Picker picker;
    ExportView export;
    ClipDialog clip;
    Notice notice;
    double scale_cap; // the largest interface scale that the window has room for
    bool is_presenting, is_blank, is_mixing;

    Kept kept;
    Gallery gallery; // the kept curves, then the catalogue
    Arena gallery_arena;
    uint64_t gallery_revision;
    Cards cards;
    SlotCache slots;
    Stills stills;

    // Requests, beside those in `ui.requests`.
    bool wants_full_screen, wants_to_quit;
};

typedef struct {
    int width, height; // in pixels
    double density;    // pixels to one of the system's units: 2 on a Retina screen
    double elapsed;    // seconds since the last frame
    const Event *events;
    size_t event_count;
} Frame;

// Takes over `slide`, as a document of one.
App *app_new(TextMeasurer measurer, Slide slide, Preferences preferences);
void app_free(App *app);
// Takes over `document`, in place of the one before and its undo.
void app_load(App *app, Document document, size_t place);
// With what has not been committed yet, but without what was tried on a talk's slide while presenting it.
// Release with document_free().
Document app_document(const App *app);
size_t app_slide_count(const App *app);
// The one that edits go to.
History *app_history(App *app);
void app_commit(App *app);
void app_show_slide(App *app, size_t place);
// Starts the views, the caches and the clock afresh if another slide has come on show.
void app_follow_slide(App *app);

// What the first start shows.
Slide app_first_slide(void);
// Plays on by this much at once, however long.
void app_skip(App *app, double seconds);
// Leaves what to draw in `ui.draw`.
void app_frame(App *app, const Frame *frame);

// Appends what the window is called.
void app_title(const App *app, Text *title);
const Theme *app_theme(const App *app);
Stage app_stage(App *app);
void app_notify(App *app, const char *format, ...) PRINTF_LIKE(2, 3);
void app_show_scene(App *app, int scene);
// Goes to the playground, unless the scene shows the cards already.
void app_show_cards(App *app);
