#include "doc/slot_cache.h"
#include "paste/translate.h"

#include <string.h>

static char letter_in(const char *text) {
    return (char)(text[0] >= 'A' && text[0] < 'A' + MAX_CARDS && !text[1] ? text[0] : 0);
}

static void compile(SlotCurve *slot, const Cards *cards) {
    const CurveContext context = cards_context(cards, 0);
    Curve *curve = paste_compile(text_of(&slot->seen), &context, &slot->error);
    slot->is_broken = !curve;
    if (curve)
        text_set(&slot->good, text_of(&slot->seen));
    else
        curve = paste_compile(text_of(&slot->good), &context, NULL);
    curve_free(slot->curve);
    slot->curve = curve ? curve : paste_compile(slot->setting->presets[0].text, NULL, NULL);
    outline_trace(&slot->outline, slot->curve);
    slot->letter = (char)(slot->is_broken ? 0 : letter_in(text_of(&slot->seen)));
    slot->cards_revision = cards->revision;
    slot->revision++;
}

void slot_refresh(SlotCurve *slot, const Setting *setting, const Slide *slide, const Cards *cards) {
    const char *text = slide_curve(slide, setting), focus[] = {slide->focus, '\0'};
    if (text == setting->curve && letter_in(text) && slide_find(slide, text[0]) < 0)
        text = slide->focus ? focus : setting->presets[0].text;
    if (slot->setting == setting && slot->cards_revision == cards->revision &&
        strcmp(text, text_of(&slot->seen)) == 0)
        return;

    slot->setting = setting;
    text_set(&slot->seen, text);
    compile(slot, cards);
}

void slot_free(SlotCurve *slot) {
    text_free(&slot->seen);
    text_free(&slot->good);
    curve_free(slot->curve);
    outline_free(&slot->outline);
}
