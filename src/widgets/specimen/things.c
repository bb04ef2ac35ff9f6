// Specimens that are things in motion. The origin is the middle of the screen.
#include "base/number.h"
#include "widgets/specimen/frame.h"

// `turns` clockwise from straight up.
static Vec2 around(Vec2 centre, double turns, double radius) {
    return (Vec2){centre.x + radius * sin(TAU * turns), centre.y - radius * cos(TAU * turns)};
}

// A dial, turned three quarters of the way round.
void draw_rotation(const SpecimenFrame *frame) {
    enum { TICKS = 24 };
    Ui *ui = frame->ui;
    const Vec2 centre = {0, 0};
    const double turn = lerp(-0.375, 0.375, frame->value);
    for (int tick = 0; tick <= TICKS; tick++) {
        const double at = lerp(-0.375, 0.375, (double)tick / TICKS);
        draw_line(&ui->draw, around(centre, at, tick % 6 ? 80 : 76), around(centre, at, 88), 2.5,
                  at <= turn + 1e-3 ? frame->color : ui->theme->grid);
    }
    draw_circle(&ui->draw, centre, 66, ui->theme->raised);
    for (int ridge = 0; ridge < 18; ridge++)
        draw_line(&ui->draw, around(centre, turn + ridge / 18.0, 58), around(centre, turn + ridge / 18.0, 63),
                  3, ui->theme->grid);
    draw_circle(&ui->draw, centre, 52, ui->theme->panel);
    draw_line(&ui->draw, around(centre, turn, 28), around(centre, turn, 44), 5, frame->color);
    specimen_text(frame, centre, (TextStyle){FONT_MONO, 13, ui->theme->text, ALIGN_CENTRE},
                  ui_format(ui, "%d°", (int)round(270 * frame->value)));
}

static void draw_jumper(const SpecimenFrame *frame, Rect body) {
    const double size = sqrt(body.w * body.h);
    draw_box(&frame->ui->draw, body, 0.32 * size, frame->color);
    for (int eye = -1; eye <= 1; eye += 2)
        draw_circle(&frame->ui->draw, rect_at(body, 0.5 + 0.18 * eye, 0.38), 0.075 * size,
                    frame->ui->theme->background);
}

// It stretches with its speed, keeps its area, and squashes against the ground where the curve dips under 0.
// The jumper is a metre tall, and is drawn smaller where its jump would not fit.
void draw_jump(const SpecimenFrame *frame) {
    Ui *ui = frame->ui;
    const double ground = fmin(rect_bottom(frame->screen) - 20, 130),
                 size = fmin(40, (ground - frame->screen.y - 16) / (frame->height + 1)),
                 apex = size * frame->height, height = apex * fmax(0, frame->value),
                 speed = clamp(fabs(frame->speed), 0, 4);
    const double nearness = clamp(1 - height / (0.35 * size), 0, 1);
    const double squash =
        clamp(-3 * frame->value, 0, 0.55) + nearness * (frame->speed < 0 ? 0.14 : 0.05) * speed;
    const double tall = clamp(1 + 0.12 * speed * (1 - nearness) - squash, 0.4, 1.5);
    draw_box(&ui->draw, (Rect){frame->screen.x, ground, frame->screen.w, frame->screen.h}, 0,
             ui->theme->raised);
    draw_dashes(&ui->draw, (Vec2){-56, ground - apex}, (Vec2){56, ground - apex}, 1,
                color_fade(ui->theme->dim, 0.5));
    specimen_text(frame, (Vec2){62, ground - apex}, (TextStyle){FONT_MONO, 10, ui->theme->dim, ALIGN_LEFT},
                  ui_format(ui, "%s m", number_rounded(frame->height, 2).text));
    const double shadow = size * lerp(1.1, 0.5, clamp(frame->value, 0, 1));
    draw_box(&ui->draw, rect_around((Vec2){0, ground + 5}, shadow, 6), 3, (Color){0, 0, 0, 70});
    draw_jumper(frame, (Rect){-size / tall / 2, ground - height - size * tall, size / tall, size * tall});
}

