// Nothing is lost: saving, reloading, and what outlasts the window.
#include "app/workspace/storage.h"
#include "os/file.h"
#include "support/driver.h"
#include "support/program.h"

#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define TALK "slides:\n- {title: One, curves: [t]}\n- {title: Two, curves: [t^2]}\n"

// Starts the driver's app again, as the program does, on what the folder holds.
static void restart_from(Driver *d, Storage *storage, Path folder) {
    start_with(d, (const char *[]){"t", NULL});
    storage_open(storage, folder.text, d->app);
    storage_refresh(storage, d->app);
    run_for(d, 1, 1);
}

static void run_storing(Driver *d, Storage *storage, double seconds) {
    for (int frame = 0; frame < 10 * seconds; frame++) {
        storage_refresh(storage, d->app);
        run_for(d, 0.1, 10);
        storage_follow(storage, d->app);
        storage_finish_write(storage, d->app); // this clock runs far ahead of the disk's
    }
}

static void drop(Driver *d, Path path) {
    send(d, (Event){EVENT_DROP_FILE, .text = path.text});
}

APP_TEST(work_and_kept_curves_are_back_after_a_kill) {
    const Path folder = new_folder("kill/");
    Storage storage;
    restart_from(d, &storage, folder);
    enter_text(d, "text-A", "spring(zeta: 0.4, omega: 9)");
    key(d, 't', 0);
    key(d, '2', 0);
    click(d, "keep");
    type(d, "toast: #1 é");
    key(d, KEY_ENTER, 0);
    run_storing(d, &storage, 2);
    storage_close(&storage, NULL); // as a kill would: nothing more is written

    restart_from(d, &storage, folder);
    assert_true(d->app->preferences.is_light && has_control(d, "canvas"));
    key(d, '1', 0);
    key(d, KEY_DELETE, 0);
    click(d, "tile-kept toast: #1 é");
    assert_string_equal(card_text(d, 'A'), "spring(zeta: 0.4, omega: 9)");
    storage_close(&storage, d->app);
}

// A pipe in the file's place takes nothing until it is read, as a disk that has stalled.
APP_TEST(slides_turn_while_the_disk_is_busy_and_the_latest_is_stored_afterwards) {
    const Path folder = new_folder("busy/"), workspace = scratch_path("busy/workspace-1.easel");
    Storage storage;
    restart_from(d, &storage, folder);
    drop(d, file_holding("busy.easel", TALK));
    key(d, KEY_F5, 0);
    assert_int_equal(mkfifo(workspace.text, 0600), 0);
    alarm(60); // or a frame that waits would hang the test
    for (int second = 0; second < 6; second++) {
        key(d, second == 3 ? KEY_PAGE_DOWN : 'r', 0);
        run_for(d, 1, 10);
        storage_follow(&storage, d->app);
    }
    assert_non_null(storage.write);
    assert_file_holds(workspace, "title: Two");
    alarm(0);
    assert_int_equal(remove(workspace.text), 0);
    run_storing(d, &storage, 2);
    storage_close(&storage, NULL);
    restart_from(d, &storage, folder);
    assert_int_equal(d->app->history.place, 1);
    storage_close(&storage, d->app);
}

APP_TEST(two_instances_keep_their_own_work_and_share_kept_curves) {
    const Path folder = new_folder("two/");
    Storage first, second;
    restart_from(d, &first, folder);
    enter_text(d, "text-A", "t^5");
    run_storing(d, &first, 2);
    App *first_app = d->app;
    d->app = NULL;
    restart_from(d, &second, folder);
    assert_string_equal(card_text(d, 'A'), "t");
    enter_text(d, "text-A", "t^6");
    kept_add(&d->app->tools.kept, "second", "t^6", NULL);
    run_storing(d, &second, 2);
    storage_refresh(&first, first_app);
    kept_add(&first_app->tools.kept, "first", "t^5", NULL);
    storage_follow(&first, first_app);
    assert_file_holds(scratch_path("two/workspace-1.easel"), "t^5");
    assert_file_holds(scratch_path("two/workspace-2.easel"), "t^6");
    assert_file_holds(scratch_path("two/settings.yaml"), "second");
    assert_file_holds(scratch_path("two/settings.yaml"), "first");
    storage_close(&first, first_app);
    storage_close(&second, d->app);
    app_free(first_app);
}

APP_TEST(after_two_kills_the_other_instances_work_is_in_the_menu) {
    const Path folder = new_folder("both-killed/");
    file_holding("both-killed/workspace-1.easel", "slides: [{curves: [t^5]}]");
    file_holding("both-killed/workspace-2.easel", "slides: [{curves: [t^6]}]");
    Storage storage;
    restart_from(d, &storage, folder);
    const bool took_first = strcmp(card_text(d, 'A'), "t^5") == 0;
    click(d, "file-menu");
    click(d, took_first ? "file-menu:1  workspace-2.easel" : "file-menu:1  workspace-1.easel");
    assert_string_equal(card_text(d, 'A'), took_first ? "t^6" : "t^5");
    storage_close(&storage, d->app);
}

