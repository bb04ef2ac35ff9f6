#include "scenes/drive/car.h"

#define STEP (1.0 / CAR_RATE)
#define HALF_WHEELBASE 1.3
#define GYRATION_SQUARED 1.5 // m²
#define MOST_BRAKING 11.0    // m/s², empty, where the curve is 1
#define MOST_GRIP 13.0       // m/s², where the curve is 1
#define REAR_GRIP 1.25       // times the front's, so that it runs wide before it spins
#define OFF_ROAD_DRAG 0.3    // the share of its speed, a second
#define STICK_SPEED 4.0
// Shares of MOST_RPM. Below idle the clutch slips.
#define IDLE 0.15
#define SHIFTS_UP_AT 0.9
#define SHIFTS_DOWN_TO 0.75

static double revs_in(const CarBuild *build, int gear, double speed) {
    return speed / TYRE_RADIUS * build->ratios[gear] * FINAL_DRIVE / TAU * 60 / MOST_RPM;
}

static double read_curve(Car *car, const CarBuild *build, CarCurve curve, double share) {
    if (car->wild.kind == WILD_NONE)
        car->wild_curve = curve;
    return response_at(build->curves[curve], share, &car->wild);
}

static double drive_force(Car *car, const CarBuild *build) {
    if (car->gear + 1 < CAR_GEARS && revs_in(build, car->gear, car->speed) > SHIFTS_UP_AT)
        car->gear++;
    else if (car->gear > 0 && revs_in(build, car->gear - 1, car->speed) < SHIFTS_DOWN_TO)
        car->gear--;
    car->revs = build->has_one_curve ? revs_in(build, CAR_GEARS - 1, fabs(car->speed))
                                     : fmax(IDLE, revs_in(build, car->gear, fabs(car->speed)));
    if (car->revs > 1 || car->throttle == 0)
        return 0;
    return car->throttle * build->peak_torque *
           read_curve(car, build, build->is_laden ? CAR_LADEN_TORQUE : CAR_TORQUE, car->revs) *
           build->ratios[build->has_one_curve ? 0 : car->gear] * FINAL_DRIVE / TYRE_RADIUS;
}

// What an axle adds to the car's sideways acceleration. It never does more than stop the slide, which is what
// keeps a crawling car still.
static double tyre(Car *car, const CarBuild *build, double rolling, double sliding, double grip) {
    const double slip = fmin(1, atan2(fabs(sliding), fabs(rolling) + 0.5) / WIDEST_SLIP);
    car->slip = fmax(car->slip, slip);
    return -copysign(fmin(grip / 2 * read_curve(car, build, CAR_GRIP, slip), 0.2 * fabs(sliding) / STEP),
                     sliding);
}

double car_lock(const Car *car) {
    return 0.6 / (1 + car->speed * car->speed / 300);
}

static void follow_input(Car *car, const CarBuild *build, CarInput input) {
    car->wild = (WildValue){0};
    car->slip = 0;
    car->throttle = input.throttle;
    car->braked_for = input.brakes ? car->braked_for + STEP : 0;
    car->stick += clamp(input.stick - car->stick, -STICK_SPEED * STEP, STICK_SPEED * STEP);
    const double response = car->stick == 0 ? 0 : read_curve(car, build, CAR_STEERING, fabs(car->stick));
    car->wheel_angle = copysign(fmin(1, response * car_lock(car)), car->stick);
}

void car_step(Car *car, const CarBuild *build, CarInput input) {
    follow_input(car, build, input);
    const double mass = CAR_MASS + (build->is_laden ? CAR_LOAD : 0), sine = sin(car->wheel_angle),
                 cosine = cos(car->wheel_angle), at_front = car->sliding + HALF_WHEELBASE * car->turning;
    const double front = tyre(car, build, car->speed * cosine + at_front * sine,
                              at_front * cosine - car->speed * sine, MOST_GRIP),
                 rear = tyre(car, build, car->speed, car->sliding - HALF_WHEELBASE * car->turning,
                             REAR_GRIP * MOST_GRIP);
    const double braking =
        input.brakes
            ? MOST_BRAKING * CAR_MASS * read_curve(car, build, CAR_BRAKE, car->braked_for / BRAKE_SECONDS)
            : 0;
    const double slowing = (braking + AIR_DRAG * car->speed * car->speed) / mass + ROLLING_DRAG +
                           (input.is_off_road ? OFF_ROAD_DRAG * fabs(car->speed) : 0);
    const Vec2 velocity = {car->speed + (drive_force(car, build) / mass - front * sine) * STEP,
                           car->sliding + (front * cosine + rear) * STEP};
    car->turning += HALF_WHEELBASE * (front * cosine - rear) / GYRATION_SQUARED * STEP;
    car->position = vec2_add(car->position, vec2_scale(vec2_turn(velocity, car->heading), STEP));
    car->heading += car->turning * STEP;
    // The same velocity, as the turned car sees it.
    const Vec2 turned = vec2_turn(velocity, -car->turning * STEP);
    car->speed = copysign(fmax(0, fabs(turned.x) - slowing * STEP), turned.x);
    car->sliding = turned.y;
}

double car_stick_for(const Car *car, const CarBuild *build, double curvature) {
    const double wanted = atan(2 * HALF_WHEELBASE * fabs(curvature)) / car_lock(car);
    double low = 0, high = 1;
    WildValue ignored = {0};
    for (int i = 0; i < 12; i++) {
        const double middle = (low + high) / 2;
        *(response_at(build->curves[CAR_STEERING], middle, &ignored) < wanted ? &low : &high) = middle;
    }
    return copysign(low, curvature);
}

double car_sprint(const CarBuild *build) {
    const double mass = CAR_MASS + (build->is_laden ? CAR_LOAD : 0), goal = 100 / KMH;
    Car car = {.throttle = 1};
    for (int step = 0; step < SPRINT_LIMIT * CAR_RATE; step++) {
        const double gain =
            ((drive_force(&car, build) - AIR_DRAG * car.speed * car.speed) / mass - ROLLING_DRAG) * STEP;
        if (car.wild.kind != WILD_NONE)
            return NAN;
        if (car.speed + gain >= goal)
            return (step + (goal - car.speed) / gain) * STEP;
        car.speed = fmax(0, car.speed + gain);
    }
    return INFINITY;
}

double car_stopping(const CarBuild *build) {
    Car car = {.speed = 100 / KMH};
    for (int step = 0; step < SPRINT_LIMIT * CAR_RATE && car.speed > 0; step++) {
        car_step(&car, build, (CarInput){.brakes = true});
        if (car.wild.kind != WILD_NONE)
            return NAN;
    }
    return car.speed > 0 ? INFINITY : car.position.x;
}

double car_speed_limit(const CarBuild *build) {
    return 1 / revs_in(build, CAR_GEARS - 1, 1);
}
