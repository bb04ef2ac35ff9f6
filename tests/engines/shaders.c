// Shaders on the GL driver. A vertex is one probe, and transform feedback brings its value back as a float.
// HLSL gets there by way of glslangValidator and SPIRV-Cross.
#include "engines.h"

#define SDL_MAIN_HANDLED
#include <SDL.h>
#include <SDL_opengl.h>
#include <stdio.h>
#include <string.h>

enum { CURVES_PER_SHADER = 12, MOST_VERTICES = CURVES_PER_SHADER * PROBES };

typedef void(APIENTRY *DrawArrays)(GLenum mode, GLint first, GLsizei count);
typedef void(APIENTRY *Enable)(GLenum capability);

#define GL_FUNCTIONS(X)                                                                                      \
    X(PFNGLATTACHSHADERPROC, AttachShader)                                                                   \
    X(PFNGLBEGINTRANSFORMFEEDBACKPROC, BeginTransformFeedback)                                               \
    X(PFNGLBINDBUFFERPROC, BindBuffer)                                                                       \
    X(PFNGLBINDBUFFERBASEPROC, BindBufferBase)                                                               \
    X(PFNGLBINDVERTEXARRAYPROC, BindVertexArray)                                                             \
    X(PFNGLBUFFERDATAPROC, BufferData)                                                                       \
    X(PFNGLCOMPILESHADERPROC, CompileShader)                                                                 \
    X(PFNGLCREATEPROGRAMPROC, CreateProgram)                                                                 \
    X(PFNGLCREATESHADERPROC, CreateShader)                                                                   \
    X(DrawArrays, DrawArrays)                                                                                \
    X(Enable, Enable)                                                                                        \
    X(PFNGLENABLEVERTEXATTRIBARRAYPROC, EnableVertexAttribArray)                                             \
    X(PFNGLENDTRANSFORMFEEDBACKPROC, EndTransformFeedback)                                                   \
    X(PFNGLGENBUFFERSPROC, GenBuffers)                                                                       \
    X(PFNGLGENVERTEXARRAYSPROC, GenVertexArrays)                                                             \
    X(PFNGLGETBUFFERSUBDATAPROC, GetBufferSubData)                                                           \
    X(PFNGLGETPROGRAMIVPROC, GetProgramiv)                                                                   \
    X(PFNGLGETSHADERINFOLOGPROC, GetShaderInfoLog)                                                           \
    X(PFNGLLINKPROGRAMPROC, LinkProgram)                                                                     \
    X(PFNGLSHADERSOURCEPROC, ShaderSource)                                                                   \
    X(PFNGLTRANSFORMFEEDBACKVARYINGSPROC, TransformFeedbackVaryings)                                         \
    X(PFNGLUSEPROGRAMPROC, UseProgram)                                                                       \
    X(PFNGLVERTEXATTRIBPOINTERPROC, VertexAttribPointer)

typedef struct {
#define DECLARE(Type, name) Type name; // NOLINT(bugprone-macro-parentheses): a declaration
    GL_FUNCTIONS(DECLARE)
} Gl;

// Some of a batch's trials, which share a shader.
typedef struct {
    Trial *trials;
    size_t count;
    const char *version;
} Group;

typedef bool ShaderMaker(const Group *group, Text *vertex_shader);

static bool start_gl(Gl *gl) {
    SDL_setenv("SDL_VIDEODRIVER", "offscreen", 0);
    SDL_Init(SDL_INIT_VIDEO);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_Window *window = SDL_CreateWindow("", 0, 0, 16, 16, SDL_WINDOW_OPENGL | SDL_WINDOW_HIDDEN);
    if (!window || !SDL_GL_CreateContext(window)) {
        printf("no OpenGL 3.3: %s\n", SDL_GetError());
        return false;
    }
#define LOAD(Type, name) memcpy(&gl->name, &(void *){SDL_GL_GetProcAddress("gl" #name)}, sizeof gl->name);
    GL_FUNCTIONS(LOAD)
    GLuint array, buffers[2];
    gl->GenVertexArrays(1, &array);
    gl->BindVertexArray(array);
    gl->GenBuffers(2, buffers);
    gl->BindBuffer(GL_ARRAY_BUFFER, buffers[0]);
    gl->VertexAttribPointer(0, 2, GL_FLOAT, GL_FALSE, 0, NULL);
    gl->EnableVertexAttribArray(0);
    gl->BindBufferBase(GL_TRANSFORM_FEEDBACK_BUFFER, 0, buffers[1]);
    gl->Enable(GL_RASTERIZER_DISCARD);
    return true;
}

