// A dope sheet: four poses at times that can be dragged, a curve for each span, and the in-betweens as onion
// skins.
#include "scenes/paths/paths.h"

enum { KEY_SIZE = 22, TICKS_A_SECOND = 4 };
#define CLOSEST_KEYS 0.15

typedef struct {
    Vec2 place; // in shares of the view
    double angle, size;
} Pose;

static const Pose POSES[DOPE_KEYS] = {
    {{0.04, 0.9}, 0, 1}, {{0.3, 0.1}, PI / 4, 0.75}, {{0.56, 0.9}, PI, 1}, {{0.92, 0.3}, 1.5 * PI, 1.35}};

typedef struct {
    const Stage *stage;
    double times[DOPE_KEYS]; // in order, whatever was typed
    Rect view;
} Sheet;

// Leaves its inside in `panel`. A slide does without the header.
static void open_panel(const Stage *stage, Rect *panel, const char *title, const char *note) {
    Ui *ui = stage->ui;
    if (stage_metrics(stage)->hint_height == 0) {
        *panel = ui_panel(ui, *panel, MARGIN, GAP);
        return;
    }
    header_note(ui, ui_titled_panel(ui, panel, title), note);
    cut_bottom(panel, GAP, 0);
}

static void draw_pose(const Sheet *sheet, Pose pose, Color color) {
    const double size = fmax(0.1, pose.size) * clamp(sheet->view.h / 3.6, 24, 88);
    draw_turned_box(&sheet->stage->ui->draw, rect_at(sheet->view, pose.place.x, pose.place.y),
                    (Vec2){size, size}, 0.18 * size, pose.angle, color);
}

static void draw_moment(const Sheet *sheet, double time, double opacity) {
    double share = 0;
    const int span = dope_span(sheet->times, time, &share);
    const double value = slot_value(sheet->stage, PATHS_SPANS + span, share),
                 along = clamp(value, OUTLINE_LOWEST, OUTLINE_HIGHEST);
    const Pose *from = &POSES[span], *to = from + 1;
    if (!isnan(value))
        draw_pose(sheet,
                  (Pose){vec2_lerp(from->place, to->place, along), lerp(from->angle, to->angle, along),
                         lerp(from->size, to->size, along)},
                  color_fade(slot_color(sheet->stage, PATHS_SPANS + span), opacity));
}

static void draw_skins(Sheet *sheet, Rect panel) {
    const Stage *stage = sheet->stage;
    Ui *ui = stage->ui;
    const int skins = (int)stage->settings[PATHS_SKIN_RATE] * DOPE_SECONDS;
    open_panel(stage, &panel, "Onion skins", "close together is slow, far apart is fast");
    const DrawState before = draw_clip(&ui->draw, panel);
    draw_panel(&ui->draw, panel, 0, ui->theme->background);
    sheet->view = rect_inset(panel, 0.07 * panel.w, 0.13 * panel.h);
    for (int i = 0; i < skins; i++) {
        const double time = DOPE_SECONDS * (double)i / skins;
        if (time >= sheet->times[0] && time <= sheet->times[DOPE_KEYS - 1])
            draw_moment(sheet, time, 0.2);
    }
    for (int i = 0; i < DOPE_KEYS; i++)
        draw_pose(sheet, POSES[i], color_fade(ui->theme->dim, 0.2));
    draw_moment(sheet, stage_seconds(stage), 1);
    for (int i = 0; i < DOPE_KEYS; i++)
        draw_badge(ui, rect_at(sheet->view, POSES[i].place.x, POSES[i].place.y),
                   stage_metrics(stage)->small_badge + 1, ui_format(ui, "%d", i + 1), ui->theme->text);
    ui->draw.state = before;
}

