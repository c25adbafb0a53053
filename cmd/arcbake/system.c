#ifndef _WIN32
/* NOLINTNEXTLINE(bugprone-reserved-identifier,cert-dcl*): the C library's switch for O_TMPFILE */
#define _GNU_SOURCE
#endif

#include "system.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#ifdef _WIN32

#include <io.h>
#include <windows.h>

#include <shellapi.h>

/* A path in UTF-16. One that is too long comes out empty, and so fails to open. */
typedef struct {
    wchar_t text[4096];
} wide;

static wide widen(const char *text)
{
    wide result;
    if (!MultiByteToWideChar(CP_UTF8, 0, text, -1, result.text, ARRAYSIZE(result.text)))
        result.text[0] = 0;
    return result;
}

static char *narrow(const wchar_t *text)
{
    int size = WideCharToMultiByte(CP_UTF8, 0, text, -1, NULL, 0, NULL, NULL);
    char *result = malloc((size_t)size);
    if (result)
        WideCharToMultiByte(CP_UTF8, 0, text, -1, result, size, NULL, NULL);
    return result;
}

static bool succeeded(BOOL result)
{
    if (!result) {
        DWORD error = GetLastError();
        errno = error == ERROR_DISK_FULL                                         ? ENOSPC
                : error == ERROR_FILE_NOT_FOUND || error == ERROR_PATH_NOT_FOUND ? ENOENT
                                                                                 : EACCES;
    }
    return result != 0;
}

static UINT console_page;

static void restore_console(void)
{
    SetConsoleOutputCP(console_page);
}

void system_start(int *argc, char ***argv)
{
    for (int descriptor = 0; descriptor <= 2; descriptor++)
        _setmode(descriptor, _O_BINARY);
    console_page = GetConsoleOutputCP();
    if (console_page && SetConsoleOutputCP(CP_UTF8))
        atexit(restore_console);
    int count;
    wchar_t **words = CommandLineToArgvW(GetCommandLineW(), &count);
    char **converted = words ? calloc((size_t)count + 1, sizeof *converted) : NULL;
    for (int i = 0; converted && i < count; i++)
        if (!(converted[i] = narrow(words[i])))
            return;
    if (converted) {
        *argc = count;
        *argv = converted;
    }
}

FILE *system_open(const char *path, const char *mode)
{
    return _wfopen(widen(path).text, widen(mode).text);
}

static file_identity identify_handle(HANDLE handle)
{
    BY_HANDLE_FILE_INFORMATION about;
    if (GetFileType(handle) != FILE_TYPE_DISK || !GetFileInformationByHandle(handle, &about))
        return (file_identity){.kind = FILE_STREAM};
    return (file_identity){
        about.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? FILE_FOLDER : FILE_REGULAR,
        about.dwVolumeSerialNumber, (uint64_t)about.nFileIndexHigh << 32 | about.nFileIndexLow};
}

file_identity system_identify(const char *path)
{
    if (strncmp(path, "\\\\.\\", 4) == 0) /* opening a named pipe would use up its connection */
        return (file_identity){.kind = FILE_STREAM};
    HANDLE handle =
        CreateFileW(widen(path).text, 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                    NULL, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, NULL);
    if (handle == INVALID_HANDLE_VALUE)
        return (file_identity){.kind = FILE_MISSING};
    file_identity identity = identify_handle(handle);
    CloseHandle(handle);
    return identity;
}

file_identity system_identify_stream(FILE *stream)
{
    intptr_t handle = _get_osfhandle(_fileno(stream));
    return identify_handle((HANDLE)handle);
}

file_version system_version(const char *path)
{
    struct _stat64 about;
    if (_wstat64(widen(path).text, &about) != 0)
        return (file_version){0};
    return (file_version){system_identify(path).number, (uint64_t)about.st_size,
                          (uint64_t)about.st_mtime, (uint64_t)about.st_ctime};
}

