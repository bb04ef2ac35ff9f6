#include "app/talk/strip.h"

#include "app/shell/commands.h"
#include "doc/steps.h"
#include "ui/field.h"

enum {
    PADDING = 10,
    ROW_HEIGHT = 62,
    PICTURE_WIDTH = 88,
    LARGE_WIDTH = 560,
    DRAG_SLACK = 6,
    SCROLL_SPEED = 14 /* units a second, for each unit past the edge */
};

// In seconds: how long the pointer is on the pictures before one is enlarged.
#define ENLARGEMENT_DELAY 0.35

static void talk_title(App *app, Rect row) {
    const Button save = {"Save", .tip = "There are changes that are not in a file yet"};
    if (source_is_unsaved(&app->source, history_document(&app->history)))
        command_button(app, "save", cut_right(&row, button_width(&app->ui, &save), 6), save);
    const FieldOptions options = {"The talk's title", "Name this talk", FONT_BOLD, .is_bare = true};
    const FieldResult field =
        ui_field(&app->ui, "talk-title", row, text_of(&history_document(&app->history)->title), &options);
    if (field.changed)
        history_set_title(&app->history, field.text, app->strip.is_retitling);
    app->strip.is_retitling = field.is_editing && (field.changed || app->strip.is_retitling);
}

static void draw_row(App *app, size_t place, Rect row, Touch touch) {
    Ui *ui = &app->ui;
    const bool is_current = place == app->history.place;
    const Slide *slide = is_current ? &app->slide : document_slide(history_document(&app->history), place);
    draw_panel(&ui->draw, row, CONTROL_RADIUS,
               touch_color(ui, touch, is_current ? ui->theme->raised : (Color){0}));
    row = rect_inset(row, 5, 0);
    const Rect picture = rect_with_height(cut_left(&row, PICTURE_WIDTH, 8), PICTURE_WIDTH * 9.0 / 16);
    still_draw(&app->stills, ui, history_document(&app->history)->slides.items[place], LAST_STEP, picture);
    if (is_current)
        draw_outline(&ui->draw, picture, 4, 1.5, ui->theme->text);
    cut_top(&row, 5, 0);
    const char *kind = slide->goal                  ? "Exercise"
                       : slide_is_title_page(slide) ? "Title page"
                                                    : slide->scene->title;
    label(ui, cut_top(&row, 16, 0), (TextStyle){FONT_REGULAR, TEXT_TINY, ui->theme->dim, ALIGN_LEFT},
          ui_format(ui, "%zu  %s", place + 1, kind));
    const char *title = slide->words[WORDS_TITLE];
    paragraph(ui, row,
              (TextStyle){FONT_REGULAR, TEXT_SMALL, title ? ui->theme->text : ui->theme->dim, ALIGN_LEFT},
              title ? title : "No title");
}

// The slide moves when it is let go, so that a drag is one step. Until then a line shows where.
static void follow_drag(App *app, Rect view, ControlId id) {
    Ui *ui = &app->ui;
    Strip *strip = &app->strip;
    const size_t from = app->history.place;
    const size_t gap = (size_t)clamp(round((ui->pointer.y - view.y + strip->scroll) / ROW_HEIGHT), 0,
                                     (double)app_slide_count(app));
    if (strip->is_dragging && ui->released == id)
        slides_move_to(app, gap > from ? gap - 1 : gap);
    strip->is_dragging =
        ui->active == id && (strip->is_dragging || fabs(ui->pointer.y - ui->press_point.y) > DRAG_SLACK);
    if (!strip->is_dragging)
        return;
    const double beyond = ui->pointer.y - clamp(ui->pointer.y, view.y, rect_bottom(view));
    strip->scroll += beyond * SCROLL_SPEED * fmin(ui->elapsed, 0.05);
    if (beyond != 0)
        ui_wake_in(ui, 0);
    const double y =
        clamp(view.y + (double)gap * ROW_HEIGHT - strip->scroll, view.y + 1, rect_bottom(view) - 1);
    draw_panel(&ui->draw, (Rect){view.x, y - 1, view.w, 2}, 1, ui->theme->text);
}

