// A style sheet as a list of declarations, and the values of its variables: CSS's, Sass's and Less's.
#pragma once

#include "formats/import/importers.h"

typedef struct {
    Span selector, property, value;
    size_t block;    // numbered from 1; 0 outside any
    bool is_default; // marked !default
    bool is_in_prefixed_keyframes;
} Declaration;

typedef struct {
    char *text; // with the comments so far blanked
    ARRAY_OF(Declaration) declarations;
    ARRAY_OF(Declaration) open; // the blocks around the place that is being read
    size_t at, block_count;
    Table variables;  // from a name, alone or with a block, to its declaration
    Table unprefixed; // keyframes rules, and properties with their block, that have no vendor's prefix
    size_t block;     // whose own variables come first
    size_t budget;    // of bytes to expand: variables can double a value at every step
    Error fault;
} StyleSheet;

// Reads up to the next brace or semicolon. Returns false at the end of the text.
bool sheet_read_next(StyleSheet *sheet);
void sheet_free(StyleSheet *sheet);
// Makes the declaration the one that later uses of its variable see, if Sass would.
void sheet_assign(StyleSheet *sheet, size_t index);
// Whether it is for one vendor's old browsers, and the sheet has a plain twin that the others play.
bool sheet_has_plain_twin(const StyleSheet *sheet, const Declaration *declaration);
bool sheet_find_variable(const StyleSheet *sheet, const char *name, size_t length, Span *value);
// Appends a value with its variables filled in. One that is not defined stays, and sets the sheet's fault.
bool sheet_expand(StyleSheet *sheet, Span value, Text *out);

// Of -webkit- and its like; 0 if the name has none.
size_t css_prefix_length(const char *text, Span name);
bool css_is_variable(const char *property);
// The first of the characters outside brackets and strings, or `end`.
size_t css_find_outside(const char *text, size_t at, size_t end, const char *wanted);

typedef struct {
    Span key, value; // the key has no quotes, and is empty in a list
} MapEntry;

// What is inside the brackets, if the value is a Sass map or list, or a call that merges maps; otherwise
// empty.
Span sass_map_inside(const char *text, Span value);
// Takes the first entry off the inside of a map. Returns false if there is none.
bool sass_map_next(const char *text, Span *inside, MapEntry *entry);
