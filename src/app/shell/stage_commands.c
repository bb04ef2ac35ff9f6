#include "app/shell/stage_commands.h"

#include "widgets/curve_field.h"
#include "widgets/motion_fields.h"

void command_play_or_pause(const Stage *stage) {
    if (stage->playhead->playing)
        stage->playhead->playing = false;
    else
        playhead_play(stage->playhead, stage->timing);
}

void command_restart(const Stage *stage) {
    playhead_restart(stage->playhead);
}

void command_step_back(const Stage *stage) {
    playhead_step(stage->playhead, stage->timing, -1);
}

void command_step_forward(const Stage *stage) {
    playhead_step(stage->playhead, stage->timing, 1);
}

void command_edit_card(const Stage *stage) {
    if (stage->slide->focus)
        curve_field_begin(stage->ui, stage->slide->focus);
}

void command_name_card(const Stage *stage) {
    if (stage->slide->focus)
        motion_name_begin(stage->ui, stage->slide->focus);
}

void command_remove_card(const Stage *stage) {
    if (stage->slide->focus)
        cards_remove(stage->cards, stage->slide, stage->slide->focus);
}

static void shift_focus(Slide *slide, int by) {
    if (slide->focus)
        slide->focus =
            slide->cards[(slide_find(slide, slide->focus) + slide->card_count + by) % slide->card_count]
                .letter;
}

void command_focus_previous(const Stage *stage) {
    shift_focus(stage->slide, -1);
}

void command_focus_next(const Stage *stage) {
    shift_focus(stage->slide, 1);
}

void command_move_earlier(const Stage *stage) {
    slide_move(stage->slide, stage->slide->focus, slide_find(stage->slide, stage->slide->focus) - 1);
}

void command_move_later(const Stage *stage) {
    slide_move(stage->slide, stage->slide->focus, slide_find(stage->slide, stage->slide->focus) + 1);
}

void command_copy_text(const Stage *stage) {
    Text text = {0};
    Error error;
    if (!stage->slide->focus) {
        stage_notify(stage, "There is no curve to copy.");
    } else if (cards_spell_out(stage->cards, stage->slide->focus, &text, &error)) {
        ui_copy(stage->ui, text.bytes, text.length);
        stage_notify(stage, "Copied %.200s", text.bytes);
    } else {
        stage_notify(stage, "%s", error.message);
    }
    text_free(&text);
}

void command_paste(const Stage *stage) {
    stage->ui->requests.paste = true;
}
