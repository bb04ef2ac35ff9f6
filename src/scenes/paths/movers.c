// A path with its movers, and their x and y against t along its edges.
#include "curve/analysis.h"
#include "scenes/paths/paths.h"
#include "widgets/specimen/controls.h"

enum { TRAIL_PIECES = 12, TIME_DOTS = 48, MOST_GRAPHED = 4, LANE = 9, FIRST_LANE = 22, LANE_POINTS = 97 };
enum { ARTWORK_RADII = 4 }; // a picture's longer side
enum { BUTTON_GAP = 4, TEXT_FRAME = 40 };
#define TRAIL_RUNS 0.09
#define FAR_OFF 1e9
#define DOTS_NOTE "dots are equal steps of time"

typedef struct {
    const Curve *x, *y; // what bends t for each axis; NULL leaves it as it is
    Color color;
    char letter;
    bool is_featured; // in the edge graphs, and by dots even with no lane
    bool is_hidden;   // not yet revealed, though its room is kept
    double lane;      // how far off the path its dots are set, so that several movers' can be told apart
} PathMover;

// A direction at right angles to the path on screen, and its length.
typedef struct {
    Vec2 direction;
    double length;
} PathNormal;

typedef struct {
    const Stage *stage;
    MotionPath path, target;
    PathMover movers[MAX_CARDS];
    int count, samples;
    double t;
    bool has_graphs;
    Rect view, x_graph, y_graph;
    Vec2 middle; // of the path's bounds
    double zoom;
    Vec2 lane_points[LANE_POINTS]; // of the path on screen, which every lane follows
    PathNormal lane_normals[LANE_POINTS];
} PathPicture;

static double bent(const Curve *curve, double t) {
    const double value = curve ? curve_value_at_share(curve, t) : t;
    return isnan(value) ? value : clamp(value, OUTLINE_LOWEST, OUTLINE_HIGHEST);
}

static bool is_defined(Vec2 point) {
    return fabs(point.x) < FAR_OFF && fabs(point.y) < FAR_OFF;
}

// With no mover it is the path as it is.
static Vec2 place_of(const PathPicture *picture, const PathMover *mover, double t) {
    if (!mover)
        return path_point(&picture->path, t);
    const double x = bent(mover->x, t), y = mover->y == mover->x ? x : bent(mover->y, t);
    if (isnan(x) || isnan(y))
        return (Vec2){NAN, NAN};
    const Vec2 point = path_point(&picture->path, x);
    return x == y ? point : (Vec2){point.x, path_point(&picture->path, y).y};
}

// NaN where it is undefined.
static Vec2 on_screen(const PathPicture *picture, Vec2 point) {
    const Vec2 centre = rect_centre(picture->view);
    if (!is_defined(point))
        return (Vec2){NAN, NAN};
    return (Vec2){centre.x + clamp((point.x - picture->middle.x) * picture->zoom, -2e4, 2e4),
                  centre.y - clamp((point.y - picture->middle.y) * picture->zoom, -2e4, 2e4)};
}

static Vec2 seen(const PathPicture *picture, const PathMover *mover, double t) {
    return on_screen(picture, place_of(picture, mover, t));
}

static void take_in(Vec2 *low, Vec2 *high, Vec2 point) {
    if (!is_defined(point))
        return;
    *low = (Vec2){fmin(low->x, point.x), fmin(low->y, point.y)};
    *high = (Vec2){fmax(high->x, point.x), fmax(high->y, point.y)};
}

