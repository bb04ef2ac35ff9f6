// Starts, works on and ends what the clip dialog asks for.
#pragma once

#include "app/app.h"
#include "clip/clip_job.h"

// Once a frame of the window. `*job` is NULL while there is no work.
void clip_serve(ClipJob **job, App *app);
