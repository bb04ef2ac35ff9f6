// The large graph: its window on the curve's own units, its axes, and what is drawn in it.
#include "base/number.h"
#include "scenes/edit/edit.h"

static void take_in(Rect *bounds, Vec2 point) {
    const double right = fmax(rect_right(*bounds), point.x), top = fmax(rect_bottom(*bounds), point.y);
    bounds->x = fmin(bounds->x, point.x);
    bounds->y = fmin(bounds->y, point.y);
    bounds->w = right - bounds->x;
    bounds->h = top - bounds->y;
}

// Never flat, whatever the curve, since it always holds 0..1.
static Rect fitted_window(const Stage *stage, const Inspection *inspection) {
    const CardCurve *card = stage_card(stage, inspection->letter);
    const double start = card->curve->start, length = card->curve->end - start;
    Rect bounds = {start, card->outline.least, length, card->outline.greatest - card->outline.least};
    const ValueScale scale = canvas_shows_others(stage) ? stage->scale : (ValueScale){0, 1};
    take_in(&bounds, (Vec2){start, scale.low});
    take_in(&bounds, (Vec2){start, scale.high});
    // Room to drag a handle into an overshoot.
    const ShapeKind kind = inspection->shape.kind;
    const Metrics *metrics = stage_metrics(stage);
    if (kind == SHAPE_BEZIER || kind == SHAPE_SPRING)
        take_in(&bounds, (Vec2){start, kind == SHAPE_SPRING ? metrics->spring_top : metrics->bezier_top});
    // A slide cannot be panned, so it makes room for the tangents that it shows.
    const bool has_tangents = stage->is_presenting && inspection->shape.key_count <= FEW_KEYS;
    // On a slide a stand-in comes and goes with the pointer, and the graph must hold still.
    for (size_t i = 0;
         i < inspection->shape.handle_count && !(stage->is_presenting && inspection->has_stand_in); i++)
        if (inspection->shape.kind != SHAPE_KEYS || has_tangents || i < inspection->shape.key_count)
            take_in(&bounds, (Vec2){clamp(inspection->shape.handles[i].at.x, -1e12, 1e12),
                                    clamp(inspection->shape.handles[i].at.y, -1e12, 1e12)});
    if (inspection->shape.wrap != WRAP_HOLD)
        bounds.w *= 1.6;
    return rect_inset(bounds, -0.03 * bounds.w, -0.06 * bounds.h);
}

static void fit_window(const Stage *stage, EditView *view) {
    Ui *ui = stage->ui;
    Canvas *canvas = &view->canvas;
    const bool holds_still = canvas->is_placed || ((ui->active || stage->is_mixing) && canvas->window.w > 0);
    const Rect wanted = holds_still ? canvas->window : fitted_window(stage, &view->inspection);
    const Rect now = canvas->window;
    // The window animates to its new place, unless that is very far or very near.
    const double miss = fmax(fabs(wanted.x - now.x) / wanted.w + fabs(wanted.w - now.w) / wanted.w,
                             fabs(wanted.y - now.y) / wanted.h + fabs(wanted.h - now.h) / wanted.h);
    const double share = miss > 0.001 && miss < 0.9 ? 1 - exp(-18 * ui->elapsed) : 1;
    canvas->window = share == 1 ? wanted
                                : (Rect){lerp(now.x, wanted.x, share), lerp(now.y, wanted.y, share),
                                         lerp(now.w, wanted.w, share), lerp(now.h, wanted.h, share)};
    if (share < 1)
        ui_wake_in(ui, 0);
}

// The part of the window that lies on the focused curve's domain.
static Rect on_domain(Rect window, const Curve *curve) {
    return rect_intersect(window, (Rect){curve->start, window.y, curve->end - curve->start, window.h});
}

// With no curve it is left empty.
static void trace(const Stage *stage, const EditView *view, Tracing *tracing, const Curve *curve,
                  Rect window) {
    uint64_t inputs = hash_double(hash_double(view->inspection.made_from, window.x), window.y);
    inputs = hash_double(hash_double(inputs, window.w), window.h);
    if (curve && window.w > 0)
        tracing_follow(tracing, stage->pacer, inputs, (TraceRequest){curve, 0, window});
    else
        tracing_free(tracing);
}

