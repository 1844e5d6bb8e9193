#include "formats/checksum.h"

uint32_t sash_crc32(const void *bytes, size_t size)
{
    static uint32_t table[256];
    for (uint32_t i = 0; !table[255]; i++) {
        uint32_t entry = i;
        for (int bit = 0; bit < 8; bit++)
            entry = entry >> 1 ^ (entry & 1 ? 0xEDB88320u : 0);
        table[i] = entry;
    }
    uint32_t crc = 0xFFFFFFFFu;
    for (size_t i = 0; i < size; i++)
        crc = crc >> 8 ^ table[(crc ^ ((const uint8_t *)bytes)[i]) & 255];
    return ~crc;
}

uint32_t sash_adler32(const void *bytes, size_t size)
{
    enum { MODULUS = 65521, SAFE_RUN = 1 << 20 }; /* of bytes, before a sum could overflow */
    uint64_t low = 1, high = 0;
    for (size_t i = 0; i < size; i++) {
        low += ((const uint8_t *)bytes)[i];
        high += low;
        if (i % SAFE_RUN == 0) {
            low %= MODULUS;
            high %= MODULUS;
        }
    }
    return (uint32_t)(high % MODULUS << 16 | low % MODULUS);
}
