// The Edit scene: one curve large, with its handles, its derivatives and a description of its feel.
#include "scenes/edit/edit.h"
#include "widgets/export_view.h"
#include "widgets/previews.h"

#include <stdlib.h>

enum {
    TOOLBAR_HEIGHT = 84,
    SLIDE_TOOLBAR_HEIGHT = 44,
    LEAST_TABBED_PANEL = 292,
    LEAST_SCROLLING_PARAMETERS = 220
};

static const Setting SETTINGS[EDIT_SETTINGS] = {
    [EDIT_JERK] = {"jerk", "Jerk", "Also graph how fast the acceleration changes", SETTING_SWITCH},
    [EDIT_PANEL] = {"panel", "Panel", "What this panel shows",
                    CHOICES("Export", "Steps", "Similar", "Numbers"), .fallback = PANEL_PARAMETERS,
                    .is_tab = true},
    [EDIT_ACCELERATION] = {"acceleration", "Acceleration", "Also graph how fast the velocity changes",
                           SETTING_SWITCH, 1},
};

static void release(void *memory) {
    EditView *view = memory;
    Canvas *canvas = &view->canvas;
    inspection_free(&view->inspection);
    for (int i = 0; i < MAX_CARDS; i++)
        outline_free(&canvas->outlines[i]);
    outline_free(&canvas->beyond);
    outline_free(&canvas->inner);
    arena_free(&canvas->drag_arena);
    free(canvas->stroke.items);
    text_free(&view->name);
}

// Where there is room the numbers have a panel of their own, and their tab falls back to the export.
static void right_column(const Stage *stage, EditView *view, Rect column) {
    static const char *const with_numbers[] = {"Export", "Steps", "Similar", "Numbers", NULL};
    static const char *const without[] = {"Export", "Step by step", "More like this", NULL};
    Ui *ui = stage->ui;
    const double wanted = HEADER_HEIGHT + edit_parameters_height(stage, &view->inspection) + 8;
    const double room = column.h - GAP - LEAST_TABBED_PANEL;
    const bool has_both = room >= fmin(wanted, LEAST_SCROLLING_PARAMETERS);
    if (has_both) {
        Rect panel = cut_top(&column, fmin(wanted, room), GAP);
        ui_titled_panel(ui, &panel, "Parameters");
        cut_bottom(&panel, 8, 0);
        edit_parameters(stage, view, panel);
    }
    Rect header = ui_titled_panel(ui, &column, NULL);
    header.y += 6;
    cut_top(&column, 10, 0);
    cut_bottom(&column, MARGIN, 0);
    const EditPanel stored = (EditPanel)stage->settings[EDIT_PANEL],
                    shown = has_both && stored == PANEL_PARAMETERS ? PANEL_EXPORT : stored;
    const bool is_roomy = has_both && segments_width(ui, without) <= header.w;
    const char *const short_three[] = {with_numbers[0], with_numbers[1], with_numbers[2], NULL};
    const int picked =
        ui_segments(ui, "panel", rect_with_height(header, CONTROL_HEIGHT),
                    is_roomy   ? without
                    : has_both ? short_three
                               : with_numbers,
                    (int)shown, "The export; how the curve is built; variations of it; its numbers");
    if (picked != (int)shown)
        stage_set(stage, EDIT_PANEL, picked);
    if (shown == PANEL_EXPORT)
        export_compact(stage, column);
    else
        (shown == PANEL_STEPS     ? edit_stages
         : shown == PANEL_SIMILAR ? edit_variations
                                  : edit_parameters)(stage, view, column);
}

static void middle_column(const Stage *stage, EditView *view, Rect column) {
    const double graphs = edit_derivative_count(stage);
    Rect feel = cut_bottom(
        &column,
        round(clamp(column.h - graphs * 140, fmax(128, column.h * 0.34), fmax(300, column.h * 0.36))), GAP);
    edit_derivatives(stage, &view->inspection, column);
    ui_titled_panel(stage->ui, &feel, "How it feels");
    cut_bottom(&feel, 8, 0);
    edit_feel(stage, view, feel);
}

static void lane_panel(const Stage *stage, Rect panel) {
    draw_panel(&stage->ui->draw, panel, PANEL_RADIUS, stage->ui->theme->panel);
    panel = rect_inset(panel, GAP, 0);
    runway_lane(stage, rect_with_height(panel, fmin(panel.h, 44)), stage->slide->focus);
}

