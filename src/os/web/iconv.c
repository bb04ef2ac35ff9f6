// iconv() from the encodings that base/encoding.c asks for, to UTF-8. The C library's has tables for Chinese,
// Japanese and Korean, which would add 190 KB to the page.
#include "base/memory.h"
#include "base/utf8.h"

#include <errno.h>
#include <iconv.h>
#include <stdbool.h>
#include <string.h>

#define INVALID UINT32_MAX

typedef struct Source Source;

struct Source {
    const char *name;
    // Reads one character, or returns INVALID, and sets how many bytes it has.
    uint32_t (*read)(const Source *source, const unsigned char *bytes, size_t left, size_t *length);
    size_t width; // of a code unit
    bool is_big_endian;
};

static uint32_t read_utf8(const Source *source, const unsigned char *bytes, size_t left, size_t *length) {
    (void)source;
    char start[UTF8_MAX_BYTES + 1] = "";
    memcpy(start, bytes, left < UTF8_MAX_BYTES ? left : UTF8_MAX_BYTES);
    *length = 0;
    const uint32_t character = utf8_decode(start, length);
    return *length == 1 && bytes[0] >= 0x80 ? INVALID : character;
}

static uint32_t read_windows(const Source *source, const unsigned char *bytes, size_t left, size_t *length) {
    (void)source, (void)left;
    // From 0x80 on; 0 has no character. The rest is Latin-1.
    static const uint16_t own[32] = {0x20AC, 0,      0x201A, 0x0192, 0x201E, 0x2026, 0x2020, 0x2021,
                                     0x02C6, 0x2030, 0x0160, 0x2039, 0x0152, 0,      0x017D, 0,
                                     0,      0x2018, 0x2019, 0x201C, 0x201D, 0x2022, 0x2013, 0x2014,
                                     0x02DC, 0x2122, 0x0161, 0x203A, 0x0153, 0,      0x017E, 0x0178};
    *length = 1;
    if (bytes[0] < 0x80 || bytes[0] >= 0xA0)
        return bytes[0];
    return own[bytes[0] - 0x80] ? own[bytes[0] - 0x80] : INVALID;
}

static uint32_t unit_at(const Source *source, const unsigned char *bytes) {
    uint32_t unit = 0;
    for (size_t i = 0; i < source->width; i++)
        unit = unit << 8 | bytes[source->is_big_endian ? i : source->width - 1 - i];
    return unit;
}

static uint32_t read_wide(const Source *source, const unsigned char *bytes, size_t left, size_t *length) {
    *length = source->width;
    const uint32_t first = left >= source->width ? unit_at(source, bytes) : INVALID;
    const uint32_t second = source->width == 2 && left >= 4 ? unit_at(source, bytes + 2) : 0;
    if (first >> 10 == 0xD800 >> 10 && second >> 10 == 0xDC00 >> 10) {
        *length = 4;
        return 0x10000 + ((first & 0x3FF) << 10 | (second & 0x3FF));
    }
    return first > 0x10FFFF || (first >= 0xD800 && first < 0xE000) ? INVALID : first;
}

static Source sources[] = {{"UTF-8", read_utf8},       {"WINDOWS-1252", read_windows},
                           {"UTF-16LE", read_wide, 2}, {"UTF-16BE", read_wide, 2, true},
                           {"UTF-32LE", read_wide, 4}, {"UTF-32BE", read_wide, 4, true}};

iconv_t iconv_open(const char *to, const char *from) {
    for (size_t i = 0; i < COUNT_OF(sources) && strcmp(to, "UTF-8") == 0; i++)
        if (strcmp(from, sources[i].name) == 0)
            return &sources[i];
    errno = EINVAL;
    return (iconv_t)-1; // NOLINT(performance-no-int-to-ptr): as POSIX has it
}

size_t iconv(iconv_t converter, char **restrict in, size_t *restrict left, char **restrict out,
             size_t *restrict room) {
    const Source *source = converter;
    for (size_t length = 0; *left > 0; *in += length, *left -= length) {
        const uint32_t character = source->read(source, (const unsigned char *)*in, *left, &length);
        char bytes[UTF8_MAX_BYTES];
        const size_t size = character == INVALID ? 0 : utf8_encode(character, bytes);
        if (size == 0 || size > *room) {
            errno = size == 0 ? EILSEQ : E2BIG;
            return (size_t)-1;
        }
        memcpy(*out, bytes, size);
        *out += size;
        *room -= size;
    }
    return 0;
}

int iconv_close(iconv_t converter) {
    (void)converter;
    return 0;
}
