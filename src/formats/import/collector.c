#include "formats/import/collector.h"

#include "base/maths.h"
#include "base/number.h"
#include "base/utf8.h"
#include "paste/keys_text.h"
#include "paste/translate.h"

#include <stdarg.h>
#include <string.h>

enum { LONGEST_PART = 120, LONGEST_NAME = 200, ALL_DIGITS = 15, RESCALED_DIGITS = 9 };

// If its ends differ by less than this share of its range, a curve counts as returning to its start.
#define LEVEL_ENDS 0.1

void collector_begin(Collector *collector, Import *import, const char *file_name, size_t file_size,
                     bool normalize) {
    *collector = (Collector){
        .import = import, .normalize = normalize, .budget = 16 * file_size + (size_t)8 * CURVE_MAX_BYTES};
    const char *dot = strrchr(file_name, '.');
    name_append(&collector->file_name, "", file_name,
                dot && dot > file_name ? (size_t)(dot - file_name) : strlen(file_name));
}

void collector_end(Collector *collector) {
    text_free(&collector->file_name);
    table_free(&collector->names);
    table_free(&collector->duplicates);
    table_free(&collector->compiled);
}

void name_append(Text *name, const char *separator, const char *part, size_t length) {
    if (length > 0 && name->length > 0)
        text_append(name, separator);
    text_append_bytes(name, part, length > LONGEST_PART ? utf8_previous(part, LONGEST_PART + 1) : length);
}

// Control characters would break a line of output, or command a terminal.
static void append_as_line(Text *line, const char *text) {
    const size_t start = line->length;
    bool is_apart = false;
    for (size_t at = 0; text[at];) {
        const uint32_t character = utf8_decode(text, &at);
        char bytes[UTF8_MAX_BYTES];
        const bool is_blank = character <= ' ' || (character >= 0x7F && character <= 0xA0) ||
                              character == 0x2028 || character == 0x2029;
        if (!is_blank && is_apart && line->length > start)
            text_append(line, " ");
        if (!is_blank)
            text_append_bytes(line, bytes, utf8_encode(character, bytes));
        is_apart = is_blank;
    }
}

// A long name loses its start, since its end is the most specific.
static Text clean_name(const Collector *collector, const char *name) {
    Text clean = {0};
    const size_t length = strlen(name);
    if (length > LONGEST_NAME)
        text_append(&clean, "…");
    append_as_line(&clean, name + (length > LONGEST_NAME ? utf8_previous(name, length - LONGEST_NAME) : 0));
    if (clean.length == 0)
        append_as_line(&clean, text_of(&collector->file_name));
    if (clean.length == 0)
        text_append(&clean, "curve");
    return clean;
}

void collector_skip(Collector *collector, const char *name, const char *format, ...) {
    Error why;
    va_list arguments;
    va_start(arguments, format);
    error_vat(&why, (Span){0, 0}, format, arguments);
    va_end(arguments);
    Text clean = clean_name(collector, name), *notes = &collector->import->notes;
    text_append_format(notes, "skipped %s: ", clean.bytes);
    append_as_line(notes, why.message);
    text_append(notes, "\n");
    text_free(&clean);
}

// Returns false for a duplicate: the same curve under the same name. Another curve of that name is numbered.
static bool claim_name(Collector *collector, Text *name, const char *text) {
    const size_t length = name->length;
    int32_t count = 0, unused;
    text_append_format(name, "\t%s", text);
    const bool is_duplicate =
        table_get(&collector->duplicates, text_hash(name->bytes, name->length), &unused);
    table_put(&collector->duplicates, text_hash(name->bytes, name->length), 0);
    text_truncate(name, length);
    if (is_duplicate)
        return false;
    while (table_get(&collector->names, text_hash(name->bytes, name->length), &unused)) {
        text_truncate(name, length);
        table_get(&collector->names, text_hash(name->bytes, length), &count);
        table_put(&collector->names, text_hash(name->bytes, length), ++count);
        text_append_format(name, " (%d)", count);
    }
    table_put(&collector->names, text_hash(name->bytes, name->length), 1);
    return true;
}

