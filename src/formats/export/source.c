// What a motion is beyond its values: its spring, its duration and its name.
#include "curve/names.h"
#include "curve/spring.h"
#include "curve/syntax.h"
#include "formats/export.h"

#include <math.h>
#include <string.h>

enum { SPRING_PROBES = 8 };

bool export_spring(const Curve *curve, ExportSpring *spring) {
    const double duration = curve->natural_duration, mass = curve->spring_mass;
    if (!(duration > 0))
        return false;
    const double zeta = curve->spring.zeta, omega = curve->spring.omega;
    const double velocity = curve_derivative(curve, 0, 1) / duration;
    // A spring with another input, as in wobbly(t^2), has a natural duration too.
    const SpringMotion motion = spring_release(curve->spring, (SpringState){-1, velocity});
    for (int i = 0; i < SPRING_PROBES; i++) {
        const double t = (i + 0.3719) / SPRING_PROBES;
        if (!(fabs(curve_value(curve, t) - 1 - spring_state_at(&motion, t * duration).offset) < 1e-7))
            return false;
    }
    *spring = (ExportSpring){.zeta = zeta,
                             .omega = omega,
                             .mass = mass,
                             .stiffness = omega * omega * mass,
                             .damping = 2 * zeta * omega * mass,
                             .velocity = fabs(velocity) < 1e-9 * omega ? 0 : velocity,
                             .duration = duration};
    return true;
}

double export_duration(const ExportSource *source) {
    if (source->is_duration_given && source->duration > 0)
        return source->duration;
    if (source->curve->natural_duration > 0)
        return fmax(1, round(1000 * source->curve->natural_duration)) / 1000;
    if (source->duration > 0 || !source->text)
        return source->duration;
    const Definition *definition = definition_find(source->text, strlen(source->text));
    return definition ? definition->duration : 0;
}

const char *export_curve_name(Arena *arena, const char *text) {
    const Syntax *root = text ? syntax_parse(arena, text, false, NULL) : NULL;
    const bool is_named = root && (root->kind == SYNTAX_NAME || root->kind == SYNTAX_CALL);
    const Definition *definition =
        is_named ? definition_find(text + root->name.offset, root->name.length) : NULL;
    return definition ? definition->name : NULL;
}
