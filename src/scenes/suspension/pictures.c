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
} VanCamera;

static Vec2 in_world(const VanCamera *camera, Vec2 metres) {
    return (Vec2){camera->origin.x + metres.x * camera->metre, camera->origin.y - metres.y * camera->metre};
}

// The springs are drawn from the wheels' tops, so the body is drawn a wheel higher than its rays start.
static Vec2 on_body(const VanCamera *camera, Vec2 metres) {
    return in_world(camera, vec2_add((Vec2){0, camera->van.height + 2 * WHEEL_RADIUS},
                                     vec2_turn(metres, camera->van.pitch)));
}

static void draw_body_part(const VanCamera *camera, const Vec2 *metres, size_t count, Color color) {
    Vec2 points[16];
    for (size_t i = 0; i < count; i++)
        points[i] = on_body(camera, metres[i]);
    draw_polygon(camera->draw, points, count, color);
}

static VanCamera camera_in(const Stage *stage, const Vehicle *vehicle, Rect view, double width,
                           double height) {
    const double metre = fmin(view.w / width, view.h / height), seconds = stage_seconds(stage);
    draw_panel(&stage->ui->draw, view, 0, stage->ui->theme->background);
    return (VanCamera){.stage = stage,
                       .draw = &stage->ui->draw,
                       .origin = {rect_centre(view).x, rect_bottom(view) - fmax(22, 0.08 * view.h)},
                       .metre = metre,
                       .seconds = seconds,
                       .van = ride_at(vehicle->ride, seconds)};
}

static void draw_coil(const VanCamera *camera, Vec2 top, Vec2 foot, double width, Color color) {
    enum { TURNS = 8 };
    for (int i = 0; i < TURNS; i++) {
        const double side = (i % 2 ? -width : width) * camera->metre / 2;
        draw_line(camera->draw, vec2_add(vec2_lerp(top, foot, (double)i / TURNS), (Vec2){i ? -side : 0, 0}),
                  vec2_add(vec2_lerp(top, foot, (i + 1.0) / TURNS), (Vec2){i + 1 < TURNS ? side : 0, 0}),
                  fmax(1.5, 0.03 * camera->metre), color);
    }
}

// From 1 on the stop down to 0 a while after.
static double bottoming(const VanCamera *camera, int axle) {
    return clamp(1 - (camera->seconds - camera->van.bottomed_at[axle]) / BOTTOMING_SHOWS_FOR, 0, 1);
}

static void draw_flash(const VanCamera *camera, int axle, Vec2 at) {
    const double strength = bottoming(camera, axle);
    draw_ring(camera->draw, at, lerp(0.42, 0.14, strength) * camera->metre, 2.5,
              color_fade(camera->stage->ui->theme->fault, strength));
}

// It drops into view, and lands as the load begins.
static void draw_crate(const VanCamera *camera, const VanTrial *trial, double roof) {
    const Theme *theme = camera->stage->ui->theme;
    const double wait = fmax(0, trial->load_at - camera->seconds), side = 0.2 * cbrt(trial->load);
    if (!trial_is_loaded(trial, camera->seconds + CRATE_FALLS_FOR) || trial->load_at < 0)
        return;
    const Vec2 centre =
        on_body(camera, (Vec2){0, roof + side / 2 + GRAVITY / 2 * wait * (2 * CRATE_FALLS_FOR - wait)});
    const Vec2 size = {1.6 * side * camera->metre, side * camera->metre};
    const DrawState before = draw_opacity(camera->draw, 1 - wait / CRATE_FALLS_FOR);
    draw_turned_box(camera->draw, centre, size, 0.1 * size.y, -camera->van.pitch,
                    color_mix(theme->grid, theme->dim, 0.35));
    const TextStyle style = {FONT_BOLD, TEXT_TINY, theme->text, ALIGN_CENTRE};
    const char *text = ui_format(camera->stage->ui, "%d kg", (int)trial->load);
    if (label_width(camera->stage->ui, style, text) < size.x - 2 && camera->van.wild.kind == WILD_NONE)
        label_at(camera->stage->ui, centre, style, text);
    camera->draw->state = before;
}

static void draw_notes(const VanCamera *camera, Rect view) {
    Ui *ui = camera->stage->ui;
    const Van *van = &camera->van;
    const TextStyle style = {FONT_BOLD, TEXT_SMALL, ui->theme->fault, ALIGN_CENTRE};
    if (bottoming(camera, 0) + bottoming(camera, 1) > 0)
        label_at(ui, (Vec2){camera->origin.x, (camera->origin.y + rect_bottom(view)) / 2}, style,
                 label_first_fitting(ui, style, view.w, (const char *[]){"bottomed out", "bottom", NULL}));
    if (van->wild.kind == WILD_NONE || camera->seconds - van->reset_at > NOTE_SHOWS_FOR)
        return;
    const char *cause = wild_describe(van->wild, &ui->now.arena);
    draw_warning(ui, view,
                 van->wild.kind == WILD_RUNAWAY ? "Reset: it was thrown off the road."
                                                : ui_format(ui, "Reset: the curve %s.", cause));
}

