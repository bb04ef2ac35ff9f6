#include "doc/cards.h"

#include "base/number.h"
#include "doc/artwork.h"
#include "doc/letters.h"
#include "doc/shape_cache.h"
#include "doc/shared_text.h"
#include "formats/paste.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_QUICK_POINTS = 4000, MOST_LIGHT_OPERATIONS = 10000 };

static unsigned bit_of(int index) {
    return 1U << index;
}

const CardCurve *cards_at(const Cards *cards, char letter) {
    return &cards->by_letter[letter - 'A'];
}

CurveContext cards_context(const Cards *cards, char letter) {
    CurveContext context = {.weight = cards->weight, .has_letters = true, .own_letter = letter};
    for (int i = 0; i < MAX_CARDS; i++) {
        const CardCurve *card = &cards->by_letter[i];
        context.letters[i] = card->curve ? card->good.bytes : card->seen;
    }
    return context;
}

double card_value(const CardCurve *card, double share) {
    return card->curve ? curve_value_at_share(card->curve, share) : NAN;
}

const Curve *card_drawn(const CardCurve *card) {
    return card->proxy ? card->proxy : card->curve;
}

bool card_is_slow(const CardCurve *card) {
    return card->curve && (curve_needs_proxy(card->curve) || card->good.length > LONGEST_QUICK_TEXT ||
                           card->outline.points.count > MOST_QUICK_POINTS);
}

bool card_is_heavy(const CardCurve *card) {
    return card->curve && card->curve->count > MOST_LIGHT_OPERATIONS;
}

static void forget(CardCurve *card) {
    task_stop(&card->description);
    translation_free(&card->translation);
    shape_cache_free(card->shape);
    curve_free(card->proxy);
    shared_text_release(card->seen);
    text_free(&card->good);
    curve_free(card->curve);
    outline_free(&card->outline);
    *card = (CardCurve){0};
}

void cards_free(Cards *cards) {
    for (int i = 0; i < MAX_CARDS; i++)
        forget(&cards->by_letter[i]);
}

// Returns the cards whose text is new, or that are gone.
static unsigned take_texts(Cards *cards, const Slide *slide) {
    unsigned changed = 0;
    for (int i = 0; i < MAX_CARDS; i++) {
        CardCurve *card = &cards->by_letter[i];
        const int place = slide_find(slide, (char)('A' + i));
        char *text = place < 0 ? NULL : slide->cards[place].text;
        changed |= texts_differ(text, card->seen) ? bit_of(i) : 0;
        if (text == card->seen)
            continue;
        if (text) {
            shared_text_release(card->seen);
            card->seen = shared_text_keep(text);
            card->shape = card->shape ? card->shape : shape_cache_new();
        } else {
            forget(card);
        }
    }
    return changed;
}

// Returns NULL if it is broken, or still being translated. `text` gets it in the plain language.
static Curve *read_text(CardCurve *card, const CurveContext *context, Pacer *pacer, const char **text) {
    Translation *translation = &card->translation;
    const bool is_marked = card->is_due || card->is_behind,
               is_quick = translation_is_quick(card->seen, context),
               is_heavy = pacer && (card->curve ? card_is_heavy(card) : !is_quick);
    card->readings += is_marked;
    *text = card->seen;
    Curve *curve = is_marked && !is_heavy ? curve_compile(*text, context, &card->error) : NULL;
    card->is_translating =
        !curve && !translation_follow_as_task(translation, is_quick && !is_heavy ? NULL : pacer, *text,
                                              context, card->readings);
    if (curve)
        translation_free(translation);
    if (curve || card->is_translating)
        return curve;
    card->error = translation->error;
    *text = translation->pasted.text.bytes;
    curve = translation->curve;
    translation->curve = NULL;
    return curve;
}

// Returns whether its good text is now another.
static bool compile(Cards *cards, int index, Pacer *pacer) {
    CardCurve *card = &cards->by_letter[index];
    const CurveContext context = cards_context(cards, (char)('A' + index));
    const char *text = NULL;
    Curve *curve = read_text(card, &context, pacer, &text);
    card->is_broken = card->is_translating ? card->is_broken : !curve;
    const bool is_new = curve && strcmp(text, text_of(&card->good)) != 0;
    if (is_new)
        text_set(&card->good, text);
    if (!curve && !card->is_translating && card->curve && (card->uses || card->curve->uses_weight))
        curve = paste_compile(card->good.bytes, &context, NULL);
    card->is_due = card->is_behind = false;
    if (curve) {
        curve_free(card->curve);
        card->curve = curve;
        card->compilations++;
        card->equals = NULL;
    }
    return is_new;
}

