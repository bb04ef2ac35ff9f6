// The Preview scene: the cards side by side on one piece of interface.
#include "scenes/preview/preview.h"
#include "base/number.h"
#include "doc/shape/spring_text.h"
#include "widgets/card_header.h"
#include "widgets/chart.h"
#include "widgets/control_panel.h"

#define HOLD_SECONDS 0.7
enum { EXIT_SAME, EXIT_BACKWARDS, EXIT_FIRST_CARD };
enum { PREVIEW_SPECIMEN, PREVIEW_EXITS, PREVIEW_SETTINGS = PREVIEW_EXITS + MAX_CARDS };

// clang-format off
#define EXIT_SETTING(index, letter) \
    [PREVIEW_EXITS + (index)] = {"exit-" letter, "Exit", "The curve that it leaves by", \
        CHOICES("Same", "Backwards", "A", "B", "C", "D", "E", "F", "G", "H")}

static const Setting OWN_DURATION = {"", "Takes", "This card's own duration. Type 0 to follow the one below",
    SETTING_NUMBER, .high = 1000 * LONGEST_DURATION, .slider_low = 50, .slider_high = 5000, .digits = 2,
    .is_logarithmic = true, .unit = "ms"};

static const Setting SETTINGS[PREVIEW_SETTINGS] = {
    [PREVIEW_SPECIMEN] = {"specimen", "Specimen", "What the curves move",
        CHOICES("Modal", "Drawer", "Toast", "Toggle", "Dropdown", "Button", "Progress", "Colour", "Rotation", "Jump", "Car door"),
        .fallback = SPECIMEN_DRAWER},
    EXIT_SETTING(0, "a"), EXIT_SETTING(1, "b"), EXIT_SETTING(2, "c"), EXIT_SETTING(3, "d"),
    EXIT_SETTING(4, "e"), EXIT_SETTING(5, "f"), EXIT_SETTING(6, "g"), EXIT_SETTING(7, "h"),
};
// clang-format on

static void (*const SPECIMENS[SPECIMEN_COUNT])(const SpecimenFrame *frame) = {
    draw_modal,    draw_drawer,       draw_toast,    draw_toggle, draw_dropdown, draw_button_press,
    draw_progress, draw_color_change, draw_rotation, draw_jump,   draw_door,
};

// In, a hold, out, a hold: each half as long as the slowest card needs.
static Timing timing(const Slide *slide) {
    double longest = slide->card_count ? 0 : slide->duration;
    for (int i = 0; i < slide->card_count; i++)
        longest = fmax(longest, slide_duration_of(slide, slide->cards[i].letter));
    return (Timing){2 * (longest + HOLD_SECONDS), slide->repeat == REPEAT_ONCE ? REPEAT_ONCE : REPEAT_LOOP,
                    .rest = 0};
}

static void find_springs(const Stage *stage, PreviewView *view) {
    for (int i = 0; i < MAX_CARDS && view->springs_from != stage->cards->revision; i++) {
        const CardCurve *card = &stage->cards->by_letter[i];
        const double natural = card->curve ? card->curve->natural_duration : 0;
        const Shape shape = natural > 0 ? shape_read(&stage->ui->now.arena, card->good.bytes) : (Shape){0};
        const bool is_spring = shape.kind == SHAPE_SPRING && shape_is_whole(&shape);
        const SpringText text = is_spring ? spring_text_read(&shape) : (SpringText){0};
        view->springs[i] = (TweenLeg){
            .duration = natural, .is_spring = is_spring, .spring = text.spring, .push = text.velocity};
    }
    view->springs_from = stage->cards->revision;
}

// A spring is sped up or slowed so that it settles in the card's duration, as its graph does.
static TweenLeg leg_by(const Stage *stage, const PreviewView *view, char letter, double duration) {
    TweenLeg way = view->springs[letter - 'A'];
    way.spring.omega *= way.duration / duration;
    way.push *= way.duration / duration;
    way.curve = stage_card(stage, letter)->curve;
    way.duration = duration;
    return way;
}

static void legs_of(const Stage *stage, const PreviewView *view, char letter, TweenLeg legs[2]) {
    const double duration = slide_duration_of(stage->slide, letter);
    const int exit = (int)stage->settings[PREVIEW_EXITS + letter - 'A'];
    const char other = (char)('A' + exit - EXIT_FIRST_CARD);
    const bool by_other = exit >= EXIT_FIRST_CARD && stage_card(stage, other)->curve;
    legs[1] = leg_by(stage, view, letter, duration);
    legs[0] = by_other ? leg_by(stage, view, other, duration) : legs[1];
    legs[0].is_mirrored = exit == EXIT_BACKWARDS;
    legs[0].is_spring &= exit != EXIT_BACKWARDS;
}

