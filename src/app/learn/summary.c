// The page after a lesson's last slide, and the same as text to hand in.
#include "app/state.h"
#include "app/workspace/file_names.h"
#include "ui/field.h"

// In units.
enum { LEAST_ROW = 32, TALLEST_ROW = 44, WORDS_SIZE = 15, FIELD_HEIGHT = 36 };

bool summary_is_shown(const App *app) {
    return app->mode == MODE_READING && app->progress.summary_visit == app->history.visits;
}

void summary_open(App *app) {
    ui_focus(&app->ui, 0);
    app->progress.summary_visit = app->history.visits;
}

bool summary_is_offered(const App *app) {
    return app->mode == MODE_READING && document_has_goals(history_document(&app->history));
}

const char *answer_outcome(const Answer *answer) {
    if (!answer || answer->result != RESULT_SOLVED)
        return !answer ? "not tried" : answer->result == RESULT_SHOWN ? "answer shown" : "tried, not solved";
    return answer->had_hint   ? "solved, with a hint"
           : answer->had_miss ? "solved, after a wrong guess"
                              : "solved";
}

Color answer_color(const Theme *theme, const Answer *answer) {
    return !answer                           ? theme->grid
           : answer->result == RESULT_SOLVED ? theme->curves[2]
           : answer->result == RESULT_TRIED  ? theme->curves[1]
                                             : theme->dim;
}

typedef struct {
    size_t place;
    const char *title;
    const Answer *answer; // NULL if it is untried
    const char *attempt;  // in the words that the slide shows; may be empty
} Entry;

typedef struct {
    Entry *entries;
    size_t count;
    const char *score;
} Summary;

// Lasts until the end of the next pass.
static Summary summarise(App *app) {
    Ui *ui = &app->ui;
    const Document *document = history_document(&app->history);
    Summary summary = {ARENA_NEW(&ui->now.arena, Entry, document->slides.count)};
    size_t solved = 0;
    Text attempt = {0};
    for (size_t i = 0; i < document->slides.count; i++) {
        const Slide *slide = document_slide(document, i);
        if (!slide->goal)
            continue;
        const Answer *answer = progress_answer(&app->progress, slide);
        const char *title = slide->words[WORDS_TITLE];
        exercise_word_attempt(slide, answer ? text_of(&answer->attempt) : "", &attempt);
        summary.entries[summary.count++] =
            (Entry){i, title ? title : "Exercise", answer, ui_format(ui, "%s", text_of(&attempt))};
        solved += answer && answer->result == RESULT_SOLVED;
    }
    text_free(&attempt);
    summary.score = ui_format(ui, "%zu of %zu solved", solved, summary.count);
    return summary;
}

static const char *lesson_title(const App *app) {
    const Text *title = &history_document(&app->history)->title;
    return title->length ? title->bytes : "Exercises";
}

void summary_write(App *app, Text *text) {
    const Summary summary = summarise(app);
    text_append_format(text, "%s: %s\n", lesson_title(app), summary.score);
    if (app->progress.name.length)
        text_append_format(text, "Name: %s\n", app->progress.name.bytes);
    for (const Entry *entry = summary.entries; entry < summary.entries + summary.count; entry++) {
        text_append_format(text, "\nSlide %zu. %s: %s\n", entry->place + 1, entry->title,
                           answer_outcome(entry->answer));
        if (*entry->attempt)
            text_append_format(text, "    %s\n", entry->attempt);
    }
}

static void copy(App *app) {
    Text text = {0};
    summary_write(app, &text);
    ui_copy(&app->ui, text.bytes, text.length);
    app_notify(app, "Copied. Paste your answers where you hand them in.");
    text_free(&text);
}

static void on_saved(App *app, Request *write) {
    if (write->reply.failed)
        app_notify(app, "Nothing was saved: %s", write->reply.error.message);
    else
        app_notify(app, "Saved %s.", path_name(write->path.bytes));
}

static void save(App *app, const char *path) {
    summary_write(app, &request_send(&app->requests, REQUEST_WRITE, path, on_saved)->bytes);
}

static bool is_text(const char *name) {
    return path_has_extension(name, ".txt");
}

// With the reader's name in it, since a teacher gets one from each.
static void ask_to_save(App *app) {
    const char *name = ui_format(&app->ui, "%s-%s.txt", file_stem_of(lesson_title(app), "exercises").text,
                                 file_stem_of(text_of(&app->progress.name), "answers").text);
    browser_open(app, &(BrowseOptions){"Save my answers", is_text, name}, save);
}

