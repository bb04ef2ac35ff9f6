#include "player/slide_body.h"

#include "doc/steps.h"
#include "player/stepping.h"

enum {
    SIZE_BY_SCENE = 22,
    SIZE_ABOVE = 19,
    SIZE_ALONE = 28,
    GAP_BESIDE = 28,
    GAP_ABOVE = 16,
    MOST_SLIDE_FAULTS = 50
};

// Beside a scene the body takes the first of these shares of the width in which it need not shrink much.
static const double WIDTH_SHARES[] = {0.4, 0.46, 0.52};
#define SHRUNK_LITTLE 0.75
#define MOST_HEIGHT_SHARE 0.45
// Of the height that a body alone does not need.
#define SPARE_ABOVE 0.25

// What a Body points to.
typedef struct {
    BodyPart parts[SLIDE_MOST_STEPS + 1];
    Stage stage;
} BodySource;

static Body body_of(Player *player, BodySource *source) {
    const Slide *slide = player->slide;
    for (size_t i = 0; i < slide->steps.count; i++) {
        const StepWords *words = &slide->steps.items[i].words;
        source->parts[i] = (BodyPart){
            words->replacement, words->body, {words->first_lit, words->last_lit}, player->keeps_replaced};
    }
    source->stage = player_stage(player);
    if (!player->body)
        player->body = body_view_new();
    return (Body){source->parts, slide->steps.count, &source->stage,
                  picture_store_for_body(player->tools->pictures), .text_size = SIZE_BY_SCENE};
}

static Rect cut_beside(Player *player, const Body *body, Rect *area) {
    double width = 0;
    for (size_t i = 0; i < COUNT_OF(WIDTH_SHARES); i++) {
        width = round(WIDTH_SHARES[i] * area->w);
        const BodyFit fit = body_fit(player->body, player->ui, body, (Vec2){width, area->h});
        if (fit.fits && fit.text_size >= SHRUNK_LITTLE * body->text_size)
            break;
    }
    return cut_left(area, width, GAP_BESIDE);
}

static Rect cut_above(Player *player, const Body *body, Rect *area) {
    const Vec2 most = {area->w, round(MOST_HEIGHT_SHARE * area->h)};
    // It is drawn in all the room that it was fitted to, so that its size is not chosen twice.
    const Rect room = {area->x, area->y, most.x, most.y};
    cut_top(area, fmin(most.y, ceil(body_fit(player->body, player->ui, body, most).height)), GAP_ABOVE);
    return room;
}

void slide_body_draw(Player *player, Rect *area) {
    const Slide *slide = player->slide;
    if (!slide_has_body(slide))
        return;
    BodySource source;
    Body body = body_of(player, &source);
    Rect room = *area;
    if (!slide_has_demo(slide)) {
        body.text_size = SIZE_ALONE;
        body.is_centred = true;
        const double spare =
            room.h - body_fit(player->body, player->ui, &body, (Vec2){room.w, room.h}).height;
        room.y += round(SPARE_ABOVE * fmax(0, spare));
        area->h = 0;
    } else if (slide->layout == LAYOUT_ABOVE || area->w < NARROW_SCENE) {
        body.text_size = SIZE_ABOVE;
        body.is_centred = true;
        room = cut_above(player, &body, area);
    } else {
        room = cut_beside(player, &body, area);
    }
    const BodyMoment moment = {slide->step, player->arrival.from_step, player_arrival(player)};
    player->body_overflows = !body_draw(player->body, player->ui, &body, moment, room).fits;
}

// A demo that was paused for a guess plays once one has been made.
static void play_after_guess(Player *player) {
    Exercise *exercise = &player->exercise;
    if (exercise->has_played || exercise_is_untouched(exercise) || player->slide->pause_at == NOT_PAUSED)
        return;
    exercise->has_played = true;
    playhead_play(&player->playhead, slide_timing(player->slide));
}

double slide_column_draw(Player *player, Rect column, double text_size, bool is_for_room) {
    const Slide *slide = player->slide;
    const double panel =
        slide->goal ? exercise_panel_height(player->ui, slide->goal, column.w, is_for_room) : 0;
    double height = 0;
    if (slide_has_body(slide)) {
        BodySource source;
        Body body = body_of(player, &source);
        body.text_size = text_size;
        const Rect room = {column.x, column.y, column.w,
                           fmax(2 * text_size, column.h - (slide->goal ? panel + GAP_ABOVE : 0))};
        const BodyMoment moment = {slide->step, player->arrival.from_step, player_arrival(player)};
        const BodyFit fit = body_draw(player->body, player->ui, &body, moment, room);
        player->body_overflows = !fit.fits;
        height = fmin(ceil(fit.height), room.h) + (slide->goal ? GAP_ABOVE : 0);
    }
    if (slide->goal && slide->step == slide_last_step(slide)) {
        const Stage stage = player_stage(player);
        cut_top(&column, height, 0);
        column.h = player->ui->window.h > player->ui->window.w ? panel : fmax(panel, column.h);
        exercise_panel(&player->exercise, &stage, column, is_for_room);
        play_after_guess(player);
    }
    return height + panel;
}

static bool is_among(const BodyFault *fault, const BodyFault *others, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (others[i].part == fault->part && others[i].line == fault->line &&
            others[i].is_in_replacement == fault->is_in_replacement)
            return true;
    return false;
}

BodyFaults slide_body_faults(Player *player) {
    Slide *slide = player->slide;
    BodySource source;
    const Body body = body_of(player, &source);
    Arena *arena = &player->ui->now.arena;
    BodyFault *kept = NULL;
    size_t count = 0;
    // A text is checked against the slide at each step that is sure to show all of it.
    for (size_t step = 0, oldest = 0; step < slide->steps.count; step++) {
        source.stage.slide = step == slide->step ? slide : slide->steps.items[step].state;
        oldest = slide->steps.items[step].words.replacement ? step : oldest;
        const BodyFaults found = body_faults(player->body, &body);
        for (const BodyFault *fault = found.items;
             fault && fault < found.items + found.count && count < MOST_SLIDE_FAULTS; fault++) {
            if (fault->part < oldest || fault->part > step ||
                (fault->part < step && is_among(fault, kept, count)))
                continue;
            kept = kept ? kept : ARENA_NEW(arena, BodyFault, MOST_SLIDE_FAULTS);
            kept[count++] = *fault;
        }
    }
    return (BodyFaults){kept, count};
}

void slide_body_words(Player *player, Text *words) {
    if (!slide_has_body(player->slide))
        return;
    BodySource source;
    const Body body = body_of(player, &source);
    body_words(player->body, &body, player->slide->step, words);
}
