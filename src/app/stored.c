#include "app/stored.h"

#include "base/encoding.h"
#include "base/number.h"
#include "formats/import/yaml_tree.h"
#include "formats/yaml_writer.h"

// What is stored beside the scenes' own settings, declared as those are.
// clang-format off
static const Setting DURATION = {"duration", "duration", .kind = SETTING_NUMBER, .low = SHORTEST_DURATION, .high = LONGEST_DURATION, .digits = 1};
static const Setting WEIGHT = {"w", "w", .kind = SETTING_NUMBER, .low = 0, .high = 1, .digits = 1};
static const Setting SPEED = {"speed", "speed", .kind = SETTING_NUMBER, .low = 0.1, .high = 1, .digits = 1};
static const Setting REPEAT = {"repeat", .kind = CHOICES("Once", "Loop", "Return")};
static const Setting THEME = {"theme", .kind = CHOICES("Dark", "Light")};
static const Setting SCALE = {"scale", "scale", .kind = SETTING_NUMBER, .low = LEAST_SCALE, .high = GREATEST_SCALE, .digits = 1};
static const Setting CATALOGUE = {"catalogue", .kind = CHOICES("Shown", "Hidden")};
// clang-format on

static void write_value(YamlWriter *writer, const Setting *setting, double value) {
    Text text = {0};
    setting_write(setting, value, &text);
    yaml_write_text(writer, setting->name, text.bytes);
    text_free(&text);
}

// Only those that are not at their default, under the scene's name.
static void write_scene_settings(YamlWriter *writer, const Slide *slide, int index) {
    const Scene *scene = scene_at(index);
    Text text = {0};
    bool is_open = false;
    for (int i = 0; i < scene->setting_count; i++) {
        if (setting_is_default(&scene->settings[i], slide, index, i))
            continue;
        if (!is_open)
            yaml_open_map(writer, scene->name);
        is_open = true;
        text_clear(&text);
        setting_save(&scene->settings[i], slide, index, i, &text);
        yaml_write_text(writer, scene->settings[i].name, text.bytes);
    }
    if (is_open)
        yaml_close_map(writer);
    text_free(&text);
}

// A card whose letter is not that of its place says which it has.
static void write_cards(YamlWriter *writer, const Slide *slide) {
    yaml_open_list(writer, "curves");
    bool is_in_order = true;
    for (int i = 0; i < slide->card_count; i++)
        is_in_order &= slide->cards[i].letter == 'A' + i;
    for (int i = 0; i < slide->card_count; i++) {
        if (!is_in_order)
            yaml_open_map(writer, NULL);
        yaml_write_text(writer, is_in_order ? NULL : (char[]){slide->cards[i].letter, '\0'},
                        slide->cards[i].text);
        if (!is_in_order)
            yaml_close_map(writer);
    }
    yaml_close_list(writer);
    bool is_open = false;
    for (int i = 0; i < slide->card_count; i++) {
        if (slide->cards[i].duration > 0 && !is_open)
            yaml_open_map(writer, "durations");
        is_open |= slide->cards[i].duration > 0;
        if (slide->cards[i].duration > 0)
            yaml_write_number(writer, (char[]){slide->cards[i].letter, '\0'}, slide->cards[i].duration);
    }
    if (is_open)
        yaml_close_map(writer);
    if (slide->focus)
        yaml_write_text(writer, "focus", (char[]){slide->focus, '\0'});
}

bool workspace_write(const Slide *slide, Text *text) {
    YamlWriter writer;
    yaml_writer_begin(&writer, text);
    yaml_write_number(&writer, "easel", STORED_VERSION);
    yaml_open_list(&writer, "slides");
    yaml_open_map(&writer, NULL);
    yaml_write_text(&writer, "scene", scene_at(slide->scene)->name);
    write_value(&writer, &DURATION, slide->duration);
    write_value(&writer, &REPEAT, slide->repeat);
    write_value(&writer, &SPEED, slide->speed);
    write_value(&writer, &WEIGHT, slide->weight);
    write_cards(&writer, slide);
    for (int scene = 0; scene < scene_count(); scene++)
        write_scene_settings(&writer, slide, scene);
    yaml_close_map(&writer);
    yaml_close_list(&writer);
    return yaml_writer_end(&writer);
}

bool settings_write(const Preferences *preferences, const char *export_target, const Kept *kept, Text *text) {
    YamlWriter writer;
    yaml_writer_begin(&writer, text);
    yaml_write_number(&writer, "easel", STORED_VERSION);
    write_value(&writer, &THEME, preferences->is_light);
    write_value(&writer, &SCALE, preferences->scale);
    write_value(&writer, &CATALOGUE, preferences->hides_catalogue);
    yaml_write_text(&writer, "export", export_target);
    yaml_open_list(&writer, "kept");
    for (size_t i = 0; i < kept->curves.count; i++) {
        yaml_open_map(&writer, NULL);
        yaml_write_text(&writer, "name", kept->curves.items[i].name);
        yaml_write_text(&writer, "curve", kept->curves.items[i].text);
        yaml_close_map(&writer);
    }
    yaml_close_list(&writer);
    return yaml_writer_end(&writer);
}

