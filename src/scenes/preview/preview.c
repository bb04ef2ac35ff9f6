// The Preview scene: the cards side by side, on one specimen or each on its own.
#include "base/number.h"
#include "doc/shape/spring_text.h"
#include "widgets/card_header.h"
#include "widgets/chart.h"
#include "widgets/control_panel.h"
#include "widgets/motion_fields.h"
#include "widgets/specimen/controls.h"
#include "widgets/specimen/specimen.h"

enum {
    TRACE_POINTS = 400,
    EXIT_WIDTH = 104,
    ONE_ROW_WIDTH = SPECIMEN_MENU_WIDTH + EXIT_WIDTH + MOTION_DURATION_LEAST_WIDTH + 12,
    LEAST_CARD_WITH_TWO_ROWS = 300
};
enum { EXIT_SAME, EXIT_BACKWARDS, EXIT_FIRST_CARD };
enum {
    PREVIEW_SPECIMEN,
    PREVIEW_EXITS,
    PREVIEW_OWN = PREVIEW_EXITS + MAX_CARDS,
    PREVIEW_INTERRUPT,
    PREVIEW_SETTINGS
};

// A card's value over time. While they loop by themselves it stays the same from frame to frame.
typedef struct {
    uint64_t made_from;
    OutlinePoint points[TRACE_POINTS + 1];
} ValueTrace;

typedef struct {
    bool is_clicked; // so it no longer plays by itself
    bool shows_interrupt;
    Triggers triggers;
    double last_seconds;
    uint64_t springs_from;       // the cards' revision
    TweenLeg springs[MAX_CARDS]; // for the cards that are a spring, at its natural speed
    ValueTrace traces[MAX_CARDS];
} PreviewView;

// clang-format off
#define EXIT_SETTING(index, letter) \
    [PREVIEW_EXITS + (index)] = {"exit-" letter, "Exit", "The curve that it leaves by", \
        CHOICES("Same", "Backwards", "A", "B", "C", "D", "E", "F", "G", "H")}

static const Setting SETTINGS[PREVIEW_SETTINGS] = {
    [PREVIEW_SPECIMEN] = {"specimen", "Specimen", "Race them all on this", SETTING_CHOICE, SPECIMEN_DRAWER, SPECIMEN_LABELS},
    EXIT_SETTING(0, "a"), EXIT_SETTING(1, "b"), EXIT_SETTING(2, "c"), EXIT_SETTING(3, "d"),
    EXIT_SETTING(4, "e"), EXIT_SETTING(5, "f"), EXIT_SETTING(6, "g"), EXIT_SETTING(7, "h"),
    [PREVIEW_OWN] = {"own-specimens", THEIR_OWN, "Show each motion on the specimen that it remembers", SETTING_SWITCH, 1},
    [PREVIEW_INTERRUPT] = {"interrupt", "Interrupt", "The loop sends them back this long after they set off. At 0 it lets them arrive",
        NUMBER(0, 0, 60000), .slider_low = 0, .slider_high = 500, .digits = 2, .unit = "ms"},
};
// clang-format on

static Specimen specimen_of(const Slide *slide, char letter) {
    const Specimen own = slide_specimen(slide, letter);
    const SpecimenKind usual = slide_usual_specimen(slide);
    if (own.kind == usual || slide_setting(slide, &SETTINGS[PREVIEW_OWN]) != 0)
        return own;
    Specimen specimen = specimen_of_kind(usual);
    specimen.last_start = usual == SPECIMEN_ARTWORK ? artwork_last_start(slide) : 0;
    return specimen;
}

// In seconds; 0 for none.
static double interruption(const Slide *slide) {
    return slide_setting(slide, &SETTINGS[PREVIEW_INTERRUPT]) / 1000;
}

