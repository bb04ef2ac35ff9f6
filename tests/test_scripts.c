// Text in other scripts: fonts, shaping, order, wrapping and carets. What is expected follows from the
// Unicode standard, or is what pango-view 1.50 does. The fonts are Debian's; a test is skipped where they are
// not.
#include "base/utf8.h"
#include "host/sdl/fonts.h"
#include "os/file.h"
#include "os/system.h"
#include "render/mesh.h"
#include "support/driver.h"
#include "support/program.h"
#include "ui/typing.h"

#include <stdlib.h>
#include <string.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

#define ARABIC_AND_HEBREW "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf"
#define ARABIC_AND_HEBREW_BOLD "/usr/share/fonts/truetype/dejavu/DejaVuSans-Bold.ttf"
#define CJK "/usr/share/fonts/truetype/wqy/wqy-microhei.ttc"
#define DEVANAGARI "/usr/share/fonts/truetype/lohit-devanagari/Lohit-Devanagari.ttf"
#define THAI "/usr/share/fonts/opentype/tlwg/Loma.otf"

enum { SIZE = 20, MOST_GLYPHS = 64 };
static const TextStyle STYLE = {FONT_REGULAR, SIZE, {255, 255, 255, 255}};

static void add_font(const Driver *d, const char *path) {
    Error error;
    if (system_file_stamp(path) == 0)
        skip();
    if (!fonts_add_fallback(d->fonts, path, &error))
        fail_msg("%s", error.message);
}

typedef struct {
    PlacedGlyph items[MOST_GLYPHS];
    size_t count;
} Glyphs;

static Glyphs glyphs_of(const Driver *d, Font font, const char *text) {
    const PlacedGlyphs placed = fonts_place(d->fonts, font, DIRECTION_OF_TEXT, text, strlen(text));
    Glyphs glyphs = {.count = placed.count};
    assert_in_range(placed.count, 1, MOST_GLYPHS);
    memcpy(glyphs.items, placed.items, placed.count * sizeof *placed.items);
    return glyphs;
}

static void assert_drawn_alike(const Driver *d, const char *text, const char *other) {
    const Glyphs a = glyphs_of(d, FONT_REGULAR, text), b = glyphs_of(d, FONT_REGULAR, other);
    assert_int_equal(a.count, b.count);
    for (size_t i = 0; i < a.count; i++) {
        assert_int_equal(a.items[i].glyph.face, b.items[i].glyph.face);
        assert_int_equal(a.items[i].glyph.code, b.items[i].glyph.code);
        assert_near(vec2_distance(a.items[i].pen, b.items[i].pen), 0, 1e-9);
    }
}

static const char *missing_in(const Driver *d, const char *text) {
    const Span missing = fonts_first_missing(d->fonts, text);
    return ui_format(&d->app->ui, "%.*s", (int)missing.length, text + missing.offset);
}

APP_TEST(the_first_character_without_a_font_is_named) {
    assert_string_equal(missing_in(d, "Αργή, Медленный, đường, e\u0301\u200D\u200F\n\t"), "");
    assert_string_equal(missing_in(d, "a 漢字 क्षि"), "漢");
    add_font(d, CJK);
    assert_string_equal(missing_in(d, "a 漢字 कि"), "कि");
    // Korean from a Mac's file names: the font has the syllable, though not its letters.
    Text text = {0};
    for (int i = 0; i < 5000; i++)
        text_append(&text, "\u1112\u1161\u11AB");
    assert_string_equal(missing_in(d, text.bytes), "");
    text_append(&text, "ก");
    assert_string_equal(missing_in(d, text.bytes), "ก");
    text_free(&text);
}

static void assert_refused(const Driver *d, const char *path, const char *cause) {
    Error error;
    assert_false(fonts_add_fallback(d->fonts, path, &error));
    assert_contains(error.message, cause);
}

APP_TEST(a_file_that_is_no_font_is_refused_with_the_cause) {
    assert_refused(d, "no/such.ttf", "cannot read no/such.ttf");
    assert_refused(d, "README.md", "README.md is not a TrueType or OpenType font");
    add_font(d, THAI);
    add_font(d, CJK);
    assert_true(fonts_add_fallback(d->fonts, CJK ":1", NULL));
    assert_refused(d, CJK ":2", "has no font 2");

    Text font = {0};
    const Path file = scratch_path("broken.otf");
    const char *path = file.text;
    assert_true(file_read(THAI, 1, &font, NULL) && file_write(path, font.bytes, 300, NULL));
    assert_refused(d, path, "damaged or incomplete");
    assert_true(file_write(path, "", 0, NULL));
    assert_refused(d, path, "is not a TrueType");
    remove(path);
    text_free(&font);

    for (int added = 3; added < 16; added++)
        add_font(d, THAI);
    assert_refused(d, THAI, "the limit is 16 fonts");
    assert_string_equal(missing_in(d, "漢ก"), "");
}

