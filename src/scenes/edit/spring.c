// A spring's three pairs of numbers, side by side. The pair that is changed becomes its text.
#include "base/number.h"
#include "doc/shape/spring_text.h"
#include "scenes/edit/edit.h"
#include "widgets/control_panel.h"
#include "widgets/motion_fields.h"

enum { FIELD_WIDTH = 60, COLUMN_GAP = 12 };

// clang-format off
static const Setting NUMBERS[][2] = {
    [FORM_FEEL] = {
        {"spring-duration", "Duration", "How long it seems to take, as SwiftUI and Motion have it. It settles later",
         NUMBER(0, 1, 60000), .slider_low = 100, .slider_high = 2000, .digits = 2, .is_logarithmic = true, .unit = "ms"},
        {"spring-bounce", "Bounce", "0 just reaches its end, more goes past it, and less creeps up to it",
         NUMBER(0, -0.99, 0.99), .slider_low = -0.3, .slider_high = 0.9, .digits = 2}},
    [FORM_PHYSICAL] = {
        {"spring-stiffness", "Stiffness", "How hard it pulls: tension, in react-spring", NUMBER(0, 0.001, 1e7), .digits = 3},
        {"spring-damping", "Damping", "How hard it brakes: friction, in react-spring", NUMBER(0, 0.001, 1e5), .digits = 3}},
    [FORM_RATIO] = {
        {"spring-zeta", "ζ", "The damping ratio: under 1 it overshoots", NUMBER(0, 0.001, 100), .digits = 3},
        {"spring-omega", "ω", "The undamped frequency, in radians a second", NUMBER(0, 0.01, 1e4), .digits = 3}}};
static const Setting VELOCITY = {"spring-velocity", "Push", "The speed that it starts with, in ways a second",
    NUMBER(0, -1e4, 1e4), .digits = 3};
static const Setting MASS = {"spring-mass", "Mass", "A heavier one is slower, and swings for longer",
    NUMBER(0, 0.001, 1e4), .digits = 3};
// clang-format on

// Five characters fit in a field.
static double as_shown(double value) {
    return round_to_significant(value, 4 - (fabs(value) < 1) - (fabs(value) < 0.1) - (value < 0));
}

static bool labelled_field(const Stage *stage, const Setting *setting, Rect row, double *value) {
    Ui *ui = stage->ui;
    row = rect_with_height(row, CONTROL_HEIGHT);
    const Rect box = cut_right(&row, FIELD_WIDTH, 6);
    label(ui, row, style_note(ui, ALIGN_RIGHT), setting->label);
    return number_field(stage, setting, box, ui_format(ui, "%s", number_exact(as_shown(*value)).text), value);
}

static bool slider_row(const Stage *stage, const Setting *setting, Rect row, double *value) {
    Ui *ui = stage->ui;
    row = rect_with_height(row, CONTROL_HEIGHT);
    label(ui, cut_left(&row, 56, 0), (TextStyle){FONT_REGULAR, TEXT_BODY, ui->theme->text, ALIGN_LEFT},
          setting->label);
    const Rect box = cut_right(&row, FIELD_WIDTH + 8, 4);
    double share = setting_share(setting, *value);
    const bool slid = ui_slider(ui, ui_format(ui, "%s:slider", setting->name), row, &share, setting->tip,
                                setting->unit ? 0.04 : 0.01 / 1.2);
    if (slid)
        *value = round_to(setting_at_share(setting, share), setting->unit ? 10 : 0.01);
    const char *shown = setting->unit ? ui_format(ui, "%s ms", number_rounded(*value, 0).text)
                                      : ui_format(ui, "%s", number_rounded(*value, 3).text);
    return number_field(stage, setting, box, shown, value) || slid;
}

// The number that was not touched is written as it was shown.
static bool pair(const Stage *stage, SpringText *spring, SpringForm form, Rect column) {
    SpringText text = *spring;
    text.form = form;
    double numbers[2];
    spring_text_numbers(&text, numbers);
    if (form != spring->form)
        for (int i = 0; i < 2; i++)
            numbers[i] = form == FORM_FEEL ? round_to(numbers[i], 0.001) : as_shown(numbers[i]);
    bool is_changed = false;
    for (int i = 0; i < 2; i++) {
        const Setting *setting = &NUMBERS[form][i];
        const double unit = setting->unit ? 1000 : 1;
        double value = numbers[i] * unit;
        if ((form == FORM_FEEL ? slider_row : labelled_field)(stage, setting,
                                                              cut_top(&column, PARAMETER_ROW, 0), &value)) {
            numbers[i] = value / unit;
            is_changed = true;
        }
    }
    spring_text_set_numbers(&text, numbers);
    if (is_changed)
        *spring = text;
    return is_changed;
}

static void settling_note(const Stage *stage, const SpringText *spring, Rect row) {
    Ui *ui = stage->ui;
    const char letter = stage->slide->focus;
    const SpringMotion motion = spring_release(spring->spring, (SpringState){-1, spring->velocity});
    const double settling = spring_settling_time(&motion);
    if (motion_is_stretched(slide_card(stage->slide, letter)) &&
        ui_button_left(ui, "natural-duration", &row,
                       &(Button){"Own speed", .tip = "It is stretched. Play it as it settles"}))
        slide_set_duration(stage->slide, letter, 0);
    const char *time = ui_format(ui, "%s ms", number_fixed(1000 * settling, 0).text);
    const TextStyle style = style_note(ui, ALIGN_LEFT);
    label(ui, row, style,
          isinf(settling)
              ? "It never settles"
              : label_first_fitting(ui, style, row.w,
                                    (const char *[]){ui_format(ui, "Settles in %s", time), time, NULL}));
}

void edit_spring(const Stage *stage, const Inspection *inspection, Rect area) {
    SpringText spring = spring_text_read(&inspection->written);
    const double gap = area.w < 480 ? 4 : COLUMN_GAP;
    area.w = fmin(area.w, 900);
    const Rect ratio = cut_right(&area, FIELD_WIDTH + (area.w < 480 ? 20 : 40), gap),
               physical = cut_right(&area, FIELD_WIDTH + 66, gap);
    const double third = area.y + 2 * PARAMETER_ROW;
    bool is_changed = pair(stage, &spring, FORM_FEEL, area);
    is_changed |= pair(stage, &spring, FORM_PHYSICAL, physical);
    if (labelled_field(stage, &MASS, (Rect){physical.x, third, physical.w, PARAMETER_ROW}, &spring.mass)) {
        SpringText before = spring_text_read(&inspection->written);
        double numbers[2];
        before.form = spring.form = FORM_PHYSICAL;
        spring_text_numbers(&before, numbers);
        spring_text_set_numbers(&spring, numbers);
        is_changed = true;
    }
    is_changed |= pair(stage, &spring, FORM_RATIO, ratio);
    Setting push = VELOCITY;
    push.label = ratio.w < FIELD_WIDTH + 40 ? "v" : push.label;
    is_changed |=
        labelled_field(stage, &push, (Rect){ratio.x, third, ratio.w, PARAMETER_ROW}, &spring.velocity);
    settling_note(stage, &spring, (Rect){area.x, third, area.w, PARAMETER_ROW});
    if (!is_changed)
        return;
    Text text = {0};
    spring_text_write(&inspection->written, &spring, &text);
    edit_set_text(stage, text.bytes, false);
    text_free(&text);
}
