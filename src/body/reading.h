// What the readers of Markdown, maths and code share while they read one of a body's texts.
#pragma once

#include "body/body.h"
#include "body/numbers.h"

// Of one text. The rest are not reported.
enum { MOST_FAULTS = 32 };

// Something that a text names, and that may or may not be there when it is shown.
typedef struct {
    BodyFault place;
    const LiveNumber *number; // or else
    const char *picture;
} Mention;

// All that was found in a body's texts, other than their blocks. Zero is empty.
typedef struct {
    Arena arena;
    ARRAY_OF(BodyFault) faults;
    ARRAY_OF(Mention) mentions;
    LiveNumber *numbers;
    unsigned colors; // the curves' that are used, a bit each
} Findings;

typedef struct {
    Findings *findings;
    const char *text;
    size_t length;
    size_t part;
    bool is_replacement;
    int fault_count;
} Reading;

void findings_free(Findings *findings);

// `offset` is in the text, and gives the line.
void reading_fault(Reading *reading, size_t offset, const char *format, ...) PRINTF_LIKE(3, 4);
// For the {{NAME}} at `mention`. It is a fault for a required one not to exist.
LiveNumber *reading_number(Reading *reading, size_t offset, const char *mention, size_t length,
                           bool is_required);
void reading_picture(Reading *reading, size_t offset, const char *path);
// The letter of the curve that `name` stands for; otherwise a fault, and 0.
char reading_color(Reading *reading, size_t offset, const char *name, size_t length);
