// The left of the match dialog: the recording or the gesture, played with the candidate as a ghost over it.
#include "app/state.h"

#include "base/number.h"
#include "widgets/control_panel.h"

enum { PUCK_RADIUS = 18, LEAST_BOX = 6, MOST_GESTURE_POINTS = 16384, TRIM_FIELD_WIDTH = 112 };

#define SHORTEST_TRIM 0.05

// clang-format off
static const Setting TRIMS[] = {
    {"match-from", "From", "Leave out what is before this", NUMBER(0, 0, 1e6), .digits = 4, .unit = "s"},
    {"match-to", "To", "Leave out what is after this", NUMBER(0, 0, 1e6), .digits = 4, .unit = "s"}};
// clang-format on

static Image *still_at(MatchView *view, double time) {
    const Recording *recording = &view->recording;
    const size_t frame = recording_frame_at(recording, time);
    if (view->still_tiles == recording->frames.items[frame].tiles)
        return view->still;
    image_release(view->still);
    view->still = memory_new(1, sizeof *view->still);
    *view->still = (Image){.users = 1,
                           .identity = hash_mix(ui_id("match"), ++view->stills_made),
                           .header = {.width = recording->width, .height = recording->height},
                           .bitmap = bitmap_new(recording->width, recording->height)};
    recording_draw(recording, frame, view->still->bitmap.pixels);
    view->still_tiles = recording->frames.items[frame].tiles;
    return view->still;
}

// From the file's pixels.
static Rect on_screen(Rect picture, double zoom, Rect rect) {
    rect = rect_scale(rect, zoom);
    return (Rect){picture.x + rect.x, picture.y + rect.y, rect.w, rect.h};
}

// With a dark rim, so that it shows on any picture.
static void draw_frame_of(Ui *ui, Rect rect, Color color, bool is_dashed) {
    const Vec2 corners[] = {rect_at(rect, 0, 0), rect_at(rect, 1, 0), rect_at(rect, 1, 1),
                            rect_at(rect, 0, 1)};
    for (int i = 0; i < 4; i++)
        draw_line(&ui->draw, corners[i], corners[(i + 1) % 4], is_dashed ? 2.5 : 4, (Color){0, 0, 0, 130});
    for (int i = 0; i < 4; i++)
        (is_dashed ? draw_dashes : draw_line)(&ui->draw, corners[i], corners[(i + 1) % 4],
                                              is_dashed ? 1.25 : 2, color);
}

static void take_box(MatchView *view, Ui *ui, Rect picture, double zoom) {
    const Touch touch =
        ui_control(ui, "match-picture", picture, (ControlOptions){NULL, CURSOR_MOVE, .skips_tab = true});
    const Rect drawn = rect_intersect(
        picture, (Rect){fmin(ui->press_point.x, ui->pointer.x), fmin(ui->press_point.y, ui->pointer.y),
                        fabs(ui->pointer.x - ui->press_point.x), fabs(ui->pointer.y - ui->press_point.y)});
    const bool is_box = drawn.w >= LEAST_BOX && drawn.h >= LEAST_BOX;
    // It is boxed where it is seen, so it must hold still at an end.
    if (touch.pressed && match_is_done(view)) {
        view->is_paused = true;
        view->time = 2 * view->time < view->job.start + view->job.end ? view->job.start : view->job.end;
    }
    if (ui->released == touch.id && !ui->drag_cancelled && is_box) {
        view->box = rect_scale((Rect){drawn.x - picture.x, drawn.y - picture.y, drawn.w, drawn.h}, 1 / zoom);
        view->is_paused = false;
        match_restart(view);
    }
    if (touch.held ? is_box : view->box.w > 0)
        draw_frame_of(ui, touch.held ? drawn : on_screen(picture, zoom, view->box), DARK_THEME.text, true);
}

static void draw_picture(MatchView *view, Ui *ui, Rect well, Color color) {
    const Recording *recording = &view->recording;
    draw_panel(&ui->draw, well, CONTROL_RADIUS, ui->theme->background);
    if (recording->frames.count == 0)
        return;
    const double fit = fmin(well.w / recording->width, well.h / recording->height),
                 zoom = fit / recording->reduction;
    const Rect picture = rect_around(rect_centre(well), fit * recording->width, fit * recording->height);
    draw_image(&ui->draw, picture, still_at(view, view->time));
    const DrawState before = draw_clip(&ui->draw, picture);
    if (match_is_done(view)) {
        // At the frame's own time, or it would run ahead of what it is held against.
        double opacity;
        const double time = recording->frames.items[recording_frame_at(recording, view->time)].time;
        const Rect ghost = on_screen(picture, zoom, match_box_at(&view->job, view->chosen, time, &opacity));
        draw_box(&ui->draw, ghost, 0, color_fade(color, 0.28 * opacity));
        draw_frame_of(ui, ghost, color, false);
    }
    take_box(view, ui, picture, zoom);
    ui->draw.state = before;
}

