#include "doc/shape/spring_text.h"

#include "base/number.h"
#include "curve/names.h"

// The order of the parameters in the catalogue.
enum { STIFFNESS, DAMPING, MASS, VELOCITY, ZETA, OMEGA, DURATION, BOUNCE, PARAMETERS };
enum { DRAGGED_DIGITS = 3, CONVERTED_DIGITS = 6 };

#define LEAST_ZETA 0.02

typedef struct {
    const Syntax *given[PARAMETERS];
    double value[PARAMETERS];
    bool has_only_literals;
} SpringArguments;

static SpringArguments read_arguments(const Syntax *call) {
    const Definition *definition = definition_find(call->text + call->name.offset, call->name.length);
    SpringArguments read = {.value[MASS] = 1, .has_only_literals = true};
    for (const Syntax *argument = call->children; argument && read.has_only_literals;
         argument = argument->next) {
        size_t index = 0;
        while (index < PARAMETERS &&
               (argument->label.length
                    ? !text_is_word(call->text + argument->label.offset, argument->label.length,
                                    definition->parameters[index].name)
                    : read.given[index] != NULL))
            index++;
        read.has_only_literals = index < PARAMETERS && literal_value(argument, &read.value[index]);
        if (read.has_only_literals)
            read.given[index] = argument;
    }
    return read;
}

SpringText spring_text_read(const Shape *shape) {
    const SpringArguments arguments = read_arguments(shape->call);
    const double *value = arguments.value;
    SpringText read = {FORM_RATIO, {value[ZETA], value[OMEGA]}, value[MASS], value[VELOCITY]};
    if (arguments.given[DURATION])
        read = (SpringText){FORM_FEEL, spring_of_feel(value[DURATION], value[BOUNCE]), 1, value[VELOCITY]};
    else if (!arguments.given[ZETA])
        read = (SpringText){FORM_PHYSICAL, spring_of_physics(value[STIFFNESS], value[DAMPING], value[MASS]),
                            value[MASS], value[VELOCITY]};
    return read;
}

void spring_text_numbers(const SpringText *text, double numbers[2]) {
    const double zeta = text->spring.zeta, omega = text->spring.omega;
    const double forms[][2] = {{omega * omega * text->mass, 2 * zeta * omega * text->mass},
                               {zeta, omega},
                               {TAU / omega, spring_bounce(zeta)}};
    numbers[0] = forms[text->form][0];
    numbers[1] = forms[text->form][1];
}

void spring_text_set_numbers(SpringText *text, const double numbers[2]) {
    text->spring = text->form == FORM_PHYSICAL ? spring_of_physics(numbers[0], numbers[1], text->mass)
                   : text->form == FORM_FEEL   ? spring_of_feel(numbers[0], numbers[1])
                                               : (Spring){numbers[0], numbers[1]};
}

void spring_text_write(const Shape *shape, const SpringText *wanted, Text *result) {
    static const char *const labels[][2] = {{"", ""}, {"zeta=", "omega="}, {"duration=", "bounce="}};
    double numbers[2];
    spring_text_numbers(wanted, numbers);
    Text call = {0};
    for (int i = 0; i < 2; i++)
        text_append_format(
            &call, "%s%s%s", i ? ", " : "(", labels[wanted->form][i],
            number_significant(fabs(numbers[i]) < 1e-12 ? 0 : numbers[i], CONVERTED_DIGITS).text);
    if (wanted->form == FORM_PHYSICAL && wanted->mass != 1)
        text_append_format(&call, ", %s", number_exact(wanted->mass).text);
    if (wanted->velocity != 0)
        text_append_format(&call, ", velocity=%s", number_exact(wanted->velocity).text);
    Rewrite rewrite = {.source = shape->text};
    const size_t start = span_end(shape->call->name);
    rewrite_span(&rewrite, (Span){start, span_end(shape->call->span) - start}, "%s)", call.bytes);
    rewrite_finish(&rewrite, result);
    text_free(&call);
}

// In seconds, and the value there. One that never passes its target "peaks" at 1, most of the way along.
static Vec2 first_peak(Spring spring, double velocity, double *settling) {
    const SpringMotion motion = spring_release(spring, (SpringState){-1, velocity});
    *settling = spring_settling_time(&motion);
    double turn = spring_first_turn(&motion);
    if (motion.damping == SPRING_UNDERDAMPED && spring_state_at(&motion, turn).offset < 0)
        turn += PI / motion.frequency;
    const bool peaks = turn > 0 && turn < *settling && spring_state_at(&motion, turn).offset > 0;
    return peaks ? (Vec2){turn, 1 + spring_state_at(&motion, turn).offset} : (Vec2){0.8 * *settling, 1};
}

void shape_read_spring(Arena *arena, Shape *shape) {
    if (!read_arguments(shape->call).has_only_literals)
        return;
    const SpringText text = spring_text_read(shape);
    double settling;
    Vec2 peak = first_peak(text.spring, text.velocity, &settling);
    peak.x = syntax_is_named(shape->call, "spring") ? peak.x / settling : fmin(peak.x, 1);
    if (!isfinite(peak.x + peak.y))
        return;
    shape->handles = ARENA_NEW(arena, Handle, 1);
    shape->handles[shape->handle_count++] = (Handle){HANDLE_OUT, 0, peak, {peak.x, 1}};
    shape->kind = SHAPE_SPRING;
}

// Up and down sets the damping. Sideways sets the stiffness, but only of spring_at: spring() is stretched to
// end at 1 whatever that is.
void shape_move_peak(const Shape *shape, Vec2 to, const Move *move, Rewrite *rewrite) {
    const SpringArguments arguments = read_arguments(shape->call);
    SpringText text = spring_text_read(shape);
    const Spring before = text.spring;
    double low = LEAST_ZETA, high = 1, settling;
    for (int i = 0; i < 40 && move->by.y != 0; i++) {
        text.spring.zeta = (low + high) / 2;
        *(first_peak(text.spring, text.velocity, &settling).y > to.y || to.y <= 1 ? &low : &high) =
            text.spring.zeta;
    }
    if (move->by.x != 0 && syntax_is_named(shape->call, "spring_at"))
        text.spring.omega *= first_peak(text.spring, text.velocity, &settling).x / fmax(to.x, 0.01);
    static const int first_of[] = {[FORM_PHYSICAL] = STIFFNESS, [FORM_RATIO] = ZETA, [FORM_FEEL] = DURATION};
    const int first = first_of[text.form];
    double numbers[2], old[2];
    spring_text_numbers(&text, numbers);
    text.spring = before;
    spring_text_numbers(&text, old);
    for (const Syntax *argument = shape->call->children; argument; argument = argument->next)
        for (int i = 0; i < 2; i++)
            if (argument == arguments.given[first + i] && numbers[i] != old[i])
                rewrite_number(rewrite, argument,
                               fabs(numbers[i]) < 1e-6 ? 0
                                                       : round_to_significant(numbers[i], DRAGGED_DIGITS));
    if (text.form == FORM_FEEL && !arguments.given[BOUNCE] && numbers[1] > 1e-6)
        rewrite_span(rewrite, (Span){span_end(shape->call->span) - 1, 0}, ", bounce=%s",
                     number_significant(numbers[1], DRAGGED_DIGITS).text);
}
