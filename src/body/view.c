// What is kept between passes, and when it is made again: the blocks when a text changes, the size when the
// room does, and the marks when a live number changes its length.
#include "body/lighting.h"
#include "body/staging.h"

#include <stdlib.h>

// A caller may ask how much room the body needs, and then draw it in just that.
enum { KEPT_FITS = 4 };

struct BodyView {
    Contents contents;
    uint64_t contents_key;
    struct {
        uint64_t key;
        Fitting fitting;
    } fits[KEPT_FITS];
    size_t next_fit;
    Layout layout;
    uint64_t layout_key;
    Staging staging;
    ARRAY_OF(BodyFault) faults;

    double scroll; // of a body that is too tall, in units
    uint64_t scrolled_for;

    size_t scene_start; // its first draw command
    char pointed_term, pointed_curve;
    char lit; // stays while the light fades
    bool lights_scene;
    double lit_share;
};

BodyView *body_view_new(void) {
    return memory_new(1, sizeof(BodyView));
}

void body_view_free(BodyView *view) {
    if (!view)
        return;
    contents_free(&view->contents);
    layout_free(&view->layout);
    staging_free(&view->staging);
    free(view->faults.items);
    free(view);
}

// Past the limit nothing of a text is read, so its length is enough to know it by.
static uint64_t hash_text(uint64_t seed, const char *text) {
    if (!text)
        return hash_mix(seed, 0);
    const size_t length = strlen(text);
    return hash_mix(seed, length > MOST_BODY_BYTES ? length : text_hash(text, length));
}

static void refresh_contents(BodyView *view, const Body *body) {
    uint64_t key = 1;
    for (size_t i = 0; i < body->part_count; i++)
        key = hash_text(hash_text(hash_mix(key, body->parts[i].keeps_replaced), body->parts[i].replacement),
                        body->parts[i].text);
    if (key == view->contents_key)
        return;
    contents_free(&view->contents);
    contents_read(&view->contents, body->parts, body->part_count);
    view->layout_key = 0;
    view->contents_key = key;
}

static void refresh_numbers(const BodyView *view, const Body *body) {
    for (LiveNumber *number = view->contents.findings.numbers; number; number = number->next)
        number_refresh(number, body->stage);
}

static uint64_t hash_numbers(uint64_t key, const BodyView *view, bool is_padded) {
    for (const LiveNumber *number = view->contents.findings.numbers; number; number = number->next)
        key = hash_text(hash_mix(key, number->is_known), number_pattern(number, is_padded).text);
    return key;
}

static uint64_t refresh_pictures(uint64_t key, const BodyView *view, const BodyPictures *pictures) {
    for (size_t i = 0; i < view->contents.blocks.count; i++) {
        Block *block = &view->contents.blocks.items[i];
        if (block->kind != BLOCK_PICTURE || block->is_refused)
            continue;
        Vec2 pixels = {0};
        Error error;
        block->is_missing =
            pictures->measure && !pictures->measure(pictures->context, block->path, &pixels, &error);
        block->pixels = block->is_missing || !pictures->draw ? (Vec2){0} : pixels;
        key = hash_double(hash_double(hash_mix(key, block->is_missing), block->pixels.x), block->pixels.y);
    }
    return key;
}

// Also gives the key of all that it depends on.
static Fitting refresh_fit(BodyView *view, const Ui *ui, const Body *body, Vec2 room, uint64_t *key) {
    refresh_contents(view, body);
    refresh_numbers(view, body);
    *key = hash_double(hash_double(hash_double(view->contents_key, room.x), room.y), body->text_size);
    *key = hash_mix(hash_mix(*key, body->is_centred), (uintptr_t)ui->measurer.fonts);
    *key = hash_numbers(refresh_pictures(*key, view, &body->pictures), view, true) | 1;
    for (size_t i = 0; i < KEPT_FITS; i++)
        if (view->fits[i].key == *key)
            return view->fits[i].fitting;
    const size_t place = view->next_fit++ % KEPT_FITS;
    view->fits[place].key = *key;
    return view->fits[place].fitting = layout_fit(ui, &view->contents, body, room);
}

BodyFit body_fit(BodyView *view, const Ui *ui, const Body *body, Vec2 room) {
    uint64_t key = 0;
    return refresh_fit(view, ui, body, room, &key).fit;
}

