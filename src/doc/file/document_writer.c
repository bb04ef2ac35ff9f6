#include "doc/file/document_writer.h"

#include "doc/file/artwork_file.h"
#include "doc/file/goal_file.h"
#include "doc/scene.h"
#include "doc/steps.h"

#include <stdio.h>
#include <string.h>

static void write_unless_empty(YamlWriter *writer, const char *key, const char *text) {
    if (*text)
        yaml_write_text(writer, key, text);
}

static void write_unless_usual(YamlWriter *writer, const Setting *setting, double value, double usual) {
    if (value != usual)
        stored_write_value(writer, setting, value);
}

static void write_scene_settings(YamlWriter *writer, const Slide *slide, const Slide *usual,
                                 const Scene *scene) {
    Text text = {0};
    bool is_open = false;
    for (int i = 0; i < scene->setting_count; i++) {
        if (!slide_setting_differs(slide, usual, &scene->settings[i]))
            continue;
        if (!is_open)
            yaml_open_map(writer, scene->name);
        is_open = true;
        text_clear(&text);
        slide_write_setting(slide, &scene->settings[i], &text);
        yaml_write_text(writer, scene->settings[i].name, text.bytes);
    }
    if (is_open)
        yaml_close_map(writer);
    text_free(&text);
}

// `letter` is empty where it goes without saying.
static void write_card(YamlWriter *writer, const Card *card, const char *letter) {
    const bool is_only_a_curve =
        !card->name && card->duration == 0 && !card->follows_slide && !*card->specimen;
    if (is_only_a_curve && !*letter) {
        yaml_write_text(writer, NULL, card->text);
        return;
    }
    yaml_open_map(writer, NULL);
    if (is_only_a_curve) {
        yaml_write_text(writer, letter, card->text);
    } else {
        write_unless_empty(writer, "name", card->name ? card->name : "");
        yaml_write_text(writer, "curve", card->text);
        if (card->duration > 0)
            stored_write_card_duration(writer, card->duration);
        else if (card->follows_slide)
            yaml_write_text(writer, "duration", "slide");
        write_unless_empty(writer, "specimen", card->specimen);
        write_unless_empty(writer, "letter", letter);
    }
    yaml_close_map(writer);
}

// Cards say which letters they have if those are not in order.
static void write_curves(YamlWriter *writer, const Slide *slide) {
    yaml_open_list(writer, "curves");
    bool is_in_order = true;
    for (int i = 0; i < slide->card_count; i++)
        is_in_order &= slide->cards[i].letter == 'A' + i;
    for (int i = 0; i < slide->card_count; i++)
        write_card(writer, &slide->cards[i], is_in_order ? "" : (char[]){slide->cards[i].letter, '\0'});
    yaml_close_list(writer);
}

static void write_step_words(YamlWriter *writer, const StepWords *words) {
    write_unless_empty(writer, "replace", words->replacement ? words->replacement : "");
    write_unless_empty(writer, "body", words->body ? words->body : "");
    char lines[32];
    snprintf(lines, sizeof lines, "%d-%d", words->first_lit, words->last_lit);
    if (words->first_lit > 0 && words->first_lit == words->last_lit)
        yaml_write_number(writer, "highlight", words->first_lit);
    else if (words->first_lit > 0)
        yaml_write_text(writer, "highlight", lines);
}

