#include "paste/readings.h"

#include "base/number.h"
#include "paste/clean.h"
#include "paste/motion.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SLOW_SPRING_SECONDS = 10, COMPARED_SAMPLES = 64, MAX_NOTED_TEXT = 60 };
// A text of more lexemes than this is more than one name, or than a formula with a mistyped name.
enum { MAX_NAME_ALONE = 8, MAX_MISTYPED = 40 };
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

    bool is_prose;     // most of its words are unknown
    bool is_unchanged; // the translation is the text itself
    Slice curve_place; // the lexemes that name its curve, if it is more than an expression
    Slice call_place;  // or else those of the call that plays a default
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
        paste->is_formula |=
            lexeme_is(lexeme, "return => -> lambda") ||
            (lexeme_is(lexeme, "t x") && !lexeme_is(lexeme + 1, ": . =") &&
             !(lexeme > paste->lexemes.items && lexeme[-1].closer && lexeme_is(lexeme + 1, "\" '")));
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
        text_set(&reading->pasted.text, unbracketed(reader, text_of(&out->text)));
    if (reader->unused.length > 0)
        reader_note(reader, "not used: %s", reader->unused.bytes);
    reading->error = reader->error;

    reader_free(reader);
}

static void reading_free(Reading *reading) {
    pasted_free(&reading->pasted);
    curve_free(reading->curve);
    reading->curve = NULL;
}

