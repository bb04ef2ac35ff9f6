#include "render/mesh.h"

#include <stdlib.h>
#include <string.h>

// How far soft edges reach past a shape, in pixels.
#define FRINGE 1.0
// An outline this thick is a fill.
#define FILLED 1e6
// Below this many pixels, a box's inside is not worth triangles of its own.
#define LARGE_INSIDE 1500.0
#define LARGE_MIDDLE 400.0
// A mitre is used while the stroke turns by less than about 50 degrees.
#define SHARPEST_MITRE 0.65
// How far a stroke may be from its points, in pixels.
#define STRAYING 0.06
// From its pen, in ems, for even the longest Arabic ligature.
#define FARTHEST_INK 12

enum {
    LARGE_RING = 32 /* pixels of radius inside */,
    SMALL_DOT = 4 /* of radius */,
    RING_SIDES = 16,
    MOST_DASHES = 20000
};

// What the vertices of one primitive share.
typedef struct {
    Paint paint;
    const DrawCommand *command;
    double shape[4];
} Brush;

static uint32_t add_vertex(Mesh *mesh, const Brush *brush, Vec2 at, Vec2 local) {
    const double *shape = brush->shape;
    ARRAY_PUSH(mesh->vertices, (Vertex){{(float)at.x, (float)at.y},
                                        {(float)local.x, (float)local.y},
                                        {(float)shape[0], (float)shape[1], (float)shape[2], (float)shape[3]},
                                        brush->command->color});
    return (uint32_t)mesh->vertices.count - 1;
}

static void add_triangle(Mesh *mesh, uint32_t a, uint32_t b, uint32_t c) {
    if (mesh->unsorted.count + 3 > mesh->unsorted.capacity)
        mesh->unsorted.items = memory_reserve(mesh->unsorted.items, &mesh->unsorted.capacity,
                                              mesh->unsorted.count + 3, sizeof a);
    memcpy(mesh->unsorted.items + mesh->unsorted.count, (uint32_t[]){a, b, c}, 3 * sizeof a);
    mesh->unsorted.count += 3;
}

// Makes a run of what has been added since the last.
static void end_run(Mesh *mesh, const Brush *brush) {
    const TriangleRun last = mesh->runs.count ? mesh->runs.items[mesh->runs.count - 1] : (TriangleRun){0};
    const size_t first = last.batch.first + last.batch.count;
    const Batch batch = {brush->paint, brush->command->clip, first, mesh->unsorted.count - first,
                         brush->paint >= PAINT_PICTURE ? brush->command : NULL};
    if (batch.count > 0)
        ARRAY_PUSH(mesh->runs, (TriangleRun){batch, last.vertex_end, mesh->vertices.count});
}

// Between two pairs of vertices, each given by its first.
static void add_band(Mesh *mesh, uint32_t from, uint32_t to) {
    add_triangle(mesh, from, from + 1, to);
    add_triangle(mesh, to, from + 1, to + 1);
}

static void add_quad(Mesh *mesh, const Brush *brush, Rect rect, Rect local) {
    const uint32_t first = add_vertex(mesh, brush, rect_at(rect, 0, 0), rect_at(local, 0, 0));
    add_vertex(mesh, brush, rect_at(rect, 1, 0), rect_at(local, 1, 0));
    add_vertex(mesh, brush, rect_at(rect, 0, 1), rect_at(local, 0, 1));
    add_vertex(mesh, brush, rect_at(rect, 1, 1), rect_at(local, 1, 1));
    add_band(mesh, first, first + 2);
}

// For a quad on whole pixels whose `local` runs pixel for pixel. Cut here, it needs no batch with its own
// clip.
static void add_clipped_quad(Mesh *mesh, const Brush *brush, Rect rect, Vec2 local) {
    const Rect seen = rect_intersect(rect, brush->command->clip);
    if (seen.w > 0 && seen.h > 0)
        add_quad(mesh, brush, seen,
                 (Rect){local.x + seen.x - rect.x, local.y + seen.y - rect.y, seen.w, seen.h});
}

static void add_box_part(Mesh *mesh, const Brush *brush, Rect part) {
    const Vec2 centre = rect_centre(brush->command->box);
    add_clipped_quad(mesh, brush, part, (Vec2){part.x - centre.x, part.y - centre.y});
    end_run(mesh, brush);
}

