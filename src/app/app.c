#include "app/app.h"

#include "app/dialogs/import_dialog.h"
#include "app/shell/chrome.h"
#include "app/shell/commands.h"
#include "player/slide_body.h"
#include "widgets/mix_pad.h"

#include <stdlib.h>

App *app_new(TextMeasurer measurer, Slide slide, Preferences preferences) {
    App *app = memory_new(1, sizeof *app);
    app->preferences = preferences;
    app->ui.measurer = measurer;
    app->player = (Player){.ui = &app->ui, .slide = &app->slide, .tools = &app->tools};
    app->tools.pictures = app->stills.playback.tools.pictures = &app->pictures.store;
    app->tools.export.history = &app->history;
    app->source.saved = document_of(slide);
    app_load(app, document_copy(&app->source.saved), 0);
    presenter_follow_slide(app);
    return app;
}

void app_free(App *app) {
    if (!app)
        return;
    slide_free(&app->slide);
    history_free(&app->history);
    ui_free(&app->ui);
    ui_free(&app->speaker_ui);
    stills_free(&app->stills);
    writing_free(&app->writing);
    progress_free(&app->progress);
    catalogue_free(&app->catalogue);
    browser_free(&app->browser);
    picker_free(&app->picker);
    clip_dialog_free(&app->clip);
    match_view_free(&app->match);
    toolbox_free(&app->tools);
    player_free(&app->player);
    presenter_free(&app->presenter);
    source_free(&app->source);
    pictures_free(&app->pictures);
    recent_free(&app->recent);
    storage_free(&app->storage);
    for (size_t i = 0; i < app->requests.count; i++)
        request_free(app->requests.items[i]);
    free(app->requests.items);
    text_free(&app->output.title);
    text_free(&app->output.words);
    text_free(&app->typed_address);
    text_free(&app->paste);
    translation_free(&app->paste_translation);
    spec_sheet_free(&app->spec);
    pacer_free(&app->pacer);
    free(app);
}

void app_pace(App *app, double (*seconds)(void), bool uses_threads) {
    app->pacer.seconds = seconds;
    app->pacer.uses_threads = uses_threads;
    app->tools.pacer = app->stills.playback.tools.pacer = &app->pacer;
}

static void write_title(const App *app, Text *title) {
    text_clear(title);
    const Document *document = history_document(&app->history);
    if (app->source.path.length || document_is_talk(document))
        text_append_format(title, "%.200s%s - ", source_name(&app->source, document),
                           source_is_unsaved(&app->source, document) ? " (edited)" : "");
    if (document->slides.count > 1)
        text_append_format(title, "slide %zu of %zu - ", app->history.place + 1, document->slides.count);
    text_append(title, "easel");
}

void app_skip(App *app, double seconds) {
    presenter_follow_slide(app);
    player_skip(&app->player, seconds);
}

// The one place where units become pixels.
static double pixels_per_unit(App *app, const Frame *frame) {
    const Vec2 least = chrome_least_size(app);
    const double room = fmin(frame->width / least.x, frame->height / least.y);
    app->scale_cap = room / frame->density;
    if (app->spec.is_open)
        return spec_sheet_scale(app, frame->width, frame->density);
    if (app->mode == MODE_PRESENTING)
        return slide_scale(frame);
    if (app->mode == MODE_READING)
        return reading_scale(app, frame);
    return !app_is_editing(app) ? room : fmin(app->preferences.scale * frame->density, room);
}

// A press starts a gesture, and Escape or a right click takes it back.
static void follow_gesture(App *app) {
    Ui *ui = &app->ui;
    const Event *event = &ui->event;
    if (event->kind == EVENT_POINTER_DOWN && !ui->field.id && !app->player.is_mixing)
        app_commit(app);
    if (event->kind == EVENT_POINTER_DOWN)
        app->playhead_at_press = app->player.playhead;
    const bool mix_cancelled =
        app->player.is_mixing && (event->kind == EVENT_RIGHT_CLICK || ui_take_key(ui, KEY_ESCAPE, 0));
    if ((ui->drag_cancelled && !ui->field.id) || mix_cancelled)
        history_revert(app_history(app), &app->slide);
    if (ui->drag_cancelled && app->player.playhead.held)
        app->player.playhead = app->playhead_at_press;
    app->player.playhead.held = false;
    if (mix_cancelled || event->kind == EVENT_FOCUS_LOST ||
        (event->kind == EVENT_KEY_UP && event->chord.key == 'm'))
        app->player.is_mixing = false;
    if (app->player.is_mixing && event->kind == EVENT_POINTER_MOVE) {
        const Stage stage = app_stage(app);
        mix_follow_pointer(&stage, rect_inset(ui->window, ui->window.w / 10, ui->window.h / 10));
    }
}

