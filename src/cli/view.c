#include "cli/view.h"

#include "base/number.h"
#include "doc/letters.h"
#include "formats/paste.h"

#include <string.h>

enum { SMALLEST_SIDE = 64, LARGEST_SIDE = 8192 };

static bool read_side(const char **text, int *side) {
    double number = 0;
    const size_t length = number_scan(*text, &number);
    *text += length;
    if (length == 0 || number != floor(number) || number < SMALLEST_SIDE || number > LARGEST_SIDE)
        return false;
    *side = (int)number;
    return true;
}

static bool read_size(const Arguments *arguments, View *view) {
    const char *text = option_text(arguments, "size"), *rest = text;
    if (!text || (read_side(&rest, &view->width) && ascii_lower(*rest++) == 'x' &&
                  read_side(&rest, &view->height) && !*rest))
        return true;
    cli_usage(arguments->command, "--size must be like 1280x720, each side from %d to %d, not '%.60s'",
              SMALLEST_SIDE, LARGEST_SIDE, text);
    return false;
}

static bool read_setting(Slide *slide, char *pair, Error *error) {
    const Scene *scene = scene_at(slide->scene);
    char *equals = strchr(pair, '=');
    if (equals)
        *equals = '\0';
    const int index = scene_setting(scene, pair);
    if (index >= 0)
        return setting_load(&scene->settings[index], slide, slide->scene, index, equals ? equals + 1 : "on",
                            error);
    Nearest nearest = {.typed = pair, .length = strlen(pair)};
    for (int i = 0; i < scene->setting_count; i++)
        nearest_offer(&nearest, scene->settings[i].name);
    return error_set(error, "the %s scene has no setting '%.60s'%s%s", scene->name, pair,
                     nearest.best ? "; the nearest is " : "", nearest.best ? nearest.best : "");
}

// Up to the first comma that is not within a curve's brackets.
static size_t pair_length(const char *list) {
    size_t length = 0;
    for (int depth = 0; list[length] && (depth > 0 || list[length] != ','); length++)
        depth += (list[length] == '(') - (list[length] == ')');
    return length;
}

static bool read_settings(const Arguments *arguments, Slide *slide) {
    const char *list = option_text(arguments, "set");
    Text pair = {0};
    Error error;
    bool read = true;
    for (; list && *list && read; list += pair.length + (list[pair.length] == ',')) {
        text_clear(&pair);
        text_append_bytes(&pair, list, pair_length(list));
        read = read_setting(slide, pair.bytes, &error);
    }
    if (!read)
        cli_usage(arguments->command, "%s", error.message);
    text_free(&pair);
    return read;
}

static bool read_options(const Arguments *arguments, View *view) {
    const char *scenes[MAX_SCENES + 1] = {0};
    for (int i = 0; i < scene_count(); i++)
        scenes[i] = scene_at(i)->name;
    int theme = view->preferences.is_light;
    const bool read =
        option_choice(arguments, "scene", scenes, &view->slide.scene) &&
        option_choice(arguments, "theme", (const char *[]){"dark", "light", NULL}, &theme) &&
        option_number(arguments, "scale", LEAST_SCALE, GREATEST_SCALE, &view->preferences.scale) &&
        option_number(arguments, "w", 0, 1, &view->slide.weight) && read_size(arguments, view) &&
        read_settings(arguments, &view->slide);
    view->preferences.is_light = theme == 1;
    return read;
}

// They are checked together, since they may use each other's letters.
static Status check_cards(Slide *slide) {
    const Gallery no_names = {0};
    Cards cards = {0};
    cards_refresh(&cards, slide, &no_names);
    // One that fails only because it uses a broken one is not the one to mend.
    const Card *culprit = NULL;
    for (int i = slide->card_count - 1; i >= 0; i--)
        if (cards_at(&cards, slide->cards[i].letter)->is_broken &&
            (!culprit || !letters_used(slide->cards[i].text)))
            culprit = &slide->cards[i];
    const Status status =
        culprit ? cli_fail_in_text(culprit->text, &cards_at(&cards, culprit->letter)->error) : STATUS_DONE;
    for (int i = 0; i < slide->card_count && !culprit; i++) {
        const CurveContext context = cards_context(&cards, slide->cards[i].letter);
        Pasted pasted = {0};
        if (paste_read(slide->cards[i].text, &context, &pasted, NULL))
            slide_set_text(slide, slide->cards[i].letter, pasted.text.bytes);
        if (pasted.note[0])
            cli_note("%s", pasted.note);
        slide_take_duration(slide, pasted.duration);
        pasted_free(&pasted);
    }
    cards_free(&cards);
    return status;
}

// A curve can look like a file's name (power2.out), so one that compiles is a curve unless it is of a kind
// that easel reads.
static bool names_a_file(const char *operand) {
    const bool exists = system_file_stamp(operand) != 0;
    if (import_knows_extension(operand) && (exists || !strchr(operand, '(')))
        return true;
    Curve *curve = exists ? curve_compile(operand, NULL, NULL) : NULL;
    const bool is_curve = curve != NULL;
    curve_free(curve);
    return exists && !is_curve;
}

static Status read_file(const char *path, View *view) {
    Import import;
    Error error;
    if (!import_file(path, false, &import, &error))
        return cli_fail("%s", error.message);
    for (size_t i = 0; i < import.curves.count; i++)
        slide_add(&view->slide, import.curves.items[i].text);
    slide_take_duration(&view->slide, import.curves.items[0].duration);
    view->file = path;
    view->file_curves = import.curves.count;
    import_free(&import);
    return STATUS_DONE;
}

static Status read_curves(const Arguments *arguments, View *view) {
    Text text = {0};
    bool read = true;
    for (size_t i = 0; i < arguments->operand_count && read; i++) {
        read = cli_typed_text(arguments->operands[i], &text);
        slide_add(&view->slide, text_of(&text));
    }
    text_free(&text);
    return read ? check_cards(&view->slide) : STATUS_FAILED;
}

Status view_read(const Arguments *arguments, View *view) {
    if (!read_options(arguments, view))
        return STATUS_USAGE;
    if (arguments->operand_count == 0)
        return STATUS_DONE;
    slide_clear_cards(&view->slide);
    const bool is_file = names_a_file(arguments->operands[0]);
    if (is_file && arguments->operand_count > 1)
        return cli_usage(arguments->command, "give curves, or one file, but not both");
    const Status status = is_file ? read_file(arguments->operands[0], view) : read_curves(arguments, view);
    view->slide.focus = view->slide.card_count ? 'A' : 0;
    return status;
}