static void follow_keys(App *app, Touch list) {
    Ui *ui = &app->ui;
    const size_t place = app->history.place;
    if (!list.focused)
        return;
    if (ui_take_key(ui, KEY_UP, 0) && place > 0)
        app_show_slide(app, place - 1);
    if (ui_take_key(ui, KEY_DOWN, 0) && place + 1 < app_slide_count(app))
        app_show_slide(app, place + 1);
    if (ui_take_key(ui, KEY_DELETE, 0))
        slides_remove(app);
}

static void scroll_to_current(App *app, Rect view) {
    Strip *strip = &app->strip;
    const uint64_t current = hash_mix(app->history.visits, app->history.place);
    const double top = (double)app->history.place * ROW_HEIGHT;
    if (strip->seen == current)
        return;
    // A glimpse of its neighbours, unless that would move the list under the pointer.
    const double glimpse = app->ui.active ? 0 : fmin(ROW_HEIGHT, (view.h - ROW_HEIGHT) / 2);
    scroll_to_show(view.h, top - glimpse, top + ROW_HEIGHT + glimpse, &strip->scroll);
    strip->caption_scroll = strip->notes_scroll = 0;
    strip->seen = current;
}

static const char *row_name(Ui *ui, size_t place) {
    return ui_format(ui, "slide-%zu", place + 1);
}

// The scene beside the strip has all its controls, so this is how a slide is seen as the room will see it.
static void enlargement(App *app, size_t place, Rect view) {
    Ui *ui = &app->ui;
    const Vec2 centre = {view.x - 2 * GAP - LARGE_WIDTH / 2.0,
                         view.y + ((double)place + 0.5) * ROW_HEIGHT - app->strip.scroll};
    const Rect picture = rect_keep_inside(rect_around(centre, LARGE_WIDTH, LARGE_WIDTH * 9.0 / 16),
                                          rect_inset(ui->window, MARGIN, 60));
    const DrawState before = draw_layer(&ui->draw, LAYER_TIP);
    draw_floating(ui, rect_inset(picture, -6, -6), PANEL_RADIUS, ui->theme->raised);
    still_draw(&app->stills, ui, history_document(&app->history)->slides.items[place], LAST_STEP, picture);
    ui->draw.state = before;
}

// The pointer must have moved there since the last click or key, since a menu that closes leaves it over the
// pictures. A new slide's title is typed undisturbed.
static bool enlargement_is_due(App *app, bool is_pointing) {
    Ui *ui = &app->ui;
    double *due = &app->strip.enlarges_at;
    if (!is_pointing || ui->event.kind == EVENT_KEY_DOWN || ui_field_is_editing(ui, "slide-title"))
        *due = 0;
    else if (*due == 0 && ui->event.kind == EVENT_POINTER_MOVE)
        *due = ui->seconds + ENLARGEMENT_DELAY;
    if (*due > ui->seconds)
        ui_wake_in(ui, *due - ui->seconds);
    return *due > 0 && *due <= ui->seconds;
}

// Returns the slide that was pressed, or SIZE_MAX.
static size_t slide_list(App *app, Rect view) {
    Ui *ui = &app->ui;
    const Touch list = ui_control(ui, "slide-list", view, (ControlOptions){0});
    follow_keys(app, list);
    scroll_to_current(app, view);
    const size_t count = app_slide_count(app);
    ui_scroll(ui, "slide-list-scroll", view, (double)count * ROW_HEIGHT, &app->strip.scroll);
    const double scroll = round(app->strip.scroll);
    size_t pressed = SIZE_MAX, pointed = SIZE_MAX;
    const DrawState before = draw_clip(&ui->draw, view);
    for (size_t i = (size_t)(scroll / ROW_HEIGHT); i < count && (double)i * ROW_HEIGHT < scroll + view.h;
         i++) {
        const Rect row = {view.x, view.y + (double)i * ROW_HEIGHT - scroll + 1, view.w, ROW_HEIGHT - 2};
        const Touch touch =
            ui_control(ui, row_name(ui, i), row, (ControlOptions){.cursor = CURSOR_HAND, .skips_tab = true});
        draw_row(app, i, row, touch);
        pressed = touch.pressed ? i : pressed;
        pointed = touch.hovered && !touch.held && ui->pointer.x < row.x + PICTURE_WIDTH + 8 ? i : pointed;
    }
    if (pressed != SIZE_MAX)
        ui_focus(ui, list.id);
    follow_drag(app, view, ui_id(row_name(ui, app->history.place)));
    ui->draw.state = before;
    draw_focus(ui, list, view, CONTROL_RADIUS);
    if (enlargement_is_due(app, pointed != SIZE_MAX))
        enlargement(app, pointed, view);
    if (count == 1)
        paragraph(
            ui, (Rect){view.x + 6, view.y + ROW_HEIGHT + 10, view.w - 6, view.h - ROW_HEIGHT - 10},
            style_note(ui, ALIGN_LEFT),
            "What you change in the scene goes on the marked slide. Give it a title below, then add the next.");
    return pressed;
}