/* The tag matters: a file in a synced folder is a reparse point too. */
bool system_is_symbolic_link(const char *path)
{
    WIN32_FIND_DATAW about;
    HANDLE search = FindFirstFileW(widen(path).text, &about);
    if (search == INVALID_HANDLE_VALUE)
        return false;
    FindClose(search);
    return (about.dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT) &&
           IsReparseTagNameSurrogate(about.dwReserved0);
}

bool system_may_write(const char *path)
{
    return _waccess(widen(path).text, 2) == 0;
}

char *system_resolve(const char *path)
{
    wide full;
    DWORD length = GetFullPathNameW(widen(path).text, ARRAYSIZE(full.text), full.text, NULL);
    return succeeded(length && length < ARRAYSIZE(full.text)) ? narrow(full.text) : NULL;
}

bool system_same_path(const char *a, const char *b)
{
    return CompareStringOrdinal(widen(a).text, -1, widen(b).text, -1, TRUE) == CSTR_EQUAL;
}

FILE *system_open_draft(const char *draft, const char *target, bool *named)
{
    if (!system_may_write(target) && errno != ENOENT)
        return NULL;
    FILE *file = system_open(draft, "wb");
    *named = file != NULL;
    return file;
}

bool system_name_draft(FILE *file, const char *draft)
{
    (void)file;
    (void)draft;
    return true; /* here a draft has its name from the start */
}

bool system_link(const char *existing, const char *second_name)
{
    return succeeded(CreateHardLinkW(widen(second_name).text, widen(existing).text, NULL));
}

bool system_replace(const char *from, const char *to)
{
    return succeeded(MoveFileExW(widen(from).text, widen(to).text, MOVEFILE_REPLACE_EXISTING));
}

void system_remove(const char *path)
{
    DeleteFileW(widen(path).text);
}

bool system_make_folder(const char *path)
{
    return succeeded(CreateDirectoryW(widen(path).text, NULL));
}

void system_remove_folder(const char *path)
{
    RemoveDirectoryW(widen(path).text);
}

/* The C runtime has no errno for a pipe that is being closed, and says EINVAL. */
bool system_is_closed_pipe(int error)
{
    return error == EPIPE || error == EINVAL;
}

unsigned long system_process_id(void)
{
    return GetCurrentProcessId();
}

static const char FOLDER_MARKS[] = "/\\:";

#else

#include <limits.h>
#include <signal.h>
#include <unistd.h>

static const char FOLDER_MARKS[] = "/";

/* NOLINTNEXTLINE(readability-non-const-parameter): Windows replaces the arguments */
void system_start(int *argc, char ***argv)
{
    (void)argc;
    (void)argv;
    (void)signal(SIGPIPE, SIG_IGN);
    (void)signal(SIGXFSZ, SIG_IGN);
    /* A file opened later must not take the place of a closed standard stream. Opened the wrong
     * way round, these still fail when used. */
    for (int descriptor = 0; descriptor <= 2; descriptor++)
        if (fcntl(descriptor, F_GETFD) < 0)
            (void)open("/dev/null", descriptor ? O_RDONLY : O_WRONLY);
}

FILE *system_open(const char *path, const char *mode)
{
    return fopen(path, mode);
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

bool system_may_write(const char *path)
{
    return access(path, W_OK) == 0;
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
    if (exists && !system_may_write(target))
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

void system_remove(const char *path)
{
    unlink(path);
}

bool system_make_folder(const char *path)
{
    return mkdir(path, 0777) == 0;
}

void system_remove_folder(const char *path)
{
    rmdir(path);
}

bool system_is_closed_pipe(int error)
{
    return error == EPIPE;
}

unsigned long system_process_id(void)
{
    return (unsigned long)getpid();
}

#endif

const char *system_base_name(const char *path)
{
    const char *base = path;
    for (; *path; path++)
        if (strchr(FOLDER_MARKS, *path))
            base = path + 1;
    return base;
}