// Of the path, all that its movers overshoot it by, the target and the grid.
static Rect bounds_of(const PathPicture *picture) {
    const double *settings = picture->stage->settings, grid = settings[PATHS_GRID],
                 last_t = paths_last_t(picture->stage);
    Vec2 low = {INFINITY, INFINITY}, high = {-INFINITY, -INFINITY};
    for (int side = -1; grid > 0 && side <= 1; side += 2)
        take_in(&low, &high, (Vec2){side * grid, side * grid});
    for (int k = 0; settings[PATHS_TARGET] != TARGET_NONE && k <= picture->samples; k++)
        take_in(&low, &high, path_point(&picture->target, (double)k / picture->samples));
    for (int i = -1; i < picture->count; i++) {
        const int samples = i < 0 ? picture->samples : picture->samples / 4;
        for (int k = 0; k <= samples; k++)
            take_in(&low, &high, place_of(picture, i < 0 ? NULL : &picture->movers[i], last_t * k / samples));
    }
    if (!is_defined(low))
        low = high = (Vec2){0, 0};
    return (Rect){low.x, low.y, fmax(1e-6, high.x - low.x), fmax(1e-6, high.y - low.y)};
}

// It is broken where a point is undefined, and where it jumps: at a step far longer than those beside it.
static void draw_broken(DrawList *draw, const Vec2 *points, int count, double thickness, Color color) {
    for (int start = 0, i = 1; i <= count; i++) {
        const double step = i < count ? vec2_distance(points[i - 1], points[i]) : NAN;
        const double beside = fmax(i > 1 ? vec2_distance(points[i - 2], points[i - 1]) : 0,
                                   i + 1 < count ? vec2_distance(points[i], points[i + 1]) : 0);
        if (step < 6 + 8 * beside)
            continue;
        draw_stroke(draw, points + start, (size_t)(i - start), thickness, color);
        start = i;
    }
}

static Vec2 *trace(const PathPicture *picture, const PathMover *mover) {
    Vec2 *points = ARENA_NEW(&picture->stage->ui->now.arena, Vec2, (size_t)picture->samples + 1);
    for (int i = 0; i <= picture->samples; i++)
        points[i] = seen(picture, mover, (double)i / picture->samples);
    return points;
}

// Each shares one axis with the path, so that a line from a mover meets its graph.
// `across` is the mover's trace, and is overwritten.
static void draw_edge_graphs(const PathPicture *picture, const PathMover *mover, Vec2 *across,
                             double thickness, Color color) {
    DrawList *draw = &picture->stage->ui->draw;
    Vec2 *up = ARENA_NEW(&picture->stage->ui->now.arena, Vec2, (size_t)picture->samples + 1);
    for (int i = 0; i <= picture->samples; i++) {
        up[i] = (Vec2){rect_at(picture->y_graph, (double)i / picture->samples, 0).x, across[i].y};
        across[i].y = rect_at(picture->x_graph, 0, (double)i / picture->samples).y;
    }
    const bool is_split = mover && picture->stage->settings[PATHS_VIEW] == PATHS_AXES;
    draw_broken(draw, across, picture->samples + 1, thickness,
                is_split ? slot_color(picture->stage, PATHS_X_CURVE) : color);
    draw_broken(draw, up, picture->samples + 1, thickness,
                is_split ? slot_color(picture->stage, PATHS_Y_CURVE) : color);
}

static PathNormal normal_at(const PathPicture *picture, double along) {
    const Vec2 ahead = seen(picture, NULL, along + 1e-4), behind = seen(picture, NULL, along - 1e-4);
    return (PathNormal){{behind.y - ahead.y, ahead.x - behind.x}, vec2_distance(ahead, behind)};
}

static Vec2 in_lane(Vec2 point, PathNormal normal, double lane) {
    return normal.length > 1e-9 ? vec2_add(point, vec2_scale(normal.direction, lane / normal.length)) : point;
}

static void trace_lanes(PathPicture *picture) {
    for (int i = 0; i < LANE_POINTS; i++) {
        picture->lane_points[i] = seen(picture, NULL, i / (LANE_POINTS - 1.0));
        picture->lane_normals[i] = normal_at(picture, i / (LANE_POINTS - 1.0));
    }
}

static Color color_at(const PathPicture *picture, const PathMover *mover, double along) {
    return picture->stage->settings[PATHS_TINT] != 0 && !isnan(along) ? paths_tint(along) : mover->color;
}

