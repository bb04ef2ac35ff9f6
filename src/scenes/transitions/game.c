// The little game whose screens the Transitions scene moves. It is laid out in its own units, about its
// centre.
#include "scenes/transitions/transitions.h"

enum { GAME_WIDTH = 640, GAME_HEIGHT = 360, MOST_BUTTONS = 3 };
#define SHAKE_SECONDS 0.4

typedef struct {
    const char *text, *tip;
    Screen leads_to; // SCREEN_COUNT for the shake switch
    Rect place;
    int row; // of a menu, whose title is row 0
} GameButton;

// Back is where Options is, so that a second click turns the transition round.
static const GameButton BUTTONS[SCREEN_COUNT][MOST_BUTTONS] = {
    [SCREEN_MENU] = {{"Play", "Fades through black", SCREEN_PLAY, {-82, -92, 164, 56}, 1},
                     {"Options", "Slides to another menu", SCREEN_OPTIONS, {-82, -26, 164, 56}, 2},
                     {"Quit", "Fades a message box in", SCREEN_BOX, {-82, 40, 164, 56}, 3}},
    [SCREEN_OPTIONS] =
        {{"Back", "Slides back to the menu", SCREEN_MENU, {-82, -26, 164, 56}, 2},
         {"Shake", "Switches the shake on a hard landing", SCREEN_COUNT, {-82, -92, 164, 56}, 1}},
    [SCREEN_BOX] = {{"Stay", "Fades the box out", SCREEN_MENU, {-82, 16, 164, 56}}},
    [SCREEN_PLAY] = {{"Menu", "Fades through black to the menu", SCREEN_MENU, {-82, -160, 164, 56}}},
};

typedef struct {
    const Stage *stage;
    const Screens *screens;
    int slot;
    Rect view;
    double unit;
    Color color;
    Touch touches[MOST_BUTTONS]; // of the top screen's buttons
} GameFrame;

static Rect placed(const GameFrame *game, Rect rect, Vec2 shift) {
    const Vec2 centre = rect_centre(game->view);
    return (Rect){centre.x + (rect.x + shift.x) * game->unit, centre.y + (rect.y + shift.y) * game->unit,
                  rect.w * game->unit, rect.h * game->unit};
}

static TextStyle words_style(const GameFrame *game, double size, Color color) {
    return (TextStyle){FONT_BOLD, fmax(9, round(size * game->unit)), color, ALIGN_CENTRE};
}

static void draw_words(const GameFrame *game, Vec2 at, double size, Color color, const char *text) {
    label_at(game->stage->ui, rect_centre(placed(game, (Rect){0}, at)), words_style(game, size, color), text);
}

// How far off the screen is drawn. At rest it is in its place whatever the curve, so the game can be played.
static double bend(const Stage *stage, int slot, double position) {
    const double value = slot_value(stage, slot, position);
    return position == 0 || position == 1 || isnan(value) ? position : clamp(value, -3, 3);
}

static double bent(const GameFrame *game, Screen screen) {
    return bend(game->stage, game->slot, game->screens->of[screen].position);
}

double menu_overlap(const Stage *stage) {
    return stage->settings[TRANSITIONS_STAGGERS] != 0 ? stage->settings[TRANSITIONS_OVERLAP] : 1;
}

// stagger_share() is exact only at 1, and a menu rests at 0.
double menu_stagger(const Stage *stage, int index, double position) {
    return position == 0 ? 0 : stagger_share(position, index, MENU_ROWS, menu_overlap(stage));
}

// The title leads both ways, so that the rows of two menus do not meet.
static double row_position(const Stage *stage, const Transition *transition, int row) {
    return menu_stagger(stage, transition->reach == SLIDE_OUT_TO ? row : MENU_ROWS - 1 - row,
                        transition->position);
}

double menu_title_size(const Stage *stage, int slot, const Transition *transition) {
    return lerp(stage->settings[TRANSITIONS_TITLE_ON], stage->settings[TRANSITIONS_TITLE_OFF],
                bend(stage, slot, row_position(stage, transition, 0)));
}

// Fades what is drawn next as that row of the screen is faded, and returns how far it has slid.
static Vec2 begin_row(const GameFrame *game, Screen screen, int row) {
    if (screen > SCREEN_OPTIONS)
        return (Vec2){0, 0};
    const Transition *transition = &game->screens->of[screen];
    const double position = row_position(game->stage, transition, row);
    draw_opacity(&game->stage->ui->draw, 1 - position);
    return (Vec2){transition->reach * bend(game->stage, game->slot, position), 0};
}

