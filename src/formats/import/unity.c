// Unity's AnimationCurves, wherever they are serialised: presets, clips, assets, scenes, the clipboard. The
// clipboard's JSON is read as YAML too, which unlike JSON allows its bare Infinity.
#include "base/number.h"
#include "curve/curve.h"
#include "formats/import/importers.h"
#include "formats/yaml/tree.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { CLIP_PIECE_BYTES = 1 << 14 };

static const char CLIP_HEADING[] = "AnimationClip:\n";
static const char CLIPBOARD_PREFIX[] = "UnityEditor.AnimationCurveWrapperJSON:";

// One object of a file. libyaml cannot read Unity's "--- !u!" lines, so the file is split at them. A long
// clip is also split between its curves, so that each step is short.
typedef struct {
    Span body;
    Span list; // of a later piece of a clip: the line that opens the list that it goes on with
    size_t first_line;
    bool has_curve;
    const char *name; // NULL until it is asked for
} UnityDocument;

typedef struct {
    FileReader reader;
    ARRAY_OF(UnityDocument) documents;
    size_t at, line; // how far the text is split into documents
    bool is_in_clip;
    Span list;            // the clip's last field so far
    size_t next;          // the document to read, once it all is
    bool is_switched_off; // within a part of a particle system that does not play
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
        collector_skip(unity->reader.collector, name, "it is cut short at %s", unity->fault.message);
    else if (bad_field)
        collector_skip(unity->reader.collector, name, "the %s of key %zu is missing or not a number",
                       bad_field, frames.keys.count);
    else
        collector_add_keys(unity->reader.collector, name, &frames);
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
            collector_skip(unity->reader.collector, list->key, "compressed rotations cannot be read");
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

static bool is_off(const YamlNode *node, const char *name) {
    const char *flag = yaml_tree_text(node, name);
    return flag && strcmp(flag, "0") == 0;
}

// A particle system stores every module, and a curve for every axis, whether or not they are switched on.
static bool is_switched_off(const YamlNode *node, const YamlNode *child) {
    static const struct {
        const char *module, *flag, *when_on, *when_off; // the fields that play, each between spaces
    } switches[] = {
        {"SizeModule", "separateAxes", " y z ", ""},
        {"SizeBySpeedModule", "separateAxes", " y z ", ""},
        {"RotationModule", "separateAxes", " x y ", ""},
        {"RotationBySpeedModule", "separateAxes", " x y ", ""},
        {"ClampVelocityModule", "separateAxis", " x y z ", " magnitude "},
        {"NoiseModule", "separateAxes", " strengthY strengthZ remapY remapZ ", ""},
        {"NoiseModule", "remapEnabled", " remap remapY remapZ ", ""},
        {"InitialModule", "size3D", " startSizeY startSizeZ ", ""},
        {"InitialModule", "rotation3D", " startRotationX startRotationY ", ""},
    };
    if (!child->key)
        return false;
    const size_t length = strlen(child->key);
    for (size_t i = 0; node->key && i < COUNT_OF(switches); i++) {
        if (strcmp(node->key, switches[i].module) != 0 || !yaml_tree_field(node, switches[i].flag))
            continue;
        const char *idle = is_off(node, switches[i].flag) ? switches[i].when_on : switches[i].when_off;
        for (; *idle; idle++)
            if (*idle == ' ' && strncmp(idle + 1, child->key, length) == 0 && idle[1 + length] == ' ')
                return true;
    }
    return length > strlen("Module") && strcmp(child->key + length - strlen("Module"), "Module") == 0 &&
           is_off(child, "enabled");
}

static void walk(Unity *unity, const YamlNode *node) {
    if (is_curve(node) && unity->is_switched_off) {
        collector_leave_out(unity->reader.collector, text_of(&unity->name), "its module or axis is disabled");
        return;
    }
    if (is_curve(node)) {
        read_curve(unity, node, false);
        return;
    }
    const char *state = yaml_tree_text(node, "minMaxState");
    const size_t length = unity->name.length;
    // Both curves go by `scalar`; minScalar is only the lower of two constants.
    const double outer_multiplier = unity->multiplier;
    if (state && yaml_tree_field(node, "scalar") && !read_field(node, "scalar", NULL, &unity->multiplier)) {
        collector_skip(unity->reader.collector, text_of(&unity->name),
                       "its multiplier, scalar, is not a number");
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
            text_append_format(&unity->name, "%s %zu",
                               is_preset ? text_of(&unity->reader.collector->file_name) : "", position);
        else if (strcmp(label, "m_Curve") != 0 && strcmp(label, "m_Value") != 0 &&
                 strcmp(label, "m_Presets") != 0)
            append(unity, "/", label);
        const bool was_switched_off = unity->is_switched_off;
        unity->is_switched_off |= is_switched_off(node, child);
        walk(unity, child);
        unity->is_switched_off = was_switched_off;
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
        yaml_tree_read(&arena, unity->reader.text + owner->body.offset, owner->body.length, 1, &root, NULL);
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
static void append_without_excess_keys(Text *kept, const char *text, Span body) {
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
        text_append_bytes(kept, text + at, keys > CURVE_MAX_KEYS + 1 ? 0 : length);
        text_append(kept, text[at + length] ? "\n" : "");
    }
}

static void read_document(Unity *unity, UnityDocument document) {
    Arena arena = {0};
    YamlNode *root;
    Text body = {0};
    if (document.list.length > 0) {
        text_append(&body, CLIP_HEADING);
        text_append_bytes(&body, unity->reader.text + document.list.offset, document.list.length);
        document.first_line -= 2;
    }
    append_without_excess_keys(&body, unity->reader.text, document.body);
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
        collector_skip(unity->reader.collector, "the rest of an object", "%s", unity->fault.message);
    arena_free(&arena);
}

static void split_line(Unity *unity) {
    const char *text = unity->reader.text;
    const size_t at = unity->at, end = at + strcspn(text + at, "\n");
    unity->line++;
    if (strncmp(text + at, "---", 3) == 0) {
        const char *id = memchr(text + at, '&', end - at);
        if (id)
            table_put(&unity->ids, text_hash(id + 1, strcspn(id + 1, " \t\n")),
                      (int32_t)unity->documents.count);
        ARRAY_PUSH(unity->documents, (UnityDocument){.body.offset = end, .first_line = unity->line});
        unity->is_in_clip = text[end] && strncmp(text + end + 1, CLIP_HEADING, strlen(CLIP_HEADING)) == 0;
        unity->list = (Span){0, 0};
    } else if (unity->is_in_clip && strncmp(text + at, "  m_", 4) == 0) {
        unity->list = (Span){at, end + 1 - at};
    } else if (unity->list.length > 0 && strncmp(text + at, "  - curve:", 10) == 0 &&
               unity->documents.items[unity->documents.count - 1].body.length > CLIP_PIECE_BYTES) {
        ARRAY_PUSH(unity->documents, (UnityDocument){{at, 0}, unity->list, unity->line});
    }
    UnityDocument *document = &unity->documents.items[unity->documents.count - 1];
    for (size_t i = at; i < end && !document->has_curve; i++)
        document->has_curve = text[i] == 'm' && strncmp(text + i, "m_Curve", 7) == 0;
    unity->at = end + (text[end] != '\0');
    document->body.length = unity->at - document->body.offset;
}

static ReadStatus step(FileReader *reader) {
    Unity *unity = (Unity *)reader;
    if (unity->documents.count == 0) {
        const char *start = skip_spaces(reader->text);
        if (text_starts_with(start, CLIPBOARD_PREFIX))
            unity->at = (size_t)(start - reader->text) + strlen(CLIPBOARD_PREFIX);
        ARRAY_PUSH(unity->documents, (UnityDocument){.body.offset = unity->at, .first_line = 1});
        unity->multiplier = 1;
    }
    if (unity->at < reader->length) {
        split_line(unity);
        reader->progress = 0.05 * share_of(unity->at, reader->length);
        return READ_MORE;
    }
    const UnityDocument document = unity->documents.items[unity->next++];
    if (document.has_curve)
        read_document(unity, document);
    reader->progress = 0.05 + 0.95 * share_of(span_end(document.body), reader->length);
    if (unity->next < unity->documents.count)
        return READ_MORE;
    if (strstr(reader->text, ".m_Curve.Array.data["))
        collector_skip(reader->collector, "overrides of a prefab's keys",
                       "they are only parts of curves; open the prefab itself");
    return READ_DONE;
}

static void release(FileReader *reader) {
    Unity *unity = (Unity *)reader;
    free(unity->documents.items);
    table_free(&unity->ids);
    arena_free(&unity->names);
    text_free(&unity->name);
}

const Importer UNITY_IMPORTER = {
    .extensions = ".curves .curvesnormalized .particlecurves .anim .asset .prefab .unity ",
    .recognise = unity_recognise,
    .if_binary =
        "a binary Unity file; set Asset Serialization to Force Text in the project's Editor settings, and save it again",
    .reader_size = sizeof(Unity),
    .step = step,
    .release = release,
};
