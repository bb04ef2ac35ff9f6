// The fonts and shaders in the binary.
#pragma once

#include "base/embedded.h"

extern const Embedded FONT_FILE_REGULAR, FONT_FILE_BOLD, FONT_FILE_MONO;
extern const Embedded SHADER_COMMON, SHADER_SOLID, SHADER_BOX, SHADER_STROKE, SHADER_GLYPH, SHADER_PICTURE;
extern const Embedded SHADER_SWARM_VERTEX, SHADER_SWARM;
