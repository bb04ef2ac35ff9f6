// The Range scene: range_map() made visible.
#include "scenes/range/range.h"
#include "base/number.h"
#include "widgets/setting_controls.h"

#define SWEEP_SECONDS 5.0

#define RISING "cubic-bezier(0.5, 0.05, 0.8, 0.5)"
#define FALLOFF "cubic-bezier(0.15, 0.7, 0.4, 1)"
#define BELL "bezier1d(0.14, 0.28, 0.3)"
#define FLEE "keys(0 1, 0.45 0, 1 0)"
#define HEAL "keys(0 0.3, 0.35 0.75, 1 0)"
static const CurvePreset RESPONSES[] = {{"Linear", "linear"},
                                        {"Rewards the top", RISING},
                                        {"Diminishing returns", FALLOFF},
                                        {"Threshold", "cubic-bezier(0.8, 0, 0.2, 1)"},
                                        {"Mostly average", BELL},
                                        {"Tiers", "steps(4)"},
                                        {0}};
static const CurvePreset UTILITIES[] = {{"Rising", RISING}, {"In the middle", HEAL}, {"Falling", FLEE}, {0}};

#define CURVE_TIP "Bends the input's share before it is spread over the output"
#define ANY(usual) NUMBER(usual, -1e6, 1e6), .digits = 3
// A use's numbers, each range followed by what its sliders cover.
#define NUMBERS(use, input, in_from, in_to, in_least, in_most, out_from, out_to, out_least, out_most)        \
    {use "-input",                                                                                           \
     "Value",                                                                                                \
     "The input, when it is not sweeping",                                                                   \
     ANY(input),                                                                                             \
     .slider_low = (in_from),                                                                                \
     .slider_high = (in_to)},                                                                                \
        {use "-in-from",                                                                                     \
         "From",                                                                                             \
         "The input that counts as the start",                                                               \
         ANY(in_from),                                                                                       \
         .slider_low = (in_least),                                                                           \
         .slider_high = (in_most)},                                                                          \
        {use "-in-to",                                                                                       \
         "To",                                                                                               \
         "The input that counts as the end",                                                                 \
         ANY(in_to),                                                                                         \
         .slider_low = (in_least),                                                                           \
         .slider_high = (in_most)},                                                                          \
        {use "-out-from",           "From",                                                                  \
         "The output at the start", ANY(out_from),                                                           \
         .slider_low = (out_least), .slider_high = (out_most)},                                              \
    {                                                                                                        \
        use "-out-to", "To", "The output at the end", ANY(out_to), .slider_low = (out_least),                \
                                                                   .slider_high = (out_most)                 \
    }
// clang-format off
static const Setting SETTINGS[RANGE_SETTING_COUNT] = {
    [RANGE_DAMAGE_CURVE] = {"damage-curve", "Curve", CURVE_TIP, CURVE("A", RESPONSES)},
    [RANGE_TEMPERATURE_CURVE] = {"temperature-curve", "Curve", CURVE_TIP, CURVE("linear", RESPONSES)},
    [RANGE_HEIGHTS_CURVE] = {"heights-curve", "Curve, signed", CURVE_TIP, CURVE(BELL, RESPONSES)},
    [RANGE_VIEW] = {"view", "View", "What is being mapped", CHOICES("Damage", "Temperature", "Light", "Utility", "Heights"), .is_tab = true},
    [RANGE_LIGHT_CURVE] = {"light-curve", "Curve", CURVE_TIP, CURVE(FALLOFF, RESPONSES)},
    [RANGE_ACTION_CURVES] = {"attack", "Attack", "How much it wants to attack", CURVE(RISING, UTILITIES)},
    {"flee", "Flee", "How much it wants to run away", CURVE(FLEE, UTILITIES)},
    {"heal", "Heal", "How much it wants to heal", CURVE(HEAL, UTILITIES)},
    [RANGE_ACTION] = {"action", "Action", "Whose curve is followed and edited", CHOICES("Attack", "Flee", "Heal")},
    [RANGE_SWEEP] = {"sweep", "Sweep to and fro", "The playhead moves the input", SETTING_SWITCH, 1},
    [RANGE_NUMBERS] = NUMBERS("damage", 12, 3, 18, 0, 30, 0.5, 2, 0, 5),
    NUMBERS("temperature", 37, 0, 100, -100, 200, 32, 212, -100, 400),
    NUMBERS("light", 3, 0, 10, 0, 20, 1, 0, 0, 1),
    NUMBERS("utility", 40, 0, 100, 0, 200, 0, 1, 0, 2),
    NUMBERS("heights", 0.5, -1, 1, -2, 2, 140, 200, 100, 250),
};
// clang-format on

