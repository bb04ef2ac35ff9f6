// The car on its circuit, through a camera that follows it.
#include "scenes/drive/drive.h"

enum { TRAIL_FRAMES = 3 * RUN_RATE, FRAMES_A_DOT = RUN_RATE / 10 };
#define METRES_HIGH 48.0
#define NOTE_SHOWS_FOR 4.0
#define SKIDS_AT 0.3

typedef struct {
    DrawList *draw;
    const Theme *theme;
    Rect view;
    Vec2 camera;
    double metre;
} RoadCamera;

static Vec2 seen(const RoadCamera *camera, Vec2 metres) {
    return vec2_add(rect_centre(camera->view),
                    vec2_scale(vec2_subtract(metres, camera->camera), camera->metre));
}

// `aside` is in metres to the right of the middle line.
static Vec2 on_road(const RoadCamera *camera, const Circuit *circuit, int point, double aside) {
    const Vec2 *points = circuit->points, before = points[(point + CIRCUIT_POINTS - 1) % CIRCUIT_POINTS],
               after = points[(point + 1) % CIRCUIT_POINTS];
    const Vec2 right = {before.y - after.y, after.x - before.x};
    return seen(camera, vec2_add(points[point % CIRCUIT_POINTS],
                                 vec2_scale(right, aside / vec2_distance(before, after))));
}

static void draw_line_round(const RoadCamera *camera, const Circuit *circuit, double aside, double thickness,
                            Color color) {
    Vec2 points[CIRCUIT_POINTS + 2];
    for (int i = 0; i < CIRCUIT_POINTS + 2; i++)
        points[i] = on_road(camera, circuit, i, aside);
    draw_stroke(camera->draw, points, COUNT_OF(points), thickness, color);
}

// Bushes give a sense of speed on a straight road.
static void draw_ground(const RoadCamera *camera) {
    const double spacing = 14, across = camera->view.w / camera->metre / 2,
                 down = camera->view.h / camera->metre / 2;
    for (int x = (int)floor((camera->camera.x - across) / spacing) - 1;
         x * spacing < camera->camera.x + across + 3; x++) {
        for (int y = (int)floor((camera->camera.y - down) / spacing) - 1;
             y * spacing < camera->camera.y + down + 3; y++) {
            const uint64_t seed = hash_mix((uint64_t)(int64_t)x, (uint64_t)(int64_t)y);
            const Vec2 at = {(x + 0.8 * random_unit(seed, 0)) * spacing,
                             (y + 0.8 * random_unit(seed, 1)) * spacing};
            draw_circle(camera->draw, seen(camera, at), lerp(0.3, 0.9, random_unit(seed, 2)) * camera->metre,
                        camera->theme->raised);
        }
    }
}

static void draw_circuit(const RoadCamera *camera, const Circuit *circuit) {
    const Theme *theme = camera->theme;
    const Color paint = color_mix(theme->grid, theme->dim, 0.4);
    const Rect nearby = rect_inset(camera->view, -40, -40);
    draw_ground(camera);
    draw_line_round(camera, circuit, 0, ROAD_WIDTH * camera->metre, theme->raised);
    for (int side = -1; side <= 1; side += 2)
        draw_line_round(camera, circuit, side * ROAD_WIDTH / 2, 1.5, paint);
    for (int i = 1; i < CIRCUIT_POINTS; i += 3)
        if (rect_contains(nearby, on_road(camera, circuit, i, 0)))
            draw_line(camera->draw, on_road(camera, circuit, i, 0), on_road(camera, circuit, i + 1, 0), 1.5,
                      color_mix(theme->raised, paint, 0.6));
    draw_line(camera->draw, on_road(camera, circuit, 0, -ROAD_WIDTH / 2),
              on_road(camera, circuit, 0, ROAD_WIDTH / 2), 4, paint);
}

// A dot each tenth of a second, in the colour of the curve that mattered most then.
static void draw_trail(const Stage *stage, const RoadCamera *camera, const DriveView *view, CarCurve engine) {
    const int now = drive_frame(stage);
    for (int i = now - now % FRAMES_A_DOT; i >= 0 && i > now - TRAIL_FRAMES; i -= FRAMES_A_DOT) {
        const Car *car = &view->frames[i].car;
        const CarCurve curve = car->braked_for > 0 ? CAR_BRAKE : car->slip > SKIDS_AT ? CAR_GRIP : engine;
        draw_circle(
            camera->draw, seen(camera, car->position), 0.45 * camera->metre,
            color_fade(slot_color(stage, drive_slot(stage, curve)), 1 - (double)(now - i) / TRAIL_FRAMES));
    }
}

static void draw_car_part(const RoadCamera *camera, const Car *car, Rect metres, double turned, Color color) {
    // Larger than life, to be seen from the back of a room.
    const double size = 1.35;
    const Vec2 centre =
        vec2_add(car->position, vec2_turn((Vec2){size * metres.x, size * metres.y}, car->heading));
    draw_turned_box(camera->draw, seen(camera, centre),
                    vec2_scale((Vec2){metres.w, metres.h}, size * camera->metre),
                    0.3 * fmin(metres.w, metres.h) * size * camera->metre, car->heading + turned, color);
}

