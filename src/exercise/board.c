#include "exercise/exercise.h"
#include "widgets/handles.h"
#include "widgets/previews.h"

enum { LANE_HEIGHT = 44, LANE_NAME = 58, STAR_RADIUS = 13, STAR_POINTS = 5, DOTS = 72 };
// Of the run: how long a star swells as the ball takes it.
#define POP_SPAN 0.12

bool board_is_shown(const Slide *slide) {
    const Goal *goal = slide->goal;
    if (!goal || goal->kind == GOAL_REACH)
        return false;
    return goal->kind == GOAL_CHOOSE ? goal->show != GOAL_SHOWS_TEXT
                                     : goal->kind != GOAL_HAS || slide->scene == scene_at(0);
}

static void widen(ValueScale *scale, double low, double high) {
    *scale = (ValueScale){fmin(scale->low, low), fmax(scale->high, high)};
}

// A drawing has room above and below, so that the frame does not tell whether the truth overshoots.
static ValueScale scale_of(const Exercise *exercise, const Stage *stage) {
    const Goal *goal = exercise->goal;
    ValueScale scale = goal->kind == GOAL_SKETCH ? (ValueScale){-0.25, 1.5}
                       : goal_takes_curve(goal)  ? stage->scale
                                                 : (ValueScale){0, 1};
    for (size_t i = 0; i < COUNT_OF(exercise->outlines); i++)
        widen(&scale, exercise->outlines[i].outline.low, exercise->outlines[i].outline.high);
    for (size_t i = 0; i < goal->points.count; i++)
        widen(&scale, goal->points.items[i].y, goal->points.items[i].y);
    if (goal_asks_for(goal, TRAIT_OVERSHOOT))
        widen(&scale, 0, 1.3);
    return scale;
}

static Color ghost(const Ui *ui) {
    return color_mix(ui->theme->dim, ui->theme->text, 0.1);
}

static void lane(const Stage *stage, Rect *lanes, const char *name, const Curve *curve, Color color) {
    Rect row = cut_top(lanes, LANE_HEIGHT, 0);
    label(stage->ui, cut_left(&row, LANE_NAME, 0), (TextStyle){FONT_REGULAR, TEXT_LARGE, color, ALIGN_LEFT},
          name);
    runway_curve(stage, row, curve, (RunwayRun){playhead_share(stage->playhead), 1, color});
}

static Rect cut_lanes(const Stage *stage, Rect *area, int count) {
    return count == 0 ? (Rect){0}
                      : ui_panel(stage->ui, cut_bottom(area, count * LANE_HEIGHT + 2 * 8, GAP), MARGIN, 8);
}

static void draw_band(const Stage *stage, const Chart *chart, const Exercise *exercise) {
    Ui *ui = stage->ui;
    const Goal *goal = exercise->goal;
    const double within = goal->kind == GOAL_SKETCH ? 0.02 : goal->within;
    const double width = clamp(2 * within * chart->frame.h / (chart->scale.high - chart->scale.low), 6, 40);
    const Color fill = color_mix(ui->theme->panel, ui->theme->dim, 0.25);
    chart_draw_outline(ui, chart, &exercise->outlines[0].outline,
                       (Pen){fill, fill, 1, width, .is_line_only = true});
    for (int i = 0; i <= DOTS; i++) {
        const double share = (double)i / DOTS, value = curve_value_at_share(goal->target.curve, share);
        if (isfinite(value) && (i == 0 || i == DOTS))
            draw_circle(&ui->draw, chart_point(chart, share, value), width / 2, fill);
        if (isfinite(value))
            draw_circle(&ui->draw, chart_point(chart, share, value), 1.2, ghost(ui));
    }
}

