/* The camera: what part of a scene's world the canvas shows. Each scene has one.
 *
 * At first world and canvas coordinates are the same. It moves at the end of each tick, after
 * `late_update`, and is drawn on whole pixels. */
#ifndef SASH_CAMERA_H_INCLUDED
#define SASH_CAMERA_H_INCLUDED

#include <sash/color.h>
#include <sash/math.h>
#include <sash/object.h>

#include <stdbool.h>

#ifdef __cplusplus
extern "C" {
#endif

SashVec2 sash_camera_position(const SashScene *scene); /* the point at the canvas's centre */
bool sash_camera_set_position(SashScene *scene, SashVec2 position);
float sash_camera_zoom(const SashScene *scene);
bool sash_camera_set_zoom(SashScene *scene, float zoom); /* 2 is twice as large; 0.001 to 1000 */
/* Only a shake shows what is outside them. It is centred on them if they are smaller than the view.
 */
bool sash_camera_set_bounds(SashScene *scene, SashRect bounds);
void sash_camera_clear_bounds(SashScene *scene);

bool sash_camera_follow(SashScene *scene, const SashObject *target); /* NULL stops following */
/* The box around the centre, in world pixels, in which the target moves without moving the camera.
 */
bool sash_camera_set_dead_zone(SashScene *scene, SashVec2 size);
bool sash_camera_set_smoothing(SashScene *scene, float seconds); /* how far it lags; 0 at first */
void sash_camera_snap(SashScene *scene); /* jumps onto its target now, without interpolation */

/* Dies away over that time. */
bool sash_camera_shake(SashScene *scene, float pixels, float seconds);
/* Changes the colour that lies over the world, under `render_ui`. SASH_COLOR_NONE fades back in. */
bool sash_camera_fade(SashScene *scene, SashColor color, float seconds);
bool sash_camera_fading(const SashScene *scene);

/* These leave the shake out, so that it never changes the game. */
SashVec2 sash_camera_to_world(const SashScene *scene, SashVec2 screen);
SashVec2 sash_camera_to_screen(const SashScene *scene, SashVec2 world);
SashRect sash_camera_view(const SashScene *scene); /* in the world */

#ifdef __cplusplus
}
#endif

#endif
