/* The player's source, which the build compiles into the program from lib/console and lib/pool. */
#ifndef WRITE_PLAYER_FILES_H
#define WRITE_PLAYER_FILES_H

#include <stddef.h>

typedef struct {
    const char *name;
    const char *text;
} player_file;

extern const player_file PLAYER_FILES[];
extern const size_t PLAYER_FILE_COUNT;

/* arcbake_format.h, of which generated C carries a copy. */
extern const char *const PLAYER_FORMAT_TEXT;

/* The code of live shots, with its own include guards. It goes after PLAYER_FORMAT_TEXT. */
extern const char PLAYER_SHOT_TEXT[];

#endif
