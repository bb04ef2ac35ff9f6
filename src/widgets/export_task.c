#include "widgets/export_task.h"

#include "doc/motion_set.h"

// All that an export reads, copied.
typedef struct {
    Slide slide;
    Cards cards;
    Document document; // with no slides unless it takes the set of a document
    size_t place;
    Arena arena;
    const char *kept_names[MAX_CARDS], *picture_fault;
    Image *picture;
    const ExportTarget *target;
    const ChoreographyTarget *choreography_target; // NULL unless it takes that
    double tolerance;
    bool takes_all, is_for_dialog;
    int steps;
    MadeExport made;
} ExportWork;

void made_export_free(MadeExport *made) {
    export_free(&made->export);
    export_free(&made->compared);
    outline_free(&made->outline);
    handed_choreography_free(&made->choreography.handed);
}

static const char *copy_of(Arena *arena, const char *text) {
    return text ? arena_format(arena, "%s", text) : NULL;
}

static void prepare(void *data, const void *owner) {
    const Stage *stage = *(const Stage *const *)owner;
    const ExportView *view = stage->export;
    ExportWork *work = data;
    work->slide = slide_copy(stage->slide);
    work->cards = cards_copy(stage->cards);
    if (view->takes_all && view->history) {
        work->document = document_copy(history_document(view->history));
        work->place = view->history->place;
    }
    for (int i = 0; i < MAX_CARDS; i++)
        work->kept_names[i] = copy_of(&work->arena, stage_kept_name(stage, (char)('A' + i)));
    work->picture_fault = copy_of(&work->arena, stage->artwork.fault);
    work->picture = image_keep(stage->artwork.image);
    work->target = export_view_target(view);
    work->choreography_target =
        view->takes_choreography ? CHOREOGRAPHY_TARGETS[view->choreography_target] : NULL;
    work->tolerance = view->tolerance;
    work->takes_all = view->takes_all;
    work->is_for_dialog = view->is_covered;
}

static bool export_motions(const ExportWork *work, MotionSet *set, Export *export, Error *error) {
    ExportSource *sources = motion_set_sources(set);
    for (size_t i = 0; i < set->motions.count; i++)
        if (!sources[i].name)
            sources[i].name = work->kept_names[set->motions.items[i].letter - 'A'];
    const ExportRequest request = {sources,
                                   set->motions.count,
                                   work->tolerance,
                                   .with_duration = true,
                                   .comments_duration = true,
                                   .is_snippet = !work->takes_all && !work->is_for_dialog};
    return export_run(work->target, &request, export, error);
}

static bool export_focused(const ExportWork *work, Export *export, Error *error) {
    if (!work->slide.focus)
        return error_set(error, "there is no curve to export; pick one from the catalogue");
    MotionSet set = {0};
    const bool is_made = motion_set_add(&set, &work->slide, &work->cards, work->slide.focus, error) &&
                         export_motions(work, &set, export, error);
    motion_set_free(&set);
    return is_made;
}

static bool export_all(const ExportWork *work, MadeExport *made) {
    MotionSet set;
    const bool is_made = motion_set_gather(&set, work->document.slides.count ? &work->document : NULL,
                                           work->place, &work->slide, &made->error) &&
                         export_motions(work, &set, &made->export, &made->error);
    made->unnamed_count = set.unnamed_count;
    motion_set_free(&set);
    return is_made;
}

static bool export_choreography(const ExportWork *work, MadeExport *made) {
    const SlideExportRequest request = {&work->slide, &work->cards, work->picture, work->picture_fault,
                                        .tolerance = work->tolerance};
    return slide_export_choreography(work->choreography_target, &request, &made->choreography, &made->export,
                                     &made->error);
}

// With the focused motion alone, the export itself is what is compared.
static bool take_compared(const ExportWork *work, MadeExport *made) {
    if (work->takes_all)
        return export_focused(work, &made->compared, &(Error){0});
    made->compared = made->export;
    made->compared.text = (Text){0};
    made->export.result = NULL;
    return made->is_made;
}

static void compare(const ExportWork *work, MadeExport *made) {
    const Curve *original = cards_at(&work->cards, work->slide.focus)->curve, *result = made->compared.result;
    outline_trace(&made->outline, result ? result : original);
    for (int i = 0; result && i < DIFFERENCE_POINTS; i++) {
        const double share = (i + 0.5) / DIFFERENCE_POINTS;
        made->differences[i] = curve_value_at_share(result, share) - curve_value_at_share(original, share);
    }
}

static bool step(void *data) {
    ExportWork *work = data;
    MadeExport *made = &work->made;
    switch (work->steps++) {
    case 0:
        made->is_made = work->choreography_target ? export_choreography(work, made)
                        : work->takes_all         ? export_all(work, made)
                                                  : export_focused(work, &made->export, &made->error);
        return work->choreography_target || !work->is_for_dialog;
    case 1: made->is_compared = take_compared(work, made); return !made->is_compared;
    default: compare(work, made); return true;
    }
}

static void deliver(void *data, void *owner) {
    const Stage *stage = *(const Stage **)owner;
    ExportView *view = stage->export;
    made_export_free(&view->made);
    view->made = ((ExportWork *)data)->made;
    ((ExportWork *)data)->made = (MadeExport){0};
    view->made_at = stage->ui->seconds;
    view->columns = 0;
}

static void release(void *data) {
    ExportWork *work = data;
    made_export_free(&work->made);
    slide_free(&work->slide);
    cards_free(&work->cards);
    document_free(&work->document);
    arena_free(&work->arena);
    image_release(work->picture);
}

bool export_task_follow(const Stage *stage, uint64_t inputs) {
    static const TaskKind kind = {sizeof(ExportWork), prepare, step, deliver, release};
    return task_follow(&stage->export->task, stage->pacer, &kind, inputs, (void *)&stage);
}
