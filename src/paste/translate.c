#include "paste/translate.h"

#include "paste/clean.h"
#include "paste/reader.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Maps a span of the translation back to the cleaned text.
static Span source_place(const Fragment *out, Span place) {
    size_t start = SIZE_MAX, end = 0;
    for (size_t i = 0; i < out->marks.count; i++) {
        const Mark mark = out->marks.items[i];
        if (span_end(mark.written) <= place.offset || mark.written.offset >= span_end(place))
            continue;
        start = mark.source.offset < start ? mark.source.offset : start;
        end = span_end(mark.source) > end ? span_end(mark.source) : end;
    }
    if (start <= end)
        return (Span){start, end - start};
    return (Span){out->marks.count ? span_end(out->marks.items[out->marks.count - 1].source) : 0, 0};
}

static void reader_free(Reader *reader) {
    for (Fragment *fragment = reader->newest; fragment; fragment = fragment->older) {
        text_free(&fragment->text);
        free(fragment->marks.items);
    }
    arena_free(&reader->arena);
    free(reader->locals.items);
    free(reader->lexemes.items);
}

// The searches come first: each finds one distinctive form anywhere in the paste.
static void read_paste(Reader *reader, Fragment *out) {
    static SliceReader *const searches[] = {read_address,    read_path,   read_unity_code, read_paired_names,
                                            read_properties, read_setter, read_renpy_line};
    const Slice all = {0, reader->lexemes.count - 1};
    bool is_code = false, has_input = false;
    for (size_t i = 0; i < all.end; i++) {
        if (is_at(reader, all, i, "gsap TweenMax TweenLite") && is_at(reader, all, i + 1, "."))
            reader->tool = NAMES_GSAP;
        is_code |= is_at(reader, all, i, "return Math Mathf math");
        if (is_at(reader, all, i, "def lambda elif np numpy math local then end"))
            reader->family = FAMILY_PYTHON;
        else if (!reader->family && is_at(reader, all, i, "; { => Math Mathf MathF"))
            reader->family = FAMILY_C;
        has_input |= is_at(reader, all, i, "t x T X");
    }
    reader->input_is_unnamed = is_code && !has_input;
    for (size_t i = 0; i < COUNT_OF(searches); i++)
        if (searches[i](reader, all, out))
            return;
    read_value(reader, all, out);
}

// Drops a pair of brackets around the whole translation.
static void set_unbracketed(Text *text, const Text *translation) {
    const char *bytes = text_of(translation);
    size_t depth = bytes[0] == '(', end = depth;
    for (; depth > 0 && bytes[end]; end++)
        depth = bytes[end] == '(' ? depth + 1 : bytes[end] == ')' ? depth - 1 : depth;
    const size_t cut = end > 0 && end == translation->length;
    text_append_bytes(text, bytes + cut, translation->length - 2 * cut);
}

// Leaves `error` alone if there was nothing to translate.
static Curve *compile_translation(const char *text, const CurveContext *context, Pasted *pasted,
                                  Error *error) {
    Cleaned cleaned;
    clean_text(text, &cleaned);
    Reader reader = {
        .text = text_of(&cleaned.text), .has_letters = context && context->has_letters, .pasted = pasted};
    lexemes_scan(reader.text, reader.has_letters, &reader.lexemes);
    Fragment *out = fragment_new(&reader);
    read_paste(&reader, out);
    Curve *curve = NULL;
    const bool is_new = reader.failed || strcmp(text, text_of(&out->text)) != 0;
    if (is_new && !reader.failed) {
        curve = curve_compile(text_of(&out->text), context, &reader.error);
        if (span_end(reader.error.place) > 0)
            reader.error.place = source_place(out, reader.error.place);
    }
    if (curve)
        set_unbracketed(&pasted->text, &out->text);
    else if (is_new)
        error_at(error,
                 span_end(reader.error.place) ? cleaned_origin(&cleaned, reader.error.place) : (Span){0, 0},
                 "%s", reader.error.message);
    reader_free(&reader);
    cleaned_free(&cleaned);
    return curve;
}

static Curve *compile_either(const char *text, const CurveContext *context, Pasted *pasted, Error *error) {
    *pasted = (Pasted){0};
    Error fault;
    Curve *curve = curve_compile(text, context, &fault);
    if (curve && (strstr(text, "--t") || strstr(text, "--x")))
        snprintf(pasted->note, sizeof pasted->note,
                 "-- is two minus signs here; if this is code that takes 1 from t, end it with a semicolon");
    if (curve)
        text_set(&pasted->text, text);
    else if (fault.code != ERROR_OVER_LIMIT) // its translation would be over the limit too
        curve = compile_translation(text, context, pasted, &fault);
    if (!curve) {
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
