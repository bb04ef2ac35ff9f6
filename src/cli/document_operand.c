#include "cli/document_operand.h"

#include "app/workspace/file_names.h"
#include "os/file.h"
#include "os/system.h"

#include <string.h>

static Status name_lesson(const Arguments *arguments, NamedDocument *named) {
    const char *names[MOST_LESSONS + 1] = {0};
    for (size_t i = 0; i < MOST_LESSONS && i < LESSON_COUNT; i++)
        names[i] = LESSONS[i].name;
    int place = 0;
    if (arguments->operand_count > 0)
        return cli_usage(arguments->command, "give a lesson, or curves or a file, but not both");
    if (!option_choice(arguments, "lesson", names, &place))
        return STATUS_USAGE;
    named->lesson = &LESSONS[place];
    return STATUS_DONE;
}

// Reading a pipe would use it up.
bool cli_is_document(const char *path) {
    Text start = {0};
    if (!path_is_document(path) && !system_is_stream(path))
        file_read(path, 1, &start, NULL); // a longer file still gives its first MiB
    const bool is_document = path_is_document(path) || bytes_are_document(&start);
    text_free(&start);
    return is_document;
}

Status cli_named_document(const Arguments *arguments, NamedDocument *named) {
    *named = (NamedDocument){0};
    if (option_text(arguments, "lesson"))
        return name_lesson(arguments, named);
    if (arguments->operand_count == 0 || !cli_is_document(arguments->operands[0]))
        return STATUS_DONE;
    named->path = arguments->operands[0];
    return arguments->operand_count == 1
               ? STATUS_DONE
               : cli_usage(arguments->command, "give curves, or one file, but not both");
}

static bool read_path(const char *path, DocumentFile *file, Error *error) {
    const bool is_piped = strcmp(path, "-") == 0;
    const char *name = is_piped ? "standard input" : path;
    Text bytes = {0};
    const bool read = (is_piped ? file_read_stream(stdin, name, DOCUMENT_MAX_MIB, &bytes, error)
                                : file_read(path, DOCUMENT_MAX_MIB, &bytes, error)) &&
                      document_read(name, text_of(&bytes), bytes.length, file, error);
    text_free(&bytes);
    return read;
}

bool cli_read_document(NamedDocument named, Document *document) {
    DocumentFile file = {0};
    Error error;
    const bool read =
        named.lesson ? lesson_read(named.lesson, &file, &error) : read_path(named.path, &file, &error);
    const bool is_good = read && !file.has_broken_curve;
    if (is_good)
        *document = document_copy(&file.document);
    else
        cli_note("%s", read ? file.broken_curve.message : error.message);
    document_file_free(&file);
    return is_good;
}
