#include "win32/win32.h"

#include "base/text.h"

#include <string.h>

struct PlatformFile {
    HANDLE handle;
    char *path;
};

wchar_t *sash_wide_path(const char *path)
{
    static const wchar_t long_prefix[] = L"\\\\?\\";
    enum { PREFIX_LENGTH = COUNT_OF(long_prefix) - 1 };

    wchar_t *given = sash_wide(path);
    DWORD length = GetFullPathNameW(given, 0, NULL, NULL);
    if (length == 0)
        return given;
    wchar_t *full = sash_alloc(((size_t)length + PREFIX_LENGTH + 1) * sizeof *full);
    GetFullPathNameW(given, length, full, NULL);
    sash_free(given);

    if (length >= MAX_PATH && full[1] == L':') {
        memmove(full + PREFIX_LENGTH, full, length * sizeof *full);
        memcpy(full, long_prefix, PREFIX_LENGTH * sizeof *full);
    }
    return full;
}

PlatformFile *sash_platform_file_create(const char *path)
{
    wchar_t *wide = sash_wide_path(path);
    HANDLE handle = CreateFileW(wide, GENERIC_WRITE, FILE_SHARE_READ, NULL, CREATE_ALWAYS,
                                FILE_ATTRIBUTE_NORMAL, NULL);
    DWORD error = GetLastError();
    sash_free(wide);
    if (handle == INVALID_HANDLE_VALUE) {
        sash_fail_windows(error, path, "create the file",
                          "Check that its folder exists, and that no other program has it open.");
        return NULL;
    }
    return sash_duplicate(&(PlatformFile){handle, sash_text_copy(path)}, sizeof(PlatformFile));
}

bool sash_platform_file_write(PlatformFile *file, const void *bytes, size_t size)
{
    DWORD written = 0;
    return (WriteFile(file->handle, bytes, (DWORD)size, &written, NULL) && written == size) ||
           sash_fail_windows(GetLastError(), file->path, "write the file",
                             "Check that the disk has room.");
}

bool sash_platform_file_flush(PlatformFile *file)
{
    return FlushFileBuffers(file->handle) ||
           sash_fail_windows(GetLastError(), file->path, "flush the file",
                             "Check that the disk has room.");
}

void sash_platform_file_close(PlatformFile *file)
{
    CloseHandle(file->handle);
    sash_free(file->path);
    sash_free(file);
}
