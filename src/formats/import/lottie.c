// The easings of a Lottie animation: one for each pair of keys, and for each axis where they differ. A
// layer's name may come after its keys, so a first pass finds the lists of keys and the names around them,
// and a second reads those lists.
#include "base/maths.h"
#include "formats/import/importers.h"
#include "formats/import/json5.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_AXES = 4, LONGEST_PATH = 400, VALUES_A_STEP = 64 };

// The first pass is this share of the progress.
#define SCANNING_SHARE 0.25

// An object or array that is open, or that has a list of keys somewhere inside it.
typedef struct {
    size_t parent;
    Span key, name, type;
    size_t start;
    size_t keys_at;     // where its own list of keys starts, or 0
    size_t name_length; // of its whole name, once the second pass has reached it
    bool is_object, has_frame_rate, has_values;
    bool may_be_first_key;
} LottieScope;

// Both handles of a pair sit on its first key: o.x, o.y, i.x and i.y, each one number or one for each axis.
typedef struct {
    double time;
    bool holds, is_text;
    double handles[4][MOST_AXES];
    size_t axes[4];
} LottieKey;

typedef struct {
    FileReader reader;
    Json5Parser parser;
    ARRAY_OF(LottieScope) scopes; // in the file's order, after one that stands for the whole file
    size_t current;
    bool is_scanned, is_in_keys;
    LottieKey previous;
    double frame_rate;
    Text name, part;
} Lottie;

static bool recognise(const char *text) {
    // Design tokens may have a group named layers too.
    return json5_is_likely(text) && strstr(text, "\"layers\"") &&
           (strstr(text, "\"ks\"") || strstr(text, "\"fr\""));
}

static void scan_member(Lottie *lottie, LottieScope *scope) {
    const Json5Parser *parser = &lottie->parser;
    if (json5_key_is(parser, "nm") && parser->kind == JSON5_STRING) {
        scope->name = parser->value;
    } else if (json5_key_is(parser, "ty") && parser->kind == JSON5_STRING) {
        scope->type = parser->value;
    } else if (json5_key_is(parser, "fr")) {
        scope->has_frame_rate = true;
        lottie->frame_rate = lottie->current == 1 ? json5_number(parser) : lottie->frame_rate;
    } else if (json5_key_is(parser, "t") && scope->may_be_first_key) {
        const LottieScope *list = &lottie->scopes.items[scope->parent];
        lottie->scopes.items[list->parent].keys_at = list->start;
    }
}

static bool spells(const Lottie *lottie, Span span, const char *word) {
    return span.length == strlen(word) && memcmp(lottie->reader.text + span.offset, word, span.length) == 0;
}

static void scan_value(Lottie *lottie) {
    const Json5Parser *parser = &lottie->parser;
    LottieScope *scope = &lottie->scopes.items[lottie->current];
    if (parser->kind == JSON5_CLOSE) {
        lottie->scopes.count -= lottie->current + 1 == lottie->scopes.count && !scope->keys_at;
        lottie->current = scope->parent;
        return;
    }
    if (scope->is_object)
        scan_member(lottie, scope);
    const bool is_first = !scope->has_values;
    scope->has_values = true;
    if (parser->kind != JSON5_OBJECT && parser->kind != JSON5_ARRAY)
        return;
    const LottieScope inner = {
        .parent = lottie->current,
        .key = parser->key,
        .start = parser->value.offset,
        .is_object = parser->kind == JSON5_OBJECT,
        .may_be_first_key = is_first && !scope->is_object && spells(lottie, scope->key, "k"),
    };
    lottie->current = lottie->scopes.count;
    ARRAY_PUSH(lottie->scopes, inner);
}

static ReadStatus scan_some(Lottie *lottie) {
    if (lottie->scopes.count == 0) {
        ARRAY_PUSH(lottie->scopes, (LottieScope){0});
        json5_start(&lottie->parser, lottie->reader.text, 0);
    }
    for (int i = 0; i < VALUES_A_STEP && json5_next(&lottie->parser) < JSON5_END; i++)
        scan_value(lottie);
    lottie->is_scanned = lottie->parser.kind == JSON5_END;
    lottie->reader.progress = SCANNING_SHARE * share_of(lottie->parser.at, lottie->reader.length);
    if (lottie->parser.kind != JSON5_ERROR)
        return READ_MORE;
    lottie->reader.error = lottie->parser.error;
    return READ_FAILED;
}

// The same letter means different things in a transform, a trimmed path and other shapes. NULL if it is none
// of these.
static const char *property_name(const Lottie *lottie, Span key, Span type) {
    static const struct {
        const char *type, *key, *name;
    } names[] = {
        {"tm", "s", "start"}, {"tm", "e", "end"},       {"tm", "o", "offset"},  {"rc", "s", "size"},
        {"el", "s", "size"},  {"rc", "r", "roundness"}, {"rd", "r", "radius"},  {"gf", "s", "start"},
        {"gs", "s", "start"}, {"sh", "ks", ""},         {NULL, "a", "anchor"},  {NULL, "p", "position"},
        {NULL, "s", "scale"}, {NULL, "r", "rotation"},  {NULL, "o", "opacity"}, {NULL, "c", "colour"},
        {NULL, "w", "width"}, {NULL, "sk", "skew"},     {NULL, "tm", "time"},   {NULL, "ks", ""},
        {NULL, "v", ""},
    };
    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (spells(lottie, key, names[i].key) && (!names[i].type || spells(lottie, type, names[i].type)))
            return names[i].name;
    return NULL;
}

