#include "stale.h"

#include "contents.h"
#include "emit/player_files.h"
#include "join.h"

#include <stdlib.h>
#include <string.h>

/* Every name that a file of the player has or has had; none ever leaves. A pattern would also
 * match a game's copy, such as arcbake_pool_old.c, which has the mark too. */
static const char *const PLAYER_NAMES[] = {
    "arcbake.h",
    "arcbake_68000.s",
    "arcbake_aim.h",
    "arcbake_batch.h",
    "arcbake_batch.s",
    "arcbake_bullet.c",
    "arcbake_chase.c",
    "arcbake_chase.h",
    "arcbake_chase_68000.s",
    "arcbake_collisions.h",
    "arcbake_cursor.c",
    "arcbake_cursor.h",
    "arcbake_fire.h",
    "arcbake_fire_68000.s",
    "arcbake_format.h",
    "arcbake_hits.c",
    "arcbake_hits.h",
    "arcbake_inline.h",
    "arcbake_lanes.c",
    "arcbake_lanes.h",
    "arcbake_layout.h",
    "arcbake_lob.c",
    "arcbake_lob.h",
    "arcbake_lob_68000.s",
    "arcbake_looks.h",
    "arcbake_loops.c",
    "arcbake_loops.h",
    "arcbake_loops_68000.s",
    "arcbake_math.h",
    "arcbake_motion.h",
    "arcbake_player.c",
    "arcbake_pool.c",
    "arcbake_pool.h",
    "arcbake_quirks.h",
    "arcbake_records.h",
    "arcbake_sgdk.h",
    "arcbake_sprites.c",
    "arcbake_sprites.h",
    "arcbake_tables.c",
    "arcbake_tables.h",
    "arcbake_volley_format.h",
};

enum { NAME_COUNT = sizeof PLAYER_NAMES / sizeof *PLAYER_NAMES };

/* By name, since under make -j another run may be replacing the file, and so its identity. */
static bool is_current(const char *name)
{
    for (size_t i = 0; i < PLAYER_FILE_COUNT; i++)
        if (strcmp(name, PLAYER_FILES[i].name) == 0)
            return true;
    return false;
}

static bool is_stale(const char *path, const outputs *planned, const inputs *read)
{
    file_identity file = system_identify(path);
    return !system_is_symbolic_link(path) && contents_start_with(path, PLAYER_MARK) &&
           !inputs_find(read, file) && !outputs_include(planned, file);
}

bool stale_find(stale_files *self, const char *folder, const outputs *planned, const inputs *read,
                diag *report)
{
    self->paths = calloc(NAME_COUNT, sizeof *self->paths);
    if (!self->paths)
        return diag_no_memory(report);
    for (size_t i = 0; i < NAME_COUNT; i++) {
        char *path = join_text(folder, strlen(folder), "/", PLAYER_NAMES[i]);
        if (!path)
            return diag_no_memory(report);
        if (!is_current(PLAYER_NAMES[i]) && is_stale(path, planned, read))
            self->paths[self->count++] = path;
        else
            free(path);
    }
    return true;
}

void stale_free(stale_files *self)
{
    for (size_t i = 0; i < self->count; i++)
        free(self->paths[i]);
    free(self->paths);
}
