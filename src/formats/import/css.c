// The easings of a style sheet: in variables, in transitions and in animations. Sass and Less variables count
// too.
#include "base/number.h"
#include "curve/curve.h"
#include "formats/import/importers.h"
#include "paste/clean.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_VARIABLES_DEEP = 32 };

typedef struct {
    Span selector, property, value;
    size_t block;
} Declaration;

typedef struct {
    Collector *collector;
    char *text; // with its comments blanked
    ARRAY_OF(Declaration) declarations;
    Table variables;
    size_t budget; // of bytes to expand: variables can double a value at every step
    Error fault;
} StyleSheet;

bool css_recognise(const char *text) {
    static const char *const signs[] = {"cubic-bezier(", "steps(", "linear(", "transition",
                                        "animation",     ": ease", ":ease",   ": linear"};
    for (size_t i = 0; strchr(text, ':') && strpbrk(text, ";}") && i < COUNT_OF(signs); i++)
        if (strstr(text, signs[i]))
            return true;
    return false;
}

static bool is_name_character(char c) {
    return ascii_is_word(c) || c == '-' || (unsigned char)c >= 0x80;
}

// The index after the character at `at`, or after the string or address that starts there.
static size_t step(const char *text, size_t at) {
    const bool is_address = text_starts_with(text + at, "url(") && !strchr("\"'", text[at + 4]);
    const char closer = (char)(is_address ? ')' : text[at]);
    if (!is_address && closer != '"' && closer != '\'')
        return at + (text[at] == '\\' && text[at + 1] ? 2 : 1);
    for (at++; text[at] && text[at] != closer && text[at] != '\n';)
        at += text[at] == '\\' && text[at + 1] ? 2 : 1;
    return at + (text[at] == closer);
}

static void blank_comments(char *text) {
    for (size_t at = 0; text[at];) {
        memset(text + at, ' ', clean_space_length(text + at));
        if (text[at] != '/' || (text[at + 1] != '*' && text[at + 1] != '/')) {
            at = step(text, at);
            continue;
        }
        const bool is_block = text[at + 1] == '*';
        size_t end = at + 2;
        while (text[end] && (is_block ? text[end] != '*' || text[end + 1] != '/' : text[end] != '\n'))
            end++;
        end += text[end] == '*' ? 2 : 0;
        memset(text + at, ' ', end - at);
        at = end;
    }
}

// The first of the characters outside brackets and strings, or `end`.
static size_t find_outside(const char *text, size_t at, size_t end, const char *wanted) {
    for (size_t depth = 0; at < end; at = step(text, at)) {
        if (depth == 0 && strchr(wanted, text[at]))
            return at;
        depth = text[at] == '(' ? depth + 1 : text[at] == ')' && depth > 0 ? depth - 1 : depth;
    }
    return end;
}

static bool is_variable(const char *property) {
    return strncmp(property, "--", 2) == 0 || *property == '$' || *property == '@';
}

static void add_declaration(StyleSheet *sheet, Declaration declaration, size_t start, size_t end) {
    const char *text = sheet->text;
    const size_t colon = find_outside(text, start, end, ":");
    if (colon == end)
        return;
    declaration.property = span_trimmed(text, (Span){start, colon - start});
    declaration.value =
        span_trimmed(text, (Span){colon + 1, find_outside(text, colon + 1, end, "!") - colon - 1});
    const char *property = text + declaration.property.offset;
    int32_t earlier;
    // Later definitions are mostly for a theme or a media query; the first is the default.
    if (is_variable(property) &&
        !table_get(&sheet->variables, text_hash(property, declaration.property.length), &earlier))
        table_put(&sheet->variables, text_hash(property, declaration.property.length),
                  (int32_t)sheet->declarations.count);
    ARRAY_PUSH(sheet->declarations, declaration);
}

