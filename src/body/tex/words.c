#include "body/tex/tex.h"

#include "base/utf8.h"

static void add_space(Text *words) {
    if (words->length > 0 && words->bytes[words->length - 1] != ' ' &&
        words->bytes[words->length - 1] != '\n')
        text_append(words, " ");
}

static void add_word(Text *words, const char *word) {
    add_space(words);
    text_append_format(words, "%s ", word);
}

static void add_character(Text *words, uint32_t character) {
    char bytes[UTF8_MAX_BYTES];
    if (character)
        text_append_bytes(words, bytes, utf8_encode(character, bytes));
}

static bool is_one_term(const TexNode *list) {
    const TexNode *node = list;
    while (node && node->word && node->word == list->word && node->next && !node->above && !node->below)
        node = node->next;
    return node && !node->next && node->word == list->word && !node->above && !node->below &&
           (node->kind == TEX_SYMBOL || node->kind == TEX_NUMBER || node->kind == TEX_FENCED);
}

// In brackets, unless its end is plain without.
static void add_term(Text *words, const char *before, const TexNode *list) {
    if (before)
        add_word(words, before);
    text_append(words, is_one_term(list) ? "" : "(");
    tex_words(list, words);
    text_append(words, is_one_term(list) ? "" : ")");
}

static const char *accent_name(uint32_t accent) {
    switch (accent) {
    case 0x302: return "hat";
    case 0x303: return "tilde";
    case 0x307: return "dot";
    case 0x308: return "double dot";
    case 0x20D7: return "vector";
    default: return "bar";
    }
}

static void add_rows(Text *words, const TexNode *table) {
    for (const TexNode *row = table->first; row; row = row->next) {
        for (const TexNode *cell = row->first; cell; cell = cell->next) {
            tex_words(cell->first, words);
            text_append(words, cell->next && table->table != TABLE_ALIGNED ? ", " : "");
        }
        text_append(words, row->next ? "; " : "");
    }
}

static void add_nucleus(Text *words, const TexNode *node) {
    switch (node->kind) {
    case TEX_SYMBOL:
    case TEX_DELIMITER: add_character(words, node->character); break;
    case TEX_WORDS: text_append(words, node->text); break;
    case TEX_FAULT: add_word(words, node->text); break;
    case TEX_SPACE: add_space(words); break;
    case TEX_FRACTION:
    case TEX_BINOMIAL:
        add_space(words);
        add_term(words, NULL, node->first);
        add_term(words, node->kind == TEX_FRACTION ? "over" : "choose", node->second);
        add_space(words);
        break;
    case TEX_ROOT:
        if (node->second)
            add_term(words, "root", node->second);
        add_term(words, node->second ? "of" : "square root of", node->first);
        add_space(words);
        break;
    case TEX_FENCED:
        add_character(words, node->character);
        tex_words(node->first, words);
        add_character(words, node->closing);
        break;
    case TEX_ACCENT:
    case TEX_OVERLINE:
        add_term(words, NULL, node->first);
        add_word(words, accent_name(node->character));
        break;
    case TEX_CANCEL: add_term(words, "cancelled", node->first); break;
    case TEX_BRACE: add_term(words, NULL, node->first); break;
    case TEX_TABLE: add_rows(words, node); break;
    case TEX_NUMBER:
        text_append(words, node->number->is_known || !node->first ? node->number->text : "");
        tex_words(node->number->is_known ? NULL : node->first, words);
        break;
    case TEX_PHANTOM: break;
    default: tex_words(node->first, words);
    }
}

static void add_scripts(Text *words, const TexNode *node) {
    const bool is_label = node->limits == LIMITS_ALWAYS && node->kind != TEX_SYMBOL,
               is_range = node->kind == TEX_SYMBOL && node->atom == ATOM_OPERATOR;
    const TexNode *above = node->above;
    for (; above && above->character >= PRIME && above->character <= TRIPLE_PRIME; above = above->next)
        add_word(words, above->character == PRIME          ? "prime"
                        : above->character == DOUBLE_PRIME ? "double prime"
                                                           : "triple prime");
    if (node->below)
        add_term(words, is_label ? "labelled" : is_range ? "from" : "sub", node->below);
    if (above)
        add_term(words, is_label ? "labelled" : is_range ? "to" : "to the power", above);
    if (node->below || above)
        add_space(words);
}

void tex_words(const TexNode *formula, Text *words) {
    const size_t start = words->length;
    for (const TexNode *node = formula; node; node = node->next) {
        const bool is_spaced = node->atom == ATOM_RELATION ||
                               (node != formula && node->atom == ATOM_BINARY) || node->atom == ATOM_OPERATOR;
        if (is_spaced)
            add_space(words);
        add_nucleus(words, node);
        add_scripts(words, node);
        if (is_spaced || node->atom == ATOM_PUNCTUATION)
            add_space(words);
    }
    if (words->length > start && words->bytes[words->length - 1] == ' ')
        text_truncate(words, words->length - 1);
}
