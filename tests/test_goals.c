// Goals: how they are read and judged, and the reading view that a learner meets them in.
#include "doc/file/document_writer.h"
#include "os/file.h"
#include "support/learner.h"
#include "support/program.h"

typedef struct {
    const char *goal, *answer;
    bool passes;
    const char *words;
} Case;

#define MATCH "{match: smoothstop2}"
#define STARS "{through: [[0.5, 0.25], [1, 1]]}"
#define FEEL "{has: {end: at rest, overshoot: 5 to 15%}}"

// easeOutBack(s) overshoots by 4s^3 / 27(s + 1)^2: 10% as it comes, and 25% at 3.
static const Case CASES[] = {
    {MATCH, "2t - t*t", true},
    {MATCH, "Easing.out(Easing.quad)", true},
    {MATCH, "2t - t*t + 0.019*sin(pi*t)", true},
    {MATCH, "2t - t*t + 0.021*sin(pi*t)", false, "At t = 0.5 it is 0.021 too high"},
    {MATCH, "2t - t*t - 0.3*exp(-((t - 0.371)*1e6)^2)", false, "At t = 0.371 it is 0.3 too low"},
    {MATCH, "2t - t*t + 0*sqrt(abs(t - 0.4) - 0.0001)", false, "no value near t = 0.4"},
    {MATCH, "t", false, "starts too slowly"},
    {MATCH, "smoothstop4", false, "starts too fast"},
    {MATCH, "easeOutBack(3)", false, "overshoots by 25%"},
    {MATCH, "1 - t", false, "runs from 1 to 0"},
    {MATCH, "keys(0 0, 5 1)", false, "t runs from 0 to 5"},
    {MATCH, "(", false, "not a curve"},
    {MATCH, "t*|t|", false, "write abs(x)"},
    {"{match: steps(4)}", "floor(4t)/4", true},
    {"{match: smoothstop2, using: [flip, square]}", "smoothstop2", false, "without smoothstop2"},
    {"{match: smoothstop2, using: [flip, square], par: 3}", "flip|square|flip|flip|flip", true,
     "5 operations"},
    {"{match: smoothstop2, mistakes: {t^2: Slow, but at the wrong end.}}", "t*t", false,
     "Slow, but at the wrong end."},
    {STARS, "t^2", true},
    {STARS, "t", false, "1 of 2 stars. At t = 0.5 it is 0.25 too high"},
    {STARS, "t^2 + 0*sqrt(t - 0.1)", false, "no value"},
    {FEEL, "easeOutBack", true},
    {FEEL, "easeOutBack(3)", false, "overshoot is 25%; it should be 5% to 15%"},
    {FEEL, "0", false, "value at the end is 0"},
    {"{has: {turns: never, start: {velocity: 0}}}", "t^2 - 0.1*exp(-((t - 0.6)*1e5)^2)", false, "turns back"},
    {"{has: {duration: [200ms, 0.3]}}", "250ms ease-out", true},
    {"{has: {duration: under 300ms}}", "ease-out", false, "1.2 s; it should be under 300 ms"},
    {"{sketch: arch2}", "sin(pi*t)", true},
    {"{sketch: arch2}", "0", false, "too low"},
    {"{choose: [Up, Down], answer: Down}", "2", true},
    {"{choose: [Up, Down], answer: Down, mistakes: {Up: Look again}}", "Up", false, "Look again"},
    // 0.95^24 - 0.95^120 is 29%, and the gap is wider still on the way there.
    {"{reach: {gap: under 1%}}, scene: smoothing", "factor = 0.05", false, "should be under 1%"},
    {"{reach: {gap: under 1%}}, scene: smoothing", "method = half-life", true},
    // As a summary words them.
    {"{reach: {gap: under 1%}}, scene: smoothing", "Method = half-life; h = 0.2", true},
    {"{reach: {distance: 0}}, scene: paths", "x(t) = t;y(t)=t", false, "should be 0"},
    {"{choose: [t^2, t^3], answer: 2}", "Graph 2", true},
    {"{has: {duration: [200ms, 0.3]}}", "t >= 0 ? t : 0; duration = 250 ms", true},
};

