// Slow work over several frames. The clock is a fake that moves on whenever it is read.
#include "app/shell/commands.h"
#include "doc/task.h"
#include "os/clock.h"
#include "scenes/edit/edit.h"
#include "support/driver.h"

#include <stdatomic.h>
#include <string.h>

static double now, tick;
static atomic_int steps_run, releases;

static double fake_seconds(void) {
    return (now += tick) + 0.3 * PACER_ALLOWANCE * steps_run;
}

typedef struct {
    int wanted, delivered, deliveries;
} Counter;

typedef struct {
    int wanted, counted;
} Counting;

static atomic_bool is_held;

static void prepare(void *data, const void *owner) {
    ((Counting *)data)->wanted = ((const Counter *)owner)->wanted;
}

static bool count_one(void *data) {
    Counting *counting = data;
    while (atomic_load(&is_held)) {
    }
    steps_run++;
    return ++counting->counted == counting->wanted;
}

static void deliver(void *data, void *owner) {
    ((Counter *)owner)->delivered = ((Counting *)data)->counted;
    ((Counter *)owner)->deliveries++;
}

static void count_release(void *data) {
    (void)data;
    releases++;
}

static const TaskKind FIGURE = {sizeof(Counting), prepare, count_one, deliver, count_release},
                      PICTURE = {sizeof(Counting), prepare, count_one, deliver, count_release, true};

static int reset(void **state) {
    (void)state;
    tick = 0;
    steps_run = 0;
    releases = 0;
    return 0;
}

static bool count_frame(Task *task, Pacer *pacer, const TaskKind *kind, Counter *counter) {
    pacer_begin_frame(pacer);
    return task_follow(task, pacer, kind, (uint64_t)counter->wanted, counter);
}

TEST(with_no_pacer_a_task_is_done_at_once_and_only_once) {
    Task task = {0};
    Counter counter = {100};
    assert_true(count_frame(&task, NULL, &FIGURE, &counter) && count_frame(&task, NULL, &FIGURE, &counter));
    assert_true(counter.delivered == 100 && steps_run == 100 && releases == 1);
}

TEST(a_frame_runs_steps_until_its_allowance_is_spent) {
    Pacer pacer = {fake_seconds};
    Task task = {0}, other = {0};
    Counter counter = {10}, second = {1};
    assert_false(count_frame(&task, &pacer, &FIGURE, &counter));
    assert_false(task_follow(&other, &pacer, &FIGURE, 1, &second));
    assert_true(steps_run == 4 && pacer.put_off == 2);
    assert_false(count_frame(&task, &pacer, &FIGURE, &counter));
    assert_true(steps_run == 8 && counter.deliveries == 0);
    assert_true(count_frame(&task, &pacer, &FIGURE, &counter) &&
                task_follow(&other, &pacer, &FIGURE, 1, &second));
    assert_true(steps_run == 11 && counter.delivered == 10 && releases == 2);
}

TEST(new_inputs_give_up_a_figure_but_not_a_picture) {
    for (int is_picture = 0; is_picture <= 1; is_picture++) {
        const TaskKind *kind = is_picture ? &PICTURE : &FIGURE;
        Pacer pacer = {fake_seconds};
        Task task = {0};
        Counter counter = {6};
        assert_false(count_frame(&task, &pacer, kind, &counter));
        counter.wanted = 7;
        assert_false(count_frame(&task, &pacer, kind, &counter));
        assert_int_equal(counter.delivered, is_picture ? 6 : 0);
        while (!count_frame(&task, &pacer, kind, &counter)) {
        }
        assert_true(counter.delivered == 7 && counter.deliveries == 1 + is_picture);
    }
}

TEST(a_frame_goes_on_while_a_thread_works_and_changes_do_not_pile_threads_up) {
    Pacer pacer = {clock_seconds, .uses_threads = true};
    Task task = {0};
    Counter counter = {0};
    is_held = true;
    for (counter.wanted = 1; counter.wanted < 20; counter.wanted++)
        assert_false(count_frame(&task, &pacer, &FIGURE, &counter));
    assert_in_range(pacer.on_threads.count, 1, 3);
    is_held = false;
    while (!count_frame(&task, &pacer, &FIGURE, &counter) || pacer.on_threads.count > 0) {
    }
    assert_true(counter.delivered == 20 && counter.deliveries == 1);
    pacer_free(&pacer);
}

