#include "app/dialogs/browser.h"

#include "app/dialogs/dialog.h"
#include "ui/field.h"

#include <string.h>
#include <time.h>

enum { ROW_HEIGHT = 28, TIME_WIDTH = 132 };

void browser_free(Browser *browser) {
    Text *const texts[] = {&browser->folder, &browser->name, &browser->extension, &browser->problem,
                           &browser->folder_before};
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        text_free(texts[i]);
    folder_free(&browser->entries);
}

// Stays where it is, and says why, if the folder cannot be read.
static void on_folder(App *app, Request *look) {
    Browser *browser = &app->browser;
    Reply *reply = &look->reply;
    // The folder that it remembered may have gone.
    if (!reply->is_folder && strcmp(text_of(&look->path), ".") != 0) {
        request_send(&app->requests, REQUEST_LOOK, ".", on_folder);
        return;
    }
    text_set(&browser->problem, reply->failed ? reply->error.message : "");
    browser->asks_to_replace = false;
    if (reply->failed)
        return;
    text_set(&browser->folder, reply->path.bytes);
    folder_free(&browser->entries);
    browser->entries = reply->entries;
    reply->entries = (Folder){0};
    browser->chosen = -1;
    browser->scroll = 0;
}

static void go_to(App *app, const char *folder) {
    request_send(&app->requests, REQUEST_LOOK, folder, on_folder)->wants_times = app->browser.stays_in_folder;
}

void browser_remember(Browser *browser, const char *path) {
    text_clear(&browser->folder);
    text_append_bytes(&browser->folder, path, (size_t)(path_name(path) - path));
}

// The system's dialog has not asked about this name.
static void on_completed_name(App *app, Request *look) {
    if (look->reply.stamp == 0)
        app->browser.on_chosen(app, look->path.bytes);
    else
        app_notify(app, "Nothing was saved: %s is there already. To replace it, choose it by its whole name.",
                   path_name(look->path.bytes));
}

static void on_system_choice(App *app, Request *choice) {
    Browser *browser = &app->browser;
    const char *path = text_of(&choice->reply.path), *extension = path_extension(text_of(&choice->path));
    if (choice->reply.failed)
        return;
    browser_remember(browser, path);
    // Windows may take the end of "talk v1.2" for an extension, and add none.
    if (*extension && browser->wants && !browser->wants(path) && !app->host.is_browser)
        text_append(&request_send(&app->requests, REQUEST_LOOK, path, on_completed_name)->path, extension);
    else
        browser->on_chosen(app, path);
}

void browser_open(App *app, const BrowseOptions *options, void (*on_chosen)(App *app, const char *path)) {
    Browser *browser = &app->browser;
    const char *suggested = options->suggested ? options->suggested : "";
    browser->on_chosen = on_chosen;
    browser->wants = options->wants;
    if (browser->is_the_systems && !options->folder) {
        Request *choice = request_send(&app->requests, REQUEST_CHOOSE, suggested, on_system_choice);
        choice->title = options->title;
        text_set(&choice->folder, text_of(&browser->folder));
        return;
    }
    app->dialog_under = app->dialog == DIALOG_BROWSER ? app->dialog_under : app->dialog;
    app->dialog = DIALOG_BROWSER;
    browser->title = options->title;
    browser->stays_in_folder = options->folder != NULL;
    browser->is_saving = options->suggested != NULL;
    text_set(&browser->name, suggested);
    text_set(&browser->extension, path_extension(suggested));
    if (browser->folder_before.length)
        text_set(&browser->folder, browser->folder_before.bytes);
    const char *usual = browser->folder.length ? browser->folder.bytes : ".";
    text_set(&browser->folder_before, options->folder ? usual : "");
    go_to(app, options->folder ? options->folder : usual);
    ui_focus(&app->ui, ui_id("file-name"));
}

// What is typed may be a whole path, start with ~, or be in the quotes that a file manager copies.
static const char *path_of(const Browser *browser, Ui *ui, const char *name) {
    const size_t length = strlen(name);
    if (length > 2 && strchr("\"'", name[0]) && name[length - 1] == name[0])
        name = ui_format(ui, "%.*s", (int)length - 2, name + 1);
    if ((name[0] == '~' && (name[1] == '/' || !name[1])) || path_is_absolute(name))
        return name;
    return ui_format(ui, "%s%s%s", text_of(&browser->folder), browser->folder.length > 1 ? "/" : "", name);
}

