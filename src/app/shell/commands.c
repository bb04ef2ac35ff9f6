#include "app/shell/commands.h"

#include "app/dialogs/dialog.h"
#include "app/share/share.h"
#include "app/shell/pasting.h"
#include "app/shell/stage_commands.h"
#include "base/number.h"
#include "doc/artwork.h"
#include "widgets/card_header.h"
#include "widgets/library_menu.h"
#include "widgets/mix_pad.h"

#include <string.h>

#define SCALE_STEP 0.25

static void search(App *app) {
    app->dialog = DIALOG_NONE;
    catalogue_begin_search(&app->catalogue, &app->ui);
}

static void hold_mix(App *app) {
    const Stage stage = app_stage(app);
    app->player.is_mixing = cards_mix_letter(&app->player.cards, &app->slide) != 0;
    if (!app->player.is_mixing)
        stage_notify(&stage, "There is no mix to drive yet. Make one in the mix pad, or with Shift+M.");
}

static void toggle_theme(App *app) {
    app->preferences.is_light = !app->preferences.is_light;
}

static bool is_light(const App *app) {
    return app->preferences.is_light;
}

// Steps start from the scale that is in force, which the window may have capped.
static void set_scale(App *app, double steps) {
    const double cap = clamp(app->scale_cap, LEAST_SCALE, GREATEST_SCALE),
                 from = fmin(app->preferences.scale, cap) / SCALE_STEP;
    const double wanted =
        steps == 0 ? LEAST_SCALE : SCALE_STEP * ((steps > 0 ? floor(from) : ceil(from)) + steps);
    app->preferences.scale = clamp(wanted, LEAST_SCALE, SCALE_STEP * ceil(cap / SCALE_STEP));
    const Stage stage = app_stage(app);
    stage_notify(&stage, "Interface scale %s%%%s",
                 number_fixed(100 * fmin(app->preferences.scale, cap), 0).text,
                 wanted > cap && cap < GREATEST_SCALE ? ": the most that fits this window" : "");
}

static void scale_up(App *app) {
    set_scale(app, 1);
}

static void scale_down(App *app) {
    set_scale(app, -1);
}

static void scale_reset(App *app) {
    set_scale(app, 0);
}

static void toggle_catalogue(App *app) {
    if (app->catalogue.can_dock)
        app->preferences.hides_catalogue = !app->preferences.hides_catalogue;
    app->catalogue.is_drawer_open = !app->catalogue.can_dock && !app->catalogue.is_drawer_open;
    app->catalogue.is_trying = false;
    if (app->catalogue.is_drawer_open && app->slide.scene->plays_focus && app_is_editing(app))
        catalogue_begin_trying(&app->catalogue, &app->ui);
}

static void toggle_full_screen(App *app) {
    app->wants_full_screen = !app->wants_full_screen;
}

static bool is_full_screen(const App *app) {
    return app->wants_full_screen;
}

// Never a toggle: clickers send F5 and Escape in turn from one button.
static void present(App *app) {
    presenter_set_mode(app, app_is_presenting(app) ? app->mode : MODE_PRESENTING);
    app->presenter.is_blank = app->catalogue.is_drawer_open = false;
    app->dialog = DIALOG_NONE;
    ui_focus(&app->ui, 0);
}

static bool is_reading(const App *app) {
    return app->mode == MODE_READING;
}

static void read_document(App *app) {
    presenter_set_mode(app, MODE_READING);
}

static void edit_document(App *app) {
    presenter_set_mode(app, MODE_EDITING);
}

static bool can_make_exercise(const App *app) {
    return app_is_editing(app) && !app->slide.goal;
}

static bool can_remove_exercise(const App *app) {
    return app_is_editing(app) && app->slide.goal;
}

static bool has_artwork(const App *app) {
    return app->slide.artwork.picture != NULL;
}

static void remove_artwork(App *app) {
    slide_remove_artwork(&app->slide);
}

static bool is_desktop(const App *app) {
    return !app->host.is_browser;
}

static bool was_linked(const App *app) {
    return app->viewer == VIEWER_LINKED;
}

static bool has_several_slides(const App *app) {
    return app_slide_count(app) > 1;
}

static void toggle_blank(App *app) {
    app->presenter.is_blank = !app->presenter.is_blank;
}

static void toggle_spotlight(App *app) {
    app->presenter.has_spotlight = !app->presenter.has_spotlight;
}

