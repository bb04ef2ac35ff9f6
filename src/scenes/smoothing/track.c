// Where the race is run: a lane a rate, or one plane for all.
#include "base/number.h"
#include "scenes/smoothing/smoothing.h"

enum { TRAIL_MOST = 240, TALLEST_LANE = 120 };
#define TRAIL_SECONDS 1.0

// `field` is where 0..1 lies on both axes, and `bounds` all that can be seen.
typedef struct {
    Rect field, bounds;
} Ground;

static Vec2 place_on(const Ground *ground, Vec2 position) {
    return rect_at(ground->field, clamp(position.x, -100, 100), clamp(position.y, -100, 100));
}

// Touching it hands the target to the mouse, which then only has to hover.
static void steer(const Stage *stage, SmoothingView *view, const Ground *ground) {
    Ui *ui = stage->ui;
    const Touch touch = ui_control(ui, "track", ground->bounds,
                                   (ControlOptions){"Click, and the target follows the mouse", CURSOR_HAND});
    const Vec2 nudge = touch.focused ? ui_take_arrows(ui) : (Vec2){0, 0};
    const bool is_nudged = nudge.x != 0 || nudge.y != 0;
    if (touch.pressed || is_nudged) {
        stage_set(stage, SMOOTHING_TARGET, TARGET_MOUSE);
        playhead_play(stage->playhead, stage->timing);
    }
    Vec2 wanted = vec2_add(view->mouse_target, vec2_scale(nudge, 0.1));
    if ((touch.hovered || touch.held) && !touch.focused)
        wanted = (Vec2){(ui->pointer.x - ground->field.x) / ground->field.w,
                        (ui->pointer.y - ground->field.y) / ground->field.h};
    if (stage->settings[SMOOTHING_TARGET] == TARGET_MOUSE)
        view->mouse_target = (Vec2){clamp(wanted.x, 0, 1), clamp(wanted.y, 0, 1)};
    draw_focus(ui, touch, rect_inset(ground->bounds, 3, 3), CONTROL_RADIUS);
}

// An arrow on the edge that it left by, and what became of it.
static void mark_gone(const Stage *stage, const Ground *ground, const Trace *trace, Color color,
                      double label_y) {
    Ui *ui = stage->ui;
    const Vec2 position = mover_position(frame_now(stage, trace)->mover), at = place_on(ground, position);
    const Rect edge = rect_inset(ground->bounds, 1, 1);
    const Vec2 tip = {clamp(at.x, edge.x, rect_right(edge)), clamp(at.y, edge.y, rect_bottom(edge))};
    const Vec2 away = vec2_subtract(at, tip);
    draw_arrow(&ui->draw, tip, vec2_scale(away, 1 / fmax(1e-9, hypot(away.x, away.y))),
               clamp(ground->bounds.h * 0.7, 8, 14), color);
    if (!isnan(label_y))
        label_at(ui, (Vec2){rect_centre(edge).x, label_y},
                 (TextStyle){FONT_REGULAR, TEXT_SMALL, color, ALIGN_CENTRE},
                 ui_format(ui, "%d fps %s: a = %s", trace->rate,
                           diverges_at(stage->settings, trace->rate) ? "diverges" : "is off the screen",
                           live_number(ui, position.x)));
}

// Returns whether it can be seen.
static bool draw_follower(const Stage *stage, const Ground *ground, const Trace *trace, Color color,
                          double radius) {
    DrawList *draw = &stage->ui->draw;
    const int now = trace_frame_at(trace, stage_seconds(stage));
    const Vec2 at = place_on(ground, mover_position(trace->frames[now].mover));
    Vec2 last = at;
    for (int i = now - 1; i >= 0 && now - i <= TRAIL_MOST; i--) {
        const double age = (stage_seconds(stage) - trace->frames[i].time) / TRAIL_SECONDS;
        const Vec2 dot = place_on(ground, mover_position(trace->frames[i].mover));
        if (age < 1 && vec2_distance(dot, last) > 1.5 && rect_contains(ground->bounds, dot)) {
            draw_circle(draw, dot, clamp(radius * 0.24, 1.5, 3.5), color_fade(color, 0.65 * (1 - age * age)));
            last = dot;
        }
    }
    if (rect_contains(ground->bounds, at))
        draw_circle(draw, at, radius, color);
    return rect_contains(ground->bounds, at);
}

static Vec2 target_now(const Stage *stage, const Lap *lap) {
    return lap->targets[lap_tick(stage_seconds(stage))];
}

// The stretch of `bounds` that is 0..1, leaving room for the lap's overshoot.
static Rect field_in(Rect bounds, const Lap *lap) {
    const ValueScale scale = lap->scale;
    const Rect room = rect_inset(bounds, 24, 0);
    return (Rect){rect_at(room, scale_share(scale, 0), 0).x, room.y, room.w / (scale.high - scale.low),
                  room.h};
}

static TextStyle lane_style(const Stage *stage, double height, Color color, Align align) {
    const double largest = fmin(stage_metrics(stage)->largest_label, clamp(stage->ui->window.w / 50, 16, 19));
    return (TextStyle){FONT_MONO, height < 18 ? TEXT_TINY : round(clamp(height / 3, TEXT_BODY, largest)),
                       color, align};
}