// Braces and semicolons count even inside brackets, so that a missing bracket spoils only one declaration.
static void find_declarations(StyleSheet *sheet) {
    const char *text = sheet->text;
    ARRAY_OF(Declaration) open = {0};
    Declaration context = {0};
    for (size_t start = 0, at = 0, blocks = 0;; start = ++at) {
        while (!strchr("{};", text[at]))
            at = step(text, at);
        if (text[at] == '{') {
            ARRAY_PUSH(open, context);
            const Span selector = span_trimmed(text, (Span){start, at - start});
            const bool in_keyframes =
                text_starts_with(text + context.selector.offset, "@keyframes") && open.count > 1;
            context =
                (Declaration){.selector = in_keyframes ? context.selector : selector, .block = ++blocks};
            continue;
        }
        add_declaration(sheet, context, start, at);
        if (text[at] == '}' && open.count > 0)
            context = open.items[--open.count];
        if (!text[at])
            break;
    }
    free(open.items);
}

// Appends a value with its variables filled in. One that is not defined stays, and sets the sheet's fault.
static bool expand(StyleSheet *sheet, Span value, int depth, Text *out) {
    const char *text = sheet->text;
    if (depth > MOST_VARIABLES_DEEP)
        return error_set(&sheet->fault, "its variables go round in a circle, or over %d deep",
                         MOST_VARIABLES_DEEP);
    if (value.length > sheet->budget || out->length > CURVE_MAX_BYTES)
        return error_set(&sheet->fault, "its variables expand to too much text");
    sheet->budget -= value.length;
    for (size_t at = value.offset, end = span_end(value); at < end;) {
        const bool is_call = text_starts_with(text + at, "var(") && at + 4 < end;
        size_t next = step(text, at);
        int32_t index;
        Span name = {at, 0}, fallback = {0, 0};
        if (is_call) {
            const size_t close = find_outside(text, at + 4, end, ")"),
                         comma = find_outside(text, at + 4, close, ",");
            name = span_trimmed(text, (Span){at + 4, comma - at - 4});
            fallback = (Span){comma + 1, comma < close ? close - comma - 1 : 0};
            next = close + 1;
        } else if (text[at] == '$' || text[at] == '@') {
            while (next < end && is_name_character(text[next]))
                next++;
            name.length = next - at;
        }
        const bool is_defined =
            name.length > 0 &&
            table_get(&sheet->variables, text_hash(text + name.offset, name.length), &index);
        if (is_defined || fallback.length > 0) {
            if (!expand(sheet, is_defined ? sheet->declarations.items[index].value : fallback, depth + 1,
                        out))
                return false;
        } else {
            if (name.length > 0)
                error_set(&sheet->fault, "%.*s is not defined in this file",
                          name.length < 80 ? (int)name.length : 80, text + name.offset);
            text_append_bytes(out, text + at, (next < end ? next : end) - at);
        }
        at = next;
    }
    return true;
}

// One transition or animation of a list.
typedef struct {
    Span easing, subject; // what moves: a property, or the name of some keyframes
    bool has_time, has_variable;
    double seconds;
} TimingItem;

static bool is_easing(const char *word, size_t length) {
    static const char *const keywords[] = {"linear",      "ease",       "ease-in", "ease-out",
                                           "ease-in-out", "step-start", "step-end"};
    for (size_t i = 0; i < COUNT_OF(keywords); i++)
        if (text_is_word(word, length, keywords[i]))
            return true;
    return text_starts_with(word, "cubic-bezier(") || text_starts_with(word, "steps(") ||
           text_starts_with(word, "linear(");
}

// Reads the item at *at, and moves past its comma.
static TimingItem next_item(const Text *list, size_t *at) {
    const char *text = text_of(list);
    const size_t end = find_outside(text, *at, list->length, ",");
    TimingItem item = {0};
    for (size_t start = *at; start < end; start++) {
        const Span word = {start, find_outside(text, start, end, " \t\n") - start};
        double number;
        const size_t digits = word.length ? number_scan(text + start, &number) : 0;
        const bool is_ms = text_is_word(text + start + digits, word.length - digits, "ms");
        if (digits > 0 && (is_ms || text_is_word(text + start + digits, word.length - digits, "s"))) {
            item.seconds = item.has_time ? item.seconds : number / (is_ms ? 1000 : 1);
            item.has_time = true;
        } else if (word.length > 0 && !item.easing.length && is_easing(text + start, word.length)) {
            item.easing = word;
        } else if (word.length > 0 && (text_starts_with(text + start, "var(") || strchr("$@", text[start]))) {
            item.has_variable = true;
        } else if (!item.subject.length && digits == 0) {
            item.subject = word;
        }
        start = span_end(word);
    }
    *at = end + 1;
    return item;
}