// Appends the word or, if that is NULL, the string in the file.
static void append_part(Lottie *lottie, const char *word, Span string) {
    text_set(&lottie->part, word ? word : "");
    if (!word)
        json5_append_string(&lottie->parser, string, &lottie->part);
    if (lottie->name.length < LONGEST_PATH)
        name_append(&lottie->name, "/", lottie->part.bytes, lottie->part.length);
}

static void read_coordinate(Json5Parser *parser, double values[MOST_AXES], size_t *axes) {
    *axes = parser->kind != JSON5_ARRAY;
    values[0] = json5_number(parser);
    if (parser->kind != JSON5_ARRAY)
        return;
    for (const size_t depth = parser->depth; json5_next_inside(parser, depth);)
        if (*axes < MOST_AXES)
            values[(*axes)++] = json5_number(parser);
}

static LottieKey read_key(Json5Parser *parser) {
    LottieKey key = {.handles = {{NAN}, {NAN}, {NAN}, {NAN}}};
    const bool is_object = parser->kind == JSON5_OBJECT;
    for (const size_t depth = parser->depth; is_object && json5_next_inside(parser, depth);) {
        if (json5_key_is(parser, "t")) {
            key.time = json5_number(parser);
        } else if (json5_key_is(parser, "h")) {
            key.holds = parser->kind == JSON5_TRUE || fabs(json5_number(parser)) > 0;
        } else if (json5_key_is(parser, "s")) {
            key.is_text = parser->kind == JSON5_OBJECT;
        } else if (parser->kind == JSON5_OBJECT && (json5_key_is(parser, "o") || json5_key_is(parser, "i"))) {
            for (const size_t x = json5_key_is(parser, "o") ? 0 : 2; json5_next_inside(parser, depth + 1);) {
                const size_t which = x + json5_key_is(parser, "y");
                if (which > x || json5_key_is(parser, "x"))
                    read_coordinate(parser, key.handles[which], &key.axes[which]);
            }
        }
    }
    key.time = isnan(key.time) ? 0 : key.time;
    return key;
}

static void add_pair(Lottie *lottie, const LottieKey *key, double seconds) {
    Collector *collector = lottie->reader.collector;
    if (key->holds) {
        collector_add(collector, lottie->name.bytes, "step-end", seconds);
        return;
    }
    size_t axes = 1;
    for (size_t i = 0; i < 4; i++)
        axes = key->axes[i] > axes ? key->axes[i] : axes;
    double handles[MOST_AXES][4];
    bool differ = false;
    for (size_t axis = 0; axis < axes; axis++) {
        for (size_t i = 0; i < 4; i++) {
            const double given = key->handles[i][axis < key->axes[i] ? axis : 0];
            if (isnan(given)) {
                collector_skip(collector, lottie->name.bytes,
                               "its handles i and o are missing or not numbers");
                return;
            }
            // Players keep a handle's time within its pair.
            handles[axis][i] = i % 2 ? given : clamp(given, 0, 1);
            differ |= handles[axis][i] != handles[0][i];
        }
    }
    for (size_t axis = 0, length = lottie->name.length; axis < (differ ? axes : 1); axis++) {
        name_append(&lottie->name, " ", &"xyzw"[axis], differ);
        collector_add_bezier(collector, lottie->name.bytes, handles[axis], seconds);
        text_truncate(&lottie->name, length);
    }
}

static void read_next_key(Lottie *lottie) {
    lottie->is_in_keys = json5_next_inside(&lottie->parser, 1);
    if (!lottie->is_in_keys)
        return;
    const LottieKey key = read_key(&lottie->parser), *previous = &lottie->previous;
    text_truncate(&lottie->name, lottie->scopes.items[lottie->current].name_length);
    text_append(&lottie->name, " ");
    append_number(&lottie->name, nearbyint(100 * previous->time) / 100);
    text_append(&lottie->name, "-");
    append_number(&lottie->name, nearbyint(100 * key.time) / 100);
    add_pair(lottie, previous, (key.time - previous->time) / lottie->frame_rate);
    lottie->previous = key;
}

static void enter_scope(Lottie *lottie, LottieScope *scope) {
    const LottieScope *parent = &lottie->scopes.items[scope->parent];
    text_truncate(&lottie->name, parent->name_length);
    if (scope->is_object && parent->is_object)
        append_part(lottie, property_name(lottie, scope->key, parent->type), scope->key);
    // The animation's own name would start every curve's.
    if (!scope->has_frame_rate)
        append_part(lottie, NULL, scope->name);
    scope->name_length = lottie->name.length;
    if (!scope->keys_at)
        return;
    json5_start(&lottie->parser, lottie->reader.text, scope->keys_at);
    json5_next(&lottie->parser);
    json5_next(&lottie->parser);
    lottie->previous = read_key(&lottie->parser);
    // A text layer's keys swap whole documents, with no easing.
    lottie->is_in_keys = !lottie->previous.is_text;
}

static ReadStatus step(FileReader *reader) {
    Lottie *lottie = (Lottie *)reader;
    if (!lottie->is_scanned)
        return scan_some(lottie);
    if (lottie->is_in_keys) {
        read_next_key(lottie);
        reader->progress = lerp(SCANNING_SHARE, 1, share_of(lottie->parser.at, reader->length));
    } else if (++lottie->current < lottie->scopes.count) {
        enter_scope(lottie, &lottie->scopes.items[lottie->current]);
    }
    return lottie->current < lottie->scopes.count ? READ_MORE : READ_DONE;
}

static void release(FileReader *reader) {
    Lottie *lottie = (Lottie *)reader;
    free(lottie->scopes.items);
    text_free(&lottie->name);
    text_free(&lottie->part);
}

const Importer LOTTIE_IMPORTER = {
    .extensions = ".json ",
    .recognise = recognise,
    .reader_size = sizeof(Lottie),
    .step = step,
    .release = release,
};
