#include "app/shell/commands.h"
#include "player/slide_body.h"

// In units.
enum { USUAL_WIDTH = 1040, USUAL_HEIGHT = 640, UPRIGHT_WIDTH = 760, PHONE_WIDTH = 440 };
enum {
    TOP_BAR = 48,
    FOOT = 36,
    WORDS_SIZE_ALONE = 21,
    WIDEST_WORDS = 800,
    WIDEST_MARK = 22,
    MARKS_WIDTH = 420
};

double reading_scale(const App *app, const Frame *frame) {
    if (frame->height > frame->width)
        return frame->width / clamp(frame->width / frame->density, PHONE_WIDTH, UPRIGHT_WIDTH);
    const double fitting = fmin((double)frame->width / USUAL_WIDTH, (double)frame->height / USUAL_HEIGHT);
    return fmin(fitting, 1.6 * frame->density * app->preferences.scale);
}

// A mark a slide, to go there by. One with a goal is taller, and hollow while it is tried but not solved.
static void marks(App *app, Rect row) {
    Ui *ui = &app->ui;
    const size_t count = app_slide_count(app);
    const double pitch = fmin(WIDEST_MARK, fmin(MARKS_WIDTH, row.w) / (double)count);
    const double left = rect_centre(row).x - pitch * (double)count / 2;
    for (size_t i = 0; i < count && count > 1 && pitch >= 3; i++) {
        const Slide *slide = document_slide(history_document(&app->history), i);
        const Answer *answer = progress_answer(&app->progress, slide);
        const Rect cell = {left + pitch * (double)i, row.y + GAP, pitch, row.h - 2 * GAP};
        const char *tip = ui_format(ui, "%zu. %.80s%s%s", i + 1, slide_words(slide, WORDS_TITLE),
                                    slide->goal ? ": " : "", slide->goal ? answer_outcome(answer) : "");
        const Touch touch = ui_control(ui, ui_format(ui, "go-to-%zu", i + 1), cell,
                                       (ControlOptions){tip, CURSOR_HAND, .skips_tab = true});
        const bool is_current = i == app->history.place && !summary_is_shown(app);
        const Color color = touch_color(ui, touch,
                                        is_current                    ? ui->theme->text
                                        : slide->goal                 ? answer_color(ui->theme, answer)
                                        : i <= app->progress.furthest ? ui->theme->dim
                                                                      : ui->theme->grid);
        const Rect mark = rect_with_height(rect_inset(cell, fmin(1.5, pitch / 6), 0), slide->goal ? 10 : 4);
        if (answer && answer->result == RESULT_TRIED && !is_current)
            draw_outline(&ui->draw, mark, 2, 1.5, color);
        else
            draw_panel(&ui->draw, mark, 2, color);
        if (touch.clicked)
            app_show_slide(app, i);
    }
}

static void more_menu(App *app, Rect rect) {
    static const char *const commands[] = {"present", "edit-document", "theme",
                                           "new",     "answers",       "forget-answers"};
    const MenuItem items[] = {{"Present", app->host.is_browser ? NULL : "F5"},
                              {"Open in the editor"},
                              {"Light theme", "T", app->preferences.is_light},
                              {"Close it"},
                              {"My answers", .starts_group = true},
                              {"Forget my answers"}};
    enum { WITHOUT_ANSWERS = 4 };
    const int chosen = ui_menu(&app->ui, "reading-menu", rect, (Button){"More", .look = BUTTON_QUIET}, items,
                               summary_is_offered(app) ? (int)COUNT_OF(items) : WITHOUT_ANSWERS);
    if (chosen >= 0)
        command_run_named(app, commands[chosen]);
}

static void top_row(App *app, Rect row) {
    Ui *ui = &app->ui;
    const bool is_wide = row.w >= USUAL_WIDTH - 2 * MARGIN;
    const double side = is_wide ? 290 : 72;
    Rect left = cut_left(&row, is_wide ? side : 0, 0),
         right = rect_with_height(cut_right(&row, side, 0), CONTROL_HEIGHT);
    if (is_wide) {
        label_cut(ui, &left, (TextStyle){FONT_BOLD, 17, ui->theme->text, ALIGN_LEFT}, "easel", MARGIN);
        label(ui, left, style_note(ui, ALIGN_LEFT), text_of(&history_document(&app->history)->title));
    }
    marks(app, row);
    more_menu(app, cut_right(&right, 72, 4));
    const Button edit = {"Open in the editor", .look = BUTTON_QUIET},
                 present = {"Present", .look = BUTTON_QUIET};
    if (is_wide) {
        command_button(app, "edit-document", cut_right(&right, button_width(ui, &edit), 4), edit);
        command_button(app, "present", cut_right(&right, button_width(ui, &present), 4), present);
    }
}