static void toggle_pen(App *app) {
    app->presenter.ink.is_in_hand = !app->presenter.ink.is_in_hand;
}

static void erase_ink(App *app) {
    app->presenter.ink.points.count = 0;
}

static bool shows_slide(const App *app) {
    return app->mode == MODE_PRESENTING;
}

static void toggle_controls(App *app) {
    presenter_set_mode(app, app->mode == MODE_PRESENTING ? MODE_PRESENTING_WITH_CONTROLS : MODE_PRESENTING);
}

static void toggle_speaker_window(App *app) {
    app->presenter.wants_speaker_window = !app->presenter.wants_speaker_window;
}

static bool has_speaker_window(const App *app) {
    return app->presenter.wants_speaker_window;
}

static void next_display(App *app) {
    app->output.wants_next_display = true;
}

static void toggle_strip(App *app) {
    app->strip.is_open = !app->strip.is_open;
}

static void toggle_help(App *app) {
    app->dialog = app->dialog == DIALOG_HELP ? DIALOG_NONE : DIALOG_HELP;
    app->help_page = !app_is_editing(app) ? HELP_ON_TALKS : HELP_ON_CURVES;
}

static void show_export(App *app) {
    app->dialog = DIALOG_EXPORT;
}

static void show_slide_alone(App *app) {
    app->presenter.has_spotlight = false;
    presenter_set_mode(app, MODE_PRESENTING);
}

static void leave_innermost(App *app) {
    if (app->presenter.is_blank)
        app->presenter.is_blank = false;
    else if (app->dialog != DIALOG_NONE)
        dialog_close(app);
    else if (app->spec.is_open)
        app->spec.is_open = false;
    else if (app->catalogue.is_drawer_open)
        app->catalogue.is_drawer_open = false;
    else if (app->ui.focus)
        ui_focus(&app->ui, 0);
    else if (app->presenter.ink.is_in_hand)
        app->presenter.ink.is_in_hand = false;
    else if (app->presenter.has_spotlight || app->mode == MODE_PRESENTING_WITH_CONTROLS)
        show_slide_alone(app);
    else if (app_is_presenting(app))
        presenter_stop(app);
    else
        app->wants_full_screen = false;
}

static void undo(App *app) {
    if (app->presenter.ink.is_in_hand && ink_undo(&app->presenter.ink))
        return;
    ui_abandon_field(&app->ui);
    app->tools.notice.until = 0;
    app_commit(app);
    const Stage stage = app_stage(app);
    if (app_undoes_library(app))
        library_undo(&stage);
    else
        history_undo(app_history(app), &app->slide);
}

static void redo(App *app) {
    ui_abandon_field(&app->ui);
    history_redo(app_history(app), &app->slide);
}

static void quit(App *app) {
    app->wants_to_quit = !app->clip.job;
    if (!app->wants_to_quit)
        app_notify(app, "A clip is being saved. Wait for it, or cancel it with Escape.");
}

