#include "formats/yaml/by_hand.h"

#include "base/encoding.h"
#include "formats/yaml/writer.h"
#include "os/system.h"
#include "paste/clean.h"

#include <stdarg.h>
#include <string.h>

// Of a path in a message. A longer one would crowd out the cause.
enum { LONGEST_PATH = 90 };

bool yaml_fail(const YamlReader *reader, size_t line, const char *format, ...) {
    char cause[sizeof(Error)];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    return error_set(reader->error, "%.*s:%zu: %s", LONGEST_PATH,
                     strlen(reader->name) > LONGEST_PATH ? path_name(reader->name) : reader->name, line,
                     cause);
}

// A line as "indent, dashes, key: value # comment".
typedef struct {
    size_t length;
    size_t indent; // up to its key, or else its last dash
    Span value;    // empty if it has neither key nor dash
} YamlLine;

static YamlLine split_line(const char *text) {
    YamlLine line = {strcspn(text, "\n"), strspn(text, " ")};
    size_t at = line.indent;
    for (; text[at] == '-' && text[at + 1] == ' '; at += 1 + strspn(text + at + 1, " "))
        line.indent = at;
    size_t key_end = at;
    while (ascii_is_word(text[key_end]) || text[key_end] == '-')
        key_end++;
    if (key_end > at && text[key_end] == ':' && (!text[key_end + 1] || ascii_is_space(text[key_end + 1]))) {
        line.indent = at;
        at = key_end + 1 + strspn(text + key_end + 1, " \t");
    }
    size_t end = at;
    while (at > line.indent && end < line.length && !(text[end] == '#' && ascii_is_space(text[end - 1])))
        end++;
    while (end > at && ascii_is_space(text[end - 1]))
        end--;
    line.value = (Span){at, end - at};
    return line;
}

// As in: "Ease in" starts slowly
static bool goes_on_after_its_quote(const char *value, size_t length) {
    for (size_t at = 1; at + 1 < length; at++) {
        if (*value == '"' ? value[at] == '\\' : value[at] == '\'' && value[at + 1] == '\'')
            at++;
        else if (value[at] == *value)
            return value[at + 1] != ':';
    }
    return false;
}

static bool wants_quotes(const char *value, size_t length) {
    if (length == 0 || strchr("[{|>&!", *value))
        return false;
    if (*value == '*') // an alias, unless it is *emphasis*
        return memchr(value + 1, '*', length - 1) != NULL;
    if (strchr("\"'", *value))
        return goes_on_after_its_quote(value, length);
    bool has_colon = false;
    for (size_t at = 0; at < length; at++)
        has_colon |= value[at] == ':' && (at + 1 == length || value[at + 1] == ' ');
    return has_colon || strchr("`@%", *value);
}

// Lines keep their numbers.
static void add_missing_quotes(const char *text, Text *mended) {
    for (size_t value_indent = SIZE_MAX; *text;) {
        const YamlLine line = split_line(text);
        const char *value = text + line.value.offset;
        const size_t spaces = strspn(text, " "), whole = line.length + (text[line.length] == '\n');
        const bool carries_on = value_indent != SIZE_MAX && (spaces > value_indent || spaces == line.length);
        size_t copied = 0;
        if (!carries_on && wants_quotes(value, line.value.length)) {
            text_append_bytes(mended, text, line.value.offset);
            text_append(mended, "'");
            for (size_t at = 0; at < line.value.length; at++)
                text_append_bytes(mended, value[at] == '\'' ? "''" : value + at, value[at] == '\'' ? 2 : 1);
            text_append(mended, "'");
            copied = span_end(line.value);
        }
        text_append_bytes(mended, text + copied, whole - copied);
        if (!carries_on)
            value_indent = line.value.length > 0 && *value != '&' ? line.indent : SIZE_MAX;
        text += whole;
    }
}

// Text copied from a page or a chat comes with a code fence around it, and with no-break spaces in its
// layout.
static void strip_copy_marks(Text *text) {
    char *to = text->bytes;
    bool is_in_layout = true;
    for (const char *from = text->bytes; from && *from;) {
        const bool starts_line = to == text->bytes || to[-1] == '\n';
        if (starts_line && clean_fence_length(from) > 0) {
            from += strcspn(from, "\n");
            continue;
        }
        const bool is_space = is_in_layout && strncmp(from, YAML_NO_BREAK_SPACE, 2) == 0;
        const char taken = (char)(is_space ? ' ' : *from);
        is_in_layout = taken == '\n' ||
                       (is_in_layout && (strchr(" -:", taken) || ascii_is_word(taken)) &&
                        !(to - text->bytes >= 2 && to[-1] == ' ' && !strchr(" -\n", to[-2]) && taken != ' '));
        *to++ = taken;
        from += is_space ? 2 : 1;
    }
    if (to) {
        *to = '\0';
        text->length = (size_t)(to - text->bytes);
    }
}

