#include "body/read/read.h"

#include <stdlib.h>
#include <string.h>

void runs_add(Runs *runs, Arena *arena, Run run) {
    Run *added = arena_copy(arena, &run, 1, sizeof run);
    *(runs->last ? &runs->last->next : &runs->first) = added;
    runs->last = added;
}

// Returns the last block.
static int read_text(Contents *contents, Reading reading, int above) {
    const size_t first = contents->blocks.count;
    reading.length = strlen(reading.text);
    if (reading.length > MOST_BODY_BYTES) {
        reading_fault(&reading, 0, "this body has %zu bytes; the most is %d", reading.length,
                      MOST_BODY_BYTES);
        Runs notice = {0};
        runs_add(&notice, &contents->findings.arena,
                 (Run){RUN_WORDS, .ink = INK_FAULT, .text = "This body is too long to show."});
        ARRAY_PUSH(contents->blocks, (Block){BLOCK_PARAGRAPH, .runs = notice.first});
    } else {
        markdown_read(&reading, &contents->blocks);
    }
    for (size_t i = first; i < contents->blocks.count; above = (int)i++) {
        contents->blocks.items[i].part = reading.part;
        contents->blocks.items[i].above = above;
    }
    return above;
}

void contents_read(Contents *contents, const BodyPart *parts, size_t count) {
    int last = NO_BLOCK;
    for (size_t i = 0; i < count; i++) {
        if (parts[i].replacement)
            last = read_text(
                contents,
                (Reading){&contents->findings, parts[i].replacement, .part = i, .is_replacement = true},
                last == NO_BLOCK || parts[i].keeps_replaced ? last : contents->blocks.items[last].above);
        if (parts[i].text)
            last = read_text(contents, (Reading){&contents->findings, parts[i].text, .part = i}, last);
        ARRAY_PUSH(contents->last_blocks, last);
    }
}

void contents_free(Contents *contents) {
    findings_free(&contents->findings);
    free(contents->blocks.items);
    free(contents->last_blocks.items);
    *contents = (Contents){0};
}

int contents_last_block(const Contents *contents, size_t step) {
    const size_t count = contents->last_blocks.count;
    return count == 0 ? NO_BLOCK : contents->last_blocks.items[step < count ? step : count - 1];
}

int contents_last_code(const Contents *contents, size_t step) {
    int block = contents_last_block(contents, step);
    while (block != NO_BLOCK && contents->blocks.items[block].kind != BLOCK_CODE)
        block = contents->blocks.items[block].above;
    return block;
}

static void add_runs(const Run *runs, Text *words) {
    for (const Run *run = runs; run; run = run->next) {
        if (run->kind == RUN_MATHS)
            tex_words(run->formula, words);
        else if (run->kind == RUN_BREAK)
            text_append(words, run->next ? "\n" : "");
        else
            text_append(words, run->number ? run->number->text : run->text);
    }
}

static void add_block(const Block *block, Text *words) {
    if (block->marker)
        text_append_format(words, "%s ", block->marker);
    if (block->kind == BLOCK_PICTURE)
        text_append_format(words, "Picture: %s", block->runs ? "" : block->path);
    add_runs(block->runs, words);
    tex_words(block->formula, words);
    for (size_t i = 0; i < block->row_count * block->column_count; i++) {
        text_append(words, i == 0 ? "" : i % block->column_count ? "; " : "\n");
        add_runs(block->cells[i].runs, words);
    }
    text_append(words, block->kind == BLOCK_RULE ? "" : "\n");
}

void contents_words(const Contents *contents, size_t step, Text *words) {
    ARRAY_OF(int) shown = {0};
    for (int block = contents_last_block(contents, step); block != NO_BLOCK;
         block = contents->blocks.items[block].above)
        ARRAY_PUSH(shown, block);
    while (shown.count > 0)
        add_block(&contents->blocks.items[shown.items[--shown.count]], words);
    free(shown.items);
}

bool body_check_path(const char *path, Error *error) {
    if (!*path)
        return error_set(error, "this picture names no file");
    if (strchr(path, ':') || path[0] == '/' || path[0] == '\\')
        return error_set(
            error,
            "a picture is a file in or under the document's folder, not an address or a full path: %.80s",
            path);
    for (const char *name = path; *name; name += strspn(name, "/\\")) {
        const size_t length = strcspn(name, "/\\");
        // Windows drops the spaces and full stops that end a name.
        if (length >= 2 && name[0] == '.' && name[1] == '.' && strspn(name, ". ") == length)
            return error_set(error, "a picture must be in or under the document's folder: %.80s", path);
        name += length;
    }
    return true;
}