// From above. At 1 the door is shut, and past that the whole car takes the knock.
void draw_door(const SpecimenFrame *frame) {
    Ui *ui = frame->ui;
    const Theme *theme = ui->theme;
    const Color body = color_mix(theme->grid, theme->dim, 0.3),
                glass = color_mix(theme->background, theme->raised, 0.5);
    const DrawState before = draw_transform(&ui->draw, (Vec2){24 + 40 * fmax(0, frame->value - 1), 0}, 1);
    for (int wheel = 0; wheel < 4; wheel++)
        draw_box(&ui->draw, rect_around((Vec2){wheel % 2 ? 42 : -42, wheel < 2 ? -60 : 58}, 12, 30), 4,
                 theme->grid);
    draw_box(&ui->draw, (Rect){-44, -98, 88, 196}, 30, body);
    for (int side = -1; side <= 1; side += 2) {
        draw_box(&ui->draw, rect_around((Vec2){24 * side, -89}, 16, 5), 2.5, theme->text);
        draw_box(&ui->draw, rect_around((Vec2){24 * side, 91}, 16, 4), 2, theme->dim);
    }
    draw_polygon(&ui->draw, (Vec2[]){{-35, -46}, {35, -46}, {29, -20}, {-29, -20}}, 4, glass);
    draw_polygon(&ui->draw, (Vec2[]){{-28, 46}, {28, 46}, {33, 66}, {-33, 66}}, 4, glass);
    draw_box(&ui->draw, (Rect){-28, -16, 56, 58}, 6, color_mix(body, theme->text, 0.1));
    draw_box(&ui->draw, (Rect){-44, -38, 11, 64}, 2, theme->background);

    const Vec2 hinge = {-41, -38};
    const double turn = 0.5 + 0.17 * (1 - fmin(frame->value, 1));
    const Vec2 edge = around(hinge, turn, 62), handle = around(around(hinge, turn, 48), turn + 0.25, 5.5);
    draw_line(&ui->draw, hinge, edge, 8, frame->color);
    draw_line(&ui->draw, handle, around(handle, turn, 8), 2.5, theme->text);
    draw_line(&ui->draw, around(hinge, turn, 6), around(around(hinge, turn, 9), turn + 0.25, 12), 4,
              frame->color);
    ui->draw.state = before;
}

// A row of towers, which is wider than the screen so that no shake shows its end.
static void draw_skyline(const SpecimenFrame *frame, uint64_t seed, double ground, double tallest,
                         Color color) {
    enum { PITCH = 34 };
    const int reach = (int)fmin(frame->screen.w / 2 / PITCH + 3, 60);
    for (int i = -reach; i < reach; i++) {
        const double height = tallest * lerp(0.35, 1, random_unit(seed, (uint64_t)i + 100));
        draw_box(&frame->ui->draw,
                 (Rect){PITCH * (i + 0.5 * (double)seed), ground - height, PITCH - 5, height + 8}, 3, color);
    }
}

// The world moves, what is far less than what is near, and the marks of the camera's frame do not.
void draw_camera_shake(const SpecimenFrame *frame) {
    Ui *ui = frame->ui;
    const Theme *theme = ui->theme;
    const Rect screen = frame->screen;
    const double ground = 52;
    const Vec2 step = vec2_scale(frame->shake, 6);
    const DrawState before = draw_move(&ui->draw, step, 1);
    draw_circle(&ui->draw, (Vec2){58, -66}, 14, theme->grid);
    draw_skyline(frame, 1, ground, 104, color_mix(theme->background, theme->raised, 0.6));
    draw_move(&ui->draw, step, 1);
    draw_skyline(frame, 2, ground, 64, theme->raised);
    draw_move(&ui->draw, step, 1);
    draw_box(&ui->draw, (Rect){screen.x - 48, ground, screen.w + 96, screen.h}, 0, theme->grid);
    for (int crate = 0; crate < 3; crate++)
        draw_box(&ui->draw, (Rect){34 + 11 * crate, ground - (crate == 1 ? 41 : 20), 20, 20}, 3,
                 color_mix(theme->grid, theme->dim, 0.45));
    draw_jumper(frame, (Rect){-44, ground - 36, 36, 36});
    ui->draw.state = before;
    for (int corner = 0; corner < 4; corner++) {
        const Vec2 at = rect_at(rect_inset(screen, 12, 12), corner % 2, corner > 1);
        const Vec2 arm = {corner % 2 ? -10 : 10, corner > 1 ? -10 : 10};
        draw_stroke(&ui->draw, (Vec2[]){{at.x + arm.x, at.y}, at, {at.x, at.y + arm.y}}, 3, 1.5, theme->dim);
    }
}
