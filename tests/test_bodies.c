// A body's Markdown, its fit, its steps and its ties to the demo, by what is drawn.
#include "support/body.h"
#include "support/check.h"

#include <string.h>

#define assert_color(got, wanted) assert_true(memcmp((Color[]){got}, (Color[]){wanted}, sizeof(Color)) == 0)

static Rect box_of(const BodyRig *rig, const char *text) {
    return rig_text(rig, text).box;
}

static const char *repeated(const char *before, const char *each, int count, const char *after) {
    static char text[2 * MOST_BODY_BYTES];
    Text built = {0};
    text_append(&built, before);
    for (int i = 0; i < count; i++)
        text_append(&built, each);
    text_format_into(text, sizeof text, "%s%s", text_of(&built), after);
    text_free(&built);
    return text;
}

static size_t count_of(const BodyRig *rig, const char *text) {
    int count = 0;
    while (rig_find(rig, text, count))
        count++;
    return (size_t)count;
}

static void assert_within_width(const BodyRig *rig) {
    const DrawCommands *commands = rig_commands(rig);
    for (size_t i = 0; i < commands->count; i++)
        if (commands->items[i].kind == DRAW_TEXT)
            assert_true(commands->items[i].box.x > -0.01 &&
                        rect_right(commands->items[i].box) < rig->area.w + 0.01);
}

TEST(spans_have_their_fonts) {
    const BodyRig *rig =
        rig_show("plain **bold** *slanted* ***both*** `code` [term](#C) [site](https://example.org)");
    assert_int_equal(rig_text(rig, "plain").font, FONT_REGULAR);
    assert_int_equal(rig_text(rig, "bold").font, FONT_BOLD);
    assert_int_equal(rig_text(rig, "slanted").font, FONT_ITALIC);
    assert_int_equal(rig_text(rig, "both").font, FONT_BOLD_ITALIC);
    assert_int_equal(rig_text(rig, "code").font, FONT_MONO);
    assert_color(rig_text(rig, "term").color, DARK_THEME.curves[2]);
    assert_color(rig_text(rig, "site").color, DARK_THEME.text);
}

TEST(what_is_not_markup_stays_text) {
    static const char *const texts[] = {"$5 and $6\n",     "from $5-$10 a month\n",
                                        "5 $ or 6 $\n",    "<b>a</b> <script>b()</script>\n",
                                        "a &unknown; b\n", "{{ w }}\n"};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        BodyRig *rig = rig_show(texts[i]);
        assert_string_equal(rig_words(rig), texts[i]);
        assert_string_equal(rig_faults(rig), "");
    }
    assert_string_equal(rig_words(rig_show("`$a$` \\$b\\$ &lt; &#x3c;")), "$a$ $b$ < <\n");
    assert_string_equal(rig_words(rig_show("$5 buys $x^2$ and $ \\pi $")),
                        "$5 buys x to the power 2 and π\n");
}

TEST(markdown_does_not_reach_into_maths) {
    BodyRig *rig = rig_show("$$\na_1 * b\n+ c_2 * d\n=\n1$$\n\n| x | y |\n|---|---|\n| $|a|$ | b |");
    assert_string_equal(rig_faults(rig), "");
    assert_string_equal(rig_words(rig), "a sub 1 ∗ b + c sub 2 ∗ d = 1\nx; y\n|a|; b\n");
}

TEST(no_line_is_joined_or_dropped) {
    const BodyRig *rig = rig_show("one\ntwo\r\nthree");
    assert_true(box_of(rig, "one").y < box_of(rig, "two").y && box_of(rig, "two").y < box_of(rig, "three").y);
    rig = rig_show(repeated("", "- item\n", 20, ""));
    assert_true(rig->fit.fits);
    assert_int_equal(count_of(rig, "item"), 20);
    assert_int_equal(count_of(rig, "•"), 20);
}

TEST(lists_nest_and_count) {
    BodyRig *rig = rig_show("9. nine\n   - inner\n1. ten\n1.");
    assert_string_equal(rig_words(rig), "9. nine\n– inner\n10. ten\n11. \n");
    assert_near(box_of(rig, "nine").x, box_of(rig, "ten").x, 0);
    assert_true(box_of(rig, "inner").x > box_of(rig, "nine").x + RIG_TEXT_SIZE);
    assert_near(rect_right(box_of(rig, "9.")), rect_right(box_of(rig, "10.")), 1e-9);
    assert_near(box_of(rig, "10.").y, box_of(rig, "ten").y, 1e-9);
}

