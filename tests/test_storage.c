// Nothing is lost: saving, reloading, and what outlasts the window.
#include "os/file.h"
#include "support/driver.h"
#include "support/pictured.h"
#include "support/program.h"

#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define TALK "slides:\n- {title: One, curves: [t]}\n- {title: Two, curves: [t^2]}\n"

// Kills the driver's app, and starts it again, as the program does, on what the folder holds.
static void restart_from(Driver *d, Path folder) {
    start_with(d, (const char *[]){"t", NULL});
    storage_open(d->app, folder.text);
    host_settle(&d->host);
    run_for(d, 1, 1);
}

static void keep(Driver *d, const char *text, const char *name) {
    key(d, '1', 0);
    enter_text(d, "text-A", text);
    key(d, '2', 0);
    enter_text(d, "name-A", name);
    click(d, "keep");
    key(d, '1', 0);
}

static Driver *second_instance(Path folder) {
    void *state = NULL;
    assert_int_equal(driver_setup(&state), 0);
    restart_from(state, folder);
    return state;
}

static void drop(Driver *d, Path path) {
    send(d, (Event){EVENT_DROP_FILE, .text = path.text});
}

APP_TEST(work_and_kept_curves_are_back_after_a_kill) {
    const Path folder = new_folder("kill/");
    restart_from(d, folder);
    enter_text(d, "text-A", "spring(zeta: 0.4, omega: 9)");
    key(d, 't', 0);
    key(d, '2', 0);
    click(d, "keep");
    type(d, "toast: #1 é");
    key(d, KEY_ENTER, 0);
    run_for(d, 2, 10);

    restart_from(d, folder);
    assert_true(is_light(d) && has_control(d, "canvas"));
    key(d, '1', 0);
    key(d, KEY_DELETE, 0);
    click(d, "tile-kept toast: #1 é");
    assert_string_equal(card_text(d, 'A'), "spring(zeta: 0.4, omega: 9)");
}

// A pipe in the file's place takes nothing until it is read, as a disk that has stalled.
APP_TEST(slides_turn_while_the_disk_is_busy_and_the_latest_is_stored_afterwards) {
    const Path folder = new_folder("busy/"), workspace = scratch_path("busy/workspace-1.easel");
    restart_from(d, folder);
    drop(d, file_holding("busy.easel", TALK));
    key(d, KEY_F5, 0);
    assert_int_equal(mkfifo(workspace.text, 0600), 0);
    d->is_disk_slow = true;
    alarm(60); // or a frame that waits would hang the test
    for (int second = 0; second < 6; second++) {
        key(d, second == 3 ? KEY_PAGE_DOWN : 'r', 0);
        run_for(d, 1, 10);
    }
    assert_non_null(d->host.write_request);
    assert_file_holds(workspace, "title: Two");
    alarm(0);
    d->is_disk_slow = false;
    assert_int_equal(remove(workspace.text), 0);
    run_for(d, 2, 10);
    restart_from(d, folder);
    assert_string_equal(card_text(d, 'A'), "t^2");
}

APP_TEST(two_instances_keep_their_own_work_and_share_kept_curves) {
    const Path folder = new_folder("two/"), settings = scratch_path("two/settings.yaml");
    restart_from(d, folder);
    keep(d, "t^4", "gone");
    run_for(d, 2, 10);
    Driver *other = second_instance(folder);
    assert_string_equal(card_text(other, 'A'), "t");
    // No time passes, so neither sees the other's change before it writes its own.
    keep(other, "t^6", "second");
    keep(d, "t^5", "first");
    keep(other, "t^7", "same");
    keep(d, "t^8", "both");
    kept_remove(&other->app->tools.kept, "gone");
    run_for(other, 2, 10);
    run_for(d, 2, 10);
    assert_file_holds(scratch_path("two/workspace-1.easel"), "t^8");
    assert_file_holds(scratch_path("two/workspace-2.easel"), "t^7");
    static const char *const names[] = {"first", "second", "same", "both"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        assert_file_holds(settings, names[i]);
        assert_true(has_control(d, ui_format(&d->app->ui, "tile-kept %s", names[i])));
    }
    assert_false(has_control(d, "tile-kept gone"));
    driver_teardown(&(void *){other});
}

