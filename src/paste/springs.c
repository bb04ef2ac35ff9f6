// Springs as Motion, react-spring, SwiftUI and Compose configure them. The same words mean different springs.
#include "base/maths.h"
#include "base/number.h"
#include "curve/names.h"
#include "curve/spring.h"
#include "paste/reader.h"

#include <string.h>

typedef enum {
    STIFFNESS,
    DAMPING,
    MASS,
    VELOCITY,
    TENSION,
    FRICTION,
    RATIO,
    RESPONSE,
    DURATION,
    VISUAL_DURATION,
    BOUNCE,
    FIELD_COUNT
} SpringField;

static const char *const LABELS[FIELD_COUNT] = {
    [STIFFNESS] = "stiffness",
    [DAMPING] = "damping",
    [MASS] = "mass",
    [VELOCITY] = "velocity initialVelocity",
    [TENSION] = "tension",
    [FRICTION] = "friction",
    [RATIO] = "dampingRatio dampingFraction",
    [RESPONSE] = "response",
    [DURATION] = "duration",
    [VISUAL_DURATION] = "visualDuration",
    [BOUNCE] = "bounce",
};

typedef struct {
    double values[FIELD_COUNT];
    bool given[FIELD_COUNT];
    Slice unreadable; // the first value that is not a plain number
} Fields;

static Fields read_fields(const Reader *reader, Slice slice) {
    Fields fields = {0};
    for (size_t at = slice.first; at < slice.end; at++) {
        const size_t sign = at + (is_at(reader, slice, at + 1, "\" '") ? 2 : 1);
        for (size_t i = 0; is_at(reader, slice, sign, ": =") && i < FIELD_COUNT; i++) {
            size_t end = sign + 1;
            if (!is_at(reader, slice, at, LABELS[i]))
                continue;
            fields.given[i] = true;
            if (!take_number(reader, slice, &end, &fields.values[i]) ||
                (end < slice.end && !is_at(reader, slice, end, ", } )")))
                fields.unreadable = (Slice){at, at + 1};
        }
    }
    return fields;
}

static double field_or(const Fields *fields, SpringField field, double fallback) {
    return fields->given[field] ? fields->values[field] : fallback;
}

static void append_field(Text *text, const char *label, double value) {
    text_append_format(text, "%s%s=%s", text->length ? ", " : "spring(", label,
                       number_significant(value, 10).text);
}

// Motion's duration is when the spring has settled, and its visual duration about when it first arrives.
static Spring motion_spring(const Fields *fields) {
    const double bounce = field_or(fields, BOUNCE, 0), seconds = fields->values[DURATION];
    const double zeta = bounce >= 0 ? fmax(1 - bounce, 0.05) : 1 / fmax(1 + bounce, 0.05);
    if (fields->given[VISUAL_DURATION])
        return (Spring){zeta, TAU / (1.2 * fields->values[VISUAL_DURATION])};
    if (zeta < 1)
        return (Spring){zeta, log(1000 * zeta / sqrt(1 - zeta * zeta)) / (zeta * seconds)};
    const SpringMotion unit = spring_release((Spring){zeta, 1}, (SpringState){-1, 0});
    return (Spring){zeta, spring_settling_time(&unit) / seconds};
}

static void append_physical(Text *text, const Fields *fields) {
    const bool is_react = fields->given[TENSION] || fields->given[FRICTION];
    append_field(text, "stiffness",
                 is_react ? field_or(fields, TENSION, 170) : field_or(fields, STIFFNESS, 100));
    append_field(text, "damping", is_react ? field_or(fields, FRICTION, 26) : field_or(fields, DAMPING, 10));
    if (field_or(fields, MASS, 1) != 1)
        append_field(text, "mass", fields->values[MASS]);
    // react-spring's is per millisecond.
    if (fields->values[VELOCITY] != 0)
        append_field(text, "velocity", fields->values[VELOCITY] * (is_react ? 1000 : 1));
}

