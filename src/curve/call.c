// Calls of catalogue definitions: which argument is what, and whether it is allowed.
#include "curve/lowering.h"

#include <math.h>

// The finite number that an argument stands for.
static bool call_number(Lowering *lowering, const Syntax *argument, Value value, double *number) {
    *number = 0;
    if (lowering->failed)
        return false;
    if (value.varies || !graph_is_constant(&lowering->graph, value.node, number))
        lower_fail(lowering, argument, "this parameter must be a plain number: it cannot depend on t");
    else if (!isfinite(*number))
        lower_fail(lowering, argument, "this parameter is not a finite number");
    return !lowering->failed;
}

static void fail_count(Lowering *lowering, const Call *call, const Syntax *at, const char *problem) {
    const Definition *definition = call->definition;
    const size_t count = definition_parameter_count(definition);
    Text list = {0};
    for (size_t i = 0; i < count; i++)
        text_append_format(&list, "%s%s", i ? ", " : "", definition->parameters[i].name);
    if (count == 0)
        lower_fail(lowering, at,
                   "%s takes no parameter, only an input that depends on t; for its value at 0.5 write "
                   "0.5 | %s",
                   definition->name, definition->name);
    else
        lower_fail(lowering, at, "%s: %s takes %zu parameter%s (%s)", problem, definition->name, count,
                   count == 1 ? "" : "s", text_of(&list));
    text_free(&list);
}

// The parameter that an argument is for, or -1 after a fault.
static int parameter_for(Lowering *lowering, const Call *call, const Scope *scope, const Syntax *argument) {
    const Definition *definition = call->definition;
    const char *label = argument->text + argument->label.offset;
    for (int i = 0; i < (int)definition_parameter_count(definition); i++) {
        const char *name = definition->parameters[i].name;
        const bool taken = scope->bindings[i].syntax != NULL;
        if (argument->label.length == 0 ? taken : !text_is_word(label, argument->label.length, name))
            continue;
        if (taken)
            lower_fail(lowering, argument, "%s is given twice", name);
        return taken ? -1 : i;
    }
    if (argument->label.length == 0) {
        lower_blame_decimal_comma(lowering, call->syntax);
        fail_count(lowering, call, argument, "too many arguments");
        return -1;
    }
    Syntax place = *argument;
    place.span = argument->label;
    fail_count(
        lowering, call, &place,
        arena_format(&lowering->arena, "unknown parameter '%.*s'", quoted_length(argument->label), label));
    return -1;
}

static void bind_argument(Lowering *lowering, const Call *call, Scope *scope, const Syntax *argument,
                          Value *input, bool *has_input) {
    const bool is_curve = call->definition->kind != DEFINES_FUNCTION;
    Value value = is_curve ? lower(lowering, argument, call->scope, call->t) : (Value){0};
    if (value.varies && argument->label.length == 0) {
        if (*has_input)
            lower_fail(lowering, argument, "%s has one input, and its other arguments cannot depend on t",
                       call->definition->name);
        *input = value;
        *has_input = true;
        return;
    }
    const int index = lowering->failed ? -1 : parameter_for(lowering, call, scope, argument);
    if (index < 0)
        return;
    scope->bindings[index] = (BoundArgument){argument, call->scope, 0};
    if (call->definition->parameters[index].is_expression)
        return;
    if (!is_curve)
        value = lower(lowering, argument, call->scope, call->t);
    call_number(lowering, argument, value, &scope->bindings[index].number);
}

static void bind_defaults(Lowering *lowering, const Call *call, Scope *scope) {
    for (size_t i = 0; i < definition_parameter_count(call->definition) && !lowering->failed; i++) {
        const Parameter *parameter = &call->definition->parameters[i];
        BoundArgument *binding = &scope->bindings[i];
        if (binding->syntax || parameter->is_optional)
            continue;
        if (!parameter->fallback) {
            fail_count(lowering, call, call->syntax,
                       arena_format(&lowering->arena, "%s is missing", parameter->name));
            return;
        }
        *binding = (BoundArgument){lower_parse_formula(lowering, parameter->fallback), scope, 0};
        if (!parameter->is_expression)
            call_number(lowering, NULL, lower(lowering, binding->syntax, scope, call->t), &binding->number);
    }
}

bool call_bind(Lowering *lowering, const Call *call, Scope *scope, Value *input) {
    const Definition *definition = call->definition;
    *scope = (Scope){.definition = definition};
    *input = call->t;
    bool has_input = false;
    for (const Syntax *argument = call->syntax->children; argument && !lowering->failed;
         argument = argument->next)
        bind_argument(lowering, call, scope, argument, input, &has_input);
    bind_defaults(lowering, call, scope);
    for (size_t i = 0; i < MAX_RULES && definition->rules[i].test; i++) {
        double holds;
        if (call_number(lowering, NULL, lower_formula(lowering, definition->rules[i].test, scope, call->t),
                        &holds) &&
            holds == 0)
            lower_fail(lowering, call->syntax, "%s: %s", definition->name, definition->rules[i].message);
    }
    // Only a user's own call clamps its input: the catalogue's formulas already pass values in range.
    if (definition->kind == DEFINES_CURVE && !call->scope) {
        const Value low = emit_number(lowering, 0);
        *input = emit3(lowering, OP_CLAMP, *input, low, emit_number(lowering, 1));
    }
    return !lowering->failed;
}

Value lower_call(Lowering *lowering, const Call *use) {
    static const Definition shader_smoothstep = {
        .name = "smoothstep",
        .kind = DEFINES_FUNCTION,
        .parameters = {{"edge0", .is_expression = true},
                       {"edge1", .is_expression = true},
                       {"x", .is_expression = true}},
        .formula = "clamp((x - edge0)/(edge1 - edge0)) | smoothstep",
    };
    Call call = *use;
    if (call.syntax->child_count == 3 && syntax_is_named(call.syntax, "smoothstep"))
        call.definition = &shader_smoothstep;
    Form *const form = form_for(&call);
    if (form && (form == form_steps || definition_parameter_count(call.definition) == 0))
        return form(lowering, &call);
    Scope scope;
    Value input;
    if (!call_bind(lowering, &call, &scope, &input))
        return input;
    call.t = input;
    call.arguments = scope.bindings;
    return form ? form(lowering, &call) : lower_formula(lowering, call.definition->formula, &scope, input);
}
