#include "body/read/read.h"

#include "base/utf8.h"

#include <string.h>

enum { TAB_COLUMNS = 4 };

typedef struct {
    const char *names; // each between spaces
    const char *line_comment, *other_line_comment;
    const char *comment_start, *comment_end;
} Language;

// The last is for all others, and the one before it for a fence that names none.
static const Language LANGUAGES[] = {
    {" python py gdscript gd renpy rpy ruby rb sh bash shell yaml yml toml r julia perl make ", "#"},
    {" lua luau ", "--", NULL, "--[[", "]]"},
    {" haskell hs elm sql ", "--"},
    {" css ", NULL, NULL, "/*", "*/"},
    {" html xml svg ", NULL, NULL, "<!--", "-->"},
    {" text txt plain "},
    {"  ", "//", "# ", "/*", "*/"},
    {NULL, "//", NULL, "/*", "*/"},
};

typedef struct {
    Reading *reading;
    Runs *runs;
    const Language *language;
    size_t offset; // of this line in the text being read
    size_t column;
    char quote;                // that the open string ends with
    const char *comment_end;   // of the open comment; "\n" for one to the line's end
    const char *comment_ended; // where it does, once that is seen
} Lexer;

static const Language *language_named(Arena *arena, const char *name) {
    char *word = arena_format(arena, " %s ", name);
    for (char *at = word; *at; at++)
        *at = ascii_lower(*at);
    const Language *language = LANGUAGES;
    while (language->names && !strstr(language->names, word))
        language++;
    return language;
}

static bool starts_with(const char *text, const char *prefix) {
    return prefix && strncmp(text, prefix, strlen(prefix)) == 0;
}

static bool is_beyond_ascii(char c) {
    return (c & 0x80) != 0;
}

// Words of other scripts stay together with the spaces between them, so that they keep their order.
static size_t token_length(const char *text) {
    size_t length = 1;
    if (ascii_is_digit(text[0]) || (text[0] == '.' && ascii_is_digit(text[1]))) {
        while (ascii_is_word(text[length]) || (text[length] == '.' && text[length + 1] != '.') ||
               ((text[length] == '-' || text[length] == '+') && ascii_lower(text[length - 1]) == 'e' &&
                ascii_lower(text[1]) != 'x'))
            length++;
    } else if (ascii_is_word(text[0]) || is_beyond_ascii(text[0])) {
        while (
            ascii_is_word(text[length]) || is_beyond_ascii(text[length]) ||
            (text[length] == ' ' && is_beyond_ascii(text[length - 1]) && is_beyond_ascii(text[length + 1])))
            length++;
    } else if (text[0] == ' ') {
        length = strspn(text, " ");
    }
    return length;
}

static void follow_comments(Lexer *lexer, const char *at) {
    const Language *language = lexer->language;
    if (lexer->comment_end && at >= lexer->comment_ended)
        lexer->comment_end = NULL;
    if (lexer->comment_end || lexer->quote)
        return;
    const bool is_long = starts_with(at, language->comment_start);
    if (is_long || starts_with(at, language->line_comment) || starts_with(at, language->other_line_comment)) {
        lexer->comment_end = is_long ? language->comment_end : "\n";
        const char *end = strstr(at + (is_long ? strlen(language->comment_start) : 0), lexer->comment_end);
        lexer->comment_ended = end ? end + strlen(lexer->comment_end) : at + strlen(at);
    }
}

// A quotation mark with no partner on its line starts no string. Returns how many bytes an escape takes, or
// 0.
static size_t follow_strings(Lexer *lexer, const char *at) {
    if (lexer->quote && at[0] == '\\' && (at[1] == lexer->quote || at[1] == '\\'))
        return 2;
    if (lexer->quote == *at)
        lexer->quote = 0;
    else if (!lexer->quote && !lexer->comment_end && strchr("\"'`", *at) &&
             memchr(at + 1, *at, strcspn(at + 1, "\n")))
        lexer->quote = *at;
    return 0;
}

static size_t read_token(Lexer *lexer, const char *at, size_t left) {
    Arena *arena = &lexer->reading->findings->arena;
    follow_comments(lexer, at);
    const size_t mention = number_mention_length(at, left), escape = follow_strings(lexer, at),
                 length = mention  ? mention
                          : escape ? escape
                                   : token_length(at);
    const bool is_number = ascii_is_digit(at[at[0] == '.']) && !lexer->quote;
    Run run = {RUN_WORDS, FONT_MONO, lexer->comment_end ? INK_DIM : is_number ? INK_NUMBER : INK_TEXT};
    run.text = *at == '\t' ? arena_format(arena, "%*s", (int)(TAB_COLUMNS - lexer->column % TAB_COLUMNS), "")
                           : arena_copy_text(arena, at, length);
    if (mention) {
        run.kind = RUN_NUMBER;
        run.number = reading_number(lexer->reading, lexer->offset, at, length, true);
    }
    lexer->column += utf8_count(run.text, strlen(run.text));
    runs_add(lexer->runs, arena, run);
    return length;
}

int code_read(Reading *reading, size_t offset, const char *code, const char *language, Runs *runs) {
    Lexer lexer = {reading, runs, language_named(&reading->findings->arena, language), offset};
    int lines = 0;
    for (const char *at = code, *end = code + strlen(code); at < end; at++, lines++) {
        while (at < end && *at != '\n')
            at += read_token(&lexer, at, (size_t)(end - at));
        runs_add(runs, &reading->findings->arena, (Run){RUN_BREAK});
        lexer.column = 0;
        lexer.quote = 0;
        lexer.offset += strcspn(reading->text + lexer.offset, "\n");
        lexer.offset += lexer.offset < reading->length;
    }
    return lines;
}
