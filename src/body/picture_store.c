#include "body/picture_store.h"

#include "body/contents.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    uint64_t hash;
    PictureStore *store; // to list them in; NULL for the hash alone
} Listing;

static void list_path(PictureStore *store, const char *path) {
    if (store && path && store->pictures.count < MOST_PICTURES && !picture_store_find(store, path))
        ARRAY_PUSH(store->pictures, (StoredPicture){memory_copy_text(path)});
}

static void list_text(Listing *listing, const char *text) {
    if (!text || !strstr(text, "!["))
        return;
    listing->hash = hash_mix(listing->hash, text_hash(text, strlen(text)));
    if (!listing->store)
        return;
    Contents contents = {0};
    contents_read(&contents, &(BodyPart){.text = text}, 1);
    for (size_t i = 0; i < contents.findings.mentions.count; i++)
        list_path(listing->store, contents.findings.mentions.items[i].picture);
    contents_free(&contents);
}

static void list_artwork(Listing *listing, const Slide *slide) {
    const char *path = slide->artwork.picture;
    if (!path)
        return;
    listing->hash = hash_mix(listing->hash + 1, text_hash(path, strlen(path)));
    list_path(listing->store, path);
}

static uint64_t list_document(PictureStore *store, const Document *document, const Slide *shown) {
    Listing listing = {.store = store};
    for (size_t place = shown ? 0 : 1; place <= document->slides.count; place++) {
        const Slide *slide = place == 0 ? shown : document_slide(document, place - 1);
        list_artwork(&listing, slide);
        for (size_t i = 0; i < slide->steps.count; i++) {
            if (i != slide->step)
                list_artwork(&listing, slide->steps.items[i].state);
            list_text(&listing, slide->steps.items[i].words.replacement);
            list_text(&listing, slide->steps.items[i].words.body);
        }
    }
    return listing.hash;
}

bool picture_store_follow(PictureStore *store, const Document *document, const Slide *shown) {
    if (list_document(NULL, document, shown) == store->listed)
        return false;
    PictureStore fresh = {.revision = store->revision};
    fresh.listed = list_document(&fresh, document, shown);
    for (size_t i = 0; i < fresh.pictures.count; i++) {
        StoredPicture *picture = &fresh.pictures.items[i];
        const StoredPicture *known = picture_store_find(store, picture->path);
        if (known)
            *picture = (StoredPicture){picture->path, image_keep(known->image), known->fault};
    }
    picture_store_free(store);
    *store = fresh;
    return true;
}

StoredPicture *picture_store_find(const PictureStore *store, const char *path) {
    for (size_t i = 0; i < store->pictures.count; i++)
        if (strcmp(store->pictures.items[i].path, path) == 0)
            return &store->pictures.items[i];
    return NULL;
}

ArtworkPicture picture_store_artwork(const PictureStore *store, const Slide *slide) {
    if (!store || !slide->artwork.picture)
        return (ArtworkPicture){0};
    const StoredPicture *picture = picture_store_find(store, slide->artwork.picture);
    if (!picture)
        return (ArtworkPicture){
            .fault = store->pictures.count < MOST_PICTURES ? NULL : "the document has too many pictures"};
    return (ArtworkPicture){picture->image, picture->fault.message[0] ? picture->fault.message : NULL};
}

static size_t bytes_of(const Image *image) {
    return image ? image->file.length + bitmap_bytes(&image->bitmap) : 0;
}

void picture_store_put(PictureStore *store, const char *path, Image *image, const Error *fault) {
    StoredPicture *picture = picture_store_find(store, path);
    if (!picture)
        return;
    store->revision++;
    image_release(picture->image);
    *picture = (StoredPicture){picture->path};
    size_t held = bytes_of(image);
    for (size_t i = 0; i < store->pictures.count; i++)
        held += bytes_of(store->pictures.items[i].image);
    if (!image)
        picture->fault = *fault;
    else if (held > (size_t)PICTURES_MAX_MIB << 20)
        error_set(&picture->fault,
                  "with %.80s the document's pictures take over %d MiB of memory; make some smaller", path,
                  PICTURES_MAX_MIB);
    else
        picture->image = image_keep(image);
}

bool stored_picture_is_loading(const StoredPicture *picture) {
    return !picture->image && !picture->fault.message[0];
}

PictureStore picture_store_copy(const PictureStore *store) {
    PictureStore copy = {.listed = store->listed, .revision = store->revision};
    for (size_t i = 0; i < store->pictures.count; i++) {
        const StoredPicture *picture = &store->pictures.items[i];
        ARRAY_PUSH(copy.pictures, (StoredPicture){memory_copy_text(picture->path), image_keep(picture->image),
                                                  picture->fault});
    }
    return copy;
}

void picture_store_free(PictureStore *store) {
    for (size_t i = 0; i < store->pictures.count; i++) {
        free(store->pictures.items[i].path);
        image_release(store->pictures.items[i].image);
    }
    free(store->pictures.items);
    *store = (PictureStore){.revision = store->revision + 1};
}

// One that is on its way has no size, and is no fault.
static bool measure(const void *context, const char *path, Vec2 *size, Error *error) {
    const PictureStore *store = context;
    const StoredPicture *picture = picture_store_find(store, path);
    *size = picture && picture->image ? image_size(picture->image) : (Vec2){0};
    if (!picture)
        return store->pictures.count < MOST_PICTURES ||
               error_set(error, "a document can have at most %d pictures", MOST_PICTURES);
    return !picture->fault.message[0] || error_set(error, "%s", picture->fault.message);
}

static void draw(const void *context, Ui *ui, const char *path, Rect rect) {
    const StoredPicture *picture = picture_store_find(context, path);
    if (picture && picture->image)
        draw_image(&ui->draw, rect, picture->image);
}

BodyPictures picture_store_for_body(const PictureStore *store) {
    return store ? (BodyPictures){store, measure, draw} : (BodyPictures){0};
}
