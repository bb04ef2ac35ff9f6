#include "widgets/specimen/controls.h"

#include "base/number.h"
#include "ui/controls.h"
#include "widgets/control_panel.h"

// clang-format off
static const Setting JUMP_APEX = {"jump-apex", "To apex", "The time from the ground to the apex, which is this motion's duration",
    NUMBER(0, 10, 9000), .slider_low = 80, .slider_high = 1500, .digits = 2, .is_logarithmic = true, .unit = "ms"};
// clang-format on

// Returns how many it added.
static int add_artwork_items(const Slide *slide, MenuItem *items) {
    items[0] = (MenuItem){slide->artwork.picture ? "Change the picture…" : "Your own picture…"};
    items[1] = (MenuItem){"Remove the artwork"};
    return slide->artwork.picture ? 2 : 1;
}

static void run_artwork_item(const Stage *stage, int item) {
    stage_run_command(stage, item == 0 ? "choose-artwork" : "remove-artwork");
}

void artwork_menu(const Stage *stage, Rect rect, const char *text) {
    MenuItem items[2];
    const int count = add_artwork_items(stage->slide, items);
    const Button button = {text,
                           .tip = "Use your own PNG, JPEG or SVG. Dropping one on the window does the same",
                           .look = BUTTON_QUIET, .is_small = true};
    const int chosen = ui_menu(stage->ui, "artwork-menu", rect, button, items, count);
    if (chosen >= 0)
        run_artwork_item(stage, chosen);
}

int specimen_choice(const Stage *stage, const char *name, Rect rect, Button button, int shown,
                    bool offers_own) {
    static const SpecimenKind order[SPECIMEN_COUNT] = {
        SPECIMEN_MODAL,  SPECIMEN_DRAWER,   SPECIMEN_TOAST,    SPECIMEN_TOGGLE, SPECIMEN_DROPDOWN,
        SPECIMEN_BUTTON, SPECIMEN_PROGRESS, SPECIMEN_LIST,     SPECIMEN_JUMP,   SPECIMEN_SHAKE,
        SPECIMEN_DOOR,   SPECIMEN_COLOR,    SPECIMEN_ROTATION, SPECIMEN_ARTWORK};
    static const char *const headings[SPECIMEN_COUNT] = {
        [SPECIMEN_MODAL] = "Interface", [SPECIMEN_JUMP] = "Others"};
    MenuItem items[SPECIMEN_COUNT + 3];
    const int kinds = stage->slide->artwork.picture ? SPECIMEN_COUNT : SPECIMEN_ARTWORK;
    for (int i = 0; i < kinds; i++)
        items[i] = (MenuItem){SPECIMEN_LABELS[order[i]], .is_checked = (int)order[i] == shown,
                              .heading = headings[order[i]]};
    const int choices = kinds + offers_own;
    items[kinds] = (MenuItem){THEIR_OWN, .is_checked = shown == SPECIMEN_THEIR_OWN};
    const int count = choices + (stage->is_presenting ? 0 : add_artwork_items(stage->slide, items + choices));
    items[SPECIMEN_ARTWORK].starts_group = true;
    const int chosen = ui_menu(stage->ui, name, rect, button, items, count);
    if (chosen >= choices)
        run_artwork_item(stage, chosen - choices);
    return chosen < 0 ? -1 : chosen < kinds ? (int)order[chosen] : chosen < choices ? SPECIMEN_THEIR_OWN : -1;
}

bool specimen_menu(const Stage *stage, Rect rect, char letter, Specimen shown) {
    const Button button = {SPECIMEN_LABELS[shown.kind], .tip = "What this motion is tried on. It remembers"};
    const char *name = ui_format(stage->ui, "on-%c", letter);
    // A picture that is chosen here goes to the focused card.
    if (stage->ui->open_menu == ui_id(name))
        stage->slide->focus = letter;
    const int chosen = specimen_choice(stage, name, rect, button, (int)shown.kind, false);
    if (chosen < 0)
        return false;
    shown.kind = (SpecimenKind)chosen;
    slide_keep_specimen(stage->slide, letter, shown);
    return true;
}

static bool jump_number(const Stage *stage, const Setting *setting, Rect cell, double *value) {
    Ui *ui = stage->ui;
    // With no room for a slider, the label stays next to its field.
    const double least = number_control_width(stage, setting);
    if (cell.h < JUMP_CONTROLS_HEIGHT)
        return number_control(stage, setting, cut_right(&cell, cell.w < least + 64 ? least : cell.w, 0),
                              value);
    const Rect box = cut_bottom(&cell, CONTROL_HEIGHT, 2);
    label(ui, cell, style_caption(ui, ALIGN_LEFT), setting->label);
    return number_field(stage, setting, box,
                        ui_format(ui, "%s %s", number_rounded(*value, 2).text, setting->unit), value);
}

// Such a curve has its own apex and fall.
static void whole_jump_note(const Stage *stage, Rect rect, char letter) {
    Ui *ui = stage->ui;
    const Outline *outline = &stage_card(stage, letter)->outline;
    const double duration = 1000 * slide_duration_of(stage->slide, letter),
                 apex = round(duration * outline_share_of(outline, outline->greatest, 0.5));
    const TextStyle style = style_caption(ui, ALIGN_LEFT);
    const char *text = ui_format(ui, "The curve is the whole jump: %s ms up, %s ms down",
                                 number_fixed(apex, 0).text, number_fixed(duration - apex, 0).text);
    paragraph(ui, rect_with_height(rect, paragraph_size(ui, style, text, rect.w, 2).y), style, text);
}

void jump_controls(const Stage *stage, Rect rect, char letter, Specimen shown) {
    const double gap = rect.h < JUMP_CONTROLS_HEIGHT ? 24 : 8, width = (rect.w - 2 * gap) / 3;
    bool is_changed = jump_number(stage, &JUMP_HEIGHT, cut_left(&rect, width, gap), &shown.height);
    if (slide_card(stage->slide, letter)->returns) {
        whole_jump_note(stage, rect, letter);
    } else {
        double apex = 1000 * slide_duration_of(stage->slide, letter),
               fall = shown.fall > 0 ? 1000 * shown.fall : apex;
        if (jump_number(stage, &JUMP_APEX, cut_left(&rect, width, gap), &apex))
            slide_set_duration(stage->slide, letter, apex / 1000);
        if (jump_number(stage, &JUMP_FALL, rect, &fall)) {
            shown.fall = fall / 1000;
            is_changed = true;
        }
    }
    if (is_changed)
        slide_keep_specimen(stage->slide, letter, shown);
}
