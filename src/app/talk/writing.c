#include "app/talk/writing.h"

#include "app/state.h"
#include "base/number.h"
#include "doc/file/goal_file.h"
#include "doc/steps.h"
#include "player/slide_body.h"
#include "ui/field.h"

enum { PADDING = 12, HEADING = 22, LINE = 20, LINES_WIDTH = 76, MOST_MARKED = 16 };

static const char BODY_HINT[] = "Markdown, with $maths$ and code between ```.\n\n"
                                "[Words](#A) take a curve's colour, and {{w}} is a live number.\n\n"
                                "Drop or paste a picture to add it.";

static const Scene *no_scene(void) {
    return scene_find("none");
}

bool writing_is_shown(const App *app) {
    return app_is_editing(app) &&
           ((app->writing.is_open && app->strip.is_open) || app->slide.scene == no_scene());
}

static const Scene *scene_with_demo(const App *app, const Slide *slide) {
    if (slide->scene != no_scene())
        return slide->scene;
    return app->writing.scene_aside ? app->writing.scene_aside : scene_at(0);
}

void writing_toggle(App *app) {
    app->writing.is_open = !writing_is_shown(app);
    app->strip.is_open = true;
    if (app->writing.is_open)
        ui_focus(&app->ui, ui_id("step-body"));
    else
        app->slide.scene = scene_with_demo(app, &app->slide);
}

void writing_free(Writing *writing) {
    playback_free(&writing->preview);
    slide_free(&writing->previewed);
}

// Hands the preview a changed slide without starting it afresh, and eases it to another step.
static void refresh_preview(App *app) {
    Writing *writing = &app->writing;
    Playback *preview = &writing->preview;
    const size_t step = app->slide.step;
    const bool is_new = writing->previewed_visit != app->history.visits || !preview->player.slide;
    const bool has_stepped = !is_new && writing->previewed.step != step;
    preview->ui.theme = app->ui.theme;
    preview->tools.pacer = app->tools.pacer;
    preview->tools.pictures = &app->pictures.store;
    if (has_stepped)
        slide_go_to_step(&writing->previewed, step);
    const bool has_changed = is_new || !slides_are_identical(&writing->previewed, &app->slide);
    if (has_changed) {
        slide_free(&writing->previewed);
        writing->previewed = slide_copy(&app->slide);
        if (is_new)
            playback_start(preview, slide_copy(&app->slide), step, app->ui.measurer, app->ui.theme);
        slide_free(&preview->slide);
        preview->slide = slide_copy(&app->slide);
        exercise_free(&preview->player.exercise);
        player_set_step(&preview->player, step);
    } else if (has_stepped) {
        player_go_to_step(&preview->player, step);
    }
    if (has_changed || has_stepped || writing->pictures_revision != app->pictures.store.revision)
        writing->warning = playback_fit_warning(preview);
    writing->pictures_revision = app->pictures.store.revision;
    writing->previewed_visit = app->history.visits;
}

static void draw_preview(App *app, Rect rect) {
    Ui *ui = &app->ui;
    Playback *preview = &app->writing.preview;
    refresh_preview(app);
    preview->footer = (SlideFooter){.number = app->history.place + 1, .count = app_slide_count(app)};
    preview->player.playhead = app->player.playhead;
    preview->player.playhead.playing = false;
    const int width = (int)fmax(16, round(rect.w * ui->draw.state.scale));
    playback_frame(preview, &(Frame){width, width * 9 / 16, .density = 1, .elapsed = ui->elapsed});
    ui_wake_in(ui, preview->ui.requests.wake_in);
    draw_panel(&ui->draw, rect, 4, ui->theme->background);
    miniature_draw(&ui->draw, rect, &preview->ui.draw);
    draw_outline(&ui->draw, rect, 4, 1, ui->theme->grid);
}

