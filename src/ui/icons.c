#include "ui/controls.h"

#define THICKNESS 1.5
enum { ARC_POINTS = 16 };

// Angles are in turns, clockwise from the right.
static void arc(DrawList *list, Vec2 centre, double radius, double from, double to, Color color) {
    Vec2 points[ARC_POINTS];
    for (int i = 0; i < ARC_POINTS; i++) {
        const double angle = TAU * lerp(from, to, i / (ARC_POINTS - 1.0));
        points[i] = vec2_add(centre, (Vec2){radius * cos(angle), radius * sin(angle)});
    }
    draw_stroke(list, points, ARC_POINTS, THICKNESS, color);
}

// `side` is 1 for the ones that point right, and -1 for their mirror images.
static void step(DrawList *list, double side, Color color) {
    draw_arrow(list, (Vec2){3 * side, 0}, (Vec2){side, 0}, 7.5, color);
    draw_line(list, (Vec2){4.25 * side, -4}, (Vec2){4.25 * side, 4}, THICKNESS, color);
}

static void turn_back(DrawList *list, double side, Color color) {
    arc(list, (Vec2){-2 * side, 1.5}, 3.75, 0.25, 0.25 + 0.5 * side, color);
    draw_line(list, (Vec2){-2 * side, 5.25}, (Vec2){side, 5.25}, THICKNESS, color);
    draw_line(list, (Vec2){-2 * side, -2.25}, (Vec2){5 * side, -2.25}, THICKNESS, color);
    draw_stroke(list, (Vec2[]){{2.5 * side, -5.25}, {5.5 * side, -2.25}, {2.5 * side, 0.75}}, 3, THICKNESS,
                color);
}

static void cross(DrawList *list, Vec2 arm, Color color) {
    draw_line(list, vec2_scale(arm, -1), arm, THICKNESS, color);
    draw_line(list, (Vec2){arm.y, -arm.x}, (Vec2){-arm.y, arm.x}, THICKNESS, color);
}

void draw_icon(DrawList *list, Icon icon, Vec2 centre, Color color) {
    const DrawState before = draw_transform(list, centre, 1);
    switch (icon) {
    case ICON_NONE: break;
    case ICON_PLAY: draw_arrow(list, (Vec2){7, 0}, (Vec2){1, 0}, 11, color); break;
    case ICON_PAUSE:
        draw_panel(list, (Rect){-6, -6, 4, 12}, 1, color);
        draw_panel(list, (Rect){2, -6, 4, 12}, 1, color);
        break;
    case ICON_STEP_BACK: step(list, -1, color); break;
    case ICON_STEP_FORWARD: step(list, 1, color); break;
    case ICON_RESTART:
        arc(list, (Vec2){0, 0.5}, 5, 0.53, -0.25, color);
        draw_arrow(list, (Vec2){-4, -4.5}, (Vec2){-1, 0}, 5, color);
        break;
    case ICON_UNDO: turn_back(list, -1, color); break;
    case ICON_REDO: turn_back(list, 1, color); break;
    case ICON_CLOSE: cross(list, (Vec2){3.5, 3.5}, color); break;
    case ICON_PLUS: cross(list, (Vec2){4.5, 0}, color); break;
    case ICON_CHECK: draw_stroke(list, (Vec2[]){{-4, 0.5}, {-1, 3.5}, {4.5, -3}}, 3, THICKNESS, color); break;
    case ICON_DOWN:
        draw_stroke(list, (Vec2[]){{-3.5, -1.5}, {0, 2}, {3.5, -1.5}}, 3, THICKNESS, color);
        break;
    case ICON_SEARCH:
        draw_ring(list, (Vec2){-1, -1}, 4, THICKNESS, color);
        draw_line(list, (Vec2){2, 2}, (Vec2){5, 5}, THICKNESS, color);
        break;
    case ICON_SIDEBAR:
        draw_outline(list, (Rect){-8, -7, 16, 14}, 3, THICKNESS, color);
        draw_line(list, (Vec2){-2.25, -6}, (Vec2){-2.25, 6}, THICKNESS, color);
        break;
    case ICON_THEME:
        draw_ring(list, (Vec2){0, 0}, 6.5, THICKNESS, color);
        draw_clip(list, (Rect){-8, -8, 8, 16});
        draw_circle(list, (Vec2){0, 0}, 6.5, color);
        break;
    case ICON_DUPLICATE:
        draw_outline(list, (Rect){-3, -3, 10, 10}, 2, THICKNESS, color);
        draw_stroke(list, (Vec2[]){{-6.25, 2}, {-6.25, -6.25}, {2, -6.25}}, 3, THICKNESS, color);
        break;
    case ICON_BIN:
        draw_line(list, (Vec2){-6, -4}, (Vec2){6, -4}, THICKNESS, color);
        draw_line(list, (Vec2){-2, -6.25}, (Vec2){2, -6.25}, THICKNESS, color);
        draw_stroke(list, (Vec2[]){{-4.5, -3.5}, {-3.75, 6.25}, {3.75, 6.25}, {4.5, -3.5}}, 4, THICKNESS,
                    color);
        break;
    case ICON_FOLDER:
        draw_panel(list, (Rect){-7, -6, 7, 5}, 1.5, color);
        draw_panel(list, (Rect){-7, -4, 14, 10}, 2, color);
        break;
    }
    list->state = before;
}