static void follow_uses(Cards *cards) {
    for (int i = 0; i < MAX_CARDS; i++)
        cards->by_letter[i].uses = letters_used(text_of(&cards->by_letter[i].good));
    for (int via = 0; via < MAX_CARDS; via++)
        for (int i = 0; i < MAX_CARDS; i++)
            if (cards->by_letter[i].uses & bit_of(via))
                cards->by_letter[i].uses |= cards->by_letter[via].uses;
}

typedef struct {
    Cards *cards;
    int index;
    const Gallery *gallery;
} DescriptionOwner;

typedef struct {
    Curve *curve;
    Gallery namesakes;
    bool is_paced;
    Tracer *tracer;
    int weights_tried;
    // Only if it uses the weight.
    Arena arena;
    CurveContext context;
    const char *text;

    Outline outline;
    Curve *proxy;
    double low, high;
    const char *equals;
    uint64_t compilations;
} Description;

static void prepare_description(void *data, const void *memory) {
    const DescriptionOwner *owner = memory;
    const CardCurve *card = &owner->cards->by_letter[owner->index];
    Description *description = data;
    *description = (Description){.curve = curve_copy(card->curve),
                                 .namesakes = gallery_copy(owner->gallery, card->curve),
                                 .is_paced = owner->cards->pacer != NULL,
                                 .compilations = card->compilations};
    if (!card->curve->uses_weight)
        return;
    const CurveContext context = cards_context(owner->cards, (char)('A' + owner->index));
    description->context = context_copy(&context, &description->arena);
    description->text = arena_copy_text(&description->arena, card->good.bytes, card->good.length);
}

static void widen_to_weight(Description *description, double weight) {
    description->context.weight = weight;
    Curve *curve = paste_compile(description->text, &description->context, NULL);
    if (!curve)
        return;
    Outline outline = {0};
    outline_trace(&outline, curve);
    description->low = fmin(description->low, outline.low);
    description->high = fmax(description->high, outline.high);
    outline_free(&outline);
    curve_free(curve);
}

static bool describe(void *data) {
    Description *description = data;
    if (description->outline.points.count == 0) {
        outline_trace_step(&description->outline, description->curve, 0, (Rect){0}, &description->tracer);
        description->low = description->outline.low;
        description->high = description->outline.high;
    } else if (description->text && description->weights_tried < 2) {
        widen_to_weight(description, description->weights_tried++);
    } else {
        description->equals = gallery_name_of(&description->namesakes, description->curve);
        description->proxy =
            description->is_paced ? curve_proxy(description->curve, &description->outline) : NULL;
        return true;
    }
    return false;
}

static void take_proxy(Cards *cards, CardCurve *card, Curve *proxy) {
    curve_free(card->proxy);
    card->proxy = proxy;
    cards->redrawings++;
}

static void deliver_description(void *data, void *memory) {
    const DescriptionOwner *owner = memory;
    CardCurve *card = &owner->cards->by_letter[owner->index];
    Description *description = data;
    outline_free(&card->outline);
    card->outline = description->outline;
    card->low = description->low;
    card->high = description->high;
    take_proxy(owner->cards, card, description->proxy);
    description->outline = (Outline){0};
    description->proxy = NULL;
    const char *name = description->compilations == card->compilations ? description->equals : NULL;
    card->equals = name && !text_is_word(card->good.bytes, card->good.length, name) ? name : NULL;
}

static void release_description(void *data) {
    Description *description = data;
    tracer_free(description->tracer);
    curve_free(description->curve);
    gallery_close(&description->namesakes);
    arena_free(&description->arena);
    outline_free(&description->outline);
    curve_free(description->proxy);
}

static const TaskKind DESCRIBING = {sizeof(Description), prepare_description, describe,
                                    deliver_description, release_description, .delivers_stale = true};

// Scenes draw it meanwhile, so it needs some outline, and a proxy if it is slow.
static void describe_roughly(Cards *cards, CardCurve *card) {
    if (card->outline.points.count > 0 && curve_needs_proxy(card->curve) == (card->proxy != NULL))
        return;
    const double began = pacer_now(cards->pacer);
    outline_sketch(&card->outline, card->curve);
    card->low = card->outline.low;
    card->high = card->outline.high;
    take_proxy(cards, card, curve_proxy(card->curve, &card->outline));
    pacer_count(cards->pacer, began);
}