APP_TEST(a_bad_value_in_the_settings_loses_no_kept_curve) {
    const Path folder = new_folder("bad-value/");
    file_holding(
        "bad-value/settings.yaml",
        "easel: 1\ntheme: blue\nscale: 9\nkept:\n- {name: one, curve: t^2}\n- name: half\n- {name: one, curve: t^3}\n- {name: two, curve: t^4}\n");
    for (int start = 0; start < 2; start++) {
        restart_from(d, folder);
        assert_true(shows(d, "settings.yaml:") == (start == 0));
        assert_true(has_control(d, "tile-kept one") && has_control(d, "tile-kept one, before 1") &&
                    has_control(d, "tile-kept two"));
    }
    assert_file_holds(scratch_path("bad-value/settings.yaml.unreadable-1"), "name: half");
    file_holding("bad-value/settings.yaml", "easel: 1\nkept: [");
    run_for(d, 1, 10);
    restart_from(d, folder);
    assert_true(has_control(d, "tile-kept two"));
}

APP_TEST(quitting_is_refused_once_if_it_would_lose_a_kept_curve) {
    restart_from(d, new_folder("full/"));
    drop(d, file_holding("unchanged.easel", TALK));
    assert_int_equal(rename(scratch_path("full").text, scratch_path("was-full").text), 0);
    key(d, '2', 0);
    click(d, "keep");
    type(d, "pending");
    key(d, KEY_ENTER, 0);
    key(d, 's', WITH_CTRL);
    key(d, 'q', WITH_CTRL);
    assert_true(!d->output->has_quit && shows(d, "My library cannot be saved"));
    new_folder("full/");
    key(d, 'q', WITH_CTRL);
    assert_true(d->output->has_quit);
    assert_file_holds(scratch_path("full/settings.yaml"), "pending");
}

// As in a browser, where a reply can come many frames later.
APP_TEST(what_is_typed_while_a_request_waits_is_not_lost) {
    restart_from(d, new_folder("late/"));
    enter_text(d, "text-A", "t^7");
    const Path path = file_holding("late.easel", TALK);
    const Event dropped = {EVENT_DROP_FILE, .text = path.text};
    const AppOutput *output = app_step(d->app, &(AppInput){.main = {1440, 900, 1, 0, &dropped, 1}});
    Request *read = output->requests[0];
    serve_read(read);
    read->work(read);
    Request *draft = app_step(d->app, &(AppInput){.replies = &read, .reply_count = 1})->requests[0];
    enter_text(d, "text-A", "t^8");
    ARRAY_PUSH(d->host.waiting, draft); // NOLINT(bugprone-sizeof-expression): pointers
    run_for(d, 1, 1);
    assert_string_equal(card_text(d, 'A'), "t");
    assert_file_holds(scratch_path("late/untitled, draft 2.easel"), "t^8");
}

APP_TEST(after_two_kills_the_other_instances_work_is_in_the_menu) {
    const Path folder = new_folder("both-killed/");
    file_holding("both-killed/workspace-1.easel", "slides: [{curves: [t^5]}]");
    file_holding("both-killed/workspace-2.easel", "slides: [{curves: [t^6]}]");
    restart_from(d, folder);
    const bool took_first = strcmp(card_text(d, 'A'), "t^5") == 0;
    click(d, "file-menu");
    click(d, took_first ? "file-menu:1  workspace-2.easel" : "file-menu:1  workspace-1.easel");
    assert_string_equal(card_text(d, 'A'), took_first ? "t^6" : "t^5");
}

APP_TEST(unreadable_files_are_set_aside) {
    const Path folder = new_folder("broken/");
    file_holding("broken/settings.yaml", "easel: 1\nkept: [");
    file_holding("broken/workspace-1.easel", "easel: 3\nslides: []");
    restart_from(d, folder);
    assert_true(shows(d, "newer easel"));
    key(d, 't', 0);
    key(d, 'f', 0);
    run_for(d, 2, 10);
    assert_file_holds(scratch_path("broken/settings.yaml.unreadable-1"), "kept: [");
    assert_file_holds(scratch_path("broken/workspace-1.easel.unreadable-1"), "easel: 3");
}

