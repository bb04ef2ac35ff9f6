#include "paste/readings.h"

#include "base/number.h"
#include "paste/clean.h"
#include "paste/motion.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SLOW_SPRING_SECONDS = 10, COMPARED_SAMPLES = 64 };
// Readings that are nearer than this are the same to the eye.
#define SAME_VALUE 0.003

typedef struct {
    const char *typed;
    Cleaned cleaned;
    Lexemes lexemes;
    const CurveContext *context;
    LanguageFamily family;
    bool input_is_unnamed, is_formula;
    size_t formula_position; // of the first lexeme that shows it is one
} Paste;

// The paste as one library would run it.
typedef struct {
    Pasted pasted;
    Curve *curve; // NULL after an error
    Error error;
    const CurveRow *other;
    bool is_prose;     // most of its words are unknown
    bool is_unchanged; // the translation is the text itself
    int rank;          // higher is likelier; 0 if it is not this library's at all
} Reading;

static void paste_open(Paste *paste, const char *text, const CurveContext *context) {
    *paste = (Paste){text, .context = context};
    clean_text(text, &paste->cleaned);
    lexemes_scan(text_of(&paste->cleaned.text), context && context->has_letters, &paste->lexemes);
    bool is_code = false, has_input = false;
    for (const Lexeme *lexeme = paste->lexemes.items; lexeme->kind != LEXEME_END; lexeme++) {
        is_code |= lexeme_is(lexeme, "return Math Mathf math");
        if (lexeme_is(lexeme, "def lambda elif np numpy math local then end"))
            paste->family = FAMILY_PYTHON;
        else if (!paste->family && lexeme_is(lexeme, "; { => Math Mathf MathF"))
            paste->family = FAMILY_C;
        has_input |= lexeme_is(lexeme, "t x T X");
        paste->formula_position += !paste->is_formula;
        paste->is_formula |= lexeme_is(lexeme, "return => -> lambda") ||
                             (lexeme_is(lexeme, "t x") && !lexeme_is(lexeme + 1, ": . ="));
    }
    paste->input_is_unnamed = is_code && !has_input;
}

static void paste_close(Paste *paste) {
    cleaned_free(&paste->cleaned);
    free(paste->lexemes.items);
}

// Maps a span of the translation back to the cleaned text.
static Span source_place(const Fragment *out, Span place) {
    size_t start = SIZE_MAX, end = 0;
    for (size_t i = 0; i < out->marks.count; i++) {
        const Mark mark = out->marks.items[i];
        if (span_end(mark.written) <= place.offset || mark.written.offset >= span_end(place))
            continue;
        start = mark.source.offset < start ? mark.source.offset : start;
        end = span_end(mark.source) > end ? span_end(mark.source) : end;
    }
    if (start <= end)
        return (Span){start, end - start};
    return (Span){out->marks.count ? span_end(out->marks.items[out->marks.count - 1].source) : 0, 0};
}

// Drops brackets around the whole translation.
static void set_unbracketed(Text *text, const char *bytes, size_t length) {
    size_t depth = bytes[0] == '(', end = depth;
    for (; depth > 0 && end < length; end++)
        depth = bytes[end] == '(' ? depth + 1 : bytes[end] == ')' ? depth - 1 : depth;
    if (end > 0 && end == length)
        set_unbracketed(text, bytes + 1, length - 2);
    else
        text_append_bytes(text, bytes, length);
}

static Reader reader_for(const Paste *paste, LibraryId library, bool has_evidence, Reading *reading) {
    *reading = (Reading){0};
    return (Reader){.text = text_of(&paste->cleaned.text),
                    .lexemes = paste->lexemes,
                    .has_letters = paste->context && paste->context->has_letters,
                    .library = library,
                    .has_evidence = has_evidence,
                    .family = paste->family,
                    .input_is_unnamed = paste->input_is_unnamed,
                    .pasted = &reading->pasted};
}

// Compiles what the reader wrote, and frees the reader.
static void finish(const Paste *paste, Reader *reader, const Fragment *out, bool is_wanted,
                   Reading *reading) {
    reading->is_unchanged = !reader->failed && strcmp(text_of(&out->text), paste->typed) == 0;
    if (is_wanted && !reader->failed) {
        reading->curve = curve_compile(text_of(&out->text), paste->context, &reader->error);
        if (span_end(reader->error.place) > 0)
            reader->error.place = source_place(out, reader->error.place);
    }
    if (reading->curve)
        set_unbracketed(&reading->pasted.text, text_of(&out->text), out->text.length);
    if (reader->unused.length > 0)
        reader_note(reader, "not used: %s", reader->unused.bytes);
    reading->error = reader->error;
    reading->other = reader->other;
    reader_free(reader);
}

static void reading_free(Reading *reading) {
    pasted_free(&reading->pasted);
    curve_free(reading->curve);
    reading->curve = NULL;
}