static void draw_car(const Stage *stage, const RoadCamera *camera, const Car *car, CarCurve engine) {
    const Theme *theme = camera->theme;
    const Color body = slot_color(stage, drive_slot(stage, engine));
    for (int wheel = 0; wheel < 4; wheel++)
        draw_car_part(camera, car, (Rect){wheel < 2 ? 1.3 : -1.3, wheel % 2 ? 1.05 : -1.05, 0.9, 0.42},
                      wheel < 2 ? car->wheel_angle : 0, theme->dim);
    if (car->braked_for > 0)
        draw_car_part(camera, car, (Rect){-2.3, 0, 0.6, 1.7}, 0, slot_color(stage, CAR_BRAKE));
    draw_car_part(camera, car, (Rect){0, 0, 4.4, 1.95}, 0, body);
    draw_car_part(camera, car, (Rect){0.6, 0, 0.7, 1.55}, 0, color_mix(body, theme->background, 0.8));
    draw_car_part(camera, car, (Rect){-1.5, 0, 0.4, 1.45}, 0, color_mix(body, theme->background, 0.8));
    if (engine == CAR_LADEN_TORQUE)
        draw_car_part(camera, car, (Rect){-0.55, 0, 1.3, 1.4}, 0, theme->text);
}

static void draw_map(const RoadCamera *road, const Circuit *circuit, const Car *car) {
    const double width = clamp(0.22 * road->view.w, 96, 200);
    const Rect box = {road->view.x + 8, rect_bottom(road->view) - 8 - width / 2, width, width / 2};
    const RoadCamera map = {
        .draw = road->draw, .theme = road->theme, .view = box, .camera = {0, 0}, .metre = width / 470};
    draw_panel(map.draw, box, CONTROL_RADIUS, color_fade(map.theme->panel, 0.9));
    draw_line_round(&map, circuit, 0, 1.5, map.theme->dim);
    draw_circle(map.draw, seen(&map, car->position), 3.5, map.theme->text);
}

static void draw_trail_key(const Stage *stage, Rect view, CarCurve engine) {
    Ui *ui = stage->ui;
    static const char *const names[] = {"driving", "braking", "sliding"};
    const CarCurve curves[] = {engine, CAR_BRAKE, CAR_GRIP};
    const TextStyle style = style_caption(ui, ALIGN_LEFT);
    double width = 8;
    for (size_t i = 0; i < COUNT_OF(names); i++)
        width += 8 + 5 + label_width(ui, style, names[i]) + GAP;
    Rect row = {rect_right(view) - width - 8, rect_bottom(view) - 32, width, 24};
    draw_panel(&ui->draw, row, CONTROL_RADIUS, color_fade(ui->theme->panel, 0.9));
    cut_left(&row, 8, 0);
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        draw_circle(&ui->draw, rect_centre(cut_left(&row, 8, 5)), 3,
                    slot_color(stage, drive_slot(stage, curves[i])));
        label_cut(ui, &row, style, names[i], GAP);
    }
}

static void draw_note(const Stage *stage, const RunFrame *frame, Rect view) {
    if (frame->wild.kind == WILD_NONE || frame->since_reset > NOTE_SHOWS_FOR)
        return;
    const char *cause = wild_describe(frame->wild, &stage->ui->now.arena);
    draw_warning(stage->ui, view,
                 frame->wild.kind == WILD_RUNAWAY
                     ? "Reset: the car was too far from the road."
                     : ui_format(stage->ui, "Reset: the %s curve %s.",
                                 stage->declared[drive_slot(stage, frame->wild_curve)].name, cause));
}

static CarInput towards_pointer(const Ui *ui, const RoadCamera *camera, const Car *car) {
    const Vec2 to = vec2_turn(vec2_subtract(ui->pointer, seen(camera, car->position)), -car->heading);
    const double stick = clamp(1.5 * atan2(to.y, fabs(to.x)), -1, 1);
    return to.x >= 0 ? (CarInput){.throttle = 1, .stick = stick}
                     : (CarInput){.throttle = 0, .stick = car->speed < 0 ? stick : 0, .brakes = true};
}

// Between frames, so that slow motion is smooth.
static Car car_now(const Stage *stage, const DriveView *view) {
    const int now = drive_frame(stage);
    const RunFrame *next = &view->frames[now + 1];
    const double along = next->since_reset > 0 ? clamp(stage_seconds(stage) * RUN_RATE - now, 0, 1) : 0;
    Car car = view->frames[now].car;
    car.position = vec2_lerp(car.position, next->car.position, along);
    car.heading = lerp(car.heading, next->car.heading, along);
    car.speed = lerp(car.speed, next->car.speed, along);
    return car;
}

CarInput drive_road(const Stage *stage, const DriveView *view, Rect frame) {
    Ui *ui = stage->ui;
    const Car car = car_now(stage, view);
    const CarCurve engine = drive_engine(stage);
    const Vec2 lead =
        vec2_turn((Vec2){stage_metrics(stage)->camera_lead * clamp(car.speed, 0, 60), 0}, car.heading);
    const RoadCamera camera = {.draw = &ui->draw,
                               .theme = ui->theme,
                               .view = frame,
                               .camera = vec2_add(car.position, lead),
                               .metre = fmax(stage_metrics(stage)->least_metre, frame.h / METRES_HIGH)};
    const Touch touch =
        ui_control(ui, "road", frame,
                   (ControlOptions){
                       "Hold the button ahead of the car to drive there, and behind it to brake and back up",
                       CURSOR_HAND, .skips_tab = true});
    const DrawState before = draw_clip(&ui->draw, frame);
    draw_panel(&ui->draw, frame, 0, ui->theme->background);
    draw_circuit(&camera, &view->circuit);
    draw_trail(stage, &camera, view, engine);
    draw_car(stage, &camera, &car, engine);
    draw_map(&camera, &view->circuit, &car);
    draw_trail_key(stage, frame, engine);
    draw_note(stage, &view->frames[drive_frame(stage)], frame);
    ui->draw.state = before;
    return touch.held ? towards_pointer(ui, &camera, &car) : (CarInput){0};
}