static void draw_time_dots(const PathPicture *picture, const PathMover *mover) {
    Ui *ui = picture->stage->ui;
    Vec2 lane[LANE_POINTS];
    for (int i = 0; i < LANE_POINTS && mover->lane > 0; i++)
        lane[i] = in_lane(picture->lane_points[i], picture->lane_normals[i], mover->lane);
    if (mover->lane > 0)
        draw_stroke(&ui->draw, lane, LANE_POINTS, 1, color_mix(ui->theme->background, mover->color, 0.25));
    // A path on a grid may be small, and its dots must stay apart.
    const bool is_sparse = picture->path.kind == PATH_LINE || picture->stage->settings[PATHS_GRID] > 0;
    const int count = is_sparse                            ? TIME_DOTS / 2
                      : picture->path.kind <= PATH_ELLIPSE ? TIME_DOTS
                                                           : 2 * TIME_DOTS;
    for (int i = 0; i <= count; i++) {
        const double t = (double)i / count, along = bent(mover->x, t);
        const Vec2 dot = seen(picture, mover, t);
        if (is_defined(dot))
            draw_circle(&ui->draw, in_lane(dot, normal_at(picture, along), mover->lane),
                        (mover->lane == 0 ? stage_metrics(picture->stage)->time_dot : 2.6) *
                            path_nearness(&picture->path, along),
                        mover->lane > 0 ? mover->color : color_at(picture, mover, along));
    }
}

static void draw_trail(const PathPicture *picture, const PathMover *mover, double radius) {
    enum { STEPS = 8 };
    const Stage *stage = picture->stage;
    const TimeRule rule = (TimeRule)stage->settings[PATHS_RULE];
    const Color color = color_at(picture, mover, bent(mover->x, picture->t));
    for (int piece = 0; piece < TRAIL_PIECES; piece++) {
        Vec2 points[STEPS + 1];
        for (int i = 0; i <= STEPS; i++) {
            const double age = 1 - (piece + (double)i / STEPS) / TRAIL_PIECES;
            points[i] = seen(picture, mover, time_by_rule(rule, paths_elapsed(stage) - TRAIL_RUNS * age));
        }
        const double freshness = (piece + 1.0) / TRAIL_PIECES;
        draw_broken(&stage->ui->draw, points, STEPS + 1, lerp(1.5, 0.6 * radius, freshness),
                    color_mix(stage->ui->theme->background, color, lerp(0.25, 0.9, freshness)));
    }
}

static void draw_guides(const PathPicture *picture, Vec2 at, Color color) {
    DrawList *draw = &picture->stage->ui->draw;
    const Vec2 ends[] = {{at.x, rect_at(picture->x_graph, 0, picture->t).y},
                         {rect_at(picture->y_graph, picture->t, 0).x, at.y}};
    for (int i = 0; i < 2 && is_defined(at) && picture->t <= 1; i++) {
        draw_dashes(draw, at, ends[i], 1, color_fade(color, 0.35));
        draw_circle(draw, ends[i], 4, color);
    }
}

// From a mover to each axis, in the colours of x(t) and y(t).
static void draw_coordinates(const PathPicture *picture, Vec2 at) {
    DrawList *draw = &picture->stage->ui->draw;
    const Vec2 origin = on_screen(picture, (Vec2){0, 0}), feet[] = {{at.x, origin.y}, {origin.x, at.y}};
    for (int i = 0; i < 2 && is_defined(at); i++) {
        const Color color = slot_color(picture->stage, PATHS_TYPED_X + i);
        draw_dashes(draw, at, feet[i], 1.5, color_fade(color, 0.6));
        draw_circle(draw, feet[i], 4, color);
    }
}

// The path beyond t = 1, under the Free rule. It fades with a slide's controls, as it gives the answer away.
static void draw_overrun(const PathPicture *picture) {
    enum { DOTS = 24 };
    const Stage *stage = picture->stage;
    for (int i = 1; i <= DOTS; i++) {
        const Vec2 dot = seen(picture, NULL, lerp(1, paths_last_t(stage), (double)i / DOTS));
        if (is_defined(dot))
            draw_circle(&stage->ui->draw, dot, 1.5,
                        color_fade(stage->ui->theme->dim, 1 - stage->controls_hidden));
    }
}

