#include "app/dialogs/clip_preview.h"

#include "app/state.h"

void clip_preview_free(ClipPreview *preview) {
    playback_free(&preview->playback);
    slide_free(&preview->slide);
    *preview = (ClipPreview){0};
}

static void follow_choices(ClipPreview *preview, const App *app, const ClipPlan *plan) {
    const double parts[] = {plan->format,
                            plan->start,
                            app->clip.request.show,
                            app->preferences.is_light,
                            (double)app->history.place,
                            (double)app_slide_count(app)};
    uint64_t choices = 0;
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        choices = hash_double(choices, parts[i]);
    if (choices == preview->choices && slides_are_identical(&preview->slide, &app->clip.slide))
        return;
    clip_preview_free(preview);
    ClipSource source = clip_dialog_source(app);
    clip_source_play(&source, source.place, &app->clip.request, &preview->playback);
    document_free(&source.document);
    preview->slide = slide_copy(&app->clip.slide);
    preview->choices = choices;
    player_skip(&preview->playback.player, plan->start);
}

void clip_preview_draw(ClipPreview *preview, App *app, const ClipPlan *plan, Rect area, bool is_held) {
    Ui *ui = &app->ui;
    follow_choices(preview, app, plan);
    const double pixels = ui->draw.state.scale, shrink = fmin(area.w / plan->width, area.h / plan->height);
    Frame frame = {(int)fmax(1, plan->width * shrink * pixels), (int)fmax(1, plan->height * shrink * pixels),
                   1};
    if (plan->frames > 1 && !is_held) {
        frame.elapsed = ui->elapsed;
        ui_wake_in(ui, 0);
    }
    preview->clock += frame.elapsed;
    if (preview->clock > plan->seconds && !plan->is_loop) {
        playhead_restart(&preview->playback.player.playhead);
        preview->clock = frame.elapsed = 0;
    }
    playback_frame(&preview->playback, &frame);
    const Rect place = rect_around(rect_centre(area), frame.width / pixels, frame.height / pixels);
    const DrawState before = draw_clip(&ui->draw, place);
    draw_panel(&ui->draw, place, 0, preview->playback.ui.draw.background);
    miniature_draw(&ui->draw, place, &preview->playback.ui.draw);
    ui->draw.state = before;
    draw_outline(&ui->draw, rect_inset(place, -1, -1), 2, 1, ui->theme->grid);
}
