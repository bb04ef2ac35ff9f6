#include "render/renderer.h"

#include "base/embedded.h"

#include <string.h>

// Mesa's software rasteriser fills plain rectangles many times faster than other triangles, but only if
// nothing else is flushed with them, and if a draw is too short to be split in the middle of one.
enum { LARGE_AREA = 150000, MOST_PLAIN_INDICES = 1020 };

static bool link_program(Renderer *renderer, Paint paint, Error *error) {
    static const Embedded *const fragments[PAINT_COUNT] = {
        &SHADER_SOLID, &SHADER_BOX,    &SHADER_GLYPH, [PAINT_PICTURE] = &SHADER_PICTURE,
        &SHADER_IMAGE, &SHADER_SPRITE, &SHADER_GLOW};
    const Gl *gl = renderer->gl;
    const char *vertex = (const char *)SHADER_COMMON.bytes, *fragment = (const char *)fragments[paint]->bytes;
    // The later ones are linked in a frame, which must not wait for a disk.
    const GLuint program = renderer->programs[paint] =
        gl->cached_program && paint < PAINT_TINT ? gl->cached_program(gl, (int)paint, vertex, fragment, error)
                                                 : gl_program(gl, vertex, fragment, error);
    renderer->screen_size[paint] = program ? gl->GetUniformLocation(program, "screen_size") : -1;
    return program != 0;
}

static void make_buffers(Renderer *renderer) {
    const Gl *gl = renderer->gl;
    GLuint indices;
    gl->GenVertexArrays(1, &renderer->layout);
    gl->BindVertexArray(renderer->layout);
    gl->GenBuffers(1, &renderer->vertex_buffer);
    gl->GenBuffers(1, &indices);
    gl->BindBuffer(GL_ARRAY_BUFFER, renderer->vertex_buffer);
    gl->BindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices);
    gl->VertexAttribPointer(0, 2, GL_FLOAT, GL_FALSE, sizeof(Vertex), gl_offset(offsetof(Vertex, position)));
    gl->VertexAttribPointer(1, 2, GL_FLOAT, GL_FALSE, sizeof(Vertex), gl_offset(offsetof(Vertex, local)));
    gl->VertexAttribPointer(2, 4, GL_FLOAT, GL_FALSE, sizeof(Vertex), gl_offset(offsetof(Vertex, shape)));
    gl->VertexAttribPointer(3, 4, GL_UNSIGNED_BYTE, GL_TRUE, sizeof(Vertex),
                            gl_offset(offsetof(Vertex, color)));
    for (GLuint attribute = 0; attribute < 4; attribute++)
        gl->EnableVertexAttribArray(attribute);
}

// Binds it. Its contents are lost if the size is new.
static void size_texture(const Gl *gl, Texture *texture, GLenum format, int width, int height) {
    if (!texture->name)
        gl->GenTextures(1, &texture->name);
    gl->BindTexture(GL_TEXTURE_2D, texture->name);
    if (texture->width == width && texture->height == height)
        return;
    *texture = (Texture){texture->name, width, height};
    gl->TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    gl->TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    gl->TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    gl->TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    // With no size named, Mesa keeps the bytes in the order of `format`, and can then copy them to the
    // window.
    gl->TexImage2D(GL_TEXTURE_2D, 0, format == GL_RED ? GL_R8 : GL_RGBA, width, height, 0, format,
                   GL_UNSIGNED_BYTE, NULL);
}

bool renderer_start(Renderer *renderer, const Gl *gl, Fonts *fonts, Error *error) {
    const char *name = (const char *)gl->GetString(GL_RENDERER);
    *renderer = (Renderer){.gl = gl, .is_llvmpipe = name && strstr(name, "llvmpipe"), .atlas.fonts = fonts};
    gl->GetIntegerv(GL_MAX_TEXTURE_SIZE, &renderer->atlas.largest_texture);
    if (renderer->atlas.largest_texture < LEAST_ATLAS_SIDE)
        return error_set(error, "the graphics driver allows textures of %d pixels, and easel needs %d",
                         renderer->atlas.largest_texture, LEAST_ATLAS_SIDE);
    // The other programs wait until there is a swarm, an image or a glow.
    for (int paint = 0; paint < PAINT_TINT; paint++)
        if (!link_program(renderer, (Paint)paint, error))
            return false;
    renderer->programs[PAINT_TINT] = renderer->programs[PAINT_SOLID];
    renderer->screen_size[PAINT_TINT] = renderer->screen_size[PAINT_SOLID];
    make_buffers(renderer);
    return true;
}