// In, a hold, out, a hold: each half as long as the slowest card needs, unless the first is interrupted.
static Timing timing(const Slide *slide) {
    double longest = slide->card_count ? 0 : specimen_lap((Specimen){0}, slide->duration, false);
    for (int i = 0; i < slide->card_count; i++) {
        const Card *card = &slide->cards[i];
        longest = fmax(longest, specimen_lap(specimen_of(slide, card->letter),
                                             slide_duration_of(slide, card->letter), card->returns));
    }
    return (Timing){longest + (interruption(slide) > 0 ? interruption(slide) : longest),
                    slide->repeat == REPEAT_ONCE ? REPEAT_ONCE : REPEAT_LOOP, .rest = 0};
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
    way.curve = card_drawn(stage_card(stage, letter));
    way.duration = duration;
    return way;
}

// It both comes and goes here, whichever of those it does in Edit.
static SpecimenRun run_of(const Stage *stage, const PreviewView *view, char letter) {
    const double duration = slide_duration_of(stage->slide, letter);
    const int exit = (int)stage->settings[PREVIEW_EXITS + letter - 'A'];
    const char other = (char)('A' + exit - EXIT_FIRST_CARD);
    const bool by_other = exit >= EXIT_FIRST_CARD && stage_card(stage, other)->curve;
    SpecimenRun run = {specimen_of(stage->slide, letter), .triggers = view->triggers,
                       .color = stage_color(stage, letter)};
    run.specimen.leaves = false;
    specimen_take_artwork(&run, stage->slide, stage->artwork);
    run.legs[1] = leg_by(stage, view, letter, duration);
    run.legs[0] = by_other ? leg_by(stage, view, other, duration) : run.legs[1];
    run.legs[0].is_mirrored = exit == EXIT_BACKWARDS;
    run.legs[0].is_spring &= exit != EXIT_BACKWARDS;
    return run;
}

// Left alone it follows the playhead, and so can be scrubbed; once clicked it follows the clicks.
static double now_of(const Stage *stage, const PreviewView *view) {
    return view->is_clicked ? stage->playhead->seconds
                            : playhead_share(stage->playhead) * stage->timing.duration;
}

static Triggers loop_triggers(const Stage *stage) {
    const double back = interruption(stage->slide);
    return (Triggers){.times = {0, back > 0 ? back : stage->timing.duration / 2}, .count = 2, .first = 0};
}

