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

/* Makes the standard streams binary, turns fatal write signals into errors, and gives the
 * arguments as UTF-8. */
void system_start(int *argc, char ***argv);

FILE *system_open(const char *path, const char *mode);

file_identity system_identify(const char *path);
file_identity system_identify_stream(FILE *stream);
file_version system_version(const char *path);
bool system_is_symbolic_link(const char *path);
bool system_may_write(const char *path);

/* The path of the file itself, on the heap: absolute, and past any symbolic links. */
char *system_resolve(const char *path);

bool system_same_path(const char *a, const char *b);

/* The part of a path after its folders. */
const char *system_base_name(const char *path);

/* Opens the file that will replace `target`, with the target's permissions. Where it can, the file
 * has no name until system_name_draft, so that not even a kill leaves it behind. */
FILE *system_open_draft(const char *draft, const char *target, bool *named);
bool system_name_draft(FILE *file, const char *draft);

bool system_link(const char *existing, const char *second_name);
bool system_replace(const char *from, const char *to);
void system_remove(const char *path);
bool system_make_folder(const char *path);
void system_remove_folder(const char *path);

bool system_is_closed_pipe(int error);

unsigned long system_process_id(void);

#endif
