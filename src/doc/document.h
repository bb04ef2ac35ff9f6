// A document is a list of slides. Copies of it share their slides, which never change once they are in one,
// so a snapshot of a long talk is cheap.
#pragma once

#include "base/memory.h"
#include "doc/slide.h"

enum { DOCUMENT_MOST_SLIDES = 2000, DOCUMENT_MAX_MIB = 16, DOCUMENT_VERSION = 2 };

typedef struct {
    Slide slide;
    _Atomic size_t users; // a document may be written on another thread
} SharedSlide;

// Zero has no slides.
typedef struct {
    Text title;
    Text comments; // those before the slides in a hand-written file
    ARRAY_OF(SharedSlide *) slides;
} Document;

// Takes over `slide`, as do document_insert() and document_replace().
Document document_of(Slide slide);
Document document_copy(const Document *document);
void document_free(Document *document);
bool documents_are_identical(const Document *a, const Document *b);
// Whether a change to one of its slides is an edit, to be undone and saved. Moving the focus is only looking.
// So is going to another scene or tab, except in a talk, where it changes what a slide shows.
bool document_counts_change(const Document *document, const Slide *before, const Slide *after);
// Whether they differ by such a change.
bool document_is_edited(const Document *before, const Document *after);
// Whether it is more than a workspace: it has several slides, or a title.
bool document_is_talk(const Document *document);
// Whether it is meant to be worked through.
bool document_has_goals(const Document *document);

const Slide *document_slide(const Document *document, size_t place);
void document_insert(Document *document, size_t place, Slide slide);
void document_replace(Document *document, size_t place, Slide slide);
void document_remove(Document *document, size_t place);
void document_move(Document *document, size_t from, size_t to);

// Keeps a slide for as long as something made from it is in use. Releasing NULL does nothing.
SharedSlide *shared_slide_keep(SharedSlide *shared);
void shared_slide_release(SharedSlide *shared);