// The others are laid over the focused curve's domain, as one clock plays them. This gives a part of one
// domain in the times of another.
static Rect laid_over(Rect part, const Curve *from, const Curve *to) {
    const double left = curve_time_at_share(to, inverse_lerp(from->start, from->end, part.x)),
                 right = curve_time_at_share(to, inverse_lerp(from->start, from->end, rect_right(part)));
    return (Rect){left, part.y, right - left, part.h};
}

static void trace_curves(const Stage *stage, EditView *view) {
    Canvas *canvas = &view->canvas;
    const Curve *focused = stage_card(stage, view->inspection.letter)->curve;
    const Rect part = on_domain(canvas->window, focused);
    for (int i = 0; i < MAX_CARDS; i++) {
        const Curve *curve = stage->cards->by_letter[i].curve;
        const bool is_shown = curve && part.w > 0 && (curve == focused || canvas_shows_others(stage));
        trace(stage, view, &canvas->outlines[i], curve,
              is_shown ? laid_over(part, focused, curve) : (Rect){0});
    }
    trace(stage, view, &canvas->beyond, view->inspection.shape.wrap != WRAP_HOLD ? focused : NULL,
          canvas->window);
    trace(stage, view, &canvas->inner, view->inspection.inner, canvas->window);
}

double round_spacing(double least, double second) {
    const double decade = pow(10, floor(log10(least)));
    return decade * (least <= decade ? 1 : least <= second * decade ? second : least <= 5 * decade ? 5 : 10);
}

// While the view fits itself, the grid stops at the curve's ends.
static void draw_axes(const Stage *stage, const Canvas *canvas, const Curve *curve, bool wraps) {
    Ui *ui = stage->ui;
    const Rect frame = canvas->frame, window = canvas->window;
    const Viewport viewport = {frame, window};
    const Color faint = color_mix(ui->theme->panel, ui->theme->grid, 0.45);
    const bool is_in_t = stage->settings[EDIT_T_AXIS] != 0,
               in_own_units = is_in_t || curve->start != 0 || curve->end != 1,
               is_bounded = !canvas->is_placed && !wraps;
    const double unit = in_own_units ? 1 : 1000 * stage->timing.duration,
                 across = round_spacing(unit * window.w * fmax(76 / frame.w, 0.07), 2),
                 up = round_spacing(window.h * fmax(stage_metrics(stage)->grid_spacing / frame.h, 0.08), 2.5);
    const double left = is_bounded ? fmax(frame.x, viewport_to_screen(&viewport, (Vec2){curve->start, 0}).x)
                                   : frame.x,
                 right = fmin(rect_right(frame),
                              is_bounded ? viewport_to_screen(&viewport, (Vec2){curve->end, 0}).x : INFINITY);
    if (is_in_t)
        label_at(ui, (Vec2){frame.x - 8, rect_bottom(frame) + 12}, style_tick(ui, ALIGN_RIGHT), "t =");
    for (int i = 0; i < 64; i++) {
        const Vec2 mark = {(ceil(unit * window.x / across) + i) * across, (ceil(window.y / up) + i) * up},
                   at = viewport_to_screen(&viewport, (Vec2){mark.x / unit, mark.y});
        if (at.x >= left - 0.5 && at.x <= right + 0.5) {
            draw_rule(&ui->draw, (Vec2){at.x, frame.y}, (Vec2){at.x, rect_bottom(frame)}, faint);
            const char *text = ui_format(ui, "%s%s", number_significant(round_to(mark.x, across), 5).text,
                                         in_own_units ? "" : " ms");
            const TextStyle style = style_tick(ui, ALIGN_CENTRE);
            label_at(ui,
                     (Vec2){fmin(at.x, rect_right(frame) + 8 - label_width(ui, style, text) / 2),
                            rect_bottom(frame) + 12},
                     style, text);
        }
        if (at.y >= frame.y) {
            draw_rule(&ui->draw, (Vec2){left, at.y}, (Vec2){right, at.y}, faint);
            label(ui, (Rect){frame.x - 48, at.y - 8, 46, 16}, style_tick(ui, ALIGN_RIGHT),
                  number_significant(round_to(mark.y, up), 5).text);
        }
    }
}