static void draw_target(const PathPicture *picture, double radius) {
    Ui *ui = picture->stage->ui;
    PathPicture target = *picture;
    target.path = picture->target;
    draw_broken(&ui->draw, trace(&target, NULL), target.samples + 1, 10,
                color_mix(ui->theme->background, ui->theme->dim, 0.35));
    const Vec2 ball = seen(&target, NULL, target.t);
    if (picture->stage->settings[PATHS_TARGET] == TARGET_MOTION && is_defined(ball))
        draw_circle(&ui->draw, ball, radius + 3, ui->theme->dim);
}

// What a circle or a flower is made of: an arm from the middle, and for the flower a second on the end of it.
static void draw_arms(const PathPicture *picture, const PathMover *mover) {
    Ui *ui = picture->stage->ui;
    const MotionPath *path = &picture->path;
    const double angle = TAU * bent(mover->x, picture->t),
                 length = path->kind == PATH_FLOWER ? path->large : 1;
    if ((path->kind != PATH_CIRCLE && path->kind != PATH_FLOWER) || mover->x != mover->y || isnan(angle))
        return;
    const Vec2 hub = on_screen(picture, (Vec2){0, 0}),
               elbow = on_screen(picture, vec2_turn((Vec2){length, 0}, angle));
    draw_line(&ui->draw, hub, elbow, 2, ui->theme->dim);
    draw_circle(&ui->draw, hub, 4, ui->theme->dim);
    if (path->kind != PATH_FLOWER)
        return;
    draw_ring(&ui->draw, elbow, path->small * picture->zoom, 1.5, ui->theme->dim);
    draw_line(&ui->draw, elbow, seen(picture, mover, picture->t), 2, ui->theme->text);
    draw_circle(&ui->draw, elbow, 4, ui->theme->text);
}

// Its card's badge goes at its corner, since the picture has colours of its own.
static void draw_artwork_mover(const PathPicture *picture, const PathMover *mover, Vec2 at, double radius,
                               double along) {
    const Stage *stage = picture->stage;
    const Vec2 own = image_size(stage->artwork.image),
               size = vec2_scale(own, ARTWORK_RADII * radius / fmax(own.x, own.y));
    const double angle = stage->settings[PATHS_ROTATION] != 0 ? TAU * along : 0;
    draw_sprite(&stage->ui->draw, rect_around(at, size.x, size.y), angle, stage->artwork.image);
    if (mover->letter && radius >= 7)
        draw_badge(stage->ui, vec2_add(at, vec2_turn(vec2_scale(size, 0.5), angle)),
                   stage_metrics(stage)->small_badge, (char[]){mover->letter, '\0'},
                   color_at(picture, mover, along));
}

static void draw_mover(const PathPicture *picture, int index, double radius) {
    Ui *ui = picture->stage->ui;
    const PathMover *mover = &picture->movers[index];
    const double *settings = picture->stage->settings, along = bent(mover->x, picture->t);
    const Vec2 at = seen(picture, mover, picture->t);
    if (!is_defined(at))
        return;
    const Color color = color_at(picture, mover, along);
    radius *= path_nearness(&picture->path, along) *
              (settings[PATHS_SCALE] != 0 ? fmax(0.3, 0.7 + 1.3 * along) : 1);
    const DrawState before = draw_opacity(&ui->draw, settings[PATHS_ALPHA] != 0 ? clamp(along, 0.1, 1) : 1);
    if (picture->stage->artwork.image) {
        draw_artwork_mover(picture, mover, at, radius, along);
        ui->draw.state = before;
        return;
    }
    if (settings[PATHS_ROTATION] != 0) {
        const Vec2 facing = vec2_turn((Vec2){0, -1}, TAU * along);
        draw_turned_box(&ui->draw, at, (Vec2){2 * radius, 2 * radius}, 0.3 * radius, TAU * along, color);
        draw_arrow(&ui->draw, vec2_add(at, vec2_scale(facing, 1.7 * radius)), facing, 0.8 * radius, color);
    } else {
        draw_circle(&ui->draw, at, radius, color);
    }
    bool is_covered = radius < 7;
    for (int i = index + 1; i < picture->count; i++)
        is_covered |= !picture->movers[i].is_hidden &&
                      vec2_distance(at, seen(picture, &picture->movers[i], picture->t)) < 16;
    if (mover->letter && !is_covered)
        label_at(ui, at, (TextStyle){FONT_BOLD, TEXT_BODY, ui->theme->panel, ALIGN_CENTRE},
                 ui_format(ui, "%c", mover->letter));
    ui->draw.state = before;
}

