#include "scenes/smoothing/platformer.h"

#include "sim/smoothing.h"

// In tiles and seconds.
#define RUN_SPEED 8.0
#define ACCELERATION 60.0
#define GRAVITY 42.0
#define JUMP_SPEED 15.0
#define HALF_WIDTH 0.35

const Ledge LEDGES[LEVEL_LEDGES] = {{4, 7.5, 2}, {10.5, 13, 3.5}, {15, 17, 2}, {19.5, 22, 1.5}};

// The highest floor that is not above the player's feet.
static double floor_under(Vec2 feet, bool drops) {
    const double x = feet.x - LEVEL_LENGTH * floor(feet.x / LEVEL_LENGTH);
    double height = 0;
    for (int i = 0; i < LEVEL_LEDGES && !drops; i++)
        if (x > LEDGES[i].left - HALF_WIDTH && x < LEDGES[i].right + HALF_WIDTH && LEDGES[i].height <= feet.y)
            height = fmax(height, LEDGES[i].height);
    return height;
}

void jumper_tick(Jumper *player, unsigned presses) {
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

unsigned autopilot_presses(int tick) {
    const int half_lap = 2 * HIGHEST_RATE;
    const double seconds = (double)(tick % half_lap) / HIGHEST_RATE;
    const unsigned direction = tick / half_lap % 2 ? PRESS_LEFT : PRESS_RIGHT;
    return (seconds < 1.2 ? direction : 0U) | (seconds >= 0.1 && seconds < 0.15 ? PRESS_JUMP : 0U);
}
