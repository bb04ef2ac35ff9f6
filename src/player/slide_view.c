#include "doc/steps.h"
#include "player/playback.h"
#include "player/slide_body.h"

enum { TITLE_SIZE = 31, LEAST_TITLE_SIZE = 22, CAPTION_SIZE = 17, TOP = 24, FOOT = 36, PROGRESS_HEIGHT = 4 };
enum { FOOT_FOR_FINGERS = 60, MOST_CAPTION_LINES = 64, DOT_SPACING = 14, GOAL_TEXT_SIZE = 19 };
// A scene that a body leaves less room than this is drawn smaller.
enum { LEAST_SCENE_WIDTH = 540, LEAST_SCENE_HEIGHT = 360 };
// Of the slide's height under its title, when there is a scene or a body to share it with.
#define CAPTION_SHARE 0.4

// A long title is set smaller before it is cut short.
static TextStyle title_style(const Ui *ui, const char *title, double size, double least, double width) {
    TextStyle style = {FONT_BOLD, size, ui->theme->text, ALIGN_LEFT};
    style.size = clamp(floor(size * width / fmax(1, label_width(ui, style, title))), least, size);
    return style;
}

static void words_block(Ui *ui, Rect *area, TextStyle style, const char *text, int most_lines, double gap) {
    if (*text)
        paragraph(ui, cut_top(area, paragraph_size(ui, style, text, area->w, most_lines).y, gap), style,
                  text);
}

// A long caption is set smaller, down to what the back row can read.
static TextStyle caption_style(const Ui *ui, const char *caption, double size, Vec2 room) {
    TextStyle style = {FONT_REGULAR, size, ui->theme->dim, ALIGN_LEFT};
    while (style.size > TEXT_BODY &&
           paragraph_size(ui, style, caption, room.x, MOST_CAPTION_LINES).y > room.y)
        style.size--;
    return style;
}

// Draws the title and the caption, and cuts them off the top of `area`.
static void slide_heading(Player *player, Rect *area) {
    Ui *ui = player->ui;
    const Slide *slide = player->slide;
    const char *title = slide_words(slide, WORDS_TITLE), *caption = slide_words(slide, WORDS_CAPTION);
    cut_top(area, *title ? 4 : 0, 0);
    words_block(ui, area, title_style(ui, title, TITLE_SIZE, LEAST_TITLE_SIZE, area->w), title, 2, 4);
    const double height = area->h;
    const Vec2 room = {area->w, CAPTION_SHARE * height};
    words_block(ui, area, caption_style(ui, caption, CAPTION_SIZE, room), caption, MOST_CAPTION_LINES, 0);
    player->caption_overflows = height - area->h > room.y;
    cut_top(area, *title || *caption ? 14 : 0, 0);
}

bool slide_title_page(Ui *ui, const Slide *slide, Rect area) {
    const char *title = slide_words(slide, WORDS_TITLE), *caption = slide_words(slide, WORDS_CAPTION);
    area = rect_inset(area, area.w * 0.06, 0);
    const TextStyle large = title_style(ui, title, 54, 38, area.w);
    const double heading = paragraph_size(ui, large, title, area.w, 3).y + 32;
    const TextStyle small = caption_style(ui, caption, 22, (Vec2){area.w, area.h - heading - 6});
    const double height = heading + paragraph_size(ui, small, caption, area.w, MOST_CAPTION_LINES).y;
    const bool fits = height + 6 <= area.h;
    cut_top(&area, fmax(0, area.h - height) * 0.46, 0);
    words_block(ui, &area, large, title, 3, 14);
    const double rule_x = paragraph_is_right_to_left(ui, title) ? rect_right(area) - 74 : area.x + 2;
    draw_panel(&ui->draw, (Rect){rule_x, cut_top(&area, 4, 20).y, 72, 4}, 2, ui->theme->curves[0]);
    words_block(ui, &area, small, caption, MOST_CAPTION_LINES, 0);
    return fits;
}

double slide_scale(const Frame *frame) {
    if (frame->width < UPRIGHT_SLIDE_WIDTH * frame->density && frame->height > 1.4 * frame->width)
        return (double)frame->width / UPRIGHT_SLIDE_WIDTH;
    return fmin((double)frame->width / LEAST_SLIDE_WIDTH, (double)frame->height / SLIDE_HEIGHT);
}

