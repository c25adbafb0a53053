/* The parts of system.h that are written once for both systems. */
#include "system.h"

#include <dirent.h>
#include <string.h>
#include <unistd.h>

#ifdef _WIN32
static const char SEPARATORS[] = "/\\:";
#else
static const char SEPARATORS[] = "/";
#endif

const char *system_base_name(const char *path)
{
    const char *base = path;
    for (; *path; path++)
        if (strchr(SEPARATORS, *path))
            base = path + 1;
    return base;
}

void system_list_folder(const char *folder, void (*visit)(const char *folder, const char *name))
{
    DIR *list = opendir(folder);
    if (!list)
        return;
    for (const struct dirent *entry; (entry = readdir(list));)
        visit(folder, entry->d_name);
    closedir(list);
}

unsigned long system_process_id(void)
{
    return (unsigned long)getpid();
}
