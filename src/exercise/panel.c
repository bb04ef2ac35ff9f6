#include "doc/file/stored.h"
#include "exercise/exercise.h"
#include "widgets/control_panel.h"
#include "widgets/curve_field.h"

enum {
    FIELD_HEIGHT = 40,
    ROW_HEIGHT = 32,
    SPACING = 8,
    LEAST_FEEDBACK = 84,
    WORDS_SIZE = 15,
    OPTION_INSET = 40,
    MOST_LINES = 12
};
#define REWARD_SECONDS 0.7

static bool has_chips(const Goal *goal) {
    return goal_takes_curve(goal) && goal->whole_names != 0;
}

static bool lists_options(const Goal *goal) {
    return goal->kind == GOAL_CHOOSE && goal->show == GOAL_SHOWS_TEXT;
}

static TextStyle words_style(const Ui *ui, Font font) {
    return (TextStyle){font, WORDS_SIZE, ui->theme->text, ALIGN_LEFT};
}

static double option_height(const Ui *ui, const GoalCurve *option, double width) {
    return paragraph_size(ui, words_style(ui, FONT_REGULAR), option->text, width - OPTION_INSET - SPACING, 3)
               .y +
           14;
}

double exercise_panel_height(const Ui *ui, const Goal *goal, double width, bool is_for_room) {
    double height = LEAST_FEEDBACK + (is_for_room ? 0 : SPACING + CONTROL_HEIGHT);
    height += goal_takes_curve(goal) ? FIELD_HEIGHT + SPACING : 0;
    height += (has_chips(goal) + (goal->kind == GOAL_SKETCH) + goal_asks_for(goal, TRAIT_DURATION)) *
              (ROW_HEIGHT + SPACING);
    height += lists_options(goal) ? SPACING : 0;
    for (size_t i = 0; lists_options(goal) && i < goal->options.count; i++)
        height += option_height(ui, &goal->options.items[i], width) + 6;
    return height;
}

// A name that is no curve by itself, such as mix, is not offered as a button.
static void chips(Exercise *exercise, const Stage *stage, Rect row, char letter) {
    Ui *ui = stage->ui;
    const Goal *goal = exercise->goal;
    const Button undo = {"Undo", .is_disabled = exercise->earlier_count == 0};
    const Rect whole = row;
    row.w -= button_width(ui, &undo) + SPACING;
    for (size_t i = 0; i < goal->names.count; i++) {
        const Button chip = {goal->names.items[i], .tip = "Feed the curve into this"};
        if (!(goal->whole_names >> i & 1) || button_width(ui, &chip) > row.w)
            continue;
        if (!ui_button(ui, ui_format(ui, "use:%s", chip.text), cut_left(&row, button_width(ui, &chip), 6),
                       &chip))
            continue;
        const char *text = slide_card(stage->slide, letter)->text;
        if (exercise->earlier_count < MOST_UNDOS)
            text_set(&exercise->earlier[exercise->earlier_count++], text);
        ui_abandon_field(ui);
        slide_set_text(stage->slide, letter,
                       !*text || strcmp(text, "t") == 0 ? chip.text
                                                        : ui_format(ui, "%s | %s", text, chip.text));
    }
    if (row.x > whole.x &&
        ui_button(ui, "use-undo", (Rect){row.x, row.y, button_width(ui, &undo), row.h}, &undo))
        slide_set_text(stage->slide, letter, exercise->earlier[--exercise->earlier_count].bytes);
}

static void curve_input(Exercise *exercise, const Stage *stage, Rect *area) {
    const char letter = stage->slide->cards[0].letter;
    Rect row = cut_top(area, FIELD_HEIGHT, SPACING);
    draw_card_badge(stage, rect_centre(cut_left(&row, 24, SPACING)), 11, letter);
    curve_field_large(stage, row, letter);
    if (has_chips(exercise->goal))
        chips(exercise, stage, cut_top(area, ROW_HEIGHT, SPACING), letter);
    if (!goal_asks_for(exercise->goal, TRAIT_DURATION))
        return;
    static const Setting duration = {"goal-duration",       "Duration",       "How long it takes",
                                     NUMBER(300, 1, 60000), .slider_low = 50, .slider_high = 1500,
                                     .digits = 2,           .unit = "ms"};
    double milliseconds = 1000 * slide_duration_of(stage->slide, letter);
    row = cut_top(area, ROW_HEIGHT, SPACING);
    if (slide_card_duration(stage->slide, letter).source == DURATION_SPRING)
        label(stage->ui, row, style_note(stage->ui, ALIGN_LEFT),
              ui_format(stage->ui, "This spring settles in %ld ms.", lround(milliseconds)));
    else if (number_control(stage, &duration, rect_with_height(row, CONTROL_HEIGHT), &milliseconds))
        slide_set_duration(stage->slide, letter, milliseconds / 1000);
}

