#include "formats/import/css_sheet.h"

#include "base/maths.h"
#include "curve/curve.h"
#include "paste/clean.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_VARIABLES_DEEP = 32 };

static bool is_name_character(char c) {
    return ascii_is_word(c) || c == '-' || (unsigned char)c >= 0x80;
}

// The index after the character at `at`, or after the string, address or #{interpolation} that starts there.
static size_t skip_unit(const char *text, size_t at) {
    if (text[at] == '#' && text[at + 1] == '{') {
        const size_t end = at + strcspn(text + at, "};\n");
        return end + (text[end] == '}');
    }
    const bool is_address = text_starts_with(text + at, "url(") && !strchr("\"'", text[at + 4]);
    const char closer = (char)(is_address ? ')' : text[at]);
    if (!is_address && closer != '"' && closer != '\'')
        return at + (text[at] == '\\' && text[at + 1] ? 2 : 1);
    for (at++; text[at] && text[at] != closer && text[at] != '\n';)
        at += text[at] == '\\' && text[at + 1] ? 2 : 1;
    return at + (text[at] == closer);
}

// Turns a comment or a no-break space that starts here into spaces.
static void blank_comment(char *at) {
    const bool is_block = at[0] == '/' && at[1] == '*';
    const char *end = is_block ? strstr(at + 2, "*/") : NULL;
    memset(at, ' ',
           end                            ? (size_t)(end + 2 - at)
           : is_block                     ? strlen(at)
           : at[0] == '/' && at[1] == '/' ? strcspn(at, "\n")
                                          : clean_space_length(at));
}

size_t css_find_outside(const char *text, size_t at, size_t end, const char *wanted) {
    for (size_t depth = 0; at < end; at = skip_unit(text, at)) {
        if (depth == 0 && strchr(wanted, text[at]))
            return at;
        depth = text[at] == '(' ? depth + 1 : text[at] == ')' && depth > 0 ? depth - 1 : depth;
    }
    return end;
}

bool css_is_variable(const char *property) {
    return strncmp(property, "--", 2) == 0 || *property == '$' || *property == '@';
}

size_t css_prefix_length(const char *text, Span name) {
    const char *start = text + name.offset;
    const char *end =
        name.length > 2 && *start == '-' && start[1] != '-' ? memchr(start + 1, '-', name.length - 1) : NULL;
    return end ? (size_t)(end + 1 - start) : 0;
}

// Block 0 stands for the whole sheet.
static uint64_t variable_key(const char *text, Span name, size_t block) {
    return hash_mix(text_hash(text + name.offset, name.length), block) | 1;
}

static void add_declaration(StyleSheet *sheet, Declaration declaration, size_t start, size_t end) {
    const char *text = sheet->text;
    const size_t colon = css_find_outside(text, start, end, ":");
    if (colon == end)
        return;
    const size_t flag = css_find_outside(text, colon + 1, end, "!");
    declaration.property = span_trimmed(text, (Span){start, colon - start});
    declaration.value = span_trimmed(text, (Span){colon + 1, flag - colon - 1});
    declaration.is_default = text_starts_with(text + flag, "!default");
    const int32_t index = (int32_t)sheet->declarations.count;
    ARRAY_PUSH(sheet->declarations, declaration);
    const char *property = text + declaration.property.offset;
    if (text_starts_with(property, "transition") || text_starts_with(property, "animation"))
        table_put(&sheet->unprefixed, variable_key(text, declaration.property, declaration.block), 0);
    if (!css_is_variable(property))
        return;
    // In other blocks it is mostly for a theme or a media query; the first definition is the default.
    const uint64_t key = variable_key(text, declaration.property, 0);
    if (!table_get(&sheet->variables, key, &(int32_t){0}))
        table_put(&sheet->variables, key, index);
    if (declaration.block > 0 && text[declaration.property.offset] != '$')
        table_put(&sheet->variables, variable_key(text, declaration.property, declaration.block), index);
}

