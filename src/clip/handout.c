#include "clip/handout.h"

#include "ui/label.h"

#include <stdlib.h>

// In units. A PDF's page can be 200 inches tall, which is a few more lines.
enum { NOTES_MARGIN = 32, NOTES_SIZE = 16, MOST_NOTES_LINES = 600 };

struct Handout {
    ClipSource source;
    PictureStore pictures; // as they were at the start
    ClipRequest request;
    size_t place, end, step; // of the next page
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
    const Rect room = {NOTES_MARGIN, NOTES_MARGIN, width,
                       paragraph_size(ui, style, notes, width, MOST_NOTES_LINES).y + 1};
    ui_begin(ui,
             &(UiFrame){slide->width, (int)ceil(scale * (room.h + 2 * NOTES_MARGIN)), scale,
                        .theme = &LIGHT_THEME},
             &(Event){.kind = EVENT_NONE});
    ui->draw.background = (Color){255, 255, 255, 255};
    paragraph(ui, room, style, notes);
    ui_end(ui);
    return &ui->draw;
}

bool handout_next(Handout *handout, HandoutPage *page) {
    if (handout->place == handout->end)
        return false;
    const Slide *slide = document_slide(&handout->source.document, handout->place);
    ClipRequest request = handout->request;
    request.has_step |= request.takes_every_step;
    request.step = request.takes_every_step ? handout->step : request.step;
    Playback *playback = &handout->playback;
    playback_free(playback);
    clip_source_play(&handout->source, handout->place, &request, playback);
    player_skip(&playback->player, request.has_start ? request.start : slide_still_time(&playback->slide));
    const Frame frame = {request.width, request.height, .density = 1};
    playback_frame(playback, &frame);

    const char *notes = playback->slide.words[WORDS_NOTES], *title = playback->slide.words[WORDS_TITLE];
    *page =
        (HandoutPage){.slide = &playback->ui.draw,
                      .notes = request.has_notes && notes ? draw_notes(&handout->notes, &frame, notes) : NULL,
                      .title = title ? title : playback->slide.scene->title,
                      .number = handout->place + 1,
                      .starts_slide = handout->step == 0};
    handout->step = request.takes_every_step && handout->step < slide_clicks(slide) ? handout->step + 1 : 0;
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
