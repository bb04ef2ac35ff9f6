#include "doc/specimen.h"

#include "base/number.h"
#include "doc/artwork.h"
#include "doc/scene.h"

#include <string.h>

const char *const SPECIMEN_LABELS[SPECIMEN_COUNT + 1] = {
    "Modal",  "Drawer",   "Toast", "Toggle",   "Dropdown", "Button", "Progress",
    "Colour", "Rotation", "Jump",  "Car door", "List",     "Shake",  "Artwork"};

// clang-format off
const Setting JUMP_HEIGHT = {"jump-height", "Height", "How high it jumps. The jumper is 1 m tall",
    NUMBER(3, 0.25, 20), .slider_low = 0.5, .slider_high = 8, .digits = 2, .unit = "m"};
const Setting JUMP_FALL = {"jump-fall", "Fall", "The time from the apex to the ground. A short one feels heavy",
    NUMBER(0, 10, 9000), .slider_low = 80, .slider_high = 1500, .digits = 2, .is_logarithmic = true, .unit = "ms"};
// clang-format on

static const Setting KIND = {"a specimen", .kind = SETTING_CHOICE, .choices = SPECIMEN_LABELS};

Specimen specimen_of_kind(SpecimenKind kind) {
    return (Specimen){kind, .height = JUMP_HEIGHT.fallback};
}

bool specimen_can_leave(SpecimenKind kind) {
    return kind != SPECIMEN_JUMP && kind != SPECIMEN_SHAKE && kind != SPECIMEN_ARTWORK;
}

static bool read_detail(const char *word, Specimen *specimen, Error *error) {
    const size_t length = strlen(word);
    if (specimen->kind != SPECIMEN_JUMP || !(ascii_is_digit(*word) || *word == '.')) {
        specimen->leaves |= text_is_word(word, length, "out");
        return (text_is_word(word, length, "out") && specimen_can_leave(specimen->kind)) ||
               (specimen->kind == SPECIMEN_DOOR && text_is_word(word, length, "door")) ||
               error_set(error, "'%s' cannot follow that specimen: write `toast out`, or `jump 2.5m 250ms`",
                         word);
    }
    if (ascii_lower(word[length - 1]) != 's')
        return setting_parse_number(&JUMP_HEIGHT, word, &specimen->height, error);
    const bool is_read = setting_parse_number(&JUMP_FALL, word, &specimen->fall, error);
    specimen->fall /= 1000;
    return is_read;
}

bool specimen_parse(const char *words, Specimen *specimen, Error *error) {
    if (strlen(words) >= SPECIMEN_NAME_SIZE)
        return error_set(error, "a specimen is written in under %d characters", SPECIMEN_NAME_SIZE);
    bool is_first = true;
    do {
        char word[SPECIMEN_NAME_SIZE] = {0};
        const size_t length = strcspn(words, " ");
        memcpy(word, words, length);
        words += length + strspn(words + length, " ");
        double kind = 0;
        if (is_first ? !setting_parse(&KIND, word, &kind, error) : !read_detail(word, specimen, error))
            return false;
        if (is_first)
            *specimen = specimen_of_kind((SpecimenKind)kind);
        is_first = false;
    } while (*words);
    return true;
}

// The words of `toastOut`, `toast-out` and `Toast out` are the same two.
static bool has_word(const char *name, const char *word) {
    for (size_t start = 0, end = 0; name[start]; start = end) {
        for (end = start + 1; ascii_is_letter(name[start]) && ascii_is_letter(name[end]); end++)
            if (name[end] != ascii_lower(name[end]) && name[end - 1] == ascii_lower(name[end - 1]))
                break;
        if (text_is_word(name + start, end - start, word))
            return true;
    }
    return false;
}

static Specimen suggested_by(const char *name, SpecimenKind fallback) {
    static const struct {
        const char *word;
        SpecimenKind kind;
    } synonyms[] = {{"enter", SPECIMEN_MODAL},     {"exit", SPECIMEN_MODAL},    {"dialog", SPECIMEN_MODAL},
                    {"emphasis", SPECIMEN_BUTTON}, {"press", SPECIMEN_BUTTON},  {"sheet", SPECIMEN_DRAWER},
                    {"snackbar", SPECIMEN_TOAST},  {"switch", SPECIMEN_TOGGLE}, {"menu", SPECIMEN_DROPDOWN},
                    {"color", SPECIMEN_COLOR},     {"door", SPECIMEN_DOOR},     {"stagger", SPECIMEN_LIST}};
    static const char *const exits[] = {"exit", "leave", "close", "dismiss", "hide"};
    Specimen specimen = specimen_of_kind(fallback);
    for (size_t i = 0; i < COUNT_OF(synonyms); i++)
        specimen.kind = has_word(name, synonyms[i].word) ? synonyms[i].kind : specimen.kind;
    for (SpecimenKind kind = 0; kind < SPECIMEN_ARTWORK; kind++)
        specimen.kind = has_word(name, SPECIMEN_LABELS[kind]) ? kind : specimen.kind;
    for (size_t i = 0; i < COUNT_OF(exits); i++)
        specimen.leaves |= has_word(name, exits[i]) && specimen_can_leave(specimen.kind);
    return specimen;
}

Specimen specimen_named(const char *words, const char *motion_name, SpecimenKind fallback) {
    Specimen specimen;
    if (words && *words && specimen_parse(words, &specimen, NULL))
        return specimen;
    return suggested_by(motion_name ? motion_name : "", fallback);
}

SpecimenKind slide_usual_specimen(const Slide *slide) {
    return (SpecimenKind)slide_setting(slide, scene_setting(scene_find("preview"), "specimen"));
}

Specimen slide_specimen(const Slide *slide, char letter) {
    const Card *card = slide_card(slide, letter);
    Specimen specimen = card && !*card->specimen && artwork_uses(slide, letter)
                            ? specimen_of_kind(SPECIMEN_ARTWORK)
                            : specimen_named(card ? card->specimen : NULL, card ? card->name : NULL,
                                             slide_usual_specimen(slide));
    specimen.last_start = specimen.kind == SPECIMEN_ARTWORK ? artwork_last_start(slide) : 0;
    return specimen;
}

bool slide_tries_artwork(const Slide *slide, char letter) {
    return slide->artwork.picture && letter && slide_specimen(slide, letter).kind == SPECIMEN_ARTWORK;
}

void slide_keep_specimen(Slide *slide, char letter, Specimen specimen) {
    const bool is_jump = specimen.kind == SPECIMEN_JUMP;
    Text words = {0};
    setting_write(&KIND, specimen.kind, &words);
    if (specimen.leaves && specimen_can_leave(specimen.kind))
        text_append(&words, " out");
    if (is_jump && specimen.height != JUMP_HEIGHT.fallback)
        text_append_format(&words, " %sm", number_rounded(specimen.height, 2).text);
    if (is_jump && specimen.fall > 0)
        text_append_format(&words, " %sms", number_rounded(1000 * specimen.fall, 0).text);
    slide_set_specimen(slide, letter, words.bytes);
    text_free(&words);
}

bool curve_returns(const Curve *curve) {
    return fabs(curve_value(curve, curve->start)) < 0.05 && fabs(curve_value(curve, curve->end)) < 0.05;
}
