// The Drive scene: a car whose whole character is five curves.
#include "base/number.h"
#include "scenes/scene.h"
#include "widgets/setting_controls.h"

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
};
// clang-format on

int drive_slot(const Stage *stage, CarCurve curve) {
    return (int)curve +
           (curve <= CAR_LADEN_TORQUE && stage->settings[DRIVE_ONE_CURVE] != 0 ? DRIVE_ALL_GEARS : 0);
}

int drive_frame(const Stage *stage) {
    return clamp_int((int)(example_seconds(stage) * RUN_RATE + 1e-6), 0, RUN_FRAMES - 2);
}

static CarBuild build_from(const Stage *stage, const DriveView *view) {
    CarBuild build = {.peak_torque = stage->settings[DRIVE_PEAK_TORQUE],
                      .has_one_curve = stage->settings[DRIVE_ONE_CURVE] != 0,
                      .is_laden = stage->settings[DRIVE_LADEN] != 0};
    for (int i = 0; i < CAR_CURVES; i++)
        build.curves[i] = &view->responses[i];
    for (int i = 0; i < CAR_GEARS; i++)
        build.ratios[i] = stage->settings[DRIVE_RATIOS + i];
    return build;
}

// Returns whether anything about the car has changed.
static bool rebuild(const Stage *stage, DriveView *view) {
    const uint64_t fingerprint = settings_fingerprint(stage, DRIVE_SETTING_COUNT);
    if (view->made_from == fingerprint)
        return false;
    view->made_from = fingerprint;
    for (int i = 0; i < CAR_CURVES; i++)
        response_fill(&view->responses[i], slot_curve(stage, drive_slot(stage, (CarCurve)i))->curve);
    CarBuild build = build_from(stage, view);
    for (int laden = 1; laden >= 0; laden--) {
        build.is_laden = laden;
        view->sprints[laden] = car_sprint(&build);
    }
    Response card;
    build.curves[CAR_TORQUE] = &card;
    for (int i = 0; i < MAX_CARDS; i++) {
        response_fill(&card, stage->cards->by_letter[i].curve);
        view->card_sprints[i] = car_sprint(&build);
    }
    return true;
}

static CarInput player_input(const Ui *ui, CarInput by_pointer) {
    return (CarInput){
        fmax(by_pointer.throttle, ui_letter_is_down(ui, 'w')),
        clamp(by_pointer.stick + ui_letter_is_down(ui, 'd') - ui_letter_is_down(ui, 'a'), -1, 1),
        by_pointer.brakes || ui_letter_is_down(ui, 's')};
}