static void play_controls(MatchView *view, Ui *ui, Rect *row) {
    static const char *const speeds[] = {"0.25×", "1×", NULL};
    view->is_paused ^= ui_button(ui, "match-play", cut_left(row, CONTROL_HEIGHT, 8),
                                 &(Button){.icon = view->is_paused ? ICON_PLAY : ICON_PAUSE,
                                           .tip = "Play or pause (Space)",
                                           .is_disabled = !match_is_done(view)});
    view->is_slow = ui_segments(ui, "match-speed", cut_left(row, segments_width(ui, speeds), GAP), speeds,
                                !view->is_slow, "How fast it plays") == 0;
}

static void set_trim(MatchView *view, int end, double seconds) {
    if (end == 0)
        view->from = clamp(seconds, 0, fmin(view->to, view->length) - SHORTEST_TRIM);
    else
        view->to = seconds >= view->length ? INFINITY : fmax(seconds, view->from + SHORTEST_TRIM);
}

// The whole file, with the part that is read, the motion in it, and a handle at each end. Returns whether a
// handle was let go.
static bool timeline(MatchView *view, Ui *ui, Rect row, Color color) {
    const Rect bar = rect_with_height(rect_inset(row, 8, 0), 6);
    const double length = fmax(view->length, SHORTEST_TRIM),
                 pointed = length * clamp((ui->pointer.x - bar.x) / bar.w, 0, 1);
    const double ends[] = {bar.x + bar.w * view->from / length, bar.x + bar.w * fmin(1, view->to / length)};
    draw_panel(&ui->draw, bar, 3, ui->theme->raised);
    draw_panel(&ui->draw, (Rect){ends[0], bar.y, ends[1] - ends[0], bar.h}, 0,
               color_mix(ui->theme->grid, ui->theme->dim, 0.35));
    if (match_is_done(view)) {
        const UnitSeries *series = &view->job.properties.items[view->property].series;
        draw_box(&ui->draw,
                 (Rect){bar.x + bar.w * series->start / length, bar.y,
                        bar.w * (series->end - series->start) / length, bar.h},
                 0, color);
    }
    const Touch scrub =
        ui_control(ui, "match-time", row,
                   (ControlOptions){"Drag to look at a moment", CURSOR_ACROSS, .skips_tab = true});
    view->time = scrub.held ? pointed : view->time;
    view->is_paused |= scrub.held;
    bool is_let_go = false;
    for (int end = 0; end <= 1; end++) {
        const Rect handle = rect_around((Vec2){ends[end] + (end ? 4 : -4), rect_centre(row).y}, 8, 20);
        const Touch touch = ui_control(ui, end ? "match-end" : "match-start", handle,
                                       (ControlOptions){TRIMS[end].tip, CURSOR_ACROSS, .skips_tab = true});
        if (touch.held && ui->pointer.x != ui->press_point.x) {
            set_trim(view, end, round(100 * pointed) / 100);
            view->time = pointed;
        }
        is_let_go |= ui->released == touch.id;
        draw_box(&ui->draw, handle, 3, touch.hovered || touch.held ? ui->theme->text : ui->theme->dim);
    }
    const double shown =
        match_is_done(view) && !view->is_paused ? fmin(view->time, view->job.end) : view->time;
    draw_circle(&ui->draw, rect_at(bar, clamp(shown / length, 0, 1), 0.5), 5, ui->theme->text);
    return is_let_go;
}