static void attach(const Gl *gl, GLuint program, GLenum stage, const char *source) {
    const GLuint shader = gl->CreateShader(stage);
    char log[2000] = "";
    gl->ShaderSource(shader, 1, &source, NULL);
    gl->CompileShader(shader);
    gl->GetShaderInfoLog(shader, sizeof log, NULL, log);
    fputs(log, stdout);
    gl->AttachShader(program, shader);
}

static bool draw(const Gl *gl, const Group *group, const char *vertex_shader) {
    char fragment_shader[64];
    snprintf(fragment_shader, sizeof fragment_shader, "#version %s\nvoid main() {}\n", group->version);
    const GLuint program = gl->CreateProgram();
    attach(gl, program, GL_VERTEX_SHADER, vertex_shader);
    attach(gl, program, GL_FRAGMENT_SHADER, fragment_shader);
    gl->TransformFeedbackVaryings(program, 1, (const char *[]){"gl_Position"}, GL_INTERLEAVED_ATTRIBS);
    gl->LinkProgram(program);
    GLint is_linked = 0;
    gl->GetProgramiv(program, GL_LINK_STATUS, &is_linked);
    if (!is_linked)
        return false;
    float probes[MOST_VERTICES][2] = {{0}}, positions[MOST_VERTICES][4] = {{0}};
    const size_t count = group->count * PROBES;
    for (size_t i = 0; i < count; i++) {
        const size_t curve = i / PROBES;
        probes[i][0] = (float)curve;
        probes[i][1] = (float)group->trials[curve].times[i % PROBES];
    }
    gl->UseProgram(program);
    gl->BufferData(GL_ARRAY_BUFFER, sizeof probes, probes, GL_STREAM_DRAW);
    gl->BufferData(GL_TRANSFORM_FEEDBACK_BUFFER, sizeof positions, positions, GL_STREAM_READ);
    gl->BeginTransformFeedback(GL_POINTS);
    gl->DrawArrays(GL_POINTS, 0, (GLsizei)count);
    gl->EndTransformFeedback();
    gl->GetBufferSubData(GL_TRANSFORM_FEEDBACK_BUFFER, 0, sizeof positions, positions);
    for (size_t i = 0; i < count; i++)
        group->trials[i / PROBES].got[i % PROBES] = positions[i][0];
    return true;
}

// The exports, and a function that calls the one that a probe names: the same text in both languages.
static void append_functions(const Group *group, Text *source) {
    for (size_t i = 0; i < group->count; i++)
        text_append(source, group->trials[i].export.text.bytes);
    text_append(source, "float play(float which, float moment) {\n");
    for (size_t i = 0; i < group->count; i++)
        text_append_format(source, "    if (which == %zu.0) return %s(moment);\n", i,
                           group->trials[i].identifier);
    text_append(source, "    return 0.0;\n}\n");
}

static bool make_from_glsl(const Group *group, Text *shader) {
    text_append_format(shader, "#version %s\nlayout(location = 0) in vec2 probe;\n", group->version);
    append_functions(group, shader);
    text_append(shader, "void main() { gl_Position = vec4(play(probe.x, probe.y), 0.0, 0.0, 1.0); }\n");
    return save("group.vert", shader);
}

static bool make_from_hlsl(const Group *group, Text *shader) {
    append_functions(group, shader);
    text_append(shader, "float4 main(float2 probe : TEXCOORD0) : SV_Position {\n"
                        "    return float4(play(probe.x, probe.y), 0.0, 0.0, 1.0);\n}\n");
    return save("group.hlsl", shader) &&
           shell("glslangValidator -D -V -Od -S vert -e main group.hlsl -o group.spv >&2 && "
                 "spirv-cross --version 330 --no-420pack-extension group.spv",
                 shader);
}

static bool play(const Batch *batch, const char *version, ShaderMaker *make) {
    Gl gl;
    bool played = start_gl(&gl);
    for (size_t first = 0; played && first < batch->count; first += CURVES_PER_SHADER) {
        const size_t left = batch->count - first;
        const Group group = {batch->trials + first, left < CURVES_PER_SHADER ? left : CURVES_PER_SHADER,
                             version};
        Text shader = {0};
        played = make(&group, &shader) && draw(&gl, &group, shader.bytes);
        text_free(&shader);
    }
    SDL_Quit();
    return played;
}

bool play_glsl(const Batch *batch) {
    return play(batch, batch->engine->setting, make_from_glsl);
}

bool play_hlsl(const Batch *batch) {
    return play(batch, "330", make_from_hlsl);
}
