// The live timings: each card through the batch path, and fakepow against a real power.
#include "scenes/particles/particles.h"

enum { SAMPLES = 4096 };
#define POWER 2.2F
#define SECONDS_BETWEEN_READINGS 0.5

static void start_race(Meters *meters) {
    static const char *const texts[RACER_POWF] = {"fakepow(2.2)", "smoothstart(2.2)"};
    for (int i = 0; i < RACER_POWF; i++) {
        meters->curves[i] = curve_compile(texts[i], NULL, NULL);
        meters->batches[i] = batch_prepare(meters->curves[i]);
    }
    for (int i = 0; i <= SAMPLES; i++) {
        const double t = (double)i / SAMPLES;
        meters->fake_error =
            fmax(meters->fake_error, fabs(curve_value(meters->curves[RACER_FAKE], t) - pow(t, POWER)));
    }
}

static void gauge_add(Gauge *gauge, double nanoseconds) {
    gauge->least = gauge->least > 0 ? fmin(gauge->least, nanoseconds) : nanoseconds;
    gauge->shown = gauge->shown > 0 ? gauge->shown : gauge->least;
}

static void gauge_show(Gauge *gauge) {
    *gauge = (Gauge){gauge->least > 0 ? gauge->least : gauge->shown, 0};
}

// With no batch it times powf. The first run only warms the caches.
static void time_values(Gauge *gauge, const Stage *stage, const Curve *curve, const CurveBatch *batch,
                        size_t count) {
    float times[SAMPLES], values[SAMPLES];
    const float start = (float)curve->start, step = (float)((curve->end - curve->start) * 0x1p-24);
    for (uint32_t i = 0; i < count; i++)
        times[i] = start + step * (float)(int32_t)(i * 0x9E3779B9U >> 8);
    double seconds = 0;
    for (int run = 0; run < 2; run++) {
        const double began = stage->machine.seconds();
        if (batch)
            batch_run(batch, times, values, count);
        else
            for (size_t i = 0; i < count; i++)
                ((volatile float *)values)[i] = powf(times[i], POWER);
        seconds = stage->machine.seconds() - began;
    }
    gauge_add(gauge, 1e9 * seconds / (double)count);
}

// The racers come first, and then the cards.
static void take_turn(Meters *meters, const Stage *stage, const Lineup *lineup, size_t turn) {
    if (turn < RACER_COUNT) {
        time_values(&meters->racers[turn], stage, meters->curves[RACER_FAKE],
                    turn < RACER_POWF ? meters->batches[turn] : NULL, SAMPLES);
        return;
    }
    const size_t card = turn - RACER_COUNT, affordable = lineup->affordable / 64 + 1;
    time_values(&meters->cards[card], stage, stage_card(stage, lineup->letters[card])->curve,
                lineup->batches[card], affordable < SAMPLES ? affordable : SAMPLES);
}

void meters_update(Meters *meters, const Stage *stage, const ParticlesView *view) {
    const Lineup *lineup = &view->lineup;
    const size_t turns = RACER_COUNT + lineup->count;
    if (!meters->curves[0])
        start_race(meters);
    if (!stage->machine.seconds)
        return;
    if (meters->lineup_revision != lineup->shader_revision) {
        meters->lineup_revision = lineup->shader_revision;
        for (size_t i = 0; i < MAX_CARDS; i++)
            meters->cards[i] = (Gauge){0};
        for (size_t turn = 0; turn < turns; turn++)
            take_turn(meters, stage, lineup, turn);
    }
    if (stage->ui->elapsed <= 0 || !playhead_is_moving(stage->playhead))
        return;
    take_turn(meters, stage, lineup, meters->turn++ % turns);
    if (view->report.seconds > 0 && view->particles.count > 0)
        gauge_add(&meters->picture, 1e9 * view->report.seconds / (double)view->particles.count);
    if (stage->ui->seconds - meters->shown_at < SECONDS_BETWEEN_READINGS)
        return;
    meters->shown_at = stage->ui->seconds;
    gauge_show(&meters->picture);
    for (size_t i = 0; i < turns; i++)
        gauge_show(i < RACER_COUNT ? &meters->racers[i] : &meters->cards[i - RACER_COUNT]);
}

void meters_watch(Meters *meters, const Swarm *swarm) {
    if (meters->picture_count == swarm->count && meters->picture_by_shader == (swarm->shader != NULL))
        return;
    meters->picture_count = swarm->count;
    meters->picture_by_shader = swarm->shader != NULL;
    meters->picture = (Gauge){0};
    swarm->report->seconds = 0;
}

void meters_free(Meters *meters) {
    for (int i = 0; i < RACER_POWF; i++) {
        batch_free(meters->batches[i]);
        curve_free(meters->curves[i]);
    }
}
