/* Which vector instructions the kernels use. Every path gives the same results. */
#ifndef SASH_BASE_VECTOR_H_INCLUDED
#define SASH_BASE_VECTOR_H_INCLUDED

typedef enum { VECTOR_PLAIN, VECTOR_SSE2, VECTOR_AVX2 } VectorPath;

/* The best that the processor has, unless SASH_VECTOR is set to "plain" or "sse2". */
VectorPath sash_vector_best(void);
VectorPath sash_vector_path(void);
void sash_vector_use(VectorPath path); /* for tests; no higher than the best */

#endif
