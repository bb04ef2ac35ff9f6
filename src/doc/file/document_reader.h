// A .easel file (docs/files.md) to a document.
#pragma once

#include "doc/document.h"

// What an autosave adds to a document, so that the window reopens as it was.
typedef struct {
    Text file, lesson; // where the document came from; both may be empty
    Text digest;       // of that file as it was last read or written
    size_t place;
    bool is_unsaved, is_reading;
} Reopening;

// The lines of the file on which a step's texts start; 0 for one that it lacks.
typedef struct {
    size_t slide, step;
    size_t body, replacement;
    size_t artwork; // that names its picture
} BodyLines;

// Zero is empty.
typedef struct {
    Document document;
    Reopening reopening;
    int version; // of its format
    // A curve that does not compile is still read, since one can be saved half typed. This tells of the
    // first.
    bool has_broken_curve;
    Error broken_curve;
    bool has_more; // x- keys, which the document does not hold
    ARRAY_OF(BodyLines) body_lines;
    size_t step_bytes;
} DocumentFile;

// The error is "name:line: cause". On failure `file` is left empty.
bool document_read(const char *name, const char *bytes, size_t length, DocumentFile *file, Error *error);
void document_file_free(DocumentFile *file);
