// The commands that need no more than the stage.
#pragma once

#include "widgets/stage.h"

void command_play_or_pause(const Stage *stage);
void command_restart(const Stage *stage);
void command_step_back(const Stage *stage);
void command_step_forward(const Stage *stage);
void command_edit_card(const Stage *stage);
void command_name_card(const Stage *stage);
void command_remove_card(const Stage *stage);
void command_focus_previous(const Stage *stage);
void command_focus_next(const Stage *stage);
void command_move_earlier(const Stage *stage);
void command_move_later(const Stage *stage);
void command_copy_text(const Stage *stage);
void command_paste(const Stage *stage);
