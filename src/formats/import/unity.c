// Unity's AnimationCurves, wherever they are serialised: presets, clips, assets, scenes, the clipboard. The
// clipboard's JSON is read as YAML too, which unlike JSON allows its bare Infinity.
#include "base/number.h"
#include "curve/curve.h"
#include "formats/import/importers.h"
#include "formats/yaml/tree.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static const char CLIPBOARD_PREFIX[] = "UnityEditor.AnimationCurveWrapperJSON:";

// One object of a file. libyaml cannot read Unity's "--- !u!" lines, so the file is split at them.
typedef struct {
    Span body;
    size_t first_line;
    bool has_curve;
    const char *name; // NULL until it is asked for
} UnityDocument;

typedef struct {
    Collector *collector;
    const char *text;
    ARRAY_OF(UnityDocument) documents;
    Table ids;
    Arena names;
    Text name;
    Error fault;       // why the object that is being read stops short, if it does
    double multiplier; // of the particle value that is being read; otherwise 1
} Unity;

bool unity_recognise(const char *text) {
    const char *start = skip_spaces(text);
    return strstr(text, "\"m_Curve\"") || strstr(text, "m_Curve:") || text_starts_with(start, "%YAML") ||
           text_starts_with(start, "--- !u!") || text_starts_with(start, CLIPBOARD_PREFIX);
}

// A field of a key is a number, or in a clip perhaps a vector, of which `axis` is wanted.
static bool read_field(const YamlNode *key, const char *name, const char *axis, double *number) {
    const YamlNode *field = yaml_tree_field(key, name);
    const char *text = field && axis && !field->scalar ? yaml_tree_text(field, axis)
                       : field                         ? field->scalar
                                                       : NULL;
    if (text && strstr(name, "Slope") && text_starts_with(text + (*text == '-'), "Infinity")) {
        *number = INFINITY;
        return true;
    }
    return text && number_parse(text, number);
}

// Returns the name of the field that is missing or is not a number, or NULL.
static const char *read_key(const YamlNode *node, const char *axis, Key *key) {
    enum { WEIGHTED_IN = 1, WEIGHTED_OUT = 2, WEIGHTED_BOTH = 3 };
    static const char *const names[] = {"time", "value", "inSlope", "outSlope", "inWeight", "outWeight"};
    double numbers[] = {0, 0, 0, 0, KEY_DEFAULT_WEIGHT, KEY_DEFAULT_WEIGHT}, mode = 0;
    read_field(node, "weightedMode", NULL, &mode);
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        // Unused weights hold stale values.
        const bool is_used = i < 4 || mode == WEIGHTED_BOTH || mode == (i == 4 ? WEIGHTED_IN : WEIGHTED_OUT);
        if (is_used && !read_field(node, names[i], axis, &numbers[i]))
            return names[i];
    }
    *key = (Key){numbers[0], numbers[1], numbers[2], numbers[3], numbers[4], numbers[5]};
    return NULL;
}

static void read_axis(Unity *unity, const YamlNode *curve, const char *axis, bool in_clip) {
    const YamlNode *list = yaml_tree_field(curve, "m_Curve");
    const char *name = text_of(&unity->name), *bad_field = NULL;
    double wrap = -1;
    read_field(curve, "m_PostInfinity", NULL, &wrap);
    ImportedKeys frames = {.wrap = wrap == 1   ? WRAP_LOOP
                                   : wrap == 0 ? WRAP_PINGPONG
                                               : WRAP_HOLD,
                           .in_seconds = in_clip};
    for (const YamlNode *node = list->children; node && !bad_field && frames.keys.count <= CURVE_MAX_KEYS;
         node = node->next) {
        Key key = {0};
        bad_field = read_key(node, axis, &key);
        key.value *= unity->multiplier;
        key.in_slope *= isinf(key.in_slope) ? 1 : unity->multiplier;
        key.out_slope *= isinf(key.out_slope) ? 1 : unity->multiplier;
        ARRAY_PUSH(frames.keys, key);
    }
    if (!list->is_whole && frames.keys.count <= CURVE_MAX_KEYS)
        collector_skip(unity->collector, name, "it is cut short at %s", unity->fault.message);
    else if (bad_field)
        collector_skip(unity->collector, name, "the %s of key %zu is missing or not a number", bad_field,
                       frames.keys.count);
    else
        collector_add_keys(unity->collector, name, &frames);
    free(frames.keys.items);
}

