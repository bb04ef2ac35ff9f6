// The Suspension scene: a curve as a spring, beside Hooke's law and a PID controller.
#include "base/number.h"
#include "scenes/scene.h"
#include "widgets/setting_controls.h"

typedef enum { VIEW_VANS, VIEW_SPHERES } SuspensionTab;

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
    [SUSPENSION_INTERVAL] = {"interval", "Every", "The time between the recorder's samples", NUMBER(0.1, 0.02, 1), BY_RATIO, .unit = "s"},
};
// clang-format on

static const struct {
    const char *name, *law;
    int first_setting, setting_count;
} LAWS[SPRING_LAW_COUNT] = {
    {"Curve", "Each spring pushes with multiplier × curve(compression).", SUSPENSION_MULTIPLIER, 1},
    {"Hooke", "k × travel + damper × speed", SUSPENSION_STIFFNESS, 2},
    {"PID", "", SUSPENSION_P, 3}};

// A sphere has one spring as strong as the van's four, and stays where it is.
static VanTrial trial_from(const double *settings) {
    const bool is_van = settings[SUSPENSION_VIEW] == VIEW_VANS;
    return (VanTrial){settings[SUSPENSION_DROP], settings[SUSPENSION_LOAD], settings[SUSPENSION_LOAD_AT],
                      settings[SUSPENSION_BUMPS], is_van ? settings[SUSPENSION_BUMPS_AT] : -1};
}

static void run(Ride *ride, const double *settings, SpringLaw law, const Curve *curve) {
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
    const VanTrial trial = trial_from(settings);
    ride_run(ride, &build, &trial);
}

// Returns how many there are. Their rides are worked out again when anything that they depend on has changed.
static int gather(const Stage *stage, SuspensionView *view, Rider *riders) {
    const uint64_t fingerprint = settings_fingerprint(stage, SUSPENSION_INTERVAL);
    const bool is_stale = view->made_from != fingerprint,
               has_vans = stage->settings[SUSPENSION_VIEW] == VIEW_VANS;
    const Color colors[] = {slot_color(stage, SUSPENSION_CURVE), stage->ui->theme->text,
                            color_mix(stage->ui->theme->dim, stage->ui->theme->panel, 0.15)};
    const int count = has_vans ? SPRING_LAW_COUNT : stage->slide->card_count;
    view->made_from = fingerprint;
    for (int i = 0; i < count; i++) {
        const char letter = stage->slide->cards[i].letter;
        Ride *ride = &view->rides[has_vans ? i : letter - 'A'];
        riders[i] = has_vans ? (Rider){ride, LAWS[i].name, colors[i]}
                             : (Rider){ride, ui_format(stage->ui, "%c", letter), stage_color(stage, letter)};
        if (is_stale)
            run(ride, stage->settings, has_vans ? (SpringLaw)i : SPRING_CURVE,
                has_vans ? slot_curve(stage, SUSPENSION_CURVE)->curve : stage_card(stage, letter)->curve);
    }
    return count;
}

// Each stays in the lap, to be seen again and scrubbed through. Once it has happened, its button takes it
// back.
static void event_button(const Stage *stage, int index, Rect rect, const char *name, Button start,
                         Button stop) {
    const double now = example_seconds(stage), at = stage->settings[index];
    const bool has_happened = at >= 0 && at <= now;
    if (!ui_button(stage->ui, name, rect, has_happened ? &stop : &start))
        return;
    stage->settings[index] = has_happened ? -1 : floor(100 * now) / 100;
    playhead_play(stage->playhead, stage->timing);
}

static void side_trial(const Stage *stage, Rect *side, bool has_vans) {
    side_heading(stage, side, "Try it");
    const Rect row = side_row(stage, side);
    const int buttons = has_vans ? 3 : 2;
    if (ui_button(stage->ui, "restart:drop", rect_cell(row, buttons, 1, 4, 0),
                  &(Button){"Drop", .tip = "Drop it again"}))
        playhead_restart(stage->playhead);
    event_button(stage, SUSPENSION_LOAD_AT, rect_cell(row, buttons, 1, 4, 1), "load",
                 (Button){"Load", .tip = "Put the crate on now"},
                 (Button){"Unload", .tip = "Run the lap with no crate"});
    if (has_vans)
        event_button(stage, SUSPENSION_BUMPS_AT, rect_cell(row, buttons, 1, 4, 2), "roll",
                     (Button){"Roll", .tip = "Roll over the bumps now"},
                     (Button){"Park", .tip = "Run the lap with no bumps"});
    for (int i = SUSPENSION_DROP; i <= (has_vans ? SUSPENSION_BUMPS : SUSPENSION_LOAD); i++)
        side_setting(stage, side, i);
    side_heading(stage, side, has_vans ? "Every van" : "Every sphere");
    for (int i = SUSPENSION_MASS; i <= SUSPENSION_DRAG; i++)
        side_setting(stage, side, i);
}

