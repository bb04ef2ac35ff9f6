// The listed catalogue, compiled: for thumbnails, and for telling that a curve is one with a name.
#pragma once

#include "curve/names.h"
#include "curve/outline.h"

typedef struct {
    const Definition *definition;
    Curve *curve;
    Outline outline; // empty until gallery_outline() asks for it
} GalleryItem;

typedef ARRAY_OF(GalleryItem) Gallery;

// One that does not compile is left out.
void gallery_add(Gallery *gallery, const Definition *definition);
void gallery_add_catalogue(Gallery *gallery);
void gallery_close(Gallery *gallery);
const Outline *gallery_outline(GalleryItem *entry);

// The text of the first named curve that this one equals, or NULL.
const char *gallery_name_of(const Gallery *gallery, const Curve *curve);
