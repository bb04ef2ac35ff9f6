// All that is around and over the scene.
#pragma once

#include "app/app.h"

// The whole window, the scene included.
void chrome_draw(App *app);
// The least room, in units, that the window needs when it is not showing a slide alone.
Vec2 chrome_least_size(const App *app);

void slide_view(App *app);
// Draws the title and the caption, and cuts them off the top of `area`.
void slide_heading(Ui *ui, const Slide *slide, Rect *area);
bool slide_is_title_page(const Slide *slide);
void slide_title_page(Ui *ui, const Slide *slide, Rect area);
void top_bar(App *app, Rect bar, double tabs_x);
void transport_bar(App *app, Rect bar);
enum { HELP_ON_CURVES, HELP_ON_TALKS };
void help_dialog(App *app);
void export_dialog(App *app);
void export_ask_to_save(App *app);

// A button that runs the command of its name. Without a tip it takes the command's label.
void command_button(App *app, const char *name, Rect rect, Button button);
// Dims the window, and draws a dialog with its title and a close button. Returns the inside.
Rect dialog_frame(App *app, const char *title, double width, double height);
void dialog_close(App *app);
