// The Drive scene: a car whose whole character is five curves.

#include "scenes/drive/drive.h"

#define PETROL "keys(0 0.4, 0.62 1, 1 0.62)"
#define LUGGING "keys(0 0.55, 0.35 0.9, 1 0.35)"
#define GEARS "keys(0 0.55, 0.14 1, 0.28 0.55, 0.36 0.62, 0.47 0.38, 0.56 0.42, 1 0.16)"
#define LADEN_GEARS "keys(0 0.6, 0.1 0.85, 0.45 0.32, 1 0.1)"
#define BITING "cubic-bezier(0.05, 0.7, 0.4, 0.95)"
#define FINE_CENTRE "cubic-bezier(0.45, 0.15, 0.75, 0.5)"
#define TARMAC "keys(0 0 7 7, 0.3 1, 1 0.75)"

static const CurvePreset ENGINES[] = {{"Petrol", PETROL},
                                      {"Diesel", LUGGING},
                                      {"Electric", "keys(0 1, 0.4 1, 1 0.4 -0.5 -0.5)"},
                                      {"Turbo", "keys(0 0.25, 0.45 0.4, 0.7 1.2, 1 1)"},
                                      {0}};
static const CurvePreset GEARBOXES[] = {{"Humps", GEARS}, {"Smooth", LADEN_GEARS}, {0}};
static const CurvePreset BRAKES[] = {{"Biting", BITING},
                                     {"Gradual", "cubic-bezier(0.3, 0.3, 0.6, 1)"},
                                     {"Fading", "keys(0 0.3, 0.15 1, 1 0.4)"},
                                     {0}};
static const CurvePreset STEERINGS[] = {{"Fine centre", FINE_CENTRE},
                                        {"Linear", "linear"},
                                        {"Twitchy", "cubic-bezier(0.1, 0.5, 0.4, 1)"},
                                        {"Dead zone", "linear(0, 0 20%, 1)"},
                                        {0}};
static const CurvePreset TYRES[] = {{"Tarmac", TARMAC},
                                    {"Drift", "keys(0 0 3 3, 0.6 0.8, 1 0.85)"},
                                    {"Ice", "keys(0 0 3 3, 0.2 0.3, 1 0.2)"},
                                    {0}};

#define RATIO(usual) "This gear's ratio. Type it, or drag its label", NUMBER(usual, 0.3, 6), .digits = 3
// clang-format off
static const Setting SETTINGS[DRIVE_SETTING_COUNT] = {
    [CAR_TORQUE] = {"torque", "Torque", "The share of peak torque, against RPM / max RPM", CURVE(PETROL, ENGINES)},
    [CAR_LADEN_TORQUE] = {"laden-torque", "Laden torque", "Takes the torque's place while the car is laden", CURVE(LUGGING, ENGINES)},
    [CAR_BRAKE] = {"brake", "Brake", "The share of full braking, against the time held, up to 1.5 s", CURVE(BITING, BRAKES)},
    [CAR_STEERING] = {"steering", "Steering", "The share of full lock, against the stick, both ways", CURVE(FINE_CENTRE, STEERINGS)},
    [CAR_GRIP] = {"grip", "Grip", "Sideways grip, against the slip angle, up to 30°", CURVE(TARMAC, TYRES)},
    [DRIVE_ALL_GEARS] = {"all-gears", "All gears", "The share of first gear's peak force, against speed", CURVE(GEARS, GEARBOXES)},
    [DRIVE_LADEN_ALL_GEARS] = {"laden-all-gears", "Laden", "Takes the other's place while the car is laden", CURVE(LADEN_GEARS, GEARBOXES)},
    [DRIVE_ONE_CURVE] = {"one-curve", "One curve", "One curve against speed stands for the engine and all its gears", SETTING_SWITCH},
    [DRIVE_PEAK_TORQUE] = {"peak-torque", "Peak", "The torque where its curve is 1", NUMBER(260, 50, 900), .unit = "Nm"},
    [DRIVE_RATIOS] = {"gear-1", "1", RATIO(3.4)},
    {"gear-2", "2", RATIO(2.3)},
    {"gear-3", "3", RATIO(1.7)},
    {"gear-4", "4", RATIO(1.25)},
    {"gear-5", "5", RATIO(0.9)},
    [DRIVE_LADEN] = {"laden", "Laden", "Adds 600 kg and swaps the torque's curve, while it drives", SETTING_SWITCH},
    [DRIVE_VIEW] = {"view", "View", "Show all the curves, or one of them large", CHOICES("All curves", "Torque", "Brake", "Steering", "Grip"), .is_tab = true},
};
// clang-format on

int drive_slot(const Stage *stage, CarCurve curve) {
    const bool is_all_gears = curve <= CAR_LADEN_TORQUE && stage->settings[DRIVE_ONE_CURVE] != 0;
    return is_all_gears ? DRIVE_ALL_GEARS + (int)curve : (int)curve;
}

CarCurve drive_engine(const Stage *stage) {
    return stage->settings[DRIVE_LADEN] != 0 ? CAR_LADEN_TORQUE : CAR_TORQUE;
}

int drive_frame(const Stage *stage) {
    return clamp_int((int)(stage_seconds(stage) * RUN_RATE + 1e-6), 0, RUN_FRAMES - 2);
}