static void gather(PathPicture *picture, bool has_axis_curves) {
    const Stage *stage = picture->stage;
    picture->path.x = slot_drawn(slot_curve(stage, PATHS_TYPED_X));
    picture->path.y = slot_drawn(slot_curve(stage, PATHS_TYPED_Y));
    picture->target.x = slot_drawn(slot_curve(stage, PATHS_TARGET_X));
    picture->target.y = slot_drawn(slot_curve(stage, PATHS_TARGET_Y));
    if (has_axis_curves)
        picture->movers[picture->count++] =
            (PathMover){slot_drawn(slot_curve(stage, PATHS_X_CURVE)),
                        slot_drawn(slot_curve(stage, PATHS_Y_CURVE)), stage->ui->theme->text};
    for (int i = 0; i < stage->slide->card_count && !has_axis_curves; i++) {
        const char letter = stage->slide->cards[i].letter;
        const Curve *curve = card_drawn(stage_card(stage, letter));
        if (curve)
            picture->movers[picture->count++] = (PathMover){curve, curve, stage_color(stage, letter), letter,
                                                            .is_hidden = !stage_is_revealed(stage, letter)};
    }
    if (picture->count == 0)
        picture->movers[picture->count++] = (PathMover){.color = stage->ui->theme->curves[0]};
    // A busy path has no room for lanes, so there only the focused card has dots.
    const bool has_lanes = picture->path.kind <= PATH_ELLIPSE && picture->count > 1;
    size_t samples = curve_affordable_samples(picture->path.x, 32, PATH_SAMPLES);
    samples = curve_affordable_samples(picture->path.y, 32, samples);
    samples = curve_affordable_samples(picture->target.y, 32,
                                       curve_affordable_samples(picture->target.x, 32, samples));
    for (int i = 0; i < picture->count; i++) {
        PathMover *mover = &picture->movers[i];
        mover->lane = has_lanes ? FIRST_LANE + i * fmin(LANE, 40.0 / picture->count) : 0;
        mover->is_featured = (has_lanes && picture->count <= MOST_GRAPHED) || picture->count == 1 ||
                             mover->letter == stage->slide->focus;
        if (mover->x)
            samples = curve_affordable_samples(mover->y, 32, curve_affordable_samples(mover->x, 32, samples));
    }
    picture->samples = (int)samples;
}

// The graph beside the path gets `spare`, which is what a narrow path leaves.
static void cut_graphs(PathPicture *picture, Rect *inside, double depth, double spare) {
    Ui *ui = picture->stage->ui;
    picture->y_graph = cut_right(inside, round(clamp(spare, depth, 0.4 * inside->w)), GAP);
    picture->x_graph = cut_bottom(inside, depth, GAP);
    const Rect corner = cut_bottom(&picture->y_graph, depth, GAP);
    draw_outline(&ui->draw, picture->y_graph, 0, 1, ui->theme->grid);
    draw_outline(&ui->draw, picture->x_graph, 0, 1, ui->theme->grid);
    const TextStyle style = style_tick(ui, ALIGN_LEFT);
    label_at(ui, (Vec2){corner.x, corner.y + 4}, style, "y(t), t →");
    label_at(ui, (Vec2){corner.x, rect_bottom(corner) - 6}, style, "x(t), t ↓");
}

