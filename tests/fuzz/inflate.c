#include "formats/inflate.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    size_t room = size % 2 ? 4096 : size, written;
    uint8_t *out = malloc(room + 1);
    sash_inflate(bytes, size, out + 1, room, &written);
    if (written > room || written > size * INFLATE_BEST_RATIO)
        abort();
    free(out);
    return 0;
}
