// Easings by name, in any case and with any separator or owner.
#include "curve/names.h"
#include "paste/penner.h"
#include "paste/reader.h"

#include <string.h>

static const struct {
    const char *names; // in lower case, without separators; with its owner if the name alone is not enough
    const char *curve;
} ALIASES[] = {
    {"fastoutslowin fastoutslowineasing fastoutslowininterpolator", "cubic-bezier(0.4, 0, 0.2, 1)"},
    {"linearoutslowin linearoutslowineasing linearoutslowininterpolator", "cubic-bezier(0, 0, 0.2, 1)"},
    {"fastoutlinearin fastoutlinearineasing fastoutlinearininterpolator", "cubic-bezier(0.4, 0, 1, 1)"},
    {"acceleratedecelerateinterpolator swing", "easeInOutSine"},
    {"kcamediatimingfunctioneasein curveeasein", "ease-in"},
    {"kcamediatimingfunctioneaseout curveeaseout", "ease-out"},
    {"kcamediatimingfunctioneaseineaseout curveeaseinout", "ease-in-out"},
};

static bool is_spelled(const char *name, const char *spelling) {
    for (; *name; name++)
        if (*name != '-' && *name != '_' && ascii_lower(*name) != *spelling++)
            return false;
    return *spelling == '\0';
}

// Another library's `snappy` or `mix` need not be ours, so an owner rules out all but the standard easings.
static const char *find_definition(const Spelling *name, bool has_owner, size_t argument_count) {
    for (size_t i = 0; i < definition_count(); i++) {
        const Definition *definition = definition_at(i);
        if (definition->kind == DEFINES_HELPER || !is_spelled(definition->name, name->text))
            continue;
        const bool is_standard = strstr(name->text, "step") || text_starts_with(name->text, "smoothst");
        return !has_owner || (is_standard && argument_count < 3) ? definition->name : NULL;
    }
    return NULL;
}

// Otherwise the owner may be a family that is not known here, as in Rough.easeOut.
static bool owns_css_keywords(const Spelling *owner) {
    static const char *const parts[] = {"eas", "curve", "anim", "timing"};
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        if (strstr(owner->text, parts[i]))
            return true;
    return !owner->text[0];
}

static bool find_penner(const Reader *reader, const Reference *reference, PennerName *name) {
    static const PennerName keywords[] = {{"ease"}, {"ease-in"}, {"ease-out"}, {"ease-in-out"}};
    const Slice whole = reference->whole;
    for (size_t first = whole.first; first <= reference->name.first; first++) {
        const Spelling owner = spelling_of(reader, (Slice){whole.first, first});
        Penner penner;
        if ((first > whole.first && !is_at(reader, whole, first - 1, ".")) ||
            !penner_parse(spelling_of(reader, (Slice){first, whole.end}).text, &penner))
            continue;
        if (penner.family && (penner.direction || strcmp(penner.family, "Linear") == 0))
            *name = penner_name(penner);
        else if (!penner.family && penner.direction != PENNER_OUT_IN && penner.says_ease &&
                 owns_css_keywords(&owner))
            *name = keywords[penner.direction];
        else
            continue;
        return true;
    }
    return false;
}

size_t read_easing_name(Reader *reader, const Reference *reference, Fragment *out) {
    const Spelling whole = spelling_of(reader, reference->whole), name = spelling_of(reader, reference->name);
    const Span typed = source_of(reader, reference->whole);
    if (name_is_known(reader->text + typed.offset, typed.length) &&
        reference->name.end == reference->name.first + 1)
        return 0;
    for (size_t i = 0; i < COUNT_OF(ALIASES); i++)
        if (spelling_is(&whole, ALIASES[i].names) || spelling_is(&name, ALIASES[i].names))
            return write_curve(reader, reference, ALIASES[i].curve, out);
    PennerName penner;
    if (find_penner(reader, reference, &penner))
        return write_curve(reader, reference, penner.text, out);
    const char *defined =
        find_definition(&name, reference->owner.first < reference->owner.end,
                        reference->is_call ? count_arguments(reader, reference->arguments) : 0);
    return defined ? write_curve(reader, reference, defined, out) : 0;
}
