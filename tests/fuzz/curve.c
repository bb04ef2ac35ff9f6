// Whatever is typed or pasted, and then what the window, the library and an export do with it.
#include "base/maths.h"
#include "curve/approximate/lookup.h"
#include "curve/batch/batch.h"
#include "curve/outline.h"
#include "formats/export.h"
#include "formats/paste.h"
#include "fuzz/fuzz.h"

static void check_outline(const Curve *curve, const char *text) {
    Outline outline = {0};
    outline_trace(&outline, curve);
    for (size_t i = 0; i < outline.points.count; i++)
        PROMISE(isfinite(outline.points.items[i].share) && isfinite(outline.points.items[i].value), text);
    outline_free(&outline);
}

static void run_batch(const Curve *curve) {
    float times[] = {-1e30F, -1, 0, 0.1F, 0.5F, 0.77F, 1, 3, INFINITY, NAN};
    CurveBatch *batch = batch_prepare(curve);
    batch_run(batch, times, times, COUNT_OF(times));
    batch_free(batch);
}

static void check_lookup(const Curve *curve, const char *text) {
    Lookup lookup = lookup_prepare(curve);
    for (int i = -1; i <= 98; i++) {
        const double t = curve_time_at_share(curve, i / 97.0);
        const double got = lookup_value(&lookup, t), wanted = curve_value(curve, t);
        PROMISE(isnan(wanted) ? isnan(got) : got == wanted || fabs(got - wanted) <= LOOKUP_TOLERANCE, text);
    }
    lookup_free(&lookup);
}

static void check_export(const Curve *curve, const char *text, const ExportTarget *target) {
    const ExportSource source = {curve, text, .weight = CURVE_DEFAULT_WEIGHT};
    Export export;
    Error error = {0};
    if (export_run(target, &(ExportRequest){&source, 1, .tolerance = 0.02}, &export, &error))
        PROMISE(export.text.length > 0, text);
    else
        PROMISE(error.message[0], text);
    export_free(&export);
}

// The slow uses take turns, by the text, so that most of the time goes to reading.
static void use(const Curve *curve, const char *text) {
    uint64_t turn = 0;
    for (const char *at = text; *at; at++)
        turn = hash_mix(turn, (uint64_t)*at);
    for (int order = 0; order <= 3; order++)
        curve_derivative(curve, 0.5, order);
    if (turn % 32 == 0)
        check_outline(curve, text);
    else if (turn % 32 == 1)
        run_batch(curve);
    else if (turn % 128 == 3)
        check_lookup(curve, text);
    else if (turn % 128 == 2)
        check_export(curve, text, export_target_at(turn / 128 % export_target_count()));
}

void fuzz_curve(const FuzzTarget *target, const Text *input) {
    (void)target;
    const CurveContext context = {CURVE_DEFAULT_WEIGHT, true, {"smoothstep", "mix(A, t^2, w)", "D", "C"}};
    Pasted pasted;
    Error error = {0};
    if (!paste_read(input->bytes, &context, &pasted, &error)) {
        PROMISE(error.message[0], input->bytes);
        PROMISE(span_end(error.place) <= strlen(input->bytes), error.message);
        return;
    }
    Curve *curve = curve_compile(text_of(&pasted.text), &context, &error);
    PROMISE(curve, error.message);
    PROMISE(isfinite(pasted.duration) && pasted.duration >= 0, input->bytes);
    use(curve, text_of(&pasted.text));
    curve_free(curve);
    pasted_free(&pasted);
}
