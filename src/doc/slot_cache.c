#include "doc/slot_cache.h"
#include "paste/translate.h"

#include <string.h>

static char letter_in(const char *text) {
    return (char)(text[0] >= 'A' && text[0] < 'A' + MAX_CARDS && !text[1] ? text[0] : 0);
}

// A slow card is not compiled and traced again for each slot that names it.
static const CardCurve *card_to_borrow(const Cards *cards, char letter) {
    return cards->pacer && letter && !cards_are_due(cards) && card_is_slow(cards_at(cards, letter))
               ? cards_at(cards, letter)
               : NULL;
}

static void compile(SlotCurve *slot, const Cards *cards) {
    const CurveContext context = cards_context(cards, 0);
    const CardCurve *card = card_to_borrow(cards, letter_in(text_of(&slot->seen)));
    Curve *curve =
        card ? curve_copy(card->curve) : paste_compile(text_of(&slot->seen), &context, &slot->error);
    slot->is_broken = !curve;
    if (curve)
        text_set(&slot->good, text_of(&slot->seen));
    else
        curve = paste_compile(text_of(&slot->good), &context, NULL);
    curve_free(slot->curve);
    slot->curve = curve ? curve : paste_compile(slot->setting->presets[0].text, NULL, NULL);
    slot->letter = (char)(slot->is_broken ? 0 : letter_in(text_of(&slot->seen)));
    slot->cards_revision = cards->revision;
    slot->compilations++;
    slot->redrawings_seen = 0;
    slot->revision++;
}

static void take_proxy(SlotCurve *slot, Curve *proxy) {
    curve_free(slot->proxy);
    slot->proxy = proxy;
    slot->revision++;
}

static void borrow_outline(SlotCurve *slot, const CardCurve *card) {
    outline_free(&slot->outline);
    slot->outline = card->outline;
    slot->outline.points.items = memory_new(card->outline.points.count, sizeof(OutlinePoint));
    slot->outline.points.capacity = card->outline.points.count;
    memcpy(slot->outline.points.items, card->outline.points.items,
           card->outline.points.count * sizeof(OutlinePoint));
    take_proxy(slot, curve_copy(card->proxy));
}

static void trace(SlotCurve *slot, const Cards *cards) {
    const CardCurve *card = card_to_borrow(cards, slot->letter);
    if (card) {
        if (slot->redrawings_seen != cards->redrawings)
            borrow_outline(slot, card);
        slot->redrawings_seen = cards->redrawings;
        return;
    }
    const bool is_traced =
        tracing_follow(&slot->tracing, cards->pacer, slot->compilations, (TraceRequest){slot->curve});
    if (slot->tracing.outline.points.count > 0) {
        outline_free(&slot->outline);
        slot->outline = slot->tracing.outline;
        slot->tracing.outline = (Outline){0};
    } else if (!is_traced &&
               (slot->outline.points.count == 0 || curve_needs_proxy(slot->curve) != (slot->proxy != NULL))) {
        outline_sketch(&slot->outline, slot->curve);
    } else {
        return;
    }
    take_proxy(slot, cards->pacer ? curve_proxy(slot->curve, &slot->outline) : NULL);
}

void slot_refresh(SlotCurve *slot, const Setting *setting, const Slide *slide, const Cards *cards) {
    const char *text = slide_curve(slide, setting), focus[] = {slide->focus, '\0'};
    if (text == setting->curve && letter_in(text) && slide_find(slide, text[0]) < 0)
        text = slide->focus ? focus : setting->presets[0].text;
    if (slot->setting != setting || slot->cards_revision != cards->revision ||
        strcmp(text, text_of(&slot->seen)) != 0) {
        slot->setting = setting;
        text_set(&slot->seen, text);
        compile(slot, cards);
    }
    trace(slot, cards);
}

const Curve *slot_drawn(const SlotCurve *slot) {
    return slot->proxy ? slot->proxy : slot->curve;
}

void slot_free(SlotCurve *slot) {
    tracing_free(&slot->tracing);
    curve_free(slot->proxy);
    text_free(&slot->seen);
    text_free(&slot->good);
    curve_free(slot->curve);
    outline_free(&slot->outline);
}
