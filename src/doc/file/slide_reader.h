// One slide of a .easel file.
#pragma once

#include "doc/file/document_reader.h"
#include "formats/yaml/by_hand.h"

// `slide` holds the defaults going in. A curve that does not compile is noted in `file`.
bool slide_read(const YamlReader *yaml, const YamlNode *map, Slide *slide, DocumentFile *file);