APP_TEST(decomposed_accents_are_drawn_as_the_composed) {
    assert_drawn_alike(d, "Tạo Việt ώ й", "Ta\u0323o Vie\u0302\u0323t ω\u0301 и\u0306");
    // With no composed form the accent is a glyph of its own, which takes no room.
    assert_int_equal(glyphs_of(d, FONT_REGULAR, "x\u0302").count, 2);
    assert_near(label_width(&d->app->ui, STYLE, "x\u0302"), label_width(&d->app->ui, STYLE, "x"), 0.05);
}

APP_TEST(latin_is_set_alike_beside_any_script) {
    add_font(d, CJK);
    const Ui *ui = &d->app->ui;
    assert_near(label_width(ui, STYLE, "AVATAR, To 漢字"), label_width(ui, STYLE, "AVATAR, To ") + 2 * SIZE,
                1e-9);
}

// Unicode's presentation forms are the joined shapes, as characters of their own.
APP_TEST(arabic_letters_join) {
    add_font(d, ARABIC_AND_HEBREW);
    assert_drawn_alike(d, "سلام", "\uFEB3\uFEFC\u0645");
    assert_drawn_alike(d, "ببب", "\uFE91\uFE92\uFE90");
}

// Its clusters from left to right.
static const char *seen_order(const Driver *d, Direction direction, const char *text) {
    Ui *ui = &d->app->ui;
    const ShapedLine *line = ui->measurer.shape(d->fonts, FONT_REGULAR, direction, text, strlen(text));
    const char *seen = "";
    for (double x = 0; x < line->width - 1e-9;) {
        const Cluster *cluster = line->clusters;
        while (fabs(cluster->left - x) > 1e-9)
            assert_true(++cluster < line->clusters + line->count);
        seen = ui_format(ui, "%s%.*s", seen, (int)cluster->bytes.length, text + cluster->bytes.offset);
        x += cluster->width;
    }
    return seen;
}

#define ALEF "\u05D0"
#define BET "\u05D1"
#define GIMEL "\u05D2"

APP_TEST(right_to_left_text_is_ordered_around_latin_and_digits) {
    add_font(d, ARABIC_AND_HEBREW);
    assert_string_equal(seen_order(d, DIRECTION_OF_TEXT, ALEF BET " ease in " GIMEL " 1.5!"),
                        "!1.5 " GIMEL " ease in " BET ALEF);
    assert_string_equal(seen_order(d, DIRECTION_OF_TEXT, "see " ALEF BET " 25 " GIMEL "."),
                        "see " GIMEL " 25 " BET ALEF ".");
    assert_string_equal(seen_order(d, DIRECTION_RIGHT_TO_LEFT, "mix."), ".mix");
    assert_string_equal(seen_order(d, DIRECTION_OF_TEXT, "\u0628 \u0663\u0660"), "\u0663\u0660 \u0628");
    // Brackets are mirrored, so that they still hold what is between them.
    const Glyphs bracketed = glyphs_of(d, FONT_REGULAR, "(" ALEF ")");
    assert_int_equal(bracketed.items[0].glyph.code, '(');
    assert_int_equal(bracketed.items[2].glyph.code, ')');
}

static const DrawCommands *draw_paragraph(const Driver *d, double width, const char *text) {
    Ui *ui = &d->app->ui;
    draw_begin(&ui->draw, 1000, 1000, 1, (Color){0});
    paragraph(ui, (Rect){0, 0, width, 1000}, STYLE, text);
    return &ui->draw.layers[LAYER_BASE];
}

APP_TEST(each_line_reads_as_its_paragraph_does) {
    add_font(d, ARABIC_AND_HEBREW);
    assert_true(paragraph_is_right_to_left(&d->app->ui, "12. (" ALEF ") and"));
    assert_false(paragraph_is_right_to_left(&d->app->ui, "12.\n" ALEF));
    const DrawCommands *lines = draw_paragraph(d, 130, ALEF BET GIMEL " smoothstep.\nThen " ALEF);
    assert_int_equal(lines->count, 3);
    assert_string_equal(lines->items[1].text, "smoothstep.");
    assert_int_equal(lines->items[1].direction, DIRECTION_RIGHT_TO_LEFT);
    assert_near(rect_right(lines->items[1].box), 130, 1e-9);
    assert_near(lines->items[2].box.x, 0, 0);
}

