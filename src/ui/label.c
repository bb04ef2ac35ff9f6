#include "ui/label.h"

#include "base/utf8.h"

#include <string.h>

#define ELLIPSIS "…"
// Half the height of a capital, in ems: what centres a line.
#define BASELINE_DROP 0.364
// Text is given rectangles of its own width, which sums of doubles may miss by this much.
#define SLACK 0.01

// How many bytes of a long text are shaped at first, and how many must lie past the place of interest: what
// follows a letter decides its form, and in Thai where its word ends.
enum { FIRST_WINDOW = 512, LOOK_AHEAD = 96 };

// The start of a text, as far as it fits.
typedef struct {
    size_t length;
    double width;
    const ShapedLine *line; // NULL if it is plain
    size_t clusters;        // of `line`
} Fit;

TextStyle style_note(const Ui *ui, Align align) {
    return (TextStyle){FONT_REGULAR, TEXT_BODY, ui->theme->dim, align};
}

TextStyle style_tick(const Ui *ui, Align align) {
    return (TextStyle){FONT_MONO, TEXT_SMALL, ui->theme->dim, align};
}

TextStyle style_caption(const Ui *ui, Align align) {
    return (TextStyle){FONT_REGULAR, TEXT_SMALL, ui->theme->dim, align};
}

TextStyle style_heading(const Ui *ui) {
    return (TextStyle){FONT_BOLD, TEXT_BODY, ui->theme->dim, ALIGN_LEFT};
}

TextStyle style_code(const Ui *ui, Align align) {
    return (TextStyle){FONT_MONO, TEXT_BODY, ui->theme->text, align};
}

double label_size(const Ui *ui, TextStyle style) {
    return fmax(style.size, ui->draw.is_projected ? TEXT_BODY : 0);
}

const ShapedLine *label_shape(const Ui *ui, TextStyle style, const char *text, size_t length) {
    return ui->measurer.shape(ui->measurer.fonts, style.font, style.direction, text, length);
}

static size_t length_within(const char *text, size_t most) {
    const char *end = memchr(text, '\0', most);
    return end ? (size_t)(end - text) : most;
}

// Shapes more and more of the text, until it holds all that fits.
static Fit fit_shaped(const Ui *ui, TextStyle style, const char *text, size_t length, double most) {
    for (size_t window = FIRST_WINDOW;; window *= 2) {
        const size_t taken = length_within(text, length < window ? length : window);
        const bool is_all = taken == length || !text[taken];
        Fit fit = {.line = label_shape(ui, style, text, is_all ? taken : utf8_previous(text, taken + 1))};
        for (; fit.clusters < fit.line->count; fit.clusters++) {
            const Cluster *cluster = &fit.line->clusters[fit.clusters];
            if (fit.width + label_size(ui, style) * cluster->width > most + SLACK)
                break;
            fit.width += label_size(ui, style) * cluster->width;
            fit.length = span_end(cluster->bytes);
        }
        if (is_all || fit.length + LOOK_AHEAD < taken || window >= MOST_SHAPED_BYTES)
            return fit;
    }
}

// Up to `length` bytes or `most` units, whichever ends first.
static Fit measure(const Ui *ui, TextStyle style, const char *text, size_t length, double most) {
    if (style.direction == DIRECTION_RIGHT_TO_LEFT)
        return fit_shaped(ui, style, text, length, most);
    Fit fit = {0};
    for (uint32_t previous = 0; fit.length < length && text[fit.length];) {
        size_t next = fit.length;
        const uint32_t character = utf8_decode(text, &next);
        if (character >= 0x80 && !ui->measurer.is_plain(ui->measurer.fonts, character))
            return fit_shaped(ui, style, text, length, most);
        const double advance =
            label_size(ui, style) * ui->measurer.advance(ui->measurer.fonts, style.font, previous, character);
        if (fit.width + advance > most + SLACK)
            break;
        fit = (Fit){next, fit.width + advance};
        previous = character;
    }
    return fit;
}

double label_span_width(const Ui *ui, TextStyle style, const char *text, size_t length) {
    return measure(ui, style, text, length, INFINITY).width;
}

// Nothing wider than the window matters, and stopping there keeps a huge text cheap.
double label_width(const Ui *ui, TextStyle style, const char *text) {
    return measure(ui, style, text, SIZE_MAX, 2 * ui->window.w).width;
}

size_t label_fit(const Ui *ui, TextStyle style, const char *text, double width) {
    return measure(ui, style, text, SIZE_MAX, width).length;
}

const char *label_first_fitting(const Ui *ui, TextStyle style, double width, const char *const *texts) {
    while (texts[1] && texts[0][label_fit(ui, style, texts[0], width)])
        texts++;
    return *texts;
}

// How much of a line lies before the point that it is aligned to.
static double share_before(TextStyle style) {
    return (int)style.align / 2.0;
}

static double draw_aligned(Ui *ui, Vec2 anchor, TextStyle style, const char *text, size_t length) {
    style.size = label_size(ui, style);
    const double width = label_span_width(ui, style, text, length);
    const Rect box = {anchor.x - width * share_before(style), anchor.y + style.size * BASELINE_DROP, width,
                      style.size};
    draw_text(&ui->draw, box, style.font, style.direction, text, length, style.color);
    return width;
}

void label_span(Ui *ui, Vec2 start, TextStyle style, const char *text, size_t length) {
    style.align = ALIGN_LEFT;
    draw_aligned(ui, start, style, text, length);
}

void label_at(Ui *ui, Vec2 anchor, TextStyle style, const char *text) {
    draw_aligned(ui, anchor, style, text, strlen(text));
}