static bool property_is(const StyleSheet *sheet, const Declaration *declaration, const char *family,
                        const char *suffix) {
    const char *property = sheet->text + declaration->property.offset;
    size_t length = declaration->property.length;
    const char *vendor_end = length > 1 && *property == '-' ? memchr(property + 1, '-', length - 1) : NULL;
    if (vendor_end && !is_variable(property)) {
        length -= (size_t)(vendor_end + 1 - property);
        property = vendor_end + 1;
    }
    const size_t size = strlen(family);
    return length >= size && text_starts_with(property, family) &&
           text_is_word(property + size, length - size, suffix);
}

// The durations that go with a timing function are near it in the same rule.
static void find_durations(StyleSheet *sheet, size_t index, const char *family, Text *durations) {
    enum { NEAR = 32 };
    for (size_t i = index > NEAR ? index - NEAR : 0; i < sheet->declarations.count && i < index + NEAR; i++) {
        const Declaration *other = &sheet->declarations.items[i];
        if (other->block == sheet->declarations.items[index].block &&
            (property_is(sheet, other, family, "-duration") || property_is(sheet, other, family, ""))) {
            text_clear(durations);
            expand(sheet, other->value, 0, durations);
        }
    }
}

static void read_items(StyleSheet *sheet, const Text *list, const Text *durations, bool is_own, Text *name) {
    const size_t length = name->length;
    Text easing = {0};
    for (size_t at = 0, duration_at = 0; at < list->length;) {
        const TimingItem item = next_item(list, &at);
        duration_at = duration_at < durations->length ? duration_at : 0;
        const bool is_short = durations->length < 1024;
        const double seconds = item.has_time ? item.seconds
                               : is_short    ? next_item(durations, &duration_at).seconds
                                             : 0;
        text_clear(&easing);
        text_append_bytes(&easing, list->bytes + item.easing.offset, item.easing.length);
        name_append(name, " ", list->bytes + item.subject.offset, item.subject.length);
        if (strstr(easing.bytes, "var(") || (is_own && !easing.length && item.has_variable))
            collector_skip(sheet->collector, text_of(name), "%s", sheet->fault.message);
        else if (easing.length || (is_own && item.has_time))
            collector_add(sheet->collector, text_of(name), easing.length ? easing.bytes : "ease", seconds);
        text_truncate(name, length);
    }
    text_free(&easing);
}

static void read_declaration(StyleSheet *sheet, size_t index) {
    const Declaration *declaration = &sheet->declarations.items[index];
    const char *property = sheet->text + declaration->property.offset;
    const bool is_animation = property_is(sheet, declaration, "animation", "") ||
                              property_is(sheet, declaration, "animation", "-timing-function");
    const char *family = is_animation ? "animation" : "transition";
    const bool is_timing = property_is(sheet, declaration, family, "-timing-function");
    const bool is_own = is_timing || property_is(sheet, declaration, family, "");
    if (!is_own && !is_variable(property))
        return;
    Text name = {0}, list = {0}, durations = {0};
    const Span label = is_own ? declaration->selector : declaration->property;
    name_append(&name, "", sheet->text + label.offset, label.length);
    if (is_timing)
        find_durations(sheet, index, family, &durations);
    error_set(&sheet->fault, "it holds a var() that cannot be read");
    if (expand(sheet, declaration->value, 0, &list))
        read_items(sheet, &list, &durations, is_own, &name);
    else
        collector_skip(sheet->collector, text_of(&name), "%s", sheet->fault.message);
    text_free(&name);
    text_free(&list);
    text_free(&durations);
}

bool css_read(Collector *collector, const char *text, Error *error) {
    (void)error;
    StyleSheet sheet = {collector, memory_copy_text(text)};
    blank_comments(sheet.text);
    find_declarations(&sheet);
    sheet.budget = 16 * strlen(text) + (size_t)4 * CURVE_MAX_BYTES;
    for (size_t i = 0; i < sheet.declarations.count; i++) {
        // Even once the shared budget is spent, an ordinary declaration can be read.
        sheet.budget += sheet.declarations.items[i].value.length + 256;
        read_declaration(&sheet, i);
    }
    free(sheet.text);
    free(sheet.declarations.items);
    table_free(&sheet.variables);
    return true;
}
