#include "widgets/stage.h"

#include "base/number.h"
#include "doc/artwork.h"
#include "doc/specimen.h"

#include <stdarg.h>
#include <stdio.h>

#define CHOOSING_TIME 8.0 // in seconds, for a notice that has buttons

// clang-format off
const Metrics WINDOW_METRICS = {
    .body_text = TEXT_BODY, .note_text = TEXT_SMALL, .legend_text = TEXT_SMALL, .heading_text = TEXT_BODY,
    .figure_text = TEXT_LARGE, .prose_text = 15, .formula_text = 15, .largest_label = TEXT_BODY,
    .least_text_scale = 0, .badge = 10, .small_badge = 8, .curve_badge = 7, .handle = 5.5, .large_handle = 8,
    .dot = 5, .marker = 4.5, .time_dot = 2.6, .largest_sample = 1.9, .largest_ball = 14,
    .lane_badge_share = 0.3, .lane_badge_inset = 0, .side_per_dot = 40, .height_per_mover = 32,
    .thinnest_curve = 2, .thickest_curve = 3.5, .side_per_stroke = 80, .step_stroke = 1.75,
    .focus_ring = 1.25, .trail_opacity = 0.55, .hint_height = HEADER_HEIGHT, .close_button = 22,
    .card_padding = 6, .formula_padding = 0, .note_overlap = 4, .dot_clearance = 0, .column_header = 32,
    .timeline_height = 110, .grid_spacing = 52, .narrowest_card = 236,
    .narrowest_list = 340, .narrowest_slot_text = 0, .list_alignment = 0, .graph_column = 0.25,
    .sliders_share = 1, .specimen_crop = 0, .least_metre = 1, .camera_lead = 0.15,
    .note_alignment = 1, .note_clearance = 0, .name_clearance = 8, .others_opacity = 0.6,
    .bezier_top = 1.15, .spring_top = 1.25, .tallest_tile = 180};

static const Metrics SLIDE_METRICS = {
    .body_text = 15, .note_text = TEXT_LARGE, .legend_text = 15, .heading_text = 17, .figure_text = 18,
    .prose_text = 18, .formula_text = 19, .largest_label = 19, .least_text_scale = 1, .badge = 11,
    .small_badge = 10, .curve_badge = 10, .handle = 7, .large_handle = 9, .dot = 7, .marker = 6,
    .time_dot = 3.4, .largest_sample = 4, .largest_ball = 20, .lane_badge_share = 0.5,
    .lane_badge_inset = 0.5, .side_per_dot = 30, .height_per_mover = 22, .thinnest_curve = 3,
    .thickest_curve = 4, .side_per_stroke = 56, .step_stroke = 2.25, .focus_ring = 0, .trail_opacity = 0.7,
    .hint_height = 0, .close_button = 0, .card_padding = 8, .formula_padding = 8, .note_overlap = 3,
    .dot_clearance = GAP, .column_header = 48, .timeline_height = 80, .grid_spacing = 36,
    .narrowest_card = 168, .narrowest_list = 300, .narrowest_slot_text = 240,
    .list_alignment = 0.5, .graph_column = 0.3, .sliders_share = 1.0 / 3, .specimen_crop = 4,
    .least_metre = 6.5, .camera_lead = 0.08,
    .note_alignment = 0, .note_clearance = 8, .name_clearance = 0, .others_opacity = 0.8,
    .bezier_top = 1, .spring_top = 1, .tallest_tile = INFINITY};
// clang-format on

const Metrics *stage_metrics(const Stage *stage) {
    return stage->is_presenting ? &SLIDE_METRICS : &WINDOW_METRICS;
}

void stage_set(const Stage *stage, int index, double value) {
    if (stage->settings[index] == value)
        return;
    stage->settings_cache[index] = value;
    slide_set_setting(stage->slide, &stage->declared[index], value);
}

