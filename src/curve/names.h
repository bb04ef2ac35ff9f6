// Every word of the language: variables, functions, keywords, and the catalogue in assets/catalogue.def.
// Look-ups ignore case.
#pragma once

#include "base/text.h"
#include "curve/graph.h"

enum { MAX_PARAMETERS = 8, MAX_RULES = 3 };

typedef enum { VARIABLE_INPUT, VARIABLE_WEIGHT, VARIABLE_CONSTANT } VariableKind;

typedef struct {
    const char *name;
    VariableKind kind;
    double value;
} Variable;

// A function that is one operation of the graph.
typedef struct {
    const char *name;
    Op op;
} Primitive;

typedef struct {
    const char *name;
    const char *fallback; // its default, in the language; NULL if it must be given
    bool is_expression;   // may depend on t, and be called with another input; otherwise a plain number
    bool is_optional;     // may be left out although it has no default
    bool is_whole;
    double low, high; // for its slider; both 0 if no range suits it
} Parameter;

// A condition on the parameters, in the language, and what to say when it does not hold.
typedef struct {
    const char *test, *message;
} ParameterRule;

typedef enum {
    DEFINES_CURVE,      // clamps its input to 0..1
    DEFINES_OPEN_CURVE, // takes any input
    DEFINES_FUNCTION,   // every argument is a parameter
    DEFINES_HELPER      // an open curve that only other definitions can name
} DefinitionKind;

typedef struct {
    const char *name;
    DefinitionKind kind;
    Parameter parameters[MAX_PARAMETERS];
    ParameterRule rules[MAX_RULES];
    const char *formula; // in the language; NULL for those built in C (forms.c)

    // For `easel list` and the sidebar. Without a group it is not listed.
    const char *group;
    const char *label;   // short enough for a thumbnail
    const char *example; // the text to type, if that is more than the name
    const char *description;
    const char *tags; // other names and words for its feel, parted by commas
    double duration;  // in seconds, as its design system plays it; 0 if it has none, or is a spring
} Definition;

const Variable *variable_find(const char *name, size_t length);
const Primitive *primitive_find(const char *name, size_t length);
const Definition *definition_find(const char *name, size_t length);

size_t definition_count(void);
const Definition *definition_at(size_t index);
const char *definition_example(const Definition *definition);
size_t definition_parameter_count(const Definition *definition);

bool name_is_known(const char *name, size_t length);
// Every name that a user can type, catalogue first; NULL past the last.
const char *name_at(size_t index);
// What a mistyped name was probably meant to be, or NULL.
const char *name_nearest(const char *typed, size_t length);
// Whether brackets must follow it.
bool name_needs_arguments(const char *name);

// How much of a span to quote in a message, for "%.*s".
static inline int quoted_length(Span span) {
    return span.length < 40 ? (int)span.length : 40;
}
