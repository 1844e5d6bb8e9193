/* DEFLATE (RFC 1951) in a zlib or a gzip wrapper, into a buffer whose size is known beforehand. It
 * allocates nothing, so data that inflates too far costs no more than good data. */
#ifndef SASH_FORMATS_INFLATE_H_INCLUDED
#define SASH_FORMATS_INFLATE_H_INCLUDED

#include <stddef.h>
#include <stdint.h>

enum { INFLATE_BEST_RATIO = 1032 }; /* no byte of input gives more output */

typedef enum { INFLATE_DONE, INFLATE_CUT, INFLATE_DAMAGED, INFLATE_TOO_LONG } InflateResult;

InflateResult sash_inflate(const uint8_t *in, size_t in_size, uint8_t *out, size_t out_size,
                           size_t *written);

#endif
