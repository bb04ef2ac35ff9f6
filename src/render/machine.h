#pragma once

#include "os/clock.h"
#include "render/gl.h"
#include "ui/ui.h"

// `gl` may be NULL, with no window.
Machine machine_of(const Gl *gl);