APP_TEST(devanagari_reorders_and_forms_conjuncts) {
    add_font(d, DEVANAGARI);
    const Glyphs ki = glyphs_of(d, FONT_REGULAR, "कि");
    assert_int_equal(ki.count, 2);
    assert_int_equal(ki.items[1].glyph.code, glyphs_of(d, FONT_REGULAR, "क").items[0].glyph.code);
    assert_int_equal(glyphs_of(d, FONT_REGULAR, "क्ष").count, 1);
}

// In pixels, for an em of 100.
static Rect ink_of(const Driver *d, PlacedGlyph placed) {
    const GlyphBitmap bitmap = fonts_rasterise(d->fonts, placed.glyph, 400, 0);
    return (Rect){100 * placed.pen.x + bitmap.left, 100 * placed.pen.y + bitmap.top, bitmap.width,
                  bitmap.height};
}

APP_TEST(thai_marks_stack) {
    add_font(d, THAI);
    const Glyphs glyphs = glyphs_of(d, FONT_REGULAR, "ที่");
    assert_int_equal(glyphs.count, 3);
    for (int i = 1; i < 3; i++) {
        const Rect under = ink_of(d, glyphs.items[i - 1]), over = ink_of(d, glyphs.items[i]);
        assert_true(over.h > 0 && rect_bottom(over) <= under.y + 2);
        assert_true(rect_centre(over).x > under.x && rect_centre(over).x < rect_right(under));
    }
}

// Wraps at every width from `least` up. `pieces` is the text with a bar wherever a line may end.
static void check_breaks(const Driver *d, const char *pieces, int least) {
    Text text = {0};
    bool may_start[512] = {0};
    for (const char *byte = pieces; *byte; byte++) {
        may_start[text.length] |= *byte == '|';
        text_append_bytes(&text, byte, *byte != '|');
    }
    may_start[text.length] = true;
    const Ui *ui = &d->app->ui;
    for (int width = least; width < 600; width += 3) {
        for (const char *line = text.bytes, *next; *line; line = next) {
            const size_t length = paragraph_break(ui, STYLE, line, width, &next);
            size_t longer = (size_t)(next - text.bytes);
            if (!may_start[longer])
                fail_msg("at %d a line starts with %s", width, next);
            assert_true(label_span_width(ui, STYLE, line, length) <= width + 0.5);
            // Nor would the next piece have fitted.
            while (*next && !may_start[++longer]) {
            }
            longer -= (size_t)(line - text.bytes) + (text.bytes[longer - 1] == ' ');
            assert_true(!*next || label_span_width(ui, STYLE, line, longer) > width - 0.5);
        }
        const Vec2 size = paragraph_size(ui, STYLE, text.bytes, width, 99);
        assert_near(paragraph_size(ui, STYLE, text.bytes, size.x, 99).y, size.y, 0);
    }
    text_free(&text);
}

APP_TEST(lines_break_where_each_script_allows) {
    add_font(d, CJK);
    add_font(d, THAI);
    add_font(d, ARABIC_AND_HEBREW);
    check_breaks(d, "请|注|意|点|的|间|距|（越|密|越|慢），|比|较 |mix |和|线|性。|好！", 64);
    check_breaks(d, "イー|ジ|ン|グ|は、|「ちょっ|と」|自|然|に|見|せ|ま|す。", 84);
    check_breaks(d, "이징 |곡선은 |더 |자연스럽게 |만듭니다.", 104);
    check_breaks(d, "โปรด|สังเกต|ระยะ|ห่าง|ของ|จุด|ใน|ภาพ", 80);
    check_breaks(d, "بداية |بطيئة، |لا |توقف |mix |لمدة |1.5 |ثانية", 80);
}

APP_TEST(any_text_wraps_to_its_end_at_any_width) {
    add_font(d, CJK);
    add_font(d, ARABIC_AND_HEBREW);
    // NOLINTBEGIN(misc-misleading-bidirectional): overrides and isolates that never end are the point
    static const char *const parts[] = {
        "a",      " ",      "\n", "漢", "。",   "\u0301",   ALEF, "\u0644\u0627", "\u200D", "\u202E",
        "\u2067", "\u2029", "(",  "1",  "\xFF", "\xE6\xBC", "😀",  "한",           "\r"};
    // NOLINTEND(misc-misleading-bidirectional)
    Text text = {0};
    for (uint64_t seed = 0; seed < 300; seed++) {
        text_clear(&text);
        for (uint64_t i = 0; i < 1 + seed; i++)
            text_append(&text, parts[hash_mix(hash_mix(0, seed), i) % COUNT_OF(parts)]);
        for (const char *line = text.bytes, *next; *line; line = next) {
            const size_t length = paragraph_break(&d->app->ui, STYLE, line, (double)(seed % 30 * 9), &next);
            assert_true(next > line && next <= text.bytes + text.length);
            assert_in_range(next - line, length, length + 1);
            assert_null(memchr(line, '\n', length));
            assert_in_range(caret_at(&d->app->ui, STYLE, line, length, 30), 0, length);
        }
    }
    text_free(&text);
}

