#include "ui/draw.h"

#include "ui/swarm.h"

#include <stdlib.h>

#define BOLDNESS 1.4
#define BOLDEST 4.0

static void release_images(DrawList *list) {
    while (list->images.count > 0)
        image_release(list->images.items[--list->images.count]);
}

void draw_begin(DrawList *list, int width, int height, double scale, Color background) {
    list->width = width;
    list->height = height;
    list->background = background;
    list->state =
        (DrawState){.scale = scale, .clip = {0, 0, width, height}, .opacity = 1, .resting_scale = scale};
    for (int layer = 0; layer < LAYER_COUNT; layer++)
        list->layers[layer].count = 0;
    arena_reset(&list->arena);
    release_images(list);
}

void draw_free(DrawList *list) {
    for (int layer = 0; layer < LAYER_COUNT; layer++)
        free(list->layers[layer].items);
    arena_free(&list->arena);
    release_images(list);
    free(list->images.items);
}

static Vec2 point_in_pixels(const DrawList *list, Vec2 point) {
    return vec2_add(list->state.origin, vec2_scale(point, list->state.scale));
}

static Rect rect_in_pixels(const DrawList *list, Rect rect) {
    const Vec2 corner = point_in_pixels(list, (Vec2){rect.x, rect.y});
    return (Rect){corner.x, corner.y, rect.w * list->state.scale, rect.h * list->state.scale};
}

static Rect rect_on_pixels(const DrawList *list, Rect rect) {
    const Rect exact = rect_in_pixels(list, rect);
    const double x = round(exact.x), y = round(exact.y);
    return (Rect){x, y, round(rect_right(exact)) - x, round(rect_bottom(exact)) - y};
}

DrawState draw_clip(DrawList *list, Rect rect) {
    const DrawState before = list->state;
    list->state.clip = rect_intersect(before.clip, rect_on_pixels(list, rect));
    return before;
}

DrawState draw_move(DrawList *list, Vec2 offset, double scale) {
    const DrawState before = list->state;
    list->state.origin = point_in_pixels(list, offset);
    list->state.scale *= scale;
    return before;
}

DrawState draw_transform(DrawList *list, Vec2 offset, double scale) {
    const DrawState before = draw_move(list, offset, scale);
    list->state.resting_y += offset.y * before.resting_scale;
    list->state.resting_scale *= scale;
    return before;
}

DrawState draw_opacity(DrawList *list, double opacity) {
    const DrawState before = list->state;
    list->state.opacity *= opacity;
    return before;
}

DrawState draw_layer(DrawList *list, Layer layer) {
    const DrawState before = list->state;
    list->state.layer = layer;
    list->state.clip = (Rect){0, 0, list->width, list->height};
    return before;
}

static void add(DrawList *list, DrawCommand command) {
    command.color = color_fade(command.color, list->state.opacity);
    command.clip = list->state.clip;
    if (command.color.a > 0)
        ARRAY_PUSH(list->layers[list->state.layer], command);
}

static void add_box(DrawList *list, Rect pixels, double radius, double thickness, Color color) {
    const Rect seen = rect_intersect(rect_inset(pixels, -1, -1), list->state.clip);
    if (pixels.w <= 0 || pixels.h <= 0 || seen.w <= 0 || seen.h <= 0)
        return;
    radius = fmin(radius * list->state.scale, fmin(pixels.w, pixels.h) / 2);
    add(list, (DrawCommand){DRAW_BOX, color, .box = pixels, .radius = radius, .thickness = thickness});
}

void draw_panel(DrawList *list, Rect rect, double radius, Color color) {
    add_box(list, rect_on_pixels(list, rect), radius, 0, color);
}

void draw_outline(DrawList *list, Rect rect, double radius, double thickness, Color color) {
    add_box(list, rect_on_pixels(list, rect), radius, fmax(1, thickness * list->state.scale), color);
}