static void follow_playhead(const Stage *stage, PreviewView *view) {
    view->is_clicked &= !stage->playhead->held && (stage->playhead->seconds > 0 || view->last_seconds == 0);
    view->last_seconds = stage->playhead->seconds;
    if (!view->is_clicked)
        view->triggers = loop_triggers(stage);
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
static void draw_trace(const Stage *stage, PreviewView *view, const SpecimenRun *run, Rect frame,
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
    const double numbers[] = {start,
                              length,
                              run->legs[1].duration,
                              run->specimen.kind,
                              run->specimen.fall,
                              stage->settings[PREVIEW_EXITS + letter - 'A']};
    for (size_t i = 0; i < COUNT_OF(numbers); i++)
        inputs = hash_double(inputs, numbers[i]);
    for (size_t i = 0; i <= count && inputs != trace->made_from; i++) {
        const double share = (double)i / (double)count;
        trace->points[i] = (OutlinePoint){share, specimen_value(run, start + length * share), LINK_LINE};
    }
    trace->made_from = inputs;
    const Outline outline = {.points = {trace->points, count + 1}};
    for (int end = 0; end <= 1; end++)
        draw_rule(&ui->draw, chart_point(&chart, 0, end), chart_point(&chart, 1, end), ui->theme->grid);
    // A slide that hides its controls does not give away how an interruption ends.
    const Color ahead = color_fade(color_mix(ui->theme->panel, color, 0.4),
                                   interruption(stage->slide) > 0 ? 1 - stage->controls_hidden : 1);
    chart_draw_outline(
        ui, &chart, &outline,
        (Pen){color, ahead, .split = (now - start) / length, .thickness = 2, .is_line_only = true});
    const double back = interruption(stage->slide) / length;
    if (back > 0 && !view->is_clicked)
        draw_dashes(&ui->draw, rect_at(frame, back, 0), rect_at(frame, back, 1), 1, ui->theme->dim);
    draw_circle(&ui->draw, chart_point(&chart, (now - start) / length, specimen_value(run, now)), 3.5, color);
}

static void draw_specimen(const Stage *stage, PreviewView *view, char letter, const SpecimenRun *run,
                          Rect screen) {
    Ui *ui = stage->ui;
    const Touch touch =
        ui_control(ui, ui_format(ui, "specimen-%c", letter), screen,
                   (ControlOptions){"Click to set them all off. Click again in mid-flight to interrupt",
                                    CURSOR_HAND, .skips_tab = true});
    if (touch.pressed)
        trigger(stage, view);
    specimen_draw(ui, stage_metrics(stage), screen, run, now_of(stage, view));
    if (touch.hovered)
        draw_outline(&ui->draw, screen, CONTROL_RADIUS + 1, 1, ui->theme->dim);
}

static void exit_menu(const Stage *stage, char letter, Rect rect) {
    Ui *ui = stage->ui;
    const Setting *exit = &stage->declared[PREVIEW_EXITS + letter - 'A'];
    const double chosen = stage->settings[PREVIEW_EXITS + letter - 'A'];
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
    const int picked = ui_menu(ui, exit->name, rect, (Button){text, .tip = exit->tip}, items, count);
    stage_set(stage, PREVIEW_EXITS + letter - 'A', picked >= 0 ? values[picked] : chosen);
}

// Cut off the bottom of `inside`, in one row where they fit and otherwise in two.
static void card_controls(const Stage *stage, char letter, Rect *inside) {
    const double menus_width = SPECIMEN_MENU_WIDTH + EXIT_WIDTH + 6;
    const bool has_one_row = inside->w >= ONE_ROW_WIDTH;
    Rect menus = cut_bottom(inside, CONTROL_HEIGHT, has_one_row ? 8 : 6);
    if (has_one_row) {
        const bool has_word = menus.w >= menus_width + 6 + MOTION_DURATION_WIDTH;
        motion_duration_field(
            stage, cut_left(&menus, has_word ? MOTION_DURATION_WIDTH : MOTION_DURATION_LEAST_WIDTH, 6),
            letter);
        menus = cut_right(&menus, menus_width, 0);
    } else {
        motion_duration_field(stage, cut_bottom(inside, CONTROL_HEIGHT, 8), letter);
    }
    if (specimen_menu(stage, rect_cell(menus, 2, 1, 6, 0), letter, specimen_of(stage->slide, letter)))
        stage_set(stage, PREVIEW_OWN, 1);
    exit_menu(stage, letter, rect_cell(menus, 2, 1, 6, 1));
}

static bool any_has_own_timing(const Stage *stage) {
    for (int i = 0; i < stage->slide->card_count; i++)
        if (stage->settings[PREVIEW_EXITS + stage->slide->cards[i].letter - 'A'] != EXIT_SAME)
            return true;
    return slide_has_own_durations(stage->slide);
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

static void card(const Stage *stage, PreviewView *view, char letter, const Rect *cells, Rect cell,
                 bool has_controls) {
    if (!card_panel(stage, cell, letter))
        return;
    const SpecimenRun run = run_of(stage, view, letter);
    const Rect header = card_cut_header(stage, &cell);
    Rect inside = rect_inset(cell, GAP, 0);
    cut_bottom(&inside, GAP, 0);
    if (has_controls)
        card_controls(stage, letter, &inside);
    else if (stage->is_presenting && any_has_own_timing(stage))
        timing_note(stage, letter, cut_bottom(&inside, 14, 6));
    const double trace_height =
        interruption(stage->slide) > 0 ? inside.h * 0.5 : clamp(inside.h * 0.17, 36, 96);
    if (inside.h > 150)
        draw_trace(stage, view, &run, rect_inset(cut_bottom(&inside, trace_height, 10), 4, 3), letter);
    draw_specimen(stage, view, letter, &run, inside);
    card_header(stage, header, letter, cells);
}

static void trigger_button(const Stage *stage, PreviewView *view, Rect *row) {
    const Button button = {"Trigger",
                           .tip = "Set them off, or interrupt them. Restart plays them in a loop again"};
    if (ui_button_right(stage->ui, "trigger", row, &button))
        trigger(stage, view);
}

static bool any_has_own_specimen(const Slide *slide) {
    for (int i = 0; i < slide->card_count; i++)
        if (slide_specimen(slide, slide->cards[i].letter).kind != slide_usual_specimen(slide))
            return true;
    return false;
}

// The first few specimens are tabs, except on a slide, and a menu has them all. "Their own" is a choice only
// while it differs from the others.
static void specimen_chooser(const Stage *stage, Rect *row) {
    enum { TABS = 4 };
    Ui *ui = stage->ui;
    const Setting *setting = &SETTINGS[PREVIEW_SPECIMEN];
    const bool has_own = any_has_own_specimen(stage->slide);
    const int shown = has_own && stage->settings[PREVIEW_OWN] != 0 ? SPECIMEN_THEIR_OWN
                                                                   : (int)stage->settings[PREVIEW_SPECIMEN];
    const char *labels[TABS + 2] = {[TABS] = has_own ? THEIR_OWN : NULL};
    memcpy(labels, SPECIMEN_LABELS, TABS * sizeof *labels);
    Button more = {shown == SPECIMEN_THEIR_OWN ? THEIR_OWN : SPECIMEN_LABELS[shown], .opens_menu = true,
                   .tip = setting->tip};
    int picked = -1;
    if (!stage->is_presenting) {
        const int tab = shown == SPECIMEN_THEIR_OWN ? TABS
                        : shown < TABS              ? shown
                                                    : -1,
                  clicked = ui_segments(ui, "specimen-tab", cut_left(row, segments_width(ui, labels), 6),
                                        labels, tab, setting->tip);
        picked = clicked == tab ? -1 : clicked == TABS ? SPECIMEN_THEIR_OWN : clicked;
        more.text = tab < 0 ? more.text : "More";
        more.look = tab < 0 ? BUTTON_PRIMARY : BUTTON_QUIET;
    }
    const Rect menu = cut_left(row, stage->is_presenting ? 120 : button_width(ui, &more), GAP);
    const int chosen =
        specimen_choice(stage, setting->name, menu, more, shown, has_own && stage->is_presenting);
    picked = chosen >= 0 ? chosen : picked;
    if (picked < 0)
        return;
    if (picked != SPECIMEN_THEIR_OWN)
        stage_set(stage, PREVIEW_SPECIMEN, picked);
    stage_set(stage, PREVIEW_OWN, picked == SPECIMEN_THEIR_OWN || !any_has_own_specimen(stage->slide));
}

// Cut off the top of `area`: the focused card's jump, and its controls where the cards have no room for
// theirs.
static void focus_row(const Stage *stage, Rect *area, bool has_controls) {
    const char letter = stage->slide->focus;
    const Specimen specimen = specimen_of(stage->slide, letter);
    if (!has_controls && specimen.kind != SPECIMEN_JUMP)
        return;
    Rect row = cut_top(area, 44, GAP);
    draw_panel(&stage->ui->draw, row, PANEL_RADIUS, stage->ui->theme->panel);
    row = rect_with_height(rect_inset(row, 8, 0), CONTROL_HEIGHT);
    draw_card_badge(stage, rect_centre(cut_left(&row, 28, 8)), 10, letter);
    if (has_controls) {
        Rect controls =
            cut_left(&row, ONE_ROW_WIDTH + MOTION_DURATION_WIDTH - MOTION_DURATION_LEAST_WIDTH, 24);
        card_controls(stage, letter, &controls);
    }
    if (specimen.kind == SPECIMEN_JUMP)
        jump_controls(stage, cut_left(&row, 960, 0), letter, specimen);
}

static void main_row(const Stage *stage, PreviewView *view, Rect row) {
    Ui *ui = stage->ui;
    Rect choices = cut_left(&row, row.w - 80, 0);
    specimen_chooser(stage, &choices);
    row = (Rect){choices.x, row.y, rect_right(row) - choices.x, row.h};
    trigger_button(stage, view, &row);
    // It stays while it is dragged to 0.
    view->shows_interrupt = interruption(stage->slide) > 0 || (view->shows_interrupt && ui->active);
    if (view->shows_interrupt && row.w >= setting_width(stage, PREVIEW_INTERRUPT))
        setting_control(stage, PREVIEW_INTERRUPT,
                        rect_with_height(cut_right(&row, fmin(row.w, 300), GAP), CONTROL_HEIGHT));
    if (stage->is_presenting)
        return;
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
    if (!stage->is_presenting)
        main_row(stage, view, cut_top(&area, 32, GAP));
    else if (!stage->is_recorded && stage->controls_hidden < 0.5)
        main_row(stage, view, cut_bottom(&area, CONTROL_HEIGHT, 8));
    if (before.card_count == 0) {
        stage_empty_state(stage, area, "No curves yet");
        return;
    }

    const int rows = (area.w + GAP) / before.card_count - GAP >= stage_metrics(stage)->narrowest_card ? 1 : 2,
              columns = (before.card_count + rows - 1) / rows;
    const Rect first = rect_cell(area, columns, rows, GAP, 0);
    const bool is_cramped = first.w - 2 * GAP < ONE_ROW_WIDTH && first.h < LEAST_CARD_WITH_TWO_ROWS;
    const bool has_controls = !stage->is_presenting;
    if (has_controls)
        focus_row(stage, &area, is_cramped);
    Rect cells[MAX_CARDS];
    for (int i = 0; i < before.card_count; i++)
        cells[i] = rect_cell(area, columns, rows, GAP, i);
    for (int i = 0; i < before.card_count; i++)
        card(stage, view, before.cards[i].letter, cells, cells[i], has_controls && !is_cramped);
}

// The first card's, in ways a second, just before the loop sends it back (`side` -1) or just after (1).
static double velocity_at_turn(const Stage *stage, int side) {
    const double instant = 1e-6;
    if (stage->slide->card_count == 0)
        return NAN;
    PreviewView view = {.triggers = loop_triggers(stage)};
    find_springs(stage, &view);
    const SpecimenRun run = run_of(stage, &view, stage->slide->cards[0].letter);
    const double turn = view.triggers.times[1];
    return side *
           (tween_value(&run.triggers, run.legs, turn + side * instant) -
            tween_value(&run.triggers, run.legs, turn)) /
           instant;
}

static double measure_speed(const Stage *stage) {
    return fabs(velocity_at_turn(stage, -1));
}

static double measure_jolt(const Stage *stage) {
    return round_to(fabs(velocity_at_turn(stage, 1) - velocity_at_turn(stage, -1)), 0.01);
}

static const ReadOut READ_OUTS[] = {{"speed", "Its speed as it is sent back", "", measure_speed},
                                    {"jolt", "The jump in its velocity", "", measure_jolt},
                                    {0}};

const Scene PREVIEW_SCENE = {
    .name = "preview",
    .title = "Preview",
    .tip = "Race the curves on a real piece of interface",
    .key = '3',
    .settings = SETTINGS,
    .setting_count = PREVIEW_SETTINGS,
    .read_outs = READ_OUTS,
    .shows_cards = true,
    .shows_artwork = true,
    .has_duration = true,
    .svg_shows_graphs = true,
    .still_time = 0.66,
    .timing = timing,
    .view_size = sizeof(PreviewView),
    .draw = draw,
};
