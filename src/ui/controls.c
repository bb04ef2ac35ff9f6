#include "ui/controls.h"

enum { BUTTON_PADDING = 12, ICON_WIDTH = 18, SEGMENT_PADDING = 11, KNOB_RADIUS = 7, SWITCH_WIDTH = 28 };

Color touch_color(const Ui *ui, Touch touch, Color resting) {
    const bool is_text_colored =
        resting.a > 0 && fabs(color_luminance(resting) - color_luminance(ui->theme->text)) < 0.05;
    const double amount = touch.held ? 0.16 : touch.hovered ? 0.08 : 0;
    if (resting.a == 0)
        return color_fade(ui->theme->text, amount);
    return color_mix(resting, is_text_colored ? ui->theme->background : ui->theme->text, amount);
}

void draw_focus(Ui *ui, Touch touch, Rect rect, double radius) {
    if (touch.focused && ui->focus_shown)
        draw_outline(&ui->draw, rect_inset(rect, -3, -3), radius + 3, 2, ui->theme->text);
}

void draw_floating(Ui *ui, Rect rect, double radius, Color fill) {
    for (int spread = 2; spread <= 8; spread += 2) {
        const Rect shadow = rect_inset((Rect){rect.x, rect.y + 2, rect.w, rect.h}, -spread, -spread);
        draw_outline(&ui->draw, shadow, radius + spread, spread + 3, (Color){0, 0, 0, 9});
    }
    draw_panel(&ui->draw, rect, radius, fill);
    draw_outline(&ui->draw, rect, radius, 1, color_mix(ui->theme->grid, ui->theme->dim, 0.2));
}

Rect ui_panel(Ui *ui, Rect rect, double inset_x, double inset_y) {
    draw_panel(&ui->draw, rect, PANEL_RADIUS, ui->theme->panel);
    return rect_inset(rect, inset_x, inset_y);
}

Rect ui_titled_panel(Ui *ui, Rect *rect, const char *title) {
    *rect = ui_panel(ui, *rect, MARGIN, 0);
    cut_top(rect, 2, 0);
    Rect header = cut_top(rect, HEADER_HEIGHT - 2, 0);
    if (title)
        label_cut(ui, &header, style_heading(ui), title, MARGIN);
    return header;
}

void header_note(Ui *ui, Rect header, const char *text) {
    const TextStyle style = style_note(ui, ALIGN_RIGHT);
    if (label_width(ui, style, text) <= header.w)
        label(ui, header, style, text);
}

void draw_warning(Ui *ui, Rect view, const char *text) {
    const TextStyle style = {FONT_REGULAR, TEXT_SMALL, ui->theme->fault, ALIGN_CENTRE};
    const Vec2 size = paragraph_size(ui, style, text, view.w - (view.w > 160 ? 2 * GAP : 4), 6);
    const Rect place = {rect_centre(view).x - size.x / 2 - 0.5, view.y + GAP, size.x + 1, size.y};
    draw_panel(&ui->draw, rect_inset(place, -8, -4), CONTROL_RADIUS, ui->theme->panel);
    paragraph(ui, place, style, text);
}

void draw_tooltip(Ui *ui, Rect about, const char *text, const char *keys) {
    enum { PADDING = 8, WIDEST = 420, MOST_LINES = 24 };
    const TextStyle style = {FONT_REGULAR, TEXT_BODY, ui->theme->text, ALIGN_LEFT};
    const TextStyle key_style = {FONT_MONO, TEXT_SMALL, ui->theme->dim, ALIGN_RIGHT};
    const Vec2 size = paragraph_size(ui, style, text, WIDEST, MOST_LINES);
    const double key_width = keys ? label_width(ui, key_style, keys) + GAP : 0;
    Rect box = {0, rect_bottom(about) + 8, size.x + key_width + 2 * PADDING + 4, size.y + PADDING + 2};
    box.x = rect_centre(about).x - box.w / 2;
    if (rect_bottom(box) > ui->window.h - 4)
        box.y = about.y - 8 - box.h;
    box = rect_keep_inside(box, rect_inset(ui->window, 8, 8));
    const DrawState before = draw_layer(&ui->draw, LAYER_TIP);
    draw_floating(ui, box, CONTROL_RADIUS, ui->theme->raised);
    const Rect inside = {box.x + PADDING + 2, box.y + PADDING / 2.0 + 1, size.x + key_width, size.y};
    paragraph(ui, (Rect){inside.x, inside.y, size.x, size.y}, style, text);
    if (keys)
        label(ui, (Rect){inside.x, inside.y, inside.w, paragraph_line_height(style)}, key_style, keys);
    ui->draw.state = before;
}

static TextStyle button_style(const Ui *ui, const Button *button) {
    const bool is_bold = button->look == BUTTON_PRIMARY || button->is_current;
    return (TextStyle){is_bold ? FONT_BOLD : FONT_REGULAR, button->is_small ? TEXT_SMALL : TEXT_BODY,
                       ui->theme->text, ALIGN_CENTRE};
}

