#include "doc/file/card_reader.h"

#include "doc/file/stored.h"
#include "doc/specimen.h"

#include <string.h>

typedef struct {
    const YamlReader *yaml;
    Slide *slide;
    CardsRead *result;
    Arena arena;
} CardReader;

char card_letter_in(const char *text) {
    const int index = text && *text && !text[1] ? ascii_lower(*text) - 'a' : -1;
    return (char)(index >= 0 && index < MAX_CARDS ? 'A' + index : 0);
}

int brackets_opened(const char *text) {
    int depth = 0;
    for (; *text; text++)
        depth += (*text == '(') - (*text == ')');
    return depth;
}

bool append_as_written(const YamlNode *node, Text *text) {
    const YamlNode *pair = node->is_map ? node->children : NULL;
    if (pair && pair->key && pair->scalar && !pair->next)
        text_append_format(text, "%s%s: %s", pair->key, strchr(pair->key, '?') ? " " : "", pair->scalar);
    else if (node->scalar)
        text_append(text, node->scalar);
    else
        return false;
    return true;
}

// Within [ ], YAML also splits mix(A, B, w) at its commas. Leaves `item` at the curve's last piece.
static bool join_curve(const YamlNode *first, bool is_in_brackets, const YamlNode **item, Text *text) {
    bool is_text = append_as_written(first, text);
    for (int depth = brackets_opened(text_of(text));
         is_text && is_in_brackets && depth > 0 && (*item)->next;) {
        const size_t joined = text->length;
        *item = (*item)->next;
        text_append(text, ", ");
        is_text = append_as_written(*item, text);
        depth += brackets_opened(text->bytes + joined);
    }
    return is_text;
}

// With no letter it takes the first that is free. It gets the focus.
static bool add_card(const CardReader *reader, size_t line, char letter, const char *text) {
    Slide *slide = reader->slide;
    if (letter && slide_find(slide, letter) >= 0)
        return yaml_fail(reader->yaml, line, "two curves have the letter %c", letter);
    if (!slide_add(slide, text))
        return yaml_fail(reader->yaml, line, "a slide holds at most %d curves", MAX_CARDS);
    if (letter)
        slide->focus = slide->cards[slide->card_count - 1].letter = letter;
    reader->result->lines[slide->card_count - 1] = line;
    return true;
}

// Within { }, YAML takes what follows each comma of curve: spring(260, 18) for a key. Returns a copy of the
// map with those joined on again.
static const YamlNode *with_curve_joined(CardReader *reader, const YamlNode *map) {
    YamlNode *copy = arena_copy(&reader->arena, map, 1, sizeof *map);
    Text text = {0};
    for (YamlNode **link = &copy->children; *link && map->is_in_brackets; link = &(*link)->next) {
        YamlNode *field = *link = arena_copy(&reader->arena, *link, 1, sizeof **link);
        if (!field->key || !yaml_key_is(field->key, "curve") || !field->is_plain)
            continue;
        text_set(&text, field->scalar);
        for (int depth = brackets_opened(text.bytes);
             depth > 0 && field->next && field->next->key && field->next->scalar;
             field->next = field->next->next) {
            const size_t joined = text.length;
            text_append_format(&text, ", %s%s%s", field->next->key, *field->next->scalar ? ": " : "",
                               field->next->scalar);
            depth += brackets_opened(text.bytes + joined);
        }
        field->scalar = arena_copy_text(&reader->arena, text.bytes, text.length);
    }
    text_free(&text);
    return copy;
}

static bool read_duration(const CardReader *reader, const YamlNode *field, Card *card) {
    const char *text = field && field->scalar ? field->scalar : "";
    if (yaml_key_is(text, "slide")) {
        card->follows_slide = card->spring_duration > 0;
        return true;
    }
    if (!stored_read_value(reader->yaml, field, &STORED_CARD_DURATION, &card->duration))
        return false;
    // A bare 320 is far likelier to be milliseconds than five minutes.
    return !field || card->duration <= LONGEST_DURATION || strpbrk(text, "sS") ||
           yaml_fail(reader->yaml, field->line, "say whether the duration is %.20sms or %.20ss", text, text);
}

