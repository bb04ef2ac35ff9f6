#include "widgets/mix_pad.h"

#include "base/number.h"
#include "widgets/card_header.h"

#define BADGE_RADIUS 10.0

// The mix being driven, and the rectangle that its corners just touch.
typedef struct {
    const Stage *stage;
    char letter;
    const CardCurve *card;
    const Mix *mix;
    Rect span;
} Pad;

static Pad pad_for(const Stage *stage, char letter, Rect span) {
    const CardCurve *card = stage_card(stage, letter);
    return (Pad){stage, letter, card, &card->mix, span};
}

static Rect polygon_bounds(int count) {
    Vec2 low = {0, 0}, high = {0, 0};
    for (int i = 0; i < count; i++) {
        const Vec2 corner = polygon_corner(count, i);
        low = (Vec2){fmin(low.x, corner.x), fmin(low.y, corner.y)};
        high = (Vec2){fmax(high.x, corner.x), fmax(high.y, corner.y)};
    }
    return (Rect){low.x, low.y, high.x - low.x, high.y - low.y};
}

static Vec2 map_between(Rect from, Rect to, Vec2 point) {
    return rect_at(to, (point.x - from.x) / from.w, (point.y - from.y) / from.h);
}

static Vec2 place_of(const Pad *pad, const double *weights) {
    if (pad->mix->count == 2)
        return rect_at(pad->span, weights[1], 0.5);
    return map_between(polygon_bounds(pad->mix->count), pad->span, polygon_point(pad->mix->count, weights));
}

static Vec2 corner_of(const Pad *pad, int index) {
    double weights[MOST_CORNERS] = {0};
    weights[index] = 1;
    return place_of(pad, weights);
}

// With `follows_w` that is not the weight in the mix, which may be any formula of w.
static Vec2 puck_of(const Pad *pad) {
    return pad->mix->follows_w ? rect_at(pad->span, pad->stage->slide->weight, 0.5)
                               : place_of(pad, pad->mix->weights);
}

// A card whose text does not compile is being edited, so it is not overwritten.
static bool begin_rewrite(const Pad *pad, Text *text) {
    if (pad->card->is_broken)
        stage_notify(pad->stage, "Mend the text of card %c first: the pad rewrites it.", pad->letter);
    else
        text_set(text, pad->card->good.bytes);
    return !pad->card->is_broken;
}

static void end_rewrite(const Pad *pad, Text *text) {
    slide_set_text(pad->stage->slide, pad->letter, text->bytes);
    text_free(text);
}

static void move_puck(const Pad *pad, Vec2 point) {
    const Mix *mix = pad->mix;
    const double along = round(100 * clamp((point.x - pad->span.x) / pad->span.w, 0, 1)) / 100;
    double weights[MOST_CORNERS] = {1 - along, along};
    if (mix->count > 2)
        polygon_weights(mix->count, map_between(pad->span, polygon_bounds(mix->count), point), weights);
    Text text = {0};
    if (mix->follows_w) {
        pad->stage->slide->weight = along;
    } else if (begin_rewrite(pad, &text)) {
        mix_write_weights(mix, weights, &text);
        end_rewrite(pad, &text);
    }
}

// Among the cards that have been revealed.
static char driven_letter(const Stage *stage) {
    Slide seen = *stage->slide;
    seen.card_count -= stage->unrevealed;
    seen.focus = (char)(slide_find(&seen, seen.focus) < 0 ? 0 : seen.focus);
    return cards_mix_letter(stage->cards, &seen);
}

void mix_follow_pointer(const Stage *stage, Rect area) {
    const char letter = driven_letter(stage);
    if (letter) {
        const Pad pad = pad_for(stage, letter, area);
        move_puck(&pad, stage->ui->pointer);
    }
}

static bool uses(const Stage *stage, char user, char used) {
    return user == used || (stage_card(stage, user)->uses >> (used - 'A') & 1);
}

void mix_make(const Stage *stage) {
    Slide *slide = stage->slide;
    const bool is_full = slide->card_count == MAX_CARDS;
    char other = 0;
    for (int i = slide->card_count - 1; i >= 0; i--)
        if (is_full ? !uses(stage, slide->cards[i].letter, slide->focus)
                    : slide->cards[i].letter != slide->focus)
            other = slide->cards[i].letter;
    Text text = {0};
    if (is_full)
        text_append_format(&text, "mix(%s, %s, w)", slide->cards[slide_find(slide, slide->focus)].text,
                           other ? (char[]){other, 0} : "linear");
    else if (other)
        text_append_format(&text, "mix(%c, %c, w)", other < slide->focus ? other : slide->focus,
                           other < slide->focus ? slide->focus : other);
    else if (slide->focus)
        text_append_format(&text, "mix(%c, mirror(%c), w)", slide->focus, slide->focus);
    else
        text_append(&text, "mix(smoothstart2, smoothstop2, w)");
    if (!slide_add(slide, text.bytes))
        slide_set_text(slide, slide->focus, text.bytes);
    text_free(&text);
}

