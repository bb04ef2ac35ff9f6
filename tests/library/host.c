// A host program whose own names are some that the library uses inside. test_library.c builds it.
#include "easel.h"

#include <stdio.h>

#define OWN(name, number)                                                                                    \
    int name(void);                                                                                          \
    int name(void) {                                                                                         \
        return number;                                                                                       \
    }
OWN(lerp, 1)
OWN(curve_compile, 2)
OWN(curve_value, 3)
OWN(arena_alloc, 4)
OWN(memory_new, 5)
OWN(batch_run, 6)

int main(void) {
    easel_curve *curve = easel_compile("Ease.InCubic", NULL);
    float values[] = {0.5F, 2};
    easel_eval_batch(curve, values, values, 2);
    printf("%g %g %g %d\n", easel_eval(curve, 0.25), values[0], values[1],
           lerp() + curve_compile() + curve_value() + arena_alloc() + memory_new() + batch_run());
    easel_free(curve);
    curve = easel_compile("spring(zeta=1, omega=10)", NULL);
    printf("%.3f\n", easel_duration(curve));
    easel_free(curve);
    return 0;
}
