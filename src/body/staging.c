#include "body/staging.h"

#include "body/glide.h"

#include <stdlib.h>

// How far the colour of an earlier formula, and of code beside a highlight, goes towards the background.
#define FORMULA_DIMMING 0.55
#define CODE_DIMMING 0.4
// In ems: how far below its place a new block starts.
#define ARRIVAL_RISE 0.6
// The share of a step's time over which its blocks set off.
#define STAGGER 0.3

// The body at one step.
typedef struct {
    bool *shows, *dims; // by block
    int code;           // the block with the highlight, or NO_BLOCK
    LineRange highlight;
} Shown;

typedef struct {
    Staging *staging;
    const Ui *ui;
    const Layout *layout;
    Shown from, to;
    double progress;
} Change;

static double smooth(double low, double high, double x) {
    const double t = clamp(inverse_lerp(low, high, x), 0, 1);
    return t * t * (3 - 2 * t);
}

static Shown step_of(Ui *ui, const Contents *contents, const Body *body, size_t index) {
    const Blocks *blocks = &contents->blocks;
    Shown step = {ARENA_NEW(&ui->now.arena, bool, blocks->count),
                  ARENA_NEW(&ui->now.arena, bool, blocks->count), contents_last_code(contents, index)};
    size_t latest_formula = 0;
    for (int i = contents_last_block(contents, index); i != NO_BLOCK; i = blocks->items[i].above) {
        const Block *block = &blocks->items[i];
        step.shows[i] = true;
        step.dims[i] = block->kind == BLOCK_FORMULA && block->part < latest_formula;
        latest_formula =
            block->kind == BLOCK_FORMULA && block->part > latest_formula ? block->part : latest_formula;
    }
    if (step.code != NO_BLOCK) {
        const LineRange wanted =
            body->parts[index < body->part_count ? index : body->part_count - 1].highlight;
        step.highlight =
            (LineRange){wanted.first, clamp_int(wanted.last > wanted.first ? wanted.last : wanted.first, 0,
                                                blocks->items[step.code].line_count)};
        step.code = wanted.first < 1 || wanted.first > step.highlight.last ? NO_BLOCK : step.code;
    }
    return step;
}

static Color ink_color(const Theme *theme, const Mark *mark) {
    const LiveNumber *number = mark->number;
    if (mark->ink == INK_FAULT || (number && !number->is_known))
        return theme->fault;
    if (mark->curve)
        return theme->curves[mark->curve - 'A'];
    if (number && number->card)
        return theme->curves[number->card - 'A'];
    if (mark->ink == INK_NUMBER || (number && (number->is_settable || mark->code_line)))
        return color_mix(theme->text, theme->curves[5], 0.85);
    return mark->ink == INK_DIM ? theme->dim : mark->ink == INK_FAINT ? theme->grid : theme->text;
}

// Dimmed by colour and not by opacity, so that the parts of a tall bracket do not show where they overlap.
static Sprite sprite_at(const Change *change, const Shown *step, int block, size_t index) {
    const Mark *mark = &change->layout->marks.items[index];
    const Theme *theme = change->ui->theme;
    Sprite sprite = {mark, mark->box, mark->snaps, .color = ink_color(theme, mark), .opacity = 1};
    sprite.box.y += change->layout->blocks[block].top;
    if (change->ui->is_printed)
        return sprite;
    if (step->dims[block])
        sprite.color = color_mix(sprite.color, theme->background, FORMULA_DIMMING);
    if (block == step->code && mark->code_line &&
        (mark->code_line < step->highlight.first || mark->code_line > step->highlight.last))
        sprite.color = color_mix(sprite.color, theme->panel, CODE_DIMMING);
    return sprite;
}

static Rect rect_between(Rect a, Rect b, double t) {
    return (Rect){lerp(a.x, b.x, t), lerp(a.y, b.y, t), lerp(a.w, b.w, t), lerp(a.h, b.h, t)};
}

static void add_staying(const Change *change, int block) {
    const PlacedBlock *placed = &change->layout->blocks[block];
    for (size_t i = placed->first; i < placed->end; i++) {
        Sprite sprite = sprite_at(change, &change->to, block, i);
        if (change->progress < 1)
            sprite.color = color_mix(sprite_at(change, &change->from, block, i).color, sprite.color,
                                     smooth(0, 1, change->progress));
        ARRAY_PUSH(change->staging->sprites, sprite);
    }
}

// `presence` is 0 when it is gone and 1 when it is in place.
static void add_passing(const Change *change, const Shown *step, int block, double presence) {
    const PlacedBlock *placed = &change->layout->blocks[block];
    const double absence = 1 - clamp(presence, 0, 1);
    for (size_t i = placed->first; i < placed->end && absence < 1; i++) {
        Sprite sprite = sprite_at(change, step, block, i);
        sprite.opacity = 1 - absence * absence;
        sprite.lift = ARRIVAL_RISE * absence * absence * absence;
        ARRAY_PUSH(change->staging->sprites, sprite);
    }
}

static Span marks_of(const Layout *layout, int block) {
    return (Span){layout->blocks[block].first, layout->blocks[block].end - layout->blocks[block].first};
}

