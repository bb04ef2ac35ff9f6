#include "ui/draw.h"

// In pixels.
#define LEAST_TEXT 5.0
#define LEAST_BOX 1.5
#define LEAST_STEP 1.5

void miniature_record(DrawList *copy, const DrawList *list) {
    // Allocated again, or every copy would in time hold as much memory as the largest did.
    draw_free(copy);
    *copy = (DrawList){0};
    draw_begin(copy, list->width, list->height, 1, list->background);
    for (size_t i = 0; i < list->layers[LAYER_BASE].count; i++) {
        DrawCommand command = list->layers[LAYER_BASE].items[i];
        command.kind = command.kind == DRAW_SWARM ? DRAW_BOX : command.kind;
        command.swarm = NULL;
        if (command.image) // NOLINTNEXTLINE(bugprone-sizeof-expression): pointers
            ARRAY_PUSH(copy->images, image_keep(command.image));
        if (command.points)
            command.points = arena_copy(&copy->arena, command.points, command.count, sizeof *command.points);
        if (command.text)
            command.text = arena_copy_text(&copy->arena, command.text, command.count);
        ARRAY_PUSH(copy->layers[LAYER_BASE], command);
    }
}

static void draw_points(DrawList *list, const DrawCommand *command) {
    const double scale = list->state.scale;
    Vec2 *kept = ARENA_NEW(&list->arena, Vec2, command->count);
    size_t count = 0;
    for (size_t i = 0; i < command->count; i++)
        if (count == 0 || i + 1 == command->count ||
            vec2_distance(kept[count - 1], command->points[i]) * scale >= LEAST_STEP)
            kept[count++] = command->points[i];
    if (command->kind == DRAW_POLYGON && count >= 3)
        draw_polygon(list, kept, count, command->color);
    else if (command->kind == DRAW_STROKE && command->dash * scale >= LEAST_BOX && count == 2)
        draw_dashes(list, kept[0], kept[1], command->thickness, command->color);
    else if (command->kind == DRAW_STROKE && command->dash == 0 && command->thickness * scale >= 0.2)
        draw_stroke(list, kept, count, fmax(command->thickness, 1 / scale), command->color);
}

static void draw_command(DrawList *list, const DrawCommand *command) {
    const double scale = list->state.scale;
    const Rect box = command->box;
    if (command->image) {
        const DrawState before = draw_opacity(list, command->color.a / 255.0);
        if (command->kind == DRAW_SPRITE)
            draw_sprite(list, box, command->angle, command->image);
        else
            draw_image(list, box, command->image);
        list->state = before;
        return;
    }
    if (command->points)
        draw_points(list, command);
    else if (command->text && box.h * scale >= LEAST_TEXT)
        draw_text(list, box, command->font, command->direction, command->text, command->count,
                  command->color);
    else if (command->text && box.h * scale >= 1.25)
        draw_box(list, (Rect){box.x, box.y - 0.6 * box.h, box.w, 0.6 * box.h}, 0,
                 color_fade(command->color, 0.6));
    else if (!command->text && fmax(box.w, box.h) * scale >= LEAST_BOX && fmin(box.w, box.h) * scale >= 0.2)
        command->thickness > 0 ? draw_outline(list, box, command->radius, command->thickness, command->color)
                               : draw_box(list, box, command->radius, command->color);
}

void miniature_draw(DrawList *list, Rect rect, const DrawList *recorded) {
    const DrawState before = draw_clip(list, rect);
    draw_transform(list, (Vec2){rect.x, rect.y}, rect.w / recorded->width);
    const DrawState within = list->state;
    for (const DrawCommands *layer = recorded->layers; layer < recorded->layers + LAYER_COUNT; layer++) {
        for (size_t i = 0; i < layer->count; i++) {
            const DrawCommand *command = &layer->items[i];
            list->state = within;
            if (command->clip.w < recorded->width || command->clip.h < recorded->height)
                draw_clip(list, command->clip);
            draw_command(list, command);
        }
    }
    list->state = before;
}
