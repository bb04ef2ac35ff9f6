#include "app/shell/notice.h"

#include <string.h>

// In units. A control higher than LARGE_CONTROL is a picture that can be clicked anywhere, such as a graph.
enum { LARGE_CONTROL = 64, PADDING = 10, CLEARANCE = 4, SEARCH_STEP = 8, MOST_LINES = 16, BUTTON_GAP = 8 };

static const double WIDTHS[] = {720, 480, 300};

// The area of the controls under `box` that the user could reach, with large ones counting for little.
static double covered_area(const Ui *ui, Rect box) {
    double area = 0;
    box = rect_inset(box, -CLEARANCE, -CLEARANCE);
    for (size_t i = 0; i < ui->now.controls.count; i++) {
        const Control *control = &ui->now.controls.items[i];
        const Rect common = rect_intersect(control->rect, box);
        if (!control->options.is_passive && control->layer >= ui->now.modal_layer &&
            fmin(control->rect.w, control->rect.h) <= LARGE_CONTROL && common.w > 0 && common.h > 0)
            area += common.w * common.h;
    }
    return area;
}

static TextStyle style_of(const Ui *ui) {
    return (TextStyle){FONT_REGULAR, TEXT_LARGE, ui->theme->background, ALIGN_CENTRE};
}

static Button reading_button(Ui *ui, const PasteReading *reading) {
    return (Button){ui_format(ui, "Read as %s", reading->label), .tip = reading->text};
}

static double buttons_width(Ui *ui, const Notice *notice) {
    double width = -BUTTON_GAP;
    for (size_t i = 0; i < notice->reading_count; i++) {
        const Button button = reading_button(ui, &notice->readings[i]);
        width += button_width(ui, &button) + BUTTON_GAP;
    }
    return width;
}

static Vec2 box_size(Ui *ui, const Notice *notice, double width) {
    const double buttons = buttons_width(ui, notice);
    width = fmin(fmax(width, buttons), ui->window.w - 4 * MARGIN);
    const Vec2 text = paragraph_size(ui, style_of(ui), notice->text.bytes, width, MOST_LINES);
    return (Vec2){fmax(text.x, buttons) + 2 * MARGIN,
                  text.y + 2 * PADDING + (notice->reading_count ? CONTROL_HEIGHT + PADDING : 0)};
}

// The widest box that is clear of controls, as low and as central as it can be; or else the one that covers
// least.
static Rect find_place(Ui *ui, const Notice *notice) {
    static const double acrosses[] = {0.5, 0.62, 0.38, 0.75, 0.25, 0.88, 0.12, 1, 0};
    Rect best = {0};
    double least = INFINITY;
    for (size_t i = 0; i < COUNT_OF(WIDTHS) * COUNT_OF(acrosses) && least > 0; i++) {
        const Vec2 size = box_size(ui, notice, WIDTHS[i / COUNT_OF(acrosses)]);
        const double x =
            MARGIN + round(acrosses[i % COUNT_OF(acrosses)] * (ui->window.w - 2 * MARGIN - size.x));
        for (int y = (int)fmax(0, ui->window.h - size.y - PADDING); y >= 0 && least > 0; y -= SEARCH_STEP) {
            const Rect box = {x, y, size.x, size.y};
            const double area = covered_area(ui, box);
            best = area < least ? box : best;
            least = fmin(least, area);
        }
    }
    return best;
}

// It stays where it is until its words or the window change, or a control comes under it.
static void keep_placed(Ui *ui, Notice *notice) {
    const uint64_t layout = hash_mix(hash_mix(notice->pass, (uint64_t)ui->window.w), (uint64_t)ui->window.h);
    if (layout == notice->layout && (ui->active || covered_area(ui, notice->box) <= notice->covered))
        return;
    notice->layout = layout;
    notice->box = find_place(ui, notice);
    notice->covered = covered_area(ui, notice->box);
}

static void take_reading(App *app, PasteReading reading) {
    const char letter = app->tools.notice.letter;
    slide_set_text(&app->slide, letter, reading.text);
    if (reading.duration > 0)
        slide_set_duration(&app->slide, letter, reading.duration);
    app_notify(app, "%c is now as %s reads it. Undo goes back to the first reading.", letter, reading.label);
}

static void reading_buttons(App *app, Rect row) {
    Ui *ui = &app->ui;
    Notice *notice = &app->tools.notice;
    cut_left(&row, round((row.w - buttons_width(ui, notice)) / 2), 0);
    for (size_t i = 0; i < notice->reading_count; i++) {
        const Button button = reading_button(ui, &notice->readings[i]);
        if (ui_button(ui, ui_format(ui, "read-as:%s", notice->readings[i].label),
                      cut_left(&row, button_width(ui, &button), BUTTON_GAP), &button))
            take_reading(app, notice->readings[i]);
    }
}

void notice_draw(App *app) {
    Ui *ui = &app->ui;
    Notice *notice = &app->tools.notice;
    const Card *card = slide_card(&app->slide, notice->letter);
    if (notice->reading_count && !(card && strcmp(card->text, notice->pasted.bytes) == 0))
        notice->until = 0;
    if (notice->until <= ui->seconds)
        return;
    if (notice->reading_count && ui->has_pointer && rect_contains(notice->box, ui->pointer))
        notice->until = fmax(notice->until, ui->seconds + 2);
    ui_wake_in(ui, notice->until - ui->seconds);
    keep_placed(ui, notice);
    const DrawState before = draw_layer(&ui->draw, LAYER_TIP);
    draw_floating(ui, notice->box, PANEL_RADIUS, ui->theme->text);
    // The pointer passes through it, unless it has buttons.
    ui_control(ui, "notice", notice->box,
               (ControlOptions){.skips_tab = true, .is_passive = !notice->reading_count});
    Rect inside = rect_inset(notice->box, MARGIN - 0.5, PADDING - 0.5);
    const Rect row = notice->reading_count ? cut_bottom(&inside, CONTROL_HEIGHT, PADDING) : inside;
    paragraph(ui, inside, style_of(ui), notice->text.bytes);
    reading_buttons(app, row);
    ui->draw.state = before;
}
