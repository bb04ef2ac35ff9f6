#include "doc/translation.h"

#include "base/maths.h"
#include "doc/tracing.h"
#include "formats/paste.h"

#include <string.h>

typedef struct {
    Translation *translation;
    const char *text;
    const CurveContext *context;
} TranslationOwner;

typedef struct {
    Arena arena;
    const char *text;
    CurveContext context;
    Translation result;
} TranslationWork;

static void prepare(void *data, const void *memory) {
    const TranslationOwner *owner = memory;
    TranslationWork *work = data;
    work->text = arena_copy_text(&work->arena, owner->text, strlen(owner->text));
    work->context = context_copy(owner->context, &work->arena);
}

static bool translate(void *data) {
    TranslationWork *work = data;
    Translation *result = &work->result;
    result->curve = paste_read_curve(work->text, &work->context, &result->pasted, &result->error);
    return true;
}

static void deliver(void *data, void *owner) {
    Translation *translation = ((TranslationOwner *)owner)->translation,
                *result = &((TranslationWork *)data)->result;
    pasted_free(&translation->pasted);
    curve_free(translation->curve);
    result->task = translation->task;
    *translation = *result;
    *result = (Translation){0};
}

static void release(void *data) {
    TranslationWork *work = data;
    arena_free(&work->arena);
    translation_free(&work->result);
}

bool translation_is_quick(const char *text, const CurveContext *context) {
    size_t length = strlen(text);
    const bool may_name_cards = length <= LONGEST_QUICK_TEXT && strpbrk(text, "ABCDEFGH") != NULL;
    for (int i = 0; i < CURVE_LETTERS && may_name_cards; i++)
        length += context->letters[i] ? strlen(context->letters[i]) : 0;
    return length <= LONGEST_QUICK_TEXT;
}

bool translation_follow_as_task(Translation *translation, Pacer *pacer, const char *text,
                                const CurveContext *context, uint64_t revision) {
    static const TaskKind kind = {sizeof(TranslationWork), prepare, translate, deliver, release};
    return task_follow(&translation->task, pacer, &kind, revision,
                       &(TranslationOwner){translation, text, context});
}

bool translation_follow(Translation *translation, Pacer *pacer, const char *text, const CurveContext *context,
                        uint64_t revision) {
    return translation_follow_as_task(translation, translation_is_quick(text, context) ? NULL : pacer, text,
                                      context, hash_mix(text_hash(text, strlen(text)), revision));
}

void translation_free(Translation *translation) {
    task_stop(&translation->task);
    pasted_free(&translation->pasted);
    curve_free(translation->curve);
    *translation = (Translation){0};
}
