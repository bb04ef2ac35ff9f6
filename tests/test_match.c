// Tracking and fitting, against motions that are given by formula.
#include "support/check.h"
#include "support/filmed.h"

#include <stdlib.h>

static MatchJob finished(MatchJob job) {
    while (match_step(&job) == MATCH_GOES_ON)
        continue;
    return job;
}

static MatchJob matched(Film film, Rect box) {
    Recording recording = film_recording(&film);
    MatchJob job;
    match_start(&job, &recording, box);
    job = finished(job);
    recording_free(&recording);
    return job;
}

static const MatchedProperty *property_of(const MatchJob *job, const char *name) {
    if (job->state != MATCH_DONE)
        fail_msg("%s", job->error.message);
    for (size_t i = 0; i < job->properties.count; i++)
        if (strcmp(job->properties.items[i].name, name) == 0)
            return &job->properties.items[i];
    fail_msg("%s was not found to change", name);
    abort();
}

static void assert_cubic_out(const MatchJob *job, const char *name, double delay, double duration) {
    const MatchCandidate *best = &property_of(job, name)->candidates[0];
    assert_string_equal(best->text.bytes, "easeOutCubic");
    assert_near(best->delay, delay, 0.005);
    assert_near(best->duration, duration, 0.011);
}

TEST(a_slide_is_tracked_to_a_fraction_of_a_pixel) {
    for (int is_busy = 0; is_busy <= 1; is_busy++) {
        MatchJob job = matched((Film){slide_right, 1, 30, is_busy}, (Rect){0});
        const UnitSeries *series = &property_of(&job, "x")->series;
        assert_int_equal(job.properties.count, 1);
        assert_near(series->from, 60, 1);
        for (const Vec2 *point = series->points.items; point < series->points.items + series->points.count;
             point++)
            assert_near(series->travel * point->y, 200 * cubic_out(point->x, 0.21, 0.5), 0.25);
        assert_cubic_out(&job, "x", 0.21, 0.5);
        assert_int_equal(job.measures.notes.length + job.measures.doubt.length, 0);
        match_free(&job);
    }
}

static void grow_from_half(double seconds, Square squares[2]) {
    squares[0] = (Square){{150, 90}, 60 + 60 * cubic_out(seconds, 0.21, 0.5), 1};
}

static void shrink_away(double seconds, Square squares[2]) {
    squares[0] = (Square){{150, 90}, 120 * (1 - cubic_out(seconds, 0.21, 0.5)), 1};
}

TEST(a_scale_is_told_from_a_half_and_down_to_nothing) {
    for (int i = 0; i < 4; i++) {
        MatchJob job = matched((Film){i < 2 ? grow_from_half : shrink_away, 1, 30, i % 2}, (Rect){0});
        const UnitSeries *series = &property_of(&job, "scale")->series;
        assert_int_equal(job.properties.count, 1);
        assert_near(fmin(series->from, series->from + series->travel), i < 2 ? 0.5 : 0, 0.01);
        assert_near(fmax(series->from, series->from + series->travel), 1, 0.01);
        for (int step = 0; step <= 30; step++)
            assert_near(candidate_value(&job.properties.items[0].candidates[0], step / 30.0),
                        cubic_out(step / 30.0, 0.21, 0.5), 0.015);
        match_free(&job);
    }
}

static void rise_and_fade_in(double seconds, Square squares[2]) {
    squares[0] = (Square){{150, 120 - 50 * cubic_out(seconds, 0.21, 0.5)}, 60, cubic_out(seconds, 0.21, 0.5)};
}

TEST(a_thing_that_fades_as_it_moves_gives_both_and_says_what_it_assumed) {
    MatchJob job = matched((Film){rise_and_fade_in, 1, 30, true}, (Rect){0});
    assert_int_equal(job.properties.count, 2);
    assert_cubic_out(&job, "opacity", 0.21, 0.5);
    assert_cubic_out(&job, "y", 0.21, 0.5);
    assert_near(property_of(&job, "y")->series.travel, -50, 1);
    assert_contains(text_of(&job.measures.notes), "too faint to see, it is taken");
    match_free(&job);
}

static double dim_by_half(double seconds) {
    return 0.5 * clamp((seconds - 0.21) / 0.3, 0, 1);
}

static void pop_up(double seconds, Square squares[2]) {
    squares[0] = (Square){{160, 90}, 90 + 30 * cubic_out(seconds, 0.21, 0.5), cubic_out(seconds, 0.21, 0.5)};
}

static void rise_from_below(double seconds, Square squares[2]) {
    squares[0] = (Square){{160, 235 - 110 * cubic_out(seconds, 0.21, 0.5)}, 110, 1};
}

