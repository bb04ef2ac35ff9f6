#include "sim/lap_clock.h"

LapChange lap_clock_follow(LapClock *clock, const Playhead *playhead) {
    const LapClock before = *clock;
    *clock = (LapClock){playhead->seconds, playhead_share(playhead)};
    if (clock->seconds == 0 && clock->share == 0 && (before.seconds > 0 || before.share > 0))
        return LAP_RESTARTED;
    return clock->seconds > before.seconds && clock->share < before.share ? LAP_WRAPPED : LAP_SAME;
}
