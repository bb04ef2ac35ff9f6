// Feel it: one player, seen through two follow cameras at two frame rates.
#include "base/number.h"
#include "scenes/smoothing/smoothing.h"

// A camera's 1 is this many tiles, so that a method's speeds suit it as they do the race.
#define TILES_A_UNIT 8.0
#define TILES_ACROSS 16.0

enum { PRESS_LEFT = 1, PRESS_RIGHT = 2, PRESS_JUMP = 4, PRESS_DROP = 8 };

// The level repeats every this many tiles.
enum { LEVEL_LENGTH = 24, LEVEL_LEDGES = 4 };

// Can be jumped through from below.
typedef struct {
    double left, right, height;
} Ledge;

// In tiles and seconds.
#define RUN_SPEED 8.0
#define ACCELERATION 60.0
#define GRAVITY 42.0
#define JUMP_SPEED 15.0
#define HALF_WIDTH 0.35

static const Ledge LEDGES[LEVEL_LEDGES] = {{4, 7.5, 2}, {10.5, 13, 3.5}, {15, 17, 2}, {19.5, 22, 1.5}};

// The highest floor that is not above the player's feet.
static double floor_under(Vec2 feet, bool drops) {
    const double x = feet.x - LEVEL_LENGTH * floor(feet.x / LEVEL_LENGTH);
    double height = 0;
    for (int i = 0; i < LEVEL_LEDGES && !drops; i++)
        if (x > LEDGES[i].left - HALF_WIDTH && x < LEDGES[i].right + HALF_WIDTH && LEDGES[i].height <= feet.y)
            height = fmax(height, LEDGES[i].height);
    return height;
}

static void jumper_tick(Jumper *player, unsigned presses) {
    const double dt = 1.0 / HIGHEST_RATE;
    const double wanted = RUN_SPEED * (((presses & PRESS_RIGHT) != 0) - ((presses & PRESS_LEFT) != 0));
    player->velocity.x += clamp(wanted - player->velocity.x, -ACCELERATION * dt, ACCELERATION * dt);
    if ((presses & PRESS_JUMP) && !player->is_airborne)
        player->velocity.y = JUMP_SPEED;
    player->velocity.y -= GRAVITY * dt;
    const double ground = floor_under(player->position, presses & PRESS_DROP);
    player->position = vec2_add(player->position, vec2_scale(player->velocity, dt));
    player->is_airborne = player->position.y > ground;
    if (!player->is_airborne) {
        player->position.y = ground;
        player->velocity.y = 0;
    }
}

// What plays when nobody does: there and back, with a jump each way.
static unsigned autopilot_presses(int tick) {
    const int half_lap = 2 * HIGHEST_RATE;
    const double seconds = (double)(tick % half_lap) / HIGHEST_RATE;
    const unsigned direction = tick / half_lap % 2 ? PRESS_LEFT : PRESS_RIGHT;
    return (seconds < 1.2 ? direction : 0U) | (seconds >= 0.1 && seconds < 0.15 ? PRESS_JUMP : 0U);
}

typedef struct {
    Rect view;
    Vec2 position; // in tiles
    double tile;   // in units
} LevelCamera;

static Vec2 seen_at(const LevelCamera *camera, Vec2 tiles, double depth) {
    const Vec2 centre = rect_at(camera->view, 0.5, 0.7);
    return (Vec2){centre.x + (tiles.x - camera->position.x * depth) * camera->tile,
                  centre.y - (tiles.y - camera->position.y * depth) * camera->tile};
}

static Rect block(const LevelCamera *camera, Rect tiles, double depth) {
    const Vec2 corner = seen_at(camera, (Vec2){tiles.x, tiles.y + tiles.h}, depth);
    return (Rect){corner.x, corner.y, tiles.w * camera->tile, tiles.h * camera->tile};
}

// Distant towers, which move by `depth` times the camera's motion and so make that motion visible.
static void draw_skyline(Ui *ui, const LevelCamera *camera, double depth, double spacing, double tallest,
                         Color color) {
    const int reach = (int)ceil(TILES_ACROSS / spacing / 2) + 1,
              middle = (int)floor(camera->position.x * depth / spacing);
    for (int i = middle - reach; i <= middle + reach; i++) {
        const uint64_t index = (uint64_t)(int64_t)i;
        const double height = lerp(0.35, 1, random_unit((uint64_t)tallest, index)) * tallest,
                     width = spacing * lerp(0.55, 0.9, random_unit(99, index));
        draw_box(&ui->draw, block(camera, (Rect){i * spacing, -6, width, height + 6}, depth),
                 0.25 * camera->tile, color);
    }
}

