#include "doc/kept.h"

#include "base/utf8.h"

#include <stdlib.h>
#include <string.h>

static KeptCurve *find(const Kept *kept, const char *name) {
    for (size_t i = 0; i < kept->curves.count; i++)
        if (text_is_word(name, strlen(name), kept->curves.items[i].name))
            return &kept->curves.items[i];
    return NULL;
}

bool kept_add(Kept *kept, const char *name, const char *text, Error *error) {
    if (!name[strspn(name, " ")] || utf8_count(name, strlen(name)) > KEPT_LONGEST_NAME)
        return error_set(error, "a name must have 1 to %d characters", KEPT_LONGEST_NAME);
    if (find(kept, name))
        return error_set(error, "there is a kept curve named %s already", name);
    if (kept->curves.count == KEPT_MOST)
        return error_set(error, "at most %d curves can be kept", KEPT_MOST);
    ARRAY_PUSH(kept->curves, (KeptCurve){memory_copy_text(name), memory_copy_text(text)});
    kept->revision++;
    return true;
}

bool kept_replace(Kept *kept, const char *name, const char *text, Error *error) {
    const KeptCurve *taken = find(kept, name);
    if (!taken)
        return kept_add(kept, name, text, error);
    Text aside = {0};
    for (int number = 1; number == 1 || find(kept, aside.bytes); number++) {
        text_clear(&aside);
        text_append_format(&aside, "%s, before %d", name, number);
    }
    const bool has_room = strcmp(taken->text, text) == 0 || kept_add(kept, aside.bytes, taken->text, error);
    text_free(&aside);
    if (has_room)
        kept_remove(kept, name);
    return has_room && kept_add(kept, name, text, error);
}

void kept_remove(Kept *kept, const char *name) {
    KeptCurve *curve = find(kept, name);
    if (!curve)
        return;
    free(curve->name);
    free(curve->text);
    memmove(curve, curve + 1, (size_t)(kept->curves.items + --kept->curves.count - curve) * sizeof *curve);
    kept->revision++;
}

static bool holds(const Kept *kept, const KeptCurve *curve) {
    const KeptCurve *found = find(kept, curve->name);
    return found && strcmp(found->text, curve->text) == 0;
}

void kept_merge(Kept *ours, const Kept *base, const Kept *theirs) {
    for (size_t i = 0; i < base->curves.count; i++)
        if (!holds(theirs, &base->curves.items[i]) && holds(ours, &base->curves.items[i]))
            kept_remove(ours, base->curves.items[i].name);
    for (size_t i = 0; i < theirs->curves.count; i++)
        if (!holds(base, &theirs->curves.items[i]) && !holds(ours, &theirs->curves.items[i]))
            kept_replace(ours, theirs->curves.items[i].name, theirs->curves.items[i].text, NULL);
}

const char *kept_name_of(const Kept *kept, const char *text) {
    for (size_t i = 0; i < kept->curves.count; i++)
        if (strcmp(kept->curves.items[i].text, text) == 0)
            return kept->curves.items[i].name;
    return NULL;
}

void kept_free(Kept *kept) {
    for (size_t i = 0; i < kept->curves.count; i++) {
        free(kept->curves.items[i].name);
        free(kept->curves.items[i].text);
    }
    free(kept->curves.items);
    *kept = (Kept){.revision = kept->revision + 1};
}

void kept_open_gallery(const Kept *kept, Arena *arena, Gallery *gallery) {
    *gallery = (Gallery){0};
    for (size_t i = 0; i < kept->curves.count; i++) {
        const char *name = arena_format(arena, "%s", kept->curves.items[i].name);
        Definition *definition = ARENA_NEW(arena, Definition, 1);
        *definition = (Definition){arena_format(arena, "kept %s", name), .group = "My curves", .label = name,
                                   .example = arena_format(arena, "%s", kept->curves.items[i].text),
                                   .description = name};
        gallery_add(gallery, definition);
    }
    gallery_add_catalogue(gallery);
}
