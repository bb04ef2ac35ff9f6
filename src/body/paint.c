#include "body/staging.h"

#define STRIKE_THICKNESS 0.05
// In ems: the bar beside highlighted code, and how far a lit term's backing reaches past it.
#define BAND_BAR 0.16
#define LIT_MARGIN 0.12

typedef struct {
    Ui *ui;
    const Body *body;
    Placing placing;
} Painter;

static Rect in_units(const Painter *painter, Rect box) {
    const Placing placing = painter->placing;
    return (Rect){placing.corner.x + box.x * placing.size, placing.corner.y + box.y * placing.size,
                  box.w * placing.size, box.h * placing.size};
}

static Rect bounds_of(const Painter *painter, const Sprite *sprite) {
    Mark moved = *sprite->mark;
    moved.box = sprite->box;
    moved.box.y += sprite->lift;
    return in_units(painter, mark_bounds(&moved));
}

// In units: how far the renderer moves a baseline at `y` to put it on a pixel's edge.
static double snap_shift(const DrawList *list, double y) {
    const double pixels = list->state.resting_y + y * list->state.resting_scale;
    return (round(pixels) - pixels) / list->state.resting_scale;
}

// Thinner than a pixel it would be faint beside the glyphs, whose strokes the eye joins up.
static void paint_rule(DrawList *list, Rect box, Color color) {
    const double pixel = 1 / list->state.scale;
    box.y += snap_shift(list, box.y);
    draw_box(list, (Rect){box.x, box.y, fmax(box.w, box.w > 0 ? pixel : 0), fmax(box.h, pixel)}, 0, color);
}

static void paint_dots(DrawList *list, Rect text, Color color, bool is_solid) {
    const double dot = fmax(1 / list->state.scale, 0.06 * text.h), y = text.y + 0.2 * text.h;
    const int count = is_solid ? 1 : (int)clamp(round(text.w / (2.2 * dot)), 2, 200);
    const double width = is_solid ? text.w : dot;
    for (int i = 0; i < count; i++)
        paint_rule(list, (Rect){text.x + (is_solid ? 0 : i * (text.w - dot) / (count - 1)), y, width, dot},
                   color);
}

static void paint_number(const Painter *painter, const Sprite *sprite, Rect box) {
    const Mark *mark = sprite->mark;
    DrawList *list = &painter->ui->draw;
    Text shown = {0};
    if (mark->font == FONT_MATHS)
        tex_number_text(mark->number->text, mark->is_script, &shown);
    else
        text_set(&shown, mark->number->text);
    draw_text(list, box, mark->font, DIRECTION_LEFT_TO_RIGHT, text_of(&shown), shown.length, sprite->color);
    text_free(&shown);
    if (mark->number->is_settable && !painter->ui->is_printed) {
        const bool is_touched =
            sprite->opacity == 1 &&
            number_drag(mark->number, painter->body->stage, rect_inset(bounds_of(painter, sprite), -2, 0));
        paint_dots(list, box, sprite->color, is_touched);
    }
}

static void paint_text(const Painter *painter, const Sprite *sprite, Rect box) {
    const Mark *mark = sprite->mark;
    DrawList *list = &painter->ui->draw;
    const double snaps = sprite->snaps * painter->placing.size;
    box.y += snaps;
    draw_move(list, (Vec2){0, -snaps}, 1);
    if (mark->number)
        paint_number(painter, sprite, box);
    else
        draw_text(list, box, mark->font, mark->direction, mark->text, mark->length, sprite->color);
}

