#include "app/shell/commands.h"

#include "app/shell/chrome.h"
#include "app/shell/clipboard.h"
#include "app/talk/slide_edits.h"
#include "app/workspace/files.h"
#include "base/number.h"
#include "widgets/curve_field.h"
#include "widgets/mix_pad.h"

#include <string.h>

#define SCALE_STEP 0.25

static void play_or_pause(App *app) {
    if (app->playhead.playing)
        app->playhead.playing = false;
    else
        playhead_play(&app->playhead, app_stage(app).timing);
}

static void restart(App *app) {
    playhead_restart(&app->playhead);
}

static void step_back(App *app) {
    playhead_step(&app->playhead, app_stage(app).timing, -1);
}

static void step_forward(App *app) {
    playhead_step(&app->playhead, app_stage(app).timing, 1);
}

static void search(App *app) {
    app->dialog = DIALOG_NONE;
    catalogue_begin_search(&app->catalogue, &app->ui);
}

static void add_card(App *app) {
    const Stage stage = app_stage(app);
    card_add_typed(&stage);
}

static void edit_card(App *app) {
    if (app->slide.focus)
        curve_field_begin(&app->ui, app->slide.focus);
}

static void remove_card(App *app) {
    if (app->slide.focus)
        cards_remove(&app->cards, &app->slide, app->slide.focus);
}

static void shift_focus(Slide *slide, int by) {
    if (slide->focus)
        slide->focus =
            slide->cards[(slide_find(slide, slide->focus) + slide->card_count + by) % slide->card_count]
                .letter;
}

static void focus_previous(App *app) {
    shift_focus(&app->slide, -1);
}

static void focus_next(App *app) {
    shift_focus(&app->slide, 1);
}

static void move_earlier(App *app) {
    slide_move(&app->slide, app->slide.focus, slide_find(&app->slide, app->slide.focus) - 1);
}

static void move_later(App *app) {
    slide_move(&app->slide, app->slide.focus, slide_find(&app->slide, app->slide.focus) + 1);
}

static void make_mix(App *app) {
    const Stage stage = app_stage(app);
    mix_make(&stage);
}

static void hold_mix(App *app) {
    const Stage stage = app_stage(app);
    app->is_mixing = cards_mix_letter(&app->cards, &app->slide) != 0;
    if (!app->is_mixing)
        stage_notify(&stage, "There is no mix to drive yet. Make one in the mix pad, or with Shift+M.");
}

static void paste(App *app) {
    app->ui.requests.paste = true;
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
}

static void toggle_full_screen(App *app) {
    app->wants_full_screen = !app->wants_full_screen;
}

static bool is_full_screen(const App *app) {
    return app->wants_full_screen;
}

// Never a toggle: clickers send F5 and Escape in turn from one button.
static void present(App *app) {
    app->is_presenting = true;
    app->is_blank = app->catalogue.is_drawer_open = false;
    app->dialog = DIALOG_NONE;
    ui_focus(&app->ui, 0);
}

static bool is_presenting(const App *app) {
    return app->is_presenting;
}

static bool is_not_presenting(const App *app) {
    return !app->is_presenting;
}

static bool has_several_slides(const App *app) {
    return app_slide_count(app) > 1;
}

static void toggle_blank(App *app) {
    app->is_blank = !app->is_blank;
}

static void toggle_spotlight(App *app) {
    app->presenter.has_spotlight = !app->presenter.has_spotlight;
}

static void toggle_controls(App *app) {
    app->presenter.shows_controls = !app->presenter.shows_controls;
}

static void toggle_speaker_window(App *app) {
    app->presenter.wants_speaker_window = !app->presenter.wants_speaker_window;
}

static bool has_speaker_window(const App *app) {
    return app->presenter.wants_speaker_window;
}

static void next_display(App *app) {
    app->presenter.wants_next_display = true;
}

static void toggle_strip(App *app) {
    app->strip.is_open = !app->strip.is_open;
}

static void toggle_help(App *app) {
    app->dialog = app->dialog == DIALOG_HELP ? DIALOG_NONE : DIALOG_HELP;
    app->help_page = app->is_presenting ? HELP_ON_TALKS : HELP_ON_CURVES;
}

static void show_export(App *app) {
    app->dialog = DIALOG_EXPORT;
}

static void leave_innermost(App *app) {
    if (app->is_blank)
        app->is_blank = false;
    else if (app->dialog != DIALOG_NONE)
        dialog_close(app);
    else if (app->catalogue.is_drawer_open)
        app->catalogue.is_drawer_open = false;
    else if (app->ui.focus)
        ui_focus(&app->ui, 0);
    else if (app->presenter.has_spotlight || app->presenter.shows_controls)
        app->presenter.has_spotlight = app->presenter.shows_controls = false;
    else if (app->is_presenting)
        app->is_presenting = false;
    else
        app->wants_full_screen = false;
}

static void undo(App *app) {
    ui_abandon_field(&app->ui);
    app->notice.until = 0;
    history_undo(app_history(app), &app->slide);
}

