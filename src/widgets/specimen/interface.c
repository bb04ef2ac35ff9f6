// Specimens that are pieces of an app. The origin is the middle of the screen.
#include "widgets/specimen/frame.h"

static TextStyle words(const SpecimenFrame *frame, Font font, double size, bool is_dim, Align align) {
    return (TextStyle){font, size, is_dim ? frame->ui->theme->dim : frame->ui->theme->text, align};
}

void specimen_text(const SpecimenFrame *frame, Vec2 anchor, TextStyle style, const char *text) {
    if (!frame->is_wordless) {
        label_at(frame->ui, anchor, style, text);
        return;
    }
    const double width = 0.85 * label_width(frame->ui, style, text), height = 0.55 * style.size;
    draw_box(&frame->ui->draw,
             (Rect){anchor.x - width * (int)style.align / 2, anchor.y - height / 2, width, height},
             height / 2, color_fade(style.color, 0.6));
}

static Color surface(const SpecimenFrame *frame) {
    return frame->ui->theme == &DARK_THEME ? color_mix(DARK_THEME.grid, DARK_THEME.dim, 0.08)
                                           : frame->ui->theme->panel;
}

// Only the shadow's rim can be seen, so only that is drawn.
static void lifted(const SpecimenFrame *frame, Rect rect, double radius) {
    const Rect shadow = {rect.x, rect.y + 3, rect.w, rect.h};
    // In whole pixels, its sides are plain rectangles.
    const double scale = frame->ui->draw.state.scale, band = fmax(1, round(4 * scale)) / scale;
    draw_outline(&frame->ui->draw, rect_inset(shadow, -2 * band, -2 * band), radius + 2 * band, band,
                 (Color){0, 0, 0, 18});
    draw_outline(&frame->ui->draw, rect_inset(shadow, -band, -band), radius + band, 2 * band,
                 (Color){0, 0, 0, 35});
    draw_box(&frame->ui->draw, rect, radius, surface(frame));
}

static void pill(const SpecimenFrame *frame, Rect rect, const char *text, bool is_filled) {
    Ui *ui = frame->ui;
    draw_box(&ui->draw, rect, 7, is_filled ? frame->color : color_fade(ui->theme->dim, 0.22));
    specimen_text(frame, rect_centre(rect),
                  (TextStyle){FONT_BOLD, 11, is_filled ? ui->theme->panel : ui->theme->text, ALIGN_CENTRE},
                  text);
}

// The app that things open over: a bar and a list of messages, whose lines are bars so as not to be read.
// It is dimmed by darkening its colours, which costs less than blending a scrim over all of it.
static void inbox(const SpecimenFrame *frame, double dimming) {
    DrawList *draw = &frame->ui->draw;
    Theme dimmed = *frame->ui->theme;
    Color *const colors[] = {&dimmed.background, &dimmed.panel, &dimmed.raised, &dimmed.grid, &dimmed.dim};
    for (size_t i = 0; i < COUNT_OF(colors); i++)
        *colors[i] = color_mix(*colors[i], (Color){0, 0, 0, 255}, 0.45 * clamp(dimming, 0, 1));
    const Theme *theme = &dimmed;
    draw_panel(draw, frame->screen, 0, theme->background);
    Rect rest = frame->screen;
    const Rect bar = cut_top(&rest, 36, 4);
    draw_panel(draw, bar, 0, theme->panel);
    for (int line = -1; line <= 1; line++)
        draw_line(draw, (Vec2){bar.x + 14, bar.y + 18 + 4 * line}, (Vec2){bar.x + 26, bar.y + 18 + 4 * line},
                  1.5, theme->dim);
    draw_panel(draw, (Rect){bar.x + 38, bar.y + 14, 44, 8}, 4, theme->dim);
    draw_circle(draw, (Vec2){rect_right(bar) - 20, bar.y + 18}, 8, theme->grid);
    for (uint64_t i = 0; rest.h > 0 && i < 40; i++) {
        const Rect row = {rest.x, cut_top(&rest, 40, 0).y, rest.w, 40};
        draw_circle(draw, (Vec2){row.x + 24, row.y + 20}, 12, theme->raised);
        draw_panel(draw, (Rect){row.x + 46, row.y + 10, lerp(48, 92, random_unit(1, i)), 7}, 3.5,
                   theme->grid);
        draw_panel(draw, (Rect){row.x + 46, row.y + 23, (row.w - 64) * lerp(0.55, 1, random_unit(2, i)), 6},
                   3, theme->raised);
    }
}

