#include "player/playback.h"

enum { TITLE_SIZE = 31, LEAST_TITLE_SIZE = 22, CAPTION_SIZE = 17, TOP = 24, FOOT = 36, PROGRESS_HEIGHT = 4 };

// A long title is set smaller before it is cut short.
static TextStyle title_style(const Ui *ui, const char *title, double size, double least, double width) {
    TextStyle style = {FONT_BOLD, size, ui->theme->text, ALIGN_LEFT};
    style.size = clamp(floor(size * width / fmax(1, label_width(ui, style, title))), least, size);
    return style;
}

static void words_block(Ui *ui, Rect *area, TextStyle style, const char *text, int most_lines, double gap) {
    if (*text)
        paragraph(ui, cut_top(area, paragraph_size(ui, style, text, area->w, most_lines).y, gap), style,
                  text);
}

// Draws the title and the caption, and cuts them off the top of `area`.
static void slide_heading(Ui *ui, const Slide *slide, Rect *area) {
    const char *title = slide_words(slide, WORDS_TITLE), *caption = slide_words(slide, WORDS_CAPTION);
    cut_top(area, *title ? 4 : 0, 0);
    words_block(ui, area, title_style(ui, title, TITLE_SIZE, LEAST_TITLE_SIZE, area->w), title, 2, 4);
    words_block(ui, area, (TextStyle){FONT_REGULAR, CAPTION_SIZE, ui->theme->dim, ALIGN_LEFT}, caption, 3, 0);
    cut_top(area, *title || *caption ? 14 : 0, 0);
}

void slide_title_page(Ui *ui, const Slide *slide, Rect area) {
    const char *title = slide_words(slide, WORDS_TITLE), *caption = slide_words(slide, WORDS_CAPTION);
    area = rect_inset(area, area.w * 0.06, 0);
    const TextStyle large = title_style(ui, title, 54, 38, area.w),
                    small = {FONT_REGULAR, 22, ui->theme->dim, ALIGN_LEFT};
    const double height =
        paragraph_size(ui, large, title, area.w, 3).y + 32 + paragraph_size(ui, small, caption, area.w, 9).y;
    cut_top(&area, fmax(0, area.h - height) * 0.46, 0);
    words_block(ui, &area, large, title, 3, 14);
    const double rule_x = paragraph_is_right_to_left(ui, title) ? rect_right(area) - 74 : area.x + 2;
    draw_panel(&ui->draw, (Rect){rule_x, cut_top(&area, 4, 20).y, 72, 4}, 2, ui->theme->curves[0]);
    words_block(ui, &area, small, caption, 9, 0);
}

double slide_scale(const Frame *frame) {
    if (frame->width < UPRIGHT_SLIDE_WIDTH * frame->density && frame->height > 1.4 * frame->width)
        return (double)frame->width / UPRIGHT_SLIDE_WIDTH;
    return fmin((double)frame->width / LEAST_SLIDE_WIDTH, (double)frame->height / SLIDE_HEIGHT);
}

static void draw_footer(Ui *ui, SlideFooter footer, Rect row) {
    const size_t count = footer.count, number = footer.number;
    if (count > 1) {
        const double share = (double)number / (double)count;
        draw_box(&ui->draw, (Rect){0, ui->window.h - PROGRESS_HEIGHT, ui->window.w * share, PROGRESS_HEIGHT},
                 0, ui->theme->curves[0]);
        const int typed = footer.typed_number;
        const TextStyle style = {typed ? FONT_BOLD : FONT_REGULAR, TEXT_BODY,
                                 typed ? ui->theme->text : ui->theme->dim, ALIGN_RIGHT};
        cut_right(&row,
                  label(ui, row, style,
                        typed > (int)count
                            ? ui_format(ui, "There is no slide %d. Tab reaches the controls", typed)
                        : typed ? ui_format(ui, "Enter goes to %d / %zu", typed, count)
                                : ui_format(ui, "%zu / %zu", number, count)),
                  MARGIN);
    }
    if (footer.fault)
        label(ui, row, (TextStyle){FONT_REGULAR, TEXT_BODY, ui->theme->fault, ALIGN_LEFT}, footer.fault);
}

static Rect within_margins(const Ui *ui) {
    return rect_inset(ui->window, round(clamp((ui->window.w - 640) * 0.11, MARGIN, 40)), 0);
}

Rect slide_footer_row(const Player *player) {
    Rect area = within_margins(player->ui);
    return cut_bottom(&area, FOOT, 0);
}

void slide_view(Player *player, SlideFooter footer) {
    Ui *ui = player->ui;
    Rect area = within_margins(ui);
    cut_top(&area, TOP, 0);
    const Rect foot = cut_bottom(&area, FOOT, 0);
    if (slide_is_title_page(player->slide)) {
        slide_title_page(ui, player->slide, area);
    } else {
        slide_heading(ui, player->slide, &area);
        player_draw_scene(player, area);
    }
    draw_footer(ui, footer, foot);
}