static void redo(App *app) {
    ui_abandon_field(&app->ui);
    history_redo(app_history(app), &app->slide);
}

static void quit(App *app) {
    app->wants_to_quit = app->clip.status != CLIP_WORKING;
    if (!app->wants_to_quit)
        app_notify(app, "A clip is being saved. Wait for it, or cancel it with Escape.");
}

// clang-format off
static const Command COMMANDS[] = {
    {"present", "Present, from this slide", SECTION_PRESENTING, {{KEY_F5}, {0}, {KEY_F5, WITH_SHIFT}}, present},
    {"advance", "On, a curve or a slide", SECTION_PRESENTING, {{KEY_PAGE_DOWN}, {KEY_RIGHT}}, presenter_next, .is_key_only = true, .applies = presenter_has_steps},
    {"retreat", "Back", SECTION_PRESENTING, {{KEY_PAGE_UP}, {KEY_LEFT}}, presenter_previous, .is_key_only = true, .applies = presenter_has_steps},
    {"blank", "Blank the screen", SECTION_PRESENTING, {{'b'}, {'.'}}, toggle_blank, .is_key_only = true, .applies = is_presenting},
    {"spotlight", "Spotlight on the pointer", SECTION_PRESENTING, {{'p'}}, toggle_spotlight, .applies = is_presenting},
    {"controls", "Show all the controls", SECTION_PRESENTING, {{'c'}}, toggle_controls, .applies = is_presenting},
    {"speaker", "Speaker window", SECTION_PRESENTING, {{KEY_F6}}, toggle_speaker_window, has_speaker_window},
    {"next-display", "Move to the next display", SECTION_PRESENTING, {{KEY_F7}}, next_display},

    {"slides", "Slide strip", SECTION_SLIDES, {{'l', WITH_CTRL}}, toggle_strip, strip_is_shown, .applies = is_not_presenting},
    {"next-slide", "Next slide", SECTION_SLIDES, {{KEY_PAGE_DOWN}}, presenter_next},
    {"previous-slide", "Previous slide", SECTION_SLIDES, {{KEY_PAGE_UP}}, presenter_previous},
    {"first-slide", "First slide", SECTION_SLIDES, {{KEY_HOME}}, presenter_first, .applies = has_several_slides},
    {"last-slide", "Last slide", SECTION_SLIDES, {{KEY_END}}, presenter_last, .applies = has_several_slides},
    {"add-slide", "Add a slide, starting from this view", SECTION_SLIDES, {{'m', WITH_CTRL}}, slides_add, .applies = is_not_presenting},
    {"duplicate-slide", "Duplicate the slide", SECTION_SLIDES, {{'d', WITH_CTRL}}, slides_duplicate, .applies = is_not_presenting},
    {"remove-slide", "Delete the slide", SECTION_SLIDES, {{KEY_DELETE, WITH_CTRL}}, slides_remove, .applies = is_not_presenting},
    {"slide-up", "Move the slide up", SECTION_SLIDES, {{KEY_UP, WITH_ALT}}, slides_move_up, .applies = is_not_presenting},
    {"slide-down", "Move the slide down", SECTION_SLIDES, {{KEY_DOWN, WITH_ALT}}, slides_move_down, .applies = is_not_presenting},

    {"new", "New", SECTION_FILE, {{'n', WITH_CTRL}}, files_new},
    {"open", "Open…", SECTION_FILE, {{'o', WITH_CTRL}}, files_ask_to_open},
    {"drafts", "Drafts…", SECTION_FILE, {{0}}, files_ask_for_draft},
    {"save", "Save", SECTION_FILE, {{'s', WITH_CTRL}}, files_save},
    {"save-as", "Save as…", SECTION_FILE, {{'s', WITH_CTRL | WITH_SHIFT}}, files_ask_to_save},
    {"clip", "Save a clip…", SECTION_FILE, {{'e', WITH_CTRL | WITH_SHIFT}}, clip_dialog_open},

    {"play", "Play or pause", SECTION_PLAY, {{' '}}, play_or_pause},
    {"restart", "Restart", SECTION_PLAY, {{'r'}}, restart},
    {"step-back", "Step a frame back", SECTION_PLAY, {{KEY_LEFT}}, step_back, .repeats = true},
    {"step-forward", "Step a frame on", SECTION_PLAY, {{KEY_RIGHT}}, step_forward, .repeats = true},

    {"search", "Search curves and commands", SECTION_CURVES, {{'/'}, {'k', WITH_CTRL}}, search, .is_key_only = true},
    {"add-card", "Add a curve", SECTION_CURVES, {{'n'}}, add_card, .needs_cards = true},
    {"edit-card", "Edit the focused curve", SECTION_CURVES, {{KEY_ENTER}}, edit_card, .needs_cards = true},
    {"remove-card", "Remove the focused curve", SECTION_CURVES, {{KEY_DELETE}}, remove_card, .needs_cards = true},
    {"focus-previous", "Focus the curve before", SECTION_CURVES, {{KEY_UP}}, focus_previous, .needs_cards = true},
    {"focus-next", "Focus the curve after", SECTION_CURVES, {{KEY_DOWN}}, focus_next, .needs_cards = true},
    {"move-earlier", "Move the curve earlier", SECTION_CURVES, {{KEY_LEFT, WITH_ALT}}, move_earlier, .needs_cards = true},
    {"move-later", "Move the curve later", SECTION_CURVES, {{KEY_RIGHT, WITH_ALT}}, move_later, .needs_cards = true},
    {"make-mix", "Make a mix", SECTION_CURVES, {{'m', WITH_SHIFT}}, make_mix, .needs_cards = true},
    {"mix-pad", "Hold: the mouse mixes", SECTION_CURVES, {{'m'}}, hold_mix, .needs_cards = true, .is_key_only = true},
    {"copy", "Copy as exported", SECTION_CURVES, {{'c', WITH_CTRL}}, clipboard_copy_export},
    {"copy-text", "Copy as easel text", SECTION_CURVES, {{'c', WITH_CTRL | WITH_SHIFT}}, clipboard_copy_text},
    {"paste", "Add the clipboard's curve", SECTION_CURVES, {{'v', WITH_CTRL}}, paste},
    {"export", "Export…", SECTION_CURVES, {{'e', WITH_CTRL}}, show_export},

    {"fps", "24 or 120 fps", SECTION_SCENE, {{'f'}}},
    {"fixed", "Broken or fixed smoothing", SECTION_SCENE, {{'x'}}},
    {"overlay", "Overlay the curves", SECTION_SCENE, {{'o'}}},
    {"even-fade", "Even fade", SECTION_SCENE, {{'l'}}},
    {"view", "Next view of the scene", SECTION_SCENE, {{'v'}}},
    {"lag-spike", "Lag spike", SECTION_SCENE, {{'j'}}},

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
    {"quit", "Quit", SECTION_GENERAL, {{'q', WITH_CTRL}}, quit},
};
// clang-format on

