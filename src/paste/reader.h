// Turning a paste into the plain language: what the files of this folder share.
//
// Each reader looks at a stretch of lexemes and writes plain text to a Fragment, which remembers where every
// part came from, so that the compiler's faults can be shown in the text as typed. What no reader knows is
// written as it stands, for the compiler to refuse. After a fault every call is a cheap no-op.
#pragma once

#include "base/arena.h"
#include "base/error.h"
#include "paste/lexemes.h"
#include "paste/translate.h"

// Lexemes from `first` up to `end`.
typedef struct {
    size_t first, end;
} Stretch;

typedef struct {
    Span written, source;
} Mark;

typedef struct Fragment {
    Text text;
    ARRAY_OF(Mark) marks;
    struct Fragment *older;
} Fragment;

// A variable or function of pasted code. Later ones hide earlier ones.
typedef struct {
    const Lexeme *name;    // NULL for a function without one
    const Fragment *value; // NULL if it cannot be known
    bool is_function;
    Stretch parameters, body;
} Local;

typedef enum { TOOL_ANY, TOOL_GSAP, TOOL_RENPY } Tool;

// The languages that agree on what % does below 0. Lua is in Python's family.
typedef enum { FAMILY_UNKNOWN, FAMILY_C, FAMILY_PYTHON } Family;

#define ASSIGNMENT_SIGNS "= += -= *= /= %="

typedef struct {
    const char *text; // folded
    Lexemes lexemes;
    bool has_letters;
    Tool tool; // whose names win
    Family family;
    bool input_is_unnamed; // code was pasted without the heading that names its input
    bool in_test;          // where `and` and `or` are logic
    ARRAY_OF(Local) locals;
    Local input; // the word that was then taken for it
    Fragment *newest;
    size_t work, depth, unknown_words;
    Pasted *pasted;
    bool failed;
    Error error; // placed in the folded text
} Reader;

// reader.c

// Outside the stretch this is a LEXEME_END, so that looking ahead or back needs no check.
const Lexeme *peek(const Reader *reader, Stretch stretch, size_t index);
bool is_at(const Reader *reader, Stretch stretch, size_t index, const char *spellings);
// The index after a lexeme, or after all that it opens.
size_t step_over(const Reader *reader, size_t index);
// The first of the spellings outside brackets, or the stretch's end.
size_t find_outside(const Reader *reader, Stretch stretch, const char *spellings);
// Whether one of the openers is at `index` and is closed within the stretch.
bool group_at(const Reader *reader, Stretch stretch, size_t index, const char *openers, Stretch *inside);
bool is_group(const Reader *reader, Stretch stretch, const char *openers, Stretch *inside);
Span source_of(const Reader *reader, Stretch stretch);
// Reads a number with its sign and moves past it.
bool take_number(const Reader *reader, Stretch stretch, size_t *index, double *number);

// The letters and digits of a stretch in lower case; empty if there are too many for a name.
typedef struct {
    char text[64];
} Spelling;

Spelling spelling_of(const Reader *reader, Stretch stretch);
bool spelling_is(const Spelling *spelling, const char *spellings);

// Returns true: the paste was recognised, and nothing else need be tried.
bool reader_fail(Reader *reader, Span place, const char *format, ...) PRINTF_LIKE(3, 4);
void reader_note(Reader *reader, const char *format, ...) PRINTF_LIKE(2, 3);
// Counts work towards the limit. Returns false after any fault.
bool reader_spend(Reader *reader, size_t work);
// Counts a level of nesting and the work of looking over a stretch. If true, pair it with reader_leave().
bool reader_enter(Reader *reader, Stretch stretch);
void reader_leave(Reader *reader);
const Local *local_find(Reader *reader, const Lexeme *name);
void local_add(Reader *reader, Local local);

// Lives as long as the reader.
Fragment *fragment_new(Reader *reader);
void write_text(Reader *reader, Fragment *out, const char *text, Span source);
void write_space(Reader *reader, Fragment *out);
void write_lexeme(Reader *reader, Fragment *out, const Lexeme *lexeme);
void write_fragment(Reader *reader, Fragment *out, const Fragment *part);
// In brackets, unless it is one number, name, call or group.
void write_operand(Reader *reader, Fragment *out, const Fragment *part);
// In a pattern, #1 is the first argument as it is and $1 is the same as an operand.
void write_pattern(Reader *reader, Fragment *out, const char *pattern, const Fragment *const *arguments,
                   Span source);