// A motion that names its curve comes first, then evidence of the library, then a name that only it has, then
// the fewest settings left unused.
static int rank_of(const Reader *reader, Found found, int evidence) {
    const int unused = reader->unused_count < 4 ? (int)reader->unused_count : 4;
    if (found == FOUND_NOTHING || !(evidence > 0 || reader->used_own_row || reader->library == LIBRARY_CSS))
        return 0;
    return (found == FOUND_CURVE ? 1000 : 0) + 20 * evidence +
           (reader->used_foreign_name && reader->motion ? 10 : 0) + 5 - unused;
}

// As one expression, a piece of code, or a form that is found anywhere in the text.
static void read_whole(const Paste *paste, LibraryId library, int evidence, bool with_searches,
                       Reading *reading) {
    static SliceReader *const searches[] = {read_address, read_path, read_unity_code, read_renpy_line};
    Reader reader = reader_for(paste, library, evidence > 0, reading);
    const Slice all = {0, reader.lexemes.count - 1};
    Fragment *out = fragment_new(&reader);
    size_t i = with_searches ? 0 : COUNT_OF(searches);
    while (i < COUNT_OF(searches) && !searches[i](&reader, all, out))
        i++;
    if (i == COUNT_OF(searches))
        read_value(&reader, all, out);
    const int rank = rank_of(&reader, FOUND_CURVE, reader.used_own_row ? evidence : 0);
    const bool is_own = reader.used_own_row || library == LIBRARY_CSS;
    const bool is_prose = reader.unknown_words > 2 && !paste->is_formula && !reader.failed;
    finish(paste, &reader, out, is_own, reading);
    reading->rank = !is_own ? 0 : reading->curve ? rank : library == LIBRARY_CSS ? 1 : 2;
    reading->is_prose = is_prose;
}

static bool is_constant(const Curve *curve) {
    return curve->count == 1 && curve->nodes[0].op == OP_CONSTANT;
}

static void read_as(const Paste *paste, LibraryId library, int evidence, Reading *reading) {
    Reading whole = {0};
    Reader reader = reader_for(paste, library, evidence > 0, reading);
    Properties properties = {0};
    const bool has_own_name = properties_scan(&reader, (Slice){0, reader.lexemes.count - 1}, &properties);
    const bool is_described = properties_describe_motion(&properties);
    const bool may_be_whole = library == LIBRARY_CSS || (has_own_name && reader.lexemes.count <= MAX_SCANNED);
    const bool formula_leads =
        paste->is_formula && paste->formula_position <= motion_position(&reader, &properties);
    if (may_be_whole && (formula_leads || !is_described))
        read_whole(paste, library, evidence, !is_described, &whole);
    const bool is_done =
        whole.curve ? !(is_described && is_constant(whole.curve)) : whole.error.code == ERROR_OVER_LIMIT;
    Fragment *out = fragment_new(&reader);
    const Found found = is_done ? FOUND_NOTHING : read_motion(&reader, &properties, out);
    // A curve that code only mentions is not what the code computes.
    const bool is_part = formula_leads && !is_described;
    const int rank = is_part ? 0 : rank_of(&reader, found, evidence);
    finish(paste, &reader, out, rank > 0, reading);
    reading->rank = rank;
    free(properties.items);
    if (rank > 0) {
        reading_free(&whole);
        return;
    }
    reading_free(reading);
    if (may_be_whole && is_described && !is_done) {
        reading_free(&whole);
        read_whole(paste, library, evidence, true, &whole);
    }
    *reading = whole;
}

static double seconds_of_reading(const Reading *reading) {
    return reading->pasted.duration > 0 ? reading->pasted.duration : reading->curve->natural_duration;
}

static bool is_slow(const Reading *reading) {
    return reading->curve && reading->curve->natural_duration > SLOW_SPRING_SECONDS;
}

static bool is_same(const Reading *a, const Reading *b) {
    for (int i = 0; i < COMPARED_SAMPLES; i++) {
        const double t = (i + 0.37) / COMPARED_SAMPLES;
        if (fabs(curve_value(a->curve, t) - curve_value(b->curve, t)) > SAME_VALUE)
            return false;
    }
    const double first = seconds_of_reading(a), second = seconds_of_reading(b);
    return first == 0 || second == 0 || fabs(first - second) <= 0.01 * first;
}

static bool offer(Pasted *pasted, const char *label, const char *text, double duration) {
    PasteReading *other = &pasted->others[pasted->other_count];
    if (pasted->other_count == PASTE_MAX_OTHERS || strlen(text) >= sizeof other->text)
        return false;
    snprintf(other->label, sizeof other->label, "%s", label);
    snprintf(other->text, sizeof other->text, "%s", text);
    other->duration = duration;
    pasted->other_count++;
    return true;
}

