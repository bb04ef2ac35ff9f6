// What a body is laid out as: a flat list of small things to draw. Lengths are in ems of the body's text, so
// a layout can be drawn at any scale.
#pragma once

#include "body/numbers.h"

typedef enum {
    MARK_TEXT,   // a word, a token of code, or one glyph of maths
    MARK_RULE,   // a filled rectangle
    MARK_STRIKE, // a line from its box's bottom left to its top right
    MARK_PANEL,
    MARK_PICTURE
} MarkKind;

typedef enum { INK_TEXT, INK_DIM, INK_FAINT, INK_NUMBER, INK_FAULT } Ink;

typedef struct {
    MarkKind kind;
    Rect box; // of text: its start, the baseline as y, its width, and the font's size as h
    double
        snaps; // how far below box.y is the level that is put on a pixel's edge; marks that touch share one
    const char *text; // or a picture's path
    size_t length;
    Font font;
    Direction direction;
    Ink ink;
    char curve;         // a letter, whose colour it has instead; or 0
    bool is_script;     // a live number in a small size of maths
    LiveNumber *number; // shown instead of `text`; may be NULL
    int code_line;      // from 1; 0 outside code
    uint64_t identity;  // the same for marks that mean the same, in any block; 0 for one that never glides
} Mark;

typedef ARRAY_OF(Mark) Marks;

// Where layout puts its marks.
typedef struct {
    const Ui *ui; // measures text
    Arena *arena; // lasts as long as the marks
    Marks *marks;
    bool pads_numbers; // see number_pattern()
} Sheet;

// In ems of that font.
double sheet_width(const Sheet *sheet, Font font, Direction direction, const char *text, size_t length);
// These change the marks from `first` up to `end`. Scaling is about the origin.
void marks_move(Marks *marks, size_t first, size_t end, Vec2 offset);
void marks_scale(Marks *marks, size_t first, size_t end, double factor);
// About the space that it takes up.
Rect mark_bounds(const Mark *mark);
