// Translates a paste into the curve language: what the files of this folder share.
//
// Each reader looks at a slice of lexemes and writes curve text to a Fragment. A Fragment records where each
// part came from, so that the compiler's errors can point into the text as typed. Text that no reader knows
// is copied unchanged, and the compiler refuses it. After an error every call is a cheap no-op.
#pragma once

#include "base/arena.h"
#include "base/error.h"
#include "paste/libraries.h"
#include "paste/translate.h"

// Lexemes from `first` up to `end`.
typedef struct {
    size_t first, end;
} Slice;

static inline bool holds(Slice slice, size_t at) {
    return slice.first <= at && at < slice.end;
}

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
    Slice parameters, body;
    Slice scope; // the lexemes that can see it; empty for all
} Local;

// Only this many lexemes are searched for a motion.
enum { MAX_SCANNED = 8000 };

// The languages that agree on what % does below 0. Lua is in Python's family.
typedef enum { FAMILY_UNKNOWN, FAMILY_C, FAMILY_PYTHON } LanguageFamily;

#define ASSIGNMENT_SIGNS "= += -= *= /= %="

typedef struct {
    const char *text; // cleaned
    Lexemes lexemes;
    bool has_letters;
    LibraryId library;       // that the paste is being read as
    bool has_evidence;       // something in the text points to that library
    bool used_own_row;       // of that library
    bool used_foreign_name;  // one of its names that the language does not have
    bool is_cut_short;       // the search for a motion stopped at MAX_SCANNED
    bool has_duration;       // so a curve's own default does not apply
    struct Property *motion; // the properties of the motion being read, if it is more than an expression
    size_t motion_count;
    Text unused; // what the note will say was not used
    size_t unused_count;
    bool borrowed_row; // used a row of another library
    LanguageFamily family;
    bool input_is_unnamed; // code was pasted without the heading that names its input
    bool in_test;          // where `and` and `or` are logic
    ARRAY_OF(Local) locals;
    Slice scope; // the function that is being run; empty outside any
    Local input; // the variable that is then read as t
    Arena arena;
    Fragment *newest;
    size_t work, depth, unknown_words;
    Pasted *pasted;
    bool failed;
    Error error; // placed in the cleaned text
} Reader;

// reader.c

// Outside the slice this is a LEXEME_END, so that looking ahead or back needs no check.
const Lexeme *peek(const Reader *reader, Slice slice, size_t index);
bool is_at(const Reader *reader, Slice slice, size_t index, const char *spellings);
// The index after a lexeme, or after all that it opens.
size_t step_over(const Reader *reader, size_t index);
// The first of the spellings outside brackets, or the slice's end.
size_t find_outside(const Reader *reader, Slice slice, const char *spellings);
// Whether one of the openers is at `index` and is closed within the slice.
bool group_at(const Reader *reader, Slice slice, size_t index, const char *openers, Slice *inside);
bool is_group(const Reader *reader, Slice slice, const char *openers, Slice *inside);
// The end of the words at `at` that hyphens join.
size_t hyphenated_end(const Reader *reader, Slice slice, size_t at);
Span source_of(const Reader *reader, Slice slice);
// Reads a number with its sign and moves past it.
bool take_number(const Reader *reader, Slice slice, size_t *index, double *number);

// The letters and digits of a slice in lower case; empty if there are too many for a name.
typedef struct {
    char text[64];
} Spelling;

Spelling spelling_of(const Reader *reader, Slice slice);
bool spelling_is(const Spelling *spelling, const char *spellings);

// Returns true: the paste was recognised, and nothing else need be tried.
bool reader_fail(Reader *reader, Span place, const char *format, ...) PRINTF_LIKE(3, 4);
#define reader_note(reader, ...) pasted_note((reader)->pasted, __VA_ARGS__)
// Frees what it wrote.
void reader_free(Reader *reader);
// Counts work towards the limit. Returns false after any fault.
bool reader_spend(Reader *reader, size_t work);
// Counts a level of nesting and the work of looking over a slice. If true, decrement `depth` after.
bool reader_enter(Reader *reader, Slice slice);
const Local *local_find(Reader *reader, const Lexeme *name);
void local_add(Reader *reader, Local local);

