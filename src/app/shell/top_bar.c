#include "app/shell/chrome.h"
#include "app/shell/commands.h"
#include "app/shell/menus.h"

enum { BUTTON_HEIGHT = 32, TOOL_GAP = 6, ROOMY_WIDTH = 1180, TABS_WIDTH = 452 };

static Rect cut_for(const Ui *ui, Rect *row, const Button *button, double gap) {
    return cut_left(row, fmax(button_width(ui, button), BUTTON_HEIGHT), gap);
}

static void command_at_left(App *app, const char *name, Rect *row, Button button, double gap) {
    command_button(app, name, cut_for(&app->ui, row, &button, gap), button);
}

typedef struct {
    const char *command; // or else it opens the menu
    void (*menu)(App *app, Rect rect, Button button);
    Button button;
} BarButton;

// Only measures unless `draws`. Returns the width.
static double tools(App *app, Rect bar, bool is_roomy, bool draws) {
    const History *history = app_history(app);
    const BarButton all[] = {
        {"undo",
         NULL,
         {.icon = ICON_UNDO,
          .look = BUTTON_QUIET,
          .is_disabled = !history_can_undo(history) && !app_undoes_library(app)}},
        {"redo", NULL, {.icon = ICON_REDO, .look = BUTTON_QUIET, .is_disabled = !history_can_redo(history)}},
        {is_roomy ? "help" : NULL, NULL, {"?", .look = BUTTON_QUIET}},
        {NULL, file_menu, {"File", .opens_menu = true, .tip = "Documents and the clipboard"}},
        {NULL, learn_menu, {"Learn", .opens_menu = true, .tip = "Lessons, and the keys"}},
        {NULL, present_menu, {"Present", .opens_menu = true, .tip = "Build a talk, and give it"}},
        {NULL,
         share_menu,
         {"Share", .opens_menu = true,
          .tip = "A web page, a clip or a link, for someone who installs nothing"}},
        {"export",
         NULL,
         {"Export", .tip = "Hand motions to the web, an app, an engine or code", .look = BUTTON_PRIMARY}},
    };
    const double start = bar.x;
    for (const BarButton *tool = all; tool < all + COUNT_OF(all); tool++) {
        if (!tool->command && !tool->menu)
            continue;
        const Rect rect = cut_for(&app->ui, &bar, &tool->button,
                                  tool == all || tool == all + COUNT_OF(all) - 1 ? 0 : TOOL_GAP);
        if (draws && tool->menu)
            tool->menu(app, rect, tool->button);
        else if (draws)
            command_button(app, tool->command, rect, tool->button);
    }
    return bar.x - start;
}

static void tabs(App *app, Rect row) {
    for (int i = 0; i < scene_count(); i++) {
        const Scene *scene = scene_at(i);
        if (!scene->is_example && scene->key)
            command_at_left(app, scene->name, &row,
                            (Button){scene->title, .tip = scene->tip, .look = BUTTON_QUIET,
                                     .is_current = scene == app->slide.scene},
                            4);
    }
    const Scene *current = app->slide.scene;
    const Button more = {current->is_example ? current->title : "Examples", .opens_menu = true,
                         .tip = "Curves at work", .look = BUTTON_QUIET, .is_current = current->is_example};
    examples_menu(app, cut_for(&app->ui, &row, &more, 0), more);
}

void top_bar(App *app, Rect bar, double tabs_x) {
    Ui *ui = &app->ui;
    bar = rect_with_height(bar, BUTTON_HEIGHT);
    const bool is_roomy = bar.w >= ROOMY_WIDTH;
    const Rect right = cut_right(&bar, tools(app, bar, is_roomy, false), GAP);
    // The tabs line up with the scene where there is room.
    Rect brand = cut_left(&bar, clamp(bar.w - TABS_WIDTH, 2 * BUTTON_HEIGHT + 4, tabs_x - bar.x), 0);
    if (brand.w >= 104 + BUTTON_HEIGHT) {
        cut_left(&brand, 4, 0);
        label_cut(ui, &brand, (TextStyle){FONT_BOLD, TEXT_TITLE, ui->theme->text, ALIGN_LEFT}, "easel", GAP);
    }
    const bool is_put_away = !app->catalogue.is_docked && app->slide.scene->docks_catalogue;
    command_at_left(app, "catalogue", &brand,
                    (Button){.icon = ICON_SIDEBAR, .look = is_put_away ? BUTTON_RAISED : BUTTON_QUIET}, 0);
    view_menu(app, cut_left(&brand, BUTTON_HEIGHT, 0),
              (Button){.icon = ICON_THEME, .tip = "Theme and size", .look = BUTTON_QUIET});
    tabs(app, bar);
    tools(app, right, is_roomy, true);
}
