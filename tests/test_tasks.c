// Slow work over several frames. The clock is a fake that moves on whenever it is read.
#include "app/shell/commands.h"
#include "doc/task.h"
#include "os/clock.h"
#include "scenes/edit/edit.h"
#include "support/driver.h"
#include "support/pictured.h"
#include "support/program.h"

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

APP_TEST(a_save_waits_for_its_export) {
    pace(d);
    click(d, "export");
    click(d, "target:unity");
    click(d, "save-export");
    assert_int_equal(d->app->dialog, DIALOG_EXPORT);
    catch_up(d);
    assert_int_equal(d->app->dialog, DIALOG_BROWSER);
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
    for (int frames = 0; frames < 3; frames++) {
        run_for(d, 0.1, 10);
        assert_true(!cards->by_letter[3].curve && shows(d, WORKING_NOTE) && !has_control(d, "text-A"));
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

APP_TEST(a_heavy_card_keeps_its_curve_and_its_field_while_a_new_text_is_compiled) {
    Text text = {0};
    text_set(&text, "t");
    for (int i = 0; i < 3000; i++)
        text_append_format(&text, "+%d.5*t^2/1e9", i);
    start_with(d, (const char *[]){text.bytes, "wrong", NULL});
    key(d, '2', 0);
    pace(d);
    const CardCurve *card = cards_at(&d->app->player.cards, 'A');
    for (int is_mended = 0; is_mended <= 1; is_mended++) {
        text_append(&text, is_mended ? "3" : "+");
        d->app->slide.focus = 'A';
        slide_set_text(&d->app->slide, 'A', text.bytes);
        run_for(d, 0.1, 10);
        assert_true(card->is_broken == is_mended && card_value(card, 0) == 0 && has_control(d, "text-A"));
        catch_up(d);
        assert_true(card->is_broken != is_mended && card_value(card, 0) == 3 * is_mended);
    }
    text_free(&text);
}

static bool all_are_near(const Driver *d, double first) {
    bool are_near = true;
    for (int i = 1; i < 4; i++)
        are_near &=
            fabs(card_value(cards_at(&d->app->player.cards, (char)('A' + i)), 0) - (first + i)) < 1e-12;
    return are_near;
}

// B uses D, which comes after it, so the cards cannot simply go in order.
APP_TEST(cards_that_use_a_slow_one_follow_it_in_turn_and_stay_on_show) {
    Text text = slow_formula();
    start_with(d, (const char *[]){text.bytes, "D - 2", "A + 2", "C + 1", NULL});
    d->app->slide.focus = 'A';
    pace(d);
    catch_up(d);
    assert_true(all_are_near(d, 0));
    text_append(&text, "+5");
    slide_set_text(&d->app->slide, 'A', text.bytes);
    text_free(&text);
    run_for(d, 0.1, 10);
    assert_near(card_value(cards_at(&d->app->player.cards, 'A'), 0), 5, 1e-12);
    assert_true(!all_are_near(d, 5) && has_control(d, "text-B"));
    run_for(d, 0.3, 10);
    assert_true(all_are_near(d, 5));
}

static Text long_paste(void) {
    Text text = {0};
    text_set(&text, ":root {");
    for (int i = 0; i < 100; i++)
        text_append_format(&text, " --ease-%d: cubic-bezier(0.25, 0.%d, 0.75, 1);\n", i, 5 + i);
    text_append(&text, "}");
    return text;
}

APP_TEST(a_long_paste_arrives_later_in_the_window_a_card_and_the_search) {
    static const char *const fields[] = {NULL, "edit-card", "search"};
    Text text = long_paste();
    for (size_t i = 0; i < COUNT_OF(fields); i++) {
        start_with(d, (const char *[]){"t", NULL});
        pace(d);
        if (fields[i])
            command_run_named(d->app, fields[i]);
        catch_up(d);
        send(d, (Event){EVENT_PASTE, .text = text.bytes});
        assert_true(d->app->pacer.put_off > 0 && d->app->slide.card_count == 1);
        catch_up(d);
        if (fields[i])
            key(d, KEY_ENTER, 0);
        assert_string_equal(card_text(d, d->app->slide.focus), "cubic-bezier(0.25, 0.5, 0.75, 1)");
    }
    text_free(&text);
}

APP_TEST(a_slow_answer_is_judged_later) {
    start_with_document(d, "slides: [{curves: [t^2], goal: {match: t, within: 0.1}}]");
    command_run_named(d->app, "read");
    pace(d);
    catch_up(d);
    Text text = slow_formula();
    slide_set_text(&d->app->slide, 'A', text.bytes);
    text_free(&text);
    const Exercise *exercise = &d->app->player.exercise;
    run_for(d, 0.1, 10);
    assert_string_equal(exercise->attempt.bytes, "t^2");
    catch_up(d);
    assert_true(text_starts_with(exercise->attempt.bytes, "t+sin(") &&
                strstr(exercise->verdict.words, "high"));
}

APP_TEST(kept_curves_get_their_thumbnails_in_turn) {
    Toolbox *tools = &d->app->tools;
    kept_add(&tools->kept, "one", "t^2", 0, NULL);
    kept_add(&tools->kept, "two", "t^3", 0, NULL);
    kept_add(&tools->kept, "broken", "t^", 0, NULL);
    pace(d);
    run_for(d, 0.1, 10);
    assert_true(tools->gallery.items[0].is_sketched && !tools->gallery.items[1].is_sketched);
    catch_up(d);
    const Outline *cube = &tools->gallery.items[1].outline;
    for (size_t i = 0; i < cube->points.count; i++)
        assert_near(cube->points.items[i].value, pow(cube->points.items[i].share, 3), 1e-12);
    move_to(d, rect_centre(place(d, "tile-kept broken")));
    assert_true(cube->points.count > 20 && !tools->gallery.items[2].curve);
}

APP_TEST(a_long_curve_setting_arrives_later_and_its_handles_too) {
    Text keys = {0};
    text_set(&keys, "keys(0 0");
    for (int i = 1; i <= 500; i++)
        text_append_format(&keys, ", %g %g", i / 500.0, 0.5 * i / 500);
    text_append(&keys, ")");
    start_with_document(d, "slides: [{scene: drive}]");
    pace(d);
    catch_up(d);
    int index = 0;
    while (d->app->slide.scene->settings[index].kind != SETTING_CURVE)
        index++;
    const Setting *declared = &d->app->slide.scene->settings[index];
    const SlotCurve *slot = &app_stage(d->app).slots[index];
    const double before = curve_value(slot->curve, 0.5);
    slide_set_curve(&d->app->slide, declared, keys.bytes);
    run_for(d, 0.1, 10);
    assert_true(curve_value(slot->curve, 0.5) == before && d->app->pacer.put_off > 0);
    catch_up(d);
    assert_near(curve_value(slot->curve, 0.5), 0.25, 1e-9);
    assert_true(has_control(d, ui_format(&d->app->ui, "%s:handles", declared->name)));
    text_free(&keys);
}

static void (*real_work)(Request *request);

static void held_work(Request *request) {
    while (atomic_load(&is_held)) {
    }
    real_work(request);
}

static void hold_the_work_of(Driver *d, Request *request) {
    real_work = request->work;
    request->work = held_work;
    is_held = true;
    ARRAY_PUSH(d->host.waiting, request); // NOLINT(bugprone-sizeof-expression): pointers
    run_for(d, 0.3, 10);
}

static void let_the_work_end(Driver *d) {
    is_held = false;
    host_settle(&d->host);
    run_for(d, 0.1, 10);
}

APP_TEST(frames_go_on_while_a_document_is_parsed_and_quitting_waits_for_a_save) {
    app_pace(d->app, clock_seconds, true);
    const Path path = file_holding("slow.easel", "slides: [{curves: [t^5]}]");
    source_open(d->app, path.text);
    hold_the_work_of(d, app_step(d->app, &(AppInput){0})->requests[0]);
    assert_true(shows(d, WORKING_NOTE) && d->app->slide.card_count == 4);
    let_the_work_end(d);
    assert_string_equal(card_text(d, 'A'), "t^5");

    slide_set_text(&d->app->slide, 'A', "t^6");
    source_save(d->app, path.text);
    Request *request = app_step(d->app, &(AppInput){0})->requests[0];
    while (request->kind != REQUEST_WRITE) {
        serve_read(request);
        if (request->work)
            request->work(request);
        Request *answered = request;
        request = app_step(d->app, &(AppInput){.replies = &answered, .reply_count = 1})->requests[0];
    }
    hold_the_work_of(d, request);
    send(d, (Event){EVENT_CLOSE});
    const bool has_quit_early = d->output->has_quit;
    let_the_work_end(d);
    assert_true(!has_quit_early && d->output->has_quit);
    assert_file_holds(path, "t^6");
}

APP_TEST(what_is_changed_while_a_draft_is_written_gets_a_draft_too) {
    storage_open(d->app, must_run("mkdir drafts && printf %%s \"$PWD/drafts\""));
    host_settle(&d->host);
    app_pace(d->app, clock_seconds, true);
    slide_set_text(&d->app->slide, 'A', "t^7");
    files_new(d->app);
    hold_the_work_of(d, app_step(d->app, &(AppInput){0})->requests[0]);
    assert_string_equal(card_text(d, 'A'), "t^7");
    slide_set_text(&d->app->slide, 'A', "t^8");
    let_the_work_end(d);
    assert_string_equal(card_text(d, 'A'), SAMPLE_CURVES[0]);
    assert_string_equal(must_run("grep -ho 't^[78]' drafts/*draft*"), "t^7\nt^8\n");
}

APP_TEST(a_link_is_of_the_document_as_it_was_when_asked_for) {
    d->app->preferences = (Preferences){.scale = 1, .address = "https://example.com/"};
    app_pace(d->app, clock_seconds, true);
    command_run_named(d->app, "copy-link");
    hold_the_work_of(d, app_step(d->app, &(AppInput){0})->requests[0]);
    assert_int_equal(d->clipboard.length, 0);
    slide_set_text(&d->app->slide, 'A', "t^8");
    let_the_work_end(d);
    ShareLink link;
    assert_true(link_read(strchr(text_of(&d->clipboard), '#'), &link, NULL));
    assert_string_equal(document_slide(&link.document, 0)->cards[0].text, SAMPLE_CURVES[0]);
    link_free(&link);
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
        app_unit_test(a_save_waits_for_its_export),
        app_unit_test(a_conversion_comes_later_unless_the_curve_changes_first),
        app_unit_test(slow_cards_are_compiled_in_turn_and_drawn_from_proxies),
        app_unit_test(a_command_does_not_meet_a_card_that_is_still_due),
        app_unit_test(the_strip_keeps_no_unfinished_picture),
        app_unit_test(a_slip_in_a_long_text_keeps_its_curve_and_says_where),
        app_unit_test(a_heavy_card_keeps_its_curve_and_its_field_while_a_new_text_is_compiled),
        app_unit_test(cards_that_use_a_slow_one_follow_it_in_turn_and_stay_on_show),
        app_unit_test(a_long_paste_arrives_later_in_the_window_a_card_and_the_search),
        app_unit_test(a_slow_answer_is_judged_later),
        app_unit_test(kept_curves_get_their_thumbnails_in_turn),
        app_unit_test(a_long_curve_setting_arrives_later_and_its_handles_too),
        app_unit_test(what_is_changed_while_a_draft_is_written_gets_a_draft_too),
        app_unit_test(a_link_is_of_the_document_as_it_was_when_asked_for),
        app_unit_test(frames_go_on_while_a_document_is_parsed_and_quitting_waits_for_a_save),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
