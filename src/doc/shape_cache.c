#include "doc/shape_cache.h"

#include <stdlib.h>
#include <string.h>

struct ShapeCache {
    Text text;
    Arena arena;
    Shape shape;
};

ShapeCache *shape_cache_new(void) {
    return memory_new(1, sizeof(ShapeCache));
}

Shape shape_cache_follow(ShapeCache *cache, Pacer *pacer, const char *text) {
    if (strcmp(text, text_of(&cache->text)) == 0)
        return cache->shape;
    if (cache->text.length <= LONGEST_QUICK_TEXT && strlen(text) > LONGEST_QUICK_TEXT &&
        !pacer_lets_begin(pacer))
        return (Shape){0};
    const double began = pacer_now(pacer);
    text_set(&cache->text, text);
    arena_reset(&cache->arena);
    cache->shape = shape_read(&cache->arena, cache->text.bytes);
    pacer_count(pacer, began);
    return cache->shape;
}

Shape cards_shape(const Cards *cards, char letter) {
    const CardCurve *card = &cards->by_letter[letter - 'A'];
    return card->shape ? shape_cache_follow(card->shape, cards->pacer, text_of(&card->good)) : (Shape){0};
}

void shape_cache_free(ShapeCache *cache) {
    if (!cache)
        return;
    text_free(&cache->text);
    arena_free(&cache->arena);
    free(cache);
}
