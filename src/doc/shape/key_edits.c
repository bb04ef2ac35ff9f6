#include "doc/shape/key_edits.h"

#include "base/number.h"

enum { SLOPE_DIGITS = 3, CHORD_DIGITS = 6 };

static bool read_key(const Syntax *item, Key *key) {
    double numbers[] = {0, 0, NAN, NAN, KEY_DEFAULT_WEIGHT, KEY_DEFAULT_WEIGHT};
    size_t count = 0;
    for (const Syntax *part = item->children; part && count < COUNT_OF(numbers); part = part->next)
        numbers[count++] = part->kind == SYNTAX_NUMBER ? part->number : INFINITY;
    *key = (Key){numbers[0], numbers[1], numbers[2], numbers[3], numbers[4], numbers[5]};
    return count == item->child_count && count % 2 == 0 &&
           isfinite(key->time + key->value + key->in_weight + key->out_weight);
}

static void add_tangent(Shape *shape, size_t index, HandleRole role) {
    const bool is_out = role == HANDLE_OUT;
    if (index == (is_out ? shape->key_count - 1 : 0))
        return;
    const Key *key = &shape->keys[index], *other = is_out ? key + 1 : key - 1;
    const double slope = is_out ? key->out_slope : key->in_slope,
                 facing = is_out ? other->in_slope : other->out_slope;
    const double reach = (other->time - key->time) * (is_out ? key->out_weight : key->in_weight);
    const Vec2 point = {key->time, key->value};
    if (isfinite(slope) && isfinite(facing) && other->time != key->time)
        shape->handles[shape->handle_count++] =
            (Handle){role, index, vec2_add(point, (Vec2){reach, reach * slope}), point};
}

// The keys come first among the handles, so that a key's place is its handle's too.
void shape_read_keys(Arena *arena, Shape *shape) {
    const size_t most = shape->call->child_count;
    Key *typed = ARENA_NEW(arena, Key, most);
    shape->items = ARENA_NEW(arena, const Syntax *, most);
    size_t count = 0;
    for (const Syntax *item = shape->call->children; item; item = item->next) {
        if (!item->next && item->child_count == 1 && count > 0)
            shape->wrap = syntax_is_named(item->children, "loop")       ? WRAP_LOOP
                          : syntax_is_named(item->children, "pingpong") ? WRAP_PINGPONG
                                                                        : WRAP_HOLD;
        else if (!read_key(item, &typed[count]))
            return;
        else
            shape->items[count++] = item;
    }
    shape->keys = arena_copy(arena, typed, count, sizeof *typed);
    shape->handles = ARENA_NEW(arena, Handle, 3 * count);
    shape->key_count = count;
    for (size_t i = 0; i < count; i++) {
        if (isnan(typed[i].in_slope))
            shape->keys[i].in_slope = shape->keys[i].out_slope = keys_automatic_slope(typed, count, i);
        const Vec2 at = {typed[i].time, typed[i].value};
        shape->handles[shape->handle_count++] =
            (Handle){HANDLE_POINT, i, at, at, shape->items[i]->children, shape->items[i]->children->next};
    }
    for (size_t i = 0; i < count; i++) {
        add_tangent(shape, i, HANDLE_IN);
        add_tangent(shape, i, HANDLE_OUT);
    }
    shape->kind = SHAPE_KEYS;
}

// Gives a key this many numbers after its time and value, changing only those that differ.
static void write_tail(Rewrite *rewrite, const Syntax *item, const Key *key, size_t count) {
    const double numbers[] = {key->in_slope, key->out_slope, key->in_weight, key->out_weight};
    const Syntax *last = item->children->next;
    size_t written = 0;
    for (; written < count && last->next; written++) {
        last = last->next;
        if (isinf(numbers[written]) && last->kind == SYNTAX_NUMBER)
            rewrite_span(rewrite, last->span, "step");
        rewrite_number(rewrite, last, numbers[written]);
    }
    if (last->next)
        rewrite_span(rewrite, (Span){span_end(last->span), span_end(item->span) - span_end(last->span)}, "%s",
                     "");
    for (; written < count; written++)
        rewrite_span(rewrite, (Span){span_end(item->span), 0}, " %s",
                     isinf(numbers[written]) ? "step"
                                             : number_significant(numbers[written], CHORD_DIGITS).text);
}

