#include "render/machine.h"

#include "base/memory.h"
#include "os/workers.h"

#include <string.h>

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