// Where a box covers whole pixels, it needs no distance field.
static void add_flat_part(Mesh *mesh, const DrawCommand *command, Rect part) {
    DrawCommand fill = *command;
    const uint8_t alpha = fill.color.a;
    fill.color = color_mix((Color){0, 0, 0, alpha}, fill.color, alpha / 255.0);
    add_box_part(mesh, &(Brush){alpha == 255 ? PAINT_SOLID : PAINT_TINT, &fill}, part);
}

// The four rectangles of `outer` that surround `inner`.
static void frame_parts(Rect outer, Rect inner, Rect parts[4]) {
    parts[0] = cut_top(&outer, inner.y - outer.y, 0);
    parts[1] = cut_bottom(&outer, rect_bottom(outer) - rect_bottom(inner), 0);
    parts[2] = cut_left(&outer, inner.x - outer.x, 0);
    parts[3] = cut_right(&outer, rect_right(outer) - rect_right(inner), 0);
}

static Rect pixels_under(Rect rect) {
    const double left = floor(rect.x), top = floor(rect.y);
    return (Rect){left, top, ceil(rect_right(rect)) - left, ceil(rect_bottom(rect)) - top};
}

// Four corners, four sides that are `depth` deep, and the inside of a fill. A hard side is on whole pixels.
static void add_sliced_box(Mesh *mesh, const Brush *soft, double corner, double depth, bool has_hard_sides) {
    const DrawCommand *command = soft->command;
    const Rect whole = pixels_under(command->box), across = rect_inset(whole, 0, corner),
               down = rect_inset(whole, corner, 0);
    Rect sides[4], ends[4];
    frame_parts(down, rect_inset(down, 0, depth), sides);
    frame_parts(across, rect_inset(across, depth, 0), ends);
    memcpy(sides + 2, ends + 2, 2 * sizeof *sides);
    if (command->thickness == 0) {
        frame_parts(rect_inset(down, 0, depth), rect_inset(whole, corner, corner), ends);
        add_flat_part(mesh, command, rect_inset(across, depth, 0));
        add_flat_part(mesh, command, ends[0]);
        add_flat_part(mesh, command, ends[1]);
    }
    for (int i = 0; i < 4; i++) {
        if (has_hard_sides)
            add_flat_part(mesh, command, sides[i]);
        else
            add_box_part(mesh, soft, sides[i]);
    }
    for (int i = 0; i < 4; i++)
        add_box_part(mesh, soft,
                     (Rect){i % 2 ? rect_right(down) : whole.x, i < 2 ? whole.y : rect_bottom(across), corner,
                            corner});
}

// A filled box on whole pixels, as two round ends and what is between them.
static void add_bar(Mesh *mesh, const Brush *soft, double corner) {
    Rect middle = soft->command->box;
    add_box_part(mesh, soft, cut_left(&middle, corner, 0));
    add_box_part(mesh, soft, cut_right(&middle, corner, 0));
    add_flat_part(mesh, soft->command, middle);
}

// A filled circle, as the square within it and what is around that.
static void add_large_disc(Mesh *mesh, const Brush *soft) {
    const DrawCommand *command = soft->command;
    const double side = sqrt(2) * (command->radius - FRINGE) - 2; // before it is widened to whole pixels
    const Rect square = pixels_under(rect_around(rect_centre(command->box), side, side));
    Rect parts[4];
    frame_parts(pixels_under(command->box), square, parts);
    add_flat_part(mesh, command, square);
    for (int i = 0; i < 4; i++)
        add_box_part(mesh, soft, parts[i]);
}

// One triangle around it, since a software rasteriser pays by the triangle.
static void add_small_dot(Mesh *mesh, const Brush *brush) {
    const double reach = brush->command->radius + FRINGE / 2;
    const Vec2 corners[] = {{0, -2 * reach}, {sqrt(3) * reach, reach}, {-sqrt(3) * reach, reach}};
    const uint32_t first = (uint32_t)mesh->vertices.count;
    for (size_t i = 0; i < COUNT_OF(corners); i++)
        add_vertex(mesh, brush, vec2_add(rect_centre(brush->command->box), corners[i]), corners[i]);
    add_triangle(mesh, first, first + 1, first + 2);
    end_run(mesh, brush);
}

