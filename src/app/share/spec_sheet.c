#include "app/share/spec_sheet.h"

#include "app/state.h"

#include "base/number.h"
#include "widgets/chart.h"
#include "widgets/specimen/specimen.h"

#include <stdlib.h>

// In units.
enum { NARROWEST_SHEET = 380, WIDEST_SHEET = 1680, NARROWEST_CARD = 520, MOST_COLUMNS = 3 };
enum { TITLE_ROW = 44, WORDS_HEIGHT = 62, PICTURE_HEIGHT = 216, BUTTON_GAP = 6, COPY_LABEL = 24 };

bool document_is_set(const Document *document) {
    bool has_name = false;
    for (size_t i = 0; i < document->slides.count; i++) {
        const Slide *slide = document_slide(document, i);
        if (slide->words[WORDS_TITLE] || slide->words[WORDS_CAPTION] || slide->steps.count > 0)
            return false;
        for (int k = 0; k < slide->card_count; k++)
            has_name |= slide->cards[k].name != NULL;
    }
    return has_name;
}

static void forget_set(SpecSheet *sheet) {
    task_stop(&sheet->copying);
    sheet->copy_target = NULL;
    for (size_t i = 0; sheet->outlines && i < sheet->set.motions.count; i++)
        tracing_free(&sheet->outlines[i]);
    free(sheet->outlines);
    sheet->outlines = NULL;
    motion_set_free(&sheet->set);
}

void spec_sheet_free(SpecSheet *sheet) {
    task_stop(&sheet->gathering);
    forget_set(sheet);
    *sheet = (SpecSheet){0};
}

void spec_sheet_open(App *app) {
    ui_focus(&app->ui, 0);
    spec_sheet_free(&app->spec);
    app->dialog = DIALOG_NONE;
    app->spec.is_open = true;
    // A slide that plays once may have come to its end.
    app->player.playhead.playing = !app->host.prefers_reduced_motion;
}

double spec_sheet_scale(const App *app, double width, double density) {
    return fmin(app->preferences.scale * density, width / NARROWEST_SHEET);
}

// Gathers the set, and for a copy goes on to export it.
typedef struct {
    Document document;
    size_t place, copied;
    const ExportTarget *target;
    MotionSet set;
    Export export;
    bool is_gathered, is_made;
    Error error;
} SheetWork;

static void prepare(void *data, const void *owner) {
    const App *app = owner;
    SheetWork *work = data;
    work->document = document_copy(history_document(&app->history));
    work->place = app->history.place;
    document_replace(&work->document, work->place, slide_copy(&app->slide));
    work->target = app->spec.copy_target;
    work->copied = app->spec.copied;
}

static void release(void *data) {
    SheetWork *work = data;
    document_free(&work->document);
    motion_set_free(&work->set);
    export_free(&work->export);
}

static bool gather(void *data) {
    SheetWork *work = data;
    work->is_made = motion_set_gather(&work->set, &work->document, work->place,
                                      document_slide(&work->document, work->place), &work->error) &&
                    (work->set.motions.count > 0 || error_set(&work->error, "this slide has no curves"));
    return true;
}

static void deliver_set(void *data, void *owner) {
    SheetWork *work = data;
    SpecSheet *sheet = &((App *)owner)->spec;
    forget_set(sheet);
    sheet->set = work->set;
    work->set = (MotionSet){0};
    sheet->is_whole = work->is_made;
    sheet->error = work->error;
    sheet->outlines = memory_new(sheet->set.motions.count, sizeof *sheet->outlines);
}

// One motion gives a snippet, and the whole set a file.
static bool make_copy(void *data) {
    SheetWork *work = data;
    if (!work->is_gathered) {
        work->is_gathered = gather(work);
        return !work->is_made;
    }
    const ExportRequest request = {.sources =
                                       motion_set_sources(&work->set) + (work->copied ? work->copied - 1 : 0),
                                   .source_count = work->copied ? 1 : work->set.motions.count,
                                   .with_duration = true,
                                   .comments_duration = true,
                                   .is_snippet = work->copied > 0};
    work->is_made = export_run(work->target, &request, &work->export, &work->error);
    return true;
}

static void deliver_copy(void *data, void *owner) {
    const SheetWork *work = data;
    App *app = owner;
    if (!work->is_made) {
        app_notify(app, "Nothing was copied: %s", work->error.message);
        return;
    }
    const char *name = work->copied ? work->set.motions.items[work->copied - 1].name : "the whole set";
    ui_copy(&app->ui, work->export.text.bytes, work->export.text.length);
    app_notify(app, "Copied %s for %s. %s.", name ? name : "it", work->target->label, work->export.verdict);
}