APP_TEST(a_long_line_is_measured_as_far_as_it_fits) {
    add_font(d, CJK);
    Text text = {0};
    for (int i = 0; i < 100000; i++)
        text_append(&text, "漢");
    assert_int_equal(label_fit(&d->app->ui, STYLE, text.bytes, 1000.5 * SIZE), 3000);
    assert_int_equal(label_fit(&d->app->ui, STYLE, text.bytes, INFINITY), MOST_SHAPED_BYTES / 3 * 3);
    text_free(&text);
}

APP_TEST(the_caret_follows_the_text_both_ways) {
    add_font(d, ARABIC_AND_HEBREW);
    Ui *ui = &d->app->ui;
    const char text[] = ALEF BET "xy" GIMEL;
    const size_t length = sizeof text - 1;
    const double gimel = label_width(ui, STYLE, GIMEL), x = label_width(ui, STYLE, "x"),
                 whole = label_width(ui, STYLE, text);
    assert_near(caret_x(ui, STYLE, text, length, 0), whole, 1e-9);
    assert_near(caret_x(ui, STYLE, text, length, 2), whole - label_width(ui, STYLE, ALEF), 1e-9);
    assert_near(caret_x(ui, STYLE, text, length, 5), gimel + x, 1e-9);
    assert_near(caret_x(ui, STYLE, text, length, length), 0, 1e-9);
    assert_int_equal(caret_at(ui, STYLE, text, length, whole + 50), 0);
    assert_int_equal(caret_at(ui, STYLE, text, length, whole - 1), 0);
    assert_int_equal(caret_at(ui, STYLE, text, length, gimel + x - 1), 5);
    assert_int_equal(caret_at(ui, STYLE, text, length, -50), length);

    // Bet and x are neighbours in the text, but y is drawn between them.
    draw_begin(&ui->draw, 1000, 1000, 1, (Color){0});
    caret_highlight(ui, STYLE, text, length, (Span){2, 3}, (Rect){0, 0, 100, 20}, STYLE.color);
    assert_int_equal(ui->draw.layers[LAYER_BASE].count, 2);
    assert_near(ui->draw.layers[LAYER_BASE].items[1].box.x, gimel, 0.5);
    assert_near(ui->draw.layers[LAYER_BASE].items[1].box.w, x, 1);

    assert_int_equal(caret_settle(ui, "aที่b", 4, true), 10);
    assert_int_equal(caret_settle(ui, "aที่b", 7, false), 1);
    assert_int_equal(caret_settle(ui, "aที่b", 10, false), 10);
}

static void press(const Driver *d, Editor *editor, KeyCode code) {
    assert_true(caret_key(&d->app->ui, editor, (Chord){code, 0}));
}

APP_TEST(keys_take_a_syllable_whole_and_go_the_way_they_point) {
    Editor editor = {0};
    editor_start(&editor, "ที่นี่");
    press(d, &editor, KEY_LEFT);
    assert_int_equal(editor.caret, strlen("ที่"));
    press(d, &editor, KEY_DELETE);
    assert_string_equal(editor.text.bytes, "ที่");
    press(d, &editor, KEY_BACKSPACE);
    assert_string_equal(editor.text.bytes, "ที");

    editor_start(&editor, ALEF "\u05B8" BET);
    press(d, &editor, KEY_HOME);
    press(d, &editor, KEY_LEFT);
    assert_int_equal(editor.caret, 4);
    press(d, &editor, KEY_RIGHT);
    assert_int_equal(editor.caret, 0);
    editor_free(&editor);
}

APP_TEST(a_field_scrolls_no_further_than_it_must) {
    add_font(d, CJK);
    add_font(d, ARABIC_AND_HEBREW);
    const Ui *ui = &d->app->ui;
    assert_int_equal(caret_earliest_start(ui, STYLE, "一二三四五", 12, 2.5 * SIZE), 6);
    // Joined, these letters are far narrower than one by one.
    assert_int_equal(caret_earliest_start(ui, STYLE, "ببببب", 10, label_width(ui, STYLE, "ببببب") + 0.1), 0);
}