// Returns what is wrong, or NULL.
static const char *describe(Reader *reader, const Fields *fields, bool is_object, Text *text) {
    const bool *given = fields->given;
    const bool is_timed = given[DURATION] || given[VISUAL_DURATION] || given[BOUNCE];
    Spring spring;
    if (given[RESPONSE]) {
        spring = (Spring){field_or(fields, RATIO, 0.825), TAU / fields->values[RESPONSE]};
    } else if (given[RATIO]) {
        if (is_timed)
            return "a spring with a damping ratio needs its stiffness or response, not a duration";
        spring = (Spring){fields->values[RATIO],
                          sqrt(field_or(fields, STIFFNESS, 1500) / field_or(fields, MASS, 1))};
    } else if (!is_timed || given[STIFFNESS] || given[DAMPING] || given[TENSION] || given[FRICTION]) {
        append_physical(text, fields);
        return NULL;
    } else if (!is_object) {
        append_field(text, "duration", field_or(fields, DURATION, 0.5));
        append_field(text, "bounce", field_or(fields, BOUNCE, 0));
        return NULL;
    } else if (!given[BOUNCE] || !(given[DURATION] || given[VISUAL_DURATION])) {
        return "give this spring both its duration and its bounce";
    } else if (given[VISUAL_DURATION] && fields->values[BOUNCE] < 0) {
        return "a visual duration with a bounce below 0 cannot be read; give stiffness and damping";
    } else {
        spring = motion_spring(fields);
        reader_note(
            reader,
            "read as Motion's spring, which differs from SwiftUI's with the same duration and bounce");
    }
    append_field(text, "zeta", spring.zeta);
    append_field(text, "omega", spring.omega);
    return isfinite(spring.omega) ? NULL
                                  : "a spring's duration, response, mass and stiffness must be more than 0";
}

static void write_spring(Reader *reader, const Fields *fields, bool is_object, Span source, Fragment *out) {
    if (fields->unreadable.end > 0)
        reader_fail(reader, source_of(reader, fields->unreadable), "this must be given as a plain number");
    Text text = {0};
    const char *problem = describe(reader, fields, is_object, &text);
    if (problem)
        reader_fail(reader, source, "%s", problem);
    text_append(&text, ")");
    write_text(reader, out, text.bytes, source);
    text_free(&text);
}

bool read_spring_object(Reader *reader, Slice slice, Fragment *out) {
    const Fields fields = read_fields(reader, slice);
    bool is_spring = fields.given[STIFFNESS] || fields.given[DAMPING] || fields.given[TENSION] ||
                     fields.given[FRICTION] || fields.given[BOUNCE] || fields.given[RATIO];
    for (size_t at = slice.first; at < slice.end && !is_spring; at++)
        is_spring = is_at(reader, slice, at, "spring") && is_at(reader, slice, at - 3, "type");
    if (is_spring)
        write_spring(reader, &fields, true, source_of(reader, slice), out);
    return is_spring;
}

size_t read_spring_call(Reader *reader, const Reference *reference, Fragment *out) {
    const Spelling name = spelling_of(reader, reference->name);
    if (!reference->is_call ||
        !spelling_is(&name, "spring withspring usespring interpolatingspring springspec springdescription"))
        return 0;
    const Slice arguments = reference->arguments;
    const Fields fields = read_fields(reader, arguments);
    const bool is_object = find_outside(reader, arguments, "{") < arguments.end;
    const bool is_language_call = reference->whole.end == reference->whole.first + 1 &&
                                  spelling_is(&name, "spring") && !is_object && !fields.given[RESPONSE] &&
                                  !fields.given[RATIO] && !fields.given[TENSION];
    if (is_language_call || !memchr(fields.given, true, sizeof fields.given))
        return 0;
    write_spring(reader, &fields, is_object,
                 source_of(reader, (Slice){reference->whole.first, reference->end}), out);
    return reference->end;
}
