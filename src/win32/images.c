/* Image files, through the Windows Imaging Component. */
#include "win32/win32.h"

#include <wincodec.h>

static void release(void *object)
{
    if (object)
        IUnknown_Release((IUnknown *)object);
}

static HRESULT create_factory(IWICImagingFactory **factory)
{
    return CoCreateInstance(&CLSID_WICImagingFactory, NULL, CLSCTX_INPROC_SERVER,
                            &IID_IWICImagingFactory, (void **)factory);
}

/* Without the alpha byte, which GDI leaves as it pleases. */
static HRESULT write_frame(IWICBitmapFrameEncode *frame, const uint32_t *pixels, int width,
                           int height)
{
    WICPixelFormatGUID format = GUID_WICPixelFormat24bppBGR;
    HRESULT result = IWICBitmapFrameEncode_Initialize(frame, NULL);
    if (SUCCEEDED(result))
        result = IWICBitmapFrameEncode_SetSize(frame, (UINT)width, (UINT)height);
    if (SUCCEEDED(result))
        result = IWICBitmapFrameEncode_SetPixelFormat(frame, &format);

    UINT row_size = (UINT)width * 3;
    BYTE *row = sash_alloc(row_size);
    for (int y = 0; y < height && SUCCEEDED(result); y++, pixels += width) {
        for (UINT i = 0; i < row_size; i++)
            row[i] = (BYTE)(pixels[i / 3] >> i % 3 * 8);
        result = IWICBitmapFrameEncode_WritePixels(frame, 1, row_size, row_size, row);
    }
    sash_free(row);
    return SUCCEEDED(result) ? IWICBitmapFrameEncode_Commit(frame) : result;
}

bool sash_platform_save_png(const char *path, const uint32_t *pixels, int width, int height)
{
    IWICImagingFactory *factory = NULL;
    IWICStream *stream = NULL;
    IWICBitmapEncoder *encoder = NULL;
    IWICBitmapFrameEncode *frame = NULL;
    wchar_t *wide = sash_wide_path(path);

    HRESULT result = create_factory(&factory);
    if (SUCCEEDED(result))
        result = IWICImagingFactory_CreateStream(factory, &stream);
    if (SUCCEEDED(result))
        result = IWICStream_InitializeFromFilename(stream, wide, GENERIC_WRITE);
    if (SUCCEEDED(result))
        result =
            IWICImagingFactory_CreateEncoder(factory, &GUID_ContainerFormatPng, NULL, &encoder);
    if (SUCCEEDED(result))
        result = IWICBitmapEncoder_Initialize(encoder, (IStream *)stream, WICBitmapEncoderNoCache);
    if (SUCCEEDED(result))
        result = IWICBitmapEncoder_CreateNewFrame(encoder, &frame, NULL);
    if (SUCCEEDED(result))
        result = write_frame(frame, pixels, width, height);
    if (SUCCEEDED(result))
        result = IWICBitmapEncoder_Commit(encoder);

    release(frame);
    release(encoder);
    release(stream);
    release(factory);
    sash_free(wide);
    return SUCCEEDED(result) ||
           sash_fail_windows(
               (DWORD)result, path, "save the image",
               "Check that its folder exists, and that no other program has it open.");
}