static void on_file(App *app, Request *look) {
    Browser *browser = &app->browser;
    if (app->dialog != DIALOG_BROWSER)
        return;
    const bool exists = look->reply.stamp != 0, is_sure = browser->asks_to_replace;
    browser->asks_to_replace = browser->is_saving && exists && !is_sure;
    text_clear(&browser->problem);
    if (browser->asks_to_replace || (!browser->is_saving && !exists)) {
        text_append_format(&browser->problem,
                           exists ? "%s is there already. Replace it?" : "There is no file %s.",
                           path_name(look->path.bytes));
        return;
    }
    dialog_close(app);
    browser_remember(browser, look->reply.path.bytes);
    browser->on_chosen(app, look->path.bytes);
}

// `note` holds the name as it was typed or picked.
static void on_name(App *app, Request *look) {
    Browser *browser = &app->browser;
    const char *path = look->path.bytes;
    if (look->reply.is_folder) {
        if (strcmp(look->note.bytes, text_of(&browser->name)) == 0) {
            text_clear(&browser->name);
            editor_start(&app->ui.field.editor, "");
        }
        on_folder(app, look);
    } else if (browser->is_saving && !(browser->wants ? browser->wants(path) : *path_extension(path))) {
        text_append(&request_send(&app->requests, REQUEST_LOOK, path, on_file)->path,
                    browser->extension.bytes);
    } else {
        on_file(app, look);
    }
}

static void set_name(Browser *browser, const char *name) {
    text_set(&browser->name, name);
    text_clear(&browser->problem);
    browser->asks_to_replace = false;
}

static void folder_row(App *app, Rect row) {
    Browser *browser = &app->browser;
    Ui *ui = &app->ui;
    if (ui_button_left(ui, "folder-up", &row, &(Button){"Up", .tip = "The folder above"}))
        go_to(app, path_of(browser, ui, ".."));
    if (ui_button_left(ui, "folder-home", &row, &(Button){"Home", .tip = "Your home folder"}))
        go_to(app, "~");
    const Rect all = cut_right(&row, switch_width(ui, "All files"), GAP);
    // The end of a path says most.
    const char *shown = text_of(&browser->folder);
    while (label_width(ui, style_code(ui, ALIGN_LEFT), shown) > row.w - 16 && strchr(shown + 1, '/'))
        shown = strchr(shown + 1, '/');
    label(ui, row, style_code(ui, ALIGN_LEFT),
          ui_format(ui, "%s%s", shown == text_of(&browser->folder) ? "" : "…", shown));
    browser->shows_all = ui_switch(ui, "all-files", all, "All files", browser->shows_all,
                                   "Also list hidden files, and those of other kinds");
}

const char *file_time_text(Ui *ui, double seconds) {
    const time_t written = (time_t)seconds;
    const struct tm *local = written ? localtime(&written) : NULL;
    char when[32];
    return local && strftime(when, sizeof when, "%d %b, %H:%M", local) ? ui_format(ui, "%s", when) : "gone";
}

static bool entry_row(Ui *ui, const FolderEntry *entry, Rect row, bool is_chosen, bool *opened) {
    const Touch touch =
        ui_control(ui, ui_format(ui, "entry:%s", entry->name), row, (ControlOptions){.skips_tab = true});
    draw_panel(&ui->draw, row, CONTROL_RADIUS - 1,
               touch_color(ui, touch, is_chosen ? ui->theme->raised : (Color){0}));
    draw_icon(&ui->draw, entry->is_folder ? ICON_FOLDER : ICON_NONE, rect_centre(cut_left(&row, 32, 0)),
              ui->theme->dim);
    if (entry->time > 0)
        label(ui, rect_inset(cut_right(&row, TIME_WIDTH, GAP), GAP, 0), style_note(ui, ALIGN_RIGHT),
              file_time_text(ui, entry->time));
    label(ui, row, (TextStyle){FONT_REGULAR, TEXT_BODY, ui->theme->text, ALIGN_LEFT}, entry->name);
    *opened |= touch.pressed && ui->event.clicks == 2;
    return touch.pressed;
}

