#include "curve/notation.h"

#include "base/maths.h"
#include "base/number.h"

#include <stdlib.h>
#include <string.h>

enum { LONGEST = 600, DEEPEST = 60, HIGHEST_DEGREE = 12, MOST_NODES = 2000, DIGITS = 4 };
#define NEGLIGIBLE 1e-11

typedef enum { BINDS_CHOICE, BINDS_COMPARISON, BINDS_SUM, BINDS_PRODUCT, BINDS_POWER, BINDS_ATOM } Binding;

typedef struct {
    const Node *nodes;
    Text *text;
} Writer;

// On 0..1 the clamp of the input is the input.
static const Node *skip_input_clamp(const Node *nodes, NodeId id) {
    const Node *node = &nodes[id];
    const bool clamps_input = node->op == OP_CLAMP && nodes[node->operand[0]].op == OP_INPUT &&
                              nodes[node->operand[1]].op == OP_CONSTANT &&
                              nodes[node->operand[1]].constant == 0 && nodes[node->operand[2]].constant == 1;
    return clamps_input ? &nodes[node->operand[0]] : node;
}

static void write_number(Text *text, double value) {
    text_append(text, value < 0 ? "−" : "");
    text_append(text, fabs(fabs(value) - PI) < 1e-12 ? "π" : number_significant(fabs(value), DIGITS).text);
}

static void write_superscript(Text *text, int power) {
    static const char *const digits[] = {"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"};
    if (power >= 10)
        write_superscript(text, power / 10);
    text_append(text, digits[power % 10]);
}

static Binding precedence_of(const Node *node) {
    switch (node->op) {
    case OP_CONSTANT: return node->constant < 0 ? BINDS_SUM : BINDS_ATOM;
    case OP_NEGATE:
    case OP_ADD:
    case OP_SUBTRACT: return BINDS_SUM;
    case OP_MULTIPLY:
    case OP_DIVIDE: return BINDS_PRODUCT;
    case OP_POWER:
    case OP_EXP:
    case OP_EXP2: return BINDS_POWER;
    case OP_SELECT: return BINDS_CHOICE;
    default: return node->op >= OP_LESS && node->op <= OP_NOT_EQUAL ? BINDS_COMPARISON : BINDS_ATOM;
    }
}

static bool has_superscript(const Node *nodes, const Node *node) {
    const Node *exponent = &nodes[node->operand[1]];
    return node->op == OP_POWER && exponent->op == OP_CONSTANT && exponent->constant >= 0 &&
           exponent->constant < 100 && exponent->constant == floor(exponent->constant);
}

// A bracket straight after it would be read as under its /, √ or ^.
static bool needs_dot_after(const Node *nodes, const Node *node) {
    while (node->op == OP_MULTIPLY)
        node = &nodes[node->operand[1]];
    return node->op == OP_DIVIDE || node->op == OP_SQRT ||
           (precedence_of(node) == BINDS_POWER && !has_superscript(nodes, node));
}

// In a pattern, 0 to 2 are operands, and the letter before each is how tightly it must bind: a is anything.
static const char *pattern_of(const Writer *writer, const Node *node) {
    static const char *const patterns[] = {
        [OP_INPUT] = "t",
        [OP_NEGATE] = "−$d0",
        [OP_ABS] = "|$a0|",
        [OP_SIGN] = "sign($a0)",
        [OP_FLOOR] = "floor($a0)",
        [OP_SQRT] = "√$f0",
        [OP_SIN] = "sin($a0)",
        [OP_COS] = "cos($a0)",
        [OP_TAN] = "tan($a0)",
        [OP_ASIN] = "asin($a0)",
        [OP_ACOS] = "acos($a0)",
        [OP_ATAN] = "atan($a0)",
        [OP_EXP] = "e^$f0",
        [OP_EXP2] = "2^$f0",
        [OP_LOG] = "ln($a0)",
        [OP_SPLINE] = "spline($a0)",
        [OP_ADD] = "$c0 + $c1",
        [OP_SUBTRACT] = "$c0 − $d1",
        [OP_MULTIPLY] = "$d0·$d1",
        [OP_DIVIDE] = "$d0/$e1",
        [OP_POWER] = "$f0^$f1",
        [OP_MIN] = "min($a0, $a1)",
        [OP_MAX] = "max($a0, $a1)",
        [OP_LESS] = "$c0 < $c1",
        [OP_LESS_EQUAL] = "$c0 ≤ $c1",
        [OP_GREATER] = "$c0 > $c1",
        [OP_GREATER_EQUAL] = "$c0 ≥ $c1",
        [OP_EQUAL] = "$c0 = $c1",
        [OP_NOT_EQUAL] = "$c0 ≠ $c1",
        [OP_CLAMP] = "clamp($a0, $a1, $a2)",
        [OP_SELECT] = "$b1 if $b0, else $a2",
    };
    const Node *first = skip_input_clamp(writer->nodes, node->operand[0]),
               *second = skip_input_clamp(writer->nodes, node->operand[1]);
    const bool is_of_t =
        second->op == OP_INPUT ||
        (second->op == OP_POWER && skip_input_clamp(writer->nodes, second->operand[0])->op == OP_INPUT);
    if (node->op == OP_MULTIPLY && first->op == OP_CONSTANT && is_of_t)
        return "$c0$d1";
    if (node->op == OP_MULTIPLY && precedence_of(second) < BINDS_PRODUCT && second->op != OP_CONSTANT &&
        !needs_dot_after(writer->nodes, first))
        return "$d0$d1";
    return node->op == OP_SPLINE && node->spline->count == 1 ? "bézier($a0)" : patterns[node->op];
}

