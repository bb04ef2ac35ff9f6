// The Suspension scene: a curve as a spring, beside Hooke's law and a PID controller.

#include "scenes/suspension/suspension.h"

#define USUAL_SPRING "(6^t - 1)/5"

static const CurvePreset SPRINGS[] = {{"Exponential", USUAL_SPRING},
                                      {"Progressive", "cubic-bezier(0.4, 0.15, 0.7, 0.35)"},
                                      {"Linear", "linear"},
                                      {"Soft, then a wall", "keys(0 0 1 1, 0.6 0.32 0.4 0.4, 1 1.6 6 6)"},
                                      {"Stiff", "cubic-bezier(0.2, 0.5, 0.5, 1)"},
                                      {0}};

#define BY_RATIO .digits = 2, .is_logarithmic = true
// clang-format off
static const Setting SETTINGS[SUSPENSION_SETTING_COUNT] = {
    [SUSPENSION_CURVE] = {"curve", "Force against compression", "Each spring pushes with multiplier × this at its compression", CURVE(USUAL_SPRING, SPRINGS)},
    [SUSPENSION_VIEW] = {"view", "View", "Three vans, or a sphere for each curve", CHOICES("Vans", "Spheres"), .is_tab = true},
    [SUSPENSION_MULTIPLIER] = {"multiplier", "Multiplier", "A spring's force where the curve is 1, in newtons", NUMBER(110, 1, 5000), .slider_low = 20, .slider_high = 1000, BY_RATIO},
    [SUSPENSION_STIFFNESS] = {"stiffness", "k", "Each spring's stiffness, in newtons a metre", NUMBER(106, 1, 5000), .slider_low = 20, .slider_high = 1000, BY_RATIO},
    [SUSPENSION_DAMPING] = {"damping", "Damper", "Each damper's force at one metre a second", NUMBER(8, 0, 100), .slider_high = 40, .digits = 3},
    [SUSPENSION_P] = {"gain-p", "P", "Force for the error from 50% compression", NUMBER(160, 0, 2000), .slider_high = 600, .digits = 3},
    [SUSPENSION_I] = {"gain-i", "I", "Force for the error added up over time", NUMBER(850, 0, 5000), .slider_high = 2000, .digits = 3},
    [SUSPENSION_D] = {"gain-d", "D", "Force for how fast the error changes", NUMBER(15, 0, 100), .slider_high = 60, .digits = 3},
    [SUSPENSION_MASS] = {"mass", "Mass", "Of the empty van", NUMBER(13, 2, 200), .slider_low = 4, .slider_high = 60, .unit = "kg"},
    [SUSPENSION_LENGTH] = {"length", "Spring", "Each spring's length", NUMBER(0.6, 0.2, 0.9), .digits = 3, .unit = "m"},
    [SUSPENSION_DRAG] = {"drag", "Drag", "The share of its speed that the body loses, a second", NUMBER(1.5, 0, 9), .digits = 3},
    [SUSPENSION_DROP] = {"drop-height", "Drop", "How far above the ground it starts", NUMBER(0.3, 0, 0.9), .digits = 2, .unit = "m"},
    [SUSPENSION_LOAD] = {"load-mass", "Load", "The crate's mass", NUMBER(10, 0, 60), .unit = "kg"},
    [SUSPENSION_BUMPS] = {"bump-height", "Bumps", "How high they are", NUMBER(0.09, 0, 0.4), .digits = 2, .unit = "m"},
    [SUSPENSION_LOAD_AT] = {"load-at", "Load at", "When the crate lands, in seconds; -1 for never", NUMBER(4, -1, RIDE_SECONDS), .digits = 3},
    [SUSPENSION_BUMPS_AT] = {"bumps-at", "Bumps at", "When it starts to roll, in seconds; -1 for never", NUMBER(8, -1, RIDE_SECONDS), .digits = 3},
    [SUSPENSION_HOOKE] = {"hooke", "Hooke", "Shows the van with straight-line springs", SETTING_SWITCH, 1},
    [SUSPENSION_TARGET] = {"target", "Target", "Shows a trace to match", SETTING_SWITCH},
    [SUSPENSION_TARGET_CURVE] = {"target-curve", "Target spring", "The spring that makes the target's trace", CURVE("t^3", SPRINGS)},
    [SUSPENSION_SETTLING] = {"settling", "Settling", "Says when each van has settled", SETTING_SWITCH},
    [SUSPENSION_INTERVAL] = {"interval", "Every", "The time between the recorder's samples", NUMBER(0.1, 0.02, 1), BY_RATIO, .unit = "s"},
};
// clang-format on

