#include "body/glide.h"

#include <stdlib.h>

// The work grows with the product of the two counts. Past this, one block fades into the other.
enum { MOST_PAIRS = 250000 };

typedef struct {
    size_t from, to, length;
    double distance;
} Match;

typedef ARRAY_OF(Match) Matches;

static bool may_pair(const Marks *marks, const int *partners, size_t from, size_t to) {
    const Mark *a = &marks->items[from], *b = &marks->items[to];
    return a->identity && a->identity == b->identity && a->kind == b->kind && partners[from] == NO_PARTNER &&
           partners[to] == NO_PARTNER;
}

static void find_longest(const Marks *marks, Span from, Span to, const int *partners, Matches *longest) {
    longest->count = 0;
    for (size_t i = from.offset; i < span_end(from); i++) {
        for (size_t j = to.offset; j < span_end(to); j++) {
            if (i > from.offset && j > to.offset && may_pair(marks, partners, i - 1, j - 1))
                continue;
            size_t length = 0;
            while (i + length < span_end(from) && j + length < span_end(to) &&
                   may_pair(marks, partners, i + length, j + length))
                length++;
            if (longest->count > 0 && length > longest->items[0].length)
                longest->count = 0;
            const Rect a = marks->items[i].box, b = marks->items[j].box;
            if (length > 0 && (longest->count == 0 || length == longest->items[0].length))
                ARRAY_PUSH(*longest,
                           (Match){i, j, length, vec2_distance((Vec2){a.x, a.y}, (Vec2){b.x, b.y})});
        }
    }
}

static int nearest_first(const void *a, const void *b) {
    const Match *first = a, *second = b;
    if (first->distance != second->distance)
        return first->distance < second->distance ? -1 : 1;
    return first->from != second->from ? (first->from < second->from ? -1 : 1)
                                       : (first->to > second->to) - (first->to < second->to);
}

void glide_pair(const Marks *marks, Span from, Span to, int *partners) {
    for (size_t i = 0; i < from.length; i++)
        partners[from.offset + i] = NO_PARTNER;
    for (size_t i = 0; i < to.length; i++)
        partners[to.offset + i] = NO_PARTNER;
    if ((double)from.length * (double)to.length > MOST_PAIRS)
        return;
    Matches longest = {0};
    for (find_longest(marks, from, to, partners, &longest); longest.count > 0;
         find_longest(marks, from, to, partners, &longest)) {
        qsort(longest.items, longest.count, sizeof(Match), nearest_first);
        for (const Match *match = longest.items; match < longest.items + longest.count; match++) {
            // Runs of one length can only overlap at an end.
            const size_t last = match->length - 1;
            if (!may_pair(marks, partners, match->from, match->to) ||
                !may_pair(marks, partners, match->from + last, match->to + last))
                continue;
            for (size_t i = 0; i <= last; i++) {
                partners[match->from + i] = (int)(match->to + i);
                partners[match->to + i] = (int)(match->from + i);
            }
        }
    }
    free(longest.items);
}