TEST(answers_are_judged_by_value) {
    for (const Case *next = CASES; next < CASES + COUNT_OF(CASES); next++) {
        Run run = run_shell("echo 'slides: [{curves: [t], goal: %s}]' | easel grade - '%s'", next->goal,
                            next->answer);
        if (run.status != !next->passes || !strstr(text_of(&run.out), next->words ? next->words : "Passed."))
            fail_msg("%s to %s gave %d: %s%s", next->answer, next->goal, run.status, text_of(&run.out),
                     text_of(&run.err));
        run_free(&run);
    }
}

TEST(check_fails_a_goal_that_is_no_exercise) {
    static const char *const faults[][2] = {
        {"{match: t*1}", ":3: this goal passes before"},
        {"{match: t^2, answer: t^3}", ":3: this goal's own answer does not pass"},
        {"{match: t^2, using: [flip], answer: square}", "without square"},
        {"{has: {overshoot: 10%}}", "needs an answer"},
        {"{match: t^2, sketch: t}", "just one of"},
        {"{match: smoothstpe}", "smoothstep"},
        {"{has: {oversoot: 1}}", "overshoot"},
        {"{has: {turns: many}}", "a number or a range"},
        {"{through: [0.5, 1]}", "takes points"},
        {"{choose: [a, b], answer: c}", "one of the options"},
        {"{choose: [mix(t, t^2, w), t], answer: 1}", "needs quotes"},
        {"{reach: {gap: 0}}", "for the smoothing scene"},
        {"{reach: {joy: 0}}", "no read-outs"}};
    for (size_t i = 0; i < COUNT_OF(faults); i++) {
        Run run =
            run_shell("printf '%%s\\n' 'slides:' '- curves: [t]' '  goal: %s' | easel check -", faults[i][0]);
        assert_int_equal(run.status, 1);
        assert_contains(run.err.bytes, faults[i][1]);
        run_free(&run);
    }
}

static void read_exercises(Driver *d) {
    Text text = {0};
    assert_true(file_read("docs/exercises.easel", 1, &text, NULL));
    start_with_document(d, text.bytes);
    text_free(&text);
    click(d, "learn-menu");
    click(d, "learn-menu:Reading view");
}

APP_TEST(every_kind_is_saved_as_it_was) {
    read_exercises(d);
    learner_try(d, "t^3");
    Document document = app_document(d->app);
    Text text = {0};
    DocumentFile file;
    assert_true(document_write(&document, NULL, &text, NULL) &&
                document_read("", text.bytes, text.length, &file, NULL));
    assert_true(documents_are_identical(&document, &file.document));
    assert_null(strstr(text.bytes, "t^3"));
    assert_contains(text.bytes, "What would turn it over?");
    document_file_free(&file);
    document_free(&document);
    text_free(&text);
}

static void play_through(Driver *d, const char *name) {
    for (size_t place = 0; place < app_slide_count(d->app); place++) {
        print_message("%s, slide %zu\n", name, place + 1);
        assert_int_equal(slide_number(d), place + 1);
        learner_reach_goal(d);
        run_for(d, 0.6, 5);
        assert_tidy(d);
        if (d->app->slide.goal) {
            assert_true(shows(d, "Your turn"));
            learner_try_wrongly(d);
            assert_false(learner_has_passed(d));
            learner_try(d, d->app->slide.goal->answer);
            assert_true(learner_has_passed(d));
            assert_tidy(d);
        }
        if (has_control(d, "advance"))
            click(d, "advance");
    }
}

APP_TEST(each_kind_fails_and_then_passes_on_a_laptop_and_a_phone) {
    static const int sizes[][2] = {{1280, 720}, {390, 844}};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        resize(d, 1280, 720);
        read_exercises(d);
        resize(d, sizes[i][0], sizes[i][1]);
        play_through(d, "exercises");
        assert_true(shows(d, "7 of 7 solved") && !has_control(d, "advance"));
        assert_tidy(d);
        click(d, "copy-answers");
        assert_contains(d->clipboard.bytes, "Six kinds of goal: 7 of 7 solved");
        assert_contains(d->clipboard.bytes, "Slide 1. Stop gently: solved\n    flip | square | flip\n");
        assert_contains(d->clipboard.bytes, "Slide 6. Who is ahead?: solved, after a wrong guess");
    }
}

