// A text that is read and compiled as a task. Finding the motion in a long text of another tool's can take a
// second.
#pragma once

#include "doc/task.h"
#include "paste/translate.h"

enum { LONGEST_QUICK_TEXT = 4000 };

// Zero is empty.
typedef struct {
    Task task;
    Pasted pasted; // empty if it is no curve, and then `error` says why
    Curve *curve;  // which the owner may take
    Error error;
} Translation;

// Whether it is short, and names no card that is long.
bool translation_is_quick(const char *text, const CurveContext *context);
// As paste_read() and task_follow(), but a quick text is read at once. `revision` stands for the context.
bool translation_follow(Translation *translation, Pacer *pacer, const char *text, const CurveContext *context,
                        uint64_t revision);
// The same, for a text that may be slow though it is short. Here `revision` stands for the text too.
bool translation_follow_as_task(Translation *translation, Pacer *pacer, const char *text,
                                const CurveContext *context, uint64_t revision);
void translation_free(Translation *translation);
