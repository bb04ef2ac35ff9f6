#include "app/share/packing.h"

#include "base/memory.h"
#include "base/yield.h"

#include <string.h>
#include <zlib.h>

static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

// A little at a time, so that the page can draw in between.
static void compress_into(const Text *bytes, Text *deflated) {
    enum { PIECE = 1 << 12 };
    z_stream stream = {.next_in = (Bytef *)bytes->bytes};
    int state = deflateInit(&stream, Z_BEST_COMPRESSION);
    while (state == Z_OK) {
        char chunk[PIECE];
        const size_t left = bytes->length - stream.total_in;
        stream.avail_in = (uInt)(left < PIECE ? left : PIECE);
        stream.next_out = (Bytef *)chunk;
        stream.avail_out = sizeof chunk;
        state = deflate(&stream, left > PIECE ? Z_NO_FLUSH : Z_FINISH);
        text_append_bytes(deflated, chunk, sizeof chunk - stream.avail_out);
        yield_after((size_t)10 * PIECE);
    }
    deflateEnd(&stream);
    if (state != Z_STREAM_END)
        memory_ran_out();
}

void pack_bytes(const Text *bytes, Text *packed) {
    Text deflated = {0};
    compress_into(bytes, &deflated);
    // The zero that ends a text pads the last digit.
    const uint8_t *from = (const uint8_t *)deflated.bytes;
    for (size_t bit = 0; bit < 8 * deflated.length; bit += 6) {
        const unsigned pair = (unsigned)from[bit / 8] << 8 | from[bit / 8 + 1];
        text_append_bytes(packed, &DIGITS[pair >> (10 - bit % 8) & 63], 1);
    }
    text_free(&deflated);
}

// Up to the first character that is no digit: mail and chat programs add their own at the end.
static void decode(const char *packed, Text *deflated) {
    unsigned held = 0, count = 0;
    for (const char *digit; *packed && (digit = strchr(DIGITS, *packed)); packed++) {
        held = (held << 6 | (unsigned)(digit - DIGITS)) & 0xFFFF;
        count += 6;
        if (count >= 8) {
            count -= 8;
            text_append_bytes(deflated, (const char *)&(unsigned char){(unsigned char)(held >> count)}, 1);
        }
    }
}

bool unpack_bytes(const char *packed, size_t limit_mib, Text *bytes, Error *error) {
    Text deflated = {0};
    decode(packed, &deflated);
    z_stream stream = {.next_in = (Bytef *)deflated.bytes, .avail_in = (uInt)deflated.length};
    int state = inflateInit(&stream);
    while (state == Z_OK && stream.total_out <= limit_mib << 20) {
        char chunk[1 << 14];
        stream.next_out = (Bytef *)chunk;
        stream.avail_out = sizeof chunk;
        state = inflate(&stream, Z_NO_FLUSH);
        text_append_bytes(bytes, chunk, sizeof chunk - stream.avail_out);
    }
    const bool is_too_large = stream.total_out > limit_mib << 20;
    inflateEnd(&stream);
    text_free(&deflated);
    if (is_too_large)
        return error_set(error, "its document is over the limit of %zu MiB", limit_mib);
    return state == Z_STREAM_END ||
           error_set(error, "it has been %s; ask for it again, or for the page as a file",
                     state == Z_BUF_ERROR ? "cut short" : "changed on its way");
}