APP_TEST(every_lesson_is_played_through) {
    for (const Lesson *lesson = LESSONS; lesson < LESSONS + LESSON_COUNT; lesson++) {
        Run run = run_shell("easel check assets/lessons/%s.easel", lesson->name);
        assert_string_equal(text_of(&run.err), "");
        run_free(&run);
        assert_true(source_open_lesson(d->app, lesson, NULL));
        resize(d, 1280, 720);
        play_through(d, lesson->name);
    }
}

APP_TEST(a_finished_lesson_leads_to_the_next_or_can_be_closed) {
    assert_true(source_open_lesson(d->app, LESSONS, NULL));
    resize(d, 1280, 720);
    app_show_slide(d->app, app_slide_count(d->app) - 1);
    run_for(d, 0.01, 100);
    const Vec2 finish = rect_centre(ui_find(&d->app->ui, "advance")->rect);
    for (int clicks = 0; clicks < 12; clicks++) {
        press_at(d, finish);
        release(d);
    }
    assert_true(d->app->source.lesson == LESSONS && has_control(d, "copy-answers"));
    assert_tidy(d);
    click(d, "next-lesson");
    assert_true(d->app->source.lesson == LESSONS + 1 && !has_control(d, "copy-answers"));
    click(d, "reading-menu");
    click(d, "reading-menu:Close it");
    assert_true(!d->app->source.lesson && has_control(d, "file-menu"));
}

APP_TEST(buttons_build_a_curve_and_help_comes_on_request) {
    read_exercises(d);
    click(d, "use:flip");
    click(d, "use:square");
    assert_true(shows(d, "It runs from 1 down to 0. What"));
    click(d, "hint");
    assert_true(shows(d, "Hint: What does flip"));
    click(d, "use-undo");
    assert_string_equal(card_text(d, 'A'), "flip");
    click(d, "show-answer");
    run_for(d, 0.2, 10);
    assert_true(shows(d, "An answer"));
    click(d, "reading-menu");
    click(d, "reading-menu:My answers");
    click(d, "copy-answers");
    assert_contains(d->clipboard.bytes, "0 of 7 solved\n\nSlide 1. Stop gently: answer shown");
}

APP_TEST(a_drawing_can_be_made_by_keyboard_alone) {
    start_with_document(d, "slides: [{goal: {sketch: t}}]");
    presenter_set_mode(d->app, MODE_READING);
    resize(d, 1280, 720);
    tab_to(d, "sketch");
    // A press moves a point by 4% of a graph that is 1.75 high.
    for (int point = 1; point <= 8; point++) {
        key(d, KEY_RIGHT, 0);
        for (long presses = lround(point / 8.0 / 0.07); presses > 0; presses--)
            key(d, KEY_UP, 0);
    }
    tab_to(d, "sketch-check");
    key(d, KEY_ENTER, 0);
    assert_true(learner_has_passed(d));
}

static void open_with_storage(Driver *d, Path folder) {
    start_with(d, (const char *[]){"t", NULL});
    storage_open(d->app, folder.text);
    host_settle(&d->host);
    run_for(d, 0.1, 10);
}

APP_TEST(the_place_and_the_answers_are_remembered) {
    const Path folder = new_folder("learner/");
    Run run = run_shell("cp docs/exercises.easel \"$EASEL_SCRATCH\"");
    run_free(&run);
    open_with_storage(d, folder);
    source_open(d->app, scratch_path("exercises.easel").text);
    run_for(d, 0.1, 10);
    presenter_set_mode(d->app, MODE_READING);
    run_for(d, 0.1, 10);
    learner_try(d, "1 - (1 - t)^2");
    click(d, "advance");
    learner_try(d, "t^5");
    run_for(d, 5, 2);

    open_with_storage(d, folder);
    run_for(d, 0.3, 10);
    assert_int_equal(slide_number(d), 2);
    assert_string_equal(card_text(d, 'A'), "t^5");
    click(d, "retreat");
    run_for(d, 0.3, 10);
    assert_string_equal(card_text(d, 'A'), "1 - (1 - t)^2");
    assert_true(learner_has_passed(d));
    click(d, "edit-document");
    assert_string_equal(card_text(d, 'A'), "t");
}

