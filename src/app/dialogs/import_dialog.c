#include "app/dialogs/import_dialog.h"

#include "app/dialogs/dialog.h"

enum { PICKER_WIDTH = 980, MESSAGE_WIDTH = 680 };

static const char *file_name(const App *app) {
    return path_name(text_of(&app->picker.task.path));
}

static bool is_open(const App *app) {
    return app->dialog == DIALOG_PICKER ||
           (app->dialog == DIALOG_BROWSER && app->dialog_under == DIALOG_PICKER);
}

static bool has_result(const Picker *picker) {
    return picker->import.curves.count > 0 || picker->failure.length > 0;
}

static double picker_height(const Picker *picker) {
    return picker->import.curves.count <= 6 ? 420 : 640;
}

// With nothing to choose or to read at length, a notice does.
static void show_result(App *app, Import *import, const Error *failure) {
    Picker *picker = &app->picker;
    const bool is_first = !has_result(picker);
    if (!failure)
        app_show_cards(app);
    const Stage stage = app_stage(app);
    picker_show(picker, &stage, import);
    text_set(&picker->failure, failure ? failure->message : "");
    if (failure ? picker->note_count > 0 || picker->ambiguous_number.length > 0
                : !is_first || picker_is_needed(picker))
        return;
    if (failure) {
        app_notify(app, "%s", failure->message);
    } else {
        const bool has_room = app->slide.card_count < MAX_CARDS;
        picker_take(picker, &stage, 0);
        if (has_room)
            app_notify(app, "Added the curve of %s as %c.", file_name(app), app->slide.focus);
    }
    *(app->dialog == DIALOG_PICKER ? &app->dialog : &app->dialog_under) = DIALOG_NONE;
}

static void on_named_file(App *app, Request *read) {
    import_task_take_file(&app->picker.task, read);
    import_dialog_work(app);
}

void import_dialog_work(App *app) {
    ImportTask *task = &app->picker.task;
    if (!is_open(app) && task->path.length > 0)
        picker_free(&app->picker);
    if (!task->is_running)
        return;
    Import import;
    Error error;
    const TaskStatus status = import_task_work(task, app->tools.pacer, &import, &error);
    if (status == TASK_RUNNING)
        import_task_ask(task, &app->requests, on_named_file);
    else
        show_result(app, &import, status == TASK_FAILED ? &error : NULL);
}

void import_dialog_open(App *app, Request *read) {
    if (read->reply.failed) {
        app_notify(app, "%s", read->reply.error.message);
        return;
    }
    ImportTask *task = &app->picker.task;
    picker_free(&app->picker);
    text_set(&task->path, read->path.bytes);
    task->bytes = read->bytes;
    read->bytes = (Text){0};
    import_task_start(task, (ImportOptions){0});
    const Dialog before = is_open(app) ? DIALOG_NONE : app->dialog;
    app->dialog = DIALOG_PICKER;
    import_dialog_work(app);
    // The wrong file, dropped by mistake, does not cancel a clip.
    if (app->dialog == DIALOG_NONE && app->picker.failure.length > 0)
        app->dialog = before;
}

static void draw_progress(App *app) {
    Ui *ui = &app->ui;
    Picker *picker = &app->picker;
    const bool has_curves = picker->import.curves.count > 0;
    const Rect inside = dialog_frame(app, file_name(app), has_curves ? PICKER_WIDTH : 480,
                                     has_curves ? picker_height(picker) : 180);
    if (!dialog_progress(ui, rect_around(rect_centre(inside), 432, inside.h), "Reading its curves",
                         picker->task.progress, "import-cancel", "Stop, and change nothing"))
        return;
    import_task_stop(&picker->task);
    if (!has_curves)
        dialog_close(app);
}

static void draw_failure(App *app) {
    Ui *ui = &app->ui;
    Picker *picker = &app->picker;
    const TextStyle style = {FONT_BOLD, TEXT_BODY, ui->theme->text, ALIGN_LEFT};
    const char *failure = ui_format(ui, "%s%s", picker->failure.bytes, picker->note_count > 0 ? ":" : ".");
    const double words = paragraph_size(ui, style, failure, MESSAGE_WIDTH - 48, 4).y;
    const double list = fmin(360, picker_notes_height(picker, ui, MESSAGE_WIDTH - 48));
    Rect inside = dialog_frame(app, "Nothing was imported", MESSAGE_WIDTH, 116 + 2 * GAP + words + list);
    Rect foot = cut_bottom(&inside, 32, GAP);
    paragraph(ui, cut_top(&inside, words, GAP), style, failure);
    if (picker->note_count > 0)
        picker_draw_notes(picker, ui, inside);
    if (ui_button(ui, "picker-done", cut_right(&foot, 104, MARGIN),
                  &(Button){"Close", .tip = "Go back to the slide"}))
        dialog_close(app);
    picker_draw_decimals(picker, ui, &foot);
}

void import_dialog(App *app) {
    Picker *picker = &app->picker;
    const Stage stage = app_stage(app);
    const bool was_running = picker->task.is_running;
    if (was_running)
        draw_progress(app);
    else if (picker->failure.length > 0)
        draw_failure(app);
    else if (picker_draw(picker, &stage,
                         dialog_frame(app, file_name(app), PICKER_WIDTH, picker_height(picker))))
        dialog_close(app);
    // With another option, a small file is read again at once.
    if (picker->task.is_running && !was_running)
        import_dialog_work(app);
    if (picker->task.is_running)
        ui_wake_in(&app->ui, 0);
}