static void follow_set(App *app) {
    static const TaskKind kind = {sizeof(SheetWork), prepare, gather, deliver_set, release};
    const uint64_t state =
        hash_mix(hash_mix(app->history.visits, app->history.current), app->history.steps.count);
    app->spec.is_gathered = task_follow(&app->spec.gathering, app->tools.pacer, &kind, state, app);
    if (app->spec.is_gathered)
        return;
    forget_set(&app->spec);
    app->spec.is_whole = app->spec.gathering.is_made = false;
}

static void follow_copy(App *app) {
    static const TaskKind kind = {sizeof(SheetWork), prepare, make_copy, deliver_copy, release};
    SpecSheet *sheet = &app->spec;
    if (sheet->copy_target && sheet->is_whole &&
        !task_follow(&sheet->copying, app->tools.pacer, &kind,
                     hash_mix((uintptr_t)sheet->copy_target, sheet->copied), app))
        return;
    task_stop(&sheet->copying);
    sheet->copy_target = NULL;
}

static const char *title_of(const Motion *motion) {
    return motion->name ? motion->name : motion->text;
}

void spec_sheet_words(const SpecSheet *sheet, Text *words) {
    for (size_t i = 0; i < sheet->set.motions.count; i++)
        text_append_format(words, "%s, %s ms.\n",
                           sheet->set.motions.items[i].name ? sheet->set.motions.items[i].name : "A curve",
                           number_rounded(1000 * sheet->set.motions.items[i].duration.seconds, 0).text);
}

// Lays a button for each platform out from the top of `area`, in a grid of as few rows as will do, and
// returns its height. `motion` is NULL for the whole set. With `area` of no height, it only measures.
static double copy_buttons(App *app, Rect area, const Motion *motion) {
    Ui *ui = &app->ui;
    int count = 0;
    double widest = 0;
    for (size_t i = 0; i < export_target_count(); i++) {
        const ExportTarget *target = export_target_at(i);
        count += target->platform != NULL;
        if (target->platform)
            widest = fmax(widest, label_width(ui, (TextStyle){FONT_REGULAR, TEXT_SMALL}, target->label));
    }
    const double most_columns = fmax(1, floor((area.w + BUTTON_GAP) / (widest + 8 + BUTTON_GAP)));
    const int rows = (int)ceil(count / most_columns), columns = (int)ceil(count / fmax(1, rows));
    const Rect grid = {area.x, area.y + COPY_LABEL, area.w,
                       rows * (CONTROL_HEIGHT + BUTTON_GAP) - BUTTON_GAP};
    if (area.h == 0)
        return COPY_LABEL + grid.h;
    label(ui, cut_top(&area, COPY_LABEL - BUTTON_GAP, 0), style_note(ui, ALIGN_LEFT),
          motion ? "Copy for" : "Copy them all for");
    int cell = 0;
    for (size_t i = 0; i < export_target_count(); i++) {
        const ExportTarget *target = export_target_at(i);
        const Button button = {target->label, .tip = target->description, .is_small = true};
        if (!target->platform)
            continue;
        const Rect place = rect_cell(grid, columns, rows, BUTTON_GAP, cell++);
        const char *name =
            ui_format(ui, "spec-%td:%s", motion ? motion - app->spec.set.motions.items + 1 : 0, target->name);
        if (ui_button(ui, name, place, &button)) {
            app->spec.copy_target = target;
            app->spec.copied = motion ? (size_t)(motion - app->spec.set.motions.items) + 1 : 0;
        }
        if (ui->focus == ui_id(name) && app->spec.followed != ui->focus) {
            app->spec.followed = ui->focus;
            const double top = place.y + app->spec.scroll;
            scroll_to_show(ui->window.h, top - WORDS_HEIGHT - PICTURE_HEIGHT - 2 * GAP,
                           top + 4 * CONTROL_HEIGHT, &app->spec.scroll);
        }
    }
    return COPY_LABEL + grid.h;
}

static void draw_words(Ui *ui, Rect area, const Motion *motion, Color color) {
    Rect row = cut_top(&area, 28, 0);
    const char *time = ui_format(ui, "%s ms%s", number_rounded(1000 * motion->duration.seconds, 0).text,
                                 motion->duration.source == DURATION_SPRING ? " · spring"
                                 : motion->curve->natural_duration > 0      ? " · stretched"
                                                                            : "");
    const TextStyle figures = {FONT_MONO, TEXT_LARGE, ui->theme->text, ALIGN_RIGHT};
    cut_right(&row, label(ui, row, figures, time), GAP);
    draw_circle(&ui->draw, rect_centre(cut_left(&row, 10, 8)), 5, color);
    label(ui, row, (TextStyle){FONT_BOLD, 17, ui->theme->text, ALIGN_LEFT}, title_of(motion));
    if (motion->name)
        label(ui, cut_top(&area, 22, 0), (TextStyle){FONT_MONO, TEXT_SMALL, ui->theme->dim, ALIGN_LEFT},
              motion->text);
}

