#include "widgets/choreography_export.h"

#include "ui/png_file.h"
#include "widgets/specimen/artwork_view.h"

#include <stdlib.h>

// Pixels of the picture to one of the animation, for a dense screen.
#define DENSITY 2.0

// Always a PNG: not every player shows an SVG or turns a photograph upright, and EXIF may say where it was
// taken.
static void picture_as_png(const Image *image, const Choreography *choreography, Text *png) {
    const ChoreographyRow *scale = &choreography->rows[ANIMATED_SCALE];
    const Vec2 size = image_size_to_draw(
        image, vec2_scale(choreography->size, DENSITY * fmax(1, fmax(scale->from, scale->to))));
    const Bitmap bitmap = bitmap_resized(&image->bitmap, (int)size.x, (int)size.y);
    bitmap_to_png(&bitmap, png);
    free(bitmap.pixels);
}

bool slide_export_choreography(const ChoreographyTarget *target, const SlideExportRequest *request,
                               ExportedChoreography *exported, Export *export, Error *error) {
    HandedChoreography *handed = &exported->handed;
    *export = (Export){0};
    if (!handed_choreography_gather(handed, request->slide, request->cards,
                                    artwork_picture_size(request->image), error))
        return false;
    const bool needs_picture = target->holds_picture && handed->is_artwork;
    if (needs_picture && !request->image)
        return error_set(error, "%s",
                         request->fault && *request->fault ? request->fault : "its picture is still loading");
    Text png = {0};
    if (needs_picture)
        picture_as_png(request->image, &handed->choreography, &png);
    const ChoreographyRequest whole = {&handed->choreography, request->name ? request->name : handed->name,
                                       request->tolerance, needs_picture ? &png : NULL};
    const bool is_made = choreography_export(target, &whole, export, exported->row_errors, error);
    text_free(&png);
    return is_made;
}
