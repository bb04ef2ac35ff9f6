// A file built into the binary by .make/embed.sh. It is followed by a zero byte that `size` leaves out.
#pragma once

#include <stddef.h>

typedef struct {
    const unsigned char *bytes;
    size_t size;
} Embedded;

extern const Embedded FONT_FILE_REGULAR, FONT_FILE_BOLD, FONT_FILE_MONO, FONT_FILE_MATHS;
// The page has neither: a browser slants the upright fonts.
extern const Embedded FONT_FILE_ITALIC, FONT_FILE_BOLD_ITALIC;
extern const Embedded SHADER_COMMON, SHADER_SOLID, SHADER_BOX, SHADER_GLYPH, SHADER_PICTURE, SHADER_IMAGE,
    SHADER_SPRITE, SHADER_GLOW;
extern const Embedded SHADER_SWARM_VERTEX, SHADER_SWARM;
