// Everything that has a key. Keys, menus, tooltips, search and help all read this one table.
#pragma once

#include "app/state.h"

typedef enum {
    SECTION_PLAY,
    SECTION_CURVES,
    SECTION_SCENE,
    SECTION_VIEW,
    SECTION_GENERAL,
    SECTION_FILE,
    SECTION_SLIDES,
    SECTION_PRESENTING,
    SECTION_LESSONS,
    SECTION_SHARE,
    SECTION_COUNT
} Section;

typedef struct {
    const char *name; // a control of this name, or of "name:anything", shows the key in its tooltip
    const char *label;
    Section section;
    Chord chords[3]; // the first two are shown
    void (*run)(App *app);
    bool (*is_on)(const App *app); // may be NULL
    // NULL if it always does. Of two with one key, the first that applies runs.
    bool (*applies)(const App *app);
    bool repeats;     // while its key is held
    bool needs_cards; // so it is left out of scenes that show none
    bool is_key_only; // it makes no sense from a list
    // In place of `run`, one of these:
    void (*run_on_stage)(const Stage *stage);
    const Scene *scene;   // to show
    const Lesson *lesson; // to open
    bool is_scene_key;    // what it does is up to the scene on show
} Command;

// Moves the keys that the host cannot pass on.
void commands_suit_host(bool is_browser);
size_t command_count(void);
Command command_at(size_t index);
// By a control's name. False if there is none.
bool command_find(const char *name, Command *command);

// False for one that can never run in this host.
bool command_suits_host(const App *app, const Command *command);
bool command_is_available(const App *app, const Command *command);
void command_run_named(App *app, const char *name);
// A button that runs the command of its name. Without a tip it takes the command's label.
void command_button(App *app, const char *name, Rect rect, Button button);
// Its keys, such as "/ or Ctrl+K"; NULL if it has none.
const char *command_keys(Ui *ui, const Command *command);

// Acts on the pass's event, if no control has taken it.
void commands_take_event(App *app);
