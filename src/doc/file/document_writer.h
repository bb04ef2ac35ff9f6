// A document to a .easel file (docs/files.md), as a person would write it: only what is not at its default.
#pragma once

#include "doc/file/document_reader.h"

// Appends. `reopening` is NULL unless it is an autosave. Fails if the result could not be read again.
bool document_write(const Document *document, const Reopening *reopening, Text *text, Error *error);
