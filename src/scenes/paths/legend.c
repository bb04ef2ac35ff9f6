// Which mover is which card. Where their texts do not all fit, only the focused card has its own.
#include "scenes/paths/paths.h"

enum { BUTTON_GAP = 4, TEXT_FRAME = 40 };

static TextStyle text_style(const Stage *stage, char letter) {
    const Theme *theme = stage->ui->theme;
    return (TextStyle){FONT_MONO, stage_metrics(stage)->legend_text,
                       letter == stage->slide->focus ? theme->text : theme->dim};
}

static double whole_width(const Stage *stage, char letter) {
    return TEXT_FRAME +
           label_width(stage->ui, text_style(stage, letter), text_of(&stage_card(stage, letter)->good));
}

static void card_button(const Stage *stage, char letter, Rect place) {
    Ui *ui = stage->ui;
    const Button button = {
        .tip = "Follow this curve", .look = BUTTON_QUIET, .is_current = letter == stage->slide->focus};
    if (ui_button(ui, ui_format(ui, "mover-%c", letter), place, &button))
        stage->slide->focus = letter;
    draw_card_badge(stage, rect_centre(cut_left(&place, CONTROL_HEIGHT, 2)), stage_metrics(stage)->badge - 1,
                    letter);
    if (place.w > 0)
        label(ui, place, text_style(stage, letter), text_of(&stage_card(stage, letter)->good));
}

void paths_legend(const Stage *stage, Rect row) {
    const Slide *slide = stage->slide;
    double wanted = 0;
    for (int i = 0; i < slide->card_count; i++)
        wanted += whole_width(stage, slide->cards[i].letter) + BUTTON_GAP;
    const bool all_fit = wanted <= row.w;
    const double room = row.w - (slide->card_count - 1) * (CONTROL_HEIGHT + BUTTON_GAP);
    row = rect_with_height(row, CONTROL_HEIGHT);
    for (int i = 0; i < slide->card_count && stage_is_revealed(stage, slide->cards[i].letter); i++) {
        const char letter = slide->cards[i].letter;
        const double width = all_fit || letter == slide->focus ? whole_width(stage, letter) : 0;
        card_button(stage, letter, cut_left(&row, fmax(CONTROL_HEIGHT, fmin(width, room)), BUTTON_GAP));
    }
}
