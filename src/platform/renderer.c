#include "platform/renderer.h"

#include "platform/embedded.h"

// OpenGL takes offsets into its buffers as pointers.
static const void *buffer_offset(size_t bytes) {
    return (const void *)bytes; // NOLINT(performance-no-int-to-ptr)
}

static void attach_shader(const Gl *gl, GLuint program, GLenum stage, const Embedded *source) {
    const GLuint shader = gl->CreateShader(stage);
    const GLchar *text = (const GLchar *)source->bytes;
    gl->ShaderSource(shader, 1, &text, NULL);
    gl->CompileShader(shader);
    gl->AttachShader(program, shader);
    gl->DeleteShader(shader);
}

static bool link_program(Renderer *renderer, Paint paint, const Embedded *fragment, Error *error) {
    const Gl *gl = renderer->gl;
    const GLuint program = renderer->programs[paint] = gl->CreateProgram();
    attach_shader(gl, program, GL_VERTEX_SHADER, &SHADER_COMMON);
    attach_shader(gl, program, GL_FRAGMENT_SHADER, fragment);
    gl->LinkProgram(program);
    GLint linked = GL_FALSE;
    gl->GetProgramiv(program, GL_LINK_STATUS, &linked);
    if (!linked) {
        GLchar log[160] = "";
        gl->GetProgramInfoLog(program, sizeof log, NULL, log);
        return error_set(error, "the graphics driver refused a GLSL 3.30 shader; try updating it: %s", log);
    }
    renderer->screen_size[paint] = gl->GetUniformLocation(program, "screen_size");
    return true;
}

static void bind_buffers(const Gl *gl) {
    GLuint layout, buffers[2], texture;
    gl->GenVertexArrays(1, &layout);
    gl->BindVertexArray(layout);
    gl->GenBuffers(2, buffers);
    gl->BindBuffer(GL_ARRAY_BUFFER, buffers[0]);
    gl->BindBuffer(GL_ELEMENT_ARRAY_BUFFER, buffers[1]);
    gl->VertexAttribPointer(0, 2, GL_FLOAT, GL_FALSE, sizeof(Vertex),
                            buffer_offset(offsetof(Vertex, position)));
    gl->VertexAttribPointer(1, 2, GL_FLOAT, GL_FALSE, sizeof(Vertex), buffer_offset(offsetof(Vertex, local)));
    gl->VertexAttribPointer(2, 4, GL_FLOAT, GL_FALSE, sizeof(Vertex), buffer_offset(offsetof(Vertex, shape)));
    gl->VertexAttribPointer(3, 4, GL_UNSIGNED_BYTE, GL_TRUE, sizeof(Vertex),
                            buffer_offset(offsetof(Vertex, color)));
    for (GLuint attribute = 0; attribute < 4; attribute++)
        gl->EnableVertexAttribArray(attribute);

    gl->GenTextures(1, &texture);
    gl->BindTexture(GL_TEXTURE_2D, texture);
    gl->TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    gl->TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    gl->TexImage2D(GL_TEXTURE_2D, 0, GL_R8, ATLAS_SIZE, ATLAS_SIZE, 0, GL_RED, GL_UNSIGNED_BYTE, NULL);
}

bool renderer_start(Renderer *renderer, const Gl *gl, Fonts *fonts, Error *error) {
    const Embedded *const shaders[] = {&SHADER_SOLID, &SHADER_BOX, &SHADER_STROKE, &SHADER_GLYPH};
    *renderer = (Renderer){.gl = gl, .atlas.fonts = fonts};
    for (int paint = 0; paint < PAINT_COUNT; paint++)
        if (!link_program(renderer, (Paint)paint, shaders[paint], error))
            return false;
    bind_buffers(gl);
    // The window stays opaque, whatever a compositor makes of alpha.
    gl->BlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    return true;
}

void renderer_free(Renderer *renderer) {
    atlas_clear(&renderer->atlas);
    mesh_free(&renderer->mesh);
}

static void upload(Renderer *renderer) {
    const Gl *gl = renderer->gl;
    Atlas *atlas = &renderer->atlas;
    if (atlas->changed)
        gl->TexSubImage2D(GL_TEXTURE_2D, 0, 0, atlas->changed_from, ATLAS_SIZE,
                          atlas->shelf_y + atlas->shelf_height - atlas->changed_from, GL_RED,
                          GL_UNSIGNED_BYTE, atlas->coverage + (ptrdiff_t)atlas->changed_from * ATLAS_SIZE);
    atlas->changed = false;
    const Mesh *mesh = &renderer->mesh;
    gl->BufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(mesh->vertices.count * sizeof(Vertex)), mesh->vertices.items,
                   GL_STREAM_DRAW);
    gl->BufferData(GL_ELEMENT_ARRAY_BUFFER, (GLsizeiptr)(mesh->indices.count * sizeof(uint32_t)),
                   mesh->indices.items, GL_STREAM_DRAW);
}

void renderer_draw(Renderer *renderer, const DrawList *list) {
    const Gl *gl = renderer->gl;
    mesh_build(&renderer->mesh, list, &renderer->atlas);
    upload(renderer);
    gl->Viewport(0, 0, list->width, list->height);
    gl->Disable(GL_SCISSOR_TEST);
    const Color back = list->background;
    gl->ClearColor(back.r / 255.0F, back.g / 255.0F, back.b / 255.0F, 1);
    gl->Clear(GL_COLOR_BUFFER_BIT);
    gl->Enable(GL_SCISSOR_TEST);
    for (int paint = 0; paint < PAINT_COUNT; paint++) {
        gl->UseProgram(renderer->programs[paint]);
        gl->Uniform2f(renderer->screen_size[paint], (GLfloat)list->width, (GLfloat)list->height);
    }
    for (size_t i = 0; i < renderer->mesh.batches.count; i++) {
        const Batch *batch = &renderer->mesh.batches.items[i];
        gl->UseProgram(renderer->programs[batch->paint]);
        (batch->paint == PAINT_SOLID ? gl->Disable : gl->Enable)(GL_BLEND);
        gl->Scissor((GLint)batch->clip.x, list->height - (GLint)rect_bottom(batch->clip),
                    (GLsizei)batch->clip.w, (GLsizei)batch->clip.h);
        gl->DrawElements(GL_TRIANGLES, (GLsizei)batch->count, GL_UNSIGNED_INT,
                         buffer_offset(batch->first * sizeof(uint32_t)));
    }
}
