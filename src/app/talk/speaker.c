#include "app/shell/commands.h"

enum {
    LEAST_SPEAKER_WIDTH = 880,
    LEAST_SPEAKER_HEIGHT = 560,
    NOTES_SIZE = 20,
    MOST_NOTE_LINES = 400,
    MOST_NOTE_BYTES = 32768
};

// The picture of what comes next is smaller than the one that is worked on.
#define NEXT_SHARE 0.5

static long seconds_spoken(const App *app) {
    return app->presenter.was_presented ? (long)(app->ui.seconds - app->presenter.started_at) : 0;
}

static uint64_t fingerprint(const App *app, const Frame *frame) {
    const uint64_t parts[] = {(uint64_t)frame->width,
                              (uint64_t)frame->height,
                              app->history.visits,
                              app->history.place,
                              app->history.current,
                              app->presenter.scratch.current,
                              app_slide_count(app),
                              (uint64_t)seconds_spoken(app),
                              player_step(&app->player),
                              app->presenter.is_blank,
                              !app_is_editing(app),
                              app->preferences.is_light,
                              app->source.fault.length,
                              app->presenter.ink.points.count,
                              app->player.arrival.is_under_way};
    uint64_t hash = 0;
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        hash = hash_mix(hash, parts[i]);
    return hash;
}

static void header(App *app, Ui *ui, Rect row) {
    const long seconds = seconds_spoken(app);
    const TextStyle clock = {FONT_MONO, 30, ui->theme->text, ALIGN_RIGHT};
    if (ui_button_right(ui, "reset-timer", &row, &(Button){"Reset", .look = BUTTON_QUIET}))
        app->presenter.started_at = app->ui.seconds;
    cut_right(&row,
              label(ui, row, clock,
                    seconds < 3600
                        ? ui_format(ui, "%ld:%02ld", seconds / 60, seconds % 60)
                        : ui_format(ui, "%ld:%02ld:%02ld", seconds / 3600, seconds / 60 % 60, seconds % 60)),
              MARGIN);
    label_cut(ui, &row, (TextStyle){FONT_REGULAR, 22, ui->theme->dim, ALIGN_LEFT},
              ui_format(ui, "%zu / %zu", app->history.place + 1, app_slide_count(app)), MARGIN);
    label(ui, row, (TextStyle){FONT_BOLD, 22, ui->theme->text, ALIGN_LEFT},
          slide_words(&app->slide, WORDS_TITLE));
}

// A blank line between paragraphs, so that the eye finds its place again.
static const char *spaced_out(Ui *ui, const char *text) {
    char *spaced = ARENA_NEW(&ui->now.arena, char, 2 * MOST_NOTE_BYTES + 1), *end = spaced;
    for (const char *at = text; *at && at < text + MOST_NOTE_BYTES; at++) {
        *end++ = *at;
        if (*at == '\n' && at > text && strchr(".?!", at[-1]) && at[1] != '\n')
            *end++ = '\n';
    }
    return spaced;
}

static void notes(App *app, Ui *ui, Rect panel) {
    const char *text = app->slide.words[WORDS_NOTES];
    TextStyle style = {FONT_REGULAR, NOTES_SIZE, text ? ui->theme->text : ui->theme->dim, ALIGN_LEFT};
    text = text ? spaced_out(ui, text) : "This slide has no notes.";
    const Rect view = ui_panel(ui, panel, 20, MARGIN);
    // With a clicker in hand nobody scrolls, so long notes are set smaller first.
    while (style.size > TEXT_LARGE && paragraph_size(ui, style, text, view.w, MOST_NOTE_LINES).y > view.h)
        style.size -= 2;
    const double height = paragraph_size(ui, style, text, view.w, MOST_NOTE_LINES).y;
    ui_scroll(ui, "notes-scroll", view, height, &app->presenter.notes_scroll);
    const DrawState before = draw_clip(&ui->draw, view);
    paragraph(ui, (Rect){view.x, view.y - round(app->presenter.notes_scroll), view.w, height}, style, text);
    ui->draw.state = before;
}

