// The table of animation libraries in assets/libraries.def.
//
// Names are separated by spaces and spelled exactly. In a name, % stands for in, out, inOut or outIn, & for
// the same with a capital, # for one of Penner's families, and a final * for any letters. A name with a dot
// may have any further qualifier; one without, or with only a leading dot, may have one of its library's
// `owners`.
#pragma once

#include "paste/lexemes.h"
#include "paste/penner.h"

typedef enum {
#define LIBRARY(id, ...) LIBRARY_##id,
#include "libraries.def"
    LIBRARY_COUNT
} LibraryId;

// A bit for each LibraryId.
typedef unsigned LibrarySet;

typedef struct {
    const char *name;
    // Sequences of lexemes, separated by commas, that suggest this library. | separates alternatives, " is
    // any quote, # any number, ^ any symbol but a closing bracket, #f one with an f, a final * any letters,
    // and a final ? makes the lexeme optional.
    const char *signs;
    const char *owners;                       // or * for any
    double unit;                              // of a bare duration, in seconds; 0 if it must be guessed
    const char *pair_family, *pair_direction; // defaults, if it names a curve by two constants
    const char *mixup;                        // why its springs are slow when read as easel's own
    const char *lookalike;    // the start of its text that is also valid in the language, with another value
    const char *unknown_ease; // what it plays for a name that it does not know
    bool has_relative_velocity; // a share of the move, and not in the units of what moves
} LibraryRow;

// What a labelled value says about the motion.
typedef enum {
    ROLE_NONE,
    ROLE_EASING,
    ROLE_SHORTHAND, // of CSS
    ROLE_PARAMETER, // shows that the object around it is read by a "{}" row
    ROLE_FAMILY,
    ROLE_DIRECTION,
    ROLE_TYPE,
    ROLE_CONFIG, // holds the motion's settings
    ROLE_DURATION,
    ROLE_CLAMP,
    ROLE_EXTRA,  // belongs to the motion, so it is named in a note unless a row takes it
    ROLE_TARGET, // what is moved, and where to
    ROLE_NAME,   // not labelled: a curve that stands by itself
    ROLE_CALL    // not labelled: a call that starts a motion
} Role;

typedef struct {
    LibrarySet libraries;
    Role role;
    const char *labels; // in lower case, without separators; *word is any label whose last word that is
} KeyRow;

// A call that starts a motion or sets something about one.
typedef struct {
    LibrarySet libraries;
    const char *names;
    const char *takes; // a label for each argument; _ skips one, and * all but those named after it
    size_t config_at;  // counting from 1, the argument that is an object of settings; or 0
    const char *curve; // the default, if it starts a timed motion
    double seconds;
    bool is_spring;
} CallRow;

// A curve by name or, under the name {}, by the keys of an object.
typedef struct {
    LibrarySet libraries;
    const char *names;
    // The parameters in order, as label|alias=default. One with no = is required. A parameter is a number
    // unless it starts with @ (a curve), % (a duration) or ~ (any expression, or its default if that cannot
    // be read).
    const char *takes;
    // In the curve language. $label is a parameter, $self what a method is called on, $seconds the duration.
    // {...} is replaced by its value. & and # are as in the name. If the name has a direction and this has no
    // &, it is the In form, and the others are derived from it.
    const char *curve;
    const char *needs;    // labels of which at least one must be given
    const char *where;    // "label = value; ..."; a value that uses t is the number at which it equals t
    const char *when;     // a condition for using this row
    const char *seconds;  // the duration, if the row changes it
    const char *velocity; // an argument to add to its curve, if that is a spring
    const char *note, *refusal;
    const char *same_as;                   // the catalogue's name for it, where its own is misleading
    const char *other_label, *other_curve; // what another version of the library does
    const char *constant;                  // instead of a curve, a number
    const char *preset;                    // instead of a curve, keys as label=number
    bool is_distinct;                      // no other library has the name, so it needs no other evidence
    bool needs_evidence;                   // the name is too common to point to this library
    bool is_method;                        // with no curve, it is only named in a note
    bool is_pair;                          // named "Family.Direction", after a library's two constants
} CurveRow;

const LibraryRow *library_row(LibraryId library);
// How many of its signs are among the lexemes.
int library_evidence(LibraryId library, const Lexeme *lexemes, size_t count);

// `label` is as typed.
Role key_role(LibraryId library, const char *label, size_t length);
const CallRow *call_row_find(LibraryId library, const char *name);

typedef struct {
    const CurveRow *row;
    Penner penner; // what the name's %, & and # stood for
    bool is_own;   // the row is the library's own, and not another's unmistakable name
    bool is_qualified;
} RowMatch;

// The next row for a dotted name after `match->row`, or the first if that is NULL. Other libraries' rows come
// after the library's own, and only with `any_library`.
bool curve_row_next(LibraryId library, const char *name, bool any_library, RowMatch *match);
// NULL past the last.
const CurveRow *curve_row_at(size_t index);
