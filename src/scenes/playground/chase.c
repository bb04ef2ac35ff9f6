#include "scenes/playground/chase.h"

#include <math.h>

// A replay starts this many hops back; what came before has all but decayed.
enum { REPLAYED_HOPS = 8 };

Smoothing chase_smoothing(double factor, bool fixed) {
    return fixed ? (Smoothing){METHOD_DECAY, decay_of_lerp(factor, TUNED_RATE)}
                 : (Smoothing){METHOD_LERP, factor};
}

double chase_share_covered(const Smoothing *smoothing, double rate, double seconds) {
    Follower follower = {0, 0};
    for (int64_t frame = 0; frame < frames_by(seconds, rate); frame++)
        follower_step(&follower, smoothing, 1, 1 / rate);
    return follower.position;
}

static double hop_of(const Chase *chase) {
    return chase->hop_seconds > 0 ? chase->hop_seconds : CHASE_HOP_SECONDS;
}

static double target_at(const Chase *chase, double seconds) {
    const int64_t hops = frames_by(seconds - chase->hops_from, 1 / hop_of(chase));
    if (hops < 0)
        return chase->held_target;
    return (hops % 2 == 0) == (chase->held_target < 0.5);
}

static void run(Runner *runner, const Chase *chase, double seconds) {
    for (; runner->frame < frames_by(seconds, runner->rate); runner->frame++) {
        const double target = target_at(chase, (double)runner->frame / runner->rate);
        if (target != runner->trail_target)
            runner->trail_count = 0;
        runner->trail_target = target;
        if (runner->trail_count < CHASE_TRAIL)
            runner->trail[runner->trail_count++] = runner->follower.position;
        follower_step(&runner->follower, &chase->smoothing, target, 1 / runner->rate);
    }
}

static void rewind_to(Chase *chase, double seconds) {
    static const double rates[CHASE_RUNNERS] = {24, 120};
    if (seconds < chase->hops_from)
        chase->hops_from = chase->held_target = 0;
    const double hops = fmax(0, floor((seconds - chase->hops_from) / hop_of(chase)) - REPLAYED_HOPS);
    const double start = chase->hops_from + hops * hop_of(chase);
    const Follower resting = {hops > 0 ? target_at(chase, start - hop_of(chase) / 2) : chase->held_target, 0};
    for (int i = 0; i < CHASE_RUNNERS; i++)
        chase->runners[i] = (Runner){rates[i], frames_by(start, rates[i]), resting};
}

void chase_advance(Chase *chase, const Smoothing *smoothing, double seconds) {
    const bool retuned =
        smoothing->method != chase->smoothing.method || smoothing->value != chase->smoothing.value;
    const bool jumped = seconds < chase->seconds || seconds > chase->seconds + REPLAYED_HOPS * hop_of(chase);
    // A target that was dragged cannot be replayed, so there the followers just carry on.
    if (chase->runners[0].rate == 0 || jumped || (retuned && seconds >= chase->hops_from))
        rewind_to(chase, seconds);
    chase->smoothing = *smoothing;
    chase->seconds = seconds;
    for (int i = 0; i < CHASE_RUNNERS; i++)
        run(&chase->runners[i], chase, seconds);
}

void chase_hold(Chase *chase, double target) {
    chase->held_target = target;
    // On a whole second, where both rates have a frame.
    chase->hops_from = ceil(chase->seconds + hop_of(chase));
}

double chase_target(const Chase *chase) {
    return target_at(chase, chase->seconds);
}
