#include "app/app.h"

#include "app/shell/chrome.h"
#include "app/shell/commands.h"
#include "widgets/mix_pad.h"

#include <stdlib.h>

// After a stall (a dragged window, sleep) motion carries on from where it was.
#define LONGEST_FRAME 0.25

Slide app_first_slide(void) {
    static const char *const texts[] = {"smoothstart2", "smoothstop3", "easeOutBack", "mix(A, B, w)"};
    Slide slide = scenes_default_slide();
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        slide_add(&slide, texts[i]);
    slide.focus = 'A';
    return slide;
}

App *app_new(TextMeasurer measurer, Slide slide, Preferences preferences) {
    App *app = memory_new(1, sizeof *app);
    app->preferences = preferences;
    app->ui.measurer = measurer;
    gallery_open(&app->gallery);
    app->source.saved = document_of(slide);
    app_load(app, document_copy(&app->source.saved), 0);
    app_follow_slide(app);
    return app;
}

static void release_views_and_caches(App *app) {
    for (int i = 0; i < scene_count(); i++)
        if (scene_at(i)->release)
            scene_at(i)->release(&app->views);
    cards_free(&app->cards);
    slot_cache_free(&app->slots);
}

void app_free(App *app) {
    if (!app)
        return;
    slide_free(&app->slide);
    history_free(&app->history);
    ui_free(&app->ui);
    ui_free(&app->speaker_ui);
    stills_free(&app->stills);
    catalogue_free(&app->catalogue);
    browser_free(&app->browser);
    picker_free(&app->picker);
    clip_dialog_free(&app->clip);
    export_view_free(&app->export);
    text_free(&app->notice.text);
    gallery_close(&app->gallery);
    arena_free(&app->gallery_arena);
    kept_free(&app->kept);
    release_views_and_caches(app);
    presenter_free(&app->presenter);
    source_free(&app->source);
    recent_free(&app->recent);
    text_free(&app->drafts_folder);
    free(app);
}

void app_follow_slide(App *app) {
    if (app->running_visit == app->history.visits)
        return;
    app->running_visit = app->history.visits;
    app->running_scene = app->slide.scene;
    release_views_and_caches(app);
    memset(&app->views, 0, sizeof app->views);
    memset(&app->slots, 0, sizeof app->slots);
    memset(app->ui.animations, 0, sizeof app->ui.animations);
    app->cards.revision++;
    app->is_mixing = false;
    app->ui.open_menu = 0;
    app->ui.tab_from = app->ui.focus;
    ui_abandon_field(&app->ui);
    playhead_restart(&app->playhead);
    presenter_enter_slide(app);
    cards_refresh(&app->cards, &app->slide, &app->gallery);
}

void app_load(App *app, Document document, size_t place) {
    ui_abandon_field(&app->ui);
    app->strip.is_open = document_is_talk(&document);
    history_start(&app->history, document, place, &app->slide);
    history_free(&app->presenter.scratch);
    app->presenter.was_presented = 0;
}

Document app_document(const App *app) {
    const History *history = &app->history;
    Document document = document_copy(history_document(history));
    if (app->presenter.scratch.steps.count == 0 &&
        !slides_are_identical(document_slide(&document, history->place), &app->slide))
        document_replace(&document, history->place, slide_copy(&app->slide));
    return document;
}

size_t app_slide_count(const App *app) {
    return history_document(&app->history)->slides.count;
}

History *app_history(App *app) {
    return app->presenter.scratch.steps.count > 0 ? &app->presenter.scratch : &app->history;
}

void app_commit(App *app) {
    history_commit(app_history(app), &app->slide);
}

void app_show_slide(App *app, size_t place) {
    ui_abandon_field(&app->ui);
    if (app->is_presenting)
        ui_focus(&app->ui, 0);
    app_commit(app);
    history_show(&app->history, place, &app->slide);
}

void app_notify(App *app, const char *format, ...) {
    const Stage stage = app_stage(app);
    va_list arguments;
    va_start(arguments, format);
    stage_notify(&stage, "%s", arena_vformat(&app->ui.now.arena, format, arguments));
    va_end(arguments);
}

void app_title(const App *app, Text *title) {
    const Document *document = history_document(&app->history);
    if (app->source.path.length || document_is_talk(document))
        text_append_format(title, "%.200s%s - ", source_name(&app->source, document),
                           source_is_unsaved(&app->source, document) ? " (edited)" : "");
    if (document->slides.count > 1)
        text_append_format(title, "slide %zu of %zu - ", app->history.place + 1, document->slides.count);
    text_append(title, "easel");
}

const Theme *app_theme(const App *app) {
    return app->preferences.is_light ? &LIGHT_THEME : &DARK_THEME;
}

Stage app_stage(App *app) {
    const Scene *scene = scene_at(app->slide.scene);
    double *settings = app->slide.settings[app->slide.scene];
    return (Stage){.ui = &app->ui,
                   .slide = &app->slide,
                   .cards = &app->cards,
                   .slots = &app->slots,
                   .playhead = &app->playhead,
                   .timing = scene->timing(&app->slide, settings),
                   .scale = app->scale,
                   .declared = scene->settings,
                   .settings = settings,
                   .notice = &app->notice,
                   .machine = app->machine,
                   .export = &app->export,
                   .gallery = &app->gallery,
                   .kept = &app->kept,
                   .is_presenting = presenter_shows_slide(app),
                   .unrevealed = presenter_shows_slide(app) ? app->presenter.unrevealed : 0,
                   .is_mixing = app->is_mixing};
}

// In a workspace this is only looking, so nobody expects it to change a talk.
void app_show_scene(App *app, int scene) {
    if (scene != app->slide.scene && app->slide.words[WORDS_TITLE] && !app->is_presenting)
        app_notify(app, "Slide %zu now shows %s. To keep it as it was, undo, and add a slide first.",
                   app->history.place + 1, scene_at(scene)->title);
    app->slide.scene = scene;
}

