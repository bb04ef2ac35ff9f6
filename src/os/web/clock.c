#include "os/clock.h"

#include <emscripten.h>

double clock_seconds(void) {
    return emscripten_get_now() / 1000;
}
