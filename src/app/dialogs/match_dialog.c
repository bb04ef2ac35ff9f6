#include "app/dialogs/dialog.h"

#include "widgets/motion_fields.h"

enum { DIALOG_WIDTH = 1240, TABLE_WIDTH = 760, DIALOG_HEIGHT = 720, MESSAGE_HEIGHT = 300, NOTE_LINES = 3 };

// In seconds, at the end of each lap.
#define REST 0.5
#define SLOW 0.25

// The next card's, so that the curve keeps its colour when it is taken.
static Color coming_color(App *app) {
    const Stage stage = app_stage(app);
    char letter = 'A';
    while (letter < 'A' + MAX_CARDS && slide_card(&app->slide, letter))
        letter++;
    return stage_color(&stage, (char)(letter < 'A' + MAX_CARDS ? letter : app->slide.focus));
}

static void play_on(MatchView *view, Ui *ui) {
    const double speed = view->is_slow ? SLOW : 1;
    if (!match_is_done(view) || view->is_paused)
        return;
    view->time += fmin(ui->elapsed, LONGEST_FRAME) * speed;
    if (view->time < view->job.start || view->time > view->job.end + REST * speed)
        view->time = view->job.start;
    ui_wake_in(ui, 0);
}

// A name that no motion of the slide has: the file's, with the property if there are several.
static const char *motion_name(App *app, const MatchedProperty *property) {
    const MatchView *view = &app->match;
    Ui *ui = &app->ui;
    const char *file = path_name(text_of(&view->path)),
               *stem = view->source == SOURCE_GESTURE
                           ? "performed"
                           : ui_format(ui, "%.*s",
                                       (int)fmin(40, (double)(strlen(file) - strlen(path_extension(file)))),
                                       file),
               *base = view->job.properties.count > 1 ? ui_format(ui, "%s %s", stem, property->name) : stem,
               *name = base;
    for (int number = 2, i = 0; i < app->slide.card_count; i++) {
        if (!texts_differ(app->slide.cards[i].name, name)) {
            name = ui_format(ui, "%s %d", base, number++);
            i = -1;
        }
    }
    return name;
}

// A second choice for one property replaces the first.
static void take(App *app, int place) {
    MatchView *view = &app->match;
    const MatchedProperty *property = &view->job.properties.items[view->property];
    const MatchCandidate *candidate = &property->candidates[place];
    if (app->slide.scene != scene_find("preview"))
        app_show_scene(app, scene_find("edit"));
    const Stage stage = app_stage(app);
    char *letter = &view->taken[view->property];
    if (slide_card(&app->slide, *letter)) {
        slide_set_text(&app->slide, *letter, candidate->text.bytes);
    } else {
        const char *name = motion_name(app, property);
        *letter = stage_select(&stage, candidate->text.bytes);
        slide_set_name(&app->slide, *letter, name);
    }
    slide_set_duration(&app->slide, *letter, candidate->duration);
    playhead_restart(&app->player.playhead);
}

// Cut off the right of `row`, at its foot.
static bool foot_button(Ui *ui, const char *name, Rect *row, Button button) {
    Rect place = cut_right(row, fmax(88, button_width(ui, &button)), 8);
    return ui_button(ui, name, cut_bottom(&place, 32, 0), &button);
}

static void foot_buttons(App *app, Rect *row, bool is_working) {
    MatchView *view = &app->match;
    Ui *ui = &app->ui;
    const Activity *activity = &view->job.activity;
    if (match_is_done(view) &&
        foot_button(ui, "match-use", row,
                    (Button){"Use it", .tip = "Make the outlined curve a motion, and go to it",
                             .look = BUTTON_PRIMARY})) {
        take(app, view->chosen[view->property]);
        dialog_close(app);
    }
    if (foot_button(ui, "match-close", row,
                    (Button){is_working ? "Cancel" : "Close",
                             .tip = is_working ? "Stop, and change nothing" : "Go back to the motions"}))
        dialog_close(app);
    if (!is_working && activity->other_count > 0 &&
        foot_button(ui, "match-other", row,
                    (Button){"Other motion", .tip = "Trim the recording to the other motion in it"})) {
        view->from = fmax(0, round(100 * activity->other_from - 15) / 100);
        view->to = round(100 * activity->other_to + 25) / 100;
        match_read(app);
    }
}

static bool is_about_another(const MatchView *view, const char *note) {
    const size_t length = strcspn(note, "\n");
    for (size_t i = 0; i < view->job.properties.count; i++) {
        const Span own = view->job.properties.items[i].notes;
        const size_t offset = (size_t)(note - view->job.measures.notes.bytes);
        if (i != view->property && offset >= own.offset && offset + length < span_end(own))
            return true;
    }
    return false;
}

