// Curves to and from the clipboard.
#pragma once

#include "app/app.h"

// The focused curve, in the chosen export format or as its own text with the letters spelled out.
void clipboard_copy_export(App *app);
void clipboard_copy_text(App *app);
void clipboard_add_curve(App *app, const char *text);