static void draw_footer(Ui *ui, SlideFooter footer, Rect row) {
    const size_t count = footer.count, number = footer.number;
    if (count > 1) {
        const double share = (double)number / (double)count;
        if (!ui->is_printed)
            draw_box(&ui->draw,
                     (Rect){0, ui->window.h - PROGRESS_HEIGHT, ui->window.w * share, PROGRESS_HEIGHT}, 0,
                     ui->theme->curves[0]);
        const int typed = footer.typed_number;
        const TextStyle style = {typed ? FONT_BOLD : FONT_REGULAR, TEXT_BODY,
                                 typed ? ui->theme->text : ui->theme->dim, ALIGN_RIGHT};
        cut_right(&row,
                  label(ui, row, style,
                        typed > (int)count
                            ? ui_format(ui, "There is no slide %d. Tab reaches the controls", typed)
                        : typed ? ui_format(ui, "Enter goes to %d / %zu", typed, count)
                                : ui_format(ui, "%zu / %zu", number, count)),
                  MARGIN);
    }
    if (footer.fault)
        label(ui, row, (TextStyle){FONT_REGULAR, TEXT_BODY, ui->theme->fault, ALIGN_LEFT}, footer.fault);
}

static Rect within_margins(const Ui *ui) {
    return rect_inset(ui->window, round(clamp((ui->window.w - 640) * 0.11, MARGIN, 40)), 0);
}

Rect slide_footer_row(const Player *player) {
    Rect area = within_margins(player->ui);
    return cut_bottom(&area, area.w < NARROW_SCENE ? FOOT_FOR_FINGERS : FOOT, 0);
}

// A dot for each click of the slide, cut off the left of `row`.
static void step_dots(const Player *player, Rect *row) {
    Ui *ui = player->ui;
    const size_t last = slide_last_step(player->slide) > 0 ? slide_clicks(player->slide) : 0;
    const double spacing = fmin(DOT_SPACING, 0.5 * row->w / (double)(last + 1));
    for (size_t i = 0; last > 0 && i <= last; i++)
        draw_circle(&ui->draw, rect_at(cut_left(row, spacing, i == last ? MARGIN : 0), 0.25, 0.5),
                    spacing / 4, color_fade(ui->theme->text, i <= player_step(player) ? 1 : 0.25));
}

static bool shows_board(const Slide *slide) {
    return board_is_shown(slide) && slide->step == slide_last_step(slide);
}

bool slide_shows_demo(const Slide *slide) {
    return shows_board(slide) || slide_has_demo(slide);
}

void slide_demo_view(Player *player, Rect area) {
    Ui *ui = player->ui;
    const DrawState before =
        draw_opacity(&ui->draw, player->arrival.has_new_scene ? player_arrival(player) : 1);
    // Without a body a slide always has the room that its scene was made for.
    const double scale = slide_has_body(player->slide) || player->slide->goal
                             ? clamp(fmin(area.w / clamp(within_margins(ui).w,
                                                         UPRIGHT_SLIDE_WIDTH - 2 * MARGIN, LEAST_SCENE_WIDTH),
                                          area.h / LEAST_SCENE_HEIGHT),
                                     0.4, 1)
                             : 1;
    if (player->body)
        body_scene_begin(player->body, ui);
    const UiZoom zoom = ui_zoom_begin(ui, scale);
    if (shows_board(player->slide)) {
        const Stage stage = player_stage(player);
        board_draw(&player->exercise, &stage, rect_scale(area, 1 / scale));
    } else {
        player_draw_scene(player, rect_scale(area, 1 / scale));
    }
    ui_zoom_end(ui, &zoom);
    if (player->body)
        body_scene_end(player->body, ui);
    ui->draw.state = before;
}

Rect slide_words_view(Player *player) {
    Rect area = within_margins(player->ui);
    cut_top(&area, TOP, 0);
    cut_bottom(&area, slide_footer_row(player).h, 0);
    player->body_overflows = false;
    if (slide_is_title_page(player->slide)) {
        player->caption_overflows = !slide_title_page(player->ui, player->slide, area);
        return (Rect){0};
    }
    slide_heading(player, &area);
    if (!player->slide->goal)
        slide_body_draw(player, &area);
    else if (!slide_shows_demo(player->slide))
        cut_top(&area, area.h + slide_column_draw(player, area, GOAL_TEXT_SIZE, true), 0);
    else if (area.w < NARROW_SCENE)
        cut_top(&area,
                slide_column_draw(player, (Rect){area.x, area.y, area.w, area.h / 2}, GOAL_TEXT_SIZE, true),
                GAP);
    else
        slide_column_draw(player, cut_left(&area, round(0.38 * area.w), 2 * GAP), GOAL_TEXT_SIZE, true);
    return area;
}

void slide_view(Player *player, SlideFooter footer) {
    Ui *ui = player->ui;
    const Rect area = slide_words_view(player);
    if (area.h > 0)
        slide_demo_view(player, area);
    Rect foot = slide_footer_row(player);
    cut_left(&foot, footer.indent, 0);
    if (!player->is_recorded)
        step_dots(player, &foot);
    draw_footer(ui, footer, foot);
}
