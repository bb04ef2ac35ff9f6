// The Edit scene: one motion, with its handles and its specimen side by side.
#include "scenes/edit/edit.h"
#include "doc/goal.h"
#include "widgets/specimen/specimen.h"

#include <stdlib.h>

// The sidebar is as wide as the catalogue, which opens over it.
enum {
    SIDEBAR_WIDTH = 244,
    SLIDE_TOOLBAR_HEIGHT = 44,
    LEAST_HEIGHT_WITH_LANE = 520,
    LEAST_ARTWORK_WIDTH = 348
};

// clang-format off
static const Setting SETTINGS[EDIT_SETTINGS] = {
    [EDIT_JERK] = {"jerk", "Jerk", "Also graph how fast the acceleration changes", SETTING_SWITCH},
    [EDIT_PANEL] = {"panel", "Panel", "What shows under the specimen, or on a slide beside the graph",
        CHOICES("Export", "Steps", "Similar", "Numbers", "Feel", "Specimen"), .fallback = PANEL_PARAMETERS, .is_tab = true},
    [EDIT_ACCELERATION] = {"acceleration", "Acceleration", "Also graph how fast the velocity changes", SETTING_SWITCH, 1},
    [EDIT_BELOW] = {"below", "Below", "What shows under the graph",
        CHOICES("Auto", "Tangents", "Numbers", "Speed", "Acceleration", "Jerk"), .is_tab = true},
    [EDIT_OTHERS] = {"others", "Others", "The other curves, under this one", CHOICES("Auto", "Shown", "Hidden")},
    [EDIT_T_AXIS] = T_AXIS_SETTING,
    [EDIT_STOP] = {"stop", "The stop", "It stands still after its end: mark what is infinite at that instant", SETTING_SWITCH},
    [EDIT_MIXES] = {"mixes", "A Bézier's mixes", "Draw the nested mixes that make its value", SETTING_SWITCH},
    [EDIT_NUMBERS] = {"numbers", "All its numbers", "On a slide, the Numbers tab goes under the graph", SETTING_SWITCH},
};
// clang-format on

static void release(void *memory) {
    EditView *view = memory;
    Canvas *canvas = &view->canvas;
    inspection_free(&view->inspection);
    for (int i = 0; i < MAX_CARDS; i++)
        tracing_free(&canvas->outlines[i]);
    tracing_free(&canvas->beyond);
    tracing_free(&canvas->inner);
    arena_free(&canvas->drag_arena);
    free(canvas->stroke.items);
    conversion_free(&view->conversion);
}

// Returns whether there is a curve to show.
static bool prepare(const Stage *stage, EditView *view) {
    const char letter = stage->slide->focus;
    return letter && stage_card(stage, letter)->curve && inspection_refresh(stage, view);
}

static void nothing_to_show(const Stage *stage, Rect area) {
    const char letter = stage->slide->focus;
    if (letter && stage_card(stage, letter)->curve)
        label(stage->ui, area, style_note(stage->ui, ALIGN_CENTRE), WORKING_NOTE);
    else
        stage_empty_state(stage, area, letter ? "This card is not a curve yet" : "No curves yet");
}

static void more_like_this(const Stage *stage, EditView *view, Rect area) {
    Ui *ui = stage->ui;
    const Rect words = rect_inset(cut_top(&area, area.h > 200 ? 40 : 30, 0), 4, 0);
    draw_rule(&ui->draw, rect_at(words, 0, 0), rect_at(words, 1, 0), ui->theme->grid);
    label(ui, (Rect){words.x, words.y + 2, words.w, words.h}, style_heading(ui), "More like this");
    edit_variations(stage, view, area);
}

static void window_panels(const Stage *stage, EditView *view, Rect area) {
    Rect sidebar = cut_left(&area, SIDEBAR_WIDTH, GAP);
    edit_sidebar(stage, &sidebar);
    const bool has_curve = prepare(stage, view);
    if (has_curve) {
        inspection_stand_in(stage, view);
        more_like_this(stage, view, sidebar);
    }
    if (stage->slide->focus)
        edit_toolbar(stage, view, &area);
    if (!has_curve) {
        nothing_to_show(stage, area);
        return;
    }
    if (area.h >= LEAST_HEIGHT_WITH_LANE)
        edit_lane(stage, view, cut_bottom(&area, round(clamp(area.h * 0.09, 44, 80)), GAP));
    const double least = slide_tries_artwork(stage->slide, stage->slide->focus) ? LEAST_ARTWORK_WIDTH : 288;
    const Rect side = cut_right(&area, round(fmax(0.43 * area.w - fmax(0, 900 - area.w) * 0.15, least)), GAP);
    edit_canvas(stage, view, area);
    edit_side(stage, view, side);
}

