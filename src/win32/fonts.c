/* Glyphs: GDI draws a character white on black, and its grey is the coverage. */
#include "win32/win32.h"

#include "base/error.h"
#include "base/geometry.h"

#include <string.h>

static const char korean_family[] = "Malgun Gothic";

static LOGFONTW describe(const char *family, BYTE character_set)
{
    LOGFONTW font = {.lfCharSet = character_set, .lfOutPrecision = OUT_TT_PRECIS};
    wchar_t *wide = sash_wide(family);
    lstrcpynW(font.lfFaceName, wide, LF_FACESIZE);
    sash_free(wide);
    return font;
}

/* Asking for the Hangul character set finds a Korean font even where that family is missing. */
static HFONT create_font(const FontStyle *style, const char *family)
{
    LOGFONTW font =
        describe(family ? family : korean_family, family ? DEFAULT_CHARSET : HANGUL_CHARSET);
    font.lfHeight = -style->size;
    font.lfWeight = style->bold ? FW_BOLD : FW_NORMAL;
    font.lfQuality = style->crisp ? NONANTIALIASED_QUALITY : ANTIALIASED_QUALITY;
    return CreateFontIndirectW(&font);
}

static bool has_glyph(HDC dc, const wchar_t *text)
{
    WORD index = 0;
    GetGlyphIndicesW(dc, text, 1, &index, GGI_MARK_NONEXISTING_GLYPHS);
    return index != 0xFFFF;
}

/* Cuts the drawn part out of a square of pixels, as premultiplied white. */
static void cut_out(const uint32_t *pixels, int side, Glyph *glyph)
{
    int left = side, top = side, right = 0, bottom = 0;
    for (int y = 0; y < side; y++)
        for (int x = 0; x < side; x++)
            if (pixels[y * side + x] & 0xFF00) {
                left = MIN(left, x);
                top = MIN(top, y);
                right = MAX(right, x + 1);
                bottom = y + 1;
            }
    if (left >= right)
        return;

    Picture picture = {sash_alloc((size_t)((right - left) * (bottom - top)) * sizeof *pixels),
                       right - left, bottom - top};
    for (int y = 0; y < picture.height; y++)
        for (int x = 0; x < picture.width; x++)
            picture.pixels[y * picture.width + x] =
                (pixels[(top + y) * side + left + x] >> 8 & 255) * 0x01010101u;
    glyph->picture = picture;
    glyph->left += left;
    glyph->top += top;
}

Glyph sash_platform_glyph(const FontStyle *style, uint32_t character)
{
    wchar_t text[2] = {(wchar_t)character, (wchar_t)(0xDC00 + (character & 0x3FF))};
    int length = character > 0xFFFF ? 2 : 1, side = 3 * style->size + 8;
    if (length == 2)
        text[0] = (wchar_t)(0xD800 + ((character - 0x10000) >> 10));
    uint32_t *pixels;
    Surface *surface = sash_platform_surface_create(side, side, &pixels);
    if (!surface)
        return (Glyph){0};

    HDC dc = surface->dc;
    HFONT font = create_font(style, style->family), stand_in = NULL;
    HGDIOBJ first_font = SelectObject(dc, font);
    TEXTMETRICW metrics = {0};
    GetTextMetricsW(dc, &metrics);
    if (style->family && !has_glyph(dc, text)) {
        stand_in = create_font(style, NULL);
        SelectObject(dc, stand_in);
    }

    SIZE extent = {0};
    int pen = style->size / 2 + 2, baseline = 2 * style->size;
    GetTextExtentPoint32W(dc, text, length, &extent);
    SetTextAlign(dc, TA_BASELINE);
    SetBkMode(dc, TRANSPARENT);
    SetTextColor(dc, RGB(255, 255, 255));
    TextOutW(dc, pen, baseline, text, length);
    GdiFlush();
    Glyph glyph = {.left = -pen,
                   .top = metrics.tmAscent - baseline,
                   .advance = extent.cx,
                   .line_height = metrics.tmHeight + metrics.tmExternalLeading};
    cut_out(pixels, side, &glyph);

    SelectObject(dc, first_font);
    DeleteObject(font);
    if (stand_in)
        DeleteObject(stand_in);
    sash_platform_surface_destroy(surface);
    return glyph;
}

static int CALLBACK note_font(const LOGFONTW *font, const TEXTMETRICW *metrics, DWORD kind,
                              LPARAM found)
{
    (void)font, (void)metrics, (void)kind;
    *(bool *)found = true;
    return 0;
}

bool sash_platform_font_exists(const char *family)
{
    bool found = false;
    LOGFONTW font = describe(family, DEFAULT_CHARSET);
    HDC dc = CreateCompatibleDC(NULL);
    EnumFontFamiliesExW(dc, &font, note_font, (LPARAM)&found, 0);
    DeleteDC(dc);
    return found && *family;
}

void *sash_platform_font_add(const char *file, Bytes bytes)
{
    DWORD count = 0;
    HANDLE registration = AddFontMemResourceEx(bytes.items, (DWORD)bytes.size, NULL, &count);
    if (!registration)
        sash_fail("%s: Windows does not accept this font. It may be damaged; get it again.", file);
    return registration;
}

void sash_platform_font_remove(void *registration)
{
    RemoveFontMemResourceEx(registration);
}