// A motion that names its curve comes first, then evidence of the library, then a name that only it has, then
// no name borrowed from another, then the fewest settings left unused.
static int rank_of(const Reader *reader, Found found, int evidence) {
    const int unused = reader->unused_count < 4 ? (int)reader->unused_count : 4;
    if (found == FOUND_NOTHING || !(evidence > 0 || reader->used_own_row || reader->library == LIBRARY_CSS))
        return 0;
    return (found == FOUND_CURVE ? 1000 : 0) + 40 * evidence +
           (reader->used_foreign_name && reader->motion ? 20 : 0) + (reader->borrowed_row ? 0 : 10) + 5 -
           unused;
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
    // After an unknown owner.call(...), reading stops before the other words are counted.
    const bool is_unknown_call =
        reader.failed && text_starts_with(reader.error.message, "unknown name") &&
        all.end > (strchr(reader.error.message, '?') ? MAX_MISTYPED : MAX_NAME_ALONE);
    const bool is_prose = !paste->is_formula && (reader.failed ? is_unknown_call : reader.unknown_words > 2);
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
    const bool names_curve = found == FOUND_CURVE && reader.motion_count > 0 &&
                             (reader.motion->role == ROLE_EASING || reader.motion->role == ROLE_SHORTHAND);
    const Slice place = names_curve ? reader.motion->value : (Slice){0, 0};
    reading->call_place =
        found == FOUND_DEFAULT && reader.motion_count > 0 ? reader.motion->value : (Slice){0, 0};
    finish(paste, &reader, out, rank > 0, reading);
    reading->rank = rank;
    reading->curve_place = place;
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

static bool is_tied(const Reading *a, const Reading *b) {
    return a->curve && b->curve && a->rank == b->rank;
}

// The curve's text for a note, or nothing if it is long.
static const char *short_text(const char *text) {
    return strlen(text) <= MAX_NOTED_TEXT ? text : "";
}

// Offers the readings that rank with the chosen one and give another result.
static void offer_ties(Reading readings[LIBRARY_COUNT], LibraryId chosen) {
    Pasted *pasted = &readings[chosen].pasted;
    const size_t first = pasted->other_count;
    for (LibraryId library = 0; library < LIBRARY_COUNT; library++) {
        const Reading *reading = &readings[library];
        bool is_new =
            library != chosen && is_tied(reading, &readings[chosen]) && !is_same(reading, &readings[chosen]);
        for (LibraryId earlier = 0; is_new && earlier < library; earlier++)
            is_new = !(is_tied(reading, &readings[earlier]) && is_same(reading, &readings[earlier]));
        if (is_new)
            pasted_offer(pasted, library_row(library)->name, reading->pasted.text.bytes,
                         reading->pasted.duration);
    }
    if (pasted->other_count == first)
        return;
    const char *text = short_text(pasted->text.bytes);
    if (chosen == LIBRARY_CSS)
        pasted_note(pasted, "read as the usual curve of that name");
    else
        pasted_note(pasted, "read as in %s%s%s", library_row(chosen)->name, *text ? ", " : "", text);
    for (const PasteReading *other = pasted->others + first; other < pasted->others + pasted->other_count;
         other++)
        if (*short_text(other->text) && strcmp(other->text, text) != 0)
            pasted_note(pasted, "in %s it is %s", other->label, other->text);
        else
            pasted_note(pasted, "it differs in %s", other->label);
}

static Slice motion_place(const Reading *reading, bool takes_call) {
    return reading->curve_place.end > 0 || !takes_call ? reading->curve_place : reading->call_place;
}

// A class list and a style beside it are each seen by one library only. Other libraries may see different
// parts of one motion, so between them only named curves count.
static void note_other_motions(Reading readings[LIBRARY_COUNT], LibraryId chosen) {
    for (LibraryId library = 0; library < LIBRARY_COUNT; library++) {
        const bool has_classes = library == LIBRARY_TAILWIND || chosen == LIBRARY_TAILWIND;
        const Reading *reading = &readings[library];
        const Slice own = motion_place(&readings[chosen], has_classes),
                    other = motion_place(reading, has_classes);
        if (!reading->curve || own.end == 0 || other.end == 0 ||
            (other.end > own.first && other.first < own.end) || is_same(reading, &readings[chosen]))
            continue;
        pasted_note(&readings[chosen].pasted, SEVERAL_MOTIONS);
        if (has_classes && readings[chosen].pasted.other_count == 0)
            pasted_offer(&readings[chosen].pasted, library_row(library)->name, reading->pasted.text.bytes,
                         reading->pasted.duration);
    }
}

static bool is_better(const Reading *next, const Reading *best) {
    if (next->rank != best->rank)
        return next->rank > best->rank;
    return next->curve && (!best->curve || (is_slow(best) && !is_slow(next)));
}

static void explain_failure(const Paste *paste, const Reading *best, LibraryId likeliest, Error *error) {
    const bool found_nothing = best->rank == 1 && !paste->is_formula && best->error.code != ERROR_OVER_LIMIT;
    if (found_nothing && likeliest != LIBRARY_CSS && paste->lexemes.count > MAX_NAME_ALONE)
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
    if (best->curve) {
        note_other_motions(readings, chosen);
        offer_ties(readings, chosen);
    } else {
        explain_failure(&paste, best, likeliest, error);
    }
    Curve *curve = best->curve;
    *pasted = best->pasted;
    *best = (Reading){0};
    for (LibraryId library = 0; library < LIBRARY_COUNT; library++)
        reading_free(&readings[library]);
    free(readings);
    paste_close(&paste);
    return curve;
}

// Offers the libraries in which the numbers make an ordinary spring. Those that need no note of their own
// come first.
static void offer_mixups(const Paste *paste, Pasted *pasted, Text *reasons) {
    for (int has_note = 0; has_note < 2 && reasons->length == 0; has_note++) {
        for (LibraryId library = 0; library < LIBRARY_COUNT; library++) {
            const LibraryRow *row = library_row(library);
            Reading reading = {0};
            if (row->mixup)
                read_whole(paste, library, 1, false, &reading);
            const char *note = reading.pasted.note;
            if (reading.curve && !is_slow(&reading) && (*note != 0) == has_note &&
                !strstr(note, "not used") && pasted_offer(pasted, row->name, reading.pasted.text.bytes, 0))
                text_append_format(reasons, "%s%s", reasons->length ? "; " : "", row->mixup);
            reading_free(&reading);
        }
    }
}

void readings_check_spring(const Curve *curve, Pasted *pasted) {
    if (curve->natural_duration <= SLOW_SPRING_SECONDS)
        return;
    Paste paste;
    paste_open(&paste, pasted->text.bytes, NULL);
    Text reasons = {0};
    if (paste.lexemes.count < MAX_SCANNED)
        offer_mixups(&paste, pasted, &reasons);
    pasted_note(
        pasted, "this spring takes %s s to settle: %s", number_significant(curve->natural_duration, 3).text,
        reasons.length
            ? reasons.bytes
            : "a damping may be meant as a ratio, a duration as milliseconds, or the numbers in another order");
    text_free(&reasons);
    paste_close(&paste);
}

void readings_check_lookalike(Curve *curve, Pasted *pasted) {
    const char *text = pasted->text.bytes + strspn(pasted->text.bytes, " \t\r\n");
    for (LibraryId library = 0; library < LIBRARY_COUNT; library++) {
        const LibraryRow *row = library_row(library);
        if (!row->lookalike || strncmp(text, row->lookalike, strlen(row->lookalike)) != 0)
            continue;
        Paste paste;
        Reading reading;
        paste_open(&paste, text, NULL);
        read_whole(&paste, library, 1, false, &reading);
        if (reading.curve && !is_same(&reading, &(Reading){.curve = curve}) &&
            pasted_offer(pasted, row->name, reading.pasted.text.bytes, 0))
            pasted_note(pasted, "read as easel's own language; in %s it is %s", row->name,
                        reading.pasted.text.bytes);
        reading_free(&reading);
        paste_close(&paste);
    }
}
