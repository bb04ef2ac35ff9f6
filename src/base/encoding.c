#include "base/encoding.h"

#include "base/memory.h"
#include "base/utf8.h"

#include <iconv.h>
#include <stdlib.h>
#include <string.h>

enum { DOS_END_OF_FILE = 0x1A };

struct Decoder {
    iconv_t unicode, windows;
    char *in;
    size_t left, width;
    char previous; // the last byte that came out of iconv
};

typedef struct {
    const char *name;
    size_t width; // of a code unit, in bytes
} Encoding;

// Text starts with a byte-order mark or, nearly always, with ASCII, whose zero bytes give the encoding away.
static Encoding detect(const unsigned char *bytes, size_t length) {
    if (length >= 4 && length % 4 == 0 && (bytes[0] | bytes[1]) == 0)
        return (Encoding){"UTF-32BE", 4};
    if (length >= 4 && length % 4 == 0 && (bytes[2] | bytes[3]) == 0)
        return (Encoding){"UTF-32LE", 4};
    if (length >= 2 && (bytes[0] == 0 || (bytes[0] == 0xFE && bytes[1] == 0xFF)))
        return (Encoding){"UTF-16BE", 2};
    if (length >= 2 && (bytes[1] == 0 || (bytes[0] == 0xFF && bytes[1] == 0xFE)))
        return (Encoding){"UTF-16LE", 2};
    return (Encoding){"UTF-8", 1};
}

Decoder *decoder_new(const char *bytes, size_t length) {
    const Encoding encoding = detect((const unsigned char *)bytes, length);
    Decoder *decoder = memory_new(1, sizeof *decoder);
    *decoder = (Decoder){
        .unicode = iconv_open("UTF-8", encoding.name),
        .windows = iconv_open("UTF-8", "WINDOWS-1252"),
        .in = (char *)(uintptr_t)bytes, // NOLINT(performance-no-int-to-ptr): iconv's input is not const
        .left = length - length % encoding.width,
        .width = encoding.width,
        .previous = '\n',
    };
    return decoder;
}

static bool is_open(iconv_t converter) {
    return (intptr_t)converter != -1;
}

// Returns how many bytes of UTF-8 it wrote: whole characters, and at least one.
static size_t convert(Decoder *decoder, char *chunk, size_t room) {
    char *out = chunk;
    iconv(decoder->unicode, &decoder->in, &decoder->left, &out, &room);
    // Nothing comes out if the next code unit is not valid.
    if (out == chunk && decoder->left > 0) {
        if (decoder->width > 1 ||
            iconv(decoder->windows, &(char *){decoder->in}, &(size_t){1}, &out, &room) == (size_t)-1)
            out += utf8_encode(UTF8_REPLACEMENT, out);
        decoder->in += decoder->width;
        decoder->left -= decoder->width;
    }
    return (size_t)(out - chunk);
}

// Drops byte-order marks and padding, and turns \r\n and \r into \n. Only more padding may follow a zero.
static bool append_normalised(Decoder *decoder, char *chunk, size_t length, Text *text) {
    size_t kept = 0;
    for (size_t at = 0; at < length; at++) {
        const char byte = chunk[at];
        const bool is_padding =
            byte == '\0' || (byte == DOS_END_OF_FILE && at + 1 == length && decoder->left == 0);
        if (decoder->previous == '\0' && !is_padding)
            return false;
        if (byte == '\xEF' && at + 3 <= length && memcmp(chunk + at, "\xEF\xBB\xBF", 3) == 0)
            at += 2;
        else if (!is_padding && (byte != '\n' || decoder->previous != '\r'))
            chunk[kept++] = (char)(byte == '\r' ? '\n' : byte);
        decoder->previous = byte;
    }
    text_append_bytes(text, chunk, kept);
    return true;
}

bool decoder_run(Decoder *decoder, size_t budget, Text *text) {
    bool is_text = is_open(decoder->unicode) && is_open(decoder->windows);
    text_append(text, "");
    for (const size_t start = decoder->left;
         is_text && decoder->left > 0 && start - decoder->left <= budget;) {
        char chunk[1 << 14];
        is_text = append_normalised(decoder, chunk, convert(decoder, chunk, sizeof chunk), text);
    }
    return is_text;
}

size_t decoder_bytes_left(const Decoder *decoder) {
    return decoder->left;
}

void decoder_free(Decoder *decoder) {
    if (decoder && is_open(decoder->unicode))
        iconv_close(decoder->unicode);
    if (decoder && is_open(decoder->windows))
        iconv_close(decoder->windows);
    free(decoder);
}

bool encoding_decode(const char *bytes, size_t length, Text *text) {
    Decoder *decoder = decoder_new(bytes, length);
    const bool is_text = decoder_run(decoder, length, text);
    decoder_free(decoder);
    return is_text;
}

void encoding_append_base64(Text *text, const uint8_t *bytes, size_t length) {
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    for (size_t at = 0; at < length; at += 3) {
        uint32_t bits = 0;
        char group[] = "====";
        for (size_t i = 0; i < 3; i++)
            bits = bits << 8 | (at + i < length ? bytes[at + i] : 0U);
        for (size_t i = 0; i < 4 && at + i <= length; i++)
            group[i] = digits[bits >> (18 - 6 * i) & 63];
        text_append_bytes(text, group, 4);
    }
}