// Rewords libyaml's messages, which speak of tokens and block mappings, for people who do not know YAML.
static bool explain_syntax(const YamlReader *reader, const char *text, const char *problem) {
    static const char *const causes[][2] = {
        {"unexpected end of stream", "a quote that opens here is never closed"},
        {"expected ',' or ']'", "a [ that opens here is never closed, or holds a curve that needs quotes"},
        {"expected ',' or '}'", "a { that opens here is never closed, or holds text that needs quotes"},
        {"flow node", "something is missing in the brackets here"},
        {"expected ':'", "a key here needs a colon and a space after it, or text needs indenting"},
        {"mapping values", "this line is indented too far, or its text needs quotes"},
        {"while parsing a block",
         "this line is not lined up with the lines above it; text of several lines needs a | after its key"},
        {"block sequence entries",
         "a list must start on a line of its own, and text that starts with a dash needs quotes"},
    };
    const size_t line = reader->file.fault_line;
    for (size_t passed = 1; passed < line && strchr(text, '\n'); passed++)
        text = strchr(text, '\n') + 1;
    if (text[strspn(text, " ")] == '\t')
        return yaml_fail(reader, line, "this line is indented with a tab; YAML takes only spaces");
    for (size_t i = 0; i < COUNT_OF(causes); i++)
        if (strstr(problem, causes[i][0]))
            return yaml_fail(reader, line, "%s", causes[i][1]);
    return yaml_fail(reader, line, "this is not YAML: %s", problem);
}

bool yaml_reader_open(YamlReader *reader, const char *bytes, size_t length) {
    Text text = {0}, mended = {0};
    Error fault;
    const bool is_text = encoding_decode(bytes, length, &text);
    strip_copy_marks(&text);
    bool read = is_text && yaml_file_read(&reader->file, text_of(&text), text.length, &fault);
    if (reader->file.has_syntax_fault) {
        add_missing_quotes(text_of(&text), &mended);
        if (mended.length > text.length) {
            yaml_file_free(&reader->file);
            read = yaml_file_read(&reader->file, mended.bytes, mended.length, &fault);
        }
    }
    if (!is_text)
        yaml_fail(reader, 1, "it is not a text file");
    else if (reader->file.has_syntax_fault)
        explain_syntax(reader, text_of(&text), fault.message);
    else if (!read)
        yaml_fail(reader, reader->file.fault_line, "%s", fault.message);
    text_free(&text);
    text_free(&mended);
    return read;
}

bool yaml_key_is(const char *key, const char *name) {
    for (; *key && (ascii_lower(*key) == ascii_lower(*name) || (*name == '-' && strchr(" _", *key))); key++)
        name++;
    return !*key && !*name;
}

const YamlNode *yaml_key_find(const YamlNode *map, const char *name) {
    for (const YamlNode *field = map ? map->children : NULL; field; field = field->next)
        if (field->key && yaml_key_is(field->key, name))
            return field;
    return NULL;
}

bool yaml_is_blank(const YamlNode *node) {
    return !node || (node->scalar && !*node->scalar);
}

static bool fail_on_unknown(const YamlReader *reader, const YamlNode *map, const YamlNode *field,
                            YamlFields *fields) {
    Nearest nearest = {.typed = field->key, .length = strlen(field->key)};
    Text advice = {0};
    for (size_t i = 0; fields->names[i]; i++) {
        nearest_offer(&nearest, fields->names[i]);
        text_append_format(&advice, "%s%s", i > 0 ? ", " : "its keys are ", fields->names[i]);
    }
    if (nearest.best) {
        text_clear(&advice);
        text_append_format(&advice, "did you mean %s?", nearest.best);
    } else if (map->is_in_brackets && yaml_is_blank(field)) {
        text_set(&advice, "within { }, put a curve or text that has commas in quotes");
    } else if (fields->advice) {
        text_set(&advice, fields->advice);
    }
    fields->unknown = field;
    yaml_fail(reader, field->line, "%s has no key '%.40s'; %s", fields->owner, field->key, text_of(&advice));
    text_free(&advice);
    return false;
}

// A map's own keys win over those that it merges in.
static bool sort_fields(const YamlReader *reader, const YamlNode *map, YamlFields *fields, bool is_merged) {
    if (!map->is_map)
        return yaml_fail(reader, map->line, "%s must be lines of key: value, with a space after each colon",
                         fields->owner);
    for (const YamlNode *field = map->children; field; field = field->next) {
        if (!field->key)
            return yaml_fail(reader, field->line, "a key must be a plain word");
        size_t place = 0;
        while (fields->names[place] && !yaml_key_is(field->key, fields->names[place]))
            place++;
        if (!fields->names[place] && strcmp(field->key, "<<") != 0 && !text_starts_with(field->key, "x-"))
            return fail_on_unknown(reader, map, field, fields);
        if (!fields->names[place] && *field->key != '<' && reader->has_x_keys)
            *reader->has_x_keys = true;
        if (fields->names[place] && !fields->found[place])
            fields->found[place] = field;
        else if (fields->names[place] && !is_merged)
            return yaml_fail(reader, field->line, "%s is given twice, first on line %zu%s",
                             fields->names[place], fields->found[place]->line,
                             map->key ? "" : "; is a dash missing?");
    }
    const YamlNode *merge = yaml_tree_field(map, "<<");
    const bool is_list = merge && !merge->is_map && !merge->scalar;
    for (const YamlNode *other = is_list ? merge->children : merge; other;
         other = is_list ? other->next : NULL)
        if (!sort_fields(reader, other, fields, true))
            return false;
    return true;
}

bool yaml_fields(const YamlReader *reader, const YamlNode *map, YamlFields *fields) {
    return yaml_is_blank(map) || sort_fields(reader, map, fields, false);
}
