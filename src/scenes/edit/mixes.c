// A Bézier's construction by de Casteljau's rule: mix each point with the next, and repeat until one is left.
#include "scenes/edit/edit.h"

enum { MOST_POINTS = 8, BISECTIONS = 40 };

// The weight at which the curve is at time t. A bezier1d's points are evenly spaced, so there it is t.
static double weight_at(const Shape *shape, double t) {
    if (shape->kind == SHAPE_BEZIER1D)
        return t;
    double low = 0, high = 1;
    for (int i = 0; i < BISECTIONS; i++) {
        const double middle = (low + high) / 2;
        *(shape_point(shape, middle).x < t ? &low : &high) = middle;
    }
    return low;
}

void canvas_draw_mixes(const Stage *stage, const Shape *shape, const Viewport *viewport) {
    if ((shape->kind != SHAPE_BEZIER && shape->kind != SHAPE_BEZIER1D) || !shape_is_whole(shape) ||
        shape->handle_count + 2 > MOST_POINTS)
        return;
    Ui *ui = stage->ui;
    const double weight = weight_at(shape, playhead_share(stage->playhead));
    Vec2 points[MOST_POINTS] = {viewport_to_screen(viewport, (Vec2){0, 0})};
    size_t count = 1;
    for (size_t i = 0; i < shape->handle_count; i++)
        points[count++] = viewport_to_screen(viewport, shape->handles[i].at);
    points[count++] = viewport_to_screen(viewport, (Vec2){1, 1});
    draw_stroke(&ui->draw, points, count, 1.5, ui->theme->dim);
    // Each round has the colour of the next letter, so that a body can name it. The last is the curve's dot.
    for (int letter = stage->slide->focus - 'A' + 1; --count > 1; letter++) {
        const Color color = ui->theme->curves[letter % MAX_CARDS];
        for (size_t i = 0; i < count; i++)
            points[i] = vec2_lerp(points[i], points[i + 1], weight);
        draw_stroke(&ui->draw, points, count, 2, color);
        for (size_t i = 0; i < count; i++)
            draw_circle(&ui->draw, points[i], 5, color);
    }
}
