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
    {"curvesdecelerate", "easeOutQuad"},
    {"kcamediatimingfunctioneasein curveeasein", "ease-in"},
    {"kcamediatimingfunctioneaseout curveeaseout", "ease-out"},
    {"kcamediatimingfunctioneaseineaseout curveeaseinout", "ease-in-out"},
    // React Native's is not that of CSS.
    {"easingease", "ease-in"},
    {"d3easebackinout d3easeback", "in_out(easeInBack)"},
    {"d3easeelasticinout", "easeInOutElastic(1, 0.3)"},
    {"d3easequad", "easeInOutQuad"},
    {"d3easecubic", "easeInOutCubic"},
    {"d3easesin", "easeInOutSine"},
    {"d3easeexp", "easeInOutExpo"},
    {"d3easecircle", "easeInOutCirc"},
    {"d3easebounce", "easeOutBounce"},
    {"d3easeelastic", "easeOutElastic"},
    {"tweeneasingelasticin", "easeInElastic(1, 0.4)"},
    {"tweeneasingelasticout", "easeOutElastic(1, 0.4)"},
    {"tweeneasingelasticinout", "easeInOutElastic(1, 0.4)"},
};

// Android's, whose constructors take a number.
static const struct {
    const char *name, *plain, *with_parameter;
} INTERPOLATORS[] = {
    {"accelerateinterpolator", "easeInQuad", "smoothstart(2*$1)"},
    {"decelerateinterpolator", "easeOutQuad", "smoothstop(2*$1)"},
    {"overshootinterpolator", "easeOutBack(2)", "easeOutBack(#1)"},
    {"anticipateinterpolator", "easeInBack(2)", "easeInBack(#1)"},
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
        else if (!penner.family && penner.says_ease && owns_css_keywords(&owner))
            *name = keywords[penner.direction];
        else
            continue;
        return true;
    }
    return false;
}

static size_t read_interpolator(Reader *reader, const Reference *reference, const Spelling *name,
                                Fragment *out) {
    const size_t count = reference->is_call ? count_arguments(reader, reference->arguments) : 0;
    for (size_t i = 0; count < 2 && i < COUNT_OF(INTERPOLATORS); i++) {
        if (strcmp(name->text, INTERPOLATORS[i].name) != 0)
            continue;
        const Fragment *arguments[MAX_ARGUMENTS] = {0};
        read_arguments(reader, reference->arguments, arguments);
        write_pattern(reader, out, count ? INTERPOLATORS[i].with_parameter : INTERPOLATORS[i].plain,
                      arguments, source_of(reader, reference->whole));
        return reference->end;
    }
    return 0;
}

size_t read_easing_name(Reader *reader, const Reference *reference, Fragment *out) {
    const Spelling whole = spelling_of(reader, reference->whole), name = spelling_of(reader, reference->name);
    const Span typed = source_of(reader, reference->whole);
    Reference use = *reference;
    // SwiftUI's .easeOut(duration: 0.3)
    if (use.is_call && is_at(reader, use.arguments, use.arguments.first, "duration") &&
        (text_starts_with(name.text, "ease") || spelling_is(&name, "linear"))) {
        take_duration(reader, use.arguments);
        use.is_call = false;
    } else if (name_is_known(reader->text + typed.offset, typed.length) &&
               use.name.end == use.name.first + 1) {
        return 0;
    }
    for (size_t i = 0; i < COUNT_OF(ALIASES); i++)
        if (spelling_is(&whole, ALIASES[i].names) || spelling_is(&name, ALIASES[i].names))
            return write_curve(reader, &use, ALIASES[i].curve, out);
    PennerName penner;
    if (find_penner(reader, &use, &penner)) {
        if (is_at(reader, use.owner, use.owner.first, "Curves") && !strchr(penner.text, '-') &&
            strlen(penner.text) > strlen("linear"))
            reader_note(reader, "this is Penner's %s, which Flutter's curve only resembles", penner.text);
        return write_curve(reader, &use, penner.text, out);
    }
    const char *defined = find_definition(&name, use.owner.first < use.owner.end,
                                          use.is_call ? count_arguments(reader, use.arguments) : 0);
    return defined ? write_curve(reader, &use, defined, out) : read_interpolator(reader, &use, &name, out);
}

// One half of a name that is given as two constants.
static bool half_at(const Reader *reader, Slice slice, size_t at, Penner *half) {
    const Lexeme *word = peek(reader, slice, at);
    if (word->kind != LEXEME_WORD)
        return false;
    const Spelling spelling = spelling_of(reader, (Slice){at, at + 1});
    if (strncmp(word->text, "TRANS_", 6) == 0)
        return spelling.text[0] && penner_parse(spelling.text + 5, half);
    const bool is_owned = is_at(reader, slice, at - 1, ".") && !is_at(reader, slice, at + 1, ".") &&
                          is_at(reader, slice, at - 2, "Easing EasingStyle EasingDirection EaseType");
    return (is_owned || lexeme_is(word, "EASE_IN EASE_OUT EASE_IN_OUT")) &&
           penner_parse(spelling.text, half) && !(half->family && half->direction);
}

// Godot's TRANS_CUBIC with EASE_OUT, Roblox's style and direction, React Native's Easing.out(Easing.cubic).
bool read_paired_names(Reader *reader, Slice slice, Fragment *out) {
    Penner penner = {0};
    size_t family = 0, halves = 0;
    for (size_t at = slice.first; at < slice.end; at++) {
        Penner half;
        if (is_at(reader, slice, at, "EASE_OUT_IN"))
            return reader_fail(
                reader, peek(reader, slice, at)->span,
                "there is no name for out, then in; write then(easeOutCubic, easeInCubic) or the like");
        if (!half_at(reader, slice, at, &half))
            continue;
        halves++;
        family = half.family ? at : family;
        penner.family = half.family ? half.family : penner.family;
        penner.direction = half.direction ? half.direction : penner.direction;
    }
    const Lexeme *word = peek(reader, slice, family);
    if (penner.family && halves == 1 && strncmp(word->text, "TRANS_", 6) == 0)
        penner.direction = PENNER_IN_OUT; // Godot's default
    else if (!penner.family || !penner.direction || halves != 2)
        return false;
    if (is_at(reader, slice, family + 1, "("))
        return reader_fail(reader, word->span,
                           "this library's parameters cannot be read; write %s with its own",
                           penner_name(penner).text);
    write_text(reader, out, penner_name(penner).text, word->span);
    take_duration(reader, slice);
    return true;
}