// Each step of a task then takes a whole frame.
static void pace(Driver *d) {
    tick = 1.1 * PACER_ALLOWANCE;
    app_pace(d->app, fake_seconds, false);
}

// Returns how many frames that took.
static int catch_up(Driver *d) {
    int frames = 0;
    tick = PACER_ALLOWANCE / 100;
    do {
        run_for(d, 0.1, 10);
        assert_finite(d);
        assert_true(++frames < 500);
    } while (d->app->pacer.put_off > 0);
    tick = 1.1 * PACER_ALLOWANCE;
    return frames;
}

static uint64_t hash_of(const DrawList *list) {
    const DrawCommands *layer = &list->layers[LAYER_BASE];
    uint64_t hash = 0;
    for (const DrawCommand *command = layer->items; command < layer->items + layer->count; command++) {
        hash = hash_mix(hash_mix(hash, command->count), command->color.a);
        hash = hash_mix(hash, command->text ? text_hash(command->text, command->count) : command->kind);
    }
    return hash;
}

APP_TEST(every_scene_ends_up_as_it_is_without_pacing) {
    for (int scene = 0; scene < scene_count(); scene++) {
        uint64_t hashes[2];
        for (int is_paced = 0; is_paced <= 1; is_paced++) {
            start_with(d, (const char *[]){"t", NULL});
            if (is_paced)
                pace(d);
            Slide slide = app_first_slide();
            slide_add(&slide, "sin(3t)");
            slide.scene = scene_at(scene);
            slide.pause_at = 0.3;
            app_load(d->app, document_of(slide), 0);
            assert_true((catch_up(d) > 1) == is_paced);
            run_for(d, 4, 4);
            catch_up(d);
            hashes[is_paced] = hash_of(&d->app->ui.draw);
        }
        if (hashes[0] != hashes[1])
            fail_msg("%s differs", scene_at(scene)->name);
    }
}

APP_TEST(figures_of_the_curve_before_are_never_shown) {
    start_with(d, (const char *[]){"cubic-bezier(0.11, 0, 0.5, 1)", NULL});
    key(d, '2', 0);
    set_number(d, "panel", PANEL_EXPORT);
    pace(d);
    catch_up(d);
    assert_true(shows(d, "Exact") && shows(d, "Gentle start"));
    slide_set_text(&d->app->slide, 'A', "easeOutBounce");
    run_for(d, 0.1, 10);
    assert_true(shows(d, WORKING_NOTE) && !shows(d, "Exact") && !shows(d, "0.11"));
    assert_false(shows(d, "Gentle start"));
    assert_int_equal(d->app->ui.requests.wake_in, 0);
    catch_up(d);
    assert_true(shows(d, "Worst error") && !shows(d, WORKING_NOTE));
    assert_int_equal(VIEW(d, EditView)->inspection.feel.kinks, 3);
}

APP_TEST(a_copy_waits_for_its_export) {
    start_with(d, (const char *[]){"t", NULL});
    pace(d);
    slide_set_text(&d->app->slide, 'A', "ease-in");
    key(d, 'c', WITH_CTRL);
    assert_int_equal(d->clipboard.length, 0);
    catch_up(d);
    assert_non_null(strstr(text_of(&d->clipboard), "ease-in"));
}

APP_TEST(a_conversion_comes_later_unless_the_curve_changes_first) {
    for (int changes = 0; changes <= 1; changes++) {
        start_with(d, (const char *[]){"easeOutBounce", NULL});
        key(d, '2', 0);
        pace(d);
        click(d, "form:Keys");
        assert_true(shows(d, "Converting…"));
        assert_string_equal(card_text(d, 'A'), "easeOutBounce");
        if (changes)
            slide_set_text(&d->app->slide, 'A', "t^2");
        catch_up(d);
        assert_true(text_starts_with(card_text(d, 'A'), changes ? "t^2" : "keys("));
    }
}

static Text slow_formula(void) {
    Text text = {0};
    text_set(&text, "t");
    for (int i = 1; i <= 400; i++)
        text_append_format(&text, "+sin(%d.5*t)/%d", i % 20, 1000 + i);
    return text;
}

