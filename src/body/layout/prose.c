// A line of the source is cut into pieces, each of one run and one direction and with no break inside. Pieces
// fill lines in the order of the text, and then stand in the order that the shaper gave them, which makes
// mixed directions right.
#include "body/layout/layout.h"

#include "base/utf8.h"

#include <stdlib.h>

// In ems: a line's room above and below its baseline, and the least kept clear around tall maths.
#define ASCENT 1.07
#define DESCENT 0.33
#define CLEARANCE 0.12
#define MONO_SIZE 0.94
#define SLACK 1e-6

// Stands for maths or a number when the line is shaped: it reads left to right without deciding the line's
// direction.
#define STAND_IN "0"

typedef struct {
    size_t first, end; // its marks
    double width, height, depth;
    double left; // when the whole is shaped as one line
    bool may_start_line, is_space;
} Piece;

typedef struct {
    const Sheet *sheet;
    ProseStyle style;
    Prose prose;
    ARRAY_OF(Cluster) clusters;
    ARRAY_OF(Piece) pieces;
    bool is_right_to_left;
} Typesetter;

Mark mark_of_run(const Sheet *sheet, const Run *run, const char *text, size_t length, Direction direction,
                 double size) {
    Mark mark = {MARK_TEXT,           .text = text,           .length = length,
                 .font = run->font,   .direction = direction, .ink = run->ink,
                 .curve = run->curve, .number = run->number};
    NumberPattern pattern = {0};
    if (run->number) {
        pattern = number_pattern(run->number, sheet->pads_numbers);
        text = pattern.text;
        length = strlen(text);
        mark.direction = DIRECTION_LEFT_TO_RIGHT;
    }
    mark.box = (Rect){0, 0, size * sheet_width(sheet, run->font, mark.direction, text, length), size};
    mark.identity = hash_mix(run->font, run->number ? text_hash(run->number->name, strlen(run->number->name))
                                                    : text_hash(text, length));
    return mark;
}

static bool find_plain_clusters(Typesetter *typesetter, const char *text) {
    const TextMeasurer *measurer = &typesetter->sheet->ui->measurer;
    for (size_t start = 0, end = 0; text[start]; start = end) {
        const uint32_t character = utf8_decode(text, &end);
        if (character >= 0x80 && !measurer->is_plain(measurer->fonts, character))
            return false;
        ARRAY_PUSH(typesetter->clusters,
                   (Cluster){{start, end - start},
                             (double)start,
                             .may_start_line = start > 0 && text[start - 1] == ' ' && character != ' '});
    }
    return true;
}

static void find_clusters(Typesetter *typesetter, const char *text) {
    typesetter->clusters.count = 0;
    if (!typesetter->is_right_to_left && find_plain_clusters(typesetter, text))
        return;
    const TextMeasurer *measurer = &typesetter->sheet->ui->measurer;
    const ShapedLine *line = measurer->shape(
        measurer->fonts, FONT_REGULAR,
        typesetter->is_right_to_left ? DIRECTION_RIGHT_TO_LEFT : DIRECTION_LEFT_TO_RIGHT, text, strlen(text));
    typesetter->clusters.count = 0;
    for (size_t i = 0; i < line->count; i++)
        ARRAY_PUSH(typesetter->clusters, line->clusters[i]);
}

static bool may_break_before(const Cluster *cluster) {
    return cluster->may_start_line && !cluster->continues_word;
}

static Piece piece_of_maths(Typesetter *typesetter, const Run *run) {
    Marks *marks = typesetter->sheet->marks;
    const size_t first = marks->count;
    const TexSize size = tex_typeset(typesetter->sheet, run->formula, run->is_display);
    const double usual = INLINE_MATHS_SIZE * typesetter->style.size,
                 scale = fmin(usual, (typesetter->style.width + SLACK) / size.width);
    typesetter->prose.is_squeezed |= scale < usual;
    marks_scale(marks, first, marks->count, scale);
    return (Piece){first, marks->count, scale * size.width, scale * size.height, scale * size.depth};
}

static Piece piece_of_text(const Typesetter *typesetter, const Run *run, const char *text,
                           const Cluster *first, const Cluster *last) {
    const Span bytes = span_join(first->bytes, last->bytes);
    const double size = typesetter->style.size * (run->font == FONT_MONO ? MONO_SIZE : 1);
    const Mark mark =
        mark_of_run(typesetter->sheet, run, text + bytes.offset, bytes.length,
                    first->is_right_to_left ? DIRECTION_RIGHT_TO_LEFT : DIRECTION_LEFT_TO_RIGHT, size);
    Marks *marks = typesetter->sheet->marks;
    Piece piece = {marks->count, .width = mark.box.w,
                   .is_space = text[bytes.offset] == ' ' && bytes.length == 1};
    if (!piece.is_space)
        ARRAY_PUSH(*marks, mark);
    if (run->is_struck)
        ARRAY_PUSH(*marks,
                   (Mark){MARK_RULE, {0, -0.32 * size, piece.width, 0.06 * size}, .curve = run->curve});
    piece.end = marks->count;
    return piece;
}

// A word that is wider than a line is cut into its clusters.
static void add_piece(Typesetter *typesetter, const Run *run, const char *text, const Cluster *first,
                      const Cluster *last) {
    Piece piece = run->kind == RUN_MATHS ? piece_of_maths(typesetter, run)
                                         : piece_of_text(typesetter, run, text, first, last);
    if (piece.width > typesetter->style.width + SLACK && first < last) {
        typesetter->sheet->marks->count = piece.first;
        for (const Cluster *cluster = first; cluster <= last; cluster++)
            add_piece(typesetter, run, text, cluster, cluster);
        return;
    }
    piece.left = fmin(first->left, last->left);
    piece.may_start_line = may_break_before(first);
    ARRAY_PUSH(typesetter->pieces, piece);
}

