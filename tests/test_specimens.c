// Specimens, and the Preview scene.
#include "support/scene_driver.h"
#include "widgets/specimen/specimen.h"

#include <string.h>

static const TweenLeg LINEAR_SECOND = {.duration = 1}, SPRUNG = {.is_spring = true, .spring = {0.5, 8}};

static double velocity(const Triggers *triggers, const TweenLeg *ways, double from, double to) {
    return (tween_value(triggers, ways, to) - tween_value(triggers, ways, from)) / (to - from);
}

TEST(interrupted_a_tween_jolts_and_a_spring_keeps_its_velocity) {
    const Triggers triggers = {{0, 0.25}, 2, 0};
    Curve *line = must_compile("t");
    TweenLeg tween[] = {LINEAR_SECOND, LINEAR_SECOND};
    const TweenLeg springs[] = {SPRUNG, SPRUNG};
    tween[0].curve = tween[1].curve = line;
    assert_near(velocity(&triggers, tween, 0.2, 0.25), 1, 1e-9);
    assert_near(velocity(&triggers, tween, 0.25, 0.3), -0.25, 1e-9);
    assert_near(tween_value(&triggers, springs, 0.2), value_of("spring_at(zeta=0.5, omega=8)", 0.2), 1e-12);
    const double arriving = velocity(&triggers, springs, 0.25 - 1e-7, 0.25);
    assert_true(arriving > 3);
    assert_near(velocity(&triggers, springs, 0.25, 0.25 + 1e-7), arriving, 1e-4);
    curve_free(line);
}

TEST(colours_mix_in_oklab) {
    // Halfway from black to white is L = 0.5, an eighth of the light.
    assert_near(color_luminance(color_mix_oklab((Color){0, 0, 0, 255}, (Color){255, 255, 255, 255}, 0.5)),
                0.125, 0.002);
    const Color end = color_mix_oklab((Color){0, 0, 255, 255}, (Color){200, 90, 10, 255}, 1);
    assert_true(end.r == 200 && end.g == 90 && end.b == 10);
}

APP_TEST(preview_cards_have_their_own_duration_and_exit) {
    start_with(d, (const char *[]){"t", "t^2", NULL});
    key(d, '3', 0);
    click(d, "specimen");
    click(d, "specimen:Progress");
    enter_text(d, "duration-B", "2400");
    click(d, "exit-a");
    click(d, "exit-a:B");
    run_for(d, 0.6, 10);
    assert_true(shows(d, "50%") && shows(d, "6%"));
    run_for(d, 0.6, 10);
    click(d, "specimen-A");
    run_for(d, 0.6, 10);
    assert_true(shows(d, "75%") && shows(d, "23%"));
}

TEST(a_specimen_is_written_in_words_and_a_wrong_one_is_refused) {
    Specimen read;
    assert_true(specimen_parse("Jump 2.5m 0.25s", &read, NULL));
    assert_true(read.kind == SPECIMEN_JUMP && read.height == 2.5 && read.fall == 0.25);
    assert_true(specimen_parse("car door out", &read, NULL) && read.kind == SPECIMEN_DOOR && read.leaves);
    static const char *const wrong[][2] = {{"tost", "toast"},
                                           {"toast 2m", "cannot follow"},
                                           {"jump out", "cannot follow"},
                                           {"jump 99m", "0.25 to 20"},
                                           {"jump 250s", "10 to 9000"}};
    for (size_t i = 0; i < COUNT_OF(wrong); i++) {
        Error error;
        assert_false(specimen_parse(wrong[i][0], &read, &error));
        assert_contains(error.message, wrong[i][1]);
    }
}

TEST(a_name_suggests_a_specimen_until_one_is_chosen) {
    static const struct {
        const char *words, *name;
        SpecimenKind kind;
        bool leaves;
    } cases[] = {{"", "toastExit", SPECIMEN_TOAST, true},     {"", "exit", SPECIMEN_MODAL, true},
                 {"", "side drawer", SPECIMEN_DRAWER, false}, {"", "HIT_SHAKE", SPECIMEN_SHAKE, false},
                 {"", "listen", SPECIMEN_TOGGLE, false},      {"list", "exit", SPECIMEN_LIST, false}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const Specimen found = specimen_named(cases[i].words, cases[i].name, SPECIMEN_TOGGLE);
        assert_int_equal(found.kind, cases[i].kind);
        assert_int_equal(found.leaves, cases[i].leaves);
    }
}