// A figure that holds still, to compare the rates by.
static const char *after_a_second(Ui *ui, const Trace *trace) {
    const double position = trace->frames[trace_frame_at(trace, 1)].mover.x.position;
    return fabs(position) < 10 ? ui_format(ui, "%s%% at 1 s", number_fixed(100 * position, 1).text)
                               : "lost by 1 s";
}

static void draw_lane(const Stage *stage, const Ground *lane, const Trace *trace, Color color) {
    DrawList *draw = &stage->ui->draw;
    const Rect line = rect_inset(lane->bounds, 24, 0);
    if (!draw_follower(stage, lane, trace, color,
                       clamp(lane->field.h * 0.36, 4, stage_metrics(stage)->largest_ball))) {
        mark_gone(stage, lane, trace, color, rect_centre(lane->field).y);
        return;
    }
    draw_rule(draw, rect_at(line, 0, 0.5), rect_at(line, 1, 0.5), color_fade(color, 0.1));
    draw_rule(draw, rect_at(lane->field, 0, 0.5), rect_at(lane->field, 1, 0.5), color_fade(color, 0.3));
}

// Beside linear lanes each also says how it moves.
static const char *lane_name(const Stage *stage, const Lap *lap, int index) {
    const char *method = stage->declared[SMOOTHING_METHOD].choices[(int)stage->settings[SMOOTHING_METHOD]];
    return lap->linear_count == 0 ? ui_format(stage->ui, "%d fps", lap->traces[index].rate)
                                  : ui_format(stage->ui, "%s %3d fps", index < lap->count ? method : "linear",
                                              lap->traces[index].rate);
}

static double names_width(const Stage *stage, const Lap *lap, TextStyle style) {
    double width = label_width(stage->ui, style, "240 fps");
    for (int i = 0; i < lap->count + lap->linear_count; i++)
        width = fmax(width, label_width(stage->ui, style, lane_name(stage, lap, i)));
    return width;
}

static void lanes(const Stage *stage, SmoothingView *view, Rect inside) {
    Ui *ui = stage->ui;
    const Lap *lap = &view->lap;
    const bool has_figures = target_rests(stage->settings);
    const int count = lap->count + lap->linear_count;
    inside = rect_with_height(inside, fmin(inside.h, TALLEST_LANE * count));
    TextStyle style = lane_style(stage, inside.h / count, ui->theme->text, ALIGN_RIGHT);
    const Rect names = cut_left(&inside, names_width(stage, lap, style), 4);
    // Kept for any target, so that the track holds still when the mouse takes over.
    const Rect figures = cut_right(&inside, label_width(ui, style, "-100.0% at 1 s"), 0);
    const Ground whole = {field_in(inside, lap), inside};
    steer(stage, view, &whole);
    const double target = target_now(stage, lap).x;
    if (has_target(stage->settings)) {
        draw_dashes(&ui->draw, rect_at(whole.field, target, 0), rect_at(whole.field, target, 1), 1.5,
                    ui->theme->text);
        label_at(ui, vec2_add(rect_at(whole.field, target, 0.5), (Vec2){target < 0.5 ? -10 : 20, 0}), style,
                 "b");
    }
    for (int i = 0; i < count; i++) {
        const Ground lane = {rect_cell(whole.field, 1, count, 0, i), rect_cell(inside, 1, count, 0, i)};
        style.color = lap_color(ui, lap, i);
        label(ui, rect_cell(names, 1, count, 0, i), style, lane_name(stage, lap, i));
        if (has_figures)
            label_at(ui, rect_at(rect_cell(figures, 1, count, 0, i), 1, 0.5), style,
                     stage_hint(stage, after_a_second(ui, &lap->traces[i])));
        draw_lane(stage, &lane, &lap->traces[i], style.color);
    }
}

static void plane(const Stage *stage, SmoothingView *view, Rect inside) {
    Ui *ui = stage->ui;
    const Lap *lap = &view->lap;
    const Rect names = cut_left(&inside, 60, 8);
    const Ground ground = {rect_inset(field_in(inside, lap), 0, 12), inside};
    steer(stage, view, &ground);
    draw_outline(&ui->draw, inside, CONTROL_RADIUS, 1, ui->theme->grid);
    const Vec2 target = place_on(&ground, target_now(stage, lap));
    draw_ring(&ui->draw, target, 14, 1.5, ui->theme->text);
    int gone = 0;
    for (int i = lap->count - 1; i >= 0; i--) {
        const Color color = lap_color(ui, lap, i);
        const Rect row = rect_cell((Rect){names.x, names.y, names.w, fmin(names.h, 24.0 * lap->count)}, 1,
                                   lap->count, 0, i);
        label(ui, row, lane_style(stage, row.h, color, ALIGN_RIGHT),
              ui_format(ui, "%d fps", lap->traces[i].rate));
        if (!draw_follower(stage, &ground, &lap->traces[i], color, lap->count > 2 ? 6 : 10))
            mark_gone(stage, &ground, &lap->traces[i], color, gone < 4 ? inside.y + 16 * ++gone : NAN);
    }
    label_at(ui, (Vec2){target.x + (target.x < rect_centre(inside).x ? 24 : -24), target.y},
             style_code(ui, ALIGN_CENTRE), "b");
}

void race_track(const Stage *stage, SmoothingView *view, Rect inside) {
    (stage->settings[SMOOTHING_PLANE] != 0 ? plane : lanes)(stage, view, inside);
}