void draw_rule(DrawList *list, Vec2 from, Vec2 to, Color color) {
    const double thickness = fmax(1, floor(list->state.scale));
    const Vec2 a = point_in_pixels(list, from), b = point_in_pixels(list, to);
    const double x = round(fmin(a.x, b.x) - thickness / 2), y = round(fmin(a.y, b.y) - thickness / 2);
    const double right = round(fmax(a.x, b.x) - thickness / 2),
                 bottom = round(fmax(a.y, b.y) - thickness / 2);
    add_box(list, (Rect){x, y, right - x + thickness, bottom - y + thickness}, 0, 0, color);
}

void draw_box(DrawList *list, Rect rect, double radius, Color color) {
    add_box(list, rect_in_pixels(list, rect), radius, 0, color);
}

void draw_circle(DrawList *list, Vec2 centre, double radius, Color color) {
    draw_box(list, rect_around(centre, 2 * radius, 2 * radius), radius, color);
}

void draw_ring(DrawList *list, Vec2 centre, double radius, double thickness, Color color) {
    const double outer = radius + thickness / 2;
    add_box(list, rect_in_pixels(list, rect_around(centre, 2 * outer, 2 * outer)), outer,
            thickness * list->state.scale, color);
}

void draw_glow(DrawList *list, Vec2 centre, double radius, const Color *colors, size_t count) {
    DrawCommands *layer = &list->layers[list->state.layer];
    const size_t first = layer->count;
    // Each goes on under the next one's soft edge.
    const double thickness = radius / (double)count + 1.5 / list->state.scale;
    for (size_t i = count; i > 0; i--)
        draw_ring(list, centre, radius * (double)i / (double)count - thickness / 2, thickness, colors[i - 1]);
    if (count > 0 && count <= MOST_GLOW_RINGS && layer->count == first + count &&
        layer->items[first].color.a == 255)
        layer->items[first].glow_rings = count;
}

static void add_points(DrawList *list, DrawCommand command, const Vec2 *points, size_t count) {
    Vec2 *pixels = ARENA_NEW(&list->arena, Vec2, count);
    for (size_t i = 0; i < count; i++)
        pixels[i] = point_in_pixels(list, points[i]);
    command.points = pixels;
    command.count = count;
    if (list->is_projected && command.kind == DRAW_STROKE)
        command.thickness = fmax(command.thickness, fmin(command.thickness * BOLDNESS, BOLDEST));
    command.thickness *= list->state.scale;
    command.dash *= list->state.scale;
    if (count >= 2)
        add(list, command);
}

void draw_stroke(DrawList *list, const Vec2 *points, size_t count, double thickness, Color color) {
    add_points(list, (DrawCommand){DRAW_STROKE, color, .thickness = thickness}, points, count);
}

void draw_line(DrawList *list, Vec2 from, Vec2 to, double thickness, Color color) {
    draw_stroke(list, (Vec2[]){from, to}, 2, thickness, color);
}

void draw_dashes(DrawList *list, Vec2 from, Vec2 to, double thickness, Color color) {
    add_points(list, (DrawCommand){DRAW_STROKE, color, .thickness = thickness, .dash = 2 + thickness},
               (Vec2[]){from, to}, 2);
}

void draw_polygon(DrawList *list, const Vec2 *points, size_t count, Color color) {
    add_points(list, (DrawCommand){DRAW_POLYGON, color}, points, count);
}

void draw_arrow(DrawList *list, Vec2 tip, Vec2 direction, double size, Color color) {
    const Vec2 base = vec2_subtract(tip, vec2_scale(direction, size));
    const Vec2 side = {-direction.y * size * 0.6, direction.x * size * 0.6};
    draw_polygon(list, (Vec2[]){tip, vec2_add(base, side), vec2_subtract(base, side)}, 3, color);
}

