#include "widgets/specimen/artwork_view.h"

// Of the screen, which leaves room for an overshoot.
#define FILLING 0.84
#define LARGEST_ZOOM 1.6

Vec2 artwork_picture_size(const Image *image) {
    return image ? image_size(image) : (Vec2){0, 0};
}

ArtworkMoment artwork_moment(const Choreography *choreography, double seconds) {
    ArtworkMoment moment = {0};
    for (int copy = 0; copy < choreography->count; copy++)
        for (Animated property = 0; property < ANIMATED_COUNT; property++)
            moment.progress[copy][property] = choreography_progress(choreography, property, copy, seconds);
    return moment;
}

static double farther_end(const ChoreographyRow *row) {
    return fmax(fabs(row->from), fabs(row->to));
}

// It does not depend on the curves, so that cards side by side have one scale. A start that is far off is
// left off the screen.
static double zoom_for(const Choreography *choreography, int columns, Rect screen) {
    const ChoreographyRow *rows = choreography->rows;
    const Vec2 size = choreography->size, extent = choreography_extent(choreography, columns);
    const double side = fmax(size.x, size.y), growth = clamp(farther_end(&rows[ANIMATED_SCALE]), 1, 3) - 1;
    const Vec2 reach = {fmax(fabs(rows[ANIMATED_X].to), fmin(fabs(rows[ANIMATED_X].from), side) / 2),
                        fmax(fabs(rows[ANIMATED_Y].to), fmin(fabs(rows[ANIMATED_Y].from), side) / 2)};
    return fmin(LARGEST_ZOOM, FILLING * fmin(screen.w / (extent.x + growth * size.x + 2 * reach.x),
                                             screen.h / (extent.y + growth * size.y + 2 * reach.y)));
}

static void draw_copy(DrawList *draw, const Choreography *choreography, Vec2 place,
                      const double progress[ANIMATED_COUNT], Image *image, Color color) {
    double now[ANIMATED_COUNT];
    for (Animated property = 0; property < ANIMATED_COUNT; property++) {
        if (isnan(progress[property]))
            return;
        now[property] = choreography_value(choreography, property, clamp(progress[property], -100, 100));
    }
    const Vec2 centre = vec2_add(place, (Vec2){now[ANIMATED_X], now[ANIMATED_Y]}),
               size = vec2_scale(choreography->size, fmin(now[ANIMATED_SCALE], 100));
    const double angle = now[ANIMATED_ROTATION] * PI / 180;
    const DrawState before = draw_opacity(draw, now[ANIMATED_OPACITY]);
    if (image)
        draw_sprite(draw, rect_around(centre, size.x, size.y), angle, image);
    else if (size.y > 0.1)
        draw_turned_box(draw, centre, size, fmin(size.x, size.y) / 5, angle, color);
    draw->state = before;
}

void artwork_draw(Ui *ui, Rect screen, const Choreography *choreography, const ArtworkMoment *moment,
                  Image *image, Color color) {
    const int columns = choreography_columns(choreography, (Vec2){screen.w, screen.h});
    const DrawState before =
        draw_transform(&ui->draw, rect_centre(screen), zoom_for(choreography, columns, screen));
    for (int copy = 0; copy < choreography->count; copy++)
        draw_copy(&ui->draw, choreography, choreography_place(choreography, columns, copy),
                  moment->progress[copy], image, color);
    ui->draw.state = before;
}
