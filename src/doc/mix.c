#include "doc/mix.h"

#include "base/number.h"
#include "curve/syntax.h"
#include "paste/translate.h"

static bool is_mix(const Syntax *syntax) {
    if (syntax->kind != SYNTAX_CALL || syntax->child_count < 3)
        return false;
    if (syntax_is_named(syntax, "mix"))
        return syntax->children->label.length == 0 && syntax->children->next->label.length == 0;
    return syntax_is_named(syntax, "blend") && syntax->child_count <= (size_t)2 * MOST_CORNERS;
}

static const Syntax *find_mix(const Syntax *syntax) {
    const Syntax *found = is_mix(syntax) ? syntax : NULL;
    for (const Syntax *child = syntax->children; child && !found; child = child->next)
        found = find_mix(child);
    return found;
}

// A weight may be any expression; one that changes over time is shown as it is halfway.
static double weight_of(Arena *arena, const Syntax *syntax, const CurveContext *context, bool *uses_w) {
    Curve *curve = paste_compile(
        arena_copy_text(arena, syntax->text + syntax->span.offset, syntax->span.length), context, NULL);
    const double weight = curve ? curve_value(curve, 0.5) : 0;
    *uses_w = curve && curve->uses_weight;
    curve_free(curve);
    return isfinite(weight) ? weight : 0;
}

static void read_operands(Arena *arena, const Syntax *call, const CurveContext *context, Mix *mix) {
    mix->call = call->span;
    mix->is_blend = syntax_is_named(call, "blend");
    mix->count = mix->is_blend ? (int)call->child_count / 2 : 2;
    double total = 0;
    for (int i = 0; i < mix->count; i++) {
        const Syntax *operand = syntax_child(call, (size_t)(mix->is_blend ? 2 * i : i));
        mix->operands[i] = operand->span;
        if (operand->kind == SYNTAX_NAME && syntax_letter(operand) >= 0)
            mix->letters[i] = (char)('A' + syntax_letter(operand));
        if (mix->is_blend || i == 1) {
            mix->weight_places[i] = operand->next->span;
            mix->weights[i] = fmax(0, weight_of(arena, operand->next, context, &mix->follows_w));
            total += mix->weights[i];
        }
    }
    mix->follows_w &= mix->count == 2;
    if (!mix->is_blend)
        mix->weights[0] = 1 - (mix->weights[1] = fmin(1, total));
    for (int i = 0; mix->is_blend && i < mix->count; i++)
        mix->weights[i] = total > 0 && isfinite(total) ? mix->weights[i] / total : 1.0 / mix->count;
}

Mix mix_read(const char *text, const CurveContext *context) {
    Arena arena = {0};
    Mix mix = {0};
    // A long list of keys is not parsed again for nothing.
    const Syntax *root = strpbrk(text, "xXbB") ? syntax_parse(&arena, text, true, NULL) : NULL;
    const Syntax *call = root ? find_mix(root) : NULL;
    if (call)
        read_operands(&arena, call, context, &mix);
    arena_free(&arena);
    return mix;
}

// Rounding the running total keeps the hundredths adding up to 1.
static void round_weights(int count, const double *weights, NumberText *written) {
    double total = 0, rounded = 0;
    for (int i = 0; i < count; i++) {
        total += weights[i];
        written[i] = number_rounded((round(100 * total) - rounded) / 100, 2);
        rounded = round(100 * total);
    }
}

void mix_write_weights(const Mix *mix, const double *weights, Text *text) {
    NumberText written[MOST_CORNERS];
    round_weights(mix->count, weights, written);
    for (int i = mix->count - 1; i >= 0; i--)
        if (mix->weight_places[i].length)
            text_replace_span(text, mix->weight_places[i], written[i].text);
}

// Writes the call again without the operand at `dropped` (or -1), and with `added` (or 0).
static void rewrite_call(const Mix *mix, int dropped, char added, Text *text) {
    const int count = mix->count - (dropped >= 0) + (added != 0);
    Text call = {0};
    text_append(&call, count == 2 ? "mix(" : "blend(");
    for (int i = 0, written = 0; written < count; i++) {
        if (i == dropped)
            continue;
        if (i < mix->count)
            text_append_bytes(&call, text->bytes + mix->operands[i].offset, mix->operands[i].length);
        else
            text_append_bytes(&call, &added, 1);
        written++;
        text_append(&call,
                    count == 2 ? (written < count ? ", " : ", w)") : (written < count ? ", 1, " : ", 1)"));
    }
    text_replace_span(text, mix->call, call.bytes);
    text_free(&call);
}

void mix_add_operand(const Mix *mix, char letter, Text *text) {
    rewrite_call(mix, -1, letter, text);
}

void mix_remove_operand(const Mix *mix, int index, Text *text) {
    rewrite_call(mix, index, 0, text);
}