static Chart chart_over(const Viewport *viewport, Rect part) {
    const double left = viewport_to_screen(viewport, (Vec2){part.x, 0}).x,
                 right = viewport_to_screen(viewport, (Vec2){rect_right(part), 0}).x;
    return (Chart){{left, viewport->frame.y, right - left, viewport->frame.h}, {part.y, rect_bottom(part)}};
}

// Each at its own moment, so that the letters do not pile up where the curves meet.
static void letter_the_others(const Stage *stage, const Viewport *viewport, const Curve *focused) {
    for (int i = 0; i < stage->slide->card_count - stage->unrevealed; i++) {
        const char letter = stage->slide->cards[i].letter;
        const Curve *drawn = card_drawn(stage_card(stage, letter));
        const double share = 0.15 + 0.7 * (i + 0.5) / stage->slide->card_count,
                     value = drawn ? curve_value_at_share(drawn, share) : NAN;
        if (letter != stage->slide->focus && isfinite(value))
            draw_card_badge(stage,
                            viewport_to_screen(viewport, (Vec2){curve_time_at_share(focused, share), value}),
                            stage_metrics(stage)->curve_badge, letter);
    }
}

// A curve to compare with, over the focused one's domain. `stretch` is its duration over that one's.
static void draw_comparison(const Stage *stage, const Viewport *viewport, const CurveTile *tile,
                            double stretch, Color color) {
    const Curve *focused = stage_card(stage, stage->slide->focus)->curve;
    const Rect window = viewport->window;
    const Chart chart = chart_over(
        viewport, (Rect){focused->start, window.y, stretch * (focused->end - focused->start), window.h});
    chart_draw_outline(stage->ui, &chart, &tile->outline,
                       (Pen){color, color, .split = 1, .thickness = 1.5, .is_line_only = true});
}

static void draw_comparisons(const Stage *stage, const EditView *view, const Viewport *viewport) {
    const Conversion *conversion = edit_conversion(stage, view);
    const CurveTile *tried = edit_tried(view);
    const double natural = stage_card(stage, stage->slide->focus)->curve->natural_duration;
    if (stage->is_presenting || view->canvas.is_placed)
        return;
    if (conversion)
        draw_comparison(stage, viewport, &conversion->original,
                        conversion->duration.seconds / stage->timing.duration, stage->ui->theme->dim);
    if (tried)
        draw_comparison(
            stage, viewport, tried,
            natural > 0 && tried->curve->natural_duration > 0 ? tried->curve->natural_duration / natural : 1,
            stage->ui->theme->text);
}

// An outline may have been traced for an earlier window, so it is drawn over its own stretch of time.
static void draw_traced(Ui *ui, const Viewport *viewport, const Outline *outline, Rect stretch, Pen pen) {
    const Chart chart =
        chart_over(viewport, (Rect){stretch.x, viewport->window.y, stretch.w, viewport->window.h});
    chart_draw_outline(ui, &chart, outline, pen);
}

// Until it has been traced for the window, the card's own outline serves. `pen` is split at a time of the
// focused curve.
static void draw_card(const Stage *stage, const EditView *view, const Viewport *viewport, char letter,
                      Pen pen) {
    const CardCurve *card = stage_card(stage, letter);
    const Tracing *tracing = &view->canvas.outlines[letter - 'A'];
    const Curve *focused = stage_card(stage, view->inspection.letter)->curve;
    if (!card->curve || (card->curve != focused && !canvas_shows_others(stage)))
        return;
    const bool is_traced = tracing->task.is_made;
    if (!is_traced && on_domain(viewport->window, focused).w <= 0)
        return;
    const Rect stretch = is_traced ? laid_over(tracing->window, card->curve, focused)
                                   : (Rect){focused->start, 0, focused->end - focused->start, 1};
    pen.split = isinf(pen.split) ? 1 : (pen.split - stretch.x) / fmax(stretch.w, 1e-300);
    draw_traced(stage->ui, viewport, is_traced ? &tracing->outline : &card->outline, stretch, pen);
}

