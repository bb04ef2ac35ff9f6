#include "body/tex/commands.h"

#include "base/number.h"
#include "base/utf8.h"

#include <string.h>

// What ends a list. Each list has a set of those that it or a list around it is waiting for.
typedef enum {
    STOP_NONE = 0,
    STOP_BRACE = 1,
    STOP_RIGHT = 2,
    STOP_END = 4,
    STOP_CELL = 8,
    STOP_ROW = 16,
    STOP_BRACKET = 32,
    STOP_DOLLAR = 64
} Stop;

typedef struct {
    Reading *reading;
    const char *text;
    size_t at, end;
    int depth;
    bool is_too_deep;
    char curve;
    Alphabet alphabet;
} Parser;

typedef struct {
    TexNode *first, *last;
} List;

static List read_list(Parser *parser, unsigned stops);
static void read_item(Parser *parser, List *list, unsigned stops, bool is_argument);

static Arena *arena_of(const Parser *parser) {
    return &parser->reading->findings->arena;
}

static char peek(const Parser *parser) {
    return (char)(parser->at < parser->end ? parser->text[parser->at] : '\0');
}

static void skip_spaces(Parser *parser) {
    while (ascii_is_space(peek(parser)))
        parser->at++;
}

static bool take(Parser *parser, char wanted) {
    skip_spaces(parser);
    const bool is_there = peek(parser) == wanted;
    parser->at += is_there;
    return is_there;
}

static uint32_t take_character(Parser *parser) {
    const uint32_t character = utf8_decode(parser->text, &parser->at);
    parser->at = parser->at < parser->end ? parser->at : parser->end;
    return character;
}

static const char *typed_since(const Parser *parser, size_t start) {
    return arena_copy_text(arena_of(parser), parser->text + start, parser->at - start);
}

// After its backslash.
static const char *take_name(Parser *parser) {
    const size_t start = ++parser->at;
    while (ascii_is_letter(peek(parser)))
        parser->at++;
    if (parser->at == start && peek(parser))
        take_character(parser);
    return ascii_is_space(parser->text[start]) ? " " : typed_since(parser, start);
}

static bool is_at_command(const Parser *parser, const char *name) {
    const size_t length = strlen(name), after = parser->at + 1 + length;
    return peek(parser) == '\\' && after <= parser->end &&
           memcmp(parser->text + parser->at + 1, name, length) == 0 &&
           !(ascii_is_letter(name[0]) && after < parser->end && ascii_is_letter(parser->text[after]));
}

static Stop stop_here(const Parser *parser) {
    switch (peek(parser)) {
    case '}': return STOP_BRACE;
    case '&': return STOP_CELL;
    case ']': return STOP_BRACKET;
    case '$': return STOP_DOLLAR;
    default: break;
    }
    return is_at_command(parser, "right") ? STOP_RIGHT
           : is_at_command(parser, "end") ? STOP_END
           : is_at_command(parser, "\\")  ? STOP_ROW
                                          : STOP_NONE;
}

static TexNode *add(const Parser *parser, List *list, TexNode node) {
    node.curve = parser->curve;
    TexNode *added = arena_copy(arena_of(parser), &node, 1, sizeof node);
    *(list->last ? &list->last->next : &list->first) = added;
    return list->last = added;
}

static void add_all(List *list, List more) {
    *(list->last ? &list->last->next : &list->first) = more.first;
    list->last = more.last ? more.last : list->last;
}

static void show_as_typed(const Parser *parser, List *list, size_t start) {
    add(parser, list, (TexNode){TEX_FAULT, .text = typed_since(parser, start)});
}

// Past the limit the rest of the formula is skipped, and nothing more is said of it.
static bool enter(Parser *parser) {
    if (++parser->depth > MOST_FORMULA_DEPTH && !parser->is_too_deep) {
        reading_fault(parser->reading, parser->at, "this formula nests more than %d deep",
                      MOST_FORMULA_DEPTH);
        parser->is_too_deep = true;
        parser->at = parser->end;
    }
    return !parser->is_too_deep;
}

static void missing(Parser *parser, size_t offset, const char *owner, const char *what) {
    if (!parser->is_too_deep)
        reading_fault(parser->reading, offset, "%.40s lacks %s", owner, what);
}

// After its opening brace.
static List read_group(Parser *parser) {
    const size_t start = parser->at - 1;
    const List list = read_list(parser, STOP_BRACE);
    if (!take(parser, '}'))
        missing(parser, start, "a {", "its }");
    return list;
}

