// A browser has no disk, so files.js keeps the files: those in FILES_STORAGE last between visits, and the
// rest are what the user picks, drops or downloads.
#pragma once

#include <stdbool.h>
#include <stddef.h>

#define FILES_STORAGE "/storage"

// A function that the page's JavaScript defines.
#define FROM_PAGE(name) __attribute__((import_module("page"), import_name(#name))) name

typedef enum { FILES_WRITTEN, FILES_FULL, FILES_BLOCKED } FilesOutcome;

// Negative if nothing is there.
double FROM_PAGE(files_size)(const char *path);
// In seconds, and different after each write; 0 if nothing is there.
double FROM_PAGE(files_time)(const char *path);
// Returns how many it read, which is negative if the file has gone.
int FROM_PAGE(files_read)(const char *path, char *bytes, size_t most);
FilesOutcome FROM_PAGE(files_write)(const char *path, const char *bytes, size_t length);
bool FROM_PAGE(files_move)(const char *from, const char *to);
// Against other tabs.
bool FROM_PAGE(files_lock)(const char *path);
void FROM_PAGE(files_unlock)(const char *path);
// The names in FILES_STORAGE, each with a / after it. Release with free().
char *FROM_PAGE(files_list)(void);
// Asks the user for a file: to save, if `suggested` is not empty. Call it again with the same `question`
// until it returns the path, which is empty if they cancelled. Release with free().
char *FROM_PAGE(files_choose)(size_t question, const char *suggested);
