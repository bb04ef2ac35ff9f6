#include "support/projected.h"

#include "doc/steps.h"

void assert_readable(const Driver *d) {
    const DrawCommands *drawn = &d->app->ui.draw.layers[LAYER_BASE];
    for (size_t i = 0; i < drawn->count; i++)
        if (drawn->items[i].kind == DRAW_TEXT && drawn->items[i].box.h < d->height / 45.0)
            fail_msg("at %dx%d '%s' is too small", d->width, d->height, drawn->items[i].text);
    const UiPass *pass = &d->app->ui.now;
    for (size_t i = 0; i < pass->controls.count; i++) {
        const Control *control = &pass->controls.items[i];
        if (text_starts_with(control->name, "shortened"))
            fail_msg("at %dx%d '%s' is shortened", d->width, d->height, control->options.tip);
        if (!control->options.is_passive && (control->rect.w < 4 || control->rect.h < 12))
            fail_msg("at %dx%d %s is squashed", d->width, d->height, control->name);
    }
}

void assert_projects_well(Driver *d) {
    static const int sizes[][2] = {{1024, 768}, {1280, 720}, {1920, 1080}};
    static const double shares[] = {0, 0.3, 0.99};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        resize(d, sizes[i][0], sizes[i][1]);
        for (size_t k = 0; k < COUNT_OF(shares); k++) {
            pause_at(d, shares[k]);
            assert_tidy(d);
            // At 4:3 a scene beside words is drawn smaller, its text too.
            if (i > 0 || !(slide_has_body(&d->app->slide) || d->app->slide.goal))
                assert_readable(d);
        }
    }
}

void set_to(Driver *d, const char *name, const char *value) {
    Slide *slide = &d->app->slide;
    const Scene *scene = slide->scene;
    const Setting *found = scene_setting(scene, name);
    Error error = {0};
    if (!found || !slide_parse_setting(slide, found, value, &error))
        fail_msg("%s cannot be %s. %s", name, value, error.message);
    resize(d, d->width, d->height);
}

uint64_t picture_hash(const Driver *d) {
    const DrawCommands *commands = &d->app->ui.draw.layers[LAYER_BASE];
    uint64_t hash = 0;
    for (size_t i = 0; i < commands->count; i++) {
        const DrawCommand *command = &commands->items[i];
        hash = hash_double(hash_double(hash_mix(hash, command->color.a), command->box.x), command->box.y);
        hash = command->kind == DRAW_TEXT ? hash_mix(hash, ui_id(command->text)) : hash;
        for (size_t k = 0; command->points && k < command->count; k++)
            hash = hash_double(hash_double(hash, command->points[k].x), command->points[k].y);
    }
    return hash;
}