// A ring that covers all of its clip but a hole, as the spotlight does.
static bool add_ring_around_hole(Mesh *mesh, const Brush *brush) {
    const DrawCommand *command = brush->command;
    const Vec2 centre = rect_centre(command->box);
    const Rect clip = command->clip;
    if (vec2_distance(centre, rect_centre(clip)) + hypot(clip.w, clip.h) / 2 > command->radius - FRINGE)
        return false;
    const double across = 2 * (command->radius - command->thickness + FRINGE);
    const Rect hole = pixels_under(rect_around(centre, across, across));
    Rect parts[4];
    frame_parts(pixels_under(command->box), hole, parts);
    for (int i = 0; i < 4; i++)
        add_flat_part(mesh, command, parts[i]);
    add_box_part(mesh, brush, hole);
    return true;
}

// A band round the line, which is far less than the circle's square.
static void add_large_ring(Mesh *mesh, const Brush *brush) {
    const DrawCommand *command = brush->command;
    const Vec2 centre = rect_centre(command->box);
    const double outer = (command->radius + FRINGE / 2) / cos(PI / RING_SIDES),
                 inner = command->radius - command->thickness - FRINGE / 2;
    const uint32_t first = (uint32_t)mesh->vertices.count;
    for (uint32_t i = 0; i < RING_SIDES; i++) {
        const Vec2 way = {cos(TAU * i / RING_SIDES), sin(TAU * i / RING_SIDES)};
        add_vertex(mesh, brush, vec2_add(centre, vec2_scale(way, outer)), vec2_scale(way, outer));
        add_vertex(mesh, brush, vec2_add(centre, vec2_scale(way, inner)), vec2_scale(way, inner));
        add_band(mesh, first + 2 * i, first + 2 * ((i + 1) % RING_SIDES));
    }
    end_run(mesh, brush);
}

// Returns false if it is best drawn as any other box.
static bool add_circle(Mesh *mesh, const Brush *brush) {
    const DrawCommand *command = brush->command;
    if (command->radius <= SMALL_DOT)
        add_small_dot(mesh, brush);
    else if (command->radius - command->thickness <= LARGE_RING)
        return false;
    else if (command->thickness == 0)
        add_large_disc(mesh, brush);
    else if (!add_ring_around_hole(mesh, brush))
        add_large_ring(mesh, brush);
    return true;
}

// Only the rim needs the distance field: a large inside is empty, or plain colour.
static void add_box(Mesh *mesh, const DrawCommand *command) {
    const Rect box = command->box;
    const bool filled = command->thickness == 0;
    const Brush brush = {PAINT_BOX,
                         command,
                         {box.w / 2 - command->radius, box.h / 2 - command->radius, command->radius,
                          filled ? FILLED : command->thickness}};
    if (fmax(box.w, box.h) < 2 * command->radius + 1e-6 && add_circle(mesh, &brush))
        return;
    const Rect whole = pixels_under(box);
    const bool is_hard =
        whole.w == box.w && whole.h == box.h && fabs(command->thickness - round(command->thickness)) < 1e-9;
    const double depth = is_hard ? round(command->thickness) : ceil(command->thickness) + FRINGE,
                 corner = fmax(depth, ceil(command->radius) + (is_hard ? 0 : FRINGE));
    const Rect inside = rect_inset(whole, depth, depth);
    if (2 * corner <= fmin(whole.w, whole.h) &&
        (corner == 0 || inside.w * inside.h - 4 * pow(corner - depth, 2) >= LARGE_INSIDE))
        add_sliced_box(mesh, &brush, corner, depth, is_hard);
    else if (filled && is_hard && (whole.w - 2 * corner) * whole.h >= LARGE_MIDDLE)
        add_bar(mesh, &brush, corner);
    else
        add_box_part(mesh, &brush, whole);
}

static inline Vec2 heading(Vec2 from, Vec2 to) {
    const double length = vec2_distance(from, to);
    return length > 1e-9 ? vec2_scale(vec2_subtract(to, from), 1 / length) : (Vec2){1, 0};
}

// The sideways step that is one pixel from both edges that meet at a corner.
static Vec2 mitre(Vec2 arriving, Vec2 leaving) {
    const Vec2 sum = vec2_scale(vec2_add(arriving, leaving), 1 / fmax(0.1, 1 + vec2_dot(arriving, leaving)));
    return (Vec2){-sum.y, sum.x};
}

