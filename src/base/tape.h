/* The tape: what the world outside told the game, other than input.
 *
 * Whoever asks the disk something that may change how the game goes names the question. While a run
 * is recorded, the answer is noted. While it is replayed, the answer is recalled instead, and the
 * disk is left alone. */
#ifndef SASH_BASE_TAPE_H_INCLUDED
#define SASH_BASE_TAPE_H_INCLUDED

#include "base/platform.h"

/* A zeroed one does neither. */
typedef struct {
    void *context;
    void (*note)(void *context, const char *question, Bytes answer);
    bool (*recall)(void *context, const char *question,
                   Bytes *answer); /* the tape keeps the bytes */
} Tape;

static inline void tape_note(const Tape *tape, const char *question, const void *answer,
                             size_t size)
{
    if (tape->note)
        tape->note(tape->context, question, (Bytes){(uint8_t *)answer, size});
}

#endif