// Readers of a whole stretch. They return false, having done nothing, if it is not their kind of thing.
typedef bool StretchReader(Reader *reader, Stretch stretch, Fragment *out);

bool read_address(Reader *reader, Stretch stretch, Fragment *out);       // bezier.c
bool read_four_numbers(Reader *reader, Stretch stretch, Fragment *out);  // bezier.c
bool read_path(Reader *reader, Stretch stretch, Fragment *out);          // path.c
bool read_unity_code(Reader *reader, Stretch stretch, Fragment *out);    // unity_code.c
bool read_spring_object(Reader *reader, Stretch stretch, Fragment *out); // springs.c
bool read_paired_names(Reader *reader, Stretch stretch, Fragment *out);  // easing_names.c
bool read_gsap_family(Reader *reader, Stretch stretch, Fragment *out);   // tool_names.c
bool read_renpy_line(Reader *reader, Stretch stretch, Fragment *out);    // tool_names.c
bool read_properties(Reader *reader, Stretch stretch, Fragment *out);    // declarations.c
bool read_setter(Reader *reader, Stretch stretch, Fragment *out);        // declarations.c

// A name with its owner, and the brackets after it if there are any.
typedef struct {
    Stretch whole; // owner and name
    Stretch owner; // with its last dot
    Stretch name;
    bool is_call;
    Stretch arguments;
    size_t end;
} Reference;

// Readers of one reference. They return the index after what they read, or 0 if it is not theirs.
typedef size_t ReferenceReader(Reader *reader, const Reference *reference, Fragment *out);

size_t read_bezier_call(Reader *reader, const Reference *reference, Fragment *out); // bezier.c
size_t read_spring_call(Reader *reader, const Reference *reference, Fragment *out); // springs.c
size_t read_function(Reader *reader, const Reference *reference, Fragment *out);    // functions.c
size_t read_tool_name(Reader *reader, const Reference *reference, Fragment *out);   // tool_names.c
size_t read_easing_name(Reader *reader, const Reference *reference, Fragment *out); // easing_names.c

// Any curve, in any wrapping (declarations.c).
void read_value(Reader *reader, Stretch stretch, Fragment *out);
// Takes the first `duration` among properties or named arguments (declarations.c).
void take_duration(Reader *reader, Stretch stretch);
// Statements and function definitions, which come down to one expression (code.c).
void read_code(Reader *reader, Stretch stretch, Fragment *out);
// With no arguments, its input is t.
void call_local(Reader *reader, Local function, Stretch arguments, Fragment *out);
bool is_assignable(Reader *reader, const Lexeme *name);
// Reads `name = value`, `name += value` and the like, and returns the new value (code.c).
const Fragment *assign(Reader *reader, const Lexeme *name, const Lexeme *sign, Stretch value);

// expression.c
void read_expression(Reader *reader, Stretch stretch, Fragment *out);
void read_test(Reader *reader, Stretch stretch, Fragment *out);
// Writes a curve in place of a reference, handing on its arguments. Returns the index after them.
size_t write_curve(Reader *reader, const Reference *reference, const char *curve, Fragment *out);

enum { MOST_ARGUMENTS = 8 };

// The number of arguments, which are read only if there are no more than MOST_ARGUMENTS.
size_t count_arguments(const Reader *reader, Stretch arguments);
void read_arguments(Reader *reader, Stretch arguments, const Fragment *values[MOST_ARGUMENTS]);
// Reads `.powi(3)` and the like at `dot`, applied to `receiver` (functions.c). Returns as a ReferenceReader.
size_t read_method(Reader *reader, Stretch stretch, size_t dot, const Fragment *receiver, Fragment *out);
// Writes `dividend % divisor` as the paste's own language means it (functions.c).
void write_remainder(Reader *reader, Fragment *out, const Fragment *dividend, const Fragment *divisor,
                     Span sign);
