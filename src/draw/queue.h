/* The queue of pending drawing.
 *
 * Commands wait here, and are then drawn a band of rows at a time, so that the rows stay in the
 * processor's cache however the sprites are scattered. There is one queue: turning to another
 * canvas finishes the last. So does anything that reads, changes or frees pixels. */
#ifndef SASH_DRAW_QUEUE_H_INCLUDED
#define SASH_DRAW_QUEUE_H_INCLUDED

#include "draw/canvas.h"

void sash_queue_add(SashCanvas *canvas, const Command *command);
void sash_queue_finish(void);
void sash_queue_free(void);

#endif
