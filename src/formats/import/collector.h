// Collects what an importer finds. It cleans up names, drops duplicates, and checks that each curve
// compiles.
#pragma once

#include "base/table.h"
#include "curve/keys.h"
#include "formats/import.h"

typedef struct {
    Import *import;
    Text file_name; // without its extension: the name of a curve that has none
    bool normalize;
    Table names, duplicates;
    Table compiled; // a cache from a curve's text as given to its index, since files repeat the same few
    size_t budget;  // bytes of curve text left, since aliases can repeat a long curve without end
} Collector;

void collector_begin(Collector *collector, Import *import, const char *file_name, size_t file_size,
                     bool normalize);
void collector_end(Collector *collector);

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
void collector_add_bezier(Collector *collector, const char *name, const double handles[4], double duration);
void collector_skip(Collector *collector, const char *name, const char *format, ...) PRINTF_LIKE(3, 4);

// Adds one part of a name such as "Player/speed", or as much of it as a name has room for.
void name_append(Text *name, const char *separator, const char *part, size_t length);
