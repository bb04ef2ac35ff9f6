// The pictures of the document on show: kept loaded, added by a drop or a paste, and taken along when it is
// saved in another folder (docs/bodies.md).
#pragma once

#include "app/request.h"

// Zero is empty.
typedef struct {
    PictureStore store;
    Text folder;         // that they were read from
    Requests watches;    // one for each, which the host holds until its file changes
    uint64_t generation; // of the source, when they were last followed
    bool is_moving;      // in a browser, to the folder of a new digest
    Text moved_to;       // where it last did
    bool is_given;       // by a host that serves no requests, so the store stays as it is
} DocumentPictures;

// At each step: asks for those that the document has come to name.
void pictures_follow(App *app);
void pictures_free(DocumentPictures *pictures);

// Takes the pass's event, before a field can, if it drops or pastes a picture.
void pictures_take_event(App *app);
// Has the user choose a file, and makes that the slide's artwork.
void pictures_ask_for_artwork(App *app);

// Whether a document saved as this real path would lack them.
bool pictures_are_elsewhere(App *app, const char *path);
// Where those of the document on show are, with a separator at its end; empty if there is no such place.
const char *pictures_folder(App *app);
// Gives a draft that has been written copies of its `document`'s, from its `folder`.
void pictures_keep_for_draft(App *app, const Request *draft);
// Fills in a REQUEST_COPY_PICTURES.
void pictures_take_along(const App *app, Request *copy);
