/* Starting and stopping a game.
 *
 *     int main(void)
 *     {
 *         return sash_run(&(SashConfig){.title = "Coins", .first_scene = &stage_vtbl});
 *     }
 *
 * Call Sash from one thread only. */
#ifndef SASH_CORE_H_INCLUDED
#define SASH_CORE_H_INCLUDED

#include <sash/color.h>
#include <sash/scene.h>

#include <stdbool.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Zero means the default in every member. */
typedef struct {
    const char *title;
    int width, height;                  /* of the canvas; 1280 x 720 */
    int tick_rate;                      /* ticks a second; 60 */
    const SashSceneVtbl *first_scene;   /* required */
    SashColor background;               /* black */
    bool headless;                      /* no window; drawing still works */
    bool hide_colliders;                /* F1 switches the outlines either way */
    const char *save_folder;            /* from the .exe's; the user's own folder for this title */
    const SashSceneVtbl *const *scenes; /* what --scene may name; ends with NULL */
    bool (*start)(void);                /* before the first scene; false fails the start */
    void (*stop)(void);                 /* after the last scene, if `start` succeeded */
    uint64_t seed;    /* of sash_random(); from the clock in a window, and 1 when headless */
    int window_scale; /* how many times the canvas's size the window opens at; 1 */
    bool whole_scale; /* the canvas grows only by whole numbers, so that pixel art stays even */
    bool fullscreen;
    bool no_inspector; /* F2 does nothing; with hide_colliders, nor does F1 */
} SashConfig;

/* Reads the process's command line, then runs init, the loop and shutdown. Returns the exit code:
 * that of sash_quit, 1 for a failed start, a file that could not be written or a replay that
 * diverged, 2 for a bad flag. */
int sash_run(const SashConfig *config);
void sash_quit(int exit_code); /* at the end of the tick */

/* The command-line arguments that are not Sash's flags, in UTF-8, while sash_run runs. */
int sash_argument_count(void);
const char *sash_argument(int index); /* from 0; NULL past the last */

/* The parts of sash_run, for tests and tools. They read no flags and never wait. */
bool sash_init(const SashConfig *config); /* enters first_scene; may follow a shutdown */
void sash_step(void);                     /* handles the window's messages, then one tick */
void sash_render(void);                   /* draws the last tick's state, and presents it */
void sash_shutdown(void);
bool sash_quitting(void); /* sash_quit was called, or the window's close button pressed */

#ifdef __cplusplus
}
#endif

#endif