// An operand that is not a card goes by its number.
static void draw_operand(const Pad *pad, Vec2 centre, double radius, int index) {
    Ui *ui = pad->stage->ui;
    if (pad->mix->letters[index])
        draw_card_badge(pad->stage, centre, radius, pad->mix->letters[index]);
    else
        draw_badge(ui, centre, radius, ui_format(ui, "%d", index + 1), ui->theme->dim);
}

static void toggle(const Pad *pad, int index, char letter) {
    Text text = {0};
    if (index >= 0 && pad->mix->count == 2) {
        stage_notify(pad->stage, "A mix needs two curves. Add another before taking this one out.");
    } else if (index < 0 && pad->mix->count == MOST_CORNERS) {
        stage_notify(pad->stage, "The pad mixes at most %d curves.", MOST_CORNERS);
    } else if (begin_rewrite(pad, &text)) {
        if (index >= 0)
            mix_remove_operand(pad->mix, index, &text);
        else
            mix_add_operand(pad->mix, letter, &text);
        end_rewrite(pad, &text);
    }
}

// A card, by `letter`, or another operand; `index` is its place in the mix, or -1.
typedef struct {
    int index;
    char letter;
} Chip;

static int list_chips(const Pad *pad, Chip *chips) {
    const Slide *slide = pad->stage->slide;
    int count = 0;
    for (int i = 0; i < pad->mix->count; i++)
        if (!pad->mix->letters[i])
            chips[count++] = (Chip){i, 0};
    for (int card = 0; card < slide->card_count - pad->stage->unrevealed; card++) {
        Chip chip = {-1, slide->cards[card].letter};
        for (int i = 0; i < pad->mix->count; i++)
            chip.index = pad->mix->letters[i] == chip.letter ? i : chip.index;
        if (!uses(pad->stage, chip.letter, pad->letter))
            chips[count++] = chip;
    }
    return count;
}

static void chip_control(const Pad *pad, Rect box, Chip chip) {
    Ui *ui = pad->stage->ui;
    const char *name = chip.letter ? ui_format(ui, "%c", chip.letter) : ui_format(ui, "%d", chip.index + 1);
    const Span operand = pad->mix->operands[chip.index < 0 ? 0 : chip.index];
    const char *tip = chip.index < 0 ? ui_format(ui, "Add %s to the mix", name)
                                     : ui_format(ui, "Take %.*s out of the mix", quoted_length(operand),
                                                 pad->card->good.bytes + operand.offset);
    const Touch touch =
        ui_control(ui, ui_format(ui, "mix-%s", name), box, (ControlOptions){tip, CURSOR_HAND});
    const double radius = fmin(8.5, box.w / 2 - 0.5);
    const Vec2 centre = rect_centre(box);
    draw_circle(&ui->draw, centre, radius + 3, touch_color(ui, touch, (Color){0}));
    if (chip.index >= 0) {
        draw_operand(pad, centre, radius, chip.index);
    } else {
        const Color color = stage_color(pad->stage, chip.letter);
        draw_ring(&ui->draw, centre, radius - 0.5, 1, color_fade(color, 0.5));
        label_at(ui, centre, (TextStyle){FONT_BOLD, round(radius * 1.25), color, ALIGN_CENTRE}, name);
    }
    draw_focus(ui, touch, rect_around(centre, 2 * radius, 2 * radius), radius);
    if (touch.clicked)
        toggle(pad, chip.index, chip.letter);
}

static void header_row(const Pad *pad, Rect header) {
    Ui *ui = pad->stage->ui;
    Chip chips[MOST_CORNERS + MAX_CARDS];
    const int count = list_chips(pad, chips);
    const double step = clamp((header.w - 32) / count, 12, 22);
    Rect row = rect_with_height(cut_right(&header, step * count, 4), 24);
    label(ui, header, style_heading(ui),
          label_first_fitting(ui, style_heading(ui), header.w, (const char *[]){"Mix weight", "Mix", NULL}));
    for (int i = 0; i < count; i++)
        chip_control(pad, cut_left(&row, step, 0), chips[i]);
}

static void draw_corners(const Pad *pad) {
    Ui *ui = pad->stage->ui;
    const int count = pad->mix->count;
    const double radius = count > 4 && pad->span.h < 90 ? 8 : BADGE_RADIUS;
    for (int i = 0; i < count; i++) {
        Vec2 corner = corner_of(pad, i);
        const double outward = corner.x < rect_centre(pad->span).x - 1 ? -1 : 1;
        TextStyle style = style_tick(ui, outward < 0 ? ALIGN_RIGHT : ALIGN_LEFT);
        Vec2 beside = {corner.x + outward * (radius + 5), corner.y};
        if (count == 2) {
            corner.x += outward * 22;
            beside = (Vec2){corner.x, corner.y + 24};
            style.align = ALIGN_CENTRE;
        }
        draw_operand(pad, corner, radius, i);
        label_at(ui, beside, style, ui_format(ui, "%d%%", (int)round(100 * pad->mix->weights[i])));
    }
}

