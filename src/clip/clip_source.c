#include "clip/clip_source.h"

#include "doc/steps.h"

static void show_graphs_alone(Slide *slide) {
    static const char *const others[] = {"slider", "ring", "fade", "runway", "mix-pad", "follower"};
    const Scene *playground = scene_find("playground");
    if (slide->scene != playground)
        slide_parse_setting(slide, scene_setting(playground, "overlay"), "off", NULL);
    slide->scene = playground;
    slide_parse_setting(slide, scene_setting(playground, "graph"), "on", NULL);
    for (size_t i = 0; i < COUNT_OF(others); i++)
        slide_parse_setting(slide, scene_setting(playground, others[i]), "off", NULL);
}

void clip_source_play(const ClipSource *source, size_t place, const ClipRequest *request,
                      Playback *playback) {
    Slide slide = slide_at_step(document_slide(&source->document, place), clip_step(request));
    const bool is_bare = request->show == SHOW_SCENE;
    // A slide with no demo is nothing but its words, so it keeps them.
    if (is_bare && slide_has_demo(&slide))
        slide_clear_steps(&slide);
    for (int i = 0; i < WORDS_COUNT && is_bare && slide_has_demo(&slide); i++)
        slide_set_words(&slide, (Words)i, "");
    const bool is_figure =
        request->format == CLIP_SVG && slide.scene->svg_shows_graphs && slide.card_count > 0;
    if (is_figure)
        show_graphs_alone(&slide);
    playback_start(playback, slide, clip_step(request), source->measurer, source->theme);
    playback->footer =
        (SlideFooter){.number = place + 1, .count = is_bare || is_figure ? 1 : source->document.slides.count};
    playback->player.is_figure = is_figure;
    playback->player.is_recorded = true;
    playback->tools.machine = source->machine;
}
