// For checking what a lesson's words claim against what its slides do.
#pragma once

#include "support/learner.h"
#include "support/scene_driver.h"

// Reads the slide of that title at its last step, at 1280x720.
void read_lesson_slide(Driver *d, const char *lesson, const char *title);
// The lesson's file holds these words, so that a changed figure fails the test of the old one.
void assert_lesson_says(const char *lesson, const char *words);
// Whether the goal on show passes this attempt.
bool attempt_passes(Driver *d, const char *attempt);
// Each of the lesson's listed mistakes fails, and gets its own words.
void assert_mistakes_are_named(Driver *d, const char *lesson);
