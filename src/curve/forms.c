#include "curve/analysis.h"
#include "curve/lowering.h"

#include <math.h>
#include <string.h>

enum { MAX_BEZIER_VALUES = 6 };

static Value emit_power(Lowering *lowering, Value base, size_t exponent) {
    return exponent == 0 ? emit_number(lowering, 1)
                         : emit2(lowering, OP_POWER, base, emit_number(lowering, (double)exponent));
}

// In Bernstein form, which is exact at both ends.
static Value form_bezier1d(Lowering *lowering, const Call *call) {
    size_t order = 1;
    while (order <= MAX_BEZIER_VALUES && call->arguments[order - 1].syntax)
        order++;
    for (size_t i = order; i < MAX_BEZIER_VALUES; i++)
        if (call->arguments[i].syntax)
            return lower_fail(lowering, call->syntax, "bezier1d: b%zu is missing", order);
    if (order == 1)
        return lower_fail(lowering, call->syntax,
                          "bezier1d needs 1 to 6 control values, as in bezier1d(0, 1)");
    const Value rest = emit2(lowering, OP_SUBTRACT, emit_number(lowering, 1), call->t);
    Value sum = emit_number(lowering, 0);
    double binomial = 1;
    for (size_t k = 1; k <= order; k++) {
        binomial = binomial * (double)(order - k + 1) / (double)k;
        const double factor = binomial * (k < order ? call->arguments[k - 1].number : 1);
        if (factor == 0)
            continue;
        const Value rising = emit_scaled(lowering, factor, emit_power(lowering, call->t, k));
        sum = emit2(lowering, OP_ADD, sum,
                    emit2(lowering, OP_MULTIPLY, rising, emit_power(lowering, rest, order - k)));
    }
    return sum;
}

// A fall that takes one unit of time, then arcs of 2r, 2r², ... units. Each parabola is written by its roots,
// so the last lands on exactly 1.
static Value form_bounce(Lowering *lowering, const Call *call) {
    const int bounces = (int)call->arguments[0].number;
    const double restitution = call->arguments[1].number;
    double total = 1;
    for (int k = 1; k <= bounces; k++)
        total += 2 * pow(restitution, k);
    Value result = {0};
    double landing = total;
    for (int k = bounces; k >= 0; k--) {
        const double takeoff = landing - 2 * pow(restitution, k);
        Value arc;
        if (k == 0) {
            arc = emit_scaled(lowering, total * total, emit_power(lowering, call->t, 2));
        } else {
            const Value since =
                emit_scaled(lowering, total * total, emit_shifted(lowering, call->t, -takeoff / total));
            arc = emit2(lowering, OP_MULTIPLY, since, emit_shifted(lowering, call->t, -landing / total));
            arc = emit2(lowering, OP_ADD, emit_number(lowering, 1), arc);
        }
        if (k < bounces)
            arc =
                emit3(lowering, OP_SELECT,
                      emit2(lowering, OP_LESS, call->t, emit_number(lowering, landing / total)), arc, result);
        result = arc;
        landing = takeoff;
    }
    return result;
}

static Value form_blend(Lowering *lowering, const Call *call) {
    const size_t count = call->syntax->child_count;
    if (count % 2 || count == 0)
        return lower_fail(lowering, call->syntax,
                          "blend takes pairs of a curve and its weight: blend(f, 1, g, 2)");
    Value sum = emit_number(lowering, 0), total = sum;
    for (const Syntax *curve = call->syntax->children; curve; curve = curve->next->next) {
        if (curve->label.length || curve->next->label.length)
            return lower_fail(lowering, call->syntax, "blend has no named parameters");
        const Value value = lower(lowering, curve, call->scope, call->t);
        const Value weight = lower(lowering, curve->next, call->scope, call->t);
        sum = emit2(lowering, OP_ADD, sum, emit2(lowering, OP_MULTIPLY, weight, value));
        total = emit2(lowering, OP_ADD, total, weight);
    }
    double number;
    if (!total.varies && graph_is_constant(&lowering->graph, total.node, &number) && number == 0)
        return lower_fail(lowering, call->syntax, "blend: the weights add up to 0, so there is no mean");
    return emit2(lowering, OP_DIVIDE, sum, total);
}

// Compiles the expression on its own, to search it.
static double peak_of(Lowering *lowering, const BoundArgument *expression) {
    Graph outer = lowering->graph;
    lowering->graph = (Graph){.unshared = outer.unshared};
    graph_constant(&lowering->graph, 0); // node 0 is what a failed lowering points at
    const Value value = lower(lowering, expression->syntax, expression->scope, emit_input(lowering));
    Curve *curve = lowering->failed ? NULL : curve_from_graph(&lowering->graph, value.node);
    lowering->out_of_slots |= !curve && !lowering->failed;
    const double peak = curve ? curve_peak(curve) : NAN;
    curve_free(curve);
    graph_free(&lowering->graph);
    lowering->graph = outer;
    return peak;
}

static Value form_normalize(Lowering *lowering, const Call *call) {
    CallMemo *memo = call->syntax->memo;
    if (memo->peak == 0 || call->scope) {
        // A search costs about as much as compiling this many operations.
        lowering->operations += 100;
        memo->peak = peak_of(lowering, &call->arguments[0]);
    }
    if (memo->peak == 0 || !isfinite(memo->peak))
        return lower_fail(lowering, call->syntax,
                          "normalize: the curve %s on 0..1, so it cannot be scaled to 1",
                          memo->peak == 0 ? "is 0 everywhere" : "has no largest value");
    const Value value = lower(lowering, call->arguments[0].syntax, call->scope, call->t);
    return emit2(lowering, OP_DIVIDE, value, emit_number(lowering, memo->peak));
}

static Value form_clamp(Lowering *lowering, const Call *call) {
    Value operands[3];
    for (size_t i = 0; i < COUNT_OF(operands); i++)
        operands[i] = lower(lowering, call->arguments[i].syntax, call->arguments[i].scope, call->t);
    return emit3(lowering, OP_CLAMP, operands[0], operands[1], operands[2]);
}

Form *form_for(const Call *call) {
    static const struct {
        const char *name;
        Form *form;
    } forms[] = {
        {"cubic-bezier", form_cubic_bezier},
        {"steps", form_steps},
        {"keys", form_keys},
        {"spring", form_spring},
        {"spring_at", form_spring_at},
        {"bezier1d", form_bezier1d},
        {"easeOutBounce", form_bounce},
        {"blend", form_blend},
        {"normalize", form_normalize},
        {"clamp", form_clamp},
    };
    const char *name = call->definition->name;
    const Syntax *syntax = call->syntax;
    // With a list of stops, linear is the CSS function.
    if (strcmp(name, "linear") == 0 && syntax->kind == SYNTAX_CALL &&
        (!syntax->children || syntax->children->kind == SYNTAX_ITEM))
        return form_linear_stops;
    for (size_t i = 0; !call->definition->formula && i < COUNT_OF(forms); i++)
        if (strcmp(name, forms[i].name) == 0)
            return forms[i].form;
    return NULL;
}
