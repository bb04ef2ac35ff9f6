// W3C design tokens of the types cubicBezier and transition, and the older form with `value` and `type`.
#include "base/maths.h"
#include "base/number.h"
#include "curve/curve.h"
#include "formats/import/token_tree.h"

#include <stdlib.h>
#include <string.h>

enum { LONGEST_EASING = 16384, LONGEST_PATH = 400, MOST_CONTEXTS = 64 };

// A group whose members are being read.
typedef struct {
    json_t *group;
    void *member; // Jansson's iterator
    const char *type;
    size_t name_length;
} OpenGroup;

typedef struct {
    FileReader reader;
    TreeBuilder builder;
    bool is_built;
    TokenTree tree;
    ARRAY_OF(OpenGroup) open;
    Text name;
    Resolver resolver;
    size_t choice;  // of the resolver's contexts; the next to read
    Text context;   // names the choice that is being read
    Table defaults; // hashes of the curves of the first choice, which later ones need not repeat
} Tokens;

bool tokens_recognise(const char *text) {
    // Unity writes JSON too.
    return json5_is_likely(text) && !strstr(text, "\"m_Curve\"");
}

// It may be in quotes.
static bool number_of(const json_t *value, double *number) {
    *number = json_number_value(value);
    return json_is_number(value) ||
           (json_is_string(value) && json_string_length(value) < sizeof(NumberText) &&
            number_parse(json_string_value(value), number));
}

// "200ms", or {"value": 200, "unit": "ms"}; 0 if it is neither.
static double seconds_of(Tokens *tokens, json_t *duration) {
    duration = tokens_resolve(&tokens->tree, duration, &(const char *){NULL});
    const char *unit =
        json_string_value(json_is_object(duration) ? json_object_get(duration, "unit") : duration);
    double number;
    number_of(json_object_get(duration, "value"), &number);
    if (json_is_string(duration) && json_string_length(duration) < sizeof(NumberText))
        unit = skip_spaces(unit + number_scan(unit, &number));
    return !unit ? 0 : strcmp(unit, "ms") == 0 ? number / 1000 : strcmp(unit, "s") == 0 ? number : 0;
}

// Adds the context to the name. Returns false if the curve is the same as by default.
static bool name_in_context(Tokens *tokens, uint64_t curve, double seconds) {
    const uint64_t hash =
        hash_double(hash_mix(text_hash(text_of(&tokens->name), tokens->name.length), curve), seconds) | 1;
    if (tokens->context.length == 0) {
        table_put(&tokens->defaults, hash, 0);
        return true;
    }
    text_append(&tokens->name, tokens->context.bytes);
    return !table_get(&tokens->defaults, hash, &(int32_t){0});
}

static void read_easing(Tokens *tokens, json_t *value, double seconds) {
    static const char *const coordinates[] = {"x1", "y1", "x2", "y2"};
    Collector *collector = tokens->reader.collector;
    if (json_is_string(value) && json_string_length(value) <= LONGEST_EASING) {
        if (name_in_context(tokens, text_hash(json_string_value(value), json_string_length(value)), seconds))
            collector_add(collector, text_of(&tokens->name), json_string_value(value), seconds);
        return;
    }
    double handles[4];
    uint64_t hash = 0;
    for (size_t i = 0; i < 4; i++) {
        json_t *given =
            json_array_size(value) == 4 ? json_array_get(value, i) : json_object_get(value, coordinates[i]);
        const json_t *number = tokens_resolve(&tokens->tree, given, &(const char *){NULL});
        if (!number_of(number, &handles[i])) {
            collector_skip(collector, text_of(&tokens->name), "%s",
                           given && !number ? tokens->tree.fault.message : "its value is not four numbers");
            return;
        }
        hash = hash_double(hash, handles[i]);
    }
    if (name_in_context(tokens, hash, seconds))
        collector_add_bezier(collector, text_of(&tokens->name), handles, seconds);
}

static bool is_easing_type(const char *type) {
    static const char *const types[] = {"cubicBezier", "cubic-bezier", "easing", "timingFunction",
                                        "transition"};
    for (size_t i = 0; type && i < COUNT_OF(types); i++)
        if (text_is_word(type, strlen(type), types[i]))
            return true;
    return false;
}