static void option_list(Exercise *exercise, Ui *ui, Rect *area) {
    const Goal *goal = exercise->goal;
    const int chosen = goal_option(goal, text_of(&exercise->given));
    for (int i = 0; i < (int)goal->options.count; i++) {
        const GoalCurve *option = &goal->options.items[i];
        Rect row = cut_top(area, option_height(ui, option, area->w), 6);
        const Touch touch =
            ui_control(ui, ui_format(ui, "option-%d", i + 1), row, (ControlOptions){.cursor = CURSOR_HAND});
        draw_panel(&ui->draw, row, CONTROL_RADIUS, touch_color(ui, touch, ui->theme->raised));
        draw_focus(ui, touch, row, CONTROL_RADIUS);
        const Vec2 knob = rect_centre(cut_left(&row, OPTION_INSET, 0));
        draw_ring(&ui->draw, knob, 7.5, 1.5, i == chosen ? ui->theme->curves[0] : ui->theme->dim);
        if (i == chosen)
            draw_circle(&ui->draw, knob, 4.5, ui->theme->curves[0]);
        paragraph(ui, (Rect){row.x, row.y + 7, row.w - SPACING, row.h - 14}, words_style(ui, FONT_REGULAR),
                  option->text);
        if (touch.clicked)
            text_set(&exercise->given, option->text);
    }
    cut_top(area, SPACING, 0);
}

static void sketch_button(Exercise *exercise, const Stage *stage, Rect row) {
    const bool is_handed_in = exercise->given.length > 0;
    const Button button = {is_handed_in ? "Draw it again" : "Check my drawing",
                           .look = is_handed_in ? BUTTON_RAISED : BUTTON_PRIMARY,
                           .is_disabled = !is_handed_in && !sketch_is_whole(exercise)};
    if (!ui_button(stage->ui, "sketch-check", cut_left(&row, button_width(stage->ui, &button) + MARGIN, 0),
                   &button))
        return;
    if (is_handed_in)
        exercise_try(exercise, stage->slide, "", NULL);
    else
        sketch_hand_in(exercise);
    playhead_restart(stage->playhead);
}

// A tick that swells past its size and settles, as a ring spreads from it.
static void draw_reward(Ui *ui, Vec2 centre, double passed_at, Color color) {
    const double t = clamp((ui->seconds - passed_at) / REWARD_SECONDS, 0, 1), left = 1 - t;
    if (t < 1) {
        ui_wake_in(ui, 0);
        draw_ring(&ui->draw, centre, 10 + 16 * (1 - left * left * left), 2, color_fade(color, left * left));
    }
    const double size = 1 - left * left * left * cos(TAU * t);
    const DrawState before = draw_move(&ui->draw, centre, fmax(size, 0.01));
    draw_circle(&ui->draw, (Vec2){0, 0}, 10, color);
    draw_icon(&ui->draw, ICON_CHECK, (Vec2){0, 0}, ui->theme->panel);
    ui->draw.state = before;
}

static const char *instruction(const Goal *goal) {
    static const char *const by_kind[GOAL_KIND_COUNT] = {
        "Change the curve until it moves as the target does.",
        "Change the curve until it passes through every star.",
        NULL,
        "Draw what you expect, and then check it.",
        "Choose one.",
        NULL};
    return by_kind[goal->kind];
}

