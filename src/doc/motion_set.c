#include "doc/motion_set.h"

#include "base/number.h"
#include "curve/analysis.h"
#include "doc/artwork.h"
#include "doc/file/card_reader.h"
#include "doc/scene.h"
#include "doc/specimen.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    const Document *document;
    size_t place;
    const Slide *slide;
} Slides;

static size_t slide_count(Slides slides) {
    return slides.document ? slides.document->slides.count : 1;
}

static const Slide *slide_at(Slides slides, size_t place) {
    return !slides.document || place == slides.place ? slides.slide : document_slide(slides.document, place);
}

static int named_count(const Slide *slide) {
    int count = 0;
    for (int i = 0; i < slide->card_count; i++)
        count += slide->cards[i].name != NULL;
    return count;
}

// A broken card is refused, since what plays is then not what its text says.
static bool spell_out(const Cards *cards, char letter, Text *text, Error *error) {
    if (cards_at(cards, letter)->is_broken)
        return error_set(error, "card %c has an error: %s", letter, cards_at(cards, letter)->error.message);
    return cards_spell_out(cards, letter, text, error);
}

bool motion_set_add(MotionSet *set, const Slide *slide, const Cards *cards, char letter, Error *error) {
    const Card *card = slide_card(slide, letter);
    Text text = {0};
    Curve *curve = spell_out(cards, letter, &text, error) ? curve_compile(text.bytes, NULL, error) : NULL;
    if (curve)
        ARRAY_PUSH(set->motions,
                   (Motion){.name = card->name ? arena_format(&set->arena, "%s", card->name) : NULL,
                            .text = arena_copy_text(&set->arena, text.bytes, text.length),
                            .curve = curve,
                            .duration = slide_card_duration(slide, letter),
                            .specimen = arena_format(&set->arena, "%s", card->specimen),
                            .letter = letter});
    text_free(&text);
    return curve != NULL;
}

static bool check_same(const Motion *first, const Motion *second, Error *error) {
    const bool has_same_curve =
        strcmp(first->text, second->text) == 0 || curves_agree(first->curve, second->curve);
    if (has_same_curve && first->duration.seconds == second->duration.seconds)
        return true;
    Text how = {0};
    if (has_same_curve)
        text_append_format(&how, "take %s and %s ms", number_rounded(1000 * first->duration.seconds, 1).text,
                           number_rounded(1000 * second->duration.seconds, 1).text);
    else
        text_set(&how, "have different curves");
    error_set(error, "two motions are named '%.60s' but %s: %c on slide %zu and %c on slide %zu; rename one",
              first->name, how.bytes, first->letter, first->place + 1, second->letter, second->place + 1);
    text_free(&how);
    return false;
}

// Takes the last motion out again if an earlier one has its name.
static bool merge_last(MotionSet *set, Error *error) {
    const Motion *last = &set->motions.items[set->motions.count - 1];
    for (const Motion *other = set->motions.items; last->name && other < last; other++) {
        if (strcmp(other->name, last->name) != 0)
            continue;
        const bool is_same = check_same(other, last, error);
        curve_free(last->curve);
        set->motions.count--;
        return is_same;
    }
    return set->motions.count <= MOTION_SET_MOST ||
           error_set(error, "a set holds at most %d motions", MOTION_SET_MOST);
}

static bool add_slide(MotionSet *set, Slides slides, size_t place, bool takes_unnamed, Error *error) {
    const Slide *slide = slide_at(slides, place);
    Cards cards = {0};
    cards_check(&cards, slide);
    bool added = true;
    for (int i = 0; i < slide->card_count && added; i++) {
        Error fault;
        if (!slide->cards[i].name && !takes_unnamed)
            continue;
        if (motion_set_add(set, slide, &cards, slide->cards[i].letter, &fault)) {
            set->motions.items[set->motions.count - 1].place = place;
            added = merge_last(set, error);
        } else if (slide_count(slides) > 1) {
            added = error_set(error, "on slide %zu, %s", place + 1, fault.message);
        } else {
            added = error_set(error, "%s", fault.message);
        }
    }
    cards_free(&cards);
    return added;
}