static const int *partners_of(const Change *change, int from, int to) {
    Staging *staging = change->staging;
    const uint64_t pair = (uint64_t)(from + 1) << 32 | (uint64_t)to;
    if (staging->paired != pair) {
        free(staging->partners);
        staging->partners = memory_new(change->layout->marks.count + 1, sizeof(int));
        glide_pair(&change->layout->marks, marks_of(change->layout, from), marks_of(change->layout, to),
                   staging->partners);
        staging->paired = pair;
    }
    return staging->partners;
}

// A mark that the two draw differently, such as a bracket of another size, also fades from one form to the
// other.
static void add_gliding(const Change *change, Sprite from, Sprite to) {
    const double t = smooth(0.1, 0.9, change->progress);
    const bool is_alike = to.mark->kind != MARK_TEXT || to.mark->number ||
                          (from.mark->length == to.mark->length &&
                           memcmp(from.mark->text, to.mark->text, to.mark->length) == 0);
    Sprite sprite = {to.mark, rect_between(from.box, to.box, t),  lerp(from.snaps, to.snaps, t),
                     0,       color_mix(from.color, to.color, t), is_alike ? 1 : smooth(0.2, 0.5, t)};
    // It starts and ends on a pixel's edge, and moves smoothly between.
    const double nearer = t < 0.5 ? from.box.y : to.box.y;
    sprite.lift = sprite.box.y - nearer;
    sprite.box.y = nearer;
    ARRAY_PUSH(change->staging->sprites, sprite);
    sprite.mark = from.mark;
    sprite.opacity = 1 - smooth(0.5, 0.8, t);
    if (!is_alike)
        ARRAY_PUSH(change->staging->sprites, sprite);
}

static void add_replacement(const Change *change, int from, int to) {
    const int *partners = partners_of(change, from, to);
    const PlacedBlock *old = &change->layout->blocks[from], *new = &change->layout->blocks[to];
    for (size_t i = old->first; i < old->end; i++) {
        Sprite sprite = sprite_at(change, &change->from, from, i);
        sprite.opacity = 1 - smooth(0, 0.4, change->progress);
        if (partners[i] == NO_PARTNER)
            ARRAY_PUSH(change->staging->sprites, sprite);
    }
    for (size_t i = new->first; i < new->end; i++) {
        Sprite sprite = sprite_at(change, &change->to, to, i);
        sprite.opacity = smooth(0.6, 1, change->progress);
        if (partners[i] == NO_PARTNER)
            ARRAY_PUSH(change->staging->sprites, sprite);
        else
            add_gliding(change, sprite_at(change, &change->from, from, (size_t)partners[i]), sprite);
    }
}

static Rect band_of(const Layout *layout, const Shown *step) {
    const PlacedBlock *placed = &layout->blocks[step->code];
    const double top = placed->line_tops[step->highlight.first - 1];
    return (Rect){placed->panel.x, placed->top + top, placed->panel.w,
                  placed->line_tops[step->highlight.last] - top};
}

static void move_band(const Change *change) {
    Staging *staging = change->staging;
    const bool had = change->from.code != NO_BLOCK, has = change->to.code != NO_BLOCK;
    const double t = smooth(0, 1, change->progress);
    staging->band_opacity = lerp(had, has, t);
    if (had || has)
        staging->band = rect_between(band_of(change->layout, had ? &change->from : &change->to),
                                     band_of(change->layout, has ? &change->to : &change->from), t);
}

// The first block that `step` shows and `other` does not, and how many there are.
static int first_own(const Shown *step, const Shown *other, int block_count, int *count) {
    int first = NO_BLOCK;
    *count = 0;
    for (int i = block_count - 1; i >= 0; i--) {
        if (step->shows[i] && !other->shows[i]) {
            first = i;
            ++*count;
        }
    }
    return first;
}

void staging_update(Staging *staging, Ui *ui, const Contents *contents, const Layout *layout,
                    const Body *body, BodyMoment moment) {
    const double progress = clamp(moment.progress, 0, 1);
    const Shown to = step_of(ui, contents, body, moment.step);
    const Change change = {
        staging, ui, layout, progress < 1 ? step_of(ui, contents, body, moment.from_step) : to, to, progress};
    const int count = (int)contents->blocks.count;
    int leaving = 0, arriving = 0, arrived = 0;
    const int replaced = first_own(&change.from, &to, count, &leaving),
              replacement = first_own(&to, &change.from, count, &arriving);
    const bool glides = leaving > 0 && arriving > 0;
    staging->sprites.count = 0;
    for (int i = 0; i < count; i++) {
        if (change.from.shows[i] && to.shows[i]) {
            add_staying(&change, i);
        } else if (glides && i == replacement) {
            add_replacement(&change, replaced, replacement);
            arrived++;
        } else if (to.shows[i]) {
            const double delay = STAGGER * arrived++ / fmax(1, arriving - 1);
            add_passing(&change, &to, i, inverse_lerp(delay, 1, progress));
        } else if (change.from.shows[i] && !(glides && i == replaced)) {
            add_passing(&change, &change.from, i, 1 - progress / (arriving > 0 ? STAGGER : 1));
        }
    }
    move_band(&change);
}

void staging_free(Staging *staging) {
    free(staging->sprites.items);
    free(staging->partners);
}
