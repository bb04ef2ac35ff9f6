#include "support/body.h"

#include "base/utf8.h"
#include "body/tex/font.h"
#include "host/sdl/fonts.h"
#include "support/check.h"

#include <string.h>

static BodyRig the_rig;
static Fonts *fonts;
static Text answer;

static void clear(BodyRig *rig) {
    body_view_free(rig->view);
    playback_free(&rig->playback);
    *rig = (BodyRig){0};
}

int rig_close(void **state __attribute__((unused))) {
    clear(&the_rig);
    fonts_close(fonts);
    fonts = NULL;
    text_free(&answer);
    return 0;
}

static void run_pass(BodyRig *rig, Event event, double elapsed) {
    Ui *ui = &rig->playback.ui;
    Player *player = &rig->playback.player;
    ui_begin(ui, &(UiFrame){1280, 720, 1, elapsed, &DARK_THEME, .is_projected = true}, &event);
    player->playhead.held = false;
    player_refresh(player);
    rig->stage = player_stage(player);
    rig->fit = body_draw(rig->view, ui, &rig->body, rig->moment, rig->area);
    if (rig->shows_scene) {
        body_scene_begin(rig->view, ui);
        player_draw_scene(player, (Rect){540, 0, 720, 700});
        body_scene_end(rig->view, ui);
    }
    ui_end(ui);
}

void rig_draw(BodyRig *rig) {
    run_pass(rig, (Event){EVENT_NONE}, 0);
}

void rig_send(BodyRig *rig, Event event) {
    run_pass(rig, event, 0);
    for (int i = 0; i < 3; i++)
        run_pass(rig, (Event){EVENT_NONE}, 10);
}

BodyRig *rig_show(const char *text) {
    Error error;
    fonts = fonts ? fonts : fonts_open(&error);
    BodyRig *rig = &the_rig;
    clear(rig);
    Slide slide = slide_empty();
    slide.scene = scene_find("smoothing");
    slide_add(&slide, "t*t - 0.5");
    playback_start(&rig->playback, slide, 0, fonts_measurer(fonts), &DARK_THEME);
    rig->view = body_view_new();
    rig->parts[0].text = text;
    rig->body = (Body){rig->parts, 1, &rig->stage, .text_size = RIG_TEXT_SIZE};
    rig->moment.progress = 1;
    rig->area = (Rect){0, 0, 500, 500};
    rig_draw(rig);
    return rig;
}

void rig_add_step(BodyRig *rig, BodyPart part) {
    const size_t step = rig->body.part_count++;
    rig->parts[step] = part;
    rig->moment = (BodyMoment){step, step - 1, 1};
    rig_draw(rig);
}

const DrawCommands *rig_commands(const BodyRig *rig) {
    return &rig->playback.ui.draw.layers[LAYER_BASE];
}

static bool reads(const DrawCommand *command, const char *text) {
    if (command->font != FONT_MATHS)
        return strcmp(command->text, text) == 0;
    size_t own = 0, other = 0;
    while (command->text[own] && text[other])
        if (maths_character_of(utf8_decode(command->text, &own)) != utf8_decode(text, &other))
            return false;
    return !command->text[own] && !text[other];
}

const DrawCommand *rig_find(const BodyRig *rig, const char *text, int index) {
    const DrawCommands *commands = rig_commands(rig);
    for (size_t i = 0; i < commands->count; i++)
        if (commands->items[i].kind == DRAW_TEXT && reads(&commands->items[i], text) && index-- == 0)
            return &commands->items[i];
    return NULL;
}

DrawCommand rig_text(const BodyRig *rig, const char *text) {
    const DrawCommand *found = rig_find(rig, text, 0);
    if (!found)
        fail_msg("\"%s\" is not drawn", text);
    return found ? *found : (DrawCommand){0};
}

const char *rig_faults(BodyRig *rig) {
    const BodyFaults faults = body_faults(rig->view, &rig->body);
    text_clear(&answer);
    for (size_t i = 0; i < faults.count; i++)
        text_append_format(&answer, "%d: %s\n", faults.items[i].line, faults.items[i].message);
    return text_of(&answer);
}

const char *rig_words(BodyRig *rig) {
    text_clear(&answer);
    body_words(rig->view, &rig->body, rig->moment.step, &answer);
    return text_of(&answer);
}
