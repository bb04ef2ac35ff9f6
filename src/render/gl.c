#include "render/gl.h"

#include <string.h>

enum { LOG_SIZE = 160 };

// Copied as bytes, since ISO C has no cast from an object pointer to a function pointer.
static bool load_function(const char *name, void *function_pointer) {
    const void *address = SDL_GL_GetProcAddress(name);
    memcpy(function_pointer, &address, sizeof address);
    return address || SDL_SetError("%s is missing", name) == 0;
}

static bool load_functions(Gl *gl) {
    bool loaded = true;
#define LOAD(Result, name, parameters) loaded &= load_function("gl" #name, &gl->name);
    GL_FUNCTIONS(LOAD)
#undef LOAD
    return loaded;
}

bool gl_window_open(GlWindow *opened, int width, int height, Uint32 flags, Error *error) {
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_FLAGS, SDL_GL_CONTEXT_FORWARD_COMPATIBLE_FLAG); // macOS insists
    SDL_GL_SetAttribute(SDL_GL_RED_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_GREEN_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_BLUE_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
    *opened = (GlWindow){0};
    opened->window = SDL_CreateWindow("easel", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, width, height,
                                      flags | SDL_WINDOW_OPENGL);
    opened->context = opened->window ? SDL_GL_CreateContext(opened->window) : NULL;
    if (opened->context && load_functions(&opened->gl))
        return true;
    error_set(error,
              "OpenGL 3.3 is not available (%.70s). Update the graphics driver, or install Mesa (on Debian: "
              "libgl1-mesa-dri libegl1 libegl-mesa0) and set LIBGL_ALWAYS_SOFTWARE=1",
              SDL_GetError());
    gl_window_close(opened);
    return false;
}

void gl_window_close(GlWindow *opened) {
    if (opened->context)
        SDL_GL_DeleteContext(opened->context);
    if (opened->window)
        SDL_DestroyWindow(opened->window);
    *opened = (GlWindow){0};
}

// The linker's log says only that a shader did not compile, so the compiler's own is kept.
static void attach_shader(const Gl *gl, GLuint program, GLenum stage, const char *source,
                          GLchar log[LOG_SIZE]) {
    const GLuint shader = gl->CreateShader(stage);
    gl->ShaderSource(shader, 1, &source, NULL);
    gl->CompileShader(shader);
    GLint compiled = GL_FALSE;
    gl->GetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    if (!compiled)
        gl->GetShaderInfoLog(shader, LOG_SIZE, NULL, log);
    gl->AttachShader(program, shader);
    gl->DeleteShader(shader);
}

GLuint gl_program(const Gl *gl, const char *vertex, const char *fragment, Error *error) {
    const GLuint program = gl->CreateProgram();
    GLchar log[LOG_SIZE] = "";
    attach_shader(gl, program, GL_VERTEX_SHADER, vertex, log);
    attach_shader(gl, program, GL_FRAGMENT_SHADER, fragment, log);
    gl->LinkProgram(program);
    GLint linked = GL_FALSE;
    gl->GetProgramiv(program, GL_LINK_STATUS, &linked);
    if (linked)
        return program;
    if (!*log)
        gl->GetProgramInfoLog(program, sizeof log, NULL, log);
    gl->DeleteProgram(program);
    error_set(error, "the graphics driver refused a GLSL 3.30 shader; try updating it: %s", log);
    return 0;
}
