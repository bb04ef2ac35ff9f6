// Sending work to someone who installs nothing, and opening what was sent (docs/sharing.md).
#pragma once

#include "app/state.h"

// Starts the app on its stored files in `folder`, and on a link's fragment unless that is empty. A link has a
// workspace of its own, so the reader's stays as it is. The host answers the requests before the first frame.
void link_open(App *app, const char *folder, const char *fragment);

void share_copy_link(App *app);
void share_copy_embed(App *app);
void share_save_page(App *app);
void share_save_page_with_notes(App *app);
// In a browser these open its print dialog.
void share_save_pdf(App *app);
void share_save_pdf_of_steps(App *app);
void share_save_pdf_with_notes(App *app);
// Puts back the document of the link that was opened, as a step that can be undone.
void share_start_again(App *app);
// Asks where the page is hosted.
void share_ask_for_address(App *app);
void address_dialog(App *app);