static CarBuild build_from(const Stage *stage, const Response responses[CAR_CURVES]) {
    CarBuild build = {.peak_torque = stage->settings[DRIVE_PEAK_TORQUE],
                      .has_one_curve = stage->settings[DRIVE_ONE_CURVE] != 0,
                      .is_laden = stage->settings[DRIVE_LADEN] != 0};
    for (int i = 0; i < CAR_CURVES; i++)
        build.curves[i] = &responses[i];
    for (int i = 0; i < CAR_GEARS; i++)
        build.ratios[i] = stage->settings[DRIVE_RATIOS + i];
    return build;
}

static void fill_responses(const Stage *stage, Response responses[CAR_CURVES]) {
    for (int i = 0; i < CAR_CURVES; i++)
        response_fill(&responses[i], slot_drawn(slot_curve(stage, drive_slot(stage, (CarCurve)i))));
}

static double measure_car(const Stage *stage, double (*measure)(const CarBuild *build)) {
    Response *responses = ARENA_NEW(&stage->ui->now.arena, Response, CAR_CURVES);
    fill_responses(stage, responses);
    const CarBuild build = build_from(stage, responses);
    return measure(&build);
}

static double measure_sprint(const Stage *stage) {
    return measure_car(stage, car_sprint);
}

static double measure_stopping(const Stage *stage) {
    return measure_car(stage, car_stopping);
}

static double measure_peak(const Stage *stage) {
    return slot_curve(stage, drive_slot(stage, drive_engine(stage)))->outline.greatest;
}

static double measure_gears(const Stage *stage) {
    return stage->settings[DRIVE_ONE_CURVE] != 0 ? 1 : CAR_GEARS;
}

static const ReadOut READ_OUTS[] = {{"sprint", "The time from 0 to 100 km/h", "s", measure_sprint},
                                    {"stopping", "The distance to stop from 100 km/h", "m", measure_stopping},
                                    {"peak", "The top of the engine's curve", "", measure_peak},
                                    {"gears", "The number of gears", "", measure_gears},
                                    {0}};

// Returns whether anything about the car has changed.
static bool rebuild(const Stage *stage, DriveView *view) {
    if (!settings_have_changed(stage, DRIVE_VIEW, &view->made_from))
        return false;
    fill_responses(stage, view->responses);
    CarBuild build = build_from(stage, view->responses);
    view->stopping = car_stopping(&build);
    view->speed_limit = car_speed_limit(&build);
    for (int laden = 1; laden >= 0; laden--) {
        build.is_laden = laden;
        view->sprints[laden] = car_sprint(&build);
    }
    Response card;
    build.curves[CAR_TORQUE] = &card;
    for (int i = 0; i < MAX_CARDS; i++) {
        response_fill(&card, card_drawn(&stage->cards->by_letter[i]));
        view->card_sprints[i] = car_sprint(&build);
    }
    return true;
}

static CarInput player_input(const Ui *ui, CarInput by_pointer) {
    const double right = ui_letter_is_down(ui, 'd') ? 1 : 0, left = ui_letter_is_down(ui, 'a') ? 1 : 0;
    return (CarInput){.throttle = ui_letter_is_down(ui, 'w') ? 1 : by_pointer.throttle,
                      .stick = clamp(by_pointer.stick + right - left, -1, 1),
                      .brakes = by_pointer.brakes || ui_letter_is_down(ui, 's')};
}

// Up to the frame after the playhead's, which slow motion moves towards.
static void record(const Stage *stage, DriveView *view) {
    const CarInput input = player_input(stage->ui, view->by_pointer);
    const bool is_steered = input.throttle > 0 || input.stick != 0 || input.brakes,
               has_changed = rebuild(stage, view);
    const CarBuild build = build_from(stage, view->responses);
    const LapChange change = lap_clock_follow(&view->clock, stage->playhead);
    const int now = drive_frame(stage);
    if (view->recorded == 0)
        circuit_make(&view->circuit);
    view->is_played &= change != LAP_RESTARTED;
    if (view->recorded == 0 || change != LAP_SAME) {
        for (; view->is_played && view->recorded < RUN_FRAMES; view->recorded++)
            view->frames[view->recorded] =
                run_next(view->frames[view->recorded - 1], &view->circuit, &build, &input);
        // The autopilot's runs are all alike, so that a picture of any moment is always the same.
        view->frames[0] = view->is_played ? view->frames[RUN_FRAMES - 1] : run_start(&view->circuit, 0);
        view->recorded = 1;
    }
    if ((is_steered || has_changed) && view->recorded > now + 2)
        view->recorded = now + 2;
    view->is_played |= is_steered;
    if (is_steered)
        playhead_play(stage->playhead, stage->timing);
    for (; view->recorded < now + 2; view->recorded++)
        view->frames[view->recorded] = run_next(view->frames[view->recorded - 1], &view->circuit, &build,
                                                view->is_played ? &input : NULL);
}

static void draw(const Stage *stage, void *memory, Rect area) {
    DriveView *view = memory;
    record(stage, view);
    (stage->is_presenting ? drive_slide : drive_window)(stage, view, area);
}

static Timing timing(const Slide *slide) {
    (void)slide;
    return (Timing){RUN_SECONDS, REPEAT_LOOP, .rest = 0};
}

const Scene DRIVE_SCENE = {
    .name = "drive",
    .title = "Drive",
    .tip = "A car whose character is five curves",
    .key = '9',
    .is_example = true,
    .settings = SETTINGS,
    .setting_count = DRIVE_SETTING_COUNT,
    .keys = {NEXT_VIEW_KEY},
    .read_outs = READ_OUTS,
    .still_time = 22,
    .timing = timing,
    .view_size = sizeof(DriveView),
    .draw = draw,
};