static double draw_line_of(Ui *ui, Rect rect, TextStyle style, const char *line, const char *whole) {
    if (line[label_fit(ui, style, line, rect.w)]) {
        const char *name = ui_format(ui, "shortened:%d,%d", (int)rect.x, (int)rect.y);
        ui_control(ui, name, rect,
                   (ControlOptions){.tip = ui_format(ui, "%.4000s", whole), .is_passive = true});
        size_t kept = label_fit(ui, style, line, rect.w - label_width(ui, style, ELLIPSIS));
        while (kept > 0 && line[kept - 1] == ' ')
            kept--;
        line = ui_format(ui, "%.*s" ELLIPSIS, (int)kept, line);
    }
    return draw_aligned(ui, rect_at(rect, share_before(style), 0.5), style, line, strlen(line));
}

double label(Ui *ui, Rect rect, TextStyle style, const char *text) {
    return draw_line_of(ui, rect, style, text, text);
}

void label_cut(Ui *ui, Rect *row, TextStyle style, const char *text, double gap) {
    label(ui, cut_left(row, label_width(ui, style, text), gap), style, text);
}

double paragraph_line_height(TextStyle style) {
    const bool is_title = style.font == FONT_BOLD && style.size > TEXT_TITLE;
    return round(style.size * (is_title ? 1.2 : 1.45));
}

// As far as is ever shaped.
static size_t paragraph_length(const char *text) {
    const size_t length = length_within(text, MOST_SHAPED_BYTES);
    const char *end = memchr(text, '\n', length);
    return end ? (size_t)(end - text) : length;
}

Direction paragraph_direction(const Ui *ui, const char *text) {
    const Direction direction = ui->measurer.direction(text, paragraph_length(text));
    return direction ? direction : DIRECTION_LEFT_TO_RIGHT;
}

bool paragraph_is_right_to_left(const Ui *ui, const char *text) {
    return paragraph_direction(ui, text) == DIRECTION_RIGHT_TO_LEFT;
}

// A word too long for a line is cut where the line is full, though never before its first character.
static size_t break_plain(const char *text, size_t fitting) {
    size_t space = fitting;
    while (space > 0 && text[space] != ' ')
        space--;
    return space > 0 ? space : fitting > 0 ? fitting : utf8_next_cluster(text, 0);
}

static size_t line_start_before(const Cluster *clusters, size_t latest, bool keeps_words) {
    while (latest > 0 &&
           (!clusters[latest].may_start_line || (keeps_words && clusters[latest].continues_word)))
        latest--;
    return latest;
}

// A space at the break belongs to neither line, so it need not fit.
static size_t break_shaped(const char *text, Fit fit) {
    const Cluster *clusters = fit.line->clusters;
    const size_t latest = fit.clusters + (text[fit.length] == ' ');
    if (latest >= fit.line->count)
        return fit.length;
    size_t first = line_start_before(clusters, latest, true);
    first = first > 0 ? first : line_start_before(clusters, latest, false);
    const size_t length = clusters[first].bytes.offset;
    if (length > 0 && text[length - 1] != ' ')
        return length;
    return length > 1 ? length - 1 : fit.length > 0 ? fit.length : clusters[0].bytes.length;
}

// The first line, with the width that it has before it is cut from what follows.
static Fit first_line(const Ui *ui, TextStyle style, const char *text, double width, const char **next) {
    Fit fit = measure(ui, style, text, paragraph_length(text), width);
    if (text[fit.length] && text[fit.length] != '\n') {
        const size_t length = fit.line ? break_shaped(text, fit) : break_plain(text, fit.length);
        for (; fit.line && fit.clusters > 0 && fit.line->clusters[fit.clusters - 1].bytes.offset >= length;
             fit.clusters--)
            fit.width -= label_size(ui, style) * fit.line->clusters[fit.clusters - 1].width;
        fit.length = length;
    }
    *next = text + fit.length + (text[fit.length] == ' ' || text[fit.length] == '\n');
    return fit;
}

size_t paragraph_break(const Ui *ui, TextStyle style, const char *text, double width, const char **next) {
    return first_line(ui, style, text, width, next).length;
}

// A line reads as its paragraph does, whatever letter it starts with itself.
static void follow_paragraph(const Ui *ui, TextStyle *style, const char *whole, const char *line) {
    if (line == whole || line[-1] == '\n')
        style->direction = paragraph_direction(ui, line);
}

// Wrapping again to the width that this gives makes the same lines.
Vec2 paragraph_size(const Ui *ui, TextStyle style, const char *text, double width, int most_lines) {
    Vec2 size = {0, 0};
    const char *next = text;
    for (int line = 0; line < most_lines && *next; line++) {
        const char *start = next;
        follow_paragraph(ui, &style, text, start);
        const Fit fit = first_line(ui, style, start, width, &next);
        size.x = fmax(size.x, fmax(fit.line ? fit.width : 0, label_span_width(ui, style, start, fit.length)));
        size.y += paragraph_line_height(style);
    }
    return size;
}

void paragraph(Ui *ui, Rect rect, TextStyle style, const char *text) {
    const double height = paragraph_line_height(style);
    const Align align = style.align;
    for (const char *next = text; *next && rect.h + SLACK >= height;) {
        const char *start = next;
        follow_paragraph(ui, &style, text, start);
        style.align = align == ALIGN_LEFT && style.direction == DIRECTION_RIGHT_TO_LEFT ? ALIGN_RIGHT : align;
        const size_t length = paragraph_break(ui, style, start, rect.w, &next);
        const Rect line = cut_top(&rect, height, 0);
        if (*next && rect.h + SLACK < height)
            draw_line_of(ui, line, style, start, text);
        else
            draw_aligned(ui, rect_at(line, share_before(style), 0.5), style, start, length);
    }
}