bool motion_set_gather(MotionSet *set, const Document *document, size_t place, const Slide *slide,
                       Error *error) {
    const Slides slides = {document, place, slide};
    *set = (MotionSet){0};
    for (size_t i = 0; i < slide_count(slides); i++)
        if (named_count(slide_at(slides, i)) > 0 && !add_slide(set, slides, i, false, error))
            return false;
    if (set->motions.count > 0) {
        set->unnamed_count = slide->card_count - named_count(slide);
        return true;
    }
    if (slide->card_count == 0)
        return error_set(error, "there is no named motion, and slide %zu has no curves", place + 1);
    return add_slide(set, slides, place, true, error);
}

size_t motion_set_count(const Document *document, size_t place, const Slide *slide) {
    const Slides slides = {document, place, slide};
    const char *names[MOTION_SET_MOST];
    size_t count = 0;
    for (size_t at = 0; at < slide_count(slides); at++) {
        for (int i = 0; i < slide_at(slides, at)->card_count && count < MOTION_SET_MOST; i++) {
            const char *name = slide_at(slides, at)->cards[i].name;
            size_t found = 0;
            while (name && found < count && strcmp(names[found], name) != 0)
                found++;
            if (name && found == count)
                names[count++] = name;
        }
    }
    return count > 0 ? count : (size_t)slide->card_count;
}

ExportSource *motion_set_sources(MotionSet *set) {
    ExportSource *sources = ARENA_NEW(&set->arena, ExportSource, set->motions.count);
    for (size_t i = 0; i < set->motions.count; i++) {
        const Motion *motion = &set->motions.items[i];
        sources[i] = (ExportSource){.curve = motion->curve,
                                    .text = motion->text,
                                    .name = motion->name,
                                    .duration = motion->duration.seconds,
                                    .is_duration_given = motion->duration.source != DURATION_SPRING};
    }
    return sources;
}

void motion_set_free(MotionSet *set) {
    for (size_t i = 0; i < set->motions.count; i++)
        curve_free(set->motions.items[i].curve);
    free(set->motions.items);
    arena_free(&set->arena);
    *set = (MotionSet){0};
}

bool motion_find(const Document *document, const char *name, size_t *place, char *letter, Error *error) {
    Nearest nearest = {.typed = name, .length = strlen(name)};
    for (size_t tried = 0; tried < document->slides.count; tried++) {
        const size_t at = (*place + tried) % document->slides.count;
        const Slide *slide = document_slide(document, at);
        for (const Card *card = slide->cards; card < slide->cards + slide->card_count; card++) {
            if (card->name && strcmp(card->name, name) == 0) {
                *place = at;
                *letter = card->letter;
                return true;
            }
            if (card->name)
                nearest_offer(&nearest, card->name);
        }
    }
    *letter = card_letter_in(name);
    return slide_card(document_slide(document, *place), *letter) ||
           error_set(error, "no motion has the name or letter '%.60s'%s%.60s", name,
                     nearest.best ? "; the nearest is " : "", nearest.best ? nearest.best : "");
}

static bool copy_spelled_out(const Slide *slide, const Cards *cards, char letter, Slide *alone,
                             Error *error) {
    Text text = {0};
    Slide one = slide_empty();
    const bool is_whole = spell_out(cards, letter, &text, error);
    if (is_whole) {
        slide_add(&one, text.bytes);
        one.cards[0].letter = letter;
        slide_put_card(alone, &one.cards[0]);
        slide_set_name(alone, letter, slide_card(slide, letter)->name);
        slide_set_duration(alone, letter, slide_duration_of(slide, letter));
    }
    slide_free(&one);
    text_free(&text);
    return is_whole;
}

bool motion_alone(const Slide *slide, const Cards *cards, char letter, Slide *alone, Error *error) {
    *alone = slide_empty();
    const bool has_artwork = slide_tries_artwork(slide, letter);
    for (const Card *card = slide->cards; card < slide->cards + slide->card_count; card++) {
        if ((card->letter == letter || (has_artwork && artwork_uses(slide, card->letter))) &&
            !copy_spelled_out(slide, cards, card->letter, alone, error)) {
            slide_clear_cards(alone);
            return false;
        }
    }
    alone->focus = letter;
    alone->scene = scene_find("edit");
    alone->repeat = slide->repeat;
    alone->speed = slide->speed;
    slide_set_artwork(alone, has_artwork ? &slide->artwork : NULL);
    slide_keep_specimen(alone, letter, slide_specimen(slide, letter));
    return true;
}