static void draw_curves(const Stage *stage, EditView *view, const Viewport *viewport) {
    Ui *ui = stage->ui;
    const Canvas *canvas = &view->canvas;
    const char letter = view->inspection.letter;
    const Curve *curve = stage_card(stage, letter)->curve;
    const Vec2 corners[] = {{curve->start, 0}, {curve->end, 0}, {curve->end, 1}, {curve->start, 1}};
    for (size_t i = 0; i < COUNT_OF(corners); i++)
        draw_rule(&ui->draw, viewport_to_screen(viewport, corners[i]),
                  viewport_to_screen(viewport, corners[(i + 1) % 4]),
                  color_mix(ui->theme->grid, ui->theme->dim, 0.12));
    for (int i = 0; i < MAX_CARDS; i++)
        if ('A' + i != letter && stage_is_revealed(stage, (char)('A' + i)))
            draw_card(stage, view, viewport, (char)('A' + i),
                      (Pen){color_fade(ui->theme->curves[i], stage_metrics(stage)->others_opacity),
                            {0},
                            .split = INFINITY,
                            .thickness = 1.25,
                            .is_line_only = true});

    draw_comparisons(stage, view, viewport);
    const Color color = stage_color(stage, letter), ahead = color_mix(ui->theme->panel, color, 0.5);
    draw_traced(ui, viewport, &canvas->beyond.outline, canvas->beyond.window,
                (Pen){ahead, ahead, .split = 1, .thickness = 1.25, .is_line_only = true});
    draw_traced(ui, viewport, &canvas->inner.outline, canvas->inner.window,
                (Pen){ui->theme->dim, ui->theme->dim, .split = 1, .thickness = 1.5, .is_line_only = true});
    const double t = curve_time_at_share(curve, playhead_share(stage->playhead)),
                 value = inspection_at_playhead(stage, &view->inspection, letter, 0);
    draw_card(stage, view, viewport, letter,
              (Pen){color, ahead, .split = t, .thickness = 3.5, .names_gaps = true});
    if (stage->settings[EDIT_MIXES] != 0)
        canvas_draw_mixes(stage, &view->inspection.written, viewport);
    if (canvas_shows_others(stage))
        letter_the_others(stage, viewport, curve);
    if (!isfinite(value))
        return;
    const Vec2 dot = viewport_to_screen(viewport, (Vec2){t, value});
    draw_dashes(&ui->draw, viewport_to_screen(viewport, (Vec2){t, 0}), dot, 1, color_fade(color, 0.55));
    draw_dashes(&ui->draw, viewport_to_screen(viewport, (Vec2){curve->end, value}), dot, 1,
                color_fade(color, 0.55));
    draw_circle(&ui->draw, dot, 14, color_fade(color, 0.22));
    draw_circle(&ui->draw, dot, 7, color);
}

static void draw_gesture(Ui *ui, const Canvas *canvas, const Viewport *viewport) {
    if (canvas->drag == DRAG_BOX) {
        Rect box = {ui->press_point.x, ui->press_point.y, 0, 0};
        take_in(&box, ui->pointer);
        draw_box(&ui->draw, box, 2, color_fade(ui->theme->text, 0.08));
        draw_outline(&ui->draw, box, 2, 1, ui->theme->dim);
    }
    Vec2 *points = ARENA_NEW(&ui->now.arena, Vec2, canvas->stroke.count);
    for (size_t i = 0; i < canvas->stroke.count; i++)
        points[i] = viewport_to_screen(viewport, canvas->stroke.items[i]);
    draw_stroke(&ui->draw, points, canvas->stroke.count, 2.5, ui->theme->text);
}

