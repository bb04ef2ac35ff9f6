#include "doc/shape/figures.h"

#include "curve/names.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    Arena *arena;
    ARRAY_OF(Figure) found;
} Finder;

static void find_in(Finder *finder, const Syntax *syntax, Figure about);

// As far as can be told without compiling it: whether it names anything but constants.
static bool may_vary(const Syntax *syntax) {
    if (syntax->kind == SYNTAX_NAME)
        return !syntax_is_named(syntax, "w") && !syntax_is_named(syntax, "pi") &&
               !syntax_is_named(syntax, "tau");
    bool varies = false;
    for (const Syntax *child = syntax->children; child; child = child->next)
        varies |= may_vary(child);
    return varies || (syntax->kind == SYNTAX_CALL &&
                      definition_find(syntax->text + syntax->name.offset, syntax->name.length));
}

static const Parameter *parameter_of(const Definition *definition, const Syntax *argument, size_t *position) {
    const size_t count = definition ? definition_parameter_count(definition) : 0;
    for (size_t i = 0; i < count && argument->label.length; i++)
        if (text_is_word(argument->text + argument->label.offset, argument->label.length,
                         definition->parameters[i].name))
            return &definition->parameters[i];
    if (count == 0 || argument->label.length || (definition->kind != DEFINES_FUNCTION && may_vary(argument)))
        return NULL;
    return *position < count ? &definition->parameters[(*position)++] : NULL;
}

static void find_in_arguments(Finder *finder, const Syntax *call) {
    const char *name = call->text + call->name.offset;
    const Primitive *primitive = primitive_find(name, call->name.length);
    const Definition *definition = primitive ? NULL : definition_find(name, call->name.length);
    size_t position = 0, index = 0;
    for (const Syntax *argument = call->children; argument; argument = argument->next, index++) {
        const Parameter *parameter = parameter_of(definition, argument, &position);
        Figure about = {.label = arena_format(finder->arena, "in %.*s", (int)call->name.length, name)};
        if (parameter)
            about = (Figure){.label = parameter->name,
                             .low = parameter->low,
                             .high = parameter->high,
                             .is_whole = parameter->is_whole};
        else if (syntax_is_named(call, "blend") && index % 2)
            about = (Figure){.label = arena_format(finder->arena, "weight %zu", index / 2 + 1), .high = 1};
        else if (syntax_is_named(call, "smoothstep") && index < 2)
            about = (Figure){.label = index ? "edge1" : "edge0", .high = 1};
        find_in(finder, argument, about);
    }
}

static void find_in_items(Finder *finder, const Syntax *call) {
    static const char *const parts[] = {"time", "value", "in", "out", "in wt", "out wt"};
    const bool are_keys = syntax_is_named(call, "keys");
    size_t number = 1;
    for (const Syntax *item = call->children; item; item = item->next, number++) {
        size_t index = 0;
        for (const Syntax *part = item->children; part && index < COUNT_OF(parts);
             part = part->next, index++) {
            Figure about = {.label = arena_format(finder->arena, "%zu %s", number,
                                                  are_keys           ? parts[index]
                                                  : part->is_percent ? "at %"
                                                                     : "value")};
            const bool is_unit_time = are_keys && index == 0 && part->number >= 0 && part->number <= 1;
            about.high = part->is_percent ? 100 : index >= 4 || is_unit_time ? 1 : 0;
            find_in(finder, part, about);
        }
    }
}

static const char *role_in_chain(const Syntax *chain, const Syntax *operand) {
    const Op op = operand == chain->children ? operand->next->joiner : operand->joiner;
    if (op == OP_POWER)
        return operand == chain->children ? "base" : "power";
    if (op == OP_DIVIDE && operand != chain->children)
        return "divisor";
    return op == OP_MULTIPLY || op == OP_DIVIDE ? "factor"
           : op == OP_ADD || op == OP_SUBTRACT  ? "term"
                                                : "limit";
}

static void find_in(Finder *finder, const Syntax *syntax, Figure about) {
    if (literal_value(syntax, &about.value)) {
        about.literal = syntax;
        ARRAY_PUSH(finder->found, about);
    } else if (syntax->kind == SYNTAX_CALL) {
        (syntax->children && syntax->children->kind == SYNTAX_ITEM ? find_in_items
                                                                   : find_in_arguments)(finder, syntax);
    } else {
        for (const Syntax *child = syntax->children; child; child = child->next) {
            Figure inner = syntax->kind == SYNTAX_GROUP
                               ? about
                               : (Figure){.label = syntax->kind == SYNTAX_CHAIN ? role_in_chain(syntax, child)
                                                                                : "value"};
            inner.is_base = syntax->kind == SYNTAX_CHAIN && strcmp(inner.label, "base") == 0;
            inner.high = strcmp(inner.label, "power") == 0   ? 8
                         : strcmp(inner.label, "limit") == 0 ? 1
                                                             : inner.high;
            find_in(finder, child, inner);
        }
    }
}

Figures figures_read(Arena *arena, const Shape *shape) {
    Finder finder = {arena};
    if (shape->root)
        find_in(&finder, shape->root, (Figure){.label = "value"});
    const Figures figures = {arena_copy(arena, finder.found.items, finder.found.count, sizeof(Figure)),
                             finder.found.count};
    free(finder.found.items);
    return figures;
}

void figure_write(const Shape *shape, const Figure *figure, double value, Text *result) {
    Rewrite rewrite = {.source = shape->text};
    const Span place = figure->literal->span;
    const bool is_bracketed = figure->is_base && value < 0;
    rewrite_span(&rewrite, (Span){place.offset, 0}, "%s", is_bracketed ? "(" : "");
    rewrite_number(&rewrite, figure->literal, value);
    rewrite_span(&rewrite, (Span){span_end(place), 0}, "%s", is_bracketed ? ")" : "");
    rewrite_finish(&rewrite, result);
}
