// md4c reads the text twice: once to find its code, and then with its maths masked by letters, to build the
// blocks.
#include "body/read/read.h"

#include "base/utf8.h"

#include <md4c.h>
#include <stdlib.h>
#include <string.h>

enum {
    FLAGS = MD_FLAG_NOHTML | MD_FLAG_TABLES | MD_FLAG_STRIKETHROUGH | MD_FLAG_COLLAPSEWHITESPACE,
    GO_ON = 0,
    STOP = -1
};
#define NOWHERE SIZE_MAX

typedef struct {
    Reading *reading;
    Arena *arena;
    Blocks *blocks;
    const char *source; // what md4c was given
    bool *is_code;      // by byte
    MathsSpans maths;
    size_t next_maths;
    size_t seen; // the end of what has been read

    // What is open.
    int list_depth, quote_depth, heading_level;
    unsigned item_numbers[MOST_LIST_DEPTH + 1]; // the next, plus 1; 0 in a list with bullets
    const char *marker;
    int bold, italic, struck, inline_code, pictures;
    char curve;
    Runs runs;
    bool is_in_code_block, is_in_table;
    Text code;
    size_t fence; // its line's start
    ARRAY_OF(Cell) cells;
} Builder;

// Some of what md4c hands over, such as a line feed, is its own and not from the source.
static size_t offset_of(const Builder *builder, const char *text) {
    const uintptr_t offset = (uintptr_t)text - (uintptr_t)builder->source;
    return offset < builder->reading->length ? offset : NOWHERE;
}

static size_t line_after(const char *text, size_t offset) {
    offset += strcspn(text + offset, "\n");
    return offset + (text[offset] != '\0');
}

static bool is_too_wide(MD_BLOCKTYPE type, const MD_BLOCK_TABLE_DETAIL *table) {
    return type == MD_BLOCK_TABLE && table->col_count > MOST_TABLE_COLUMNS;
}

// The first reading

static int skim_block(MD_BLOCKTYPE type, void *detail, void *context) {
    (void)context;
    return is_too_wide(type, detail) ? STOP : GO_ON;
}

static int skim_span(MD_SPANTYPE type, void *detail, void *context) {
    (void)type, (void)detail, (void)context;
    return GO_ON;
}

static int skim_text(MD_TEXTTYPE type, const MD_CHAR *text, MD_SIZE size, void *context) {
    const Builder *builder = context;
    const size_t offset = offset_of(builder, text);
    for (size_t i = 0; type == MD_TEXT_CODE && offset != NOWHERE && i < size; i++)
        builder->is_code[offset + i] = true;
    return GO_ON;
}

// Blocks

static int within_depth(int depth) {
    return clamp_int(depth, 0, MOST_LIST_DEPTH);
}

static void add_block(Builder *builder, Block block) {
    block.list_depth = within_depth(builder->list_depth);
    block.quote_depth = within_depth(builder->quote_depth);
    block.marker = builder->marker;
    builder->marker = NULL;
    ARRAY_PUSH(*builder->blocks, block);
}

static bool is_blank(const Run *run) {
    return run->kind == RUN_BREAK || (run->kind == RUN_WORDS && !run->text[strspn(run->text, " ")]);
}

// Without the spaces and breaks that a formula or a picture leaves at its ends.
static const Run *take_runs(Builder *builder) {
    Run *first = builder->runs.first, *last = NULL;
    builder->runs = (Runs){0};
    while (first && is_blank(first))
        first = first->next;
    for (Run *run = first; run; run = run->next)
        last = is_blank(run) ? last : run;
    if (last)
        last->next = NULL;
    if (last && last->kind == RUN_WORDS) {
        size_t length = strlen(last->text);
        while (last->text[length - 1] == ' ')
            length--;
        last->text = arena_copy_text(builder->arena, last->text, length);
    }
    if (first && first->kind == RUN_WORDS)
        first->text += strspn(first->text, " ");
    return first;
}

static void end_paragraph(Builder *builder) {
    const Run *runs = take_runs(builder);
    if (runs)
        add_block(builder, (Block){builder->heading_level ? BLOCK_HEADING : BLOCK_PARAGRAPH, .runs = runs,
                                   .level = builder->heading_level});
}

