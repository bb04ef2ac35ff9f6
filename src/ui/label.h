// Text on screen: measured, aligned, shortened and wrapped.
#pragma once

#include "ui/ui.h"

typedef enum { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;

typedef struct {
    Font font;
    double size;
    Color color;
    Align align;
    Direction direction;
} TextStyle;

// The three that most text uses: dim words, a panel's bold heading, and bright figures.
TextStyle style_note(const Ui *ui, Align align);
TextStyle style_heading(const Ui *ui);
TextStyle style_code(const Ui *ui, Align align);
// Small and dim: the numbers on an axis, and the words on a picture.
TextStyle style_tick(const Ui *ui, Align align);
TextStyle style_caption(const Ui *ui, Align align);

// The size that it is drawn at, which in front of a room may be more than its own.
double label_size(const Ui *ui, TextStyle style);
double label_width(const Ui *ui, TextStyle style, const char *text);
double label_span_width(const Ui *ui, TextStyle style, const char *text, size_t length);
// Good until text is next measured.
const ShapedLine *label_shape(const Ui *ui, TextStyle style, const char *text, size_t length);
// How many bytes fit in `width`. The work is bounded by that, however long the text.
size_t label_fit(const Ui *ui, TextStyle style, const char *text, double width);
// The first of these that fits, or else the last. The list ends with NULL.
const char *label_first_fitting(const Ui *ui, TextStyle style, double width, const char *const *texts);

// One line, centred in the rectangle's height. If too long it ends in an ellipsis, and shows whole on hover.
// Returns the width drawn.
double label(Ui *ui, Rect rect, TextStyle style, const char *text);
// Aligned about a point instead, and never shortened.
void label_at(Ui *ui, Vec2 anchor, TextStyle style, const char *text);
// Cuts its own width, and `gap`, off the left of `row`.
void label_cut(Ui *ui, Rect *row, TextStyle style, const char *text, double gap);
// Exactly these bytes, from the left.
void label_span(Ui *ui, Vec2 start, TextStyle style, const char *text, size_t length);

double paragraph_line_height(TextStyle style);
// The way that the text reads up to its first line feed: that of its first letter. Whoever draws its lines
// one by one puts this in their style.
Direction paragraph_direction(const Ui *ui, const char *text);
bool paragraph_is_right_to_left(const Ui *ui, const char *text);
// The length of the first line of `text` when wrapped to `width`, and where the next one starts.
size_t paragraph_break(const Ui *ui, TextStyle style, const char *text, double width, const char **next);
// The size that `text` takes when wrapped to `width`, in at most `most_lines`.
Vec2 paragraph_size(const Ui *ui, TextStyle style, const char *text, double width, int most_lines);
// Wrapped from the top of the rectangle. The last line that fits is shortened as by label(). With ALIGN_LEFT,
// a paragraph that reads right to left is set against the right side.
void paragraph(Ui *ui, Rect rect, TextStyle style, const char *text);
