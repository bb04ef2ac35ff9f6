#include "clip/clip_source.h"

void clip_source_play(const ClipSource *source, size_t place, const ClipRequest *request,
                      Playback *playback) {
    Slide slide = slide_copy(document_slide(&source->document, place));
    const bool is_bare = request->show == SHOW_SCENE;
    // A title page is nothing but its words, so it keeps them.
    for (int i = 0; i < WORDS_COUNT && is_bare && !slide_is_title_page(&slide); i++)
        slide_set_words(&slide, (Words)i, "");
    playback_start(playback, slide, source->measurer, source->theme);
    playback->footer =
        (SlideFooter){.number = place + 1, .count = is_bare ? 1 : source->document.slides.count};
    playback->player.is_recorded = true;
    playback->is_for_svg = request->format == CLIP_SVG;
    playback->tools.machine = source->machine;
}
