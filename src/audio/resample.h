/* The mixer's inner loop: reads a voice at its own speed, and adds it to the mix.
 *
 * Between two frames it follows a Catmull-Rom curve, which takes the frame before and the one after
 * as well. The curve passes through the frames, so at a speed of 1 it gives them unchanged.
 * Positions are counted in 2^32ths of a frame, and so never drift. */
#ifndef SASH_AUDIO_RESAMPLE_H_INCLUDED
#define SASH_AUDIO_RESAMPLE_H_INCLUDED

#include <stdint.h>

enum { RESAMPLE_REACH = 4 }; /* frames that one point of the curve depends on */

/* A float holds 24 bits of a position's fraction exactly. */
#define FRACTION_UNIT (1.0f / (1 << 24))

typedef struct {
    const float *source;     /* left-right pairs; position 0 is the second of them */
    uint64_t position, step; /* of the first frame of the mix, and from one to the next */
    float gain[2], slope[2]; /* for left and right: at the first frame, and the change a frame */
} Resampling;

typedef void (*Resampler)(const Resampling *job, float *mix, int frames);
Resampler sash_resampler(void); /* of the vector path in use */

/* All give the same bits. */
void sash_resample_frame(const Resampling *job, float *mix, int frame);
void sash_resample_plain(const Resampling *job, float *mix, int frames);
void sash_resample_sse2(const Resampling *job, float *mix, int frames);
void sash_resample_avx2(const Resampling *job, float *mix, int frames);

#endif
