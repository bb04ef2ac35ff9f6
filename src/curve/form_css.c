// The three functions of CSS Easing Level 2.
#include "base/maths.h"
#include "curve/lowering.h"

#include <stdlib.h>

Value form_cubic_bezier(Lowering *lowering, const Call *call) {
    const BoundArgument *p = call->arguments;
    Segment *segment = ARENA_NEW(&lowering->arena, Segment, 1);
    *segment = segment_bezier(0, 1, (double[]){p[0].number, p[2].number},
                              (double[]){0, p[1].number, p[3].number, 1});
    Spline *spline = ARENA_NEW(&lowering->arena, Spline, 1);
    *spline = (Spline){segment, 1, .start = 0, .end = 1, .before = 0, .after = 1};
    return emit_spline(lowering, spline, call->t);
}

typedef struct {
    const char *name;
    bool at_start, at_end;
} StepPosition;

static const StepPosition *step_position(const Syntax *argument) {
    static const StepPosition positions[] = {
        {"end", false, true},        {"jump-end", false, true}, {"start", true, false},
        {"jump-start", true, false}, {"jump-both", true, true}, {"jump-none", false, false},
    };
    for (size_t i = 0; i < COUNT_OF(positions); i++)
        if (!argument || (argument->kind == SYNTAX_NAME && syntax_is_named(argument, positions[i].name)))
            return &positions[i];
    return NULL;
}

// Copies the call without its position, which is a keyword and not an expression. Returns that argument.
static const Syntax *take_position(Lowering *lowering, const Syntax *call, Syntax *rest) {
    const Syntax *position = NULL;
    *rest = *call;
    Syntax **tail = &rest->children;
    for (const Syntax *argument = call->children; argument; argument = argument->next) {
        const char *name = argument->text + argument->name.offset;
        const bool is_word = argument->kind == SYNTAX_NAME && argument->name.length > 1 &&
                             !definition_find(name, argument->name.length) &&
                             !variable_find(name, argument->name.length);
        if (is_word && !position && (argument != call->children || argument->label.length)) {
            position = argument;
        } else {
            *tail = arena_copy(&lowering->arena, argument, 1, sizeof *argument);
            tail = &(*tail)->next;
        }
    }
    *tail = NULL;
    return position;
}

Value form_steps(Lowering *lowering, const Call *call) {
    Syntax rest;
    const Syntax *word = take_position(lowering, call->syntax, &rest);
    const StepPosition *position = step_position(word);
    if (!position)
        return lower_fail(lowering, word,
                          "steps: unknown position '%.*s'; use start, end, jump-start, jump-end, "
                          "jump-both or jump-none",
                          quoted_length(word->name), word->text + word->name.offset);
    Scope scope;
    Value t;
    if (!call_bind(lowering, &(Call){call->definition, &rest, call->scope, call->t}, &scope, &t))
        return t;
    const double count = scope.bindings[0].number, jumps = count - 1 + position->at_start + position->at_end;
    if (jumps < 1)
        return lower_fail(lowering, call->syntax, "steps: jump-none needs at least 2 steps");
    Value step = emit_shifted(lowering, emit1(lowering, OP_FLOOR, emit_scaled(lowering, count, t)),
                              position->at_start);
    if (!position->at_end)
        step = emit2(lowering, OP_MIN, step, emit_number(lowering, jumps));
    return emit2(lowering, OP_DIVIDE, step, emit_number(lowering, jumps));
}

static void read_stop(Lowering *lowering, const Syntax *item, Stops *stops) {
    const Syntax *value = NULL;
    size_t values = 0;
    for (const Syntax *part = item->children; part; part = part->next) {
        if (part->kind != SYNTAX_NUMBER)
            lower_fail(lowering, part, "linear() takes plain numbers and percentages");
        if (!part->is_percent) {
            value = part;
            values++;
        }
    }
    if (values != 1 || item->child_count > 3 || (value != item->children && value->next)) {
        lower_fail(lowering, item, "a stop of linear() is one number, its value, and up to two percentages");
        return;
    }
    for (const Syntax *part = item->children; part; part = part->next)
        if (part->is_percent || item->child_count == 1)
            ARRAY_PUSH(*stops, (Stop){part->is_percent ? part->number / 100 : NAN, value->number});
}

void stops_place(Stop *stops, size_t count) {
    if (isnan(stops[0].x))
        stops[0].x = 0;
    if (isnan(stops[count - 1].x))
        stops[count - 1].x = 1;
    for (size_t placed = 0, i = 1; i < count; i++) {
        if (isnan(stops[i].x))
            continue;
        stops[i].x = fmax(stops[i].x, stops[placed].x);
        for (size_t between = placed + 1; between < i; between++)
            stops[between].x =
                lerp(stops[placed].x, stops[i].x, (double)(between - placed) / (double)(i - placed));
        placed = i;
    }
}

// CSS carries the outer pairs on as lines. A pair at one position gives its second value.
static Stop extended(Stop a, Stop b, double x) {
    return (Stop){x, a.x == b.x ? b.y : lerp(a.y, b.y, inverse_lerp(a.x, b.x, x))};
}

static const Spline *spline_through(Arena *arena, const Stop *stops, size_t count) {
    Segment *segments = ARENA_NEW(arena, Segment, count + 1);
    const Stop first = stops[0], last = stops[count - 1];
    const Stop start = first.x > 0 ? extended(first, stops[1], 0) : first;
    const Stop end = last.x < 1 ? extended(stops[count - 2], last, 1) : last;
    size_t used = 0;
    if (first.x > 0)
        segments[used++] = segment_line(0, first.x, start.y, first.x == stops[1].x ? start.y : first.y);
    for (size_t i = 0; i + 1 < count; i++)
        if (stops[i].x < stops[i + 1].x)
            segments[used++] = segment_line(stops[i].x, stops[i + 1].x, stops[i].y, stops[i + 1].y);
    if (last.x < 1)
        segments[used++] = segment_line(last.x, 1, last.y, end.y);
    Spline *spline = ARENA_NEW(arena, Spline, 1);
    *spline = (Spline){segments, used, start.x, end.x, start.y, end.y};
    return spline;
}

Value form_linear_stops(Lowering *lowering, const Call *call) {
    const Syntax *list = call->syntax;
    if (list->child_count < 2)
        return lower_fail(lowering, list, "linear() needs at least 2 stops, as in linear(0, 0.8 25%%, 1)");
    lowering->over_limit |= list->child_count > CURVE_MAX_KEYS;
    if (list->child_count > CURVE_MAX_KEYS)
        return lower_fail(lowering, list, "linear() is over the limit of 10,000 stops");
    if (!list->memo->spline) {
        Stops stops = {0};
        for (const Syntax *item = list->children; item && !lowering->failed; item = item->next)
            read_stop(lowering, item, &stops);
        if (!lowering->failed && stops.count >= 2) {
            stops_place(stops.items, stops.count);
            list->memo->spline = spline_through(&lowering->arena, stops.items, stops.count);
        }
        free(stops.items);
    }
    const Value low = emit_number(lowering, 0);
    return emit_spline(lowering, list->memo->spline,
                       emit3(lowering, OP_CLAMP, call->t, low, emit_number(lowering, 1)));
}
