#include "player/player.h"

#include "player/stepping.h"

#include <stdlib.h>

// Brings the gallery up to date with the kept curves.
static void toolbox_refresh(Toolbox *tools) {
    if (tools->gallery.count > 0 && tools->gallery_revision == tools->kept.revision)
        return;
    gallery_close(&tools->gallery);
    arena_reset(&tools->gallery_arena);
    kept_open_gallery(&tools->kept, &tools->gallery_arena, &tools->gallery);
    tools->gallery_revision = tools->kept.revision;
}

void toolbox_free(Toolbox *tools) {
    text_free(&tools->notice.text);
    text_free(&tools->notice.pasted);
    export_view_free(&tools->export);
    kept_free(&tools->kept);
    gallery_close(&tools->gallery);
    arena_free(&tools->gallery_arena);
}

static SceneState *scene_state(Player *player) {
    const Scene *scene = player->slide->scene;
    for (size_t i = 0; i < player->scenes.count; i++)
        if (player->scenes.items[i].scene == scene)
            return &player->scenes.items[i];
    const size_t count = (size_t)scene->setting_count;
    ARRAY_PUSH(player->scenes, (SceneState){.scene = scene,
                                            .view = memory_new(1, scene->view_size),
                                            .settings = memory_new(count, sizeof(double)),
                                            .slots = memory_new(count, sizeof(SlotCurve))});
    return &player->scenes.items[player->scenes.count - 1];
}

static void release_caches(Player *player) {
    stepping_stop(player);
    while (player->scenes.count > 0) {
        const SceneState *state = &player->scenes.items[--player->scenes.count];
        if (state->scene->release)
            state->scene->release(state->view);
        for (int i = 0; i < state->scene->setting_count; i++)
            slot_free(&state->slots[i]);
        free(state->view);
        free(state->settings);
        free(state->slots);
    }
    cards_free(&player->cards);
    body_view_free(player->body);
    player->body = NULL;
}

void player_free(Player *player) {
    release_caches(player);
    exercise_free(&player->exercise);
    free(player->scenes.items);
}

static void refresh_cards(Player *player) {
    toolbox_refresh(player->tools);
    player->cards.pacer = player->tools->pacer;
    cards_refresh(&player->cards, player->slide, &player->tools->gallery);
}

void player_restart(Player *player) {
    release_caches(player);
    memset(player->ui->animations, 0, sizeof player->ui->animations);
    player->running_scene = player->slide->scene;
    player->is_mixing = false;
    player->cards.revision++;
    playhead_restart(&player->playhead);
    refresh_cards(player);
}

// It holds still under a drag, so that what is dragged does not slide away.
static void fit_value_scale(Player *player) {
    ValueScale wanted = {0, 1};
    for (int i = 0; i < MAX_CARDS; i++) {
        const CardCurve *card = &player->cards.by_letter[i];
        if (card->curve)
            wanted = (ValueScale){fmin(wanted.low, card->low), fmax(wanted.high, card->high)};
    }
    if ((player->ui->active || player->is_mixing) && player->scale.high > 0)
        wanted = player->scale;
    player->scale = (ValueScale){ui_animate(player->ui, "scale-low", wanted.low),
                                 ui_animate(player->ui, "scale-high", wanted.high)};
}

// Between two such scenes the playhead keeps its place, so that one instant can be seen in both.
static bool plays_one_run(const Scene *scene) {
    return scene->plays_focus || !scene->timing;
}

void player_refresh(Player *player) {
    const Scene *scene = player->slide->scene;
    if (player->running_scene != scene && !(plays_one_run(player->running_scene) && plays_one_run(scene)))
        playhead_rewind(&player->playhead);
    if (player->running_scene != scene && player->slide->pause_at != NOT_PAUSED)
        player_pause_at_still(player);
    player->running_scene = scene;
    refresh_cards(player);
    exercise_follow(&player->exercise, player->slide);
    stepping_refresh(player);
    fit_value_scale(player);
}

void player_skip(Player *player, double seconds) {
    playhead_advance(&player->playhead, slide_timing(player->slide), seconds * player->slide->speed);
}

// A scene's own is for the usual duration and speed.
double slide_still_time(const Slide *slide) {
    if (slide->pause_at != NOT_PAUSED)
        return slide->pause_at / slide->speed;
    const Scene *scene = slide->scene;
    const double duration = scene->plays_focus ? slide_timing(slide).duration
                                               : slide_duration_of(slide, scene->timing ? slide->focus : 0);
    return scene->still_time * (scene->has_duration ? duration / slide_empty().duration : 1) / slide->speed;
}

void player_pause_at_still(Player *player) {
    playhead_restart(&player->playhead);
    player_skip(player, slide_still_time(player->slide));
    player->playhead.playing = false;
}

Stage player_stage(Player *player) {
    SceneState *state = scene_state(player);
    for (int i = 0; i < state->scene->setting_count; i++)
        state->settings[i] = slide_setting(player->slide, &state->scene->settings[i]);
    return (Stage){.ui = player->ui,
                   .slide = player->slide,
                   .cards = &player->cards,
                   .slots = state->slots,
                   .last_tab = &state->last_tab,
                   .playhead = &player->playhead,
                   .timing = slide_timing(player->slide),
                   .loop_seconds = player->loop_seconds,
                   .scale = player->scale,
                   .declared = state->scene->settings,
                   .settings = state->settings,
                   .notice = &player->tools->notice,
                   .wanted_command = &player->tools->wanted_command,
                   .machine = player->tools->machine,
                   .pacer = player->tools->pacer,
                   .export = &player->tools->export,
                   .gallery = &player->tools->gallery,
                   .kept = &player->tools->kept,
                   .artwork = picture_store_artwork(player->tools->pictures, player->slide),
                   .is_presenting = player->ui->draw.is_projected,
                   .unrevealed = player->ui->draw.is_projected ? player->unrevealed : 0,
                   .has_talk = player->tools->has_talk,
                   .is_recorded = player->is_recorded,
                   .is_mixing = player->is_mixing,
                   .is_figure = player->is_figure};
}

void *player_view(Player *player) {
    return scene_state(player)->view;
}

void player_draw_scene(Player *player, Rect area) {
    if (cards_are_due(&player->cards)) {
        label(player->ui, area, style_note(player->ui, ALIGN_CENTRE), WORKING_NOTE);
        return;
    }
    Stage stage = player_stage(player);
    const bool hides = player->ui->is_printed ||
                       (stage.is_presenting && player->slide->hides_controls && !player->shows_controls);
    stage.is_narrow = stage.is_presenting && area.w < NARROW_SCENE;
    stage.controls_hidden = ui_animate(player->ui, "controls-hidden", hides);
    player->slide->scene->draw(&stage, player_view(player), area);
}