APP_TEST(unreadable_files_are_set_aside) {
    const Path folder = new_folder("broken/");
    file_holding("broken/settings.yaml", "easel: 1\nkept: [");
    file_holding("broken/workspace-1.easel", "easel: 2\nslides: []");
    Storage storage;
    restart_from(d, &storage, folder);
    assert_contains(d->app->tools.notice.text.bytes, "newer easel");
    key(d, 't', 0);
    key(d, 'f', 0);
    run_storing(d, &storage, 2);
    assert_file_holds(scratch_path("broken/settings.yaml.unreadable-1"), "kept: [");
    assert_file_holds(scratch_path("broken/workspace-1.easel.unreadable-1"), "easel: 2");
    storage_close(&storage, d->app);
}

static void choose_recent(Driver *d, const char *item) {
    click(d, "file-menu");
    click(d, ui_format(&d->app->ui, "file-menu:%s", item));
}

APP_TEST(a_document_is_saved_by_name_and_comes_back_from_the_menu) {
    Storage storage;
    restart_from(d, &storage, new_folder("save/"));
    key(d, 's', WITH_CTRL);
    type(d, scratch_path("my talk v1.2").text);
    key(d, KEY_ENTER, 0);
    enter_text(d, "text-A", "t^7");
    key(d, 's', WITH_CTRL);
    assert_file_holds(scratch_path("my talk v1.2.easel"), "t^7");
    key(d, 'n', WITH_CTRL);
    assert_string_equal(card_text(d, 'A'), "smoothstart2");
    storage_close(&storage, d->app);
    restart_from(d, &storage, scratch_path("save/"));
    choose_recent(d, "1  my talk v1.2.easel");
    assert_string_equal(card_text(d, 'A'), "t^7");
    storage_close(&storage, d->app);
}

APP_TEST(a_failed_save_says_why_and_leaves_the_work_unsaved) {
    new_folder("gone/");
    const Path path = file_holding("gone/talk.easel", TALK);
    drop(d, path);
    enter_text(d, "text-A", "t^7");
    assert_int_equal(rename(scratch_path("gone").text, scratch_path("moved").text), 0);
    key(d, 's', WITH_CTRL);
    assert_contains(d->app->tools.notice.text.bytes, "Nothing was saved");
    assert_contains(d->app->tools.notice.text.bytes, "No such file or directory");
    assert_true(source_is_unsaved(&d->app->source, history_document(&d->app->history)));
    assert_file_holds(scratch_path("moved/talk.easel"), TALK);
}

APP_TEST(unsaved_work_is_put_aside_when_another_document_opens) {
    Storage storage;
    restart_from(d, &storage, new_folder("aside/"));
    enter_text(d, "text-A", "t^7");
    drop(d, file_holding("other.easel", TALK));
    assert_string_equal(card_text(d, 'A'), "t");
    choose_recent(d, "2  untitled, draft 1.easel");
    assert_true(!strcmp(card_text(d, 'A'), "t^7") && d->app->source.path.length == 0);
    storage_close(&storage, d->app);
}

APP_TEST(with_nowhere_to_put_it_aside_unsaved_work_stays) {
    enter_text(d, "text-A", "t^7");
    drop(d, file_holding("refused.easel", TALK));
    assert_true(!strcmp(card_text(d, 'A'), "t^7") && shows(d, "Save your work first"));
}

APP_TEST(unsaved_changes_to_a_file_are_back_after_a_kill) {
    const Path folder = new_folder("talk/"), path = file_holding("killed.easel", TALK);
    Storage storage;
    restart_from(d, &storage, folder);
    drop(d, path);
    key(d, KEY_PAGE_DOWN, 0);
    click(d, "slide-notes");
    type(d, "half a thou");
    run_storing(d, &storage, 2);
    storage_close(&storage, NULL);

    restart_from(d, &storage, folder);
    assert_string_equal(slide_words(&d->app->slide, WORDS_NOTES), "half a thou");
    assert_file_holds(path, TALK);
    key(d, 's', WITH_CTRL);
    assert_file_holds(path, "half a thou");
    storage_close(&storage, d->app);
}

APP_TEST(a_changed_file_reloads_in_place_and_a_broken_one_does_not) {
    Storage storage;
    restart_from(d, &storage, new_folder("reload/"));
    drop(d, file_holding("live.easel", TALK));
    key(d, KEY_F5, 0);
    key(d, KEY_PAGE_DOWN, 0);
    file_holding("live.easel", "slides:\n- title: New\n- title: One\n- {title: Two, curves: [t^3]}\n");
    run_storing(d, &storage, 1);
    assert_true(shows(d, "3 / 3") && !strcmp(card_text(d, 'A'), "t^3"));
    file_holding("live.easel", "slides:\n- title: Two\n  curves: [t^]\n");
    run_storing(d, &storage, 1);
    assert_true(shows(d, "3 / 3") && shows(d, "live.easel:3: "));
    key(d, KEY_ESCAPE, 0);
    assert_true(shows(d, "live.easel:3: "));
    file_holding("live.easel", TALK);
    run_storing(d, &storage, 1);
    assert_true(!shows(d, "live.easel:") && !strcmp(card_text(d, 'A'), "t^2"));
    assert_int_equal(d->app->recent.count, 1); // no draft, since nothing was unsaved
    storage_close(&storage, d->app);
}