bool key_is_weighted(const Shape *shape, size_t key) {
    return shape->items[key]->child_count == 6;
}

static void move_tangent(const Shape *shape, const Handle *handle, const Move *move, Rewrite *rewrite) {
    Key key = shape->keys[handle->item];
    const bool is_out = handle->role == HANDLE_OUT, is_weighted = key_is_weighted(shape, handle->item);
    const double width = shape->keys[is_out ? handle->item + 1 : handle->item - 1].time - key.time;
    const Vec2 arm = vec2_subtract(vec2_add(handle->at, move->by), handle->anchor);
    const double weight =
        is_weighted ? round_to(clamp(arm.x / width, 0.01, 1), 0.01) : fmax(arm.x / width, 0.01);
    const double slope = round_to_significant(round_to(arm.y, move->step.y) / (weight * width), SLOPE_DIGITS);
    const bool moves_both = key.in_slope == key.out_slope && !move->breaks;
    key.in_slope = !is_out || moves_both ? slope : key.in_slope;
    key.out_slope = is_out || moves_both ? slope : key.out_slope;
    if (is_weighted)
        *(is_out ? &key.out_weight : &key.in_weight) = weight;
    write_tail(rewrite, shape->items[handle->item], &key, is_weighted ? 4 : 2);
}

static bool is_moved(const Handle *handle, const Move *move, size_t key) {
    return key == handle->item || (move->selected && move->selected[key]);
}

// Keys stop a step short of those that stay, so their order holds and none is hidden under another.
void shape_move_key(const Shape *shape, const Handle *handle, const Move *move, Rewrite *rewrite) {
    if (handle->role != HANDLE_POINT) {
        move_tangent(shape, handle, move, rewrite);
        return;
    }
    Vec2 by = vec2_subtract(move_point(move, handle->at), handle->at);
    for (size_t i = 0; i + 1 < shape->key_count; i++) {
        const double room = fmax(0, shape->keys[i + 1].time - shape->keys[i].time - move->step.x);
        if (is_moved(handle, move, i) && !is_moved(handle, move, i + 1))
            by.x = fmin(by.x, room);
        if (!is_moved(handle, move, i) && is_moved(handle, move, i + 1))
            by.x = fmax(by.x, -room);
    }
    for (size_t i = 0; i < shape->key_count; i++) {
        const Handle *key = &shape->handles[i];
        // Sums of decimals have rounding error, which is far below a step.
        if (is_moved(handle, move, i) && fabs(by.x) > 1e-6 * move->step.x)
            rewrite_number(rewrite, key->x, round_to(key->at.x + by.x, 1e-6 * move->step.x));
        if (is_moved(handle, move, i) && by.y != 0)
            rewrite_number(rewrite, key->y, round_to(key->at.y + by.y, 1e-6 * move->step.y));
    }
}

// To the neighbour on that side; at an end, or at a jump, to the other one.
static double chord(const Shape *shape, size_t index, int side) {
    const Key *key = &shape->keys[index];
    const bool has[] = {index > 0 && key[-1].time < key->time,
                        index + 1 < shape->key_count && key[1].time > key->time};
    if (!has[0] && !has[1])
        return 0;
    const Key *other = key + (has[side > 0] ? side : -side);
    return round_to_significant((other->value - key->value) / (other->time - key->time), CHORD_DIGITS);
}

Tangents key_tangents(const Shape *shape, size_t index) {
    const Key *key = &shape->keys[index];
    if (shape->items[index]->child_count == 2)
        return TANGENTS_AUTO;
    if (isinf(key->in_slope) || isinf(key->out_slope))
        return TANGENTS_STEP;
    if (key->in_slope == chord(shape, index, -1) && key->out_slope == chord(shape, index, 1))
        return TANGENTS_LINEAR;
    return key->in_slope == key->out_slope ? TANGENTS_SMOOTH : TANGENTS_BROKEN;
}

