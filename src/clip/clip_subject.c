#include "clip/clip_subject.h"
#include "app/shell/chrome.h"

// A title page is nothing but its words, so it keeps them.
static Document scene_alone(const Slide *slide) {
    Slide bare = slide_copy(slide);

    for (int i = 0; i < WORDS_COUNT && !slide_is_title_page(slide); i++)
        slide_set_words(&bare, (Words)i, "");
    return document_of(bare);
}

App *clip_subject(const App *app, size_t place, ClipShow show) {
    App *subject = app_new(app->ui.measurer, slide_empty(), app->preferences);
    subject->machine = app->machine;
    Document document = app_document(app);
    document_replace(&document, app->history.place, slide_copy(&app->slide));
    if (show == SHOW_SCENE)
        app_load(subject, scene_alone(document_slide(&document, place)), 0);
    else
        app_load(subject, document_copy(&document), place);
    document_free(&subject->source.saved);
    subject->source.saved = document; // a picture of the window should not offer to save
    if (show != SHOW_WINDOW)
        presenter_show_whole(subject);
    app_follow_slide(subject);
    return subject;
}