// Without a type to go by, four numbers could be a colour or margins, and `linear` a gradient.
static bool looks_like_easing(const Tokens *tokens, const json_t *value) {
    const char *text = json_string_value(value), *name = text_of(&tokens->name);
    if (text && (text_starts_with(text, "cubic-bezier(") || text_starts_with(text, "steps(") ||
                 text_starts_with(text, "linear(")))
        return true;
    return name_suggests_easing(name) &&
           (json_array_size(value) == 4 ||
            (text && (text_starts_with(text, "ease") || strcmp(text, "linear") == 0)));
}

// For a token of another type, which may be a slip for an easing's.
static bool has_doubtful_type(const Tokens *tokens, const json_t *value, const char *type) {
    Nearest nearest = {.typed = type, .length = strlen(type)};
    nearest_offer(&nearest, "cubicBezier");
    nearest_offer(&nearest, "timingFunction");
    return nearest.best || (strcmp(type, "color") != 0 && looks_like_easing(tokens, value));
}

static void read_token(Tokens *tokens, json_t *given, const char *type) {
    json_t *value = tokens_resolve(&tokens->tree, given, &type),
           *timing = json_object_get(value, "timingFunction");
    const bool may_be_easing = !type || strcmp(type, "other") == 0 || strcmp(type, "string") == 0;
    if (!timing && !is_easing_type(type) && !(may_be_easing && looks_like_easing(tokens, value))) {
        // It has no type to go by, and may have been an easing.
        if (!value && !type)
            collector_leave_out(tokens->reader.collector, text_of(&tokens->name), tokens->tree.fault.message);
        if (!may_be_easing && has_doubtful_type(tokens, value, type))
            collector_skip(tokens->reader.collector, text_of(&tokens->name),
                           "its type is '%.40s'; an easing's is cubicBezier", type);
        return;
    }
    const double seconds = seconds_of(tokens, json_object_get(value, "duration"));
    value = timing ? tokens_resolve(&tokens->tree, timing, &type) : value;
    if (value)
        read_easing(tokens, value, seconds);
    else
        collector_skip(tokens->reader.collector, text_of(&tokens->name), "%s", tokens->tree.fault.message);
}

// The tokens that easel exports keep their duration in a group beside their own, under the same key.
static double exported_seconds(Tokens *tokens, const char *key, const char *text) {
    if (tokens->open.count < 2)
        return 0;
    const json_t *durations = json_object_get(tokens->open.items[tokens->open.count - 2].group, "duration");
    const double seconds = seconds_of(tokens, token_value(json_object_get(durations, key)));
    // A spring that plays in its own time needs none.
    Curve *curve = seconds > 0 ? curve_compile(text, NULL, NULL) : NULL;
    const bool is_natural =
        curve && curve->natural_duration > 0 && fabs(curve->natural_duration - seconds) <= 0.001;
    curve_free(curve);
    return is_natural ? 0 : seconds;
}

// They also keep the curve itself, of which their value is only the nearest Bézier. Returns false if the
// token has no such curve, or someone has changed its value since.
static bool read_exported(Tokens *tokens, const char *key, json_t *token) {
    const json_t *own = json_object_get(json_object_get(token, "$extensions"), "easel");
    const char *text = json_string_value(json_object_get(own, "curve")),
               *name = json_string_value(json_object_get(own, "name"));
    if (!text)
        return false;
    if (!json_equal(token_value(token), json_object_get(own, "bezier"))) {
        collector_note(
            tokens->reader.collector,
            "%s was edited after easel exported it, so its value is read, and not its original curve",
            text_of(&tokens->name));
        return false;
    }
    const double seconds = exported_seconds(tokens, key, text);
    const size_t own_start = name && *name ? tokens->name.length : 0;
    text_append(&tokens->name, own_start ? name : "");
    if (name_in_context(tokens, text_hash(text, strlen(text)), seconds))
        collector_add(tokens->reader.collector, tokens->name.bytes + own_start, text, seconds);
    return true;
}