void keys_set_tangents(const Shape *shape, const bool *selected, Tangents tangents, Text *result) {
    Rewrite rewrite = {.source = shape->text};
    for (size_t i = 0; i < shape->key_count; i++) {
        if (!selected[i])
            continue;
        Key key = shape->keys[i];
        key.in_slope =
            isinf(key.in_slope) || tangents == TANGENTS_LINEAR ? chord(shape, i, -1) : key.in_slope;
        key.out_slope =
            isinf(key.out_slope) || tangents == TANGENTS_LINEAR ? chord(shape, i, 1) : key.out_slope;
        if (tangents == TANGENTS_SMOOTH && key.in_slope != key.out_slope)
            key.in_slope = key.out_slope =
                round_to_significant((key.in_slope + key.out_slope) / 2, SLOPE_DIGITS);
        if (tangents == TANGENTS_STEP)
            key.out_slope = INFINITY;
        write_tail(&rewrite, shape->items[i], &key,
                   tangents == TANGENTS_AUTO   ? 0
                   : key_is_weighted(shape, i) ? 4
                                               : 2);
    }
    rewrite_finish(&rewrite, result);
}

void keys_set_weighted(const Shape *shape, const bool *selected, bool weighted, Text *result) {
    Rewrite rewrite = {.source = shape->text};
    for (size_t i = 0; i < shape->key_count; i++) {
        Key key = shape->keys[i];
        key.in_weight = key.out_weight = round_to(KEY_DEFAULT_WEIGHT, 0.001);
        if (selected[i] && weighted != key_is_weighted(shape, i))
            write_tail(&rewrite, shape->items[i], &key, weighted ? 4 : 2);
    }
    rewrite_finish(&rewrite, result);
}

size_t keys_add(const Shape *shape, Vec2 at, Vec2 step, Text *result) {
    at = (Vec2){round_to(at.x, step.x), round_to(at.y, step.y)};
    size_t place = 0;
    while (place < shape->key_count && shape->keys[place].time <= at.x)
        place++;
    Rewrite rewrite = {.source = shape->text};
    const Spline *spline = keys_spline(&rewrite.arena, shape->keys, shape->key_count);
    const Series there = spline_series(spline, (Series){{at.x, 1}});
    Text key = {0};
    const bool is_on_curve = fabs(there.term[0] - at.y) <= 3 * step.y && place > 0 &&
                             place < shape->key_count && isfinite(there.term[1]);
    text_append_format(&key, "%s %s", number_exact(at.x).text,
                       number_exact(is_on_curve ? round_to(there.term[0], step.y / 10) : at.y).text);
    for (int side = 0; side < 2 && is_on_curve; side++)
        text_append_format(&key, " %s", number_significant(there.term[1], SLOPE_DIGITS).text);
    if (place == 0)
        rewrite_span(&rewrite, (Span){shape->items[0]->span.offset, 0}, "%s, ", key.bytes);
    else
        rewrite_span(&rewrite, (Span){span_end(shape->items[place - 1]->span), 0}, ", %s", key.bytes);
    rewrite_finish(&rewrite, result);
    text_free(&key);
    return place;
}

bool keys_delete(const Shape *shape, const bool *selected, Text *result) {
    size_t first_kept = 0;
    while (first_kept < shape->key_count && selected[first_kept])
        first_kept++;
    if (first_kept == shape->key_count)
        return false;
    Rewrite rewrite = {.source = shape->text};
    const Syntax *const *items = shape->items;
    rewrite_span(&rewrite,
                 (Span){items[0]->span.offset, items[first_kept]->span.offset - items[0]->span.offset}, "%s",
                 "");
    for (size_t i = first_kept + 1; i < shape->key_count; i++)
        if (selected[i])
            rewrite_span(
                &rewrite,
                (Span){span_end(items[i - 1]->span), span_end(items[i]->span) - span_end(items[i - 1]->span)},
                "%s", "");
    rewrite_finish(&rewrite, result);
    return true;
}

void keys_set_wrap(const Shape *shape, Wrap wrap, Text *result) {
    static const char *const endings[] = {
        [WRAP_HOLD] = "", [WRAP_LOOP] = ", loop", [WRAP_PINGPONG] = ", pingpong"};
    const Syntax *last = shape->items[shape->key_count - 1];
    const size_t start = span_end(last->span);
    Rewrite rewrite = {.source = shape->text};
    rewrite_span(&rewrite, (Span){start, last->next ? span_end(last->next->span) - start : 0}, "%s",
                 endings[wrap]);
    rewrite_finish(&rewrite, result);
}
