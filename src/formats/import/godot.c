// Curve resources and animations in the text files of Godot 3 and 4.
#include "fit/fit.h"
#include "formats/import/godot_text.h"

#include <stdlib.h>
#include <string.h>

// A curve is used by a texture, that by a material, and that by a node.
enum { MOST_USERS = 6 };

// A heading in square brackets, and the properties under it.
typedef struct {
    bool is_curve;
    Span id, name, data; // empty if it has none
    Span used_as;        // the first property that refers to it, and the section that has that property
    size_t user;
    size_t first_track, track_count;
    GodotPlayback playback; // if it is an animation
} GodotSection;

typedef struct {
    FileReader reader;
    ARRAY_OF(GodotSection) sections;
    ARRAY_OF(GodotTrack) tracks;
    Table ids;
    bool file_is_curve;
    size_t at;             // of the next statement
    size_t section, track; // the next to make curves of, once all statements are read
} Godot;

bool godot_recognise(const char *text) {
    if (strstr(text, "[gd_resource") || strstr(text, "[gd_scene") || strstr(text, "[sub_resource"))
        return true;
    return strstr(text, "_data = [") && strstr(text, "Vector2");
}

// A statement runs over line ends inside a string, as an embedded script does, or inside brackets. So that a
// missing bracket does not hide the rest of the file, a heading after an empty line ends it too.
static size_t statement_end(const char *text, size_t at) {
    if (text[at] == ';')
        return at + strcspn(text + at, "\n");
    bool in_string = false;
    for (size_t depth = 0; text[at += strcspn(text + at, "\\\"\n[](){}")]; at++) {
        if (in_string && text[at] == '\\' && text[at + 1])
            at++;
        else if (text[at] == '"')
            in_string = !in_string;
        else if (!in_string && text[at] == '\n' &&
                 (depth == 0 || (text[at + 1] == '\n' && text[at + 2] == '[')))
            break;
        else if (!in_string)
            depth = text[at] == '[' || text[at] == '(' || text[at] == '{' ? depth + 1
                    : text[at] != '\n' && text[at] != '\\' && depth > 0   ? depth - 1
                                                                          : depth;
    }
    return at;
}

// The string or the bare word that starts a span.
static Span first_value(const char *text, Span span) {
    span = span_trimmed(text, span);
    const bool is_quoted = span.length > 0 && text[span.offset] == '"';
    const size_t start = span.offset + is_quoted;
    size_t end = start;
    while (end < span_end(span) && !strchr(is_quoted ? "\"" : " \t\n])", text[end]))
        end += text[end] == '\\' && end + 1 < span_end(span) ? 2 : 1;
    return (Span){start, end - start};
}

static Span attribute(const char *text, Span heading, const char *name) {
    const size_t length = strlen(name);
    for (size_t at = heading.offset + 1; at + length < span_end(heading); at++)
        if (ascii_is_space(text[at - 1]) && strncmp(text + at, name, length) == 0 && text[at + length] == '=')
            return first_value(text, (Span){at + length + 1, span_end(heading) - at - length - 1});
    return (Span){0, 0};
}

static bool spells(const char *text, Span span, const char *word) {
    return text_is_word(text + span.offset, span.length, word);
}

static void read_heading(Godot *godot, Span heading) {
    const char *text = godot->reader.text, *kind = text + heading.offset;
    const bool is_curve = spells(text, attribute(text, heading, "type"), "Curve");
    GodotSection section = {.name = attribute(text, heading, "name"), .playback.length = 1};
    if (text_starts_with(kind, "[gd_")) {
        godot->file_is_curve = is_curve;
    } else if (text_starts_with(kind, "[resource")) {
        section.is_curve = godot->file_is_curve;
    } else if (text_starts_with(kind, "[sub_resource")) {
        section.is_curve = is_curve;
        section.id = attribute(text, heading, "id");
        table_put(&godot->ids, text_hash(text + section.id.offset, section.id.length),
                  (int32_t)godot->sections.count);
    }
    ARRAY_PUSH(godot->sections, section);
}

// Godot needs a track's type before its other properties, so that is where one starts.
static void read_track_property(Godot *godot, GodotSection *section, Span key, Span value) {
    const char *text = godot->reader.text;
    size_t last_part = span_end(key);
    while (text[last_part - 1] != '/')
        last_part--;
    key = (Span){last_part, span_end(key) - last_part};
    if (spells(text, key, "type")) {
        section->first_track = godot->tracks.count - section->track_count++;
        ARRAY_PUSH(godot->tracks, (GodotTrack){.type = first_value(text, value)});
    }
    if (section->track_count == 0)
        return;
    GodotTrack *track = &godot->tracks.items[godot->tracks.count - 1];
    const char *quote = memchr(text + value.offset, '"', value.length);
    if (spells(text, key, "path") && quote)
        track->path =
            first_value(text, (Span){(size_t)(quote - text), span_end(value) - (size_t)(quote - text)});
    else if (spells(text, key, "interp"))
        track->interpolation = value;
    else if (spells(text, key, "keys"))
        track->keys = value;
    else if (spells(text, key, "enabled"))
        track->is_disabled = spells(text, value, "false");
    else if (spells(text, key, "loop_wrap"))
        track->never_wraps = spells(text, value, "false");
}

