// The document or lesson that a command line names.
#pragma once

#include "app/workspace/lessons.h"
#include "cli/cli.h"

// Both are NULL if it names none.
typedef struct {
    const char *path; // "-" is standard input
    const Lesson *lesson;
} NamedDocument;

// Both report their own failures. Here a curve that does not compile is one.
Status cli_named_document(const Arguments *arguments, NamedDocument *named);
bool cli_read_document(NamedDocument named, Document *document);

// By its name, or else by its first lines.
bool cli_is_document(const char *path);
