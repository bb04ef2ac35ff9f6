// What the app is told of the computer that it runs on.
#pragma once

#include "render/gl.h"
#include "ui/machine.h"

double machine_seconds(void);
// `gl` may be NULL, where there is no context yet: then there is no graphics card either.
Machine machine_of(const Gl *gl);
