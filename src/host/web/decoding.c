// Pictures are decoded by the browser, in pictures.js.
#include "host/picture_files.h"
#include "os/web/files.h"

#include <stdlib.h>

// Of one picture at a time, upright and scaled to this size.
void FROM_PAGE(picture_decode)(const char *bytes, size_t length, const char *media_type, int width,
                               int height);
bool FROM_PAGE(picture_is_over)(void);
// Copies its pixels, which have plain alpha. False if it could not be decoded.
bool FROM_PAGE(picture_take)(uint8_t *pixels);

struct Decoding {
    Image *image;
};

Decoding *decoding_start(Image *image) {
    Decoding *decoding = memory_new(1, sizeof *decoding);
    decoding->image = image;
    const Vec2 size = image_kept_size(image);
    picture_decode(image->file.bytes, image->file.length, IMAGE_KINDS[image->header.format].media_type,
                   (int)size.x, (int)size.y);
    return decoding;
}

bool decoding_is_over(Decoding *decoding, bool waits) {
    (void)decoding, (void)waits;
    return picture_is_over();
}

bool decoding_end(Decoding *decoding, const char *name, Error *error) {
    Image *image = decoding->image;
    free(decoding);
    const Vec2 size = image_kept_size(image);
    image->bitmap = bitmap_new((int)size.x, (int)size.y);
    if (!picture_take(image->bitmap.pixels))
        return error_set(error, "%.80s is a damaged %s", name, IMAGE_KINDS[image->header.format].label);
    bitmap_premultiply(&image->bitmap);
    return true;
}
