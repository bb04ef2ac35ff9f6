// Every frame compares the cards' texts, which may be megabytes. Emscripten's strcmp() goes a byte at a time.
#include <string.h>
#include <wasm_simd128.h>

// It reads up to 15 bytes past the ends, which is safe: the heap keeps more than that at the end of memory.
int strcmp(const char *a, const char *b) { // NOLINT(readability-inconsistent-declaration-parameter-name)
    for (;; a += sizeof(v128_t), b += sizeof(v128_t)) {
        const v128_t first = wasm_v128_load(a), second = wasm_v128_load(b);
        const unsigned stops = wasm_i8x16_bitmask(
            wasm_v128_or(wasm_i8x16_ne(first, second), wasm_i8x16_eq(first, wasm_i8x16_splat(0))));
        if (stops)
            return (unsigned char)a[__builtin_ctz(stops)] - (unsigned char)b[__builtin_ctz(stops)];
    }
}
