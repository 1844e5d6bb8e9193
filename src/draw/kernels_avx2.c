/* kernels_sse2.c, eight pixels at a time. That file finishes the columns that are left over. */
#include "draw/kernels.h"

#include "base/compiler.h"

#include <immintrin.h>

TARGET_AVX2 static ALWAYS_INLINE __m256i scale(__m256i a, __m256i b)
{
    return _mm256_mulhi_epu16(_mm256_add_epi16(_mm256_mullo_epi16(a, b), _mm256_set1_epi16(128)),
                              _mm256_set1_epi16(257));
}

TARGET_AVX2 static ALWAYS_INLINE __m256i blue_red(__m256i pixels)
{
    return _mm256_and_si256(pixels, _mm256_set1_epi16(255));
}

TARGET_AVX2 static ALWAYS_INLINE __m256i multiply(__m256i pixels, __m256i by_blue_red,
                                                  __m256i by_green_alpha)
{
    return _mm256_or_si256(
        scale(blue_red(pixels), by_blue_red),
        _mm256_slli_epi16(scale(_mm256_srli_epi16(pixels, 8), by_green_alpha), 8));
}

TARGET_AVX2 static ALWAYS_INLINE __m256i alphas(__m256i pixels)
{
    __m128i order = _mm_setr_epi8(3, -1, 3, -1, 7, -1, 7, -1, 11, -1, 11, -1, 15, -1, 15, -1);
    return _mm256_shuffle_epi8(pixels, _mm256_broadcastsi128_si256(order));
}

TARGET_AVX2 static ALWAYS_INLINE void put_over(uint32_t *to, const uint32_t *from)
{
    __m256i source = _mm256_loadu_si256((const __m256i *)from);
    if (!_mm256_testc_si256(source, _mm256_set1_epi32(-(1 << 24)))) { /* not all opaque */
        __m256i rest = _mm256_xor_si256(alphas(source), _mm256_set1_epi16(255));
        source = _mm256_adds_epu8(source, multiply(_mm256_loadu_si256((__m256i *)to), rest, rest));
    }
    _mm256_storeu_si256((__m256i *)to, source);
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
            __m256i *place = (__m256i *)(block->to + y * block->to_stride + x);
            _mm256_storeu_si256(
                place,
                _mm256_adds_epu8(_mm256_loadu_si256(place),
                                 _mm256_loadu_si256(
                                     (const __m256i *)(block->from + y * block->from_stride + x))));
        }
    _mm256_zeroupper();
    Block rest = block_from(block, whole);
    sash_kernels_sse2.add(&rest);
}

TARGET_AVX2 static void shade(uint32_t *to, const uint32_t *from, int count, Shade how)
{
    __m256i factor = _mm256_set1_epi32((int)how.multiply),
            flash = _mm256_set1_epi32((int)how.flash);
    int x = 0;
    for (; x + 8 <= count; x += 8) {
        __m256i source = _mm256_loadu_si256((const __m256i *)(from + x)), alpha = alphas(source);
        _mm256_storeu_si256(
            (__m256i *)(to + x),
            _mm256_adds_epu8(multiply(source, blue_red(factor), _mm256_srli_epi16(factor, 8)),
                             multiply(flash, alpha, alpha)));
    }
    _mm256_zeroupper();
    sash_kernels_sse2.shade(to + x, from + x, count - x, how);
}

const Kernels sash_kernels_avx2 = {blend, add, shade, sash_mix_sse2};