static const char *text_of_run(const Run *run) {
    return run->kind == RUN_WORDS ? run->text : STAND_IN;
}

static void cut_pieces(Typesetter *typesetter, const Run *run, const Run *end, const char *text) {
    typesetter->pieces.count = 0;
    size_t next = 0;
    for (size_t start = 0, run_end = 0; run != end; run = run->next, start = run_end) {
        run_end += strlen(text_of_run(run));
        const Cluster *clusters = typesetter->clusters.items;
        const size_t count = typesetter->clusters.count;
        if (run->kind != RUN_WORDS && (next == count || clusters[next].bytes.offset >= run_end)) {
            const Cluster own = {{start, run_end - start}, next > 0 ? clusters[next - 1].left : 0};
            add_piece(typesetter, run, text, &own, &own);
        }
        while (next < count && clusters[next].bytes.offset < run_end) {
            const Cluster *first = &clusters[next++];
            while (next < count && clusters[next].bytes.offset < run_end &&
                   !may_break_before(&clusters[next]) &&
                   clusters[next].is_right_to_left == first->is_right_to_left &&
                   text[first->bytes.offset] != ' ' && text[clusters[next].bytes.offset] != ' ')
                next++;
            add_piece(typesetter, run, text, first, &clusters[next - 1]);
        }
    }
}

static int from_left(const void *a, const void *b) {
    const Piece *first = a, *second = b;
    return first->left != second->left ? (first->left > second->left) - (first->left < second->left)
                                       : (first->first > second->first) - (first->first < second->first);
}

static void set_line(Typesetter *typesetter, Piece *pieces, size_t count) {
    const ProseStyle style = typesetter->style;
    Prose *prose = &typesetter->prose;
    double width = 0, ascent = ASCENT * style.size, descent = DESCENT * style.size;
    for (size_t i = 0; i < count; i++) {
        width += pieces[i].width;
        ascent = fmax(ascent, pieces[i].height + CLEARANCE);
        descent = fmax(descent, pieces[i].depth + CLEARANCE);
    }
    const double baseline = prose->height + ascent;
    prose->first_baseline = prose->height == 0 ? baseline : prose->first_baseline;
    prose->height = baseline + descent;
    prose->widest_line = fmax(prose->widest_line, width);
    prose->is_squeezed |= width > style.width + 2 * SLACK;
    if (count == 0 || isinf(style.width))
        return;
    qsort(pieces, count, sizeof *pieces, from_left);
    const Align align = style.align == ALIGN_LEFT && typesetter->is_right_to_left ? ALIGN_RIGHT : style.align;
    double x = (style.width - width) * (int)align / 2;
    for (size_t i = 0; i < count; i++) {
        marks_move(typesetter->sheet->marks, pieces[i].first, pieces[i].end, (Vec2){x, baseline});
        x += pieces[i].width;
    }
}

// Spaces at a line's end take no room, and leave nothing to draw.
static void end_line(Typesetter *typesetter, size_t first, size_t end) {
    Piece *pieces = typesetter->pieces.items;
    for (; end > first && pieces[end - 1].is_space; end--)
        marks_scale(typesetter->sheet->marks, pieces[end - 1].first, pieces[end - 1].end, 0);
    set_line(typesetter, end > first ? pieces + first : NULL, end - first);
}

static void fill_lines(Typesetter *typesetter) {
    const Piece *pieces = typesetter->pieces.items;
    const double most = typesetter->style.width + 2 * SLACK;
    size_t line = 0, word = 0;
    double width = 0, word_width = 0;
    for (size_t i = 0; i < typesetter->pieces.count; i++) {
        if (pieces[i].may_start_line) {
            word = i;
            word_width = 0;
        }
        if (!pieces[i].is_space && width + pieces[i].width > most && word > line) {
            end_line(typesetter, line, word);
            line = word;
            width = word_width;
        }
        if (!pieces[i].is_space && width + pieces[i].width > most && i > line) {
            end_line(typesetter, line, i);
            line = word = i;
            width = word_width = 0;
            typesetter->prose.is_squeezed = true;
        }
        width += pieces[i].width;
        word_width += pieces[i].width;
        if (!pieces[i].is_space)
            typesetter->prose.widest_word = fmax(typesetter->prose.widest_word, word_width);
    }
    end_line(typesetter, line, typesetter->pieces.count);
}

// A line with no letters of its own reads as the one before it.
static const Run *set_source_line(Typesetter *typesetter, const Run *first) {
    const Run *end = first;
    Text joined = {0};
    for (; end && end->kind != RUN_BREAK; end = end->next)
        text_append(&joined, text_of_run(end));
    const char *text = arena_copy_text(typesetter->sheet->arena, text_of(&joined), joined.length);
    const Direction direction = typesetter->sheet->ui->measurer.direction(text, joined.length);
    text_free(&joined);
    typesetter->is_right_to_left =
        direction ? direction == DIRECTION_RIGHT_TO_LEFT : typesetter->is_right_to_left;
    if (typesetter->prose.height == 0)
        typesetter->prose.is_right_to_left = typesetter->is_right_to_left;
    find_clusters(typesetter, text);
    cut_pieces(typesetter, first, end, text);
    fill_lines(typesetter);
    return end ? end->next : NULL;
}

Prose prose_layout(const Sheet *sheet, const Run *runs, ProseStyle style) {
    Typesetter typesetter = {sheet, style};
    const size_t first = sheet->marks->count;
    do
        runs = set_source_line(&typesetter, runs);
    while (runs);
    sheet->marks->count = isinf(style.width) ? first : sheet->marks->count;
    free(typesetter.clusters.items);
    free(typesetter.pieces.items);
    return typesetter.prose;
}
