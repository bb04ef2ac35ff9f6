// The pieces of a motion in pasted code: names, labels, numbers and durations.
#include "base/number.h"
#include "paste/motion.h"

#include <math.h>
#include <string.h>

// Where the library is not known, a bare duration is in seconds below this and in milliseconds from it.
enum { MIN_MILLISECONDS = 20 };
enum { MAX_QUOTE = 60, MAX_UNUSED = 200, MAX_ALIASES = 4, COMPILE_WORK = 200 };

DottedName dotted_name_at(const Reader *reader, Slice slice, size_t at) {
    DottedName name = {0};
    for (size_t length = 0; name.count < COUNT_OF(name.ends);) {
        const Lexeme *joiner = peek(reader, slice, at), *word = peek(reader, slice, at + 1);
        const bool has_hyphen = name.count > 0 && lexeme_is(joiner, "-") && !joiner->follows_space &&
                                !word->follows_space && word->length > 1;
        const bool is_joined = has_hyphen || lexeme_is(joiner, ".");
        word = is_joined ? word : joiner;
        if (word->kind != LEXEME_WORD || (name.count > 0 && !is_joined) ||
            length + word->length + 2 > sizeof name.text)
            break;
        if (is_joined)
            name.text[length++] = joiner->text[0];
        memcpy(name.text + length, word->text, word->length);
        length += word->length;
        at += 1 + is_joined;
        name.lengths[name.count] = length;
        name.ends[name.count++] = at;
    }
    return name;
}

bool call_at(const Reader *reader, Slice slice, size_t at, Slice *arguments) {
    if (is_at(reader, slice, at, "<") && is_at(reader, slice, at + 2, ">"))
        at += 3;
    if (!is_at(reader, slice, at, "("))
        return false;
    if (!group_at(reader, slice, at, "(", arguments))
        *arguments = (Slice){at + 1, slice.end};
    return true;
}

size_t value_start(const Reader *reader, Slice slice, size_t at, const char *signs, Slice *label) {
    size_t end = hyphenated_end(reader, slice, at);
    *label = (Slice){at, end};
    if (group_at(reader, slice, at, "\" '", label))
        end = label->end + 1;
    const bool is_prefix = end == at + 1 && is_at(reader, slice, at, "gsap renpy");
    const bool is_label = end > at && !is_prefix && peek(reader, slice, at)->kind != LEXEME_NUMBER;
    return is_label && is_at(reader, slice, end, signs) ? end + 1 : 0;
}

static bool find_definition(const Reader *reader, Slice name, Slice *value) {
    const Slice all = {0, reader->lexemes.count > MAX_SCANNED ? MAX_SCANNED : reader->lexemes.count - 1};
    const Span wanted = source_of(reader, name);
    const char *signs = peek(reader, name, name.first)->kind == LEXEME_WORD ? "=" : ":";
    for (size_t at = all.first; at < all.end; at++) {
        const size_t end = at + name.end - name.first, offset = peek(reader, all, at)->span.offset;
        const bool has_type = is_at(reader, all, end, ":") && is_at(reader, all, end + 2, "=");
        if (at == name.first || !(has_type || is_at(reader, all, end, signs)) ||
            strncmp(reader->text + offset, reader->text + wanted.offset, wanted.length) != 0 ||
            span_end(peek(reader, all, end - 1)->span) != offset + wanted.length ||
            is_at(reader, all, at - 1, ". - ( ,") || end + 1 == name.first)
            continue;
        const Slice rest = {end + (has_type ? 3 : 1), all.end};
        *value =
            (Slice){rest.first, find_outside(reader, (Slice){rest.first, statement_end(reader, rest)}, "}")};
        return value->first < value->end;
    }
    return false;
}

Slice value_resolve(const Reader *reader, Slice value) {
    for (int i = 0; i < MAX_ALIASES && value.first < value.end; i++) {
        Slice name = value, inside;
        if (is_group(reader, value, "\" ' `", &inside))
            return is_at(reader, inside, inside.first, "var") ? value_resolve(reader, inside) : inside;
        const bool is_css = is_at(reader, value, value.first, "var") &&
                            is_group(reader, (Slice){value.first + 1, value.end}, "(", &name);
        const size_t comma = is_css ? find_outside(reader, name, ",") : name.end;
        const bool is_variable =
            is_css ||
            (is_at(reader, value, value.first, "$ @") &&
             hyphenated_end(reader, value, value.first) == value.end) ||
            (value.end == value.first + 1 && peek(reader, value, value.first)->kind == LEXEME_WORD);
        if (!is_variable || comma == name.first)
            break;
        if (find_definition(reader, (Slice){name.first, comma}, &value))
            continue;
        if (comma == name.end)
            break;
        value = (Slice){comma + 1, name.end};
    }
    return value;
}