// The top map of a file of a version that this build knows, or NULL.
static const YamlNode *read_root(Arena *arena, const char *bytes, size_t length, Error *error) {
    Text text = {0};
    YamlNode *root = NULL;
    const bool parsed = (encoding_decode(bytes, length, &text) || error_set(error, "it is not text")) &&
                        yaml_tree_read(arena, text_of(&text), text.length, 1, &root, error);
    text_free(&text);
    const char *written = parsed ? yaml_tree_text(root, "easel") : NULL;
    double version = 0;
    if (parsed && (!written || !number_parse(written, &version) || version < 1))
        error_set(error, "it does not start with easel: %d", STORED_VERSION);
    else if (version > STORED_VERSION)
        error_set(error, "it is of format %.20s, from a newer easel", written);
    return version == STORED_VERSION ? root : NULL;
}

static bool read_value(const YamlNode *map, const Setting *setting, double *value, Error *error) {
    const YamlNode *field = yaml_tree_field(map, setting->name);
    return !field || setting_parse(setting, field->scalar ? field->scalar : "", value, error);
}

static bool read_cards(const YamlNode *map, Slide *slide, Error *error) {
    const YamlNode *list = yaml_tree_field(map, "curves");
    for (const YamlNode *item = list ? list->children : NULL; item; item = item->next) {
        const YamlNode *card = item->children ? item->children : item;
        const char letter = (char)(card->key ? card->key[0] : 'A' + slide->card_count);
        if (!card->scalar || letter < 'A' || letter >= 'A' + MAX_CARDS || (card->key && card->key[1]) ||
            slide_find(slide, letter) >= 0)
            return error_set(error, "curve %d is not a text with a free letter from A to H",
                             slide->card_count + 1);
        slide_add(slide, card->scalar);
        Card *added = &slide->cards[slide->card_count - 1];
        const char *duration = yaml_tree_text(yaml_tree_field(map, "durations"), (char[]){letter, '\0'});
        added->letter = letter;
        if (duration && !setting_parse(&DURATION, duration, &added->duration, error))
            return false;
    }
    const char *focus = yaml_tree_text(map, "focus");
    slide->focus = (char)(focus && slide_find(slide, *focus) >= 0 ? *focus
                          : slide->card_count                     ? slide->cards[0].letter
                                                                  : 0);
    return true;
}

static bool read_scene_settings(const YamlNode *map, Slide *slide, int index, Error *error) {
    const Scene *scene = scene_at(index);
    const YamlNode *settings = yaml_tree_field(map, scene->name);
    for (const YamlNode *field = settings ? settings->children : NULL; field; field = field->next) {
        const int place = field->key && field->scalar ? scene_setting(scene, field->key) : -1;
        if (place < 0)
            return error_set(error, "the %s scene has no setting '%.40s'", scene->name,
                             field->key ? field->key : "");
        if (scene->settings[place].kind == SETTING_CURVE)
            setting_set_curve(&scene->settings[place], slide, index, place, field->scalar);
        else if (!setting_load(&scene->settings[place], slide, index, place, field->scalar, error))
            return false;
    }
    return true;
}

static bool read_slide(const YamlNode *map, Slide *slide, Error *error) {
    const char *scene = yaml_tree_text(map, "scene");
    double repeat = slide->repeat;
    slide->scene = scene ? scene_find(scene) : 0;
    bool read = (slide->scene >= 0 || error_set(error, "there is no scene '%.40s'", scene)) &&
                read_value(map, &DURATION, &slide->duration, error) &&
                read_value(map, &REPEAT, &repeat, error) && read_value(map, &SPEED, &slide->speed, error) &&
                read_value(map, &WEIGHT, &slide->weight, error) && read_cards(map, slide, error);
    slide->repeat = (Repeat)repeat;
    for (int i = 0; i < scene_count() && read; i++)
        read = read_scene_settings(map, slide, i, error);
    return read;
}

bool workspace_read(const char *bytes, size_t length, Slide *slide, Error *error) {
    Arena arena = {0};
    Slide read = scenes_default_slide();
    const YamlNode *root = read_root(&arena, bytes, length, error), *slides = yaml_tree_field(root, "slides");
    const bool has_one = slides && slides->children && !slides->children->next && !slides->children->scalar;
    if (root && !has_one)
        error_set(error, "it does not hold exactly one slide");
    const bool is_read = has_one && read_slide(slides->children, &read, error);
    if (is_read)
        *slide = read;
    else
        slide_free(&read);
    arena_free(&arena);
    return is_read;
}

static bool read_kept(const YamlNode *list, Kept *kept, Error *error) {
    for (const YamlNode *item = list ? list->children : NULL; item; item = item->next) {
        const char *name = yaml_tree_text(item, "name"), *text = yaml_tree_text(item, "curve");
        if (!name || !text)
            return error_set(error, "kept curve %zu needs a name and a curve", kept->curves.count + 1);
        if (!kept_add(kept, name, text, error))
            return false;
    }
    return true;
}

bool settings_read(const char *bytes, size_t length, StoredSettings *settings, Error *error) {
    Arena arena = {0};
    const YamlNode *root = read_root(&arena, bytes, length, error);
    double theme = 0, scale = LEAST_SCALE, catalogue = 0;
    Kept kept = {0};
    const bool is_read = root && read_value(root, &THEME, &theme, error) &&
                         read_value(root, &SCALE, &scale, error) &&
                         read_value(root, &CATALOGUE, &catalogue, error) &&
                         read_kept(yaml_tree_field(root, "kept"), &kept, error);
    const char *target = yaml_tree_text(root, "export");
    if (is_read)
        *settings = (StoredSettings){
            {theme != 0, scale, catalogue != 0}, export_target_place(target ? target : ""), kept};
    else
        kept_free(&kept);
    arena_free(&arena);
    return is_read;
}
