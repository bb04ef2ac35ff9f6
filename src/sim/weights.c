#include "sim/weights.h"

Vec2 polygon_corner(int count, int index) {
    // With an even count the flat side goes on top, which fills a wide pad better.
    const double angle = TAU * (index - (count % 2 ? 0 : 0.5)) / count;
    return (Vec2){sin(angle), -cos(angle)};
}

// Sets the weights and returns true if the point is on or beyond an edge.
static bool weigh_on_edge(int count, Vec2 point, double *weights) {
    bool outside = false;
    int nearest = 0;
    double least = INFINITY, nearest_along = 0;
    for (int i = 0; i < count; i++) {
        const Vec2 from = polygon_corner(count, i), to = polygon_corner(count, i + 1);
        const Vec2 edge = vec2_subtract(to, from), offset = vec2_subtract(point, from);
        const double along = clamp(vec2_dot(offset, edge) / vec2_dot(edge, edge), 0, 1);
        const double distance = vec2_distance(point, vec2_lerp(from, to, along));
        outside |= vec2_cross(edge, offset) < 1e-9;
        if (distance < least) {
            least = distance;
            nearest = i;
            nearest_along = along;
        }
    }
    for (int i = 0; outside && i < count; i++)
        weights[i] = i == nearest ? 1 - nearest_along : i == (nearest + 1) % count ? nearest_along : 0;
    return outside;
}

// Half the angle that an edge takes up, seen from the point, as its tangent.
static double half_tangent(int count, int edge, Vec2 point) {
    const Vec2 a = vec2_subtract(polygon_corner(count, edge), point),
               b = vec2_subtract(polygon_corner(count, edge + 1), point);
    return (sqrt(vec2_dot(a, a) * vec2_dot(b, b)) - vec2_dot(a, b)) / vec2_cross(a, b);
}

void polygon_weights(int count, Vec2 point, double *weights) {
    if (weigh_on_edge(count, point, weights))
        return;
    double total = 0;
    for (int i = 0; i < count; i++) {
        weights[i] = (half_tangent(count, i - 1, point) + half_tangent(count, i, point)) /
                     vec2_distance(polygon_corner(count, i), point);
        total += weights[i];
    }
    for (int i = 0; i < count; i++)
        weights[i] /= total;
}

Vec2 polygon_point(int count, const double *weights) {
    Vec2 point = {0, 0};
    for (int i = 0; i < count; i++)
        point = vec2_add(point, vec2_scale(polygon_corner(count, i), weights[i]));
    return point;
}
