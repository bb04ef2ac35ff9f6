// The listed catalogue, compiled: for thumbnails, and for telling that a curve is one with a name.
#pragma once

#include "curve/names.h"
#include "curve/outline.h"

typedef struct {
    const Definition *definition;
    Curve *curve; // of a kept one, NULL until it is sketched, and after that if it does not compile
    Outline outline;
    bool is_sketched;
} GalleryItem;

typedef ARRAY_OF(GalleryItem) Gallery;

void gallery_add_catalogue(Gallery *gallery);
void gallery_close(Gallery *gallery);

// The text of the first named curve that this one equals, or NULL.
const char *gallery_name_of(const Gallery *gallery, const Curve *curve);
