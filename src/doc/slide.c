#include "doc/slide.h"

#include "base/maths.h"
#include "doc/artwork.h"
#include "doc/goal.h"
#include "doc/scene.h"
#include "doc/shared_text.h"
#include "doc/specimen.h"
#include "doc/steps.h"
#include "paste/translate.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// A longer text is not compiled just to see whether it is a spring.
enum { LONGEST_SPRING_TEXT = 2000 };

const char *const SAMPLE_CURVES[SAMPLE_COUNT] = {"smoothstart2", "smoothstop3", "easeOutBack",
                                                 "mix(A, B, w)"};

Slide slide_empty(void) {
    return (Slide){.scene = scene_at(0),
                   .weight = CURVE_DEFAULT_WEIGHT,
                   .duration = 1.2,
                   .repeat = REPEAT_LOOP,
                   .speed = 1,
                   .pause_at = NOT_PAUSED};
}

Slide slide_copy(const Slide *slide) {
    Slide copy = *slide;
    for (int i = 0; i < WORDS_COUNT; i++)
        copy.words[i] = slide->words[i] ? memory_copy_text(slide->words[i]) : NULL;
    for (Card *card = copy.cards; card < copy.cards + copy.card_count; card++) {
        shared_text_keep(card->text);
        card->name = card->name ? memory_copy_text(card->name) : NULL;
    }
    copy.artwork.picture = NULL;
    slide_set_artwork(&copy, &slide->artwork);
    steps_copy(&copy, slide);
    goal_keep(copy.goal);
    memset(&copy.settings, 0, sizeof copy.settings);
    for (size_t i = 0; i < slide->settings.count; i++) {
        const SettingValue value = slide->settings.items[i];
        shared_text_keep(value.curve);
        ARRAY_PUSH(copy.settings, value);
    }
    return copy;
}

void slide_free(Slide *slide) {
    goal_release(slide->goal);
    slide->goal = NULL;
    slide_clear_steps(slide);
    slide_clear_cards(slide);
    slide_set_artwork(slide, NULL);
    for (int i = 0; i < WORDS_COUNT; i++)
        slide_set_words(slide, (Words)i, "");
    for (size_t i = 0; i < slide->settings.count; i++)
        shared_text_release(slide->settings.items[i].curve);
    free(slide->settings.items);
    memset(&slide->settings, 0, sizeof slide->settings);
}

static void remove_last_card(Slide *slide) {
    const Card *card = &slide->cards[--slide->card_count];
    shared_text_release(card->text);
    free(card->name);
}

void slide_clear_cards(Slide *slide) {
    while (slide->card_count > 0)
        remove_last_card(slide);
    slide->focus = 0;
}

const char *slide_words(const Slide *slide, Words words) {
    return slide->words[words] ? slide->words[words] : "";
}

void slide_set_words(Slide *slide, Words words, const char *text) {
    char *copy = *text ? memory_copy_text(text) : NULL;
    free(slide->words[words]);
    slide->words[words] = copy;
}

bool texts_differ(const char *a, const char *b) {
    return a != b && (!a || !b || strcmp(a, b) != 0);
}

static SettingValue *find_setting(const Slide *slide, const Setting *setting) {
    for (size_t i = 0; i < slide->settings.count; i++)
        if (slide->settings.items[i].setting == setting)
            return &slide->settings.items[i];
    return NULL;
}

static bool has_settings_of(const Slide *slide, const Slide *other, bool compares_tabs) {
    for (size_t i = 0; i < other->settings.count; i++) {
        const SettingValue *value = &other->settings.items[i], *own = find_setting(slide, value->setting);
        if ((compares_tabs || !value->setting->is_tab) &&
            (!own || own->number != value->number || texts_differ(own->curve, value->curve)))
            return false;
    }
    return true;
}

bool cards_differ(const Card *a, const Card *b) {
    return a->letter != b->letter || a->duration != b->duration || a->follows_slide != b->follows_slide ||
           texts_differ(a->text, b->text) || texts_differ(a->name, b->name) ||
           texts_differ(a->specimen, b->specimen);
}

