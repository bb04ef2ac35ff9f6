// All that the app remembers, and the few operations on it that every part needs.
#pragma once

#include "app/dialogs/browser.h"
#include "app/dialogs/clip_dialog.h"
#include "app/dialogs/picker.h"
#include "app/shell/catalogue.h"
#include "app/shell/preferences.h"
#include "app/talk/presenter.h"
#include "app/talk/strip.h"
#include "app/workspace/recent.h"
#include "app/workspace/source.h"
#include "player/stills.h"

// What covers the scene, if anything.
typedef enum { DIALOG_NONE, DIALOG_HELP, DIALOG_EXPORT, DIALOG_PICKER, DIALOG_BROWSER, DIALOG_CLIP } Dialog;

struct App {
    Slide slide; // the working copy of the one on show
    History history;
    Player player;
    uint64_t running_visit; // the history's, when the player was restarted
    Playhead playhead_at_press;
    Toolbox tools;

    Source source;
    Recent recent;
    Text drafts_folder; // where unsaved work is put aside, with a separator at its end; empty for nowhere
    Preferences preferences;

    Mode mode; // changed by presenter_set_mode()
    Presenter presenter;
    Strip strip;
    Stills stills;

    Ui ui, speaker_ui;
    double scale_cap; // the largest interface scale that the window has room for
    CatalogueView catalogue;
    Dialog dialog, dialog_under; // the browser goes back to the dialog that it was opened from
    int help_page;
    Browser browser;
    void (*on_chosen)(App *app, const char *path);
    Picker picker;
    ClipDialog clip;

    // Requests, beside those in `ui.requests`.
    bool wants_full_screen, wants_to_quit;
};

// What the first start shows.
Slide app_first_slide(void);
// Takes over `document`, in place of the one before and its undo.
void app_load(App *app, Document document, size_t place);
// With what has not been committed yet, but without what was tried on a talk's slide while presenting it.
// Release with document_free().
Document app_document(const App *app);
// With the slide on show as it is now.
ClipSource app_clip_source(const App *app);
size_t app_slide_count(const App *app);
// The one that edits go to.
History *app_history(App *app);
void app_commit(App *app);
void app_show_slide(App *app, size_t place);
void app_show_scene(App *app, const Scene *scene);
// Goes to the first scene, unless this one shows the cards already.
void app_show_cards(App *app);

bool app_is_editing(const App *app);
bool app_shows_strip(const App *app);
const Theme *app_theme(const App *app);
Stage app_stage(App *app);
void app_notify(App *app, const char *format, ...) PRINTF_LIKE(2, 3);
