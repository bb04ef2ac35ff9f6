#include "app/shell/chrome.h"

#include "app/dialogs/dialog.h"
#include "app/dialogs/import_dialog.h"
#include "app/share/share.h"
#include "app/shell/commands.h"
#include "app/shell/notice.h"

// The smallest layout, in units. A smaller window shows it drawn smaller.
enum { LEAST_WIDTH = 1024, LEAST_HEIGHT = 640 };
enum { TOP_BAR = 52, TRANSPORT_BAR = 60, CATALOGUE_WIDTH = 244, FAULT_BAR = 40 };

// Whether a tip about that place could cover the notice. The notice's own buttons keep their tips.
static bool is_beside_notice(const App *app, Rect about) {
    enum { TIP_REACH = 44 };
    const Notice *notice = &app->tools.notice;
    const Rect common = rect_intersect(rect_inset(notice->box, -TIP_REACH, -TIP_REACH), about);
    return notice->until > app->ui.seconds && common.w > 0 && common.h > 0 &&
           !rect_contains(notice->box, rect_centre(about));
}

static void draw_tip(App *app) {
    Ui *ui = &app->ui;
    const Control *control = ui_due_tip(ui);
    if (!control)
        return;
    Command command;
    // On a large control it goes by the pointer, where the eye is.
    const Rect about =
        control->rect.h > 64 && !ui->focus_shown ? rect_around(ui->pointer, 2, 28) : control->rect;
    if (is_beside_notice(app, about))
        return;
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
    const char *chosen = catalogue_panel(&app->catalogue, &stage, &app->tools.gallery, offered, count, panel);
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
    return app->slide.scene->docks_catalogue && !writing_is_shown(app) && (count <= 4 || width >= 880);
}

static void draw_dialog(App *app) {
    static void (*const dialogs[])(App * app) = {
        [DIALOG_HELP] = help_dialog,  [DIALOG_ADDRESS] = address_dialog, [DIALOG_EXPORT] = export_dialog,
        [DIALOG_CLIP] = clip_dialog,  [DIALOG_PICKER] = import_dialog,   [DIALOG_BROWSER] = browser_dialog,
        [DIALOG_MATCH] = match_dialog};
    const DrawState before = draw_layer(&app->ui.draw, LAYER_DIALOG);
    if (app->dialog != DIALOG_NONE)
        dialogs[app->dialog](app);
    app->ui.draw.state = before;
    if (app->tools.wanted_command)
        command_run_named(app, app->tools.wanted_command);
    app->tools.wanted_command = NULL;
}

static bool shows_step_bar(const App *app) {
    return app_shows_strip(app) || writing_is_shown(app);
}

Vec2 chrome_least_size(const App *app) {
    return (Vec2){LEAST_WIDTH + (app_shows_strip(app) ? STRIP_WIDTH + GAP : 0),
                  LEAST_HEIGHT + (app->source.fault.length ? FAULT_BAR : 0) +
                      (shows_step_bar(app) ? STEP_BAR_HEIGHT : 0)};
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
    CatalogueView *catalogue = &app->catalogue;
    if (!catalogue->is_drawer_open || !catalogue->is_trying || !app->slide.focus)
        trial_end(&catalogue->trial);
    if (writing_is_shown(app)) {
        writing_draw(app, area);
        return;
    }
    if (catalogue->trial.text.length) {
        trial_draw_scene(&catalogue->trial, &app->player, area);
        return;
    }
    if (!slide_is_title_page(&app->slide)) {
        player_draw_scene(&app->player, area);
        return;
    }
    draw_panel(&ui->draw, area, PANEL_RADIUS, ui->theme->panel);
    label(ui, cut_bottom(&area, 56, 0), style_note(ui, ALIGN_CENTRE),
          "With a title and no curves, this is a title page. PageDown goes on; N adds a curve.");
    slide_title_page(ui, &app->slide, area);
}

static void draw_editor(App *app) {
    Ui *ui = &app->ui;
    CatalogueView *catalogue = &app->catalogue;
    Rect body = rect_inset(ui->window, MARGIN, 0);
    const Rect top = cut_top(&body, TOP_BAR, 0), bottom = cut_bottom(&body, TRANSPORT_BAR, 0);
    if (app->source.fault.length)
        fault_bar(app, cut_top(&body, FAULT_BAR - 8, 8));
    const bool has_strip = app_shows_strip(app);
    const Rect strip = has_strip ? cut_right(&body, STRIP_WIDTH, GAP) : body;
    const bool was_docked = catalogue->is_docked;
    catalogue->can_dock = catalogue_can_dock(app, body);
    catalogue->is_docked = catalogue->can_dock && !app->preferences.hides_catalogue;
    // It stays open as a drawer if it folds while the pointer is over it.
    if (was_docked && !catalogue->can_dock && ui->has_pointer &&
        rect_contains((Rect){body.x, body.y, CATALOGUE_WIDTH, body.h}, ui->pointer) &&
        app->slide.scene->docks_catalogue && !writing_is_shown(app))
        catalogue->is_drawer_open = true;
    catalogue->is_drawer_open &= !catalogue->is_docked;

    top_bar(app, top, body.x + CATALOGUE_WIDTH + GAP);
    Rect area = body;
    if (catalogue->is_docked) {
        const Rect panel = cut_left(&area, CATALOGUE_WIDTH, GAP);
        draw_panel(&ui->draw, panel, PANEL_RADIUS, ui->theme->panel);
        catalogue_and_its_command(app, panel);
    }
    if (shows_step_bar(app))
        step_bar_draw(app, cut_top(&area, STEP_BAR_HEIGHT - 6, 6));
    // The bar and the catalogue may have changed the cards.
    cards_refresh(&app->player.cards, &app->slide, &app->tools.gallery);
    scene_or_title_page(app, area);
    transport_bar(app, bottom);
    // Last, since it may put another slide on show.
    if (has_strip)
        strip_draw(app, strip);
}