void stage_notify(const Stage *stage, const char *format, ...) {
    char message[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    // Errors start in lower case, to follow "easel: ". A formula's first letter is left alone.
    size_t word = 0;
    while (message[word] >= 'a' && message[word] <= 'z')
        word++;
    if (word > 1 && message[word] == ' ')
        message[0] = (char)(message[0] - 'a' + 'A');
    // Two notices from one pass are both shown.
    if (stage->notice->pass == stage->ui->pass && stage->notice->text.length) {
        text_append_format(&stage->notice->text, "\n%s", message);
    } else {
        text_set(&stage->notice->text, message);
        stage->notice->reading_count = 0;
    }
    stage->notice->pass = stage->ui->pass;
    const double reading_time = 2.5 + (double)stage->notice->text.length / 25;
    stage->notice->until = stage->ui->seconds + reading_time;
}

void stage_run_command(const Stage *stage, const char *name) {
    *stage->wanted_command = name;
}

Rect stage_cut_beside(const Stage *stage, Rect *area, double width) {
    return stage->is_narrow && area->h > area->w ? cut_bottom(area, round(0.4 * area->h), GAP)
                                                 : cut_right(area, width, GAP);
}

const char *stage_hint(const Stage *stage, const char *text) {
    const bool is_hidden =
        stage->ui->is_printed ? stage->slide->hides_controls : stage->controls_hidden > 0.5;
    return is_hidden ? "" : text;
}

// The last goes first, since it uses others. One whose letter is in `text` stays, as that may use it.
void stage_make_room(const Stage *stage, const char *text) {
    for (int i = SAMPLE_COUNT - 1; i >= 0 && stage->slide->card_count == MAX_CARDS; i--) {
        const Card *card = slide_card(stage->slide, (char)('A' + i));
        if (card && !card->name && card->duration == 0 && !texts_differ(card->text, SAMPLE_CURVES[i]) &&
            !strchr(text, card->letter)) {
            stage_notify(stage, "A slide holds eight, so this one replaces the sample %s.", card->text);
            cards_remove(stage->cards, stage->slide, card->letter);
        }
    }
}

char stage_select(const Stage *stage, const char *text) {
    Slide *slide = stage->slide;
    stage_make_room(stage, text);
    if (!slide_add(slide, text)) {
        slide_set_text(slide, slide->focus, text);
        stage_notify(stage, "Eight curves is the most, so this one replaced %c. Undo brings it back.",
                     slide->focus);
    }
    return slide->focus;
}

void stage_apply_paste(const Stage *stage, const Pasted *pasted) {
    const double before = slide_duration_of(stage->slide, stage->slide->focus);
    slide_take_duration(stage->slide, pasted->duration);
    const double after = slide_duration_of(stage->slide, stage->slide->focus);
    const bool is_unseen = !stage->slide->scene->timing && !slide_has_own_clocks(stage->slide);
    if (after != before)
        stage_notify(stage, "%s%sThe duration of %c is now %s ms.%s", pasted->note,
                     pasted->note[0] ? ". " : "", stage->slide->focus, number_rounded(1000 * after, 1).text,
                     is_unseen ? " Turn on Own durations to play it so." : "");
    else if (pasted->note[0])
        stage_notify(stage, "%s", pasted->note);
    if (pasted->other_count == 0)
        return;
    Notice *notice = stage->notice;
    memcpy(notice->readings, pasted->others, sizeof notice->readings);
    notice->reading_count = pasted->other_count;
    notice->letter = stage->slide->focus;
    notice->until += CHOOSING_TIME;
    text_set(&notice->pasted, pasted->text.bytes);
}

bool stage_is_revealed(const Stage *stage, char letter) {
    return slide_find(stage->slide, letter) < stage->slide->card_count - stage->unrevealed;
}

Color stage_color(const Stage *stage, char letter) {
    return stage->ui->theme->curves[letter - 'A'];
}

const CardCurve *stage_card(const Stage *stage, char letter) {
    return cards_at(stage->cards, letter);
}

const char *stage_kept_name(const Stage *stage, char letter) {
    return letter ? kept_name_of(stage->kept, text_of(&stage_card(stage, letter)->good)) : NULL;
}

double stage_seconds(const Stage *stage) {
    return playhead_share(stage->playhead) * stage->timing.duration;
}

double stage_span(const Stage *stage, char letter) {
    const Slide *slide = stage->slide;
    return slide_has_own_clocks(slide) ? slide_duration_of(slide, letter) / slide_duration_of(slide, 0) : 1;
}

double stage_share(const Stage *stage, char letter) {
    const Slide *slide = stage->slide;
    // An artwork's run may be longer than its motions, and each has its own stretch of it.
    if (slide->scene->plays_focus && slide_tries_artwork(slide, slide->focus) &&
        stage->timing.duration != slide_duration_of(slide, slide->focus))
        return clamp((stage_seconds(stage) - artwork_start_of(slide, letter)) /
                         slide_duration_of(slide, letter),
                     0, 1);
    return fmin(1, playhead_share(stage->playhead) / stage_span(stage, letter));
}

double stage_value(const Stage *stage, char letter) {
    const Curve *drawn = card_drawn(stage_card(stage, letter));
    return drawn ? curve_value_at_share(drawn, stage_share(stage, letter)) : NAN;
}

double stage_exact_value(const Stage *stage, char letter) {
    return card_value(stage_card(stage, letter), stage_share(stage, letter));
}

int scale_side(ValueScale scale, double value) {
    const double slack = 0.005 * (scale.high - scale.low);
    return value > scale.high + slack ? 1 : value < scale.low - slack ? -1 : 0;
}

double scale_share(ValueScale scale, double value) {
    return clamp(inverse_lerp(scale.low, scale.high, value), 0, 1);
}

void draw_badge(Ui *ui, Vec2 centre, double radius, const char *letter, Color color) {
    // On whole pixels, where its letter has to be.
    const double scale = ui->draw.state.scale, size = round(radius * 1.25);
    centre.y = (round((centre.y + size * 0.364) * scale) - size * 0.364 * scale) / scale;
    draw_circle(&ui->draw, centre, radius, color);
    label_at(ui, centre, (TextStyle){FONT_BOLD, size, ui->theme->panel, ALIGN_CENTRE}, letter);
}

void draw_card_badge(const Stage *stage, Vec2 centre, double radius, char letter) {
    draw_badge(stage->ui, centre, radius, (char[]){letter, '\0'}, stage_color(stage, letter));
}

void card_chooser(const Stage *stage, Rect *row, const char *name) {
    Ui *ui = stage->ui;
    for (int i = 0; i < stage->slide->card_count; i++) {
        const Card *card = &stage->slide->cards[i];
        const Rect box = rect_with_height(cut_left(row, 28, 0), 28);
        if (!stage_is_revealed(stage, card->letter))
            continue;
        const Touch touch = ui_control(ui, ui_format(ui, "%s-%c", name, card->letter), box,
                                       (ControlOptions){ui_format(ui, "%.200s", card->text), CURSOR_HAND});
        if (touch.clicked)
            stage->slide->focus = card->letter;
        const Color color = stage_color(stage, card->letter);
        draw_circle(&ui->draw, rect_centre(box), 14,
                    color_fade(color, touch.held      ? 0.35
                                      : touch.hovered ? 0.2
                                                      : 0));
        if (stage->slide->focus == card->letter)
            draw_ring(&ui->draw, rect_centre(box), 12.75, 1.25, color);
        draw_card_badge(stage, rect_centre(box), 10, card->letter);
        draw_focus(ui, touch, box, 14);
    }
    cut_left(row, 0, 8);
}

void stage_empty_state(const Stage *stage, Rect area, const char *title) {
    Ui *ui = stage->ui;
    Rect lines = rect_with_height(ui_panel(ui, area, MARGIN, 0), 56);
    label(ui, cut_top(&lines, 28, 4), (TextStyle){FONT_BOLD, 16, ui->theme->text, ALIGN_CENTRE}, title);
    label(ui, lines, style_note(ui, ALIGN_CENTRE),
          "Press / for the catalogue, and pick a curve or type a formula such as t^2.");
}
