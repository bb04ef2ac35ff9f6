// The main moving things of every scene and view, found in pictures from `easel render`. A figure is a solid
// patch of one colour and of a least size, which is not in the same place at a second moment. That leaves out
// badges and controls, and does not depend on the layout.
#include "base/memory.h"
#include "support/check.h"
#include "support/program.h"
#include "ui/theme.h"

#include <png.h>
#include <stdlib.h>
#include <string.h>

enum { WIDTH = 960, HEIGHT = 540, PIXELS = WIDTH * HEIGHT };

typedef struct {
    const char *name;
    Color color;
    int thickness, length; // in pixels, at least: of a disc that fits in it, and of its bounds' longer side
    int count;             // at least; 0 means 1
    int tolerance;         // of the colour, summed over the channels; 0 means exact
} Figure;

typedef struct {
    int left, top, right, bottom, area;
} Patch;

typedef ARRAY_OF(Patch) Patches;

static Color *render(const char *options, double seconds) {
    const Path path = scratch_path("figure.png");
    Run run =
        run_shell("easel render t 't^2' smoothstep --show scene --size %dx%d --scene %s --time %g -o '%s'",
                  WIDTH, HEIGHT, options, seconds, path.text);
    if (run.status != 0)
        fail_msg("%s: %s", options, text_of(&run.err));
    run_free(&run);
    png_image image = {.version = PNG_IMAGE_VERSION};
    Color *pixels = memory_new(PIXELS, sizeof *pixels);
    assert_true(png_image_begin_read_from_file(&image, path.text));
    assert_int_equal(image.width * image.height, PIXELS);
    image.format = PNG_FORMAT_RGBA;
    assert_true(png_image_finish_read(&image, NULL, pixels, 0, NULL));
    return pixels;
}

static bool has_color(const Color *pixels, int x, int y, const Figure *figure) {
    if (x < 0 || x >= WIDTH || y < 0 || y >= HEIGHT)
        return false;
    const Color a = pixels[y * WIDTH + x], b = figure->color;
    return abs(a.r - b.r) + abs(a.g - b.g) + abs(a.b - b.b) <= 3 + figure->tolerance;
}

static bool disc_fits(const Color *pixels, int x, int y, const Figure *figure) {
    const int radius = figure->thickness / 2;
    if (!has_color(pixels, x, y, figure))
        return false;
    for (int down = -radius; down <= radius; down++)
        for (int across = -radius; across <= radius; across++)
            if (across * across + down * down <= radius * radius &&
                !has_color(pixels, x + across, y + down, figure))
                return false;
    return true;
}

// Clears the marks that are connected to `first`, and returns their patch.
static Patch take_patch(bool *marks, int first, int *stack) {
    Patch patch = {.left = WIDTH, .top = HEIGHT};
    int count = 0;
    marks[first] = false;
    for (stack[count++] = first; count > 0;) {
        const int at = stack[--count], x = at % WIDTH, y = at / WIDTH;
        patch =
            (Patch){x < patch.left ? x : patch.left, y < patch.top ? y : patch.top,
                    x > patch.right ? x : patch.right, y > patch.bottom ? y : patch.bottom, patch.area + 1};
        for (int i = 0; i < 9; i++) {
            const int next = at + (i / 3 - 1) * WIDTH + i % 3 - 1;
            if (next >= 0 && next < PIXELS && marks[next]) {
                marks[next] = false;
                stack[count++] = next;
            }
        }
    }
    return patch;
}

static Patches find_patches(const Color *pixels, const Figure *figure) {
    bool *marks = memory_new(PIXELS, sizeof *marks);
    int *stack = memory_new(PIXELS, sizeof *stack);
    for (int i = 0; i < PIXELS; i++)
        marks[i] = disc_fits(pixels, i % WIDTH, i / WIDTH, figure);
    Patches patches = {0};
    for (int i = 0; i < PIXELS; i++) {
        if (!marks[i])
            continue;
        const Patch patch = take_patch(marks, i, stack);
        const int length = figure->length - figure->thickness;
        if (patch.right - patch.left >= length || patch.bottom - patch.top >= length)
            ARRAY_PUSH(patches, patch);
    }
    free(stack);
    free(marks);
    return patches;
}

