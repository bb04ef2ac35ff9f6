// Undo, as snapshots of the document. Nothing has to announce a change: whoever runs the frame commits
// between gestures, and whatever differs then is one step.
#pragma once

#include "doc/slide.h"

// Past this the oldest steps are forgotten.
enum { HISTORY_MAX_MIB = 64 };

typedef struct {
    ARRAY_OF(Slide) steps;
    size_t current, bytes;
} History;

void history_start(History *history, const Slide *slide);
void history_free(History *history);

void history_commit(History *history, const Slide *slide);
// Puts back what was last committed.
void history_revert(const History *history, Slide *slide);

bool history_can_undo(const History *history);
bool history_can_redo(const History *history);
void history_undo(History *history, Slide *slide);
void history_redo(History *history, Slide *slide);