void sheet_assign(StyleSheet *sheet, size_t index) {
    const Declaration *declaration = &sheet->declarations.items[index];
    const Span name = declaration->property, value = declaration->value;
    const char *text = sheet->text;
    // One that is made from its own earlier value keeps that.
    bool is_new = text[name.offset] == '$' && !declaration->is_default;
    for (size_t at = value.offset; is_new && at + name.length <= span_end(value); at++)
        is_new = text[at] != '$' || strncmp(text + at, text + name.offset, name.length) != 0 ||
                 is_name_character(text[at + name.length]);
    if (is_new)
        table_put(&sheet->variables, variable_key(text, name, declaration->block), (int32_t)index);
}

// @keyframes, with or without a vendor's prefix: from the word on. Empty for any other selector.
static Span keyframes_rule(const char *text, Span selector) {
    const char *start = text + selector.offset;
    const size_t skipped = selector.length > 0
                               ? 1 + css_prefix_length(text, (Span){selector.offset + 1, selector.length - 1})
                               : 0;
    const bool is_keyframes =
        selector.length > 0 && *start == '@' && text_starts_with(start + skipped, "keyframes");
    return is_keyframes ? (Span){selector.offset + skipped, selector.length - skipped} : (Span){0, 0};
}

// Braces and semicolons count even inside brackets, so that a missing bracket spoils only one declaration.
bool sheet_read_next(StyleSheet *sheet) {
    char *text = sheet->text;
    const size_t start = sheet->at;
    size_t at = start;
    for (blank_comment(text + at); !strchr("{};", text[at]); blank_comment(text + at))
        at = skip_unit(text, at);
    sheet->at = at + 1;
    const Declaration context =
        sheet->open.count ? sheet->open.items[sheet->open.count - 1] : (Declaration){0};
    if (text[at] != '{') {
        add_declaration(sheet, context, start, at);
        sheet->open.count -= text[at] == '}' && sheet->open.count > 0;
        return text[at] != '\0';
    }
    Declaration block = {.selector = span_trimmed(text, (Span){start, at - start}),
                         .block = ++sheet->block_count};
    // A rule and its prefixed copies get one name.
    const Span keyframes = keyframes_rule(text, block.selector);
    if (keyframes.length > 0) {
        block.is_in_prefixed_keyframes = keyframes.offset > block.selector.offset + 1;
        block.selector = (Span){keyframes.offset - 1, keyframes.length + 1};
        text[block.selector.offset] = '@';
        if (!block.is_in_prefixed_keyframes)
            table_put(&sheet->unprefixed, variable_key(text, block.selector, 0), 0);
    } else if (keyframes_rule(text, context.selector).length > 0) {
        block.selector = context.selector;
        block.is_in_prefixed_keyframes = context.is_in_prefixed_keyframes;
    }
    ARRAY_PUSH(sheet->open, block);
    return true;
}

bool sheet_has_plain_twin(const StyleSheet *sheet, const Declaration *declaration) {
    const Span property = declaration->property;
    const size_t prefix = css_prefix_length(sheet->text, property);
    const Span plain = {property.offset + prefix, property.length - prefix};
    int32_t unused;
    return (declaration->is_in_prefixed_keyframes &&
            table_get(&sheet->unprefixed, variable_key(sheet->text, declaration->selector, 0), &unused)) ||
           (prefix > 0 &&
            table_get(&sheet->unprefixed, variable_key(sheet->text, plain, declaration->block), &unused));
}

void sheet_free(StyleSheet *sheet) {
    free(sheet->text);
    free(sheet->declarations.items);
    free(sheet->open.items);
    table_free(&sheet->variables);
    table_free(&sheet->unprefixed);
}

static Span unquoted(const char *text, Span span) {
    const bool is_quoted = span.length >= 2 && strchr("\"'", text[span.offset]) &&
                           skip_unit(text, span.offset) == span_end(span);
    return is_quoted ? (Span){span.offset + 1, span.length - 2} : span;
}