void renderer_free(Renderer *renderer) {
    atlas_clear(&renderer->atlas);
    mesh_free(&renderer->mesh);
    swarm_painter_free(&renderer->swarm_painter);
}

// The texture is only as tall as the glyphs need, which is seldom a tenth of the atlas.
static void upload_glyphs(Renderer *renderer) {
    const Gl *gl = renderer->gl;
    Atlas *atlas = &renderer->atlas;
    const int foot = atlas->shelf_y + atlas->shelf_height;
    if (!atlas->changed)
        return;
    const int side = atlas_side(atlas);
    const bool grows = foot > renderer->glyphs.height || side != renderer->glyphs.width;
    const int from = grows ? 0 : atlas->changed_from;
    if (grows)
        size_texture(gl, &renderer->glyphs, GL_RED, side, clamp_int(2 << ilogb(foot), 1, side));
    gl->TexSubImage2D(GL_TEXTURE_2D, 0, 0, from, side, foot - from, GL_RED, GL_UNSIGNED_BYTE,
                      atlas->coverage + (ptrdiff_t)from * side);
    atlas->changed = false;
}

static void clip_to(const Gl *gl, const DrawList *list, Rect clip) {
    gl->Scissor((GLint)clip.x, list->height - (GLint)rect_bottom(clip), (GLsizei)clip.w, (GLsizei)clip.h);
}

static void draw_triangles(const Renderer *renderer, const DrawList *list, const Batch *batch, Paint paint) {
    const Gl *gl = renderer->gl;
    gl->UseProgram(renderer->programs[paint]);
    gl->Uniform2f(renderer->screen_size[paint], (GLfloat)list->width, (GLfloat)list->height);
    (paint == PAINT_SOLID || paint == PAINT_PICTURE ? gl->Disable : gl->Enable)(GL_BLEND);
    // The window stays opaque, whatever a compositor makes of alpha.
    gl->BlendFuncSeparate(paint == PAINT_TINT || paint == PAINT_IMAGE || paint == PAINT_SPRITE ? GL_ONE
                                                                                               : GL_SRC_ALPHA,
                          GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    clip_to(gl, list, batch->clip);
    const bool is_plain = paint == PAINT_SOLID || paint == PAINT_TINT || paint == PAINT_PICTURE;
    const bool goes_alone = renderer->is_llvmpipe && is_plain && batch->area > LARGE_AREA;
    // Not a flush: llvmpipe may free the fence of one that nobody waited for while its thread still uses it.
    // The clear may go with the first batch, and each tile is then filled while it is in the cache.
    if (goes_alone && batch->first > 0)
        gl->Finish();
    const size_t most = is_plain ? MOST_PLAIN_INDICES : batch->count;
    for (size_t done = 0; done < batch->count; done += most)
        gl->DrawElements(GL_TRIANGLES, (GLsizei)(batch->count - done < most ? batch->count - done : most),
                         GL_UNSIGNED_INT, gl_offset((batch->first + done) * sizeof(uint32_t)));
    if (goes_alone)
        gl->Finish();
}

// Compiles and uploads what is new. Returns false if the swarm has no shader, or the driver refuses it.
static bool swarm_shader_prepare(SwarmShader *shader, const Gl *gl, const Swarm *swarm) {
    if (!swarm->shader)
        return false;
    if (shader->shader_revision != swarm->shader_revision) {
        Text vertex = {0};
        text_append_format(&vertex, "%s\n%s", swarm->shader, (const char *)SHADER_SWARM_VERTEX.bytes);
        gl->DeleteProgram(shader->program);
        shader->program = gl_program(gl, vertex.bytes, (const char *)SHADER_SWARM.bytes, NULL);
        shader->shader_revision = swarm->shader_revision;
        text_free(&vertex);
    }
    if (!shader->program) {
        swarm->report->refused_shader = swarm->shader_revision;
    } else if (shader->particles_revision != swarm->particles_revision) {
        if (!shader->buffer) {
            gl->GenVertexArrays(1, &shader->layout);
            gl->GenBuffers(1, &shader->buffer);
            gl->GenQueries(1, &shader->stopwatch);
        }
        gl->BindBuffer(GL_ARRAY_BUFFER, shader->buffer);
        gl->BufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(swarm->count * sizeof(Particle)), swarm->particles,
                       GL_STATIC_DRAW);
        shader->particles_revision = swarm->particles_revision;
    }
    return shader->program != 0;
}

