// Keeps linked shaders in files, so that a start need not set up the driver's GLSL compiler. Only with Mesa,
// which refuses a binary that is damaged or from another driver; the shader is then compiled again.
#pragma once

#include "render/gl.h"

// For the context that is current. `folder` ends in a separator, or is empty for none, and is borrowed.
void program_cache_use(Gl *gl, const char *folder);
