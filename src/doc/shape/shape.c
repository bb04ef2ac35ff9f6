#include "doc/shape/shape.h"

#include "base/number.h"
#include "curve/keys.h"
#include "curve/names.h"

#include <string.h>

// A bare name that stands for numbers, with them written out: `ease` as its cubic-bezier(), `easeOutBack`
// with its overshoot. Any other text comes back as it is.
static const char *with_numbers_shown(Arena *arena, const char *text) {
    static const char *const openable[] = {"cubic-bezier(", "spring(", "keys("};
    const size_t length = strlen(text);
    const Definition *definition = definition_find(text, length);
    if (!definition)
        return text;
    for (size_t i = 0; definition->formula && i < COUNT_OF(openable); i++)
        if (text_starts_with(definition->formula, openable[i]))
            return definition->formula;
    const Definition *family = ascii_is_digit(text[length - 1]) ? definition_find(text, length - 1) : NULL;
    if (family && definition_parameter_count(family) == 1)
        return arena_format(arena, "%s(%c)", family->name, text[length - 1]);
    const char *opened = text;
    for (size_t i = 0; i < definition_parameter_count(definition); i++) {
        if (!definition->parameters[i].fallback)
            return text;
        opened = arena_format(arena, "%s%s%s", opened, i ? ", " : "(", definition->parameters[i].fallback);
    }
    return opened == text ? text : arena_format(arena, "%s)", opened);
}

static bool has_plain_numbers(const Syntax *call, size_t least, size_t most) {
    double unused;
    for (const Syntax *argument = call->children; argument; argument = argument->next)
        if (argument->label.length || !literal_value(argument, &unused))
            return false;
    return call->child_count >= least && call->child_count <= most;
}

static double value_of_literal(const Syntax *literal) {
    double value;
    literal_value(literal, &value);
    return value;
}

static void read_bezier(Arena *arena, Shape *shape) {
    shape->handles = ARENA_NEW(arena, Handle, 2);
    for (size_t i = 0; i < 2; i++) {
        const Syntax *x = syntax_child(shape->call, 2 * i), *y = x->next;
        shape->handles[shape->handle_count++] =
            (Handle){i ? HANDLE_IN : HANDLE_OUT, i, {value_of_literal(x), value_of_literal(y)},
                     {(double)i, (double)i},     x, y};
    }
    shape->kind = SHAPE_BEZIER;
}

static void read_bezier1d(Arena *arena, Shape *shape) {
    shape->handles = ARENA_NEW(arena, Handle, shape->call->child_count);
    Vec2 previous = {0, 0};
    for (const Syntax *value = shape->call->children; value; value = value->next) {
        const size_t item = shape->handle_count++;
        const Vec2 at = {(double)(item + 1) / (double)(shape->call->child_count + 1),
                         value_of_literal(value)};
        shape->handles[item] = (Handle){HANDLE_OUT, item, at, previous, NULL, value};
        previous = at;
    }
    shape->kind = SHAPE_BEZIER1D;
}

// A handle for each percentage, and for each value that has none.
static void read_stops(Arena *arena, Shape *shape) {
    Handle *handles = shape->handles = ARENA_NEW(arena, Handle, 2 * shape->call->child_count);
    Stop *stops = ARENA_NEW(arena, Stop, 2 * shape->call->child_count);
    size_t count = 0, index = 0;
    for (const Syntax *item = shape->call->children; item; item = item->next, index++) {
        const Syntax *value =
            item->children->is_percent ? syntax_child(item, item->child_count - 1) : item->children;
        if (item->child_count > 3 || value->is_percent || value->kind != SYNTAX_NUMBER)
            return;
        for (const Syntax *part = item->children; part; part = part->next) {
            if (part->is_percent || item->child_count == 1) {
                stops[count] = (Stop){part->is_percent ? part->number / 100 : NAN, value->number};
                handles[count++] =
                    (Handle){HANDLE_POINT, index, .x = part->is_percent ? part : NULL, .y = value};
            }
        }
    }
    if (count < 2)
        return;
    stops_place(stops, count);
    for (size_t i = 0; i < count; i++)
        handles[i].anchor = handles[i].at = (Vec2){stops[i].x, stops[i].y};
    shape->handle_count = count;
    shape->kind = SHAPE_STOPS;
}