// Returns the text if it has been changed, or else NULL.
static const char *text_box(App *app, Rect box, bool is_replacement, BodyFaults faults) {
    Ui *ui = &app->ui;
    const StepWords *words = slide_step_words(&app->slide);
    const char *text = is_replacement ? words->replacement : words->body;
    int lines[MOST_MARKED + 1] = {0};
    for (size_t i = 0, count = 0; i < faults.count && count < MOST_MARKED; i++)
        if (faults.items[i].part == app->slide.step && faults.items[i].is_in_replacement == is_replacement)
            lines[count++] = faults.items[i].line;
    label(ui, cut_top(&box, HEADING, 2), style_heading(ui),
          is_replacement        ? "In place of the last block"
          : app->slide.step > 0 ? "Added below"
                                : "Body");
    const FieldOptions options = {
        .placeholder = is_replacement ? "The terms that both have glide to their new places" : BODY_HINT,
        .font = FONT_MONO,
        .takes_enter = true,
        .fault_lines = lines};
    const FieldResult field =
        ui_text_area(ui, is_replacement ? "step-replace" : "step-body", box, text ? text : "",
                     is_replacement ? &app->writing.replacement_scroll : &app->writing.body_scroll, &options);
    return field.changed ? ui_format(ui, "%s", field.text) : NULL;
}

static bool highlight_field(Ui *ui, Rect row, StepWords *words) {
    const char *shown = words->first_lit == 0 ? ""
                        : words->first_lit == words->last_lit
                            ? ui_format(ui, "%d", words->first_lit)
                            : ui_format(ui, "%d-%d", words->first_lit, words->last_lit);
    const FieldResult field = ui_field(ui, "step-highlight", cut_right(&row, LINES_WIDTH, GAP), shown,
                                       &(FieldOptions){"Lines of the last code block, such as 2 or 2-4",
                                                       "None", FONT_MONO, .selects_all = true});
    StepWords parsed = *words;
    const bool is_good = step_parse_lines(field.text, &parsed);
    label(ui, row,
          is_good ? style_note(ui, ALIGN_LEFT) : (TextStyle){FONT_REGULAR, TEXT_BODY, ui->theme->fault},
          is_good ? "Highlight lines of code" : "Give a line, or two as in 2-4");
    *words = parsed;
    return field.changed && is_good;
}

static void hints_box(App *app, Rect box) {
    Ui *ui = &app->ui;
    const Goal *goal = app->slide.goal;
    const char *lines = "";
    for (size_t i = 0; i < goal->hints.count; i++)
        lines = ui_format(ui, "%s%s%s", lines, i ? "\n" : "", goal->hints.items[i]);
    label(ui, cut_top(&box, HEADING, 2), style_heading(ui), "Hints");
    const FieldResult field = ui_text_area(
        ui, "goal-hints", box, lines, &app->writing.hints_scroll,
        &(FieldOptions){.placeholder = "One a line. The learner asks for them in turn", .takes_enter = true});
    Error error;
    Goal *changed = field.changed ? goal_with_hints(&app->slide, field.text, &error) : NULL;
    if (changed) {
        goal_release(app->slide.goal);
        app->slide.goal = changed;
    } else if (field.changed) {
        app_notify(app, "%s", error.message);
    }
}

static void texts(App *app, Rect panel, BodyFaults faults) {
    Ui *ui = &app->ui;
    Rect inside = ui_panel(ui, panel, PADDING, 8);
    const Rect highlight = cut_bottom(&inside, CONTROL_HEIGHT, 8);
    if (app->slide.goal)
        hints_box(app, cut_bottom(&inside, round(0.25 * inside.h), 8));
    const bool may_replace = app->slide.step > 0;
    const char *replacement =
        may_replace ? text_box(app, cut_top(&inside, round(0.4 * inside.h), 8), true, faults) : NULL;
    const char *body = text_box(app, inside, false, faults);
    StepWords words = *slide_step_words(&app->slide);
    const bool has_new_highlight = highlight_field(ui, highlight, &words);
    Arena *arena = &ui->now.arena;
    words.replacement =
        replacement ? arena_copy_text(arena, replacement, strlen(replacement)) : words.replacement;
    words.body = body ? arena_copy_text(arena, body, strlen(body)) : words.body;
    if (replacement || body || has_new_highlight)
        slide_set_step_words(&app->slide, words);
}