static bool is_put_off(const CardCurve *card) {
    return card->is_due || card->is_behind || card->is_translating;
}

// Among slow cards a frame compiles what it has time for. It always compiles an edit, or the scene would be
// hidden under the user's hands.
static bool must_wait(const Cards *cards, const CardCurve *card, bool has_focus, const Pacer *pacer) {
    bool has_slow = false;
    for (int i = 0; i < MAX_CARDS; i++)
        has_slow |= card_is_slow(&cards->by_letter[i]);
    const bool is_edited =
        card->is_due && (card->curve || card->is_broken) && (has_focus || !card_is_slow(card));
    return has_slow && !is_edited && !pacer_has_time(pacer);
}

// Marks those that use any of `changed`. A broken one may use any.
static void mark_users(Cards *cards, unsigned changed) {
    for (int i = 0; changed && i < MAX_CARDS; i++) {
        CardCurve *card = &cards->by_letter[i];
        card->is_behind |= (card->uses & changed) || (card->is_broken && (changed & ~bit_of(i)));
    }
}

static void mark_changes(Cards *cards, const Slide *slide) {
    const unsigned changed = take_texts(cards, slide);
    for (int i = 0; i < MAX_CARDS; i++) {
        CardCurve *card = &cards->by_letter[i];
        const bool follows_weight = card->is_broken || (card->curve && card->curve->uses_weight);
        card->is_due |= card->seen && (changed & bit_of(i));
        card->is_behind |= follows_weight && cards->weight != slide->weight;
    }
    mark_users(cards, changed);
    cards->weight = slide->weight;
    cards->revision += changed != 0;
}

// Returns the cards that it compiled.
static unsigned compile_changes(Cards *cards, const Slide *slide, Pacer *pacer) {
    mark_changes(cards, slide);
    unsigned compiled = 0, changed = 1;
    // A new good text may mend or change other cards, in any order, so go round until none does.
    for (int round = 0; changed && round <= MAX_CARDS; round++) {
        changed = 0;
        for (int i = 0; i < MAX_CARDS; i++) {
            CardCurve *card = &cards->by_letter[i];
            if (!is_put_off(card) || must_wait(cards, card, slide->focus == 'A' + i, pacer))
                continue;
            const double began = pacer_now(pacer);
            changed |= compile(cards, i, pacer) ? bit_of(i) : 0;
            compiled |= !card->is_translating ? bit_of(i) : 0;
            pacer_count(pacer, began);
        }
        if (changed)
            follow_uses(cards);
        mark_users(cards, changed);
    }
    cards->revision += compiled != 0;
    return compiled;
}

static bool is_unready(const CardCurve *card) {
    return card->is_due ||
           (card->curve ? card->outline.points.count == 0 : card->is_translating && !card->is_broken);
}

static void refresh(Cards *cards, const Slide *slide, const Gallery *gallery, Pacer *pacer) {
    const unsigned compiled = compile_changes(cards, slide, pacer);
    for (int i = 0; i < MAX_CARDS; i++) {
        CardCurve *card = &cards->by_letter[i];
        const CurveContext context = cards_context(cards, (char)('A' + i));
        if (card->curve && (compiled & bit_of(i)))
            card->mix = mix_read(card->good.bytes, &context);
        if (pacer && (is_put_off(card) || (is_unready(card) && card_is_slow(card) && !pacer_has_time(pacer))))
            pacer->put_off++;
        else if (card->curve && !task_follow(&card->description, cards->pacer, &DESCRIBING,
                                             card->compilations, &(DescriptionOwner){cards, i, gallery}))
            describe_roughly(cards, card);
    }
}

void cards_refresh(Cards *cards, const Slide *slide, const Gallery *gallery) {
    refresh(cards, slide, gallery, cards->pacer);
}

bool cards_are_due(const Cards *cards) {
    bool are_due = false;
    for (int i = 0; i < MAX_CARDS; i++)
        are_due |= is_unready(&cards->by_letter[i]);
    return are_due;
}

