#include "support/mutate.h"

#include "base/maths.h"
#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

static Span random_span(uint64_t seed, size_t size) {
    const size_t offset = hash_mix(seed, 0) % (size + 1),
                 length = hash_mix(seed, 1) % (hash_mix(seed, 2) % 2 ? 4 : 40);
    return (Span){offset, length < size - offset ? length : size - offset};
}

void mutate(uint64_t seed, const char *donor, Text *text) {
    static const char *const awkward[] = {
        "(",      ")",       "[",     "]",     "{",      "}",   "\"",      "'",        ",",  ";",
        ":",      "=",       ".",     "-",     "--",     "\n",  "\t",      " ",        "\\", "/*",
        "//",     "#",       "1e999", "1e308", "1e-320", "0",   "\xFF",    "\xE2\x88", "²",  "if ",
        " else ", "return ", "=>",    "?",     "var(",   "NaN", "Infinity"};
    for (uint64_t i = 0; i <= hash_mix(seed, 99) % 4; i++) {
        const uint64_t chance = hash_mix(seed, i);
        Span place = random_span(chance, text->length);
        const Span given = random_span(chance + 1, strlen(donor));
        const char *token = awkward[hash_mix(chance, 3) % COUNT_OF(awkward)];
        const uint64_t kind = hash_mix(chance, 4) % 16;
        place.length = kind == 0 ? text->length - place.offset : kind % 2 ? place.length : 0;
        if (kind < 4)
            text_replace(text, place, "", 0);
        else if (kind < 11)
            text_replace(text, place, token, strlen(token));
        else
            text_replace(text, place, donor + given.offset, given.length);
    }
}

uint64_t mutant_count(uint64_t usual) {
    const char *asked = getenv("EASEL_MUTANTS");
    return asked ? strtoull(asked, NULL, 10) : usual;
}