APP_TEST(slow_cards_are_compiled_in_turn_and_drawn_from_proxies) {
    Text text = slow_formula();
    Slide slide = slide_empty();
    for (int i = 0; i < 4; i++)
        slide_add(&slide, text.bytes);
    text_free(&text);
    pace(d);
    app_load(d->app, document_of(slide), 0);
    const Cards *cards = &d->app->player.cards;
    for (int compiled = 1; compiled < 4; compiled++) {
        run_for(d, 0.1, 10);
        assert_true(cards->by_letter[compiled - 1].curve && cards->by_letter[compiled].is_due);
        assert_true(shows(d, WORKING_NOTE) && !has_control(d, "text-A"));
    }
    catch_up(d);
    const CardCurve *card = cards_at(cards, 'D');
    assert_true(card_drawn(card)->count < 10 && card->curve->count > 500);
    for (int i = 0; i <= 100; i++)
        assert_near(curve_value_at_share(card_drawn(card), i / 100.0), card_value(card, i / 100.0), 1e-3);
}

APP_TEST(a_command_does_not_meet_a_card_that_is_still_due) {
    Text text = slow_formula();
    Slide slide = slide_empty();
    slide_add(&slide, text.bytes);
    slide_add(&slide, "C");
    slide_add(&slide, "t^3");
    text_free(&text);
    pace(d);
    app_load(d->app, document_of(slide), 0);
    run_for(d, 0.1, 10);
    assert_true(cards_are_due(&d->app->player.cards));
    command_run_named(d->app, "remove-card");
    assert_non_null(strstr(card_text(d, 'B'), "t^3"));
}

APP_TEST(the_strip_keeps_no_unfinished_picture) {
    start_with_document(d, "easel: 2\nslides:\n- curves: [easeOutBounce, wobbly]\n- curves: [t]\n");
    const uint64_t whole = hash_of(&d->app->stills.items[0].picture);
    assert_true(whole != 0);
    Document document = app_document(d->app);
    start_with(d, (const char *[]){"t", NULL});
    pace(d);
    run_for(d, 0.3, 10);
    assert_null(d->app->stills.items[0].slide);
    catch_up(d);
    app_load(d->app, document, 0);
    run_for(d, 0.3, 10);
    assert_null(d->app->stills.items[0].slide);
    catch_up(d);
    assert_true(hash_of(&d->app->stills.items[0].picture) == whole);
}

APP_TEST(a_slip_in_a_long_text_keeps_its_curve_and_says_where) {
    Text text = slow_formula();
    start_with(d, (const char *[]){text.bytes, NULL});
    const CardCurve *card = cards_at(&d->app->player.cards, 'A');
    const uint64_t compilations = card->compilations;
    text_append(&text, "*");
    slide_set_text(&d->app->slide, 'A', text.bytes);
    run_for(d, 0.1, 10);
    assert_true(card->is_broken && card->compilations == compilations);
    assert_true(card->error.place.offset + 1 >= text.length);
    text_append(&text, "2");
    slide_set_text(&d->app->slide, 'A', text.bytes);
    run_for(d, 0.1, 10);
    assert_false(card->is_broken);
    assert_string_equal(card->good.bytes, text.bytes);
    text_free(&text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(with_no_pacer_a_task_is_done_at_once_and_only_once, reset),
        cmocka_unit_test_setup(a_frame_runs_steps_until_its_allowance_is_spent, reset),
        cmocka_unit_test_setup(new_inputs_give_up_a_figure_but_not_a_picture, reset),
        cmocka_unit_test_setup(a_frame_goes_on_while_a_thread_works_and_changes_do_not_pile_threads_up,
                               reset),
        app_unit_test(every_scene_ends_up_as_it_is_without_pacing),
        app_unit_test(figures_of_the_curve_before_are_never_shown),
        app_unit_test(a_copy_waits_for_its_export),
        app_unit_test(a_conversion_comes_later_unless_the_curve_changes_first),
        app_unit_test(slow_cards_are_compiled_in_turn_and_drawn_from_proxies),
        app_unit_test(a_command_does_not_meet_a_card_that_is_still_due),
        app_unit_test(the_strip_keeps_no_unfinished_picture),
        app_unit_test(a_slip_in_a_long_text_keeps_its_curve_and_says_where),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
