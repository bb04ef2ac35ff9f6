#include "formats/import/collector.h"

#include "base/maths.h"
#include "base/number.h"
#include "base/path.h"
#include "base/utf8.h"
#include "paste/keys_text.h"
#include "paste/translate.h"

#include <stdarg.h>
#include <string.h>

enum { LONGEST_PART = 120, LONGEST_NAME = 200, ALL_DIGITS = 15, RESCALED_DIGITS = 9 };

// If its ends differ by less than this share of its range, a curve counts as returning to its start.
#define LEVEL_ENDS 0.1

void collector_begin(Collector *collector, const char *path, ImportOptions options) {
    *collector = (Collector){.options = options, .budget = (size_t)8 * CURVE_MAX_BYTES};
    collector->path = arena_copy_text(&collector->import.arena, path, strlen(path));
    const char *name = path_name(path), *dot = strrchr(name, '.');
    name_append(&collector->file_name, "", name, dot && dot > name ? (size_t)(dot - name) : strlen(name));
}

void collector_allow(Collector *collector, size_t file_size) {
    collector->budget += 16 * file_size;
}

void collector_free(Collector *collector) {
    import_free(&collector->import);
    text_free(&collector->file_name);
    text_free(&collector->prefix);
    text_free(&collector->unused);
    text_free(&collector->name);
    text_free(&collector->bezier);
    table_free(&collector->names);
    table_free(&collector->duplicates);
    table_free(&collector->compiled);
}

bool name_suggests_easing(const char *name) {
    for (const char *at = name; *at; at++)
        if ((text_starts_with(at, "eas") && (at == name || *at == 'E' || !ascii_is_letter(at[-1]))) ||
            text_starts_with(at, "bezier") || text_starts_with(at, "curve") || text_starts_with(at, "timing"))
            return true;
    return false;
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
        const bool is_blank = character <= ' ' || (character >= 0x7F && character <= 0xA0) ||
                              character == 0x2028 || character == 0x2029;
        if (!is_blank) {
            char bytes[UTF8_MAX_BYTES];
            size_t plain = 0;
            while (text[at + plain] > ' ' && text[at + plain] < 0x7F)
                plain++;
            text_append_bytes(line, " ", is_apart && line->length > start);
            text_append_bytes(line, bytes, utf8_encode(character, bytes));
            text_append_bytes(line, text + at, plain);
            at += plain;
        }
        is_apart = is_blank;
    }
}

// It lasts until the next call. A long name loses its start, since its end is the most specific.
static Text *clean_name(Collector *collector, const char *name) {
    Text *clean = &collector->name;
    const size_t length = strlen(name);
    text_clear(clean);
    append_as_line(clean, text_of(&collector->prefix));
    if (length > LONGEST_NAME)
        text_append(clean, "…");
    append_as_line(clean, name + (length > LONGEST_NAME ? utf8_previous(name, length - LONGEST_NAME) : 0));
    if (clean->length == 0)
        append_as_line(clean, text_of(&collector->file_name));
    if (clean->length == 0)
        text_append(clean, "curve");
    return clean;
}

// Returns whether it is the first time that this hash is seen.
static bool is_first(Collector *collector, uint64_t hash) {
    const size_t count = collector->duplicates.count;
    table_put(&collector->duplicates, hash | 1, 0);
    return collector->duplicates.count > count;
}

// The same note is given only once. `skipped` may be NULL.
static void add_note(Collector *collector, Text *notes, const char *skipped, const char *message) {
    const size_t start = notes->length;
    if (skipped)
        text_append_format(notes, "skipped %s: ", clean_name(collector, skipped)->bytes);
    append_as_line(notes, message);
    text_append(notes, "\n");
    if (!is_first(collector, text_hash(notes->bytes + start, notes->length - start)))
        text_truncate(notes, start);
}

void collector_skip(Collector *collector, const char *name, const char *format, ...) {
    Error why;
    va_list arguments;
    va_start(arguments, format);
    error_vat(&why, (Span){0, 0}, format, arguments);
    va_end(arguments);
    add_note(collector, &collector->import.notes, name, why.message);
}

void collector_leave_out(Collector *collector, const char *name, const char *why) {
    if (collector->import.curves.count == 0)
        add_note(collector, &collector->unused, name, why);
}

void collector_note(Collector *collector, const char *format, ...) {
    Error note;
    va_list arguments;
    va_start(arguments, format);
    error_vat(&note, (Span){0, 0}, format, arguments);
    va_end(arguments);
    add_note(collector, &collector->import.notes, NULL, note.message);
}

// Returns false for the same curve under the same name. Another curve of that name is numbered.
static bool claim_name(Collector *collector, Text *name, uint64_t curve) {
    const size_t length = name->length;
    const uint64_t given = text_hash(name->bytes, length);
    if (!is_first(collector, hash_mix(given, curve)))
        return false;
    uint64_t numbered = given;
    for (int32_t count = 0; table_get(&collector->names, numbered, &count);) {
        table_get(&collector->names, given, &count);
        table_put(&collector->names, given, ++count);
        text_truncate(name, length);
        text_append_format(name, " (%d)", count);
        numbered = text_hash(name->bytes, name->length);
    }
    table_put(&collector->names, numbered, 1);
    return true;
}

