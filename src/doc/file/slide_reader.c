#include "doc/file/slide_reader.h"

#include "doc/cards.h"
#include "doc/file/artwork_file.h"
#include "doc/file/card_reader.h"
#include "doc/file/goal_file.h"
#include "doc/scene.h"
#include "doc/steps.h"
#include "paste/translate.h"

#include <string.h>

// Each step holds a whole copy of its slide, so a short file could otherwise fill the memory.
enum { MOST_STEPS_MIB = 256 };

// The scenes' names follow these.
typedef enum {
    FIELD_TITLE = WORDS_TITLE,
    FIELD_CAPTION = WORDS_CAPTION,
    FIELD_NOTES = WORDS_NOTES,
    FIELD_SCENE,
    FIELD_CURVES,
    FIELD_REVEAL,
    FIELD_DURATION,
    FIELD_REPEAT,
    FIELD_SPEED,
    FIELD_WEIGHT,
    FIELD_FOCUS,
    FIELD_DURATIONS,
    FIELD_LAYOUT,
    FIELD_CONTROLS,
    FIELD_AT,
    FIELD_BODY,
    FIELD_REPLACE,
    FIELD_HIGHLIGHT,
    FIELD_STEPS,
    FIELD_GOAL,
    FIELD_ARTWORK,
    FIELD_COUNT
} Field;

typedef struct {
    const YamlReader *yaml;
    Slide *slide;
    DocumentFile *file;
    Arena arena;
    const YamlNode **fields;
    CardsRead cards_read;
    Cards cards;
    size_t artwork_line;
} SlideReader;

static bool find_card(const SlideReader *reader, size_t line, const char *name, int *place) {
    *place = slide_find(reader->slide, card_letter_in(name));
    return *place >= 0 ||
           yaml_fail(reader->yaml, line, "this slide has no curve with the letter '%.40s'", name);
}

static bool read_focus_and_durations(const SlideReader *reader) {
    Slide *slide = reader->slide;
    const YamlNode *focus = reader->fields[FIELD_FOCUS], *durations = reader->fields[FIELD_DURATIONS];
    const char *focused = NULL;
    int place = clamp_int(slide_find(slide, slide->focus), 0, MAX_CARDS);
    if (!stored_read_text(reader->yaml, focus, &focused) ||
        (focused && slide->card_count > 0 && !find_card(reader, focus->line, focused, &place)))
        return false;
    slide->focus = (char)(slide->card_count > 0 ? slide->cards[place].letter : 0);
    if (yaml_is_blank(durations))
        return true;
    if (!durations->is_map)
        return yaml_fail(reader->yaml, durations->line,
                         "durations are by letter, as in B: 0.3; the slide's own is duration");
    for (const YamlNode *field = durations->children; field; field = field->next)
        if (!find_card(reader, field->line, field->key ? field->key : "", &place) ||
            !stored_read_value(reader->yaml, field, &STORED_DURATION, &slide->cards[place].duration))
            return false;
    return true;
}

// In format 1 a spring with no duration of its own took the slide's. A race on the usual clock looks the same
// either way, so there the spring is left its own speed for exports.
static void stretch_springs(Slide *slide) {
    for (int i = 0; i < slide->card_count; i++)
        slide->cards[i].follows_slide = slide->cards[i].spring_duration > 0 && slide->cards[i].duration == 0;
}

static void note_broken_curve(const SlideReader *reader, size_t line, const char *text, const Error *fault) {
    YamlReader noting = {reader->yaml->name, .error = &reader->file->broken_curve};
    reader->file->has_broken_curve = true;
    yaml_fail(&noting, line, "in the curve '%.*s%s': %s",
              (int)strcspn(text, "\n") < 40 ? (int)strcspn(text, "\n") : 40, text,
              strlen(text) > 40 ? "..." : "", fault->message);
}

static void check_cards(SlideReader *reader) {
    const int place = reader->file->has_broken_curve ? -1 : cards_check(&reader->cards, reader->slide);
    if (place >= 0)
        note_broken_curve(reader, reader->cards_read.lines[place], reader->slide->cards[place].text,
                          &cards_at(&reader->cards, reader->slide->cards[place].letter)->error);
}

// A scene that is not on show may still name a card that has gone.
static bool read_curve_setting(const SlideReader *reader, const YamlNode *field, const Scene *scene,
                               const Setting *setting) {
    const char *text = "";
    if (!stored_read_text(reader->yaml, field, &text))
        return false;
    slide_set_curve(reader->slide, setting, text);
    if (reader->file->has_broken_curve || scene != reader->slide->scene ||
        slide_has_default(reader->slide, setting))
        return true;
    const CurveContext context = cards_context(&reader->cards, 0);
    Error fault;
    Curve *curve = paste_compile(text, &context, &fault);
    if (!curve)
        note_broken_curve(reader, field->line, text, &fault);
    curve_free(curve);
    return true;
}

