// The easings of a style sheet: in variables and Sass maps, in transitions and in animations.
#include "base/number.h"
#include "curve/curve.h"
#include "formats/import/css_sheet.h"

#include <string.h>

enum { MOST_MAPS_DEEP = 16 };

typedef struct {
    FileReader reader;
    StyleSheet sheet;
    bool is_listed; // all its declarations are
    size_t next;
    bool is_timing_overridden; // by a longhand after the declaration that is being read
} CssFile;

bool css_recognise(const char *text) {
    static const char *const signs[] = {"cubic-bezier(", "steps(", "linear(", "transition",
                                        "animation",     ": ease", ":ease",   ": linear"};
    for (size_t i = 0; strchr(text, ':') && strpbrk(text, ";}") && i < COUNT_OF(signs); i++)
        if (strstr(text, signs[i]))
            return true;
    return false;
}

// One transition or animation of a list.
typedef struct {
    Span easing, subject; // what moves: a property, or the name of some keyframes
    Span unknown;         // a variable or function that was not filled in, and may be the easing
    bool has_time, may_be_delay;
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
    const size_t end = css_find_outside(text, *at, list->length, ",");
    TimingItem item = {0};
    for (size_t start = *at, duration_end = *at; start < end; start++) {
        const Span word = {start, css_find_outside(text, start, end, " \t\n") - start};
        double number;
        const size_t digits = word.length ? number_scan(text + start, &number) : 0;
        const bool is_ms = text_is_word(text + start + digits, word.length - digits, "ms");
        const bool is_arithmetic =
            (digits > 0 || word.length == 1) && strcspn(text + start + digits, "*/+-") < word.length - digits;
        if (digits > 0 && (is_ms || text_is_word(text + start + digits, word.length - digits, "s"))) {
            item.seconds = item.has_time || item.may_be_delay ? item.seconds : number / (is_ms ? 1000 : 1);
            duration_end = item.has_time ? duration_end : span_end(word);
            item.has_time = true;
        } else if (is_arithmetic) {
            // Sass's $slow * 2 is not worked out, so if that is the duration, it is not known.
            item.seconds =
                word.length == 1 && skip_spaces(text + duration_end) == text + start ? 0 : item.seconds;
            item.has_time = true;
        } else if (word.length > 0 && !item.easing.length && is_easing(text + start, word.length)) {
            item.easing = word;
        } else if (word.length > 0 && text_starts_with(text + start, "calc(")) {
            item.has_time = true;
        } else if (strcspn(text + start, "($@ \t\n,") < word.length) {
            item.unknown = item.unknown.length ? item.unknown : word;
            // It may be the duration, which would make a time after it the delay.
            item.may_be_delay |= !item.has_time;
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
    const size_t prefix = css_prefix_length(sheet->text, declaration->property);
    const char *property = sheet->text + declaration->property.offset + prefix;
    const size_t length = declaration->property.length - prefix;
    const size_t size = strlen(family);
    return length >= size && text_starts_with(property, family) &&
           text_is_word(property + size, length - size, suffix);
}

// The last property of the family with this suffix that is in the same rule and near it, from `first` on.
// NULL if there is none.
static const Declaration *find_near(const StyleSheet *sheet, size_t index, size_t first, const char *family,
                                    const char *suffix) {
    enum { NEAR = 32 };
    const Declaration *all = sheet->declarations.items, *found = NULL;
    for (size_t i = index > first + NEAR ? index - NEAR : first;
         i < sheet->declarations.count && i < index + NEAR; i++)
        if (all[i].block == all[index].block && property_is(sheet, &all[i], family, suffix))
            found = &all[i];
    return found;
}

// Of a shorthand and a longhand in one rule, the later holds.
static void find_durations(StyleSheet *sheet, size_t index, const char *family, Text *durations) {
    const Declaration *all = sheet->declarations.items;
    const bool is_shorthand = property_is(sheet, &all[index], family, "");
    const Declaration *shorthand = is_shorthand ? &all[index] : find_near(sheet, index, 0, family, ""),
                      *longhand = find_near(sheet, index, shorthand ? (size_t)(shorthand - all) : 0, family,
                                            "-duration");
    if (longhand || (shorthand && !is_shorthand))
        sheet_expand(sheet, (longhand ? longhand : shorthand)->value, durations);
}

// --ease-slow goes with --duration-slow or, in Tailwind, with --transition-duration-slow.
static void find_duration_variable(StyleSheet *sheet, Span property, Text *durations) {
    static const char easing[] = "--ease-", *const prefixes[] = {"--duration-", "--transition-duration-"};
    const char *name = sheet->text + property.offset;
    Text wanted = {0};
    for (size_t i = 0; i < COUNT_OF(prefixes) && durations->length == 0 && text_starts_with(name, easing);
         i++) {
        text_set(&wanted, prefixes[i]);
        text_append_bytes(&wanted, name + strlen(easing), property.length - strlen(easing));
        Span value;
        if (sheet_find_variable(sheet, wanted.bytes, wanted.length, &value))
            sheet_expand(sheet, value, durations);
    }
    text_free(&wanted);
}

static void read_items(CssFile *file, const Text *list, const Text *durations, bool is_own, Text *name) {
    const size_t length = name->length;
    Text easing = {0};
    for (size_t at = 0, duration_at = 0; at < list->length;) {
        const TimingItem item = next_item(list, &at);
        duration_at = duration_at < durations->length ? duration_at : 0;
        const bool is_short = durations->length < 1024;
        const double seconds = item.has_time && !(is_own && durations->length > 0) ? item.seconds
                               : is_short ? next_item(durations, &duration_at).seconds
                                          : 0;
        text_clear(&easing);
        text_append_bytes(&easing, list->bytes + item.easing.offset, item.easing.length);
        name_append(name, " ", list->bytes + item.subject.offset, item.subject.length);
        const bool is_unknown =
            strstr(easing.bytes, "var(") || (is_own && !easing.length && item.unknown.length);
        const Span unknown = easing.length ? item.easing : item.unknown;
        if (is_unknown && *file->sheet.fault.message)
            collector_skip(file->reader.collector, text_of(name), "%s", file->sheet.fault.message);
        else if (is_unknown)
            collector_skip(file->reader.collector, text_of(name),
                           "%.*s cannot be worked out without compiling the sheet",
                           unknown.length < 80 ? (int)unknown.length : 80, list->bytes + unknown.offset);
        else if (easing.length || (is_own && item.has_time && !file->is_timing_overridden))
            collector_add(file->reader.collector, text_of(name), easing.length ? easing.bytes : "ease",
                          seconds);
        text_truncate(name, length);
    }
    text_free(&easing);
}

// Some variables hold only the four numbers, to be put inside cubic-bezier() where they are used.
static bool read_bare_numbers(CssFile *file, Span value, const Text *durations, const char *name) {
    const Span inside = sass_map_inside(file->sheet.text, value);
    const char *at = file->sheet.text + (inside.length ? inside : value).offset,
               *end = at + (inside.length ? inside : value).length;
    double handles[4];
    for (size_t i = 0; i < 4; i++) {
        at = skip_spaces(at);
        const bool is_negative = *at == '-';
        const size_t length = number_scan(at + is_negative, &handles[i]);
        handles[i] *= is_negative ? -1 : 1;
        at = skip_spaces(at + is_negative + length);
        if (length == 0 || (i < 3 && *at++ != ','))
            return false;
    }
    if (at < end || !name_suggests_easing(name))
        return false;
    collector_add_bezier(file->reader.collector, name, handles, next_item(durations, &(size_t){0}).seconds);
    return true;
}

// Each entry of a Sass map is read as a variable of its own, named for its keys.
static void read_value(CssFile *file, Span value, const Text *durations, bool is_own, Text *name, int depth) {
    const char *text = file->sheet.text;
    if (!is_own && read_bare_numbers(file, value, durations, text_of(name)))
        return;
    Span inside = depth < MOST_MAPS_DEEP && !is_own ? sass_map_inside(text, value) : (Span){0, 0};
    if (inside.length > 0) {
        const size_t length = name->length;
        for (MapEntry entry; sass_map_next(text, &inside, &entry); text_truncate(name, length)) {
            name_append(name, ".", text + entry.key.offset, entry.key.length);
            read_value(file, entry.value, durations, false, name, depth + 1);
        }
        return;
    }
    Text list = {0};
    file->sheet.fault.message[0] = '\0';
    if (sheet_expand(&file->sheet, value, &list))
        read_items(file, &list, durations, is_own, name);
    else
        collector_skip(file->reader.collector, text_of(name), "%s", file->sheet.fault.message);
    text_free(&list);
}

static void read_declaration(CssFile *file, size_t index) {
    StyleSheet *sheet = &file->sheet;
    const Declaration *declaration = &sheet->declarations.items[index];
    const char *property = sheet->text + declaration->property.offset;
    const bool is_animation = property_is(sheet, declaration, "animation", "") ||
                              property_is(sheet, declaration, "animation", "-timing-function");
    const char *family = is_animation ? "animation" : "transition";
    const bool is_own = property_is(sheet, declaration, family, "-timing-function") ||
                        property_is(sheet, declaration, family, "");
    if ((!is_own && !css_is_variable(property)) || sheet_has_plain_twin(sheet, declaration))
        return;
    Text name = {0}, durations = {0};
    const Span label = is_own ? declaration->selector : declaration->property;
    name_append(&name, "", sheet->text + label.offset, label.length);
    file->is_timing_overridden = is_own && find_near(sheet, index, index + 1, family, "-timing-function");
    if (is_own)
        find_durations(sheet, index, family, &durations);
    else
        find_duration_variable(sheet, declaration->property, &durations);
    read_value(file, declaration->value, &durations, is_own, &name, 0);
    text_free(&name);
    text_free(&durations);
}

static ReadStatus step(FileReader *reader) {
    CssFile *file = (CssFile *)reader;
    StyleSheet *sheet = &file->sheet;
    if (!sheet->text)
        *sheet = (StyleSheet){.text = memory_copy_text(reader->text),
                              .budget = 16 * reader->length + (size_t)4 * CURVE_MAX_BYTES};
    if (!file->is_listed) {
        file->is_listed = !sheet_read_next(sheet);
        reader->progress = 0.2 * share_of(sheet->at, reader->length);
        return READ_MORE;
    }
    if (file->next >= sheet->declarations.count)
        return READ_DONE;
    const Declaration *declaration = &sheet->declarations.items[file->next];
    // Even once the shared budget is spent, an ordinary declaration can be read.
    sheet->budget += declaration->value.length + 256;
    sheet->block = declaration->block;
    read_declaration(file, file->next);
    sheet_assign(sheet, file->next++);
    reader->progress = 0.2 + 0.8 * share_of(span_end(declaration->value), reader->length);
    return READ_MORE;
}

static void release(FileReader *reader) {
    sheet_free(&((CssFile *)reader)->sheet);
}

const Importer CSS_IMPORTER = {
    .extensions = ".css .scss .less ",
    .recognise = css_recognise,
    .reader_size = sizeof(CssFile),
    .step = step,
    .release = release,
};
