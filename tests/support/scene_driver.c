#include "support/scene_driver.h"

#include "support/views.h"

const Scene *shown_scene(const Driver *d) {
    return d->app->slide.scene;
}

void set_scene(Driver *d, const char *name) {
    assert_non_null(scene_find(name));
    d->app->slide.scene = scene_find(name);
}

void set_view(Driver *d, const Scene *scene, int view) {
    show_view(&d->app->slide, scene, view);
}

void set_setting_at(Driver *d, int index, double value) {
    set_number(d, shown_scene(d)->settings[index].name, value);
}

void set_words(Driver *d, const char *title, const char *caption) {
    slide_set_words(&d->app->slide, WORDS_TITLE, title);
    slide_set_words(&d->app->slide, WORDS_CAPTION, caption);
}

const DrawCommands *drawn_scene(const Driver *d) {
    return &d->app->ui.draw.layers[LAYER_BASE];
}

Color card_color(const Driver *d, char letter) {
    return d->app->ui.theme->curves[letter - 'A'];
}

double graphed_value(const Driver *d, char letter, double share) {
    return card_value(cards_at(&d->app->player.cards, letter), share);
}

double played_share(const Driver *d) {
    return playhead_share(&d->app->player.playhead);
}

Rect window_rect(const Driver *d) {
    return d->app->ui.window;
}

double next_frame_in(const Driver *d) {
    return d->app->ui.requests.wake_in;
}