static void read_property(Godot *godot, Span statement) {
    static const char reference[] = "SubResource(";
    const char *text = godot->reader.text, *equals = memchr(text + statement.offset, '=', statement.length);
    if (!equals)
        return;
    const size_t sign = (size_t)(equals - text), current = godot->sections.count - 1;
    const Span key = span_trimmed(text, (Span){statement.offset, sign - statement.offset});
    const Span value = span_trimmed(text, (Span){sign + 1, span_end(statement) - sign - 1});
    GodotSection *section = &godot->sections.items[current];
    if (spells(text, key, "_data")) {
        section->data = value;
        section->is_curve |= current == 0; // pasted without its heading
    } else if (text_starts_with(text + key.offset, "tracks/")) {
        read_track_property(godot, section, key, value);
    } else if (spells(text, key, "length")) {
        take_number(&(const char *){text + value.offset}, &section->playback.length);
    } else if (spells(text, key, "loop") || spells(text, key, "loop_mode")) {
        section->playback.loop = spells(text, value, "true") || spells(text, value, "1") ? WRAP_LOOP
                                 : spells(text, value, "2")                              ? WRAP_PINGPONG
                                                                                         : WRAP_HOLD;
    } else if (spells(text, key, "resource_name")) {
        section->name = first_value(text, value);
    } else if (value.length > strlen(reference) && text_starts_with(text + value.offset, reference)) {
        const Span id =
            first_value(text, (Span){value.offset + strlen(reference), value.length - strlen(reference)});
        int32_t used;
        if (table_get(&godot->ids, text_hash(text + id.offset, id.length), &used) &&
            !godot->sections.items[used].used_as.length) {
            godot->sections.items[used].used_as = key;
            godot->sections.items[used].user = current;
        }
    }
}

// Its own name, or else the node and the property that use it.
static void name_section(const Godot *godot, const GodotSection *named, Text *name) {
    const char *text = godot->reader.text;
    const GodotSection *section = named;
    Span property = {0, 0};
    for (int i = 0; i < MOST_USERS && !section->name.length && section->used_as.length; i++) {
        if (!property.length || spells(text, property, "curve"))
            property = section->used_as;
        section = &godot->sections.items[section->user];
    }
    name_append(name, "", text + section->name.offset, section->name.length);
    name_append(name, "/", text + property.offset, property.length);
    if (name->length == 0)
        name_append(name, "", text + named->id.offset, named->id.length);
}

// Vector2(x, y), two slopes, and two modes, which only the editor uses.
static bool take_point(const char **at, Key *key) {
    double numbers[6] = {0};
    bool read = take(at, "Vector2") && take(at, "(");
    for (size_t i = 0; read && i < COUNT_OF(numbers); i++)
        read = (i == 0 || take(at, ",")) && take_number(at, &numbers[i]) && (i != 1 || take(at, ")"));
    *key = (Key){numbers[0], numbers[1], numbers[2], numbers[3], KEY_DEFAULT_WEIGHT, KEY_DEFAULT_WEIGHT};
    return read;
}

static void read_curve(Collector *collector, const Godot *godot, const GodotSection *section) {
    Text name = {0};
    name_section(godot, section, &name);
    ImportedKeys frames = {0};
    const char *at = section->data.length ? godot->reader.text + section->data.offset : "[]";
    bool read = take(&at, "[");
    while (read && frames.keys.count <= CURVE_MAX_KEYS && !take(&at, "]")) {
        Key key;
        read = take_point(&at, &key) && (take(&at, ",") || *skip_spaces(at) == ']');
        ARRAY_PUSH(frames.keys, key);
    }
    if (read)
        collector_add_keys(collector, text_of(&name), &frames);
    else
        collector_skip(collector, text_of(&name),
                       "point %zu of its _data is not Vector2(x, y) and four finite numbers",
                       frames.keys.count ? frames.keys.count : 1);
    free(frames.keys.items);
    text_free(&name);
}

static void read_track(Collector *collector, const Godot *godot, const GodotSection *animation,
                       size_t index) {
    const GodotTrack *track = &godot->tracks.items[animation->first_track + index];
    Text name = {0};
    name_section(godot, animation, &name);
    name_append(&name, "/", godot->reader.text + track->path.offset, track->path.length);
    godot_read_track(collector, godot->reader.text, track, animation->playback, &name);
    text_free(&name);
}

static ReadStatus step(FileReader *reader) {
    Godot *godot = (Godot *)reader;
    const char *text = reader->text;
    if (godot->sections.count == 0) {
        // For what is pasted without its heading.
        ARRAY_PUSH(godot->sections, (GodotSection){.playback.length = FIT_LARGEST});
        godot->file_is_curve = true;
    }
    const size_t at = godot->at = (size_t)(skip_spaces(text + godot->at) - text);
    if (text[at]) {
        godot->at = statement_end(text, at);
        if (text[at] != ';')
            (text[at] == '[' ? read_heading : read_property)(godot, (Span){at, godot->at - at});
        reader->progress = 0.2 * share_of(godot->at, reader->length);
        return READ_MORE;
    }
    const GodotSection *section = &godot->sections.items[godot->section];
    Span read = section->data;
    if (section->is_curve)
        read_curve(reader->collector, godot, section);
    if (!section->is_curve && godot->track < section->track_count) {
        read = godot->tracks.items[section->first_track + godot->track].keys;
        read_track(reader->collector, godot, section, godot->track++);
    } else {
        godot->section++;
        godot->track = 0;
    }
    reader->progress = fmax(reader->progress, 0.2 + 0.8 * share_of(span_end(read), reader->length));
    return godot->section < godot->sections.count ? READ_MORE : READ_DONE;
}

static void release(FileReader *reader) {
    Godot *godot = (Godot *)reader;
    free(godot->tracks.items);
    free(godot->sections.items);
    table_free(&godot->ids);
}

const Importer GODOT_IMPORTER = {
    .extensions = ".tres .tscn ",
    .recognise = godot_recognise,
    .reader_size = sizeof(Godot),
    .step = step,
    .release = release,
};
