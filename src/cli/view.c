#include "cli/view.h"

#include "base/number.h"

#include "cli/cli.h"
#include "formats/paste.h"
#include "host/picture_files.h"

#include <stdlib.h>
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
    const Scene *scene = slide->scene;
    char *equals = strchr(pair, '=');
    if (equals)
        *equals = '\0';
    const Setting *setting = scene_setting(scene, pair);
    if (setting)
        return slide_parse_setting(slide, setting, equals ? equals + 1 : "on", error);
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

static bool read_settings(const Arguments *arguments, const char *list, Slide *slide) {
    Text pair = {0};
    Error error;
    bool read = true;
    for (; *list && read; list += pair.length + (list[pair.length] == ',')) {
        text_clear(&pair);
        text_append_bytes(&pair, list, pair_length(list));
        read = read_setting(slide, pair.bytes, &error);
    }
    if (!read)
        cli_usage(arguments->command, "%s", error.message);
    text_free(&pair);
    return read;
}

static bool read_scene(const Arguments *arguments, Slide *slide) {
    const char **names = memory_new((size_t)scene_count() + 1, sizeof *names);
    for (int i = 0; i < scene_count(); i++)
        names[i] = scene_at(i)->name;
    int chosen = -1;
    const bool read = option_choice(arguments, "scene", names, &chosen);
    if (chosen >= 0)
        slide->scene = scene_at(chosen);
    free(names);
    return read;
}

bool view_read_slide_options(const Arguments *arguments, Slide *slide) {
    bool read = read_scene(arguments, slide) && option_number(arguments, "w", 0, 1, &slide->weight);
    for (size_t i = 0; read && option_repeat(arguments, "set", i); i++)
        read = read_settings(arguments, option_repeat(arguments, "set", i), slide);
    return read;
}

bool view_read_window_options(const Arguments *arguments, View *view) {
    int theme = view->preferences.is_light;
    const bool read =
        option_choice(arguments, "theme", (const char *[]){"dark", "light", NULL}, &theme) &&
        option_number(arguments, "scale", LEAST_SCALE, GREATEST_SCALE, &view->preferences.scale) &&
        read_size(arguments, view);
    view->preferences.is_light = theme == 1;
    return read;
}

// A clip of what was given lasts as long as that says, so the race takes the duration too.
static void give_duration(Slide *slide, char letter, double seconds, bool sets_race) {
    slide_set_duration(slide, letter, seconds);
    if (sets_race && seconds > 0)
        slide->duration = duration_within_limits(seconds);
}

// They are checked together, since they may use each other's letters.
static Status check_cards(Slide *slide) {
    Cards cards = {0};
    const int place = cards_check(&cards, slide);
    const Card *culprit = place >= 0 ? &slide->cards[place] : NULL;
    const Status status =
        culprit ? cli_fail_in_text(culprit->text, &cards_at(&cards, culprit->letter)->error) : STATUS_DONE;
    for (int i = 0; i < slide->card_count && !culprit; i++) {
        const CurveContext context = cards_context(&cards, slide->cards[i].letter);
        Pasted pasted = {0};
        if (paste_read(slide->cards[i].text, &context, &pasted, NULL))
            slide_set_text(slide, slide->cards[i].letter, pasted.text.bytes);
        if (pasted.note[0])
            cli_note("%s", pasted.note);
        give_duration(slide, slide->cards[i].letter, pasted.duration, true);
        pasted_free(&pasted);
    }
    cards_free(&cards);
    return status;
}

