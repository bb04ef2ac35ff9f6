#include "support/lesson_slide.h"

#include "doc/goal.h"
#include "os/file.h"

#include <stdio.h>

void read_lesson_slide(Driver *d, const char *lesson, const char *title) {
    learner_open(d, lesson, title);
    learner_reach_goal(d);
    run_for(d, 1, 5);
}

void assert_lesson_says(const char *lesson, const char *words) {
    char path[64];
    Text text = {0};
    snprintf(path, sizeof path, "assets/lessons/%s.easel", lesson);
    assert_true(file_read(path, 1, &text, NULL));
    assert_contains(text.bytes, words);
    text_free(&text);
}

bool attempt_passes(Driver *d, const char *attempt) {
    assert_true(exercise_try(&d->app->player.exercise, &d->app->slide, attempt, NULL));
    run_for(d, 0.2, 10);
    return d->app->player.exercise.verdict.passes;
}

void assert_mistakes_are_named(Driver *d, const char *lesson) {
    assert_true(source_open_lesson(d->app, lesson_find(lesson), NULL));
    for (size_t place = 0; place < app_slide_count(d->app); place++) {
        app_show_slide(d->app, place);
        run_for(d, 0.1, 10);
        learner_reach_goal(d);
        const Goal *goal = d->app->slide.goal;
        for (size_t i = 0; goal && i < goal->mistakes.count; i++) {
            if (attempt_passes(d, goal->mistakes.items[i].text))
                fail_msg("slide %zu passes %s", place + 1, goal->mistakes.items[i].text);
            assert_string_equal(d->app->player.exercise.verdict.words, goal->mistakes.items[i].words);
        }
    }
}