static void write_node(const Writer *writer, NodeId id, Binding needed, int depth) {
    const Node *node = skip_input_clamp(writer->nodes, id);
    Text *text = writer->text;
    if (text->length > LONGEST || depth > DEEPEST) {
        text_append(text, text->length > LONGEST ? "" : "…");
        return;
    }
    const bool bracketed = precedence_of(node) < needed;
    text_append(text, bracketed ? "(" : "");
    if (node->op == OP_CONSTANT) {
        write_number(text, node->constant);
    } else if (has_superscript(writer->nodes, node)) {
        write_node(writer, node->operand[0], BINDS_ATOM, depth + 1);
        write_superscript(text, (int)writer->nodes[node->operand[1]].constant);
    } else {
        for (const char *at = pattern_of(writer, node); *at && text->length <= LONGEST;) {
            const size_t length = *at == '$' ? 3 : strcspn(at, "$");
            if (*at == '$')
                write_node(writer, node->operand[at[2] - '0'], (Binding)(at[1] - 'a'), depth + 1);
            else
                text_append_bytes(text, at, length);
            at += length;
        }
    }
    text_append(text, bracketed && text->length <= LONGEST ? ")" : "");
}

typedef struct {
    double term[HIGHEST_DEGREE + 1];
    bool is_valid; // a polynomial, of a degree that fits
} Polynomial;

static Polynomial times(const Polynomial *a, const Polynomial *b) {
    Polynomial product = {.is_valid = a->is_valid && b->is_valid};
    for (int i = 0; i <= HIGHEST_DEGREE; i++) {
        for (int k = 0; k <= HIGHEST_DEGREE; k++) {
            if (i + k <= HIGHEST_DEGREE)
                product.term[i + k] += a->term[i] * b->term[k];
            else
                product.is_valid &= a->term[i] == 0 || b->term[k] == 0;
        }
    }
    return product;
}

static Polynomial polynomial_of(const Node *nodes, NodeId id, const Polynomial *earlier) {
    const Node *node = skip_input_clamp(nodes, id), *second = &nodes[node->operand[1]];
    const Polynomial *a = &earlier[node->operand[0]], *b = &earlier[node->operand[1]];
    Polynomial result = {{node->op == OP_CONSTANT ? node->constant : 0, node->op == OP_INPUT},
                         op_arity(node->op) == 0};
    if (node->op == OP_ADD || node->op == OP_SUBTRACT) {
        for (int i = 0; i <= HIGHEST_DEGREE; i++)
            result.term[i] = a->term[i] + (node->op == OP_ADD ? b->term[i] : -b->term[i]);
        result.is_valid = a->is_valid && b->is_valid;
    } else if (node->op == OP_MULTIPLY) {
        result = times(a, b);
    } else if (node->op == OP_NEGATE || (node->op == OP_DIVIDE && second->op == OP_CONSTANT)) {
        result = times(a, &(Polynomial){{node->op == OP_NEGATE ? -1 : 1 / second->constant}, true});
    } else if (node->op == OP_POWER && second->op == OP_CONSTANT && second->constant >= 1 &&
               second->constant <= HIGHEST_DEGREE && second->constant == floor(second->constant)) {
        result = *a;
        for (int i = 1; i < (int)second->constant; i++)
            result = times(&result, a);
    }
    return result;
}

static void write_polynomial(const Polynomial *polynomial, Text *text) {
    for (int degree = 0; degree <= HIGHEST_DEGREE; degree++) {
        const double factor = polynomial->term[degree];
        if (fabs(factor) < NEGLIGIBLE)
            continue;
        text_append(text, text->length == 0 ? (factor < 0 ? "−" : "") : factor < 0 ? " − " : " + ");
        if (degree == 0 || fabs(fabs(factor) - 1) > 1e-11)
            write_number(text, fabs(factor));
        text_append(text, degree > 0 ? "t" : "");
        if (degree > 1)
            write_superscript(text, degree);
    }
    text_append(text, text->length == 0 ? "0" : "");
}

static bool is_written_exactly(const Polynomial *polynomial) {
    for (int degree = 0; degree <= HIGHEST_DEGREE; degree++) {
        const double factor = fabs(polynomial->term[degree]);
        double written = factor < NEGLIGIBLE ? 0 : PI;
        if (factor >= NEGLIGIBLE && fabs(factor - PI) >= 1e-12)
            number_parse(number_significant(factor, DIGITS).text, &written);
        if (!(fabs(written - factor) <= 1e-14 * fmax(1, factor)))
            return false;
    }
    return true;
}

void curve_notation(const Curve *curve, Text *text) {
    text_clear(text);
    write_node(&(Writer){curve->nodes, text}, (NodeId)curve->count - 1, BINDS_CHOICE, 0);
    text_append(text, text->length > LONGEST ? "…" : "");
    if (curve->count > MOST_NODES)
        return;
    Polynomial *all = memory_new(curve->count, sizeof *all);
    for (NodeId id = 0; id < curve->count; id++)
        all[id] = polynomial_of(curve->nodes, id, all);
    Text expanded = {0};
    write_polynomial(&all[curve->count - 1], &expanded);
    if (all[curve->count - 1].is_valid && strcmp(expanded.bytes, text->bytes) != 0)
        text_append_format(text, " %s %s", is_written_exactly(&all[curve->count - 1]) ? "=" : "≈",
                           expanded.bytes);
    text_free(&expanded);
    free(all);
}
