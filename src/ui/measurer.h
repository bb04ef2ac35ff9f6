// What the interface may ask about text. The host answers.
//
// Most text is plain: each character is one glyph of a built-in font, and they run from left to right. That
// is measured a character at a time. Any other text is shaped a line at a time.
#pragma once

#include "base/text.h"
#include "ui/draw.h"

#include <stdint.h>

typedef struct Fonts Fonts;

// What a reader takes for one character. No caret stands inside it, and no line breaks there.
typedef struct {
    Span bytes;
    double left, width; // in ems, from the line's left end
    bool is_right_to_left;
    bool may_start_line;
    bool continues_word; // Korean may break between syllables, but reads better broken at its spaces
    bool is_missing;     // no font has it
} Cluster;

// Of a longer line, only this much is shaped and drawn.
enum { MOST_SHAPED_BYTES = 16384 };

typedef struct {
    const Cluster *clusters; // in the order of the text
    size_t count;
    double width; // in ems
    bool is_right_to_left;
} ShapedLine;

typedef struct {
    Fonts *fonts;
    // How far the pen moves for a plain `character` when it follows `previous` (or 0), in ems.
    double (*advance)(Fonts *fonts, Font font, uint32_t previous, uint32_t character);
    bool (*is_plain)(Fonts *fonts, uint32_t character);
    // Good until the next call.
    const ShapedLine *(*shape)(Fonts *fonts, Font font, Direction direction, const char *text, size_t length);
    // That of the first letter, or DIRECTION_OF_TEXT if there is none.
    Direction (*direction)(const char *text, size_t length);
    // The first character that no font has; empty if all can be drawn.
    Span (*first_missing)(Fonts *fonts, const char *text);
} TextMeasurer;