// A fan of kites, since a polygon must be convex.
static void draw_star(Ui *ui, Vec2 centre, double radius, Color color) {
    for (int i = 0; i < STAR_POINTS; i++) {
        Vec2 kite[4] = {centre};
        for (int corner = 1; corner < 4; corner++) {
            const double angle = TAU * (2 * i + corner - 2) / (2 * STAR_POINTS),
                         reach = corner == 2 ? radius : 0.46 * radius;
            kite[corner] = vec2_add(centre, (Vec2){reach * sin(angle), -reach * cos(angle)});
        }
        draw_polygon(&ui->draw, kite, COUNT_OF(kite), color);
    }
    draw_circle(&ui->draw, centre, 0.46 * radius, color);
}

static void draw_stars(const Stage *stage, const Chart *chart, const Goal *goal, char letter) {
    const Curve *curve = stage_card(stage, letter)->curve;
    for (const Vec2 *point = goal->points.items; point < goal->points.items + goal->points.count; point++) {
        const bool is_met = curve && fabs(curve_value(curve, point->x) - point->y) <= goal->within;
        const double since = (playhead_share(stage->playhead) - point->x) / POP_SPAN;
        const double swell = is_met && since > 0 && since < 1 ? 0.6 * sin(TAU / 2 * sqrt(since)) : 0;
        draw_star(stage->ui, chart_point(chart, point->x, point->y), STAR_RADIUS * (1 + swell),
                  is_met ? stage->ui->theme->curves[1]
                         : color_mix(stage->ui->theme->panel, stage->ui->theme->dim, 0.7));
    }
}

static void draw_attempt(const Stage *stage, const Chart *chart, char letter) {
    const CardCurve *card = stage_card(stage, letter);
    if (!card->curve)
        return;
    // A broken text leaves its last good curve, which is not what is written.
    const DrawState before = draw_opacity(&stage->ui->draw, card->is_broken ? 0.2 : 1);
    chart_draw_card(stage, chart, letter, true);
    chart_draw_dot(stage, chart, letter, rect_right(chart->frame));
    stage->ui->draw.state = before;
    chart_scrub(stage, "board", chart);
    const CurveContext context = cards_context(stage->cards, letter);
    Text rewritten = {0};
    // Where the curve is built from buttons, a handle would write it with other names.
    const bool is_built = stage->slide->goal->whole_names != 0 && !strchr(text_of(&card->good), '(');
    if (!card->is_broken && !is_built &&
        chart_handles(stage, "board:handles", chart, cards_shape(stage->cards, letter), &context, &rewritten))
        slide_set_text(stage->slide, letter, rewritten.bytes);
    text_free(&rewritten);
}

static void draw_graph(Exercise *exercise, const Stage *stage, Rect area) {
    Ui *ui = stage->ui;
    const Goal *goal = exercise->goal;
    const char letter =
        (char)(goal_takes_curve(goal) && stage->slide->card_count > 0 ? stage->slide->cards[0].letter : 0);
    const bool is_told = goal->kind == GOAL_SKETCH
                             ? exercise->given.length > 0
                             : goal->show == GOAL_SHOWS_GRAPH || exercise->verdict.passes;
    const bool has_ball = goal->target.curve && (is_told || goal->show == GOAL_SHOWS_MOTION);
    const bool awaits_ball = goal->kind == GOAL_SKETCH && !has_ball && !ui->is_printed;
    Rect lanes = cut_lanes(stage, &area, (has_ball || awaits_ball) + (letter != 0));
    if (has_ball)
        lane(stage, &lanes, letter ? "target" : "motion", goal->target.curve, ghost(ui));
    else if (awaits_ball)
        label(ui, lanes, style_note(ui, ALIGN_CENTRE), "The motion shows when you check your drawing.");
    if (letter && stage_card(stage, letter)->curve)
        lane(stage, &lanes, "yours", stage_card(stage, letter)->curve, stage_color(stage, letter));
    Rect inside = ui_panel(ui, area, MARGIN + GAP, MARGIN + GAP);
    cut_left(&inside, LANE_NAME - GAP + 14, 0);
    cut_bottom(&inside, MARGIN, 0);
    const Chart chart = {inside, stage->scale};
    const Curve *axis = goal->target.curve;
    chart_draw_grid(ui, &chart);
    chart_draw_axes(ui, &chart, axis ? axis->start : 0, axis ? axis->end : 1, "");
    label_at(ui, vec2_add(rect_at(inside, 0, 1), (Vec2){-5, 16}), style_tick(ui, ALIGN_RIGHT), "t =");
    if (goal->target.curve && is_told)
        draw_band(stage, &chart, exercise);
    if (letter) {
        draw_stars(stage, &chart, goal, letter);
        draw_attempt(stage, &chart, letter);
    } else if (goal->kind == GOAL_SKETCH) {
        sketch_pad(exercise, stage, chart.frame, chart.scale);
    }
}

