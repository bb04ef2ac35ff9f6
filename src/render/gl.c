#include "render/gl.h"

#include <string.h>

enum { LOG_SIZE = 160 };

// What differs between the two languages. LINEAR lets Mesa's software rasteriser skip a division.
#define CORE_HEADER "#version 330 core\n#define LINEAR noperspective\n#define PICTURE_ORDER rgba\n"
#define ES_HEADER                                                                                            \
    "#version 300 es\nprecision highp float;\nprecision highp int;\n#define LINEAR\n#define PICTURE_ORDER bgra\n"

// Addresses are copied as bytes, since ISO C has no cast from an object pointer to a function pointer.
bool gl_load(Gl *gl, void *(*look_up)(const char *name), const char **missing) {
    const void *address = NULL;
    *missing = NULL;
#define LOAD(name)                                                                                           \
    address = look_up("gl" #name);                                                                           \
    memcpy(&gl->name, &address, sizeof address);                                                             \
    *missing = address ? *missing : "gl" #name;
    GL_FUNCTIONS(LOAD)
#undef LOAD
    return !*missing;
}

// The linker's log says only that a shader did not compile, so the compiler's own is kept.
static void attach_shader(const Gl *gl, GLuint program, GLenum stage, const char *source,
                          GLchar log[LOG_SIZE]) {
    const GLuint shader = gl->CreateShader(stage);
    gl->ShaderSource(shader, 2, (const char *[]){gl->is_es ? ES_HEADER : CORE_HEADER, source}, NULL);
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
    error_set(error, "the graphics driver refused a shader; try updating it: %s", log);
    return 0;
}
