// The fragment of a link to the page (docs/sharing.md): what it asks for, and how a document is packed into
// one.
#pragma once

#include "app/workspace/lessons.h"
#include "base/embedded.h"
#include "body/picture_store.h"

typedef struct {
    Document document;
    const Lesson *lesson;         // that the document is; may be NULL
    bool names_lesson;            // in place of the document, which must then be that lesson unchanged
    const PictureStore *pictures; // for a page to carry; borrowed, and may be NULL
    size_t place;
    bool has_place;
    bool is_presented, is_embedded, is_spec, is_read;
    bool has_theme, is_light;
    Text note; // on what was passed over, or how a paste was read
} ShareLink;

// `fragment` may start with its #. On failure `link` is left empty.
bool link_read(const char *fragment, ShareLink *link, Error *error);
void link_free(ShareLink *link);
// Appends the fragment for a document and the link's place, flags and theme. It holds only what is safe in an
// address and in HTML. Without `keeps_notes`, the speaker's notes and the file's comments are left out.
bool link_write(const ShareLink *link, bool keeps_notes, Text *fragment, Error *error);
// Appends the page, made to open that link.
bool link_write_page(Embedded page, const ShareLink *link, bool keeps_notes, Text *html, Error *error);
