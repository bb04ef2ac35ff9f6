#include "scenes/transitions/transitions.h"

Screens screens_start(void) {
    Screens screens = {.top = SCREEN_MENU};
    for (int i = 0; i < SCREEN_COUNT; i++)
        screens.of[i] = (Transition){i != SCREEN_MENU, SLIDE_IN_FROM, INFINITY};
    return screens;
}

static void come_on(Transition *transition, double seconds, double takes) {
    if (transition->position == 1)
        transition->reach = SLIDE_IN_FROM;
    transition->since_landed = transition->position == 0 ? transition->since_landed + seconds
                                                         : seconds - transition->position * takes;
    transition->position = fmax(0, transition->position - seconds / takes);
}

static void go_off(Transition *transition, double seconds, double takes) {
    if (transition->position == 0)
        transition->reach = SLIDE_OUT_TO;
    transition->position = fmin(1, transition->position + seconds / takes);
}

static void advance(Screens *screens, TransitionTimes times, double seconds) {
    // What follows play waits for the black, or it would arrive unseen.
    const double wait =
        screens->top == SCREEN_PLAY ? 0 : fmax(0, 1 - 2 * screens->of[SCREEN_PLAY].position) * times.off;
    for (int i = 0; i < SCREEN_COUNT; i++) {
        const double slower = i == SCREEN_PLAY ? 2 : 1;
        if (i == (int)screens->top || (i == SCREEN_MENU && screens->top == SCREEN_BOX))
            come_on(&screens->of[i], fmax(0, seconds - wait), slower * times.on);
        else
            go_off(&screens->of[i], seconds, slower * times.off);
    }
}

Screens screens_at(Screens start, const Cue *cues, int count, TransitionTimes times, double seconds) {
    double reached = 0;
    for (int i = 0; i < count && cues[i].seconds <= seconds; i++) {
        advance(&start, times, cues[i].seconds - reached);
        reached = cues[i].seconds;
        start.top = cues[i].screen;
    }
    advance(&start, times, seconds - reached);
    return start;
}

double stagger_share(double t, int index, int count, double overlap) {
    // From the end, so that the last entry gets to exactly 1.
    const double ends = count > 1 ? 1 - (1 - overlap) * (count - 1 - index) / (count - 1) : 1;
    return clamp(1 - (ends - t) / (count > 1 ? overlap : 1), 0, 1);
}
