// Finds the motion in pasted code and reads it by its library's rows: what the files that do so share.
#pragma once

#include "paste/reader.h"

// Distances from the motion, in rising order. Lexemes between the two break ties.
enum { LEVEL_UP = 4 * MAX_SCANNED, OTHER_STATEMENT = 64 * LEVEL_UP };

// A key and its value, an argument of a call, or a class.
typedef struct Property {
    Role role;
    const char *label; // as typed, and not terminated
    size_t label_length;
    size_t at; // the lexeme that places it among the brackets
    Slice value;
    const char *literal; // its value, if that comes from a preset
    const CallRow *call; // the call that it is, or is an argument of
    size_t distance;     // from the motion that is being read
    bool is_declared;    // as a variable
    bool is_reused;      // that variable is mentioned again, where the motion is more likely to be
    bool is_used;
} Property;

typedef ARRAY_OF(Property) Properties;

static inline const Lexeme *lexeme_of(const Reader *reader, size_t at) {
    return &reader->lexemes.items[at];
}

// values.c

// A name with its qualifiers, such as Ease.OutBack, and where each part of it ends.
typedef struct {
    char text[128];
    size_t count, lengths[10], ends[10];
} DottedName;

DottedName dotted_name_at(const Reader *reader, Slice slice, size_t at);
// The arguments after a name that ends at `at`, past any <Type>. A call that is not closed runs to the end.
bool call_at(const Reader *reader, Slice slice, size_t at, Slice *arguments);
// If a label and one of `signs` are at `at`, returns where its value starts; otherwise 0.
size_t value_start(const Reader *reader, Slice slice, size_t at, const char *signs, Slice *label);
// Without quotes around it and, if it is a variable that the paste defines, that definition.
Slice value_resolve(const Reader *reader, Slice value);
// The slice as typed, on one line and cut short.
const char *value_quote(Reader *reader, Slice value);
// The value of text in the language, if it does not depend on t.
bool number_of_text(const char *text, double *number);
// These return NULL or false, and report nothing, if the slice is not such a value.
Fragment *try_expression(Reader *reader, Slice value);
bool number_of(Reader *reader, Slice value, double *number);
bool seconds_of(Reader *reader, Slice value, double *seconds);
// A number with its unit of time, which is two lexemes.
bool time_at(const Reader *reader, Slice slice, size_t at, double *seconds);
// Takes the motion's duration from the slice, or notes why not.
void take_duration(Reader *reader, Slice value);
// Lists it among what the note says was not used, unless it is 0 or false.
void note_unused(Reader *reader, const Property *property);
// Whether its label is one of `labels`, which are separated by | and end at a space or =. Ignores case, and a
// leading * stands for any letters.
bool property_is(const Property *property, const char *labels);

// css.c

// Whether it has a time and an easing, as a transition does.
bool is_shorthand(Reader *reader, Slice slice);
bool is_same_text(const Reader *reader, Slice a, Slice b);
// Whether one is of a transition and the other of an animation, or the anchor is a shorthand of another rule.
bool css_keeps_apart(const Reader *reader, const Property *anchor, const Property *other);
// The declarations that another of their rule overrides become ROLE_EXTRA.
void demote_overridden(Reader *reader, Properties *properties);

// properties.c

// Returns whether any name of the reader's library was seen.
bool properties_scan(Reader *reader, Slice all, Properties *found);

// rows.c

// Reads a name from the table at the start of the slice. Returns the index after it, or 0.
size_t read_library_name(Reader *reader, Slice slice, Fragment *out);
// Whether the word at `at` is a method that some library calls on a curve.
bool is_curve_method(const Reader *reader, size_t at);
// As read_method().
size_t read_library_method(Reader *reader, Slice slice, size_t dot, const Fragment *receiver, Fragment *out);
// Reads the motion's properties by the first row of that name that fits them. Returns false if none does.
bool read_by_properties(Reader *reader, const char *name, Span source, Fragment *out);

// gather.c

// NULL if there is no motion.
const Property *choose_anchor(const Reader *reader, const Properties *properties);
// Sorts the properties, and copies the anchor's motion to the reader, nearest first. Returns whether there
// are other motions.
bool gather_motion(Reader *reader, Properties *properties, const Property *chosen);
// The nearest of the gathered properties that has the role, or NULL.
Property *find_role(const Reader *reader, Role role);
bool is_curve(const Property *property);
bool has_same_label(const Property *a, const Property *b);
bool is_spring_type(const Reader *reader, const Property *property);
// Where a motion that is more than a variable's value starts, or SIZE_MAX.
size_t motion_position(const Reader *reader, const Properties *properties);
// Whether the properties say more than the text would when read as one expression.
bool properties_describe_motion(const Properties *properties);

// motion.c

#define SEVERAL_MOTIONS "the text holds several motions, and only one was read"

typedef enum {
    FOUND_NOTHING,
    FOUND_DEFAULT, // a motion that names no curve
    FOUND_CURVE
} Found;

// The value of a key that holds a curve.
void read_easing(Reader *reader, Slice value, Fragment *out);
Found read_motion(Reader *reader, Properties *properties, Fragment *out);