static void hand_in(App *app, Rect *column) {
    Ui *ui = &app->ui;
    const FieldResult field =
        ui_field(ui, "reader-name", cut_top(column, FIELD_HEIGHT, GAP), text_of(&app->progress.name),
                 &(FieldOptions){"It goes at the top of what you hand in", "Your name", .size = WORDS_SIZE});
    if (field.changed)
        progress_set_name(app, field.text);
    const Rect row = cut_top(column, FIELD_HEIGHT, MARGIN);
    if (ui_button(ui, "copy-answers", rect_cell(row, 2, 1, 8, 0),
                  &(Button){"Copy my answers", .tip = "As plain text", .look = BUTTON_PRIMARY}))
        copy(app);
    if (ui_button(ui, "save-answers", rect_cell(row, 2, 1, 8, 1),
                  &(Button){"Save as a file…", .tip = "The same text"}))
        ask_to_save(app);
}

static Touch entry_row(Ui *ui, const Entry *entry, Rect row) {
    const Answer *answer = entry->answer;
    const Color color = answer ? answer_color(ui->theme, answer) : ui->theme->dim;
    const Touch touch = ui_control(
        ui, ui_format(ui, "exercise-%zu", entry->place + 1), row,
        (ControlOptions){*entry->attempt ? ui_format(ui, "Your answer: %.200s", entry->attempt) : NULL,
                         CURSOR_HAND});
    draw_panel(&ui->draw, row, CONTROL_RADIUS, touch_color(ui, touch, (Color){0}));
    draw_focus(ui, touch, rect_inset(row, 2, 2), CONTROL_RADIUS);
    row = rect_inset(row, GAP, 0);
    const Vec2 centre = rect_centre(cut_left(&row, 18, GAP));
    if (answer && answer->result == RESULT_SOLVED) {
        draw_circle(&ui->draw, centre, 9, color);
        draw_icon(&ui->draw, ICON_CHECK, centre, ui->theme->panel);
    } else {
        draw_ring(&ui->draw, centre, 8.25, 1.5, color_fade(color, answer ? 1 : 0.5));
        draw_box(&ui->draw, rect_around(centre, 8, 2), 1, color_fade(color, answer != NULL));
    }
    cut_right(
        &row,
        label(ui, row, (TextStyle){FONT_REGULAR, TEXT_BODY, color, ALIGN_RIGHT}, answer_outcome(answer)),
        GAP);
    label(ui, row, (TextStyle){FONT_REGULAR, WORDS_SIZE, ui->theme->text, ALIGN_LEFT}, entry->title);
    return touch;
}

static void entry_list(App *app, const Summary *summary, Rect area) {
    Ui *ui = &app->ui;
    double *scroll = &app->progress.summary_scroll;
    const double pitch = clamp(floor((area.h - 2 * GAP) / (double)summary->count), LEAST_ROW, TALLEST_ROW),
                 height = pitch * (double)summary->count;
    area.h = fmin(area.h, height + 2 * GAP);
    const Rect view = ui_panel(ui, area, GAP, GAP);
    ui_scroll(ui, "summary-scroll", view, height, scroll);
    const DrawState before = draw_clip(&ui->draw, view);
    for (size_t i = 0; i < summary->count; i++) {
        const double top = pitch * (double)i;
        const Touch touch =
            entry_row(ui, &summary->entries[i], (Rect){view.x, view.y + top - round(*scroll), view.w, pitch});
        if (touch.focused && app->progress.summary_focus != touch.id) {
            app->progress.summary_focus = touch.id;
            scroll_to_show(view.h, top - pitch, top + 2 * pitch, scroll);
        }
        if (touch.clicked)
            app_show_slide(app, summary->entries[i].place);
    }
    ui->draw.state = before;
}

void summary_draw(App *app, Rect column, Rect beside) {
    Ui *ui = &app->ui;
    const Summary summary = summarise(app);
    const char *advice = "Go back to any exercise, or add your name and hand in your answers.";
    const TextStyle style = {FONT_REGULAR, READING_WORDS_SIZE, ui->theme->dim, ALIGN_LEFT};
    label(ui, cut_top(&column, 34, 10),
          (TextStyle){FONT_BOLD, READING_TITLE_SIZE, ui->theme->text, ALIGN_LEFT}, summary.score);
    paragraph(ui, cut_top(&column, paragraph_size(ui, style, advice, column.w, 4).y, 20), style, advice);
    hand_in(app, &column);
    entry_list(app, &summary, beside.w > 0 ? beside : column);
}
