#pragma once

#include "os/clock.h"
#include "render/gl.h"
#include "ui/machine.h"

// `gl` may be NULL, with no window.
Machine machine_of(const Gl *gl);
