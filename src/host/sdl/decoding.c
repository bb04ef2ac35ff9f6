// Pictures are decoded by SDL_image, on a thread of their own.
#include "host/picture_files.h"

#include "host/sdl/late_libraries.h"
#include "host/sdl/svg_gradients.h"

#include <stdlib.h>
#include <string.h>

_Static_assert(SDL_IMAGE_VERSION_ATLEAST(2, 6, 0), "easel needs SDL2_image 2.6 or later, to size an SVG");

struct Decoding {
    Image *image;
    SDL_Thread *thread;
    SDL_atomic_t is_over;
};

// By the header's format, so that no other of SDL_image's decoders is given a document's file.
static SDL_Surface *load(const Image *image, const Text *bytes) {
    SDL_RWops *file = SDL_RWFromConstMem(bytes->bytes, (int)bytes->length);
    if (!file)
        return NULL;
    const ImageFormat format = image->header.format;
    const Vec2 kept = image_kept_size(image);
    SDL_Surface *surface = format == IMAGE_PNG    ? SDL_IMAGE.LoadPNG_RW(file)
                           : format == IMAGE_JPEG ? SDL_IMAGE.LoadJPG_RW(file)
                           : format == IMAGE_GIF  ? SDL_IMAGE.LoadGIF_RW(file)
                                                  : SDL_IMAGE.LoadSizedSVG_RW(file, (int)kept.x, (int)kept.y);
    SDL_RWclose(file);
    return surface;
}

// SDL's own conversions are left out of the build for Windows. `key` is a pixel that is transparent, or NULL.
static void convert_row(const SDL_Surface *surface, int y, const Uint32 *key, uint8_t *to, int count) {
    const size_t size = surface->format->BytesPerPixel;
    const uint8_t *from = (const uint8_t *)surface->pixels + (ptrdiff_t)y * surface->pitch;
    const bool is_plain = surface->format->format == SDL_PIXELFORMAT_RGB24 && !key;
    for (int x = 0; x < count; x++, from += size, to += 4) {
        Uint32 pixel = 0;
        if (is_plain) {
            memcpy(to, from, 3);
            to[3] = 255;
            continue;
        }
        memcpy((uint8_t *)&pixel + (SDL_BYTEORDER == SDL_BIG_ENDIAN ? sizeof pixel - size : 0), from, size);
        if (!key || pixel != *key)
            SDL_GetRGBA(pixel, surface->format, &to[0], &to[1], &to[2], &to[3]);
    }
}

// SDL_image gives a CMYK JPEG's inks, inverted, as blue, green, red and alpha.
static void mix_inks(Bitmap *bitmap) {
    bitmap_premultiply(bitmap);
    for (uint8_t *pixel = bitmap->pixels, *end = pixel + bitmap_bytes(bitmap); pixel < end; pixel += 4)
        memcpy(pixel, (uint8_t[]){pixel[2], pixel[1], pixel[0], 255}, 4);
}

static Bitmap bitmap_of(SDL_Surface *surface, const ImageHeader *header) {
    Bitmap bitmap = header->format == IMAGE_SVG ? bitmap_new(surface->w, surface->h)
                                                : bitmap_new(header->width, header->height);
    Uint32 key = 0;
    const bool has_key = SDL_GetColorKey(surface, &key) == 0;
    for (int y = 0; y < SDL_min(surface->h, bitmap.height - header->top); y++)
        convert_row(surface, y, has_key ? &key : NULL,
                    bitmap.pixels + 4 * ((ptrdiff_t)(header->top + y) * bitmap.width + header->left),
                    SDL_min(surface->w, bitmap.width - header->left));
    (header->components == 4 && surface->format->Amask ? mix_inks : bitmap_premultiply)(&bitmap);
    return bitmap;
}

static int decode(void *context) {
    Decoding *decoding = context;
    Image *image = decoding->image;
    Text mended = {0};
    const bool is_mended = image->header.format == IMAGE_SVG && svg_mend_gradients(&image->file, &mended);
    SDL_Surface *surface = load(image, is_mended ? &mended : &image->file);
    text_free(&mended);
    if (surface && surface->w > 0 && surface->h > 0) {
        const Bitmap whole = bitmap_of(surface, &image->header);
        const Orientation orientation = image->header.orientation;
        const Vec2 size = image_kept_size(image);
        const Bitmap kept = orientation.transposes ? bitmap_resized(&whole, (int)size.y, (int)size.x)
                                                   : bitmap_resized(&whole, (int)size.x, (int)size.y);
        image->bitmap = bitmap_upright(&kept, orientation);
        free(whole.pixels);
        free(kept.pixels);
    }
    SDL_FreeSurface(surface);
    SDL_AtomicSet(&decoding->is_over, 1);
    return 0;
}

Decoding *decoding_start(Image *image) {
    Decoding *decoding = memory_new(1, sizeof *decoding);
    decoding->image = image;
    if (!load_sdl_image(NULL)) {
        SDL_AtomicSet(&decoding->is_over, 1);
        return decoding;
    }
    decoding->thread = SDL_CreateThread(decode, "decoder", decoding);
    if (!decoding->thread)
        decode(decoding);
    return decoding;
}

bool decoding_is_over(Decoding *decoding, bool waits) {
    return waits || SDL_AtomicGet(&decoding->is_over);
}

bool decoding_end(Decoding *decoding, const char *name, Error *error) {
    const Image *image = decoding->image;
    SDL_WaitThread(decoding->thread, NULL);
    free(decoding);
    return image->bitmap.pixels ||
           (load_sdl_image(error) &&
            error_set(error, "%.80s is a damaged %s", name, IMAGE_KINDS[image->header.format].label));
}
