#include "app/chrome.h"
#include "app/commands.h"
#include "ui/menu.h"

enum { BUTTON_HEIGHT = 32, MOST_MENU_ITEMS = 24, TOOLS_WIDTH = 444, TABS_WIDTH = 440 };

static void command_at_left(App *app, const char *name, Rect *row, Button button, double gap) {
    command_button(app, name, cut_left(row, fmax(button_width(&app->ui, &button), BUTTON_HEIGHT), gap),
                   button);
}

// `names` ends with NULL, and "" in it starts a group.
static void command_menu(App *app, const char *name, Rect *row, Button button, const char *const *names) {
    Ui *ui = &app->ui;
    MenuItem items[MOST_MENU_ITEMS];
    Command commands[MOST_MENU_ITEMS];
    int count = 0;
    for (size_t i = 0; names[i] && count < MOST_MENU_ITEMS; i++) {
        Command *command = &commands[count];
        if (command_find(names[i], command))
            items[count++] = (MenuItem){command->label, command_keys(ui, command),
                                        command->is_on && command->is_on(app), i > 0 && !*names[i - 1]};
    }
    const int chosen = ui_menu(ui, name, cut_left(row, button_width(ui, &button), 8), button, items, count);
    if (chosen >= 0)
        command_run(app, &commands[chosen]);
}

static void tools(App *app, Rect *bar) {
    static const char *const file_items[] = {"open",      "export", "",     "paste", "copy",
                                             "copy-text", "",       "quit", NULL};
    static const char *const view_items[] = {
        "theme", "catalogue", "", "scale-up", "scale-down", "scale-reset", "", "full-screen", NULL};
    Ui *ui = &app->ui;
    const Button file = {"File", .opens_menu = true, .tip = "Curves in and out"};
    const Button view = {"View", .opens_menu = true, .tip = "Theme, size and full screen"};
    const Button export = {"Export", .tip = "Hand the focused curve to CSS, an engine or code"};
    const Button present = {"Present  F5", .look = BUTTON_PRIMARY};
    const double width = 3 * BUTTON_HEIGHT + button_width(ui, &file) + button_width(ui, &view) +
                         button_width(ui, &export) + button_width(ui, &present) + 5 * 8;
    Rect row = cut_right(bar, width, GAP);
    command_at_left(
        app, "undo", &row,
        (Button){.icon = ICON_UNDO, .look = BUTTON_QUIET, .is_disabled = !history_can_undo(&app->history)},
        0);
    command_at_left(
        app, "redo", &row,
        (Button){.icon = ICON_REDO, .look = BUTTON_QUIET, .is_disabled = !history_can_redo(&app->history)},
        8);
    command_menu(app, "file-menu", &row, file, file_items);
    command_menu(app, "view-menu", &row, view, view_items);
    command_button(app, "help", cut_left(&row, BUTTON_HEIGHT, 8), (Button){"?"});
    command_at_left(app, "export", &row, export, 8);
    command_button(app, "present", row, present);
}

void top_bar(App *app, Rect bar, double tabs_x) {
    Ui *ui = &app->ui;
    bar = rect_with_height(bar, BUTTON_HEIGHT);
    // The tabs line up with the scene where there is room.
    const double needed = TOOLS_WIDTH + TABS_WIDTH;
    Rect brand = cut_left(&bar, clamp(bar.w - needed, 108, tabs_x - bar.x), 0);
    cut_left(&brand, 4, 0);
    label_cut(ui, &brand, (TextStyle){FONT_BOLD, TEXT_TITLE, ui->theme->text, ALIGN_LEFT}, "easel", GAP);
    command_at_left(app, "catalogue", &brand,
                    (Button){.icon = ICON_SIDEBAR,
                             .look = app->catalogue.is_docked || !scene_at(app->slide.scene)->docks_catalogue
                                         ? BUTTON_QUIET
                                         : BUTTON_RAISED},
                    0);
    const char *examples[MAX_SCENES + 1] = {0};
    int example_count = 0;
    for (int i = 0; i < scene_count(); i++) {
        const Scene *scene = scene_at(i);
        if (scene->is_example)
            examples[example_count++] = scene->name;
        else
            command_at_left(app, scene->name, &bar,
                            (Button){scene->title, .tip = scene->tip, .look = BUTTON_QUIET,
                                     .is_current = i == app->slide.scene},
                            4);
    }
    const Scene *current = scene_at(app->slide.scene);
    const Button more = {current->is_example ? current->title : "Examples", .opens_menu = true,
                         .tip = "Curves at work", .look = BUTTON_QUIET, .is_current = current->is_example};
    if (example_count > 0)
        command_menu(app, "examples", &bar, more, examples);
    tools(app, &bar);
}
