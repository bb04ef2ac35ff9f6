#include "app/dialogs/clip_dialog.h"

#include "app/dialogs/dialog.h"
#include "app/workspace/file_names.h"

#include "base/number.h"
#include "doc/motion_set.h"
#include "doc/steps.h"
#include "ui/controls.h"
#include "ui/field.h"
#include "widgets/motion_fields.h"

enum { CHOICES_WIDTH = 392, NAME_WIDTH = 84, ROW_GAP = 10, FOOT_HEIGHT = 36 };
enum { USUAL_SIZE = 1 }; // its place in SIZES

static const struct {
    ClipFormat format;
    const char *note;
} FORMATS[] = {{CLIP_GIF, "Loops for ever in any slide, chat or page."},
               {CLIP_MP4, "Smaller than a GIF, in full colour. Needs ffmpeg."},
               {CLIP_PNG, "One moment. Pause first to choose which."},
               {CLIP_SVG, "The graphs, as lines and text that can be edited."}};

static const struct {
    const char *label;
    int width, height;
} SIZES[] = {
    {"360p", 640, 360}, {"720p", 1280, 720}, {"1080p", 1920, 1080}, {"4K", 3840, 2160}, {"4:3", 1024, 768}};

static const int RATES[CLIP_FORMAT_COUNT][4] = {
    [CLIP_GIF] = {15, 25, 30, 50}, [CLIP_MP4] = {24, 30, 60, 120}};

static const Setting LENGTH = {"clip-seconds",
                               "Length",
                               "How long the clip lasts",
                               SETTING_NUMBER,
                               .low = CLIP_LEAST_SECONDS,
                               .high = CLIP_MOST_SECONDS,
                               .digits = 3,
                               .unit = "s"};

static bool moves(ClipFormat format) {
    return CLIP_KINDS[format].usual_fps > 0;
}

// A motion that is taken out of a race is shown at the point that it had reached there.
static double paused_seconds(App *app) {
    const Stage stage = app_stage(app);
    const char letter = app->clip.alone;
    if (!letter || (app->slide.scene->plays_focus && letter == app->slide.focus))
        return stage_seconds(&stage);
    const double duration = slide_duration_of(&app->slide, letter);
    return app->slide.scene->timing ? fmin(stage_seconds(&stage), duration)
                                    : stage_share(&stage, letter) * duration;
}

static ClipRequest request_of(App *app, ClipFormat format) {
    const ClipDialog *dialog = &app->clip;
    const int size = dialog->size + USUAL_SIZE;
    const bool takes_every_slide = dialog->takes_every_slide && app_slide_count(app) > 1 && !dialog->alone;
    return (ClipRequest){format,
                         SIZES[size].width,
                         SIZES[size].height,
                         .show = dialog->leaves_out_words ? SHOW_SCENE : SHOW_SLIDE,
                         .has_start = !moves(format) && !takes_every_slide && !app->player.playhead.playing,
                         .start = paused_seconds(app) / app->slide.speed,
                         .seconds = dialog->seconds,
                         .fps = dialog->fps[format],
                         .takes_every_slide = takes_every_slide,
                         .has_step = !takes_every_slide && !dialog->alone &&
                                     app->slide.step < slide_last_step(&app->slide),
                         .step = app->slide.step};
}

// The motion's name or the slide's title, or else the document's name.
static const char *suggested_name(App *app) {
    const ClipRequest *request = &app->clip.request;
    const char *title = request->takes_every_slide ? NULL
                        : app->clip.alone          ? app->clip.slide.cards[0].name
                                                   : app->slide.words[WORDS_TITLE];
    const char *words = title                     ? title
                        : app->source.path.length ? path_name(app->source.path.bytes)
                                                  : text_of(&history_document(&app->history)->title);
    return ui_format(&app->ui, "%s%s", file_stem_of(words, app->slide.scene->name).text,
                     CLIP_KINDS[request->format].extension);
}

static void file_at(App *app, size_t place, Text *path) {
    if (app->clip.request.takes_every_slide)
        clip_numbered_path(app->clip.path.bytes, place + 1, app_slide_count(app), path);
    else
        text_set(path, app->clip.path.bytes);
}

static size_t file_count(const App *app) {
    return app->clip.request.takes_every_slide ? app_slide_count(app) : 1;
}