// The length of the name, from a list that ends with NULL, with which the text starts; or 0.
static size_t call_length(const char *text, const char *const *names) {
    while (*names && !text_starts_with(text, *names))
        names++;
    return *names ? strlen(*names) : 0;
}

Span sass_map_inside(const char *text, Span value) {
    static const char *const openers[] = {"(", "map.merge(", "map-merge(", "map.deep-merge(", NULL};
    const size_t length = value.length > 0 ? call_length(text + value.offset, openers) : 0;
    if (length == 0 ||
        css_find_outside(text, value.offset + length, span_end(value), ")") + 1 != span_end(value))
        return (Span){0, 0};
    return (Span){value.offset + length, value.length - length - 1};
}

bool sass_map_next(const char *text, Span *inside, MapEntry *entry) {
    *inside = span_trimmed(text, *inside);
    if (inside->length == 0)
        return false;
    const size_t start = inside->offset, end = css_find_outside(text, start, span_end(*inside), ",");
    const size_t colon = css_find_outside(text, start, end, ":"), value = colon < end ? colon + 1 : start;
    entry->key =
        colon < end ? unquoted(text, span_trimmed(text, (Span){start, colon - start})) : (Span){0, 0};
    entry->value = span_trimmed(text, (Span){value, end - value});
    *inside = end < span_end(*inside) ? (Span){end + 1, span_end(*inside) - end - 1} : (Span){end, 0};
    return true;
}

bool sheet_find_variable(const StyleSheet *sheet, const char *name, size_t length, Span *value) {
    int32_t index;
    if (!table_get(&sheet->variables, variable_key(name, (Span){0, length}, sheet->block), &index) &&
        !table_get(&sheet->variables, variable_key(name, (Span){0, length}, 0), &index))
        return false;
    *value = sheet->declarations.items[index].value;
    return true;
}

static bool find_variable(const StyleSheet *sheet, Span name, Span *value) {
    return css_is_variable(sheet->text + name.offset) &&
           sheet_find_variable(sheet, sheet->text + name.offset, name.length, value);
}

static bool spend(StyleSheet *sheet, Span value, int depth) {
    if (depth > MOST_VARIABLES_DEEP)
        return error_set(&sheet->fault, "its variables go round in a circle, or over %d deep",
                         MOST_VARIABLES_DEEP);
    if (value.length > sheet->budget)
        return error_set(&sheet->fault, "its variables expand to too much text");
    sheet->budget -= value.length;
    return true;
}

static const char *const MAP_GETTERS[] = {"map.get(", "map-get(", "map-deep-get(", NULL};

static bool get_from_map(StyleSheet *sheet, Span arguments, int depth, Span *value);

// Looks through variables, merges and other look-ups for the map. Of merged maps the later wins.
static bool find_entry(StyleSheet *sheet, Span map, Span key, int depth, Span *value) {
    const char *text = sheet->text;
    if (!spend(sheet, map, depth))
        return false;
    const size_t getter = call_length(text + map.offset, MAP_GETTERS);
    if (find_variable(sheet, map, &map) ||
        (getter && getter < map.length &&
         get_from_map(sheet, (Span){map.offset + getter, map.length - getter - 1}, depth + 1, &map)))
        return find_entry(sheet, map, key, depth + 1, value);
    bool is_found = false;
    MapEntry entry;
    for (Span inside = sass_map_inside(text, map); sass_map_next(text, &inside, &entry);) {
        if (entry.key.length == 0) {
            is_found |= find_entry(sheet, entry.value, key, depth + 1, value);
        } else if (entry.key.length == key.length &&
                   memcmp(text + entry.key.offset, text + key.offset, key.length) == 0) {
            *value = entry.value;
            is_found = true;
        }
    }
    return is_found;
}

