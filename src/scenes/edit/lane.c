// The lane under the graph.
#include "scenes/edit/edit.h"
#include "widgets/previews.h"

void edit_lane(const Stage *stage, EditView *view, Rect panel) {
    draw_panel(&stage->ui->draw, panel, PANEL_RADIUS, stage->ui->theme->panel);
    const CardCurve *card = stage_card(stage, stage->slide->focus);
    if (!stage->ui->active || view->lane_scale.high == 0)
        view->lane_scale = (ValueScale){card->low, card->high};
    Stage lane = *stage;
    lane.scale = canvas_shows_others(stage) ? stage->scale : view->lane_scale;
    runway_lane(&lane, rect_with_height(rect_inset(panel, GAP, 0), fmin(panel.h, 40)), stage->slide->focus);
}