static void point_at_particles(const SwarmShader *shader, const Gl *gl, const Flight *flight) {
    const size_t place = offsetof(Particle, place), each = 2 * sizeof(int16_t);
    const size_t offsets[] = {place + each * (size_t)flight->from, place + each * (size_t)flight->to,
                              offsetof(Particle, across)};
    gl->BindVertexArray(shader->layout);
    gl->BindBuffer(GL_ARRAY_BUFFER, shader->buffer);
    for (GLuint i = 0; i < COUNT_OF(offsets); i++) {
        gl->VertexAttribPointer(i, 2, GL_SHORT, GL_FALSE, sizeof(Particle), gl_offset(offsets[i]));
        gl->EnableVertexAttribArray(i);
    }
}

// The card's answer comes frames later, and is never waited for.
static void read_stopwatch(SwarmShader *shader, const Gl *gl) {
    GLuint is_ready = GL_FALSE, nanoseconds = 0;
    gl->GetQueryObjectuiv(shader->stopwatch, GL_QUERY_RESULT_AVAILABLE, &is_ready);
    if (!is_ready)
        return;
    gl->GetQueryObjectuiv(shader->stopwatch, GL_QUERY_RESULT, &nanoseconds);
    shader->card_seconds = 1e-9 * nanoseconds;
    shader->is_timing = false;
}

// With the swarm's corner at `corner`. It leaves its own program and vertex array bound.
static void swarm_shader_draw(SwarmShader *shader, const Gl *gl, const Swarm *swarm, Vec2 corner,
                              Vec2 screen_size) {
    const Flight *flight = &swarm->flight;
    const GLuint program = shader->program;
    const float x = (float)corner.x, y = (float)corner.y;
    if (shader->is_timing)
        read_stopwatch(shader, gl);
    const bool starts_timing = !shader->is_timing && !gl->is_es;
    if (starts_timing)
        gl->BeginQuery(GL_TIME_ELAPSED, shader->stopwatch);
    point_at_particles(shader, gl, flight);
    gl->UseProgram(program);
    gl->Enable(GL_BLEND);
    if (!gl->is_es)
        gl->Enable(GL_PROGRAM_POINT_SIZE);
    gl->Uniform2f(gl->GetUniformLocation(program, "screen_size"), (float)screen_size.x, (float)screen_size.y);
    gl->Uniform4f(gl->GetUniformLocation(program, "clock"), flight->time, flight->by_across, flight->by_luck,
                  swarm->dot_radius);
    gl->Uniform4f(gl->GetUniformLocation(program, "centres"), x + flight->from_centre[0],
                  y + flight->from_centre[1], x + flight->to_centre[0], y + flight->to_centre[1]);
    gl->Uniform4f(gl->GetUniformLocation(program, "flight"), flight->size / (float)SWARM_UNIT, flight->pinch,
                  flight->sway, 0);
    for (size_t i = 0; i < swarm->stream_count; i++) {
        const Stream *stream = &swarm->streams[i];
        gl->Uniform1i(gl->GetUniformLocation(program, "stream"), (GLint)i);
        gl->Uniform2f(gl->GetUniformLocation(program, "domain"), stream->start, stream->end);
        gl->Uniform4f(gl->GetUniformLocation(program, "color"), stream->color.r / 255.0F,
                      stream->color.g / 255.0F, stream->color.b / 255.0F, swarm->dot_opacity);
        gl->DrawArrays(GL_POINTS, (GLint)stream->first, (GLsizei)stream->count);
    }
    if (starts_timing)
        gl->EndQuery(GL_TIME_ELAPSED);
    shader->is_timing = !gl->is_es;
}

// The batch is the swarm's rectangle: the CPU's picture fills it, or plain colour under the shader's points.
static void draw_swarm_batch(Renderer *renderer, const DrawList *list, const Batch *batch) {
    const Gl *gl = renderer->gl;
    const Swarm *swarm = batch->textured->swarm;
    const Rect box = batch->textured->box;
    SwarmShader *shader = &renderer->swarm_shader;
    if (swarm_shader_prepare(shader, gl, swarm)) {
        draw_triangles(renderer, list, batch, PAINT_SOLID);
        clip_to(gl, list, rect_intersect(batch->clip, box));
        const double start = clock_seconds();
        swarm_shader_draw(shader, gl, swarm, (Vec2){box.x, box.y}, (Vec2){list->width, list->height});
        swarm->report->seconds = fmax(shader->card_seconds, clock_seconds() - start);
        gl->BindVertexArray(renderer->layout);
    } else if (renderer->programs[PAINT_PICTURE] || link_program(renderer, PAINT_PICTURE, NULL)) {
        const int width = (int)box.w, height = (int)box.h;
        const double start = clock_seconds();
        const Pixel *pixels = swarm_paint(&renderer->swarm_painter, swarm, width, height);
        swarm->report->seconds = clock_seconds() - start;
        // Where there is no BGRA, the shader swaps the channels.
        const GLenum format = gl->is_es ? GL_RGBA : GL_BGRA;
        size_texture(gl, &renderer->picture, format, width, height);
        gl->TexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, width, height, format, GL_UNSIGNED_BYTE, pixels);
        draw_triangles(renderer, list, batch, PAINT_PICTURE);
        gl->BindTexture(GL_TEXTURE_2D, renderer->glyphs.name);
    }
}