// Counts the text against the budget, and returns whether there is room for it.
static bool spend(Collector *collector, const char *text) {
    const size_t length = strlen(text);
    if (length >= collector->budget)
        collector_skip(collector, "the rest", "the curves come to over 16 times the size of the file");
    collector->budget = length < collector->budget ? collector->budget - length : 0;
    return collector->budget > 0;
}

// The curve's text is plain, and in the import's arena. `hash` tells it from other curves.
static void keep(Collector *collector, ImportedCurve curve, uint64_t hash) {
    Text *name = clean_name(collector, curve.name);
    if (!claim_name(collector, name, hash))
        return;
    curve.name = arena_copy_text(&collector->import.arena, name->bytes, name->length);
    curve.duration = isfinite(curve.duration) && curve.duration > 0 ? curve.duration : 0;
    ARRAY_PUSH(collector->import.curves, curve);
}

// Puts the text into one line of the plain language, or NULL if it does not compile. Returns whether that is
// all there was to it: a file may hold what a paste does, with a duration or a note.
static bool make_plain(Collector *collector, ImportedCurve *imported) {
    Pasted pasted = {0};
    Error error;
    Curve *curve = paste_translate(imported->text, NULL, &pasted, &error);
    Text line = {0};
    append_as_line(&line, text_of(&pasted.text));
    imported->text = curve ? arena_copy_text(&collector->import.arena, text_of(&line), line.length) : NULL;
    imported->duration = imported->duration > 0 ? imported->duration : pasted.duration;
    if (!curve)
        collector_skip(collector, imported->name, "%s", error.message);
    else if (*pasted.note)
        collector_note(collector, "%s: %s", clean_name(collector, imported->name)->bytes, pasted.note);
    const bool is_all = !*pasted.note && pasted.duration == 0;
    text_free(&line);
    curve_free(curve);
    pasted_free(&pasted);
    return is_all;
}

static void add(Collector *collector, ImportedCurve curve) {
    if (!spend(collector, curve.text))
        return;
    const uint64_t given = text_hash(curve.text, strlen(curve.text));
    const size_t count = collector->import.curves.count;
    int32_t earlier;
    const bool is_known = table_get(&collector->compiled, given, &earlier);
    if (is_known)
        curve.text = collector->import.curves.items[earlier].text;
    const bool may_reuse = is_known || make_plain(collector, &curve);
    if (curve.text)
        keep(collector, curve, text_hash(curve.text, strlen(curve.text)));
    if (may_reuse && collector->import.curves.count > count)
        table_put(&collector->compiled, given, (int32_t)count);
}

void collector_add(Collector *collector, const char *name, const char *text, double duration) {
    add(collector, (ImportedCurve){.name = name, .text = text, .duration = duration});
}

void collector_add_points(Collector *collector, const char *name, const Vec2 *points, size_t count) {
    const Vec2 *kept = arena_copy(&collector->import.arena, points, count, sizeof *points);
    keep(collector, (ImportedCurve){.name = name, .text = "t", .points = kept, .point_count = count},
         text_hash((const char *)points, count * sizeof *points));
}

void append_number(Text *text, double number) {
    enum { DECIMALS = 6 };
    const double millionths = round(fabs(number) * 1e6);
    if (!(millionths < 1e15) || millionths / 1e6 != fabs(number) || (millionths < 100 && number != 0)) {
        text_append(text, number_exact(number).text);
        return;
    }
    char digits[24], *end = digits + sizeof digits, *at = end;
    for (uint64_t rest = (uint64_t)millionths, place = 0; rest > 0 || place <= DECIMALS;
         rest /= 10, place++) {
        if (place == DECIMALS && at < end)
            *--at = '.';
        if (rest % 10 != 0 || at < end || place >= DECIMALS)
            *--at = (char)('0' + rest % 10);
    }
    if (number < 0)
        *--at = '-';
    text_append_bytes(text, at, (size_t)(end - at));
}

// A large animation has hundreds of thousands of these, so those that are sure to compile are not compiled.
void collector_add_bezier(Collector *collector, const char *name, const double handles[4], double duration) {
    Text *text = &collector->bezier;
    uint64_t hash = 0;
    bool is_sound = true;
    text_clear(text);
    for (size_t i = 0; i < 4; i++) {
        text_append(text, i == 0 ? "cubic-bezier(" : ", ");
        append_number(text, handles[i]);
        hash = hash_double(hash, handles[i] + 0.0);
        is_sound &= i % 2 ? fabs(handles[i]) < 1e9 : handles[i] >= 0 && handles[i] <= 1;
    }
    text_append(text, ")");
    if (!is_sound) {
        collector_add(collector, name, text->bytes, duration);
    } else if (spend(collector, text->bytes)) {
        const char *kept = arena_copy_text(&collector->import.arena, text->bytes, text->length);
        keep(collector, (ImportedCurve){.name = name, .text = kept, .duration = duration}, hash);
    }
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
    const double seconds = collector->options.normalize || start < 0 || end > 1 ? end - start : 1;
    if (collector->options.normalize && end >= start)
        normalize_keys(frames);
    Text text = {0};
    keys_write(&text, frames->keys.items, count, frames->wrap, frames->digits ? frames->digits : ALL_DIGITS);
    add(collector, (ImportedCurve){.name = name,
                                   .text = text.bytes,
                                   .duration = frames->in_seconds ? seconds : 0,
                                   .fit_error = frames->fit_error});
    text_free(&text);
}