static void turning_row(App *app, Rect row) {
    Ui *ui = &app->ui;
    const Player *player = &app->player;
    const size_t step = player_step(player), place = app->history.place;
    const bool has_more = step < slide_steps_shown(&app->slide),
               is_last = !has_more && place + 1 == app_slide_count(app);
    const bool is_open = !has_more && app->slide.goal && !player->exercise.verdict.passes;
    const Button next = {is_last    ? "Finish ›"
                         : has_more ? "Go on"
                         : is_open  ? "Skip ›"
                                    : "Next ›",
                         .look = is_open ? BUTTON_RAISED : BUTTON_PRIMARY};
    const bool is_summary = summary_is_shown(app);
    if (!is_summary && (!is_last || summary_is_offered(app)))
        command_button(app, "advance", cut_right(&row, fmax(96, button_width(ui, &next)), GAP), next);
    command_button(app, "retreat", cut_left(&row, 88, 8),
                   (Button){"‹ Back", .is_disabled = place == 0 && step == 0 && !is_summary});
    // Not where Finish was, or one click too many would skip handing in.
    const Lesson *lesson = app->source.lesson;
    if (is_summary && lesson && lesson + 1 < LESSONS + LESSON_COUNT) {
        const Button onward = {"Next lesson ›", .tip = "Your answers to this one are kept"};
        if (ui_button(ui, "next-lesson", cut_left(&row, button_width(ui, &onward), GAP), &onward))
            source_open_lesson(app, lesson + 1, NULL);
    }
    if (is_summary || !slide_shows_demo(&app->slide))
        return;
    command_button(app, "play", cut_left(&row, FOOT, 0),
                   (Button){.icon = player->playhead.playing ? ICON_PAUSE : ICON_PLAY, .look = BUTTON_QUIET});
    command_button(app, "restart", cut_left(&row, FOOT, 0),
                   (Button){.icon = ICON_RESTART, .look = BUTTON_QUIET});
}

static void heading(Ui *ui, const Slide *slide, Rect *column) {
    const TextStyle styles[] = {
        [WORDS_TITLE] = {FONT_BOLD, READING_TITLE_SIZE, ui->theme->text, ALIGN_LEFT},
        [WORDS_CAPTION] = {FONT_REGULAR, READING_WORDS_SIZE, ui->theme->dim, ALIGN_LEFT}};
    for (size_t i = 0; i < COUNT_OF(styles); i++)
        if (slide->words[i])
            paragraph(ui,
                      cut_top(column, paragraph_size(ui, styles[i], slide->words[i], column->w, 20).y, 10),
                      styles[i], slide->words[i]);
}

// Returns the height that they take.
static double words(App *app, Rect column, double size) {
    const double top = column.y;
    heading(&app->ui, &app->slide, &column);
    return column.y - top + slide_column_draw(&app->player, column, size, false);
}

void reading_draw(App *app) {
    Ui *ui = &app->ui;
    Rect area = rect_inset(ui->window, MARGIN, 0);
    const Rect top = cut_top(&area, TOP_BAR, 4);
    cut_bottom(&area, MARGIN, 0);
    const bool has_demo = slide_shows_demo(&app->slide) && !summary_is_shown(app),
               is_upright = ui->window.h > ui->window.w;
    const Rect whole = area;
    // Back and Next stay where they are from slide to slide.
    Rect column =
        is_upright ? area : rect_inset(cut_left(&area, round(clamp(0.36 * area.w, 380, 480)), 2 * GAP), 8, 0);
    const Rect foot = cut_bottom(&column, FOOT, GAP);
    cut_top(&column, is_upright ? 0 : GAP, 0);
    if (summary_is_shown(app)) {
        cut_top(&area, GAP, 0);
        summary_draw(app, column, is_upright ? (Rect){0} : area);
    } else if (slide_is_title_page(&app->slide)) {
        slide_title_page(ui, &app->slide, (Rect){whole.x, column.y, whole.w, column.h});
    } else if (!has_demo) {
        column.w = is_upright ? column.w : fmin(WIDEST_WORDS, whole.w - 2 * 8);
        words(app, column, is_upright ? READING_WORDS_SIZE : WORDS_SIZE_ALONE);
    } else if (is_upright) {
        area = column;
        cut_top(&area,
                words(app, (Rect){column.x, column.y, column.w, round(0.58 * column.h)}, READING_WORDS_SIZE),
                GAP);
    } else {
        words(app, column, READING_WORDS_SIZE);
    }
    if (has_demo)
        slide_demo_view(&app->player, area);
    // Last, since they may put another slide on show.
    turning_row(app, foot);
    top_row(app, top);
}
