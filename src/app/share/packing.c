#include "app/share/packing.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>
#include <zlib.h>

static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

void pack_bytes(const Text *bytes, Text *packed) {
    uLongf size = compressBound((uLong)bytes->length);
    Bytef *deflated = memory_new(size + 1, 1); // with a zero to pad the last digit
    if (compress2(deflated, &size, (const Bytef *)text_of(bytes), (uLong)bytes->length, Z_BEST_COMPRESSION) !=
        Z_OK)
        memory_ran_out();
    for (size_t bit = 0; bit < 8 * (size_t)size; bit += 6) {
        const unsigned pair = (unsigned)deflated[bit / 8] << 8 | deflated[bit / 8 + 1];
        text_append_bytes(packed, &DIGITS[pair >> (10 - bit % 8) & 63], 1);
    }
    free(deflated);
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