// Appends the text as one line of the plain language.
static bool make_plain(const Collector *collector, const char *text, Text *plain, Error *error) {
    int32_t earlier;
    if (table_get(&collector->compiled, text_hash(text, strlen(text)), &earlier)) {
        text_append(plain, collector->import->curves.items[earlier].text);
        return true;
    }
    Pasted pasted;
    Curve *curve = paste_translate(text, NULL, &pasted, error);
    const bool compiles = curve != NULL;
    append_as_line(plain, text_of(&pasted.text));
    curve_free(curve);
    pasted_free(&pasted);
    return compiles;
}

static void add(Collector *collector, const char *name, const char *text, double duration, double fit_error) {
    const size_t length = strlen(text);
    if (length >= collector->budget) {
        if (collector->budget > 0)
            collector_skip(collector, "the rest", "the curves come to over 16 times the size of the file");
        collector->budget = 0;
        return;
    }
    collector->budget -= length;
    Error error;
    Text plain = {0}, clean = clean_name(collector, name);
    if (!make_plain(collector, text, &plain, &error)) {
        collector_skip(collector, name, "%s", error.message);
    } else if (claim_name(collector, &clean, text_of(&plain))) {
        table_put(&collector->compiled, text_hash(text, length), (int32_t)collector->import->curves.count);
        ARRAY_PUSH(collector->import->curves,
                   (ImportedCurve){memory_copy_text(clean.bytes), memory_copy_text(text_of(&plain)),
                                   isfinite(duration) && duration > 0 ? duration : 0, fit_error});
    }
    text_free(&plain);
    text_free(&clean);
}

void collector_add(Collector *collector, const char *name, const char *text, double duration) {
    add(collector, name, text, duration, 0);
}

void collector_add_bezier(Collector *collector, const char *name, const double handles[4], double duration) {
    Text text = {0};
    for (size_t i = 0; i < 4; i++)
        text_append_format(&text, "%s%s", i == 0 ? "cubic-bezier(" : ", ", number_exact(handles[i]).text);
    text_append(&text, ")");
    add(collector, name, text.bytes, duration, 0);
    text_free(&text);
}

// What becomes 1: the last value's distance from the first or, if they are about level, the farthest one's.
static double travel_of(const Key *keys, size_t count) {
    enum { SAMPLES = 32 };
    Arena arena = {0};
    const Spline *spline = keys_spline(&arena, keys, count);
    const double first = keys[0].value, whole = keys[count - 1].value - first;
    double farthest = whole;
    for (size_t i = 0; i < spline->count; i++) {
        const Segment *segment = &spline->segments[i];
        for (int k = 0; k <= SAMPLES; k++) {
            const double distance =
                segment_value(segment, lerp(segment->start, segment->end, (double)k / SAMPLES)) - first;
            farthest = fabs(distance) > fabs(farthest) ? distance : farthest;
        }
    }
    arena_free(&arena);
    return farthest == 0 ? 1 : fabs(whole) >= LEVEL_ENDS * fabs(farthest) ? whole : farthest;
}

static void normalize_keys(ImportedKeys *frames) {
    Key *keys = frames->keys.items;
    const Key first = keys[0];
    const double length = keys[frames->keys.count - 1].time - first.time, width = length > 0 ? length : 1;
    const double travel = travel_of(keys, frames->keys.count);
    for (size_t i = 0; i < frames->keys.count; i++) {
        keys[i].time = (keys[i].time - first.time) / width;
        keys[i].value = (keys[i].value - first.value) / travel;
        keys[i].in_slope *= width / travel;
        keys[i].out_slope *= width / travel;
    }
    frames->fit_error /= fabs(travel);
    frames->digits = RESCALED_DIGITS;
}

void collector_add_keys(Collector *collector, const char *name, ImportedKeys *frames) {
    const size_t count = frames->keys.count;
    if (count == 0 || count > CURVE_MAX_KEYS) {
        collector_skip(collector, name,
                       count == 0 ? "it has no keys" : "it is over the limit of 10,000 keys");
        return;
    }
    const double start = frames->keys.items[0].time, end = frames->keys.items[count - 1].time;
    // Keys within 0..1 are played over all of 0..1.
    const double seconds = collector->normalize || start < 0 || end > 1 ? end - start : 1;
    if (collector->normalize && end >= start)
        normalize_keys(frames);
    Text text = {0};
    keys_write(&text, frames->keys.items, count, frames->wrap, frames->digits ? frames->digits : ALL_DIGITS);
    add(collector, name, text.bytes, frames->in_seconds ? seconds : 0, frames->fit_error);
    text_free(&text);
}
