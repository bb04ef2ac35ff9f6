#include "doc/letters.h"

#include "base/number.h"
#include "curve/syntax.h"

#include <string.h>

static unsigned letters_in(const Syntax *syntax) {
    unsigned used = syntax_letter(syntax) >= 0 ? 1U << syntax_letter(syntax) : 0;
    for (const Syntax *child = syntax->children; child; child = child->next)
        used |= letters_in(child);
    return used;
}

unsigned letters_used(const char *text) {
    Arena arena = {0};
    const Syntax *root = strpbrk(text, "ABCDEFGH") ? syntax_parse(&arena, text, true, NULL) : NULL;
    const unsigned used = root ? letters_in(root) : 0;
    arena_free(&arena);
    return used;
}

typedef struct {
    const char *source;
    size_t copied; // how much of the source is dealt with
    Text result;
    char name; // a capital, or w
    const char *replacement;
    bool is_atom; // the replacement binds as tightly as a name
} Substitution;

static void copy_up_to(Substitution *rewrite, size_t offset) {
    text_append_bytes(&rewrite->result, rewrite->source + rewrite->copied, offset - rewrite->copied);
    rewrite->copied = offset;
}

static bool is_use(const Substitution *rewrite, const Syntax *syntax) {
    return rewrite->name == 'w' ? syntax_is_named(syntax, "w") : syntax_letter(syntax) == rewrite->name - 'A';
}

// Whether an operand is set side by side with the one before it, with no sign between them.
static bool follows_directly(const Substitution *rewrite) {
    size_t end = rewrite->result.length;
    while (end > 0 && ascii_is_space(rewrite->result.bytes[end - 1]))
        end--;
    return end > 0 &&
           (ascii_is_word(rewrite->result.bytes[end - 1]) || strchr(").", rewrite->result.bytes[end - 1]));
}

static void rewrite_uses(Substitution *rewrite, const Syntax *syntax, bool stands_alone);

// A(x) becomes x | text. Even a name gets brackets where it could run into a neighbour, as in `ease-in`.
static void rewrite_use(Substitution *rewrite, const Syntax *use, bool stands_alone) {
    const char *start = rewrite->source + use->span.offset, *end = start + use->span.length;
    const bool is_touched = *end == '-' || (start > rewrite->source && start[-1] == '-');
    const bool bracketed = !stands_alone && (use->children || !rewrite->is_atom || is_touched);
    copy_up_to(rewrite, use->span.offset);
    text_append(&rewrite->result, follows_directly(rewrite) ? "*" : "");
    text_append(&rewrite->result, bracketed ? "(" : "");
    if (use->children) {
        rewrite->copied = use->children->span.offset;
        rewrite_uses(rewrite, use->children, true);
        copy_up_to(rewrite, span_end(use->children->span));
        text_append(&rewrite->result, " | ");
    }
    text_append(&rewrite->result, rewrite->replacement);
    text_append(&rewrite->result, bracketed ? ")" : "");
    rewrite->copied = span_end(use->span);
}

// `stands_alone`: it is a whole text, argument, bracket or stage of a pipe, so anything can go there as it
// is.
static void rewrite_uses(Substitution *rewrite, const Syntax *syntax, bool stands_alone) {
    if (is_use(rewrite, syntax)) {
        rewrite_use(rewrite, syntax, stands_alone);
        return;
    }
    const bool is_bracket = syntax->kind == SYNTAX_GROUP && rewrite->source[syntax->span.offset] == '(';
    for (const Syntax *child = syntax->children; child; child = child->next)
        rewrite_uses(rewrite, child,
                     is_bracket || syntax->kind == SYNTAX_CALL || syntax->kind == SYNTAX_PIPE);
}

static void replace(Text *text, char name, const char *replacement) {
    Arena arena = {0};
    const Syntax *root = syntax_parse(&arena, text_of(text), true, NULL);
    const Syntax *put = syntax_parse(&arena, replacement, true, NULL);
    if (root && put) {
        const bool is_atom = put->kind <= SYNTAX_CALL || (put->kind == SYNTAX_GROUP && *replacement == '(');
        Substitution rewrite = {
            .source = text->bytes, .name = name, .replacement = replacement, .is_atom = is_atom};
        rewrite_uses(&rewrite, root, true);
        copy_up_to(&rewrite, text->length);
        text_free(text);
        *text = rewrite.result;
    }
    arena_free(&arena);
}

void letters_replace(Text *text, char letter, const char *replacement) {
    replace(text, letter, replacement);
}

void letters_replace_weight(Text *text, double weight) {
    replace(text, 'w', number_exact(weight).text);
}
