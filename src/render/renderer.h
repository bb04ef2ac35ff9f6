// Draws a draw list with OpenGL 3.3: one small shader a kind of primitive, all in shaders/.
#pragma once

#include "os/clock.h"
#include "os/workers.h"
#include "render/gl.h"
#include "render/mesh.h"
#include "ui/swarm.h"
#include "ui/ui.h"

// Moves and paints a swarm on every core. Software OpenGL spends over a hundred nanoseconds on a point, so
// the dots are painted here too, into a picture. That is the same whatever the number of cores.
// In the order of a window's own bytes, which drivers upload without converting.
typedef struct {
    uint8_t b, g, r, a;
} Pixel;

// Two pixels side by side, or their weights in 256ths, with room to multiply.
typedef uint16_t PixelPair __attribute__((vector_size(16)));

enum { CHUNK_SIZE = 1024 };

// Particles of one stream that are moved together. They are neighbours, so they land on few rows.
typedef struct {
    const Stream *stream;
    size_t first, count;
    int top, bottom;              // the rows that their corners are on
    uint32_t corners[CHUNK_SIZE]; // of their stamps, in eighths of a pixel: y in the high half, x in the low
} Chunk;

// Zero is ready.
typedef struct {
    Workers *workers;
    ARRAY_OF(Chunk) chunks;
    ARRAY_OF(PixelPair) stamps; // a dot at each position within a pixel
    ARRAY_OF(Pixel) pixels;
} SwarmPainter;

// Returns opaque pixels, top row first, which are good until the next call.
const Pixel *swarm_paint(SwarmPainter *painter, const Swarm *swarm, int width, int height);
void swarm_painter_free(SwarmPainter *painter);

// Moves a swarm in a vertex shader, and draws it as points. Zero is ready. What it makes ends with the
// context.
typedef struct {
    GLuint program, layout, buffer, stopwatch;
    uint64_t shader_revision, particles_revision;
    bool is_timing;
    double card_seconds; // of a recent picture
} SwarmShader;

typedef struct {
    GLuint name;
    int width, height;
} Texture;

// Images on the graphics card (textures.c). Each is averaged down to the size that it is drawn at, which is
// sharper than a mipmap, and quicker in software. A sprite changes its size, so it has mipmaps. Zero is
// empty.
enum { MOST_IMAGE_TEXTURES = 128 };

typedef struct {
    uint64_t identity; // the image's
    Texture texture;
    bool has_mipmaps;
    uint64_t last_used; // 0 for a free slot
} ImageTexture;

typedef struct {
    ImageTexture slots[MOST_IMAGE_TEXTURES];
    uint64_t uses;
} ImageTextures;

// `size` is in pixels.
void image_textures_bind(ImageTextures *textures, const Gl *gl, const Image *image, Vec2 size);
// With mipmaps.
void image_textures_bind_whole(ImageTextures *textures, const Gl *gl, const Image *image);

// What picture_draw() draws into.
typedef struct {
    GLuint frame, colors;
    int width, height;
} RenderTarget;

typedef struct {
    const Gl *gl;
    bool is_llvmpipe;
    GLuint programs[PAINT_COUNT];
    GLint screen_size[PAINT_COUNT];
    GLuint layout, vertex_buffer;
    Texture glyphs, picture, glow;
    RenderTarget target;
    ImageTextures images;
    Atlas atlas;
    Mesh mesh;
    SwarmPainter swarm_painter;
    SwarmShader swarm_shader;
} Renderer;

// Its buffers and textures end with the context.
bool renderer_start(Renderer *renderer, const Gl *gl, Fonts *fonts, Error *error);
void renderer_free(Renderer *renderer);
// Into the framebuffer that is bound.
void renderer_draw(Renderer *renderer, const DrawList *list);

// What the app may know of the computer. `gl` may be NULL, with no window.
Machine machine_of(const Gl *gl);