// The libraries with the same rank as the chosen one, and another result.
static void offer_ties(Reading readings[LIBRARY_COUNT], LibraryId chosen) {
    Pasted *pasted = &readings[chosen].pasted;
    Text names = {0};
    for (LibraryId library = 0; library < LIBRARY_COUNT; library++) {
        const Reading *reading = &readings[library];
        bool is_new = library != chosen && reading->curve && reading->rank == readings[chosen].rank &&
                      !is_same(reading, &readings[chosen]);
        for (LibraryId earlier = 0; is_new && earlier < library; earlier++)
            is_new = !(readings[earlier].curve && readings[earlier].rank == reading->rank &&
                       is_same(reading, &readings[earlier]));
        const char *name = library_row(library)->name;
        if (is_new && offer(pasted, name, reading->pasted.text.bytes, reading->pasted.duration))
            text_append_format(&names, "%s%s", names.length ? " or " : "", name);
    }
    const char *text = pasted->text.length <= 60 ? pasted->text.bytes : "";
    if (names.length > 0 && chosen == LIBRARY_CSS)
        pasted_note(pasted, "read as the usual curve of that name; it differs in %s", names.bytes);
    else if (names.length > 0)
        pasted_note(pasted, "read as in %s%s%s; it differs in %s", library_row(chosen)->name,
                    *text ? ", " : "", text, names.bytes);
    text_free(&names);
    const CurveRow *other = readings[chosen].other;
    if (other && offer(pasted, other->other_label, other->other_curve, 0))
        pasted_note(pasted, "it differs in %s", other->other_label);
}

static bool is_better(const Reading *next, const Reading *best) {
    if (next->rank != best->rank)
        return next->rank > best->rank;
    return next->curve && (!best->curve || (is_slow(best) && !is_slow(next)));
}

static void explain_failure(const Paste *paste, const Reading *best, LibraryId likeliest, Error *error) {
    const bool found_nothing = best->rank == 1 && !paste->is_formula && best->error.code != ERROR_OVER_LIMIT;
    if (found_nothing && likeliest != LIBRARY_CSS && paste->lexemes.count > 8)
        error_set(error, "this looks like code for %s, but it names no easing or spring",
                  library_row(likeliest)->name);
    else if (found_nothing && best->is_prose)
        error_set(error, "this text names no easing, spring or formula in t that is known here");
    else if (!best->is_unchanged)
        error_at(error,
                 span_end(best->error.place) ? cleaned_origin(&paste->cleaned, best->error.place)
                                             : (Span){0, 0},
                 "%s", best->error.message);
}

Curve *readings_translate(const char *text, const CurveContext *context, Pasted *pasted, Error *error) {
    Paste paste;
    paste_open(&paste, text, context);
    Reading *readings = memory_new(LIBRARY_COUNT, sizeof *readings);
    const size_t scanned = paste.lexemes.count > MAX_SCANNED ? MAX_SCANNED : paste.lexemes.count - 1;
    LibraryId chosen = LIBRARY_CSS, likeliest = LIBRARY_CSS;
    int most_evidence = 0;
    for (LibraryId library = 0; library < LIBRARY_COUNT && readings[chosen].error.code != ERROR_OVER_LIMIT;
         library++) {
        const int evidence = library_evidence(library, paste.lexemes.items, scanned);
        read_as(&paste, library, evidence, &readings[library]);
        chosen = is_better(&readings[library], &readings[chosen]) ? library : chosen;
        likeliest = evidence > most_evidence ? library : likeliest;
        most_evidence = evidence > most_evidence ? evidence : most_evidence;
    }
    Reading *best = &readings[chosen];
    if (best->curve)
        offer_ties(readings, chosen);
    else
        explain_failure(&paste, best, likeliest, error);
    Curve *curve = best->curve;
    *pasted = best->pasted;
    *best = (Reading){0};
    for (LibraryId library = 0; library < LIBRARY_COUNT; library++)
        reading_free(&readings[library]);
    free(readings);
    paste_close(&paste);
    return curve;
}

void readings_check_spring(const Curve *curve, Pasted *pasted) {
    if (curve->natural_duration <= SLOW_SPRING_SECONDS)
        return;
    Paste paste;
    paste_open(&paste, pasted->text.bytes, NULL);
    const char *reason = NULL;
    for (LibraryId library = 0; library < LIBRARY_COUNT && paste.lexemes.count < MAX_SCANNED; library++) {
        const LibraryRow *row = library_row(library);
        Reading reading = {0};
        if (row->mixup)
            read_whole(&paste, library, 1, false, &reading);
        if (reading.curve && !is_slow(&reading) && !strstr(reading.pasted.note, "not used") &&
            offer(pasted, row->name, reading.pasted.text.bytes, 0))
            reason = reason ? reason : row->mixup;
        reading_free(&reading);
    }
    pasted_note(
        pasted, "this spring takes %s s to settle: %s", number_significant(curve->natural_duration, 3).text,
        reason
            ? reason
            : "a damping may be meant as a ratio, a duration as milliseconds, or the numbers in another order");
    paste_close(&paste);
}