APP_TEST(when_both_the_window_and_the_file_change_neither_is_lost) {
    Storage storage;
    restart_from(d, &storage, new_folder("both/"));
    drop(d, file_holding("shared.easel", TALK));
    enter_text(d, "text-A", "t^7");
    file_holding("shared.easel", "slides:\n- {title: One, curves: [t^8]}\n");
    run_storing(d, &storage, 1);
    assert_string_equal(card_text(d, 'A'), "t^8");
    assert_file_holds(scratch_path("both/shared, draft 1.easel"), "t^7");
    file_holding("shared.easel", "slides: [half written");
    run_storing(d, &storage, 1);
    key(d, 's', WITH_CTRL);
    assert_file_holds(scratch_path("shared.easel"), "t^8");
    assert_file_holds(scratch_path("both/shared, draft 2.easel"), "half written");
    storage_close(&storage, d->app);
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
    Storage storage;
    restart_from(d, &storage, new_folder("vanishing/"));
    assert_int_equal(rename(scratch_path("vanishing").text, scratch_path("vanished").text), 0);
    enter_text(d, "text-A", "t^7");
    kept_add(&d->app->tools.kept, "seventh", "t^7", NULL);
    for (int wish = 0; wish < 2; wish++) {
        key(d, 'q', WITH_CTRL);
        run_storing(d, &storage, 0.2);
        assert_true(d->app->wants_to_quit == wish && shows(d, "quit again"));
    }
    new_folder("vanishing/");
    storage_close(&storage, d->app);
    assert_file_holds(scratch_path("vanishing/settings.yaml"), "seventh");
}

APP_TEST(what_saving_would_leave_out_is_put_aside_and_found_again) {
    Storage storage;
    restart_from(d, &storage, new_folder("more/"));
    drop(d, file_holding("spare.easel", "x-cut: [{title: Spare}]\n" TALK));
    key(d, 's', WITH_CTRL);
    assert_file_holds(scratch_path("more/spare, draft 1.easel"), "Spare");
    click(d, "file-menu");
    click(d, "file-menu:Drafts…");
    assert_true(has_control(d, "entry:spare, draft 1.easel"));
    key(d, KEY_ESCAPE, 0);
    key(d, 'o', WITH_CTRL);
    assert_true(!has_control(d, "entry:spare, draft 1.easel") && !shows(d, "/more"));
    storage_close(&storage, d->app);
}

APP_TEST(a_reload_keeps_the_reveal_and_saving_on_stage_keeps_what_is_shown) {
    Storage storage;
    restart_from(d, &storage, new_folder("stage/"));
    drop(d, file_holding("stage.easel", "slides:\n- {reveal: on, curves: [t, t^2, t^3]}\n- title: Old\n"));
    key(d, KEY_F5, 0);
    key(d, KEY_PAGE_DOWN, 0);
    const Path path =
        file_holding("stage.easel", "slides:\n- {reveal: on, curves: [t, t^2, t^3]}\n- title: Newer\n");
    run_storing(d, &storage, 1);
    assert_true(has_control(d, "graph-B") && !has_control(d, "graph-C"));
    send(d, (Event){EVENT_PASTE, .text = "t^9"});
    assert_true(has_control(d, "graph-D"));
    key(d, 's', WITH_CTRL);
    assert_file_holds(path, "t^9");
    assert_file_holds(path, "Newer");
    storage_close(&storage, d->app);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        app_unit_test(work_and_kept_curves_are_back_after_a_kill),
        app_unit_test(slides_turn_while_the_disk_is_busy_and_the_latest_is_stored_afterwards),
        app_unit_test(two_instances_keep_their_own_work_and_share_kept_curves),
        app_unit_test(after_two_kills_the_other_instances_work_is_in_the_menu),
        app_unit_test(unreadable_files_are_set_aside),
        app_unit_test(a_document_is_saved_by_name_and_comes_back_from_the_menu),
        app_unit_test(a_failed_save_says_why_and_leaves_the_work_unsaved),
        app_unit_test(unsaved_work_is_put_aside_when_another_document_opens),
        app_unit_test(with_nowhere_to_put_it_aside_unsaved_work_stays),
        app_unit_test(unsaved_changes_to_a_file_are_back_after_a_kill),
        app_unit_test(a_changed_file_reloads_in_place_and_a_broken_one_does_not),
        app_unit_test(when_both_the_window_and_the_file_change_neither_is_lost),
        app_unit_test(replacing_is_asked_again_in_another_folder_and_not_answered_by_a_held_key),
        app_unit_test(quitting_is_refused_once_if_it_would_lose_work),
        app_unit_test(what_saving_would_leave_out_is_put_aside_and_found_again),
        app_unit_test(a_reload_keeps_the_reveal_and_saving_on_stage_keeps_what_is_shown),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
