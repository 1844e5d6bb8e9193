/* Timers and easing. Keep a timer in your object, and advance it in `update`.
 *
 *     sash_timer_start(&enemy->stunned, 0.5f);
 *     if (sash_timer_advance(&enemy->stunned, dt))
 *         wake_up(enemy);
 */
#ifndef SASH_TIMER_H_INCLUDED
#define SASH_TIMER_H_INCLUDED

#include <stdbool.h>

#ifdef __cplusplus
extern "C" {
#endif

/* A zeroed one is stopped. */
typedef struct {
    double seconds, left; /* read only */
} SashTimer;

void sash_timer_start(SashTimer *timer, float seconds); /* also anew */
void sash_timer_stop(SashTimer *timer);
bool sash_timer_advance(SashTimer *timer, float dt); /* true once, as it runs out */
/* In place of starting and advancing: true each time that so long has passed, without drifting. */
bool sash_timer_every(SashTimer *timer, float seconds, float dt);
bool sash_timer_running(const SashTimer *timer);
/* From 0 at its start to 1; 1 if it is stopped. */
float sash_timer_fraction(const SashTimer *timer);

typedef enum {
    SASH_EASE_LINEAR,
    SASH_EASE_IN,     /* starts slowly */
    SASH_EASE_OUT,    /* ends slowly */
    SASH_EASE_IN_OUT, /* both */
    SASH_EASE_BACK,   /* goes a little too far, and comes back */
    SASH_EASE_BOUNCE  /* arrives like a dropped ball */
} SashEase;

float sash_ease(SashEase ease, float fraction); /* from 0 to 1, as `fraction` goes; for sash_lerp */

#ifdef __cplusplus
}
#endif

#endif
