#include "leftovers.h"

#include "join.h"
#include "system.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define PREFIX ".arcbake-"

static char *beside(const char *target, const char *name, const char *ending)
{
    return join_text(target, (size_t)(system_base_name(target) - target), name, ending);
}

char *leftovers_spare_name(const char *target, size_t index, const char *ending)
{
    for (unsigned attempt = 0;; attempt++) {
        char base[80];
        (void)snprintf(base, sizeof base, PREFIX "%lu-%zu-%u", system_process_id(), index, attempt);
        char *name = beside(target, base, ending);
        if (!name || system_identify(name).kind == FILE_MISSING)
            return name;
        free(name);
    }
}

static void remove_if_left_over(const char *folder, const char *name)
{
    char digits[11];
    int end = 0;
    if (sscanf(name, PREFIX "%10[0-9]-%*[0-9]-%*[0-9]%n", digits, &end) != 1 || !end ||
        (strcmp(name + end, DRAFT_ENDING) != 0 && strcmp(name + end, BACKUP_ENDING) != 0))
        return;
    /* In a container, each run may get the same process id. */
    unsigned long maker = strtoul(digits, NULL, 10);
    if (maker != system_process_id() && system_is_running(maker))
        return;
    char *path = beside(folder, name, "");
    if (path)
        unlink(path);
    free(path);
}

void leftovers_sweep(const char *target)
{
    char *folder = beside(target, "", "");
    if (folder)
        system_list_folder(folder, remove_if_left_over);
    free(folder);
}
