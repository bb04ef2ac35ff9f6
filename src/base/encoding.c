#include "base/encoding.h"

#include "base/utf8.h"

#include <iconv.h>
#include <string.h>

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

// Drops byte-order marks, and turns \r\n and \r into \n.
static void normalise(Text *text, size_t start) {
    size_t kept = start;
    for (size_t at = start; at < text->length; at++) {
        const char *here = text->bytes + at;
        if (*here == '\xEF' && strncmp(here, "\xEF\xBB\xBF", 3) == 0)
            at += 2;
        else if (here[0] != '\r' || here[1] != '\n')
            text->bytes[kept++] = (char)(*here == '\r' ? '\n' : *here);
    }
    text_truncate(text, kept);
}

bool encoding_decode(const char *bytes, size_t length, Text *text) {
    const Encoding encoding = detect((const unsigned char *)bytes, length);
    iconv_t unicode = iconv_open("UTF-8", encoding.name), windows = iconv_open("UTF-8", "WINDOWS-1252");
    if ((intptr_t)unicode == -1 || (intptr_t)windows == -1)
        return false;
    const size_t start = text->length;
    char *in = (char *)(uintptr_t)bytes; // NOLINT(performance-no-int-to-ptr): iconv's input is not const
    bool is_text = true;
    for (bool has_ended = false; is_text && length >= encoding.width;) {
        char chunk[4096], *out = chunk;
        size_t room = sizeof chunk;
        iconv(unicode, &in, &length, &out, &room);
        // Nothing comes out if the next code unit is not valid.
        if (out == chunk) {
            if (encoding.width > 1 || iconv(windows, &(char *){in}, &(size_t){1}, &out, &room) == (size_t)-1)
                out += utf8_encode(UTF8_REPLACEMENT, out);
            in += encoding.width;
            length -= encoding.width;
        }
        // Zeros may only pad the end, and a DOS end-of-file mark may be the last character.
        out -= length == 0 && out > chunk && out[-1] == '\x1A';
        const char *end = has_ended ? chunk : memchr(chunk, 0, (size_t)(out - chunk));
        text_append_bytes(text, chunk, (size_t)((end ? end : out) - chunk));
        for (; end && end < out; end++, has_ended = true)
            is_text &= *end == 0;
    }
    iconv_close(unicode);
    iconv_close(windows);
    normalise(text, start);
    return is_text;
}