// 1 - (1 - t)² rises as a thrown thing does, so backwards it is a fall from rest: 1 - s².
TEST(a_jump_rises_by_its_curve_falls_in_its_own_time_and_rests_briefly) {
    Curve *rise = must_compile("smoothstop2"), *arch = must_compile("arch2");
    const Specimen jump = {SPECIMEN_JUMP, .height = 2, .fall = 0.2};
    SpecimenRun run = specimen_run(jump, rise, 0.4, (Color){0});
    assert_near(specimen_value(&run, 0.2), 0.75, 1e-12);
    assert_near(specimen_value(&run, 0.4), 1, 1e-12);
    assert_near(specimen_value(&run, 0.45), 1 - 0.25 * 0.25, 1e-12);
    assert_near(specimen_value(&run, 0.61), 0, 0);
    assert_near(specimen_lap(jump, 0.4, false), 0.9, 1e-12);
    run = specimen_run(jump, arch, 0.4, (Color){0});
    triggers_add(&run.triggers, 1);
    assert_near(specimen_value(&run, 0.5), 0, 0);
    assert_near(specimen_value(&run, 1.1), 0.75, 1e-12);
    assert_near(specimen_lap(jump, 0.4, true), 0.7, 1e-12);
    curve_free(rise);
    curve_free(arch);
}

APP_TEST(each_motion_remembers_its_specimen_through_a_race_on_another) {
    start_with(d, (const char *[]){"t", "t^2", NULL});
    key(d, '3', 0);
    assert_false(has_control(d, "specimen-tab:Their own"));
    click(d, "on-A");
    click(d, "on-A:Toast");
    click(d, "on-B");
    click(d, "on-B:List");
    pause_at(d, 0.45);
    assert_true(shows(d, "Message sent") && shows(d, "Lisbon"));
    click(d, "specimen-tab:Toggle");
    assert_true(shows(d, "Hold all alerts") && !shows(d, "Message sent") && !shows(d, "Lisbon"));
    click(d, "specimen-tab:Their own");
    assert_true(shows(d, "Message sent") && shows(d, "Lisbon") && !shows(d, "Hold all alerts"));
}

APP_TEST(a_jump_is_set_by_height_time_to_apex_and_fall) {
    start_with(d, (const char *[]){"smoothstop2", NULL});
    key(d, '3', 0);
    click(d, "specimen");
    click(d, "specimen:Jump");
    enter_text(d, "jump-height:field", "2.5");
    enter_text(d, "jump-apex:field", "400");
    enter_text(d, "jump-fall:field", "0.25 s");
    assert_string_equal(slide_card(&d->app->slide, 'A')->specimen, "jump 2.5m 250ms");
    assert_near(slide_timing(&d->app->slide).duration, 2 * (0.4 + 0.25 + 0.3), 1e-12);
    enter_text(d, "text-A", "arch2");
    assert_true(shows(d, "200 ms up, 200 ms down"));
    assert_near(slide_timing(&d->app->slide).duration, 2 * (0.4 + 0.3), 1e-12);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(interrupted_a_tween_jolts_and_a_spring_keeps_its_velocity),
        cmocka_unit_test(colours_mix_in_oklab),
        app_unit_test(preview_cards_have_their_own_duration_and_exit),
        cmocka_unit_test(a_specimen_is_written_in_words_and_a_wrong_one_is_refused),
        cmocka_unit_test(a_name_suggests_a_specimen_until_one_is_chosen),
        cmocka_unit_test(a_jump_rises_by_its_curve_falls_in_its_own_time_and_rests_briefly),
        app_unit_test(each_motion_remembers_its_specimen_through_a_race_on_another),
        app_unit_test(a_jump_is_set_by_height_time_to_apex_and_fall),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
