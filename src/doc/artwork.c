#include "doc/artwork.h"

#include "doc/scene.h"
#include "doc/specimen.h"

#include <stdlib.h>

#define ENTRANCE_CURVE "cubic-bezier(0.2, 0.9, 0.3, 1.15)"
#define ENTRANCE_SECONDS 0.5

_Static_assert((int)ARTWORK_ROWS == (int)ANIMATED_COUNT, "an artwork has a row for each property");

// clang-format off
const Setting ARTWORK_VALUES[ANIMATED_COUNT] = {
    {"x", "x", "Pixels to the right of its place", NUMBER(0, -4000, 4000), .digits = 3, .unit = "px"},
    {"y", "y", "Pixels below its place", NUMBER(0, -4000, 4000), .digits = 3, .unit = "px"},
    {"scale", "Scale", "Its size, where 1 is its own", NUMBER(1, 0, 20), .digits = 3},
    {"rotation", "Rotation", "Degrees clockwise", NUMBER(0, -3600, 3600), .digits = 3, .unit = "deg"},
    {"opacity", "Opacity", "From 0, unseen, to 1", NUMBER(1, 0, 1), .digits = 3}};
const Setting ARTWORK_DELAY = {"delay", "A delay", "How long this row waits", NUMBER(0, 0, 60000), .digits = 3, .unit = "ms"};
const Setting ARTWORK_COPIES = {"count", "Copies", "Repeats it as a list", NUMBER(1, 1, ARTWORK_MOST_COPIES)};
const Setting ARTWORK_STAGGER = {"stagger", "Stagger", "How long each copy waits after the one before",
    NUMBER(60, 0, 5000), .slider_high = 500, .digits = 2, .unit = "ms"};
const Setting ARTWORK_SIZE = {"size", "Size", "The picture's longer side, in the pixels that x and y are in",
    NUMBER(200, 8, 2000), .slider_low = 8, .slider_high = 800, .digits = 3, .unit = "px"};
// clang-format on

Artwork artwork_at_rest(void) {
    Artwork artwork = {.count = 1, .stagger = ARTWORK_STAGGER.fallback, .size = ARTWORK_SIZE.fallback};
    for (Animated property = 0; property < ANIMATED_COUNT; property++)
        artwork.rows[property].from = artwork.rows[property].to = ANIMATED_KINDS[property].rest;
    return artwork;
}

bool artwork_row_moves(const ArtworkRow *row) {
    return row->from != row->to;
}

void artwork_start_row(Artwork *artwork, Animated property) {
    static const double starts[ANIMATED_COUNT] = {-60, 40, 0.8, -15, 0};
    ArtworkRow *row = &artwork->rows[property];
    if (!artwork_row_moves(row))
        row->from = row->to != starts[property] ? starts[property] : ANIMATED_KINDS[property].rest;
}

void artwork_give_entrance(Artwork *artwork, char letter) {
    static const Animated moved[] = {ANIMATED_Y, ANIMATED_SCALE, ANIMATED_OPACITY};
    for (size_t i = 0; i < COUNT_OF(moved); i++) {
        artwork_start_row(artwork, moved[i]);
        artwork->rows[moved[i]].motion = letter;
    }
}

void slide_set_artwork(Slide *slide, const Artwork *artwork) {
    Artwork copy = artwork && artwork->picture ? *artwork : (Artwork){0};
    copy.picture = copy.picture ? memory_copy_text(copy.picture) : NULL;
    free(slide->artwork.picture);
    slide->artwork = copy;
}

// It goes from 0 to 1. One with no name may be a sample, and must also be past half way at half time.
static bool suits_entrance(const CardCurve *card, bool is_named) {
    return card->curve && fabs(card_value(card, 0)) < 0.01 && (is_named || card_value(card, 0.5) > 0.55) &&
           fabs(card_value(card, 1) - 1) < 0.01;
}

static void focus_entrance(Slide *slide, const Cards *cards) {
    if (slide->focus &&
        suits_entrance(cards_at(cards, slide->focus), slide_card(slide, slide->focus)->name != NULL))
        return;
    if (slide_letter_of(slide, ENTRANCE_CURVE))
        slide->focus = slide_letter_of(slide, ENTRANCE_CURVE);
    else if (slide_add(slide, ENTRANCE_CURVE))
        slide_take_duration(slide, ENTRANCE_SECONDS);
}

static const Setting *preview_setting(const char *name) {
    return scene_setting(scene_find("preview"), name);
}

void slide_take_picture(Slide *slide, const Cards *cards, const char *path) {
    Artwork artwork = slide->artwork;
    if (!artwork.picture) {
        // In Paths a new card would be one more mover.
        if (slide->scene->shows_cards)
            focus_entrance(slide, cards);
        artwork = artwork_at_rest();
        artwork_give_entrance(&artwork, slide->focus);
    }
    Text picture = {0};
    text_set(&picture, path);
    artwork.picture = picture.bytes;
    slide_set_artwork(slide, &artwork);
    text_free(&picture);
    slide_set_setting(slide, preview_setting("specimen"), SPECIMEN_ARTWORK);
    if (slide->scene == scene_find("preview"))
        slide_set_setting(slide, preview_setting("own-specimens"), 0);
    else if (slide->focus && slide_specimen(slide, slide->focus).kind != SPECIMEN_ARTWORK)
        slide_keep_specimen(slide, slide->focus, specimen_of_kind(SPECIMEN_ARTWORK));
}