static bool read_setting(const SlideReader *reader, const YamlNode *field, const Setting *setting) {
    double value = setting->fallback;
    const bool read = stored_read_value(reader->yaml, field, setting, &value);
    slide_set_setting(reader->slide, setting, value);
    return read;
}

static bool read_scene_settings(SlideReader *reader, int index) {
    const Scene *scene = scene_at(index);
    if (!reader->fields[FIELD_COUNT + index])
        return true;
    const char **names = ARENA_NEW(&reader->arena, const char *, (size_t)scene->setting_count + 1);
    const YamlNode **found = ARENA_NEW(&reader->arena, const YamlNode *, (size_t)scene->setting_count);
    char owner[64];
    snprintf(owner, sizeof owner, "the %s scene", scene->name);
    for (int i = 0; i < scene->setting_count; i++)
        names[i] = scene->settings[i].name;
    bool read =
        yaml_fields(reader->yaml, reader->fields[FIELD_COUNT + index],
                    &(YamlFields){owner, names, found, "easel list --settings names those that it has"});
    for (int i = 0; i < scene->setting_count && read; i++)
        if (found[i])
            read = scene->settings[i].kind == SETTING_CURVE
                       ? read_curve_setting(reader, found[i], scene, &scene->settings[i])
                       : read_setting(reader, found[i], &scene->settings[i]);
    return read;
}

static bool read_scene(const SlideReader *reader, const YamlNode *field) {
    const char *name = reader->slide->scene->name;
    if (!stored_read_text(reader->yaml, field, &name))
        return false;
    if (scene_find(name)) {
        reader->slide->scene = scene_find(name);
        return true;
    }
    Nearest nearest = {.typed = name, .length = strlen(name)};
    Text all = {0};
    for (int i = 0; i < scene_count(); i++) {
        nearest_offer(&nearest, scene_at(i)->name);
        text_append_format(&all, "%s%s", i > 0 ? ", " : "", scene_at(i)->name);
    }
    yaml_fail(reader->yaml, field->line, "there is no scene '%.40s'; %s %s%s", name,
              nearest.best ? "did you mean" : "there are", nearest.best ? nearest.best : all.bytes,
              nearest.best ? "?" : "");
    text_free(&all);
    return false;
}

// A slide that names no scene, but has settings for one, means that one.
static void take_implied_scene(const SlideReader *reader) {
    for (int i = scene_count() - 1; i >= 0 && reader->slide->step == 0; i--)
        reader->slide->scene = reader->fields[FIELD_COUNT + i] ? scene_at(i) : reader->slide->scene;
}

static bool sort_keys(SlideReader *reader, const YamlNode *map) {
    static const char *const own[FIELD_COUNT] = {
        "title",  "caption", "notes",   "scene",     "curves",    "reveal", "duration",
        "repeat", "speed",   "w",       "focus",     "durations", "layout", "controls",
        "at",     "body",    "replace", "highlight", "steps",     "goal",   "artwork"};
    const size_t count = FIELD_COUNT + (size_t)scene_count();
    const char **names = ARENA_NEW(&reader->arena, const char *, count + 1);
    reader->fields = ARENA_NEW(&reader->arena, const YamlNode *, count);
    memcpy(names, own, sizeof own);
    for (int i = 0; i < scene_count(); i++)
        names[FIELD_COUNT + i] = scene_at(i)->name;
    YamlFields fields = {reader->slide->step ? "a step" : "a slide", names, reader->fields};
    if (yaml_fields(reader->yaml, map, &fields)) {
        if (reader->fields[FIELD_SCENE])
            return read_scene(reader, reader->fields[FIELD_SCENE]);
        take_implied_scene(reader);
        return true;
    }
    if (!fields.unknown || !read_scene(reader, yaml_key_find(map, "scene")))
        return false;
    const Scene *scene = reader->slide->scene;
    for (int i = 0; i < scene->setting_count; i++)
        if (yaml_key_is(fields.unknown->key, scene->settings[i].name))
            yaml_fail(reader->yaml, fields.unknown->line,
                      "%s is a setting of the scene, so it goes under a line '%s:'", scene->settings[i].name,
                      scene->name);
    return false;
}

// In `title: Tip #1`, YAML takes the number for a comment.
static bool is_cut_short(const YamlReader *yaml, const YamlNode *field) {
    const char *comment = yaml_comment_on(&yaml->file, field->line);
    return field->is_plain && comment && ascii_is_digit(comment[1]);
}

