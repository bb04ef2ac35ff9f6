// keys(time value [in_slope out_slope [in_weight out_weight]], ..., [loop | pingpong])
#include "curve/keys.h"
#include "curve/lowering.h"

#include <math.h>

static bool read_wrap(const Syntax *item, Wrap *wrap) {
    static const char *const names[] = {
        [WRAP_HOLD] = "hold", [WRAP_LOOP] = "loop", [WRAP_PINGPONG] = "pingpong"};
    for (size_t i = 0; item->child_count == 1 && i < COUNT_OF(names); i++) {
        if (syntax_is_named(item->children, names[i])) {
            *wrap = (Wrap)i;
            return true;
        }
    }
    return false;
}

static Key read_key(Lowering *lowering, const Syntax *list, const Syntax *item) {
    double numbers[] = {0, 0, NAN, NAN, KEY_DEFAULT_WEIGHT, KEY_DEFAULT_WEIGHT};
    if (item->child_count % 2 || item->child_count > COUNT_OF(numbers)) {
        lower_blame_decimal_comma(lowering, list);
        lower_fail(lowering, item,
                   "a key is 2, 4 or 6 numbers parted by spaces: time value, then two slopes, then two "
                   "weights; only the last item may be loop or pingpong");
    }
    size_t i = 0;
    for (const Syntax *part = item->children; part && !lowering->failed; part = part->next, i++) {
        const bool is_step = i / 2 == 1 && syntax_is_named(part, "step");
        if (!is_step && (part->kind != SYNTAX_NUMBER || part->is_percent))
            lower_fail(lowering, part, "keys takes plain numbers, and 'step' for a slope");
        else if (i / 2 == 2 && (part->number < 0 || part->number > 1))
            lower_fail(lowering, part, "a key's weight must be within 0..1");
        numbers[i] = is_step ? INFINITY : part->number;
    }
    return (Key){numbers[0], numbers[1], numbers[2], numbers[3], numbers[4], numbers[5]};
}

static void read_keys(Lowering *lowering, const Syntax *list) {
    Key *keys = ARENA_NEW(&lowering->arena, Key, list->child_count);
    size_t count = 0;
    for (const Syntax *item = list->children; item && !lowering->failed; item = item->next) {
        if (!item->next && read_wrap(item, &list->memo->wrap))
            break;
        keys[count] = read_key(lowering, list, item);
        if (count > 0 && keys[count].time < keys[count - 1].time)
            lower_fail(lowering, item,
                       "keys must be in time order, but this one is earlier than the one before it");
        if (!isfinite(keys[count].time - keys[0].time))
            lower_fail(lowering, item, "this key's time is too large");
        lowering->over_limit |= ++count > CURVE_MAX_KEYS;
        if (count > CURVE_MAX_KEYS)
            lower_fail(lowering, list, "keys() is over the limit of 10,000 keys");
    }
    if (count == 0)
        lower_fail(lowering, list, "keys needs at least one key, as in keys(0 0, 0.4 1.2, 1 1)");
    if (!lowering->failed)
        list->memo->spline = keys_spline(&lowering->arena, keys, count);
}

static Value emit_remainder(Lowering *lowering, Value x, double period) {
    const Value laps =
        emit1(lowering, OP_FLOOR, emit2(lowering, OP_DIVIDE, x, emit_number(lowering, period)));
    return emit2(lowering, OP_SUBTRACT, x, emit_scaled(lowering, period, laps));
}

static Value emit_wrapped(Lowering *lowering, const Spline *spline, Wrap wrap, Value t) {
    const double length = spline->end - spline->start;
    if (wrap == WRAP_HOLD || length == 0)
        return t;
    const Value elapsed = emit_shifted(lowering, t, -spline->start), end = emit_number(lowering, spline->end);
    if (wrap == WRAP_PINGPONG) {
        const Value past_end = emit_shifted(lowering, emit_remainder(lowering, elapsed, 2 * length), -length);
        return emit2(lowering, OP_SUBTRACT, end, emit1(lowering, OP_ABS, past_end));
    }
    // The last key keeps its own value: the loop starts just after it.
    const Value looped = emit_shifted(lowering, emit_remainder(lowering, elapsed, length), spline->start);
    return emit3(lowering, OP_SELECT, emit2(lowering, OP_EQUAL, t, end), end, looped);
}

Value form_keys(Lowering *lowering, const Call *call) {
    const Syntax *list = call->syntax;
    if (list->kind != SYNTAX_CALL)
        return lower_fail(lowering, list, "keys needs its keys in brackets, as in keys(0 0, 0.4 1.2, 1 1)");
    if (!list->memo->spline)
        read_keys(lowering, list);
    const Spline *spline = list->memo->spline;
    if (!spline)
        return call->t;
    if (lower_is_whole_curve(lowering, call) && spline->count > 0 && (spline->start < 0 || spline->end > 1)) {
        lowering->start = spline->start;
        lowering->end = spline->end;
    }
    return emit_spline(lowering, spline, emit_wrapped(lowering, spline, list->memo->wrap, call->t));
}
