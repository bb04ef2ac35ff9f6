#include "doc/cards.h"

#include "base/number.h"
#include "doc/artwork.h"
#include "doc/letters.h"
#include "formats/paste.h"

#include <stdlib.h>
#include <string.h>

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

static void forget(CardCurve *card) {
    free(card->seen);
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
        const char *text = place < 0 ? NULL : slide->cards[place].text;
        if (text && card->seen ? strcmp(text, card->seen) == 0 : text == card->seen)
            continue;
        changed |= bit_of(i);
        if (text) {
            free(card->seen);
            card->seen = memory_copy_text(text);
        } else {
            forget(card);
        }
    }
    return changed;
}

// Returns whether its good text is now another.
static bool compile(Cards *cards, int index) {
    CardCurve *card = &cards->by_letter[index];
    const CurveContext context = cards_context(cards, (char)('A' + index));
    Pasted pasted = {0};
    Curve *curve = paste_translate(card->seen, &context, &pasted, NULL);
    if (!curve && paste_read(card->seen, &context, &pasted, &card->error))
        curve = paste_compile(pasted.text.bytes, &context, &card->error);
    card->is_broken = !curve;
    const bool is_new = curve && strcmp(pasted.text.bytes, text_of(&card->good)) != 0;
    if (is_new)
        text_set(&card->good, pasted.text.bytes);
    pasted_free(&pasted);
    if (!curve && card->curve)
        curve = paste_compile(card->good.bytes, &context, NULL);
    if (curve) {
        curve_free(card->curve);
        card->curve = curve;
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

static void widen_to_weight(CardCurve *card, CurveContext context, double weight) {
    context.weight = weight;
    Curve *curve = paste_compile(card->good.bytes, &context, NULL);
    if (!curve)
        return;
    Outline outline = {0};
    outline_trace(&outline, curve);
    card->low = fmin(card->low, outline.low);
    card->high = fmax(card->high, outline.high);
    outline_free(&outline);
    curve_free(curve);
}

static void describe(Cards *cards, int index, const Gallery *gallery) {
    CardCurve *card = &cards->by_letter[index];
    const CurveContext context = cards_context(cards, (char)('A' + index));
    outline_trace(&card->outline, card->curve);
    card->low = card->outline.low;
    card->high = card->outline.high;
    for (int end = 0; card->curve->uses_weight && end <= 1; end++)
        widen_to_weight(card, context, end);
    card->equals = gallery_name_of(gallery, card->curve);
    if (card->equals && text_is_word(card->good.bytes, card->good.length, card->equals))
        card->equals = NULL;
    card->mix = mix_read(card->good.bytes, &context);
}

// Returns the cards that it compiled.
static unsigned compile_changes(Cards *cards, const Slide *slide) {
    unsigned changed = take_texts(cards, slide), compiled = 0;
    for (int i = 0; i < MAX_CARDS && cards->weight != slide->weight; i++)
        if (cards->by_letter[i].is_broken ||
            (cards->by_letter[i].curve && cards->by_letter[i].curve->uses_weight))
            changed |= bit_of(i);
    cards->weight = slide->weight;
    cards->revision += changed != 0;
    // A new good text may mend or change other cards, in any order, so go round until none does.
    for (int round = 0; changed && round <= MAX_CARDS; round++) {
        const unsigned due = changed;
        changed = 0;
        for (int i = 0; i < MAX_CARDS; i++) {
            const CardCurve *card = &cards->by_letter[i];
            if (!card->seen || !((round == 0 && (due & bit_of(i))) || (card->uses & due) || card->is_broken))
                continue;
            compiled |= bit_of(i);
            changed |= compile(cards, i) ? bit_of(i) : 0;
        }
        if (changed)
            follow_uses(cards);
    }
    return compiled;
}

void cards_refresh(Cards *cards, const Slide *slide, const Gallery *gallery) {
    const unsigned compiled = compile_changes(cards, slide);
    for (int i = 0; i < MAX_CARDS; i++)
        if ((compiled & bit_of(i)) && cards->by_letter[i].curve)
            describe(cards, i, gallery);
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
    compile_changes(cards, slide);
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