// clang-format off
static const Command COMMANDS[] = {
    {"present", "Present, from this slide", SECTION_PRESENTING, {{KEY_F5}, {0}, {KEY_F5, WITH_SHIFT}}, present},
    {"advance", "Next step or slide", SECTION_PRESENTING, {{KEY_PAGE_DOWN}, {KEY_RIGHT}}, presenter_next, .is_key_only = true, .applies = presenter_has_steps},
    {"retreat", "Back", SECTION_PRESENTING, {{KEY_PAGE_UP}, {KEY_LEFT}}, presenter_previous, .is_key_only = true, .applies = presenter_has_steps},
    {"blank", "Blank the screen", SECTION_PRESENTING, {{'b'}, {'.'}}, toggle_blank, .is_key_only = true, .applies = app_is_presenting},
    {"spotlight", "Spotlight on the pointer", SECTION_PRESENTING, {{'p'}}, toggle_spotlight, .applies = app_is_presenting},
    {"pen", "Ink: draw on the slide", SECTION_PRESENTING, {{'i'}}, toggle_pen, .is_key_only = true, .applies = shows_slide},
    {"erase", "Erase the ink", SECTION_PRESENTING, {{'i', WITH_SHIFT}}, erase_ink, .is_key_only = true, .applies = shows_slide},
    {"controls", "Show all the controls", SECTION_PRESENTING, {{'c'}}, toggle_controls, .applies = app_is_presenting},
    {"speaker", "Speaker window", SECTION_PRESENTING, {{KEY_F6}}, toggle_speaker_window, has_speaker_window},
    {"next-display", "Move to the next display", SECTION_PRESENTING, {{KEY_F7}}, next_display, .applies = is_desktop},

    {"slides", "Slide strip", SECTION_SLIDES, {{'l', WITH_CTRL}}, toggle_strip, app_shows_strip, .applies = app_is_editing},
    {"next-slide", "Next slide", SECTION_SLIDES, {{KEY_PAGE_DOWN}}, presenter_next},
    {"previous-slide", "Previous slide", SECTION_SLIDES, {{KEY_PAGE_UP}}, presenter_previous},
    {"first-slide", "First slide", SECTION_SLIDES, {{KEY_HOME}}, presenter_first, .applies = has_several_slides},
    {"last-slide", "Last slide", SECTION_SLIDES, {{KEY_END}}, presenter_last, .applies = has_several_slides},
    {"add-slide", "Add a slide, starting from this view", SECTION_SLIDES, {{'m', WITH_CTRL}}, slides_add, .applies = app_is_editing},
    {"duplicate-slide", "Duplicate the slide", SECTION_SLIDES, {{'d', WITH_CTRL}}, slides_duplicate, .applies = app_is_editing},
    {"remove-slide", "Delete the slide", SECTION_SLIDES, {{KEY_DELETE, WITH_CTRL}}, slides_remove, .applies = app_is_editing},
    {"slide-up", "Move the slide up", SECTION_SLIDES, {{KEY_UP, WITH_ALT}}, slides_move_up, .applies = app_is_editing},
    {"slide-down", "Move the slide down", SECTION_SLIDES, {{KEY_DOWN, WITH_ALT}}, slides_move_down, .applies = app_is_editing},
    {"write", "Write the body", SECTION_SLIDES, {{'j', WITH_CTRL}}, writing_toggle, writing_is_shown, .applies = app_is_editing},
    {"add-step", "Add a step", SECTION_SLIDES, {{KEY_ENTER, WITH_CTRL}}, steps_add, .applies = app_is_editing},
    {"remove-step", "Delete the step", SECTION_SLIDES, {{0}}, steps_remove, .applies = app_is_editing},
    {"next-step", "Next step", SECTION_SLIDES, {{KEY_PAGE_DOWN, WITH_ALT}}, steps_next, .applies = app_is_editing},
    {"previous-step", "Previous step", SECTION_SLIDES, {{KEY_PAGE_UP, WITH_ALT}}, steps_previous, .applies = app_is_editing},

    {"read", "Reading view", SECTION_LESSONS, {{0}}, read_document, .applies = app_is_editing},
    {"make-exercise", "Make this an exercise", SECTION_LESSONS, {{0}}, teaching_make_exercise, .applies = can_make_exercise},
    {"remove-exercise", "Remove the exercise", SECTION_LESSONS, {{0}}, teaching_remove_exercise, .applies = can_remove_exercise},
    {"edit-document", "Open in the editor", SECTION_LESSONS, {{0}}, edit_document, .applies = is_reading},
    {"answers", "My answers", SECTION_LESSONS, {{0}}, summary_open, .applies = summary_is_offered},
    {"forget-answers", "Forget my answers", SECTION_LESSONS, {{0}}, progress_forget, .applies = is_reading},

    {"new", "New", SECTION_FILE, {{'n', WITH_CTRL}}, files_new},
    {"open", "Open…", SECTION_FILE, {{'o', WITH_CTRL}}, files_ask_to_open},
    {"match-recording", "Match a recording…", SECTION_FILE, {{0}}, match_ask_for_file},
    {"perform", "Perform it with the mouse", SECTION_FILE, {{0}}, match_perform},
    {"drafts", "Drafts…", SECTION_FILE, {{0}}, files_ask_for_draft},
    {"save", "Save", SECTION_FILE, {{'s', WITH_CTRL}}, files_save},
    {"save-as", "Save as…", SECTION_FILE, {{'s', WITH_CTRL | WITH_SHIFT}}, files_ask_to_save},
    {"clip", "Save a clip…", SECTION_FILE, {{'e', WITH_CTRL | WITH_SHIFT}}, clip_dialog_open},

    {"spec", "Spec sheet of the motions", SECTION_SHARE, {{0}}, spec_sheet_open, .applies = app_is_editing},
    {"copy-link", "Copy link", SECTION_SHARE, {{0}}, share_copy_link},
    {"copy-embed", "Copy this slide as an iframe", SECTION_SHARE, {{0}}, share_copy_embed},
    {"link-address", "Where links lead…", SECTION_SHARE, {{0}}, share_ask_for_address, .applies = is_desktop},
    {"save-page", "Save as a web page…", SECTION_SHARE, {{0}}, share_save_page},
    {"save-page-notes", "Save as a web page, with the notes…", SECTION_SHARE, {{0}}, share_save_page_with_notes},
    {"save-pdf", "Save as PDF…", SECTION_SHARE, {{0}}, share_save_pdf},
    {"save-pdf-steps", "Save as PDF, a page a step…", SECTION_SHARE, {{0}}, share_save_pdf_of_steps},
    {"save-pdf-notes", "Save as PDF, with the notes…", SECTION_SHARE, {{0}}, share_save_pdf_with_notes},
    {"start-again", "Start again", SECTION_SHARE, {{0}}, share_start_again, .applies = was_linked},

    {"play", "Play or pause", SECTION_PLAY, {{' '}}, .run_on_stage = command_play_or_pause},
    {"restart", "Restart", SECTION_PLAY, {{'r'}}, .run_on_stage = command_restart},
    {"step-back", "Step a frame back", SECTION_PLAY, {{KEY_LEFT}, {'['}}, .run_on_stage = command_step_back, .repeats = true},
    {"step-forward", "Step a frame on", SECTION_PLAY, {{KEY_RIGHT}, {']'}}, .run_on_stage = command_step_forward, .repeats = true},

    {"search", "Search curves and commands", SECTION_CURVES, {{'/'}, {'k', WITH_CTRL}}, search, .is_key_only = true},
    {"add-card", "Add a curve", SECTION_CURVES, {{'n'}}, .run_on_stage = card_add_typed, .needs_cards = true},
    {"edit-card", "Edit the focused curve", SECTION_CURVES, {{KEY_ENTER}}, .run_on_stage = command_edit_card, .needs_cards = true},
    {"name-card", "Name the focused curve", SECTION_CURVES, {{KEY_ENTER, WITH_SHIFT}}, .run_on_stage = command_name_card, .needs_cards = true},
    {"remove-card", "Remove the focused curve", SECTION_CURVES, {{KEY_DELETE}}, .run_on_stage = command_remove_card, .needs_cards = true},
    {"focus-previous", "Focus the curve before", SECTION_CURVES, {{KEY_UP}}, .run_on_stage = command_focus_previous, .needs_cards = true},
    {"focus-next", "Focus the curve after", SECTION_CURVES, {{KEY_DOWN}}, .run_on_stage = command_focus_next, .needs_cards = true},
    {"move-earlier", "Move the curve earlier", SECTION_CURVES, {{KEY_LEFT, WITH_ALT}}, .run_on_stage = command_move_earlier, .needs_cards = true},
    {"move-later", "Move the curve later", SECTION_CURVES, {{KEY_RIGHT, WITH_ALT}}, .run_on_stage = command_move_later, .needs_cards = true},
    {"make-mix", "Make a mix", SECTION_CURVES, {{'m', WITH_SHIFT}}, .run_on_stage = mix_make, .needs_cards = true},
    {"mix-pad", "Hold: the mouse mixes", SECTION_CURVES, {{'m'}}, hold_mix, .needs_cards = true, .is_key_only = true},
    {"copy", "Copy as exported", SECTION_CURVES, {{'c', WITH_CTRL}}, .run_on_stage = export_view_copy},
    {"copy-text", "Copy as easel text", SECTION_CURVES, {{'c', WITH_CTRL | WITH_SHIFT}}, .run_on_stage = command_copy_text},
    {"paste", "Add the clipboard's curve", SECTION_CURVES, {{'v', WITH_CTRL}}, .run_on_stage = command_paste},
    {"choose-artwork", "Use your own picture as the artwork…", SECTION_CURVES, {{0}}, pictures_ask_for_artwork},
    {"remove-artwork", "Remove the artwork", SECTION_CURVES, {{0}}, remove_artwork, .applies = has_artwork},
    {"export", "Export…", SECTION_CURVES, {{'e', WITH_CTRL}}, show_export},

    {"theme", "Light theme", SECTION_VIEW, {{'t'}}, toggle_theme, is_light},
    {"catalogue", "Show or hide the catalogue", SECTION_VIEW, {{'b', WITH_CTRL}}, toggle_catalogue},
    {"scale-up", "Larger interface", SECTION_VIEW, {{'+', WITH_CTRL}, {0}, {'=', WITH_CTRL}}, scale_up},
    {"scale-down", "Smaller interface", SECTION_VIEW, {{'-', WITH_CTRL}}, scale_down},
    {"scale-reset", "Normal interface size", SECTION_VIEW, {{'0', WITH_CTRL}}, scale_reset},
    {"full-screen", "Full screen", SECTION_VIEW, {{KEY_F11}}, toggle_full_screen, is_full_screen},

    {"undo", "Undo", SECTION_GENERAL, {{'z', WITH_CTRL}}, undo, .repeats = true},
    {"redo", "Redo", SECTION_GENERAL, {{'z', WITH_CTRL | WITH_SHIFT}, {0}, {'y', WITH_CTRL}}, redo, .repeats = true},
    {"help", "Help", SECTION_GENERAL, {{'?'}, {KEY_F1}, {'/', WITH_SHIFT}}, toggle_help},
    {"leave", "Close or leave; never quits", SECTION_GENERAL, {{KEY_ESCAPE}}, leave_innermost, .is_key_only = true},
    {"quit", "Quit", SECTION_GENERAL, {{'q', WITH_CTRL}}, quit, .applies = is_desktop},
};
// clang-format on

