#include "doc/document.h"

#include <stdlib.h>
#include <string.h>

SharedSlide *shared_slide_keep(SharedSlide *shared) {
    shared->users++;
    return shared;
}

void shared_slide_release(SharedSlide *shared) {
    if (!shared || --shared->users > 0)
        return;
    slide_free(&shared->slide);
    free(shared);
}

static SharedSlide *share(Slide slide) {
    SharedSlide *shared = memory_new(1, sizeof *shared);
    shared->slide = slide;
    return shared_slide_keep(shared);
}

// NOLINTBEGIN(bugprone-sizeof-expression): the items are pointers
static void append(Document *document, SharedSlide *shared) {
    ARRAY_PUSH(document->slides, shared);
}
// NOLINTEND(bugprone-sizeof-expression)

Document document_of(Slide slide) {
    Document document = {0};
    append(&document, share(slide));
    return document;
}

Document document_copy(const Document *document) {
    Document copy = {0};
    text_set(&copy.title, text_of(&document->title));
    text_set(&copy.comments, text_of(&document->comments));
    for (size_t i = 0; i < document->slides.count; i++)
        append(&copy, shared_slide_keep(document->slides.items[i]));
    return copy;
}

void document_free(Document *document) {
    for (size_t i = 0; i < document->slides.count; i++)
        shared_slide_release(document->slides.items[i]);
    free(document->slides.items);
    text_free(&document->title);
    text_free(&document->comments);
    *document = (Document){0};
}

bool document_counts_change(const Document *document, const Slide *before, const Slide *after) {
    Slide with_the_focus = *before;
    if (before->step == after->step)
        with_the_focus.focus = after->focus;
    return document_is_talk(document) ? !slides_are_identical(&with_the_focus, after)
                                      : slides_differ(before, after);
}

static bool are_alike(const Document *a, const Document *b, bool counts_looking) {
    if (a->slides.count != b->slides.count || strcmp(text_of(&a->title), text_of(&b->title)) != 0 ||
        strcmp(text_of(&a->comments), text_of(&b->comments)) != 0)
        return false;
    for (size_t i = 0; i < a->slides.count; i++)
        if (a->slides.items[i] != b->slides.items[i] &&
            (counts_looking ? !slides_are_identical(document_slide(a, i), document_slide(b, i))
                            : document_counts_change(a, document_slide(a, i), document_slide(b, i))))
            return false;
    return true;
}

bool documents_are_identical(const Document *a, const Document *b) {
    return are_alike(a, b, true);
}

bool document_is_edited(const Document *before, const Document *after) {
    return !are_alike(before, after, false);
}

bool document_is_talk(const Document *document) {
    return document->slides.count > 1 || document->title.length > 0 ||
           (document->slides.count == 1 && (document_slide(document, 0)->words[WORDS_TITLE] ||
                                            document_slide(document, 0)->steps.count > 0));
}

const Slide *document_slide(const Document *document, size_t place) {
    return &document->slides.items[place]->slide;
}

void document_insert(Document *document, size_t place, Slide slide) {
    append(document, share(slide));
    document_move(document, document->slides.count - 1, place);
}

void document_replace(Document *document, size_t place, Slide slide) {
    shared_slide_release(document->slides.items[place]);
    document->slides.items[place] = share(slide);
}

void document_remove(Document *document, size_t place) {
    document_move(document, place, document->slides.count - 1);
    shared_slide_release(document->slides.items[--document->slides.count]);
}

void document_move(Document *document, size_t from, size_t to) {
    SharedSlide **slides = document->slides.items, *moved = slides[from];
    for (; from < to; from++)
        slides[from] = slides[from + 1];
    for (; from > to; from--)
        slides[from] = slides[from - 1];
    slides[to] = moved;
}

bool document_has_goals(const Document *document) {
    for (size_t i = 0; i < document->slides.count; i++)
        if (document_slide(document, i)->goal)
            return true;
    return false;
}