const char *value_quote(Reader *reader, Slice value) {
    char *quote = ARENA_NEW(&reader->arena, char, MAX_QUOTE + 8);
    size_t length = 0;
    for (size_t at = value.first; at < value.end; at++) {
        const Lexeme *lexeme = &reader->lexemes.items[at];
        if (length + lexeme->length > MAX_QUOTE) {
            memcpy(quote + length, "...", 4);
            break;
        }
        if (length > 0 && lexeme->follows_space)
            quote[length++] = ' ';
        memcpy(quote + length, lexeme->text, lexeme->length);
        length += lexeme->length;
    }
    return quote;
}

bool number_of_text(const char *text, double *number) {
    if (number_parse(text, number))
        return true;
    Curve *curve = curve_compile(text, NULL, NULL);
    const bool is_constant =
        curve && curve->count == 1 && curve->nodes[0].op == OP_CONSTANT && !curve->uses_weight;
    *number = is_constant ? curve_value(curve, 0) : 0;
    curve_free(curve);
    return is_constant && isfinite(*number);
}

Fragment *try_expression(Reader *reader, Slice value) {
    if (!reader_spend(reader, COMPILE_WORK))
        return NULL;
    const bool input_is_unnamed = reader->input_is_unnamed;
    reader->input_is_unnamed = false;
    Fragment *fragment = expression_of(reader, value);
    Curve *curve = reader->failed ? NULL : curve_compile(text_of(&fragment->text), NULL, NULL);
    reader->input_is_unnamed = input_is_unnamed;
    reader->failed = reader->failed && reader->error.code == ERROR_OVER_LIMIT;
    fragment = curve ? fragment : NULL;
    curve_free(curve);
    return fragment;
}

bool number_of(Reader *reader, Slice value, double *number) {
    reader_spend(reader, reader->lexemes.count / 8);
    value = value_resolve(reader, value);
    if (value.end == value.first + 1 &&
        is_at(reader, value, value.first, "true True YES start false False NO end")) {
        *number = is_at(reader, value, value.first, "true True YES start");
        return true;
    }
    const Fragment *fragment = try_expression(reader, value);
    return fragment && number_of_text(text_of(&fragment->text), number);
}

static double unit_of(const Lexeme *word) {
    return lexeme_is(word, "s S sec secs second seconds ofSeconds FromSeconds")                 ? 1
           : lexeme_is(word, "ms MS millis millisecond milliseconds ofMillis FromMilliseconds") ? 0.001
           : lexeme_is(word, "microseconds")                                                    ? 1e-6
           : lexeme_is(word, "minutes")                                                         ? 60
                                                                                                : 0;
}

bool time_at(const Reader *reader, Slice slice, size_t at, double *seconds) {
    const Lexeme *number = peek(reader, slice, at), *unit = peek(reader, slice, at + 1);
    if (number->kind != LEXEME_NUMBER || !isfinite(number->number) || unit->follows_space ||
        unit_of(unit) == 0)
        return false;
    *seconds = number->number * unit_of(unit);
    return true;
}

// The inside of calc(), with its times in seconds.
static void append_calculation(Reader *reader, Slice value, Text *text) {
    for (size_t at = value.first; at < value.end && reader_spend(reader, reader->lexemes.count / 8); at++) {
        double seconds;
        const Lexeme *lexeme = peek(reader, value, at);
        const Slice variable = {at, lexeme_is(lexeme, "var") && at + 1 < value.end ? step_over(reader, at + 1)
                                                                                   : at};
        const Slice defined = value_resolve(reader, variable);
        if (time_at(reader, value, at, &seconds)) {
            text_append(text, number_exact(seconds).text);
            at++;
        } else if (defined.first != at && variable.end <= value.end && reader_enter(reader, defined)) {
            text_append(text, "(");
            append_calculation(reader, defined, text);
            text_append(text, ")");
            reader->depth--;
            at = variable.end - 1;
        } else if (!lexeme_is(lexeme, "calc")) {
            text_append_format(text, " %.*s ", (int)lexeme->length, lexeme->text);
        }
    }
}

