#include "doc/file/stored.h"

#include "base/number.h"

#include <math.h>
#include <stdio.h>

// clang-format off
const Setting STORED_DURATION = {"duration", "duration", .kind = SETTING_NUMBER, .low = SHORTEST_DURATION, .high = LONGEST_DURATION, .digits = 1, .unit = "s"};
const Setting STORED_CARD_DURATION = {"duration", "duration", .kind = SETTING_NUMBER, .low = SHORTEST_CARD_DURATION, .high = LONGEST_CARD_DURATION, .digits = 1, .unit = "s"};
const Setting STORED_WEIGHT = {"w", "w", .kind = SETTING_NUMBER, .low = 0, .high = 1, .digits = 1};
const Setting STORED_SPEED = {"speed", "speed", .kind = SETTING_NUMBER, .low = 0.1, .high = 1, .digits = 1};
const Setting STORED_REPEAT = {"repeat", .kind = CHOICES("Once", "Loop", "Return")};
const Setting STORED_LAYOUT = {"layout", .kind = CHOICES("Beside", "Above")};
const Setting STORED_CONTROLS = {"controls", .kind = CHOICES("Shown", "Hidden")};
const Setting STORED_AT = {"at", "at", .kind = SETTING_NUMBER, .low = 0, .high = 3600, .digits = 1, .unit = "s"};
const Setting STORED_REVEAL = {"reveal", .kind = SETTING_SWITCH};
// clang-format on

void stored_write_version(YamlWriter *writer, int version) {
    yaml_write_number(writer, "easel", version);
}

void stored_write_card_duration(YamlWriter *writer, double seconds) {
    const double milliseconds = round(seconds * 1e4) / 10;
    const bool reads_back = milliseconds / 1000 == seconds;
    char text[sizeof(NumberText) + 2];
    snprintf(text, sizeof text, "%s%s", number_exact(reads_back ? milliseconds : seconds).text,
             reads_back ? "ms" : "s");
    yaml_write_text(writer, STORED_CARD_DURATION.name, text);
}

void stored_write_value(YamlWriter *writer, const Setting *setting, double value) {
    Text text = {0};
    setting_write(setting, value, &text);
    yaml_write_text(writer, setting->name, text.bytes);
    text_free(&text);
}

static bool read_version(const YamlReader *reader, int newest, double *version) {
    const YamlNode *root = reader->file.root, *field = yaml_key_find(root, "easel");
    if (yaml_is_blank(root))
        return yaml_fail(reader, 1, "the file is empty");
    if (!root->is_map)
        return yaml_fail(reader, root->line,
                         "this is not an easel file, which starts with a key such as slides:");
    if (field && (!field->scalar || !number_parse(field->scalar, version) || *version < 1))
        return yaml_fail(reader, field->line, "easel: gives the format's version, which is %d", newest);
    return !field || (*version <= newest && *version == floor(*version)) ||
           yaml_fail(reader, field->line,
                     "it is of format version %.20s, from a newer easel; this one reads up to version %d",
                     field->scalar, newest);
}

int stored_open(YamlReader *reader, const char *bytes, size_t length, int newest) {
    double version = 1;
    return yaml_reader_open(reader, bytes, length) && read_version(reader, newest, &version) ? (int)version
                                                                                             : 0;
}

bool stored_read_text(const YamlReader *reader, const YamlNode *field, const char **text) {
    if (yaml_is_blank(field))
        return true;
    if (!field->scalar)
        return yaml_fail(reader, field->line, "%.40s must be %s", field->key,
                         field->is_in_brackets
                             ? "put in quotes, since it starts with a bracket"
                             : "one value; for several lines of text, put | after its colon");
    *text = field->scalar;
    return true;
}

bool stored_read_value(const YamlReader *reader, const YamlNode *field, const Setting *setting,
                       double *value) {
    const char *text = NULL;
    Error fault;
    return stored_read_text(reader, field, &text) && (!text || setting_parse(setting, text, value, &fault) ||
                                                      yaml_fail(reader, field->line, "%s", fault.message));
}