void match_draw_recording(App *app, Rect area, Color color) {
    MatchView *view = &app->match;
    Ui *ui = &app->ui;
    const Stage stage = app_stage(app);
    Rect controls = cut_bottom(&area, CONTROL_HEIGHT, 4);
    const Rect track = cut_bottom(&area, CONTROL_HEIGHT, 8);
    draw_picture(view, ui, area, color);
    if (view->length == 0)
        return;
    bool is_trimmed = timeline(view, ui, track, color);
    play_controls(view, ui, &controls);
    Rect fields = cut_right(&controls, 2 * TRIM_FIELD_WIDTH + GAP, GAP);
    if (view->box.w > 0 && view->recording.frames.count > 0 &&
        ui_button_left(ui, "match-unbox", &controls,
                       &(Button){"No box", .tip = "Let easel find what moves", .look = BUTTON_QUIET})) {
        view->box = (Rect){0};
        match_restart(view);
    }
    for (int end = 0; end <= 1; end++) {
        Rect cell = cut_left(&fields, TRIM_FIELD_WIDTH, GAP);
        double seconds = end ? fmin(view->to, view->length) : view->from;
        label(ui, cut_left(&cell, 36, 6), style_note(ui, ALIGN_RIGHT), TRIMS[end].label);
        if (number_field(&stage, &TRIMS[end], cell, ui_format(ui, "%s s", number_rounded(seconds, 2).text),
                         &seconds)) {
            set_trim(view, end, seconds);
            is_trimmed = true;
        }
    }
    const Recording *read = view->reading ? &view->reading->recording : &view->recording;
    if (is_trimmed && (view->from != read->from || view->to != read->to)) {
        view->is_paused = false;
        match_read(app);
    }
}

static void record(Gesture *gesture, double seconds, Vec2 place) {
    const size_t count = gesture->times.count;
    if (count > 1 && gesture->times.items[count - 1] == seconds) {
        gesture->places.items[count - 1] = place;
    } else if (count == 0 || (count < MOST_GESTURE_POINTS && gesture->times.items[count - 1] < seconds)) {
        ARRAY_PUSH(gesture->times, seconds);
        ARRAY_PUSH(gesture->places, place);
    }
}

static Vec2 gesture_at(const Gesture *gesture, double seconds) {
    size_t next = 1;
    while (next + 1 < gesture->times.count && gesture->times.items[next] < seconds)
        next++;
    return vec2_lerp(
        gesture->places.items[next - 1], gesture->places.items[next],
        clamp(inverse_lerp(gesture->times.items[next - 1], gesture->times.items[next], seconds), 0, 1));
}

// The ghost keeps to the puck along an axis that was not matched.
static void draw_ghost_puck(const MatchView *view, Ui *ui, Vec2 centre, Vec2 puck, Color color) {
    double opacity;
    const Vec2 fitted = rect_centre(match_box_at(&view->job, view->chosen, view->time, &opacity));
    for (size_t i = 0; i < view->job.properties.count; i++)
        puck = view->job.properties.items[i].kind == TRACKED_X ? (Vec2){fitted.x, puck.y}
                                                               : (Vec2){puck.x, fitted.y};
    draw_circle(&ui->draw, vec2_add(centre, puck), PUCK_RADIUS + 4, color_fade(color, 0.25));
    draw_ring(&ui->draw, vec2_add(centre, puck), PUCK_RADIUS + 4, 2, color);
}

void match_draw_pad(App *app, Rect area, Color color) {
    MatchView *view = &app->match;
    Gesture *gesture = &view->gesture;
    Ui *ui = &app->ui;
    Rect controls = cut_bottom(&area, CONTROL_HEIGHT, GAP);
    const Vec2 centre = rect_centre(area), pointer = vec2_subtract(ui->pointer, centre);
    const Touch touch =
        ui_control(ui, "performance", area, (ControlOptions){NULL, CURSOR_MOVE, .skips_tab = true});
    if (touch.pressed) {
        gesture->times.count = gesture->places.count = 0;
        gesture->began = ui->seconds;
    }
    if (touch.held) {
        record(gesture, ui->seconds - gesture->began, pointer);
        ui_wake_in(ui, 0);
    }
    if (ui->released == touch.id && gesture->times.count > 0) {
        view->is_paused = false;
        match_restart(view);
    }
    draw_panel(&ui->draw, area, CONTROL_RADIUS, ui->theme->background);
    const DrawState before = draw_clip(&ui->draw, area);
    for (size_t i = 0; i < gesture->places.count; i += gesture->places.count / 400 + 1)
        draw_circle(&ui->draw, vec2_add(centre, gesture->places.items[i]), 2,
                    color_fade(ui->theme->dim, 0.5));
    const bool plays = !touch.held && match_is_done(view) && gesture->times.count > 1;
    const Vec2 puck = touch.held ? pointer
                      : plays    ? gesture_at(gesture, view->time)
                                 : (Vec2){-0.36 * area.w, 0};
    draw_circle(&ui->draw, vec2_add(centre, puck), PUCK_RADIUS, ui->theme->text);
    if (plays)
        draw_ghost_puck(view, ui, centre, puck, color);
    ui->draw.state = before;
    play_controls(view, ui, &controls);
    label(ui, controls, style_note(ui, ALIGN_RIGHT), view->has_job ? "Drag again for another take" : "");
}
