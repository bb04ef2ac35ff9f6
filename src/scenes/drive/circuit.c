#include "scenes/drive/car.h"

#define CORNERING 8.0 // m/s², as the autopilot judges it
#define BRAKING 5.0
#define FASTEST 70.0
#define FASTEST_BACKWARDS 7.0
#define LOST_AT 120.0 // metres from the road

// It starts at the second, heading for the third.
static const Vec2 CORNERS[] = {{-190, 90}, {-120, 90},  {0, 90},     {130, 90}, {200, 85},
                               {205, 10},  {140, -5},   {110, -80},  {35, -90}, {15, -10},
                               {-60, 5},   {-105, -75}, {-195, -70}, {-215, 20}};

static int wrapped(int point) {
    return (point + CIRCUIT_POINTS) % CIRCUIT_POINTS;
}

// A uniform cubic B-spline, whose curvature has no jumps.
static Vec2 middle_line(double along) {
    const size_t first = (size_t)along;
    const double t = along - (double)first, s = 1 - t;
    const double weights[] = {s * s * s, 4 + t * t * (3 * t - 6), 4 + s * s * (3 * s - 6), t * t * t};
    Vec2 point = {0, 0};
    for (size_t i = 0; i < COUNT_OF(weights); i++)
        point = vec2_add(point, vec2_scale(CORNERS[(first + i) % COUNT_OF(CORNERS)], weights[i] / 6));
    return point;
}

void circuit_make(Circuit *circuit) {
    const Vec2 *points = circuit->points;
    const size_t corners = COUNT_OF(CORNERS);
    for (int i = 0; i < CIRCUIT_POINTS; i++)
        circuit->points[i] = middle_line((double)corners * i / CIRCUIT_POINTS);
    for (int i = 0; i < CIRCUIT_POINTS; i++) {
        const Vec2 a = points[wrapped(i - 1)], b = points[i], c = points[wrapped(i + 1)];
        const double radius = vec2_distance(a, b) * vec2_distance(b, c) * vec2_distance(a, c) /
                              fmax(1e-9, 2 * fabs(vec2_cross(vec2_subtract(b, a), vec2_subtract(c, b))));
        circuit->speeds[i] = fmin(FASTEST, sqrt(CORNERING * radius));
    }
    // Backwards, twice round, so that each speed leaves room to brake for what follows.
    for (int i = 2 * CIRCUIT_POINTS; i > 0; i--) {
        const int here = wrapped(i - 1), next = wrapped(i);
        circuit->speeds[here] =
            fmin(circuit->speeds[here], sqrt(pow(circuit->speeds[next], 2) +
                                             2 * BRAKING * vec2_distance(points[here], points[next])));
    }
}

RunFrame run_start(const Circuit *circuit, int point) {
    const Vec2 ahead = vec2_subtract(circuit->points[wrapped(point + 1)], circuit->points[point]);
    return (RunFrame){{.position = circuit->points[point], .heading = atan2(ahead.y, ahead.x)}, point};
}

// Returns how far the car is from the middle line.
static double find_road(RunFrame *frame, const Circuit *circuit) {
    const int reach = frame->is_off_road ? CIRCUIT_POINTS / 2 : 3, from = frame->nearest;
    double least = INFINITY;
    for (int i = from - reach; i <= from + reach; i++) {
        const double distance = vec2_distance(circuit->points[wrapped(i)], frame->car.position);
        if (distance < least) {
            least = distance;
            frame->nearest = wrapped(i);
        }
    }
    return least;
}

// It steers along the circle through a point some way ahead, and brakes in long presses.
static CarInput autopilot(const RunFrame *frame, const Circuit *circuit, const CarBuild *build) {
    const Car *car = &frame->car;
    int aim = frame->nearest;
    for (int i = 0;
         i < CIRCUIT_POINTS / 8 && vec2_distance(circuit->points[aim], car->position) < 6 + 0.5 * car->speed;
         i++)
        aim = wrapped(aim + 1);
    const Vec2 to = vec2_turn(vec2_subtract(circuit->points[aim], car->position), -car->heading);
    const double spare = circuit->speeds[frame->nearest] - car->speed,
                 curvature = to.x < 0 ? copysign(1, to.y) : 2.4 * to.y / fmax(1, vec2_dot(to, to));
    return (CarInput){.throttle = clamp(spare, 0, 1),
                      .stick = car_stick_for(car, build, curvature),
                      .brakes = spare < (car->braked_for > 0 ? 1.5 : -0.5)};
}

RunFrame run_next(RunFrame frame, const Circuit *circuit, const CarBuild *build, const CarInput *input) {
    CarInput given = input ? *input : autopilot(&frame, circuit, build);
    given.is_off_road = frame.is_off_road;
    given.throttle = given.brakes ? 0 : given.throttle;
    // For a player, the brake of a car that has stopped is its reverse.
    if (input && given.brakes && frame.car.speed <= 0) {
        given.brakes = false;
        given.throttle = frame.car.speed > -FASTEST_BACKWARDS ? -0.5 : 0;
    }
    for (int step = 0; step < CAR_RATE / RUN_RATE && frame.car.wild.kind == WILD_NONE; step++)
        car_step(&frame.car, build, given);
    frame.since_reset += 1.0 / RUN_RATE;
    const double astray = find_road(&frame, circuit);
    frame.is_off_road = astray > ROAD_WIDTH / 2 + 1;
    if (frame.car.wild.kind == WILD_NONE && astray < LOST_AT)
        return frame;
    RunFrame reset = run_start(circuit, frame.nearest);
    reset.wild = frame.car.wild.kind == WILD_NONE ? (WildValue){WILD_RUNAWAY} : frame.car.wild;
    reset.wild_curve = frame.car.wild_curve;
    return reset;
}
