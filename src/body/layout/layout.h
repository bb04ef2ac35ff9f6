// Blocks to marks, and the search for the size at which they fit. Lengths are in ems of the body's text.
#pragma once

#include "body/contents.h"

// Latin Modern's small letters are lower than Inter's, so maths is set larger than the words.
#define INLINE_MATHS_SIZE 1.2
#define DISPLAY_MATHS_SIZE 1.5
// The radius of a panel's corners.
#define PANEL_CORNER 0.5

// What a layout depends on, beside the blocks.
typedef struct {
    double width;
    double maths_size;     // of displayed formulas
    double picture_height; // the most
    double pixel;          // the most that a picture's pixel takes
    bool is_centred;
} Measures;

typedef struct {
    size_t first, end; // its marks, from the block's top
    double top, height;
    double first_baseline; // where a list's marker goes
    bool is_right_to_left;
    bool is_squeezed;        // a formula was shrunk, or a word or a line of code broken, for lack of width
    Rect panel;              // of code
    const double *line_tops; // likewise, and then the bottom of the last line
} PlacedBlock;

// Zero is empty.
typedef struct {
    Arena arena;
    Marks marks;
    PlacedBlock *blocks;
    double height; // of the tallest step
    bool is_squeezed;
} Layout;

void layout_blocks(Layout *layout, const Ui *ui, const Contents *contents, Measures measures,
                   bool pads_numbers);
void layout_free(Layout *layout);

typedef struct {
    BodyFit fit;
    Measures measures;
} Fitting;

// `room` is in units.
Fitting layout_fit(const Ui *ui, const Contents *contents, const Body *body, Vec2 room);

typedef struct {
    double width, size;
    Align align; // left stands for the side that it reads from
} ProseStyle;

typedef struct {
    double height, first_baseline;
    double widest_line, widest_word;
    bool is_right_to_left, is_squeezed;
} Prose;

// Wraps runs into lines, from the origin. With an infinite width it only measures, and adds no marks.
Prose prose_layout(const Sheet *sheet, const Run *runs, ProseStyle style);
// The mark for a run of words or a live number, `size` high with its baseline at the origin.
Mark mark_of_run(const Sheet *sheet, const Run *run, const char *text, size_t length, Direction direction,
                 double size);

// These lay a block out from the origin.
PlacedBlock code_layout(const Sheet *sheet, const Block *block, Measures measures);
PlacedBlock table_layout(const Sheet *sheet, const Block *block, Measures measures);
