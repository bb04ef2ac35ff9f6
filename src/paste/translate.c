#include "paste/translate.h"

#include "paste/readings.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void pasted_note(Pasted *pasted, const char *format, ...) {
    char added[sizeof pasted->note], *note = pasted->note;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(added, sizeof added, format, arguments);
    va_end(arguments);
    const size_t used = strlen(note), length = strlen(added);
    if (strstr(note, added) || used + 2 + length >= sizeof added)
        return;
    if (used > 0)
        memcpy(note + used, "; ", 3);
    memcpy(note + strlen(note), added, length + 1);
}

bool pasted_offer(Pasted *pasted, const char *label, const char *text, double duration) {
    PasteReading *other = &pasted->others[pasted->other_count];
    if (pasted->other_count == PASTE_MAX_OTHERS || strlen(text) >= sizeof other->text)
        return false;
    snprintf(other->label, sizeof other->label, "%s", label);
    snprintf(other->text, sizeof other->text, "%s", text);
    other->duration = duration;
    pasted->other_count++;
    return true;
}

static Curve *compile_either(const char *text, const CurveContext *context, Pasted *pasted, Error *error) {
    *pasted = (Pasted){0};
    Error fault;
    Curve *curve = curve_compile(text, context, &fault);
    if (curve && (strstr(text, "--t") || strstr(text, "--x")))
        pasted_note(
            pasted,
            "-- is two minus signs here; if this is code that takes 1 from t, end it with a semicolon");
    if (curve) {
        text_set(&pasted->text, text);
        readings_check_lookalike(curve, pasted);
    } else if (fault.code != ERROR_OVER_LIMIT) { // its translation would be over the limit too
        curve = readings_translate(text, context, pasted, &fault);
    }
    if (curve) {
        readings_check_spring(curve, pasted);
    } else {
        *pasted = (Pasted){0};
        error_at(error, fault.place, "%s", fault.message);
    }
    return curve;
}

static bool names_card(const char *text, char letter) {
    for (const char *at = strchr(text, letter); at; at = strchr(at + 1, letter))
        if ((at == text || !ascii_is_letter(at[-1])) && !ascii_is_word(at[1]))
            return true;
    return false;
}

// The cards that a text uses may be pastes too. Each is tried with t in place of the cards that it uses.
static void translate_cards(const char *text, CurveContext *context, Pasted cards[CURVE_LETTERS],
                            bool seen[CURVE_LETTERS]) {
    CurveContext placeholders = {.weight = context->weight, .has_letters = true};
    for (int i = 0; i < CURVE_LETTERS; i++)
        placeholders.letters[i] = "t";
    for (int i = 0; i < CURVE_LETTERS; i++) {
        const char *card = context->letters[i];
        if (seen[i] || !card || !names_card(text, (char)('A' + i)))
            continue;
        seen[i] = true;
        Curve *curve = compile_either(card, &placeholders, &cards[i], NULL);
        if (curve)
            context->letters[i] = cards[i].text.bytes;
        curve_free(curve);
        translate_cards(card, context, cards, seen);
    }
}

Curve *paste_translate(const char *text, const CurveContext *context, Pasted *pasted, Error *error) {
    if (!context || !context->has_letters)
        return compile_either(text, context, pasted, error);
    CurveContext translated = *context;
    Pasted cards[CURVE_LETTERS] = {0};
    translate_cards(text, &translated, cards, (bool[CURVE_LETTERS]){0});
    Curve *curve = compile_either(text, &translated, pasted, error);
    for (int i = 0; i < CURVE_LETTERS; i++)
        pasted_free(&cards[i]);
    return curve;
}

void pasted_free(Pasted *pasted) {
    text_free(&pasted->text);
    *pasted = (Pasted){0};
}

Curve *paste_compile(const char *text, const CurveContext *context, Error *error) {
    Pasted pasted;
    Curve *curve = paste_translate(text, context, &pasted, error);
    pasted_free(&pasted);
    return curve;
}