static void lay_out(PathPicture *picture, Rect bounds, Rect inside) {
    Ui *ui = picture->stage->ui;
    const double depth = round(clamp(0.22 * inside.h, 80, 220));
    const double margin =
        fmax(picture->stage->artwork.image ? 44 : 28, picture->movers[picture->count - 1].lane + GAP);
    const double taken = 2 * margin + (picture->has_graphs ? depth + GAP : 0);
    picture->middle = rect_centre(bounds);
    picture->zoom = fmin((inside.w - taken) / bounds.w, (inside.h - taken) / bounds.h);
    if (picture->has_graphs)
        cut_graphs(picture, &inside, depth, inside.w - picture->zoom * bounds.w - 3 * margin - GAP);
    picture->view = inside;
    draw_panel(&ui->draw, inside, 0, ui->theme->background);
}

static TextStyle text_style(const Stage *stage, char letter) {
    const Theme *theme = stage->ui->theme;
    return (TextStyle){FONT_MONO, stage_metrics(stage)->legend_text,
                       letter == stage->slide->focus ? theme->text : theme->dim};
}

static double whole_width(const Stage *stage, char letter) {
    return TEXT_FRAME +
           label_width(stage->ui, text_style(stage, letter), text_of(&stage_card(stage, letter)->good));
}

static void card_button(const Stage *stage, char letter, Rect place) {
    Ui *ui = stage->ui;
    const Button button = {
        .tip = "Follow this curve", .look = BUTTON_QUIET, .is_current = letter == stage->slide->focus};
    if (ui_button(ui, ui_format(ui, "mover-%c", letter), place, &button))
        stage->slide->focus = letter;
    draw_card_badge(stage, rect_centre(cut_left(&place, CONTROL_HEIGHT, 2)), stage_metrics(stage)->badge - 1,
                    letter);
    if (place.w > 0)
        label(ui, place, text_style(stage, letter), text_of(&stage_card(stage, letter)->good));
}

// A button for each card, to give it the focus. Where their texts do not all fit, only the focused card has
// its own.
static void draw_legend(const Stage *stage, Rect row) {
    const Slide *slide = stage->slide;
    double wanted = 0;
    for (int i = 0; i < slide->card_count; i++)
        wanted += whole_width(stage, slide->cards[i].letter) + BUTTON_GAP;
    const bool all_fit = wanted <= row.w;
    const double room = row.w - (slide->card_count - 1) * (CONTROL_HEIGHT + BUTTON_GAP);
    row = rect_with_height(row, CONTROL_HEIGHT);
    for (int i = 0; i < slide->card_count && stage_is_revealed(stage, slide->cards[i].letter); i++) {
        const char letter = slide->cards[i].letter;
        const double width = all_fit || letter == slide->focus ? whole_width(stage, letter) : 0;
        card_button(stage, letter, cut_left(&row, fmax(CONTROL_HEIGHT, fmin(width, room)), BUTTON_GAP));
    }
}

// Draws the panel, and returns what its header leaves. On a slide a mover with no card needs no header.
static Rect draw_frame(const PathPicture *picture, Rect panel, bool has_axis_curves) {
    const Stage *stage = picture->stage;
    Ui *ui = stage->ui;
    const bool has_cards = picture->movers[0].letter != 0;
    if (stage->is_presenting && !has_cards)
        return ui_panel(ui, panel, MARGIN, MARGIN);
    Rect header = ui_titled_panel(ui, &panel, has_cards ? NULL : "Path");
    if (!stage->is_presenting)
        artwork_menu(stage, rect_with_height(cut_right(&header, 68, 8), CONTROL_HEIGHT), "Mover");
    if (!has_cards)
        header_note(ui, header, has_axis_curves ? DOTS_NOTE : "No curve bends t yet. Press / to pick one.");
    else if (header.w > 760 && stage_metrics(stage)->hint_height > 0)
        header_note(ui, cut_right(&header, 190, 0), DOTS_NOTE);
    if (has_cards)
        draw_legend(stage, header);
    cut_bottom(&panel, MARGIN, 0);
    return panel;
}

