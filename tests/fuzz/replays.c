/* The reader, and the player on top of it. The seals are mended, or little would get past them. */
#include "platform_double.h"

#include "formats/checksum.h"

#include <sash/sash.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void mend_seals(char *text, size_t size)
{
    uint32_t seal = 0;
    char *line = memchr(text, '\n', size), digits[8];
    for (char *end;
         line && (end = memchr(line + 1, '\n', size - (size_t)(line + 1 - text))) != NULL;
         line = end) {
        if (end - line <= 6)
            continue;
        seal = (seal * 31 + sash_crc32(line + 1, (size_t)(end - line - 6))) & 0xFFFF;
        snprintf(digits, sizeof digits, " %04x", (unsigned)seal);
        memcpy(end - 5, digits, 5);
    }
}

static void ask(SashScene *self)
{
    const char *slots[4];
    (void)self;
    sash_save_commit(sash_save_open("sandbox"));
    sash_save_slots(slots, 4);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    static const SashSceneVtbl scene = {.name = "sand box", .enter = ask};
    char *text = memcpy(malloc(size + 1), bytes, size);
    if (size % 4)
        mend_seals(text, size);
    sash_double = (PlatformDouble){(const char *[]){"--headless", "--replay", "fuzzed", NULL},
                                   .file_path = "fuzzed", .file_bytes = text, .file_size = size};
    sash_run(&(SashConfig){.first_scene = &scene, .width = 8, .height = 8});
    free(text);
    return 0;
}