static const struct {
    void (*draw)(const Stage *stage, const Mapping *mapping, Rect inside);
    int slot;
    const char *input, *output, *title, *text;
} USES[USE_COUNT] = {
    {range_damage, RANGE_DAMAGE_CURVE, "Strength", "Damage", "Damage at each strength",
     "The ends stay where the designer put them. The curve decides what the points between are worth."},
    {range_temperature, RANGE_TEMPERATURE_CURVE, "Celsius", "Fahrenheit", "A thermometer",
     "With linear it is a change of units, which holds beyond the ends too. Any other curve makes it lie."},
    {range_light, RANGE_LIGHT_CURVE, "Distance", "Brightness", "The light",
     "The output range runs backwards, from full brightness down to none."},
    {range_utility, RANGE_ACTION_CURVES, "Health", "Score", "The highest score wins",
     "Each action scores the same input by its own curve."},
    {range_heights, RANGE_HEIGHTS_CURVE, "Dice", "Height, cm", "A population",
     "Even dice go through the curve on both sides of the mean. Where it is flat, heights pile up."},
};

const char *range_figure(Ui *ui, double value) {
    return isfinite(value) ? ui_format(ui, "%s", number_compact(value).text) : "none";
}

static int numbers_of(RangeUse use) {
    return RANGE_NUMBERS + (int)use * RANGE_NUMBERS_A_USE;
}

static Mapping mapping_for(const Stage *stage, RangeUse use) {
    const double *numbers = &stage->settings[numbers_of(use)];
    Mapping mapping = {.first_slot = USES[use].slot,
                       .slot = USES[use].slot + (use == USE_UTILITY ? (int)stage->settings[RANGE_ACTION] : 0),
                       .slot_count = use == USE_UTILITY ? UTILITY_ACTIONS : 1,
                       .input_name = USES[use].input,
                       .output_name = USES[use].output};
    mapping.map = (RangeMap){numbers[RANGE_IN_FROM],
                             numbers[RANGE_IN_TO],
                             numbers[RANGE_OUT_FROM],
                             numbers[RANGE_OUT_TO],
                             slot_curve(stage, mapping.slot)->curve,
                             use == USE_HEIGHTS};
    mapping.input = stage->settings[RANGE_SWEEP] != 0
                        ? lerp(mapping.map.in_from, mapping.map.in_to, playhead_share(stage->playhead))
                        : numbers[RANGE_INPUT];
    mapping.steps = range_steps(&mapping.map, mapping.input);
    mapping.color = slot_color(stage, mapping.slot);
    return mapping;
}

static void set_input(const Stage *stage, RangeUse use, double input) {
    const int index = numbers_of(use) + RANGE_INPUT;
    stage_set(stage, index, clamp(input, SETTINGS[index].low, SETTINGS[index].high));
    stage_set(stage, RANGE_SWEEP, 0);
}

// The input stays where the sweep leaves it.
static void sweep_switch(const Stage *stage, const Mapping *mapping, RangeUse use, Rect rect) {
    const bool swept = stage->settings[RANGE_SWEEP] != 0;
    setting_control(stage, RANGE_SWEEP, rect);
    if (swept && stage->settings[RANGE_SWEEP] == 0)
        set_input(stage, use, mapping->input);
}

// As many even steps as there is room for, if that is enough to show the trend.
static void side_table(const Stage *stage, const Mapping *mapping, Rect side) {
    Ui *ui = stage->ui;
    const double rows = (side.h - 36 - 3 * side_spare(stage)) / (22 + side_spare(stage));
    const int steps = rows >= 11 ? 10 : rows >= 6 ? 5 : rows >= 5 ? 4 : 0;
    if (steps == 0)
        return;
    side_heading(stage, &side, "Even steps in, and what comes out");
    for (int i = 0; i <= steps; i++) {
        const double input = lerp(mapping->map.in_from, mapping->map.in_to, (double)i / steps);
        side_figure(stage, &side, ui_format(ui, "%s", number_significant(input, 4).text),
                    range_figure(ui, range_steps(&mapping->map, input).output));
    }
}

static void side_controls(const Stage *stage, const Mapping *mapping, RangeUse use, Rect side) {
    const int numbers = numbers_of(use);
    side_heading(stage, &side, ui_format(stage->ui, "In: %s", mapping->input_name));
    Setting value = SETTINGS[numbers + RANGE_INPUT];
    value.slider_low = fmin(mapping->map.in_from, mapping->map.in_to);
    value.slider_high = fmax(mapping->map.in_from, mapping->map.in_to);
    double input = mapping->input;
    // A slider's rounding goes by its high end, which has to be above 0.
    if (number_row(stage, value.slider_high > 0 ? &value : &SETTINGS[numbers + RANGE_INPUT],
                   side_row(stage, &side), &input))
        set_input(stage, use, input);
    side_setting(stage, &side, numbers + RANGE_IN_FROM);
    side_setting(stage, &side, numbers + RANGE_IN_TO);
    sweep_switch(stage, mapping, use, side_row(stage, &side));
    side_heading(stage, &side, use == USE_UTILITY ? "Curves" : SETTINGS[mapping->slot].label);
    if (use == USE_UTILITY)
        side_setting(stage, &side, RANGE_ACTION);
    slot_row(stage, mapping->slot, side_row(stage, &side));
    side_heading(stage, &side, ui_format(stage->ui, "Out: %s", mapping->output_name));
    side_setting(stage, &side, numbers + RANGE_OUT_FROM);
    side_setting(stage, &side, numbers + RANGE_OUT_TO);
    cut_top(&side, GAP, 0);
    side_text(stage, &side, USES[use].text);
    side_table(stage, mapping, side);
}