// The farthest point that a straight line from `from` can go to, and pass within STRAYING of those between.
static size_t straight_until(const Vec2 *points, size_t from, size_t count) {
    const Vec2 first = heading(points[from], points[from + 1]);
    double least = -INFINITY, greatest = INFINITY, reached = 0; // slopes from `first` that would still do
    size_t to = from + 1;
    for (; to < count; to++) {
        const Vec2 step = vec2_subtract(points[to], points[from]);
        const double ahead = vec2_dot(first, step), aside = vec2_cross(first, step);
        if (!(ahead > reached && aside >= least * ahead && aside <= greatest * ahead))
            break;
        reached = ahead;
        least = fmax(least, (aside - STRAYING) / ahead);
        greatest = fmin(greatest, (aside + STRAYING) / ahead);
    }
    return to > from + 1 ? to - 1 : to;
}

// One mitred strip with round ends, so that no pixel is blended twice.
static void add_strip(Mesh *mesh, const DrawCommand *command, const Vec2 *points, size_t count) {
    double length = 0;
    for (size_t i = 1; i < count; i++)
        length += vec2_distance(points[i - 1], points[i]);
    const double half = command->thickness / 2, reach = half + FRINGE;
    const Brush brush = {PAINT_BOX, command, {length / 2, 0, half, FILLED}};
    double along = -length / 2;
    Vec2 leaving = heading(points[0], points[1]);
    for (size_t i = 0; i < count; i++) {
        const size_t before = i > 0 ? i - 1 : 0;
        const Vec2 arriving = leaving;
        leaving = i + 1 < count ? heading(points[i], points[i + 1]) : arriving;
        const double overhang = i == 0 ? -reach : i + 1 == count ? reach : 0;
        const Vec2 centre = vec2_add(points[i], vec2_scale(leaving, overhang));
        const Vec2 side = vec2_scale(mitre(arriving, leaving), reach);
        along += vec2_distance(points[before], points[i]);
        const uint32_t pair =
            add_vertex(mesh, &brush, vec2_add(centre, side), (Vec2){along + overhang, reach});
        add_vertex(mesh, &brush, vec2_subtract(centre, side), (Vec2){along + overhang, -reach});
        if (i > 0)
            add_band(mesh, pair - 2, pair);
    }
}

// Points that add nothing are left out, since a software rasteriser pays by the triangle. At a sharp corner a
// mitre would spike, so the strip ends there and another begins.
static void add_stroke(Mesh *mesh, const DrawCommand *command) {
    mesh->path.count = 0;
    for (size_t i = 0; i + 1 < command->count; i = straight_until(command->points, i, command->count))
        ARRAY_PUSH(mesh->path, command->points[i]);
    ARRAY_PUSH(mesh->path, command->points[command->count - 1]);
    const Vec2 *points = mesh->path.items;
    const size_t count = mesh->path.count;
    size_t start = 0;
    Vec2 leaving = heading(points[0], points[1]);
    for (size_t i = 1; i < count; i++) {
        const Vec2 arriving = leaving;
        leaving = i + 1 < count ? heading(points[i], points[i + 1]) : arriving;
        if (i + 1 == count || vec2_dot(arriving, leaving) < SHARPEST_MITRE) {
            add_strip(mesh, command, points + start, i - start + 1);
            start = i;
        }
    }
    end_run(mesh, &(Brush){PAINT_BOX, command});
}

// Each dash is a short strip, as long with its round ends as the gap after it. Those far from the clip are
// left out.
static void add_dashes(Mesh *mesh, const DrawCommand *command) {
    const Vec2 from = command->points[0], way = heading(from, command->points[1]);
    const double length = vec2_distance(from, command->points[1]), period = 2 * command->dash;
    const double ahead = vec2_dot(way, vec2_subtract(rect_centre(command->clip), from)),
                 seen = hypot(command->clip.w, command->clip.h) / 2 + period;
    const double first = period * floor(fmax(0, ahead - seen) / period), last = fmin(length, ahead + seen);
    for (int i = 0; i < MOST_DASHES && first + i * period <= last; i++) {
        const double start = first + i * period;
        const double end = fmin(length, start + command->dash - command->thickness);
        add_strip(mesh, command,
                  (Vec2[]){vec2_add(from, vec2_scale(way, start)), vec2_add(from, vec2_scale(way, end))}, 2);
        end_run(mesh, &(Brush){PAINT_BOX, command});
    }
}