static void on_made(App *app, Request *job) {
    ClipDialog *dialog = &app->clip;
    dialog->job = NULL;
    dialog->status = CLIP_CHOOSING;
    if (job->reply.failed) {
        text_append_format(&dialog->problem, "Nothing was saved: %s.", job->reply.error.message);
        return;
    }
    Text first = {0}, last = {0};
    file_at(app, 0, &first);
    file_at(app, file_count(app) - 1, &last);
    if (file_count(app) == 1)
        app_notify(app, "Saved %s.", path_name(first.bytes));
    else
        app_notify(app, "Saved %s to %s%s.", path_name(first.bytes), path_name(last.bytes),
                   app->host.is_browser ? ", in one zip" : "");
    text_free(&first);
    text_free(&last);
    dialog_close(app);
}

static ClipSource clip_dialog_source(const App *app) {
    ClipSource source = app_clip_source(app);
    if (app->clip.alone) {
        document_free(&source.document);
        source.document = document_of(slide_copy(&app->clip.slide));
        source.place = 0;
    }
    return source;
}

static void start_job(App *app) {
    ClipDialog *dialog = &app->clip;
    text_clear(&dialog->problem);
    dialog->status = CLIP_WORKING;
    dialog->job = request_send(&app->requests, REQUEST_CLIP, dialog->path.bytes, on_made);
    dialog->job->clip = dialog->request;
    dialog->job->clip_source = clip_dialog_source(app);
}

static void on_checked(App *app, Request *look) {
    ClipDialog *dialog = &app->clip;
    if (look->reply.stamp != 0 && dialog->existing++ == 0)
        text_set(&dialog->problem, path_name(look->path.bytes));
    if (--dialog->unchecked > 0 || app->dialog != DIALOG_CLIP)
        return;
    dialog->status = CLIP_ASKING_TO_REPLACE;
    if (dialog->existing == 0)
        start_job(app);
    else if (dialog->existing == 1)
        text_append(&dialog->problem, " is there already. Replace it?");
    else
        text_append_format(&dialog->problem, " and %zu more are there already. Replace them?",
                           dialog->existing - 1);
}

// An ending that was typed wins over the format that was chosen.
static void take_path(App *app, const char *path) {
    ClipDialog *dialog = &app->clip;
    ClipFormat format = FORMATS[dialog->format].format;
    const bool has_ending = clip_format_of(path, &format);
    for (int i = 0; i < (int)COUNT_OF(FORMATS); i++)
        dialog->format = FORMATS[i].format == format ? i : dialog->format;
    dialog->request = request_of(app, format);
    text_set(&dialog->path, path);
    text_append(&dialog->path, has_ending ? "" : CLIP_KINDS[format].extension);

    // The browser has asked only about the very name that it gave.
    if (has_ending && !dialog->request.takes_every_slide) {
        start_job(app);
        return;
    }
    dialog->existing = 0;
    for (size_t i = 0; i < file_count(app); i++, dialog->unchecked++)
        file_at(app, i, &request_send(&app->requests, REQUEST_LOOK, "", on_checked)->path);
}

static bool is_clip(const char *name) {
    ClipFormat format;
    return clip_format_of(name, &format);
}

static void clip_preview_free(ClipPreview *preview) {
    playback_free(&preview->playback);
    slide_free(&preview->slide);
    *preview = (ClipPreview){0};
}

static void follow_choices(ClipPreview *preview, const App *app, const ClipPlan *plan) {
    const double parts[] = {plan->format,
                            plan->start,
                            app->clip.request.show,
                            app->preferences.is_light,
                            (double)app->history.place,
                            (double)app->pictures.store.revision,
                            (double)app_slide_count(app)};
    uint64_t choices = 0;
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        choices = hash_double(choices, parts[i]);
    if (choices == preview->choices && slides_are_identical(&preview->slide, &app->clip.slide))
        return;
    clip_preview_free(preview);
    ClipSource source = clip_dialog_source(app);
    clip_source_play(&source, source.place, &app->clip.request, &preview->playback);
    document_free(&source.document);
    preview->slide = slide_copy(&app->clip.slide);
    preview->choices = choices;
    player_skip(&preview->playback.player, plan->start);
}

