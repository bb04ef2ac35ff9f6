// Adds operations to the graph being compiled, up to their limit, and records the first error.
#include "curve/lowering.h"

#include <math.h>
#include <stdarg.h>

Value lower_fail(Lowering *lowering, const Syntax *at, const char *format, ...) {
    if (!lowering->failed) {
        va_list arguments;
        va_start(arguments, format);
        error_vat(lowering->error, at && at->text == lowering->text ? at->span : lowering->place, format,
                  arguments);
        va_end(arguments);
    }
    lowering->failed = true;
    return (Value){0};
}

Value lower_fail_too_large(Lowering *lowering) {
    return lower_fail(lowering, NULL,
                      "the curve is over the limit of 100,000 operations once its names are expanded");
}

bool lower_blame_decimal_comma(Lowering *lowering, const Syntax *call) {
    if (lowering->failed || call->text != lowering->text)
        return false;
    lowering->failed = syntax_blame_decimal_comma(call->text, call->span, lowering->error);
    return lowering->failed;
}

static Value emit(Lowering *lowering, Node node, bool varies) {
    if (op_arity(node.op) > 0 && ++lowering->operations > CURVE_MAX_OPERATIONS)
        lower_fail_too_large(lowering);
    return lowering->failed ? (Value){0} : (Value){graph_add(&lowering->graph, node), varies};
}

Value emit_number(Lowering *lowering, double number) {
    return emit(lowering, (Node){.op = OP_CONSTANT, .constant = number}, false);
}

Value emit_input(Lowering *lowering) {
    return emit(lowering, (Node){.op = OP_INPUT}, true);
}

Value emit1(Lowering *lowering, Op op, Value a) {
    return emit(lowering, (Node){.op = op, .operand = {a.node}}, a.varies);
}

Value emit2(Lowering *lowering, Op op, Value a, Value b) {
    return emit(lowering, (Node){.op = op, .operand = {a.node, b.node}}, a.varies || b.varies);
}

Value emit3(Lowering *lowering, Op op, Value a, Value b, Value c) {
    return emit(lowering, (Node){.op = op, .operand = {a.node, b.node, c.node}},
                a.varies || b.varies || c.varies);
}

Value emit_spline(Lowering *lowering, const Spline *spline, Value x) {
    return emit(lowering, (Node){.op = OP_SPLINE, .operand = {x.node}, .spline = spline}, x.varies);
}

Value emit_scaled(Lowering *lowering, double factor, Value a) {
    return emit2(lowering, OP_MULTIPLY, emit_number(lowering, factor), a);
}

Value emit_shifted(Lowering *lowering, Value a, double offset) {
    return emit2(lowering, offset < 0 ? OP_SUBTRACT : OP_ADD, a, emit_number(lowering, fabs(offset)));
}
