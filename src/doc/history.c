#include "doc/history.h"

#include <stdlib.h>
#include <string.h>

static size_t size_of(const Slide *slide) {
    size_t bytes = sizeof *slide;
    for (int i = 0; i < slide->card_count; i++)
        bytes += strlen(slide->cards[i].text);
    return bytes;
}

static void forget(History *history, Slide *step) {
    history->bytes -= size_of(step);
    slide_free(step);
}

static void push(History *history, const Slide *slide) {
    ARRAY_PUSH(history->steps, slide_copy(slide));
    history->bytes += size_of(slide);
    // A quarter at a time, so that a full history is not shifted at every step.
    if (history->bytes > (size_t)HISTORY_MAX_MIB << 20) {
        const size_t dropped = history->steps.count / 4;
        for (size_t i = 0; i < dropped; i++)
            forget(history, &history->steps.items[i]);
        history->steps.count -= dropped;
        memmove(history->steps.items, history->steps.items + dropped, history->steps.count * sizeof(Slide));
    }
    history->current = history->steps.count - 1;
}

void history_start(History *history, const Slide *slide) {
    *history = (History){0};
    push(history, slide);
}

void history_free(History *history) {
    for (size_t i = 0; i < history->steps.count; i++)
        slide_free(&history->steps.items[i]);
    free(history->steps.items);
}

void history_commit(History *history, const Slide *slide) {
    Slide *current = &history->steps.items[history->current];
    if (!slides_differ(current, slide)) {
        // Not a step, but undo should come back to where the next change is made.
        current->scene = slide->scene;
        current->focus = slide->focus;
        memcpy(current->settings, slide->settings, sizeof slide->settings);
        return;
    }
    while (history->steps.count > history->current + 1)
        forget(history, &history->steps.items[--history->steps.count]);
    push(history, slide);
}

void history_revert(const History *history, Slide *slide) {
    slide_free(slide);
    *slide = slide_copy(&history->steps.items[history->current]);
}

bool history_can_undo(const History *history) {
    return history->current > 0;
}

bool history_can_redo(const History *history) {
    return history->current + 1 < history->steps.count;
}

void history_undo(History *history, Slide *slide) {
    history_commit(history, slide);
    history->current -= history_can_undo(history);
    history_revert(history, slide);
}

void history_redo(History *history, Slide *slide) {
    history_commit(history, slide);
    history->current += history_can_redo(history);
    history_revert(history, slide);
}
