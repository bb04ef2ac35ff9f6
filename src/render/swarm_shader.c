#include "render/embedded.h"
#include "render/renderer.h"

static void upload_particles(SwarmShader *shader, const Gl *gl, const Swarm *swarm) {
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

bool swarm_shader_prepare(SwarmShader *shader, const Gl *gl, const Swarm *swarm) {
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
    if (!shader->program)
        swarm->report->refused_shader = swarm->shader_revision;
    else if (shader->particles_revision != swarm->particles_revision)
        upload_particles(shader, gl, swarm);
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

void swarm_shader_draw(SwarmShader *shader, const Gl *gl, const Swarm *swarm, Vec2 corner, Vec2 screen_size) {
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