static void what_the_room_sees(App *app, Ui *ui, Rect room) {
    const DrawList *slide = &app->ui.draw;
    const double scale = fmin(room.w / slide->width, room.h / slide->height);
    const Rect rect = rect_around(rect_centre(room), slide->width * scale, slide->height * scale);
    app->presenter.mirror = rect_scale(rect, ui->draw.state.scale);
    draw_panel(&ui->draw, rect, 4, slide->background);
    miniature_draw(&ui->draw, rect, slide);
    draw_outline(&ui->draw, rect, 4, 1, ui->theme->grid);
}

static void picture(App *app, Ui *ui, Rect *column, const char *heading, size_t place, size_t step) {
    label(ui, cut_top(column, 24, 2), (TextStyle){FONT_BOLD, TEXT_LARGE, ui->theme->dim, ALIGN_LEFT},
          heading);
    const Rect rect = cut_top(column, column->w * 9 / 16, 10);
    if (place == app->history.place && step == player_step(&app->player) && app->mode == MODE_PRESENTING &&
        !app->presenter.is_blank) {
        what_the_room_sees(app, ui, rect);
        return;
    }
    if (place < app_slide_count(app)) {
        still_draw(&app->stills, ui, history_document(&app->history)->slides.items[place], step, rect);
        return;
    }
    draw_outline(&ui->draw, rect, 4, 1, ui->theme->grid);
    label(ui, rect, (TextStyle){FONT_REGULAR, NOTES_SIZE, ui->theme->dim, ALIGN_CENTRE}, "The end");
}

static void buttons(App *app, Ui *ui, Rect row) {
    const char *const names[] = {"previous-slide", !app_is_editing(app) ? "blank" : "present", "next-slide"};
    const char *const texts[] = {"Back",
                                 app_is_editing(app)       ? "Present"
                                 : app->presenter.is_blank ? "Show"
                                                           : "Blank",
                                 "Next"};
    for (int i = 0; i < 3; i++)
        if (ui_button(ui, names[i], rect_cell(row, 3, 1, 8, i),
                      &(Button){texts[i], .look = i == 2 ? BUTTON_PRIMARY : BUTTON_RAISED}))
            command_run_named(app, names[i]);
}

static void draw(App *app, Ui *ui) {
    Rect area = rect_inset(ui->window, 20, MARGIN);
    app->presenter.mirror = (Rect){0};
    header(app, ui, cut_top(&area, 40, GAP));
    if (app->source.fault.length)
        label(ui, cut_bottom(&area, 20, 8),
              (TextStyle){FONT_REGULAR, TEXT_LARGE, ui->theme->fault, ALIGN_LEFT}, app->source.fault.bytes);
    Rect column =
        cut_right(&area, floor(fmin(area.w * 0.55, (area.h - 108) / (1 + NEXT_SHARE) * 16 / 9)), 20);
    notes(app, ui, area);
    const Rect row = cut_bottom(&column, 36, 0);
    const size_t step = player_step(&app->player), to_come = slide_clicks(&app->slide) - step;
    const bool has_more = to_come > 0 && !app_is_editing(app);
    picture(app, ui, &column,
            app->presenter.is_blank ? "Now: the screen is blank"
            : has_more              ? ui_format(ui, "Now, with %zu more %s%s to come", to_come,
                                   app->slide.steps.count > 1 || app->slide.goal ? "step" : "curve",
                                   to_come > 1 ? "s" : "")
                                    : "Now",
            app->history.place, step);
    column.w = floor(NEXT_SHARE * column.w);
    picture(app, ui, &column, "Next", app->history.place + !has_more, has_more ? step + 1 : 0);
    buttons(app, ui, row);
}