static void paint_sprite(const Painter *painter, const Sprite *sprite) {
    Ui *ui = painter->ui;
    const double size = painter->placing.size;
    const Rect box = in_units(painter, sprite->box);
    const BodyPictures *pictures = &painter->body->pictures;
    const DrawState before = draw_opacity(&ui->draw, sprite->opacity);
    draw_move(&ui->draw, (Vec2){0, sprite->lift * size}, 1);
    switch (sprite->mark->kind) {
    case MARK_TEXT: paint_text(painter, sprite, box); break;
    case MARK_RULE: paint_rule(&ui->draw, box, sprite->color); break;
    case MARK_STRIKE:
        draw_line(&ui->draw, rect_at(box, 0, 1), rect_at(box, 1, 0), STRIKE_THICKNESS * size, sprite->color);
        break;
    case MARK_PANEL:
        draw_panel(&ui->draw, box, PANEL_CORNER * size, ui->theme->panel);
        if (sprite->mark->ink == INK_FAULT)
            draw_outline(&ui->draw, box, PANEL_CORNER * size, 1, sprite->color);
        break;
    case MARK_PICTURE: pictures->draw(pictures->context, ui, sprite->mark->text, box); break;
    }
    ui->draw.state = before;
}

static char curve_of(const Mark *mark) {
    return (char)(mark->curve || !mark->number ? mark->curve : mark->number->card);
}

// A term is a run of marks in one curve's colour, as far as it stays on its line. Returns the sprite after
// it.
static size_t find_term(const Painter *painter, const Staging *staging, size_t first, Rect *bounds) {
    const Sprite *sprites = staging->sprites.items;
    const double near = painter->placing.size;
    size_t end = first + 1;
    *bounds = bounds_of(painter, &sprites[first]);
    for (; end < staging->sprites.count && curve_of(sprites[end].mark) == curve_of(sprites[first].mark);
         end++) {
        const Rect next = bounds_of(painter, &sprites[end]);
        const Rect shared = rect_intersect(
            rect_inset(*bounds, -near, next.h > 0 && sprites[end].mark->font == FONT_MATHS ? -near / 2 : 0),
            next);
        if (sprites[end].mark->kind == MARK_TEXT && (shared.w <= 0 || shared.h <= 0))
            break;
        *bounds = rect_join(*bounds, next);
    }
    *bounds = rect_inset(*bounds, -LIT_MARGIN * near, 0);
    return end;
}

static char paint_terms(const Painter *painter, const Staging *staging) {
    Ui *ui = painter->ui;
    char pointed = 0;
    for (size_t i = 0; i < staging->sprites.count;) {
        const Sprite *sprite = &staging->sprites.items[i];
        const char curve = curve_of(sprite->mark);
        Rect bounds = {0};
        i = curve ? find_term(painter, staging, i, &bounds) : i + 1;
        if (curve && ui_pointer_in(ui, bounds))
            pointed = curve;
        if (curve && curve == painter->placing.lit)
            draw_box(&ui->draw, bounds, 0.25 * painter->placing.size,
                     color_fade(ui->theme->curves[curve - 'A'],
                                0.2 * painter->placing.lit_share * sprite->opacity));
    }
    return pointed;
}

static void paint_band(const Painter *painter, const Staging *staging) {
    Ui *ui = painter->ui;
    Rect band = in_units(painter, staging->band);
    draw_panel(&ui->draw, band, 0, color_fade(ui->theme->text, 0.07 * staging->band_opacity));
    band.w = BAND_BAR * painter->placing.size;
    draw_panel(&ui->draw, band, 0, color_fade(ui->theme->curves[0], staging->band_opacity));
}

char staging_paint(const Staging *staging, Ui *ui, const Body *body, Placing placing) {
    const Painter painter = {ui, body, placing};
    for (size_t i = 0; i < staging->sprites.count; i++)
        if (staging->sprites.items[i].mark->kind == MARK_PANEL)
            paint_sprite(&painter, &staging->sprites.items[i]);
    paint_band(&painter, staging);
    const char pointed = paint_terms(&painter, staging);
    for (size_t i = 0; i < staging->sprites.count; i++)
        if (staging->sprites.items[i].mark->kind != MARK_PANEL)
            paint_sprite(&painter, &staging->sprites.items[i]);
    return pointed;
}
