#include "widgets/stage.h"

#include <stdarg.h>
#include <stdio.h>

void stage_notify(const Stage *stage, const char *format, ...) {
    char message[512];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    // Errors start in lower case, to follow "easel: ". A formula's first letter is left alone.
    size_t word = 0;
    while (message[word] >= 'a' && message[word] <= 'z')
        word++;
    if (word > 1 && message[word] == ' ')
        message[0] = (char)(message[0] - 'a' + 'A');
    text_set(&stage->notice->text, message);
    const double reading_time = 2.5 + (double)stage->notice->text.length / 25;
    stage->notice->until = stage->ui->seconds + reading_time;
}

char stage_select(const Stage *stage, const char *text) {
    Slide *slide = stage->slide;
    if (!slide_add(slide, text)) {
        slide_set_text(slide, slide->focus, text);
        stage_notify(stage, "Eight curves is the most, so this one replaced %c. Undo brings it back.",
                     slide->focus);
    }
    return slide->focus;
}

Color stage_color(const Stage *stage, char letter) {
    return stage->ui->theme->curves[letter - 'A'];
}

const CardCurve *stage_card(const Stage *stage, char letter) {
    return cards_at(stage->cards, letter);
}

double stage_value(const Stage *stage, char letter) {
    return card_value(stage_card(stage, letter), playhead_share(stage->playhead));
}

int scale_side(ValueScale scale, double value) {
    const double slack = 0.005 * (scale.high - scale.low);
    return value > scale.high + slack ? 1 : value < scale.low - slack ? -1 : 0;
}

double scale_share(ValueScale scale, double value) {
    return clamp(inverse_lerp(scale.low, scale.high, value), 0, 1);
}

void draw_badge(Ui *ui, Vec2 centre, double radius, const char *letter, Color color) {
    // On whole pixels, where its letter has to be.
    const double scale = ui->draw.state.scale, size = round(radius * 1.25);
    centre.y = (round((centre.y + size * 0.364) * scale) - size * 0.364 * scale) / scale;
    draw_circle(&ui->draw, centre, radius, color);
    label_at(ui, centre, (TextStyle){FONT_BOLD, size, ui->theme->panel, ALIGN_CENTRE}, letter);
}

void draw_card_badge(const Stage *stage, Vec2 centre, double radius, char letter) {
    draw_badge(stage->ui, centre, radius, (char[]){letter, '\0'}, stage_color(stage, letter));
}
