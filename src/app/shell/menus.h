// The menus of the top bar. Each draws its button in `rect`, and runs what is chosen.
#pragma once

#include "app/state.h"

void view_menu(App *app, Rect rect, Button button);
void file_menu(App *app, Rect rect, Button button);
void present_menu(App *app, Rect rect, Button button);
void share_menu(App *app, Rect rect, Button button);
void learn_menu(App *app, Rect rect, Button button);
void examples_menu(App *app, Rect rect, Button button);
