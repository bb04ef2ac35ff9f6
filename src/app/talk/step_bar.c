#include "app/shell/commands.h"
#include "doc/steps.h"
#include "player/slide_body.h"

enum { CHIP_WIDTH = 28, MOST_CHIPS = 9 };

static const char *listed(Ui *ui, const char *list, bool is_changed, const char *name) {
    return !is_changed ? list : ui_format(ui, "%s%s%s", list, *list ? ", " : "", name);
}

// What the step on show does, so that a change that was not meant is seen.
static const char *changes(Ui *ui, const Slide *now) {
    const Slide *before = now->steps.items[now->step - 1].state;
    const StepWords *words = slide_step_words(now);
    const char *list = listed(ui, "", words->body || words->replacement, "the body");
    list = listed(ui, list, words->first_lit > 0, "the highlight");
    list = listed(ui, list, now->scene != before->scene, "the scene");
    for (int i = 0; i < MAX_CARDS; i++) {
        const Card *own = slide_card(now, (char)('A' + i)), *old = slide_card(before, (char)('A' + i));
        list = listed(ui, list, own && old ? cards_differ(own, old) : own != old,
                      ui_format(ui, "curve %c", 'A' + i));
    }
    for (const Setting *setting = now->scene->settings;
         setting && setting < now->scene->settings + now->scene->setting_count; setting++)
        list = listed(ui, list, slide_setting_differs(now, before, setting), setting->name);
    list = listed(ui, list, now->weight != before->weight, "the weight");
    list = listed(ui, list,
                  now->duration != before->duration || now->speed != before->speed ||
                      now->repeat != before->repeat || now->pause_at != before->pause_at,
                  "the timing");
    list = listed(ui, list, now->layout != before->layout || now->hides_controls != before->hides_controls,
                  "the layout");
    static const char *const names[] = {"the title", "the caption", "the notes"};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        list = listed(ui, list, texts_differ(now->words[i], before->words[i]), names[i]);
    return *list ? ui_format(ui, "This click changes %s", list) : "What you change now happens on this click";
}

// With many steps, those around the one on show.
static void chips(App *app, Rect *row) {
    Ui *ui = &app->ui;
    const int last = (int)slide_last_step(&app->slide), shown = (int)app->slide.step;
    const int first = clamp_int(shown - MOST_CHIPS / 2, 1, last > MOST_CHIPS ? last - MOST_CHIPS + 1 : 1);
    for (int step = 0; last > 0 && step <= last && step < first + MOST_CHIPS;
         step = step ? step + 1 : first) {
        const Button chip = {step ? ui_format(ui, "%d", step) : "Start", .look = BUTTON_QUIET,
                             .is_current = step == shown,
                             .tip = step ? "The slide after this many clicks" : "The slide before any click",
                             .is_small = step > 9};
        if (ui_button(ui, ui_format(ui, "step-%d", step),
                      cut_left(row, step ? CHIP_WIDTH + 4 * (step > 9) : button_width(ui, &chip), 2), &chip))
            steps_show(app, (size_t)step);
    }
}

void step_bar_draw(App *app, Rect bar) {
    Ui *ui = &app->ui;
    static const char *const views[] = {"Demo", "Body", NULL};
    Rect row = rect_with_height(bar, CONTROL_HEIGHT);
    const bool is_writing = writing_is_shown(app);
    if (ui_segments(ui, "write", cut_left(&row, segments_width(ui, views), MARGIN), views, is_writing,
                    "Work on the demo, or on the words, maths, code and pictures beside it") != is_writing)
        writing_toggle(app);
    chips(app, &row);
    const Button add = {"Add step", ICON_PLUS, .tip = "One more click, for what you change next",
                        .look = BUTTON_QUIET};
    command_button(app, "add-step", cut_left(&row, button_width(ui, &add), 2), add);
    if (app->slide.step > 0)
        command_button(app, "remove-step", cut_left(&row, CONTROL_HEIGHT, 0),
                       (Button){.icon = ICON_BIN, .look = BUTTON_QUIET});
    cut_left(&row, GAP, 0);
    const BodyFaults faults = is_writing ? (BodyFaults){0} : slide_body_faults(&app->player);
    if (faults.count > 0)
        label(ui, row, (TextStyle){FONT_REGULAR, TEXT_BODY, ui->theme->fault, ALIGN_RIGHT},
              ui_format(ui, "In the body: %s", faults.items[0].message));
    else if (app->slide.step > 0)
        label(ui, row, style_note(ui, ALIGN_RIGHT), changes(ui, &app->slide));
}