// In a thumbnail they are too small to be told apart.
static bool has_clear_dashes(const DrawCommand *command) {
    return command->dash >= command->thickness + 1;
}

// A graph may have thousands of jumps, each in dashes.
static bool has_too_many_dashes(const DrawList *list) {
    double count = 0;
    for (int layer = 0; layer < LAYER_COUNT; layer++) {
        for (size_t i = 0; i < list->layers[layer].count; i++) {
            const DrawCommand *command = &list->layers[layer].items[i];
            if (has_clear_dashes(command))
                count +=
                    fmin(vec2_distance(command->points[0], command->points[1]), list->width + list->height) /
                    (2 * command->dash);
        }
    }
    return count > MOST_DASHES;
}

// With as much ink as its dashes would have.
static void add_faint_stroke(Mesh *mesh, const DrawCommand *command) {
    DrawCommand faint = *command;
    faint.color.a /= 2;
    add_stroke(mesh, &faint);
}

// Between the vertices `first`, `first + 2` and so on, from corner `from` to corner `to`. Halving gives fewer
// long slivers than a fan does.
static void add_inside(Mesh *mesh, uint32_t first, uint32_t from, uint32_t to) {
    if (to - from < 2)
        return;
    const uint32_t middle = (from + to) / 2;
    add_triangle(mesh, first + 2 * from, first + 2 * middle, first + 2 * to);
    add_inside(mesh, first, from, middle);
    add_inside(mesh, first, middle, to);
}

// Its inside, and around that a band a pixel wide that fades out.
static void add_polygon(Mesh *mesh, const DrawCommand *command) {
    const Vec2 *points = command->points;
    const uint32_t count = (uint32_t)command->count, first = (uint32_t)mesh->vertices.count;
    const Brush brush = {PAINT_BOX, command, {1, 0, 0.5, FILLED}};
    const double turn =
        vec2_cross(vec2_subtract(points[1], points[0]), vec2_subtract(points[count - 1], points[0]));
    for (uint32_t i = 0; i < count; i++) {
        const Vec2 previous = points[(i + count - 1) % count], next = points[(i + 1) % count];
        const Vec2 inward =
            vec2_scale(mitre(heading(previous, points[i]), heading(points[i], next)), copysign(0.5, turn));
        add_vertex(mesh, &brush, vec2_add(points[i], inward), (Vec2){0, 0});
        add_vertex(mesh, &brush, vec2_subtract(points[i], inward), (Vec2){0, 1});
    }
    for (uint32_t i = 0; i < count; i++)
        add_band(mesh, first + 2 * i, first + 2 * ((i + 1) % count));
    add_inside(mesh, first, 0, count - 1);
    end_run(mesh, &brush);
}

// Splits a place into a whole pixel and the phase within it.
static double whole_pixel(double place, int *phase) {
    const double steps = round(place * GLYPH_PHASES), whole = floor(steps / GLYPH_PHASES);
    *phase = (int)(steps - whole * GLYPH_PHASES);
    return whole;
}

// At rest the baseline is on a pixel's edge, and sharp. Moving text is shifted by as much, so it never jumps.
static void add_text(Mesh *mesh, const DrawCommand *command, Atlas *atlas) {
    const Brush brush = {PAINT_GLYPH, command};
    const double size = command->box.h;
    const Rect near = rect_inset(command->clip, -FARTHEST_INK * size, 0);
    Phase phase;
    const double baseline = whole_pixel(
        command->box.y - command->resting_baseline + round(command->resting_baseline), &phase.down);
    const PlacedGlyphs glyphs =
        fonts_place(atlas->fonts, command->font, command->direction, command->text, command->count);
    for (size_t i = 0; i < glyphs.count; i++) {
        const PlacedGlyph *placed = &glyphs.items[i];
        const double x = whole_pixel(command->box.x + size * placed->pen.x, &phase.across),
                     y = baseline + round(size * placed->pen.y);
        if (x < near.x || x > rect_right(near))
            continue;
        const AtlasGlyph glyph = atlas_glyph(atlas, placed->glyph, size, phase);
        add_clipped_quad(mesh, &brush, (Rect){x + glyph.left, y + glyph.top, glyph.width, glyph.height},
                         (Vec2){glyph.x, glyph.y});
    }
    end_run(mesh, &brush);
}

