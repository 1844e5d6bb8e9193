/* The checksums of gzip and zlib. */
#ifndef SASH_FORMATS_CHECKSUM_H_INCLUDED
#define SASH_FORMATS_CHECKSUM_H_INCLUDED

#include <stddef.h>
#include <stdint.h>

uint32_t sash_crc32(const void *bytes, size_t size);
uint32_t sash_adler32(const void *bytes, size_t size);

#endif
