// What the stored formats share (docs/files.md): a version, and values declared as scenes' settings are.
#pragma once

#include "doc/slide.h"
#include "formats/yaml/by_hand.h"
#include "formats/yaml/writer.h"

extern const Setting STORED_DURATION, STORED_CARD_DURATION, STORED_WEIGHT, STORED_SPEED, STORED_REPEAT,
    STORED_REVEAL, STORED_LAYOUT, STORED_CONTROLS, STORED_AT;

void stored_write_version(YamlWriter *writer, int version);
// As `duration: 320ms`.
void stored_write_card_duration(YamlWriter *writer, double seconds);
void stored_write_value(YamlWriter *writer, const Setting *setting, double value);

// Opens the reader on a map of a version up to `newest`, and returns that version, or 0 on failure. One that
// gives none is of the first.
int stored_open(YamlReader *reader, const char *bytes, size_t length, int newest);
// These leave the result alone if `field` is NULL or blank.
bool stored_read_text(const YamlReader *reader, const YamlNode *field, const char **text);
bool stored_read_value(const YamlReader *reader, const YamlNode *field, const Setting *setting,
                       double *value);
