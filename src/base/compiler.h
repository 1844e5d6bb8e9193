/* The only place that knows one compiler from another. */
#ifndef SASH_BASE_COMPILER_H_INCLUDED
#define SASH_BASE_COMPILER_H_INCLUDED

#include <stdint.h>
#include <xmmintrin.h>

#if defined(__GNUC__) || defined(__clang__)

#if defined(__MINGW32__) && !defined(__clang__)
#define PRINTF_LIKE(at) __attribute__((format(gnu_printf, at, (at) + 1)))
#else
#define PRINTF_LIKE(at) __attribute__((format(printf, at, (at) + 1)))
#endif
#define TARGET_AVX2 __attribute__((target("avx2")))
#define NEVER_INLINE __attribute__((noinline))
#define ALWAYS_INLINE inline __attribute__((always_inline))

#else

#define PRINTF_LIKE(at)
#define TARGET_AVX2
#define NEVER_INLINE __declspec(noinline)
#define ALWAYS_INLINE __forceinline

#endif

#if defined(__SANITIZE_ADDRESS__)
#define UNDER_ADDRESS_SANITIZER 1
#elif defined(__has_feature)
#if __has_feature(address_sanitizer)
#define UNDER_ADDRESS_SANITIZER 1
#endif
#endif
#ifndef UNDER_ADDRESS_SANITIZER
#define UNDER_ADDRESS_SANITIZER 0
#endif

enum { CACHE_LINE = 64 };

/* Any address will do. */
static inline void prefetch(const void *address)
{
    _mm_prefetch((const char *)address, _MM_HINT_T0);
}

#ifdef _MSC_VER
#include <intrin.h>

/* `bits` is not 0. */
static inline int lowest_bit(uint32_t bits)
{
    unsigned long index;
    _BitScanForward(&index, bits);
    return (int)index;
}

static inline int processor_has_avx2(void)
{
    int words[4];
    __cpuid(words, 1);
    int system_saves_registers = (words[2] >> 27 & 1) && (_xgetbv(0) & 6) == 6;
    __cpuidex(words, 7, 0);
    return system_saves_registers && (words[1] >> 5 & 1);
}

#else

/* `bits` is not 0. */
static inline int lowest_bit(uint32_t bits)
{
    return __builtin_ctz(bits);
}

static inline int processor_has_avx2(void)
{
    return __builtin_cpu_supports("avx2");
}

#endif

#endif
