/* The time manager.
 *
 * Every tick has the same length, so a game behaves the same on any machine. There are three ways
 * to bend time: a scale for slow motion, a pause, and a short freeze for hit-stop. Each outlasts a
 * change of scene. */
#ifndef SASH_TIME_H_INCLUDED
#define SASH_TIME_H_INCLUDED

#include <stdbool.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

uint64_t sash_time_ticks(void); /* begun so far, paused and frozen ones too: 1 in the first */
double sash_time_seconds(void); /* of game time, which stands still while paused or frozen */
float sash_time_dt(void);       /* a tick's length in seconds, also while paused */

/* Measured on the real clock, over the last half second. Show them; do not base logic on them. */
float sash_time_fps(void);
float sash_time_tick_ms(void);  /* the work of one tick */
float sash_time_frame_ms(void); /* the work of drawing one frame, before it is presented */

/* How fast ticks come, from 0.01 to 100. `dt` does not change, so the game plays out the same. */
bool sash_time_set_scale(float scale);
float sash_time_scale(void);

/* From the next tick, objects and contacts stand still. The scene's `update` and `late_update`
 * still run, with a `dt` of 0, so that it can read keys and end the pause. */
bool sash_time_set_paused(bool paused);
bool sash_time_paused(void);

/* The next `ticks` ticks do nothing at all; a key pressed meanwhile is pressed in the first live
 * one. Of two freezes the longer wins. */
bool sash_time_freeze(int ticks);
bool sash_time_frozen(void); /* the next tick will be skipped */

#ifdef __cplusplus
}
#endif

#endif
