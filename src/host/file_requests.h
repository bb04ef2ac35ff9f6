// The requests that are answered at once from the disk. app/request.h says what each does.
#pragma once

#include "app/request.h"

#include <stdio.h>

void serve_look(Request *request);
void serve_read(Request *request);
void serve_write(Request *request);
void serve_write_new(Request *request);
void serve_set_aside(Request *request);
// Returns the lock, or NULL.
FILE *serve_claim(Request *request);
