// Text by the browser's own engine: text.js measures, shapes and rasterises it.
#pragma once

#include "render/fonts.h"

Fonts *fonts_open(void);
TextMeasurer fonts_measurer(Fonts *fonts);