void slide_remove_artwork(Slide *slide) {
    slide_set_artwork(slide, NULL);
    if (slide_usual_specimen(slide) == SPECIMEN_ARTWORK) {
        slide_set_setting(slide, preview_setting("specimen"), preview_setting("specimen")->fallback);
        slide_set_setting(slide, preview_setting("own-specimens"), 1);
    }
    for (int i = 0; i < slide->card_count; i++)
        if (slide_specimen(slide, slide->cards[i].letter).kind == SPECIMEN_ARTWORK)
            slide_set_specimen(slide, slide->cards[i].letter, "");
}

char artwork_letter(const Slide *slide, Animated property) {
    const char letter = slide->artwork.rows[property].motion;
    return (char)(slide_card(slide, letter) ? letter : slide->card_count > 0 ? slide->cards[0].letter : 0);
}

void artwork_settle(Slide *slide) {
    for (Animated property = 0; property < ANIMATED_COUNT; property++)
        if (artwork_row_moves(&slide->artwork.rows[property]))
            slide->artwork.rows[property].motion = artwork_letter(slide, property);
}

static bool plays(const Slide *slide, Animated property) {
    return artwork_row_moves(&slide->artwork.rows[property]) && slide->card_count > 0;
}

bool artwork_uses(const Slide *slide, char letter) {
    for (Animated property = 0; property < ANIMATED_COUNT; property++)
        if (plays(slide, property) && artwork_letter(slide, property) == letter)
            return true;
    return false;
}

static double last_start_of(const Artwork *artwork, Animated property) {
    return (artwork->rows[property].delay + (artwork->count - 1) * artwork->stagger) / 1000;
}

double artwork_length(const Slide *slide) {
    double length = 0;
    for (Animated property = 0; property < ANIMATED_COUNT; property++)
        if (plays(slide, property))
            length = fmax(length, last_start_of(&slide->artwork, property) +
                                      slide_duration_of(slide, artwork_letter(slide, property)));
    return length;
}

double artwork_last_start(const Slide *slide) {
    double latest = 0;
    for (Animated property = 0; property < ANIMATED_COUNT; property++)
        if (plays(slide, property))
            latest = fmax(latest, last_start_of(&slide->artwork, property));
    return latest;
}

double artwork_start_of(const Slide *slide, char letter) {
    double start = INFINITY;
    for (Animated property = 0; property < ANIMATED_COUNT; property++)
        if (plays(slide, property) && artwork_letter(slide, property) == letter)
            start = fmin(start, slide->artwork.rows[property].delay / 1000);
    return isinf(start) ? 0 : start;
}

bool artwork_rows_differ(const Slide *a, const Slide *b, Animated property) {
    const ArtworkRow *one = &a->artwork.rows[property], *other = &b->artwork.rows[property];
    return one->from != other->from || one->to != other->to ||
           (artwork_row_moves(one) &&
            (one->delay != other->delay || artwork_letter(a, property) != artwork_letter(b, property)));
}

bool artworks_differ(const Slide *a, const Slide *b) {
    const Artwork *one = &a->artwork, *other = &b->artwork;
    bool differ = texts_differ(one->picture, other->picture) || one->count != other->count ||
                  one->stagger != other->stagger || one->size != other->size;
    for (Animated property = 0; property < ANIMATED_COUNT && one->picture && !differ; property++)
        differ = artwork_rows_differ(a, b, property);
    return differ;
}

void artwork_inherit(Slide *later, const Slide *before, const Slide *after) {
    const Artwork *old = &before->artwork, *new = &after->artwork;
    if (!old->picture || !new->picture || !later->artwork.picture) {
        if (!artworks_differ(later, before))
            slide_set_artwork(later, new);
        return;
    }
    Artwork own = later->artwork;
    own.picture = texts_differ(own.picture, old->picture) ? own.picture : new->picture;
    own.count = own.count == old->count ? new->count : own.count;
    own.stagger = own.stagger == old->stagger ? new->stagger : own.stagger;
    own.size = own.size == old->size ? new->size : own.size;
    for (Animated property = 0; property < ANIMATED_COUNT; property++) {
        if (artwork_rows_differ(later, before, property) || !artwork_rows_differ(before, after, property))
            continue;
        own.rows[property] = new->rows[property];
        own.rows[property].motion = artwork_letter(after, property);
    }
    slide_set_artwork(later, &own);
}

Choreography artwork_choreography(const Slide *slide, const Cards *cards, Vec2 picture) {
    const Artwork *artwork = &slide->artwork;
    if (!artwork->picture)
        return choreography_at_rest((Vec2){ARTWORK_SIZE.fallback, ARTWORK_SIZE.fallback});
    picture = picture.x > 0 && picture.y > 0 ? picture : (Vec2){1, 1};
    Choreography choreography = {.count = artwork->count,
                                 .stagger = artwork->stagger / 1000,
                                 .size = vec2_scale(picture, artwork->size / fmax(picture.x, picture.y))};
    for (Animated property = 0; property < ANIMATED_COUNT; property++) {
        const ArtworkRow *row = &artwork->rows[property];
        const char letter = artwork_letter(slide, property);
        choreography.rows[property] =
            (ChoreographyRow){row->from, row->to, row->delay / 1000, slide_duration_of(slide, letter),
                              cards && letter ? cards_at(cards, letter)->curve : NULL};
    }
    return choreography;
}
