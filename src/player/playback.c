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
