#include "doc/history.h"

#include <stdlib.h>
#include <string.h>

// Slides that an earlier step has too are counted there.
static size_t size_of(const Document *document) {
    size_t bytes = sizeof(HistoryStep) + document->slides.capacity * sizeof(SharedSlide *);
    for (size_t place = 0; place < document->slides.count; place++)
        if (document->slides.items[place]->users == 1)
            bytes += slide_bytes(document_slide(document, place));
    return bytes;
}

static void forget(History *history, HistoryStep *step) {
    history->bytes -= step->bytes;
    document_free(&step->document);
}

static void push(History *history, Document document, size_t place) {
    while (history->steps.count > history->current + 1)
        forget(history, &history->steps.items[--history->steps.count]);
    const HistoryStep step = {document, history->place, place, .bytes = size_of(&document)};
    ARRAY_PUSH(history->steps, step);
    history->bytes += step.bytes;
    // A quarter at a time, so that a full history is not shifted at every step.
    if (history->bytes > (size_t)HISTORY_MAX_MIB << 20) {
        const size_t dropped = history->steps.count / 4;
        for (size_t i = 0; i < dropped; i++)
            forget(history, &history->steps.items[i]);
        history->steps.count -= dropped;
        memmove(history->steps.items, history->steps.items + dropped, history->steps.count * sizeof step);
    }
    history->current = history->steps.count - 1;
}

void history_start(History *history, Document document, size_t place, Slide *slide) {
    history_free(history);
    push(history, document, place);
    history_show(history, place, slide);
}

void history_free(History *history) {
    for (size_t i = 0; i < history->steps.count; i++)
        document_free(&history->steps.items[i].document);
    free(history->steps.items);
    *history = (History){.visits = history->visits};
}

const Document *history_document(const History *history) {
    return &history->steps.items[history->current].document;
}

void history_commit(History *history, const Slide *slide) {
    Document *document = &history->steps.items[history->current].document;
    const Slide *before = document_slide(document, history->place);
    if (before->step == slide->step && slides_are_identical(before, slide))
        return;
    if (!document_counts_change(document, before, slide)) {
        // Undo should come back to where the next change is made.
        document_replace(document, history->place, slide_copy(slide));
        return;
    }
    Document changed = document_copy(document);
    document_replace(&changed, history->place, slide_copy(slide));
    push(history, changed, history->place);
}

void history_revert(const History *history, Slide *slide) {
    slide_free(slide);
    *slide = slide_copy(document_slide(history_document(history), history->place));
}

void history_show(History *history, size_t place, Slide *slide) {
    history->place = place;
    history->visits++;
    history_revert(history, slide);
}

// The slide on show plays on if it is still the same one, wherever it has moved.
static void arrive(History *history, size_t place, bool is_edit_of_it, Slide *slide) {
    history->visits +=
        !is_edit_of_it && !slides_are_identical(slide, document_slide(history_document(history), place));
    history->place = place;
    history_revert(history, slide);
}

void history_change(History *history, Document document, size_t place, Slide *slide) {
    push(history, document, place);
    history->steps.items[history->current].is_rearranging = true;
    arrive(history, place, false, slide);
}

void history_set_title(History *history, const char *title, bool joins) {
    if (!joins)
        push(history, document_copy(history_document(history)), history->place);
    text_set(&history->steps.items[history->current].document.title, title);
}

bool history_can_undo(const History *history) {
    return history->current > 0;
}

bool history_can_redo(const History *history) {
    return history->current + 1 < history->steps.count;
}

bool history_redo_gives(const History *history, const SharedSlide *slide) {
    const Document *next =
        history_can_redo(history) ? &history->steps.items[history->current + 1].document : NULL;
    return next && history->place < next->slides.count && next->slides.items[history->place] == slide;
}

static void travel(History *history, size_t step, size_t place, Slide *slide) {
    const bool is_rearranging =
        history->steps.items[step > history->current ? step : history->current].is_rearranging;
    history->current = step;
    arrive(history, place, place == history->place && !is_rearranging, slide);
}

void history_undo(History *history, Slide *slide) {
    history_commit(history, slide);
    if (history_can_undo(history))
        travel(history, history->current - 1, history->steps.items[history->current].place_before, slide);
}

void history_redo(History *history, Slide *slide) {
    history_commit(history, slide);
    if (history_can_redo(history))
        travel(history, history->current + 1, history->steps.items[history->current + 1].place_after, slide);
}
