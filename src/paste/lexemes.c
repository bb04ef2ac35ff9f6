#include "paste/lexemes.h"

#include "base/number.h"
#include "base/utf8.h"

#include <stdlib.h>
#include <string.h>

// Longer symbols first.
static const struct {
    const char *typed, *plain;
} SYMBOLS[] = {
    {"===", "=="}, {"!==", "!="}, {"~=", "!="}, {":=", "="},  {"**", "^"},  {"<=", "<="}, {">=", ">="},
    {"==", "=="},  {"!=", "!="},  {"&&", "&&"}, {"||", "||"}, {"=>", "=>"}, {"->", "->"}, {"::", "."},
    {"+=", "+="},  {"-=", "-="},  {"*=", "*="}, {"/=", "/="}, {"%=", "%="},
};

bool lexeme_is(const Lexeme *lexeme, const char *spellings) {
    for (const char *at = spellings; *at;) {
        size_t length = 1;
        while (at[length] && at[length] != ' ')
            length++;
        if (length == lexeme->length && at[0] == lexeme->text[0] && memcmp(at, lexeme->text, length) == 0)
            return true;
        at += length + (at[length] == ' ');
    }
    return false;
}

// Not the // of an address or of Python's division, nor the # of a colour.
static bool starts_line_comment(const char *at, const Lexeme *previous, bool starts_line,
                                bool slashes_divide) {
    if (at[0] == '#')
        return starts_line ? !ascii_is_digit(at[1]) && at[1] != '.' : at[1] == ' ';
    if (at[0] == '-')
        return at[1] == '-' &&
               (starts_line ? at[2] == ' '
                            : at[-1] <= ' ' && at[2] < 'a' && ascii_is_letter(at[2 + (at[2] == ' ')]) &&
                                  ascii_is_letter(at[3 + (at[2] == ' ')]));
    if (at[0] != '/' || at[1] != '/')
        return false;
    if (starts_line || lexeme_is(previous, "; { } ,"))
        return true;
    const char next = at[2 + strspn(at + 2, " ")];
    return !slashes_divide && at[-1] != ':' && !ascii_is_digit(next) && next != '(' && next != '.';
}

// An unclosed comment is left for the compiler to refuse; `unclosed` saves looking for its end again.
static size_t block_comment_length(const char *at, bool *unclosed) {
    const char *closer = strncmp(at, "/*", 2) == 0 ? "*/" : strncmp(at, "\"\"\"", 3) == 0 ? "\"\"\"" : NULL;
    if (!closer || *unclosed)
        return 0;
    const size_t size = strlen(closer);
    for (size_t length = size; at[length]; length++)
        if (strncmp(at + length, closer, size) == 0)
            return length + size;
    *unclosed = true;
    return 0;
}

size_t lexeme_word_length(const char *at) {
    size_t length = 0;
    while (ascii_is_word(at[length]))
        length++;
    return length;
}

static Lexeme lexeme_at(const char *text, size_t offset, bool has_letters) {
    const char *at = text + offset;
    Lexeme lexeme = {.text = at, .kind = LEXEME_NUMBER};
    lexeme.length = number_scan(at, &lexeme.number);
    if (lexeme.length > 0) {
        const Lexeme suffix = {.text = at + lexeme.length, .length = lexeme_word_length(at + lexeme.length)};
        const bool is_type = lexeme_is(&suffix, "f L lf f32 f64 _f32 _f64") ||
                             (lexeme_is(&suffix, "d") && memchr(at, '.', lexeme.length)) ||
                             (lexeme_is(&suffix, "F") && !has_letters);
        lexeme.span = (Span){offset, lexeme.length + (is_type ? suffix.length : 0)};
        return lexeme;
    }
    if (ascii_is_word(*at))
        return (Lexeme){at, lexeme_word_length(at), {offset, lexeme_word_length(at)}, .kind = LEXEME_WORD};
    for (size_t i = 0; i < COUNT_OF(SYMBOLS); i++) {
        const char *typed = SYMBOLS[i].typed, *plain = SYMBOLS[i].plain;
        if (typed[0] == *at && strncmp(at, typed, strlen(typed)) == 0)
            return (Lexeme){plain, strlen(plain), {offset, strlen(typed)}, .kind = LEXEME_SYMBOL};
    }
    size_t length = 0;
    utf8_decode(at, &length);
    return (Lexeme){at, length, {offset, length}, .kind = LEXEME_SYMBOL};
}

