#include "doc/file/artwork_file.h"

#include "base/number.h"
#include "doc/artwork.h"
#include "doc/file/card_reader.h"

#include <stdio.h>
#include <stdlib.h>

// The rows come first.
enum { KEY_PICTURE = ANIMATED_COUNT, KEY_SIZE, KEY_COPIES, KEY_STAGGER, ARTWORK_KEYS };

// A bare 0.2 would be seconds in a duration, so here it is not taken for milliseconds.
static bool read_milliseconds(const YamlReader *yaml, const YamlNode *field, const Setting *setting,
                              double *value) {
    if (!stored_read_value(yaml, field, setting, value))
        return false;
    return yaml_is_blank(field) || *value == 0 || *value >= 10 || strpbrk(field->scalar, "sS") ||
           yaml_fail(yaml, field->line, "say whether the %s is %.20sms or %.20ss", setting->name,
                     field->scalar, field->scalar);
}

// By its letter, or else its name.
static bool read_motion(const YamlReader *yaml, const YamlNode *field, const Slide *slide, char *letter) {
    const char *name = NULL;
    if (!stored_read_text(yaml, field, &name) || !name)
        return yaml_is_blank(field);
    *letter = card_letter_in(name);
    Nearest nearest = {.typed = name, .length = strlen(name)};
    for (int i = 0; i < slide->card_count && !slide_card(slide, *letter); i++) {
        const Card *card = &slide->cards[i];
        if (card->name && strcmp(card->name, name) == 0)
            *letter = card->letter;
        else if (card->name)
            nearest_offer(&nearest, card->name);
    }
    return slide_card(slide, *letter) ||
           yaml_fail(yaml, field->line, "none of this slide's curves has the letter or name '%.40s'%s%.40s%s",
                     name, nearest.best ? "; did you mean " : "", nearest.best ? nearest.best : "",
                     nearest.best ? "?" : "");
}

// A lone number is a row that stays there.
static bool read_row(const YamlReader *yaml, const YamlNode *field, const Slide *slide, Animated property,
                     ArtworkRow *row) {
    enum { FROM, TO, MOTION, DELAY, COUNT };
    static const char *const names[COUNT + 1] = {"from", "to", "motion", "delay"};
    const Setting *values = &ARTWORK_VALUES[property];
    const YamlNode *fields[COUNT] = {0};
    *row = (ArtworkRow){values->fallback, values->fallback};
    if (!field->is_map && !field->scalar)
        return yaml_fail(yaml, field->line,
                         "a row is written as %s: {from: 0, to: 1, motion: A, delay: 50ms}", values->name);
    if (!field->is_map)
        return stored_read_value(yaml, field, values, &row->from) &&
               stored_read_value(yaml, field, values, &row->to);
    return yaml_fields(yaml, field, &(YamlFields){"a row of the artwork", names, fields}) &&
           stored_read_value(yaml, fields[FROM], values, &row->from) &&
           stored_read_value(yaml, fields[TO], values, &row->to) &&
           read_motion(yaml, fields[MOTION], slide, &row->motion) &&
           read_milliseconds(yaml, fields[DELAY], &ARTWORK_DELAY, &row->delay);
}

static bool read_fields(const YamlReader *yaml, const YamlNode *const fields[ARTWORK_KEYS],
                        const Slide *slide, Artwork *artwork) {
    bool has_rows = slide->artwork.picture != NULL;
    for (Animated property = 0; property < ANIMATED_COUNT; property++) {
        if (fields[property] && !read_row(yaml, fields[property], slide, property, &artwork->rows[property]))
            return false;
        has_rows |= fields[property] != NULL;
    }
    if (!has_rows)
        artwork_give_entrance(artwork, slide->focus);
    double count = artwork->count;
    const bool read = stored_read_value(yaml, fields[KEY_SIZE], &ARTWORK_SIZE, &artwork->size) &&
                      stored_read_value(yaml, fields[KEY_COPIES], &ARTWORK_COPIES, &count) &&
                      read_milliseconds(yaml, fields[KEY_STAGGER], &ARTWORK_STAGGER, &artwork->stagger);
    artwork->count = (int)count;
    return read;
}

