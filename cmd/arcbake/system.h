/* Every call on files that differs between POSIX and Windows. Paths are UTF-8 on Windows. A call
 * that fails sets errno. */
#ifndef ARCBAKE_SYSTEM_H
#define ARCBAKE_SYSTEM_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

typedef enum { FILE_MISSING, FILE_REGULAR, FILE_FOLDER, FILE_STREAM } file_kind;

typedef struct {
    file_kind kind;
    uint64_t device, number;
} file_identity;

/* What changes when a file is saved. It is all 0 for a missing file. */
typedef struct {
    uint64_t number, size, modified, changed;
} file_version;

static inline bool is_same_file(file_identity a, file_identity b)
{
    return a.kind == FILE_REGULAR && b.kind == FILE_REGULAR && a.device == b.device &&
           a.number == b.number;
}

/* Makes the standard streams binary, and turns fatal write signals into errors. */
void system_start(void);

file_identity system_identify(const char *path);
file_identity system_identify_stream(FILE *stream);
file_version system_version(const char *path);
bool system_is_symbolic_link(const char *path);

/* The path of the file itself, on the heap: absolute, and past any symbolic links. */
char *system_resolve(const char *path);

bool system_same_path(const char *a, const char *b);

/* The part of a path after its folders. */
const char *system_base_name(const char *path);

/* Opens the file that will replace `target`, with the target's permissions. Where it can, the file
 * has no name until system_name_draft, so that not even a kill leaves it behind. */
FILE *system_open_draft(const char *draft, const char *target, bool *named);
bool system_name_draft(FILE *file, const char *draft);

typedef enum { DATE_LONG_PAST, DATE_NOW } file_date;

/* Sets the time at which the file was last changed. */
bool system_set_date(const char *path, file_date date);

/* Calls `visit` with each name in a folder, whose path ends with its separator. */
void system_list_folder(const char *folder, void (*visit)(const char *folder, const char *name));

bool system_link(const char *existing, const char *second_name);
bool system_replace(const char *from, const char *to);
bool system_make_folder(const char *path);

bool system_is_closed_pipe(int error);

unsigned long system_process_id(void);
bool system_is_running(unsigned long process_id);

#endif