TEST(a_scrim_on_another_curve_does_not_hide_the_things_own) {
    MatchJob job = matched((Film){pop_up, 1, 30, true, dim_by_half}, (Rect){0});
    assert_cubic_out(&job, "opacity", 0.21, 0.5);
    assert_near(property_of(&job, "scale")->series.from, 0.75, 0.02);
    match_free(&job);
    job = matched((Film){rise_from_below, 1, 30, true, dim_by_half}, (Rect){0});
    assert_int_equal(job.properties.count, 1);
    assert_contains(text_of(&job.measures.doubt), "comes from outside the picture");
    for (int step = 0; step <= 30; step++)
        assert_near(candidate_value(&property_of(&job, "y")->candidates[0], step / 30.0),
                    cubic_out(step / 30.0, 0.21, 0.5), 0.03);
    match_free(&job);
}

// Drawn 30 times a second.
static void slide_in_steps(double seconds, Square squares[2]) {
    slide_right(floor(30 * seconds + 1e-6) / 30, squares);
}

TEST(repeated_frames_are_left_out) {
    MatchJob job = matched((Film){slide_in_steps, 1, 60}, (Rect){0});
    assert_cubic_out(&job, "x", 0.21, 0.5);
    assert_contains(text_of(&job.measures.notes), "repeated frames");
    match_free(&job);
}

static void two_at_once(double seconds, Square squares[2]) {
    squares[0] = (Square){{40 + 220 * cubic_out(seconds, 0.21, 0.5), 50}, 50, 1};
    squares[1] = (Square){{280 - 100 * clamp((seconds - 0.3) / 0.4, 0, 1), 140}, 30, 1};
}

TEST(a_box_picks_one_of_two_things_where_it_starts_or_ends) {
    const Rect boxes[] = {{260, 120, 40, 40}, {160, 120, 40, 40}, {150, 115, 160, 50}, {10, 20, 60, 60}};
    for (size_t i = 0; i < COUNT_OF(boxes); i++) {
        MatchJob job = matched((Film){two_at_once, 1, 30, true}, boxes[i]);
        assert_near(property_of(&job, "x")->series.travel, i < 3 ? -100 : 220, 0.5);
        assert_string_equal(property_of(&job, "x")->candidates[0].text.bytes,
                            i < 3 ? "linear" : "easeOutCubic");
        match_free(&job);
    }
}

static void there_and_back(double seconds, Square squares[2]) {
    squares[0] = (Square){
        {60 + 200 * (cubic_out(seconds, 0.21, 0.5) - clamp((seconds - 1.5) / 0.4, 0, 1)), 90}, 40, 1};
}

static void and_a_pointer(double seconds, Square squares[2]) {
    there_and_back(seconds, squares);
    squares[1] = (Square){{30 + 110 * seconds, 20}, 6, 1};
}

TEST(a_pointer_that_never_stops_does_not_join_two_motions) {
    MatchJob job = matched((Film){and_a_pointer, 2.2, 30}, (Rect){0});
    assert_cubic_out(&job, "x", 0.21, 0.5);
    assert_contains(text_of(&job.measures.notes), "another motion");
    match_free(&job);
}

TEST(of_two_motions_the_first_is_taken_and_the_other_is_named) {
    MatchJob job = matched((Film){there_and_back, 2.2, 30}, (Rect){0});
    assert_cubic_out(&job, "x", 0.21, 0.5);
    assert_contains(text_of(&job.measures.notes), "another motion from 1.50 s to 1.90 s");
    match_free(&job);
}

static void stand_still(double seconds, Square squares[2]) {
    (void)seconds;
    slide_right(0, squares);
}

static void vanish_on_the_way(double seconds, Square squares[2]) {
    slide_right(seconds, squares);
    squares[0].side *= seconds < 0.39;
}

static void hide_on_the_way(double seconds, Square squares[2]) {
    squares[0] =
        (Square){{60 + 200 * clamp((seconds - 0.2) / 0.6, 0, 1), 90}, fabs(seconds - 0.5) < 0.11 ? 0 : 40, 1};
}

static void jump_across(double seconds, Square squares[2]) {
    squares[0] = (Square){{seconds < 0.49 ? 60 : 200, 90}, 40, 1};
}

