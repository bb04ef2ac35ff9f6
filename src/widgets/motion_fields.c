#include "widgets/motion_fields.h"

#include "base/number.h"
#include "ui/controls.h"
#include "ui/field.h"

#include <string.h>

enum { TITLE_SIZE = 16, NUMBER_WIDTH = 72, WIDEST_NAME = 420 };

static const Setting DURATION = {"duration",
                                 "A duration",
                                 .kind = SETTING_NUMBER,
                                 .low = 1000 * SHORTEST_CARD_DURATION,
                                 .high = 1000 * LONGEST_CARD_DURATION,
                                 .digits = 2,
                                 .unit = "ms"};

// Offered in the menu, in seconds.
static const double USUAL_DURATIONS[] = {0.1, 0.15, 0.2, 0.25, 0.3, 0.4, 0.5, 0.7, 1};

const char *duration_in_words(Ui *ui, double seconds) {
    return seconds < 10 ? ui_format(ui, "%s ms", number_rounded(1000 * seconds, 1).text)
                        : ui_format(ui, "%s s", number_rounded(seconds, 3).text);
}

bool motion_is_stretched(const Card *card) {
    return card->spring_duration > 0 && (card->duration > 0 || card->follows_slide);
}

const char *motion_title(const Stage *stage, char letter) {
    const Card *card = slide_card(stage->slide, letter);
    return card->name ? card->name : card->text;
}

const char *motion_duration_text(const Stage *stage, char letter) {
    const Card *card = slide_card(stage->slide, letter);
    return ui_format(stage->ui, "%s%s", duration_in_words(stage->ui, slide_duration_of(stage->slide, letter)),
                     motion_is_stretched(card)   ? " · stretched"
                     : card->spring_duration > 0 ? " · spring"
                                                 : "");
}

static const char *name_control(Ui *ui, char letter) {
    return ui_format(ui, "name-%c", letter);
}

void motion_name_begin(Ui *ui, char letter) {
    ui_focus(ui, ui_id(name_control(ui, letter)));
}

bool motion_name_is_edited(Ui *ui, char letter) {
    const ControlId id = ui_id(name_control(ui, letter));
    return ui->focus == id || ui->field.left_id == id;
}

static void note_twin(const Stage *stage, const Card *card) {
    for (int i = 0; i < stage->slide->card_count && card->name; i++) {
        const Card *other = &stage->slide->cards[i];
        if (other != card && other->name && strcmp(other->name, card->name) == 0) {
            stage_notify(stage, "%c is named %.60s too. To export both, give them different names.",
                         other->letter, card->name);
            return;
        }
    }
}

void motion_name_sized(const Stage *stage, Rect rect, char letter, double size) {
    const Card *card = slide_card(stage->slide, letter);
    const FieldOptions options = {.tip = "What this motion is called, here and in exports: click to name it",
                                  .placeholder = "Name",
                                  .font = FONT_BOLD,
                                  .size = size,
                                  .is_bare = true,
                                  .selects_all = true,
                                  .grows_to = WIDEST_NAME};
    const FieldResult field =
        ui_field(stage->ui, name_control(stage->ui, letter), rect, card->name ? card->name : "", &options);
    if (field.is_editing)
        stage->slide->focus = letter;
    if (field.changed || field.finished)
        slide_set_name(stage->slide, letter, field.text);
    if (field.finished)
        note_twin(stage, card);
}

void motion_name_field(const Stage *stage, Rect rect, char letter) {
    motion_name_sized(stage, rect, letter, TITLE_SIZE);
}

static const char *duration_tip(const Stage *stage, const Card *card) {
    if (motion_is_stretched(card))
        return ui_format(stage->ui,
                         "This spring settles in %s, and is stretched to this. Empty it for its own speed",
                         duration_in_words(stage->ui, card->spring_duration));
    if (card->spring_duration > 0)
        return "How long this spring takes to settle. Type another time to stretch it";
    return card->duration > 0 ? "How long this motion takes"
                              : "The duration shared by the motions that have none. Type one for this motion";
}

static void take_typed(const Stage *stage, char letter, const char *typed) {
    double milliseconds = 0;
    Error error;
    if (!typed[strspn(typed, " ")] || setting_parse_number(&DURATION, typed, &milliseconds, &error))
        slide_set_duration(stage->slide, letter, milliseconds / 1000);
    else
        stage_notify(stage, "%s%s", error.message,
                     number_parse(typed, &milliseconds) && milliseconds > 0 && milliseconds < 1
                         ? "; for seconds, add s"
                         : "");
}

static void whose_menu(const Stage *stage, Rect rect, const Card *card) {
    Ui *ui = stage->ui;
    const bool is_spring = card->spring_duration > 0, has_own = card->duration > 0 || card->follows_slide;
    MenuItem items[1 + COUNT_OF(USUAL_DURATIONS)] = {
        {is_spring ? "The spring's own" : "Shared",
         duration_in_words(ui, is_spring ? card->spring_duration : stage->slide->duration),
         .is_checked = !has_own}};
    for (size_t i = 0; i < COUNT_OF(USUAL_DURATIONS); i++)
        items[1 + i] = (MenuItem){duration_in_words(ui, USUAL_DURATIONS[i]), is_spring ? "stretched" : NULL,
                                  .is_checked = card->duration == USUAL_DURATIONS[i], .starts_group = i == 0};
    const char *whose = motion_is_stretched(card) ? "stretched"
                        : is_spring               ? "spring"
                        : has_own                 ? "own"
                                                  : "shared";
    const bool has_word = rect.w >= MOTION_DURATION_WIDTH - NUMBER_WIDTH;
    const Button button = {has_word ? whose : "", .tip = "Whose duration this is, and some usual ones",
                           .look = BUTTON_QUIET, .is_small = true};
    const int chosen =
        ui_menu(ui, ui_format(ui, "whose-%c", card->letter), rect, button, items, COUNT_OF(items));
    if (chosen >= 0)
        slide_set_duration(stage->slide, card->letter, chosen > 0 ? USUAL_DURATIONS[chosen - 1] : 0);
}

void motion_duration_field(const Stage *stage, Rect rect, char letter) {
    Ui *ui = stage->ui;
    const Card *card = slide_card(stage->slide, letter);
    const char *shown = duration_in_words(ui, slide_duration_of(stage->slide, letter));
    const FieldOptions options = {.tip = duration_tip(stage, card),
                                  .font = FONT_MONO,
                                  .align = ALIGN_CENTRE,
                                  .is_bare = true,
                                  .is_number = true};
    draw_panel(&ui->draw, rect, CONTROL_RADIUS, ui->theme->raised);
    const FieldResult field =
        ui_field(ui, ui_format(ui, "duration-%c", letter), cut_left(&rect, NUMBER_WIDTH, 0), shown, &options);
    if (field.is_editing)
        stage->slide->focus = letter;
    if (field.finished && strcmp(field.text, shown) != 0)
        take_typed(stage, letter, field.text);
    whose_menu(stage, rect, card);
}
