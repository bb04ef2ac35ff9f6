// The help overlay, made from the command table.
#include "app/chrome.h"
#include "app/commands.h"

enum { COLUMNS = 3, ROW_HEIGHT = 22, HEADING_HEIGHT = 26, SECTION_GAP = 12, FOOTER_HEIGHT = 44 };

static const struct {
    const char *title;
    int column;
} SECTIONS[SECTION_COUNT] = {
    [SECTION_PLAY] = {"Time", 2}, [SECTION_CURVES] = {"Curves", 1},   [SECTION_SCENE] = {"Scenes", 0},
    [SECTION_VIEW] = {"View", 2}, [SECTION_GENERAL] = {"General", 2},
};

static double tallest_column(void) {
    double heights[COLUMNS] = {0};
    for (int section = 0; section < SECTION_COUNT; section++)
        heights[SECTIONS[section].column] += HEADING_HEIGHT + SECTION_GAP;
    for (size_t i = 0; i < command_count(); i++)
        heights[SECTIONS[command_at(i).section].column] += ROW_HEIGHT;
    return fmax(heights[0], fmax(heights[1], heights[2]));
}

static void list_section(Ui *ui, Section section, Rect *column, double squeeze) {
    label(ui, cut_top(column, HEADING_HEIGHT * squeeze, 0), style_heading(ui), SECTIONS[section].title);
    for (size_t i = 0; i < command_count(); i++) {
        const Command command = command_at(i);
        const char *keys = command_keys(ui, &command);
        if (command.section != section)
            continue;
        Rect row = cut_top(column, ROW_HEIGHT * squeeze, 0);
        if (keys)
            cut_right(&row,
                      label(ui, row, (TextStyle){FONT_MONO, TEXT_SMALL, ui->theme->dim, ALIGN_RIGHT}, keys),
                      8);
        label(ui, row, (TextStyle){FONT_REGULAR, TEXT_BODY, ui->theme->text, ALIGN_LEFT}, command.label);
    }
    cut_top(column, SECTION_GAP * squeeze, 0);
}

void help_dialog(App *app) {
    Ui *ui = &app->ui;
    Rect inside = dialog_frame(app, "Keys", 984, tallest_column() + FOOTER_HEIGHT + 88);
    paragraph(
        ui, cut_bottom(&inside, FOOTER_HEIGHT - 4, 0), style_note(ui, ALIGN_LEFT),
        "Tab walks the controls, Enter works one, and the arrows move it. Escape or a right click cancels a drag.\n"
        "A curve is a line of text: try 3t^2 - 2t^3, flip | square | flip, or mix(A, easeOutBack, w).");
    Rect columns[COLUMNS];
    for (int i = 0; i < COLUMNS; i++)
        columns[i] = rect_cell(inside, COLUMNS, 1, 36, i);
    for (int section = 0; section < SECTION_COUNT; section++)
        list_section(ui, (Section)section, &columns[SECTIONS[section].column],
                     fmin(1, inside.h / tallest_column()));
}