// A list is taken as bullets.
static bool read_words(const SlideReader *reader, Words words) {
    const YamlNode *field = reader->fields[words];
    if (!field)
        return true;
    if (is_cut_short(reader->yaml, field))
        return yaml_fail(reader->yaml, field->line, "a # starts a comment here, so put the %s in quotes",
                         field->key);
    const bool is_list = field->children && !field->is_map && !field->is_in_brackets;
    Text bullets = {0};
    bool is_text = is_list;
    for (const YamlNode *item = is_list ? field->children : NULL; item && is_text; item = item->next) {
        text_append(&bullets, item == field->children ? "• " : "\n• ");
        is_text = append_as_written(item, &bullets);
    }
    const char *text = is_text ? bullets.bytes : "";
    const bool read = is_text || stored_read_text(reader->yaml, field, &text);
    slide_set_words(reader->slide, words, text);
    text_free(&bullets);
    return read;
}

static bool read_words_and_timing(const SlideReader *reader) {
    Slide *slide = reader->slide;
    for (int i = WORDS_TITLE; i <= WORDS_NOTES; i++)
        if (!read_words(reader, (Words)i))
            return false;
    double repeat = slide->repeat, reveals = slide->reveals;
    const bool read =
        stored_read_value(reader->yaml, reader->fields[FIELD_DURATION], &STORED_DURATION, &slide->duration) &&
        stored_read_value(reader->yaml, reader->fields[FIELD_REPEAT], &STORED_REPEAT, &repeat) &&
        stored_read_value(reader->yaml, reader->fields[FIELD_SPEED], &STORED_SPEED, &slide->speed) &&
        stored_read_value(reader->yaml, reader->fields[FIELD_WEIGHT], &STORED_WEIGHT, &slide->weight) &&
        stored_read_value(reader->yaml, reader->fields[FIELD_REVEAL], &STORED_REVEAL, &reveals);
    slide->repeat = (Repeat)repeat;
    slide->reveals = reveals != 0;
    return read;
}

static bool read_staging(const SlideReader *reader) {
    Slide *slide = reader->slide;
    const YamlNode *at = reader->fields[FIELD_AT];
    double layout = slide->layout, hides = slide->hides_controls;
    const bool plays = at && at->scalar && yaml_key_is(at->scalar, "play");
    slide->pause_at = plays ? NOT_PAUSED : slide->pause_at;
    const bool read =
        stored_read_value(reader->yaml, reader->fields[FIELD_LAYOUT], &STORED_LAYOUT, &layout) &&
        stored_read_value(reader->yaml, reader->fields[FIELD_CONTROLS], &STORED_CONTROLS, &hides) &&
        (plays || stored_read_value(reader->yaml, at, &STORED_AT, &slide->pause_at));
    slide->layout = (BodyPlace)layout;
    slide->hides_controls = hides != 0;
    return read;
}

// `line` gets the line of the file that the text starts on.
static bool read_markdown(SlideReader *reader, const YamlNode *field, char **text, size_t *line) {
    const char *read = "";
    if (field && field->children && !field->is_map && !field->is_in_brackets)
        return yaml_fail(reader->yaml, field->line, "put a | after %s:, so that its list is read as text",
                         field->key);
    if (field && field->is_plain && field->has_lines)
        return yaml_fail(reader->yaml, field->line, "put a | after %s:, or its lines would be joined",
                         field->key);
    if (field && is_cut_short(reader->yaml, field))
        return yaml_fail(reader->yaml, field->line,
                         "a # starts a comment here, so put a | after %s: and the text below it", field->key);
    if (!stored_read_text(reader->yaml, field, &read))
        return false;
    *text = arena_copy_text(&reader->arena, read, strlen(read));
    *line = field ? field->line + field->has_lines : 0;
    return true;
}

static bool read_step_words(SlideReader *reader) {
    const YamlNode *highlight = reader->fields[FIELD_HIGHLIGHT], *replace = reader->fields[FIELD_REPLACE];
    const char *lines = "";
    StepWords words = {0};
    BodyLines found = {.slide = reader->file->document.slides.count,
                       .step = reader->slide->step,
                       .artwork = reader->artwork_line};
    if (replace && reader->slide->step == 0)
        return yaml_fail(reader->yaml, replace->line, "replace is for a step; a slide has a body");
    if (!read_markdown(reader, reader->fields[FIELD_BODY], &words.body, &found.body) ||
        !read_markdown(reader, replace, &words.replacement, &found.replacement) ||
        !stored_read_text(reader->yaml, highlight, &lines))
        return false;
    if (highlight && !step_parse_lines(lines, &words))
        return yaml_fail(reader->yaml, highlight->line,
                         "highlight is a line or a range of lines, as in 2 or 2-4, not '%.40s'", lines);
    slide_set_step_words(reader->slide, words);
    if (found.body || found.replacement || found.artwork)
        ARRAY_PUSH(reader->file->body_lines, found);
    return true;
}