static double button_content_width(const Ui *ui, const Button *button, TextStyle style) {
    return label_width(ui, style, button->text) + (button->icon ? ICON_WIDTH : 0) +
           (button->opens_menu ? 14 : 0);
}

double button_width(const Ui *ui, const Button *button) {
    if (!button->text)
        return CONTROL_HEIGHT;
    // As if it were not the current tab, so that its neighbours hold still.
    const TextStyle style = button_style(ui, &(Button){.look = button->look});
    return ceil(button_content_width(ui, button, style)) + 2 * BUTTON_PADDING;
}

bool ui_button(Ui *ui, const char *name, Rect rect, const Button *button) {
    const Theme *theme = ui->theme;
    if (ui->is_printed)
        return false;
    Touch touch = ui_control(ui, name, rect,
                             (ControlOptions){button->tip, button->is_disabled ? CURSOR_ARROW : CURSOR_HAND});
    if (button->is_disabled)
        touch = (Touch){.focused = touch.focused};
    const bool is_flat = button->look == BUTTON_QUIET && !button->is_current;
    const bool is_bright = button->look == BUTTON_PRIMARY && !button->is_disabled;
    const Color fill = is_bright ? theme->text : is_flat ? (Color){0} : theme->raised;
    const double radius = button->is_round ? rect.h / 2 : CONTROL_RADIUS;
    draw_panel(&ui->draw, rect, radius, touch_color(ui, touch, fill));
    draw_focus(ui, touch, rect, radius);

    TextStyle style = button_style(ui, button);
    style.color = is_bright ? theme->background : is_flat && !touch.hovered ? theme->dim : theme->text;
    if (button->is_disabled)
        style.color = color_mix(style.color, is_flat ? theme->background : fill, 0.6);
    if (!button->text) {
        draw_icon(&ui->draw, button->icon, rect_centre(rect), style.color);
        return touch.clicked;
    }
    Rect content =
        rect_around(rect_centre(rect), fmin(button_content_width(ui, button, style), rect.w - 4), rect.h);
    if (button->icon)
        draw_icon(&ui->draw, button->icon, rect_at(cut_left(&content, ICON_WIDTH, 0), 0.3, 0.5), style.color);
    if (button->opens_menu)
        draw_icon(&ui->draw, ICON_DOWN, rect_at(cut_right(&content, 14, 0), 0.75, 0.5), style.color);
    label(ui, content, style, button->text);
    return touch.clicked;
}

static Rect button_place(Rect slot) {
    return rect_with_height(slot, slot.h > 32 ? CONTROL_HEIGHT : slot.h);
}

bool ui_button_left(Ui *ui, const char *name, Rect *row, const Button *button) {
    return ui_button(ui, name, button_place(cut_left(row, button_width(ui, button), 8)), button);
}

bool ui_button_right(Ui *ui, const char *name, Rect *row, const Button *button) {
    return ui_button(ui, name, button_place(cut_right(row, button_width(ui, button), 8)), button);
}

static double segment_width(const Ui *ui, const char *text) {
    return ceil(label_width(ui, style_heading(ui), text)) + 2 * SEGMENT_PADDING;
}

double segments_width(const Ui *ui, const char *const *labels) {
    double width = 4;
    for (; *labels; labels++)
        width += segment_width(ui, *labels);
    return width;
}

int ui_segments(Ui *ui, const char *name, Rect rect, const char *const *labels, int chosen, const char *tip) {
    int count = 0;
    while (labels[count])
        count++;
    const Touch whole = ui_control(ui, name, rect, (ControlOptions){.tip = tip});
    const Vec2 arrows = whole.focused ? ui_take_arrows(ui) : (Vec2){0, 0};
    int result = arrows.x + arrows.y == 0
                     ? chosen
                     : clamp_int(chosen + (int)clamp(arrows.x + arrows.y, -1, 1), 0, count - 1);
    if (whole.clicked && whole.focused)
        result = chosen + 1 < count ? chosen + 1 : 0;
    draw_panel(&ui->draw, rect, CONTROL_RADIUS + 1, ui->theme->raised);
    draw_focus(ui, whole, rect, CONTROL_RADIUS + 1);

    Rect row = rect_inset(rect, 2, 2);
    const double spare = (rect.w - segments_width(ui, labels)) / count;
    for (int i = 0; i < count; i++) {
        const Rect cell = cut_left(&row, segment_width(ui, labels[i]) + spare, 0);
        const Touch touch = ui_control(ui, ui_format(ui, "%s:%s", name, labels[i]), cell,
                                       (ControlOptions){tip, CURSOR_HAND, .skips_tab = true});
        result = touch.clicked ? i : result;
        draw_panel(&ui->draw, cell, CONTROL_RADIUS - 1,
                   touch_color(ui, touch, i == chosen ? ui->theme->text : (Color){0}));
        const Color color = i == chosen     ? ui->theme->background
                            : touch.hovered ? ui->theme->text
                                            : ui->theme->dim;
        label(ui, cell, (TextStyle){i == chosen ? FONT_BOLD : FONT_REGULAR, TEXT_BODY, color, ALIGN_CENTRE},
              labels[i]);
    }
    return result;
}

