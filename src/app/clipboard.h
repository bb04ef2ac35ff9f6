// Curves to and from the clipboard.
#pragma once

#include "app/app.h"

void clipboard_copy_curve(App *app);
void clipboard_add_curve(App *app, const char *text);
