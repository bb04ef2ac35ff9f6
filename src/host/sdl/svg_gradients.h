// SDL_image draws nothing for a gradient that is defined after its shape, as Figma writes them, and takes
// fractions of a shape's box for pixels.
#pragma once

#include "base/text.h"

// The same SVG with its gradients first, and those fractions as percentages. False if it is not XML.
bool svg_mend_gradients(const Text *svg, Text *mended);