static size_t mention_here(const Parser *parser) {
    return number_mention_length(parser->text + parser->at, parser->end - parser->at);
}

static List read_argument(Parser *parser, const char *owner) {
    List list = {0};
    const size_t start = parser->at;
    skip_spaces(parser);
    const char next = peek(parser);
    if (next == '{' && !mention_here(parser)) {
        parser->at++;
        return read_group(parser);
    }
    if (!next || next == '^' || next == '_' || (stop_here(parser) & ~(unsigned)STOP_BRACKET)) {
        missing(parser, start - 1, owner, "an argument");
        add(parser, &list, (TexNode){TEX_FAULT, .text = "?"});
        return list;
    }
    if (enter(parser))
        read_item(parser, &list, 0, true);
    parser->depth--;
    return list;
}

// What is between braces, as it is.
static const char *read_name(Parser *parser, const char *owner) {
    const size_t before = parser->at;
    const char *close =
        take(parser, '{') ? memchr(parser->text + parser->at, '}', parser->end - parser->at) : NULL;
    if (!close) {
        missing(parser, before - 1, owner, "a name in braces");
        return NULL;
    }
    const size_t start = parser->at;
    parser->at = (size_t)(close - parser->text) + 1;
    return arena_copy_text(arena_of(parser), parser->text + start, parser->at - 1 - start);
}

// {{a}} and {{a-b}} are also plain TeX, and are read so if there is no such number.
static void read_number(Parser *parser, List *list) {
    const char *mention = parser->text + parser->at;
    const size_t length = mention_here(parser);
    bool is_word = false;
    for (size_t i = 3; i < length; i++)
        is_word |= ascii_is_letter(mention[i - 1]) && ascii_is_letter(mention[i]);
    TexNode *node = add(parser, list,
                        (TexNode){TEX_NUMBER, .number = reading_number(parser->reading, parser->at, mention,
                                                                       length, is_word)});
    if (is_word) {
        parser->at += length;
    } else {
        parser->at++;
        node->first = read_group(parser).first;
    }
}

static void read_color(Parser *parser, const char *owner) {
    const size_t start = parser->at;
    const char *name = read_name(parser, owner);
    if (name)
        parser->curve = reading_color(parser->reading, start, name, strlen(name));
}

static void flush_words(Parser *parser, List *list, Text *words, Alphabet alphabet) {
    if (words->length > 0)
        add(parser, list,
            (TexNode){TEX_WORDS, .alphabet = alphabet,
                      .text = arena_copy_text(arena_of(parser), words->bytes, words->length)});
    text_clear(words);
}

static List read_words(Parser *parser, const char *owner, Alphabet alphabet);

// What stands among words and is none: a number, maths, a group or a command.
static void read_among_words(Parser *parser, List *list, Alphabet alphabet) {
    const size_t start = parser->at;
    const char curve = parser->curve;
    if (mention_here(parser)) {
        read_number(parser, list);
    } else if (peek(parser) == '{') {
        add_all(list, read_words(parser, "a {", alphabet));
    } else if (take(parser, '$')) {
        add(parser, list, (TexNode){TEX_GROUP})->first = read_list(parser, STOP_DOLLAR | STOP_BRACE).first;
        if (!take(parser, '$'))
            missing(parser, start, "a $", "its closing $");
    } else if (is_at_command(parser, "textcolor")) {
        take_name(parser);
        read_color(parser, "\\textcolor");
        add_all(list, read_words(parser, "\\textcolor", alphabet));
        parser->curve = curve;
    } else {
        read_item(parser, list, 0, true);
    }
}

static List read_words(Parser *parser, const char *owner, Alphabet alphabet) {
    List list = {0};
    const size_t start = parser->at - 1;
    if (!take(parser, '{')) {
        missing(parser, start, owner, "words in braces");
        return list;
    }
    Text words = {0};
    for (enter(parser); peek(parser) && peek(parser) != '}';) {
        const char next = peek(parser);
        if (next == '\\' || next == '{' || next == '$') {
            flush_words(parser, &list, &words, alphabet);
            read_among_words(parser, &list, alphabet);
        } else if (ascii_is_space(next) || next == '~') {
            text_append(&words, " ");
            parser->at++;
            skip_spaces(parser);
        } else {
            text_append_bytes(&words, &parser->text[parser->at++], 1);
        }
    }
    parser->depth--;
    flush_words(parser, &list, &words, alphabet);
    text_free(&words);
    if (!take(parser, '}'))
        missing(parser, start, owner, "its }");
    return list;
}