// The scenes, their keys, the table above and the lessons. Made again when a scene is registered.
static ARRAY_OF(Command) all;

static void add_scene_key(const SceneKey *key) {
    for (size_t i = 0; i < all.count; i++)
        if (strcmp(all.items[i].name, key->name) == 0)
            return;
    ARRAY_PUSH(all, (Command){key->name, key->label, SECTION_SCENE, {{key->key}}, .is_scene_key = true});
}

size_t command_count(void) {
    static int listed_scenes;
    if (listed_scenes == scene_count())
        return all.count;
    listed_scenes = scene_count();
    all.count = 0;
    for (int i = 0; i < listed_scenes; i++) {
        const Scene *scene = scene_at(i);
        ARRAY_PUSH(all, (Command){scene->name, scene->title, SECTION_SCENE, {{scene->key}}, .scene = scene});
    }
    for (size_t i = 0; i < COUNT_OF(COMMANDS); i++)
        ARRAY_PUSH(all, COMMANDS[i]);
    for (int i = 0; i < listed_scenes; i++)
        for (int k = 0; k < MAX_SCENE_KEYS && scene_at(i)->keys[k].name; k++)
            add_scene_key(&scene_at(i)->keys[k]);
    for (const Lesson *lesson = LESSONS; lesson < LESSONS + LESSON_COUNT; lesson++)
        ARRAY_PUSH(all, (Command){lesson->command, lesson->label, SECTION_LESSONS, .lesson = lesson});
    return all.count;
}

