// Printing the page gives the document's slides. printing.js lays them out.
#pragma once

#include "app/state.h"

// Hands over each page as SVG: as the Share menu last asked for, or else a page a slide.
void printing_draw(const App *app);