// Someone who was sent a talk may have no keyboard, and has not been told its keys.
// Returns the width that they take.
static double reader_buttons(App *app) {
    Ui *ui = &app->ui;
    // Taller on a phone, for a finger.
    Rect row = rect_inset(slide_footer_row(&app->player), 0, ui->window.w < LEAST_SLIDE_WIDTH - 1 ? 2 : 4);
    const double side = row.h;
    row.x -= 6;
    command_button(
        app, "play", cut_left(&row, side, 4),
        (Button){.icon = app->player.playhead.playing ? ICON_PAUSE : ICON_PLAY, .look = BUTTON_QUIET});
    const Button buttons[] = {
        {"Back", .look = BUTTON_QUIET},
        {"Next"},
        {"Open in the editor", .tip = "Change it, or save a copy", .look = BUTTON_QUIET}};
    const char *const commands[] = {"retreat", "advance", "leave:talk"};
    for (size_t i = presenter_has_steps(app) ? 0 : 2; i < COUNT_OF(buttons) && app->viewer == VIEWER_LINKED;
         i++)
        command_button(app, commands[i], cut_left(&row, button_width(ui, &buttons[i]), 4), buttons[i]);
    return row.x - slide_footer_row(&app->player).x + GAP;
}

// While any picture is rough or behind. A moment's delay is not worth a flicker.
static void working_sign(App *app) {
    const double delay = 0.1;
    Ui *ui = &app->ui;
    // An autosave is nothing to wait for.
    const bool is_behind = app->pacer.put_off > 0 || (app->host_is_working && !app->storage.is_writing);
    app->behind_since = !is_behind ? INFINITY : fmin(app->behind_since, ui->seconds);
    if (ui->seconds - app->behind_since < delay)
        return;
    const TextStyle style = style_caption(ui, ALIGN_CENTRE);
    const Rect box =
        rect_around((Vec2){ui->window.w / 2, TOP_BAR}, label_width(ui, style, WORKING_NOTE) + 2 * GAP, 22);
    const DrawState before = draw_layer(&ui->draw, LAYER_TIP);
    draw_floating(ui, box, CONTROL_RADIUS, ui->theme->raised);
    label(ui, box, style, WORKING_NOTE);
    ui->draw.state = before;
}

void chrome_draw(App *app) {
    Ui *ui = &app->ui;
    app->tools.export.is_covered = app->dialog != DIALOG_NONE;
    app->tools.has_talk = app_has_talk(app);
    if (app->spec.is_open) {
        spec_sheet_draw(app);
    } else if (app->mode == MODE_READING) {
        app->catalogue.can_dock = app->catalogue.is_docked = app->catalogue.is_drawer_open = false;
        reading_draw(app);
    } else if (app->mode == MODE_PRESENTING) {
        app->catalogue.can_dock = app->catalogue.is_docked = false;
        // That the file is gone, perhaps with its memory stick, is of no use to the audience.
        slide_view(&app->player,
                   (SlideFooter){.number = app->history.place + 1,
                                 .count = app->viewer == VIEWER_EMBEDDED ? 1 : app_slide_count(app),
                                 .typed_number = app->presenter.typed_number,
                                 .fault = app->source.stamp ? text_of(&app->source.fault) : NULL,
                                 .indent = app->presenter.buttons_width});
        app->presenter.buttons_width = app->viewer != VIEWER_OWNER ? reader_buttons(app) : 0;
        presenter_draw_pointer(app);
    } else {
        draw_editor(app);
    }
    if (app->catalogue.is_drawer_open)
        catalogue_drawer(app,
                         (Rect){MARGIN, TOP_BAR, CATALOGUE_WIDTH, ui->window.h - TOP_BAR - TRANSPORT_BAR});
    draw_dialog(app);
    const Stage stage = app_stage(app);
    export_view_follow(&stage);
    working_sign(app);
    notice_draw(app);
    // No tooltips on a presented slide.
    if (app->mode != MODE_PRESENTING)
        draw_tip(app);
}