// A sphere has one spring as strong as the van's four, and stays where it is.
VanTrial suspension_trial(const double *settings) {
    const bool is_van = settings[SUSPENSION_VIEW] == VIEW_VANS;
    return (VanTrial){.drop = settings[SUSPENSION_DROP],
                      .load = settings[SUSPENSION_LOAD],
                      .load_at = settings[SUSPENSION_LOAD_AT],
                      .bumps = settings[SUSPENSION_BUMPS],
                      .bumps_at = is_van ? settings[SUSPENSION_BUMPS_AT] : -1};
}

void suspension_run(Ride *ride, const double *settings, const VanTrial *trial, SpringLaw law,
                    const Curve *curve) {
    Response response;
    response_fill(&response, curve);
    const VanBuild build = {.law = law,
                            .mass = settings[SUSPENSION_MASS],
                            .length = settings[SUSPENSION_LENGTH],
                            .drag = settings[SUSPENSION_DRAG],
                            .curve = &response,
                            .multiplier = settings[SUSPENSION_MULTIPLIER],
                            .stiffness = settings[SUSPENSION_STIFFNESS],
                            .damping = settings[SUSPENSION_DAMPING],
                            .p = settings[SUSPENSION_P],
                            .i = settings[SUSPENSION_I],
                            .d = settings[SUSPENSION_D]};
    ride_run(ride, &build, trial);
}

// Returns how many there are. Their rides are worked out again when anything that they depend on has changed.
static int gather(const Stage *stage, SuspensionView *view, Vehicle *vehicles) {
    static const char *const NAMES[SPRING_LAW_COUNT] = {"Curve", "Hooke", "PID"};
    const bool is_stale = settings_have_changed(stage, SUSPENSION_INTERVAL, &view->made_from),
               has_vans = stage->settings[SUSPENSION_VIEW] == VIEW_VANS;
    const Color colors[] = {slot_color(stage, SUSPENSION_CURVE), stage->ui->theme->text,
                            color_mix(stage->ui->theme->dim, stage->ui->theme->panel, 0.15)};
    const bool has_hooke = stage->settings[SUSPENSION_HOOKE] != 0;
    const int count = has_vans ? SPRING_LAW_COUNT - (has_hooke ? 0 : 1) : stage->slide->card_count;
    const VanTrial trial = suspension_trial(stage->settings);
    if (is_stale && stage->settings[SUSPENSION_TARGET] != 0)
        suspension_run(&view->target, stage->settings, &trial, SPRING_CURVE,
                       slot_drawn(slot_curve(stage, SUSPENSION_TARGET_CURVE)));
    for (int i = 0; i < count; i++) {
        const char letter = stage->slide->cards[i].letter;
        const SpringLaw law = i > 0 && !has_hooke ? SPRING_PID : (SpringLaw)i;
        Ride *ride = &view->rides[has_vans ? (int)law : letter - 'A'];
        vehicles[i] = has_vans ? (Vehicle){ride, NAMES[law], colors[law], law}
                               : (Vehicle){ride, ui_format(stage->ui, "%c", letter),
                                           stage_color(stage, letter), SPRING_CURVE};
        if (is_stale)
            suspension_run(ride, stage->settings, &trial, vehicles[i].law,
                           has_vans ? slot_drawn(slot_curve(stage, SUSPENSION_CURVE))
                                    : card_drawn(stage_card(stage, letter)));
    }
    return count;
}

static void draw(const Stage *stage, void *memory, Rect area) {
    SuspensionView *view = memory;
    VehicleTest comparison = {.trial = suspension_trial(stage->settings),
                              .has_vans = stage->settings[SUSPENSION_VIEW] == VIEW_VANS,
                              .target = stage->settings[SUSPENSION_TARGET] != 0 ? &view->target : NULL};
    comparison.count = gather(stage, view, comparison.vehicles);
    if (stage->is_presenting)
        suspension_slide(stage, &comparison, area);
    else
        suspension_window(stage, &comparison, area);
}

static Timing timing(const Slide *slide) {
    (void)slide;
    return (Timing){RIDE_SECONDS, REPEAT_LOOP, .rest = REST_SECONDS};
}

const Scene SUSPENSION_SCENE = {
    .name = "suspension",
    .title = "Suspension",
    .tip = "A curve as a van's springs",
    .key = '8',
    .is_example = true,
    .settings = SETTINGS,
    .setting_count = SUSPENSION_SETTING_COUNT,
    .keys = {NEXT_VIEW_KEY},
    .read_outs = SUSPENSION_READ_OUTS,
    .still_time = 9.5,
    .timing = timing,
    .view_size = sizeof(SuspensionView),
    .draw = draw,
};
