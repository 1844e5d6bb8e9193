/* kernels_sse2.c, eight pixels at a time. That file finishes the columns that are left over. */
#include "draw/pixels_avx2.h"

TARGET_AVX2 static ALWAYS_INLINE void put_over(uint32_t *to, const uint32_t *from)
{
    __m256i source = load(from);
    store(to, all_opaque(source) ? source : over(source, load(to)));
}

TARGET_AVX2 static void blend(const Block *block)
{
    /* Locals, or each store would make the compiler read the block again. */
    uint32_t *to = block->to;
    const uint32_t *from = block->from;
    ptrdiff_t to_stride = block->to_stride, from_stride = block->from_stride;
    int whole = block->width / 8 * 8;
    for (int y = 0, rows = block->rows; y < rows; y++) {
        ptrdiff_t x = 0;
        for (; x + 32 <= whole; x += 32)
            for (int k = 0; k < 32; k += 8)
                put_over(to + y * to_stride + x + k, from + y * from_stride + x + k);
        for (; x < whole; x += 8)
            put_over(to + y * to_stride + x, from + y * from_stride + x);
    }
    _mm256_zeroupper();
    if (whole < block->width) {
        Block rest = block_from(block, whole);
        sash_kernels_sse2.blend(&rest);
    }
}

TARGET_AVX2 static void add(const Block *block)
{
    int whole = block->width / 8 * 8;
    for (int y = 0; y < block->rows; y++)
        for (int x = 0; x < whole; x += 8) {
            uint32_t *to = block->to + y * block->to_stride + x;
            store(to, _mm256_adds_epu8(load(to), load(block->from + y * block->from_stride + x)));
        }
    _mm256_zeroupper();
    Block rest = block_from(block, whole);
    sash_kernels_sse2.add(&rest);
}

TARGET_AVX2 static void shade(uint32_t *to, const uint32_t *from, int count, Shade how)
{
    int x = 0;
    for (; x + 8 <= count; x += 8)
        store(to + x, shaded(load(from + x), how));
    _mm256_zeroupper();
    sash_kernels_sse2.shade(to + x, from + x, count - x, how);
}

const Kernels sash_kernels_avx2 = {blend, add, shade, sash_mix_sse2, sash_stamp_avx2};
