// The app that a clip is played in, apart from the one that asked for it.
#pragma once

#include "app/app.h"
#include "clip/clip_plan.h"

// At the start of the slide at `place`. The one on show is taken as it looks, with whatever was tried on it.
App *clip_subject(const App *app, size_t place, ClipShow show);
