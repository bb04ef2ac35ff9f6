#include "engines.h"

#include "formats/code/identifier.h"

#include <float.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define GODOT "godot3-server --no-window -s play.gd | sed -n 's/^value //p'"

#define GODOT4 "HOME=$PWD ../handoff/godot/run --headless --no-header -s "
#define RENPY "HOME=$PWD SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=dummy sh play-renpy.sh"

static const Engine ENGINES[] = {
    {"css", "css", play_css, .has_unit_time = true, .solver_slack = 1e-7},
    {"css-bezier", "css-bezier", play_css, .has_unit_time = true, .solver_slack = 1e-7},
    {"c", "c", play_c},
    {"glsl", "glsl", play_glsl, "330"},
    {"glsl-es", "glsl", play_glsl, "300 es"},
    {"hlsl", "hlsl", play_hlsl},
    {"csharp", "csharp", play_csharp},
    {"js", "js", play_files, "node play.mjs"},
    {"python", "python", play_files, "python3 -W error play.py"},
    {"renpy", "renpy", play_files, "python3 -W error play.py", .has_unit_time = true},
    {"renpy8", "renpy", play_files, RENPY, .has_unit_time = true, .is_large = true},
    {"lua", "lua", play_files, "lua5.4 play.lua"},
    {"gdscript", "gdscript", play_files, GODOT},
    {"godot3", "godot3", play_files, GODOT, .has_unit_time = true},
    {"gdscript4", "gdscript", play_files, GODOT4 "play4.gd", .is_large = true},
    {"godot4", "godot", play_files, GODOT4 "play4.gd", .is_large = true},
    {"godot", "godot", play_imported, .reads_doubles = true},
    {"unity", "unity", play_pasted, .reads_doubles = true},
    {"unity-curves", "unity-curves", play_imported, .reads_doubles = true},
    {"unity-code", "unity-code", play_unity_code},
    {"tokens", "tokens", play_token, .has_unit_time = true},
};

static const struct {
    const char *name, *command;
    bool is_large;
} LIBRARIES[] = {
    {"libraries", "node ../libraries/main.js"},
    {"godot4-tweens", GODOT4 "tweens.gd", .is_large = true},
};

static bool prepare(Trial *trial, const Batch *batch, size_t index, Arena *arena) {
    char numbered[32];
    snprintf(numbered, sizeof numbered, "ease%zu", index);
    const Case *source = trial->source;
    const char *name = source->name || index == 0 ? source->name : numbered;
    const ExportRequest request = {
        &(ExportSource){source->curve, source->text, name, 0, CURVE_DEFAULT_WEIGHT}, 1};
    Error error;
    if (!export_run(batch->target, &request, &trial->export, &error)) {
        printf("%s: %.200s: %s\n", batch->engine->name, source->text, error.message);
        return false;
    }
    const Dialect *dialect = batch->target->dialect;
    trial->identifier = dialect ? identifier_from(arena, dialect, name) : "-";
    trial_choose_times(trial, batch->engine->has_unit_time);
    return true;
}

static double solver_allowance(const Engine *engine, const Export *export, double t) {
    const bool is_bezier = strstr(export->text.bytes, "ease") || strstr(export->text.bytes, "bezier");
    if (engine->solver_slack == 0 || !is_bezier)
        return 0;
    const double value = curve_value(export->result, t);
    return fmax(fabs(curve_value(export->result, t - engine->solver_slack) - value),
                fabs(curve_value(export->result, t + engine->solver_slack) - value));
}

// Returns the largest share of what was stated that a probe used up; over 1 is a failure.
static double judge(const Engine *engine, const Trial *trial, size_t index) {
    const Export *export = &trial->export;
    double worst = 0;
    for (size_t i = 0; i < PROBES; i++) {
        const double allowed = (export->worst_error + 1e-12) * export->travel +
                               solver_allowance(engine, export, trial->times[i]) +
                               (engine->reads_doubles ? FLT_EPSILON / 2 * fabs(trial->wanted[i]) : 0);
        const double gap = fabs(trial->got[i] - trial->wanted[i]);
        if (!(gap <= allowed)) {
            printf("%s: case %zu, %.200s\n    at %.9g it gives %.12g, not %.12g: off by %.3g. %s\n",
                   engine->name, index, trial->source->text, trial->times[i], trial->got[i], trial->wanted[i],
                   gap, export->verdict);
            return INFINITY;
        }
        worst = fmax(worst, gap / allowed);
    }
    return worst;
}

static Tally run_engine(const Engine *engine, const Cases *cases) {
    Batch batch = {engine, export_target_find(engine->target), memory_new(cases->count, sizeof(Trial))};
    Arena arena = {0};
    for (size_t i = 0; i < cases->count; i++) {
        batch.trials[batch.count].source = &cases->items[i];
        batch.count += prepare(&batch.trials[batch.count], &batch, i, &arena);
    }
    const bool has_played = engine->play(&batch);
    Tally tally = {0};
    double closest = 0;
    for (size_t i = 0; i < batch.count; i++) {
        const double used = has_played ? judge(engine, &batch.trials[i], i) : INFINITY;
        tally.passed += used <= 1;
        closest = used <= 1 ? fmax(closest, used) : closest;
        export_free(&batch.trials[i].export);
    }
    tally.failed = (int)cases->count - tally.passed;
    printf("  %-14s %3d ok, at up to %3.0f%% of the stated error", engine->name, tally.passed, 100 * closest);
    if (tally.failed)
        printf(", %d FAILED", tally.failed);
    printf("\n");
    free(batch.trials);
    arena_free(&arena);
    return tally;
}

static bool is_chosen(const char *wanted, const char *name, bool is_large) {
    const char *all = getenv("ALL");
    return wanted ? strcmp(wanted, name) == 0 : !is_large || (all && *all);
}

static Tally tally_sum(Tally a, Tally b) {
    return (Tally){a.passed + b.passed, a.failed + b.failed};
}

int main(int count, char **words) {
    setvbuf(stdout, NULL, _IOLBF, BUFSIZ);
    Cases cases = cases_make();
    Tally total = {0};
    const char *wanted = count > 1 ? words[1] : NULL;
    for (size_t i = 0; i < COUNT_OF(ENGINES); i++)
        if (is_chosen(wanted, ENGINES[i].name, ENGINES[i].is_large))
            total = tally_sum(total, run_engine(&ENGINES[i], &cases));
    for (size_t i = 0; i < COUNT_OF(LIBRARIES); i++)
        if (is_chosen(wanted, LIBRARIES[i].name, LIBRARIES[i].is_large))
            total = tally_sum(total, compare_libraries(LIBRARIES[i].command));
    cases_free(&cases);
    printf("%d passed, %d failed\n", total.passed, total.failed);
    return total.passed > 0 && total.failed == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