static void run_pass(App *app, const Frame *frame, const Event *event, double elapsed, bool is_last) {
    Ui *ui = &app->ui;
    app->pacer.put_off = 0;
    presenter_follow_slide(app);
    ui_begin(ui,
             &(UiFrame){frame->width, frame->height, pixels_per_unit(app, frame), elapsed, app_theme(app),
                        app_shows_slide(app), .is_discarded = !is_last},
             event);
    presenter_follow(app);
    follow_gesture(app);
    pictures_take_event(app);
    player_refresh(&app->player);
    clip_dialog_follow(app);
    presenter_take_arrows(app);
    if (app->presenter.is_blank)
        ui->draw.background = (Color){0, 0, 0, 255};
    else
        chrome_draw(app);
    presenter_take_number(app);
    commands_take_event(app);
    ui_end(ui);
    if (presenter_hides_pointer(app))
        ui->requests.cursor = CURSOR_HIDDEN;
    if (!ui_in_gesture(ui) && !app->player.is_mixing)
        app_commit(app);
    if (app->pacer.put_off > 0 || (playhead_is_moving(&app->player.playhead) && !app->presenter.is_blank))
        ui_wake_in(ui, 0);
}

void app_frame(App *app, const Frame *frame) {
    static const Event nothing = {.kind = EVENT_NONE};
    pacer_begin_frame(app->tools.pacer);
    if (!app->presenter.is_blank)
        app_skip(app, fmin(frame->elapsed, LONGEST_FRAME));
    // Time passes first. Otherwise what an event starts after a long idle wait would be over at once.
    // A key may change a curve, and then the frame's time is better spent after it.
    app->pacer.is_held = frame->event_count > 0 &&
                         (frame->events->kind == EVENT_TEXT || frame->events->kind == EVENT_KEY_DOWN);
    run_pass(app, frame, &nothing, frame->elapsed, frame->event_count == 0);
    app->pacer.is_held = false;
    for (size_t i = 0; i < frame->event_count; i++) {
        const Event *event = &frame->events[i];
        const bool is_outrun = event->kind == EVENT_POINTER_MOVE && i + 1 < frame->event_count &&
                               event[1].kind == EVENT_POINTER_MOVE;
        if (is_outrun)
            continue;
        run_pass(app, frame, event, 0, false);
        // What the event changed is laid out before the next one is aimed at it, and before it is drawn.
        run_pass(app, frame, &nothing, 0, i + 1 == frame->event_count);
    }
}

static void write_words(App *app, Text *words) {
    const Slide *slide = &app->slide;
    text_clear(words);
    if (app->spec.is_open) {
        spec_sheet_words(&app->spec, words);
        return;
    }
    if (summary_is_shown(app)) {
        summary_write(app, words);
        return;
    }
    if (app->dialog == DIALOG_MATCH) {
        match_words(&app->match, words);
        return;
    }
    if (app_slide_count(app) > 1 && app->viewer != VIEWER_EMBEDDED)
        text_append_format(words, "Slide %zu of %zu. ", app->history.place + 1, app_slide_count(app));
    for (int i = WORDS_TITLE; i <= WORDS_CAPTION; i++)
        if (slide->words[i])
            text_append_format(words, "%s\n", slide->words[i]);
    slide_body_words(&app->player, words);
    if (slide->goal && app_shows_slide(app)) {
        text_append(words, exercise_is_untouched(&app->player.exercise) ? ""
                           : app->player.exercise.verdict.passes        ? "That's it. "
                                                                        : "Not yet. ");
        text_append(words,
                    exercise_is_untouched(&app->player.exercise) ? "" : app->player.exercise.verdict.words);
        return;
    }
    if (slide_has_demo(slide))
        text_append_format(words, "%s: %s.", slide->scene->title, slide->scene->tip);
    const int shown = slide->card_count - (app_shows_slide(app) ? app->player.unrevealed : 0);
    for (int i = 0; i < shown && slide->scene->shows_cards; i++)
        text_append_format(words, " %c: %s.", slide->cards[i].letter,
                           strlen(slide->cards[i].text) <= 80 ? slide->cards[i].text : "a long curve");
}

