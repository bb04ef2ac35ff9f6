// The help overlay, made from the command table.
#include "app/dialogs/dialog.h"
#include "app/shell/commands.h"

enum { COLUMNS = 3, ROW_HEIGHT = 22, HEADING_HEIGHT = 26, SECTION_GAP = 12, FOOTER_HEIGHT = 44 };

static const struct {
    const char *title;
    int page, column;
} SECTIONS[SECTION_COUNT] = {
    [SECTION_SCENE] = {"Scenes", HELP_ON_CURVES, 0},
    [SECTION_CURVES] = {"Curves", HELP_ON_CURVES, 1},
    [SECTION_PLAY] = {"Time", HELP_ON_CURVES, 2},
    [SECTION_VIEW] = {"View", HELP_ON_CURVES, 2},
    [SECTION_GENERAL] = {"General", HELP_ON_CURVES, 2},
    [SECTION_FILE] = {"Documents", HELP_ON_TALKS, 0},
    [SECTION_SLIDES] = {"Slides", HELP_ON_TALKS, 0},
    [SECTION_PRESENTING] = {"Presenting", HELP_ON_TALKS, 1},
    [SECTION_LESSONS] = {"In the Learn menu", HELP_ON_TALKS, 2},
    [SECTION_SHARE] = {"In the Share menu", HELP_ON_TALKS, 2},
};

static const char *const FOOTERS[] = {
    [HELP_ON_CURVES] =
        "Tab walks the controls, Enter works one, and the arrows move it. Escape or a right click cancels a drag.\n"
        "A curve is a line of text: try 3t^2 - 2t^3, flip | square | flip, or mix(A, easeOutBack, w).",
    [HELP_ON_TALKS] = "While presenting, a number and Enter jumps to that slide.\n"
                      "Every slide stays live, and what you try on it is put back when you leave it."};

// Of either page, so that the dialog holds still.
static double tallest_column(void) {
    double heights[COUNT_OF(FOOTERS)][COLUMNS] = {{0}}, tallest = 0;
    for (int section = 0; section < SECTION_COUNT; section++)
        heights[SECTIONS[section].page][SECTIONS[section].column] += HEADING_HEIGHT + SECTION_GAP;
    for (size_t i = 0; i < command_count(); i++) {
        const Section section = command_at(i).section;
        tallest = fmax(tallest, heights[SECTIONS[section].page][SECTIONS[section].column] += ROW_HEIGHT);
    }
    return tallest;
}

static void list_section(App *app, Section section, Rect *column, double squeeze) {
    Ui *ui = &app->ui;
    label(ui, cut_top(column, HEADING_HEIGHT * squeeze, 0), style_heading(ui), SECTIONS[section].title);
    for (size_t i = 0; i < command_count(); i++) {
        const Command command = command_at(i);
        if (command.section != section || !command_suits_host(app, &command))
            continue;
        const char *keys = command_keys(ui, &command);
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
    static const char *const tabs[] = {"Curves and scenes", "Files and talks", NULL};
    Ui *ui = &app->ui;
    Rect inside = dialog_frame(app, "Keys", 984, tallest_column() + FOOTER_HEIGHT + 88);
    const double width = segments_width(ui, tabs);
    app->help_page = ui_segments(
        ui, "help-page", (Rect){rect_right(inside) - 36 - width, inside.y - 44, width, CONTROL_HEIGHT}, tabs,
        app->help_page, NULL);
    paragraph(ui, cut_bottom(&inside, FOOTER_HEIGHT - 4, 0), style_note(ui, ALIGN_LEFT),
              FOOTERS[app->help_page]);
    Rect columns[COLUMNS];
    for (int i = 0; i < COLUMNS; i++)
        columns[i] = rect_cell(inside, COLUMNS, 1, 36, i);
    for (int section = 0; section < SECTION_COUNT; section++)
        if (SECTIONS[section].page == app->help_page)
            list_section(app, (Section)section, &columns[SECTIONS[section].column],
                         fmin(1, inside.h / tallest_column()));
}
