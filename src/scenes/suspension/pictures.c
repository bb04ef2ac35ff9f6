// The vans and the spheres, drawn in metres.
#include "scenes/suspension/suspension.h"

#define WHEEL_RADIUS 0.27
#define CRATE_FALLS_FOR 0.5
#define BOTTOMING_SHOWS_FOR 0.7
#define NOTE_SHOWS_FOR 4.0

typedef struct {
    const Stage *stage;
    DrawList *draw;
    Vec2 origin; // on the ground, under the body
    double metre;
    double seconds;
    Van van;
} Shot;

static Vec2 in_world(const Shot *shot, Vec2 metres) {
    return (Vec2){shot->origin.x + metres.x * shot->metre, shot->origin.y - metres.y * shot->metre};
}

// The springs are drawn from the wheels' tops, so the body is drawn a wheel higher than its rays start.
static Vec2 on_body(const Shot *shot, Vec2 metres) {
    return in_world(
        shot, vec2_add((Vec2){0, shot->van.height + 2 * WHEEL_RADIUS}, vec2_turn(metres, shot->van.pitch)));
}

static void draw_body_part(const Shot *shot, const Vec2 *metres, size_t count, Color color) {
    Vec2 points[16];
    for (size_t i = 0; i < count; i++)
        points[i] = on_body(shot, metres[i]);
    draw_polygon(shot->draw, points, count, color);
}

static Shot shot_in(const Stage *stage, const Rider *rider, Rect view, double width, double height) {
    const double metre = fmin(view.w / width, view.h / height), seconds = example_seconds(stage);
    draw_panel(&stage->ui->draw, view, 0, stage->ui->theme->background);
    return (Shot){stage, &stage->ui->draw, {rect_centre(view).x, rect_bottom(view) - fmax(22, 0.08 * view.h)},
                  metre, seconds,          ride_at(rider->ride, seconds)};
}

static void draw_coil(const Shot *shot, Vec2 top, Vec2 foot, double width, Color color) {
    enum { TURNS = 8 };
    for (int i = 0; i < TURNS; i++) {
        const double side = (i % 2 ? -width : width) * shot->metre / 2;
        draw_line(shot->draw, vec2_add(vec2_lerp(top, foot, (double)i / TURNS), (Vec2){i ? -side : 0, 0}),
                  vec2_add(vec2_lerp(top, foot, (i + 1.0) / TURNS), (Vec2){i + 1 < TURNS ? side : 0, 0}),
                  fmax(1.5, 0.03 * shot->metre), color);
    }
}

// From 1 on the stop down to 0 a while after.
static double bottoming(const Shot *shot, int axle) {
    return clamp(1 - (shot->seconds - shot->van.bottomed_at[axle]) / BOTTOMING_SHOWS_FOR, 0, 1);
}

static void draw_flash(const Shot *shot, int axle, Vec2 at) {
    const double strength = bottoming(shot, axle);
    draw_ring(shot->draw, at, lerp(0.42, 0.14, strength) * shot->metre, 2.5,
              color_fade(shot->stage->ui->theme->fault, strength));
}

// It drops into view, and lands as the load begins.
static void draw_crate(const Shot *shot, const VanTrial *trial, double roof) {
    const Theme *theme = shot->stage->ui->theme;
    const double wait = fmax(0, trial->load_at - shot->seconds), side = 0.2 * cbrt(trial->load);
    if (!trial_is_loaded(trial, shot->seconds + CRATE_FALLS_FOR) || trial->load_at < 0)
        return;
    const Vec2 centre =
        on_body(shot, (Vec2){0, roof + side / 2 + GRAVITY / 2 * wait * (2 * CRATE_FALLS_FOR - wait)});
    const Vec2 size = {1.6 * side * shot->metre, side * shot->metre};
    const DrawState before = draw_opacity(shot->draw, 1 - wait / CRATE_FALLS_FOR);
    draw_turned_box(shot->draw, centre, size, 0.1 * size.y, -shot->van.pitch,
                    color_mix(theme->grid, theme->dim, 0.35));
    const TextStyle style = {FONT_BOLD, TEXT_TINY, theme->text, ALIGN_CENTRE};
    const char *text = ui_format(shot->stage->ui, "%d kg", (int)trial->load);
    if (label_width(shot->stage->ui, style, text) < size.x - 2 && shot->van.wild.kind == WILD_NONE)
        label_at(shot->stage->ui, centre, style, text);
    shot->draw->state = before;
}

static void draw_notes(const Shot *shot, Rect view) {
    Ui *ui = shot->stage->ui;
    const Van *van = &shot->van;
    const TextStyle style = {FONT_BOLD, TEXT_SMALL, ui->theme->fault, ALIGN_CENTRE};
    if (bottoming(shot, 0) + bottoming(shot, 1) > 0)
        label_at(ui, (Vec2){shot->origin.x, (shot->origin.y + rect_bottom(view)) / 2}, style,
                 label_first_fitting(ui, style, view.w, (const char *[]){"bottomed out", "bottom", NULL}));
    if (van->wild.kind == WILD_NONE || shot->seconds - van->reset_at > NOTE_SHOWS_FOR)
        return;
    char cause[64];
    wild_describe(van->wild, cause, sizeof cause);
    example_warning(ui, view,
                    van->wild.kind == WILD_RUNAWAY ? "Reset: it was thrown off the road."
                                                   : ui_format(ui, "Reset: the curve %s.", cause));
}