// As hard as the curve's last stretch is faster than linear.
static Vec2 shake(const GameFrame *game, Screen screen) {
    const Transition *transition = &game->screens->of[screen];
    const double since = transition->since_landed, last_stretch = 0.02;
    if (game->stage->settings[TRANSITIONS_SHAKE] == 0 || transition->position > 0 || since >= SHAKE_SECONDS)
        return (Vec2){0, 0};
    const double speed = fabs(slot_value(game->stage, game->slot, last_stretch)) / last_stretch,
                 size = 8 * clamp(speed - 1, 0, 2.5) * pow(1 - since / SHAKE_SECONDS, 2);
    return (Vec2){size * sin(since * 55), 0.4 * size * sin(since * 83)};
}

static void draw_buttons(const GameFrame *game, Screen screen) {
    Ui *ui = game->stage->ui;
    for (int i = 0; i < MOST_BUTTONS && BUTTONS[screen][i].text; i++) {
        const GameButton *button = &BUTTONS[screen][i];
        const Touch touch = screen == game->screens->top ? game->touches[i] : (Touch){0};
        const DrawState before = ui->draw.state;
        const Rect rect = placed(game, button->place, begin_row(game, screen, button->row));
        draw_box(&ui->draw, rect, 14 * game->unit,
                 touch_color(ui, touch, color_mix(ui->theme->raised, game->color, i == 0 ? 0.4 : 0.08)));
        draw_focus(ui, touch, rect, 14 * game->unit);
        const char *state = button->leads_to != SCREEN_COUNT                ? ""
                            : game->stage->settings[TRANSITIONS_SHAKE] != 0 ? ": on"
                                                                            : ": off";
        // On a slide words have a least size, which a small game's buttons may be too narrow for.
        const TextStyle style = words_style(game, 26, ui->theme->text);
        label_at(
            ui, rect_centre(rect), style,
            label_first_fitting(ui, style, rect.w,
                                (const char *[]){ui_format(ui, "%s%s", button->text, state), button->text,
                                                 ui_format(ui, "%.3s.", button->text), "", NULL}));
        ui->draw.state = before;
    }
}

static void draw_menu(const GameFrame *game, Screen screen, const char *title) {
    Ui *ui = game->stage->ui;
    const DrawState before = ui->draw.state;
    draw_move(&ui->draw, vec2_scale(shake(game, screen), game->unit), 1);
    const DrawState shaken = ui->draw.state;
    draw_words(game, (Vec2){begin_row(game, screen, 0).x, -140},
               menu_title_size(game->stage, game->slot, &game->screens->of[screen]), game->color, title);
    ui->draw.state = shaken;
    // The box would otherwise show them through itself as it fades.
    draw_opacity(&ui->draw, clamp(2 * bent(game, SCREEN_BOX) - 1, 0, 1));
    draw_buttons(game, screen);
    ui->draw.state = before;
}

// Where a menu is at equal steps of time, on its way in and on its way out.
static void draw_spacing(const GameFrame *game) {
    enum { STEPS = 12, BELOW = 140 };
    DrawList *draw = &game->stage->ui->draw;
    for (int i = -STEPS; i <= STEPS; i++) {
        const double value = slot_value(game->stage, game->slot, fabs((double)i / STEPS));
        const Vec2 at = {(i < 0 ? SLIDE_IN_FROM : SLIDE_OUT_TO) * clamp(value, -3, 3), BELOW};
        draw_circle(draw, rect_centre(placed(game, (Rect){0}, at)), 4 * game->unit,
                    color_fade(game->color, 0.45));
    }
    for (int screen = SCREEN_MENU; screen <= SCREEN_OPTIONS; screen++) {
        const Transition *transition = &game->screens->of[screen];
        const Vec2 at = {transition->reach * bent(game, (Screen)screen), BELOW};
        if (transition->position < 1)
            draw_circle(draw, rect_centre(placed(game, (Rect){0}, at)), 10 * game->unit, game->color);
    }
}

static void draw_message_box(const GameFrame *game) {
    Ui *ui = game->stage->ui;
    const DrawState before = draw_opacity(&ui->draw, clamp(1 - bent(game, SCREEN_BOX), 0, 1));
    draw_panel(&ui->draw, game->view, 0, color_fade(ui->theme->background, 0.8));
    draw_box(&ui->draw, placed(game, (Rect){-190, -92, 380, 184}, (Vec2){0, 0}), 20 * game->unit,
             ui->theme->raised);
    draw_words(game, (Vec2){0, -42}, 28, ui->theme->text, "Leaving so soon?");
    draw_buttons(game, SCREEN_BOX);
    ui->draw.state = before;
}