static const char *percent(Ui *ui, const Van *van) {
    return ui_format(ui, "%s%%", number_fixed(100 * van_compression(van), 0).text);
}

static void van_panel(const Stage *stage, const Rider *rider, SpringLaw law, Rect panel) {
    enum { MOST_ROWS = 3 };
    Ui *ui = stage->ui;
    const Van van = ride_at(rider->ride, example_seconds(stage));
    const VanTrial trial = trial_from(stage->settings);
    label(ui, ui_titled_panel(ui, &panel, rider->name),
          (TextStyle){FONT_MONO, TEXT_LARGE, rider->color, ALIGN_RIGHT}, percent(ui, &van));
    Rect rows = cut_bottom(&panel, MOST_ROWS * (CONTROL_HEIGHT + 4 + side_spare(stage)) + 4, 8);
    suspension_draw_van(stage, rider, &trial, panel);
    for (int i = 0; i < LAWS[law].setting_count; i++)
        side_setting(stage, &rows, LAWS[law].first_setting + i);
    cut_top(&rows, 4, 0);
    paragraph(ui, rows, style_note(ui, ALIGN_LEFT), LAWS[law].law);
}

static void vans(const Stage *stage, const Rider *riders, Rect side, Rect area) {
    const Van van = ride_at(riders[SPRING_CURVE].ride, example_seconds(stage));
    side_slot(stage, &side, SUSPENSION_CURVE, side.h - 348 - 17 * side_spare(stage),
              (SlotUse){van_compression(&van)});
    side_trial(stage, &side, true);
    for (int law = 0; law < SPRING_LAW_COUNT; law++)
        van_panel(stage, &riders[law], (SpringLaw)law, rect_cell(area, SPRING_LAW_COUNT, 1, GAP, law));
}

static void spheres(const Stage *stage, const Rider *riders, int count, Rect side, Rect area) {
    Ui *ui = stage->ui;
    const VanTrial trial = trial_from(stage->settings);
    side_trial(stage, &side, false);
    side_setting(stage, &side, SUSPENSION_MULTIPLIER);
    side_text(
        stage, &side,
        "A sphere rests where 4 × multiplier × curve(compression) is its weight: the sooner a curve rises, the higher it rides.");
    draw_panel(&ui->draw, area, PANEL_RADIUS, ui->theme->panel);
    if (count == 0)
        example_no_cards(ui, area);
    for (int i = 0; i < count; i++) {
        const Van van = ride_at(riders[i].ride, example_seconds(stage));
        Rect column = rect_cell(rect_inset(area, MARGIN, 6), count, 1, 8, i),
             header = cut_top(&column, 32, 2);
        draw_card_badge(stage, rect_centre(cut_left(&header, 18, 6)), 9, riders[i].name[0]);
        label(ui, header, style_code(ui, ALIGN_LEFT), text_of(&stage_card(stage, riders[i].name[0])->good));
        label(ui, cut_bottom(&column, 26, 2),
              (TextStyle){FONT_MONO, TEXT_LARGE, riders[i].color, ALIGN_CENTRE}, percent(ui, &van));
        suspension_draw_sphere(stage, &riders[i], &trial, column);
    }
}

static void draw(const Stage *stage, SceneViews *views, Rect area) {
    const bool has_vans = stage->settings[SUSPENSION_VIEW] == VIEW_VANS;
    Rider riders[MAX_CARDS] = {0};
    const int count = gather(stage, &views->suspension, riders);
    const VanTrial trial = trial_from(stage->settings);
    const Rect side = example_side(stage, &area);
    example_tabs(stage, SUSPENSION_VIEW,
                 has_vans ? "Three springs tuned for the empty van. Then it is loaded"
                          : "Each curve as a spring",
                 &views->suspension.shown, &area);
    const Rect plot = cut_bottom(&area, round(0.37 * area.h), GAP);
    if (has_vans)
        vans(stage, riders, side, area);
    else
        spheres(stage, riders, count, side, area);
    suspension_recorder(stage, riders, count, &trial, plot);
}

static Timing timing(const Slide *slide, const double *settings) {
    (void)slide;
    (void)settings;
    return (Timing){RIDE_SECONDS, REPEAT_LOOP, REST_SECONDS};
}

const Scene SUSPENSION_SCENE = {
    .name = "suspension",
    .title = "Suspension",
    .tip = "A curve as a van's springs",
    .key = '8',
    .is_example = true,
    .settings = SETTINGS,
    .setting_count = SUSPENSION_SETTING_COUNT,
    .telling_time = 9.5,
    .timing = timing,
    .draw = draw,
};