static void draw_road(const Shot *shot, const VanTrial *trial, Rect view) {
    enum { POINTS = 121 };
    const Theme *theme = shot->stage->ui->theme;
    const double distance = trial_distance(trial, shot->seconds), reach = view.w / shot->metre / 2 + 0.5;
    Vec2 points[POINTS];
    for (int i = 0; i < POINTS; i++) {
        const double x = lerp(-reach, reach, i / (POINTS - 1.0));
        points[i] = in_world(shot, (Vec2){x, trial_ground(trial, distance + x)});
    }
    draw_stroke(shot->draw, points, POINTS, 2, theme->dim);
    for (int i = (int)floor(2 * (distance - reach)); i < 2 * (distance + reach); i++) {
        const Vec2 at = in_world(shot, (Vec2){i / 2.0 - distance, trial_ground(trial, i / 2.0)});
        draw_line(shot->draw, vec2_add(at, (Vec2){0, 2}), vec2_add(at, (Vec2){-6, 8}), 1.5, theme->grid);
    }
}

static void draw_axle(const Shot *shot, const VanTrial *trial, int axle, Color color) {
    const Theme *theme = shot->stage->ui->theme;
    const double distance = trial_distance(trial, shot->seconds), radius = WHEEL_RADIUS * shot->metre,
                 length = shot->stage->settings[SUSPENSION_LENGTH];
    const Vec2 mount = on_body(shot, (Vec2){axle ? VAN_HALF_WHEELBASE : -VAN_HALF_WHEELBASE, 0});
    const Vec2 foot = {mount.x, mount.y + (1 - shot->van.compression[axle]) * length * shot->metre},
               hub = {foot.x, foot.y + radius};
    draw_coil(shot, mount, foot, 0.26, color_mix(color, theme->fault, bottoming(shot, axle)));
    draw_circle(shot->draw, hub, radius, color_mix(theme->grid, theme->dim, 0.3));
    draw_circle(shot->draw, hub, 0.55 * radius, theme->raised);
    for (int nut = 0; nut < 3; nut++)
        draw_circle(
            shot->draw,
            vec2_add(hub, vec2_turn((Vec2){0.3 * radius, 0}, distance / WHEEL_RADIUS + nut * TAU / 3)),
            0.09 * radius, theme->dim);
    draw_flash(shot, axle, mount);
}

void suspension_draw_van(const Stage *stage, const Rider *rider, const VanTrial *trial, Rect view) {
    static const Vec2 body[] = {{-1.3, 0.06}, {-1.24, 0},    {1.28, 0},   {1.34, 0.06},
                                {1.34, 0.36}, {1.3, 0.44},   {0.84, 0.9}, {0.72, 0.95},
                                {-1.2, 0.95}, {-1.27, 0.92}, {-1.3, 0.85}};
    static const Vec2 windscreen[] = {{0.4, 0.48}, {1.1, 0.48}, {0.76, 0.83}, {0.4, 0.83}};
    static const Vec2 window[] = {{-0.4, 0.48}, {0.28, 0.48}, {0.28, 0.83}, {-0.4, 0.83}};
    Ui *ui = stage->ui;
    const DrawState before = draw_clip(&ui->draw, view);
    const Shot shot = shot_in(stage, rider, view, 3.4, 2.9);
    draw_road(&shot, trial, view);
    draw_crate(&shot, trial, 0.95);
    draw_body_part(&shot, body, COUNT_OF(body), rider->color);
    draw_body_part(&shot, windscreen, COUNT_OF(windscreen), ui->theme->background);
    draw_body_part(&shot, window, COUNT_OF(window), ui->theme->background);
    for (int axle = 0; axle < VAN_AXLES; axle++)
        draw_axle(&shot, trial, axle, rider->color);
    draw_notes(&shot, view);
    ui->draw.state = before;
}

void suspension_draw_sphere(const Stage *stage, const Rider *rider, const VanTrial *trial, Rect view) {
    const double radius = 0.27, length = stage->settings[SUSPENSION_LENGTH];
    Ui *ui = stage->ui;
    const DrawState before = draw_clip(&ui->draw, view);
    const Shot shot = shot_in(stage, rider, view, 0.8, 1.9);
    const Vec2 mount = in_world(&shot, (Vec2){0, shot.van.height});
    draw_rule(&ui->draw, (Vec2){view.x, shot.origin.y}, (Vec2){rect_right(view), shot.origin.y},
              ui->theme->dim);
    draw_coil(&shot, mount, in_world(&shot, (Vec2){0, fmax(0, shot.van.height - length)}), 0.24,
              color_mix(rider->color, ui->theme->fault, bottoming(&shot, 0)));
    draw_circle(&ui->draw, in_world(&shot, (Vec2){0, shot.van.height + radius}), radius * shot.metre,
                rider->color);
    draw_flash(&shot, 0, mount);
    // The crate is sized for a van.
    Shot small = shot;
    small.metre /= 2;
    small.van.height = 2 * (shot.van.height + 2 * radius) - 2 * WHEEL_RADIUS;
    draw_crate(&small, trial, 0);
    draw_notes(&shot, view);
    ui->draw.state = before;
}
