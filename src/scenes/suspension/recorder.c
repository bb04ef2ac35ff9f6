// The recorder: compression, sampled at an even interval.
#include "base/number.h"
#include "scenes/suspension/suspension.h"
#include "ui/menu.h"
#include "widgets/setting_controls.h"

static int sample_count(const Stage *stage) {
    return (int)floor(RIDE_SECONDS / stage->settings[SUSPENSION_INTERVAL] + 1e-9) + 1;
}

static double sample(const Stage *stage, const Vehicle *vehicle, int index) {
    const Van van = ride_at(vehicle->ride, index * stage->settings[SUSPENSION_INTERVAL]);
    return van_compression(&van);
}

static void make_card(const Stage *stage, const Vehicle *vehicle) {
    Text text = {0};
    for (int i = 0; i < sample_count(stage); i++)
        text_append_format(&text, "%s%s %s", i ? ", " : "keys(",
                           number_rounded(i * stage->settings[SUSPENSION_INTERVAL], 4).text,
                           number_rounded(sample(stage, vehicle, i), 4).text);
    text_append(&text, ")");
    const bool has_room = stage->slide->card_count < MAX_CARDS;
    const char letter = stage_select(stage, text.bytes);
    if (has_room)
        stage_notify(stage, "The recording is now card %c, of %d keys.", letter, sample_count(stage));
    text_free(&text);
}

static void card_menu(const Stage *stage, const Vehicle *vehicles, int count, Rect *header) {
    const Button button = {"Make a card", .opens_menu = true, .tip = "Turn a recording into a keys card"};
    MenuItem items[MAX_CARDS];
    for (int i = 0; i < count; i++)
        items[i] = (MenuItem){vehicles[i].name};
    const Rect place =
        rect_with_height(cut_right(header, button_width(stage->ui, &button), GAP), CONTROL_HEIGHT);
    const int chosen = ui_menu(stage->ui, "record", place, button, items, count);
    if (chosen >= 0)
        make_card(stage, &vehicles[chosen]);
}

static void draw_recording(const Stage *stage, const Chart *chart, const Vehicle *vehicle) {
    Ui *ui = stage->ui;
    const int count = sample_count(stage);
    const double step = stage->settings[SUSPENSION_INTERVAL] / RIDE_SECONDS,
                 now = playhead_share(stage->playhead);
    double *values = ARENA_NEW(&ui->now.arena, double, (size_t)count);
    for (int i = 0; i < count; i++)
        values[i] = sample(stage, vehicle, i);
    chart_draw_values(ui, chart, values, count, step * (count - 1),
                      (Pen){vehicle->color, color_mix(ui->theme->panel, vehicle->color, 0.35), .split = now,
                            .thickness = 1.5});
    for (int i = 0; i * step <= now && i < count && step * chart->frame.w >= 4; i++)
        draw_circle(&ui->draw, chart_point(chart, i * step, values[i]),
                    clamp(0.45 * step * chart->frame.w, 1.9, stage_metrics(stage)->largest_sample),
                    vehicle->color);
}

static void draw_event(Ui *ui, const Chart *chart, double seconds, const char *name, double down) {
    const double share = seconds / RIDE_SECONDS;
    if (seconds < 0)
        return;
    draw_dashes(&ui->draw, rect_at(chart->frame, share, 0), rect_at(chart->frame, share, 1), 1,
                ui->theme->dim);
    label_at(ui, vec2_add(rect_at(chart->frame, share, 1), (Vec2){share > 0.9 ? -6 : 6, -down}),
             style_caption(ui, share > 0.9 ? ALIGN_RIGHT : ALIGN_LEFT), name);
}

void recorder_header(const Stage *stage, const Comparison *comparison, Rect header) {
    Ui *ui = stage->ui;
    const Vehicle *vehicles = comparison->vehicles;
    const int count = comparison->count;
    if (count > 0)
        card_menu(stage, vehicles, count, &header);
    setting_right(stage, SUSPENSION_INTERVAL, &header);
    for (int i = 0; i < count; i++) {
        draw_circle(&ui->draw, rect_centre(cut_left(&header, 8, 5)), 4, vehicles[i].color);
        label_cut(ui, &header, style_note(ui, ALIGN_LEFT), vehicles[i].name, GAP);
    }
}

void recorder_plot(const Stage *stage, const Comparison *comparison, Rect inside) {
    Ui *ui = stage->ui;
    const VanTrial *trial = &comparison->trial;
    const Chart chart = {{inside.x + 32, inside.y + 8, inside.w - 36, inside.h - 38}, {0, 1}};
    const double now = playhead_share(stage->playhead);
    chart_draw_grid(ui, &chart);
    chart_draw_axes(ui, &chart, 0, RIDE_SECONDS, " s");
    chart_scrub(stage, "recording", &chart);
    draw_event(ui, &chart, trial->load > 0 ? trial->load_at : -1, "load", 10);
    draw_event(ui, &chart, trial->bumps_at, "bumps", fabs(trial->bumps_at - trial->load_at) < 2 ? 24 : 10);
    for (int i = comparison->count - 1 - (comparison->has_vans ? 0 : stage->unrevealed); i >= 0; i--)
        draw_recording(stage, &chart, &comparison->vehicles[i]);
    draw_line(&ui->draw, rect_at(chart.frame, now, 0), rect_at(chart.frame, now, 1), 1,
              color_fade(ui->theme->dim, 0.6));
}