Frame speaker_mirror_events(App *app, const Frame *speaker, const Frame *window) {
    Presenter *presenter = &app->presenter;
    const Rect mirror = presenter->mirror;
    presenter->mirrored.count = 0;
    for (size_t i = 0; i < speaker->event_count && window->width > 0; i++) {
        Event event = speaker->events[i];
        const bool was_in = presenter->is_in_mirror;
        if (event.kind == EVENT_POINTER_MOVE || event.kind == EVENT_POINTER_DOWN ||
            event.kind == EVENT_POINTER_UP)
            presenter->is_in_mirror =
                mirror.w > 0 && (presenter->is_held_in_mirror || rect_contains(mirror, event.position));
        else if (event.kind == EVENT_POINTER_LEAVE)
            presenter->is_in_mirror = presenter->is_held_in_mirror;
        else if (event.kind != EVENT_WHEEL && event.kind != EVENT_RIGHT_CLICK)
            continue;
        const bool ends_drag = presenter->is_held_in_mirror && event.kind == EVENT_POINTER_UP;
        if (event.kind == EVENT_POINTER_DOWN || event.kind == EVENT_POINTER_UP)
            presenter->is_held_in_mirror = presenter->is_in_mirror && event.kind == EVENT_POINTER_DOWN;
        event.position = mirror.w > 0 ? vec2_scale(vec2_subtract(event.position, (Vec2){mirror.x, mirror.y}),
                                                   window->width / mirror.w)
                                      : (Vec2){0, 0};
        if (presenter->is_in_mirror || ends_drag)
            ARRAY_PUSH(presenter->mirrored, event);
        else if (was_in)
            ARRAY_PUSH(presenter->mirrored, (Event){.kind = EVENT_POINTER_LEAVE});
    }
    return (Frame){window->width,
                   window->height,
                   window->density,
                   0,
                   presenter->mirrored.items,
                   presenter->mirrored.count};
}

// A window system may also tell the main window of a drag that began in the mirror.
Frame speaker_filter_main(App *app, const Frame *window) {
    Presenter *presenter = &app->presenter;
    if (!presenter->is_in_mirror)
        return *window;
    presenter->mirrored.count = 0;
    for (size_t i = 0; i < window->event_count; i++) {
        const EventKind kind = window->events[i].kind;
        if (presenter->is_held_in_mirror ? kind == EVENT_POINTER_MOVE || kind == EVENT_POINTER_LEAVE
                                         : presenter->is_in_mirror && kind == EVENT_POINTER_LEAVE)
            continue;
        if (kind == EVENT_POINTER_MOVE || kind == EVENT_POINTER_DOWN || kind == EVENT_POINTER_UP)
            presenter->is_in_mirror = presenter->is_held_in_mirror = false;
        ARRAY_PUSH(presenter->mirrored, window->events[i]);
    }
    Frame filtered = *window;
    filtered.events = presenter->mirrored.items;
    filtered.event_count = presenter->mirrored.count;
    return filtered;
}

void speaker_frame(App *app, const Frame *frame) {
    static const Event nothing = {.kind = EVENT_NONE};
    for (size_t i = 0; i < frame->event_count; i++)
        if (frame->events[i].kind == EVENT_CLOSE)
            app->presenter.wants_speaker_window = app->presenter.is_in_mirror = false;
    if (frame->width == 0)
        return;
    Ui *ui = &app->speaker_ui;
    const double scale =
        fmin((double)frame->width / LEAST_SPEAKER_WIDTH, (double)frame->height / LEAST_SPEAKER_HEIGHT);
    const UiFrame pass = {frame->width, frame->height, scale, .theme = app_theme(app)};
    ui->measurer = app->ui.measurer;
    for (size_t i = 0; i < frame->event_count + 2; i++) {
        ui_begin(ui, &pass, i > 0 && i <= frame->event_count ? &frame->events[i - 1] : &nothing);
        draw(app, ui);
        ui_end(ui);
    }
    app->presenter.speaker_drawn = 0;
}

bool speaker_refresh(App *app, const Frame *frame) {
    // While the speaker works the slide from here, or a step arrives, the mirror keeps up with every frame.
    const bool is_live = app->presenter.is_in_mirror || app->player.arrival.is_under_way;
    const bool has_changed = is_live || app->presenter.speaker_drawn != fingerprint(app, frame) ||
                             app->speaker_ui.requests.wake_in == 0;
    if (has_changed)
        speaker_frame(app, &(Frame){frame->width, frame->height, frame->density});
    app->presenter.speaker_drawn = fingerprint(app, frame);
    const double until_next_second = 1 - fmod(app->ui.seconds - app->presenter.started_at, 1);
    ui_wake_in(&app->ui, fmin(app->speaker_ui.requests.wake_in, until_next_second));
    return has_changed;
}
