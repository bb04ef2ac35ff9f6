// Each kind of file has a test of its contents and a reader, which works in small steps. The text is UTF-8
// with \n line ends. A reader fails only if the file as a whole cannot be read; it hands a bad curve to
// collector_skip() and goes on.
#pragma once

#include "formats/import/collector.h"

typedef enum { READ_MORE, READ_DONE, READ_FAILED } ReadStatus;

typedef struct Importer Importer;

// The first member of each importer's own reader, the rest of which starts as zero.
typedef struct {
    const Importer *importer;
    Collector *collector;
    const char *text;
    size_t length;
    double progress; // from 0 to 1
    Error error;     // once it has failed
} FileReader;

struct Importer {
    const char *extensions;              // each with its dot and a space after it
    bool (*recognise)(const char *text); // NULL for a kind that is not text
    const char *if_binary;               // what such a file is, if it is not text; may be NULL
    size_t reader_size;
    ReadStatus (*step)(FileReader *reader);
    void (*release)(FileReader *reader); // what it holds, at whatever step it is
};

extern const Importer UNITY_IMPORTER, GODOT_IMPORTER, ANDROID_IMPORTER, LOTTIE_IMPORTER, DOTLOTTIE_IMPORTER,
    TOKENS_IMPORTER, CSS_IMPORTER, TABLE_IMPORTER;

FileReader *file_reader_new(const Importer *importer, Collector *collector, const char *text, size_t length);
void file_reader_free(FileReader *reader);
// Running out of memory halfway would end the program, so a file is refused unless it is likely to fit.
bool memory_suffices_for(size_t file_size);
// Sets the reader's error, and is READ_FAILED.
#define READER_FAIL(reader, ...) (error_set(&(reader)->error, __VA_ARGS__), READ_FAILED)

// For pastes.
bool unity_recognise(const char *text);
bool godot_recognise(const char *text);
bool tokens_recognise(const char *text);
bool css_recognise(const char *text);

static inline double share_of(size_t part, size_t whole) {
    return whole > 0 ? (double)part / (double)whole : 1;
}

static inline const char *skip_spaces(const char *text) {
    while (ascii_is_space(*text))
        text++;
    return text;
}

static inline Span span_trimmed(const char *text, Span span) {
    while (span.length > 0 && ascii_is_space(text[span.offset]))
        span = (Span){span.offset + 1, span.length - 1};
    while (span.length > 0 && ascii_is_space(text[span_end(span) - 1]))
        span.length--;
    return span;
}