// 0 for a full stop, which stands for none.
static uint32_t read_delimiter(Parser *parser, const char *owner) {
    const size_t start = parser->at;
    skip_spaces(parser);
    TexCommand command = {0};
    uint32_t character = 0;
    if (peek(parser) == '\\')
        character = tex_find_command(take_name(parser), &command) ? command.node.character : 0;
    else if (peek(parser) && peek(parser) != '{' && peek(parser) != '}')
        character = take_character(parser);
    character = character == '<' ? 0x27E8 : character == '>' ? 0x27E9 : character == 0x2223 ? '|' : character;
    const MathsGlyph *glyph = maths_glyph(character, ALPHABET_UPRIGHT);
    if (glyph && glyph->larger && command.takes == TAKES_NOTHING && command.node.atom != ATOM_OPERATOR)
        return character;
    if (character != '.') {
        missing(parser, start - 1, owner, "a delimiter, such as ( [ \\{ | or . for none");
        parser->at = parser->is_too_deep ? parser->end : start;
    }
    return 0;
}

static void read_fenced(Parser *parser, TexNode *node, unsigned stops) {
    const size_t start = parser->at - 1;
    node->character = read_delimiter(parser, "\\left");
    node->first = read_list(parser, (stops & ~(unsigned)STOP_BRACKET) | STOP_RIGHT).first;
    if (stop_here(parser) == STOP_RIGHT) {
        take_name(parser);
        node->closing = read_delimiter(parser, "\\right");
    } else {
        missing(parser, start, "\\left", "its \\right");
    }
}

// The [4pt] or [0.5em] straight after \\, in ems.
static double read_row_gap(Parser *parser) {
    static const struct {
        const char *closing;
        double ems;
    } units[] = {{"pt]", 0.1}, {"em]", 1}, {"ex]", 0.431}, {"mm]", 0.2845}};
    double amount = 0;
    const size_t digits = peek(parser) == '[' ? number_scan(parser->text + parser->at + 1, &amount) : 0;
    const size_t unit = parser->at + 1 + digits;
    for (size_t i = 0; digits > 0 && unit + 3 <= parser->end && i < COUNT_OF(units); i++) {
        if (memcmp(parser->text + unit, units[i].closing, 3) == 0) {
            parser->at = unit + 3;
            return fmin(amount * units[i].ems, 10);
        }
    }
    return 0;
}

static TexNode *read_rows(Parser *parser, unsigned stops) {
    List rows = {0};
    for (bool has_more = true; has_more;) {
        List cells = {0};
        do
            add(parser, &cells, (TexNode){TEX_GROUP})->first =
                read_list(parser, stops | STOP_CELL | STOP_ROW).first;
        while (take(parser, '&'));
        has_more = stop_here(parser) == STOP_ROW;
        parser->at += has_more ? 2 : 0;
        if (has_more || cells.first->first || cells.first->next || !rows.first)
            add(parser, &rows, (TexNode){TEX_GROUP, .first = cells.first, .amount = read_row_gap(parser)});
    }
    return rows.first;
}

static void read_environment(Parser *parser, List *list, unsigned stops) {
    const size_t start = parser->at - 1;
    const char *name = read_name(parser, "\\begin");
    if (!name)
        return;
    const TexEnvironment *found = tex_find_environment(name),
                         kind = found ? *found : (TexEnvironment){name, TABLE_MATRIX};
    if (!found)
        reading_fault(
            parser->reading, start,
            "unknown environment %.40s; there are aligned, gathered, cases, matrix, pmatrix, bmatrix and vmatrix",
            name);
    List inside = {0};
    add(parser, kind.opening ? &inside : list, (TexNode){TEX_TABLE, .table = kind.table})->first =
        read_rows(parser, (stops & STOP_BRACE) | STOP_END);
    if (kind.opening)
        add(parser, list,
            (TexNode){TEX_FENCED, ATOM_INNER, .character = kind.opening, .closing = kind.closing,
                      .first = inside.first});
    const bool ends = stop_here(parser) == STOP_END;
    if (ends)
        take_name(parser);
    const char *ended = ends ? read_name(parser, "\\end") : NULL;
    if (!ended || strcmp(ended, name) != 0)
        missing(parser, start, arena_format(arena_of(parser), "\\begin{%.20s}", name),
                arena_format(arena_of(parser), "its \\end{%.20s}", name));
}