void app_show_cards(App *app) {
    if (!scene_at(app->slide.scene)->shows_cards)
        app_show_scene(app, scene_find(PLAYGROUND_SCENE.name));
}

void app_skip(App *app, double seconds) {
    app_follow_slide(app);
    playhead_advance(&app->playhead, app_stage(app).timing, seconds * app->slide.speed);
}

// The one place where units become pixels.
static double pixels_per_unit(App *app, const Frame *frame) {
    const Vec2 least = chrome_least_size(app);
    const double room = fmin(frame->width / least.x, frame->height / least.y);
    app->scale_cap = room / frame->density;
    if (presenter_shows_slide(app))
        return fmin((double)frame->width / LEAST_SLIDE_WIDTH, (double)frame->height / SLIDE_HEIGHT);
    return app->is_presenting ? room : fmin(app->preferences.scale * frame->density, room);
}

// It holds still under a drag, so that what is dragged does not slide away.
static void fit_value_scale(App *app) {
    ValueScale wanted = {0, 1};
    for (int i = 0; i < MAX_CARDS; i++) {
        const CardCurve *card = &app->cards.by_letter[i];
        if (card->curve)
            wanted = (ValueScale){fmin(wanted.low, card->low), fmax(wanted.high, card->high)};
    }
    if ((app->ui.active || app->is_mixing) && app->scale.high > 0)
        wanted = app->scale;
    app->scale = (ValueScale){ui_animate(&app->ui, "scale-low", wanted.low),
                              ui_animate(&app->ui, "scale-high", wanted.high)};
}

// A press starts a gesture, and Escape or a right click takes it back.
static void follow_gesture(App *app) {
    Ui *ui = &app->ui;
    const Event *event = &ui->event;
    if (event->kind == EVENT_POINTER_DOWN && !ui->field.id && !app->is_mixing)
        app_commit(app);
    if (event->kind == EVENT_POINTER_DOWN)
        app->playhead_at_press = app->playhead;
    const bool mix_cancelled =
        app->is_mixing && (event->kind == EVENT_RIGHT_CLICK || ui_take_key(ui, KEY_ESCAPE, 0));
    if ((ui->drag_cancelled && !ui->field.id) || mix_cancelled)
        history_revert(app_history(app), &app->slide);
    if (ui->drag_cancelled && app->playhead.held)
        app->playhead = app->playhead_at_press;
    app->playhead.held = false;
    if (mix_cancelled || event->kind == EVENT_FOCUS_LOST ||
        (event->kind == EVENT_KEY_UP && event->chord.key == 'm'))
        app->is_mixing = false;
    if (app->is_mixing && event->kind == EVENT_POINTER_MOVE) {
        const Stage stage = app_stage(app);
        mix_follow_pointer(&stage, rect_inset(ui->window, ui->window.w / 10, ui->window.h / 10));
    }
}

// Between two such scenes the playhead keeps its place, so that one instant can be seen in both.
static bool plays_one_run(int scene) {
    return scene_at(scene)->plays_focus || scene_at(scene)->timing == slide_timing;
}

static void refresh_gallery(App *app) {
    if (app->gallery_revision == app->kept.revision)
        return;
    gallery_close(&app->gallery);
    arena_reset(&app->gallery_arena);
    kept_open_gallery(&app->kept, &app->gallery_arena, &app->gallery);
    app->gallery_revision = app->kept.revision;
    app->catalogue.reading.is_stale = true;
}

static void run_pass(App *app, const Frame *frame, const Event *event, double elapsed) {
    Ui *ui = &app->ui;
    ui_begin(ui,
             &(UiFrame){frame->width, frame->height, pixels_per_unit(app, frame), elapsed, app_theme(app),
                        presenter_shows_slide(app)},
             event);
    app_follow_slide(app);
    presenter_follow(app);
    follow_gesture(app);
    if (app->running_scene != app->slide.scene &&
        !(plays_one_run(app->running_scene) && plays_one_run(app->slide.scene)))
        playhead_rewind(&app->playhead);
    app->running_scene = app->slide.scene;
    refresh_gallery(app);
    cards_refresh(&app->cards, &app->slide, &app->gallery);
    fit_value_scale(app);
    clip_dialog_follow(app);
    if (app->is_blank)
        ui->draw.background = (Color){0, 0, 0, 255};
    else
        chrome_draw(app);
    presenter_take_number(app);
    commands_take_event(app);
    ui_end(ui);
    if (presenter_hides_pointer(app))
        ui->requests.cursor = CURSOR_HIDDEN;
    if (!ui_in_gesture(ui) && !app->is_mixing)
        app_commit(app);
    if (playhead_is_moving(&app->playhead) && !app->is_blank)
        ui_wake_in(ui, 0);
}

void app_frame(App *app, const Frame *frame) {
    static const Event nothing = {.kind = EVENT_NONE};
    if (!app->is_blank)
        app_skip(app, fmin(frame->elapsed, LONGEST_FRAME));
    // Time passes first. Otherwise what an event starts after a long idle wait would be over at once.
    run_pass(app, frame, &nothing, frame->elapsed);
    for (size_t i = 0; i < frame->event_count; i++) {
        const Event *event = &frame->events[i];
        const bool is_outrun = event->kind == EVENT_POINTER_MOVE && i + 1 < frame->event_count &&
                               event[1].kind == EVENT_POINTER_MOVE;
        if (is_outrun)
            continue;
        run_pass(app, frame, event, 0);
        // What the event changed is laid out before the next one is aimed at it, and before it is drawn.
        run_pass(app, frame, &nothing, 0);
    }
}
