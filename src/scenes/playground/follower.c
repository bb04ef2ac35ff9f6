// The 24 / 120 fps panel.
#include "base/number.h"
#include "scenes/playground/playground.h"
#include "widgets/control_panel.h"

static void header_row(const Stage *stage, const Smoothing *smoothing, Rect header) {
    Ui *ui = stage->ui;
    Rect choices = cut_right(
        &header, setting_width(stage, PLAYGROUND_FPS) + GAP + setting_width(stage, PLAYGROUND_FIXED), GAP);
    const NumberText value = number_significant(smoothing->value, 3);
    const TextStyle style = style_code(ui, ALIGN_LEFT);
    const char *const fixed[] = {ui_format(ui, "a = b + (a - b) * exp(-%s * dt)", value.text),
                                 ui_format(ui, "a = b+(a-b)*exp(-%s*dt)", value.text),
                                 ui_format(ui, "decay, λ = %s", value.text), NULL};
    const char *code = smoothing->method == METHOD_LERP ? ui_format(ui, "a = lerp(a, b, %s)", value.text)
                                                        : label_first_fitting(ui, style, header.w, fixed);
    if (header.w >= label_width(ui, style, code) + 124)
        label_cut(ui, &header, style_heading(ui), "Lerp smoothing", 24);
    const char *note =
        smoothing->method == METHOD_LERP ? "a chases b, by F of the gap each frame" : "dt is a frame's time";
    if (header.w >=
        label_width(ui, style, code) + MARGIN + label_width(ui, style_note(ui, ALIGN_LEFT), note)) {
        label_cut(ui, &header, style, code, MARGIN);
        label(ui, header, style_note(ui, ALIGN_LEFT), note);
    } else {
        label(ui, header, style, code);
    }
    setting_left(stage, PLAYGROUND_FPS, &choices);
    setting_left(stage, PLAYGROUND_FIXED, &choices);
}

static void footer_row(const Stage *stage, const Chase *chase, Rect footer) {
    Ui *ui = stage->ui;
    const Rect factor = cut_right(&footer, clamp(footer.w * 0.27, 148, 240), GAP);
    int percent[CHASE_RUNNERS];
    for (int i = 0; i < CHASE_RUNNERS; i++)
        percent[i] = (int)round(100 * chase_share_covered(&chase->smoothing, chase->runners[i].rate, 0.5));
    const char *const sentences[] = {
        ui_format(ui, "Same code, half a second later: %d%% of the way at 24 fps, %d%% at 120.", percent[0],
                  percent[1]),
        ui_format(ui, "After half a second: %d%% at 24 fps, %d%% at 120.", percent[0], percent[1]),
        ui_format(ui, "In 0.5 s: %d%% at 24 fps, %d%% at 120.", percent[0], percent[1]), NULL};
    label(ui, footer, style_note(ui, ALIGN_LEFT),
          label_first_fitting(ui, style_note(ui, ALIGN_LEFT), footer.w, sentences));
    setting_control(stage, PLAYGROUND_FACTOR, factor);
}

static void lane(const Stage *stage, const Runner *runner, Rect name, Rect track, bool is_ghost) {
    Ui *ui = stage->ui;
    const Theme *theme = ui->theme;
    const Color color = is_ghost ? color_mix(theme->panel, theme->text, 0.42) : theme->text;
    const double ball = clamp(track.h * 0.3, 7, stage_metrics(stage)->largest_ball - 2);
    label(ui, name, (TextStyle){FONT_MONO, TEXT_BODY, is_ghost ? theme->dim : theme->text, ALIGN_LEFT},
          ui_format(ui, "%d fps", (int)runner->rate));
    ui_control(ui, ui_format(ui, "follower-%d", (int)runner->rate), track,
               (ControlOptions){.is_passive = true});
    draw_rule(&ui->draw, rect_at(track, 0, 0.5), rect_at(track, 1, 0.5),
              color_mix(theme->grid, theme->dim, 0.18));
    for (int i = 0; i < runner->trail_count; i++)
        if (i == 0 || fabs(runner->trail[i] - runner->trail[i - 1]) * track.w > 0.5)
            draw_circle(&ui->draw, rect_at(track, runner->trail[i], 0.5), ball * 0.24,
                        color_mix(theme->panel, color, 0.55));
    draw_circle(&ui->draw, rect_at(track, runner->follower.position, 0.5), ball, color);
}

static void target(const Stage *stage, Chase *chase, Rect tracks) {
    Ui *ui = stage->ui;
    const Rect reach = rect_inset(tracks, -MARGIN, 0);
    const Touch touch =
        ui_control(ui, "target", reach,
                   (ControlOptions){"Drag the target b. Left alone, it hops by itself", CURSOR_ACROSS});
    const double nudge = touch.focused ? ui_take_arrows(ui).x : 0;
    if (touch.held || nudge != 0) {
        const double wanted =
            touch.held ? (ui->pointer.x - tracks.x) / tracks.w : chase_target(chase) + 0.1 * nudge;
        chase_hold(chase, clamp(wanted, 0, 1));
        playhead_play(stage->playhead, stage->timing);
    }
    const double at = chase_target(chase);
    const Rect handle = rect_around(rect_at(tracks, at, 0.5), 20, tracks.h);
    draw_box(&ui->draw, handle, 6, touch_color(ui, touch, (Color){0}));
    draw_dashes(&ui->draw, rect_at(handle, 0.5, 0.04), rect_at(handle, 0.5, 0.96), 1.5, ui->theme->text);
    label_at(ui, vec2_add(rect_centre(handle), (Vec2){at < 0.5 ? -13 : 13, 0}), style_code(ui, ALIGN_CENTRE),
             "b");
    draw_focus(ui, touch, handle, 6);
}

void playground_follower(const Stage *stage, Chase *chase, Rect panel) {
    Ui *ui = stage->ui;
    header_row(stage, &chase->smoothing, ui_titled_panel(ui, &panel, NULL));
    const Rect footer = cut_bottom(&panel, panel.h < 100 ? 34 : 44, 0);
    const Rect names = cut_left(&panel, 56, 24);
    cut_right(&panel, 20, 0);
    target(stage, chase, panel);
    for (int i = 0; i < CHASE_RUNNERS; i++)
        lane(stage, &chase->runners[i], rect_cell(names, 1, CHASE_RUNNERS, 0, i),
             rect_cell(panel, 1, CHASE_RUNNERS, 0, i), i != (int)stage->settings[PLAYGROUND_FPS]);
    footer_row(stage, chase, footer);
}