static void draw_pictures(App *app, Rect area, size_t index, Color color) {
    Ui *ui = &app->ui;
    const Stage stage = app_stage(app);
    const Motion *motion = &app->spec.set.motions.items[index];
    const Slide *slide = document_slide(history_document(&app->history), motion->place);
    const double duration = motion->duration.seconds;
    SpecimenRun run =
        specimen_run(slide_tries_artwork(slide, motion->letter)
                         ? specimen_of_kind(SPECIMEN_ARTWORK)
                         : specimen_named(motion->specimen, motion->name, slide_usual_specimen(slide)),
                     motion->curve, duration, color);
    specimen_take_artwork(&run, slide, picture_store_artwork(&app->pictures.store, slide));
    // Before it has played at all, each shows a moment part of the way.
    const double seconds =
        app->spec.seconds > 0 ? specimen_loop_time(&run, app->spec.seconds) : 0.6 * duration;
    specimen_draw(ui, &WINDOW_METRICS, cut_right(&area, round(0.54 * area.w), MARGIN), &run, seconds);

    if (!tracing_follow(&app->spec.outlines[index], app->tools.pacer, 0, (TraceRequest){motion->curve})) {
        label(ui, area, style_note(ui, ALIGN_CENTRE), WORKING_NOTE);
        return;
    }
    const Outline *outline = &app->spec.outlines[index].outline;
    cut_left(&area, 30, 0);
    cut_bottom(&area, 22, 0);
    const Chart chart = {rect_inset(area, 0, 6), {outline->low, outline->high}};
    const double share = clamp(seconds / duration, 0, 1);
    chart_draw_grid(ui, &chart);
    chart_draw_axes(ui, &chart, 0, round(1000 * duration), " ms");
    chart_draw_outline(ui, &chart, outline,
                       (Pen){color, color_mix(color, ui->theme->panel, 0.5), share, 2.5});
    chart_draw_marker(&stage, &chart, share, curve_value_at_share(motion->curve, share), color);
}

static void draw_card(App *app, Rect card, size_t index) {
    Ui *ui = &app->ui;
    const Motion *motion = &app->spec.set.motions.items[index];
    const Color color = ui->theme->curves[motion->letter - 'A'];
    draw_panel(&ui->draw, card, PANEL_RADIUS, ui->theme->panel);
    card = rect_inset(card, MARGIN, GAP);
    draw_words(ui, cut_top(&card, WORDS_HEIGHT, 0), motion, color);
    const Rect pictures = cut_top(&card, PICTURE_HEIGHT, GAP);
    if (rect_bottom(pictures) > 0 && pictures.y < ui->window.h)
        draw_pictures(app, pictures, index, color);
    copy_buttons(app, card, motion);
}

// Returns the height of them all.
static double draw_cards(App *app, Rect area) {
    const size_t count = app->spec.set.motions.count;
    const size_t columns = (size_t)clamp(floor((area.w + GAP) / (NARROWEST_CARD + GAP)), 1, MOST_COLUMNS);
    const double width = floor((area.w + GAP) / (double)columns) - GAP;
    const double height = WORDS_HEIGHT + PICTURE_HEIGHT + 3 * GAP + 4 +
                          copy_buttons(app, (Rect){.w = width - 2 * MARGIN}, NULL);
    double bottom = area.y;
    for (size_t i = 0; i < count; i++) {
        const size_t line = i / columns;
        const Rect card = {area.x + (double)(i % columns) * (width + GAP),
                           area.y + (double)line * (height + GAP), width, height};
        // The cards next to those in view have their buttons too, so that Tab can reach them.
        if (rect_bottom(card) > -height && card.y < app->ui.window.h + height)
            draw_card(app, card, i);
        bottom = rect_bottom(card);
    }
    return bottom - area.y;
}