bool cards_are_behind(const Cards *cards) {
    bool are_behind = cards_are_due(cards);
    for (int i = 0; i < MAX_CARDS; i++)
        are_behind |= is_put_off(&cards->by_letter[i]);
    return are_behind;
}

void cards_catch_up(Cards *cards, const Slide *slide, const Gallery *gallery) {
    if (cards_are_behind(cards))
        refresh(cards, slide, gallery, NULL);
}

Cards cards_copy(const Cards *cards) {
    Cards copy = {.weight = cards->weight};
    for (int i = 0; i < MAX_CARDS; i++) {
        const CardCurve *card = &cards->by_letter[i];
        copy.by_letter[i] = (CardCurve){.seen = shared_text_keep(card->seen),
                                        .curve = curve_copy(card->curve),
                                        .is_broken = card->is_broken,
                                        .error = card->error};
        text_set(&copy.by_letter[i].good, text_of(&card->good));
    }
    return copy;
}

void cards_morph(Cards *cards, char letter, const char *from, double share) {
    CardCurve *card = &cards->by_letter[letter - 'A'];
    const CurveContext context = cards_context(cards, letter);
    Text text = {0};
    if (from)
        text_append_format(&text, "mix(%s, %s, %s)", from, text_of(&card->good), number_fixed(share, 4).text);
    Curve *curve = card->curve ? curve_compile(from ? text.bytes : card->good.bytes, &context, NULL) : NULL;
    text_free(&text);
    if (!curve)
        return;
    curve_free(card->curve);
    card->curve = curve;
    outline_trace(&card->outline, curve);
    cards->revision++;
}

int cards_check(Cards *cards, const Slide *slide) {
    compile_changes(cards, slide, NULL);
    // One that fails only because it uses a broken one is not the one to mend.
    int culprit = -1;
    for (int i = slide->card_count - 1; i >= 0; i--)
        if (cards_at(cards, slide->cards[i].letter)->is_broken &&
            (culprit < 0 || !letters_used(slide->cards[i].text)))
            culprit = i;
    return culprit;
}

char cards_mix_letter(const Cards *cards, const Slide *slide) {
    char found = 0;
    for (int i = 0; i < slide->card_count && (!found || found != slide->focus); i++)
        if (cards_at(cards, slide->cards[i].letter)->mix.count > 0)
            found = slide->cards[i].letter;
    return found;
}

void cards_remove(const Cards *cards, Slide *slide, char letter) {
    const CardCurve *removed = cards_at(cards, letter);
    slide_remove(slide, letter);
    artwork_settle(slide);
    Text text = {0};
    for (int i = 0; i < slide->card_count && removed->curve; i++) {
        Card *card = &slide->cards[i];
        const CardDuration before = slide_card_duration(slide, card->letter);
        text_set(&text, card->text);
        letters_replace(&text, letter, removed->good.bytes);
        slide_set_text(slide, card->letter, text.bytes);
        // It may be a spring now, and must play as it did.
        card->duration = before.source == DURATION_OWN ? before.seconds : 0;
        card->follows_slide = before.source == DURATION_SLIDE && card->spring_duration > 0;
    }
    // Backwards, since storing a setting moves only those after it.
    for (size_t i = removed->curve ? slide->settings.count : 0; i-- > 0;) {
        const SettingValue value = slide->settings.items[i];
        if (!value.curve)
            continue;
        text_set(&text, value.curve);
        letters_replace(&text, letter, removed->good.bytes);
        slide_set_curve(slide, value.setting, text.bytes);
    }
    text_free(&text);
}

bool cards_spell_out(const Cards *cards, char letter, Text *text, Error *error) {
    if (!cards_at(cards, letter)->curve)
        return error_set(error, "card %c has an error: %s", letter, cards_at(cards, letter)->error.message);
    text_set(text, cards_at(cards, letter)->good.bytes);
    for (int round = 0; round < MAX_CARDS * MAX_CARDS; round++) {
        const unsigned used = letters_used(text->bytes);
        if (used & bit_of(round % MAX_CARDS))
            letters_replace(text, (char)('A' + round % MAX_CARDS),
                            text_of(&cards->by_letter[round % MAX_CARDS].good));
        if (!used)
            break;
    }
    letters_replace_weight(text, cards->weight);
    return text->length <= CURVE_MAX_BYTES ||
           error_set(error, "with its letters spelled out, card %c is over the limit of %d MiB", letter,
                     CURVE_MAX_MIB);
}
