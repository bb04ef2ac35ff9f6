#include "app/workspace/settings_file.h"

#include "doc/document.h"
#include "doc/file/stored.h"
#include "widgets/export_view.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// A key that an older easel passes over needs no new version.
enum { SETTINGS_VERSION = 1 };

// clang-format off
static const Setting THEME = {"theme", .kind = CHOICES("Dark", "Light")};
static const Setting SCALE = {"scale", "scale", .kind = SETTING_NUMBER, .low = LEAST_SCALE, .high = GREATEST_SCALE, .digits = 1};
static const Setting CATALOGUE = {"catalogue", .kind = CHOICES("Shown", "Hidden")};
static const Setting WIDTH = {"width", "width", .kind = NUMBER(0, 0, 100000)};
static const Setting HEIGHT = {"height", "height", .kind = NUMBER(0, 0, 100000)};
// clang-format on

static void remove_at(Recent *recent, size_t place) {
    free(recent->paths[place]);
    memmove(recent->paths + place, recent->paths + place + 1, (--recent->count - place) * sizeof(char *));
    recent->revision++;
}

// `count` if it is not there.
static size_t place_of(const Recent *recent, const char *path) {
    size_t place = 0;
    while (place < recent->count && strcmp(recent->paths[place], path) != 0)
        place++;
    return place;
}

bool recent_holds(const Recent *recent, const char *path) {
    return place_of(recent, path) < recent->count;
}

void recent_add(Recent *recent, const char *path) {
    char *copy = memory_copy_text(path);
    if (recent_holds(recent, path))
        remove_at(recent, place_of(recent, path));
    else if (recent->count == RECENT_MOST)
        remove_at(recent, RECENT_MOST - 1);
    for (size_t i = recent->count++; i > 0; i--)
        recent->paths[i] = recent->paths[i - 1];
    recent->paths[0] = copy;
    recent->revision++;
}

void recent_free(Recent *recent) {
    while (recent->count > 0)
        remove_at(recent, recent->count - 1);
}

void settings_free(StoredSettings *settings) {
    kept_free(&settings->kept);
    recent_free(&settings->recent);
}

bool settings_write(const StoredSettings *settings, Text *text, Error *error) {
    YamlWriter writer;
    yaml_writer_begin(&writer, text);
    stored_write_version(&writer, SETTINGS_VERSION);
    stored_write_value(&writer, &THEME, settings->preferences.is_light);
    stored_write_value(&writer, &SCALE, settings->preferences.scale);
    stored_write_value(&writer, &CATALOGUE, settings->preferences.hides_catalogue);
    stored_write_value(&writer, &WIDTH, settings->preferences.window_width);
    stored_write_value(&writer, &HEIGHT, settings->preferences.window_height);
    yaml_write_text(&writer, "export", export_target_at(settings->export_target)->name);
    if (*settings->preferences.address)
        yaml_write_text(&writer, "address", settings->preferences.address);
    yaml_open_list(&writer, "kept");
    for (size_t i = 0; i < settings->kept.curves.count; i++) {
        yaml_open_map(&writer, NULL);
        yaml_write_text(&writer, "name", settings->kept.curves.items[i].name);
        yaml_write_text(&writer, "curve", settings->kept.curves.items[i].text);
        if (settings->kept.curves.items[i].duration > 0)
            stored_write_card_duration(&writer, settings->kept.curves.items[i].duration);
        yaml_close_map(&writer);
    }
    yaml_close_list(&writer);
    yaml_open_list(&writer, "recent");
    for (size_t i = 0; i < settings->recent.count; i++)
        yaml_write_text(&writer, NULL, settings->recent.paths[i]);
    yaml_close_list(&writer);
    if (!yaml_writer_end(&writer))
        return error_set(error, "the settings could not be written as YAML");
    return text->length <= (size_t)DOCUMENT_MAX_MIB << 20 ||
           error_set(error, "the settings are over the limit of %d MiB", DOCUMENT_MAX_MIB);
}

static bool read_kept(const YamlReader *reader, const YamlNode *list, Kept *kept) {
    bool is_whole =
        yaml_is_blank(list) || !list->scalar || yaml_fail(reader, list->line, "kept curves are a list");
    for (const YamlNode *item = list ? list->children : NULL; item; item = item->next) {
        const YamlNode *name = yaml_key_find(item, "name"), *curve = yaml_key_find(item, "curve");
        Error fault;
        double duration = 0;
        is_whole &=
            stored_read_value(reader, yaml_key_find(item, "duration"), &STORED_CARD_DURATION, &duration);
        if (!name || !name->scalar || !curve || !curve->scalar)
            is_whole = yaml_fail(reader, item->line, "a kept curve needs a name and a curve");
        else if (!kept_put(kept, name->scalar, curve->scalar, duration, &fault))
            is_whole = yaml_fail(reader, item->line, "%s", fault.message);
    }
    return is_whole;
}

static void read_recent(const YamlNode *list, Recent *recent) {
    for (const YamlNode *item = list ? list->children : NULL; item && recent->count < RECENT_MOST;
         item = item->next)
        if (item->scalar)
            recent->paths[recent->count++] = memory_copy_text(item->scalar);
}

static bool read_preferences(const YamlReader *reader, const YamlNode *root, Preferences *preferences) {
    const Setting *const settings[] = {&THEME, &SCALE, &CATALOGUE, &WIDTH, &HEIGHT};
    double values[COUNT_OF(settings)] = {0, LEAST_SCALE};
    bool is_whole = true;
    for (size_t i = 0; i < COUNT_OF(settings); i++)
        is_whole &=
            stored_read_value(reader, yaml_key_find(root, settings[i]->name), settings[i], &values[i]);
    *preferences = (Preferences){values[0] != 0, values[1], values[2] != 0, (int)values[3], (int)values[4]};
    const char *address = "";
    is_whole &= stored_read_text(reader, yaml_key_find(root, "address"), &address);
    if (strlen(address) >= sizeof preferences->address)
        return yaml_fail(reader, yaml_key_find(root, "address")->line, "the address is too long");
    snprintf(preferences->address, sizeof preferences->address, "%s", address);
    return is_whole;
}

SettingsFound settings_read(const char *name, const char *bytes, size_t length, StoredSettings *settings,
                            Error *error) {
    YamlReader reader = {name, .error = error};
    const YamlNode *root = stored_open(&reader, bytes, length, SETTINGS_VERSION) ? reader.file.root : NULL;
    bool is_whole = false;
    if (root) {
        const char *target = "";
        *settings = (StoredSettings){0};
        is_whole =
            yaml_key_find(root, "easel") || yaml_fail(&reader, root->line, "it does not start with easel: 1");
        is_whole &= read_preferences(&reader, root, &settings->preferences);
        is_whole &= stored_read_text(&reader, yaml_key_find(root, "export"), &target);
        is_whole &= read_kept(&reader, yaml_key_find(root, "kept"), &settings->kept);
        settings->export_target = export_target_place(target);
        read_recent(yaml_key_find(root, "recent"), &settings->recent);
    }
    yaml_file_free(&reader.file);
    return is_whole ? SETTINGS_WHOLE : root ? SETTINGS_PART : SETTINGS_NONE;
}