TEST(a_table_lines_up_and_wraps) {
    BodyRig *rig = rig_show(
        repeated("| a | b | c |\n|:--|--:|:-:|\n| left | right | ", "mid ", 40, "|\n| 1 | 2 | 3 | 4 |"));
    assert_near(box_of(rig, "a").x, box_of(rig, "left").x, 1e-9);
    assert_near(rect_right(box_of(rig, "b")), rect_right(box_of(rig, "right")), 1e-9);
    assert_near(rect_centre(box_of(rig, "c")).x, rect_centre(box_of(rig, "3")).x, 1e-9);
    assert_int_equal(count_of(rig, "mid"), 40);
    assert_true(rig_find(rig, "mid", 39)->box.y < box_of(rig, "3").y);
    assert_within_width(rig);
    assert_string_equal(rig_faults(rig),
                        "4: this row has 4 cells, and the table 3 columns; \\| shows a bar\n");
}

TEST(code_keeps_its_lines_and_tabs_and_is_tinted) {
    BodyRig *rig =
        rig_show("```c\nif (x1) // note 7\n\tgo(\"// 8\", 2.5e-3);\n\nab\tend /* $a$\nstill */ out\n```");
    const double column = box_of(rig, "if").w / 2, line = box_of(rig, "go").y - box_of(rig, "if").y;
    assert_near(box_of(rig, "go").x - box_of(rig, "if").x, 4 * column, 0.01);
    assert_near(box_of(rig, "end").x, box_of(rig, "go").x, 0.01);
    assert_near(box_of(rig, "ab").y - box_of(rig, "go").y, 2 * line, 0.01);
    for (const char *const *dim = (const char *[]){"note", "7", "still", "$", NULL}; *dim; dim++)
        assert_color(rig_text(rig, *dim).color, DARK_THEME.dim);
    for (const char *const *plain = (const char *[]){"x1", "8", "out", ";", NULL}; *plain; plain++)
        assert_color(rig_text(rig, *plain).color, DARK_THEME.text);
    assert_true(rig_text(rig, "2.5e-3").color.g < DARK_THEME.text.g - 30);
    rig = rig_show("```python\na // b # c\n```");
    assert_color(rig_text(rig, "b").color, DARK_THEME.text);
    assert_color(rig_text(rig, "c").color, DARK_THEME.dim);
}