// An item with nothing of its own still shows its marker.
static void end_item(Builder *builder) {
    if (builder->marker)
        add_block(builder, (Block){BLOCK_PARAGRAPH});
}

static void start_list(Builder *builder, unsigned number) {
    end_item(builder);
    builder->item_numbers[within_depth(++builder->list_depth)] = number;
    if (builder->list_depth == MOST_LIST_DEPTH + 1)
        reading_fault(builder->reading, line_after(builder->source, builder->seen),
                      "lists nest at most %d deep", MOST_LIST_DEPTH);
}

static void start_item(Builder *builder) {
    unsigned *number = &builder->item_numbers[within_depth(builder->list_depth)];
    builder->marker = *number                   ? arena_format(builder->arena, "%u.", (*number)++ - 1)
                      : builder->list_depth % 2 ? "•"
                                                : "–";
}

// How many of `mark` the line starts with, past what quotes and lists put before them.
static size_t fence_length(const char *line, char mark, const char **after) {
    line += strspn(line, " \t>-+*.)0123456789");
    *after = line + strspn(line, (char[]){mark, '\0'});
    return (size_t)(*after - line);
}

static void start_code(Builder *builder, char mark) {
    const char *source = builder->source, *after = NULL;
    builder->is_in_code_block = true;
    builder->fence = builder->seen == 0 ? 0 : line_after(source, builder->seen - 1);
    while (mark && source[builder->fence] && fence_length(source + builder->fence, mark, &after) < 3)
        builder->fence = line_after(source, builder->fence);
}

static void end_code(Builder *builder, const MD_BLOCK_CODE_DETAIL *detail) {
    const char *source = builder->source, *after = NULL,
               *language = arena_copy_text(builder->arena, detail->lang.size ? detail->lang.text : "",
                                           detail->lang.size);
    size_t line = detail->fence_char ? line_after(source, builder->fence) : builder->fence;
    Runs runs = {0};
    const int count = code_read(builder->reading, line, text_of(&builder->code), language, &runs);
    add_block(builder, (Block){BLOCK_CODE, .runs = runs.first, .line_count = count});
    builder->is_in_code_block = false;
    text_clear(&builder->code);
    if (!detail->fence_char)
        return;
    for (int i = 0; i < count; i++)
        line = line_after(source, line);
    const size_t opening = fence_length(source + builder->fence, detail->fence_char, &after);
    const bool is_closed = fence_length(source + line, detail->fence_char, &after) >= opening &&
                           strchr("\n", after[strspn(after, " \t\r")]);
    builder->seen = is_closed ? line_after(source, line) : line;
    if (!is_closed)
        reading_fault(builder->reading, builder->fence,
                      "this fence is not closed: end the code with a line of %s",
                      detail->fence_char == '~' ? "~~~" : "```");
}

// md4c drops the cells that the head has no column for.
static void check_row(Builder *builder, size_t columns) {
    const char *source = builder->source;
    size_t start = builder->seen - (builder->seen > 0), cells = 1;
    while (start > 0 && source[start - 1] != '\n')
        start--;
    start += strspn(source + start, " \t>") + 1;
    for (size_t at = start; at < builder->reading->length && source[at] != '\n'; at++)
        cells += source[at] == '|' && source[at - 1] != '\\' && !builder->is_code[at] &&
                 !strchr("\n", source[at + 1 + strspn(source + at + 1, " \t\r|")]);
    if (cells > columns)
        reading_fault(builder->reading, start,
                      "this row has %zu cells, and the table %zu columns; \\| shows a bar", cells, columns);
}

static Block *last_block(const Builder *builder) {
    return &builder->blocks->items[builder->blocks->count - 1];
}

static int start_table(Builder *builder, const MD_BLOCK_TABLE_DETAIL *detail) {
    if (detail->col_count > MOST_TABLE_COLUMNS) {
        reading_fault(builder->reading, builder->seen + strcspn(builder->source + builder->seen, "|"),
                      "this table has %u columns; the most is %d", detail->col_count, MOST_TABLE_COLUMNS);
        return STOP;
    }
    add_block(builder, (Block){BLOCK_TABLE, .column_count = detail->col_count});
    builder->is_in_table = true;
    return GO_ON;
}

