// The functions of easel.h.
#include "easel.h"

#include "curve/approximate/lookup.h"
#include "curve/batch/batch.h"
#include "paste/translate.h"

#include <stdio.h>
#include <stdlib.h>

struct easel_curve {
    Lookup lookup;
    Curve *curve;
    CurveBatch *batch;
};

easel_curve *easel_compile(const char *text, easel_error *error) {
    Error fault = {0};
    Curve *curve = paste_compile(text ? text : "", NULL, &fault);
    if (error) {
        error->offset = curve ? 0 : fault.place.offset;
        snprintf(error->message, sizeof error->message, "%s", curve ? "" : fault.message);
    }
    if (!curve)
        return NULL;
    easel_curve *compiled = memory_new(1, sizeof *compiled);
    *compiled = (easel_curve){lookup_prepare(curve), curve, batch_prepare(curve)};
    return compiled;
}

double easel_eval(const easel_curve *curve, double t) {
    return lookup_value(&curve->lookup, t);
}

void easel_eval_batch(const easel_curve *curve, const float *t, float *out, size_t count) {
    batch_run(curve->batch, t, out, count);
}

double easel_duration(const easel_curve *curve) {
    return curve->curve->natural_duration;
}

void easel_free(easel_curve *curve) {
    if (!curve)
        return;
    lookup_free(&curve->lookup);
    batch_free(curve->batch);
    curve_free(curve->curve);
    free(curve);
}
