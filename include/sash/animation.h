/* Animation. A sheet has frames and named clips; an animator, kept in your object, plays one.
 *
 *     sash_animator_play(&hero->animator, sheet, "run", 0);       in `update`
 *     sash_animator_advance(&hero->animator, dt);
 *     sash_draw_animator(canvas, &hero->animator, sash_vec2(0, 0), NULL);     in `render`
 */
#ifndef SASH_ANIMATION_H_INCLUDED
#define SASH_ANIMATION_H_INCLUDED

#include <sash/texture.h>

#include <stdbool.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct SashSheet SashSheet;

typedef enum {
    SASH_FRAMES_FORWARD,
    SASH_FRAMES_REVERSE,
    SASH_FRAMES_PING_PONG,
    SASH_FRAMES_PING_PONG_REVERSE
} SashFrameOrder;

SashSheet *sash_sheet_load(const char *path); /* Aseprite's JSON, hash or array; tags are clips */
/* Frames go row by row, and last a tenth of a second unless a clip says otherwise. */
SashSheet *sash_sheet_from_grid(SashTexture *texture, int frame_width, int frame_height);
bool sash_sheet_add_clip(SashSheet *sheet, const char *name, int first_frame, int last_frame,
                         float frame_seconds, SashFrameOrder order);
int sash_sheet_frame_count(const SashSheet *sheet);
void sash_sheet_release(SashSheet *sheet); /* once no animator uses it */

typedef struct {
    int frame; /* read only: the index among the sheet's frames. The other members are private. */
    const SashSheet *sheet;
    int clip;
    bool once, finished, fresh;
    float extra_speed; /* less 1, so that zero is the default */
    int64_t step, first_touched;
    double seconds;
} SashAnimator;

enum { SASH_CLIP_ONCE = 1, SASH_CLIP_RESTART = 2 };
/* Starts a zeroed animator, or switches it. Without RESTART the clip that it is playing goes on, as
 * it was started. A clip loops, unless it was started with ONCE or its tag has a repeat count. A
 * NULL clip is all the frames. */
bool sash_animator_play(SashAnimator *animator, const SashSheet *sheet, const char *clip,
                        unsigned flags);
void sash_animator_advance(SashAnimator *animator, float dt);
bool sash_animator_set_speed(SashAnimator *animator, float speed); /* 1 at first; 0 holds it */
bool sash_animator_finished(const SashAnimator *animator); /* its last frame has had its time */

/* Whether the last advance ended on or passed any of the clip's frames `first` to `last`, counted
 * from 0 as they are first shown. A hitbox switched by this works even when frames are skipped. */
bool sash_animator_touched(const SashAnimator *animator, int first, int last);

/* The pivot is that of the untrimmed frame, and `source` is not used. */
void sash_draw_animator(SashCanvas *canvas, const SashAnimator *animator, SashVec2 position,
                        const SashDrawOptions *options);

#ifdef __cplusplus
}
#endif

#endif