static void end_cell(Builder *builder, const MD_BLOCK_TD_DETAIL *detail) {
    const Align align = detail->align == MD_ALIGN_RIGHT    ? ALIGN_RIGHT
                        : detail->align == MD_ALIGN_CENTER ? ALIGN_CENTRE
                                                           : ALIGN_LEFT;
    const Cell cell = {take_runs(builder), align};
    ARRAY_PUSH(builder->cells, cell);
}

static void end_table(Builder *builder) {
    Block *table = last_block(builder);
    table->cells = arena_copy(builder->arena, builder->cells.items, builder->cells.count, sizeof(Cell));
    table->row_count = builder->cells.count / table->column_count;
    builder->cells.count = 0;
    builder->is_in_table = false;
}

static int enter_block(MD_BLOCKTYPE type, void *detail, void *context) {
    Builder *builder = context;
    end_paragraph(builder);
    builder->bold += type == MD_BLOCK_H || type == MD_BLOCK_TH;
    switch (type) {
    case MD_BLOCK_QUOTE: builder->quote_depth++; break;
    case MD_BLOCK_UL: start_list(builder, 0); break;
    case MD_BLOCK_OL: start_list(builder, ((const MD_BLOCK_OL_DETAIL *)detail)->start + 1); break;
    case MD_BLOCK_LI: start_item(builder); break;
    case MD_BLOCK_HR: add_block(builder, (Block){BLOCK_RULE}); break;
    case MD_BLOCK_H: builder->heading_level = (int)((const MD_BLOCK_H_DETAIL *)detail)->level; break;
    case MD_BLOCK_CODE: start_code(builder, ((const MD_BLOCK_CODE_DETAIL *)detail)->fence_char); break;
    case MD_BLOCK_TABLE: return start_table(builder, detail);
    default: break;
    }
    return GO_ON;
}

static int leave_block(MD_BLOCKTYPE type, void *detail, void *context) {
    Builder *builder = context;
    if (type == MD_BLOCK_TH || type == MD_BLOCK_TD)
        end_cell(builder, detail);
    end_paragraph(builder);
    builder->heading_level = builder->bold = builder->italic = builder->struck = 0;
    switch (type) {
    case MD_BLOCK_QUOTE: builder->quote_depth--; break;
    case MD_BLOCK_UL:
    case MD_BLOCK_OL: builder->list_depth--; break;
    case MD_BLOCK_LI: end_item(builder); break;
    case MD_BLOCK_CODE: end_code(builder, detail); break;
    case MD_BLOCK_TR: check_row(builder, last_block(builder)->column_count); break;
    case MD_BLOCK_TABLE: end_table(builder); break;
    default: break;
    }
    return GO_ON;
}

// Spans

static void add_run(Builder *builder, Run run) {
    const bool is_bold = builder->bold > 0 || builder->curve;
    run.font = builder->inline_code || run.kind == RUN_NUMBER ? FONT_MONO
               : builder->italic > 0                          ? (is_bold ? FONT_BOLD_ITALIC : FONT_ITALIC)
               : is_bold                                      ? FONT_BOLD
                                                              : FONT_REGULAR;
    run.curve = builder->curve;
    run.is_struck = builder->struck > 0;
    runs_add(&builder->runs, builder->arena, run);
}

static void add_maths(Builder *builder, MathsSpan span) {
    const TexNode *formula = tex_parse(builder->reading, span.formula, builder->curve);
    if (span.is_display && !builder->is_in_table && !builder->pictures) {
        end_paragraph(builder);
        add_block(builder, (Block){BLOCK_FORMULA, .formula = formula});
    } else {
        add_run(builder, (Run){RUN_MATHS, .is_display = span.is_display, .formula = formula});
    }
}

static void add_words(Builder *builder, const char *text, size_t length) {
    if (length > 0)
        add_run(builder, (Run){RUN_WORDS, .text = arena_copy_text(builder->arena, text, length)});
}

