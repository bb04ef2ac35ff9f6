// The draw list: all that the interface puts out. Calls take units; the list holds pixels, with the
// transform, clip and opacity of the moment already applied, so a renderer needs no state of its own.
#pragma once

#include "base/arena.h"
#include "base/geometry.h"
#include "base/memory.h"
#include "ui/image.h"
#include "ui/theme.h"

// The first three stand in for each other, and for the italics, where one lacks a character. FONT_MATHS takes
// the code points of body/tex/font.h, and is never shaped.
typedef enum {
    FONT_REGULAR,
    FONT_BOLD,
    FONT_MONO,
    FONT_ITALIC,
    FONT_BOLD_ITALIC,
    FONT_MATHS,
    FONT_COUNT
} Font;

static inline bool font_is_bold(Font font) {
    return font == FONT_BOLD || font == FONT_BOLD_ITALIC;
}

// The way that a line reads. Unless it is given, the first letter decides.
typedef enum { DIRECTION_OF_TEXT, DIRECTION_LEFT_TO_RIGHT, DIRECTION_RIGHT_TO_LEFT } Direction;

// Later layers are drawn over earlier ones, and get the pointer first.
typedef enum { LAYER_BASE, LAYER_DIALOG, LAYER_POPUP, LAYER_TIP, LAYER_COUNT } Layer;

typedef enum { DRAW_BOX, DRAW_STROKE, DRAW_POLYGON, DRAW_TEXT, DRAW_SWARM, DRAW_IMAGE, DRAW_SPRITE } DrawKind;

typedef struct Swarm Swarm;

typedef struct {
    DrawKind kind;
    Color color;
    Rect clip;
    Rect box;         // of text: its start, the baseline as y, its width, and the font's size as h
    double radius;    // of a box's corners
    double thickness; // of a stroke, or of a box's outline; 0 fills the box
    double dash;      // the length of a stroke's dashes; 0 for none
    const Vec2 *points;
    size_t count; // of points, or of the text's bytes
    const char *text;
    Font font;
    Direction direction;
    double resting_baseline; // where the text would be without draw_move()
    size_t glow_rings;       // of the first ring of a glow: how many it has, which the renderer draws as one
    const Swarm *swarm;
    Image *image;
    double angle; // of a sprite, clockwise about its centre
} DrawCommand;

// Saved and restored by assignment.
typedef struct {
    Vec2 origin;  // in pixels
    double scale; // pixels a unit
    Rect clip;    // in pixels
    double opacity;
    Layer layer;
    double resting_y, resting_scale; // origin.y and scale without draw_move()
} DrawState;

typedef ARRAY_OF(DrawCommand) DrawCommands;

// Zero is an empty list.
typedef struct {
    int width, height;
    Color background;
    bool is_projected; // shown to a room: no small text, and no thin lines
    DrawCommands layers[LAYER_COUNT];
    DrawState state;
    Arena arena;
    ARRAY_OF(Image *) images; // that its commands show, kept for as long as they are
} DrawList;

void draw_begin(DrawList *list, int width, int height, double scale, Color background);
void draw_free(DrawList *list);

// Each returns the state from before, to be put back in `list->state`.
DrawState draw_clip(DrawList *list, Rect rect);
DrawState draw_transform(DrawList *list, Vec2 offset, double scale);
// A transform for what is on its way: text glides between pixel rows, and is sharp at offset 0 and scale 1.
DrawState draw_move(DrawList *list, Vec2 offset, double scale);
DrawState draw_opacity(DrawList *list, double opacity);
// Also lifts the clip, so that a popup can leave its parent.
DrawState draw_layer(DrawList *list, Layer layer);

// These keep their edges on whole pixels, for things that stand still.
void draw_panel(DrawList *list, Rect rect, double radius, Color color);
void draw_outline(DrawList *list, Rect rect, double radius, double thickness, Color color);
// A level or upright hairline.
void draw_rule(DrawList *list, Vec2 from, Vec2 to, Color color);

// These sit on sub-pixel positions, for things that move.
void draw_box(DrawList *list, Rect rect, double radius, Color color);
void draw_circle(DrawList *list, Vec2 centre, double radius, Color color);
// `radius` is to the middle of the line.
void draw_ring(DrawList *list, Vec2 centre, double radius, double thickness, Color color);
// A disc of rings of even width, with opaque colours from the middle out.
enum { MOST_GLOW_RINGS = 256 };
void draw_glow(DrawList *list, Vec2 centre, double radius, const Color *colors, size_t count);
void draw_line(DrawList *list, Vec2 from, Vec2 to, double thickness, Color color);
void draw_dashes(DrawList *list, Vec2 from, Vec2 to, double thickness, Color color);
void draw_stroke(DrawList *list, const Vec2 *points, size_t count, double thickness, Color color);
// It must be convex.
void draw_polygon(DrawList *list, const Vec2 *points, size_t count, Color color);
// A triangle with its tip at `tip`; `direction` is of length 1.
void draw_arrow(DrawList *list, Vec2 tip, Vec2 direction, double size, Color color);

// A box turned about its centre, with its corners rounded by `bevel`.
void draw_turned_box(DrawList *list, Vec2 centre, Vec2 size, double bevel, double angle, Color color);
// Fills `rect`, opaquely. The swarm (swarm.h) is copied, and is given in units; what it points to must last
// until the list has been drawn.
void draw_swarm(DrawList *list, Rect rect, const Swarm *swarm);
void draw_image(DrawList *list, Rect rect, Image *image);
// An image that moves, scales and turns: on sub-pixel positions, and as cheap at one size as at another.
void draw_sprite(DrawList *list, Rect rect, double angle, Image *image);

// `box` is as in DrawCommand. Most callers want label.h.
void draw_text(DrawList *list, Rect box, Font font, Direction direction, const char *text, size_t length,
               Color color);

// To show a list again at another size. Replaces `copy`, which then depends on nothing else. A swarm's points
// are left out.
void miniature_record(DrawList *copy, const DrawList *list);
// Fills the width of `rect`. What would be too small to see is left out, and tiny text becomes a bar.
void miniature_draw(DrawList *list, Rect rect, const DrawList *recorded);