static void warn_of_missing_characters(App *app) {
    const TextMeasurer *measurer = &app->ui.measurer;
    const uint64_t visit = hash_mix(app->history.visits, app->history.current);
    bool is_missing = false;
    for (int i = WORDS_TITLE;
         i <= WORDS_NOTES && app->presenter.checked_for_fonts != visit && app_is_editing(app); i++)
        is_missing |= measurer->first_missing(measurer->fonts, slide_words(&app->slide, (Words)i)).length > 0;
    app->presenter.checked_for_fonts = visit;
    if (is_missing && !app->host.is_browser)
        app_notify(
            app,
            "Some letters of this slide are in no font that easel has. Start it with --font FILE to add one.");
}

static void run_windows(App *app, const AppInput *input) {
    if (app->ui.pass == 0 && app->host.prefers_reduced_motion)
        player_pause_at_still(&app->player);
    // First, so that the main window shows what was clicked there.
    if (input->speaker.event_count > 0) {
        const Frame mirrored = speaker_mirror_events(app, &input->speaker, &input->main);
        if (mirrored.event_count > 0)
            app_frame(app, &mirrored);
        speaker_frame(app, &input->speaker);
    }
    warn_of_missing_characters(app);
    if (app->storage.trouble.length && (!app_is_presenting(app) || app->viewer != VIEWER_OWNER)) {
        app_notify(app, "%s", app->storage.trouble.bytes);
        text_clear(&app->storage.trouble);
    }
    import_dialog_work(app);
    match_work(app);
    const Frame own = speaker_filter_main(app, &input->main);
    app_frame(app, &own);
    if (input->speaker.width > 0 && speaker_refresh(app, &input->speaker))
        app->output.speaker_draw = &app->speaker_ui.draw;
    if (app->wants_to_quit && input->window_width > 0) {
        app->preferences.window_width = input->window_width;
        app->preferences.window_height = input->window_height;
    }
}

AppOutput *app_step(App *app, const AppInput *input) {
    AppOutput *output = &app->output;
    commands_suit_host(app->host.is_browser);
    app->host_is_working = input->is_working;
    app->browser.is_the_systems = input->has_file_dialog;
    for (size_t i = 0; i < input->reply_count; i++) {
        if (!input->replies[i]->is_cancelled)
            input->replies[i]->on_reply(app, input->replies[i]);
        request_free(input->replies[i]);
    }
    if (input->main.width > 0) {
        run_windows(app, input);
        source_watch(app);
    }
    pictures_follow(app);
    progress_follow(app);
    storage_follow(app);
    const bool wanted_to_quit = app->wants_to_quit;
    output->has_quit = wanted_to_quit && !app->host_is_working && storage_lets_quit(app);
    output->save_in =
        app->storage.due > 0 && !app->storage.is_writing ? app->storage.due - app->ui.seconds : INFINITY;
    ui_wake_in(&app->ui, wanted_to_quit ? 0 : output->save_in);
    output->draw = &app->ui.draw;
    output->ui = &app->ui.requests;
    output->speaker_cursor = app->speaker_ui.requests.cursor;
    write_title(app, &output->title);
    write_words(app, &output->words);
    output->holds_pointer = app->ui.active != 0;
    output->is_presenting = app_is_presenting(app);
    output->is_full_screen = app->wants_full_screen || output->is_presenting;
    output->has_speaker_window = app->presenter.wants_speaker_window;
    output->requests = app->requests.items;
    output->request_count = app->requests.count;
    app->requests.count = 0;
    return output;
}