// A body that is too tall scrolls, and each step brings its own blocks into view.
static void scroll_body(BodyView *view, Ui *ui, size_t step, Rect area, double size) {
    const Block *blocks = view->contents.blocks.items;
    const PlacedBlock *placed = view->layout.blocks;
    const int last = contents_last_block(&view->contents, step);
    if (last == NO_BLOCK) {
        view->scroll = 0;
        return;
    }
    int first = last;
    while (blocks[first].above != NO_BLOCK && blocks[blocks[first].above].part == blocks[last].part)
        first = blocks[first].above;
    const double bottom = size * (placed[last].top + placed[last].height);
    if (view->scrolled_for != (uint64_t)last + 1)
        view->scroll = fmin(bottom - area.h, size * placed[first].top);
    view->scrolled_for = (uint64_t)last + 1;
    ui_scroll(ui, "body:scroll", area, bottom, &view->scroll);
}

static void follow_pointer(BodyView *view, Ui *ui) {
    const char pointed = (char)(view->pointed_term ? view->pointed_term : view->pointed_curve);
    if (pointed) {
        view->lit = pointed;
        view->lights_scene = view->pointed_term != 0;
    }
    view->lit_share = ui_animate(ui, "body:lit", pointed != 0);
}

BodyFit body_draw(BodyView *view, Ui *ui, const Body *body, BodyMoment moment, Rect area) {
    uint64_t key = 0;
    const Fitting fitting = refresh_fit(view, ui, body, (Vec2){area.w, area.h}, &key);
    const double size = fitting.fit.text_size;
    key = hash_numbers(key, view, false);
    if (key != view->layout_key) {
        layout_blocks(&view->layout, ui, &view->contents, fitting.measures, false);
        view->staging.paired = 0;
        view->layout_key = key;
    }
    const DrawState before = ui->draw.state;
    const bool scrolls = fitting.fit.height > area.h + 0.01;
    if (scrolls) {
        scroll_body(view, ui, moment.step, area, size);
        draw_clip(&ui->draw, rect_inset(area, -size / 2, 0));
    }
    for (LiveNumber *number = view->contents.findings.numbers; number; number = number->next)
        number->uses_drawn = 0;
    staging_update(&view->staging, ui, &view->contents, &view->layout, body, moment);
    const Placing placing = {
        {area.x, area.y - (scrolls ? view->scroll : 0)}, size, view->lit, view->lit_share};
    view->pointed_term = staging_paint(&view->staging, ui, body, placing);
    if (scrolls && !ui_pointer_in(ui, area))
        view->pointed_term = 0;
    ui->draw.state = before;
    follow_pointer(view, ui);
    return fitting.fit;
}

void body_scene_begin(BodyView *view, const Ui *ui) {
    view->scene_start = ui->draw.layers[ui->draw.state.layer].count;
}

void body_scene_end(BodyView *view, Ui *ui) {
    view->pointed_curve = lighting_pointed_curve(ui, view->scene_start, view->contents.findings.colors);
    if (view->lights_scene && view->lit_share > 0)
        lighting_apply(ui, view->scene_start, view->lit, view->lit_share);
}

static bool comes_before(const BodyFault *a, const BodyFault *b) {
    if (a->part != b->part)
        return a->part < b->part;
    return a->is_in_replacement != b->is_in_replacement ? a->is_in_replacement : a->line < b->line;
}

static void add_fault(BodyView *view, BodyFault fault) {
    ARRAY_PUSH(view->faults, fault);
    size_t place = view->faults.count - 1;
    for (; place > 0 && comes_before(&fault, &view->faults.items[place - 1]); place--)
        view->faults.items[place] = view->faults.items[place - 1];
    view->faults.items[place] = fault;
}

static bool check_mention(const Body *body, const Mention *mention, Error *error) {
    Vec2 pixels;
    if (mention->picture)
        return !body->pictures.measure ||
               body->pictures.measure(body->pictures.context, mention->picture, &pixels, error);
    if (!body->stage || number_exists(body->stage->slide, mention->number->name))
        return true;
    number_describe_unknown(body->stage->slide, mention->number->name, error);
    return false;
}

BodyFaults body_faults(BodyView *view, const Body *body) {
    refresh_contents(view, body);
    const Findings *findings = &view->contents.findings;
    view->faults.count = 0;
    for (size_t i = 0; i < findings->faults.count; i++)
        add_fault(view, findings->faults.items[i]);
    for (size_t i = 0;
         i < findings->mentions.count && view->faults.count < findings->faults.count + MOST_FAULTS; i++) {
        Error error = {0};
        if (check_mention(body, &findings->mentions.items[i], &error))
            continue;
        BodyFault fault = findings->mentions.items[i].place;
        text_format_into(fault.message, sizeof fault.message, "%s", error.message);
        add_fault(view, fault);
    }
    return (BodyFaults){view->faults.items, view->faults.count};
}

void body_words(BodyView *view, const Body *body, size_t step, Text *words) {
    refresh_contents(view, body);
    refresh_numbers(view, body);
    contents_words(&view->contents, step, words);
}