// In a step, curves given by letter change those alone, and a list replaces them all.
static bool read_cards(SlideReader *reader) {
    Slide *slide = reader->slide, given = slide_empty();
    const YamlNode *field = reader->fields[FIELD_CURVES];
    const char focus = slide->focus;
    CardsRead result = {0};
    const bool read = cards_read(reader->yaml, field, &given, &result);
    if (field && !field->is_map)
        slide_clear_cards(slide);
    for (int i = 0; i < given.card_count; i++) {
        const Card *card = &given.cards[i];
        if (slide_card(slide, card->letter) && !result.has_motions)
            slide_set_text(slide, card->letter, card->text);
        else
            slide_put_card(slide, card);
        reader->cards_read.lines[slide_find(slide, card->letter)] = result.lines[i];
    }
    reader->cards_read.has_motions = result.has_motions;
    slide->focus = focus;
    slide_free(&given);
    return read;
}

// A slide's keys that are read after the rest.
typedef struct {
    const YamlNode *steps, *goal;
} Deferred;

static bool read_keys(const YamlReader *yaml, const YamlNode *map, Slide *slide, DocumentFile *file,
                      Deferred *deferred) {
    SlideReader reader = {yaml, slide, file};
    for (int i = 0; i < MAX_CARDS; i++)
        reader.cards_read.lines[i] = map->line;
    bool read = sort_keys(&reader, map) && read_words_and_timing(&reader) && read_staging(&reader) &&
                read_cards(&reader) && read_focus_and_durations(&reader) &&
                artwork_read(yaml, reader.fields[FIELD_ARTWORK], slide, &reader.artwork_line);
    if (read && file->version == 1 && slide->step == 0 && !reader.cards_read.has_motions &&
        !reader.fields[FIELD_ARTWORK] && (slide->scene->timing || reader.fields[FIELD_DURATION]))
        stretch_springs(slide);
    bool names_curves = read && (slide->step == 0 || reader.fields[FIELD_CURVES]);
    for (int i = 0; i < scene_count() && read; i++)
        names_curves |= reader.fields[FIELD_COUNT + i] != NULL;
    if (names_curves)
        check_cards(&reader);
    for (int i = 0; i < scene_count() && read; i++)
        read = read_scene_settings(&reader, i);
    read = read && read_step_words(&reader);
    *deferred = read ? (Deferred){reader.fields[FIELD_STEPS], reader.fields[FIELD_GOAL]} : (Deferred){0};
    if (read && slide->step > 0 && (deferred->steps || deferred->goal || reader.fields[FIELD_REVEAL]))
        read = yaml_fail(yaml, map->line, "%s is for a slide, and not for one of its steps",
                         deferred->steps  ? "steps"
                         : deferred->goal ? "goal"
                                          : "reveal");
    cards_free(&reader.cards);
    arena_free(&reader.arena);
    return read;
}

static bool read_steps(const YamlReader *yaml, const YamlNode *list, Slide *slide, DocumentFile *file) {
    if (list->is_map || (list->scalar && !yaml_is_blank(list)))
        return yaml_fail(yaml, list->line, "steps are a list, with a dash before each");
    for (const YamlNode *item = list->children; item; item = item->next) {
        if (!slide_add_step(slide))
            return yaml_fail(yaml, item->line, "a slide has at most %d steps", SLIDE_MOST_STEPS);
        file->step_bytes += slide_bytes(slide->steps.items[slide->step].state);
        if (file->step_bytes > (size_t)MOST_STEPS_MIB << 20)
            return yaml_fail(yaml, item->line,
                             "the steps, each with all of its slide, are over the limit of %d MiB",
                             MOST_STEPS_MIB);
        // A step that is only text adds that text.
        YamlNode body = *item;
        body.key = "body";
        body.next = NULL;
        const YamlNode map = {.children = &body, .line = item->line, .is_map = true};
        if (!read_keys(yaml, item->scalar ? &map : item, slide, file, &(Deferred){0}))
            return false;
    }
    return true;
}

bool slide_read(const YamlReader *yaml, const YamlNode *map, Slide *slide, DocumentFile *file) {
    Deferred deferred;
    if (!read_keys(yaml, map, slide, file, &deferred) ||
        (deferred.steps && !read_steps(yaml, deferred.steps, slide, file)))
        return false;
    slide->goal = deferred.goal ? goal_read(yaml, deferred.goal, slide) : NULL;
    slide_go_to_step(slide, 0);
    return !deferred.goal || slide->goal;
}
