#include "host/sdl/late_libraries.h"

#include <string.h>

Cairo CAIRO;
SdlImage SDL_IMAGE;

typedef struct {
    const char *file, *use;
    void *handle;
    bool is_whole;
} Library;

#ifdef __linux__
// The address is copied as bytes, since ISO C has no cast from an object pointer to a function pointer.
static void look_up(Library *library, const char *name, void *function) {
    const void *address = library->is_whole ? SDL_LoadFunction(library->handle, name) : NULL;
    memcpy(function, &address, sizeof address);
    library->is_whole = address != NULL;
}

#define OPEN(library) ((library).is_whole = ((library).handle = SDL_LoadObject((library).file)) != NULL)
#define LOOK_UP(library, pointer, function) look_up(&(library), #function, &(pointer));
#else
#define OPEN(library) ((library).is_whole = true)
#define LOOK_UP(library, pointer, function) (pointer) = function;
#endif

static bool is_usable(const Library *library, Error *error) {
    return library->is_whole ||
           error_set(error, "%s need %s; install it (%.120s)", library->use, library->file, SDL_GetError());
}

bool load_cairo(Error *error) {
    static Library library = {"libcairo.so.2", "PDFs"};
    if (!library.is_whole && OPEN(library)) {
#define LOAD(name) LOOK_UP(library, CAIRO.name, cairo_##name)
        CAIRO_FUNCTIONS(LOAD)
#undef LOAD
    }
    return is_usable(&library, error);
}

bool load_sdl_image(Error *error) {
    static Library library = {"libSDL2_image-2.0.so.0", "pictures"};
    if (!library.is_whole && OPEN(library)) {
#define LOAD(name) LOOK_UP(library, SDL_IMAGE.name, IMG_##name)
        SDL_IMAGE_FUNCTIONS(LOAD)
#undef LOAD
    }
    return is_usable(&library, error);
}
