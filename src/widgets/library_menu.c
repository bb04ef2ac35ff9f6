#include "widgets/library_menu.h"

#include "ui/controls.h"
#include "ui/field.h"

#include <string.h>

#define ADD "Add to my library"
#define ADD_FIELD "keep-name"
#define RENAME_FIELD "keep-rename"

typedef enum { ACTION_UPDATE, ACTION_ADD, ACTION_RENAME, ACTION_REMOVE, ACTION_UNDO, ACTION_COUNT } Action;

// A card as the library would hold it.
typedef struct {
    const Card *card;
    const KeptCurve *entry; // the one with its name, or for a card with no name the one with its text
    const char *text;       // spelled out; NULL if that fails
    double duration;
    Error error;
} Candidate;

static Candidate candidate_for(const Stage *stage, char letter) {
    const Card *card = slide_card(stage->slide, letter);
    const CardCurve *compiled = stage_card(stage, letter);
    Candidate candidate = {card, .duration = card->follows_slide ? stage->slide->duration : card->duration};
    Text text = {0};
    if (compiled->is_broken)
        error_set(&candidate.error, "mend the curve's text first");
    else if (compiled->curve && !compiled->uses && !compiled->curve->uses_weight)
        candidate.text = compiled->good.bytes;
    else if (cards_spell_out(stage->cards, letter, &text, &candidate.error))
        candidate.text = ui_format(stage->ui, "%s", text.bytes);
    text_free(&text);
    const char *name = card->name       ? card->name
                       : candidate.text ? kept_name_of(stage->kept, candidate.text)
                                        : NULL;
    candidate.entry = name ? kept_find(stage->kept, name) : NULL;
    return candidate;
}

static bool is_up_to_date(const Candidate *candidate) {
    return candidate->entry && candidate->text && strcmp(candidate->entry->text, candidate->text) == 0 &&
           candidate->entry->duration == candidate->duration;
}

// The card takes the name, which is what ties it to its entry.
static void add(const Stage *stage, const Candidate *candidate, const char *name) {
    Error error = candidate->error;
    if (!candidate->text || !kept_add(stage->kept, name, candidate->text, candidate->duration, &error)) {
        stage_notify(stage, "%s", error.message);
        return;
    }
    stage_notify(stage, "Added %s. It is in the catalogue, under " KEPT_GROUP ".", name);
    slide_set_name(stage->slide, candidate->card->letter, name);
}

static void rename_entry(const Stage *stage, const Candidate *candidate, const char *name) {
    Error error;
    if (kept_rename(stage->kept, candidate->entry->name, name, &error))
        slide_set_name(stage->slide, candidate->card->letter, name);
    else
        stage_notify(stage, "%s", error.message);
}

void library_undo(const Stage *stage) {
    const char *name =
        ui_format(stage->ui, "%s", stage->kept->discarded.name ? stage->kept->discarded.name : "");
    Error error;
    if (kept_restore(stage->kept, &error))
        stage_notify(stage, "Put %s back in your library as it was.", name);
    else
        stage_notify(stage, "%s", error.message);
}

static void act(const Stage *stage, const Candidate *candidate, Action action) {
    Ui *ui = stage->ui;
    const char *name = ui_format(ui, "%s", candidate->entry ? candidate->entry->name : "");
    switch (action) {
    case ACTION_ADD:
        if (candidate->card->name && !candidate->entry)
            add(stage, candidate, candidate->card->name);
        else
            ui_focus(ui, ui_id(ADD_FIELD));
        break;
    case ACTION_UPDATE:
        kept_update(stage->kept, name, candidate->text, candidate->duration);
        stage_notify(stage, "Updated %s in your library. Undo takes that back.", name);
        break;
    case ACTION_RENAME: ui_focus(ui, ui_id(RENAME_FIELD)); break;
    case ACTION_REMOVE:
        kept_discard(stage->kept, name);
        stage_notify(stage, "Removed %s from your library. Undo puts it back.", name);
        break;
    default: library_undo(stage);
    }
}

// Returns whether a name is being asked for. Only Enter takes it.
static bool ask_name(const Stage *stage, const Candidate *candidate, Rect rect) {
    Ui *ui = stage->ui;
    const bool renames = candidate->entry && ui->focus == ui_id(RENAME_FIELD);
    if (!renames && ui->focus != ui_id(ADD_FIELD))
        return false;
    const FieldOptions options = {"What to call it in your library", "Name, then Enter", .grows_to = 320};
    const FieldResult field = ui_field(ui, renames ? RENAME_FIELD : ADD_FIELD, rect,
                                       renames ? candidate->entry->name : "", &options);
    Text name = {0};
    slide_tidy_name(field.submitted ? field.text : "", &name);
    if (name.length > 0)
        (renames ? rename_entry : add)(stage, candidate, name.bytes);
    text_free(&name);
    return true;
}

static void menu(const Stage *stage, const Candidate *candidate, Rect rect) {
    Ui *ui = stage->ui;
    const KeptCurve *entry = candidate->entry, *discarded = &stage->kept->discarded;
    const bool differs = entry && candidate->text && !is_up_to_date(candidate);
    const MenuItem all[ACTION_COUNT] = {
        [ACTION_ADD] = {entry ? "Add under another name…" : ADD},
        [ACTION_UPDATE] = {differs ? "Update" : NULL, entry ? entry->name : NULL},
        [ACTION_RENAME] = {entry ? "Rename…" : NULL},
        [ACTION_REMOVE] = {entry ? "Remove" : NULL},
        [ACTION_UNDO] = {discarded->name ? "Put back" : NULL, discarded->name, .starts_group = true}};
    MenuItem items[ACTION_COUNT];
    Action actions[ACTION_COUNT];
    int count = 0;
    for (Action action = 0; action < ACTION_COUNT; action++) {
        items[count] = all[action];
        actions[count] = action;
        count += all[action].text != NULL;
    }
    const Button button = {!entry    ? "My library"
                           : differs ? "Update library"
                                     : "In my library",
                           .tip = "Add, update, rename or remove this motion in your library"};
    const int chosen = ui_menu(ui, "library", rect, button, items, count);
    if (chosen >= 0)
        act(stage, candidate, actions[chosen]);
}

void library_button(const Stage *stage, Rect rect, char letter) {
    const Candidate candidate = candidate_for(stage, letter);
    const Button button = {ADD, .tip = "Keep this motion in the catalogue, for every document",
                           .is_disabled = !candidate.text};
    if (ask_name(stage, &candidate, rect))
        return;
    if (candidate.entry || stage->kept->discarded.name)
        menu(stage, &candidate, rect);
    else if (ui_button(stage->ui, "keep", rect, &button))
        act(stage, &candidate, ACTION_ADD);
}
