// A slide's body: Markdown, typeset maths, code and pictures, fitted into a rectangle and shown step by step.
// The caller hands over the texts in every pass. They are parsed and laid out again only when they change.
#pragma once

#include "widgets/stage.h"

// Of one part's text. A longer one is refused whole.
enum { MOST_BODY_BYTES = 16384 };

// Counted from 1. Zeros for none.
typedef struct {
    int first, last;
} LineRange;

// What one step does to the body. Part 0 is the slide's own body.
typedef struct {
    const char *replacement; // takes the last block's place; may be NULL
    const char *text;        // is then added below; may be NULL
    LineRange highlight;     // lines of the last code block, at this step only
    bool keeps_replaced;     // the replacement goes below that block instead
} BodyPart;

// Pictures are the caller's to find and draw. Without these functions each is a marked box.
typedef struct {
    const void *context;
    // Its size in pixels, which is zero until it is loaded; or false and why not. `path` has its %20 and the
    // like read, and has passed body_check_path().
    bool (*measure)(const void *context, const char *path, Vec2 *size, Error *error);
    void (*draw)(const void *context, Ui *ui, const char *path, Rect rect);
} BodyPictures;

typedef struct {
    const BodyPart *parts;
    size_t part_count;
    const Stage *stage; // has the live numbers; if NULL they show as typed
    BodyPictures pictures;
    double text_size; // in units, unless it must shrink to fit. It never goes below TEXT_BODY
    bool is_centred; // for a body that has the slide's whole width: formulas, tables and pictures are centred
} Body;

// The body on its way between any two steps. At rest `progress` is 1.
typedef struct {
    size_t step, from_step;
    double progress; // 0..1, even in time: the easing is done here
} BodyMoment;

// The size is one for all steps, so that nothing jumps when a step arrives.
typedef struct {
    double text_size;
    double height; // of the tallest step
    bool fits;     // if not, it is too much even at the size that the back row can read
} BodyFit;

typedef struct {
    size_t part;
    bool is_in_replacement;
    int line; // of that text, from 1
    char message[256];
} BodyFault;

typedef struct {
    const BodyFault *items;
    size_t count;
} BodyFaults;

// What is kept between passes.
typedef struct BodyView BodyView;

BodyView *body_view_new(void);
void body_view_free(BodyView *view);

BodyFit body_fit(BodyView *view, const Ui *ui, const Body *body, Vec2 room);
// From the top of `area`; one that is too tall scrolls. New blocks arrive, a replaced one's terms glide to
// their places in the new one, and formulas dim once a later step has added another. A live number is a
// control named "number:NAME".
BodyFit body_draw(BodyView *view, Ui *ui, const Body *body, BodyMoment moment, Rect area);

// In the order of the parts. It needs no fonts, and of the stage only its slide. Good until the view is next
// used.
BodyFaults body_faults(BodyView *view, const Body *body);
// Appends what shows at a step as plain words, a line a block, for screen readers.
void body_words(BodyView *view, const Body *body, size_t step, Text *words);
// Whether a picture's path stays in or under the document's folder, and is no address.
bool body_check_path(const char *path, Error *error);

// Call these around the drawing of the scene. Pointing at a coloured term then lights what the scene drew in
// that colour, and the reverse.
void body_scene_begin(BodyView *view, const Ui *ui);
void body_scene_end(BodyView *view, Ui *ui);