static void draw_wake(const PathPicture *picture, const PathMover *mover, double radius) {
    Ui *ui = picture->stage->ui;
    if (mover->x != mover->y)
        draw_broken(&ui->draw, trace(picture, mover), picture->samples + 1, 1.5, ui->theme->dim);
    if (mover->is_featured || mover->lane > 0)
        draw_time_dots(picture, mover);
    if (mover->is_featured && picture->has_graphs) {
        draw_edge_graphs(picture, mover, trace(picture, mover), 1.5, mover->color);
        draw_guides(picture, seen(picture, mover, picture->t), mover->color);
    }
    draw_trail(picture, mover, radius);
}

static void refresh(PathsView *view, const PathPicture *picture) {
    if (!settings_have_changed(picture->stage, PATHS_SETTING_COUNT, &view->made_from) &&
        view->samples == picture->samples)
        return;
    view->samples = picture->samples;
    view->bounds = bounds_of(picture);
    for (int i = 0; i <= picture->samples; i++)
        view->points[i] = path_point(&picture->path, (double)i / picture->samples);
}

static void draw_path(const PathPicture *picture, const PathsView *view) {
    Ui *ui = picture->stage->ui;
    const Color grey = color_mix(ui->theme->grid, ui->theme->dim, 0.3);
    Vec2 points[PATH_SAMPLES + 1];
    for (int i = 0; i <= picture->samples; i++)
        points[i] = on_screen(picture, view->points[i]);
    draw_broken(&ui->draw, points, picture->samples + 1, 1.5, grey);
    if (paths_last_t(picture->stage) > 1)
        draw_overrun(picture);
    if (picture->has_graphs)
        draw_edge_graphs(picture, NULL, points, 1, grey);
}

void paths_movers(const Stage *stage, PathsView *view, Rect panel, bool has_axis_curves) {
    Ui *ui = stage->ui;
    PathPicture picture = {stage, paths_chosen(stage), paths_target(stage), .t = paths_t(stage),
                           .has_graphs = stage->settings[PATHS_GRAPHS] != 0};
    gather(&picture, has_axis_curves);
    const Rect inside = draw_frame(&picture, panel, has_axis_curves);
    refresh(view, &picture);
    lay_out(&picture, view->bounds, inside);
    if (picture.movers[0].lane > 0)
        trace_lanes(&picture);

    const DrawState before = draw_clip(&ui->draw, rect_inset(inside, -6, -6));
    const bool has_grid = stage->settings[PATHS_GRID] > 0;
    // On a grid a large mover would hide where it is.
    const double radius =
        clamp(picture.view.h / stage_metrics(stage)->height_per_mover, 11, has_grid ? 11 : 18);
    if (stage->settings[PATHS_TARGET] != TARGET_NONE)
        draw_target(&picture, radius);
    if (has_grid)
        paths_grid(ui, picture.view, on_screen(&picture, (Vec2){0, 0}), picture.zoom);
    draw_path(&picture, view);
    for (int i = 0; i < picture.count && !picture.movers[i].is_hidden; i++)
        draw_wake(&picture, &picture.movers[i], radius);
    if (picture.count == 1 && has_grid)
        draw_coordinates(&picture, seen(&picture, &picture.movers[0], picture.t));
    if (picture.count == 1)
        draw_arms(&picture, &picture.movers[0]);
    for (int i = 0; i < picture.count && !picture.movers[i].is_hidden; i++)
        draw_mover(&picture, i, radius);
    if (stage->artwork.fault)
        draw_warning(ui, picture.view, stage->artwork.fault);
    ui->draw.state = before;
}
