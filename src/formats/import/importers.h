// Each kind of file has a test of its contents and a reader. The text is UTF-8 with \n line ends. A reader
// fails only if the file as a whole cannot be read; it hands a bad curve to collector_skip() and goes on.
#pragma once

#include "formats/import/collector.h"

bool unity_recognise(const char *text);
bool unity_read(Collector *collector, const char *text, Error *error);

bool godot_recognise(const char *text);
bool godot_read(Collector *collector, const char *text, Error *error);

bool lottie_recognise(const char *text);
bool lottie_read(Collector *collector, const char *text, Error *error);

bool tokens_recognise(const char *text);
bool tokens_read(Collector *collector, const char *text, Error *error);

bool css_recognise(const char *text);
bool css_read(Collector *collector, const char *text, Error *error);

bool table_recognise(const char *text);
bool table_read(Collector *collector, const char *text, Error *error);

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