static void feedback(const Exercise *exercise, Ui *ui, Rect *area) {
    const Goal *goal = exercise->goal;
    const Verdict *verdict = &exercise->verdict;
    const bool is_untouched = exercise_is_untouched(exercise), passes = verdict->passes && !is_untouched;
    const char *heading = is_untouched                ? "Your turn"
                          : !passes                   ? "Not yet"
                          : exercise->is_answer_shown ? "An answer"
                                                      : "That's it";
    const char *words = is_untouched && instruction(goal) ? instruction(goal) : verdict->words;
    if (exercise->hints_shown > 0 && !passes)
        words = ui_format(ui, "%s\nHint: %s", words, goal->hints.items[exercise->hints_shown - 1]);
    TextStyle style = words_style(ui, FONT_REGULAR);
    const double width = area->w - 2 * MARGIN, room = fmax(area->h, LEAST_FEEDBACK) - 44;
    while (style.size > TEXT_BODY && paragraph_size(ui, style, words, width, MOST_LINES).y > room)
        style.size--;
    const Rect box = cut_top(
        area, fmax(LEAST_FEEDBACK, 44 + fmin(room, paragraph_size(ui, style, words, width, MOST_LINES).y)),
        SPACING);
    const Color color = is_untouched ? ui->theme->grid : ui->theme->curves[passes ? 2 : 1];
    Rect inside = ui_panel(ui, box, MARGIN, 0);
    draw_panel(&ui->draw, (Rect){box.x, box.y, 4, box.h}, 2, color);
    cut_top(&inside, SPACING, 0);
    Rect top = cut_top(&inside, 26, 2);
    if (passes)
        draw_reward(ui, rect_centre(cut_left(&top, 20, SPACING)), exercise->passed_at, color);
    label(ui, top, words_style(ui, FONT_BOLD), heading);
    paragraph(ui, inside, style, words);
}

static void help_buttons(Exercise *exercise, const Stage *stage, Rect row) {
    Ui *ui = stage->ui;
    const Goal *goal = exercise->goal;
    const bool passes = exercise->verdict.passes;
    if (goal->hints.count > 0 && !passes &&
        ui_button_left(ui, "hint", &row,
                       &(Button){exercise->hints_shown == 0 ? "A hint" : "Another hint",
                                 .is_disabled = exercise->hints_shown > 0 && goal->hints.count == 1})) {
        exercise->hints_shown = exercise->hints_shown % goal->hints.count + 1;
        exercise->has_had_hint = true;
    }
    if (goal->answer && !passes &&
        ui_button_left(ui, "show-answer", &row, &(Button){"Show an answer", .look = BUTTON_QUIET})) {
        exercise->is_answer_shown = true;
        ui_abandon_field(ui);
        exercise_try(exercise, stage->slide, goal->answer, NULL);
    }
    if (!exercise_is_untouched(exercise) &&
        ui_button_left(ui, "start-over", &row, &(Button){"Start over", .look = BUTTON_QUIET})) {
        ui_abandon_field(ui);
        exercise_try(exercise, stage->slide, text_of(&exercise->untouched), NULL);
        exercise->hints_shown = exercise->earlier_count = 0;
    }
}

void exercise_panel(Exercise *exercise, const Stage *stage, Rect area, bool is_for_room) {
    const Goal *goal = exercise->goal;
    // On stage a digit is a slide's number.
    for (size_t i = 0; !is_for_room && i < goal->options.count; i++)
        if (!stage->ui->field.id && ui_take_key(stage->ui, (KeyCode)('1' + i), 0))
            text_set(&exercise->given, goal->options.items[i].text);
    exercise_judge(exercise, stage);
    if (goal_takes_curve(goal) && stage->slide->card_count > 0)
        curve_input(exercise, stage, &area);
    else if (lists_options(goal))
        option_list(exercise, stage->ui, &area);
    else if (goal->kind == GOAL_SKETCH)
        sketch_button(exercise, stage, cut_top(&area, ROW_HEIGHT, SPACING));
    area.h -= is_for_room ? 0 : SPACING + CONTROL_HEIGHT;
    if (!is_for_room || !exercise_is_untouched(exercise))
        feedback(exercise, stage->ui, &area);
    if (!is_for_room)
        help_buttons(exercise, stage, (Rect){area.x, area.y, area.w, CONTROL_HEIGHT});
}