// A drag in the graph selects, so panning is done by dragging the axes.
static void pan_by_axes(Ui *ui, Canvas *canvas, const Viewport *viewport) {
    const Rect frame = viewport->frame;
    const Rect strips[] = {{frame.x, rect_bottom(frame), frame.w, 26}, {frame.x - 50, frame.y, 50, frame.h}};
    for (int axis = 0; axis < 2; axis++) {
        const Touch touch = ui_control(
            ui, axis ? "value-axis" : "time-axis", strips[axis],
            (ControlOptions){"Drag to pan", axis ? CURSOR_UPRIGHT : CURSOR_ACROSS, .skips_tab = true});
        if (touch.pressed)
            canvas->drag_window = canvas->window;
        const Vec2 moved = handle_drag(ui, viewport, ui->press_point, 0);
        if (touch.held)
            *(axis ? &canvas->window.y : &canvas->window.x) =
                axis ? canvas->drag_window.y - moved.y : canvas->drag_window.x - moved.x;
        canvas->is_placed |= touch.held;
    }
}

static void navigate(Ui *ui, Canvas *canvas, const Viewport *viewport, Touch touch) {
    const double scrolled = touch.held ? 0 : ui_take_wheel(ui, viewport->frame);
    if (scrolled != 0)
        canvas_zoom(canvas, viewport_to_curve(viewport, ui->pointer), exp(clamp(scrolled / 400, -1, 1)));
    if (!canvas->draws)
        pan_by_axes(ui, canvas, viewport);
}

void edit_canvas(const Stage *stage, EditView *view, Rect panel) {
    Ui *ui = stage->ui;
    Canvas *canvas = &view->canvas;
    const Shape *shape = &view->inspection.shape;
    // On a slide a stand-in shows only under the pointer or the keyboard.
    const bool shows_stand_in = !stage->is_presenting || ui->hot == ui_id("canvas") ||
                                ui->active == ui_id("canvas") || ui->focus == ui_id("canvas");
    if (shows_stand_in)
        inspection_stand_in(stage, view);
    const Rect header = ui_titled_panel(ui, &panel, "Position");
    bool shows_all_tangents = false;
    Rect below = {0};
    if (stage->is_presenting) {
        // A slide has no zoom to remember: it always fits its curve.
        canvas->is_placed = canvas->draws = false;
        shows_all_tangents = shape->key_count <= FEW_KEYS;
        cut_bottom(&panel, 6, 0);
    } else {
        canvas_header(stage, view, header);
        cut_bottom(&panel, 10, 0);
        below =
            cut_bottom(&panel, round(clamp(0.22 * panel.h, CONTROL_HEIGHT + 6 + 3 * PARAMETER_ROW, 280)), 4);
        cut_right(&panel, edit_after_stop(stage), 0); // so that the graph below lines up
    }
    cut_left(&panel, 34, 0);
    cut_bottom(&panel, 26, 0);
    fit_window(stage, view);
    canvas->frame = panel;
    Viewport viewport = {panel, canvas->window};
    const Touch touch = ui_control(
        ui, "canvas", canvas->draws ? (Rect){panel.x - 50, panel.y, panel.w + 50, panel.h + 26} : panel,
        (ControlOptions){
            .tip = ui->focus_shown
                       ? "Enter walks the handles, the arrows nudge one, and K adds a key at the playhead"
                       : NULL});

    HandleLook look = {.selected = shows_all_tangents ? NULL : canvas->selected,
                       .chosen = -1,
                       .hovered = -1,
                       .color = stage_color(stage, view->inspection.letter),
                       .radius = stage_metrics(stage)->large_handle};
    canvas_take_input(stage, view, &viewport, touch, &look);
    if (!stage->is_presenting)
        navigate(ui, canvas, &viewport, touch);
    else if (!touch.held && !touch.focused)
        canvas->chosen = 0; // so that the arrows go back to changing slides
    viewport.window = canvas->window;
    trace_curves(stage, view);

    draw_axes(stage, canvas, stage_card(stage, view->inspection.letter)->curve, shape->wrap != WRAP_HOLD);
    const DrawState before = draw_clip(&ui->draw, rect_inset(panel, -8, -8));
    draw_curves(stage, view, &viewport);
    if (!canvas->draws && (shows_stand_in || !view->inspection.has_stand_in))
        handles_draw(ui, "handle", &viewport, shape, &look);
    draw_gesture(ui, canvas, &viewport);
    ui->draw.state = before;
    draw_focus(ui, touch, panel, 2);
    if (below.w > 0)
        edit_below(stage, view, below);
}