static bool read_given(const YamlReader *yaml, const YamlNode *field, Slide *slide, size_t *picture_line) {
    static const char *const names[ARTWORK_KEYS + 1] = {"x",       "y",    "scale", "rotation", "opacity",
                                                        "picture", "size", "count", "stagger"};
    const YamlNode *fields[ARTWORK_KEYS] = {[KEY_PICTURE] = field->is_map ? NULL : field};
    const char *path = slide->artwork.picture;
    if (!field->is_map && !field->scalar)
        return yaml_fail(yaml, field->line,
                         "a slide has one artwork: a picture's name, or keys such as picture:");
    if ((field->is_map && !yaml_fields(yaml, field, &(YamlFields){"the artwork", names, fields})) ||
        !stored_read_text(yaml, fields[KEY_PICTURE], &path))
        return false;
    if (!path || !*path)
        return yaml_fail(yaml, field->line, "the artwork needs a picture, as in picture: logo.png");
    *picture_line = fields[KEY_PICTURE] ? fields[KEY_PICTURE]->line : 0;
    Artwork artwork = slide->artwork.picture ? slide->artwork : artwork_at_rest();
    artwork.picture = memory_copy_text(path);
    const bool read = read_fields(yaml, fields, slide, &artwork);
    slide_set_artwork(slide, &artwork);
    free(artwork.picture);
    return read;
}

bool artwork_read(const YamlReader *yaml, const YamlNode *field, Slide *slide, size_t *picture_line) {
    if (field && field->scalar && yaml_key_is(field->scalar, "none"))
        slide_set_artwork(slide, NULL);
    else if (field && !read_given(yaml, field, slide, picture_line))
        return false;
    artwork_settle(slide);
    return true;
}

static void write_milliseconds(YamlWriter *writer, const Setting *setting, double value) {
    char text[sizeof(NumberText) + 2];
    snprintf(text, sizeof text, "%sms", number_exact(value).text);
    yaml_write_text(writer, setting->name, text);
}

static void write_row(YamlWriter *writer, const Slide *slide, Animated property) {
    const ArtworkRow *row = &slide->artwork.rows[property];
    const char *name = ARTWORK_VALUES[property].name, letter = artwork_letter(slide, property);
    if (!artwork_row_moves(row)) {
        yaml_write_number(writer, name, row->to);
        return;
    }
    yaml_open_map(writer, name);
    yaml_write_number(writer, "from", row->from);
    yaml_write_number(writer, "to", row->to);
    if (letter)
        yaml_write_text(writer, "motion", (char[]){letter, '\0'});
    if (row->delay > 0)
        write_milliseconds(writer, &ARTWORK_DELAY, row->delay);
    yaml_close_map(writer);
}

void artwork_write(YamlWriter *writer, const Slide *slide, const Slide *usual) {
    const Artwork *artwork = &slide->artwork;
    if (!artworks_differ(slide, usual))
        return;
    if (!artwork->picture) {
        yaml_write_text(writer, "artwork", "none");
        return;
    }
    const Slide resting = {.artwork = artwork_at_rest()}, *before = usual->artwork.picture ? usual : &resting;
    yaml_open_map(writer, "artwork");
    if (texts_differ(artwork->picture, before->artwork.picture))
        yaml_write_text(writer, "picture", artwork->picture);
    if (artwork->size != before->artwork.size)
        stored_write_value(writer, &ARTWORK_SIZE, artwork->size);
    if (artwork->count != before->artwork.count)
        stored_write_value(writer, &ARTWORK_COPIES, artwork->count);
    if (artwork->stagger != before->artwork.stagger)
        write_milliseconds(writer, &ARTWORK_STAGGER, artwork->stagger);
    // A new artwork with no row at all would be read back with an entrance.
    bool needs_row = before == &resting;
    for (Animated property = 0; property < ANIMATED_COUNT; property++) {
        if (!artwork_rows_differ(slide, before, property) && !(needs_row && property == ANIMATED_OPACITY))
            continue;
        write_row(writer, slide, property);
        needs_row = false;
    }
    yaml_close_map(writer);
}
