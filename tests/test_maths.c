// Typeset maths. Positions are compared with LuaTeX's, for the same formulas in the same font.
#include "body/tex/tex.h"
#include "os/file.h"
#include "render/fonts.h"
#include "support/body.h"
#include "support/check.h"

#include <stdlib.h>
#include <string.h>

// In ems.
#define TOLERANCE 0.01

typedef struct {
    Findings findings;
    Marks marks;
    TexSize size;
} Formula;

static Formula typeset(const char *source) {
    const BodyRig *rig = rig_show("");
    Formula formula = {0};
    Reading reading = {&formula.findings, source, strlen(source)};
    const TexNode *tree = tex_parse(&reading, (Span){0, reading.length}, 0);
    formula.size =
        tex_typeset(&(Sheet){&rig->playback.ui, &formula.findings.arena, &formula.marks}, tree, true);
    return formula;
}

static void formula_free(Formula *formula) {
    findings_free(&formula->findings);
    free(formula->marks.items);
}

static double next_length(char **at) {
    return (double)strtol(*at + 1, at, 10) / 1000;
}

static double distance_to_nearest(const Formula *formula, MarkKind kind, Rect wanted) {
    double nearest = INFINITY;
    for (size_t i = 0; i < formula->marks.count; i++) {
        const Rect box = formula->marks.items[i].box;
        if (formula->marks.items[i].kind == kind)
            nearest = fmin(
                nearest, fmax(fmax(fabs(box.x - wanted.x), fabs(box.y - wanted.y)), fabs(box.w - wanted.w)));
    }
    return nearest;
}

// Returns the worst difference.
static double compare(const char *source, char *positions) {
    Formula formula = typeset(source);
    assert_int_equal(formula.findings.faults.count, 0);
    double worst = fabs(formula.size.width - (double)strtol(positions, &positions, 10) / 1000);
    size_t count = 0;
    for (; *positions == ' '; count++) {
        const MarkKind kind = *++positions == 'g' ? MARK_TEXT : MARK_RULE;
        const double x = next_length(&positions), y = next_length(&positions),
                     width = next_length(&positions);
        worst = fmax(worst, distance_to_nearest(&formula, kind, (Rect){x, y, width}));
    }
    for (size_t i = 0; i < formula.marks.count; i++)
        count += formula.marks.items[i].kind == MARK_TEXT && strcmp(formula.marks.items[i].text, " ") == 0;
    worst = count == formula.marks.count ? worst : INFINITY;
    formula_free(&formula);
    return worst;
}

TEST(glyphs_and_rules_fall_where_luatex_puts_them) {
    Text sources = {0}, positions = {0};
    assert_true(file_read("tests/fixtures/maths/formulas.txt", 1, &sources, NULL));
    assert_true(file_read("tests/fixtures/maths/positions.txt", 1, &positions, NULL));
    int count = 0, wrong = 0;
    for (char *source = sources.bytes, *line = positions.bytes, *end; *source; source = end + 1, count++) {
        end = source + strcspn(source, "\n");
        *end = '\0';
        const double worst = compare(source, line);
        if (worst > TOLERANCE)
            print_message("%s is off by %.3f em\n", source, worst);
        wrong += worst > TOLERANCE;
        line += strcspn(line, "\n") + 1;
    }
    assert_int_equal(wrong, 0);
    assert_true(count >= 20);
    text_free(&sources);
    text_free(&positions);
}

static void assert_same_places(const char *source, const char *other) {
    Formula a = typeset(source), b = typeset(other);
    assert_int_equal(a.findings.faults.count + b.findings.faults.count, 0);
    assert_int_equal(a.marks.count, b.marks.count);
    for (size_t i = 0; i < a.marks.count; i++) {
        assert_memory_equal(&a.marks.items[i].box, &b.marks.items[i].box, sizeof(Rect));
        assert_true(a.marks.items[i].identity == b.marks.items[i].identity);
    }
    formula_free(&a);
    formula_free(&b);
}

TEST(other_spellings_are_set_alike) {
    assert_same_places("(a-b)\\textcolor{C}{(1-F)}^n \\textcolor{A}{+} b", "(a-b)(1-F)^n+b");
    assert_same_places("\\frac12 + x^23", "\\frac{1}{2} + x^{2}3");
    assert_same_places("x_a^b", "x^b _a");
    assert_same_places("ω ≤ 2 × π − 1 → ∞", "\\omega \\le 2 \\times \\pi - 1 \\to \\infty");
    assert_same_places("a &= b \\\\ &= c \\\\", "\\begin{aligned} a &= b \\\\ &= c \\end{aligned}");
    assert_same_places("\\frac{{a}}{{a-b}}", "\\frac{a}{a-b}");
}

TEST(every_symbol_has_a_glyph) {
    static const char *const commands[] = {
#define SYMBOL(name, character, atom) "\\" name,
#include "tex_symbols.def"
    };
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        Formula formula = typeset(commands[i]);
        assert_int_equal(formula.findings.faults.count, 0);
        assert_int_equal(formula.marks.count, 1);
        assert_true(formula.marks.items[0].font == FONT_MATHS && formula.size.width > 0.1);
        formula_free(&formula);
    }
}