static void take_words(App *app, Words words, FieldResult field) {
    Slide *slide = &app->slide;
    if (!field.changed)
        return;
    // Notes are for the whole slide, at whichever step they are written.
    for (size_t i = 0; words == WORDS_NOTES && i < slide->step; i++)
        if (!texts_differ(slide->steps.items[i].state->words[words], slide->words[words]))
            slide_set_words(slide->steps.items[i].state, words, field.text);
    slide_set_words(slide, words, field.text);
}

static void words_editor(App *app, Rect area) {
    Ui *ui = &app->ui;
    Slide *slide = &app->slide;
    const Rect reveal = cut_bottom(&area, CONTROL_HEIGHT, 4);
    take_words(
        app, WORDS_TITLE,
        ui_field(ui, "slide-title", cut_top(&area, CONTROL_HEIGHT, 6), slide_words(slide, WORDS_TITLE),
                 &(FieldOptions){"This slide's title. With no curves, a playground slide is a title page",
                                 "Title", FONT_BOLD}));
    take_words(app, WORDS_CAPTION,
               ui_text_area(ui, "slide-caption", cut_top(&area, area.h > 190 ? 67 : 48, 6),
                            slide_words(slide, WORDS_CAPTION), &app->strip.caption_scroll,
                            &(FieldOptions){"Shown under the title", "Caption"}));
    const Button show = {"Show the notes",
                         .tip = "They are hidden after presenting, in case the room still sees this window"};
    if (app->strip.hides_notes && slide->words[WORDS_NOTES])
        app->strip.hides_notes = !ui_button(ui, "show-notes", area, &show);
    else
        take_words(app, WORDS_NOTES,
                   ui_text_area(ui, "slide-notes", area, slide_words(slide, WORDS_NOTES),
                                &app->strip.notes_scroll,
                                &(FieldOptions){NULL, "Notes, for the speaker window", .takes_enter = true}));
    app->strip.hides_notes &= !ui_field_is_editing(ui, "slide-notes");
    slide->reveals = ui_switch(ui, "slide-reveal", reveal, "One curve a click", slide->reveals,
                               "While presenting, the curves come into view one click at a time");
}

void strip_draw(App *app, Rect panel) {
    Ui *ui = &app->ui;
    Rect inside = ui_panel(ui, panel, PADDING, 8);
    talk_title(app, cut_top(&inside, CONTROL_HEIGHT, 6));
    Rect row = cut_top(&inside, CONTROL_HEIGHT, 8);
    const Rect remove = cut_right(&row, CONTROL_HEIGHT, 2), duplicate = cut_right(&row, CONTROL_HEIGHT, 8);
    command_button(app, "add-slide", row, (Button){"Add slide", ICON_PLUS});
    command_button(app, "duplicate-slide", duplicate, (Button){.icon = ICON_DUPLICATE, .look = BUTTON_QUIET});
    command_button(
        app, "remove-slide", remove,
        (Button){.icon = ICON_BIN, .look = BUTTON_QUIET, .is_disabled = app_slide_count(app) == 1});
    const Rect words = cut_bottom(&inside, 130 + 19 * clamp(floor((panel.h - 360) / 44), 4, 12), PADDING);
    const size_t pressed = slide_list(app, (Rect){inside.x - 4, inside.y, inside.w + 2, inside.h});
    words_editor(app, words);
    if (pressed != SIZE_MAX && pressed != app->history.place)
        app_show_slide(app, pressed);
}