static void draw_level(Ui *ui, const LevelCamera *camera) {
    const Theme *theme = ui->theme;
    const Color solid = color_mix(theme->grid, theme->dim, 0.3);
    draw_skyline(ui, camera, 0.25, 2.6, 8, color_mix(theme->background, theme->raised, 0.45));
    draw_skyline(ui, camera, 0.55, 3.4, 4, theme->raised);
    const double ground = fmax(camera->view.y, seen_at(camera, (Vec2){0, 0}, 1).y);
    draw_box(&ui->draw,
             (Rect){camera->view.x, ground, camera->view.w, rect_bottom(camera->view) - ground + 2}, 0,
             theme->grid);
    const int reach = (int)TILES_ACROSS / 2 + 2, middle = (int)floor(camera->position.x);
    for (int x = middle - reach; x <= middle + reach; x++) {
        draw_box(&ui->draw, block(camera, (Rect){x + 0.04, -0.3, 0.92, 0.3}, 1), 0.06 * camera->tile, solid);
        if (x % 2 == 0)
            draw_circle(&ui->draw, seen_at(camera, (Vec2){x, x % 4 ? -1.1 : -1.9}, 1), 0.09 * camera->tile,
                        solid);
    }
    const double lap = floor(camera->position.x / LEVEL_LENGTH);
    for (int i = 0; i < 3 * LEVEL_LEDGES; i++) {
        const int copy = i / LEVEL_LEDGES - 1;
        const Ledge ledge = LEDGES[i % LEVEL_LEDGES];
        const Rect tiles = {ledge.left + (lap + copy) * LEVEL_LENGTH, ledge.height - 0.35,
                            ledge.right - ledge.left, 0.35};
        draw_box(&ui->draw, block(camera, tiles, 1), 0.15 * camera->tile, solid);
    }
}

static void draw_player(Ui *ui, const LevelCamera *camera, const Jumper *player, Color color) {
    const double stretch = 1 + clamp(fabs(player->velocity.y) / 70, 0, 0.2), width = 0.8 / stretch,
                 look = player->velocity.x / 60;
    const Rect body =
        block(camera, (Rect){player->position.x - width / 2, player->position.y, width, stretch}, 1);
    const Rect edge = rect_inset(camera->view, 4, 16);
    if (rect_right(body) < camera->view.x || body.x > rect_right(camera->view)) {
        const double side = body.x < camera->view.x ? -1 : 1;
        const Vec2 tip = {rect_at(edge, side > 0, 0).x,
                          clamp(rect_centre(body).y, edge.y + 24, rect_bottom(edge))};
        draw_arrow(&ui->draw, tip, (Vec2){side, 0}, 14, color);
        label_at(ui, (Vec2){tip.x - 20 * side, tip.y},
                 (TextStyle){FONT_REGULAR, TEXT_SMALL, color, side > 0 ? ALIGN_RIGHT : ALIGN_LEFT},
                 "the camera has lost the player");
        return;
    }
    draw_box(&ui->draw, body, 0.24 * camera->tile, color);
    for (int eye = -1; eye <= 1; eye += 2)
        draw_circle(&ui->draw, rect_at(body, 0.5 + look + 0.18 * eye, 0.32), 0.07 * camera->tile,
                    ui->theme->background);
}

static unsigned pointer_presses(const Ui *ui, Rect view) {
    const double across = (ui->pointer.x - view.x) / view.w, down = (ui->pointer.y - view.y) / view.h;
    return (across < 0.45   ? PRESS_LEFT
            : across > 0.55 ? PRESS_RIGHT
                            : 0U) |
           (down < 0.4    ? PRESS_JUMP
            : down > 0.85 ? PRESS_DROP
                          : 0U);
}