static void draw_image_batch(Renderer *renderer, const DrawList *list, const Batch *batch) {
    if (!renderer->programs[batch->paint] && !link_program(renderer, batch->paint, NULL))
        return;
    const DrawCommand *command = batch->textured;
    if (batch->paint == PAINT_SPRITE)
        image_textures_bind_whole(&renderer->images, renderer->gl, command->image);
    else
        image_textures_bind(&renderer->images, renderer->gl, command->image,
                            (Vec2){command->box.w, command->box.h});
    draw_triangles(renderer, list, batch, batch->paint);
    renderer->gl->BindTexture(GL_TEXTURE_2D, renderer->glyphs.name);
}

static void draw_glow_batch(Renderer *renderer, const DrawList *list, const Batch *batch) {
    const Gl *gl = renderer->gl;
    if (!renderer->programs[PAINT_GLOW] && !link_program(renderer, PAINT_GLOW, NULL))
        return;
    const size_t count = batch->textured->glow_rings;
    Color colors[MOST_GLOW_RINGS];
    for (size_t i = 0; i < count; i++)
        colors[i] = batch->textured[count - 1 - i].color;
    size_texture(gl, &renderer->glow, GL_RGBA, (int)count, 1);
    gl->TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    gl->TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
    gl->TexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, (GLsizei)count, 1, GL_RGBA, GL_UNSIGNED_BYTE, colors);
    draw_triangles(renderer, list, batch, PAINT_GLOW);
    gl->BindTexture(GL_TEXTURE_2D, renderer->glyphs.name);
}

void renderer_draw(Renderer *renderer, const DrawList *list) {
    const Gl *gl = renderer->gl;
    mesh_build(&renderer->mesh, list, &renderer->atlas);
    gl->BindVertexArray(renderer->layout);
    gl->BindTexture(GL_TEXTURE_2D, renderer->glyphs.name);
    upload_glyphs(renderer);
    const Mesh *mesh = &renderer->mesh;
    gl->BindBuffer(GL_ARRAY_BUFFER, renderer->vertex_buffer);
    gl->BufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(mesh->vertices.count * sizeof(Vertex)), mesh->vertices.items,
                   GL_STREAM_DRAW);
    gl->BufferData(GL_ELEMENT_ARRAY_BUFFER, (GLsizeiptr)(mesh->indices.count * sizeof(uint32_t)),
                   mesh->indices.items, GL_STREAM_DRAW);
    gl->Viewport(0, 0, list->width, list->height);
    gl->Disable(GL_SCISSOR_TEST);
    const Color back = list->background;
    gl->ClearColor(back.r / 255.0F, back.g / 255.0F, back.b / 255.0F, 1);
    gl->Clear(GL_COLOR_BUFFER_BIT);
    gl->Enable(GL_SCISSOR_TEST);
    for (size_t i = 0; i < renderer->mesh.batches.count; i++) {
        const Batch *batch = &renderer->mesh.batches.items[i];
        if (batch->paint == PAINT_PICTURE)
            draw_swarm_batch(renderer, list, batch);
        else if (batch->paint == PAINT_IMAGE || batch->paint == PAINT_SPRITE)
            draw_image_batch(renderer, list, batch);
        else if (batch->paint == PAINT_GLOW)
            draw_glow_batch(renderer, list, batch);
        else
            draw_triangles(renderer, list, batch, batch->paint);
    }
}

// OpenGL has no question for this, only the renderer's name.
static bool is_software(const Gl *gl) {
    static const char *const marks[] = {"llvmpipe", "softpipe",     "SwiftShader",
                                        "Software", "Basic Render", "SWR"};
    const char *name = (const char *)gl->GetString(GL_RENDERER);
    for (size_t i = 0; name && i < COUNT_OF(marks); i++)
        if (strstr(name, marks[i]))
            return true;
    return name == NULL;
}

Machine machine_of(const Gl *gl) {
    return (Machine){clock_seconds, workers_available(), gl && !is_software(gl)};
}
