// Linked into sanitized programs. SDL unloads the graphics driver before the leak check, which would then
// find the driver's own tables lost, and could not name it to leave them out.
#include <dlfcn.h>

int dlclose(void *handle) { // NOLINT(readability-inconsistent-declaration-parameter-name): libc's is reserved
    (void)handle;
    return 0;
}