static bool is_curve(const YamlNode *node) {
    const YamlNode *list = yaml_tree_field(node, "m_Curve");
    return list && !list->scalar && !(list->children && list->children->key);
}

static void append(Unity *unity, const char *separator, const char *part) {
    if (part)
        name_append(&unity->name, separator, part, strlen(part));
}

static void read_curve(Unity *unity, const YamlNode *curve, bool in_clip) {
    const YamlNode *value = yaml_tree_field(yaml_tree_field(curve, "m_Curve")->children, "value");
    if (!value || value->scalar) {
        read_axis(unity, curve, NULL, in_clip);
        return;
    }
    const size_t length = unity->name.length;
    for (const char *axis = "x\0y\0z\0w\0"; *axis; axis += 2) {
        append(unity, ".", axis);
        if (yaml_tree_field(value, axis))
            read_axis(unity, curve, axis, in_clip);
        text_truncate(&unity->name, length);
    }
}

// A clip stores most curves twice. Vectors get the names of their copies in m_EditorCurves, so that the
// collector sees that they are duplicates.
static void read_clip(Unity *unity, const YamlNode *clip) {
    static const struct {
        const char *list, *attribute;
    } vectors[] = {{"m_PositionCurves", "m_LocalPosition"},
                   {"m_ScaleCurves", "m_LocalScale"},
                   {"m_RotationCurves", "m_LocalRotation"},
                   {"m_EulerCurves", "localEulerAnglesRaw"}};
    const size_t length = unity->name.length;
    for (const YamlNode *list = clip->children; list; list = list->next) {
        const char *attribute = NULL;
        for (size_t i = 0; list->key && i < COUNT_OF(vectors); i++)
            attribute = strcmp(list->key, vectors[i].list) == 0 ? vectors[i].attribute : attribute;
        if (list->key && strcmp(list->key, "m_CompressedRotationCurves") == 0 && list->children)
            collector_skip(unity->collector, list->key, "compressed rotations cannot be read");
        for (const YamlNode *item = list->children; item; item = item->next) {
            const YamlNode *curve = yaml_tree_field(item, "curve");
            append(unity, "/", yaml_tree_text(item, "path"));
            append(unity, "/", attribute ? attribute : yaml_tree_text(item, "attribute"));
            if (is_curve(curve))
                read_curve(unity, curve, true);
            text_truncate(&unity->name, length);
        }
    }
}

// A particle system's value keeps both of its curves, even while it is a constant or uses only one.
static bool is_unused(const char *state, const YamlNode *child) {
    if (!state || !child->key)
        return false;
    return strcmp(state, "2") != 0 && (strcmp(state, "1") != 0 || strcmp(child->key, "minCurve") == 0);
}

static void walk(Unity *unity, const YamlNode *node) {
    if (is_curve(node)) {
        read_curve(unity, node, false);
        return;
    }
    const char *state = yaml_tree_text(node, "minMaxState");
    const size_t length = unity->name.length;
    // Both curves go by `scalar`; minScalar is only the lower of two constants.
    const double outer_multiplier = unity->multiplier;
    if (state && yaml_tree_field(node, "scalar") && !read_field(node, "scalar", NULL, &unity->multiplier)) {
        collector_skip(unity->collector, text_of(&unity->name), "its multiplier, scalar, is not a number");
        return;
    }
    size_t position = 1;
    for (const YamlNode *child = node->children; child; child = child->next, position++) {
        if (child->scalar || is_unused(state, child))
            continue;
        const char *label = child->key ? child->key : yaml_tree_text(child, "m_Name");
        label = label ? label : yaml_tree_text(child, "name");
        const bool is_preset = node->key && strcmp(node->key, "m_Presets") == 0;
        if (!label || !*label)
            text_append_format(&unity->name, "%s %zu", is_preset ? text_of(&unity->collector->file_name) : "",
                               position);
        else if (strcmp(label, "m_Curve") != 0 && strcmp(label, "m_Value") != 0 &&
                 strcmp(label, "m_Presets") != 0)
            append(unity, "/", label);
        walk(unity, child);
        text_truncate(&unity->name, length);
    }
    unity->multiplier = outer_multiplier;
}

