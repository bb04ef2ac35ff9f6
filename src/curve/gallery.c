#include "curve/gallery.h"

#include "curve/analysis.h"

#include <math.h>
#include <stdlib.h>

void gallery_add_catalogue(Gallery *gallery) {
    for (size_t i = 0; i < definition_count(); i++) {
        const Definition *definition = definition_at(i);
        if (definition->group)
            ARRAY_PUSH(*gallery,
                       (GalleryItem){definition, curve_compile(definition_example(definition), NULL, NULL)});
    }
}

void gallery_close(Gallery *gallery) {
    for (size_t i = 0; i < gallery->count; i++) {
        curve_free(gallery->items[i].curve);
        outline_free(&gallery->items[i].outline);
    }
    free(gallery->items);
}

const char *gallery_name_of(const Gallery *gallery, const Curve *curve) {
    const double probe = 0.3719, value = curve_value(curve, probe);
    for (size_t i = 0; i < gallery->count; i++) {
        const GalleryItem *entry = &gallery->items[i];
        if (!entry->definition->example && fabs(curve_value(entry->curve, probe) - value) < 1e-6 &&
            curves_agree(entry->curve, curve))
            return entry->definition->name;
    }
    return NULL;
}
