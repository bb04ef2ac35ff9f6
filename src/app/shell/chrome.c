#include "app/shell/chrome.h"

#include "app/shell/commands.h"
#include "app/workspace/files.h"

enum { TOP_BAR = 52, TRANSPORT_BAR = 60, CATALOGUE_WIDTH = 244, FAULT_BAR = 40 };

void command_button(App *app, const char *name, Rect rect, Button button) {
    Command command;
    if (!button.tip && command_find(name, &command))
        button.tip = command.label;
    if (ui_button(&app->ui, name, rect, &button))
        command_run_named(app, name);
}

void dialog_close(App *app) {
    app->dialog = app->dialog == DIALOG_BROWSER ? app->dialog_under : DIALOG_NONE;
    ui_focus(&app->ui, 0);
}

Rect dialog_frame(App *app, const char *title, double width, double height) {
    Ui *ui = &app->ui;
    const bool pressed_outside = ui_modal(ui, "dialog-outside");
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

static void draw_notice(App *app) {
    Ui *ui = &app->ui;
    const double left = app->notice.until - ui->seconds;
    if (left <= 0)
        return;
    ui_wake_in(ui, left);
    const TextStyle style = {FONT_REGULAR, TEXT_LARGE, ui->theme->background, ALIGN_CENTRE};
    const Vec2 size = paragraph_size(ui, style, app->notice.text.bytes, 720, 12);
    const Rect text = {(ui->window.w - size.x) / 2,
                       app->dialog != DIALOG_NONE ? 16 : ui->window.h - 20 - size.y, size.x, size.y};
    const DrawState before = draw_layer(&ui->draw, LAYER_TIP);
    draw_floating(ui, rect_inset(text, -MARGIN, -10), PANEL_RADIUS, ui->theme->text);
    paragraph(ui, text, style, app->notice.text.bytes);
    ui->draw.state = before;
}

static void draw_tip(Ui *ui) {
    const Control *control = ui_due_tip(ui);
    if (!control)
        return;
    Command command;
    // On a large control it goes by the pointer, where the eye is.
    const Rect about =
        control->rect.h > 64 && !ui->focus_shown ? rect_around(ui->pointer, 0, 28) : control->rect;
    draw_tooltip(ui, about, control->options.tip,
                 command_find(control->name, &command) ? command_keys(ui, &command) : NULL);
}

static void catalogue_and_its_command(App *app, Rect panel) {
    const Stage stage = app_stage(app);
    CatalogueCommand offered[CATALOGUE_MOST_COMMANDS];
    int count = 0;
    for (size_t i = 0; i < command_count() && count < CATALOGUE_MOST_COMMANDS && app->catalogue.query.length;
         i++) {
        const Command command = command_at(i);
        if (!command.is_key_only && command_is_available(app, &command))
            offered[count++] = (CatalogueCommand){command.name, command.label, command.chords[0]};
    }
    const char *chosen = catalogue_panel(&app->catalogue, &stage, &app->gallery, offered, count, panel);
    if (chosen)
        command_run_named(app, chosen);
}

static void catalogue_drawer(App *app, Rect body) {
    Ui *ui = &app->ui;
    const DrawState before = draw_layer(&ui->draw, LAYER_DIALOG);
    app->catalogue.is_drawer_open = !ui_modal(ui, "drawer-outside");
    const Rect panel = cut_left(&body, CATALOGUE_WIDTH, 0);
    draw_floating(ui, panel, PANEL_RADIUS, ui->theme->panel);
    ui_block(ui, "drawer", panel);
    catalogue_and_its_command(app, panel);
    ui->draw.state = before;
}

// The cards come first: the catalogue folds away when they would be cramped beside it.
static bool catalogue_can_dock(const App *app, Rect body) {
    const double width = body.w - CATALOGUE_WIDTH - GAP;
    const int count = app->slide.card_count;
    return scene_at(app->slide.scene)->docks_catalogue && (count <= 4 || width >= 880);
}

static void draw_dialog(App *app) {
    static void (*const dialogs[])(App * app) = {[DIALOG_HELP] = help_dialog,
                                                 [DIALOG_EXPORT] = export_dialog,
                                                 [DIALOG_CLIP] = clip_dialog,
                                                 [DIALOG_PICKER] = picker_dialog,
                                                 [DIALOG_BROWSER] = browser_dialog};
    const DrawState before = draw_layer(&app->ui.draw, LAYER_DIALOG);
    if (app->dialog != DIALOG_NONE)
        dialogs[app->dialog](app);
    app->ui.draw.state = before;
    if (app->export.wants_dialog)
        app->dialog = DIALOG_EXPORT;
    if (app->export.wants_save)
        export_ask_to_save(app);
    app->export.wants_dialog = app->export.wants_save = false;
}

Vec2 chrome_least_size(const App *app) {
    return (Vec2){LEAST_WIDTH + (strip_is_shown(app) ? STRIP_WIDTH + GAP : 0),
                  LEAST_HEIGHT + (app->source.fault.length ? FAULT_BAR : 0)};
}

static void fault_bar(App *app, Rect bar) {
    Ui *ui = &app->ui;
    draw_panel(&ui->draw, bar, CONTROL_RADIUS, color_mix(ui->theme->panel, ui->theme->fault, 0.1));
    bar = rect_inset(bar, GAP, 0);
    label_cut(ui, &bar, (TextStyle){FONT_BOLD, TEXT_BODY, ui->theme->text, ALIGN_LEFT},
              "This is the last good version.", 8);
    label(ui, bar, (TextStyle){FONT_REGULAR, TEXT_BODY, ui->theme->fault, ALIGN_LEFT},
          app->source.fault.bytes);
}

static void scene_or_title_page(App *app, Rect area) {
    Ui *ui = &app->ui;
    const Stage stage = app_stage(app);
    if (!slide_is_title_page(&app->slide)) {
        scene_at(app->slide.scene)->draw(&stage, &app->views, area);
        return;
    }
    draw_panel(&ui->draw, area, PANEL_RADIUS, ui->theme->panel);
    label(ui, cut_bottom(&area, 56, 0), style_note(ui, ALIGN_CENTRE),
          "With a title and no curves, this is a title page. PageDown goes on; N adds a curve.");
    slide_title_page(ui, &app->slide, area);
}

static void workbench(App *app) {
    Ui *ui = &app->ui;
    CatalogueView *catalogue = &app->catalogue;
    Rect body = rect_inset(ui->window, MARGIN, 0);
    const Rect top = cut_top(&body, TOP_BAR, 0), bottom = cut_bottom(&body, TRANSPORT_BAR, 0);
    if (app->source.fault.length)
        fault_bar(app, cut_top(&body, FAULT_BAR - 8, 8));
    const bool has_strip = strip_is_shown(app);
    const Rect strip = has_strip ? cut_right(&body, STRIP_WIDTH, GAP) : body;
    const bool was_docked = catalogue->is_docked;
    catalogue->can_dock = catalogue_can_dock(app, body);
    catalogue->is_docked = catalogue->can_dock && !app->preferences.hides_catalogue;
    // Folding must not snatch it from under the pointer that is picking curves from it.
    if (was_docked && !catalogue->can_dock && ui->has_pointer &&
        rect_contains((Rect){body.x, body.y, CATALOGUE_WIDTH, body.h}, ui->pointer) &&
        scene_at(app->slide.scene)->docks_catalogue)
        catalogue->is_drawer_open = true;
    catalogue->is_drawer_open &= !catalogue->is_docked;

    top_bar(app, top, body.x + CATALOGUE_WIDTH + GAP);
    Rect area = body;
    if (catalogue->is_docked) {
        const Rect panel = cut_left(&area, CATALOGUE_WIDTH, GAP);
        draw_panel(&ui->draw, panel, PANEL_RADIUS, ui->theme->panel);
        catalogue_and_its_command(app, panel);
    }
    // The bar and the catalogue may have changed the cards.
    cards_refresh(&app->cards, &app->slide, &app->gallery);
    scene_or_title_page(app, area);
    transport_bar(app, bottom);
    // Last, since it may put another slide on show.
    if (has_strip)
        strip_draw(app, strip);
}

void chrome_draw(App *app) {
    Ui *ui = &app->ui;
    app->export.is_covered = app->dialog != DIALOG_NONE;
    if (presenter_shows_slide(app)) {
        app->catalogue.can_dock = app->catalogue.is_docked = false;
        slide_view(app);
    } else {
        workbench(app);
    }
    if (app->catalogue.is_drawer_open)
        catalogue_drawer(app,
                         (Rect){MARGIN, TOP_BAR, CATALOGUE_WIDTH, ui->window.h - TOP_BAR - TRANSPORT_BAR});
    draw_dialog(app);
    draw_notice(app);
    // A resting pointer must not put a tip on the wall.
    if (!presenter_shows_slide(app))
        draw_tip(ui);
}
