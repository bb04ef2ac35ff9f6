#include "huge.h"

#include "base/number.h"
#include "doc/artwork.h"
#include "doc/steps.h"
#include "os/file.h"
#include "ui/png_file.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FORMULA_TERMS = 16000 };

static void add_formula(Slide *slide, int seed) {
    Text text = {0};
    text_set(&text, "t");
    for (int i = 0; i < FORMULA_TERMS; i++)
        text_append_format(&text, "+sin(%d.%05d*t)/%d", 1 + seed + i % 9, i, 90000 + i);
    slide_add(slide, text.bytes);
    text_free(&text);
}

static void add_keys(Slide *slide, int seed) {
    Text text = {0};
    for (uint64_t i = 0; i < CURVE_MAX_KEYS; i++) {
        const double t = (double)i / (CURVE_MAX_KEYS - 1);
        text_append_format(
            &text, "%s%s %s", i ? ", " : "keys(", number_rounded(t, 6).text,
            number_rounded(t + 0.1 * sin(20 * t) + 0.004 * random_unit((uint64_t)seed, i), 5).text);
    }
    text_append(&text, ")");
    slide_add(slide, text.bytes);
    text_free(&text);
}

static Document cards_of(void (*add)(Slide *slide, int seed), int count) {
    Slide slide = slide_empty();
    for (int i = 0; i < count; i++)
        add(&slide, i);
    slide.focus = 'A';
    return document_of(slide);
}

Document one_formula(void) {
    return cards_of(add_formula, 1);
}

Document eight_formulas(void) {
    return cards_of(add_formula, MAX_CARDS);
}

Document eight_keyed(void) {
    return cards_of(add_keys, MAX_CARDS);
}

Document dense_curves(void) {
    Slide slide = slide_empty();
    slide_add(&slide, "t + sin(9000*t)/9");
    slide_add(&slide, "steps(20000)");
    slide.focus = 'A';
    return document_of(slide);
}

Document most_slides(void) {
    Document document = document_of(app_first_slide());
    for (size_t place = 1; place < DOCUMENT_MOST_SLIDES; place++) {
        Slide slide = app_first_slide();
        char name[32];
        snprintf(name, sizeof name, "motion %zu", place / 2);
        slide_set_name(&slide, 'C', name);
        slide_set_words(&slide, WORDS_TITLE, name);
        document_insert(&document, place, slide);
    }
    return document;
}

Document longest_body(void) {
    static const char block[] = "A line with $\\frac{a^2}{\\sqrt{b_i}}$ and **bold** words.\n\n"
                                "$$\\sum_{i=0}^n \\left(\\frac{x}{2}\\right)^i$$\n\n";
    Slide slide = app_first_slide();
    Text body = {0};
    while (body.length + sizeof block < MOST_BODY_BYTES)
        text_append(&body, block);
    slide_set_step_words(&slide, (StepWords){.body = body.bytes});
    text_free(&body);
    return document_of(slide);
}

Document formula_in_use(void) {
    Slide slide = slide_empty();
    add_formula(&slide, 0);
    for (int i = 1; i < MAX_CARDS; i++)
        slide_add(&slide, (char[]){'A', '*', 'w', '+', (char)('0' + i), '/', '9', '9', '\0'});
    slide.focus = 'A';
    return document_of(slide);
}

Document longest_document(void) {
    Document document = one_formula();
    const size_t each = strlen(document_slide(&document, 0)->cards[0].text) + 1000;
    for (size_t place = 1; (place + 1) * each < (size_t)DOCUMENT_MAX_MIB << 20; place++) {
        Slide slide = slide_empty();
        add_formula(&slide, 0);
        document_insert(&document, place, slide);
    }
    return document;
}

#define PICTURE "bench-picture.png"

void write_largest_picture(const char *beside) {
    enum { SIDE = 3200 };
    const size_t size = (size_t)3 * SIDE * SIDE;
    uint8_t *noise = memory_new(size, 1);
    for (size_t i = 0; i < size; i++)
        noise[i] = (uint8_t)(256 * random_unit(1, i));
    Text path = {0}, png = {0};
    rgb_to_png(noise, SIDE, SIDE, &png);
    text_append_format(&path, "%.*s" PICTURE, (int)(path_name(beside) - beside), beside);
    Error error;
    if (!file_write(path.bytes, png.bytes, png.length, &error))
        bench_fail(error.message);
    text_free(&path);
    text_free(&png);
    free(noise);
}

Document largest_picture(void) {
    Slide slide = app_first_slide();
    Cards cards = {0};
    cards_check(&cards, &slide);
    slide_take_picture(&slide, &cards, PICTURE);
    slide_set_step_words(&slide, (StepWords){.body = (char[]){"![](" PICTURE ")"}});
    cards_free(&cards);
    slide.focus = 'A';
    return document_of(slide);
}

Document formula_in_settings(void) {
    Slide formula = slide_empty(), slide = app_first_slide();
    add_formula(&formula, 0);
    for (int i = 0; i < scene_count(); i++)
        for (int k = 0; k < scene_at(i)->setting_count; k++)
            if (scene_at(i)->settings[k].kind == SETTING_CURVE)
                slide_set_curve(&slide, &scene_at(i)->settings[k], formula.cards[0].text);
    slide_free(&formula);
    return document_of(slide);
}
