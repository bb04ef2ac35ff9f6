#include "body/tex/commands.h"

#include <string.h>

// TeX's unit for spaces in maths.
#define MU (1.0 / 18)

static const struct {
    const char *name;
    uint32_t character;
    Atom atom;
} SYMBOLS[] = {
#define SYMBOL(name, character, atom) {name, character, ATOM_##atom},
#include "tex_symbols.def"
};

static const char *const FUNCTIONS[] = {"sin",    "cos",    "tan",  "cot",  "sec",  "csc",  "arcsin",
                                        "arccos", "arctan", "sinh", "cosh", "tanh", "coth", "exp",
                                        "ln",     "log",    "lg",   "arg",  "deg",  "dim",  "ker"},
                         *const FUNCTIONS_WITH_LIMITS[] = {"lim", "min", "max", "sup",
                                                           "inf", "det", "gcd", "Pr"};

// clang-format off
#define SPACE(name, ems) {name, TAKES_NOTHING, {TEX_SPACE, ATOM_NONE, .amount = (ems)}}
#define ACCENT(name, mark) {name, TAKES_ONE, {TEX_ACCENT, .character = (mark)}}
#define SIZED(name, ems) \
    {name, TAKES_DELIMITER, {TEX_DELIMITER, ATOM_ORDINARY, .amount = (ems)}}, \
    {name "l", TAKES_DELIMITER, {TEX_DELIMITER, ATOM_OPEN, .amount = (ems)}}, \
    {name "r", TAKES_DELIMITER, {TEX_DELIMITER, ATOM_CLOSE, .amount = (ems)}}

static const TexCommand COMMANDS[] = {
    {"frac", TAKES_TWO, {TEX_FRACTION, .style = STYLE_SAME}},
    {"dfrac", TAKES_TWO, {TEX_FRACTION, .style = STYLE_DISPLAY}},
    {"tfrac", TAKES_TWO, {TEX_FRACTION, .style = STYLE_TEXT}},
    {"binom", TAKES_TWO, {TEX_BINOMIAL, .style = STYLE_SAME}},
    {"sqrt", TAKES_ROOT, {TEX_ROOT}},
    {"left", TAKES_LEFT, {TEX_FENCED, ATOM_INNER}},
    SIZED("big", 1.19), SIZED("Big", 1.79), SIZED("bigg", 2.39), SIZED("Bigg", 2.98),

    {"text", TAKES_WORDS, {TEX_GROUP, .alphabet = ALPHABET_UPRIGHT}},
    {"textrm", TAKES_WORDS, {TEX_GROUP, .alphabet = ALPHABET_UPRIGHT}},
    {"textbf", TAKES_WORDS, {TEX_GROUP, .alphabet = ALPHABET_BOLD}},
    {"operatorname", TAKES_ALPHABET, {TEX_GROUP, ATOM_OPERATOR, .alphabet = ALPHABET_UPRIGHT}},
    {"mathrm", TAKES_ALPHABET, {TEX_GROUP, .alphabet = ALPHABET_UPRIGHT}},
    {"mathit", TAKES_ALPHABET, {TEX_GROUP, .alphabet = ALPHABET_USUAL}},
    {"mathbf", TAKES_ALPHABET, {TEX_GROUP, .alphabet = ALPHABET_BOLD}},
    {"mathbb", TAKES_ALPHABET, {TEX_GROUP, .alphabet = ALPHABET_DOUBLE}},
    {"mathcal", TAKES_ALPHABET, {TEX_GROUP, .alphabet = ALPHABET_CALLIGRAPHIC}},
    {"bmod", TAKES_NOTHING, {TEX_WORDS, ATOM_BINARY, .alphabet = ALPHABET_UPRIGHT, .text = "mod"}},
    {"pmod", TAKES_MODULUS, {TEX_GROUP}},
    {"implies", TAKES_NOTHING, {TEX_SYMBOL, ATOM_RELATION, .character = 0x27F9, .amount = 5 * MU}},
    {"iff", TAKES_NOTHING, {TEX_SYMBOL, ATOM_RELATION, .character = 0x27FA, .amount = 5 * MU}},

    ACCENT("hat", 0x302), ACCENT("tilde", 0x303), ACCENT("bar", 0x304), ACCENT("dot", 0x307), ACCENT("ddot", 0x308),
    ACCENT("vec", 0x20D7),
    {"overline", TAKES_ONE, {TEX_OVERLINE}},
    {"overbrace", TAKES_ONE, {TEX_BRACE, ATOM_ORDINARY, LIMITS_ALWAYS, .character = 0x23DE}},
    {"underbrace", TAKES_ONE, {TEX_BRACE, ATOM_ORDINARY, LIMITS_ALWAYS, .character = 0x23DF}},
    {"overset", TAKES_ABOVE, {TEX_GROUP, .limits = LIMITS_ALWAYS}},
    {"stackrel", TAKES_ABOVE, {TEX_GROUP, .limits = LIMITS_ALWAYS}},
    {"underset", TAKES_BELOW, {TEX_GROUP, .limits = LIMITS_ALWAYS}},
    {"cancel", TAKES_ONE, {TEX_CANCEL}},
    {"boxed", TAKES_ONE, {TEX_BOXED}},
    {"phantom", TAKES_ONE, {TEX_PHANTOM}},

    {"color", TAKES_COLOR}, {"textcolor", TAKES_COLOR_AND_ONE},
    {"begin", TAKES_TABLE},
    {"limits", TAKES_LIMITS, {.limits = LIMITS_ALWAYS}}, {"nolimits", TAKES_LIMITS, {.limits = LIMITS_NEVER}},
    {"displaystyle", TAKES_NOTHING, {TEX_STYLE, ATOM_NONE, .style = STYLE_DISPLAY}},
    {"textstyle", TAKES_NOTHING, {TEX_STYLE, ATOM_NONE, .style = STYLE_TEXT}},
    {"scriptstyle", TAKES_NOTHING, {TEX_STYLE, ATOM_NONE, .style = STYLE_SCRIPT}},
    SPACE(",", 3 * MU), SPACE(":", 4 * MU), SPACE(">", 4 * MU), SPACE(";", 5 * MU), SPACE("!", -3 * MU), SPACE(" ", 6 * MU),
    SPACE("quad", 1), SPACE("qquad", 2),
};

