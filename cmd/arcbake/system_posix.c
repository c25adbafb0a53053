/* system.h on POSIX systems. */
/* NOLINTNEXTLINE(bugprone-reserved-identifier,cert-dcl*): the C library's switch for O_TMPFILE */
#define _GNU_SOURCE

#include "system.h"

#ifndef _WIN32

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

void system_start(void)
{
    (void)signal(SIGPIPE, SIG_IGN);
    (void)signal(SIGXFSZ, SIG_IGN);
    /* A file opened later must not take the place of a closed standard stream. Opened the wrong
     * way round, these still fail when used. */
    for (int descriptor = 0; descriptor <= 2; descriptor++)
        if (fcntl(descriptor, F_GETFD) < 0)
            (void)open("/dev/null", descriptor ? O_RDONLY : O_WRONLY);
}

static file_identity identity_of(int status, const struct stat *about)
{
    if (status != 0)
        return (file_identity){.kind = FILE_MISSING};
    file_kind kind = S_ISREG(about->st_mode)   ? FILE_REGULAR
                     : S_ISDIR(about->st_mode) ? FILE_FOLDER
                                               : FILE_STREAM;
    return (file_identity){kind, (uint64_t)about->st_dev, (uint64_t)about->st_ino};
}

file_identity system_identify(const char *path)
{
    struct stat about;
    return identity_of(stat(path, &about), &about);
}

file_identity system_identify_stream(FILE *stream)
{
    struct stat about;
    return identity_of(fstat(fileno(stream), &about), &about);
}

file_version system_version(const char *path)
{
    struct stat about;
    if (stat(path, &about) != 0)
        return (file_version){0};
    return (file_version){(uint64_t)about.st_ino, (uint64_t)about.st_size, (uint64_t)about.st_mtime,
                          (uint64_t)about.st_ctime};
}

bool system_is_symbolic_link(const char *path)
{
    struct stat about;
    return lstat(path, &about) == 0 && S_ISLNK(about.st_mode);
}

static bool fits_path(int length)
{
    if (length >= PATH_MAX)
        errno = ENAMETOOLONG;
    return length < PATH_MAX;
}

static bool folder_of(const char *path, char folder[PATH_MAX])
{
    int length = (int)(system_base_name(path) - path);
    return fits_path(snprintf(folder, PATH_MAX, "%.*s.", length, path));
}

/* realpath alone fails on a file, or a link's target, that does not exist yet. */
char *system_resolve(const char *path)
{
    enum { MAX_LINKS = 40 };
    char current[PATH_MAX];
    if (!fits_path(snprintf(current, sizeof current, "%s", path)))
        return NULL;
    for (int links = 0; links < MAX_LINKS; links++) {
        char folder[PATH_MAX];
        char real[PATH_MAX];
        char next[PATH_MAX];
        if (!folder_of(current, folder) || !realpath(folder, real))
            return NULL;
        ssize_t length = readlink(current, next, sizeof next - 1);
        if (length < 0)
            return fits_path(snprintf(next, sizeof next, "%s/%s", real, system_base_name(current)))
                       ? strdup(next)
                       : NULL;
        next[length] = '\0';
        if (!fits_path(snprintf(current, sizeof current, "%s/%s", *next == '/' ? "" : real, next)))
            return NULL;
    }
    errno = ELOOP;
    return NULL;
}

bool system_same_path(const char *a, const char *b)
{
    return strcmp(a, b) == 0;
}

static int open_unnamed(const char *target)
{
#ifdef O_TMPFILE
    char folder[PATH_MAX];
    if (access("/proc/self/fd", X_OK) == 0 && folder_of(target, folder))
        return open(folder, O_TMPFILE | O_WRONLY, 0666);
#endif
    (void)target;
    return -1;
}

FILE *system_open_draft(const char *draft, const char *target, bool *named)
{
    struct stat old;
    bool exists = stat(target, &old) == 0;
    if (exists && access(target, W_OK) != 0)
        return NULL;
    int descriptor = open_unnamed(target);
    if (descriptor < 0) {
        descriptor = open(draft, O_WRONLY | O_CREAT | O_EXCL, 0666);
        *named = descriptor >= 0;
    }
    if (descriptor < 0)
        return NULL;
    if (exists)
        (void)fchmod(descriptor, old.st_mode & 0777);
    FILE *file = fdopen(descriptor, "wb");
    if (!file)
        close(descriptor);
    return file;
}

bool system_name_draft(FILE *file, const char *draft)
{
    char self[64];
    (void)snprintf(self, sizeof self, "/proc/self/fd/%d", fileno(file));
    return linkat(AT_FDCWD, self, AT_FDCWD, draft, AT_SYMLINK_FOLLOW) == 0;
}

bool system_link(const char *existing, const char *second_name)
{
    return link(existing, second_name) == 0;
}

bool system_replace(const char *from, const char *to)
{
    return rename(from, to) == 0;
}

bool system_make_folder(const char *path)
{
    return mkdir(path, 0777) == 0;
}

bool system_is_closed_pipe(int error)
{
    return error == EPIPE;
}

bool system_is_running(unsigned long process_id)
{
    return process_id <= INT_MAX && (kill((pid_t)process_id, 0) == 0 || errno == EPERM);
}

bool system_set_date(const char *path, file_date date)
{
    const struct timespec long_past[2] = {{.tv_nsec = UTIME_OMIT}, {.tv_sec = 1}};
    return utimensat(AT_FDCWD, path, date == DATE_NOW ? NULL : long_past, 0) == 0;
}

#endif
