#include "host/sdl/program_cache.h"

#include "base/maths.h"
#include "base/memory.h"
#include "os/file.h"

#include <SDL.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_MIB = 4 };

// What comes before the driver's bytes.
typedef struct {
    uint64_t sources; // their hash
    uint64_t format;
} CacheHeader;

static GLuint load(const Gl *gl, PFNGLPROGRAMBINARYPROC program_binary, const char *path, uint64_t sources) {
    Text file = {0};
    CacheHeader header = {0};
    if (file_read(path, MOST_MIB, &file, NULL) && file.length > sizeof header)
        memcpy(&header, file.bytes, sizeof header);
    const GLuint program = gl->CreateProgram();
    if (header.sources == sources)
        program_binary(program, (GLenum)header.format, file.bytes + sizeof header,
                       (GLsizei)(file.length - sizeof header));
    text_free(&file);
    GLint linked = GL_FALSE;
    gl->GetProgramiv(program, GL_LINK_STATUS, &linked);
    if (linked)
        return program;
    gl->DeleteProgram(program);
    gl->GetError(); // of a format that it does not know
    return 0;
}

static void store(const Gl *gl, PFNGLGETPROGRAMBINARYPROC get_binary, GLuint program, const char *path,
                  uint64_t sources) {
    GLint length = 0;
    gl->GetProgramiv(program, GL_PROGRAM_BINARY_LENGTH, &length);
    char *bytes = memory_new(sizeof(CacheHeader) + (size_t)length, 1);
    GLenum format = 0;
    if (length > 0)
        get_binary(program, length, &length, &format, bytes + sizeof(CacheHeader));
    memcpy(bytes, &(CacheHeader){sources, format}, sizeof(CacheHeader));
    if (length > 0)
        file_write(path, bytes, sizeof(CacheHeader) + (size_t)length, NULL);
    free(bytes);
}

static GLuint cached_program(const Gl *gl, int number, const char *vertex, const char *fragment,
                             Error *error) {
    PFNGLPROGRAMBINARYPROC program_binary = NULL;
    PFNGLGETPROGRAMBINARYPROC get_binary = NULL;
    memcpy(&program_binary, &(void *){SDL_GL_GetProcAddress("glProgramBinary")}, sizeof program_binary);
    memcpy(&get_binary, &(void *){SDL_GL_GetProcAddress("glGetProgramBinary")}, sizeof get_binary);
    const uint64_t sources =
        hash_mix(text_hash(vertex, strlen(vertex)), text_hash(fragment, strlen(fragment)));
    Text path = {0};
    text_append_format(&path, "%sshader-%d.cache", gl->cache_folder, number);
    GLuint program = load(gl, program_binary, path.bytes, sources);
    if (!program && (program = gl_program(gl, vertex, fragment, error)))
        store(gl, get_binary, program, path.bytes, sources);
    text_free(&path);
    return program;
}

void program_cache_use(Gl *gl, const char *folder) {
    const char *version = (const char *)gl->GetString(GL_VERSION);
    if (*folder && version && strstr(version, "Mesa") &&
        SDL_GL_ExtensionSupported("GL_ARB_get_program_binary")) {
        gl->cache_folder = folder;
        gl->cached_program = cached_program;
    }
}