static void layout_choice(App *app, Rect *row) {
    static const char *const places[] = {"Beside", "Above", "Alone", NULL};
    enum { ALONE = 2 };
    Ui *ui = &app->ui;
    Slide *slide = &app->slide;
    const int place = slide->scene == no_scene() ? ALONE : (int)slide->layout;
    const int chosen = ui_segments(ui, "slide-layout", cut_left(row, segments_width(ui, places), MARGIN),
                                   places, place, "Where the body is, against the demo");
    if (chosen == place)
        return;
    app->writing.is_open = app->strip.is_open = true;
    if (chosen == ALONE)
        app->writing.scene_aside = slide->scene;
    // It is for the whole slide, since the words would jump if it changed at a step.
    for (size_t i = 0; i <= slide->steps.count; i++) {
        Slide *state = i < slide->steps.count ? slide->steps.items[i].state : slide;
        state->scene = chosen == ALONE ? no_scene() : scene_with_demo(app, state);
        state->layout = chosen == ALONE ? state->layout : (BodyPlace)chosen;
    }
}

static void demo_switches(App *app, Rect row) {
    Ui *ui = &app->ui;
    Slide *slide = &app->slide;
    slide->hides_controls = ui_switch(
        ui, "slide-hide-controls", cut_left(&row, switch_width(ui, "Hide controls"), GAP), "Hide controls",
        slide->hides_controls, "Presented, the demo's controls and hints show only when the mouse moves");
    const bool is_paused = slide->pause_at != NOT_PAUSED;
    const char *text =
        is_paused ? ui_format(ui, "Paused at %s s", number_rounded(slide->pause_at, 2).text) : "Pause here";
    if (ui_switch(ui, "slide-pause", cut_left(&row, switch_width(ui, text), 0), text, is_paused,
                  "From this step on, the demo waits where the playhead is now") == is_paused)
        return;
    const Stage stage = app_stage(app);
    slide->pause_at = is_paused ? NOT_PAUSED : round(100 * stage_seconds(&stage)) / 100;
    if (!is_paused)
        player_pause_at_still(&app->player);
}

static void complaints(App *app, Rect area, BodyFaults faults) {
    Ui *ui = &app->ui;
    const TextStyle style = {FONT_REGULAR, TEXT_BODY, ui->theme->fault, ALIGN_LEFT};
    const char *all = app->writing.warning ? ui_format(ui, "Warning: %s.\n", app->writing.warning) : "";
    for (size_t i = 0; i < faults.count && i < MOST_MARKED; i++) {
        const BodyFault *fault = &faults.items[i];
        const char *step = fault->part == app->slide.step ? "Line"
                           : fault->part == 0             ? "At the start, line"
                                                          : ui_format(ui, "Step %zu, line", fault->part);
        all = ui_format(ui, "%s%s %d: %s\n", all, step, fault->line, fault->message);
    }
    paragraph(ui, area, style, all);
}

void writing_draw(App *app, Rect area) {
    const Rect left = cut_left(&area, round(clamp(0.4 * area.w, 340, 560)), GAP);
    texts(app, left, slide_body_faults(&app->player));
    const double width = fmin(area.w, (area.h - CONTROL_HEIGHT - 3 * LINE - 2 * GAP) * 16 / 9);
    const Rect picture = {area.x + round((area.w - width) / 2), area.y, width,
                          cut_top(&area, round(width * 9 / 16), GAP).h};
    Rect row = cut_top(&area, CONTROL_HEIGHT, GAP);
    layout_choice(app, &row);
    if (slide_has_demo(&app->slide))
        demo_switches(app, row);
    draw_preview(app, picture);
    complaints(app, area, slide_body_faults(&app->player));
}
