// Text files as people save them.
#pragma once

#include "base/text.h"

// Appends the text as UTF-8 with \n line ends and no byte-order mark. It may be UTF-8, UTF-16 or UTF-32;
// bytes that are none of these are taken as Windows-1252. Returns false if it is not text at all.
bool encoding_decode(const char *bytes, size_t length, Text *text);

// Appends them in Base64, as a data: address has it.
void encoding_append_base64(Text *text, const uint8_t *bytes, size_t length);

// encoding_decode(), a piece at a time. The bytes must outlive the decoder.
typedef struct Decoder Decoder;

Decoder *decoder_new(const char *bytes, size_t length);
// Appends what comes of about `budget` more bytes.
bool decoder_run(Decoder *decoder, size_t budget, Text *text);
size_t decoder_bytes_left(const Decoder *decoder);
// It may be NULL.
void decoder_free(Decoder *decoder);
