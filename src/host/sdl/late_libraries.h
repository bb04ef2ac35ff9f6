// cairo and SDL2_image, which on Linux are loaded at first use. They bring ten more libraries with them, and
// linking them all would slow every start, though few ever make a PDF or show a picture.
#pragma once

#include "base/error.h"

#include <SDL_image.h>
#include <cairo-ft.h>
#include <cairo-pdf.h>

// clang-format off
#define CAIRO_FUNCTIONS(X) \
    X(arc) X(clip) X(close_path) X(create) X(destroy) X(fill) X(font_face_destroy) \
    X(font_face_set_user_data) X(ft_font_face_create_for_ft_face) X(ft_font_face_set_synthesize) \
    X(identity_matrix) X(image_surface_create) X(image_surface_get_data) X(image_surface_get_height) \
    X(image_surface_get_stride) X(image_surface_get_width) X(line_to) X(paint_with_alpha) \
    X(pdf_surface_add_outline) X(pdf_surface_create_for_stream) X(pdf_surface_set_metadata) \
    X(pdf_surface_set_size) X(rectangle) X(reset_clip) X(restore) X(rotate) X(save) X(scale) X(set_dash) \
    X(set_font_face) X(set_font_size) X(set_line_cap) X(set_line_join) X(set_line_width) X(set_source_rgba) \
    X(set_source_surface) X(show_page) X(show_text_glyphs) X(status) X(status_to_string) X(stroke) \
    X(surface_destroy) X(surface_finish) X(surface_mark_dirty) X(surface_set_mime_data) X(surface_status) \
    X(transform) X(translate)
// clang-format on

#define SDL_IMAGE_FUNCTIONS(X) X(LoadGIF_RW) X(LoadJPG_RW) X(LoadPNG_RW) X(LoadSizedSVG_RW)

typedef struct {
#define DECLARE(name) __typeof__(cairo_##name) *(name);
    CAIRO_FUNCTIONS(DECLARE)
#undef DECLARE
} Cairo;

typedef struct {
#define DECLARE(name) __typeof__(IMG_##name) *(name);
    SDL_IMAGE_FUNCTIONS(DECLARE)
#undef DECLARE
} SdlImage;

// Each is ready once its function below has succeeded.
extern Cairo CAIRO;
extern SdlImage SDL_IMAGE;

// On the main thread only.
bool load_cairo(Error *error);
bool load_sdl_image(Error *error);
