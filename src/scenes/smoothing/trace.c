#include "scenes/smoothing/smoothing.h"

// Times this close are one instant.
#define INSTANT 1e-9

int lap_tick(double time) {
    return clamp_int((int)frames_by(time, HIGHEST_RATE), 0, LAP_TICKS);
}

static double frame_end(const RacePlan *plan, int rate, int frame) {
    const bool is_pinned = 2 * frame % rate == 0;
    const double stray =
        is_pinned ? 0 : 0.98 * plan->jitter * (random_unit((uint64_t)rate, (uint64_t)frame) - 0.5);
    return (frame + stray) / rate;
}

// A speed is along the way to the target, not along each axis.
static Smoothing along_axis(Smoothing smoothing, double gap, double other_gap) {
    const double distance = hypot(gap, other_gap);
    if (smoothing.method == METHOD_MOVE_TOWARD && distance > 0)
        smoothing.value *= fabs(gap) / distance;
    return smoothing;
}

static void add_frame(Trace *trace, const RacePlan *plan, double time, bool is_ideal) {
    const RaceFrame *last = &trace->frames[trace->count - 1];
    RaceFrame next = {time, last->mover, plan->targets[lap_tick(last->time)]};
    const Vec2 gap = vec2_subtract(next.target, mover_position(last->mover));
    const Smoothing ways[] = {along_axis(plan->smoothing, gap.x, gap.y),
                              along_axis(plan->smoothing, gap.y, gap.x)};
    Follower *const followers[] = {&next.mover.x, &next.mover.y};
    const double targets[] = {next.target.x, next.target.y}, dt = time - last->time;
    // `a += speed` has no target, so it runs along x alone.
    for (int axis = 0; axis < (plan->smoothing.method == METHOD_STEP ? 1 : 2); axis++) {
        if (is_ideal)
            *followers[axis] = follower_ideal(*followers[axis], &ways[axis], targets[axis], dt, trace->rate);
        else
            (plan->is_euler ? follower_step_euler : follower_step)(followers[axis], &ways[axis],
                                                                   targets[axis], dt);
    }
    trace->frames[trace->count++] = next;
}

static void begin(Trace *trace, const RacePlan *plan, int rate, Mover start) {
    trace->rate = rate;
    trace->count = 1;
    trace->frames[0] = (RaceFrame){0, start, plan->targets[0]};
}

void trace_run(Trace *trace, const RacePlan *plan, int rate, Mover start) {
    begin(trace, plan, rate, start);
    const double spike_end = fmin(plan->spike_at + SPIKE_SECONDS, LAP_SECONDS);
    bool is_stalled = false;
    for (int frame = 1; frame <= rate * LAP_SECONDS; frame++) {
        const double time = frame_end(plan, rate, frame);
        const bool is_lost = plan->spike_at >= 0 && time > plan->spike_at && time < spike_end - INSTANT;
        if (is_stalled && !is_lost && time > spike_end + INSTANT)
            add_frame(trace, plan, spike_end, false);
        if (!is_lost)
            add_frame(trace, plan, time, false);
        is_stalled = is_lost;
    }
}

void trace_run_ideal(Trace *trace, const RacePlan *plan, int rate, Mover start) {
    begin(trace, plan, rate, start);
    for (int tick = 1; tick <= LAP_TICKS; tick++)
        add_frame(trace, plan, (double)tick / HIGHEST_RATE, true);
}

int trace_frame_at(const Trace *trace, double time) {
    int low = 0, high = trace->count - 1;
    while (low < high) {
        const int middle = (low + high + 1) / 2;
        if (trace->frames[middle].time <= time + INSTANT)
            low = middle;
        else
            high = middle - 1;
    }
    return low;
}

double traces_gap(const Trace *traces, int count, double time) {
    Vec2 places[RACE_MOST_RATES];
    double gap = 0;
    for (int i = 0; i < count; i++) {
        places[i] = mover_position(traces[i].frames[trace_frame_at(&traces[i], time)].mover);
        for (int k = 0; k < i; k++)
            gap = fmax(gap, hypot(places[i].x - places[k].x, places[i].y - places[k].y));
    }
    return gap;
}

double traces_shared_gap(const Trace *traces, int count, double until) {
    double gap = 0;
    for (int frame = trace_frame_at(&traces[0], until); frame > 0; frame--) {
        const double time = traces[0].frames[frame].time;
        bool is_shared = true;
        for (int i = 1; i < count && is_shared; i++)
            is_shared = time - traces[i].frames[trace_frame_at(&traces[i], time)].time < INSTANT;
        gap = is_shared ? fmax(gap, traces_gap(traces, count, time)) : gap;
    }
    return gap;
}
