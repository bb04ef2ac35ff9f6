#include "player/playback.h"

void playback_start(Playback *playback, Slide slide, TextMeasurer measurer, const Theme *theme) {
    slide_free(&playback->slide);
    playback->slide = slide;
    playback->ui.measurer = measurer;
    playback->ui.theme = theme;
    playback->player.ui = &playback->ui;
    playback->player.slide = &playback->slide;
    playback->player.tools = &playback->tools;
    player_restart(&playback->player);
    player_reveal(&playback->player, 0);
}

void playback_frame(Playback *playback, const Frame *frame) {
    Ui *ui = &playback->ui;
    player_skip(&playback->player, fmin(frame->elapsed, LONGEST_FRAME));
    ui_begin(ui,
             &(UiFrame){frame->width, frame->height, slide_scale(frame), frame->elapsed, ui->theme,
                        .is_projected = true},
             &(Event){.kind = EVENT_NONE});
    player_refresh(&playback->player);
    slide_view(&playback->player, playback->footer);
    ui_end(ui);
}

void playback_free(Playback *playback) {
    player_free(&playback->player);
    toolbox_free(&playback->tools);
    slide_free(&playback->slide);
    ui_free(&playback->ui);
    *playback = (Playback){0};
}

static Still *still_of(Stills *stills, const Ui *ui, SharedSlide *slide) {
    Still *oldest = &stills->items[0];
    for (Still *still = stills->items; still < stills->items + STILLS_MOST; still++) {
        if (still->slide == slide && still->theme == ui->theme)
            return still;
        oldest = still->last_used < oldest->last_used ? still : oldest;
    }
    if (stills->is_paced && stills->made_in_pass == ui->pass)
        return NULL;
    stills->made_in_pass = ui->pass;
    Playback *playback = &stills->playback;
    playback_start(playback, slide_copy(&slide->slide), ui->measurer, ui->theme);
    player_skip(&playback->player, slide->slide.scene->still_time);
    playback_frame(playback, &(Frame){SLIDE_HEIGHT * 16 / 9, SLIDE_HEIGHT, .density = 1});
    miniature_record(&oldest->picture, &playback->ui.draw);
    shared_slide_keep(slide);
    shared_slide_release(oldest->slide);
    oldest->slide = slide;
    oldest->theme = ui->theme;
    return oldest;
}

void still_draw(Stills *stills, Ui *ui, SharedSlide *slide, Rect rect) {
    Still *still = still_of(stills, ui, slide);
    draw_panel(&ui->draw, rect, 4, ui->theme->background);
    if (still) {
        still->last_used = ++stills->uses;
        miniature_draw(&ui->draw, rect, &still->picture);
    } else {
        ui_wake_in(ui, 0);
    }
    draw_outline(&ui->draw, rect, 4, 1, ui->theme->grid);
}

void stills_free(Stills *stills) {
    playback_free(&stills->playback);
    for (size_t i = 0; i < STILLS_MOST; i++) {
        shared_slide_release(stills->items[i].slide);
        draw_free(&stills->items[i].picture);
    }
}
