// libeasel: runs a curve from its line of text (docs/library.md). Link with libeasel.a and libm.
// A compiled curve is immutable and safe to share between threads, and evaluating it allocates nothing.
#ifndef EASEL_H
#define EASEL_H

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct easel_curve easel_curve;
typedef struct {
    size_t offset;
    char message[256];
} easel_error;

easel_curve *easel_compile(const char *text, easel_error *error); /* NULL on failure; error may be NULL */
double easel_eval(const easel_curve *curve, double t);
void easel_eval_batch(const easel_curve *curve, const float *t, float *out, size_t count);
double easel_duration(const easel_curve *curve); /* a spring's own length in seconds; otherwise 0 */
void easel_free(easel_curve *curve);

#ifdef __cplusplus
}
#endif

#endif
