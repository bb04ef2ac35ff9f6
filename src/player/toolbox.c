#include "player/toolbox.h"

void toolbox_refresh(Toolbox *tools) {
    if (tools->gallery.count > 0 && tools->gallery_revision == tools->kept.revision)
        return;
    gallery_close(&tools->gallery);
    arena_reset(&tools->gallery_arena);
    kept_open_gallery(&tools->kept, &tools->gallery_arena, &tools->gallery);
    tools->gallery_revision = tools->kept.revision;
}

void toolbox_free(Toolbox *tools) {
    text_free(&tools->notice.text);
    text_free(&tools->notice.pasted);
    export_view_free(&tools->export);
    kept_free(&tools->kept);
    gallery_close(&tools->gallery);
    arena_free(&tools->gallery_arena);
}
