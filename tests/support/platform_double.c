/* base/platform.h without Windows, so that the portable layers run under the sanitizers. */
#define _POSIX_C_SOURCE 200809L /* NOLINT(bugprone-reserved-identifier) */
#include "platform_double.h"

#include "base/error.h"
#include "base/platform.h"
#include "base/text.h"

#include <stdio.h>
#include <time.h>

PlatformDouble sash_double = {.refresh_rate = 60};

void sash_platform_start(void)
{
}

void sash_platform_stop(void)
{
}

TextList sash_platform_arguments(void)
{
    TextList arguments = {0};
    ARRAY_PUSH(arguments, sash_text_copy("game"));
    for (int i = 0; sash_double.arguments && sash_double.arguments[i]; i++)
        ARRAY_PUSH(arguments, sash_text_copy(sash_double.arguments[i]));
    return arguments;
}

void sash_platform_print(const char *text)
{
    fputs(text, stdout);
}

void sash_platform_log(const char *message)
{
    fprintf(stderr, "%s\n", message);
}

void sash_platform_alert(const char *title, const char *message)
{
    fprintf(stderr, "[%s] %s\n", title, message);
}

double sash_platform_seconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return sash_double.fake_clock ? sash_double.now
                                  : (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

void sash_platform_sleep(double seconds)
{
    sash_double.now += seconds;
    sash_double.slept += seconds;
}

PlatformFile *sash_platform_file_create(const char *path)
{
    FILE *file = fopen(path, "wb");
    if (!file)
        sash_fail("%s: cannot create the file.", path);
    return (PlatformFile *)file;
}

bool sash_platform_file_write(PlatformFile *file, const void *bytes, size_t size)
{
    return fwrite(bytes, 1, size, (FILE *)file) == size || sash_fail("cannot write the file.");
}

void sash_platform_file_close(PlatformFile *file)
{
    fclose((FILE *)file);
}

bool sash_platform_save_png(const char *path, const uint32_t *pixels, int width, int height)
{
    (void)pixels;
    return sash_fail("%s: the double cannot save %d x %d pixels: it has no codecs.", path, width,
                     height);
}

/* A surface is just its pixels, with nothing after them, so that ASan sees any overrun. */
Surface *sash_platform_surface_create(int width, int height, uint32_t **pixels)
{
    *pixels = sash_alloc((size_t)width * (size_t)height * sizeof **pixels);
    return (Surface *)*pixels;
}

void sash_platform_surface_destroy(Surface *surface)
{
    sash_free(surface);
}

void sash_platform_surface_sync(void)
{
}

void sash_platform_end_frame(void)
{
}

bool sash_platform_window_open(const WindowSetup *setup)
{
    return setup->surface != NULL;
}

void sash_platform_window_close(void)
{
}

void sash_platform_window_pump(void)
{
}

void sash_platform_window_present(void)
{
    sash_double.presented++;
}

bool sash_platform_window_minimized(void)
{
    return sash_double.minimized;
}

double sash_platform_window_refresh_rate(void)
{
    return sash_double.refresh_rate;
}