// Left alone it follows the playhead, and so can be scrubbed; once clicked it follows the clicks.
static double now_of(const Stage *stage, const PreviewView *view) {
    return view->is_clicked ? stage->playhead->seconds
                            : playhead_share(stage->playhead) * stage->timing.duration;
}

static void follow_playhead(const Stage *stage, PreviewView *view) {
    view->is_clicked &= !stage->playhead->held && (stage->playhead->seconds > 0 || view->last_seconds == 0);
    view->last_seconds = stage->playhead->seconds;
    if (!view->is_clicked)
        view->triggers = (Triggers){.times = {0, stage->timing.duration / 2}, .count = 2, .first = 0};
    // Repeat "once" must not stop the clock during a clicked animation.
    else if (playhead_share(stage->playhead) == 1)
        playhead_play(stage->playhead, stage->timing);
}

static void trigger(const Stage *stage, PreviewView *view) {
    const double shift = stage->playhead->seconds - now_of(stage, view);
    for (int i = 0; i < view->triggers.count; i++)
        view->triggers.times[i] += shift;
    view->is_clicked = true;
    triggers_add(&view->triggers, stage->playhead->seconds);
    playhead_play(stage->playhead, stage->timing);
}

// The value over time, where a jolt shows as a corner.
static void draw_trace(const Stage *stage, PreviewView *view, const TweenLeg legs[2], Rect frame,
                       char letter) {
    Ui *ui = stage->ui;
    const CardCurve *card = stage_card(stage, letter);
    const Color color = stage_color(stage, letter);
    const double now = now_of(stage, view), length = stage->timing.duration,
                 start = view->is_clicked ? now - length : 0;
    const double beyond = fmax(card->high - 1, -card->low);
    const Chart chart = {frame, {-fmax(beyond, 0.1), 1 + fmax(beyond, 0.1)}};
    // Once clicked it is worked out every frame, so a huge curve gets fewer points.
    const size_t count = card->curve ? (size_t)clamp(1e5 / (double)card->curve->count, 12,
                                                     fmin(fmax(frame.w, 12), TRACE_POINTS))
                                     : 1;
    ValueTrace *trace = &view->traces[letter - 'A'];
    uint64_t inputs = hash_mix(stage->cards->revision, count << 1 | view->is_clicked);
    const double numbers[] = {start, length, legs[1].duration, stage->settings[PREVIEW_EXITS + letter - 'A']};
    for (size_t i = 0; i < COUNT_OF(numbers); i++)
        inputs = hash_double(inputs, numbers[i]);
    for (size_t i = 0; i <= count && inputs != trace->made_from; i++) {
        const double share = (double)i / (double)count;
        trace->points[i] =
            (OutlinePoint){share, tween_value(&view->triggers, legs, start + length * share), LINK_LINE};
    }
    trace->made_from = inputs;
    const Outline outline = {.points = {trace->points, count + 1}};
    for (int end = 0; end <= 1; end++)
        draw_rule(&ui->draw, chart_point(&chart, 0, end), chart_point(&chart, 1, end), ui->theme->grid);
    chart_draw_outline(ui, &chart, &outline,
                       (Pen){color, color_mix(ui->theme->panel, color, 0.4), .split = (now - start) / length,
                             .thickness = 2, .is_line_only = true});
    draw_circle(&ui->draw,
                chart_point(&chart, (now - start) / length, tween_value(&view->triggers, legs, now)), 3.5,
                color);
}

