#include "doc/slot_cache.h"

#include "doc/shape_cache.h"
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

static void take_proxy(SlotCurve *slot, Curve *proxy) {
    curve_free(slot->proxy);
    slot->proxy = proxy;
    slot->revision++;
}

typedef struct {
    SlotCurve *slot;
    const Cards *cards;
} SlotOwner;

typedef struct {
    Arena arena;
    const char *text, *last_good, *preset;
    CurveContext context;
    Curve *curve;
    bool is_broken, is_paced;
    Error error;
    Outline sketch; // with its proxy, if it needs one
    Curve *proxy;
} Compilation;

static void prepare(void *data, const void *memory) {
    const SlotCurve *slot = ((const SlotOwner *)memory)->slot;
    const Cards *cards = ((const SlotOwner *)memory)->cards;
    const CurveContext context = cards_context(cards, 0);
    const CardCurve *card = card_to_borrow(cards, letter_in(text_of(&slot->seen)));
    Compilation *work = data;
    work->text = arena_copy_text(&work->arena, text_of(&slot->seen), slot->seen.length);
    work->last_good = arena_copy_text(&work->arena, text_of(&slot->good), slot->good.length);
    work->preset = slot->setting->presets[0].text;
    work->curve = card ? curve_copy(card->curve) : NULL;
    work->context = card ? (CurveContext){0} : context_copy(&context, &work->arena);
    work->is_paced = cards->pacer != NULL;
}

static bool compile(void *data) {
    Compilation *work = data;
    if (work->curve)
        return true;
    work->curve = paste_compile(work->text, &work->context, &work->error);
    work->is_broken = !work->curve;
    work->curve = work->curve ? work->curve : paste_compile(work->last_good, &work->context, NULL);
    work->curve = work->curve ? work->curve : paste_compile(work->preset, NULL, NULL);
    if (work->is_paced && curve_needs_proxy(work->curve)) {
        outline_sketch(&work->sketch, work->curve);
        work->proxy = curve_proxy(work->curve, &work->sketch);
    }
    return true;
}

static void take_curve(SlotCurve *slot, Curve *curve) {
    curve_free(slot->curve);
    slot->curve = curve;
    slot->compilations++;
    slot->redrawings_seen = 0;
    slot->revision++;
}

static void deliver(void *data, void *owner) {
    SlotCurve *slot = ((SlotOwner *)owner)->slot;
    Compilation *work = data;
    slot->is_broken = work->is_broken;
    slot->error = work->error;
    if (!slot->is_broken)
        text_set(&slot->good, work->text);
    slot->letter = (char)(slot->is_broken ? 0 : letter_in(work->text));
    take_curve(slot, work->curve);
    work->curve = NULL;
    // One that is only being changed keeps its outline until the next is traced.
    if (work->proxy && !slot->proxy) {
        outline_free(&slot->outline);
        slot->outline = work->sketch;
        take_proxy(slot, work->proxy);
        work->sketch = (Outline){0};
        work->proxy = NULL;
    }
}

static void release(void *data) {
    Compilation *work = data;
    arena_free(&work->arena);
    curve_free(work->curve);
    curve_free(work->proxy);
    outline_free(&work->sketch);
}

// Returns whether the slot has the curve of its text. Until then it plays the one before, or its first
// preset.
static bool follow_text(SlotCurve *slot, const Cards *cards) {
    static const TaskKind kind = {sizeof(Compilation),   prepare, compile, deliver, release,
                                  .delivers_stale = true};
    const CurveContext context = cards_context(cards, 0);
    const char *text = text_of(&slot->seen);
    const bool is_quick = card_to_borrow(cards, letter_in(text)) ||
                          (slot->good.length <= LONGEST_QUICK_TEXT && translation_is_quick(text, &context));
    if (task_follow(&slot->compiling, is_quick ? NULL : cards->pacer, &kind, slot->changes,
                    &(SlotOwner){slot, cards}))
        return true;
    if (!slot->curve)
        take_curve(slot, paste_compile(slot->setting->presets[0].text, NULL, NULL));
    return false;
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
        slot->shape = slot->shape ? slot->shape : shape_cache_new();
        text_set(&slot->seen, text);
        slot->cards_revision = cards->revision;
        slot->changes++;
        slot->is_compiled = false;
    }
    slot->is_compiled = slot->is_compiled || follow_text(slot, cards);
    trace(slot, cards);
}

const Curve *slot_drawn(const SlotCurve *slot) {
    return slot->proxy ? slot->proxy : slot->curve;
}

void slot_free(SlotCurve *slot) {
    shape_cache_free(slot->shape);
    task_stop(&slot->compiling);
    tracing_free(&slot->tracing);
    curve_free(slot->proxy);
    text_free(&slot->seen);
    text_free(&slot->good);
    curve_free(slot->curve);
    outline_free(&slot->outline);
}