static const MathsSpan *maths_at(Builder *builder, size_t offset) {
    const MathsSpans *maths = &builder->maths;
    while (builder->next_maths < maths->count && maths->items[builder->next_maths].whole.offset < offset)
        builder->next_maths++;
    const bool is_here =
        builder->next_maths < maths->count && maths->items[builder->next_maths].whole.offset == offset;
    return is_here ? &maths->items[builder->next_maths] : NULL;
}

// The row under a table's head, when md4c has not taken it for one.
static bool is_stray_table_rule(const Builder *builder, size_t start) {
    const char *line = builder->source + start;
    const size_t length = strcspn(line, "\r\n");
    return !builder->is_in_table && start > 0 && line[-1] == '\n' && strspn(line, "|-: ") == length &&
           memchr(line, '|', length) && memchr(line, '-', length);
}

static void add_source(Builder *builder, size_t start, size_t end) {
    const char *text = builder->reading->text;
    if (is_stray_table_rule(builder, start))
        reading_fault(builder->reading, start,
                      "a table needs a blank line above it, and --- in each cell of this row");
    for (size_t at = start; at < end;) {
        const MathsSpan *maths = maths_at(builder, at);
        const size_t length = maths ? maths->whole.length : number_mention_length(text + at, end - at);
        if (length == 0) {
            at++;
            continue;
        }
        add_words(builder, text + start, at - start);
        if (maths)
            add_maths(builder, *maths);
        else
            add_run(builder, (Run){RUN_NUMBER,
                                   .number = reading_number(builder->reading, at, text + at, length, true)});
        start = at += length;
    }
    add_words(builder, text + start, end > start ? end - start : 0);
}

// One that is not known shows as it was typed.
static void add_entity(Builder *builder, const char *text, size_t length) {
    static const struct {
        const char *name;
        uint32_t character;
    } named[] = {{"&amp;", '&'},     {"&lt;", '<'},       {"&gt;", '>'},       {"&quot;", '"'},
                 {"&apos;", '\''},   {"&nbsp;", 0xA0},    {"&copy;", 0xA9},    {"&deg;", 0xB0},
                 {"&times;", 0xD7},  {"&ndash;", 0x2013}, {"&mdash;", 0x2014}, {"&hellip;", 0x2026},
                 {"&larr;", 0x2190}, {"&rarr;", 0x2192}};
    const bool is_hex = ascii_lower(text[2]) == 'x';
    unsigned long character = text[1] == '#' ? strtoul(text + 2 + is_hex, NULL, is_hex ? 16 : 10) : 0;
    for (size_t i = 0; i < COUNT_OF(named); i++)
        character = text_is_word(text, length, named[i].name) ? named[i].character : character;
    char bytes[UTF8_MAX_BYTES];
    if (character < ' ' || character > 0x10FFFF || (character >= 0xD800 && character <= 0xDFFF))
        add_words(builder, text, length);
    else
        add_words(builder, bytes, utf8_encode((uint32_t)character, bytes));
}

static int add_text(MD_TEXTTYPE type, const MD_CHAR *text, MD_SIZE size, void *context) {
    Builder *builder = context;
    const size_t offset = offset_of(builder, text);
    builder->seen = offset == NOWHERE ? builder->seen : offset + size;
    if (builder->is_in_code_block)
        text_append_bytes(&builder->code, offset == NOWHERE ? text : builder->reading->text + offset, size);
    else if (type == MD_TEXT_BR || type == MD_TEXT_SOFTBR)
        add_run(builder, (Run){RUN_BREAK});
    else if (type == MD_TEXT_ENTITY)
        add_entity(builder, text, size);
    else if (offset == NOWHERE)
        add_words(builder, text, size);
    else
        add_source(builder, offset, offset + size);
    return GO_ON;
}

static int hex_digit(char c) {
    return ascii_is_digit(c)                                ? c - '0'
           : ascii_lower(c) >= 'a' && ascii_lower(c) <= 'f' ? ascii_lower(c) - 'a' + 10
                                                            : -1;
}