// The tables are read from the whole font by HarfBuzz, and the glyphs from the cut one by the host.
TEST(each_glyph_is_drawn_as_its_table_says) {
    enum { SIZE = 50 };
    const BodyRig *rig = rig_show("");
    for (size_t i = 1; i <= MATHS_GLYPH_COUNT; i++) {
        const MathsGlyph *glyph = &MATHS_GLYPHS[i];
        Fonts *fonts = rig->playback.ui.measurer.fonts;
        assert_near(rig->playback.ui.measurer.advance(fonts, FONT_MATHS, 0, glyph->code),
                    glyph->width / 1000.0, 0.002);
        const GlyphBitmap bitmap = fonts_rasterise(fonts, (Glyph){FONT_MATHS, glyph->code}, 4 * SIZE, 0);
        assert_near(-bitmap.top, glyph->height * SIZE / 1000.0, 1.5);
        assert_near(bitmap.top + bitmap.height, glyph->depth * SIZE / 1000.0, 1.5);
    }
}

// In the font, T is 584 wide and leans out by 148.
TEST(a_bar_covers_the_lean_of_the_last_letter) {
    Formula formula = typeset("\\frac{T}{2}");
    assert_near(formula.marks.items[2].box.w, 0.584 + 0.148, 1e-9);
    formula_free(&formula);
}

TEST(a_cancelled_term_is_struck_from_corner_to_corner) {
    Formula formula = typeset("a\\cancel{bc}");
    const Rect b = formula.marks.items[1].box, c = formula.marks.items[2].box,
               line = formula.marks.items[3].box;
    assert_int_equal(formula.marks.items[3].kind, MARK_STRIKE);
    assert_near(line.x, b.x, 0.1);
    assert_near(rect_right(line), rect_right(c), 0.1);
    assert_true(line.y < -0.69 && rect_bottom(line) > 0);
    formula_free(&formula);
}

TEST(a_fault_names_its_cause_and_line_and_the_rest_shows) {
    static const char *const cases[][2] = {
        {"\\frak{a} + 7", "3: unknown command \\frak; did you mean \\frac?\n"},
        {"a\n+ \\include{b} + 7", "4: unknown command \\include\n"},
        {"\\frac{a}{7", "3: a { lacks its }\n"},
        {"7 } a", "3: this } is out of place; \\} shows one\n"},
        {"7 + \\frac{a}", "3: \\frac lacks an argument\n"},
        {"7^", "3: ^ lacks an argument\n"},
        {"7^a^b", "3: two superscripts on one term: put braces around one\n"},
        {"\\left( 7", "3: \\left lacks its \\right\n"},
        {"7 \\right)", "3: \\right lacks a \\left before it\n"},
        {"\\left 7 \\right)", "3: \\left lacks a delimiter, such as ( [ \\{ | or . for none\n"},
        {"\\begin{cases} 7 \\end{aligned}", "3: \\begin{cases} lacks its \\end{cases}\n"},
        {"\\textcolor{red}{7}", "3: a colour is a curve's letter, A to H, not \"red\"\n"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char text[128];
        text_format_into(text, sizeof text, "before\n\n$$%s$$\n\nafter", cases[i][0]);
        BodyRig *rig = rig_show(text);
        assert_string_equal(rig_faults(rig), cases[i][1]);
        assert_true(rig_text(rig, "before").box.y < rig_text(rig, "7").box.y);
        assert_true(rig_text(rig, "7").box.y < rig_text(rig, "after").box.y);
    }
    assert_memory_equal(&rig_find(rig_show("$\\frak$"), "\\frak", 0)->color, &DARK_THEME.fault,
                        sizeof(Color));
}

static const char *faults_of_repeated(const char *before, int count, const char *after) {
    Text text = {0};
    text_append(&text, "$$");
    for (int i = 0; i <= 2 * count; i++)
        text_append(&text, i < count ? before : i == count ? "1" : after);
    text_append(&text, "$$");
    const char *faults = rig_faults(rig_show(text.bytes));
    text_free(&text);
    return faults;
}

TEST(a_formula_past_a_limit_is_refused) {
    assert_string_equal(faults_of_repeated("x^{", 24, "}"), "");
    assert_string_equal(faults_of_repeated("x^{", 25, "}"), "1: this formula nests more than 24 deep\n");
    assert_string_equal(faults_of_repeated("\\sqrt", 800, ""), "1: this formula nests more than 24 deep\n");
    assert_string_equal(faults_of_repeated("\\left(", 600, ""), "1: this formula nests more than 24 deep\n");
    assert_string_equal(faults_of_repeated("x", 4095, ""), "");
    assert_string_equal(faults_of_repeated("x", 4096, ""),
                        "1: this formula has 4097 bytes; the most is 4096\n");
}

TEST(maths_is_read_aloud) {
    assert_string_equal(rig_words(rig_show("$$f'(t) = \\frac{a - b}{2} \\sqrt{x_0} + e^{-t}$$")),
                        "f prime (t) = (a − b) over 2 square root of (x sub 0) + e to the power (−t)\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(glyphs_and_rules_fall_where_luatex_puts_them),
        cmocka_unit_test(other_spellings_are_set_alike),
        cmocka_unit_test(every_symbol_has_a_glyph),
        cmocka_unit_test(each_glyph_is_drawn_as_its_table_says),
        cmocka_unit_test(a_bar_covers_the_lean_of_the_last_letter),
        cmocka_unit_test(a_cancelled_term_is_struck_from_corner_to_corner),
        cmocka_unit_test(a_fault_names_its_cause_and_line_and_the_rest_shows),
        cmocka_unit_test(a_formula_past_a_limit_is_refused),
        cmocka_unit_test(maths_is_read_aloud),
    };
    return cmocka_run_group_tests(tests, NULL, rig_close);
}
