// The Range scene: range_map() made visible.
#include "scenes/range/range.h"
#include "base/number.h"

#define SWEEP_SECONDS 5.0
enum { CALL_WIDTH = 440, OUTPUT_NAME_WIDTH = 84 };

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
#define ANY(usual, least, most)                                                                              \
    NUMBER(usual, -1e6, 1e6), .digits = 3, .slider_low = (least), .slider_high = (most)
// clang-format off
// A use's numbers, each range followed by what its sliders cover.
#define NUMBERS(use, input, in_from, in_to, in_least, in_most, out_from, out_to, out_least, out_most) \
    {use "-input", "Value", "The input, when it is not sweeping", ANY(input, in_from, in_to)}, \
    {use "-in-from", "From", "The input that counts as the start", ANY(in_from, in_least, in_most)}, \
    {use "-in-to", "To", "The input that counts as the end", ANY(in_to, in_least, in_most)}, \
    {use "-out-from", "From", "The output at the start", ANY(out_from, out_least, out_most)}, \
    {use "-out-to", "To", "The output at the end", ANY(out_to, out_least, out_most)}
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
    mapping.map = (RangeMap){.in_from = numbers[RANGE_IN_FROM],
                             .in_to = numbers[RANGE_IN_TO],
                             .out_from = numbers[RANGE_OUT_FROM],
                             .out_to = numbers[RANGE_OUT_TO],
                             .curve = slot_curve(stage, mapping.slot)->curve,
                             .is_signed = use == USE_HEIGHTS};
    mapping.drawn = mapping.map;
    mapping.drawn.curve = slot_drawn(slot_curve(stage, mapping.slot));
    mapping.input = stage->settings[RANGE_SWEEP] != 0
                        ? lerp(mapping.map.in_from, mapping.map.in_to, playhead_share(stage->playhead))
                        : numbers[RANGE_INPUT];
    mapping.steps = range_steps(&mapping.map, mapping.input);
    mapping.color = slot_color(stage, mapping.slot);
    return mapping;
}

static void set_input(const Stage *stage, double input) {
    const int index = numbers_of((RangeUse)stage->settings[RANGE_VIEW]) + RANGE_INPUT;
    stage_set(stage, index, clamp(input, SETTINGS[index].low, SETTINGS[index].high));
    stage_set(stage, RANGE_SWEEP, 0);
}

// The input stays where the sweep leaves it.
static void sweep_switch(const Stage *stage, int sweep, Rect rect) {
    const bool swept = stage->settings[sweep] != 0;
    const double input = mapping_for(stage, (RangeUse)stage->settings[RANGE_VIEW]).input;
    setting_control(stage, sweep, rect);
    if (swept && stage->settings[sweep] == 0)
        set_input(stage, input);
}

// As many even steps as there is room for, if that is enough to show the trend.
static void sample_table(ControlPanel *panel, const Mapping *mapping) {
    const Stage *stage = panel->stage;
    Ui *ui = stage->ui;
    const double rows = (panel->room.h - 36 - 3 * panel_spacing(stage)) / (22 + panel_spacing(stage));
    const int steps = rows >= 11 ? 10 : rows >= 6 ? 5 : rows >= 5 ? 4 : 0;
    if (steps == 0)
        return;
    panel_heading(panel, "Even steps in, and what comes out");
    for (int i = 0; i <= steps; i++) {
        const double input = lerp(mapping->map.in_from, mapping->map.in_to, (double)i / steps);
        panel_figure(panel, ui_format(ui, "%s", number_significant(input, 4).text),
                     range_figure(ui, range_steps(&mapping->map, input).output));
    }
}

static void controls(ControlPanel *panel, const Mapping *mapping, RangeUse use) {
    const Stage *stage = panel->stage;
    const int numbers = numbers_of(use);
    panel_heading(panel, ui_format(stage->ui, "In: %s", mapping->input_name));
    Setting value = SETTINGS[numbers + RANGE_INPUT];
    value.slider_low = fmin(mapping->map.in_from, mapping->map.in_to);
    value.slider_high = fmax(mapping->map.in_from, mapping->map.in_to);
    // A slider's rounding goes by its high end, which has to be above 0.
    panel_item(panel, (PanelItem){.number = value.slider_high > 0 ? &value : &SETTINGS[numbers + RANGE_INPUT],
                                  .value = mapping->input,
                                  .set = set_input});
    panel_setting(panel, numbers + RANGE_IN_FROM, WINDOW_ONLY);
    panel_setting(panel, numbers + RANGE_IN_TO, WINDOW_ONLY);
    panel_item(panel, (PanelItem){RANGE_SWEEP, ALSO_ON_SLIDE, ROW_END,
                                  .width = setting_width(stage, RANGE_SWEEP), .draw = sweep_switch});
    panel_heading(panel, use == USE_UTILITY ? "Curves" : SETTINGS[mapping->slot].label);
    if (use == USE_UTILITY)
        panel_setting(panel, RANGE_ACTION, ALSO_ON_SLIDE);
    panel_item(panel, (PanelItem){mapping->slot, ALSO_ON_SLIDE, .draw = slot_row, .label = "f ="});
    panel_heading(panel, ui_format(stage->ui, "Out: %s", mapping->output_name));
    panel_setting(panel, numbers + RANGE_OUT_FROM, WINDOW_ONLY);
    panel_setting(panel, numbers + RANGE_OUT_TO, WINDOW_ONLY);
    panel_gap(panel, GAP);
    panel_note(panel, USES[use].text);
    sample_table(panel, mapping);
    panel_end(panel);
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

static void draw(const Stage *stage, void *memory, Rect area) {
    (void)memory;
    Ui *ui = stage->ui;
    const RangeUse use = (RangeUse)stage->settings[RANGE_VIEW];
    const Mapping mapping = mapping_for(stage, use);
    ControlPanel panel = panel_begin(stage, &area);
    panel_tabs(&panel, RANGE_VIEW, 0, "Any range, to 0..1, through a curve, to any other", &area);
    controls(&panel, &mapping, use);
    // The call has its own panel in the window. On a slide it heads the map, if it fits.
    const bool has_call_panel = !stage->is_presenting;
    if (has_call_panel) {
        Rect strip = cut_bottom(&area, HEADER_HEIGHT + 2, GAP), row = ui_titled_panel(ui, &strip, NULL);
        draw_call(ui, &mapping, &row);
        header_note(ui, row, "f is the curve");
    }
    Rect result = stage_cut_beside(stage, &area, round(0.37 * area.w));
    Rect header = ui_titled_panel(ui, &area, NULL);
    cut_right(&header, OUTPUT_NAME_WIDTH, 0);
    if (!has_call_panel && header.w >= CALL_WIDTH)
        draw_call(ui, &mapping, &header);
    else
        label(ui, header, style_heading(ui), "The map");
    const double dragged = range_diagram(stage, &mapping, area);
    if (isfinite(dragged))
        set_input(stage, dragged);
    ui_titled_panel(ui, &result, USES[use].title);
    cut_bottom(&result, MARGIN, 0);
    USES[use].draw(stage, &mapping, result);
}

static Timing timing(const Slide *slide) {
    (void)slide;
    return (Timing){SWEEP_SECONDS, REPEAT_RETURN, .rest = REST_SECONDS};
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
    .draw = draw,
};
