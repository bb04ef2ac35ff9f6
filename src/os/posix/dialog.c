#include "os/dialog.h"

bool dialog_is_available(void) {
    return false;
}

bool dialog_choose_file(const FileDialog *dialog, Text *path) {
    (void)dialog, (void)path;
    return false;
}
