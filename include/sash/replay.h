/* Replays. `--record F` stores a run, and `--replay F` plays it again and checks every tick.
 *
 * The check covers every object's class, group, place and contacts, and sash_random(). A game needs
 * no code for that, as long as its logic depends only on input, saves and sash_random(). */
#ifndef SASH_REPLAY_H_INCLUDED
#define SASH_REPLAY_H_INCLUDED

#include <stdbool.h>
#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Adds the game's own state, such as a score, to this tick's check. Give plain numbers: pointers
 * and the padding in a struct differ from run to run. */
void sash_replay_add_state(const void *bytes, size_t size);

#ifdef __cplusplus
}
#endif

#endif
