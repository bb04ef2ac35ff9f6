#include "sim/playhead.h"

#include "base/maths.h"

double playhead_share(const Playhead *playhead) {
    const double shares[] = {playhead->along, 1, 1 - playhead->along, 0};
    return shares[playhead->leg];
}

bool playhead_is_moving(const Playhead *playhead) {
    return playhead->playing && !playhead->held;
}

static void place(Playhead *playhead, Leg leg, double along) {
    playhead->leg = leg;
    playhead->along = along;
}

void playhead_advance(Playhead *playhead, Timing timing, double seconds) {
    if (!playhead_is_moving(playhead))
        return;
    playhead->seconds += seconds;
    if (timing.repeat == REPEAT_ONCE || (timing.repeat == REPEAT_LOOP && playhead->leg == LEG_BACK))
        place(playhead, LEG_OUT, playhead_share(playhead));
    if (timing.repeat == REPEAT_ONCE) {
        playhead->along = fmin(1, playhead->along + seconds / timing.duration);
        playhead->playing = playhead->along < 1;
        return;
    }
    const double lengths[] = {timing.duration, timing.rest,
                              timing.repeat == REPEAT_RETURN ? timing.duration : 0, timing.rest};
    double into = playhead->along * lengths[playhead->leg] +
                  fmod(seconds, lengths[0] + lengths[1] + lengths[2] + lengths[3]);
    Leg leg = playhead->leg;
    for (; into > lengths[leg] || lengths[leg] == 0; leg = (Leg)((leg + 1) % LEG_COUNT))
        into -= lengths[leg];
    place(playhead, leg, into / lengths[leg]);
}

void playhead_restart(Playhead *playhead) {
    *playhead = (Playhead){.playing = true};
}

void playhead_rewind(Playhead *playhead) {
    *playhead = (Playhead){.playing = playhead->playing};
}

void playhead_play(Playhead *playhead, Timing timing) {
    if (timing.repeat == REPEAT_ONCE && playhead_share(playhead) == 1)
        place(playhead, LEG_OUT, 0);
    playhead->playing = true;
}

void playhead_scrub(Playhead *playhead, double share) {
    place(playhead, LEG_OUT, clamp(share, 0, 1));
    playhead->held = true;
}

void playhead_step(Playhead *playhead, Timing timing, int direction) {
    const double from = playhead_share(playhead), to = from + direction * FRAME_SECONDS / timing.duration;
    // It lands on an end before it goes round, and a sum of sixtieths that is almost there is there.
    const bool wraps = timing.repeat == REPEAT_LOOP && from == (direction > 0);
    place(playhead, LEG_OUT, wraps ? 1 - from : to > 1 - 1e-9 ? 1 : to < 1e-9 ? 0 : to);
    playhead->seconds = fmax(0, playhead->seconds + direction * FRAME_SECONDS);
    playhead->playing = false;
}

LapChange lap_clock_follow(LapClock *clock, const Playhead *playhead) {
    const LapClock before = *clock;
    *clock = (LapClock){playhead->seconds, playhead_share(playhead)};
    if (clock->seconds == 0 && clock->share == 0 && (before.seconds > 0 || before.share > 0))
        return LAP_RESTARTED;
    return clock->seconds > before.seconds && clock->share < before.share ? LAP_WRAPPED : LAP_SAME;
}
