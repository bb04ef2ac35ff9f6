// Works a slide's goal through the interface, as a learner would.
#pragma once

#include "support/driver.h"

// Clicks Go on until the slide on show is at its last step.
void learner_reach_goal(Driver *d);
// Each kind by its own controls. A scene's settings are set as a document would set them.
void learner_try(Driver *d, const char *attempt);
// An attempt that is not the goal's answer, and not the slide as it was given.
void learner_try_wrongly(Driver *d);
bool learner_has_passed(const Driver *d);
// Opens a lesson in the reading view at 1280x720, at the first step of the slide with this title.
void learner_open(Driver *d, const char *lesson, const char *title);
// What a `reach` goal would measure in the scene on show.
double read_out(Driver *d, const char *name);