// Of the dialog's request, as large as fits in `area`. A held one stands still.
static void clip_preview_draw(ClipPreview *preview, App *app, const ClipPlan *plan, Rect area, bool is_held) {
    Ui *ui = &app->ui;
    follow_choices(preview, app, plan);
    const double pixels = ui->draw.state.scale, shrink = fmin(area.w / plan->width, area.h / plan->height);
    Frame frame = {(int)fmax(1, plan->width * shrink * pixels), (int)fmax(1, plan->height * shrink * pixels),
                   1};
    if (plan->frames > 1 && !is_held) {
        frame.elapsed = ui->elapsed;
        ui_wake_in(ui, 0);
    }
    preview->clock += frame.elapsed;
    if (preview->clock > plan->seconds && !plan->is_loop) {
        playhead_restart(&preview->playback.player.playhead);
        preview->clock = frame.elapsed = 0;
    }
    const Playback *playback = &preview->playback;
    // A frame has several passes for each event, and only the first of them moves it on or finishes it.
    if (frame.elapsed > 0 || (playback->is_unfinished && ui->elapsed > 0) ||
        playback->ui.draw.width != frame.width)
        playback_frame(&preview->playback, &frame);
    if (playback->is_unfinished)
        ui_wake_in(ui, 0);
    const Rect place = rect_around(rect_centre(area), frame.width / pixels, frame.height / pixels);
    const DrawState before = draw_clip(&ui->draw, place);
    draw_panel(&ui->draw, place, 0, preview->playback.ui.draw.background);
    if (!ui->is_discarded)
        miniature_draw(&ui->draw, place, &preview->playback.ui.draw);
    ui->draw.state = before;
    draw_outline(&ui->draw, rect_inset(place, -1, -1), 2, 1, ui->theme->grid);
}

static Rect named_row(Ui *ui, Rect *area, const char *name) {
    Rect row = cut_top(area, CONTROL_HEIGHT, ROW_GAP);
    label(ui, cut_left(&row, NAME_WIDTH, 0), style_note(ui, ALIGN_LEFT), name);
    return row;
}

static void length_row(App *app, Rect row) {
    Ui *ui = &app->ui;
    ClipDialog *dialog = &app->clip;
    const double loop = clip_loop_seconds(&dialog->slide);
    const char *shown =
        ui_format(ui, "%s s", number_rounded(dialog->seconds > 0 ? dialog->seconds : loop, 2).text);
    const Rect box = cut_right(&row, 88, 8);
    const int is_timed = ui_segments(ui, "clip-length", row, (const char *[]){"One loop", "Set time", NULL},
                                     dialog->seconds > 0, "One loop ends where it began");
    if (is_timed != (dialog->seconds > 0))
        dialog->seconds = is_timed ? fmin(loop, CLIP_MOST_SECONDS) : 0;
    const FieldResult field =
        ui_field(ui, LENGTH.name, box, shown,
                 &(FieldOptions){LENGTH.tip, .font = FONT_MONO, .align = ALIGN_CENTRE, .is_number = true});
    Error error;
    if (field.finished && strcmp(field.text, shown) != 0 &&
        !setting_parse_number(&LENGTH, field.text, &dialog->seconds, &error))
        app_notify(app, "%s", error.message);
}

static void rate_row(Ui *ui, ClipDialog *dialog, ClipFormat format, Rect row) {
    const char *labels[COUNT_OF(RATES[0]) + 1] = {0};
    int chosen = 0;
    for (int i = 0; i < (int)COUNT_OF(RATES[0]); i++) {
        labels[i] = ui_format(ui, "%d", RATES[format][i]);
        if (RATES[format][i] ==
            (dialog->fps[format] > 0 ? dialog->fps[format] : CLIP_KINDS[format].usual_fps))
            chosen = i;
    }
    dialog->fps[format] = RATES[format][ui_segments(ui, "clip-rate", row, labels, chosen, "Frames a second")];
}

static void follow_subject(App *app) {
    ClipDialog *dialog = &app->clip;
    slide_free(&dialog->slide);
    Error error;
    if (!app->slide.scene->shows_cards || !slide_card(&app->slide, dialog->alone))
        dialog->alone = 0;
    if (dialog->alone &&
        !motion_alone(&app->slide, &app->player.cards, dialog->alone, &dialog->slide, &error)) {
        app_notify(app, "%s", error.message);
        dialog->alone = 0;
    }
    if (!dialog->alone)
        dialog->slide = slide_copy(&app->slide);
}

static void subject_row(App *app, Rect row) {
    Ui *ui = &app->ui;
    ClipDialog *dialog = &app->clip;
    const Stage stage = app_stage(app);
    MenuItem items[1 + MAX_CARDS] = {{"The whole slide", .is_checked = !dialog->alone}};
    for (int i = 0; i < app->slide.card_count; i++) {
        const char letter = app->slide.cards[i].letter;
        items[1 + i] = (MenuItem){ui_format(ui, "%c alone", letter), motion_title(&stage, letter),
                                  .is_checked = letter == dialog->alone, .starts_group = i == 0};
    }
    const Button button = {items[1 + slide_find(&app->slide, dialog->alone)].text,
                           .tip = "The slide, or one motion with its name, graph and specimen"};
    const int chosen =
        ui_menu(ui, "clip-subject", cut_left(&row, 148, GAP), button, items, 1 + app->slide.card_count);
    if (dialog->alone)
        label(ui, row, style_note(ui, ALIGN_LEFT), motion_title(&stage, dialog->alone));
    if (chosen >= 0) {
        dialog->alone = (char)(chosen > 0 ? app->slide.cards[chosen - 1].letter : 0);
        follow_subject(app);
    }
}

