// What comes from someone else: a link, a picture, and an answer to a goal.
#include "app/share/link.h"
#include "fuzz/fuzz.h"
#include "host/picture_files.h"
#include "player/playback.h"

void fuzz_link(const FuzzTarget *target, const Text *input) {
    (void)target;
    ShareLink first, second;
    Error error = {0};
    if (!link_read(input->bytes, &first, &error)) {
        PROMISE(error.message[0], input->bytes);
        return;
    }
    Text written = {0};
    PROMISE(first.place < first.document.slides.count, input->bytes);
    PROMISE(link_write(&first, true, &written, &error), error.message);
    PROMISE(!strpbrk(written.bytes, "<>\"' \n"), written.bytes);
    PROMISE(link_read(written.bytes, &second, &error), error.message);
    PROMISE(documents_are_identical(&first.document, &second.document), written.bytes);
    text_free(&written);
    link_free(&first);
    link_free(&second);
}

void fuzz_picture(const FuzzTarget *target, const Text *input) {
    ImageHeader header;
    Error error = {0};
    if (!image_header_read(target->file_name, input, &header, &error)) {
        PROMISE(error.message[0], "no message");
        return;
    }
    PROMISE(header.width > 0 && header.width <= IMAGE_LONGEST_SIDE, "the width");
    PROMISE(header.height > 0 && header.height <= IMAGE_LONGEST_SIDE, "the height");
    PROMISE(span_end(header.exif) <= input->length, "the Exif segment");
}

// All the way to its pixels, but few of them.
void fuzz_svg(const FuzzTarget *target, const Text *input) {
    Text file = {0};
    text_append_bytes(&file, input->bytes, input->length);
    Image *image = image_new(target->file_name, &file, NULL);
    Error error = {0};
    if (image && image->header.format == IMAGE_SVG) {
        image->header.width = image->header.height = 16;
        PROMISE(decoding_end(decoding_start(image), target->file_name, &error) || error.message[0],
                "no message");
    }
    image_release(image);
    text_free(&file);
}

static const Slide *goal_slide(size_t number) {
    static ARRAY_OF(Slide) slides;
    for (size_t i = slides.count > 0 ? LESSON_COUNT : 0; i < LESSON_COUNT; i++) {
        DocumentFile file;
        PROMISE(lesson_read(&LESSONS[i], &file, NULL), LESSONS[i].name);
        for (size_t place = 0; place < file.document.slides.count; place++)
            if (document_slide(&file.document, place)->goal)
                ARRAY_PUSH(slides, slide_copy(document_slide(&file.document, place)));
        document_file_free(&file);
    }
    PROMISE(slides.count > 0, "the lessons have goals");
    return &slides.items[number % slides.count];
}

// The first byte picks one of the lessons' goals.
void fuzz_answer(const FuzzTarget *target, const Text *input) {
    (void)target;
    if (input->length == 0)
        return;
    Playback playback = {0};
    Verdict verdict;
    Error error = {0};
    playback_start(&playback, slide_copy(goal_slide((unsigned char)input->bytes[0])), LAST_STEP,
                   (TextMeasurer){0}, &DARK_THEME);
    PROMISE(playback_grade(&playback, input->bytes + 1, &verdict, &error) || error.message[0], input->bytes);
    playback_free(&playback);
}