static bool check_figure(const char *options, const Color *shown, const Color *other, const Figure *figure) {
    const Patches here = find_patches(shown, figure), there = find_patches(other, figure);
    int moved = 0;
    for (size_t i = 0; i < here.count; i++) {
        bool stays = false;
        for (size_t k = 0; k < there.count; k++)
            stays |= memcmp(&here.items[i], &there.items[k], sizeof(Patch)) == 0;
        moved += !stays;
    }
    const int wanted = figure->count ? figure->count : 1;
    if (moved < wanted)
        print_error("%s: wanted %d of %s; found %zu, of which %d moved\n", options, wanted, figure->name,
                    here.count, moved);
    free(here.items);
    free(there.items);
    return moved >= wanted;
}

// The figures are whole at `seconds`. Their list ends with one that has no name.
static void check_view(const char *options, double seconds, double other_seconds, const Figure *figures) {
    Color *shown = render(options, seconds), *other = render(options, other_seconds);
    bool has_all = true;
    for (; figures->name; figures++)
        has_all &= check_figure(options, shown, other, figures);
    free(shown);
    free(other);
    assert_true(has_all);
}

#define VIEW(options, seconds, other_seconds, ...)                                                           \
    check_view(options, seconds, other_seconds, (const Figure[]){__VA_ARGS__, {0}})

#define BLUE (DARK_THEME.curves[0])
#define ORANGE (DARK_THEME.curves[1])
#define GREEN (DARK_THEME.curves[2])
#define YELLOW (DARK_THEME.curves[4])
#define VIOLET (DARK_THEME.curves[5])
#define CYAN (DARK_THEME.curves[7])
#define TEXT (DARK_THEME.text)

TEST(playground_and_edit) {
    VIEW("playground", 0.8, 0.3, {"A's ball", BLUE, 14, 14}, {"B's ball", ORANGE, 14, 14},
         {"A's ball and its dot on the graph", BLUE, 9, 9, 2},
         {"the played part of A's graph", BLUE, 1, 120});
    VIEW("edit", 0.8, 0.3, {"the ball", BLUE, 16, 16}, {"the ball and the three graphs' dots", BLUE, 7, 7, 4},
         {"the played parts of the graphs", BLUE, 1, 120, 3});
}

TEST(preview) {
    const Color surface = color_mix(DARK_THEME.grid, DARK_THEME.dim, 0.08);
    VIEW("preview --set specimen=modal", 1.3, 0.3, {"the dialogs", surface, 8, 120, 3},
         {"a dialog's button", BLUE, 5, 50});
    VIEW("preview --set specimen=drawer", 1.3, 0.3, {"the drawers", surface, 30, 150, 3});
    VIEW("preview --set specimen=toast", 1.3, 0.3, {"the toasts", surface, 8, 140, 3});
    VIEW("preview --set specimen=toggle", 1.3, 0.3, {"the knobs", {255, 255, 255, 255}, 16, 16, 3},
         {"a track", BLUE, 16, 20});
    VIEW("preview --set specimen=dropdown", 1.3, 0.3, {"the lists", surface, 40, 50, 3});
    VIEW("preview --set specimen=button", 1.3, 0.3, {"the button", BLUE, 10, 100});
    VIEW("preview --set specimen=progress", 1.3, 0.3, {"the bar", BLUE, 7, 100});
    VIEW("preview --set specimen=colour", 1.3, 0.3, {"the cards", {0xff, 0xc9, 0x4d, 255}, 30, 120, 3});
    VIEW("preview --set specimen=rotation", 1.3, 0.3, {"the pointer", BLUE, 4, 16});
    VIEW("preview --set specimen=jump", 1.3, 0.3, {"the jumper", BLUE, 16, 30});
    VIEW("preview --set specimen=car-door", 1.3, 0.3, {"the door", BLUE, 6, 50});
    VIEW("preview --set specimen=list", 1.6, 0.3, {"the rows", surface, 8, 120, 15});
    VIEW("preview --set specimen=shake", 1.6, 0.02, {"the figure", BLUE, 10, 30});
}

