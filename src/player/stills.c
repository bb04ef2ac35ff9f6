#include "player/stills.h"

static void make(Playback *playback, const Ui *ui, Still *still, SharedSlide *slide) {
    playback_start(playback, slide_copy(&slide->slide), ui->measurer, ui->theme);
    player_skip(&playback->player, slide->slide.scene->still_time);
    playback_frame(playback, &(Frame){SLIDE_HEIGHT * 16 / 9, SLIDE_HEIGHT, .density = 1});
    miniature_record(&still->picture, &playback->ui.draw);
    shared_slide_keep(slide);
    shared_slide_release(still->slide);
    still->slide = slide;
    still->theme = ui->theme;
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
    make(&stills->playback, ui, oldest, slide);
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
