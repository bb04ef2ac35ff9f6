// What fields of one line and of several share: taking and giving up the keyboard, the caret, and their look.
#pragma once

#include "ui/field.h"

// Whether the field lost the keyboard since it was last drawn. If so, `result` gets its text.
bool typing_has_left(Ui *ui, Touch touch, FieldResult *result);
// Gives the field the keyboard, and returns true, unless it has it already.
bool typing_begin(Ui *ui, Touch touch, const char *text);
// `offset` is the place in the text that the pointer is at.
void typing_follow_pointer(Ui *ui, Touch touch, size_t offset);
void typing_take_keyboard(Ui *ui, bool passes_escape, FieldResult *result);

void typing_draw_box(Ui *ui, Touch touch, Rect box, bool is_editing, Color resting);
// Also asks for text input there.
void typing_draw_caret(Ui *ui, Rect caret);

// Places within one drawn line: `length` bytes of `text`, with x in units from the line's left end. Where
// text runs both ways, the place of a byte is not the width of the text before it.
// Just after the character that ends at `offset`, on whichever side that is.
double caret_x(const Ui *ui, TextStyle style, const char *text, size_t length, size_t offset);
// The place between characters that a click at `x` means.
size_t caret_at(const Ui *ui, TextStyle style, const char *text, size_t length, double x);
// Fills the height of `line` behind a span, which may be in several pieces.
void caret_highlight(Ui *ui, TextStyle style, const char *text, size_t length, Span span, Rect line,
                     Color color);

// The earliest place in a text of any length from which `end` is still within `width`.
size_t caret_earliest_start(const Ui *ui, TextStyle style, const char *text, size_t end, double width);
// Moves `offset` out of the middle of a syllable or an accented letter, to its end or to its start. `text` is
// all of it, of any length.
size_t caret_settle(const Ui *ui, const char *text, size_t offset, bool forwards);
// editor_key() for any script: the arrows go their own way in right-to-left text, and they and Delete take a
// syllable whole. Backspace takes it apart, as those who type such scripts expect.
bool caret_key(const Ui *ui, Editor *editor, Chord chord);
