// The lane under the graph, in which a motion can also be acted out with the pointer.
#include "base/number.h"
#include "scenes/edit/edit.h"
#include "widgets/previews.h"

enum { MOST_SAMPLES = 16384, STILL_WITHIN = 2, LEAST_WAY = 24 };

#define PERFORMED_TOLERANCE 0.02

static void record(const Ui *ui, Performance *performance) {
    const Vec2 sample = {ui->seconds, ui->pointer.x - ui->press_point.x};
    const size_t count = performance->samples.count;
    if (count > 1 && performance->samples.items[count - 1].x == sample.x)
        performance->samples.items[count - 1] = sample;
    else if (count < MOST_SAMPLES)
        ARRAY_PUSH(performance->samples, sample);
}

// The stillness before and after is left out. Where it ends is 1, unless it came back to its start.
static bool take_performance(const Stage *stage, Vec2 *samples, size_t count) {
    const double last = samples[count - 1].y;
    double furthest = 0;
    for (size_t i = 0; i < count; i++)
        furthest = fabs(samples[i].y) > fabs(furthest) ? samples[i].y : furthest;
    for (; count > 2 && fabs(samples[1].y) < STILL_WITHIN; count--)
        samples++;
    while (count > 2 && fabs(samples[count - 2].y - last) < STILL_WITHIN)
        count--;
    const double start = samples[0].x, seconds = samples[count - 1].x - start,
                 way = fabs(last) > 0.2 * fabs(furthest) ? last : furthest;
    if (fabs(furthest) < LEAST_WAY || seconds < SHORTEST_DURATION) {
        stage_notify(stage, "That was too short to follow. Hold the button, move sideways, and let go.");
        return false;
    }
    for (size_t i = 0; i < count; i++)
        samples[i] = (Vec2){(samples[i].x - start) / seconds, samples[i].y / way};
    Text text = {0};
    const bool is_taken = stroke_to_keys(samples, count, PERFORMED_TOLERANCE, (Vec2){0.01, 0.01}, &text) &&
                          edit_set_text(stage, text.bytes, false);
    if (is_taken) {
        slide_take_duration(stage->slide, round_to(seconds, 0.01));
        playhead_restart(stage->playhead);
    }
    text_free(&text);
    return is_taken;
}

static void perform(const Stage *stage, Performance *performance, Rect panel) {
    Ui *ui = stage->ui;
    const Touch touch =
        ui_control(ui, "performance", panel, (ControlOptions){NULL, CURSOR_ACROSS, .skips_tab = true});
    const Color color = stage_color(stage, stage->slide->focus);
    if (touch.pressed)
        performance->samples.count = 0;
    if (ui->released == touch.id && performance->samples.count > 0)
        performance->is_ready =
            !take_performance(stage, performance->samples.items, performance->samples.count);
    draw_outline(&ui->draw, panel, PANEL_RADIUS, 1.5, color);
    const double y = rect_centre(panel).y;
    if (!touch.held) {
        performance->samples.count = 0;
        // A dialog or a menu has the first claim to Escape.
        performance->is_ready &= ui->before.modal_layer != LAYER_BASE || !ui_take_key(ui, KEY_ESCAPE, 0);
        draw_circle(&ui->draw, (Vec2){panel.x + 56, y}, 12, color);
        label(ui, rect_inset(panel, 80, 0), style_note(ui, ALIGN_CENTRE),
              "Drag the ball to the right, at the pace that you want, and let go");
        return;
    }
    record(ui, performance);
    ui_wake_in(ui, 0);
    const DrawState before = draw_clip(&ui->draw, panel);
    for (size_t i = 0; i < performance->samples.count; i += 2)
        draw_circle(&ui->draw, (Vec2){ui->press_point.x + performance->samples.items[i].y, y}, 2.5,
                    color_fade(color, 0.55));
    draw_circle(&ui->draw, (Vec2){ui->pointer.x, y}, 12, color);
    ui->draw.state = before;
}

void edit_lane(const Stage *stage, EditView *view, Rect panel) {
    draw_panel(&stage->ui->draw, panel, PANEL_RADIUS, stage->ui->theme->panel);
    if (view->performance.is_ready) {
        perform(stage, &view->performance, panel);
        return;
    }
    const CardCurve *card = stage_card(stage, stage->slide->focus);
    if (!stage->ui->active || view->lane_scale.high == 0)
        view->lane_scale = (ValueScale){card->low, card->high};
    Stage lane = *stage;
    lane.scale = canvas_shows_others(stage) ? stage->scale : view->lane_scale;
    runway_lane(&lane, rect_with_height(rect_inset(panel, GAP, 0), fmin(panel.h, 40)), stage->slide->focus);
}