void draw_modal(const SpecimenFrame *frame) {
    Ui *ui = frame->ui;
    inbox(frame, frame->value);
    const DrawState before = draw_opacity(&ui->draw, clamp(1.6 * frame->value, 0, 1));
    draw_move(&ui->draw, (Vec2){0, 36 * (1 - frame->value)}, fmax(0.05, lerp(0.7, 1, frame->value)));
    lifted(frame, (Rect){-88, -58, 176, 116}, 12);
    specimen_text(frame, (Vec2){-74, -36}, words(frame, FONT_BOLD, 13, false, ALIGN_LEFT),
                  "Discard the draft?");
    specimen_text(frame, (Vec2){-74, -15}, words(frame, FONT_REGULAR, 11, true, ALIGN_LEFT),
                  "It has not been sent, and");
    specimen_text(frame, (Vec2){-74, 0}, words(frame, FONT_REGULAR, 11, true, ALIGN_LEFT),
                  "cannot be brought back.");
    pill(frame, (Rect){-74, 20, 70, 26}, "Keep", false);
    pill(frame, (Rect){4, 20, 70, 26}, "Discard", true);
    ui->draw.state = before;
}

// It is wider than it looks, so that overshooting opens no gap behind it.
void draw_drawer(const SpecimenFrame *frame) {
    static const char *const items[] = {"Inbox", "Starred", "Sent", "Drafts", "Archive"};
    Ui *ui = frame->ui;
    const double width = 148, x = frame->screen.x - width * (1 - frame->value), top = frame->screen.y;
    inbox(frame, frame->value);
    if (frame->value <= 0)
        return;
    lifted(frame, (Rect){x - 2 * width, top - 20, 3 * width, frame->screen.h + 40}, 0);
    draw_circle(&ui->draw, (Vec2){x + 28, top + 28}, 14, frame->color);
    specimen_text(frame, (Vec2){x + 50, top + 28}, words(frame, FONT_BOLD, 13, false, ALIGN_LEFT), "Mail");
    draw_box(&ui->draw, (Rect){x + 8, top + 54, width - 16, 28}, 7, color_fade(frame->color, 0.18));
    for (size_t i = 0; i < COUNT_OF(items); i++) {
        const double y = top + 68 + 30 * (double)i;
        draw_ring(&ui->draw, (Vec2){x + 26, y}, 5, 1.5, i == 0 ? frame->color : ui->theme->dim);
        specimen_text(frame, (Vec2){x + 42, y},
                      words(frame, i == 0 ? FONT_BOLD : FONT_REGULAR, 12, i > 0, ALIGN_LEFT), items[i]);
    }
}

void draw_toast(const SpecimenFrame *frame) {
    Ui *ui = frame->ui;
    const Rect toast = {-96, rect_bottom(frame->screen) - 68, 192, 44};
    inbox(frame, 0);
    const DrawState before = draw_move(&ui->draw, (Vec2){0, 80 * (1 - frame->value)}, 1);
    lifted(frame, toast, 10);
    draw_circle(&ui->draw, (Vec2){toast.x + 22, toast.y + 22}, 10, frame->color);
    draw_icon(&ui->draw, ICON_CHECK, (Vec2){toast.x + 22, toast.y + 22}, ui->theme->panel);
    specimen_text(frame, (Vec2){toast.x + 40, toast.y + 22}, words(frame, FONT_BOLD, 12, false, ALIGN_LEFT),
                  "Message sent");
    specimen_text(frame, (Vec2){rect_right(toast) - 14, toast.y + 22},
                  (TextStyle){FONT_BOLD, 11, frame->color, ALIGN_RIGHT}, "Undo");
    ui->draw.state = before;
}