// Up to the frame after the playhead's, which slow motion moves towards.
static void record(const Stage *stage, DriveView *view) {
    const CarInput input = player_input(stage->ui, view->by_pointer);
    const bool is_steered = input.throttle > 0 || input.stick != 0 || input.brakes,
               has_changed = rebuild(stage, view);
    const CarBuild build = build_from(stage, view);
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

static const char *sprint_text(Ui *ui, double seconds) {
    return isnan(seconds)   ? "wild"
           : isinf(seconds) ? ui_format(ui, ">%d s", SPRINT_LIMIT)
                            : ui_format(ui, "%s s", number_fixed(seconds, seconds < 9.995 ? 2 : 1).text);
}

// A bar as long as the time, where the row has room for one.
static void draw_sprint(Ui *ui, Rect row, double seconds, Color color) {
    const bool has_bar = row.w > 120;
    label(ui, has_bar ? cut_right(&row, 52, 8) : row, style_code(ui, has_bar ? ALIGN_RIGHT : ALIGN_LEFT),
          sprint_text(ui, seconds));
    row.w *= clamp(2 * seconds / SPRINT_LIMIT, 0, 1);
    if (has_bar)
        draw_box(&ui->draw, rect_with_height(row, 6), 3, color_fade(color, isinf(seconds) ? 0.25 : 1));
}

static void side_sprints(const Stage *stage, const DriveView *view, Rect side) {
    enum { NAME_WIDTH = 52 };
    Ui *ui = stage->ui;
    const double height = 22 + side_spare(stage);
    side_heading(stage, &side, "0 to 100 km/h, by torque curve");
    for (int laden = 0; laden <= 1; laden++) {
        Rect row = cut_top(&side, height, 0);
        label(ui, cut_left(&row, NAME_WIDTH, 0), style_note(ui, ALIGN_LEFT), laden ? "Laden" : "Empty");
        draw_sprint(ui, row, view->sprints[laden],
                    slot_color(stage, drive_slot(stage, laden ? CAR_LADEN_TORQUE : CAR_TORQUE)));
    }
    const int count = stage->slide->card_count, columns = side.h >= count * 21 + 4 ? 1 : 3,
              rows = (count + columns - 1) / columns;
    side.h = fmin(side.h - 4, rows * height);
    for (int i = 0; i < count; i++) {
        const char letter = stage->slide->cards[i].letter;
        Rect cell = rect_cell(side, columns, rows, 0, i);
        ui_control(ui, ui_format(ui, "sprint-%c", letter), cell,
                   (ControlOptions){"The empty car, with this card as its torque curve", .is_passive = true});
        draw_card_badge(stage, rect_centre(cut_left(&cell, 18, columns == 1 ? NAME_WIDTH - 18 : 6)), 8,
                        letter);
        draw_sprint(ui, cell, view->card_sprints[letter - 'A'], stage_color(stage, letter));
    }
}

// A slider each if the panel is tall, and otherwise packed into two rows.
static void side_ratios(const Stage *stage, Rect *side) {
    enum { COLUMNS = 3, ROOM_FOR_SLIDERS = 460 };
    if (side->h >= ROOM_FOR_SLIDERS) {
        side_heading(stage, side, "Gear ratios");
        for (int i = 0; i < CAR_GEARS; i++)
            side_setting(stage, side, DRIVE_RATIOS + i);
        return;
    }
    Rect row = side_row(stage, side);
    label(stage->ui, rect_cell(row, COLUMNS, 1, GAP, 0), style_note(stage->ui, ALIGN_LEFT), "Gear ratios");
    for (int place = 1; place <= CAR_GEARS; place++) {
        if (place % COLUMNS == 0)
            row = side_row(stage, side);
        Rect cell = rect_cell(row, COLUMNS, 1, GAP, place % COLUMNS);
        setting_right(stage, DRIVE_RATIOS + place - 1, &cell);
    }
}

static void side_controls(const Stage *stage, const DriveView *view, Rect side) {
    side_heading(stage, &side, "Engine");
    const Rect switches = side_row(stage, &side);
    setting_control(stage, DRIVE_LADEN, rect_cell(switches, 2, 1, 0, 0));
    setting_control(stage, DRIVE_ONE_CURVE, rect_cell(switches, 2, 1, 0, 1));
    side_setting(stage, &side, DRIVE_PEAK_TORQUE);
    side_ratios(stage, &side);
    side_sprints(stage, view, side);
}

static void slots(const Stage *stage, const Car *car, Rect row) {
    const bool is_laden = stage->settings[DRIVE_LADEN] != 0;
    const char *engine = stage->settings[DRIVE_ONE_CURVE] != 0 ? "by speed" : "by RPM";
    const char *const notes[CAR_CURVES] = {engine, engine, "by time held", "by the stick", "by slip"};
    const SlotUse uses[CAR_CURVES] = {{car->revs, .is_idle = is_laden},
                                      {car->revs, .is_idle = !is_laden},
                                      {car->braked_for / BRAKE_SECONDS},
                                      {car->stick, .is_signed = true},
                                      {car->slip}};
    for (int i = 0; i < CAR_CURVES; i++)
        slot_panel(stage, drive_slot(stage, (CarCurve)i), rect_cell(row, CAR_CURVES, 1, GAP, i), notes[i],
                   uses[i]);
}

static void draw(const Stage *stage, SceneViews *views, Rect area) {
    DriveView *view = &views->drive;
    record(stage, view);
    const Rect below = cut_bottom(&area, round(0.35 * area.h), GAP);
    side_controls(stage, view, example_side(stage, &area));
    const Rect plots = cut_right(&area, round(0.36 * area.w), GAP);
    view->by_pointer = drive_road(stage, view, area);
    // A scrub in the plots moves the playhead past what is recorded, so they come last.
    slots(stage, &view->frames[drive_frame(stage)].car, below);
    drive_plots(stage, view, plots);
}

static Timing timing(const Slide *slide, const double *settings) {
    (void)slide;
    (void)settings;
    return (Timing){RUN_SECONDS, REPEAT_LOOP, 0};
}

const Scene DRIVE_SCENE = {
    .name = "drive",
    .title = "Drive",
    .tip = "A car whose character is five curves",
    .key = '9',
    .is_example = true,
    .settings = SETTINGS,
    .setting_count = DRIVE_SETTING_COUNT,
    .telling_time = 22,
    .timing = timing,
    .draw = draw,
};
