#include "app/shell/search.h"

#include <string.h>

typedef struct {
    char text[256];
} Folded;

// Signs of arithmetic stay, so that a formula does not pass for a name.
static Folded fold(const char *text, size_t length) {
    Folded folded = {{0}};
    size_t used = 0;
    for (size_t i = 0; i < length && text[i] && used + 1 < sizeof folded.text; i++)
        if (!strchr(" -_.:'", text[i]))
            folded.text[used++] = ascii_lower(text[i]);
    return folded;
}

bool search_phrase(const char *query, const char *text) {
    const Folded wanted = fold(query, SIZE_MAX);
    return *wanted.text && text && strstr(fold(text, SIZE_MAX).text, wanted.text);
}

static Match match_alias(const char *query, const char *alias, size_t length, bool is_name) {
    const Folded wanted = fold(query, SIZE_MAX), offered = fold(alias, length);
    const char *found = *wanted.text ? strstr(offered.text, wanted.text) : NULL;
    if (strlen(query) == length && strncmp(query, alias, length) == 0 && (is_name || strpbrk(query, "._:")))
        return MATCH_SPELLING;
    if (found != offered.text)
        return found ? MATCH_PART : MATCH_NONE;
    if (strcmp(offered.text, wanted.text) == 0)
        return is_name ? MATCH_NAME : MATCH_TAG;
    return is_name ? MATCH_NAME_START : MATCH_PART;
}

static Match better(Match a, Match b) {
    return a < b ? a : b;
}

static Match match_phrase(const char *query, const Definition *definition) {
    Match best = better(match_alias(query, definition->name, strlen(definition->name), true),
                        match_alias(query, definition->label, strlen(definition->label), true));
    for (const char *tag = definition->tags; tag && *tag; tag += strspn(tag, ", ")) {
        const size_t length = strcspn(tag, ",");
        best = better(best, match_alias(query, tag, length, false));
        tag += length;
    }
    const bool is_described = strlen(query) > 2 && search_phrase(query, definition->description);
    const bool is_group = text_is_word(query, strlen(query), definition->group);
    return better(best, is_described || is_group ? MATCH_DESCRIPTION : MATCH_NONE);
}

Match search_definition(const char *query, const Definition *definition) {
    if (!memchr(query, '\0', sizeof(Folded)))
        return MATCH_NONE;
    const Match phrase = match_phrase(query, definition);
    if (phrase != MATCH_NONE || !strchr(query, ' ') || strpbrk(query, "+*/^|("))
        return phrase;
    for (const char *word = query; *word; word += strspn(word, " ")) {
        const size_t length = strcspn(word, " ");
        if (length > 0 && match_phrase(fold(word, length).text, definition) == MATCH_NONE)
            return MATCH_NONE;
        word += length;
    }
    return MATCH_WORDS;
}