// Until a panel is chosen it is the specimen of a motion that has one, and otherwise the derivatives.
static void slide_side(const Stage *stage, EditView *view, Rect side) {
    const EditPanel panel = (EditPanel)stage->settings[EDIT_PANEL];
    const Card *card = slide_card(stage->slide, stage->slide->focus);
    if (panel == PANEL_SPECIMEN ||
        (panel == PANEL_PARAMETERS &&
         (*card->specimen || card->name || slide_tries_artwork(stage->slide, card->letter)))) {
        edit_specimen(stage, view, side);
    } else if (panel == PANEL_EXPORT || panel == PANEL_PARAMETERS) {
        edit_derivatives(stage, &view->inspection, side);
    } else {
        draw_panel(&stage->ui->draw, side, PANEL_RADIUS, stage->ui->theme->panel);
        (panel == PANEL_STEPS  ? edit_stages
         : panel == PANEL_FEEL ? edit_feel
                               : edit_variations)(stage, view, rect_inset(side, GAP, GAP));
    }
}

// A text with no handles of its own is tuned by its numbers too, if they are few.
static void slide_panels(const Stage *stage, EditView *view, Rect area) {
    enum { MOST_NUMBERS = 2 };
    // A goal has its own field for the learner's curve.
    const bool is_learners =
        stage->slide->goal && goal_takes_curve(stage->slide->goal) && stage->slide->card_count == 1;
    if (stage->slide->focus && !is_learners)
        edit_slide_toolbar(stage, cut_top(&area, SLIDE_TOOLBAR_HEIGHT, GAP));
    if (!prepare(stage, view)) {
        nothing_to_show(stage, area);
        return;
    }
    const Inspection *inspection = &view->inspection;
    const bool has_all_numbers = stage->settings[EDIT_NUMBERS] != 0;
    if (has_all_numbers)
        edit_parameters(stage, view,
                        ui_panel(stage->ui, cut_bottom(&area, 3 * PARAMETER_ROW + 6, GAP), GAP, 3));
    // A drag may give the text handles, and the graph must not move under it.
    if (!stage->ui->active)
        view->slide_numbers =
            inspection->written.kind == SHAPE_NONE ? edit_parameter_rows(stage, inspection) : 0;
    const bool is_motion_clip =
        stage->is_recorded && *slide_card(stage->slide, stage->slide->focus)->specimen;
    const bool has_numbers =
        !is_motion_clip && !has_all_numbers && view->slide_numbers > 0 && view->slide_numbers <= MOST_NUMBERS;
    const Rect side = stage_cut_beside(stage, &area, round(0.42 * area.w));
    Rect lane = cut_bottom(&area, has_numbers ? PARAMETER_ROW * (double)view->slide_numbers + 6 : 40, GAP);
    edit_canvas(stage, view, area);
    if (has_numbers) {
        const Rect box = cut_right(&lane, round(fmax(0.42 * lane.w, 200)), GAP);
        draw_panel(&stage->ui->draw, box, PANEL_RADIUS, stage->ui->theme->panel);
        edit_parameters(stage, view, rect_inset(box, GAP, 3));
    }
    edit_lane(stage, view, lane);
    slide_side(stage, view, side);
}

// An artwork plays for longer than the motion in hand. The graphs get a playhead that runs over that motion's
// own stretch, and what they do to it is passed on.
static void panels_within_artwork(const Stage *stage, EditView *view, Rect area) {
    const double start = artwork_start_of(stage->slide, stage->slide->focus);
    Playhead own = *stage->playhead;
    own.leg = LEG_OUT;
    own.along = stage_share(stage, stage->slide->focus);
    own.held = false;
    const double seconds = own.seconds;
    Stage inner = *stage;
    inner.playhead = &own;
    inner.timing.duration = slide_duration_of(stage->slide, stage->slide->focus);
    (stage->is_presenting ? slide_panels : window_panels)(&inner, view, area);
    if (own.held)
        playhead_scrub(stage->playhead, (start + own.along * inner.timing.duration) / stage->timing.duration);
    else if (own.seconds < seconds)
        playhead_restart(stage->playhead);
}

static void draw(const Stage *stage, void *memory, Rect area) {
    EditView *view = memory;
    Slide *slide = stage->slide;
    if (slide->focus && !stage_is_revealed(stage, slide->focus))
        slide->focus =
            slide->cards[clamp_int(slide->card_count - stage->unrevealed - 1, 0, MAX_CARDS - 1)].letter;
    view->tried = 0;
    view->whole = stage;
    if (slide_tries_artwork(slide, slide->focus))
        panels_within_artwork(stage, view, area);
    else
        (stage->is_presenting ? slide_panels : window_panels)(stage, view, area);
    view->whole = NULL;
}

static Timing timing(const Slide *slide) {
    return specimen_timing(slide, slide->focus);
}

const Scene EDIT_SCENE = {
    .name = "edit",
    .title = "Edit",
    .tip = "Tune a motion by eye, on a live specimen",
    .key = '2',
    .settings = SETTINGS,
    .setting_count = EDIT_SETTINGS,
    .shows_cards = true,
    .shows_artwork = true,
    .has_duration = true,
    .svg_shows_graphs = true,
    .still_time = 0.36,
    .plays_focus = true,
    .timing = timing,
    .view_size = sizeof(EditView),
    .draw = draw,
    .release = release,
};