bool slide_cards_differ(const Slide *a, const Slide *b) {
    bool differ = a->card_count != b->card_count;
    for (int i = 0; i < a->card_count && !differ; i++)
        differ = cards_differ(&a->cards[i], &b->cards[i]);
    return differ;
}

bool slide_setting_differs(const Slide *a, const Slide *b, const Setting *setting) {
    return setting->kind == SETTING_CURVE ? texts_differ(slide_curve(a, setting), slide_curve(b, setting))
                                          : slide_setting(a, setting) != slide_setting(b, setting);
}

static bool contents_differ(const Slide *a, const Slide *b, bool compares_tabs) {
    if (a->weight != b->weight || a->duration != b->duration || a->repeat != b->repeat ||
        a->speed != b->speed || a->reveals != b->reveals || a->layout != b->layout ||
        a->hides_controls != b->hides_controls || a->pause_at != b->pause_at || slide_cards_differ(a, b) ||
        artworks_differ(a, b))
        return true;
    for (int i = 0; i < WORDS_COUNT; i++)
        if (texts_differ(a->words[i], b->words[i]))
            return true;
    return !has_settings_of(a, b, compares_tabs) || !has_settings_of(b, a, compares_tabs);
}

static bool differ_in_contents(const Slide *a, const Slide *b) {
    return contents_differ(a, b, false);
}

static bool differ_at_all(const Slide *a, const Slide *b) {
    return a->scene != b->scene || a->focus != b->focus || contents_differ(a, b, true);
}

static bool differ_by(const Slide *a, const Slide *b, bool (*differ)(const Slide *a, const Slide *b)) {
    if ((a->goal ? a->goal->digest : 0) != (b->goal ? b->goal->digest : 0))
        return true;
    if (a->steps.count != b->steps.count || (a->step == b->step && differ(a, b)))
        return true;
    if (a->step == b->step && !steps_differ(a, b, differ))
        return false;
    // Either may have changes that its later steps have yet to inherit.
    Slide one = slide_at_step(a, 0), other = slide_at_step(b, 0);
    const bool result = differ(&one, &other) || steps_differ(&one, &other, differ);
    slide_free(&one);
    slide_free(&other);
    return result;
}

bool slides_differ(const Slide *a, const Slide *b) {
    return differ_by(a, b, differ_in_contents);
}

bool slides_are_identical(const Slide *a, const Slide *b) {
    return !differ_by(a, b, differ_at_all);
}

static size_t length_of(const char *text) {
    return text ? strlen(text) : 0;
}

size_t slide_bytes(const Slide *slide) {
    size_t bytes =
        sizeof *slide + slide->settings.capacity * sizeof(SettingValue) + length_of(slide->artwork.picture);
    for (int i = 0; i < slide->card_count; i++)
        bytes += length_of(slide->cards[i].text) + length_of(slide->cards[i].name);
    for (int i = 0; i < WORDS_COUNT; i++)
        bytes += length_of(slide->words[i]);
    for (size_t i = 0; i < slide->settings.count; i++)
        bytes += length_of(slide->settings.items[i].curve);
    for (size_t i = 0; i < slide->steps.count; i++) {
        const Step *step = &slide->steps.items[i];
        bytes += length_of(step->words.body) + length_of(step->words.replacement) + slide_bytes(step->state);
    }
    return bytes;
}

int slide_find(const Slide *slide, char letter) {
    for (int i = 0; i < slide->card_count; i++)
        if (slide->cards[i].letter == letter)
            return i;
    return -1;
}

const Card *slide_card(const Slide *slide, char letter) {
    const int place = slide_find(slide, letter);
    return place >= 0 ? &slide->cards[place] : NULL;
}

static Card *card_to_change(Slide *slide, char letter) {
    const int place = slide_find(slide, letter);
    return place >= 0 ? &slide->cards[place] : NULL;
}

char slide_letter_of(const Slide *slide, const char *text) {
    for (int i = 0; i < slide->card_count; i++)
        if (strcmp(slide->cards[i].text, text) == 0)
            return slide->cards[i].letter;
    return 0;
}

// Compiles a text whichever cards it names.
static Curve *compile_alone(const Slide *slide, const char *text, Error *error) {
    CurveContext context = {.weight = slide->weight, .has_letters = true};
    for (int i = 0; i < CURVE_LETTERS; i++)
        context.letters[i] = "t";
    return paste_compile(text, &context, error);
}

