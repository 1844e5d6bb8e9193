/* Sounds made to measure, and a place to listen to the mix. */
#ifndef SASH_SUPPORT_SOUNDS_H_INCLUDED
#define SASH_SUPPORT_SOUNDS_H_INCLUDED

#include "stage.h"

enum { MOST_HEARD = 48000 };

extern float heard[MOST_HEARD][2];

void hear(int frames);                        /* the next ones, into `heard` */
float largest_jump(float before, int frames); /* between neighbours on the left */

/* Mono, of 16 bits. */
SashSound *sound_of(const char *name, int rate, const int16_t *samples, int frames);
SashSound *steady_sound(const char *name, float level); /* 100 frames at 48 kHz */
SashVoice play_looped(const SashSound *sound);

#endif