TEST(smoothing) {
    VIEW("smoothing --set view=race", 1, 0.3, {"the slow follower", ORANGE, 22, 22},
         {"the fast follower", BLUE, 22, 22}, {"the slow follower's graph", ORANGE, 1, 150});
    VIEW("smoothing --set view=feel-it", 1, 0.3, {"the slow game's player", ORANGE, 10, 18},
         {"the fast game's player", BLUE, 10, 18});
    VIEW("smoothing --set view=lerp", 1, 0.1, {"the steps' dots", BLUE, 8, 8, 2},
         {"the steps' lines", BLUE, 1, 50, 2});
    VIEW("smoothing --set view=zeno", 1, 0.3, {"the ball", BLUE, 11, 11}, {"a hop", BLUE, 1, 250});
    VIEW("smoothing --set view=decay", 0.3, 1, {"the dots that decay", BLUE, 7, 7, 100},
         {"their count's graph", BLUE, 1, 60});
    VIEW("smoothing --set view=spring", 1, 0.3, {"the exact mass", BLUE, 22, 22},
         {"Euler's mass", ORANGE, 22, 22}, {"the coils", DARK_THEME.dim, 1, 150, 2, 150});
    VIEW("smoothing --set view=converter", 1, 0.1, {"the graph", BLUE, 1, 120});
}

TEST(transitions) {
    VIEW("transitions --set view=compare", 0, 1.5,
         {"the first game's Play button", color_mix(DARK_THEME.raised, BLUE, 0.4), 3, 50},
         {"the second game's Play button", color_mix(DARK_THEME.raised, ORANGE, 0.4), 3, 50});
    VIEW("transitions --set view=game", 0, 1.5,
         {"the Play button", color_mix(DARK_THEME.raised, BLUE, 0.4), 8, 100},
         {"the other buttons", color_mix(DARK_THEME.raised, BLUE, 0.08), 8, 100, 2});
    VIEW("transitions --set view=stagger", 1.7, 0.3, {"the entries", DARK_THEME.grid, 8, 180, 7});
}

TEST(paths) {
    VIEW("paths --set view=movers", 1, 2.3, {"A's mover", BLUE, 5, 22}, {"B's mover", ORANGE, 5, 22});
    VIEW("paths --set view=axes", 1, 2.3, {"the mover", TEXT, 20, 20},
         {"the mover and its dots on the two graphs", TEXT, 5, 5, 3});
    VIEW("paths --set view=dope-sheet", 1.4, 0.3, {"the box", VIOLET, 40, 40}, {"the playhead", TEXT, 1, 35});
}

TEST(range) {
    VIEW("range --set view=damage", 2, 1, {"the bar", BLUE, 12, 60}, {"the knob", TEXT, 11, 11},
         {"the bar and the dots on the graph and the output", BLUE, 9, 9, 3});
    VIEW("range --set view=temperature", 2, 1, {"the mercury", ORANGE, 6, 100});
    VIEW("range --set view=light", 2, 1, {"the guide line and the ring", TEXT, 1, 100, 2, 200},
         {"the dots on the graph and the output", YELLOW, 9, 9, 2});
    VIEW("range --set view=utility", 2, 1, {"the winner's bar", CYAN, 50, 50});
    VIEW("range --set view=heights", 2, 1, {"the bar", GREEN, 7, 100});
}

TEST(suspension) {
    VIEW("suspension --set view=vans", 8.6, 3, {"the curve's van", BLUE, 20, 110},
         {"Hooke's van", TEXT, 20, 110}, {"the PID's van", DARK_THEME.dim, 20, 110, 1, 80},
         {"the wheels", color_mix(DARK_THEME.grid, DARK_THEME.dim, 0.3), 3, 26, 4});
    VIEW("suspension --set view=spheres", 3, 0.3, {"A's sphere", BLUE, 40, 40},
         {"B's sphere", ORANGE, 40, 40});
}

TEST(drive) {
    VIEW("drive --set view=all-curves", 20, 10, {"the car", BLUE, 3, 20},
         {"the speed's graph", TEXT, 1, 50, 1, 100});
    VIEW("drive --set view=torque", 20, 10, {"the car", BLUE, 3, 20});
}

TEST(particles) {
    VIEW("particles", 0.1, 2, {"A's particles", BLUE, 9, 80, 1, 150},
         {"B's particles", ORANGE, 9, 80, 1, 150});
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(playground_and_edit), cmocka_unit_test(preview), cmocka_unit_test(smoothing),
        cmocka_unit_test(transitions),         cmocka_unit_test(paths),   cmocka_unit_test(range),
        cmocka_unit_test(suspension),          cmocka_unit_test(drive),   cmocka_unit_test(particles),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