// To the millisecond. While a text is broken its last good curve plays on, so that keeps its duration. A
// spring that changes with w has no one duration.
static void follow_text(const Slide *slide, Card *card) {
    const bool is_short = strlen(card->text) <= LONGEST_SPRING_TEXT;
    Curve *curve = is_short ? compile_alone(slide, card->text, NULL) : NULL;
    if (is_short && !curve)
        return;
    const double natural = curve && !curve->uses_weight ? curve->natural_duration : 0;
    card->spring_duration = natural > 0 ? clamp(round(1000 * natural), 1, 1e12) / 1000 : 0;
    card->follows_slide &= natural > 0;
    card->returns = curve && curve_returns(curve);
    curve_free(curve);
}

char slide_add(Slide *slide, const char *text) {
    if (slide->card_count == MAX_CARDS)
        return 0;
    char letter = 'A';
    while (slide_find(slide, letter) >= 0)
        letter++;
    Card *card = &slide->cards[slide->card_count++];
    *card = (Card){.letter = letter, .text = shared_text_new(text)};
    follow_text(slide, card);
    return slide->focus = letter;
}

void slide_put_card(Slide *slide, const Card *card) {
    const int place = slide_find(slide, card->letter);
    Card copy = *card;
    copy.text = shared_text_new(card->text);
    copy.name = card->name ? memory_copy_text(card->name) : NULL;
    if (place >= 0) {
        shared_text_release(slide->cards[place].text);
        free(slide->cards[place].name);
    }
    slide->cards[place >= 0 ? place : slide->card_count++] = copy;
}

void slide_set_text(Slide *slide, char letter, const char *text) {
    Card *card = card_to_change(slide, letter);
    if (!card || strcmp(card->text, text) == 0)
        return;
    char *copy = shared_text_new(text);
    shared_text_release(card->text);
    card->text = copy;
    const bool was_spring = card->spring_duration > 0;
    follow_text(slide, card);
    if (!was_spring && card->spring_duration > 0) {
        card->duration_aside = card->duration;
        card->duration = 0;
    } else if (was_spring && card->spring_duration == 0 && card->duration == 0) {
        card->duration = card->duration_aside;
    }
}

void slide_tidy_name(const char *name, Text *tidy) {
    size_t end = strlen(name);
    while (end > 0 && (unsigned char)name[end - 1] <= ' ')
        end--;
    text_clear(tidy);
    for (size_t i = 0; i < end; i++) {
        const bool is_space = (unsigned char)name[i] <= ' ';
        if (!is_space || tidy->length > 0)
            text_append_bytes(tidy, is_space ? " " : &name[i], 1);
    }
}

void slide_set_name(Slide *slide, char letter, const char *name) {
    Card *card = card_to_change(slide, letter);
    if (!card)
        return;
    Text tidy = {0};
    slide_tidy_name(name ? name : "", &tidy);
    free(card->name);
    card->name = tidy.length > 0 ? memory_copy_text(tidy.bytes) : NULL;
    text_free(&tidy);
}

void slide_set_specimen(Slide *slide, char letter, const char *specimen) {
    Card *card = card_to_change(slide, letter);
    if (card && card->specimen != specimen)
        snprintf(card->specimen, sizeof card->specimen, "%s", specimen);
}

void slide_move(Slide *slide, char letter, int place) {
    int from = slide_find(slide, letter);
    if (from < 0)
        return;
    place = clamp_int(place, 0, slide->card_count - 1);
    const Card moved = slide->cards[from];
    for (const int step = place > from ? 1 : -1; from != place; from += step)
        slide->cards[from] = slide->cards[from + step];
    slide->cards[place] = moved;
}

double duration_within_limits(double seconds) {
    return clamp(round(seconds * 1e4) / 1e4, SHORTEST_DURATION, LONGEST_DURATION);
}

CardDuration slide_card_duration(const Slide *slide, char letter) {
    const CardDuration shared = {slide->duration, DURATION_SLIDE};
    const Card *card = slide_card(slide, letter);
    if (card && card->duration > 0)
        return (CardDuration){card->duration, DURATION_OWN};
    if (card && card->spring_duration > 0 && !card->follows_slide)
        return (CardDuration){card->spring_duration, DURATION_SPRING};
    return shared;
}