static double ink_in(const Driver *d, Font font, const char *text) {
    const GlyphBitmap bitmap = fonts_rasterise(d->fonts, glyphs_of(d, font, text).items[0].glyph, 400, 0);
    double ink = 0;
    for (int i = 0; i < bitmap.height * bitmap.pitch; i++)
        ink += bitmap.coverage[i];
    return ink;
}

APP_TEST(titles_are_bold_with_or_without_a_bold_file) {
    add_font(d, ARABIC_AND_HEBREW);
    const double regular = ink_in(d, FONT_REGULAR, ALEF), thickened = ink_in(d, FONT_BOLD, ALEF);
    assert_true(thickened > 1.2 * regular);
    add_font(d, ARABIC_AND_HEBREW_BOLD);
    assert_near(ink_in(d, FONT_REGULAR, ALEF), regular, 0);
    assert_true(ink_in(d, FONT_BOLD, ALEF) > 1.1 * thickened);
}

static void append_ideographs(Text *text, uint32_t first, uint32_t count) {
    char bytes[UTF8_MAX_BYTES];
    for (uint32_t i = first; i < first + count; i++)
        text_append_bytes(text, bytes, utf8_encode(0x4E00 + i % 20000, bytes));
}

APP_TEST(a_screen_full_of_different_glyphs_loses_none) {
    enum { COUNT = 3000 };
    add_font(d, CJK);
    Ui *ui = &d->app->ui;
    Text text = {0};
    append_ideographs(&text, 0, COUNT);
    draw_begin(&ui->draw, 7680, 4320, 3, (Color){0});
    paragraph(ui, (Rect){10, 10, 2500, 1400}, STYLE, text.bytes);
    Atlas atlas = {d->fonts, .largest_texture = 16384};
    Mesh mesh = {0};
    mesh_build(&mesh, &ui->draw, &atlas);
    assert_int_equal(mesh.vertices.count, 4 * COUNT);
    atlas_clear(&atlas);

    Atlas limited = {d->fonts, .largest_texture = 2048};
    mesh_build(&mesh, &ui->draw, &limited);
    assert_int_equal(atlas_side(&limited), 2048);
    atlas_clear(&limited);
    mesh_free(&mesh);
    text_free(&text);
}

static double heap_mib(void) {
#if defined(__GLIBC__) && __GLIBC_MINOR__ >= 33 && !defined(__SANITIZE_ADDRESS__)
    const struct mallinfo2 heap = mallinfo2();
    return (double)(heap.uordblks + heap.hblkhd) / (1 << 20);
#else
    skip();
    return 0;
#endif
}

// Were they all kept, these captions would take 50 MiB.
APP_TEST(ever_new_text_keeps_memory_flat) {
    add_font(d, CJK);
    const double before = heap_mib();
    Text text = {0};
    for (uint32_t i = 0; i < 10000; i++) {
        text_clear(&text);
        append_ideographs(&text, i, 80);
        assert_near(label_width(&d->app->ui, STYLE, text.bytes), 80 * SIZE, 1);
        assert_true(i % 50 || heap_mib() < before + 8);
    }
    text_free(&text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        app_unit_test(the_first_character_without_a_font_is_named),
        app_unit_test(a_file_that_is_no_font_is_refused_with_the_cause),
        app_unit_test(decomposed_accents_are_drawn_as_the_composed),
        app_unit_test(latin_is_set_alike_beside_any_script),
        app_unit_test(arabic_letters_join),
        app_unit_test(right_to_left_text_is_ordered_around_latin_and_digits),
        app_unit_test(each_line_reads_as_its_paragraph_does),
        app_unit_test(devanagari_reorders_and_forms_conjuncts),
        app_unit_test(thai_marks_stack),
        app_unit_test(lines_break_where_each_script_allows),
        app_unit_test(any_text_wraps_to_its_end_at_any_width),
        app_unit_test(a_long_line_is_measured_as_far_as_it_fits),
        app_unit_test(the_caret_follows_the_text_both_ways),
        app_unit_test(keys_take_a_syllable_whole_and_go_the_way_they_point),
        app_unit_test(a_field_scrolls_no_further_than_it_must),
        app_unit_test(titles_are_bold_with_or_without_a_bold_file),
        app_unit_test(a_screen_full_of_different_glyphs_loses_none),
        app_unit_test(ever_new_text_keeps_memory_flat),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
