/* A surface is a DIB section: plain memory that GDI can also draw on, through a DC of its own. */
#include "win32/win32.h"

#include "base/error.h"

Surface *sash_platform_surface_create(int width, int height, uint32_t **pixels)
{
    BITMAPINFO format = {.bmiHeader = {
                             .biSize = sizeof(BITMAPINFOHEADER),
                             .biWidth = width,
                             .biHeight = -height, /* top down */
                             .biPlanes = 1,
                             .biBitCount = 32,
                             .biCompression = BI_RGB,
                         }};
    void *bits = NULL;
    HDC dc = CreateCompatibleDC(NULL);
    HBITMAP bitmap = dc ? CreateDIBSection(dc, &format, DIB_RGB_COLORS, &bits, NULL, 0) : NULL;
    if (!bitmap) {
        if (dc)
            DeleteDC(dc);
        sash_fail("GDI cannot make a bitmap of %d x %d pixels. Use a smaller one, or release "
                  "others first.",
                  width, height);
        return NULL;
    }
    *pixels = bits;
    return sash_duplicate(&(Surface){dc, bitmap, SelectObject(dc, bitmap), width, height},
                          sizeof(Surface));
}

void sash_platform_surface_destroy(Surface *surface)
{
    sash_gdi_take_back(surface);
    SelectObject(surface->dc, surface->first_bitmap);
    DeleteObject(surface->bitmap);
    DeleteDC(surface->dc);
    sash_free(surface);
}

void sash_platform_surface_sync(void)
{
    GdiFlush();
}
