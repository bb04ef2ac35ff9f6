#include "host/web/canvas.h"

#include "os/web/files.h"
#include "render/offscreen.h"

#include <emscripten/html5_webgl.h>
#include <stdlib.h>

// A context on a canvas that is not shown; 0 if the browser gives none.
int FROM_PAGE(context_open_hidden)(void);
void FROM_PAGE(context_close)(int context);

bool canvas_start(Canvas *canvas, int context, Fonts *fonts, Error *error) {
    canvas_free(canvas);
    // Emscripten's library defines these. Naming them keeps the rest of it out of the page.
#define ASSIGN(name) .name = gl##name,
    canvas->gl = (Gl){GL_FUNCTIONS(ASSIGN).is_es = true};
#undef ASSIGN
    emscripten_webgl_make_context_current(context);
    canvas->context = renderer_start(&canvas->renderer, &canvas->gl, fonts, error) ? context : 0;
    return canvas->context != 0;
}

void canvas_draw(Canvas *canvas, const DrawList *list) {
    if (canvas->context &&
        emscripten_webgl_make_context_current(canvas->context) == EMSCRIPTEN_RESULT_SUCCESS)
        renderer_draw(&canvas->renderer, list);
}

void canvas_free(Canvas *canvas) {
    renderer_free(&canvas->renderer);
    *canvas = (Canvas){0};
}

struct Offscreen {
    int context;
    Canvas canvas;
};

Offscreen *offscreen_open(Fonts *fonts, Error *error) {
    Offscreen *offscreen = memory_new(1, sizeof *offscreen);
    offscreen->context = context_open_hidden();
    if (offscreen->context ? canvas_start(&offscreen->canvas, offscreen->context, fonts, error)
                           : error_set(error, "the browser gives no more WebGL; close some tabs"))
        return offscreen;
    offscreen_close(offscreen);
    return NULL;
}

void offscreen_close(Offscreen *offscreen) {
    if (!offscreen)
        return;
    canvas_free(&offscreen->canvas);
    context_close(offscreen->context);
    free(offscreen);
}

bool offscreen_draw(Offscreen *offscreen, const DrawList *list, Picture *picture, Error *error) {
    emscripten_webgl_make_context_current(offscreen->context);
    return picture_draw(&offscreen->canvas.renderer, list, picture, error);
}