static void pair_brackets(Lexemes *lexemes) {
    ARRAY_OF(size_t) open = {0};
    for (size_t i = 0; i < lexemes->count; i++) {
        const Lexeme *lexeme = &lexemes->items[i];
        if (lexeme->kind != LEXEME_SYMBOL)
            continue;
        const bool closes = lexeme_is(lexeme, ") ] }");
        // A quote that is still open at a closing bracket was an apostrophe.
        while (closes && open.count > 0 && !lexeme_is(&lexemes->items[open.items[open.count - 1]], "( [ {"))
            open.count--;
        Lexeme *last = open.count > 0 ? &lexemes->items[open.items[open.count - 1]] : NULL;
        if (last && lexeme->text[0] == strchr("()[]{}\"\"''``", last->text[0])[1]) {
            last->closer = i;
            open.count--;
        } else if (lexeme_is(lexeme, "( [ { \" ' `")) {
            ARRAY_PUSH(open, i);
        }
    }
    free(open.items);
}

// `before` is the end of what comes before it in the same brackets.
static bool starts_statement(const Lexeme *before, const Lexeme *lexeme) {
    return lexeme_is(before, ";") ||
           (lexeme->starts_line && !lexeme_is(before, ", ( [ { = : . + - * / ? => -> && ||") &&
            !lexeme_is(lexeme, ". , ? : + * {"));
}

static void place_lexemes(Lexemes *lexemes) {
    Lexeme *items = lexemes->items;
    for (size_t i = 1; i < lexemes->count; i++) {
        const size_t parent = items[i - 1].closer ? i : items[i - 1].parent;
        if (parent && items[parent - 1].closer == i) {
            items[i].parent = items[parent - 1].parent;
            items[i].statement = items[parent - 1].statement;
        } else {
            items[i].parent = parent;
            items[i].statement =
                parent == i || starts_statement(&items[i - 1], &items[i]) ? i : items[i - 1].statement;
        }
    }
}

void lexemes_scan(const char *text, bool has_letters, Lexemes *lexemes) {
    Lexeme previous = {.text = ""};
    bool starts_line = true, unclosed = false, slashes_divide = false;
    size_t at = 0, line_start = 0;
    while (text[at]) {
        if (ascii_is_space(text[at])) {
            if (text[at] == '\n' || text[at] == '\r') {
                starts_line = true;
                line_start = at + 1;
            }
            at++;
            continue;
        }
        const size_t comment = starts_line_comment(text + at, &previous, starts_line, slashes_divide)
                                   ? strcspn(text + at, "\r\n")
                                   : block_comment_length(text + at, &unclosed);
        at += comment;
        if (comment > 0)
            continue;
        Lexeme lexeme = lexeme_at(text, at, has_letters);
        lexeme.follows_space = at > span_end(previous.span);
        lexeme.starts_line = starts_line;
        lexeme.indent = starts_line ? at - line_start : previous.indent;
        ARRAY_PUSH(*lexemes, lexeme);
        previous = lexeme;
        slashes_divide |= lexeme_is(&lexeme, "def lambda local");
        starts_line = false;
        at = span_end(lexeme.span);
    }
    ARRAY_PUSH(*lexemes, (Lexeme){.text = "", .span = {at, 0}});
    pair_brackets(lexemes);
    place_lexemes(lexemes);
}
