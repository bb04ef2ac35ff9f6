#include "clip/handout.h"

#include "doc/steps.h"
#include "ui/label.h"

#include <stdlib.h>

// In units. A PDF's page can be 200 inches tall, which is a few more lines.
enum { NOTES_MARGIN = 40, NOTES_GAP = 24, NOTES_SIZE = 16, MOST_NOTES_LINES = 600 };

struct Handout {
    ClipSource source;
    PictureStore pictures; // as they were at the start
    ClipRequest request;
    Theme paper;
    size_t place, end, step; // of the next page
    size_t last_step;        // that has a page of its own; 0 if the slide is on one page
    enum { PAGE_TO_BEGIN, PAGE_ON_TRIAL, PAGE_CHOSEN } stage; // on trial: it may yet need a page a step
    Playback playback;
    Ui notes;
};

ClipRequest handout_request(void) {
    return (ClipRequest){.width = 1280, .height = 720, .takes_every_slide = true};
}

Handout *handout_start(ClipSource source, const ClipRequest *request) {
    Handout *handout = memory_new(1, sizeof *handout);
    handout->source = source;
    if (source.pictures) {
        handout->pictures = picture_store_copy(source.pictures);
        handout->source.pictures = &handout->pictures;
    }
    handout->paper = LIGHT_THEME;
    handout->paper.background = LIGHT_THEME.panel;
    handout->paper.panel = LIGHT_THEME.background;
    handout->source.theme = request->is_dark ? &DARK_THEME : &handout->paper;
    handout->request = *request;
    handout->request.format = CLIP_PNG;
    handout->place = request->takes_every_slide ? 0 : source.place;
    handout->end = request->takes_every_slide ? source.document.slides.count : source.place + 1;
    handout->notes.measurer = source.measurer;
    return handout;
}

// They are for paper, so dark on white in either theme.
static const DrawList *draw_notes(Ui *ui, const Frame *slide, const char *notes) {
    const double scale = slide_scale(slide), width = slide->width / scale - 2 * NOTES_MARGIN;
    const TextStyle style = {FONT_REGULAR, NOTES_SIZE, LIGHT_THEME.text};
    const Rect room = {NOTES_MARGIN, NOTES_GAP, width,
                       paragraph_size(ui, style, notes, width, MOST_NOTES_LINES).y + 1};
    ui_begin(ui,
             &(UiFrame){slide->width, (int)ceil(scale * (rect_bottom(room) + NOTES_MARGIN)), scale,
                        .theme = &LIGHT_THEME},
             &(Event){.kind = EVENT_NONE});
    ui->draw.background = (Color){255, 255, 255, 255};
    draw_box(&ui->draw, (Rect){room.x, 0, room.w, 1}, 0, LIGHT_THEME.grid);
    paragraph(ui, room, style, notes);
    ui_end(ui);
    return &ui->draw;
}

static Frame page_frame(const Handout *handout) {
    return (Frame){handout->request.width, handout->request.height, .density = 1};
}

// At LAST_STEP it is the whole slide on one page, so nothing that a step replaced is left out.
static void begin_page(Handout *handout, size_t step) {
    ClipRequest request = handout->request;
    request.has_step = true;
    request.step = step;
    Playback *playback = &handout->playback;
    playback_free(playback);
    clip_source_play(&handout->source, handout->place, &request, playback);
    playback->ui.is_printed = true;
    playback->player.keeps_replaced = step == LAST_STEP;
    player_skip(&playback->player, request.has_start ? request.start : slide_still_time(&playback->slide));
}

// Whether a step takes away a demo, a title, a caption, or notes that are to be printed.
static bool steps_drop_something(const Slide *slide, bool has_notes) {
    bool drops = false;
    for (size_t i = 0; i < slide_last_step(slide); i++) {
        const Slide *state = slide->steps.items[i].state, *next = slide->steps.items[i + 1].state;
        drops |= slide_has_demo(state) && state->scene != next->scene;
        for (int words = WORDS_TITLE; words <= (has_notes ? WORDS_NOTES : WORDS_CAPTION); words++)
            drops |= state->words[words] && texts_differ(state->words[words], next->words[words]);
    }
    return drops;
}

static void begin_next_page(Handout *handout) {
    const ClipRequest *request = &handout->request;
    const bool is_first = handout->step == 0;
    if (is_first)
        handout->last_step = request->takes_every_step
                                 ? slide_clicks(document_slide(&handout->source.document, handout->place))
                                 : 0;
    begin_page(handout, is_first && !request->takes_every_step ? clip_step(request) : handout->step);
    const bool may_split =
        is_first && !request->takes_every_step && !request->has_step && request->show != SHOW_SCENE;
    handout->stage = may_split ? PAGE_ON_TRIAL : PAGE_CHOSEN;
}

// Returns whether it is whole.
static bool draw_page(Handout *handout) {
    Playback *playback = &handout->playback;
    if (handout->stage == PAGE_TO_BEGIN)
        begin_next_page(handout);
    const Frame frame = page_frame(handout);
    playback_frame(playback, &frame);
    if (playback->is_unfinished)
        return false;
    const bool splits = handout->stage == PAGE_ON_TRIAL &&
                        (playback->player.body_overflows ||
                         steps_drop_something(&playback->slide, handout->request.has_notes));
    handout->stage = splits ? PAGE_CHOSEN : PAGE_TO_BEGIN;
    if (!splits)
        return true;
    handout->last_step = slide_last_step(document_slide(&handout->source.document, handout->place));
    begin_page(handout, 0);
    return draw_page(handout);
}

bool handout_next(Handout *handout, HandoutPage *page) {
    *page = (HandoutPage){0};
    if (handout->place == handout->end)
        return false;
    if (!draw_page(handout))
        return true;
    const Playback *playback = &handout->playback;
    const Frame frame = page_frame(handout);
    const char *notes = playback->slide.words[WORDS_NOTES], *title = playback->slide.words[WORDS_TITLE];
    *page = (HandoutPage){
        .slide = &playback->ui.draw,
        .notes = handout->request.has_notes && notes ? draw_notes(&handout->notes, &frame, notes) : NULL,
        .title = title ? title : playback->slide.scene->title,
        .number = handout->place + 1,
        .starts_slide = handout->step == 0};
    handout->step = handout->step < handout->last_step ? handout->step + 1 : 0;
    handout->place += handout->step == 0;
    return true;
}

double handout_progress(const Handout *handout) {
    return (double)handout->place / (double)handout->end;
}

void handout_free(Handout *handout) {
    if (!handout)
        return;
    playback_free(&handout->playback);
    ui_free(&handout->notes);
    picture_store_free(&handout->pictures);
    document_free(&handout->source.document);
    free(handout);
}