// A group's type holds for all that is in it.
static void visit(Tokens *tokens, json_t *node, const char *group_type) {
    if (!tokens_extend(&tokens->tree, node))
        collector_skip(tokens->reader.collector, text_of(&tokens->name), "%s", tokens->tree.fault.message);
    const char *own_type = json_string_value(token_field(node, "$type")),
               *type = own_type ? own_type : group_type;
    if (!token_is_group(node))
        read_token(tokens, token_value(node) ? token_value(node) : node, json_is_object(node) ? type : NULL);
    else if (tokens->open.count < JSON5_MAX_DEPTH)
        ARRAY_PUSH(tokens->open, (OpenGroup){node, json_object_iter(node), type, tokens->name.length});
}

static void visit_next_member(Tokens *tokens) {
    OpenGroup *open = &tokens->open.items[tokens->open.count - 1];
    if (!open->member) {
        tokens->open.count--;
        return;
    }
    const char *key = json_object_iter_key(open->member);
    json_t *member = json_object_iter_value(open->member);
    open->member = json_object_iter_next(open->group, open->member);
    const bool is_root = strcmp(key, "$root") == 0;
    text_truncate(&tokens->name, open->name_length);
    if (!is_root && open->name_length < LONGEST_PATH)
        name_append(&tokens->name, ".", key, strlen(key));
    if ((key[0] != '$' || is_root) && !read_exported(tokens, key, member))
        visit(tokens, member, open->type);
}

// A plain file has one tree of tokens, and a resolver one for each choice of contexts.
static ReadStatus start_next_tree(Tokens *tokens) {
    json_t *root = builder_root(&tokens->builder);
    if (tokens->choice == 0) {
        tokens->tree.budget = 1000000 + tokens->reader.length / 4;
        tokens->resolver =
            (Resolver){.collector = tokens->reader.collector,
                       .document = {.root = root, .budget = MOST_CONTEXTS * tokens->tree.budget / 8}};
    }
    if (tokens->choice == 0 && !is_resolver(root) && json_object_get(root, "sets"))
        collector_leave_out(tokens->reader.collector, "sets", "a resolver needs a resolutionOrder");
    json_decref(tokens->tree.root);
    tokens->tree.root = is_resolver(root)
                            ? resolver_tokens(&tokens->resolver, tokens->choice, &tokens->context)
                        : tokens->choice == 0 ? json_incref(root)
                                              : NULL;
    if (tokens->tree.root && tokens->choice > MOST_CONTEXTS)
        collector_skip(tokens->reader.collector, "the rest", "it is over the limit of %d contexts",
                       MOST_CONTEXTS);
    if (!tokens->tree.root || tokens->choice++ > MOST_CONTEXTS)
        return READ_DONE;
    text_clear(&tokens->name);
    visit(tokens, tokens->tree.root, NULL);
    return READ_MORE;
}

static ReadStatus step(FileReader *reader) {
    Tokens *tokens = (Tokens *)reader;
    if (!tokens->is_built) {
        if (!tokens->builder.parser.text)
            builder_start(&tokens->builder, reader->text);
        const ReadStatus status = builder_step(&tokens->builder, &reader->error);
        tokens->is_built = status == READ_DONE;
        reader->progress = share_of(tokens->builder.parser.at, reader->length) / 2;
        return status == READ_FAILED ? READ_FAILED : READ_MORE;
    }
    if (tokens->open.count == 0)
        return start_next_tree(tokens);
    visit_next_member(tokens);
    // Nothing counts the tokens beforehand, so each is taken to be of a usual size.
    reader->progress = fmin(0.99, reader->progress + share_of(32, reader->length));
    return READ_MORE;
}

static void release(FileReader *reader) {
    Tokens *tokens = (Tokens *)reader;
    json_decref(tokens->tree.root);
    json_decref(tokens->resolver.files);
    builder_free(&tokens->builder);
    free(tokens->open.items);
    text_free(&tokens->name);
    text_free(&tokens->context);
    table_free(&tokens->defaults);
}

const Importer TOKENS_IMPORTER = {
    .extensions = ".json .json5 .jsonc .tokens ",
    .recognise = tokens_recognise,
    .reader_size = sizeof(Tokens),
    .step = step,
    .release = release,
};
