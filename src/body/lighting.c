#include "body/lighting.h"

// In units.
#define REACH 7.0
#define THICKENING 0.5
#define FADING 0.7
// Fainter than this, out of 255, it is a tint or a trail.
enum { LEAST_POINTED_ALPHA = 96 };

static char curve_of(const Theme *theme, Color color) {
    for (int i = 0; i < THEME_CURVES; i++)
        if (color.r == theme->curves[i].r && color.g == theme->curves[i].g && color.b == theme->curves[i].b)
            return (char)('A' + i);
    return 0;
}

static double distance_to_segment(Vec2 point, Vec2 from, Vec2 to) {
    const Vec2 along = vec2_subtract(to, from);
    return vec2_distance(
        point, vec2_lerp(from, to,
                         clamp(vec2_dot(vec2_subtract(point, from), along) / vec2_dot(along, along), 0, 1)));
}

// An outline, such as the ring around a focused card, is not what it surrounds.
static double distance_to(const DrawCommand *command, Vec2 point) {
    double nearest = INFINITY;
    for (size_t i = 1; command->points && i < command->count; i++)
        nearest = fmin(nearest, distance_to_segment(point, command->points[i - 1], command->points[i]));
    Rect box = command->box;
    box.y -= command->kind == DRAW_TEXT ? 0.8 * box.h : 0;
    if (command->kind == DRAW_TEXT || (command->kind == DRAW_BOX && command->thickness == 0))
        nearest = vec2_distance(
            point, (Vec2){clamp(point.x, box.x, rect_right(box)), clamp(point.y, box.y, rect_bottom(box))});
    return nearest;
}

char lighting_pointed_curve(const Ui *ui, size_t first, unsigned colors) {
    if (!colors || !ui_pointer_in(ui, ui->window))
        return 0;
    const DrawCommands *commands = &ui->draw.layers[ui->draw.state.layer];
    const double scale = ui->draw.width / ui->window.w;
    const Vec2 pointer = vec2_scale(ui->pointer, scale);
    double nearest = REACH * scale;
    char pointed = 0;
    for (size_t i = first; i < commands->count; i++) {
        const DrawCommand *command = &commands->items[i];
        const char curve = curve_of(ui->theme, command->color);
        if (!curve || !(colors >> (curve - 'A') & 1) || command->color.a < LEAST_POINTED_ALPHA ||
            !rect_contains(command->clip, pointer))
            continue;
        const double distance = distance_to(command, pointer);
        pointed = (char)(distance <= nearest ? curve : pointed);
        nearest = fmin(nearest, distance);
    }
    return pointed;
}

void lighting_apply(Ui *ui, size_t first, char curve, double share) {
    const DrawCommands *commands = &ui->draw.layers[ui->draw.state.layer];
    bool is_there = false;
    for (size_t i = first; i < commands->count; i++)
        is_there |= curve_of(ui->theme, commands->items[i].color) == curve;
    for (size_t i = first; is_there && i < commands->count; i++) {
        DrawCommand *command = &commands->items[i];
        const char own = curve_of(ui->theme, command->color);
        if (own == curve && command->kind == DRAW_STROKE)
            command->thickness *= 1 + THICKENING * share;
        else if (own && own != curve)
            command->color = color_fade(command->color, 1 - FADING * share);
    }
}