// Browsers keep Ctrl+N for themselves, and on a Mac Cmd+M.
void commands_suit_host(bool is_browser) {
    for (size_t i = 0; i < command_count(); i++)
        if (all.items[i].run == files_new || all.items[i].run == slides_add)
            all.items[i].chords[0].modifiers = is_browser ? WITH_ALT : WITH_CTRL;
}

Command command_at(size_t index) {
    return all.items[index];
}

bool command_find(const char *name, Command *command) {
    for (size_t i = 0; i < command_count(); i++) {
        *command = command_at(i);
        if (text_is_word(name, strcspn(name, ":"), command->name))
            return true;
    }
    return false;
}

bool command_suits_host(const App *app, const Command *command) {
    return command->applies != is_desktop || is_desktop(app);
}

bool command_is_available(const App *app, const Command *command) {
    const Scene *scene = app->slide.scene;
    if (command->is_scene_key)
        return scene_key(scene, command->name) != NULL;
    return (!command->needs_cards || scene->shows_cards) && (!command->applies || command->applies(app));
}

static void run_scene_key(const Stage *stage, const char *name) {
    const SceneKey *key = scene_key(stage->slide->scene, name);
    const Setting *setting = scene_setting(stage->slide->scene, name);
    if (key->run)
        key->run(stage);
    else
        slide_set_setting(stage->slide, setting, setting_next(setting, slide_setting(stage->slide, setting)));
}

