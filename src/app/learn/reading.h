// The reading view: one person going through a document at their own pace, and what is remembered of that.
#pragma once

#include "app/request.h"

typedef enum { RESULT_TRIED, RESULT_SHOWN, RESULT_SOLVED } GoalResult;

typedef struct {
    uint64_t goal; // a hash of it and its slide's title, so that it is found after slides have moved
    Text attempt;
    GoalResult result;
    bool had_hint, had_miss; // a miss is a wrong choice or drawing
} Answer;

// A reader's way through one document. Zero is of none.
typedef struct {
    uint64_t key;
    Text path; // empty if it is not stored
    bool is_loaded, is_busy;
    bool resumes; // at the stored place, once that is known
    size_t place, furthest;
    ARRAY_OF(Answer) answers;
    uint64_t restored_visit; // the history's, when an answer was last put back on its slide
    double due;              // when a change is to be written; 0 if there is none
    double forgets_until;    // a second request to forget is carried out
} Progress;

// progress.c. After each step: loads it, notes what the reader has done, and asks for writes.
void progress_follow(App *app);
void progress_flush(App *app);
// NULL if that slide has no goal, or it has not been tried.
const Answer *progress_answer(const Progress *progress, const Slide *slide);
// Puts a summary on the clipboard, to hand in.
void progress_copy_summary(App *app);
void progress_forget(App *app);
void progress_free(Progress *progress);

// reading.c
// Pixels a unit.
double reading_scale(const App *app, const Frame *frame);
void reading_draw(App *app);

// teaching.c: the focused curve becomes the target of a goal, and the learner's starts as `t`.
void teaching_make_exercise(App *app);
void teaching_remove_exercise(App *app);