double switch_width(const Ui *ui, const char *text) {
    return SWITCH_WIDTH + 8 + ceil(label_width(ui, style_note(ui, ALIGN_LEFT), text));
}

bool ui_switch(Ui *ui, const char *name, Rect rect, const char *text, bool is_on, const char *tip) {
    const Theme *theme = ui->theme;
    const Touch touch = ui_control(ui, name, rect, (ControlOptions){tip, CURSOR_HAND});
    is_on ^= touch.clicked;
    const Rect track = rect_with_height(cut_left(&rect, SWITCH_WIDTH, 8), 16);
    const double travel = ui_animate(ui, name, is_on);
    draw_panel(&ui->draw, track, 8, touch_color(ui, touch, color_mix(theme->grid, theme->text, travel)));
    draw_circle(&ui->draw, (Vec2){lerp(track.x + 8, rect_right(track) - 8, travel), track.y + 8}, 5.5,
                color_mix(theme->dim, theme->background, travel));
    draw_focus(ui, touch, track, 8);
    TextStyle style = style_note(ui, ALIGN_LEFT);
    style.color = is_on || touch.hovered ? theme->text : theme->dim;
    label(ui, rect, style, text);
    return is_on;
}

double slider_x(Rect rect, double share) {
    return lerp(rect.x + KNOB_RADIUS, rect_right(rect) - KNOB_RADIUS, share);
}

bool ui_slider(Ui *ui, const char *name, Rect rect, double *share, const char *tip, double key_step) {
    if (ui->is_printed)
        return false;
    const Touch touch = ui_control(ui, name, rect, (ControlOptions){tip, CURSOR_HAND});
    const double left = slider_x(rect, 0), right = slider_x(rect, 1), y = rect_centre(rect).y;
    double wanted = touch.held ? inverse_lerp(left, right, ui->pointer.x) : NAN;
    if (touch.focused) {
        const Vec2 arrows = ui_take_arrows(ui);
        if (arrows.x != arrows.y)
            wanted = *share + (arrows.x - arrows.y) * (key_step > 0 ? key_step : 0.01);
        wanted = ui_take_key(ui, KEY_HOME, 0) ? 0 : ui_take_key(ui, KEY_END, 0) ? 1 : wanted;
    }
    *share = clamp(isnan(wanted) ? *share : wanted, 0, 1);
    const Vec2 knob = {slider_x(rect, *share), y};
    draw_panel(&ui->draw, (Rect){left - 2, y - 2, right - left + 4, 4}, 2, ui->theme->grid);
    draw_box(&ui->draw, (Rect){left - 2, y - 2, knob.x - left + 4, 4}, 2, ui->theme->text);
    draw_circle(&ui->draw, knob, KNOB_RADIUS + 5, touch_color(ui, touch, (Color){0}));
    draw_circle(&ui->draw, knob, KNOB_RADIUS, ui->theme->text);
    draw_focus(ui, touch, rect_around(knob, 2 * KNOB_RADIUS + 2, 2 * KNOB_RADIUS + 2), KNOB_RADIUS + 1);
    return !isnan(wanted);
}

void ui_scroll(Ui *ui, const char *name, Rect view, double content_height, double *offset) {
    const double hidden = fmax(0, content_height - view.h);
    const Rect track = {rect_right(view), view.y + 4, 12, view.h - 8};
    *offset = clamp(*offset + ui_take_wheel(ui, (Rect){view.x, view.y, view.w + track.w, view.h}), 0, hidden);
    if (hidden == 0)
        return;
    ui->requests.can_scroll |=
        rect_contains(view, ui->pointer) && ui->draw.state.layer >= ui->before.modal_layer;
    const double length = fmin(track.h, fmax(28, track.h * view.h / content_height));
    const Touch touch = ui_control(ui, name, track, (ControlOptions){.skips_tab = true});
    if (touch.held)
        *offset = hidden * clamp((ui->pointer.y - track.y - length / 2) / (track.h - length), 0, 1);
    const Rect thumb = {track.x + 4, track.y + (track.h - length) * *offset / hidden, 4, length};
    draw_box(&ui->draw, thumb, 2, color_fade(ui->theme->dim, touch.hovered || touch.held ? 0.8 : 0.3));
}

void scroll_to_show(double view_height, double top, double bottom, double *offset) {
    *offset = fmin(fmax(*offset, bottom - view_height), top);
}