size_t command_count(void) {
    return (size_t)scene_count() + COUNT_OF(COMMANDS) + LESSON_COUNT;
}

Command command_at(size_t index) {
    if (index < (size_t)scene_count()) {
        const Scene *scene = scene_at((int)index);
        return (Command){scene->name, scene->title, SECTION_SCENE, {{scene->key}}, .scene = scene};
    }
    index -= (size_t)scene_count();
    if (index < COUNT_OF(COMMANDS))
        return COMMANDS[index];
    const Lesson *lesson = &LESSONS[index - COUNT_OF(COMMANDS)];
    return (Command){lesson->command, lesson->label, SECTION_LESSONS, .lesson = lesson};
}

bool command_find(const char *name, Command *command) {
    for (size_t i = 0; i < command_count(); i++) {
        *command = command_at(i);
        if (text_is_word(name, strcspn(name, ":"), command->name))
            return true;
    }
    return false;
}

bool command_is_available(const App *app, const Command *command) {
    const Scene *scene = scene_at(app->slide.scene);
    if (!command->run && !command->scene && !command->lesson)
        return scene_action(scene, command->name) || scene_setting(scene, command->name) >= 0;
    return (!command->needs_cards || scene->shows_cards) && (!command->applies || command->applies(app));
}

void command_run(App *app, const Command *command) {
    const Scene *scene = scene_at(app->slide.scene);
    const SceneAction *action = scene_action(scene, command->name);
    const Stage stage = app_stage(app);
    if (command->run) {
        command->run(app);
    } else if (command->scene) {
        app_show_scene(app, scene_find(command->name));
    } else if (command->lesson) {
        files_open_lesson(app, command->lesson);
    } else if (action) {
        action->run(&stage);
    } else {
        const int index = scene_setting(scene, command->name);
        stage.settings[index] = setting_next(&stage.declared[index], stage.settings[index]);
    }
}

void command_run_named(App *app, const char *name) {
    Command command;
    if (command_find(name, &command) && command_is_available(app, &command))
        command_run(app, &command);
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
    if (app->is_blank)
        return !always && !turns_slide && command->run != toggle_blank && command->run != present;
    if (app->ui.active || app->ui.open_menu)
        return !always && command->section != SECTION_PLAY && !(turns_slide && !app->ui.active);
    if (app->dialog != DIALOG_NONE &&
        (command->needs_cards || command->section == SECTION_SCENE || command->section == SECTION_SLIDES))
        return true;
    return command->run == edit_card && (app->is_presenting || app->ui.focus);
}

void commands_take_event(App *app) {
    Event *event = &app->ui.event;
    Command command;
    if (event->kind == EVENT_PASTE)
        clipboard_add_curve(app, event->text);
    if (event->kind == EVENT_DROP_FILE)
        files_open(app, event->text);
    if (event->kind == EVENT_POINTER_DOWN)
        app->is_blank = false;
    if (event->kind != EVENT_KEY_DOWN || !find_by_chord(app, event->chord, &command))
        return;
    event->kind = EVENT_NONE;
    if ((!event->is_repeat || command.repeats) && !is_shut_out(app, &command))
        command_run(app, &command);
}
