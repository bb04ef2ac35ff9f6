// A slider and an exact field for every number in the text.
#include "base/number.h"
#include "scenes/edit/edit.h"
#include "ui/field.h"

#include <string.h>

enum { FIELD_WIDTH = 72, NAME_WIDTH = 64, LEAST_SLIDER = 72, COLUMN_GAP = 20, WIDEST = 900 };

static bool uses_weight(const Stage *stage, const Inspection *inspection) {
    return stage_card(stage, inspection->letter)->curve->uses_weight;
}

size_t edit_parameter_rows(const Stage *stage, const Inspection *inspection) {
    return inspection->figures.count + (uses_weight(stage, inspection) ? 1 : 0);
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
                                  .is_number = true};
    const FieldResult field = ui_field(ui, ui_format(ui, "%s:field", name), box, shown, &options);
    *is_typed = field.finished && strcmp(field.text, shown) != 0;
    if (*is_typed && !number_parse(field.text, &figure->value)) {
        stage_notify(stage, "'%.40s' is not a number%s.", field.text,
                     strchr(field.text, ',') ? ": write a point for a decimal comma" : "");
        return false;
    }
    return slid || *is_typed;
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
    figure_write(&inspection->written, &figure, figure.value, &text);
    edit_set_text(stage, text.bytes, !is_typed);
    text_free(&text);
}

// In a long list, the numbers of a key or stop that was just chosen come to the top.
static void follow_chosen_handle(EditView *view, size_t columns) {
    const Inspection *inspection = &view->inspection;
    const int chosen = view->canvas.chosen;
    if (chosen == view->listed_handle || (size_t)chosen > inspection->shape.handle_count)
        return;
    view->listed_handle = chosen;
    const Handle *handle = chosen > 0 ? &inspection->shape.handles[chosen - 1] : NULL;
    for (size_t i = inspection->figures.count; handle && i-- > 0;)
        if (inspection->figures.items[i].literal == handle->x ||
            inspection->figures.items[i].literal == handle->y)
            view->parameter_scroll = PARAMETER_ROW * floor((double)i / (double)columns);
}

static void weight_row(const Stage *stage, Rect row, double name_width) {
    Figure weight = {.value = stage->slide->weight, .label = "w", .high = 1};
    bool is_typed;
    if (number_line(stage, "weight", row, name_width, &weight, &is_typed))
        stage->slide->weight = clamp(weight.value, 0, 1);
}

void edit_parameters(const Stage *stage, EditView *view, Rect area) {
    Ui *ui = stage->ui;
    const Inspection *inspection = &view->inspection;
    const size_t count = edit_parameter_rows(stage, inspection);
    if (inspection->written.kind == SHAPE_SPRING && count <= inspection->written.call->child_count) {
        edit_spring(stage, inspection, area);
        return;
    }
    if (count == 0) {
        label(ui, area, style_note(ui, ALIGN_CENTRE),
              "This text has no numbers. Drag a handle, and it will.");
        return;
    }
    double name_width = 16;
    for (size_t i = 0; i < inspection->figures.count && i < REMEMBERED_RANGES; i++)
        name_width =
            clamp(label_width(ui, (TextStyle){FONT_MONO, TEXT_SMALL}, inspection->figures.items[i].label),
                  name_width, NAME_WIDTH + 16);
    area.w = fmin(area.w, WIDEST);
    const bool is_wide = area.w >= 2 * (name_width + LEAST_SLIDER + FIELD_WIDTH + 10) + COLUMN_GAP;
    const size_t columns = is_wide && count > 2 ? 2 : 1;
    follow_chosen_handle(view, columns);
    area.h = fmax(1, floor(area.h / PARAMETER_ROW)) * PARAMETER_ROW;
    ui_scroll(ui, "parameter-scroll", area, PARAMETER_ROW * ceil((double)count / (double)columns),
              &view->parameter_scroll);
    const DrawState before = draw_clip(&ui->draw, rect_inset(area, -4, 0));
    const double top = area.y - round(view->parameter_scroll);
    // A row just out of sight is there too, so that Tab can reach it and scroll it in.
    const size_t first = columns * (size_t)fmax(0, ceil((area.y - top) / PARAMETER_ROW) - 2),
                 end = columns * (size_t)fmax(0, floor((rect_bottom(area) - top) / PARAMETER_ROW) + 2);
    for (size_t i = first; i < count && i < end; i++) {
        const double down = PARAMETER_ROW * floor((double)i / (double)columns);
        const Rect row = rect_cell((Rect){area.x, top + down, area.w, PARAMETER_ROW}, (int)columns, 1,
                                   COLUMN_GAP, (int)(i % columns));
        const size_t controls = ui->now.controls.count;
        if (i < inspection->figures.count)
            figure_row(stage, view, i, row, name_width);
        else
            weight_row(stage, row, name_width);
        for (size_t k = controls; k < ui->now.controls.count && ui->focus_shown; k++)
            if (ui->now.controls.items[k].id == ui->focus)
                scroll_to_show(area.h, down, down + PARAMETER_ROW, &view->parameter_scroll);
    }
    ui->draw.state = before;
}