static bool read_motion(CardReader *reader, const YamlNode *map, char letter) {
    enum { NAME, CURVE, DURATION, SPECIMEN, LETTER, COUNT };
    static const char *const names[COUNT + 1] = {"name", "curve", "duration", "specimen", "letter"};
    const YamlReader *yaml = reader->yaml;
    const YamlNode *fields[COUNT] = {0};
    const char *name = "", *text = "", *specimen = "", *lettered = NULL;
    reader->result->has_motions = true;
    if (!yaml_fields(yaml, with_curve_joined(reader, map), &(YamlFields){"a motion", names, fields}) ||
        !stored_read_text(yaml, fields[NAME], &name) || !stored_read_text(yaml, fields[CURVE], &text) ||
        !stored_read_text(yaml, fields[SPECIMEN], &specimen) ||
        !stored_read_text(yaml, fields[LETTER], &lettered))
        return false;
    if (!fields[CURVE])
        return yaml_fail(yaml, map->line, "the motion '%.40s' needs a curve, as in curve: ease-out", name);
    if (lettered && !card_letter_in(lettered))
        return yaml_fail(yaml, fields[LETTER]->line, "a letter is one of A to H, not '%.40s'", lettered);
    Error error;
    if (*specimen && !specimen_parse(specimen, &(Specimen){0}, &error))
        return yaml_fail(yaml, fields[SPECIMEN]->line, "%s", error.message);
    Slide *slide = reader->slide;
    if (!add_card(reader, fields[CURVE]->line, (char)(lettered ? card_letter_in(lettered) : letter), text))
        return false;
    slide_set_name(slide, slide->focus, name);
    slide_set_specimen(slide, slide->focus, specimen);
    return read_duration(reader, fields[DURATION], &slide->cards[slide->card_count - 1]);
}

// A lone pair with any other key is a curve's text that holds a colon.
static bool is_motion(const YamlNode *node) {
    return node->is_map && node->children &&
           (node->children->next || yaml_key_find(node, "curve") || yaml_key_find(node, "name"));
}

static bool read_items(CardReader *reader, const YamlNode *list) {
    Text text = {0};
    bool read = true;
    for (const YamlNode *item = list->children; item && read; item = item->next) {
        const YamlNode *pair = list->is_map                                              ? item
                               : item->is_map && item->children && !item->children->next ? item->children
                                                                                         : NULL;
        const char letter = card_letter_in(pair ? pair->key : NULL);
        const YamlNode *value = letter ? pair : item;
        const size_t line = item->line;
        text_clear(&text);
        if (list->is_map && !letter)
            read = yaml_fail(reader->yaml, line,
                             "curves are a list with a dash before each, or have letters from A to H");
        else if (is_motion(value))
            read = read_motion(reader, value, letter);
        else if (join_curve(value, list->is_in_brackets && !list->is_map, &item, &text))
            read = add_card(reader, line, letter, text.bytes);
        else
            read = yaml_fail(reader->yaml, line, "a curve is one line of text; put this curve in quotes");
    }
    text_free(&text);
    return read;
}

bool cards_read(const YamlReader *yaml, const YamlNode *list, Slide *slide, CardsRead *result) {
    CardReader reader = {.yaml = yaml, .slide = slide, .result = result};
    if (!list || yaml_is_blank(list))
        return true;
    if (list->is_plain && list->has_lines)
        return yaml_fail(yaml, list->line, "each curve needs a dash and a space before it");
    const bool read =
        list->scalar ? add_card(&reader, list->line, 0, list->scalar) : read_items(&reader, list);
    arena_free(&reader.arena);
    return read;
}