static void draw_options(Exercise *exercise, const Stage *stage, Rect area) {
    Ui *ui = stage->ui;
    const Goal *goal = exercise->goal;
    const int count = (int)goal->options.count, chosen = goal_option(goal, text_of(&exercise->given));
    const int columns = count == 4 || area.w < area.h ? 2
                        : count < 3                   ? count
                                                      : 3,
              rows = (count + columns - 1) / columns;
    const bool has_motion = goal->show == GOAL_SHOWS_MOTION;
    Rect lanes = cut_lanes(stage, &area, has_motion + (chosen >= 0 || !ui->is_printed));
    if (has_motion)
        lane(stage, &lanes, "motion", goal->options.items[goal_option(goal, goal->answer)].curve, ghost(ui));
    if (chosen >= 0)
        lane(stage, &lanes, "yours", goal->options.items[chosen].curve, ui->theme->curves[0]);
    else if (!ui->is_printed)
        label(ui, lanes, style_note(ui, ALIGN_CENTRE), "Choose a graph, and its ball runs here.");
    for (int i = 0; i < count; i++) {
        const Rect cell = rect_cell(area, columns, rows, GAP, i);
        const Touch touch =
            ui_control(ui, ui_format(ui, "option-%d", i + 1), cell, (ControlOptions){.cursor = CURSOR_HAND});
        const Color color = i == chosen ? ui->theme->curves[0] : ghost(ui);
        draw_panel(&ui->draw, cell, PANEL_RADIUS, touch_color(ui, touch, ui->theme->panel));
        draw_outline(&ui->draw, cell, PANEL_RADIUS, 2, color_fade(color, i == chosen));
        draw_focus(ui, touch, cell, PANEL_RADIUS);
        label_at(ui, (Vec2){cell.x + 18, cell.y + 20}, (TextStyle){FONT_BOLD, 16, color, ALIGN_CENTRE},
                 ui_format(ui, "%d", i + 1));
        const Rect room = rect_inset(cell, 34, 24);
        const Chart chart = {rect_with_height(room, fmin(room.h, 1.3 * room.w)), stage->scale};
        chart_draw_grid(ui, &chart);
        chart_draw_outline(ui, &chart, &exercise->outlines[i].outline,
                           (Pen){color, color, 1, chart_thickness(stage, &chart)});
        if (touch.clicked)
            text_set(&exercise->given, goal->options.items[i].text);
    }
}

static void trace_goal(Exercise *exercise, Pacer *pacer) {
    const Goal *goal = exercise->goal;
    if (goal->target.curve && goal->options.count == 0)
        tracing_follow(&exercise->outlines[0], pacer, 0, (TraceRequest){goal->target.curve});
    for (size_t i = 0; goal->show != GOAL_SHOWS_TEXT && i < goal->options.count; i++)
        tracing_follow(&exercise->outlines[i], pacer, 0, (TraceRequest){goal->options.items[i].curve});
}

void board_draw(Exercise *exercise, const Stage *stage, Rect area) {
    trace_goal(exercise, stage->pacer);
    Stage own = *stage;
    own.scale = scale_of(exercise, stage);
    (exercise->goal->kind == GOAL_CHOOSE ? draw_options : draw_graph)(exercise, &own, area);
}
