#include "player/playback.h"

#include <string.h>

void playback_start(Playback *playback, Slide slide, size_t step, TextMeasurer measurer, const Theme *theme) {
    slide_free(&playback->slide);
    playback->slide = slide;
    playback->ui.measurer = measurer;
    playback->ui.theme = theme;
    playback->player.ui = &playback->ui;
    playback->player.slide = &playback->slide;
    playback->player.tools = &playback->tools;
    playback->is_unfinished = playback->has_been_whole = false;
    exercise_free(&playback->player.exercise);
    player_set_step(&playback->player, step);
    player_restart(&playback->player);
}

void playback_frame(Playback *playback, const Frame *frame) {
    Ui *ui = &playback->ui;
    const Pacer *pacer = playback->tools.pacer;
    const size_t put_off = pacer ? pacer->put_off : 0;
    // Nothing is to ease away from how it was in an unfinished first picture.
    if (!playback->has_been_whole)
        memset(ui->animations, 0, sizeof ui->animations);
    player_skip(&playback->player, fmin(frame->elapsed, LONGEST_FRAME));
    ui_begin(ui,
             &(UiFrame){frame->width, frame->height, slide_scale(frame), frame->elapsed, ui->theme,
                        .is_projected = true},
             &(Event){.kind = EVENT_NONE});
    player_refresh(&playback->player);
    slide_view(&playback->player, playback->footer);
    ui_end(ui);
    playback->is_unfinished = pacer && pacer->put_off > put_off;
    playback->has_been_whole |= !playback->is_unfinished;
}

const char *playback_fit_warning(Playback *playback) {
    static const struct {
        int width;
        const char *body, *caption;
    } screens[] = {{SLIDE_HEIGHT * 16 / 9, "the body is too long for a slide, even at the smallest size",
                    "the caption is too long for a slide, even at the smallest size"},
                   {SLIDE_HEIGHT * 4 / 3, "the body is too long for a 4:3 screen",
                    "the caption is too long for a 4:3 screen"}};
    Ui *ui = &playback->ui;
    Player *player = &playback->player;
    for (size_t i = 0; i < COUNT_OF(screens); i++) {
        ui_begin(ui, &(UiFrame){screens[i].width, SLIDE_HEIGHT, 1, 0, ui->theme, .is_projected = true},
                 &(Event){.kind = EVENT_NONE});
        player_refresh(player);
        slide_words_view(player);
        ui_end(ui);
        if (player->caption_overflows || player->body_overflows)
            return player->caption_overflows ? screens[i].caption : screens[i].body;
    }
    return NULL;
}

bool playback_grade(Playback *playback, const char *attempt, Verdict *verdict, Error *error) {
    Player *player = &playback->player;
    ui_begin(&playback->ui,
             &(UiFrame){SLIDE_HEIGHT * 16 / 9, SLIDE_HEIGHT, 1, 0, playback->ui.theme, .is_projected = true},
             &(Event){.kind = EVENT_NONE});
    player_set_step(player, LAST_STEP);
    if (!exercise_try(&player->exercise, player->slide,
                      attempt ? attempt : text_of(&player->exercise.untouched), error))
        return false;
    player_refresh(player);
    const Stage stage = player_stage(player);
    exercise_judge(&player->exercise, &stage);
    *verdict = player->exercise.verdict;
    return true;
}

void playback_free(Playback *playback) {
    player_free(&playback->player);
    toolbox_free(&playback->tools);
    slide_free(&playback->slide);
    ui_free(&playback->ui);
    *playback = (Playback){0};
}

// A slide with no body or artwork has no pictures, so its still stays good.
static uint64_t pictures_revision(const Playback *playback, const SharedSlide *slide) {
    return playback->tools.pictures && (slide->slide.steps.count > 0 || slide->slide.artwork.picture)
               ? playback->tools.pictures->revision
               : 0;
}

static void begin_still(Stills *stills, const Ui *ui, SharedSlide *slide, size_t step) {
    Playback *playback = &stills->playback;
    playback_start(playback, slide_copy(&slide->slide), step, ui->measurer, ui->theme);
    const Slide *shown = &playback->slide;
    player_skip(&playback->player,
                shown->pause_at != NOT_PAUSED ? slide_still_time(shown) : shown->scene->still_time);
    shared_slide_keep(slide);
    shared_slide_release(stills->begun);
    stills->begun = slide;
    stills->begun_step = step;
}

// Returns false if some of the picture was put off. The next call for this slide then goes on with it.
static bool make_still(Stills *stills, const Ui *ui, Still *still, SharedSlide *slide, size_t step) {
    Playback *playback = &stills->playback;
    if (stills->begun != slide || stills->begun_step != step)
        begin_still(stills, ui, slide, step);
    playback->ui.theme = ui->theme;
    playback_frame(playback, &(Frame){SLIDE_HEIGHT * 16 / 9, SLIDE_HEIGHT, .density = 1});
    if (playback->is_unfinished)
        return false;
    stills->begun = NULL;
    miniature_record(&still->picture, &playback->ui.draw);
    shared_slide_release(still->slide);
    still->slide = slide;
    still->step = step;
    still->theme = ui->theme;
    still->pictures_revision = pictures_revision(playback, slide);
    return true;
}

static Still *still_of(Stills *stills, const Ui *ui, SharedSlide *slide, size_t step) {
    Still *oldest = &stills->items[0];
    for (Still *still = stills->items; still < stills->items + STILLS_MOST; still++) {
        if (still->slide == slide && still->step == step && still->theme == ui->theme &&
            still->pictures_revision == pictures_revision(&stills->playback, slide))
            return still;
        oldest = still->last_used < oldest->last_used ? still : oldest;
    }
    // One a pass, so that a window does not stall. Two windows must not keep undoing each other's start.
    const Pacer *pacer = stills->playback.tools.pacer;
    const bool is_another = stills->begun && (stills->begun != slide || stills->begun_step != step);
    stills->turned_away = is_another ? stills->turned_away + 1 : 0;
    if (pacer && (stills->tried_in_pass == ui->pass || !pacer_has_time(pacer) ||
                  (is_another && stills->turned_away < STILLS_MOST)))
        return NULL;
    stills->tried_in_pass = ui->pass;
    return make_still(stills, ui, oldest, slide, step) ? oldest : NULL;
}

void still_draw(Stills *stills, Ui *ui, SharedSlide *slide, size_t step, Rect rect) {
    Still *still = still_of(stills, ui, slide, step);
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
    shared_slide_release(stills->begun);
    for (size_t i = 0; i < STILLS_MOST; i++) {
        shared_slide_release(stills->items[i].slide);
        draw_free(&stills->items[i].picture);
    }
}
