// The selected curves as batch programs and as GLSL, made again only when they change.
#include "formats/export.h"
#include "scenes/particles/particles.h"

#include <string.h>

// Rough nanoseconds for an operation on the vector unit and off it, and for the curves' share of a frame.
// They are fixed so that the number of particles, and so the picture, is the same on every machine.
#define VECTOR_COST 0.15
#define SCALAR_COST 5.0
#define FRAME_BUDGET 4e7
// A driver may take seconds over more than this.
enum { LONGEST_FUNCTION = 16384 };

static void release_batches(CurvePrograms *programs) {
    for (size_t i = 0; i < programs->count; i++)
        batch_free(programs->batches[i]);
    programs->count = 0;
}

void programs_refresh(CurvePrograms *programs, const Stage *stage) {
    char letters[MAX_CARDS + 1] = "";
    size_t count = 0;
    for (int i = 0; i < stage->slide->card_count; i++)
        if (stage_card(stage, stage->slide->cards[i].letter)->curve)
            letters[count++] = stage->slide->cards[i].letter;
    if (programs->cards_revision == stage->cards->revision && strcmp(letters, programs->letters) == 0)
        return;
    release_batches(programs);
    double cost = 0;
    for (size_t i = 0; i < count; i++) {
        const Curve *curve = stage_card(stage, letters[i])->curve;
        programs->batches[i] = batch_prepare(curve);
        cost +=
            (double)curve->count * lerp(SCALAR_COST, VECTOR_COST, batch_vector_share(programs->batches[i]));
    }
    memcpy(programs->letters, letters, sizeof letters);
    programs->count = count;
    programs->affordable = count ? (size_t)fmax(FRAME_BUDGET * (double)count / cost, (double)count) : 0;
    programs->cards_revision = stage->cards->revision;
    programs->shader_revision++;
    programs->has_tried_shader = false;
    programs->unfit_letter = 0;
}

static bool append_function(Text *shader, const Stage *stage, char letter) {
    const char name[] = {'c', 'u', 'r', 'v', 'e', '_', ascii_lower(letter), '\0'};
    const ExportSource source = {stage_card(stage, letter)->curve, name, name,
                                 .weight = stage->slide->weight};
    Export export = {0};
    Error error;
    const bool fits = source.curve->count < LONGEST_FUNCTION &&
                      export_run(export_target_find("glsl"), &(ExportRequest){&source, 1}, &export, &error) &&
                      export.text.length <= LONGEST_FUNCTION;
    if (fits)
        text_append(shader, export.text.bytes);
    export_free(&export);
    return fits;
}

bool programs_make_shader(CurvePrograms *programs, const Stage *stage) {
    if (programs->has_tried_shader || stage->is_mixing || stage->ui->active)
        return programs->has_tried_shader && !programs->unfit_letter;
    programs->has_tried_shader = true;
    Text *shader = &programs->shader;
    text_clear(shader);
    for (size_t i = 0; i < programs->count; i++) {
        if (!append_function(shader, stage, programs->letters[i])) {
            programs->unfit_letter = programs->letters[i];
            return false;
        }
    }
    text_append(shader, "float eased(int stream, float t) {\n");
    for (size_t i = 0; i < programs->count; i++)
        text_append_format(shader, "    if (stream == %zu) return curve_%c(t);\n", i,
                           ascii_lower(programs->letters[i]));
    text_append(shader, "    return t;\n}\n");
    return true;
}

void programs_free(CurvePrograms *programs) {
    release_batches(programs);
    text_free(&programs->shader);
}