// With %20 and the like read.
static const char *path_of(const Builder *builder, MD_ATTRIBUTE address) {
    const size_t offset = offset_of(builder, address.text);
    const char *text = offset == NOWHERE ? address.text : builder->reading->text + offset;
    char *path = ARENA_NEW(builder->arena, char, address.size + 1), *end = path;
    for (size_t i = 0; i < address.size; i++) {
        const bool is_escape = text[i] == '%' && i + 2 < address.size && hex_digit(text[i + 1]) >= 2 &&
                               hex_digit(text[i + 2]) >= 0;
        *end++ = (char)(is_escape ? 16 * hex_digit(text[i + 1]) + hex_digit(text[i + 2]) : text[i]);
        i += is_escape ? 2 : 0;
    }
    return path;
}

// Of a link or a picture, whose address is a copy if it has escapes.
static size_t place_of(const Builder *builder, MD_ATTRIBUTE address) {
    const size_t offset = offset_of(builder, address.text);
    return offset != NOWHERE ? offset : builder->seen + strcspn(builder->source + builder->seen, "]");
}

static void add_picture(Builder *builder, MD_ATTRIBUTE address) {
    const size_t place = place_of(builder, address);
    if (builder->is_in_table) {
        reading_fault(builder->reading, place, "a picture cannot be in a table");
        return;
    }
    Block picture = {BLOCK_PICTURE, .runs = take_runs(builder), .path = path_of(builder, address)};
    Error error;
    picture.is_refused = !body_check_path(picture.path, &error);
    if (picture.is_refused)
        reading_fault(builder->reading, place, "%s", error.message);
    else
        reading_picture(builder->reading, place, picture.path);
    add_block(builder, picture);
}

static void count_span(Builder *builder, MD_SPANTYPE type, int change) {
    builder->italic += type == MD_SPAN_EM ? change : 0;
    builder->bold += type == MD_SPAN_STRONG ? change : 0;
    builder->struck += type == MD_SPAN_DEL ? change : 0;
    builder->inline_code += type == MD_SPAN_CODE ? change : 0;
    builder->pictures += type == MD_SPAN_IMG ? change : 0;
}

// A link to anything but a curve is just its words.
static int enter_span(MD_SPANTYPE type, void *detail, void *context) {
    Builder *builder = context;
    if (type == MD_SPAN_IMG && !builder->pictures && !builder->is_in_table)
        end_paragraph(builder);
    count_span(builder, type, 1);
    if (type == MD_SPAN_A) {
        const MD_ATTRIBUTE address = ((const MD_SPAN_A_DETAIL *)detail)->href;
        if (address.size > 0 && address.text[0] == '#')
            builder->curve = reading_color(builder->reading, place_of(builder, address), address.text + 1,
                                           address.size - 1);
    }
    return GO_ON;
}

static int leave_span(MD_SPANTYPE type, void *detail, void *context) {
    Builder *builder = context;
    count_span(builder, type, -1);
    if (type == MD_SPAN_A)
        builder->curve = 0;
    if (type == MD_SPAN_IMG && !builder->pictures)
        add_picture(builder, ((const MD_SPAN_IMG_DETAIL *)detail)->src);
    return GO_ON;
}

void markdown_read(Reading *reading, Blocks *blocks) {
    const MD_SIZE size = (MD_SIZE)reading->length;
    char *source = memory_copy_text(reading->text);
    Builder builder = {reading, &reading->findings->arena, blocks, source,
                       memory_new(size + 1, sizeof(bool))};
    md_parse(source, size, &(MD_PARSER){0, FLAGS, skim_block, skim_block, skim_span, skim_span, skim_text},
             &builder);
    builder.maths = maths_spans_find(reading, builder.is_code);
    for (size_t i = 0; i < builder.maths.count; i++)
        memset(source + builder.maths.items[i].whole.offset, 'x', builder.maths.items[i].whole.length);
    md_parse(source, size, &(MD_PARSER){0, FLAGS, enter_block, leave_block, enter_span, leave_span, add_text},
             &builder);
    free(builder.maths.items);
    free(builder.cells.items);
    free(builder.is_code);
    text_free(&builder.code);
    free(source);
}
