// All that is around and over the scene.
#pragma once

#include "app/state.h"

// The whole window, the scene included.
void chrome_draw(App *app);
// The least room, in units, that the window needs when it is not showing a slide alone.
Vec2 chrome_least_size(const App *app);

void top_bar(App *app, Rect bar, double tabs_x);
void transport_bar(App *app, Rect bar);