static void choose_recent(Driver *d, const char *item) {
    click(d, "file-menu");
    click(d, ui_format(&d->app->ui, "file-menu:%s", item));
}

APP_TEST(a_document_is_saved_by_name_and_comes_back_from_the_menu) {
    restart_from(d, new_folder("save/"));
    key(d, 's', WITH_CTRL);
    type(d, scratch_path("my talk v1.2").text);
    key(d, KEY_ENTER, 0);
    enter_text(d, "text-A", "t^7");
    key(d, 's', WITH_CTRL);
    assert_file_holds(scratch_path("my talk v1.2.easel"), "t^7");
    key(d, 'n', WITH_CTRL);
    assert_string_equal(card_text(d, 'A'), "smoothstart2");
    restart_from(d, scratch_path("save/"));
    choose_recent(d, "1  my talk v1.2.easel");
    assert_string_equal(card_text(d, 'A'), "t^7");
}

APP_TEST(a_failed_save_says_why_and_leaves_the_work_unsaved) {
    new_folder("gone/");
    const Path path = file_holding("gone/talk.easel", TALK);
    drop(d, path);
    enter_text(d, "text-A", "t^7");
    assert_int_equal(rename(scratch_path("gone").text, scratch_path("moved").text), 0);
    key(d, 's', WITH_CTRL);
    assert_true(shows(d, "Nothing was saved"));
    assert_true(shows(d, "directory"));
    assert_true(title_has(d, "(edited)"));
    assert_file_holds(scratch_path("moved/talk.easel"), TALK);
}

APP_TEST(looking_around_is_no_unsaved_change) {
    drop(d, file_holding("set.easel", "slides: [{curves: [t, t^2]}]"));
    key(d, '2', 0);
    click(d, "card-B");
    click(d, "below:Jerk");
    assert_true(title_has(d, "set.easel") && !title_has(d, "edited"));
    drop(d, file_holding("two.easel", "slides: [{scene: edit, curves: [t, t^2]}, {curves: [t]}]"));
    click(d, "card-B");
    assert_true(title_has(d, "two.easel") && !title_has(d, "edited"));
    key(d, '3', 0);
    assert_true(title_has(d, "edited"));
}

APP_TEST(unsaved_work_is_put_aside_when_another_document_opens) {
    restart_from(d, new_folder("aside/"));
    enter_text(d, "text-A", "t^7");
    drop(d, file_holding("other.easel", TALK));
    assert_string_equal(card_text(d, 'A'), "t");
    choose_recent(d, "2  untitled, draft 1.easel");
    assert_true(!strcmp(card_text(d, 'A'), "t^7") && !title_has(d, "draft"));
}

APP_TEST(with_nowhere_to_put_it_aside_unsaved_work_stays) {
    enter_text(d, "text-A", "t^7");
    drop(d, file_holding("refused.easel", TALK));
    assert_true(!strcmp(card_text(d, 'A'), "t^7") && shows(d, "Save your work first"));
}

APP_TEST(unsaved_changes_to_a_file_are_back_after_a_kill) {
    const Path folder = new_folder("talk/"), path = file_holding("killed.easel", TALK);
    restart_from(d, folder);
    drop(d, path);
    key(d, KEY_PAGE_DOWN, 0);
    click(d, "slide-notes");
    type(d, "half a thou");
    run_for(d, 2, 10);

    restart_from(d, folder);
    assert_true(shows(d, "half a thou"));
    assert_file_holds(path, TALK);
    key(d, 's', WITH_CTRL);
    assert_file_holds(path, "half a thou");
}