// Returns whether there is a curve to show. `letter` had the focus before the toolbar was drawn.
static bool prepare(const Stage *stage, EditView *view, char letter, Rect area) {
    if (!letter || !stage_card(stage, letter)->curve) {
        stage_empty_state(stage, area, letter ? "This card is not a curve yet" : "No curves yet");
        return false;
    }
    // The toolbar may have moved the focus: that shows in the next pass.
    if (letter != stage->slide->focus)
        return false;
    inspection_refresh(stage, view);
    return true;
}

static void window_panels(const Stage *stage, EditView *view, Rect area) {
    const char letter = stage->slide->focus;
    if (letter)
        edit_toolbar(stage, view, cut_top(&area, TOOLBAR_HEIGHT, GAP));
    if (!prepare(stage, view, letter, area))
        return;
    const Rect lane = cut_bottom(&area, round(clamp(area.h * 0.11, 44, 80)), GAP);
    const double side = round(clamp(area.w * 0.25, 288, 440));
    const Rect right = cut_right(&area, side, GAP), middle = cut_right(&area, area.w < 800 ? 256 : side, GAP);
    edit_canvas(stage, view, area);
    middle_column(stage, view, middle);
    right_column(stage, view, right);
    lane_panel(stage, lane);
}

// Beside the graph is the panel that was chosen, if it is a picture, and otherwise the derivatives. A curve
// with no handles is tuned by its numbers, if they are few.
static void slide_panels(const Stage *stage, EditView *view, Rect area) {
    enum { MOST_NUMBERS = 2 };
    const char letter = stage->slide->focus;
    if (letter)
        edit_slide_toolbar(stage, cut_top(&area, SLIDE_TOOLBAR_HEIGHT, GAP));
    if (!prepare(stage, view, letter, area))
        return;
    const Inspection *inspection = &view->inspection;
    const EditPanel panel = (EditPanel)stage->settings[EDIT_PANEL];
    const size_t numbers = inspection->shape.kind == SHAPE_NONE ? edit_parameter_rows(stage, inspection) : 0;
    const bool has_numbers = numbers > 0 && numbers <= MOST_NUMBERS;
    Rect side = cut_right(&area, round(0.42 * area.w), GAP);
    Rect lane = cut_bottom(&area, has_numbers ? edit_parameters_height(stage, inspection) + 4 : 40, GAP);
    edit_canvas(stage, view, area);
    if (has_numbers) {
        const Rect box = cut_right(&lane, round(fmax(0.42 * lane.w, 200)), GAP);
        draw_panel(&stage->ui->draw, box, PANEL_RADIUS, stage->ui->theme->panel);
        edit_parameters(stage, view, rect_inset(box, GAP, 2));
    }
    lane_panel(stage, lane);
    if (panel != PANEL_STEPS && panel != PANEL_SIMILAR) {
        edit_derivatives(stage, inspection, side);
        return;
    }
    draw_panel(&stage->ui->draw, side, PANEL_RADIUS, stage->ui->theme->panel);
    (panel == PANEL_STEPS ? edit_stages : edit_variations)(stage, view, rect_inset(side, GAP, GAP));
}

static void draw(const Stage *stage, void *memory, Rect area) {
    EditView *view = memory;
    Slide *slide = stage->slide;
    if (slide->focus && !stage_is_revealed(stage, slide->focus))
        slide->focus =
            slide->cards[clamp_int(slide->card_count - stage->unrevealed - 1, 0, MAX_CARDS - 1)].letter;
    (stage->is_presenting ? slide_panels : window_panels)(stage, view, area);
}

static Timing timing(const Slide *slide) {
    return (Timing){slide_duration_of(slide, slide->focus), slide->repeat, .rest = REST_SECONDS};
}

const Scene EDIT_SCENE = {
    .name = "edit",
    .title = "Edit",
    .tip = "Tune the focused curve by eye",
    .key = '2',
    .settings = SETTINGS,
    .setting_count = EDIT_SETTINGS,
    .shows_cards = true,
    .has_duration = true,
    .svg_shows_graphs = true,
    .still_time = 0.36,
    .plays_focus = true,
    .timing = timing,
    .view_size = sizeof(EditView),
    .draw = draw,
    .release = release,
};
