// A string that never changes, and that copies of a slide share, on any thread. A curve's text may have a
// megabyte, and slides are copied and compared in every frame.
#pragma once

char *shared_text_new(const char *text);
// Both take NULL, and otherwise only what shared_text_new() gave.
char *shared_text_keep(char *text);
void shared_text_release(char *text);
