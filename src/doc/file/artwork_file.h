// A slide's `artwork:` in a .easel file. A step gives only what it changes.
#pragma once

#include "doc/file/stored.h"

// After the slide's cards. `field` may be NULL. `picture_line` gets the line that names a picture, if one
// does.
bool artwork_read(const YamlReader *yaml, const YamlNode *field, Slide *slide, size_t *picture_line);
// What differs from `usual`: the step before, or an empty slide.
void artwork_write(YamlWriter *writer, const Slide *slide, const Slide *usual);
