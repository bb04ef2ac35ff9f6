// The reading view: one person going through a document at their own pace, and what is remembered of that.
#pragma once

#include "app/request.h"

// In units. The text is smaller than a slide's, since it is read from near by.
enum { READING_TITLE_SIZE = 25, READING_WORDS_SIZE = 17 };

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
    Text name; // the reader's
    ARRAY_OF(Answer) answers;
    uint64_t summary_visit; // the history's, when the summary was put over its slide; 0 once it is closed
    double summary_scroll;
    ControlId summary_focus; // the row that Tab last brought into view
    uint64_t restored_visit; // the history's, when an answer was last put back on its slide
    double due;              // when a change is to be written; 0 if there is none
    double forgets_until;    // a second request to forget is carried out
} Progress;

// progress.c. After each step: loads it, notes what the reader has done, and asks for writes.
void progress_follow(App *app);
void progress_flush(App *app);
// NULL if that slide has no goal, or it has not been tried.
const Answer *progress_answer(const Progress *progress, const Slide *slide);
void progress_set_name(App *app, const char *name);
void progress_forget(App *app);
void progress_free(Progress *progress);

// summary.c. Both take NULL, for an exercise that is untried.
const char *answer_outcome(const Answer *answer);
Color answer_color(const Theme *theme, const Answer *answer);
// Whether a document that has goals is being read.
bool summary_is_offered(const App *app);
bool summary_is_shown(const App *app);
void summary_open(App *app);
// The list goes in `beside`, or if that is empty, at the end of the column.
void summary_draw(App *app, Rect column, Rect beside);
// Appends the text that is handed in.
void summary_write(App *app, Text *text);

// reading.c
// Pixels a unit.
double reading_scale(const App *app, const Frame *frame);
void reading_draw(App *app);

// teaching.c: the focused curve becomes the target of a goal, and the learner's starts as `t`.
void teaching_make_exercise(App *app);
void teaching_remove_exercise(App *app);
