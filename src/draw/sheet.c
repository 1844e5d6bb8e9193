#include "draw/sheet.h"

#include "base/error.h"
#include "base/limits.h"
#include "base/text.h"

#include <string.h>

static void destroy_sheet(Asset *asset)
{
    SashSheet *sheet = (SashSheet *)asset;
    sash_assets_release((Asset *)sheet->texture);
    sash_sheet_data_free(&sheet->data);
    sash_free(sheet);
}

static bool check_frames(const char *file, const SashSheet *sheet)
{
    for (int i = 0; i < sheet->data.frames.count; i++) {
        SheetFrame frame = sheet->data.frames.items[i];
        if (frame.x + frame.width > sheet->texture->width ||
            frame.y + frame.height > sheet->texture->height)
            return sash_fail("%s: frame %d lies outside \"%s\", which is %d x %d. Export the image "
                             "and the JSON together.",
                             file, i, sheet->data.image, sheet->texture->width,
                             sheet->texture->height);
    }
    return true;
}

static SashSheet *read_sheet(const char *location)
{
    SashSheet *sheet = sash_alloc(sizeof *sheet);
    Bytes file = {0};
    char *image = NULL;
    if (sash_platform_read(location, LIMIT_TEXT_BYTES, &file) &&
        sash_aseprite_read(&sheet->data, sash_file_label(location), file.items, file.size))
        image = sash_file_locate_from(location, sheet->data.image);
    sheet->texture = image ? sash_texture_read(image, NULL) : NULL;
    sash_free(image);
    sash_free(file.items);

    if (!sheet->texture || !check_frames(sash_file_label(location), sheet)) {
        destroy_sheet(&sheet->asset);
        return NULL;
    }
    sash_assets_add(&sheet->asset, destroy_sheet, location, "");
    return sheet;
}

SashSheet *sash_sheet_load(const char *path)
{
    char *location = sash_file_locate(__func__, path);
    if (!location)
        return NULL;
    SashSheet *sheet = sash_assets_reuse(destroy_sheet, location, "");
    sheet = sheet ? sheet : read_sheet(location);
    sash_free(location);
    return sheet;
}

SashSheet *sash_sheet_from_grid(SashTexture *texture, int frame_width, int frame_height)
{
    if (!texture) {
        sash_fail_null(__func__, "texture");
        return NULL;
    }
    int columns = frame_width > 0 ? texture->width / frame_width : 0,
        rows = frame_height > 0 ? texture->height / frame_height : 0;
    if (columns * rows == 0 || columns * rows > LIMIT_GRID_FRAMES) {
        sash_fail(
            "%s: frames of %d x %d in a texture of %d x %d make %d. There must be from 1 to %d.",
            __func__, frame_width, frame_height, texture->width, texture->height, columns * rows,
            LIMIT_GRID_FRAMES);
        return NULL;
    }

    SashSheet *sheet = sash_alloc(sizeof *sheet);
    sheet->texture = texture;
    texture->asset.references++;
    for (int i = 0; i < columns * rows; i++)
        ARRAY_PUSH(sheet->data.frames,
                   (SheetFrame){i % columns * frame_width, i / columns * frame_height, frame_width,
                                frame_height, 0, 0, frame_width, frame_height, 0.1});
    sash_assets_add(&sheet->asset, destroy_sheet, NULL, NULL);
    return sheet;
}

int sash_sheet_find_clip(const SashSheet *sheet, const char *name)
{
    for (int i = 0; i < sheet->data.clips.count; i++)
        if (strcmp(sheet->data.clips.items[i].name, name) == 0)
            return i;
    return -1;
}

bool sash_sheet_add_clip(SashSheet *sheet, const char *name, int first_frame, int last_frame,
                         float frame_seconds, SashFrameOrder order)
{
    if (!sheet || !name)
        return sash_fail_null(__func__, sheet ? "name" : "sheet");
    if (sash_sheet_find_clip(sheet, name) >= 0)
        return sash_fail(
            "%s: the sheet already has a clip \"%s\". Add each once, in SashConfig.start.",
            __func__, name);
    if (first_frame < 0 || first_frame > last_frame || last_frame >= sheet->data.frames.count)
        return sash_fail(
            "%s: clip \"%s\" goes from frame %d to %d, but the sheet's frames are 0 to %d.",
            __func__, name, first_frame, last_frame, sheet->data.frames.count - 1);
    if (!(frame_seconds >= 0.001f && frame_seconds <= FLT_MAX) ||
        (unsigned)order > SASH_FRAMES_PING_PONG_REVERSE)
        return sash_fail(
            "%s: clip \"%s\" needs frames of at least 0.001 seconds, and a SASH_FRAMES_ order.",
            __func__, name);
    ARRAY_PUSH(sheet->data.clips,
               (SheetClip){sash_text_copy(name), first_frame, last_frame, order, 0, frame_seconds});
    return true;
}

int sash_sheet_frame_count(const SashSheet *sheet)
{
    return sheet ? sheet->data.frames.count : 0;
}

void sash_sheet_release(SashSheet *sheet)
{
    sash_assets_release((Asset *)sheet);
}
