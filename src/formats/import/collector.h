// Collects what an importer finds. It cleans up names, drops duplicates, and checks that each curve
// compiles.
#pragma once

#include "base/table.h"
#include "curve/keys.h"
#include "formats/import.h"

typedef struct {
    Import import;
    ImportOptions options;
    const char *path;
    Text file_name; // without its extension: the name of a curve that has none
    Text prefix;    // of every name, in a file that holds several files
    Text unused;    // notes on what the file itself does not play, shown only if there is no curve
    Table names, duplicates;
    Table compiled;    // a cache from a curve as given to its index, since files repeat the same few
    size_t budget;     // bytes of curve text left, since aliases can repeat a long curve without end
    Text name, bezier; // scratch space
} Collector;

void collector_begin(Collector *collector, const char *path, ImportOptions options);
// Raises the budget in proportion to a file that is about to be read.
void collector_allow(Collector *collector, size_t file_size);
void collector_free(Collector *collector);

typedef struct {
    Keys keys;
    Wrap wrap;
    bool in_seconds; // so that its length is its duration
    int digits;      // significant digits to write; 0 for all that were read
    double fit_error;
} ImportedKeys;

void collector_add(Collector *collector, const char *name, const char *text, double duration);
// May rescale the keys.
void collector_add_keys(Collector *collector, const char *name, ImportedKeys *frames);
void collector_add_points(Collector *collector, const char *name, const Vec2 *points, size_t count);
void collector_add_bezier(Collector *collector, const char *name, const double handles[4], double duration);
void collector_skip(Collector *collector, const char *name, const char *format, ...) PRINTF_LIKE(3, 4);
// For a curve that the file holds but does not play.
void collector_leave_out(Collector *collector, const char *name, const char *why);
// Tells the user how something was read.
void collector_note(Collector *collector, const char *format, ...) PRINTF_LIKE(2, 3);

// As number_exact() spells it, but without printf for the short decimals that files mostly hold.
void append_number(Text *text, double number);
bool name_suggests_easing(const char *name);
// Adds one part of a name such as "Player/speed", or as much of it as a name has room for.
void name_append(Text *name, const char *separator, const char *part, size_t length);