// Returns the name of an entry that was opened, or NULL.
static const char *entry_list(Browser *browser, Ui *ui, Rect well, int step) {
    const FolderEntry **listed = ARENA_NEW(&ui->now.arena, const FolderEntry *, browser->entries.count);
    int count = 0;
    for (size_t i = 0; i < browser->entries.count; i++) {
        const FolderEntry *entry = &browser->entries.items[i];
        const bool is_wanted = entry->name[0] != '.' && (!browser->wants || browser->wants(entry->name));
        if (is_wanted || (!browser->stays_in_folder &&
                          (browser->shows_all || (entry->is_folder && entry->name[0] != '.'))))
            listed[count++] = entry;
    }
    draw_panel(&ui->draw, well, CONTROL_RADIUS, ui->theme->background);
    const Rect view = {well.x + 4, well.y + 4, well.w - 16, well.h - 8};
    if (count == 0)
        label(ui, view, style_note(ui, ALIGN_CENTRE),
              browser->stays_in_folder ? "There are none."
              : browser->is_saving     ? "No files of this kind here yet."
                                       : "Nothing here that easel reads. Go up, or type a path below.");
    int picked = step && count ? clamp_int(browser->chosen + step, 0, count - 1) : -1;
    if (picked >= 0)
        scroll_to_show(view.h, picked * ROW_HEIGHT, (picked + 1) * ROW_HEIGHT, &browser->scroll);
    ui_scroll(ui, "entries-scroll", view, count * ROW_HEIGHT, &browser->scroll);
    bool opened = false;
    const DrawState before = draw_clip(&ui->draw, view);
    for (int i = (int)(browser->scroll / ROW_HEIGHT); i < count && i * ROW_HEIGHT < browser->scroll + view.h;
         i++)
        if (entry_row(ui, listed[i],
                      (Rect){view.x, view.y + i * ROW_HEIGHT - round(browser->scroll), view.w, ROW_HEIGHT},
                      i == browser->chosen, &opened))
            picked = i;
    ui->draw.state = before;
    if (picked < 0)
        return NULL;
    browser->chosen = picked;
    if (!listed[picked]->is_folder || !browser->is_saving || step)
        set_name(browser, listed[picked]->name);
    if (step)
        editor_start(&ui->field.editor, browser->name.bytes);
    return opened ? ui_format(ui, "%s", listed[picked]->name) : NULL;
}

void browser_dialog(App *app) {
    Browser *browser = &app->browser;
    Ui *ui = &app->ui;
    Rect area = dialog_frame(app, browser->title, 720, 560);
    if (!browser->stays_in_folder)
        folder_row(app, cut_top(&area, CONTROL_HEIGHT, GAP));
    Rect row = cut_bottom(&area, 32, 0);
    const TextStyle style = {FONT_REGULAR, TEXT_BODY,
                             browser->problem.length ? ui->theme->fault : ui->theme->dim, ALIGN_LEFT};
    label(ui, cut_bottom(&area, 32, 0), style,
          browser->problem.length ? browser->problem.bytes : "Double-click, or use the arrows and Enter.");
    const int step =
        ui_field_is_editing(ui, "file-name") ? ui_take_key(ui, KEY_DOWN, 0) - ui_take_key(ui, KEY_UP, 0) : 0;
    const char *opened = entry_list(browser, ui, area, step);

    const Rect accept = cut_right(&row, 104, 8);
    const FieldOptions options = {"The file's name, or a whole path", "Name or path", FONT_MONO,
                                  .passes_escape = true};
    const FieldResult field = ui_field(ui, "file-name", row, text_of(&browser->name), &options);
    if (field.changed)
        set_name(browser, field.text);
    const char *verb = browser->asks_to_replace ? "Replace" : browser->is_saving ? "Save" : "Open";
    const bool accepted =
        ui_button(ui, "file-accept", accept, &(Button){verb, .tip = verb, .look = BUTTON_PRIMARY}) ||
        field.submitted;
    const char *name = opened ? opened : accepted ? text_of(&browser->name) : "";
    if (*name)
        text_set(&request_send(&app->requests, REQUEST_LOOK, path_of(browser, ui, name), on_name)->note,
                 name);
    if (field.submitted)
        ui_focus(ui, ui_id("file-name"));
}