// A component goes by the name of its game object, which is another document.
static const char *name_of(Unity *unity, const YamlNode *object) {
    const char *own = yaml_tree_text(object, "m_Name");
    const char *id = yaml_tree_text(yaml_tree_field(object, "m_GameObject"), "fileID");
    int32_t index;
    if ((own && *own) || !id || !table_get(&unity->ids, text_hash(id, strlen(id)), &index))
        return own;
    UnityDocument *owner = &unity->documents.items[index];
    if (!owner->name) {
        Arena arena = {0};
        YamlNode *root;
        yaml_tree_read(&arena, unity->text + owner->body.offset, owner->body.length, 1, &root, NULL);
        const char *name = yaml_tree_text(root ? root->children : NULL, "m_Name");
        Text part = {0};
        name_append(&part, "", name ? name : "", name ? strlen(name) : 0);
        owner->name = arena_copy_text(&unity->names, text_of(&part), part.length);
        text_free(&part);
        arena_free(&arena);
    }
    return owner->name;
}

// libyaml would take seconds over a million keys, so those after the first that is too many become empty
// lines.
static Text without_excess_keys(const char *text, Span body) {
    Text kept = {0};
    size_t keys = 0, key_margin = 0;
    bool follows_name = false;
    for (size_t at = body.offset, length; at < span_end(body); at += length + 1) {
        const size_t margin = strspn(text + at, " ");
        const char first = text[at + margin];
        length = strcspn(text + at, "\n");
        if (first == '-' && (keys > 0 ? margin == key_margin : follows_name)) {
            keys++;
            key_margin = margin;
        } else if (margin <= key_margin && margin < length) {
            keys = 0;
        }
        follows_name = text_starts_with(text + at + margin, "m_Curve:");
        text_append_bytes(&kept, text + at, keys > CURVE_MAX_KEYS + 1 ? 0 : length);
        text_append(&kept, text[at + length] ? "\n" : "");
    }
    return kept;
}

static void read_document(Unity *unity, UnityDocument document) {
    Arena arena = {0};
    YamlNode *root;
    Text body = without_excess_keys(unity->text, document.body);
    const bool read =
        yaml_tree_read(&arena, text_of(&body), body.length, document.first_line, &root, &unity->fault);
    text_free(&body);
    // An object's fields are under the name of its class.
    const YamlNode *object = root && root->children && !root->children->next ? root->children : root;
    text_clear(&unity->name);
    if (object && object->key && strcmp(object->key, "AnimationClip") == 0) {
        read_clip(unity, object);
    } else if (object) {
        if (!yaml_tree_field(object, "m_Presets"))
            append(unity, "", name_of(unity, object));
        walk(unity, is_curve(root) ? root : object);
    }
    if (!read)
        collector_skip(unity->collector, "the rest of an object", "%s", unity->fault.message);
    arena_free(&arena);
}

static void split(Unity *unity, size_t start) {
    const char *text = unity->text;
    UnityDocument document = {.body.offset = start, .first_line = 1};
    size_t at = start;
    for (size_t line = 1; text[at]; line++) {
        const size_t end = at + strcspn(text + at, "\n");
        if (strncmp(text + at, "---", 3) == 0) {
            document.body.length = at - document.body.offset;
            ARRAY_PUSH(unity->documents, document);
            document = (UnityDocument){.body.offset = end, .first_line = line};
            const char *id = memchr(text + at, '&', end - at);
            if (id)
                table_put(&unity->ids, text_hash(id + 1, strcspn(id + 1, " \t\n")),
                          (int32_t)unity->documents.count);
        }
        for (; at < end && !document.has_curve; at++)
            document.has_curve = text[at] == 'm' && strncmp(text + at, "m_Curve", 7) == 0;
        at = end + (text[end] != '\0');
    }
    document.body.length = at - document.body.offset;
    ARRAY_PUSH(unity->documents, document);
}

bool unity_read(Collector *collector, const char *text, Error *error) {
    (void)error;
    Unity unity = {.collector = collector, .text = text, .multiplier = 1};
    const char *start = skip_spaces(text);
    split(&unity,
          text_starts_with(start, CLIPBOARD_PREFIX) ? (size_t)(start - text) + strlen(CLIPBOARD_PREFIX) : 0);
    for (size_t i = 0; i < unity.documents.count; i++)
        if (unity.documents.items[i].has_curve)
            read_document(&unity, unity.documents.items[i]);
    if (strstr(text, ".m_Curve.Array.data["))
        collector_skip(collector, "overrides of a prefab's keys",
                       "they are only parts of curves; open the prefab itself");
    free(unity.documents.items);
    table_free(&unity.ids);
    arena_free(&unity.names);
    text_free(&unity.name);
    return true;
}
