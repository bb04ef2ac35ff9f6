// A draw list as triangles, in batches that each need one shader.
#pragma once

#include "base/table.h"
#include "render/fonts.h"
#include "ui/draw.h"

// The glyphs in use, packed into one picture that the renderer keeps on the graphics card.
// It is square, and starts small. mesh_build() decides when it grows.
enum { LEAST_ATLAS_SIDE = 2048, GREATEST_ATLAS_SIDE = 8192 };

// How far the pen is into its pixel, in 1/GLYPH_PHASES.
typedef struct {
    int across, down;
} Phase;

typedef struct {
    int x, y, width, height; // in the atlas
    int left, top;           // as in GlyphBitmap
} AtlasGlyph;

// Zero, with `fonts` set, is an empty atlas.
typedef struct {
    Fonts *fonts;
    int largest_texture; // the card's limit, which it does not grow past
    int doublings;
    uint8_t *coverage;
    Table places;
    ARRAY_OF(AtlasGlyph) glyphs;
    int shelf_x, shelf_y, shelf_height;
    int changed_from; // the first row that the card does not have yet, up to the shelf's foot
    bool changed;
    bool is_full; // a glyph was left out: clear it and lay the frame out again
} Atlas;

int atlas_side(const Atlas *atlas);
AtlasGlyph atlas_glyph(Atlas *atlas, Glyph glyph, double size, Phase phase);
// Also releases its memory.
void atlas_clear(Atlas *atlas);
// Clears it and doubles its side. Returns false, and does neither, if it is as large as it can be.
bool atlas_grow(Atlas *atlas);

// A tint is solid colour, premultiplied and blended. From the picture on, each has a texture of its own.
typedef enum {
    PAINT_SOLID,
    PAINT_BOX, // and stroke
    PAINT_GLYPH,
    PAINT_TINT,
    PAINT_PICTURE, // of a swarm
    PAINT_IMAGE,
    PAINT_SPRITE,
    PAINT_GLOW,
    PAINT_COUNT
} Paint;

// What `local` and `shape` mean is up to each shader.
typedef struct {
    float position[2], local[2], shape[4];
    Color color;
} Vertex;

typedef struct {
    Paint paint;
    Rect clip;
    size_t first, count;         // of indices
    const DrawCommand *textured; // a swarm, an image or a glow, which is alone in its batch
    double area;                 // of its runs' bounds, in pixels
} Batch;

// The triangles of one primitive, or of one side of a large box.
typedef struct {
    Batch batch; // it on its own, within `unsorted`
    size_t first_vertex, vertex_end;
    size_t joins; // this batch
} TriangleRun;

// Zero is an empty mesh.
typedef struct {
    ARRAY_OF(Vertex) vertices;
    ARRAY_OF(uint32_t) indices;
    ARRAY_OF(Batch) batches;

    // Scratch, kept so that a steady frame allocates nothing.
    ARRAY_OF(TriangleRun) runs;
    ARRAY_OF(uint32_t) unsorted;
    ARRAY_OF(uint16_t) cells;
    ARRAY_OF(Vec2) path;
} Mesh;

void mesh_build(Mesh *mesh, const DrawList *list, Atlas *atlas);
void mesh_free(Mesh *mesh);

// batching.c gathers the runs of triangles into few batches. A run may be drawn before earlier ones that it
// does not touch, so the picture is exactly that of strict order, with a fraction of the shader switches.
// From `runs` and `unsorted` to `batches` and `indices`.
void mesh_batch(Mesh *mesh, int width, int height);