static void draw_figure(const Pad *pad, Touch touch) {
    Ui *ui = pad->stage->ui;
    const int count = pad->mix->count;
    const Color color = stage_color(pad->stage, pad->letter),
                line = color_mix(ui->theme->grid, ui->theme->dim, 0.2);
    const Vec2 puck = puck_of(pad);
    Vec2 corners[MOST_CORNERS + 1];
    for (int i = 0; i <= count; i++)
        corners[i] = corner_of(pad, i < count ? i : 0);
    if (count == 2) {
        draw_line(&ui->draw, corners[0], corners[1], 4, line);
        const NumberText weight =
            number_fixed(pad->mix->follows_w ? pad->stage->slide->weight : pad->mix->weights[1], 2);
        label_at(ui, vec2_add(rect_centre(pad->span), (Vec2){0, -26}),
                 (TextStyle){FONT_MONO, TEXT_BODY, color, ALIGN_CENTRE},
                 ui_format(ui, "%c: %s%s", pad->letter, pad->mix->follows_w ? "w = " : "", weight.text));
    } else {
        draw_polygon(&ui->draw, corners, (size_t)count, color_mix(ui->theme->raised, ui->theme->panel, 0.6));
        draw_stroke(&ui->draw, corners, (size_t)count + 1, 1.5, line);
        for (int i = 0; i < count; i++)
            draw_line(&ui->draw, puck, corners[i], 1 + 2 * pad->mix->weights[i],
                      color_fade(color, 0.15 + 0.6 * pad->mix->weights[i]));
    }
    draw_corners(pad);
    const bool is_live = touch.held || pad->stage->is_mixing;
    draw_circle(&ui->draw, puck, count == 2 ? 16 : 13,
                color_fade(color, is_live         ? 0.4
                                  : touch.hovered ? 0.3
                                                  : 0.2));
    draw_circle(&ui->draw, puck, count == 2 ? 9.5 : 7.5, color);
}

static void empty_pad(const Stage *stage, Rect header, Rect inside) {
    Ui *ui = stage->ui;
    label(ui, header, style_heading(ui), "Mix weight");
    draw_panel(&ui->draw, inside, CONTROL_RADIUS, ui->theme->raised);
    Rect content = rect_with_height(rect_inset(inside, 8, 0), 60);
    label(ui, cut_top(&content, 24, 8), style_note(ui, ALIGN_CENTRE), "Mix curves with the mouse");
    const bool is_full = stage->slide->card_count == MAX_CARDS;
    const Button button = {is_full ? ui_format(ui, "Make %c a mix", stage->slide->focus) : "Make a mix",
                           .look = BUTTON_PRIMARY,
                           .tip = "A card between two others, by the weight that this pad sets"};
    if (ui_button(ui, "make-mix",
                  rect_around(rect_centre(content), button_width(ui, &button), CONTROL_HEIGHT), &button))
        mix_make(stage);
}

void mix_pad(const Stage *stage, Rect panel) {
    Ui *ui = stage->ui;
    const char letter = driven_letter(stage), any = cards_mix_letter(stage->cards, stage->slide);
    if (any && !letter) {
        card_panel(stage, panel, any);
        return;
    }
    const Rect header = ui_titled_panel(ui, &panel, NULL);
    const bool is_line = letter && stage_card(stage, letter)->mix.count == 2;
    const char *const hints[] = {"Drag, or hold M and move the mouse", "Drag, or hold M", NULL};
    if (is_line && panel.h >= 120 && stage_metrics(stage)->hint_height > 0)
        label(ui, cut_bottom(&panel, stage_metrics(stage)->hint_height, 0), style_note(ui, ALIGN_LEFT),
              label_first_fitting(ui, style_note(ui, ALIGN_LEFT), panel.w, hints));
    else
        cut_bottom(&panel, GAP, 0);
    if (!letter) {
        empty_pad(stage, header, panel);
        return;
    }
    const Rect room = is_line ? rect_inset(panel, 44, 0) : rect_inset(panel, 48, 16);
    const Pad pad = pad_for(
        stage, letter, is_line ? room : rect_around(rect_centre(room), fmin(room.w, 2 * room.h), room.h));
    header_row(&pad, header);
    const char *tip =
        ui_format(ui, "Drag to mix card %c, or hold the key and move the mouse anywhere", letter);
    const Touch touch =
        ui_control(ui, "mix-pad", panel, (ControlOptions){tip, is_line ? CURSOR_ACROSS : CURSOR_MOVE});
    const Vec2 nudge = touch.focused ? ui_take_arrows(ui) : (Vec2){0, 0};
    const double reach = is_line ? 0.01 : 0.04;
    if (touch.held)
        move_puck(&pad, ui->pointer);
    else if (nudge.x != 0 || nudge.y != 0)
        move_puck(&pad, vec2_add(puck_of(&pad),
                                 (Vec2){nudge.x * reach * pad.span.w, nudge.y * reach * pad.span.h}));
    draw_panel(&ui->draw, panel, CONTROL_RADIUS, ui->theme->raised);
    draw_focus(ui, touch, panel, CONTROL_RADIUS);
    draw_figure(&pad, touch);
}