// All that it shows is as of that rate's last frame. Returns what the pointer presses in it.
static unsigned screen(const Stage *stage, const SmoothingView *view, int index, Rect panel) {
    Ui *ui = stage->ui;
    const Trace *trace = &view->lap.traces[index];
    const RaceFrame *frame = frame_now(stage, trace);
    const Jumper *player = &view->game.players[lap_tick(frame->time)];
    const Color color = lap_color(ui, &view->lap, index);
    const Vec2 position = {
        clamp(frame->mover.x.position * TILES_A_UNIT, player->position.x - 999, player->position.x + 999),
        clamp(frame->mover.y.position * TILES_A_UNIT, -30, 30)};
    Rect header = ui_titled_panel(ui, &panel, NULL);
    label_cut(ui, &header, style_formula(stage, color, ALIGN_LEFT), ui_format(ui, "%d fps", trace->rate),
              GAP);
    const double behind = fabs(player->position.x - frame->mover.x.position * TILES_A_UNIT);
    label(ui, header,
          (TextStyle){FONT_MONO, stage_metrics(stage)->largest_label, ui->theme->text, ALIGN_RIGHT},
          ui_format(ui, "%s tiles behind",
                    behind < 100 ? number_fixed(behind, 1).text : live_number(ui, behind)));
    cut_bottom(&panel, MARGIN, 0);
    const LevelCamera camera = {.view = panel, .position = position, .tile = panel.w / TILES_ACROSS};
    const Touch touch =
        ui_control(ui, ui_format(ui, "screen-%d", index + 1), panel,
                   (ControlOptions){"Hold the button to the left or right to run, and high up to jump",
                                    CURSOR_HAND, .skips_tab = true});
    const DrawState before = draw_clip(&ui->draw, panel);
    draw_panel(&ui->draw, panel, 0, ui->theme->background);
    draw_level(ui, &camera);
    draw_dashes(&ui->draw, rect_at(panel, 0.5, 0), rect_at(panel, 0.5, 1), 1,
                color_fade(ui->theme->dim, 0.6));
    draw_player(ui, &camera, player, color);
    ui->draw.state = before;
    return touch.held ? pointer_presses(ui, panel) : 0;
}

static void record(const Stage *stage, SmoothingView *view, unsigned presses) {
    Game *game = &view->game;
    const LapProgress progress = view->progress;
    game->wants_jump |= (presses & PRESS_JUMP) != 0;
    if (presses)
        playhead_play(stage->playhead, stage->timing);
    game->is_played |= presses != 0;
    if (progress.change == LAP_WRAPPED)
        game->start = game->players[LAP_TICKS];
    for (int tick = game->is_played ? progress.from : 0; tick <= LAP_TICKS; tick++) {
        if (!game->is_played)
            game->presses[tick] = (uint8_t)autopilot_presses(tick);
        else if (progress.from <= progress.to)
            game->presses[tick] =
                (uint8_t)(presses | (game->wants_jump && tick <= progress.to ? PRESS_JUMP : 0U));
    }
    game->wants_jump &= progress.from > progress.to;
    // The autopilot's laps are all alike, so that a picture of any moment is always the same.
    if (!game->is_played) {
        game->start = (Jumper){0};
        for (int i = 0; i < RACE_MOST_RATES; i++)
            view->lap.starts[i] = (Mover){0};
    }
}

static void play(const Stage *stage, SmoothingView *view) {
    Game *game = &view->game;
    Jumper player = game->start;
    for (int tick = 0; tick <= LAP_TICKS; tick++) {
        jumper_tick(&player, game->presses[tick]);
        game->players[tick] = player;
        view->lap.targets[tick] = vec2_scale(player.position, 1 / TILES_A_UNIT);
    }
    lap_run(stage, &view->lap, RATES_TWO);
    view->is_led = false;
}

static unsigned key_presses(const Ui *ui) {
    return (ui_letter_is_down(ui, 'a') ? PRESS_LEFT : 0U) | (ui_letter_is_down(ui, 'd') ? PRESS_RIGHT : 0U) |
           (ui_letter_is_down(ui, 'w') ? PRESS_JUMP : 0U) | (ui_letter_is_down(ui, 's') ? PRESS_DROP : 0U);
}

static void controls(ControlPanel *panel) {
    panel_method(panel);
    panel_heading(panel, "Frame rates");
    panel_two_rates(panel);
    panel_uneven_frames(panel);
    panel_heading(panel, "Playing");
    panel_note(
        panel,
        "A and D run, W jumps, S drops; or hold the mouse in a screen. Restart gives the player back to the autopilot.");
    panel_end(panel);
}

static void draw(const Stage *stage, SmoothingView *view, Rect area) {
    Ui *ui = stage->ui;
    record(stage, view, key_presses(ui) | view->game.pointer_presses);
    play(stage, view);
    const Smoothing smoothing = smoothing_from(stage->settings);
    Rect code = cut_top(&area, HEADER_HEIGHT + 2 + stage_metrics(stage)->formula_padding, GAP);
    header_note(ui, formula_panel(stage, &code, "Each frame", method_code(ui, &smoothing, NULL)),
                "a is the camera, b the player");
    view->game.pointer_presses = 0;
    const int columns = stage->is_narrow ? 1 : 2;
    for (int i = 0; i < 2; i++)
        view->game.pointer_presses |= screen(stage, view, i, rect_cell(area, columns, 2 / columns, GAP, i));
}

const SmoothingPage FEEL_PAGE = {
    .caption = "One player, two follow cameras", .controls = controls, .draw = draw};
