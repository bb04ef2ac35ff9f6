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

const KeptCurve *kept_find(const Kept *kept, const char *name) {
    return find(kept, name);
}

static KeptCurve copy_of(const char *name, const char *text, double duration) {
    return (KeptCurve){memory_copy_text(name), memory_copy_text(text), duration};
}

static void release(KeptCurve *curve) {
    free(curve->name);
    free(curve->text);
    *curve = (KeptCurve){0};
}

// `owner` may have the name already.
static bool check_name(const Kept *kept, const char *name, const KeptCurve *owner, Error *error) {
    if (!name[strspn(name, " ")] || utf8_count(name, strlen(name)) > KEPT_LONGEST_NAME)
        return error_set(error, "a name must have 1 to %d characters", KEPT_LONGEST_NAME);
    return !find(kept, name) || find(kept, name) == owner ||
           error_set(error, "your library has a motion named %s already", name);
}

bool kept_add(Kept *kept, const char *name, const char *text, double duration, Error *error) {
    if (!check_name(kept, name, NULL, error))
        return false;
    if (kept->curves.count == KEPT_MOST)
        return error_set(error, "your library holds at most %d motions", KEPT_MOST);
    ARRAY_PUSH(kept->curves, copy_of(name, text, duration));
    kept->revision++;
    return true;
}

static bool is_alike(const KeptCurve *curve, const char *text, double duration) {
    return curve && strcmp(curve->text, text) == 0 && curve->duration == duration;
}

bool kept_put(Kept *kept, const char *name, const char *text, double duration, Error *error) {
    enum { STEM = KEPT_LONGEST_NAME - sizeof ", before 500" };
    const KeptCurve *taken = find(kept, name);
    if (!taken)
        return kept_add(kept, name, text, duration, error);
    if (is_alike(taken, text, duration))
        return kept_rename(kept, name, name, error);
    size_t stem = 0;
    for (int i = 0; i < STEM && name[stem]; i++)
        utf8_decode(name, &stem);
    Text aside = {0};
    for (int number = 1; number == 1 || find(kept, aside.bytes); number++) {
        text_clear(&aside);
        text_append_format(&aside, "%.*s, before %d", (int)stem, name, number);
    }
    const bool has_room = kept_add(kept, aside.bytes, taken->text, taken->duration, error);
    text_free(&aside);
    if (has_room)
        kept_remove(kept, name);
    return has_room && kept_add(kept, name, text, duration, error);
}

bool kept_rename(Kept *kept, const char *name, const char *new_name, Error *error) {
    KeptCurve *curve = find(kept, name);
    if (!curve)
        return error_set(error, "your library has no motion named %s", name);
    if (!check_name(kept, new_name, curve, error))
        return false;
    char *copy = memory_copy_text(new_name);
    free(curve->name);
    curve->name = copy;
    kept->revision++;
    return true;
}

static KeptCurve take_out(Kept *kept, KeptCurve *curve) {
    const KeptCurve taken = *curve;
    memmove(curve, curve + 1, (size_t)(kept->curves.items + --kept->curves.count - curve) * sizeof *curve);
    kept->revision++;
    return taken;
}

void kept_remove(Kept *kept, const char *name) {
    KeptCurve *curve = find(kept, name);
    KeptCurve taken = curve ? take_out(kept, curve) : (KeptCurve){0};
    release(&taken);
}

void kept_update(Kept *kept, const char *name, const char *text, double duration) {
    KeptCurve *curve = find(kept, name);
    if (!curve)
        return;
    const KeptCurve updated = copy_of(curve->name, text, duration);
    release(&kept->discarded);
    kept->discard_count++;
    kept->discarded = *curve;
    kept->discarded_place = (size_t)(curve - kept->curves.items);
    *curve = updated;
    kept->updated_revision = ++kept->revision;
}

void kept_discard(Kept *kept, const char *name) {
    KeptCurve *curve = find(kept, name);
    if (!curve)
        return;
    release(&kept->discarded);
    kept->discard_count++;
    kept->discarded_place = (size_t)(curve - kept->curves.items);
    kept->discarded = take_out(kept, curve);
    kept->updated_revision = 0;
}

// An update that was the last change is simply taken back. Whatever else has the name by now stays too.
bool kept_restore(Kept *kept, Error *error) {
    KeptCurve *old = &kept->discarded;
    if (!old->name)
        return error_set(error, "there is nothing to put back");
    if (kept->updated_revision == kept->revision)
        kept_remove(kept, old->name);
    if (!kept_put(kept, old->name, old->text, old->duration, error))
        return false;
    KeptCurve *first = kept->curves.items;
    for (KeptCurve *curve = find(kept, old->name); curve && (size_t)(curve - first) > kept->discarded_place;
         curve--) {
        const KeptCurve moved = *curve;
        *curve = curve[-1];
        curve[-1] = moved;
    }
    release(old);
    return true;
}

// A name that has changed only in its case is a change too.
static bool holds(const Kept *kept, const KeptCurve *curve) {
    const KeptCurve *found = find(kept, curve->name);
    return is_alike(found, curve->text, curve->duration) && strcmp(found->name, curve->name) == 0;
}

void kept_merge(Kept *ours, const Kept *base, const Kept *theirs) {
    for (size_t i = 0; i < base->curves.count; i++)
        if (!holds(theirs, &base->curves.items[i]) && holds(ours, &base->curves.items[i]))
            kept_remove(ours, base->curves.items[i].name);
    for (size_t i = 0; i < theirs->curves.count; i++) {
        const KeptCurve *curve = &theirs->curves.items[i];
        if (!holds(base, curve) && !holds(ours, curve))
            kept_put(ours, curve->name, curve->text, curve->duration, NULL);
    }
}

const char *kept_name_of(const Kept *kept, const char *text) {
    for (size_t i = 0; i < kept->curves.count; i++)
        if (strcmp(kept->curves.items[i].text, text) == 0)
            return kept->curves.items[i].name;
    return NULL;
}

Kept kept_copy(const Kept *kept) {
    Kept copy = {0};
    for (size_t i = 0; i < kept->curves.count; i++) {
        const KeptCurve *curve = &kept->curves.items[i];
        ARRAY_PUSH(copy.curves, copy_of(curve->name, curve->text, curve->duration));
    }
    return copy;
}

void kept_free(Kept *kept) {
    for (size_t i = 0; i < kept->curves.count; i++)
        release(&kept->curves.items[i]);
    release(&kept->discarded);
    free(kept->curves.items);
    *kept = (Kept){.revision = kept->revision + 1};
}

void kept_open_gallery(const Kept *kept, Arena *arena, Gallery *gallery) {
    *gallery = (Gallery){0};
    for (size_t i = 0; i < kept->curves.count; i++) {
        const char *name = arena_format(arena, "%s", kept->curves.items[i].name);
        Definition *definition = ARENA_NEW(arena, Definition, 1);
        *definition = (Definition){arena_format(arena, "kept %s", name),
                                   .group = KEPT_GROUP,
                                   .label = name,
                                   .example = arena_format(arena, "%s", kept->curves.items[i].text),
                                   .description = name,
                                   .duration = kept->curves.items[i].duration};
        ARRAY_PUSH(*gallery, (GalleryItem){definition});
    }
    gallery_add_catalogue(gallery);
}
