/* sash_resample_sse2, four frames at a time. */
#include "audio/resample.h"

#include "base/compiler.h"

#include <immintrin.h>

/* A left-right pair is moved as one double. */
TARGET_AVX2 static inline __m256d load_halves(const float *low, const float *high)
{
    return _mm256_castps_pd(
        _mm256_insertf128_ps(_mm256_castps128_ps256(_mm_loadu_ps(low)), _mm_loadu_ps(high), 1));
}

TARGET_AVX2 static inline __m256 pair_everywhere(const float pair[2])
{
    return _mm256_setr_ps(pair[0], pair[1], pair[0], pair[1], pair[0], pair[1], pair[0], pair[1]);
}

TARGET_AVX2 void sash_resample_avx2(const Resampling *job, float *mix, int frames)
{
    const float *source = job->source;
    uint64_t position = job->position, step = job->step;
    __m256i order = _mm256_setr_epi32(0, 0, 1, 1, 2, 2, 3, 3);
    __m256i fractions =
        _mm256_add_epi32(_mm256_set1_epi32((int)(uint32_t)position),
                         _mm256_mullo_epi32(_mm256_set1_epi32((int)(uint32_t)step), order));
    __m256i stride = _mm256_set1_epi32((int)(uint32_t)(step * 4));
    __m256 gain = pair_everywhere(job->gain), slope = pair_everywhere(job->slope);
    __m256 numbers = _mm256_cvtepi32_ps(order), half = _mm256_set1_ps(0.5f);

    float *out = mix;
    for (int fours = frames / 4; fours > 0; fours--, out += 8, position += step * 4) {
        const float *one = source + (position >> 32) * 2,
                    *two = source + ((position + step) >> 32) * 2,
                    *three = source + ((position + step * 2) >> 32) * 2,
                    *four = source + ((position + step * 3) >> 32) * 2;
        __m256d odd_early = load_halves(one, three), odd_late = load_halves(one + 4, three + 4);
        __m256d even_early = load_halves(two, four), even_late = load_halves(two + 4, four + 4);
        __m256 before = _mm256_castpd_ps(_mm256_unpacklo_pd(odd_early, even_early));
        __m256 from = _mm256_castpd_ps(_mm256_unpackhi_pd(odd_early, even_early));
        __m256 to = _mm256_castpd_ps(_mm256_unpacklo_pd(odd_late, even_late));
        __m256 after = _mm256_castpd_ps(_mm256_unpackhi_pd(odd_late, even_late));
        __m256 t = _mm256_mul_ps(_mm256_cvtepi32_ps(_mm256_srli_epi32(fractions, 8)),
                                 _mm256_set1_ps(FRACTION_UNIT));

        __m256 linear = _mm256_mul_ps(_mm256_sub_ps(to, before), half);
        __m256 drop = _mm256_sub_ps(from, to), bend = _mm256_add_ps(linear, drop);
        __m256 cubic = _mm256_add_ps(_mm256_add_ps(bend, drop),
                                     _mm256_mul_ps(_mm256_sub_ps(after, from), half));
        __m256 value = _mm256_sub_ps(_mm256_mul_ps(cubic, t), _mm256_add_ps(bend, cubic));
        value = _mm256_add_ps(_mm256_mul_ps(value, t), linear);
        value = _mm256_add_ps(_mm256_mul_ps(value, t), from);
        value = _mm256_mul_ps(value, _mm256_add_ps(gain, _mm256_mul_ps(slope, numbers)));
        _mm256_storeu_ps(out, _mm256_add_ps(_mm256_loadu_ps(out), value));

        fractions = _mm256_add_epi32(fractions, stride);
        numbers = _mm256_add_ps(numbers, _mm256_set1_ps(4));
    }
    _mm256_zeroupper();
    for (int frame = frames / 4 * 4; frame < frames; frame++)
        sash_resample_frame(job, mix, frame);
}