static void read_call(Arena *arena, Shape *shape, const Syntax *call) {
    const bool lists_items = call->children && call->children->kind == SYNTAX_ITEM;
    shape->call = call;
    if (syntax_is_named(call, "cubic-bezier") && has_plain_numbers(call, 4, 4))
        read_bezier(arena, shape);
    else if (syntax_is_named(call, "bezier1d") && has_plain_numbers(call, 1, 6))
        read_bezier1d(arena, shape);
    else if (lists_items)
        (syntax_is_named(call, "keys") ? shape_read_keys : read_stops)(arena, shape);
    else if (syntax_is_named(call, "spring") || syntax_is_named(call, "spring_at"))
        shape_read_spring(arena, shape);
}

static void find_shape(Arena *arena, Shape *shape, const Syntax *syntax) {
    if (syntax->kind == SYNTAX_CALL)
        read_call(arena, shape, syntax);
    for (const Syntax *child = syntax->children; child && shape->kind == SHAPE_NONE; child = child->next)
        find_shape(arena, shape, child);
}

Shape shape_read(Arena *arena, const char *text) {
    Shape shape = {.text = with_numbers_shown(arena, arena_copy_text(arena, text, strlen(text)))};
    shape.root = syntax_parse(arena, shape.text, true, NULL);
    if (shape.root)
        find_shape(arena, &shape, shape.root);
    return shape;
}

bool shape_is_whole(const Shape *shape) {
    const Syntax *root = shape->root;
    while (root && root->kind == SYNTAX_GROUP)
        root = root->children;
    return shape->kind != SHAPE_NONE && root == shape->call;
}

Vec2 move_point(const Move *move, Vec2 from) {
    return (Vec2){move->by.x == 0 ? from.x : round_to(from.x + move->by.x, move->step.x),
                  move->by.y == 0 ? from.y : round_to(from.y + move->by.y, move->step.y)};
}

// The first and last stop stay at their ends unless they were given a percentage.
static void move_stop(const Shape *shape, size_t index, Vec2 to, Rewrite *rewrite) {
    const Handle *handle = &shape->handles[index];
    const bool is_first = index == 0, is_last = index + 1 == shape->handle_count;
    const double x = clamp(to.x, is_first ? -INFINITY : handle[-1].at.x, is_last ? INFINITY : handle[1].at.x);
    const double percent = round_to_significant(100 * x, 10);
    const bool moves = x != handle->at.x,
               x_comes_first = handle->x && handle->x->span.offset < handle->y->span.offset;
    if (moves && x_comes_first)
        rewrite_number(rewrite, handle->x, percent);
    rewrite_number(rewrite, handle->y, to.y);
    if (moves && handle->x && !x_comes_first)
        rewrite_number(rewrite, handle->x, percent);
    if (moves && !handle->x && !is_first && !is_last)
        rewrite_span(rewrite, (Span){span_end(handle->y->span), 0}, " %s%%", number_exact(percent).text);
}

void shape_move(const Shape *shape, size_t index, const Move *move, Text *result) {
    Rewrite rewrite = {.source = shape->text};
    const Handle *handle = &shape->handles[index];
    const Vec2 to = move_point(move, handle->at);
    if (shape->kind == SHAPE_KEYS) {
        shape_move_key(shape, handle, move, &rewrite);
    } else if (shape->kind == SHAPE_SPRING) {
        shape_move_peak(shape, to, move, &rewrite);
    } else if (shape->kind == SHAPE_STOPS) {
        move_stop(shape, index, to, &rewrite);
    } else {
        if (handle->x)
            rewrite_number(&rewrite, handle->x, clamp(to.x, 0, 1));
        rewrite_number(&rewrite, handle->y, to.y);
    }
    rewrite_finish(&rewrite, result);
}

// What each of a Bézier's two handles counts for at `u`.
static double pull_of(size_t handle, double u) {
    return 3 * u * (1 - u) * (handle ? u : 1 - u);
}

Vec2 shape_point(const Shape *shape, double u) {
    Vec2 point = {u * u * u, u * u * u};
    for (size_t i = 0; i < 2; i++)
        point = vec2_add(point, vec2_scale(shape->handles[i].at, pull_of(i, u)));
    return point;
}

void shape_bend(const Shape *shape, double u, const Move *move, Text *result) {
    Rewrite rewrite = {.source = shape->text};
    const double total = pull_of(0, u) * pull_of(0, u) + pull_of(1, u) * pull_of(1, u);
    for (size_t i = 0; i < 2; i++) {
        const Handle *handle = &shape->handles[i];
        const Vec2 to =
            move_point(&(Move){vec2_scale(move->by, pull_of(i, u) / total), move->step}, handle->at);
        rewrite_number(&rewrite, handle->x, clamp(to.x, 0, 1));
        rewrite_number(&rewrite, handle->y, to.y);
    }
    rewrite_finish(&rewrite, result);
}
