#include "app/shell/trial.h"

#include <string.h>

void motion_take_curve(Slide *slide, const char *text, double duration) {
    slide_set_text(slide, slide->focus, text);
    const Card *card = slide_card(slide, slide->focus);
    if (duration > 0 || card->spring_duration > 0)
        slide_set_duration(slide, slide->focus, duration);
}

void trial_set(TrialCurve *trial, const char *text, double duration) {
    trial->is_new |= strcmp(text, text_of(&trial->text)) != 0;
    text_set(&trial->text, text);
    trial->duration = duration;
}

void trial_end(TrialCurve *trial) {
    player_free(&trial->player);
    slide_free(&trial->slide);
    text_free(&trial->text);
    *trial = (TrialCurve){0};
}

void trial_draw_scene(TrialCurve *trial, Player *player, Rect area) {
    Player *own = &trial->player;
    Slide *slide = &trial->slide;
    slide_free(slide);
    *slide = slide_copy(player->slide);
    motion_take_curve(slide, trial->text.bytes, trial->duration);
    own->ui = player->ui;
    own->tools = player->tools;
    own->slide = slide;
    own->cards.pacer = own->tools->pacer;
    cards_refresh(&own->cards, slide, &own->tools->gallery);
    const CardCurve *card = cards_at(&own->cards, slide->focus);
    own->scale = (ValueScale){fmin(player->scale.low, card->low), fmax(player->scale.high, card->high)};
    if (!trial->is_new && playhead_is_moving(&player->playhead)) {
        player_skip(own, fmin(own->ui->elapsed, LONGEST_FRAME));
    } else {
        own->playhead = player->playhead;
        if (playhead_is_moving(&own->playhead))
            playhead_rewind(&own->playhead);
    }
    trial->is_new = false;
    player->playhead = own->playhead;
    player_draw_scene(own, area);
}