// The arguments are a map, and a key for each level of it.
static bool get_from_map(StyleSheet *sheet, Span arguments, int depth, Span *value) {
    MapEntry argument;
    if (!sass_map_next(sheet->text, &arguments, &argument))
        return false;
    Span found = argument.value;
    while (sass_map_next(sheet->text, &arguments, &argument)) {
        find_variable(sheet, argument.value, &argument.value);
        if (!find_entry(sheet, found, unquoted(sheet->text, argument.value), depth, &found))
            return false;
    }
    *value = found;
    return true;
}

// Something in a value that stands for another value.
typedef struct {
    Span whole, name; // the name is for messages; it is empty if this is plain text
    Span value;
    bool is_defined;
} Reference;

static Reference read_reference(StyleSheet *sheet, size_t at, size_t end, int depth) {
    static const char *const unquoters[] = {"unquote(", "string.unquote(", NULL};
    const char *text = sheet->text;
    const size_t next = skip_unit(text, at);
    Reference reference = {.whole = {at, (next < end ? next : end) - at}};
    if (text[at] == '#' && reference.whole.length > 3) {
        reference.value = unquoted(text, (Span){at + 2, reference.whole.length - 3});
        reference.is_defined = true;
    }
    // A name inside a longer one, or from another module, is not this file's.
    if (at > 0 && (is_name_character(text[at - 1]) || text[at - 1] == '.'))
        return reference;
    const size_t getter = call_length(text + at, MAP_GETTERS), unquoter = call_length(text + at, unquoters);
    const size_t open = at + getter + unquoter + (text_starts_with(text + at, "var(") ? 4 : 0);
    if (open > at && open < end) {
        const size_t close = css_find_outside(text, open, end, ")"),
                     comma = css_find_outside(text, open, close, ",");
        reference.whole.length = (close < end ? close + 1 : end) - at;
        reference.name = getter ? reference.whole : span_trimmed(text, (Span){open, comma - open});
        reference.value = unquoter ? unquoted(text, reference.name)
                                   : (Span){comma + 1, comma < close ? close - comma - 1 : 0};
        reference.is_defined = getter
                                   ? get_from_map(sheet, (Span){open, close - open}, depth, &reference.value)
                                   : unquoter || find_variable(sheet, reference.name, &reference.value) ||
                                         reference.value.length > 0;
    } else if (text[at] == '$' || text[at] == '@') {
        while (span_end(reference.whole) < end && is_name_character(text[span_end(reference.whole)]))
            reference.whole.length++;
        reference.name = reference.whole;
        reference.is_defined = find_variable(sheet, reference.name, &reference.value);
    }
    return reference;
}

static bool expand(StyleSheet *sheet, Span value, int depth, Text *out) {
    const char *text = sheet->text;
    if (!spend(sheet, value, depth))
        return false;
    if (out->length > CURVE_MAX_BYTES)
        return error_set(&sheet->fault, "its variables expand to too much text");
    // Sass and Less may keep an easing in quotes until it is used. Other quoted words are only words.
    const bool is_escaped = value.length > 0 && text[value.offset] == '~';
    const Span quoted = unquoted(text, (Span){value.offset + is_escaped, value.length - is_escaped});
    if (quoted.length > 0 && (text[span_end(quoted) - 1] == ')' ||
                              (depth > 0 && !memchr(text + quoted.offset, ' ', quoted.length))))
        value = quoted;
    for (size_t at = value.offset; at < span_end(value);) {
        const Reference reference = read_reference(sheet, at, span_end(value), depth);
        if (reference.is_defined && !expand(sheet, reference.value, depth + 1, out))
            return false;
        if (!reference.is_defined && reference.name.length > 0)
            error_set(&sheet->fault, "%.*s is not defined in this file",
                      reference.name.length < 80 ? (int)reference.name.length : 80,
                      text + reference.name.offset);
        if (!reference.is_defined)
            text_append_bytes(out, text + at, reference.whole.length);
        at = span_end(reference.whole);
    }
    return true;
}

bool sheet_expand(StyleSheet *sheet, Span value, Text *out) {
    return expand(sheet, value, 0, out);
}
