#include "curve/names.h"

#include "base/maths.h"

#include <string.h>

static const Variable VARIABLES[] = {
    {"t", VARIABLE_INPUT, 0},        {"x", VARIABLE_INPUT, 0},
    {"w", VARIABLE_WEIGHT, 0},       {"pi", VARIABLE_CONSTANT, PI},
    {"tau", VARIABLE_CONSTANT, TAU}, {"e", VARIABLE_CONSTANT, 2.71828182845904523536},
};

static const Primitive PRIMITIVES[] = {
    {"sin", OP_SIN},   {"cos", OP_COS},   {"tan", OP_TAN},   {"exp", OP_EXP},   {"exp2", OP_EXP2},
    {"log", OP_LOG},   {"sqrt", OP_SQRT}, {"abs", OP_ABS},   {"sign", OP_SIGN}, {"floor", OP_FLOOR},
    {"min", OP_MIN},   {"max", OP_MAX},   {"pow", OP_POWER}, {"if", OP_SELECT}, {"asin", OP_ASIN},
    {"acos", OP_ACOS}, {"atan", OP_ATAN},
};

// The keywords that the lexer must keep whole.
static const char *const KEYWORDS[] = {"jump-start", "jump-end", "jump-both", "jump-none"};

static const Definition DEFINITIONS[] = {
#include "catalogue.def"
};

// Most names are told apart by their first letter, without a call.
static bool is_name(const char *typed, size_t length, const char *name) {
    return length > 0 && ascii_lower(*typed) == ascii_lower(*name) && text_is_word(typed, length, name);
}

const Variable *variable_find(const char *name, size_t length) {
    for (size_t i = 0; i < COUNT_OF(VARIABLES); i++)
        if (is_name(name, length, VARIABLES[i].name))
            return &VARIABLES[i];
    return NULL;
}

const Primitive *primitive_find(const char *name, size_t length) {
    for (size_t i = 0; i < COUNT_OF(PRIMITIVES); i++)
        if (is_name(name, length, PRIMITIVES[i].name))
            return &PRIMITIVES[i];
    return NULL;
}

const Definition *definition_find(const char *name, size_t length) {
    for (size_t i = 0; length > 1 && i < COUNT_OF(DEFINITIONS); i++)
        if (is_name(name, length, DEFINITIONS[i].name))
            return &DEFINITIONS[i];
    return NULL;
}

size_t definition_count(void) {
    return COUNT_OF(DEFINITIONS);
}

const Definition *definition_at(size_t index) {
    return &DEFINITIONS[index];
}

const char *definition_example(const Definition *definition) {
    return definition->example ? definition->example : definition->name;
}

size_t definition_parameter_count(const Definition *definition) {
    size_t count = 0;
    while (count < MAX_PARAMETERS && definition->parameters[count].name)
        count++;
    return count;
}

bool name_is_known(const char *name, size_t length) {
    for (size_t i = 0; i < COUNT_OF(KEYWORDS); i++)
        if (is_name(name, length, KEYWORDS[i]))
            return true;
    return variable_find(name, length) || primitive_find(name, length) || definition_find(name, length);
}

const char *name_at(size_t index) {
    for (size_t i = 0; i < COUNT_OF(DEFINITIONS); i++)
        if (DEFINITIONS[i].kind != DEFINES_HELPER && index-- == 0)
            return DEFINITIONS[i].name;
    if (index < COUNT_OF(PRIMITIVES))
        return PRIMITIVES[index].name;
    index -= COUNT_OF(PRIMITIVES);
    if (index < COUNT_OF(VARIABLES))
        return VARIABLES[index].name;
    index -= COUNT_OF(VARIABLES);
    return index < COUNT_OF(KEYWORDS) ? KEYWORDS[index] : NULL;
}

const char *name_nearest(const char *typed, size_t length) {
    Nearest nearest = {.typed = typed, .length = length};
    for (size_t i = 0; name_at(i); i++)
        nearest_offer(&nearest, name_at(i));
    return nearest.best;
}

bool name_needs_arguments(const char *name) {
    const Definition *definition = definition_find(name, strlen(name));
    if (!definition)
        return primitive_find(name, strlen(name)) != NULL;
    return strchr(definition_example(definition), '(') || definition->kind == DEFINES_FUNCTION;
}
