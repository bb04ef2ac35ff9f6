// Android's interpolator resources, alone or inside an animator or an animated vector.
#include "base/number.h"
#include "formats/import/importers.h"

#include <expat.h>
#include <math.h>
#include <string.h>

enum { BYTES_A_STEP = 4096, MOST_DEPTH = 100 };

// In a formula, $1 and $2 stand for the attributes.
static const struct {
    const char *element, *formula;
    const char *attributes[2];
    double defaults[2];
} FORMULAS[] = {
    {"linearInterpolator", "linear"},
    {"accelerateInterpolator", "smoothstart(2*$1)", {"factor"}, {1}},
    {"decelerateInterpolator", "smoothstop(2*$1)", {"factor"}, {1}},
    {"accelerateDecelerateInterpolator", "easeInOutSine"},
    {"anticipateInterpolator", "easeInBack($1)", {"tension"}, {2}},
    {"overshootInterpolator", "easeOutBack($1)", {"tension"}, {2}},
    {"anticipateOvershootInterpolator", "in_out(easeInBack($1*$2))", {"tension", "extraTension"}, {2, 1.5}},
    {"cycleInterpolator", "sin(2*pi*$1*t)", {"cycles"}, {1}},
    {"bounceInterpolator",
     "1.1226*t | (t < 0.3535 ? 8*t^2 : t < 0.7408 ? 8*(t - 0.54719)^2 + 0.7 : t < 0.9644 ? 8*(t - 0.8526)^2 + 0.9 : "
     "8*(t - 1.0435)^2 + 0.95)"},
};

typedef struct {
    FileReader reader;
    XML_Parser parser;
    size_t at, depth;
    Text name;
    struct {
        size_t name_length;
        double seconds; // of the innermost animator
    } levels[MOST_DEPTH + 1];
} Android;

static bool recognise(const char *text) {
    return *skip_spaces(text) == '<' && strstr(text, "nterpolator");
}

// Whatever its namespace's prefix. NULL if it is absent.
static const char *attribute(const char **attributes, const char *name) {
    for (; *attributes; attributes += 2) {
        const char *colon = strchr(*attributes, ':');
        if (strcmp(colon ? colon + 1 : *attributes, name) == 0)
            return attributes[1];
    }
    return NULL;
}

// Leaves `number` alone if the attribute is absent.
static bool read_number(const char **attributes, const char *name, double *number, Error *error) {
    const char *text = attribute(attributes, name);
    // Android reads them as Java does, which allows 0.4f.
    NumberText plain = {{0}};
    const size_t length = text ? strlen(text) : 0;
    if (length > 0 && length < sizeof plain.text)
        memcpy(plain.text, text, length - (ascii_lower(text[length - 1]) == 'f'));
    return !text || number_parse(plain.text, number) ||
           error_set(error,
                     *text == '@' || *text == '?' ? "its %s is %.80s, which is in another file"
                                                  : "its %s, %.80s, is not a number",
                     name, text);
}

// Only a path whose last command is absolute shows where it ends without being traced.
static bool ends_elsewhere(const char *path) {
    double last[2] = {1, 1};
    char command = 'M';
    for (size_t length; *path; path += length ? length : 1) {
        double number;
        length = number_scan(path, &number);
        command = (char)(ascii_is_letter(*path) ? *path : command);
        last[0] = length ? last[1] : last[0];
        last[1] = length ? number : last[1];
    }
    return strchr("LCSQT", command) && fmax(fabs(last[0] - 1), fabs(last[1] - 1)) > 1e-3;
}

static bool write_path_data(const char *path, Text *text, Error *error) {
    if (*path == '@' || *path == '?')
        return error_set(error, "its pathData is %.80s, which is in another file", path);
    // A path starts at the origin unless it moves first.
    text_append_format(text, "%s%s", ascii_lower(*path) == 'm' ? "" : "M0,0 ", path);
    return !ends_elsewhere(path) || error_set(error, "its path does not end at (1, 1), as Android requires");
}

static bool write_path(const char **attributes, Text *text, Error *error) {
    static const char *const names[] = {"controlX1", "controlY1", "controlX2", "controlY2"};
    if (attribute(attributes, "pathData"))
        return write_path_data(skip_spaces(attribute(attributes, "pathData")), text, error);
    double p[] = {NAN, NAN, NAN, NAN};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (!read_number(attributes, names[i], &p[i], error))
            return false;
    // One control point makes a quadratic, which is raised to a cubic.
    const bool is_quadratic = isnan(p[2]) && isnan(p[3]);
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        const double number = is_quadratic ? (2 * p[i % 2] + (i >= 2)) / 3 : p[i];
        if (isnan(number))
            return error_set(error, "it has no %s", names[i]);
        text_append_format(text, "%s%s", i ? ", " : "cubic-bezier(", number_significant(number, 12).text);
    }
    text_append(text, ")");
    return true;
}

