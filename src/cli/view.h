// What the window and `easel render` share: the arguments that say what to show.
#pragma once

#include "app/app.h"
#include "cli/cli.h"
#include "host/sdl/fonts.h"

// clang-format off
#define VIEW_OPTIONS \
    {"lesson", "NAME", "Built in: shaping, smoothing, transitions, parametric, levers, springs or interface", 0}, \
    {"slide", "N", "Which slide of the document or lesson (default 1)", 0}, \
    {"scene", "NAME", "The scene to show (default playground)", 0}, \
    {"set", "NAME=VALUE,...", "The scene's settings, such as view=zeno or overlay=on; may be repeated", 0, true}, \
    {"theme", "dark|light", "The colours (default dark)", 0}, \
    {"scale", "N", "Interface scale, 1 to 3, as far as the size allows", 0}, \
    {"font", "FILE", "A .ttf, .otf or .ttc for scripts that the built-in fonts lack; may be repeated", 0, true}, \
    {"w", "W", "The mix weight, 0 to 1 (default 0.5)", 0}
// clang-format on

// The page that `make web` built, or empty.
extern const Embedded PAGE_FILE;

// Holds the defaults going in.
typedef struct {
    Slide slide; // the one to show, with what the options ask for
    Preferences preferences;
    int width, height;
    const char *file; // if the cards are the first curves of one
    size_t file_curves;
    const char *recording; // for the window to match

    Document document;         // has slides only if a document or a lesson was named
    const char *document_path; // NULL for a lesson or standard input
    PictureStore pictures;

    size_t place;
    bool accepts_all_slides, wants_all_slides; // --slide all
} View;

// Curves among the operands replace the slide's cards. Reports its own failures.
Status view_read(const Arguments *arguments, View *view);
// Adds those of --font, and notes the first character of the slides' words that is still missing.
Status view_add_fonts(const Arguments *arguments, const View *view, Fonts *fonts);
// Loads those of every slide, or of the one to show, and notes each that cannot be shown.
void view_load_pictures(View *view, bool of_every_slide);
// The document, or the slide alone. Release with document_free().
Document view_document(const View *view);
void view_free(View *view);

// The parts of view_read() that need no operands. Both report wrong usage themselves.
bool view_read_window_options(const Arguments *arguments, View *view);
bool view_read_slide_options(const Arguments *arguments, Slide *slide);