TEST(faults_name_their_lines) {
    static const char *const cases[][2] = {
        {"a\n\n```\nb\n```\n\n```c\nkept\n",
         "7: this fence is not closed: end the code with a line of ```\n"},
        {"kept\r\n````\r\nb\r\n```\r\n", "2: this fence is not closed: end the code with a line of ```\n"},
        {"- a\n  ~~~\n  b\n  ~~~\n> ```\n> kept\n> ```\n```\n```", ""},
        {"$$a\nb$$\n\n$$ kept\n\nb", "4: this $$ is not closed before its paragraph ends\n"},
        {"a\nkept $\\pi", "2: this $ is not closed on its line by a $ with no space before it\n"},
        {"a\n[kept](#Z)", "2: a colour is a curve's letter, A to H, not \"Z\"\n"},
        {"{{B}} kept\n```\n\n{{factr}}\n```",
         "1: {{B}}: this slide has no card B\n4: {{factr}} is no setting of this scene; did you mean {{factor}}?\n"},
        {"kept\n| a | b |\n|---|---|",
         "3: a table needs a blank line above it, and --- in each cell of this row\n"},
        {"kept\n\n|a|a|a|a|a|a|a|a|a|a|a|a|a|a|a|a|a|\n|---|---|---|---|---|---|---|---|---|---|---|---|---|---|---|---|---|",
         "3: this table has 17 columns; the most is 16\n"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        BodyRig *rig = rig_show(cases[i][0]);
        assert_string_equal(rig_faults(rig), cases[i][1]);
        assert_non_null(rig_find(rig, "kept", 0));
    }
    assert_string_equal(rig_faults(rig_show(repeated("", "a ", 8192, ""))), "");
    assert_string_equal(rig_faults(rig_show(repeated("", "a ", 8192, "b"))),
                        "1: this body has 16385 bytes; the most is 16384\n");
}

TEST(other_scripts_read_their_own_way) {
    const BodyRig *rig = rig_show("- אחד **שתיים** left right שלוש");
    assert_near(rect_right(box_of(rig, "•")), rig->area.w, RIG_TEXT_SIZE);
    const char *const from_left[] = {"שלוש", "left", "right", "שתיים", "אחד", "•"};
    for (size_t i = 1; i < COUNT_OF(from_left); i++)
        assert_true(rect_right(box_of(rig, from_left[i - 1])) < box_of(rig, from_left[i]).x);
    rig = rig_show(repeated("", "文", 100, ""));
    assert_true(rig->fit.fits && rig->fit.text_size == RIG_TEXT_SIZE);
    assert_int_equal(count_of(rig, "文"), 100);
    assert_within_width(rig);
}

TEST(text_shrinks_to_fit_down_to_the_back_row) {
    double size = RIG_TEXT_SIZE;
    for (int lines = 10; lines <= 40; lines++) {
        const BodyRig *rig = rig_show(repeated("", "line\n", lines, ""));
        const double line_height = 1.4, largest = floor(2 * rig->area.h / (line_height * lines)) / 2;
        assert_near(rig->fit.text_size, clamp(largest, TEXT_BODY, RIG_TEXT_SIZE), 0);
        assert_int_equal(rig->fit.fits, largest >= TEXT_BODY);
        size = box_of(rig, "line").h;
    }
    assert_near(size, TEXT_BODY, 0);
}

TEST(what_is_too_much_is_still_all_there) {
    BodyRig *rig = rig_show(repeated("", "line\n", 60, "last"));
    assert_null(rig_find(rig, "last", 0));
    rig_send(rig, (Event){EVENT_POINTER_MOVE, {100, 100}});
    rig_send(rig, (Event){EVENT_WHEEL, {100, 100}, .wheel = -100});
    assert_true(box_of(rig, "last").y < rig->area.h);
    const char *const wide[][3] = {
        {"```\n", "1+", "\n```"}, {"$$", "1+", "$$"}, {"a $", "1+", "$"}, {"", "1", ""}};
    for (size_t i = 0; i < COUNT_OF(wide); i++) {
        rig = rig_show(repeated(wide[i][0], wide[i][1], 90, wide[i][2]));
        assert_false(rig->fit.fits);
        assert_int_equal(count_of(rig, "1"), 90);
        assert_within_width(rig);
    }
}

static void show_at(BodyRig *rig, size_t from, size_t to, double progress) {
    rig->moment = (BodyMoment){to, from, progress};
    rig_draw(rig);
}

TEST(a_step_arrives_and_dims_earlier_formulas_without_moving_them) {
    BodyRig *rig = rig_show("words\n\n$$1$$");
    rig_add_step(rig, (BodyPart){.text = repeated("$$2$$\n\n", "more\n", 20, "")});
    const DrawCommand dimmed = rig_text(rig, "1"), arrived = rig_text(rig, "2");
    assert_true(dimmed.color.g < 130 && rig->fit.text_size < RIG_TEXT_SIZE);
    assert_color(arrived.color, DARK_THEME.text);
    assert_color(rig_text(rig, "words").color, DARK_THEME.text);
    show_at(rig, 0, 1, 0.3);
    assert_true(rig_text(rig, "2").color.a < 200 && box_of(rig, "2").y > arrived.box.y + 1);
    show_at(rig, 1, 0, 1);
    assert_null(rig_find(rig, "2", 0));
    assert_color(rig_text(rig, "1").color, DARK_THEME.text);
    assert_memory_equal(&rig_find(rig, "1", 0)->box, &dimmed.box, sizeof(Rect));
}

TEST(shared_terms_glide_to_their_places) {
    BodyRig *rig = rig_show("$$(1 + 2) \\cdot 3 = 7$$");
    const Rect from = box_of(rig, "2");
    rig_add_step(rig, (BodyPart){.replacement = "$$3 = \\frac{8}{(1 + 2)}$$"});
    const Rect to = box_of(rig, "2");
    assert_null(rig_find(rig, "7", 0));
    for (size_t back = 0; back < 2; back++) {
        show_at(rig, back, !back, 0.5);
        assert_int_equal(count_of(rig, "2") + count_of(rig, "3") + count_of(rig, "="), 3);
        assert_int_equal(count_of(rig, "7") + count_of(rig, "8"), 0);
        assert_int_equal(rig_text(rig, "2").color.a, 255);
        assert_near(box_of(rig, "2").x, (from.x + to.x) / 2, 1e-6);
        assert_near(box_of(rig, "2").y, (from.y + to.y) / 2, 1e-6);
    }
    show_at(rig, 0, 1, 0);
    assert_near(box_of(rig, "2").x, from.x, 1e-9);
    assert_int_equal(rig_text(rig, "7").color.a, 255);
}

static const DrawCommand *box_in_color(const BodyRig *rig, Color color) {
    const DrawCommands *commands = rig_commands(rig);
    for (size_t i = 0; i < commands->count; i++)
        if (commands->items[i].kind == DRAW_BOX && commands->items[i].box.x < rig->area.w &&
            memcmp(&commands->items[i].color, &color, 3) == 0)
            return &commands->items[i];
    return NULL;
}

TEST(a_highlight_marks_its_lines_for_one_step) {
    BodyRig *rig = rig_show("```\none\ntwo\nthree\nfour\n```\nwords");
    rig_add_step(rig, (BodyPart){.highlight = {2, 3}});
    const Rect bar = box_in_color(rig, DARK_THEME.curves[0])->box;
    assert_true(box_of(rig, "one").y < bar.y && bar.y < box_of(rig, "two").y - RIG_TEXT_SIZE * 0.7);
    assert_true(box_of(rig, "three").y < rect_bottom(bar) &&
                rect_bottom(bar) < box_of(rig, "four").y - RIG_TEXT_SIZE * 0.7);
    assert_color(rig_text(rig, "three").color, DARK_THEME.text);
    assert_true(rig_text(rig, "four").color.g < 170);
    rig_add_step(rig, (BodyPart){.highlight = {9, 9}});
    assert_null(box_in_color(rig, DARK_THEME.curves[0]));
}

static Vec2 middle_of(Rect text) {
    return (Vec2){text.x + text.w / 2, text.y - text.h / 3};
}

static void drag(BodyRig *rig, Vec2 from, double across) {
    const Vec2 to = {from.x + across, from.y};
    rig_send(rig, (Event){EVENT_POINTER_MOVE, from});
    rig_send(rig, (Event){EVENT_POINTER_DOWN, from, 1});
    rig_send(rig, (Event){EVENT_POINTER_MOVE, to});
    rig_send(rig, (Event){EVENT_POINTER_UP, to});
}

TEST(live_numbers_are_the_demos_own) {
    BodyRig *rig = rig_show("{{factor}} ${{factor}}$ {{t}} {{A}} {{w}}\n```\n{{factor}}\n```");
    Slide *slide = &rig->playback.slide;
    const Setting *factor = scene_setting(slide->scene, "factor");
    slide_set_setting(slide, factor, 0.3);
    slide->weight = 0.125;
    playhead_scrub(&rig->playback.player.playhead, 0.9);
    rig_draw(rig);
    assert_string_equal(rig_words(rig), "0.30 0.30 0.90 0.31 0.125\n0.30\n");
    assert_int_equal(count_of(rig, "0.30"), 3);
    assert_color(rig_text(rig, "0.31").color, DARK_THEME.curves[0]);
    for (int use = 0; use < 3; use++) {
        slide_set_setting(slide, factor, 0.3);
        rig_draw(rig);
        drag(rig, middle_of(rig_find(rig, "0.30", use)->box), 400);
        assert_near(slide_setting(slide, factor), factor->slider_high, 0);
    }
    drag(rig, middle_of(box_of(rig, "0.125")), 150);
    assert_near(slide->weight, 0.625, 0.0051);
    drag(rig, middle_of(rig_find(rig, "0.90", 2)->box), -120);
    assert_near(playhead_share(&rig->playback.player.playhead), 0.5, 1e-9);
    assert_non_null(rig_find(rig, "-0.25", 0));
    assert_null(ui_find(&rig->playback.ui, "number:A"));
}

TEST(a_negative_number_is_bracketed_where_it_would_mislead) {
    assert_int_equal(count_of(rig_show("$x = {{A}} + 1$"), "("), 0);
    assert_int_equal(count_of(rig_show("${{A}}^2 - {{A}} + x{{A}}$"), "("), 3);
    assert_non_null(rig_find(rig_show("${{A}}$"), "−0.50", 0));
}

// The longest stroke of the scene in that colour.
static DrawCommand curve_in(const BodyRig *rig, Color color) {
    const DrawCommands *commands = rig_commands(rig);
    DrawCommand longest = {0};
    for (size_t i = 0; i < commands->count; i++)
        if (commands->items[i].kind == DRAW_STROKE && memcmp(&commands->items[i].color, &color, 3) == 0 &&
            commands->items[i].count > longest.count)
            longest = commands->items[i];
    assert_true(longest.count > 2);
    return longest;
}

TEST(a_term_and_its_curve_light_each_other) {
    const Color a = DARK_THEME.curves[0], b = DARK_THEME.curves[1];
    BodyRig *rig = rig_show("[first](#A) and $\\textcolor{B}{2}$");
    rig->shows_scene = true;
    player_pause_at_still(&rig->playback.player);
    rig_draw(rig);
    const DrawCommand first = curve_in(rig, a), second = curve_in(rig, b);
    const Vec2 on_first = first.points ? first.points[first.count / 8] : (Vec2){0};
    assert_null(box_in_color(rig, a));
    rig_send(rig, (Event){EVENT_POINTER_MOVE, middle_of(box_of(rig, "2"))});
    assert_true(curve_in(rig, b).thickness > 1.2 * second.thickness &&
                curve_in(rig, a).color.a < first.color.a / 2);
    rig_send(rig, (Event){EVENT_POINTER_MOVE, on_first});
    assert_true(rect_contains(box_in_color(rig, a)->box, middle_of(box_of(rig, "first"))));
    assert_null(box_in_color(rig, b));
    rig_send(rig, (Event){EVENT_POINTER_LEAVE});
    assert_null(box_in_color(rig, a));
    assert_color(curve_in(rig, a).color, first.color);
}

static struct Album {
    char asked[64];
    Rect drawn;
} album;

static bool measure_picture(const void *context, const char *path, Vec2 *size, Error *error) {
    (void)context;
    text_format_into(album.asked, sizeof album.asked, "%s", path);
    *size = (Vec2){1000, 2000};
    return strcmp(path, "art/my cat.png") == 0 || error_set(error, "there is no %s", path);
}

static void draw_picture(const void *context, Ui *ui, const char *path, Rect rect) {
    (void)context, (void)ui, (void)path;
    album.drawn = rect;
}

static BodyRig *show_with(const char *text) {
    BodyRig *rig = rig_show(text);
    album = (struct Album){0};
    rig->body.pictures = (BodyPictures){NULL, measure_picture, draw_picture};
    rig_draw(rig);
    return rig;
}

TEST(a_picture_takes_the_room_that_is_left) {
    BodyRig *rig = show_with("above ![a cat](art/my%20cat.png) below");
    assert_near(rig->fit.text_size, RIG_TEXT_SIZE, 0);
    assert_near(rig->fit.height, rig->area.h, 1);
    assert_near(album.drawn.h / album.drawn.w, 2, 1e-9);
    assert_true(box_of(rig, "above").y < album.drawn.y && rect_bottom(album.drawn) < box_of(rig, "below").y);
    assert_string_equal(rig_words(rig), "above\nPicture: a cat\nbelow\n");
    rig = show_with("a\n\n![](dog.png)");
    assert_string_equal(rig_faults(rig), "3: there is no dog.png\n");
    assert_color(rig_text(rig, "Missing").color, DARK_THEME.fault);
}

TEST(a_picture_outside_the_folder_is_never_asked_for) {
    static const char *const texts[] = {"![](../a.png)",
                                        "![](a/../../b.png)",
                                        "![](%2E%2E%2Fa.png)",
                                        "![](/a.png)",
                                        "![](C:a.png)",
                                        "![](https://example.org/a.png)",
                                        "![](<a\\\\.. \\\\b.png>)",
                                        "![a][b]\n\n[b]: ../a.png"};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        assert_contains(rig_faults(show_with(texts[i])), "the document's folder");
        assert_string_equal(album.asked, "");
    }
    assert_true(body_check_path("./a..b/..c.png", NULL));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(spans_have_their_fonts),
        cmocka_unit_test(what_is_not_markup_stays_text),
        cmocka_unit_test(markdown_does_not_reach_into_maths),
        cmocka_unit_test(no_line_is_joined_or_dropped),
        cmocka_unit_test(lists_nest_and_count),
        cmocka_unit_test(a_table_lines_up_and_wraps),
        cmocka_unit_test(code_keeps_its_lines_and_tabs_and_is_tinted),
        cmocka_unit_test(faults_name_their_lines),
        cmocka_unit_test(other_scripts_read_their_own_way),
        cmocka_unit_test(text_shrinks_to_fit_down_to_the_back_row),
        cmocka_unit_test(what_is_too_much_is_still_all_there),
        cmocka_unit_test(a_step_arrives_and_dims_earlier_formulas_without_moving_them),
        cmocka_unit_test(shared_terms_glide_to_their_places),
        cmocka_unit_test(a_highlight_marks_its_lines_for_one_step),
        cmocka_unit_test(live_numbers_are_the_demos_own),
        cmocka_unit_test(a_negative_number_is_bracketed_where_it_would_mislead),
        cmocka_unit_test(a_term_and_its_curve_light_each_other),
        cmocka_unit_test(a_picture_takes_the_room_that_is_left),
        cmocka_unit_test(a_picture_outside_the_folder_is_never_asked_for),
    };
    return cmocka_run_group_tests(tests, NULL, rig_close);
}
