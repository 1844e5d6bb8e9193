#include "base/vector.h"

#include "base/compiler.h"

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

static bool chosen;
static VectorPath current;

VectorPath sash_vector_best(void)
{
    const char *wish = getenv("SASH_VECTOR");
    if (wish && strcmp(wish, "plain") == 0)
        return VECTOR_PLAIN;
    if (wish && strcmp(wish, "sse2") == 0)
        return VECTOR_SSE2;
    return processor_has_avx2() ? VECTOR_AVX2 : VECTOR_SSE2;
}

VectorPath sash_vector_path(void)
{
    if (!chosen)
        sash_vector_use(sash_vector_best());
    return current;
}

void sash_vector_use(VectorPath path)
{
    current = path;
    chosen = true;
}