static void choices(App *app, Rect area) {
    Ui *ui = &app->ui;
    ClipDialog *dialog = &app->clip;
    const char *formats[COUNT_OF(FORMATS) + 1] = {0}, *sizes[COUNT_OF(SIZES) + 1] = {0};
    for (size_t i = 0; i < COUNT_OF(FORMATS); i++)
        formats[i] = CLIP_KINDS[FORMATS[i].format].label;
    for (size_t i = 0; i < COUNT_OF(SIZES); i++)
        sizes[i] = SIZES[i].label;
    if (app->slide.scene->shows_cards && app->slide.card_count > 0)
        subject_row(app, named_row(ui, &area, "Of"));
    dialog->format = ui_segments(ui, "clip-format", named_row(ui, &area, "Format"), formats, dialog->format,
                                 "The kind of file");
    Rect note = cut_top(&area, 16, MARGIN);
    note = (Rect){note.x + NAME_WIDTH, note.y - 2, note.w - NAME_WIDTH, note.h};
    label(ui, note, style_note(ui, ALIGN_LEFT), FORMATS[dialog->format].note);
    dialog->size = ui_segments(ui, "clip-size", named_row(ui, &area, "Size"), sizes,
                               dialog->size + USUAL_SIZE, "In pixels. All but the last are 16:9") -
                   USUAL_SIZE;
    const ClipFormat format = FORMATS[dialog->format].format;
    if (moves(format)) {
        length_row(app, named_row(ui, &area, "Length"));
        rate_row(ui, dialog, format, named_row(ui, &area, "Frame rate"));
    }
    if (dialog->alone)
        return;
    const bool has_many = app_slide_count(app) > 1;
    if (has_many || *slide_words(&app->slide, WORDS_TITLE) || *slide_words(&app->slide, WORDS_CAPTION))
        dialog->leaves_out_words =
            !ui_switch(ui, "clip-words", named_row(ui, &area, ""), "Title, caption and number",
                       !dialog->leaves_out_words, "Leave them out to put the scene on a slide of your own");
    area.y -= 6;
    if (has_many)
        dialog->takes_every_slide = ui_switch(ui, "clip-every-slide", named_row(ui, &area, ""), "Every slide",
                                              dialog->takes_every_slide, "A numbered file for each");
}

static const char *summary(App *app, const ClipPlan *plan) {
    Ui *ui = &app->ui;
    const char *size = ui_format(ui, "%s%d × %d", app->clip.request.has_step ? "The step on show, " : "",
                                 plan->width, plan->height);
    if (app->clip.request.takes_every_slide)
        return ui_format(ui, "%zu files, %s", app_slide_count(app), size);
    if (!moves(plan->format))
        return size;
    return ui_format(ui, "%s, %d frame%s, %s", size, plan->frames, plan->frames == 1 ? "" : "s",
                     plan->is_loop ? "repeating as the scene does" : "cut where the time ends");
}

static void choosing_foot(App *app, Rect foot, const char *words, bool is_possible) {
    Ui *ui = &app->ui;
    ClipDialog *dialog = &app->clip;
    const bool asks = dialog->status == CLIP_ASKING_TO_REPLACE;
    const bool accepted =
        ui_button(ui, "clip-save", rect_with_height(cut_right(&foot, 104, 8), 32),
                  &(Button){asks ? "Replace" : "Save…",
                            .tip = asks ? "Save over what is there" : "Choose where to save it",
                            .look = BUTTON_PRIMARY, .is_disabled = !is_possible});
    const bool declined = asks && ui_button(ui, "clip-keep", rect_with_height(cut_right(&foot, 104, 8), 32),
                                            &(Button){"Cancel", .tip = "Keep what is there"});
    const bool has_failed = dialog->problem.length && !asks;
    const TextStyle style = {FONT_REGULAR, TEXT_BODY,
                             has_failed || !is_possible ? ui->theme->fault : ui->theme->dim, ALIGN_LEFT};
    words = has_failed ? dialog->problem.bytes : words;
    cut_right(&foot, 8, 0);
    paragraph(ui, rect_with_height(foot, paragraph_size(ui, style, words, foot.w, 2).y), style, words);
    if (accepted || declined) {
        text_clear(&dialog->problem);
        dialog->status = CLIP_CHOOSING;
    }
    if (accepted && asks)
        start_job(app);
    if (accepted && !asks)
        browser_open(app, &(BrowseOptions){"Save a clip", is_clip, suggested_name(app)}, take_path);
}