static void draw_road(const VanCamera *camera, const VanTrial *trial, Rect view) {
    enum { POINTS = 121 };
    const Theme *theme = camera->stage->ui->theme;
    const double distance = trial_distance(trial, camera->seconds), reach = view.w / camera->metre / 2 + 0.5;
    Vec2 points[POINTS];
    for (int i = 0; i < POINTS; i++) {
        const double x = lerp(-reach, reach, i / (POINTS - 1.0));
        points[i] = in_world(camera, (Vec2){x, trial_ground(trial, distance + x)});
    }
    draw_stroke(camera->draw, points, POINTS, 2, theme->dim);
    for (int i = (int)floor(2 * (distance - reach)); i < 2 * (distance + reach); i++) {
        const Vec2 at = in_world(camera, (Vec2){i / 2.0 - distance, trial_ground(trial, i / 2.0)});
        draw_line(camera->draw, vec2_add(at, (Vec2){0, 2}), vec2_add(at, (Vec2){-6, 8}), 1.5, theme->grid);
    }
}

static void draw_axle(const VanCamera *camera, const VanTrial *trial, int axle, Color color) {
    const Theme *theme = camera->stage->ui->theme;
    const double distance = trial_distance(trial, camera->seconds), radius = WHEEL_RADIUS * camera->metre,
                 length = camera->stage->settings[SUSPENSION_LENGTH];
    const Vec2 mount = on_body(camera, (Vec2){axle ? VAN_HALF_WHEELBASE : -VAN_HALF_WHEELBASE, 0});
    const Vec2 foot = {mount.x, mount.y + (1 - camera->van.compression[axle]) * length * camera->metre},
               hub = {foot.x, foot.y + radius};
    draw_coil(camera, mount, foot, 0.26, color_mix(color, theme->fault, bottoming(camera, axle)));
    draw_circle(camera->draw, hub, radius, color_mix(theme->grid, theme->dim, 0.3));
    draw_circle(camera->draw, hub, 0.55 * radius, theme->raised);
    for (int nut = 0; nut < 3; nut++)
        draw_circle(
            camera->draw,
            vec2_add(hub, vec2_turn((Vec2){0.3 * radius, 0}, distance / WHEEL_RADIUS + nut * TAU / 3)),
            0.09 * radius, theme->dim);
    draw_flash(camera, axle, mount);
}

void suspension_draw_van(const Stage *stage, const Vehicle *vehicle, const VanTrial *trial, Rect view) {
    static const Vec2 body[] = {{-1.3, 0.06}, {-1.24, 0},    {1.28, 0},   {1.34, 0.06},
                                {1.34, 0.36}, {1.3, 0.44},   {0.84, 0.9}, {0.72, 0.95},
                                {-1.2, 0.95}, {-1.27, 0.92}, {-1.3, 0.85}};
    static const Vec2 windscreen[] = {{0.4, 0.48}, {1.1, 0.48}, {0.76, 0.83}, {0.4, 0.83}};
    static const Vec2 window[] = {{-0.4, 0.48}, {0.28, 0.48}, {0.28, 0.83}, {-0.4, 0.83}};
    Ui *ui = stage->ui;
    const DrawState before = draw_clip(&ui->draw, view);
    const VanCamera camera = camera_in(stage, vehicle, view, 3.4, 2.9);
    draw_road(&camera, trial, view);
    draw_crate(&camera, trial, 0.95);
    draw_body_part(&camera, body, COUNT_OF(body), vehicle->color);
    draw_body_part(&camera, windscreen, COUNT_OF(windscreen), ui->theme->background);
    draw_body_part(&camera, window, COUNT_OF(window), ui->theme->background);
    for (int axle = 0; axle < VAN_AXLES; axle++)
        draw_axle(&camera, trial, axle, vehicle->color);
    draw_notes(&camera, view);
    ui->draw.state = before;
}

void suspension_draw_sphere(const Stage *stage, const Vehicle *vehicle, const VanTrial *trial, Rect view) {
    const double radius = 0.27, length = stage->settings[SUSPENSION_LENGTH];
    Ui *ui = stage->ui;
    const DrawState before = draw_clip(&ui->draw, view);
    const VanCamera camera = camera_in(stage, vehicle, view, 0.8, 1.9);
    const Vec2 mount = in_world(&camera, (Vec2){0, camera.van.height});
    draw_rule(&ui->draw, (Vec2){view.x, camera.origin.y}, (Vec2){rect_right(view), camera.origin.y},
              ui->theme->dim);
    draw_coil(&camera, mount, in_world(&camera, (Vec2){0, fmax(0, camera.van.height - length)}), 0.24,
              color_mix(vehicle->color, ui->theme->fault, bottoming(&camera, 0)));
    draw_circle(&ui->draw, in_world(&camera, (Vec2){0, camera.van.height + radius}), radius * camera.metre,
                vehicle->color);
    draw_flash(&camera, 0, mount);
    // The crate is sized for a van.
    VanCamera small = camera;
    small.metre /= 2;
    small.van.height = 2 * (camera.van.height + 2 * radius) - 2 * WHEEL_RADIUS;
    draw_crate(&small, trial, 0);
    draw_notes(&camera, view);
    ui->draw.state = before;
}