APP_TEST(a_changed_file_reloads_in_place_and_a_broken_one_does_not) {
    restart_from(d, new_folder("reload/"));
    drop(d, file_holding("live.easel", TALK));
    key(d, KEY_F5, 0);
    key(d, KEY_PAGE_DOWN, 0);
    file_holding("live.easel", "slides:\n- title: New\n- title: One\n- {title: Two, curves: [t^3]}\n");
    run_for(d, 1, 10);
    assert_true(shows(d, "3 / 3") && !strcmp(card_text(d, 'A'), "t^3"));
    file_holding("live.easel", "slides:\n- title: Two\n  curves: [t^]\n");
    run_for(d, 1, 10);
    assert_true(shows(d, "3 / 3") && shows(d, "live.easel:3: "));
    key(d, KEY_ESCAPE, 0);
    assert_true(shows(d, "live.easel:3: "));
    file_holding("live.easel", TALK);
    run_for(d, 1, 10);
    assert_true(!shows(d, "live.easel:") && !strcmp(card_text(d, 'A'), "t^2"));
    click(d, "file-menu");
    assert_false(shows(d, ", draft")); // no draft, since nothing was unsaved
}

APP_TEST(when_both_the_window_and_the_file_change_neither_is_lost) {
    restart_from(d, new_folder("both/"));
    drop(d, file_holding("shared.easel", TALK));
    enter_text(d, "text-A", "t^7");
    file_holding("shared.easel", "slides:\n- {title: One, curves: [t^8]}\n");
    run_for(d, 1, 10);
    assert_string_equal(card_text(d, 'A'), "t^8");
    assert_file_holds(scratch_path("both/shared, draft 1.easel"), "t^7");
    file_holding("shared.easel", "slides: [half written");
    run_for(d, 1, 10);
    key(d, 's', WITH_CTRL);
    assert_file_holds(scratch_path("shared.easel"), "t^8");
    assert_file_holds(scratch_path("both/shared, draft 2.easel"), "half written");
}

APP_TEST(replacing_is_asked_again_in_another_folder_and_not_answered_by_a_held_key) {
    new_folder("outer/");
    new_folder("outer/inner/");
    const Path outer = file_holding("outer/t.easel", "mine");
    const Path inner = file_holding("outer/inner/t.easel", "mine too");
    browser_remember(&d->app->browser, inner.text);
    key(d, 's', WITH_CTRL);
    type(d, "t");
    key(d, KEY_ENTER, 0);
    send(d, (Event){EVENT_KEY_DOWN, .chord = {KEY_ENTER}, .is_repeat = true});
    click(d, "folder-up");
    click(d, "file-accept");
    assert_true(shows(d, "Replace it?"));
    assert_file_holds(outer, "mine");
    assert_file_holds(inner, "mine too");
}

APP_TEST(quitting_is_refused_once_if_it_would_lose_work) {
    restart_from(d, new_folder("vanishing/"));
    assert_int_equal(rename(scratch_path("vanishing").text, scratch_path("vanished").text), 0);
    enter_text(d, "text-A", "t^7");

    for (int wish = 0; wish < 2; wish++) {
        key(d, 'q', WITH_CTRL);
        run_for(d, 0.2, 10);
        assert_true(d->output->has_quit == wish && (wish || shows(d, "quit again")));
    }
}

APP_TEST(what_saving_would_leave_out_is_put_aside_and_found_again) {
    restart_from(d, new_folder("more/"));
    drop(d, file_holding("spare.easel", "x-cut: [{title: Spare}]\n" TALK));
    key(d, 's', WITH_CTRL);
    assert_file_holds(scratch_path("more/spare, draft 1.easel"), "Spare");
    click(d, "file-menu");
    click(d, "file-menu:Drafts…");
    assert_true(has_control(d, "entry:spare, draft 1.easel"));
    key(d, KEY_ESCAPE, 0);
    key(d, 'o', WITH_CTRL);
    assert_true(!has_control(d, "entry:spare, draft 1.easel") && !shows(d, "/more"));
}

static void type_duration(Driver *d, const char *typed) {
    click(d, "duration-A");
    type(d, typed);
}