TEST(what_cannot_be_matched_is_said_with_its_time) {
    static const struct {
        void (*place)(double seconds, Square squares[2]);
        Rect box;
        const char *said;
    } cases[] = {{stand_still, .said = "nothing moves between 0.00 s and 1.00 s"},
                 {slide_right, {0, 140, 40, 30}, "nothing moves in the box"},
                 {slide_right, {400, 0, 40, 30}, "outside the picture, which is 320 by 180"},
                 {vanish_on_the_way, .said = "lost after 0.37 s"},
                 {hide_on_the_way, .said = "at 0.40 s, for 7 frames"},
                 {jump_across, .said = "x jumps at 0.50 s"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        MatchJob job = matched((Film){cases[i].place, 1, 30}, cases[i].box);
        assert_int_equal(job.state, MATCH_FAILED);
        assert_contains(job.error.message, cases[i].said);
        match_free(&job);
    }
    // Its last edge is out at 0.488 s.
    MatchJob job = matched((Film){slide_out, 1, 30}, (Rect){0});
    assert_contains(text_of(&job.measures.doubt), "leaves the picture at 0.47 s");
    match_free(&job);
}

TEST(a_gifs_rounded_times_are_put_back_on_its_rate_and_no_others_are_moved) {
    static const double rates[] = {24, 30, 60, 25, 50, 20};
    static const uint8_t pixel[3] = {0};
    for (size_t i = 0; i < COUNT_OF(rates); i++) {
        Recording recording = {.to = INFINITY};
        for (int frame = 0; frame < 40; frame++)
            if (frame != 7 && frame != 8)
                recording_add(&recording, &(VideoFrame){round(100 * frame / rates[i]) / 100, 1, 1, 1, pixel});
        recording_finish(&recording);
        for (size_t k = 0; k < recording.frames.count; k++)
            assert_near(recording.frames.items[k].time, (double)(k < 7 ? k : k + 2) / rates[i], 0.001);
        recording_free(&recording);
    }
}

TEST(stillness_takes_no_memory_and_change_stops_at_the_limit) {
    enum { SIDE = 256, BYTES = 3 * SIDE * SIDE };
    uint8_t *planes = memory_new(BYTES, 1);
    Recording recording = {.to = INFINITY};
    int frame = 0;
    for (; frame < 50; frame++)
        assert_true(recording_add(&recording, &(VideoFrame){frame / 60.0, 1, SIDE, SIDE, planes}));
    assert_true((double)recording.bytes < 1.1 * (double)BYTES);
    do
        memset(planes, ++frame * 50 % 256, BYTES);
    while (recording_add(&recording, &(VideoFrame){frame / 60.0, 1, SIDE, SIDE, planes}));
    assert_true(recording.is_cut);
    assert_near((double)recording.frames.count - 50, RECORDING_MAX_MIB * 1048576.0 / (double)BYTES, 100);
    recording_free(&recording);
    free(planes);
}

static double spring_step(double seconds) {
    const double zeta = 0.35, omega = TAU / 0.4, turn = omega * sqrt(1 - zeta * zeta),
                 t = fmax(0, seconds - 0.3);
    return 1 - exp(-zeta * omega * t) * (cos(turn * t) + zeta * omega / turn * sin(turn * t));
}

static double sine_in_out(double seconds) {
    return (1 - cos(PI * clamp((seconds - 0.3) / 0.8, 0, 1))) / 2;
}

// cubic-bezier(1/3, 0.9, 2/3, 0.1), whose time is its parameter.
static double hesitation(double seconds) {
    const double t = clamp((seconds - 0.3) / 0.8, 0, 1);
    return 3 * (1 - t) * t * (0.9 * (1 - t) + 0.1 * t) + t * t * t;
}

static double two_steps(double seconds) {
    return (cubic_out(seconds, 0.3, 0.3) + cubic_out(seconds, 0.9, 0.3)) / 2;
}

static double arch(double seconds) {
    const double t = clamp((seconds - 0.3) / 0.8, 0, 1);
    return 4 * t * (1 - t);
}

TEST(the_simplest_kind_that_fits_comes_first_with_or_without_noise) {
    static const struct {
        double (*truth)(double seconds);
        CandidateKind kind;
        const char *text;
    } cases[] = {{spring_step, CANDIDATE_SPRING, "spring(duration=0.4, bounce=0.65)"},
                 {sine_in_out, CANDIDATE_NAMED, "ease"},
                 {hesitation, CANDIDATE_BEZIER, "cubic-bezier("},
                 {two_steps, CANDIDATE_KEYS, "keys("},
                 {arch, CANDIDATE_NAMED, "arch2"}};
    for (size_t i = 0; i < 2 * COUNT_OF(cases); i++) {
        const double noise = i % 2 ? 0.01 : 0;
        Vec2 points[150];
        for (size_t k = 0; k < COUNT_OF(points); k++) {
            const double seconds = ((double)k + 0.5 * random_unit(1, k)) / 60;
            points[k] =
                (Vec2){seconds, 7 - 40 * (cases[i / 2].truth(seconds) + noise * (2 * random_unit(i, k) - 1))};
        }
        MatchJob job = {0};
        measures_add(&job.measures, "a", points, COUNT_OF(points));
        job = finished(job);
        const MatchedProperty *property = property_of(&job, "a");
        assert_contains(property->candidates[0].text.bytes, cases[i / 2].text);
        assert_int_equal(property->candidates[0].kind, cases[i / 2].kind);
        for (const MatchCandidate *each = property->candidates; each < property->candidates + property->count;
             each++) {
            double worst = 0;
            for (size_t k = 0; k < COUNT_OF(points); k++)
                worst =
                    fmax(worst, fabs(candidate_value(each, points[k].x) - cases[i / 2].truth(points[k].x)));
            assert_near(each->error, worst, 0.002 + 2 * noise);
            assert_true(each > property->candidates || worst < 0.012 + noise);
        }
        match_free(&job);
    }
}

static void slide_to_the_last_frame(double seconds, Square squares[2]) {
    squares[0] = (Square){{60 + 300 * fmax(0, seconds - 0.4), 90}, 40, 1};
}

static void slide_shakily(double seconds, Square squares[2]) {
    squares[0] = (Square){
        {60 + 200 * cubic_out(seconds, 0.1, 2) + 16 * random_unit(5, (uint64_t)(100 * seconds)), 90}, 40, 1};
}

TEST(a_motion_that_is_cut_off_or_shaky_says_so) {
    MatchJob job = matched((Film){slide_to_the_last_frame, 1, 30}, (Rect){0});
    assert_contains(text_of(&job.measures.notes), "x is still moving at the end");
    match_free(&job);
    job = matched((Film){slide_shakily, 2.4, 40}, (Rect){0});
    assert_contains(text_of(&job.measures.notes), "rough match");
    match_free(&job);
}

TEST(a_long_wait_with_no_frames_is_not_taken_for_motion) {
    Recording recording = {.to = INFINITY};
    uint8_t *planes = memory_new(FILM_BYTES, 1);
    for (int frame = 6; frame <= 24; frame++) {
        film_frame(&(Film){slide_right}, frame / 30.0, planes);
        recording_add(&recording,
                      &(VideoFrame){frame == 6 ? 0 : 5 + frame / 30.0, 1, FILM_WIDTH, FILM_HEIGHT, planes});
    }
    MatchJob job;
    match_start(&job, &recording, (Rect){0});
    job = finished(job);
    assert_cubic_out(&job, "x", 5.21, 0.5);
    for (int i = 0; i < job.properties.items[0].count; i++)
        assert_near(job.properties.items[0].candidates[i].delay, 5.21, 0.07);
    match_free(&job);
    recording_free(&recording);
    free(planes);
}

// BT.709's red and blue.
TEST(a_frame_is_drawn_in_its_own_colours) {
    Recording recording = {.to = INFINITY};
    recording_add(&recording, &(VideoFrame){0, 1, 2, 1, (const uint8_t[]){63, 32, 102, 240, 240, 118}});
    uint8_t pixels[8];
    recording_draw(&recording, 0, pixels);
    for (size_t i = 0; i < sizeof pixels; i++)
        assert_near(pixels[i], ((const int[]){255, 0, 0, 255, 0, 0, 255, 255})[i], 2);
    recording_free(&recording);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_slide_is_tracked_to_a_fraction_of_a_pixel),
        cmocka_unit_test(a_scale_is_told_from_a_half_and_down_to_nothing),
        cmocka_unit_test(a_thing_that_fades_as_it_moves_gives_both_and_says_what_it_assumed),
        cmocka_unit_test(repeated_frames_are_left_out),
        cmocka_unit_test(a_box_picks_one_of_two_things_where_it_starts_or_ends),
        cmocka_unit_test(of_two_motions_the_first_is_taken_and_the_other_is_named),
        cmocka_unit_test(what_cannot_be_matched_is_said_with_its_time),
        cmocka_unit_test(a_gifs_rounded_times_are_put_back_on_its_rate_and_no_others_are_moved),
        cmocka_unit_test(stillness_takes_no_memory_and_change_stops_at_the_limit),
        cmocka_unit_test(the_simplest_kind_that_fits_comes_first_with_or_without_noise),
        cmocka_unit_test(a_motion_that_is_cut_off_or_shaky_says_so),
        cmocka_unit_test(a_long_wait_with_no_frames_is_not_taken_for_motion),
        cmocka_unit_test(a_frame_is_drawn_in_its_own_colours),
        cmocka_unit_test(a_scrim_on_another_curve_does_not_hide_the_things_own),
        cmocka_unit_test(a_pointer_that_never_stops_does_not_join_two_motions),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