static Status read_file(const char *path, View *view) {
    Import import;
    Error error;
    if (!import_file(path, false, &import, &error))
        return cli_fail("%s", error.message);
    for (size_t i = 0; i < import.curves.count && i < MAX_CARDS; i++) {
        const char letter = slide_add(&view->slide, import.curves.items[i].text);
        slide_set_name(&view->slide, letter, import_motion_name(&import.curves.items[i]));
        give_duration(&view->slide, letter, import.curves.items[i].duration, i == 0);
    }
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

static Status read_named_document(const Arguments *arguments, View *view) {
    NamedDocument named;
    const Status status = cli_named_document(arguments, &named);
    view->document_path = named.path && strcmp(named.path, "-") != 0 ? named.path : NULL;
    if (status != STATUS_DONE || !(named.path || named.lesson))
        return status;
    DocumentFile file = {0};
    const bool is_read = cli_read_file(named, &file);
    if (is_read && named.path)
        cli_note_body_faults(named.path, &file);
    if (is_read)
        view->document = document_copy(&file.document);
    document_file_free(&file);
    return is_read ? STATUS_DONE : STATUS_FAILED;
}

// Options change the slide that is chosen, or all of them.
static bool choose_slide(const Arguments *arguments, View *view) {
    Document *document = &view->document;
    const char *asked = option_text(arguments, "slide");
    int number = 1;
    view->wants_all_slides = view->accepts_all_slides && asked && text_is_word(asked, strlen(asked), "all");
    if (!view->wants_all_slides &&
        !option_whole(arguments, "slide", 1, clamp_int((int)document->slides.count, 1, DOCUMENT_MOST_SLIDES),
                      &number))
        return false;
    view->place = (size_t)number - 1;
    bool read = true;
    for (size_t i = 0; i < document->slides.count && view->wants_all_slides && read; i++) {
        Slide slide = slide_copy(document_slide(document, i));
        read = view_read_slide_options(arguments, &slide);
        document_replace(document, i, slide);
    }
    if (document->slides.count > 0) {
        slide_free(&view->slide);
        view->slide = slide_copy(document_slide(document, view->place));
    }
    return read && view_read_slide_options(arguments, &view->slide);
}

Status view_read(const Arguments *arguments, View *view) {
    Status status =
        view_read_window_options(arguments, view) ? read_named_document(arguments, view) : STATUS_USAGE;
    if (status == STATUS_DONE && !choose_slide(arguments, view))
        status = STATUS_USAGE;
    if (status != STATUS_DONE || arguments->operand_count == 0 || view->document.slides.count > 0)
        return status;
    if (arguments->operand_count == 1 && path_is_recording(arguments->operands[0])) {
        view->recording = arguments->operands[0];
        return arguments->command->name
                   ? cli_fail("%s is a recording; easel match finds its curve", view->recording)
                   : STATUS_DONE;
    }
    slide_clear_cards(&view->slide);
    const bool is_file = cli_names_a_file(arguments->operands[0]);
    if (is_file && arguments->operand_count > 1)
        return cli_usage(arguments->command, "give curves, or one file, but not both");
    status = is_file ? read_file(arguments->operands[0], view) : read_curves(arguments, view);
    view->slide.focus = view->slide.card_count ? 'A' : 0;
    return status;
}

Status view_add_fonts(const Arguments *arguments, const View *view, Fonts *fonts) {
    Error error;
    for (size_t i = 0; option_repeat(arguments, "font", i); i++)
        if (!fonts_add_fallback(fonts, option_repeat(arguments, "font", i), &error))
            return cli_fail("%s", error.message);
    for (size_t place = 0; place < view->document.slides.count; place++) {
        for (int i = WORDS_TITLE; i <= WORDS_CAPTION; i++) {
            const char *text = slide_words(document_slide(&view->document, place), (Words)i);
            const Span missing = fonts_first_missing(fonts, text);
            if (missing.length > 0) {
                cli_note("no font has %.*s, on slide %zu; add one with --font FILE", (int)missing.length,
                         text + missing.offset, place + 1);
                return STATUS_DONE;
            }
        }
    }
    return STATUS_DONE;
}

Document view_document(const View *view) {
    if (view->document.slides.count == 0)
        return document_of(slide_copy(&view->slide));
    Document document = document_copy(&view->document);
    document_replace(&document, view->place, slide_copy(&view->slide));
    return document;
}

void view_load_pictures(View *view, bool of_every_slide) {
    Document shown = of_every_slide ? view_document(view) : document_of(slide_copy(&view->slide));
    picture_files_load(&view->pictures, &shown, view->document_path);
    for (size_t i = 0; i < view->pictures.pictures.count; i++)
        if (!view->pictures.pictures.items[i].image)
            cli_note("%s", view->pictures.pictures.items[i].fault.message);
    document_free(&shown);
}

void view_free(View *view) {
    picture_store_free(&view->pictures);
    slide_free(&view->slide);
    document_free(&view->document);
}