static void read_root(Parser *parser, TexNode *node) {
    if (take(parser, '[')) {
        const size_t start = parser->at - 1;
        node->second = read_list(parser, STOP_BRACKET | STOP_BRACE).first;
        if (!take(parser, ']'))
            missing(parser, start, "\\sqrt[", "its ]");
    }
    node->first = read_argument(parser, "\\sqrt").first;
}

// It is spaced as what it stands on, so that it can go on a relation.
static void read_stacked(Parser *parser, TexNode *node, TexNode **script, const char *owner) {
    *script = read_argument(parser, owner).first;
    node->first = read_argument(parser, owner).first;
    if (node->first && !node->first->next && node->first->atom != ATOM_NONE)
        node->atom = node->first->atom;
}

static void read_modulus(Parser *parser, List *list) {
    add(parser, list, (TexNode){TEX_SPACE, ATOM_NONE, .amount = 1});
    add(parser, list, tex_typed_symbol('('));
    add(parser, list, (TexNode){TEX_WORDS, .alphabet = ALPHABET_UPRIGHT, .text = "mod "});
    add_all(list, read_argument(parser, "\\pmod"));
    add(parser, list, tex_typed_symbol(')'));
}

static void read_arguments(Parser *parser, const TexCommand *command, TexNode *node, unsigned stops) {
    const char *owner = arena_format(arena_of(parser), "\\%s", command->name);
    const Alphabet alphabet = parser->alphabet;
    switch (command->takes) {
    case TAKES_ROOT: read_root(parser, node); break;
    case TAKES_DELIMITER: node->character = read_delimiter(parser, owner); break;
    case TAKES_LEFT: read_fenced(parser, node, stops); break;
    case TAKES_WORDS: node->first = read_words(parser, owner, node->alphabet).first; break;
    case TAKES_ABOVE: read_stacked(parser, node, &node->above, owner); break;
    case TAKES_BELOW: read_stacked(parser, node, &node->below, owner); break;
    default:
        if (node->atom == ATOM_OPERATOR && command->takes == TAKES_ALPHABET && take(parser, '*'))
            node->limits = LIMITS_IN_DISPLAY;
        parser->alphabet = command->takes == TAKES_ALPHABET ? node->alphabet : alphabet;
        node->first = read_argument(parser, owner).first;
        node->second = command->takes == TAKES_TWO ? read_argument(parser, owner).first : NULL;
        parser->alphabet = alphabet;
    }
}

static void refuse_command(Parser *parser, List *list, size_t start, const char *name) {
    const char *nearest = tex_nearest_command(name);
    if (strcmp(name, "right") == 0 || strcmp(name, "end") == 0)
        missing(parser, start, name[0] == 'r' ? "\\right" : "\\end",
                name[0] == 'r' ? "a \\left before it" : "a \\begin before it");
    else if (name[0] == '\\')
        reading_fault(parser->reading, start, "\\\\ cannot start a row inside braces");
    else if (nearest && strlen(name) > 2)
        reading_fault(parser->reading, start, "unknown command \\%.40s; did you mean \\%s?", name, nearest);
    else
        reading_fault(parser->reading, start, "unknown command \\%.40s", name);
    show_as_typed(parser, list, start);
}

// A colour makes no group, so that colouring a term never moves it.
static void read_command(Parser *parser, List *list, unsigned stops) {
    const size_t start = parser->at;
    const char curve = parser->curve, *name = take_name(parser);
    TexCommand command;
    if (!tex_find_command(name, &command)) {
        refuse_command(parser, list, start, name);
        return;
    }
    switch (command.takes) {
    case TAKES_NOTHING: add(parser, list, command.node); break;
    case TAKES_COLOR: read_color(parser, "\\color"); break;
    case TAKES_COLOR_AND_ONE:
        read_color(parser, "\\textcolor");
        add_all(list, read_argument(parser, "\\textcolor"));
        parser->curve = curve;
        break;
    case TAKES_TABLE: read_environment(parser, list, stops); break;
    case TAKES_MODULUS: read_modulus(parser, list); break;
    case TAKES_LIMITS:
        if (list->last && list->last->atom == ATOM_OPERATOR)
            list->last->limits = command.node.limits;
        else
            reading_fault(parser->reading, start, "\\%s must follow an operator, such as \\sum", name);
        break;
    default: read_arguments(parser, &command, add(parser, list, command.node), stops);
    }
}

static bool is_digit_at(const Parser *parser, size_t at) {
    return at < parser->end && ascii_is_digit(parser->text[at]);
}

