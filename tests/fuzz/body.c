// A formula, and a body. A zero byte in a body starts another step, and a step that starts with ! is a
// replacement.
#include "body/tex/tex.h"
#include "fuzz/fuzz.h"
#include "host/sdl/fonts.h"
#include "player/playback.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_PARTS = 4 };

static Playback *begin_pass(void) {
    static Playback playback;
    if (!playback.player.slide) {
        Slide slide = slide_empty();
        slide.scene = scene_find("smoothing");
        slide_add(&slide, "t - 0.5");
        playback_start(&playback, slide, 0, fonts_measurer(fonts_open(NULL)), &DARK_THEME);
    }
    ui_begin(&playback.ui, &(UiFrame){1024, 576, 1, 0, &DARK_THEME, .is_projected = true},
             &(Event){EVENT_NONE});
    return &playback;
}

static bool is_finite(Rect box) {
    return isfinite(box.x + box.y + box.w + box.h);
}

void fuzz_maths(const FuzzTarget *target, const Text *input) {
    (void)target;
    Findings findings = {0};
    Marks marks = {0};
    Text words = {0};
    Reading reading = {&findings, input->bytes, strlen(input->bytes)};
    const TexNode *formula = tex_parse(&reading, (Span){0, reading.length}, 0);
    const TexSize size =
        tex_typeset(&(Sheet){&begin_pass()->ui, &findings.arena, &marks}, formula, input->length % 2);
    PROMISE(is_finite((Rect){0, size.depth, size.width, size.height}), input->bytes);
    for (size_t i = 0; i < marks.count; i++) {
        PROMISE(is_finite(marks.items[i].box), input->bytes);
        PROMISE(marks.items[i].ink != INK_FAULT || findings.faults.count + findings.mentions.count > 0,
                input->bytes);
    }
    tex_words(formula, &words);
    text_free(&words);
    free(marks.items);
    findings_free(&findings);
}

static void check_faults(BodyView *view, const Body *body) {
    const BodyFaults faults = body_faults(view, body);
    for (size_t i = 0; i < faults.count; i++) {
        const BodyFault *fault = &faults.items[i];
        const char *text =
            fault->is_in_replacement ? body->parts[fault->part].replacement : body->parts[fault->part].text;
        int lines = 1;
        for (; *text; text++)
            lines += *text == '\n';
        PROMISE(fault->line >= 1 && fault->line <= lines && fault->message[0], fault->message);
    }
}

void fuzz_body(const FuzzTarget *target, const Text *input) {
    (void)target;
    BodyPart parts[MOST_PARTS];
    size_t count = 0;
    for (const char *text = input->bytes; count < MOST_PARTS && text <= input->bytes + input->length;
         text += strlen(text) + 1)
        parts[count++] = *text == '!' ? (BodyPart){.replacement = text + 1, .highlight = {1, 2}}
                                      : (BodyPart){.text = text, .highlight = {2, 9}};
    Playback *playback = begin_pass();
    const Stage stage = player_stage(&playback->player);
    const Body body = {parts, count, &stage, .text_size = 14, .is_centred = input->length % 2};
    const Rect area = {0, 0, input->length % 3 ? 400 : 40, 500};
    BodyView *view = body_view_new();
    for (size_t step = 0; step < count; step++) {
        const BodyFit fit =
            body_draw(view, &playback->ui, &body, (BodyMoment){step, count - 1 - step, 0.5}, area);
        PROMISE(fit.text_size >= TEXT_BODY && isfinite(fit.height) &&
                    (!fit.fits || fit.height <= area.h + 0.01),
                input->bytes);
    }
    const DrawCommands *commands = &playback->ui.draw.layers[LAYER_BASE];
    for (size_t i = 0; i < commands->count; i++)
        PROMISE(is_finite(commands->items[i].box), input->bytes);
    check_faults(view, &body);
    Text words = {0};
    body_words(view, &body, count - 1, &words);
    text_free(&words);
    body_view_free(view);
}
