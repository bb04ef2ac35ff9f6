#include "app/shell/menus.h"

#include "app/shell/commands.h"

enum { MOST_ITEMS = 28 };

typedef struct {
    MenuItem items[MOST_ITEMS];
    const char *commands[MOST_ITEMS]; // NULL for an item that is none
    int count;
} Menu;

// Looking commands up for a menu that is closed, and that no event could open, is wasted on every frame.
static bool is_closed(App *app, const char *name, Rect rect, Button button) {
    const ControlId id = ui_id(name);
    if (app->ui.open_menu == id || app->ui.focus == id || app->ui.hot == id)
        return false;
    ui_menu(&app->ui, name, rect, button, &(MenuItem){""}, 0);
    return true;
}

// `names` ends with NULL. The first starts a group, as does one after "".
static void add_commands(App *app, Menu *menu, const char *const *names) {
    for (size_t i = 0; names[i] && menu->count < MOST_ITEMS; i++) {
        Command command;
        if (!command_find(names[i], &command) || !command_is_available(app, &command))
            continue;
        menu->commands[menu->count] = names[i];
        menu->items[menu->count] =
            (MenuItem){command.label, command_keys(&app->ui, &command), command.is_on && command.is_on(app),
                       i > 0 ? !*names[i - 1] : menu->count > 0};
        menu->count++;
    }
}

// Returns the place of a chosen item that is no command, or -1.
static int show(App *app, const char *name, Rect rect, Button button, const Menu *menu) {
    const int chosen = ui_menu(&app->ui, name, rect, button, menu->items, menu->count);
    if (chosen >= 0 && menu->commands[chosen])
        command_run_named(app, menu->commands[chosen]);
    return chosen >= 0 && !menu->commands[chosen] ? chosen : -1;
}

// The name of the folder tells two files of one name apart, and the time two drafts.
static const char *whereabouts(App *app, size_t place) {
    const char *path = app->recent.paths[place];
    const int length = (int)(path_name(path) - path);
    if (!drafts_hold(app, path))
        return path_name(ui_format(&app->ui, "%.*s", length - (length > 0), path));
    return file_time_text(&app->ui, app->recent.times[place]);
}

static void on_recent_time(App *app, Request *look) {
    for (size_t i = 0; i < app->recent.count; i++)
        if (strcmp(app->recent.paths[i], look->path.bytes) == 0)
            app->recent.times[i] = look->reply.time;
}

void file_menu(App *app, Rect rect, Button button) {
    if (is_closed(app, "file-menu", rect, button))
        return;
    Menu menu = {0};
    add_commands(app, &menu,
                 (const char *[]){"new", "open", "match-recording", "drafts", "save", "save-as", NULL});
    const int first_recent = menu.count;
    for (size_t i = 0; i < app->recent.count; i++)
        menu.items[menu.count++] =
            (MenuItem){ui_format(&app->ui, "%zu  %.72s", i + 1, path_name(app->recent.paths[i])),
                       whereabouts(app, i), .starts_group = i == 0};
    add_commands(app, &menu, (const char *[]){"paste", "copy", "copy-text", "", "quit", NULL});
    const ControlId open_before = app->ui.open_menu;
    const int chosen = show(app, "file-menu", rect, button, &menu);
    if (chosen >= 0)
        source_open(app, app->recent.paths[chosen - first_recent]);
    for (size_t i = 0; i < app->recent.count && app->ui.open_menu != open_before; i++)
        if (drafts_hold(app, app->recent.paths[i]))
            request_send(&app->requests, REQUEST_LOOK, app->recent.paths[i], on_recent_time);
}

static void command_menu(App *app, const char *name, Rect rect, Button button, const char *const *commands) {
    if (is_closed(app, name, rect, button))
        return;
    Menu menu = {0};
    add_commands(app, &menu, commands);
    show(app, name, rect, button, &menu);
}

void view_menu(App *app, Rect rect, Button button) {
    command_menu(app, "view-menu", rect, button,
                 (const char *[]){"theme", "", "scale-up", "scale-down", "scale-reset", NULL});
}

void present_menu(App *app, Rect rect, Button button) {
    command_menu(app, "present-menu", rect, button,
                 (const char *[]){"present", "controls", "", "slides", "add-slide", "", "speaker",
                                  "next-display", "full-screen", NULL});
}

void share_menu(App *app, Rect rect, Button button) {
    command_menu(app, "share-menu", rect, button,
                 !app_has_talk(app)
                     ? (const char *[]){"spec", "save-page", "clip", "save-pdf", "", "copy-link",
                                        "copy-embed", "link-address", "", "start-again", NULL}
                     : (const char *[]){"spec", "save-page", "save-page-notes", "clip", "", "save-pdf",
                                        "save-pdf-steps", "save-pdf-notes", "", "copy-link", "copy-embed",
                                        "link-address", "", "start-again", NULL});
}

void learn_menu(App *app, Rect rect, Button button) {
    if (is_closed(app, "learn-menu", rect, button))
        return;
    const char *names[MOST_LESSONS + 1] = {0};
    for (size_t i = 0; i < MOST_LESSONS && i < LESSON_COUNT; i++)
        names[i] = LESSONS[i].command;
    Menu menu = {0};
    add_commands(app, &menu, names);
    add_commands(app, &menu, (const char *[]){"read", "make-exercise", "remove-exercise", "", "help", NULL});
    show(app, "learn-menu", rect, button, &menu);
}

void examples_menu(App *app, Rect rect, Button button) {
    if (is_closed(app, "examples", rect, button))
        return;
    const char *names[MOST_ITEMS + 1] = {0};
    for (int i = 0, count = 0; i < scene_count() && count < MOST_ITEMS; i++)
        if (scene_at(i)->is_example)
            names[count++] = scene_at(i)->name;
    Menu menu = {0};
    add_commands(app, &menu, names);
    show(app, "examples", rect, button, &menu);
}
