#include "render/renderer.h"

#include <stdlib.h>

// Of all textures together: those of several slides that fill a 4K screen.
enum { MOST_TEXELS = 1 << 24 };

static void forget(ImageTexture *slot, const Gl *gl) {
    if (slot->texture.name)
        gl->DeleteTextures(1, &slot->texture.name);
    *slot = (ImageTexture){0};
}

// Frees the oldest until there is a slot, and room for this many more texels.
static ImageTexture *make_room(ImageTextures *textures, const Gl *gl, int texels) {
    for (;;) {
        ImageTexture *oldest = NULL, *empty = NULL;
        int held = texels;
        for (ImageTexture *slot = textures->slots; slot < textures->slots + MOST_IMAGE_TEXTURES; slot++) {
            held += slot->texture.width * slot->texture.height;
            if (slot->last_used == 0)
                empty = slot;
            else if (!oldest || slot->last_used < oldest->last_used)
                oldest = slot;
        }
        if (!oldest || (empty && held <= MOST_TEXELS))
            return empty;
        forget(oldest, gl);
    }
}

static ImageTexture *upload(ImageTextures *textures, const Gl *gl, const Image *image, int width, int height,
                            bool has_mipmaps) {
    ImageTexture *slot = make_room(textures, gl, width * height);
    *slot = (ImageTexture){image->identity, {0, width, height}, has_mipmaps};
    const Bitmap resized = has_mipmaps ? (Bitmap){0} : bitmap_resized(&image->bitmap, width, height);
    gl->GenTextures(1, &slot->texture.name);
    gl->BindTexture(GL_TEXTURE_2D, slot->texture.name);
    gl->TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER,
                      has_mipmaps ? GL_LINEAR_MIPMAP_LINEAR : GL_LINEAR);
    gl->TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    gl->TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    gl->TexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                   has_mipmaps ? image->bitmap.pixels : resized.pixels);
    if (has_mipmaps)
        gl->GenerateMipmap(GL_TEXTURE_2D);
    free(resized.pixels);
    return slot;
}

static void bind_texture(ImageTextures *textures, const Gl *gl, const Image *image, int width, int height,
                         bool has_mipmaps) {
    ImageTexture *found = NULL;
    for (ImageTexture *slot = textures->slots; slot < textures->slots + MOST_IMAGE_TEXTURES; slot++)
        if (slot->identity == image->identity && slot->texture.width == width &&
            slot->texture.height == height && slot->has_mipmaps == has_mipmaps)
            found = slot;
    found = found ? found : upload(textures, gl, image, width, height, has_mipmaps);
    found->last_used = ++textures->uses;
    gl->BindTexture(GL_TEXTURE_2D, found->texture.name);
}

void image_textures_bind(ImageTextures *textures, const Gl *gl, const Image *image, Vec2 size) {
    size = image_size_to_draw(image, size);
    bind_texture(textures, gl, image, (int)size.x, (int)size.y, false);
}

void image_textures_bind_whole(ImageTextures *textures, const Gl *gl, const Image *image) {
    bind_texture(textures, gl, image, image->bitmap.width, image->bitmap.height, true);
}