APP_TEST(a_number_being_typed_is_saved_and_kept_at_quitting_unless_it_is_cancelled) {
    const Path folder = new_folder("typed/");
    restart_from(d, folder);
    const Path path =
        file_holding("typed.easel", "slides: [{scene: edit, curves: [{curve: t, duration: 444ms}]}]");
    drop(d, path);
    type_duration(d, "555");
    key(d, 's', WITH_CTRL);
    assert_file_holds(path, "555ms");
    type_duration(d, "666");
    key(d, KEY_ESCAPE, 0);
    assert_near(slide_duration_of(&d->app->slide, 'A'), 0.555, 1e-12);
    type_duration(d, "777");
    send(d, (Event){EVENT_CLOSE});
    restart_from(d, folder);
    assert_near(slide_duration_of(&d->app->slide, 'A'), 0.777, 1e-12);
}

APP_TEST(drafts_are_listed_with_their_times_and_the_newest_first) {
    restart_from(d, new_folder("dated/"));
    must_run(
        "cd dated && touch -t 202403050907 'a, draft 1.easel' && touch -t 202411201530 'b, draft 1.easel'");
    click(d, "file-menu");
    click(d, "file-menu:Drafts…");
    assert_true(shows(d, "05 Mar, 09:07") && shows(d, "20 Nov, 15:30"));
    const Ui *ui = &d->app->ui;
    assert_true(ui_find(ui, "entry:b, draft 1.easel")->rect.y <
                ui_find(ui, "entry:a, draft 1.easel")->rect.y);
}

APP_TEST(a_reload_keeps_the_reveal_and_saving_on_stage_keeps_what_is_shown) {
    restart_from(d, new_folder("stage/"));
    drop(d, file_holding("stage.easel", "slides:\n- {reveal: on, curves: [t, t^2, t^3]}\n- title: Old\n"));
    key(d, KEY_F5, 0);
    key(d, KEY_PAGE_DOWN, 0);
    const Path path =
        file_holding("stage.easel", "slides:\n- {reveal: on, curves: [t, t^2, t^3]}\n- title: Newer\n");
    run_for(d, 1, 10);
    assert_true(has_control(d, "graph-B") && !has_control(d, "graph-C"));
    send(d, (Event){EVENT_PASTE, .text = "t^9"});
    assert_true(has_control(d, "graph-D"));
    key(d, 's', WITH_CTRL);
    assert_file_holds(path, "t^9");
    assert_file_holds(path, "Newer");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        app_unit_test(work_and_kept_curves_are_back_after_a_kill),
        app_unit_test(slides_turn_while_the_disk_is_busy_and_the_latest_is_stored_afterwards),
        app_unit_test(two_instances_keep_their_own_work_and_share_kept_curves),
        app_unit_test(a_bad_value_in_the_settings_loses_no_kept_curve),
        app_unit_test(quitting_is_refused_once_if_it_would_lose_a_kept_curve),
        app_unit_test(what_is_typed_while_a_request_waits_is_not_lost),
        app_unit_test(after_two_kills_the_other_instances_work_is_in_the_menu),
        app_unit_test(unreadable_files_are_set_aside),
        app_unit_test(a_document_is_saved_by_name_and_comes_back_from_the_menu),
        app_unit_test(a_failed_save_says_why_and_leaves_the_work_unsaved),
        app_unit_test(looking_around_is_no_unsaved_change),
        app_unit_test(unsaved_work_is_put_aside_when_another_document_opens),
        app_unit_test(with_nowhere_to_put_it_aside_unsaved_work_stays),
        app_unit_test(unsaved_changes_to_a_file_are_back_after_a_kill),
        app_unit_test(a_changed_file_reloads_in_place_and_a_broken_one_does_not),
        app_unit_test(when_both_the_window_and_the_file_change_neither_is_lost),
        app_unit_test(replacing_is_asked_again_in_another_folder_and_not_answered_by_a_held_key),
        app_unit_test(quitting_is_refused_once_if_it_would_lose_work),
        app_unit_test(what_saving_would_leave_out_is_put_aside_and_found_again),
        app_unit_test(a_number_being_typed_is_saved_and_kept_at_quitting_unless_it_is_cancelled),
        app_unit_test(drafts_are_listed_with_their_times_and_the_newest_first),
        app_unit_test(a_reload_keeps_the_reveal_and_saving_on_stage_keeps_what_is_shown),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
