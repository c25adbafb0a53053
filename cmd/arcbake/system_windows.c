/* system.h on Windows. windows.manifest makes UTF-8 the code page of the program, so the narrow
 * calls take any file name. */
#include "system.h"

#ifdef _WIN32

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include <io.h>
#include <windows.h>

enum { SHARE_ALL = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE };

/* Windows shells leave * alone, and so must the C runtime, or --only 'a*' would name files. */
int _dowildcard = 0;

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

void system_start(void)
{
    for (int descriptor = 0; descriptor <= 2; descriptor++)
        _setmode(descriptor, _O_BINARY);
    console_page = GetConsoleOutputCP();
    if (console_page && SetConsoleOutputCP(CP_UTF8))
        atexit(restore_console);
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
        CreateFileA(path, 0, SHARE_ALL, NULL, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, NULL);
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
    if (_stat64(path, &about) != 0)
        return (file_version){0};
    return (file_version){system_identify(path).number, (uint64_t)about.st_size,
                          (uint64_t)about.st_mtime, (uint64_t)about.st_ctime};
}

/* The tag matters: a file in a synced folder is a reparse point too. */
bool system_is_symbolic_link(const char *path)
{
    WIN32_FIND_DATAA about;
    HANDLE search = FindFirstFileA(path, &about);
    if (search == INVALID_HANDLE_VALUE)
        return false;
    FindClose(search);
    return (about.dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT) &&
           IsReparseTagNameSurrogate(about.dwReserved0);
}

char *system_resolve(const char *path)
{
    return _fullpath(NULL, path, 0);
}

/* Only the wide comparison knows the letter case of every script, as the file system does. */
bool system_same_path(const char *a, const char *b)
{
    wchar_t wide_a[4096];
    wchar_t wide_b[4096];
    return MultiByteToWideChar(CP_UTF8, 0, a, -1, wide_a, ARRAYSIZE(wide_a)) &&
           MultiByteToWideChar(CP_UTF8, 0, b, -1, wide_b, ARRAYSIZE(wide_b)) &&
           CompareStringOrdinal(wide_a, -1, wide_b, -1, TRUE) == CSTR_EQUAL;
}

FILE *system_open_draft(const char *draft, const char *target, bool *named)
{
    if (access(target, W_OK) != 0 && errno != ENOENT)
        return NULL;
    FILE *file = fopen(draft, "wb");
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
    return succeeded(CreateHardLinkA(second_name, existing, NULL));
}

bool system_replace(const char *from, const char *to)
{
    return succeeded(MoveFileExA(from, to, MOVEFILE_REPLACE_EXISTING));
}

bool system_make_folder(const char *path)
{
    return succeeded(CreateDirectoryA(path, NULL));
}

/* The C runtime has no errno for a pipe that is being closed, and says EINVAL. */
bool system_is_closed_pipe(int error)
{
    return error == EPIPE || error == EINVAL;
}

bool system_is_running(unsigned long process_id)
{
    HANDLE process = OpenProcess(SYNCHRONIZE, FALSE, process_id);
    if (!process)
        return GetLastError() == ERROR_ACCESS_DENIED;
    bool runs = WaitForSingleObject(process, 0) == WAIT_TIMEOUT;
    CloseHandle(process);
    return runs;
}

bool system_set_date(const char *path, file_date date)
{
    /* FAT has no date before 1980. */
    SYSTEMTIME long_past = {.wYear = 1981, .wMonth = 1, .wDay = 1};
    FILETIME time;
    if (date == DATE_NOW)
        GetSystemTimeAsFileTime(&time);
    else
        SystemTimeToFileTime(&long_past, &time);
    HANDLE handle =
        CreateFileA(path, FILE_WRITE_ATTRIBUTES, SHARE_ALL, NULL, OPEN_EXISTING, 0, NULL);
    if (!succeeded(handle != INVALID_HANDLE_VALUE))
        return false;
    bool set = succeeded(SetFileTime(handle, NULL, NULL, &time));
    CloseHandle(handle);
    return set;
}

#endif
