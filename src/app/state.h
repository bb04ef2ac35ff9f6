// All that the app remembers, and the few operations on it that every part needs.
#pragma once

#include "app/dialogs/browser.h"
#include "app/dialogs/clip_dialog.h"
#include "app/dialogs/match_dialog.h"
#include "app/dialogs/picker.h"
#include "app/learn/reading.h"
#include "app/share/spec_sheet.h"
#include "app/shell/catalogue.h"
#include "app/shell/preferences.h"
#include "app/talk/presenter.h"
#include "app/talk/strip.h"
#include "app/talk/writing.h"
#include "app/workspace/pictures.h"
#include "app/workspace/source.h"
#include "app/workspace/storage.h"
#include "player/playback.h"

// What covers the scene, if anything.
typedef enum {
    DIALOG_NONE,
    DIALOG_HELP,
    DIALOG_EXPORT,
    DIALOG_PICKER,
    DIALOG_BROWSER,
    DIALOG_CLIP,
    DIALOG_MATCH,
    DIALOG_ADDRESS
} Dialog;

// Whose document it is: the user's own, or one that a link opened, perhaps as one slide within another page.
typedef enum { VIEWER_OWNER, VIEWER_LINKED, VIEWER_EMBEDDED } Viewer;

// What the host says of itself before the first step. Zero is a desktop.
typedef struct {
    bool is_browser;             // so there is no Quit or MP4, and the keys that browsers keep are not used
    bool prefers_reduced_motion; // so each slide opens paused
    bool is_reloaded;            // the tab has shown this address before
    const char *address;         // in a browser, the page's own, without its fragment
    Embedded page;               // the page with no link in it; empty if this build lacks it
} HostTraits;

// What the host is to show and do. It lasts until the next step.
typedef struct {
    const DrawList *draw;
    const DrawList *speaker_draw; // NULL unless that has changed since the host last cleared this
    UiRequests *ui;
    Cursor speaker_cursor;
    Text title;
    Text words;         // the slide's, for a screen reader
    bool holds_pointer; // a control does, so a touch is a drag and not a swipe
    bool is_full_screen, is_presenting, has_speaker_window, has_quit;
    bool wants_next_display;  // until the host clears it
    double save_in;           // seconds until a step is wanted even if the window cannot be seen
    Request *const *requests; // the host's, until it hands each back
    size_t request_count;
} AppOutput;

struct App {
    Slide slide; // the working copy of the one on show
    History history;
    Player player;
    uint64_t running_visit; // the history's, when the player was restarted
    Playhead playhead_at_press;
    Toolbox tools;
    Pacer pacer;
    bool host_is_working;
    double behind_since;    // when work began to be put off; infinite while none is
    uint64_t discards_seen; // of the library's
    size_t discard_step;    // the history's step at the last of them; SIZE_MAX for an earlier document's

    HostTraits host;
    Viewer viewer;
    Source source;
    DocumentPictures pictures;
    Recent recent;
    Storage storage;
    Preferences preferences;

    Mode mode; // changed by presenter_set_mode()
    Presenter presenter;
    Strip strip;
    Writing writing;
    Progress progress;
    Stills stills;

    Ui ui, speaker_ui;
    double scale_cap; // the largest interface scale that the window has room for
    CatalogueView catalogue;
    Dialog dialog, dialog_under; // the browser goes back to the dialog that it was opened from
    int help_page;
    Browser browser;

    Picker picker;
    ClipDialog clip;
    MatchView match;
    uint64_t export_saves_in; // the next pass, while Save waits for its export
    ClipRequest wanted_pdf;   // while its file is chosen
    Text typed_address;
    Text paste; // until it has been read
    Translation paste_translation;
    SpecSheet spec;

    Requests requests; // not yet handed to the host
    bool wants_full_screen, wants_to_quit;
    AppOutput output;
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
// Whether the last change was a removal from the library or an update of it, and not to the document.
bool app_undoes_library(const App *app);
void app_show_slide(App *app, size_t place);
void app_show_scene(App *app, const Scene *scene);
// Goes to the first scene, unless this one shows the cards already.
void app_show_cards(App *app);

bool app_is_editing(const App *app);
// To a room, and not to one reader.
bool app_is_presenting(const App *app);
// Whether scenes are drawn as on a slide.
bool app_shows_slide(const App *app);
bool app_shows_strip(const App *app);
// Whether a talk has been begun. Until then, what only a talk needs is not offered.
bool app_has_talk(const App *app);
const Theme *app_theme(const App *app);
Stage app_stage(App *app);
void app_notify(App *app, const char *format, ...) PRINTF_LIKE(2, 3);
