// A document's pictures on the disk. Nothing here reads or writes outside `folder`, even through a link. That
// is the document's; it is empty if the document has none.
#pragma once

#include "body/picture_store.h"

// Changes when the file does; 0 if nothing is there.
uint64_t picture_file_stamp(const char *folder, const char *path);
// It has yet to be decoded. NULL on failure.
Image *picture_file_read(const char *folder, const char *path, Error *error);
// Lists, reads and decodes the pictures of a document that is in the file `document_path`, or in none if that
// is NULL. For hosts that can wait.
void picture_files_load(PictureStore *store, const Document *document, const char *document_path);

// Writes it as `path`, or as the first of NAME-2.EXT, NAME-3.EXT and so on that is free or holds the same.
// Leaves that in `path`.
bool picture_file_add(const char *folder, Text *path, const Text *bytes, Error *error);
// Gives `to` the store's pictures. If another file there has the name of one, it fails before it writes any.
bool picture_files_copy(const PictureStore *store, const char *from, const char *to, Error *error);

// Decodes without holding up a frame. Each host implements it.
typedef struct Decoding Decoding;

// The image must be left alone until the decoding has ended.
Decoding *decoding_start(Image *image);
// With `waits`, a host that can wait does.
bool decoding_is_over(Decoding *decoding, bool waits);
// Frees it, and returns whether the image has its bitmap. `name` is for messages.
bool decoding_end(Decoding *decoding, const char *name, Error *error);