static const char *call_text(Ui *ui, const Mapping *mapping) {
    const RangeMap *map = &mapping->map;
    if (map->is_signed)
        return ui_format(ui,
                         "range_map(%s | signed(f), -1, 1, %s, %s) =", range_figure(ui, mapping->steps.share),
                         number_significant(map->out_from, 5).text, number_significant(map->out_to, 5).text);
    return ui_format(ui, "range_map(%s, %s, %s, %s, %s, f) =", range_figure(ui, mapping->input),
                     number_significant(map->in_from, 5).text, number_significant(map->in_to, 5).text,
                     number_significant(map->out_from, 5).text, number_significant(map->out_to, 5).text);
}

static void draw_call(Ui *ui, const Mapping *mapping, Rect *row) {
    if (mapping->map.in_from == mapping->map.in_to) {
        label_cut(ui, row, (TextStyle){FONT_REGULAR, TEXT_BODY, ui->theme->fault},
                  "The input range is empty: make From and To differ.", MARGIN);
        return;
    }
    const TextStyle style = {FONT_MONO, TEXT_LARGE, ui->theme->text, ALIGN_LEFT};
    label_cut(ui, row, style, call_text(ui, mapping), 8);
    label_cut(ui, row, (TextStyle){FONT_MONO, TEXT_LARGE, mapping->color},
              range_figure(ui, mapping->steps.output), MARGIN);
}

// These two take their room from `area`.
static void window_frame(const Stage *stage, const Mapping *mapping, RangeUse use, RangeView *view,
                         Rect *area) {
    const Rect side = example_side(stage, area);
    example_tabs(stage, RANGE_VIEW, "Any range, to 0..1, through a curve, to any other", &view->shown, area);
    side_controls(stage, mapping, use, side);
    Rect panel = cut_bottom(area, HEADER_HEIGHT + 2, GAP), row = ui_titled_panel(stage->ui, &panel, NULL);
    draw_call(stage->ui, mapping, &row);
    header_note(stage->ui, row, "f is the curve");
}

static void slide_frame(const Stage *stage, const Mapping *mapping, RangeUse use, Rect *area) {
    Rect row = example_controls(stage, area);
    const Rect sweep = cut_right(&row, setting_width(stage, RANGE_SWEEP), MARGIN);
    if (use == USE_UTILITY)
        setting_left(stage, RANGE_ACTION, &row);
    label_cut(stage->ui, &row, (TextStyle){FONT_MONO, TEXT_BODY, stage->ui->theme->dim}, "f =", 6);
    slot_row(stage, mapping->slot, row);
    sweep_switch(stage, mapping, use, sweep);
}

// On a slide the call heads the map, if it fits.
static void map_heading(const Stage *stage, const Mapping *mapping, Rect header) {
    enum { ROOM_FOR_A_CALL = 440, OUTPUT_NAME = 84 };
    cut_right(&header, OUTPUT_NAME, 0);
    if (stage->is_presenting && header.w >= ROOM_FOR_A_CALL)
        draw_call(stage->ui, mapping, &header);
    else
        label(stage->ui, header, style_heading(stage->ui), "The map");
}

static void draw(const Stage *stage, void *memory, Rect area) {
    RangeView *view = memory;
    Ui *ui = stage->ui;
    const RangeUse use = (RangeUse)stage->settings[RANGE_VIEW];
    const Mapping mapping = mapping_for(stage, use);
    if (stage->is_presenting)
        slide_frame(stage, &mapping, use, &area);
    else
        window_frame(stage, &mapping, use, view, &area);
    Rect result = cut_right(&area, round(0.37 * area.w), GAP);
    map_heading(stage, &mapping, ui_titled_panel(ui, &area, NULL));
    const double dragged = range_diagram(stage, &mapping, area);
    if (isfinite(dragged))
        set_input(stage, use, dragged);
    ui_titled_panel(ui, &result, USES[use].title);
    cut_bottom(&result, MARGIN, 0);
    USES[use].draw(stage, &mapping, result);
}

static Timing timing(const Slide *slide) {
    (void)slide;
    return (Timing){SWEEP_SECONDS, REPEAT_RETURN, REST_SECONDS};
}

const Scene RANGE_SCENE = {
    .name = "range",
    .title = "Range",
    .tip = "From one range to another, through a curve",
    .key = '7',
    .is_example = true,
    .settings = SETTINGS,
    .setting_count = RANGE_SETTING_COUNT,
    .keys = {NEXT_VIEW_KEY},
    .still_time = 10.0 / 3,
    .timing = timing,
    .view_size = sizeof(RangeView),
    .draw = draw,
};