static void read_digits(Parser *parser, List *list) {
    size_t end = parser->at;
    while (is_digit_at(parser, end) || (is_digit_at(parser, end + 1) && parser->text[end] == '.'))
        end++;
    const uint64_t word = end - parser->at > 1 ? text_hash(parser->text + parser->at, end - parser->at) : 0;
    while (parser->at < end)
        add(parser, list,
            (TexNode){TEX_SYMBOL, .alphabet = parser->alphabet, .character = take_character(parser),
                      .word = word});
}

// A character that the maths font lacks is drawn in the font of the words.
static void read_character(Parser *parser, List *list) {
    const size_t start = parser->at;
    TexNode node = tex_typed_symbol(take_character(parser));
    node.alphabet = parser->alphabet;
    if (node.character == '~' || node.character == 0xA0)
        node = (TexNode){TEX_SPACE, ATOM_NONE, .amount = 1.0 / 3};
    else if (!maths_glyph(node.character, node.alphabet))
        node = (TexNode){TEX_WORDS, .alphabet = ALPHABET_UPRIGHT, .text = typed_since(parser, start)};
    add(parser, list, node);
}

// An argument without braces is one character, even of a number.
static void read_item(Parser *parser, List *list, unsigned stops, bool is_argument) {
    const size_t start = parser->at;
    const char next = peek(parser);
    if (next == '\\') {
        read_command(parser, list, stops);
    } else if (mention_here(parser)) {
        read_number(parser, list);
    } else if (take(parser, '{')) {
        add(parser, list, (TexNode){TEX_GROUP})->first = read_group(parser).first;
    } else if (next == '}' || next == '&' || next == '$' || next == '#') {
        reading_fault(parser->reading, parser->at++, "this %c is out of place; \\%c shows one", next, next);
        show_as_typed(parser, list, start);
    } else if (ascii_is_digit(next) && !is_argument) {
        read_digits(parser, list);
    } else {
        read_character(parser, list);
    }
}

// Primes are a superscript, which a ^ straight after them adds to.
static void read_script(Parser *parser, List *list) {
    const size_t start = parser->at;
    const bool is_below = peek(parser) == '_';
    TexNode *base = list->last;
    if (base && (is_below ? base->below : base->above) && base->limits != LIMITS_ALWAYS)
        reading_fault(parser->reading, start, "two %s on one term: put braces around one",
                      is_below ? "subscripts" : "superscripts");
    if (!base || base->atom == ATOM_NONE || (is_below ? base->below : base->above))
        base = add(parser, list, (TexNode){TEX_GROUP});
    List script = {0};
    while (take(parser, '\'')) {
        if (script.last && script.last->character < TRIPLE_PRIME)
            script.last->character++;
        else
            add(parser, &script, (TexNode){TEX_SYMBOL, .character = PRIME});
    }
    if (take(parser, is_below ? '_' : '^'))
        add_all(&script, read_argument(parser, is_below ? "_" : "^"));
    *(is_below ? &base->below : &base->above) = script.first;
}

static List read_list(Parser *parser, unsigned stops) {
    List list = {0};
    const char curve = parser->curve;
    enter(parser);
    for (skip_spaces(parser); peek(parser) && !(stop_here(parser) & stops); skip_spaces(parser)) {
        if (strchr("^_'", peek(parser)))
            read_script(parser, &list);
        else
            read_item(parser, &list, stops, false);
    }
    parser->depth--;
    parser->curve = curve;
    return list;
}

// One with rows but no environment is taken as `aligned`, or without any & as `gathered`.
const TexNode *tex_parse(Reading *reading, Span formula, char curve) {
    Parser parser = {reading, reading->text, formula.offset, span_end(formula), .depth = -1, .curve = curve};
    List list = {0};
    if (formula.length > MOST_FORMULA_BYTES) {
        reading_fault(reading, formula.offset, "this formula has %zu bytes; the most is %d", formula.length,
                      MOST_FORMULA_BYTES);
        return add(&parser, &list, (TexNode){TEX_FAULT, .text = "formula too long"});
    }
    TexNode *rows = read_rows(&parser, 0);
    if (parser.is_too_deep)
        return add(&parser, &list, (TexNode){TEX_FAULT, .text = "formula too deep"});
    if (!rows->next && !rows->first->next)
        return rows->first->first;
    TexTable table = TABLE_GATHERED;
    for (const TexNode *row = rows; row; row = row->next)
        table = row->first->next ? TABLE_ALIGNED : table;
    return add(&parser, &list, (TexNode){TEX_TABLE, .table = table, .first = rows});
}