// What differs from `usual`: the step before, or an empty slide.
static void write_changes(YamlWriter *writer, const Slide *slide, const Slide *usual, const StepWords *words,
                          bool is_step) {
    static const char *const keys[] = {
        [WORDS_TITLE] = "title", [WORDS_CAPTION] = "caption", [WORDS_NOTES] = "notes"};
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        if (texts_differ(slide->words[i], usual->words[i]))
            yaml_write_text(writer, keys[i], slide_words(slide, (Words)i));
    write_step_words(writer, words);
    if (!is_step || slide->scene != usual->scene)
        yaml_write_text(writer, "scene", slide->scene->name);
    write_unless_usual(writer, &STORED_LAYOUT, slide->layout, usual->layout);
    write_unless_usual(writer, &STORED_CONTROLS, slide->hides_controls, usual->hides_controls);
    if (slide->pause_at == NOT_PAUSED && usual->pause_at != NOT_PAUSED)
        yaml_write_text(writer, STORED_AT.name, "play");
    else
        write_unless_usual(writer, &STORED_AT, slide->pause_at, usual->pause_at);
    write_unless_usual(writer, &STORED_DURATION, slide->duration, usual->duration);
    write_unless_usual(writer, &STORED_REPEAT, slide->repeat, usual->repeat);
    write_unless_usual(writer, &STORED_SPEED, slide->speed, usual->speed);
    write_unless_usual(writer, &STORED_WEIGHT, slide->weight, usual->weight);
    write_unless_usual(writer, &STORED_REVEAL, slide->reveals, usual->reveals);
    if (slide_cards_differ(slide, usual))
        write_curves(writer, slide);
    // The focus stays where it was if that card is still there, and is otherwise on the first.
    if (slide_card(slide, usual->focus) ? slide->focus != usual->focus : slide_find(slide, slide->focus) > 0)
        yaml_write_text(writer, "focus", (char[]){slide->focus, '\0'});
    artwork_write(writer, slide, usual);
    for (int scene = 0; scene < scene_count(); scene++)
        write_scene_settings(writer, slide, usual, scene_at(scene));
}

static void write_slide(YamlWriter *writer, const Slide *at_any_step) {
    const Slide usual = slide_empty();
    Slide slide = slide_at_step(at_any_step, 0);
    yaml_open_map(writer, NULL);
    write_changes(writer, &slide, &usual, slide_step_words(&slide), false);
    if (slide.steps.count > 1) {
        yaml_open_list(writer, "steps");
        for (const Step *step = slide.steps.items + 1; step < slide.steps.items + slide.steps.count; step++) {
            yaml_open_map(writer, NULL);
            write_changes(writer, step->state, step[-1].state, &step->words, true);
            yaml_close_map(writer);
        }
        yaml_close_list(writer);
    }
    if (slide.goal)
        goal_write(writer, slide.goal);
    yaml_close_map(writer);
    slide_free(&slide);
}

static void write_reopening(YamlWriter *writer, const Reopening *reopening) {
    yaml_open_map(writer, "reopen");
    write_unless_empty(writer, "file", text_of(&reopening->file));
    write_unless_empty(writer, "digest", text_of(&reopening->digest));
    write_unless_empty(writer, "lesson", text_of(&reopening->lesson));
    yaml_write_number(writer, "slide", (double)reopening->place + 1);
    write_unless_empty(writer, "unsaved", reopening->is_unsaved ? "yes" : "");
    write_unless_empty(writer, "reading", reopening->is_reading ? "yes" : "");
    yaml_close_map(writer);
}

// libyaml writes no comments or blank lines. In what it does write, only a slide starts a line with a dash.
static void append_with_comments(const Document *document, const char *yaml, Text *text) {
    text_append(text, text_of(&document->comments));
    for (size_t place = 0; *yaml;) {
        const size_t length = strcspn(yaml, "\n"), whole = length + (yaml[length] == '\n');
        if (*yaml == '-' && place < document->slides.count) {
            text_append(text, place > 0 ? "\n" : "");
            text_append(text, slide_words(document_slide(document, place++), WORDS_COMMENTS));
        }
        text_append_bytes(text, yaml, whole);
        yaml += whole;
    }
}

bool document_write(const Document *document, const Reopening *reopening, Text *text, Error *error) {
    const size_t start = text->length;
    Text yaml = {0};
    YamlWriter writer;
    yaml_writer_begin(&writer, &yaml);
    stored_write_version(&writer, DOCUMENT_VERSION);
    write_unless_empty(&writer, "title", text_of(&document->title));
    if (reopening)
        write_reopening(&writer, reopening);
    yaml_open_list(&writer, "slides");
    for (size_t i = 0; i < document->slides.count; i++)
        write_slide(&writer, document_slide(document, i));
    yaml_close_list(&writer);
    const bool is_whole = yaml_writer_end(&writer);
    append_with_comments(document, text_of(&yaml), text);
    text_free(&yaml);
    if (!is_whole)
        return error_set(error, "the document could not be written as YAML");
    return text->length - start <= (size_t)DOCUMENT_MAX_MIB << 20 ||
           error_set(error, "the document is over the limit of %d MiB", DOCUMENT_MAX_MIB);
}