static void draw_actions(App *app, Rect *row) {
    Ui *ui = &app->ui;
    Playhead *playhead = &app->player.playhead;
    const bool is_owner = app->viewer == VIEWER_OWNER;
    if (app->viewer != VIEWER_EMBEDDED &&
        ui_button_right(ui, "leave:spec", row,
                        &(Button){is_owner ? "Close" : "Open in the editor", .tip = "Tune these motions"}))
        app->spec.is_open = false;
    if (is_owner && app->spec.is_whole) {
        if (ui_button_right(ui, "spec-save", row,
                            &(Button){"Save as a web page…", .tip = "This sheet, live, in one file",
                                      .look = BUTTON_PRIMARY}))
            app->tools.wanted_command = "save-page";
        if (ui_button_right(ui, "spec-link", row,
                            &(Button){"Copy link", .tip = "A link that opens on this sheet"}))
            app->tools.wanted_command = "copy-link";
    }
    if (ui_button_right(ui, "play:spec", row,
                        &(Button){.icon = playhead->playing ? ICON_PAUSE : ICON_PLAY,
                                  .tip = "Play or pause",
                                  .look = BUTTON_QUIET}))
        playhead->playing = !playhead->playing;
}

// Returns its height.
static double draw_heading(App *app, Rect area) {
    Ui *ui = &app->ui;
    const SpecSheet *sheet = &app->spec;
    const Document *document = history_document(&app->history);
    const double top = area.y;
    Rect row = cut_top(&area, TITLE_ROW, 0);
    draw_actions(app, &row);
    if (area.w < 2 * NARROWEST_SHEET)
        row = cut_top(&area, TITLE_ROW, 0);
    label(ui, row, (TextStyle){FONT_BOLD, 26, ui->theme->text, ALIGN_LEFT},
          document->title.length ? document->title.bytes : "Motions");
    const int unnamed = sheet->set.unnamed_count;
    const char *words = !sheet->is_gathered ? WORKING_NOTE
                        : !sheet->is_whole
                            ? ui_format(ui, "There is no sheet to show: %s.", sheet->error.message)
                        : unnamed && app->viewer == VIEWER_OWNER
                            ? ui_format(ui, "%d %s left out for having no name.", unnamed,
                                        unnamed == 1 ? "curve is" : "curves are")
                            : "Each plays at its real speed. A button copies the code for that platform.";
    const TextStyle style = {FONT_REGULAR, TEXT_LARGE,
                             sheet->is_whole || !sheet->is_gathered ? ui->theme->dim : ui->theme->fault,
                             ALIGN_LEFT};
    paragraph(ui, cut_top(&area, paragraph_size(ui, style, words, area.w, 8).y, GAP), style, words);
    if (sheet->is_whole && sheet->set.motions.count > 1)
        cut_top(&area, copy_buttons(app, area, NULL), 0);
    return area.y - top + MARGIN;
}

// By the keys, or by dragging as on a touch screen.
static void follow_scrolling(Ui *ui, SpecSheet *sheet, bool has_keys) {
    const Touch touch = ui_control(ui, "spec", ui->window, (ControlOptions){.skips_tab = true});
    ui->drag_start = touch.pressed ? sheet->scroll : ui->drag_start;
    if (touch.held)
        sheet->scroll = ui->drag_start + ui->press_point.y - ui->pointer.y;
    if (has_keys)
        sheet->scroll +=
            56 * ui_take_arrows(ui).y +
            0.9 * ui->window.h * (ui_take_key(ui, KEY_PAGE_DOWN, 0) - ui_take_key(ui, KEY_PAGE_UP, 0));
    sheet->scroll = clamp(sheet->scroll, 0, fmax(0, sheet->height - ui->window.h));
}

void spec_sheet_draw(App *app) {
    Ui *ui = &app->ui;
    SpecSheet *sheet = &app->spec;
    follow_set(app);
    if (app->player.playhead.playing) {
        sheet->seconds += fmin(ui->elapsed, LONGEST_FRAME);
        ui_wake_in(ui, 0);
    }
    follow_scrolling(ui, sheet, app->dialog == DIALOG_NONE);
    const double margin = ui->window.w < 2 * NARROWEST_SHEET ? MARGIN : 2 * MARGIN;
    const double width = fmin(WIDEST_SHEET, ui->window.w - 2 * margin), top = MARGIN - round(sheet->scroll);
    Rect area = {round((ui->window.w - width) / 2), top, width, 1e9};
    const DrawState before = draw_clip(&ui->draw, ui->window);
    cut_top(&area, draw_heading(app, area), 0);
    sheet->height = area.y - top + (sheet->is_whole ? draw_cards(app, area) : 0) + MARGIN + margin;
    ui->draw.state = before;
    follow_copy(app);
    ui_scroll(ui, "spec-scroll", (Rect){0, 0, ui->window.w - 12, ui->window.h}, sheet->height,
              &sheet->scroll);
}
