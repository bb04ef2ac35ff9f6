#include "cli/cli.h"
#include "curve/names.h"
#include "doc/scene.h"

#include <stdio.h>

static void list_settings(void) {
    const Slide defaults = slide_empty();
    Text values = {0};
    for (int scene = 0; scene < scene_count(); scene++) {
        for (int i = 0; i < scene_at(scene)->setting_count; i++) {
            const Setting *setting = &scene_at(scene)->settings[i];
            text_clear(&values);
            setting_describe(setting, &values);
            text_append(&values, "\t");
            slide_write_setting(&defaults, setting, &values);
            printf("%s\t%s\t%s\t%s\n", scene_at(scene)->name, setting->name, values.bytes,
                   setting->tip ? setting->tip : setting->label);
        }
    }
    text_free(&values);
}

static void list_catalogue(void) {
    for (size_t i = 0; i < definition_count(); i++) {
        const Definition *definition = definition_at(i);
        if (definition->group)
            printf("%s\t%s\t%s\n", definition_example(definition), definition->group,
                   definition->description);
    }
}

static Status run(const Arguments *arguments) {
    (option_text(arguments, "settings") ? list_settings : list_catalogue)();
    return STATUS_DONE;
}

const Subcommand LIST_COMMAND = {
    .name = "list",
    .operands = "",
    .summary = "List the catalogue",
    .details = "Prints a line an entry: the text to type, a tab, its group, a tab, what it does.",
    .example = "easel list | grep -i overshoot",
    .options = {{"settings", NULL,
                 "List the scenes' settings instead: scene, name, values, default, what it does", 0}},
    .run = run,
};
