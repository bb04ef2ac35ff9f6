#include "curve/names.h"
#include "doc/shape/reshape.h"

#include <string.h>

const Shaping SHAPINGS[] = {
    {"Flip", "Upside down: 1 - f", "", " | flip", true},
    {"Mirror", "A slow start becomes a slow stop: 1 - f(1 - t)", "mirror(", ")", true},
    {"Reverse", "Backwards: f(1 - t)", "reverse(", ")", true},
    {"Square", "Times itself", "", " | square", false},
    {"Scale", "Times t", "scale(", ")", false},
    {"Reverse scale", "Times 1 - t", "reverse_scale(", ")", false},
    {"In-out", "The curve to the middle, then its mirror", "in_out(", ")", false},
    {"Bounce", "What passes 0 or 1 is reflected", "", " | bounce_both", false},
    {"Normalize", "Scaled so that its largest magnitude is 1", "normalize(", ")", false},
};
const size_t SHAPING_COUNT = COUNT_OF(SHAPINGS);

// By its syntax, since mirror(a) + mirror(b) also starts and ends as a mirror does.
static bool is_wrapped_in(const Shaping *shaping, const char *text) {
    const size_t length = strlen(text), before = strlen(shaping->before), after = strlen(shaping->after);
    if (length <= before + after || !text_starts_with(text, shaping->before) ||
        strcmp(text + length - after, shaping->after) != 0)
        return false;
    Arena arena = {0};
    const Syntax *root = syntax_parse(&arena, text, true, NULL);
    const bool is_wrapped = root && root->kind == (before ? SYNTAX_CALL : SYNTAX_PIPE);
    arena_free(&arena);
    return is_wrapped;
}

void shaping_apply(const Shaping *shaping, const char *text, Text *result) {
    const size_t before = strlen(shaping->before);
    text_clear(result);
    if (shaping->undoes_itself && is_wrapped_in(shaping, text))
        text_append_bytes(result, text + before, strlen(text) - before - strlen(shaping->after));
    else
        text_append_format(result, "%s%s%s", shaping->before, text, shaping->after);
}

typedef struct {
    Arena *arena;
    BuildStage *stages;
    size_t count;
} Build;

static const char *text_in(const Build *build, const Syntax *syntax, Span span) {
    return arena_copy_text(build->arena, syntax->text + span.offset, span.length);
}

static void add_stage(Build *build, const char *text, const char *label) {
    for (size_t i = 0; i < build->count; i++)
        if (strcmp(build->stages[i].text, text) == 0)
            return;
    if (build->count == MOST_STAGES)
        memmove(build->stages, build->stages + 1, --build->count * sizeof *build->stages);
    build->stages[build->count++] = (BuildStage){text, label};
}

static bool names_a_curve(const Syntax *syntax) {
    const Definition *definition = definition_find(syntax->text + syntax->name.offset, syntax->name.length);
    bool found = (definition && definition->group) || syntax_letter(syntax) >= 0;
    for (const Syntax *child = syntax->children; child && !found; child = child->next)
        found = names_a_curve(child);
    return found;
}

static bool takes_curves(const Syntax *call) {
    const Definition *definition = definition_find(call->text + call->name.offset, call->name.length);
    return call->kind == SYNTAX_CALL && definition && definition->group &&
           definition->kind == DEFINES_FUNCTION;
}

static void add_stages(Build *build, const Syntax *syntax) {
    if (syntax->kind == SYNTAX_GROUP) {
        add_stages(build, syntax->children);
        return;
    }
    size_t index = 0;
    const size_t before = build->count;
    for (const Syntax *child = syntax->children; child; child = child->next, index++) {
        const bool is_recent = index + MOST_STAGES >= syntax->child_count;
        const bool is_first_curve = takes_curves(syntax) && index == 0;
        if (syntax->kind == SYNTAX_PIPE && index > 0 && is_recent)
            add_stage(build, text_in(build, syntax, span_join(syntax->span, child->span)),
                      arena_format(build->arena, "| %s", text_in(build, child, child->span)));
        else if (is_recent && (syntax->kind == SYNTAX_PIPE || is_first_curve || names_a_curve(child)))
            add_stages(build, child);
    }
    const char *text = text_in(build, syntax, syntax->span);
    add_stage(build, text,
              takes_curves(syntax) && build->count > before
                  ? arena_format(build->arena, "%s(…)", text_in(build, syntax, syntax->name))
                  : text);
}

size_t stages_of(Arena *arena, const Shape *shape, BuildStage *stages) {
    Build build = {arena, stages, 0};
    if (shape->root)
        add_stages(&build, shape->root);
    return build.count;
}