static const char QUIZ[] =
    "title: Quiz\n"
    "slides:\n"
    "- {title: Pick, goal: {choose: [t^2, t^3], answer: 2}}\n"
    "- {title: Hurry, curves: [t], goal: {has: {duration: under 0.3}, answer: {duration: 0.2}}}\n"
    "- {title: Tune, scene: suspension, goal: {reach: {load: 3}, answer: {load-mass: 3}}}\n"
    "- {title: Match, curves: [t], goal: {match: t^2}}\n";

static void finish_quiz(Driver *d, Path folder) {
    open_with_storage(d, folder);
    source_open(d->app, file_holding("quiz.easel", QUIZ).text);
    run_for(d, 0.1, 10);
    presenter_set_mode(d->app, MODE_READING);
    run_for(d, 0.3, 10);
    key(d, KEY_END, 0);
    key(d, KEY_RIGHT, 0);
}

APP_TEST(the_summary_is_handed_in_with_the_names_that_were_seen) {
    const Path folder = new_folder("quiz/");
    finish_quiz(d, folder);
    assert_true(shows(d, "0 of 4 solved"));
    click(d, "exercise-1");
    learner_try(d, "t^2");
    click(d, "advance");
    learner_try(d, "t; duration = 0.25");
    click(d, "advance");
    learner_try(d, "gain-i = 40.333333333333336; load-mass = 3");
    click(d, "advance");
    click(d, "advance");
    assert_true(shows(d, "tried, not solved") && shows(d, "not tried"));
    assert_contains(d->output->words.bytes, "2 of 4 solved");
    enter_text(d, "reader-name", "Ada: L");
    run_for(d, 5, 2);

    finish_quiz(d, folder);
    click(d, "save-answers");
    key(d, KEY_ENTER, 0);
    run_for(d, 0.3, 10);
    Text saved = {0};
    assert_true(file_read(scratch_path("quiz-ada-l.txt").text, 1, &saved, NULL));
    assert_string_equal(saved.bytes, "Quiz: 2 of 4 solved\nName: Ada: L\n\n"
                                     "Slide 1. Pick: tried, not solved\n    Graph 1\n\n"
                                     "Slide 2. Hurry: solved\n    t; duration = 250 ms\n\n"
                                     "Slide 3. Tune: solved\n    I = 40.33333; Load = 3\n\n"
                                     "Slide 4. Match: not tried\n");
    text_free(&saved);
    click(d, "retreat");
    assert_true(slide_number(d) == 4 && shows(d, "Your turn"));
}

APP_TEST(tab_brings_the_end_of_a_long_summary_into_view) {
    Text text = {0};
    text_set(&text, "slides:\n");
    for (int i = 1; i <= 40; i++)
        text_append_format(&text, "- {title: Number %d, curves: [t], goal: {match: t^2}}\n", i);
    start_with_document(d, text.bytes);
    text_free(&text);
    presenter_set_mode(d->app, MODE_READING);
    resize(d, 1280, 720);
    key(d, KEY_END, 0);
    key(d, KEY_RIGHT, 0);
    tab_to(d, "exercise-40");
    assert_true(place(d, "exercise-40").h >= 32);
    key(d, KEY_ENTER, 0);
    assert_true(shows(d, "Your turn"));
}

