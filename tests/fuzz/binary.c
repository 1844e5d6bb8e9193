/* The image check and the font name reader. */
#include "formats/binary.h"

#include "base/memory.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    sash_image_check("fuzz", bytes, size);
    sash_free(sash_font_family("fuzz", bytes, size));
    return 0;
}
