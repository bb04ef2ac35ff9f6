// What the subcommands share: their table row, their parsed arguments, and how they report.
#pragma once

#include "app/workspace/lessons.h"
#include "base/error.h"
#include "curve/curve.h"
#include "paste/translate.h"

#include <stdio.h>

#define EASEL_VERSION "0.2.0"

typedef enum { STATUS_DONE, STATUS_FAILED, STATUS_USAGE } Status;

enum { MAX_OPTIONS = 20, MAX_REPEATS = 64 };

typedef struct {
    const char *name;  // without its dashes
    const char *value; // what to call its value in the help; NULL if it takes none
    const char *help;
    char letter;  // its short form, if any
    bool repeats; // each value counts, and not just the last
} Option;

typedef struct Subcommand Subcommand;

typedef struct {
    const Subcommand *command;
    const char *values[MAX_OPTIONS]; // by the option's place in the command; "" for a flag that was given
    const char *repeats[MAX_OPTIONS][MAX_REPEATS];
    size_t repeat_counts[MAX_OPTIONS];
    const char **operands;
    size_t operand_count;
    bool wants_help;
} Arguments;

struct Subcommand {
    const char *name; // NULL for the window
    const char *operands;
    size_t least_operands, most_operands;
    const char *summary;
    const char *details; // may be NULL
    const char *example;
    Option options[MAX_OPTIONS];
    Status (*run)(const Arguments *arguments);
};

extern const Subcommand OPEN_COMMAND, INFO_COMMAND, RENDER_COMMAND, SMOOTH_COMMAND;
extern const Subcommand EVAL_COMMAND, LIST_COMMAND;
extern const Subcommand EXPORT_COMMAND;
extern const Subcommand IMPORT_COMMAND, MATCH_COMMAND, CHECK_COMMAND, GRADE_COMMAND;

// `operands` must have room for `count` of them. Reports wrong usage itself.
bool arguments_parse(const Subcommand *command, int count, char *const *words, const char **operands,
                     Arguments *arguments);
// NULL if it was not given.
const char *option_text(const Arguments *arguments, const char *name);
// The values of an option that repeats, in order; NULL after the last.
const char *option_repeat(const Arguments *arguments, const char *name, size_t place);
// These leave `value` alone if the option was not given, and report wrong usage themselves.
bool option_number(const Arguments *arguments, const char *name, double low, double high, double *value);
bool option_whole(const Arguments *arguments, const char *name, int low, int high, int *value);
// `choices` ends with NULL.
bool option_choice(const Arguments *arguments, const char *name, const char *const *choices, int *value);

// All to standard error, starting "easel: ". The statuses are for `return cli_fail(...)`.
Status cli_fail(const char *format, ...) PRINTF_LIKE(1, 2);
#define cli_note(...) ((void)cli_fail(__VA_ARGS__))
Status cli_usage(const Subcommand *command, const char *format, ...) PRINTF_LIKE(2, 3);
// And a line end. Control characters, such as tabs and other line ends, become spaces.
void cli_print_line(FILE *stream, const char *text, size_t length);
// A note for each line; each ends in a line end.
void cli_note_lines(const Text *notes);
// Shows the place in the text under the message.
Status cli_fail_in_text(const char *text, const Error *error);

// A file operand: what messages call it, and its contents. "-" is standard input.
const char *cli_input_name(const char *operand);
bool cli_read_input(const char *operand, size_t limit_mib, Text *contents, Error *error);
// Whether the operand is a file of curves, and not a curve.
bool cli_names_a_file(const char *operand);

// A curve operand as it was typed, translated, and compiled: "-" reads standard input. All report their own
// failures.
bool cli_typed_text(const char *operand, Text *typed);
bool cli_paste(const char *operand, const CurveContext *context, Pasted *pasted);
Curve *cli_curve(const char *operand, double weight);

// The document or lesson that a command line names. Both are NULL if it names none.
typedef struct {
    const char *path; // "-" is standard input
    const Lesson *lesson;
} NamedDocument;

// By its name, or else by its first lines.
bool cli_is_document(const char *path);
// Both report their own failures. Here a curve that does not compile is one.
Status cli_named_document(const Arguments *arguments, NamedDocument *named);
bool cli_read_document(NamedDocument named, Document *document);
// The same, with where its parts are in the file. Free `file` either way.
bool cli_read_file(NamedDocument named, DocumentFile *file);
// As `easel check` gives them, but for the pictures.
void cli_note_body_faults(const char *path, const DocumentFile *file);
