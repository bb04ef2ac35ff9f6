#include "app/dialogs/dialog.h"

void dialog_close(App *app) {
    app->dialog = app->dialog == DIALOG_BROWSER ? app->dialog_under : DIALOG_NONE;
    ui_focus(&app->ui, 0);
}

const char *dialog_sentence(Ui *ui, const char *line) {
    const size_t length = strcspn(line, "\n");
    const bool is_name = text_starts_with(line, "ffmpeg") || (*line && line[1] == ' ' && *line != 'a');
    return length == 0 ? ""
                       : ui_format(ui, "%c%.*s. ",
                                   !is_name && *line >= 'a' && *line <= 'z' ? *line - 'a' + 'A' : *line,
                                   (int)length - 1, line + 1);
}

// Such a dialog is not closed by a stray click beside it.
static bool holds_work(const App *app) {
    return app->dialog == DIALOG_MATCH || (app->dialog == DIALOG_CLIP && app->clip.job) ||
           (app->dialog == DIALOG_PICKER && app->picker.task.is_running);
}

Rect dialog_frame(App *app, const char *title, double width, double height) {
    Ui *ui = &app->ui;
    const bool pressed_outside = ui_modal(ui, "dialog-outside") && !holds_work(app);
    draw_panel(&ui->draw, ui->window, 0,
               color_fade(DARK_THEME.background, app->preferences.is_light ? 0.35 : 0.7));
    Rect box = rect_around(rect_centre(ui->window), fmin(width, ui->window.w - 2 * MARGIN),
                           fmin(height, ui->window.h - 2 * MARGIN));
    draw_floating(ui, box, PANEL_RADIUS + 4, ui->theme->panel);
    ui_block(ui, "dialog", box);
    box = rect_inset(box, 24, 0);
    cut_bottom(&box, 24, 0);
    Rect header = cut_top(&box, 60, 0);
    header.w += 8;
    if (ui_button_right(ui, "leave:dialog", &header,
                        &(Button){.icon = ICON_CLOSE, .tip = "Close", .look = BUTTON_QUIET}) ||
        pressed_outside)
        dialog_close(app);
    label(ui, header, (TextStyle){FONT_BOLD, 17, ui->theme->text, ALIGN_LEFT}, title);
    return box;
}

void dialog_progress_bar(Ui *ui, Rect area, const char *words, double share) {
    Rect row = cut_top(&area, 24, 12);
    label(ui, cut_right(&row, 48, 0), style_code(ui, ALIGN_RIGHT), ui_format(ui, "%d%%", (int)(100 * share)));
    label(ui, row, (TextStyle){FONT_BOLD, TEXT_LARGE, ui->theme->text, ALIGN_LEFT}, words);
    draw_panel(&ui->draw, area, area.h / 2, ui->theme->raised);
    area.w = lerp(area.h, area.w, share);
    draw_box(&ui->draw, area, area.h / 2, ui->theme->curves[0]);
}

bool dialog_progress(Ui *ui, Rect area, const char *words, double share, const char *name, const char *tip) {
    area = rect_with_height(area, 96);
    Rect buttons = cut_bottom(&area, 32, 20);
    dialog_progress_bar(ui, area, words, share);
    return ui_button(ui, name, cut_right(&buttons, 104, 0), &(Button){"Cancel", .tip = tip});
}
