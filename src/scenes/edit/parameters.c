// A slider and an exact field for every number in the text.
#include "base/number.h"
#include "doc/shape/spring_text.h"
#include "scenes/edit/edit.h"
#include "ui/field.h"

#include <string.h>

enum { ROW_HEIGHT = 36, FIELD_WIDTH = 72, NAME_WIDTH = 64 };

static bool is_spring(const Inspection *inspection) {
    return inspection->shape.kind == SHAPE_SPRING;
}

static bool uses_weight(const Stage *stage, const Inspection *inspection) {
    return stage_card(stage, inspection->letter)->curve->uses_weight;
}

size_t edit_parameter_rows(const Stage *stage, const Inspection *inspection) {
    return inspection->figures.count + (uses_weight(stage, inspection) ? 1 : 0) +
           (is_spring(inspection) ? 2 : 0);
}

double edit_parameters_height(const Stage *stage, const Inspection *inspection) {
    const size_t rows = edit_parameter_rows(stage, inspection);
    // With none there is a note of two lines.
    return ROW_HEIGHT * fmax((double)rows, stage_metrics(stage)->least_parameter_rows);
}

// A number with no known range gets a round one about its value, which only ever grows.
static Figure with_range(Figure figure, double *reach) {
    if (figure.high > figure.low && figure.value >= figure.low && figure.value <= figure.high)
        return figure;
    if (fabs(figure.value) > fabs(*reach) || *reach == 0 || (figure.value < 0 && *reach > 0)) {
        const double wanted = fmax(fmin(fabs(figure.value), 1e300) * 1.5, 2),
                     decade = pow(10, floor(log10(wanted)));
        *reach = decade *
                 (wanted <= 2 * decade   ? 2
                  : wanted <= 5 * decade ? 5
                                         : 10) *
                 (figure.value <= 0 ? -1 : 1);
    }
    figure.low = fmin(*reach, figure.low);
    figure.high = fabs(*reach);
    return figure;
}

// Returns whether the user set `figure->value`; `is_typed` then tells how.
static bool number_line(const Stage *stage, const char *name, Rect row, double name_width, Figure *figure,
                        bool *is_typed) {
    Ui *ui = stage->ui;
    row = rect_with_height(row, CONTROL_HEIGHT);
    label(ui, cut_left(&row, name_width, 4), style_tick(ui, ALIGN_LEFT), figure->label);
    const Rect box = cut_right(&row, FIELD_WIDTH, 6);
    const double range = figure->high - figure->low,
                 step = figure->is_whole ? 1 : pow(10, floor(log10(range / 90)));
    double share = (figure->value - figure->low) / range;
    const bool slid =
        ui_slider(ui, ui_format(ui, "%s:slider", name), row, &share, figure->label, step / range);
    if (slid)
        figure->value = round_to(lerp(figure->low, figure->high, share), step);
    const char *shown = ui_format(ui, "%s", number_significant(figure->value, 6).text);
    const FieldOptions options = {"Type an exact number", .font = FONT_MONO, .align = ALIGN_CENTRE,
                                  .selects_all = true};
    const FieldResult field = ui_field(ui, ui_format(ui, "%s:field", name), box, shown, &options);
    *is_typed = field.finished && strcmp(field.text, shown) != 0;
    if (*is_typed && !number_parse(field.text, &figure->value)) {
        stage_notify(stage, "'%.40s' is not a number%s.", field.text,
                     strchr(field.text, ',') ? ": write a point for a decimal comma" : "");
        return false;
    }
    return slid || *is_typed;
}

static void spring_rows(const Stage *stage, const Inspection *inspection, Rect forms, Rect duration) {
    static const char *const labels[] = {"Stiffness", "Zeta", "Duration", NULL};
    Ui *ui = stage->ui;
    SpringText spring = spring_text_read(&inspection->shape);
    const int form = ui_segments(
        ui, "spring-form", rect_with_height(forms, CONTROL_HEIGHT), labels, (int)spring.form,
        "The same spring by stiffness and damping, by zeta and omega, or by SwiftUI's duration and bounce");
    const SpringMotion motion = spring_release(spring.spring, (SpringState){-1, spring.velocity});
    const double settling = spring_settling_time(&motion);
    if (form != (int)spring.form) {
        Text text = {0};
        spring.form = (SpringForm)form;
        spring_text_write(&inspection->shape, &spring, &text);
        edit_set_text(stage, text.bytes, false);
        text_free(&text);
    }
    const Button use = {"Use it", .tip = "Make this the duration, so that it plays at its true speed",
                        .is_disabled = isinf(settling)};
    if (ui_button_right(ui, "natural-duration", &duration, &use))
        slide_take_duration(stage->slide, round(1000 * settling) / 1000);
    label(ui, duration, style_note(ui, ALIGN_LEFT),
          isinf(settling) ? "It never settles"
                          : ui_format(ui, "Natural duration %s ms", number_fixed(1000 * settling, 0).text));
}

