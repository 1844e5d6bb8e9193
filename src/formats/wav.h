/* WAV files: their chunks, and their uncompressed samples.
 *
 * Sizes in the file are believed only as far as the file goes, so one that was cut short, or whose
 * recorder never filled in the length, plays what it has. */
#ifndef SASH_FORMATS_WAV_H_INCLUDED
#define SASH_FORMATS_WAV_H_INCLUDED

#include "formats/wave.h"

bool sash_wav_read(Wave *wave, const char *file, View view);
/* Integers or floats, as left-right pairs in which 1 is full scale. The frames must exist. */
void sash_wav_decode(const Wave *wave, int64_t first, int frames, float *pairs);

#endif
