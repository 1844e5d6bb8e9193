/* The queue of pending drawing.
 *
 * Commands wait here, and are then drawn a band of rows at a time, so that the rows stay in the
 * processor's cache however the sprites are scattered. There is one queue: turning to another
 * canvas finishes the last. So does anything that reads, changes or frees pixels.
 *
 * Bands share no pixels, and each draws its commands in order. So those of a heavy queue are shared
 * among threads, and the picture is the same whichever thread draws which. */
#ifndef SASH_DRAW_QUEUE_H_INCLUDED
#define SASH_DRAW_QUEUE_H_INCLUDED

#include "draw/canvas.h"

void sash_queue_add(SashCanvas *canvas, const Command *command);
/* Texel for pixel, from a corner that need not be inside the clip. */
void sash_queue_add_copy(SashCanvas *canvas, const Image *image, int left, int top, bool additive);
void sash_queue_finish(void);
void sash_queue_free(void); /* and ends the workers */

/* For the next heavy queue. 0 leaves it to SASH_THREADS, or else to the number of processors. */
void sash_queue_use_threads(int threads);
int sash_queue_threads(void); /* that exist now, with the game thread */

#endif