static void command_run(App *app, const Command *command) {
    if (command->section == SECTION_CURVES)
        cards_catch_up(&app->player.cards, &app->slide, &app->tools.gallery);
    const Stage stage = app_stage(app);
    if (command->run)
        command->run(app);
    else if (command->run_on_stage)
        command->run_on_stage(&stage);
    else if (command->scene)
        app_show_scene(app, command->scene);
    else if (command->lesson)
        source_open_lesson(app, command->lesson, NULL);
    else
        run_scene_key(&stage, command->name);
}

void command_run_named(App *app, const char *name) {
    Command command;
    if (command_find(name, &command) && command_is_available(app, &command))
        command_run(app, &command);
}

void command_button(App *app, const char *name, Rect rect, Button button) {
    Command command;
    if (!button.tip && command_find(name, &command))
        button.tip = command.label;
    if (ui_button(&app->ui, name, rect, &button))
        command_run_named(app, name);
}

const char *command_keys(Ui *ui, const Command *command) {
    if (!command->chords[0].key)
        return NULL;
    const bool has_second = command->chords[1].key != KEY_NONE;
    return ui_format(ui, "%s%s%s", chord_name(command->chords[0]).text, has_second ? " or " : "",
                     has_second ? chord_name(command->chords[1]).text : "");
}

// Layouts differ in which signs need Shift, so for a sign it is only tried as part of the chord first.
static bool find_by_chord(const App *app, Chord chord, Command *command) {
    for (size_t i = 0; i < command_count(); i++) {
        *command = command_at(i);
        for (size_t k = 0; k < COUNT_OF(command->chords); k++)
            if (chord.key && command->chords[k].key == chord.key &&
                command->chords[k].modifiers == chord.modifiers && command_is_available(app, command))
                return true;
    }
    const bool is_sign = chord.key < 0x80 && !ascii_is_word((char)chord.key);
    return is_sign && (chord.modifiers & WITH_SHIFT) &&
           find_by_chord(app, (Chord){chord.key, chord.modifiers & ~(unsigned)WITH_SHIFT}, command);
}

// Keys that would change what cannot be seen, or what a clicker might send by accident, do nothing.
static bool is_shut_out(const App *app, const Command *command) {
    const bool always = command->run == leave_innermost || command->run == quit;
    const bool turns_slide = command->run == presenter_next || command->run == presenter_previous;
    if (app->viewer == VIEWER_EMBEDDED)
        return command->section != SECTION_PLAY && !command->is_scene_key && command->run != hold_mix;
    if (app->spec.is_open)
        return !always && command->run != toggle_theme && command->run_on_stage != command_play_or_pause;
    if (is_reading(app) && !always && !turns_slide && command->section != SECTION_PLAY &&
        command->section != SECTION_GENERAL && command->run != present && command->run != toggle_theme &&
        command->run != toggle_full_screen && command->run != hold_mix && command->run != presenter_first &&
        command->run != presenter_last && command->run != files_new && command->run != files_ask_to_open &&
        !command->is_scene_key)
        return true;
    if (app->presenter.is_blank)
        return !always && !turns_slide && command->run != toggle_blank && command->run != present;
    if (app->ui.active || app->ui.open_menu)
        return !always && command->section != SECTION_PLAY && !(turns_slide && !app->ui.active);
    if (app->dialog != DIALOG_NONE &&
        (command->needs_cards || command->section == SECTION_SCENE || command->section == SECTION_SLIDES))
        return true;
    return command->run_on_stage == command_edit_card && (!app_is_editing(app) || app->ui.focus);
}

void commands_take_event(App *app) {
    Event *event = &app->ui.event;
    Command command;
    pasting_follow(app);
    if (event->kind == EVENT_NOTICE)
        app_notify(app, "%s", event->text);
    app->wants_to_quit |= event->kind == EVENT_CLOSE;
    if (event->kind == EVENT_DROP_FILE && app->viewer != VIEWER_EMBEDDED)
        files_open(app, event->text);
    if (event->kind == EVENT_POINTER_DOWN)
        app->presenter.is_blank = false;
    if (event->kind != EVENT_KEY_DOWN || !find_by_chord(app, event->chord, &command))
        return;
    event->kind = EVENT_NONE;
    if ((!event->is_repeat || command.repeats) && !is_shut_out(app, &command))
        command_run(app, &command);
}
