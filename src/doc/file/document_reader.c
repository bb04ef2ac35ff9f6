#include "doc/file/document_reader.h"

#include "base/maths.h"
#include "base/number.h"
#include "doc/file/slide_reader.h"
#include "doc/file/stored.h"

#include <stdlib.h>

// Moves the comments up to this line into `text`, a line each.
static void take_comments(const YamlFile *yaml, size_t *taken, size_t last_line, Text *text) {
    for (; *taken < yaml->comments.count && yaml->comments.items[*taken].line <= last_line; ++*taken)
        text_append_format(text, "%s\n", yaml->comments.items[*taken].text);
}

static size_t last_line_of(const YamlNode *node) {
    const YamlNode *last = node->children;
    while (last && last->next)
        last = last->next;
    // An alias's children lie where its anchor is, further up.
    return last && last->line >= node->line ? last_line_of(last) : node->line;
}

static bool read_slides(const YamlReader *reader, const YamlNode *list, DocumentFile *file) {
    if (!list || !list->children || list->is_map)
        return yaml_fail(
            reader, list ? (list->children ? list->children : list)->line : reader->file.root->line, "%s",
            list && list->is_map ? "each slide starts with a dash and a space, as in - title: Hello"
                                 : "there are no slides; list them under slides:, each after a dash");
    size_t count = 0, taken = 0;
    for (const YamlNode *item = list->children; item; item = item->next)
        if (++count > DOCUMENT_MOST_SLIDES)
            return yaml_fail(reader, item->line, "it is over the limit of %d slides", DOCUMENT_MOST_SLIDES);
    take_comments(&reader->file, &taken, list->line, &file->document.comments);

    Text comments = {0};
    bool read = true;
    for (const YamlNode *item = list->children; item && read; item = item->next) {
        Slide slide = slide_empty();
        read = slide_read(reader, item, &slide, file);
        text_clear(&comments);
        take_comments(&reader->file, &taken, item->next ? last_line_of(item) : SIZE_MAX, &comments);
        slide_set_words(&slide, WORDS_COMMENTS, comments.bytes);
        document_insert(&file->document, file->document.slides.count, slide);
    }
    text_free(&comments);
    return read;
}

static void read_reopening(const YamlNode *map, DocumentFile *file) {
    Reopening *reopening = &file->reopening;
    const char *path = yaml_tree_text(map, "file"), *lesson = yaml_tree_text(map, "lesson"),
               *digest = yaml_tree_text(map, "digest"), *slide = yaml_tree_text(map, "slide");
    double number = 1;
    number_parse(slide ? slide : "", &number);
    text_set(&reopening->file, path ? path : "");
    text_set(&reopening->lesson, lesson ? lesson : "");
    text_set(&reopening->digest, digest ? digest : "");
    reopening->place = (size_t)clamp(number, 1, (double)file->document.slides.count) - 1;
    reopening->is_unsaved = !map || yaml_tree_field(map, "unsaved");
    reopening->is_reading = yaml_tree_field(map, "reading") != NULL;
}

bool document_read(const char *name, const char *bytes, size_t length, DocumentFile *file, Error *error) {
    enum { VERSION, TITLE, SLIDES, REOPEN, COUNT };
    static const char *const names[COUNT + 1] = {"easel", "title", "slides", "reopen"};
    YamlReader reader = {name, .error = error, &file->has_more};
    const YamlNode *fields[COUNT] = {0};
    const char *title = "";
    *file = (DocumentFile){0};
    if (length > (size_t)DOCUMENT_MAX_MIB << 20)
        return error_set(error, "%s is over the limit of %d MiB", name, DOCUMENT_MAX_MIB);
    file->version = stored_open(&reader, bytes, length, DOCUMENT_VERSION);
    const bool read =
        file->version > 0 &&
        yaml_fields(
            &reader, reader.file.root,
            &(YamlFields){
                "a document", names, fields,
                "its keys are easel, title and slides, and a slide's own are indented under its dash"}) &&
        stored_read_text(&reader, fields[TITLE], &title) && read_slides(&reader, fields[SLIDES], file);
    if (read) {
        text_set(&file->document.title, title);
        read_reopening(fields[REOPEN], file);
    } else {
        document_file_free(file);
    }
    yaml_file_free(&reader.file);
    return read;
}

void document_file_free(DocumentFile *file) {
    free(file->body_lines.items);
    document_free(&file->document);
    text_free(&file->reopening.file);
    text_free(&file->reopening.lesson);
    text_free(&file->reopening.digest);
    *file = (DocumentFile){0};
}