static void draw_hills(const GameFrame *game, double drift, Color color) {
    const double spacing = 230, first = floor((drift - game->view.w / game->unit / 2) / spacing) - 1;
    for (int i = 0; i < game->view.w / game->unit / spacing + 4; i++) {
        const double height = 60 + 60 * random_unit(5, (uint64_t)(int64_t)(first + i));
        const Rect hill = {(first + i) * spacing - drift - 190, game->view.h / game->unit / 2 - height, 380,
                           380};
        draw_box(&game->stage->ui->draw, placed(game, hill, (Vec2){0, 0}), 190 * game->unit, color);
    }
}

static void draw_play(const GameFrame *game) {
    Ui *ui = game->stage->ui;
    const double seconds = stage_seconds(game->stage), hop = fmod(seconds, 0.8) / 0.8,
                 ground = game->view.h / game->unit / 2 - 40;
    draw_panel(&ui->draw, game->view, 0, color_mix(ui->theme->background, game->color, 0.16));
    draw_hills(game, 90 * seconds, color_mix(ui->theme->background, game->color, 0.3));
    draw_box(&ui->draw,
             (Rect){game->view.x, rect_bottom(game->view) - 40 * game->unit, game->view.w, game->view.h}, 0,
             ui->theme->grid);
    draw_box(&ui->draw, placed(game, (Rect){-24, ground - 48 - 520 * hop * (1 - hop), 48, 48}, (Vec2){0, 0}),
             24 * game->unit, game->color);
    draw_buttons(game, SCREEN_PLAY);
}

static const char *button_name(const GameFrame *game, Screen screen, int index) {
    return ui_format(game->stage->ui, "game-%d:%s", game->slot + 1, BUTTONS[screen][index].text);
}

// Buttons take clicks at their resting places, so that a transition is easy to interrupt.
static Screen work_buttons(GameFrame *game) {
    Ui *ui = game->stage->ui;
    const Screen top = game->screens->top;
    const bool is_copy = game->slot > TRANSITIONS_COMPARED && game->slot < TRANSITIONS_CURVE;
    Screen asked = SCREEN_COUNT;
    for (int i = 0; i < MOST_BUTTONS && BUTTONS[top][i].text; i++) {
        const GameButton *button = &BUTTONS[top][i];
        game->touches[i] =
            ui_control(ui, button_name(game, top, i), placed(game, button->place, (Vec2){0, 0}),
                       (ControlOptions){button->tip, CURSOR_HAND, .skips_tab = is_copy});
        // Reaching a button stops the autopilot, so that the button stays.
        if (game->touches[i].pressed || game->touches[i].focused)
            asked = top;
        if (!game->touches[i].clicked)
            continue;
        asked = button->leads_to == SCREEN_COUNT ? top : button->leads_to;
        if (button->leads_to == SCREEN_COUNT) {
            stage_set(game->stage, TRANSITIONS_SHAKE, game->stage->settings[TRANSITIONS_SHAKE] == 0);
        } else if (game->touches[i].focused) {
            ui_focus(ui, ui_id(button_name(game, asked, 0)));
            ui->focus_shown = true;
        }
    }
    return asked;
}

Screen transitions_game(const Stage *stage, const Screens *screens, int slot, Rect view) {
    Ui *ui = stage->ui;
    GameFrame game = {stage,
                      screens,
                      slot,
                      view,
                      fmax(0.01, fmin(view.w / GAME_WIDTH, view.h / GAME_HEIGHT)),
                      slot_color(stage, slot)};
    const DrawState before = draw_clip(&ui->draw, view);
    const Screen asked = work_buttons(&game);
    const double play = clamp(bent(&game, SCREEN_PLAY), 0, 1);
    if (play < 0.5) {
        draw_play(&game);
    } else {
        draw_panel(&ui->draw, view, 0, ui->theme->background);
        if (stage->settings[TRANSITIONS_GRAPHS] != 0 && menu_overlap(stage) == 1)
            draw_spacing(&game);
        draw_menu(&game, SCREEN_MENU, "Hilltop");
        draw_menu(&game, SCREEN_OPTIONS, "Options");
        draw_message_box(&game);
    }
    draw_panel(&ui->draw, view, 0, color_fade((Color){0, 0, 0, 255}, 1 - fabs(2 * play - 1)));
    ui->draw.state = before;
    return asked;
}
