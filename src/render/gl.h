// The functions in use from OpenGL 3.3 core and OpenGL ES 3.0, looked up at run time so that nothing links
// against a driver.
#pragma once

#include "base/error.h"

// On Windows SDL_opengl.h brings in windows.h, whose drawing calls have names that easel uses too.
#define NOGDI
#define NOUSER
#define GL_GLEXT_PROTOTYPES // for their types alone

#include <SDL_opengl.h>

// clang-format off
#define GL_FUNCTIONS(X) \
    X(AttachShader) X(BeginQuery) X(BindBuffer) X(BindFramebuffer) X(BindRenderbuffer) X(BindTexture) \
    X(BindVertexArray) X(BlendFuncSeparate) X(BufferData) X(CheckFramebufferStatus) X(Clear) X(ClearColor) \
    X(CompileShader) X(CreateProgram) X(CreateShader) X(DeleteProgram) \
    X(DeleteShader) X(DeleteTextures) X(Disable) X(DrawArrays) X(DrawElements) X(Enable) \
    X(EnableVertexAttribArray) X(EndQuery) X(Finish) X(FramebufferRenderbuffer) X(GenBuffers) \
    X(GenerateMipmap) X(GenFramebuffers) X(GenQueries) X(GenRenderbuffers) X(GenTextures) X(GenVertexArrays) \
    X(GetError) X(GetIntegerv) X(GetProgramInfoLog) X(GetProgramiv) X(GetQueryObjectuiv) X(GetShaderInfoLog) \
    X(GetShaderiv) X(GetString) X(GetUniformLocation) X(LinkProgram) X(ReadPixels) X(RenderbufferStorage) \
    X(Scissor) X(ShaderSource) X(TexImage2D) X(TexParameteri) X(TexSubImage2D) X(Uniform1i) X(Uniform2f) \
    X(Uniform4f) X(UseProgram) X(VertexAttribPointer) X(Viewport)
// clang-format on

typedef struct Gl Gl;

struct Gl {
#define DECLARE(name) __typeof__(gl##name) *(name);
    GL_FUNCTIONS(DECLARE)
#undef DECLARE
    bool is_es; // as in WebGL 2: shaders are GLSL ES 3.00, and there is no BGRA or timer query
    // As gl_program(), for the host to keep each numbered program from one start to the next. May be NULL.
    GLuint (*cached_program)(const Gl *gl, int number, const char *vertex, const char *fragment,
                             Error *error);
    const char *cache_folder;
};

// False if a function is missing; `missing` then names it.
bool gl_load(Gl *gl, void *(*look_up)(const char *name), const char **missing);

// Compiles and links, under the #version line that suits the context. Returns 0 if the driver refuses;
// `error` may be NULL.
GLuint gl_program(const Gl *gl, const char *vertex, const char *fragment, Error *error);

// OpenGL takes offsets into its buffers as pointers.
static inline const void *gl_offset(size_t bytes) {
    return (const void *)bytes; // NOLINT(performance-no-int-to-ptr)
}