// Duration(seconds: 1, milliseconds: 200), .seconds(0.3) and 0.3.seconds.
static bool seconds_by_unit_words(Reader *reader, Slice value, double *seconds) {
    bool has_unit = false;
    *seconds = 0;
    for (size_t at = value.first; at < value.end; at++) {
        const double unit = unit_of(peek(reader, value, at));
        Slice amount = {at + 2, at + 2};
        double number;
        if (unit == 0)
            continue;
        if (is_at(reader, value, at + 1, ":"))
            amount.end = find_outside(reader, (Slice){at + 2, value.end}, ", )");
        else if (!group_at(reader, value, at + 1, "(", &amount) && at + 1 == value.end &&
                 is_at(reader, value, at - 1, "."))
            amount = (Slice){value.first, at - 1};
        if (amount.first >= amount.end || !number_of(reader, amount, &number))
            return false;
        *seconds += number * unit;
        has_unit = true;
    }
    return has_unit;
}

bool seconds_of(Reader *reader, Slice value, double *seconds) {
    value = value_resolve(reader, value);
    is_group(reader, value, "[", &value);
    if (is_at(reader, value, value.first, "calc")) {
        Text text = {0};
        append_calculation(reader, value, &text);
        const bool is_known = number_of_text(text_of(&text), seconds);
        text_free(&text);
        return is_known;
    }
    if ((value.end == value.first + 2 && time_at(reader, value, value.first, seconds)) ||
        seconds_by_unit_words(reader, value, seconds))
        return isfinite(*seconds);
    if (!number_of(reader, value, seconds))
        return false;
    const double unit = reader->has_evidence ? library_row(reader->library)->unit : 0;
    *seconds *= unit > 0 ? unit : *seconds >= MIN_MILLISECONDS ? 0.001 : 1;
    return true;
}

void take_duration(Reader *reader, Slice value) {
    if (is_at(reader, value, value.end - 1, "important") && is_at(reader, value, value.end - 2, "!"))
        value.end -= 2;
    const Slice first = {value.first, find_outside(reader, value, ",")};
    const LibraryRow *library = library_row(reader->library);
    double seconds;
    const bool is_known = seconds_of(reader, first, &seconds) && seconds >= 0;
    reader->pasted->duration = is_known ? seconds : 0;
    reader->has_duration = true;
    if (!is_known)
        reader_note(reader, "the duration is %s, which this text gives no value for",
                    value_quote(reader, first));
    else if (seconds == 0)
        reader_note(reader, "a duration of 0 shows no motion, so it was not taken");
    else if (reader->has_evidence && first.end == first.first + 1 &&
             (library->unit == 1 ? seconds >= 100 : library->unit > 0 && seconds < 0.005))
        reader_note(reader, "%s counts in %sseconds, so this lasts %s s", library->name,
                    library->unit == 1 ? "" : "milli", number_significant(seconds, 6).text);
    if (first.end < value.end)
        note_unused(reader, &(Property){.value = {first.end + 1, value.end}});
}

void note_unused(Reader *reader, const Property *property) {
    double number = 1;
    const Slice value = property->value;
    if (property->literal ||
        (value.first < value.end &&
         (time_at(reader, value, value.first, &number) ? value.end == value.first + 2
                                                       : number_of(reader, value, &number)) &&
         number == 0))
        return;
    if (reader->unused.length > MAX_UNUSED) {
        text_append(&reader->unused, reader->unused.bytes[reader->unused.length - 1] == '.' ? "" : ", ...");
        return;
    }
    reader->unused_count++;
    const int length = property->label_length < MAX_QUOTE ? (int)property->label_length : MAX_QUOTE;
    text_append_format(&reader->unused, "%s%.*s%s%s", reader->unused.length ? ", " : "", length,
                       length ? property->label : "", length && value.first < value.end ? " " : "",
                       value_quote(reader, value));
}

bool property_is(const Property *property, const char *labels) {
    const char *label = property->label;
    size_t length = property->label_length;
    if (length > 3 && text_starts_with(label, "set") &&
        (label[3] == '_' || label[3] != ascii_lower(label[3]))) {
        label += 3;
        length -= 3;
    }
    for (const char *at = labels; length > 0; at++) {
        const bool is_suffix = *at == '*';
        at += is_suffix;
        const size_t size = strcspn(at, "| ="), skipped = is_suffix && length > size ? length - size : 0;
        size_t same = skipped;
        while (skipped + size == length && same < length &&
               ascii_lower(at[same - skipped]) == ascii_lower(label[same]))
            same++;
        at += size;
        if (same == length || *at != '|')
            return same == length;
    }
    return false;
}