void draw_turned_box(DrawList *list, Vec2 centre, Vec2 size, double bevel, double angle, Color color) {
    enum { CORNER_POINTS = 4 };
    Vec2 points[4 * CORNER_POINTS];
    for (int i = 0; i < 4 * CORNER_POINTS; i++) {
        const int corner = i / CORNER_POINTS;
        const Vec2 pivot = {(size.x / 2 - bevel) * (corner == 0 || corner == 3 ? 1 : -1),
                            (size.y / 2 - bevel) * (corner < 2 ? 1 : -1)};
        const double round_by = (corner + (i % CORNER_POINTS) / (CORNER_POINTS - 1.0)) * PI / 2;
        points[i] =
            vec2_add(centre, vec2_turn(vec2_add(pivot, vec2_turn((Vec2){bevel, 0}, round_by)), angle));
    }
    draw_polygon(list, points, COUNT_OF(points), color);
}

void draw_swarm(DrawList *list, Rect rect, const Swarm *swarm) {
    const Rect box = rect_on_pixels(list, rect);
    const float scale = (float)list->state.scale;
    Swarm *scaled = arena_copy(&list->arena, swarm, 1, sizeof *swarm);
    for (int axis = 0; axis < 2; axis++) {
        scaled->flight.from_centre[axis] *= scale;
        scaled->flight.to_centre[axis] *= scale;
    }
    scaled->flight.size *= scale;
    scaled->flight.sway *= scale;
    // Dots too small to have a shape become one pixel each, with an opacity that matches their area.
    const float radius = scaled->dot_radius * scale, ink = (float)PI * radius * radius * scaled->dot_opacity;
    scaled->dot_radius = radius >= 1 ? radius : 0.5F;
    scaled->dot_opacity = radius >= 1 ? scaled->dot_opacity : (float)clamp(ink, 0.1, 1);
    if (box.w >= 1 && box.h >= 1)
        add(list, (DrawCommand){DRAW_SWARM, swarm->background, .box = box, .swarm = scaled});
}

// At rest it is on whole pixels, and sharp. As with text, a moving one is shifted by as much.
void draw_image(DrawList *list, Rect rect, Image *image) {
    const double resting_top = list->state.resting_y + rect.y * list->state.resting_scale;
    const Rect exact = rect_in_pixels(list, rect);
    const Rect box = {round(exact.x), exact.y - resting_top + round(resting_top), round(exact.w),
                      round(exact.h)};
    const Rect seen = rect_intersect(box, list->state.clip);
    if (seen.w <= 0 || seen.h <= 0)
        return;
    ARRAY_PUSH(list->images, image_keep(image)); // NOLINT(bugprone-sizeof-expression): pointers
    add(list, (DrawCommand){DRAW_IMAGE, {255, 255, 255, 255}, .box = box, .image = image});
}

void draw_sprite(DrawList *list, Rect rect, double angle, Image *image) {
    const Rect box = rect_in_pixels(list, rect);
    const double reach = hypot(box.w, box.h) + 2;
    const Rect seen = rect_intersect(rect_around(rect_centre(box), reach, reach), list->state.clip);
    if (!(box.w > 0.01 && box.h > 0.01 && seen.w > 0 && seen.h > 0))
        return;
    ARRAY_PUSH(list->images, image_keep(image)); // NOLINT(bugprone-sizeof-expression): pointers
    add(list, (DrawCommand){DRAW_SPRITE, {255, 255, 255, 255}, .box = box, .image = image, .angle = angle});
}

void draw_text(DrawList *list, Rect box, Font font, Direction direction, const char *text, size_t length,
               Color color) {
    const double resting_baseline = list->state.resting_y + box.y * list->state.resting_scale;
    box = rect_in_pixels(list, box);
    const Rect clip = list->state.clip;
    if (length > 0 && box.y + box.h > clip.y && box.y - box.h < rect_bottom(clip))
        add(list, (DrawCommand){DRAW_TEXT, color, .box = box,
                                .text = arena_copy_text(&list->arena, text, length), .count = length,
                                .font = font, .direction = direction, .resting_baseline = resting_baseline});
}
