#include "app/talk/stills.h"

#include "app/app.h"
#include "ui/miniature.h"

static void make(App *app, Still *still, SharedSlide *slide) {
    Stills *stills = &app->stills;
    if (!stills->studio)
        stills->studio = app_new(app->ui.measurer, slide_empty(), app->preferences);
    App *studio = stills->studio;
    studio->preferences = app->preferences;
    app_load(studio, document_of(slide_copy(&slide->slide)), 0);
    presenter_show_whole(studio);
    app_skip(studio, scene_at(slide->slide.scene)->telling_time);
    app_frame(studio, &(Frame){SLIDE_HEIGHT * 16 / 9, SLIDE_HEIGHT, .density = 1});
    miniature_record(&still->picture, &studio->ui.draw);
    shared_slide_keep(slide);
    shared_slide_release(still->slide);
    still->slide = slide;
    still->is_light = app->preferences.is_light;
}

static Still *still_of(App *app, const Ui *ui, SharedSlide *slide) {
    Stills *stills = &app->stills;
    Still *oldest = &stills->items[0];
    for (Still *still = stills->items; still < stills->items + STILLS_MOST; still++) {
        if (still->slide == slide && still->is_light == app->preferences.is_light)
            return still;
        oldest = still->last_used < oldest->last_used ? still : oldest;
    }
    if (stills->is_paced && stills->made_in_pass == ui->pass)
        return NULL;
    stills->made_in_pass = ui->pass;
    make(app, oldest, slide);
    return oldest;
}

void still_draw(App *app, Ui *ui, size_t place, Rect rect) {
    Still *still = still_of(app, ui, history_document(&app->history)->slides.items[place]);
    draw_panel(&ui->draw, rect, 4, ui->theme->background);
    if (still) {
        still->last_used = ++app->stills.uses;
        miniature_draw(&ui->draw, rect, &still->picture);
    } else {
        ui_wake_in(ui, 0);
    }
    draw_outline(&ui->draw, rect, 4, 1, ui->theme->grid);
}

void stills_free(Stills *stills) {
    app_free(stills->studio);
    for (size_t i = 0; i < STILLS_MOST; i++) {
        shared_slide_release(stills->items[i].slide);
        draw_free(&stills->items[i].picture);
    }
}