static bool write_formula(size_t row, const char **attributes, Text *text, Error *error) {
    for (const char *at = FORMULAS[row].formula; *at; at++) {
        if (*at != '$') {
            text_append_bytes(text, at, 1);
            continue;
        }
        const int which = *++at - '1';
        double number = FORMULAS[row].defaults[which];
        if (!read_number(attributes, FORMULAS[row].attributes[which], &number, error))
            return false;
        text_append(text, number_exact(number).text);
    }
    return true;
}

static void read_element(Android *android, const char *element, const char **attributes) {
    Collector *collector = android->reader.collector;
    Text text = {0};
    Error error = {0};
    if (strcmp(element, "pathInterpolator") == 0)
        write_path(attributes, &text, &error);
    for (size_t row = 0; row < COUNT_OF(FORMULAS); row++)
        if (strcmp(element, FORMULAS[row].element) == 0)
            write_formula(row, attributes, &text, &error);
    if (attribute(attributes, "interpolator"))
        error_set(&error, "its interpolator is %.80s, which is in another file",
                  attribute(attributes, "interpolator"));
    if (*error.message)
        collector_skip(collector, text_of(&android->name), "%s", error.message);
    else if (text.length > 0)
        collector_add(collector, text_of(&android->name), text.bytes,
                      android->levels[android->depth].seconds);
    text_free(&text);
}

static void open_element(void *context, const char *element, const char **attributes) {
    Android *android = context;
    if (++android->depth > MOST_DEPTH) {
        XML_StopParser(android->parser, XML_FALSE);
        return;
    }
    const char *part = attribute(attributes, strcmp(element, "target") == 0 ? "name" : "propertyName");
    double milliseconds = 1000 * android->levels[android->depth - 1].seconds;
    read_number(attributes, "duration", &milliseconds, NULL);
    text_truncate(&android->name, android->levels[android->depth - 1].name_length);
    name_append(&android->name, "/", part ? part : "", part ? strlen(part) : 0);
    android->levels[android->depth].name_length = android->name.length;
    android->levels[android->depth].seconds = milliseconds / 1000;
    read_element(android, element, attributes);
}

static void close_element(void *context, const char *element) {
    (void)element;
    ((Android *)context)->depth--;
}

static ReadStatus step(FileReader *reader) {
    Android *android = (Android *)reader;
    if (!android->parser) {
        // The text is UTF-8 by now, whatever it declares.
        android->parser = XML_ParserCreate("UTF-8");
        if (!android->parser)
            memory_ran_out();
        XML_SetUserData(android->parser, android);
        XML_SetElementHandler(android->parser, open_element, close_element);
        android->at = (size_t)(skip_spaces(reader->text) - reader->text);
    }
    // Ends at a tag, so that Expat never has to start a long one again.
    const size_t left = reader->length - android->at;
    const size_t length =
        left <= BYTES_A_STEP ? left : BYTES_A_STEP + strcspn(reader->text + android->at + BYTES_A_STEP, "<");
    const bool is_sound =
        XML_Parse(android->parser, reader->text + android->at, (int)length, length == left) == XML_STATUS_OK;
    android->at += length;
    reader->progress = share_of(android->at, reader->length);
    const enum XML_Error fault = XML_GetErrorCode(android->parser);
    if (is_sound)
        return length == left ? READ_DONE : READ_MORE;
    if (fault == XML_ERROR_ABORTED)
        return READER_FAIL(reader, "it is nested over the limit of %d levels", MOST_DEPTH);
    if (fault == XML_ERROR_NO_MEMORY)
        return READER_FAIL(reader, "there is not enough memory to read it");
    return READER_FAIL(reader, "line %lu is not valid XML: %s",
                       (unsigned long)XML_GetCurrentLineNumber(android->parser), XML_ErrorString(fault));
}

static void release(FileReader *reader) {
    Android *android = (Android *)reader;
    XML_ParserFree(android->parser);
    text_free(&android->name);
}

const Importer ANDROID_IMPORTER = {
    .extensions = ".xml ",
    .recognise = recognise,
    .reader_size = sizeof(Android),
    .step = step,
    .release = release,
};