static void switch_row(const SpecimenFrame *frame, double y, const char *name, const char *detail,
                       double value, Color on) {
    Ui *ui = frame->ui;
    const Rect track = {34, y - 14, 54, 28};
    specimen_text(frame, (Vec2){-88, y - 8}, words(frame, FONT_BOLD, 12, false, ALIGN_LEFT), name);
    specimen_text(frame, (Vec2){-88, y + 8}, words(frame, FONT_REGULAR, 10, true, ALIGN_LEFT), detail);
    draw_box(&ui->draw, track, 14, color_mix_oklab(ui->theme->grid, on, clamp(value, 0, 1)));
    draw_circle(&ui->draw, (Vec2){lerp(track.x + 14, rect_right(track) - 14, value), y}, 11,
                (Color){255, 255, 255, 255});
}

void draw_toggle(const SpecimenFrame *frame) {
    const Color dim = color_mix(frame->ui->theme->grid, frame->ui->theme->dim, 0.5);
    draw_box(&frame->ui->draw, (Rect){-100, -80, 200, 160}, 12, frame->ui->theme->panel);
    switch_row(frame, -52, "Sounds", "For new messages", 1, dim);
    switch_row(frame, 0, "Focus", "Hold all alerts", frame->value, frame->color);
    switch_row(frame, 52, "Previews", "On the lock screen", 0, dim);
    for (int side = -1; side <= 1; side += 2)
        draw_rule(&frame->ui->draw, (Vec2){-88, 26 * side}, (Vec2){88, 26 * side}, frame->ui->theme->grid);
}

void draw_dropdown(const SpecimenFrame *frame) {
    static const char *const items[] = {"Newest first", "Oldest first", "Unread first", "By sender"};
    Ui *ui = frame->ui;
    const Rect field = {-84, -88, 168, 32},
               list = {field.x, rect_bottom(field) + 6, field.w, fmax(0, 120 * frame->value)};
    draw_box(&ui->draw, field, 8, surface(frame));
    specimen_text(frame, (Vec2){field.x + 12, field.y + 16}, words(frame, FONT_BOLD, 12, false, ALIGN_LEFT),
                  "Sort by");
    const double tip = 2.5 * cos(PI * frame->value), x = rect_right(field) - 18, y = field.y + 16;
    draw_stroke(&ui->draw, (Vec2[]){{x - 4.5, y - tip}, {x, y + tip}, {x + 4.5, y - tip}}, 3, 1.75,
                frame->color);
    const DrawState before = draw_opacity(&ui->draw, clamp(4 * frame->value, 0, 1));
    lifted(frame, list, 8);
    draw_clip(&ui->draw, list);
    draw_box(&ui->draw, (Rect){list.x + 4, list.y + 4, list.w - 8, 28}, 6, color_fade(frame->color, 0.18));
    for (size_t i = 0; i < COUNT_OF(items); i++)
        specimen_text(frame, (Vec2){list.x + 12, list.y + 18 + 28 * (double)i},
                      words(frame, FONT_REGULAR, 12, i > 0, ALIGN_LEFT), items[i]);
    draw_icon(&ui->draw, ICON_CHECK, (Vec2){rect_right(list) - 18, list.y + 18}, frame->color);
    ui->draw.state = before;
}

void draw_button_press(const SpecimenFrame *frame) {
    Ui *ui = frame->ui;
    draw_box(&ui->draw, (Rect){-100, -84, 200, 168}, 12, ui->theme->panel);
    specimen_text(frame, (Vec2){-84, -58}, words(frame, FONT_BOLD, 13, false, ALIGN_LEFT), "Your order");
    specimen_text(frame, (Vec2){-84, -34}, words(frame, FONT_REGULAR, 11, true, ALIGN_LEFT),
                  "3 items, sent today");
    specimen_text(frame, (Vec2){84, -34}, words(frame, FONT_BOLD, 11, false, ALIGN_RIGHT), "42.00");
    const DrawState before = draw_transform(&ui->draw, (Vec2){0, 32}, 1);
    draw_move(&ui->draw, (Vec2){0, 0}, lerp(1, 0.88, frame->value));
    draw_box(&ui->draw, (Rect){-80, -16, 160, 44}, 12, color_mix(frame->color, (Color){0, 0, 0, 255}, 0.45));
    draw_move(&ui->draw, (Vec2){0, 7 * fmin(frame->value, 1.15)}, 1);
    const Rect face = {-80, -24, 160, 44};
    draw_box(&ui->draw, face, 12, frame->color);
    specimen_text(frame, rect_centre(face), (TextStyle){FONT_BOLD, 14, ui->theme->panel, ALIGN_CENTRE},
                  "Check out");
    ui->draw.state = before;
}

