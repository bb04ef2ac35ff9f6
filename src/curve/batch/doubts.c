// Finds the times at which a program might miss the tolerance, by halving ranges until its error bound holds.
#include "curve/batch/batch.h"
#include "curve/batch/bounds.h"

#include <float.h>
#include <string.h>

enum {
    HALVINGS_INSIDE = 10,
    HALVINGS_OUTSIDE = 4,
    RINGS = 8,             // ranges outside the domain, each reaching twice as far as the last
    WORK_INSIDE = 4000000, // what cannot be cleared with this much stays in doubt
    WORK_OUTSIDE = 200000
};

typedef struct {
    Program *program;
    size_t work, most_work;
} Search;

static bool is_certain(Search *search, TimeRange range) {
    const Program *program = search->program;
    if (search->work > search->most_work)
        return false;
    Bounds slots[MOST_BATCH_SLOTS];
    Bounds result = slots[0] = (Bounds){range.low, range.high, 0};
    for (size_t i = 0; i < program->step_count; i++) {
        const Step *step = &program->steps[i];
        const uint32_t *operand = step->operand;
        result = slots[step->result] =
            step_bounds(step, slots[operand[0]], slots[operand[1]], slots[operand[2]], &search->work);
    }
    return result.error < INFINITY && result.error <= 0.95 * BATCH_TOLERANCE * fmax(1, bounds_least(result));
}

// Ranges come in order. When there are too many, the two nearest become one.
static void add_doubt(Program *program, TimeRange range) {
    TimeRange *doubts = program->doubts;
    size_t nearest = program->doubt_count;
    doubts[program->doubt_count++] = range;
    const bool touches = nearest > 0 && nextafterf(doubts[nearest - 1].high, INFINITY) >= range.low;
    if (!touches && program->doubt_count <= MOST_DOUBTS)
        return;
    for (size_t i = 1; !touches && i < program->doubt_count; i++)
        if (doubts[i].low - doubts[i - 1].high < doubts[nearest].low - doubts[nearest - 1].high)
            nearest = i;
    doubts[nearest - 1].high = doubts[nearest].high;
    program->doubt_count--;
    memmove(&doubts[nearest], &doubts[nearest + 1], (program->doubt_count - nearest) * sizeof *doubts);
}

static void examine(Search *search, TimeRange range, int halvings) {
    if (range.low > range.high || is_certain(search, range))
        return;
    const float middle = range.low / 2 + range.high / 2;
    if (halvings == 0 || search->work > search->most_work || !(middle > range.low && middle < range.high)) {
        add_doubt(search->program, range);
        return;
    }
    examine(search, (TimeRange){range.low, nextafterf(middle, -INFINITY)}, halvings - 1);
    examine(search, (TimeRange){middle, range.high}, halvings - 1);
}

static void examine_afresh(Program *program, float low, float high, int halvings, size_t most_work) {
    examine(&(Search){program, 0, most_work}, (TimeRange){low, high}, halvings);
}

// Ring 0 starts at the end of the domain, and the last reaches infinity.
static float ring_edge(float end, float width, int ring) {
    return ring > RINGS ? copysignf(INFINITY, width) : end + width * (float)((1 << ring) - 1);
}

void program_find_doubts(Program *program, const Curve *curve) {
    const float start = (float)curve->start, end = (float)curve->end, width = end - start;
    if (program->slot_count > MOST_BATCH_SLOTS || !(width < FLT_MAX / (2 << RINGS))) {
        add_doubt(program, (TimeRange){-INFINITY, INFINITY});
        return;
    }
    const size_t share = WORK_OUTSIDE / RINGS;
    for (int ring = RINGS; ring >= 0; ring--)
        examine_afresh(program, ring_edge(start, -width, ring + 1),
                       nextafterf(ring_edge(start, -width, ring), -INFINITY), HALVINGS_OUTSIDE, share);
    // The ends are asked for all the time, so they do not share the fate of a vertical tangent beside them.
    examine_afresh(program, start, start, 0, share);
    examine_afresh(program, nextafterf(start, INFINITY), nextafterf(end, -INFINITY), HALVINGS_INSIDE,
                   WORK_INSIDE);
    examine_afresh(program, end, end, 0, share);
    for (int ring = 0; ring <= RINGS; ring++)
        examine_afresh(program, nextafterf(ring_edge(end, width, ring), INFINITY),
                       ring_edge(end, width, ring + 1), HALVINGS_OUTSIDE, share);
}