static const TexEnvironment ENVIRONMENTS[] = {
    {"aligned", TABLE_ALIGNED}, {"align", TABLE_ALIGNED}, {"align*", TABLE_ALIGNED}, {"split", TABLE_ALIGNED},
    {"gathered", TABLE_GATHERED}, {"cases", TABLE_CASES, '{'},
    {"matrix", TABLE_MATRIX}, {"pmatrix", TABLE_MATRIX, '(', ')'}, {"bmatrix", TABLE_MATRIX, '[', ']'},
    {"vmatrix", TABLE_MATRIX, '|', '|'},
};
// clang-format on

static TexNode symbol(uint32_t character, Atom atom) {
    const bool is_integral = character >= 0x222B && character <= 0x222E;
    return (TexNode){TEX_SYMBOL, atom,
                     atom == ATOM_OPERATOR && !is_integral ? LIMITS_IN_DISPLAY : LIMITS_NEVER,
                     .character = character};
}

static bool find_function(const char *const *names, size_t count, const char *name, Limits limits,
                          TexCommand *command) {
    for (size_t i = 0; i < count; i++) {
        if (strcmp(names[i], name) == 0) {
            *command = (TexCommand){
                names[i], .node = {TEX_WORDS, ATOM_OPERATOR, limits, ALPHABET_UPRIGHT, .text = names[i]}};
            return true;
        }
    }
    return false;
}

bool tex_find_command(const char *name, TexCommand *command) {
    for (size_t i = 0; i < COUNT_OF(COMMANDS); i++) {
        if (strcmp(COMMANDS[i].name, name) == 0) {
            *command = COMMANDS[i];
            return true;
        }
    }
    for (size_t i = 0; i < COUNT_OF(SYMBOLS); i++) {
        if (strcmp(SYMBOLS[i].name, name) == 0) {
            *command = (TexCommand){SYMBOLS[i].name, .node = symbol(SYMBOLS[i].character, SYMBOLS[i].atom)};
            return true;
        }
    }
    return find_function(FUNCTIONS, COUNT_OF(FUNCTIONS), name, LIMITS_NEVER, command) ||
           find_function(FUNCTIONS_WITH_LIMITS, COUNT_OF(FUNCTIONS_WITH_LIMITS), name, LIMITS_IN_DISPLAY,
                         command);
}

const TexEnvironment *tex_find_environment(const char *name) {
    for (size_t i = 0; i < COUNT_OF(ENVIRONMENTS); i++)
        if (strcmp(ENVIRONMENTS[i].name, name) == 0)
            return &ENVIRONMENTS[i];
    return NULL;
}

const char *tex_nearest_command(const char *name) {
    Nearest nearest = {name, strlen(name)};
    for (size_t i = 0; i < COUNT_OF(COMMANDS); i++)
        nearest_offer(&nearest, COMMANDS[i].name);
    for (size_t i = 0; i < COUNT_OF(SYMBOLS); i++)
        nearest_offer(&nearest, SYMBOLS[i].name);
    for (size_t i = 0; i < COUNT_OF(FUNCTIONS); i++)
        nearest_offer(&nearest, FUNCTIONS[i]);
    return nearest.best;
}

TexNode tex_typed_symbol(uint32_t character) {
    switch (character) {
    case '-':
    case 0x2013:
    case 0x2212: return symbol(0x2212, ATOM_BINARY);
    case '*': return symbol(0x2217, ATOM_BINARY);
    case 0xB7: return symbol(0x22C5, ATOM_BINARY);
    case 0xB5: return symbol(0x3BC, ATOM_ORDINARY);
    case 0x2206: return symbol(0x394, ATOM_ORDINARY);
    case '+': return symbol(character, ATOM_BINARY);
    case '=':
    case ':': return symbol(character, ATOM_RELATION);
    case '(': return symbol(character, ATOM_OPEN);
    case ')':
    case '!':
    case '?': return symbol(character, ATOM_CLOSE);
    case ',':
    case ';': return symbol(character, ATOM_PUNCTUATION);
    default: break;
    }
    for (size_t i = 0; !(character < 0x80 && ascii_is_word((char)character)) && i < COUNT_OF(SYMBOLS); i++)
        if (SYMBOLS[i].character == character)
            return symbol(character, SYMBOLS[i].atom);
    return symbol(character, ATOM_ORDINARY);
}