static void draw_specimen(const Stage *stage, PreviewView *view, char letter, const TweenLeg legs[2],
                          Rect screen) {
    Ui *ui = stage->ui;
    const Touch touch =
        ui_control(ui, ui_format(ui, "specimen-%c", letter), screen,
                   (ControlOptions){"Click to set them all off. Click again in mid-flight to interrupt",
                                    CURSOR_HAND, .skips_tab = true});
    if (touch.pressed)
        trigger(stage, view);
    const double now = now_of(stage, view), value = tween_value(&view->triggers, legs, now),
                 moment = 0.01 * legs[1].duration;
    const double width = SPECIMEN_WIDTH - 2 * stage_metrics(stage)->specimen_crop;
    const double scale = fmin(screen.w / width, screen.h / SPECIMEN_HEIGHT * 1.25);
    const DrawState before = draw_clip(&ui->draw, screen);
    draw_panel(&ui->draw, screen, 0, ui->theme->background);
    draw_transform(&ui->draw, rect_centre(screen), scale);
    SPECIMENS[(int)stage->settings[PREVIEW_SPECIMEN]](
        &(SpecimenFrame){.ui = ui,
                         .screen = rect_around((Vec2){0, 0}, screen.w / scale, screen.h / scale),
                         .value = clamp(value, -1, 2),
                         .speed = (value - tween_value(&view->triggers, legs, now - moment)) / 0.01,
                         .color = stage_color(stage, letter),
                         .is_wordless = scale < stage_metrics(stage)->least_text_scale});
    ui->draw.state = before;
    draw_outline(&ui->draw, screen, 0, 1, touch.hovered ? ui->theme->dim : ui->theme->grid);
}

static void card_controls(const Stage *stage, char letter, Rect row) {
    Ui *ui = stage->ui;
    Setting duration = OWN_DURATION;
    duration.name = ui_format(ui, "duration-%c", ascii_lower(letter));
    const Setting *exit = &stage->declared[PREVIEW_EXITS + letter - 'A'];
    double milliseconds = 1000 * slide_duration_of(stage->slide, letter);
    const double chosen = stage->settings[PREVIEW_EXITS + letter - 'A'];
    if (number_control(stage, &duration, cut_left(&row, number_control_width(stage, &duration), 6),
                       &milliseconds))
        stage->slide->cards[slide_find(stage->slide, letter)].duration =
            milliseconds > 0 ? duration_within_limits(milliseconds / 1000) : 0;
    MenuItem items[EXIT_FIRST_CARD + MAX_CARDS] = {
        {"The same curve", .is_checked = chosen == EXIT_SAME},
        {"Played backwards", .is_checked = chosen == EXIT_BACKWARDS}};
    int values[COUNT_OF(items)] = {EXIT_SAME, EXIT_BACKWARDS}, count = EXIT_FIRST_CARD;
    for (int i = 0; i < stage->slide->card_count; i++) {
        const Card *card = &stage->slide->cards[i];
        values[count] = EXIT_FIRST_CARD + card->letter - 'A';
        if (card->letter != letter) {
            items[count] =
                (MenuItem){ui_format(ui, "%c", card->letter), card->text,
                           .is_checked = chosen == values[count], .starts_group = count == EXIT_FIRST_CARD};
            count++;
        }
    }
    const char *text = chosen == EXIT_SAME        ? "Exit: same"
                       : chosen == EXIT_BACKWARDS ? "Exit: back"
                                                  : ui_format(ui, "Exit: %s", exit->choices[(int)chosen]);
    const int picked = ui_menu(ui, exit->name, cut_right(&row, fmin(row.w, 112), 0),
                               (Button){text, .tip = exit->tip, .is_small = true}, items, count);
    stage_set(stage, PREVIEW_EXITS + letter - 'A', picked >= 0 ? values[picked] : chosen);
}

static bool any_has_own_timing(const Stage *stage) {
    for (int i = 0; i < stage->slide->card_count; i++) {
        const Card *card = &stage->slide->cards[i];
        if (card->duration > 0 || stage->settings[PREVIEW_EXITS + card->letter - 'A'] != EXIT_SAME)
            return true;
    }
    return false;
}

// What the card's controls would say.
static void timing_note(const Stage *stage, char letter, Rect row) {
    Ui *ui = stage->ui;
    const int exit = (int)stage->settings[PREVIEW_EXITS + letter - 'A'];
    label_cut(ui, &row, style_code(ui, ALIGN_LEFT),
              ui_format(ui, "%s ms", number_rounded(1000 * slide_duration_of(stage->slide, letter), 0).text),
              8);
    if (exit != EXIT_SAME)
        label(ui, row, style_note(ui, ALIGN_RIGHT),
              exit == EXIT_BACKWARDS ? "exit: back"
                                     : ui_format(ui, "exit: %c", 'A' + exit - EXIT_FIRST_CARD));
}