static void add_textured(Mesh *mesh, const DrawCommand *command, Paint paint) {
    const Brush brush = {paint, command};
    add_quad(mesh, &brush, command->box, (Rect){0, 0, 1, 1});
    end_run(mesh, &brush);
}

// Larger all round than the picture, for its soft edge.
static void add_sprite(Mesh *mesh, const DrawCommand *command) {
    const Rect box = command->box;
    const Brush brush = {PAINT_SPRITE, command, {box.w, box.h}};
    const uint32_t first = (uint32_t)mesh->vertices.count;
    for (int corner = 0; corner < 4; corner++) {
        const Vec2 offset = {(corner % 2 ? 0.5 : -0.5) * (box.w + FRINGE),
                             (corner < 2 ? -0.5 : 0.5) * (box.h + FRINGE)};
        add_vertex(mesh, &brush, vec2_add(rect_centre(box), vec2_turn(offset, command->angle)),
                   (Vec2){0.5 + offset.x / box.w, 0.5 + offset.y / box.h});
    }
    add_band(mesh, first, first + 2);
    end_run(mesh, &brush);
}

// Blending its rings one by one would cost a software rasteriser more than all the rest of a frame.
static void add_glow(Mesh *mesh, const DrawCommand *first) {
    enum { SIDES = 8 };
    const double rings = (double)first->glow_rings, corner = (first->radius + FRINGE) / cos(PI / SIDES);
    const Brush brush = {PAINT_GLOW, first, {first->radius, first->radius / rings, rings}};
    const uint32_t start = (uint32_t)mesh->vertices.count;
    for (uint32_t i = 0; i < SIDES; i++) {
        const Vec2 offset = vec2_turn((Vec2){corner, 0}, TAU * (i + 0.5) / SIDES);
        add_vertex(mesh, &brush, vec2_add(rect_centre(first->box), offset), offset);
        if (i >= 2)
            add_triangle(mesh, start, start + i - 1, start + i);
    }
    end_run(mesh, &brush);
}

static void add_list(Mesh *mesh, const DrawList *list, Atlas *atlas) {
    const bool is_crowded = has_too_many_dashes(list);
    mesh->vertices.count = mesh->unsorted.count = mesh->runs.count = 0;
    for (int layer = 0; layer < LAYER_COUNT; layer++) {
        for (size_t i = 0; i < list->layers[layer].count; i++) {
            const DrawCommand *command = &list->layers[layer].items[i];
            if (command->glow_rings > 0) {
                add_glow(mesh, command);
                i += command->glow_rings - 1;
                continue;
            }
            switch (command->kind) {
            case DRAW_BOX: add_box(mesh, command); break;
            case DRAW_STROKE:
                (command->dash <= 0                         ? add_stroke
                 : is_crowded || !has_clear_dashes(command) ? add_faint_stroke
                                                            : add_dashes)(mesh, command);
                break;
            case DRAW_POLYGON: add_polygon(mesh, command); break;
            case DRAW_TEXT: add_text(mesh, command, atlas); break;
            case DRAW_SWARM: add_textured(mesh, command, PAINT_PICTURE); break;
            case DRAW_IMAGE: add_textured(mesh, command, PAINT_IMAGE); break;
            case DRAW_SPRITE: add_sprite(mesh, command); break;
            }
        }
    }
}

void mesh_build(Mesh *mesh, const DrawList *list, Atlas *atlas) {
    add_list(mesh, list, atlas);
    // Text that zooms on a 4K screen would fill the smallest atlas again every second, so that always grows.
    if (atlas->is_full) {
        if (atlas->doublings > 0 || !atlas_grow(atlas))
            atlas_clear(atlas);
        add_list(mesh, list, atlas);
    }
    while (atlas->is_full && atlas_grow(atlas))
        add_list(mesh, list, atlas);
    mesh_batch(mesh, list->width, list->height);
}

void mesh_free(Mesh *mesh) {
    free(mesh->vertices.items);
    free(mesh->indices.items);
    free(mesh->batches.items);
    free(mesh->runs.items);
    free(mesh->unsorted.items);
    free(mesh->cells.items);
    free(mesh->path.items);
}