// Lives as long as the reader.
Fragment *fragment_new(Reader *reader);
Fragment *fragment_of(Reader *reader, const char *text, Span source);
void write_text(Reader *reader, Fragment *out, const char *text, Span source);
void write_space(Reader *reader, Fragment *out);
void write_lexeme(Reader *reader, Fragment *out, const Lexeme *lexeme);
void write_fragment(Reader *reader, Fragment *out, const Fragment *part);
// Whether it is one number, name, call or group.
bool is_operand(const char *text);
// Without brackets around the whole of it.
const char *unbracketed(Reader *reader, const char *text);
// In brackets, unless it is an operand already.
void write_operand(Reader *reader, Fragment *out, const Fragment *part);
// In a pattern, #1 is the first argument as it is and $1 is the same as an operand.
void write_pattern(Reader *reader, Fragment *out, const char *pattern, const Fragment *const *arguments,
                   Span source);

// Readers of a whole slice. They return false, and write nothing, if they do not recognise it.
typedef bool SliceReader(Reader *reader, Slice slice, Fragment *out);

bool read_address(Reader *reader, Slice slice, Fragment *out);      // bezier.c
bool read_four_numbers(Reader *reader, Slice slice, Fragment *out); // bezier.c
bool read_path(Reader *reader, Slice slice, Fragment *out);         // path.c
bool read_unity_code(Reader *reader, Slice slice, Fragment *out);   // unity_code.c
bool read_renpy_line(Reader *reader, Slice slice, Fragment *out);   // renpy.c
bool read_conditions(Reader *reader, Slice slice, Fragment *out);   // desmos.c
bool read_js_operator(Reader *reader, Slice slice, Fragment *out);  // functions.c

// A name with its qualifier (the `Math.` of `Math.sin`), and the brackets after it if there are any.
typedef struct {
    Slice whole; // owner and name
    Slice owner; // with its last dot
    Slice name;
    bool is_call;
    Slice arguments;
    size_t end;
} Reference;

// Readers of one reference. They return the index after what they read, or 0 if it is not theirs.
typedef size_t ReferenceReader(Reader *reader, const Reference *reference, Fragment *out);

size_t read_bezier_call(Reader *reader, const Reference *reference, Fragment *out); // bezier.c
size_t read_function(Reader *reader, const Reference *reference, Fragment *out);    // functions.c
size_t read_warper(Reader *reader, const Reference *reference, Fragment *out);      // renpy.c
size_t read_easing_name(Reader *reader, const Reference *reference, Fragment *out); // easing_names.c

// A curve, with any quotes, label or declaration around it (css.c).
void read_value(Reader *reader, Slice slice, Fragment *out);
// Whether the call is a Bézier by any name, or CSS's steps() or linear() (bezier.c).
bool is_curve_function(const Reader *reader, Slice name, Slice arguments);
// Statements and function definitions, written as one expression (code.c).
void read_code(Reader *reader, Slice slice, Fragment *out);
// With no arguments, its input is t.
void call_local(Reader *reader, Local function, Slice arguments, Fragment *out);
bool is_assignable(Reader *reader, const Lexeme *name);
// Reads `name = value`, `name += value` and the like, and returns the new value (code.c).
const Fragment *assign(Reader *reader, const Lexeme *name, const Lexeme *sign, Slice value);

// expression.c
void read_expression(Reader *reader, Slice slice, Fragment *out);
// As read_expression(), into a new fragment.
Fragment *expression_of(Reader *reader, Slice slice);
void read_test(Reader *reader, Slice slice, Fragment *out);
// Writes a curve in place of a reference, handing on its arguments. Returns the index after them.
size_t write_curve(Reader *reader, const Reference *reference, const char *curve, Fragment *out);

enum { MAX_ARGUMENTS = 8 };

// The number of arguments, which are read only if there are no more than MAX_ARGUMENTS.
size_t count_arguments(const Reader *reader, Slice arguments);
void read_arguments(Reader *reader, Slice arguments, const Fragment *values[MAX_ARGUMENTS]);
// Reads `.powi(3)` and the like at `dot`, applied to `receiver` (functions.c). Returns as a ReferenceReader.
size_t read_method(Reader *reader, Slice slice, size_t dot, const Fragment *receiver, Fragment *out);
// Writes `dividend % divisor` with the sign rule of the paste's language (functions.c).
void write_remainder(Reader *reader, Fragment *out, const Fragment *dividend, const Fragment *divisor,
                     Span sign);

// The value without its fraction (functions.c).
const Fragment *truncated(Reader *reader, const Fragment *value, Span source);

// statements.c
// The end of the simple statement that starts the slice: a semicolon, or a line break where it is complete.
size_t statement_end(const Reader *reader, Slice slice);

typedef struct {
    Slice test, yes, no;
    size_t end;
} Branch;

// These return false if the slice does not start with one.
bool branch_at(Reader *reader, Slice slice, Branch *branch);
bool function_at(const Reader *reader, Slice slice, Local *function, size_t *end);