static void figure_row(const Stage *stage, EditView *view, size_t index, Rect row, double name_width) {
    const Inspection *inspection = &view->inspection;
    Figure figure =
        with_range(inspection->figures.items[index], &view->slider_ranges[index % REMEMBERED_RANGES]);
    bool is_typed;
    if (!number_line(stage, ui_format(stage->ui, "number-%zu", index + 1), row, name_width, &figure,
                     &is_typed) ||
        figure.value == inspection->figures.items[index].value)
        return;
    Text text = {0};
    figure_write(&inspection->shape, &figure, figure.value, &text);
    edit_set_text(stage, text.bytes, !is_typed);
    text_free(&text);
}

// In a long list, the numbers of a key or stop that was just chosen come to the top.
static void follow_chosen_handle(EditView *view) {
    const Inspection *inspection = &view->inspection;
    const int chosen = view->canvas.chosen;
    if (chosen == view->listed_handle || (size_t)chosen > inspection->shape.handle_count)
        return;
    view->listed_handle = chosen;
    const Handle *handle = chosen > 0 ? &inspection->shape.handles[chosen - 1] : NULL;
    for (size_t i = inspection->figures.count; handle && i-- > 0;)
        if (inspection->figures.items[i].literal == handle->x ||
            inspection->figures.items[i].literal == handle->y)
            view->parameter_scroll = ROW_HEIGHT * (double)i;
}

void edit_parameters(const Stage *stage, EditView *view, Rect area) {
    Ui *ui = stage->ui;
    const Inspection *inspection = &view->inspection;
    if (inspection->figures.count == 0 && !uses_weight(stage, inspection)) {
        paragraph(ui, area, style_note(ui, ALIGN_LEFT),
                  "This text has no numbers. Convert it to keys, or let More like this vary it.");
        return;
    }
    double name_width = 16;
    for (size_t i = 0; i < inspection->figures.count && i < REMEMBERED_RANGES; i++)
        name_width =
            clamp(label_width(ui, (TextStyle){FONT_MONO, TEXT_SMALL}, inspection->figures.items[i].label),
                  name_width, NAME_WIDTH + 16);
    follow_chosen_handle(view);
    ui_scroll(ui, "parameter-scroll", area, edit_parameters_height(stage, inspection),
              &view->parameter_scroll);
    const DrawState before = draw_clip(&ui->draw, rect_inset(area, -4, 0));
    Rect rows = {area.x, area.y - round(view->parameter_scroll), area.w, 1e9};
    const Rect forms = cut_top(&rows, is_spring(inspection) ? ROW_HEIGHT : 0, 0);
    for (size_t i = 0; i < inspection->figures.count; i++) {
        const Rect row = cut_top(&rows, ROW_HEIGHT, 0);
        // A row just out of sight is there too, so that Tab can reach it and scroll it in.
        if (row.y < area.y - 2 * ROW_HEIGHT || row.y > rect_bottom(area) + ROW_HEIGHT)
            continue;
        const size_t controls = ui->now.controls.count;
        figure_row(stage, view, i, row, name_width);
        for (size_t k = controls; k < ui->now.controls.count && ui->focus_shown; k++)
            if (ui->now.controls.items[k].id == ui->focus)
                scroll_to_show(area.h, row.y - forms.y, rect_bottom(row) - forms.y, &view->parameter_scroll);
    }
    Figure weight = {.value = stage->slide->weight, .label = "w", .high = 1};
    bool is_typed;
    if (uses_weight(stage, inspection) &&
        number_line(stage, "weight", cut_top(&rows, ROW_HEIGHT, 0), name_width, &weight, &is_typed))
        stage->slide->weight = clamp(weight.value, 0, 1);
    if (is_spring(inspection))
        spring_rows(stage, inspection, forms, cut_top(&rows, ROW_HEIGHT, 0));
    ui->draw.state = before;
}