// It stops short of its neighbours, so that each can still be picked up.
static void key_control(const Sheet *sheet, int key, Rect track) {
    Ui *ui = sheet->stage->ui;
    const Vec2 at = rect_at(track, sheet->times[key] / DOPE_SECONDS, 0.5);
    const Rect rect = rect_around(at, KEY_SIZE, KEY_SIZE);
    const Touch touch = ui_control(ui, ui_format(ui, "keyframe-%d", key + 1), rect,
                                   (ControlOptions){"Drag this key in time", CURSOR_ACROSS});
    if (touch.pressed)
        ui->drag_start = sheet->times[key];
    const double nudge = touch.focused ? 0.05 * ui_take_arrows(ui).x : 0;
    const double wanted = touch.held
                              ? ui->drag_start + DOPE_SECONDS * (ui->pointer.x - ui->press_point.x) / track.w
                              : sheet->times[key] + nudge;
    const double earliest = key > 0 ? sheet->times[key - 1] + CLOSEST_KEYS : 0,
                 latest = key + 1 < DOPE_KEYS ? sheet->times[key + 1] - CLOSEST_KEYS : DOPE_SECONDS;
    if (wanted != sheet->times[key])
        stage_set(sheet->stage, PATHS_KEY_TIMES + key,
                  clamp(round(100 * clamp(wanted, earliest, latest)) / 100, 0, DOPE_SECONDS));
    draw_turned_box(&ui->draw, at, (Vec2){KEY_SIZE - 2, KEY_SIZE - 2}, 3, PI / 4,
                    touch_color(ui, touch, ui->theme->text));
    label_at(ui, at, (TextStyle){FONT_BOLD, TEXT_TINY, ui->theme->panel, ALIGN_CENTRE},
             ui_format(ui, "%d", key + 1));
    draw_focus(ui, touch, rect, CONTROL_RADIUS);
}

static void draw_sheet(const Sheet *sheet, Rect panel) {
    const Stage *stage = sheet->stage;
    Ui *ui = stage->ui;
    open_panel(stage, &panel, "Dope sheet", "drag a key in time");
    panel = rect_inset(panel, GAP, 0);
    const Rect track = cut_top(&panel, 32, CHART_REACH), ruler = cut_top(&panel, 22, 0);
    chart_scrub(stage, "dope-ruler", &(Chart){ruler, {0, 1}});
    for (int i = 0; i <= DOPE_SECONDS * TICKS_A_SECOND; i++) {
        const Vec2 at = rect_at(ruler, (double)i / (DOPE_SECONDS * TICKS_A_SECOND), 0);
        draw_rule(&ui->draw, (Vec2){at.x, track.y}, at, ui->theme->grid);
        if (i % TICKS_A_SECOND == 0)
            label_at(ui, (Vec2){at.x, at.y + 12}, style_tick(ui, ALIGN_CENTRE),
                     ui_format(ui, "%d s", i / TICKS_A_SECOND));
    }
    for (int i = 0; i + 1 < DOPE_KEYS; i++)
        draw_line(&ui->draw, rect_at(track, sheet->times[i] / DOPE_SECONDS, 0.5),
                  rect_at(track, sheet->times[i + 1] / DOPE_SECONDS, 0.5), 6,
                  slot_color(stage, PATHS_SPANS + i));
    const double now = playhead_share(stage->playhead);
    draw_line(&ui->draw, rect_at(track, now, -0.1), rect_at(track, now, 1.1), 2, ui->theme->text);
    for (int key = 0; key < DOPE_KEYS; key++)
        key_control(sheet, key, track);
}

void paths_dope_sheet(ControlPanel *panel, Rect area) {
    const Stage *stage = panel->stage;
    Sheet sheet = {stage};
    for (int i = 0; i < DOPE_KEYS; i++)
        sheet.times[i] = fmax(stage->settings[PATHS_KEY_TIMES + i], i > 0 ? sheet.times[i - 1] : 0);
    double share = 0;
    const int playing = dope_span(sheet.times, stage_seconds(stage), &share);
    const double graph =
        (panel->room.h - 44 - 9 * panel_spacing(stage)) / (DOPE_KEYS - 1) - 60 - 2 * panel_spacing(stage);
    for (int i = 0; i + 1 < DOPE_KEYS; i++) {
        panel_curve(panel, PATHS_SPANS + i, graph, (SlotUse){i == playing ? share : NAN});
        panel_setting(panel, PATHS_SPANS + i, SLIDE_ONLY);
    }
    const double span_width =
        label_width(stage->ui, style_note(stage->ui, ALIGN_LEFT), stage->declared[PATHS_SPANS].label) + 8 +
        PRESET_MENU + MARGIN;
    const bool fits = stage->is_narrow ||
                      (DOPE_KEYS - 1) * span_width + setting_width(stage, PATHS_SKIN_RATE) <= panel->room.w;
    panel_setting(panel, PATHS_SKIN_RATE, fits ? ALSO_ON_SLIDE : WINDOW_ONLY);
    panel_end(panel);
    const Rect below = cut_bottom(&area, stage_metrics(stage)->timeline_height, GAP);
    draw_skins(&sheet, area);
    draw_sheet(&sheet, below);
}
