// The pictures that a document's bodies and artworks name, by their paths from its folder. Whoever owns the
// store has them loaded; it only keeps what comes.
#pragma once

#include "body/body.h"
#include "doc/document.h"
#include "widgets/stage.h"

// Of a document: how many, and their files and pixels together.
enum { MOST_PICTURES = 500, PICTURES_MAX_MIB = 1024 };

// With neither an image nor a fault, it has yet to be loaded.
typedef struct {
    char *path;
    Image *image;
    Error fault;
} StoredPicture;

// Zero is empty.
typedef struct {
    ARRAY_OF(StoredPicture) pictures;
    uint64_t listed;   // a hash of the texts that name them
    uint64_t revision; // grows with every change
} PictureStore;

// Makes its list that of the document, and keeps what it has of those. `shown`, if not NULL, is a working
// copy of one slide, whose pictures come first. Returns whether the list may have changed.
bool picture_store_follow(PictureStore *store, const Document *document, const Slide *shown);
// NULL if it is not listed.
StoredPicture *picture_store_find(const PictureStore *store, const char *path);
// Good until the store changes. `store` may be NULL.
ArtworkPicture picture_store_artwork(const PictureStore *store, const Slide *slide);
// Shares `image`; or, if that is NULL, notes the fault.
void picture_store_put(PictureStore *store, const char *path, Image *image, const Error *fault);
bool stored_picture_is_loading(const StoredPicture *picture);

// It shares the images.
PictureStore picture_store_copy(const PictureStore *store);
void picture_store_free(PictureStore *store);

// With a NULL store, each picture is a box that names it.
BodyPictures picture_store_for_body(const PictureStore *store);
