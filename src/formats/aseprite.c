#include "formats/aseprite.h"

#include "base/error.h"
#include "base/limits.h"
#include "base/text.h"
#include "formats/json.h"

#include <stdlib.h>
#include <string.h>

enum { LARGEST = 1000000000 };

/* Aseprite writes a tag's repeat count as a string. */
static bool read_int(const char *file, const JsonValue *object, const char *key, int high,
                     int *number)
{
    const JsonValue *value = sash_json_member(object, key);
    const char *text = sash_json_text(value);
    double read = value && value->kind == JSON_NUMBER ? value->number : -1;
    if (text && *text && strspn(text, "0123456789") == strlen(text))
        read = strtod(text, NULL);
    if (read < 0 || read > high || read != (int)read)
        return sash_fail(
            "%s:%d: \"%s\" must be a whole number from 0 to %d. Export the sheet again.", file,
            (value ? value : object)->line, key, high);
    *number = (int)read;
    return true;
}

/* Aseprite's Inner Padding is counted in a frame's length, and not in its trimmed length. */
static void drop_padding(const JsonValue *trimmed, int *start, int *length)
{
    if (!trimmed || trimmed->kind != JSON_NUMBER || trimmed->number < 0 ||
        trimmed->number > *length)
        return;
    int padding = (*length - (int)trimmed->number) / 2;
    *start += padding;
    *length -= 2 * padding;
}

static bool read_frame(SheetData *sheet, const char *file, const JsonValue *entry)
{
    const JsonValue *place = sash_json_member(entry, "frame"),
                    *rotated = sash_json_member(entry, "rotated");
    const JsonValue *trim = sash_json_member(entry, "spriteSourceSize"),
                    *full = sash_json_member(entry, "sourceSize");
    if (!place)
        return sash_fail("%s:%d: frame %d has no \"frame\". Export the sheet again.", file,
                         entry->line, sheet->frames.count);
    if (rotated && rotated->kind == JSON_BOOL && rotated->number != 0)
        return sash_fail(
            "%s:%d: frame %d is rotated in the image. Pack the sheet without rotation.", file,
            entry->line, sheet->frames.count);

    SheetFrame frame = {0};
    int milliseconds = 100, most = LIMIT_IMAGE_SIDE;
    if (!read_int(file, place, "x", most, &frame.x) ||
        !read_int(file, place, "y", most, &frame.y) ||
        !read_int(file, place, "w", most, &frame.width) ||
        !read_int(file, place, "h", most, &frame.height))
        return false;
    drop_padding(sash_json_member(trim, "w"), &frame.x, &frame.width);
    drop_padding(sash_json_member(trim, "h"), &frame.y, &frame.height);
    frame.full_width = frame.width;
    frame.full_height = frame.height;
    if ((trim && !(read_int(file, trim, "x", 65535, &frame.left) &&
                   read_int(file, trim, "y", 65535, &frame.top))) ||
        (full && !(read_int(file, full, "w", 65535, &frame.full_width) &&
                   read_int(file, full, "h", 65535, &frame.full_height))) ||
        (sash_json_member(entry, "duration") &&
         !read_int(file, entry, "duration", LARGEST, &milliseconds)))
        return false;
    frame.seconds = (milliseconds ? milliseconds : 1) / 1000.0;
    ARRAY_PUSH(sheet->frames, frame);
    return true;
}

static bool read_tag(SheetData *sheet, const char *file, const JsonValue *tag)
{
    static const char *const directions[] = {"forward", "reverse", "pingpong", "pingpong_reverse"};
    const char *name = sash_json_text(sash_json_member(tag, "name")),
               *direction = sash_json_text(sash_json_member(tag, "direction"));
    SheetClip clip = {0};
    if (!name)
        return sash_fail("%s:%d: a tag has no name. Export the sheet again.", file, tag->line);
    if (!read_int(file, tag, "from", LARGEST, &clip.first) ||
        !read_int(file, tag, "to", LARGEST, &clip.last) ||
        (sash_json_member(tag, "repeat") && !read_int(file, tag, "repeat", LARGEST, &clip.passes)))
        return false;
    if (clip.first > clip.last || clip.last >= sheet->frames.count)
        return sash_fail("%s:%d: tag \"%s\" goes from frame %d to %d, but the sheet's frames are 0 "
                         "to %d. Export it again with all its frames.",
                         file, tag->line, name, clip.first, clip.last, sheet->frames.count - 1);

    int way = 0;
    while (direction && way < COUNT_OF(directions) && strcmp(direction, directions[way]) != 0)
        way++;
    if (way == COUNT_OF(directions))
        return sash_fail("%s:%d: tag \"%s\" has the unknown direction \"%s\". Choose forward, "
                         "reverse or a ping-pong.",
                         file, tag->line, name, direction);
    clip.order = (SashFrameOrder)way;
    clip.name = sash_text_copy(name);
    ARRAY_PUSH(sheet->clips, clip);
    return true;
}

static bool read_sheet(SheetData *sheet, const char *file, const JsonValue *root)
{
    const JsonValue *frames = sash_json_member(root, "frames"),
                    *meta = sash_json_member(root, "meta");
    const JsonValue *tags = sash_json_member(meta, "frameTags");
    const char *image = sash_json_text(sash_json_member(meta, "image"));
    if (!sash_json_first(frames) || !image)
        return sash_fail("%s: it has no \"%s\". In Aseprite's Export Sprite Sheet, tick both "
                         "Output File and JSON Data.",
                         file, sash_json_first(frames) ? "meta.image" : "frames");
    sheet->image = sash_text_copy(image);

    for (const JsonValue *entry = sash_json_first(frames); entry; entry = sash_json_next(entry)) {
        entry += frames->kind == JSON_OBJECT; /* past its name */
        if (!read_frame(sheet, file, entry))
            return false;
    }
    for (const JsonValue *tag = sash_json_first(tags); tag; tag = sash_json_next(tag))
        if (!read_tag(sheet, file, tag))
            return false;
    return true;
}

bool sash_aseprite_read(SheetData *sheet, const char *file, const uint8_t *bytes, size_t size)
{
    *sheet = (SheetData){0};
    if (size >= 6 && bytes[4] == 0xE0 && bytes[5] == 0xA5)
        return sash_fail(
            "%s: it is Aseprite's own file. Use File > Export Sprite Sheet, and load the JSON.",
            file);
    Json json;
    bool good =
        sash_json_parse(&json, file, bytes, size) && read_sheet(sheet, file, json.values.items);
    sash_json_free(&json);
    return good;
}

void sash_sheet_data_free(SheetData *sheet)
{
    for (int i = 0; i < sheet->clips.count; i++)
        sash_free(sheet->clips.items[i].name);
    ARRAY_FREE(sheet->clips);
    ARRAY_FREE(sheet->frames);
    sash_free(sheet->image);
}
