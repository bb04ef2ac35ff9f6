// A slide's body and steps (docs/presenting.md). Each step has its words and a whole copy of the slide as it
// is at that step. The slide's own fields are those of the step on show, so scenes and commands need not know
// of steps. A change to one step carries on into the later ones, except where they say otherwise.
#pragma once

#include "doc/slide.h"

enum { SLIDE_MOST_STEPS = 50 };

// 0 for a slide that has no steps.
size_t slide_last_step(const Slide *slide);
// Whether any step has words.
bool slide_has_body(const Slide *slide);
// Past the last it goes to the last.
void slide_go_to_step(Slide *slide, size_t step);
// A copy that is at that step.
Slide slide_at_step(const Slide *slide, size_t step);

// Adds one that changes nothing after the step on show, and goes to it. Returns false at the limit.
bool slide_add_step(Slide *slide);
// Takes out the step on show, with what it changed, and goes to the one before. Step 0 stays.
void slide_remove_step(Slide *slide);
// Leaves the slide as it is at the step on show, with no body and no steps.
void slide_clear_steps(Slide *slide);

// At every step.
void slide_clear_words(Slide *slide, Words words);

// Of the step on show. Never NULL.
const StepWords *slide_step_words(const Slide *slide);
// Copies the texts; NULL or empty is none.
void slide_set_step_words(Slide *slide, StepWords words);

// Reads "2", "2-4" or nothing into the lines that are lit.
bool step_parse_lines(const char *text, StepWords *words);

// For slide_copy() and the comparisons of slides.
void steps_copy(Slide *copy, const Slide *slide);
// Both must be at the same step. The step on show is compared by its words only.
bool steps_differ(const Slide *a, const Slide *b, bool (*states_differ)(const Slide *a, const Slide *b));
