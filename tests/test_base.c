#define _XOPEN_SOURCE 700 // NOLINT(bugprone-reserved-identifier): for setenv

#include "base/encoding.h"
#include "base/maths.h"
#include "base/number.h"
#include "base/utf8.h"
#include "os/file.h"
#include "support/check.h"
#include "support/program.h"

#include <locale.h>
#include <stdlib.h>
#include <string.h>

static void check_spellings(void) {
    assert_string_equal(number_exact(0.1).text, "0.1");
    assert_string_equal(number_exact(0.1 + 0.2).text, "0.30000000000000004");
    assert_string_equal(number_exact(-0.0).text, "0");
    assert_string_equal(number_exact(-2.5e-7).text, "-2.5e-07");
    assert_string_equal(number_exact_float(0.3F).text, "0.3");
    assert_string_equal(number_significant(1234.5, 2).text, "1200");
    assert_string_equal(number_fixed(-0.0001, 2).text, "0.00");
    assert_string_equal(number_rounded(100, 3).text, "100");
    assert_string_equal(number_rounded(1.2504, 3).text, "1.25");
    assert_string_equal(number_exact(-NAN).text, "nan");
    double value = 0;
    assert_true(number_parse(" -.125e+1 ", &value) && value == -1.25);
    assert_false(number_parse("1,5", &value) || number_parse("", &value) || number_parse("1e999", &value));
    assert_near(value_of("0.25*t", 2), 0.5, 0);
}

TEST(numbers_are_spelt_plainly) {
    check_spellings();
}

TEST(numbers_ignore_a_decimal_comma_locale) {
    Run run = run_shell("localedef -i de_DE -f ISO-8859-1 \"$EASEL_SCRATCH/de_DE\"");
    if (run.status == 0)
        setenv("LOCPATH", scratch_path("").text, 1);
    run_free(&run);
    if (!setlocale(LC_NUMERIC, "de_DE"))
        skip();
    assert_string_equal(localeconv()->decimal_point, ",");
    check_spellings();
    setlocale(LC_NUMERIC, "C");
}

TEST(numbers_round_trip) {
    for (uint64_t i = 0; i < 5000; i++) {
        const double value = ldexp(random_unit(1, i) - 0.5, (int)(random_unit(2, i) * 2000) - 1000);
        double read = 0;
        assert_true(number_parse(number_exact(value).text, &read) && read == value);
        // Short numbers go another way, which must round as the C library does.
        char brief[32];
        snprintf(brief, sizeof brief, "%de%d", (int)(random_unit(3, i) * 2e9), (int)(i % 51) - 25);
        assert_true(number_parse(brief, &read) && read == strtod(brief, NULL));
    }
}

TEST(a_message_never_holds_half_a_character) {
    Error error;
    error_set(&error, "'%.3s' is unknown", "\u00E9\u00E9");
    assert_string_equal(error.message, "'\u00E9?' is unknown");
}

TEST(utf8_steps_over_whole_letters) {
    const char *text = "a\xC3\xA9"
                       "e\xCC\x81\xF0\x9F\x98\x80\xFF";
    assert_int_equal(utf8_count(text, strlen(text)), 6);
    assert_int_equal(utf8_next_cluster(text, 3), 6);
    assert_int_equal(utf8_previous_cluster(text, 6), 3);
    size_t offset = 6;
    assert_int_equal(utf8_decode(text, &offset), 0x1F600);
    assert_int_equal(utf8_decode(text, &offset), UTF8_REPLACEMENT);
    char bytes[UTF8_MAX_BYTES];
    assert_int_equal(utf8_encode(0x1F600, bytes), 4);
    assert_memory_equal(bytes, text + 6, 4);
}

TEST(files_are_replaced_whole_or_not_at_all) {
    const Path path = scratch_path("file.txt");
    Error error;
    Text read = {0};
    assert_true(file_write(path.text, "old text", 8, &error) && file_write(path.text, "new", 3, &error));
    assert_true(file_read(path.text, 1, &read, &error));
    assert_string_equal(text_of(&read), "new");
    assert_false(file_write(scratch_path("absent/file.txt").text, "x", 1, &error));
    assert_contains(error.message, "No such file");
    assert_false(file_read("/dev/zero", 1, &read, &error));
    assert_contains(error.message, "1 MiB");
    text_free(&read);
}

static void check_decoding(const char *bytes, size_t length, const char *expected) {
    Text text = {0};
    assert_int_equal(encoding_decode(bytes, length, &text), expected != NULL);
    if (expected)
        assert_string_equal(text_of(&text), expected);
    text_free(&text);
}

TEST(text_is_decoded_as_people_save_it) {
    check_decoding("\xEF\xBB\xBFx\r\ny\rz\x1A", 10, "x\ny\nz");
    check_decoding("\x80 \xC3\xA9 \xE9\0\0", 8, "\u20AC \u00E9 \u00E9");
    check_decoding("\xFF\xFEx\0\x3D\xD8\x00\xDE\x3D\xD8y\0", 12, "x\U0001F600\uFFFDy");
    check_decoding("\0\0\0x\0\0\x20\xAC", 8, "x\u20AC");
    check_decoding("xyz\0z", 5, NULL);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(numbers_are_spelt_plainly),
        cmocka_unit_test(numbers_ignore_a_decimal_comma_locale),
        cmocka_unit_test(numbers_round_trip),
        cmocka_unit_test(a_message_never_holds_half_a_character),
        cmocka_unit_test(text_is_decoded_as_people_save_it),
        cmocka_unit_test(utf8_steps_over_whole_letters),
        cmocka_unit_test(files_are_replaced_whole_or_not_at_all),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