static void card(const Stage *stage, PreviewView *view, char letter, const Rect *cells, Rect cell) {
    if (!card_panel(stage, cell, letter))
        return;
    TweenLeg legs[2];
    legs_of(stage, view, letter, legs);
    const Rect header = card_cut_header(stage, &cell);
    Rect inside = rect_inset(cell, GAP, 0);
    cut_bottom(&inside, GAP, 0);
    const bool has_controls = !stage->is_presenting, has_note = !has_controls && any_has_own_timing(stage);
    const Rect foot = has_controls ? cut_bottom(&inside, CONTROL_HEIGHT, 8)
                      : has_note   ? cut_bottom(&inside, 14, 6)
                                   : (Rect){0};
    if (inside.h > 150)
        draw_trace(stage, view, legs,
                   rect_inset(cut_bottom(&inside, clamp(inside.h * 0.17, 36, 96), 10), 4, 3), letter);
    draw_specimen(stage, view, letter, legs, inside);
    if (has_note)
        timing_note(stage, letter, foot);
    else if (has_controls)
        card_controls(stage, letter, foot);
    card_header(stage, header, letter, cells);
}

static void trigger_button(const Stage *stage, PreviewView *view, Rect *row) {
    const Button button = {"Trigger",
                           .tip = "Set them off, or interrupt them. Restart plays them in a loop again"};
    if (ui_button_right(stage->ui, "trigger", row, &button))
        trigger(stage, view);
}

static void slide_controls(const Stage *stage, PreviewView *view, Rect row) {
    setting_menu(stage, PREVIEW_SPECIMEN, cut_left(&row, 120, GAP));
    trigger_button(stage, view, &row);
}

static void top_row(const Stage *stage, PreviewView *view, Rect row) {
    Ui *ui = stage->ui;
    const Rect choices = cut_left(&row, setting_width(stage, PREVIEW_SPECIMEN), GAP);
    const Setting *setting = &stage->declared[PREVIEW_SPECIMEN];
    stage_set(stage, PREVIEW_SPECIMEN,
              ui_segments(ui, setting->name, choices, setting->choices,
                          (int)stage->settings[PREVIEW_SPECIMEN], setting->tip));
    trigger_button(stage, view, &row);
    if (stage->settings[PREVIEW_SPECIMEN] == SPECIMEN_DOOR && !slide_letter_of(stage->slide, "car_door") &&
        row.w > 84) {
        if (ui_button(ui, "add-door", cut_right(&row, fmin(row.w, 132), 0),
                      &(Button){"Its curve", ICON_PLUS,
                                .tip = "Add the keys of a door closing: a wobble, a swing, a click"}))
            stage_select(stage, "car_door");
        return;
    }
    const TextStyle style = style_note(ui, ALIGN_RIGHT);
    label(ui, row, style,
          label_first_fitting(ui, style, row.w,
                              (const char *[]){"Interrupt them: a tween jolts, a spring keeps its velocity",
                                               "Click in mid-flight to interrupt", "", NULL}));
}

static void draw(const Stage *stage, void *memory, Rect area) {
    PreviewView *view = memory;
    // A copy, because a card may be moved or removed as it is drawn.
    const Slide before = *stage->slide;
    follow_playhead(stage, view);
    find_springs(stage, view);
    if (stage->is_presenting)
        slide_controls(stage, view, cut_bottom(&area, CONTROL_HEIGHT, 8));
    else
        top_row(stage, view, cut_top(&area, 32, GAP));
    if (before.card_count == 0) {
        stage_empty_state(stage, area, "No curves yet");
        return;
    }

    const int rows = (area.w + GAP) / before.card_count - GAP >= stage_metrics(stage)->narrowest_card ? 1 : 2,
              columns = (before.card_count + rows - 1) / rows;
    Rect cells[MAX_CARDS];
    for (int i = 0; i < before.card_count; i++)
        cells[i] = rect_cell(area, columns, rows, GAP, i);
    for (int i = 0; i < before.card_count; i++)
        card(stage, view, before.cards[i].letter, cells, cells[i]);
}

const Scene PREVIEW_SCENE = {
    .name = "preview",
    .title = "Preview",
    .tip = "Race the curves on a real piece of interface",
    .key = '3',
    .settings = SETTINGS,
    .setting_count = PREVIEW_SETTINGS,
    .shows_cards = true,
    .has_duration = true,
    .svg_shows_graphs = true,
    .still_time = 0.66,
    .timing = timing,
    .view_size = sizeof(PreviewView),
    .draw = draw,
};