APP_TEST(a_lesson_of_version_2_opens_with_its_learners_progress) {
    Run run = run_shell("cp -r tests/fixtures/learner-v2 \"$EASEL_SCRATCH\"");
    run_free(&run);
    open_with_storage(d, scratch_path("learner-v2/"));
    source_open(d->app, scratch_path("learner-v2/lesson.easel").text);
    run_for(d, 0.1, 10);
    const Document *document = history_document(&d->app->history);
    const Slide *stepped = document_slide(document, 7), *drawn = document_slide(document, 8);
    for (size_t i = 0; i < 7; i++)
        assert_non_null(document_slide(document, i)->goal);
    assert_true(stepped->layout == LAYOUT_ABOVE && stepped->hides_controls && stepped->pause_at == 0.25);
    assert_int_equal(stepped->steps.items[1].words.first_lit, 2);
    assert_string_equal(stepped->steps.items[1].state->cards[0].text, "t^2");
    assert_string_equal(stepped->steps.items[2].words.replacement, "$$t^2$$");
    assert_true(drawn->artwork.size == 320 && drawn->artwork.count == 4 && drawn->artwork.stagger == 70);
    assert_true(drawn->artwork.rows[1].from == 40 && drawn->artwork.rows[1].delay == 50 &&
                drawn->artwork.rows[4].motion == 'B');
    presenter_set_mode(d->app, MODE_READING);
    run_for(d, 0.3, 10);
    app_show_slide(d->app, 0);
    run_for(d, 0.3, 10);
    assert_string_equal(card_text(d, 'A'), "1 - (1 - t)^2");
    assert_true(learner_has_passed(d));
    click(d, "advance");
    run_for(d, 0.3, 10);
    assert_string_equal(card_text(d, 'A'), "t^5");
    progress_forget(d->app);
    run_for(d, 0.3, 10);
    assert_true(shows(d, "cannot be undone") && d->app->progress.answers.count == 2);
    progress_forget(d->app);
    assert_int_equal(d->app->progress.answers.count, 0);
}

APP_TEST(on_stage_the_next_click_answers_and_going_back_unanswers) {
    read_exercises(d);
    key(d, KEY_F5, 0);
    assert_true(is_presenting(d) && !has_control(d, "show-answer"));
    key(d, KEY_PAGE_DOWN, 0);
    assert_string_equal(card_text(d, 'A'), "flip | square | flip");
    assert_true(shows(d, "An answer"));
    key(d, KEY_PAGE_UP, 0);
    assert_string_equal(card_text(d, 'A'), "t");
    key(d, KEY_PAGE_DOWN, 0);
    key(d, KEY_PAGE_DOWN, 0);
    assert_int_equal(slide_number(d), 2);
    key(d, KEY_ESCAPE, 0);
    assert_true(has_control(d, "show-answer"));
}

APP_TEST(a_teacher_makes_an_exercise_of_the_curve) {
    start_with(d, (const char *[]){"t^2", "flip | A | flip", NULL});
    click(d, "learn-menu");
    click(d, "learn-menu:Make this an exercise");
    type(d, "Match it");
    assert_true(shows(d, "1  Exercise"));
    click(d, "goal-hints");
    type(d, "Turn it over");
    click(d, "learn-menu");
    click(d, "learn-menu:Reading view");
    assert_true(shows(d, "Match"));
    click(d, "hint");
    assert_true(shows(d, "Hint: Turn it over"));
    learner_try(d, "smoothstop2");
    assert_true(learner_has_passed(d));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(answers_are_judged_by_value),
        cmocka_unit_test(check_fails_a_goal_that_is_no_exercise),
        app_unit_test(every_kind_is_saved_as_it_was),
        app_unit_test(each_kind_fails_and_then_passes_on_a_laptop_and_a_phone),
        app_unit_test(every_lesson_is_played_through),
        app_unit_test(a_finished_lesson_leads_to_the_next_or_can_be_closed),
        app_unit_test(buttons_build_a_curve_and_help_comes_on_request),
        app_unit_test(a_drawing_can_be_made_by_keyboard_alone),
        app_unit_test(the_place_and_the_answers_are_remembered),
        app_unit_test(the_summary_is_handed_in_with_the_names_that_were_seen),
        app_unit_test(tab_brings_the_end_of_a_long_summary_into_view),
        app_unit_test(a_lesson_of_version_2_opens_with_its_learners_progress),
        app_unit_test(on_stage_the_next_click_answers_and_going_back_unanswers),
        app_unit_test(a_teacher_makes_an_exercise_of_the_curve),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