static void footer(App *app, Rect row) {
    Ui *ui = &app->ui;
    const MatchView *view = &app->match;
    const Measures *measures = &view->job.measures;
    const TextStyle style = style_note(ui, ALIGN_LEFT);
    const bool is_working = view->reading || (view->has_job && view->job.state == MATCH_GOES_ON);
    foot_buttons(app, &row, is_working);
    if (is_working)
        return;
    cut_right(&row, MARGIN, 0);
    const char *notes = "", *doubt = dialog_sentence(ui, text_of(&measures->doubt));
    int count = 0;
    for (const char *line = text_of(&measures->notes); *line && count < 12; line = strchr(line, '\n') + 1)
        if (!is_about_another(view, line) && ++count)
            notes = ui_format(ui, "%s%s", notes, dialog_sentence(ui, line));
    if (!*notes && view->recording.frames.count > 1 && view->box.w == 0)
        notes = "To follow one thing of several, drag a box around it.";
    if (*doubt)
        paragraph(ui, cut_top(&row, paragraph_size(ui, style, doubt, row.w, 2).y, 0),
                  (TextStyle){FONT_REGULAR, style.size, ui->theme->fault, ALIGN_LEFT}, doubt);
    paragraph(ui, row, style, notes);
}

static void progress_bar(Ui *ui, Rect area, const char *words, double share) {
    dialog_progress_bar(ui, rect_around(rect_centre(area), fmin(area.w - 48, 320), 44), words, share);
    ui_wake_in(ui, 0);
}

static void message(Ui *ui, Rect area, const char *title, const char *words) {
    const TextStyle style = {FONT_REGULAR, TEXT_BODY, ui->theme->dim, ALIGN_CENTRE};
    area = rect_inset(area, 32, 0);
    area = rect_with_height(area, 32 + paragraph_size(ui, style, words, area.w, 6).y);
    label(ui, cut_top(&area, 24, 8), (TextStyle){FONT_BOLD, TEXT_LARGE, ui->theme->text, ALIGN_CENTRE},
          title);
    paragraph(ui, area, style, words);
}

static bool is_unreadable(const MatchView *view) {
    return view->source == SOURCE_RECORDING && !view->reading && view->has_job &&
           view->job.state == MATCH_FAILED && view->recording.frames.count == 0;
}

static void results(App *app, Rect area, Color color) {
    Ui *ui = &app->ui;
    const MatchView *view = &app->match;
    if (view->reading) {
        progress_bar(ui, area, "Reading it", view->reading->progress);
    } else if (!view->has_job) {
        message(ui, area, "Act it out",
                "Drag the puck the way that it should move, at the pace that you want, and let go.");
    } else if (view->job.state == MATCH_GOES_ON) {
        progress_bar(ui, area, view->job.tracker ? "Following what moves" : "Fitting curves",
                     view->job.progress);
    } else if (view->job.state == MATCH_FAILED) {
        message(ui, area, is_unreadable(view) ? "It cannot be read" : "No match",
                dialog_sentence(ui, view->job.error.message));
    } else {
        const int clicked = match_draw_results(app, area, color);
        if (clicked >= 0)
            take(app, clicked);
        // It stays while there are other properties to take.
        if (clicked >= 0 && view->job.properties.count == 1)
            dialog_close(app);
    }
}

void match_dialog(App *app) {
    Ui *ui = &app->ui;
    MatchView *view = &app->match;
    // A recording whose length is known can still be trimmed to a part that can be read.
    const bool is_message = is_unreadable(view) && view->length == 0, is_table = view->source == SOURCE_TABLE;
    Rect inside = dialog_frame(
        app,
        view->source == SOURCE_GESTURE ? "Perform it"
                                       : ui_format(ui, "Match %s", path_name(text_of(&view->path))),
        is_table || is_message ? TABLE_WIDTH : DIALOG_WIDTH, is_message ? MESSAGE_HEIGHT : DIALOG_HEIGHT);
    view->is_paused ^= !ui->field.id && ui_take_key(ui, ' ', 0);
    play_on(view, ui);
    const char taken = view->taken[view->property];
    const Stage stage = app_stage(app);
    const Color color = slide_card(&app->slide, taken) ? stage_color(&stage, taken) : coming_color(app);
    const Rect foot =
        cut_bottom(&inside, NOTE_LINES * paragraph_line_height(style_note(ui, ALIGN_LEFT)), GAP);
    if (!is_table && !is_message)
        (view->source == SOURCE_GESTURE ? match_draw_pad : match_draw_recording)(
            app, cut_left(&inside, round(0.53 * inside.w), 24), color);
    results(app, inside, color);
    footer(app, foot);
}
