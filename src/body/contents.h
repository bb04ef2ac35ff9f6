// A body's texts as blocks. Each block has its place under one other, so the body at any step is a chain of
// them.
#pragma once

#include "body/tex/tex.h"

enum { MOST_LIST_DEPTH = 8, MOST_TABLE_COLUMNS = 16 };

typedef enum { RUN_WORDS, RUN_MATHS, RUN_NUMBER, RUN_BREAK } RunKind;

// A stretch of one style, or a token of code.
typedef struct Run {
    RunKind kind;
    Font font;
    Ink ink;
    char curve;
    bool is_struck;
    bool is_display; // maths between $$, where it cannot have a block of its own
    const char *text;
    const TexNode *formula;
    LiveNumber *number;
    struct Run *next;
} Run;

typedef struct {
    Run *first, *last;
} Runs;

typedef struct {
    const Run *runs;
    Align align;
} Cell;

typedef enum {
    BLOCK_PARAGRAPH,
    BLOCK_HEADING,
    BLOCK_FORMULA,
    BLOCK_CODE,
    BLOCK_TABLE,
    BLOCK_PICTURE,
    BLOCK_RULE,
    BLOCK_KIND_COUNT
} BlockKind;

enum { NO_BLOCK = -1 };

typedef struct {
    BlockKind kind;
    size_t part;
    int above; // always an earlier one, or NO_BLOCK
    int list_depth, quote_depth;
    const char *marker; // of the list item that it starts; may be NULL
    const Run *runs;    // of code, each line ends in a break; of a picture, its description
    int level;          // of a heading
    int line_count;     // of code
    const TexNode *formula;
    const Cell *cells; // row by row, the head first
    size_t column_count, row_count;
    const char *path; // of a picture
    bool is_refused;  // its path is never looked for
    bool is_missing;  // these two as of this pass
    Vec2 pixels;      // zero if it cannot be drawn
} Block;

typedef ARRAY_OF(Block) Blocks;

// Zero is an empty body.
typedef struct {
    Findings findings;
    Blocks blocks;
    ARRAY_OF(int) last_blocks; // by step
} Contents;

// Into empty contents.
void contents_read(Contents *contents, const BodyPart *parts, size_t count);
void contents_free(Contents *contents);
// A step past the last is the last. Each returns NO_BLOCK if there is none.
int contents_last_block(const Contents *contents, size_t step);
int contents_last_code(const Contents *contents, size_t step);
void contents_words(const Contents *contents, size_t step, Text *words);