void draw_progress(const SpecimenFrame *frame) {
    Ui *ui = frame->ui;
    const Rect track = {-84, 14, 140, 10};
    draw_box(&ui->draw, (Rect){-100, -56, 200, 112}, 12, ui->theme->panel);
    draw_box(&ui->draw, (Rect){-84, -40, 28, 34}, 6, color_fade(frame->color, 0.22));
    draw_arrow(&ui->draw, (Vec2){-70, -30}, (Vec2){0, -1}, 8, frame->color);
    draw_line(&ui->draw, (Vec2){-70, -24}, (Vec2){-70, -16}, 3, frame->color);
    specimen_text(frame, (Vec2){-46, -32}, words(frame, FONT_BOLD, 12, false, ALIGN_LEFT), "Holiday film");
    specimen_text(frame, (Vec2){-46, -15}, words(frame, FONT_REGULAR, 10, true, ALIGN_LEFT),
                  frame->value >= 0.9995 ? "Uploaded" : "Uploading");
    draw_box(&ui->draw, track, 5, ui->theme->grid);
    draw_box(&ui->draw, (Rect){track.x, track.y, track.w * clamp(frame->value, 0, 1.25), track.h}, 5,
             frame->color);
    specimen_text(frame, (Vec2){track.x, 40}, words(frame, FONT_MONO, 11, true, ALIGN_LEFT),
                  ui_format(ui, "%d%%", (int)round(100 * frame->value)));
}

void draw_color_change(const SpecimenFrame *frame) {
    Ui *ui = frame->ui;
    const Color night = {0x23, 0x2a, 0x5c, 255}, day = {0xff, 0xc9, 0x4d, 255}, white = {255, 255, 255, 255},
                ink = {0x2b, 0x1d, 0x05, 255};
    const Color text = color_mix_oklab(white, ink, clamp(6 * frame->value - 2.4, 0, 1));
    draw_box(&ui->draw, (Rect){-92, -84, 184, 132}, 14, color_mix_oklab(night, day, frame->value));
    draw_circle(
        &ui->draw, (Vec2){52, -44}, 20,
        color_mix_oklab((Color){0xb8, 0xc2, 0xf0, 255}, (Color){0xff, 0xf6, 0xd8, 255}, frame->value));
    specimen_text(frame, (Vec2){-76, -62}, (TextStyle){FONT_BOLD, 12, text, ALIGN_LEFT}, "Weather");
    specimen_text(frame, (Vec2){-76, 14}, (TextStyle){FONT_BOLD, 34, text, ALIGN_LEFT}, "18°");
    for (int step = 0; step < 23; step++)
        draw_box(&ui->draw, (Rect){-92 + 8 * step, 62, 8.5, 10}, 0, color_mix_oklab(night, day, step / 22.0));
    draw_arrow(&ui->draw, (Vec2){lerp(-88, 88, clamp(frame->value, -0.1, 1.1)), 75}, (Vec2){0, -1}, 8,
               frame->color);
}

void draw_staggered_list(const SpecimenFrame *frame) {
    static const char *const items[LIST_ROWS][2] = {
        {"Lisbon", "21°"}, {"Nairobi", "26°"}, {"Osaka", "17°"}, {"Quito", "14°"}, {"Tromsø", "3°"}};
    Ui *ui = frame->ui;
    for (int i = 0; i < LIST_ROWS; i++) {
        const Rect row = {-98, -93 + 38 * i, 196, 33};
        const double y = rect_centre(row).y;
        const DrawState before = draw_opacity(&ui->draw, clamp(1.6 * frame->rows[i], 0, 1));
        draw_move(&ui->draw, (Vec2){0, 24 * (1 - frame->rows[i])}, 1);
        draw_box(&ui->draw, row, 8, surface(frame));
        draw_circle(&ui->draw, (Vec2){row.x + 18, y}, 7, frame->color);
        specimen_text(frame, (Vec2){row.x + 34, y}, words(frame, FONT_BOLD, 12, false, ALIGN_LEFT),
                      items[i][0]);
        specimen_text(frame, (Vec2){rect_right(row) - 12, y},
                      words(frame, FONT_REGULAR, 12, true, ALIGN_RIGHT), items[i][1]);
        ui->draw.state = before;
    }
}