bool slide_has_own_durations(const Slide *slide) {
    for (int i = 0; i < slide->card_count; i++)
        if (slide_card_duration(slide, slide->cards[i].letter).source != DURATION_SLIDE)
            return true;
    return false;
}

bool slide_has_own_clocks(const Slide *slide) {
    const Setting *setting = scene_setting(slide->scene, "own-durations");
    return setting && slide_setting(slide, setting) != 0;
}

double slide_duration_of(const Slide *slide, char letter) {
    if (letter || slide->card_count == 0 || !slide_has_own_clocks(slide))
        return slide_card_duration(slide, letter).seconds;
    double longest = 0;
    for (int i = 0; i < slide->card_count; i++)
        longest = fmax(longest, slide_card_duration(slide, slide->cards[i].letter).seconds);
    return longest;
}

void slide_set_duration(Slide *slide, char letter, double seconds) {
    Card *card = card_to_change(slide, letter);
    if (!card)
        return;
    const bool is_the_springs = card->spring_duration > 0 && fabs(seconds - card->spring_duration) < 0.00051;
    card->duration = seconds > 0 && !is_the_springs
                         ? clamp(round(seconds * 1e4) / 1e4, SHORTEST_CARD_DURATION, LONGEST_CARD_DURATION)
                         : 0;
    card->follows_slide = false;
}

void slide_take_duration(Slide *slide, double seconds) {
    if (seconds > 0)
        slide_set_duration(slide, slide->focus, seconds);
}

void slide_remove(Slide *slide, char letter) {
    const int place = slide_find(slide, letter);
    if (place < 0)
        return;
    slide_move(slide, letter, MAX_CARDS);
    remove_last_card(slide);
    if (slide->card_count == 0)
        slide->focus = 0;
    else if (slide->focus == letter)
        slide->focus = slide->cards[clamp_int(place, 0, slide->card_count - 1)].letter;
}

// Takes over `value.curve`.
static void store_setting(Slide *slide, SettingValue value, bool is_default) {
    SettingValue *old = find_setting(slide, value.setting);
    if (old) {
        shared_text_release(old->curve);
        *old = slide->settings.items[--slide->settings.count];
    }
    if (!is_default)
        ARRAY_PUSH(slide->settings, value);
}

double slide_setting(const Slide *slide, const Setting *setting) {
    const SettingValue *value = find_setting(slide, setting);
    return value ? value->number : setting->fallback;
}

void slide_set_setting(Slide *slide, const Setting *setting, double value) {
    store_setting(slide, (SettingValue){.setting = setting, .number = value}, value == setting->fallback);
}

const char *slide_curve(const Slide *slide, const Setting *setting) {
    const SettingValue *value = find_setting(slide, setting);
    return value ? value->curve : setting->curve;
}

void slide_set_curve(Slide *slide, const Setting *setting, const char *text) {
    const bool is_default = strcmp(text, setting->curve) == 0;
    store_setting(slide,
                  (SettingValue){.setting = setting, .curve = is_default ? NULL : shared_text_new(text)},
                  is_default);
}

bool slide_has_default(const Slide *slide, const Setting *setting) {
    return !find_setting(slide, setting);
}

bool slide_parse_setting(Slide *slide, const Setting *setting, const char *text, Error *error) {
    if (setting->kind != SETTING_CURVE) {
        double value = slide_setting(slide, setting);
        const bool parsed = setting_parse(setting, text, &value, error);
        slide_set_setting(slide, setting, value);
        return parsed;
    }
    Error fault;
    Curve *curve = compile_alone(slide, text, &fault);
    if (!curve)
        return error_set(error, "%s must be a curve: %s", setting->name, fault.message);
    curve_free(curve);
    slide_set_curve(slide, setting, text);
    return true;
}

void slide_write_setting(const Slide *slide, const Setting *setting, Text *text) {
    if (setting->kind == SETTING_CURVE)
        text_append(text, slide_curve(slide, setting));
    else
        setting_write(setting, slide_setting(slide, setting), text);
}