static TextStyle style_of_news(const Ui *ui) {
    return (TextStyle){FONT_BOLD, TEXT_LARGE, ui->theme->text, ALIGN_LEFT};
}

static void progress(App *app, Rect area) {
    Ui *ui = &app->ui;
    const ClipDialog *dialog = &app->clip;
    const char *words = file_count(app) > 1 ? ui_format(ui, "Saving %zu slides", file_count(app))
                                            : ui_format(ui, "Saving %s", path_name(dialog->path.bytes));
    if (dialog_progress(ui, area, words, dialog->job->progress, "leave:clip", "Stop, and save nothing"))
        dialog_close(app);
}

static void on_mp4_checked(App *app, Request *check) {
    ClipDialog *dialog = &app->clip;
    if (check->reply.failed && dialog->has_checked_mp4 && dialog->status == CLIP_CHOOSING &&
        !dialog->problem.length)
        text_set(&dialog->problem, dialog_sentence(&app->ui, check->reply.error.message));
}

// A missing ffmpeg is reported before a file is named. Save stays on, for when it has been installed.
static void follow_format(App *app) {
    ClipDialog *dialog = &app->clip;
    const ClipFormat format = FORMATS[dialog->format].format;
    if (format != dialog->request.format)
        text_clear(&dialog->problem);
    dialog->request = request_of(app, format);
    const bool was_checked = dialog->has_checked_mp4;
    dialog->has_checked_mp4 = format == CLIP_MP4 && !app->host.is_browser;
    if (dialog->has_checked_mp4 && !was_checked)
        request_send(&app->requests, REQUEST_CHECK_MP4, "", on_mp4_checked);
}

void clip_dialog(App *app) {
    Ui *ui = &app->ui;
    ClipDialog *dialog = &app->clip;
    const bool is_working = dialog->job != NULL;
    follow_subject(app);
    Rect inside = dialog_frame(app, "Save a clip", 900, 440);
    Rect foot = cut_bottom(&inside, FOOT_HEIGHT, MARGIN);
    const Rect side = cut_right(&inside, CHOICES_WIDTH, 28);
    if (dialog->status == CLIP_CHOOSING) {
        choices(app, side);
        follow_format(app);
    } else if (is_working) {
        progress(app, side);
    } else {
        paragraph(ui, rect_with_height(side, 44), style_of_news(ui), text_of(&dialog->problem));
    }
    ClipPlan plan;
    const bool is_possible = clip_plan(&dialog->request, &dialog->slide, &plan, NULL);
    clip_preview_draw(&dialog->preview, app, &plan, inside, is_working);
    if (app->host.is_browser && dialog->request.format == CLIP_MP4)
        choosing_foot(app, foot,
                      "A browser cannot make an MP4. Save a GIF here, or an MP4 in the desktop app.", false);
    else if (!is_working)
        choosing_foot(app, foot,
                      is_possible ? summary(app, &plan)
                                  : "One loop is too long for a clip. Set a time, or play it faster.",
                      is_possible);
    else
        label(ui, foot, style_note(ui, ALIGN_LEFT), summary(app, &plan));
}

// While a named motion is being tuned, it starts as a clip of that one.
void clip_dialog_open(App *app) {
    const Card *card = slide_card(&app->slide, app->slide.focus);
    app->clip.alone =
        (char)(card && card->name && app->slide.scene->plays_focus && !app->slide.words[WORDS_TITLE]
                   ? card->letter
                   : 0);
    app->dialog = DIALOG_CLIP;
    ui_focus(&app->ui, ui_id("clip-save"));
}

void clip_dialog_follow(App *app) {
    ClipDialog *dialog = &app->clip;
    if (app->dialog == DIALOG_CLIP)
        return;
    if (dialog->job)
        app_notify(app, "Cancelled. Nothing was saved.");
    request_cancel(&dialog->job);
    dialog->has_checked_mp4 = false;
    dialog->status = CLIP_CHOOSING;
    text_clear(&dialog->problem);
    if (dialog->preview.choices)
        clip_preview_free(&dialog->preview);
}

void clip_dialog_free(ClipDialog *dialog) {
    clip_preview_free(&dialog->preview);
    slide_free(&dialog->slide);
    text_free(&dialog->path);
    text_free(&dialog->problem);
}
