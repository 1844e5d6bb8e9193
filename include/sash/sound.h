/* Sound effects and music, from WAV and MP3 files.
 *
 *     SashSound *jump = sash_sound_load("jump.wav");
 *     sash_sound_play(jump, NULL);
 *     sash_music_play(sash_sound_load("theme.mp3"), 1);
 *
 * A sound is a file; a voice is one playing of it. Voices follow real time, not ticks, and go on
 * through a pause or a scene change. Without a sound device everything works, silently. */
#ifndef SASH_SOUND_H_INCLUDED
#define SASH_SOUND_H_INCLUDED

#include <stdbool.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct SashSound SashSound;

SashSound *sash_sound_load(const char *path); /* again gives the same */
void sash_sound_release(SashSound *sound);    /* the last release stops its voices */
float sash_sound_seconds(const SashSound *sound);

/* ---- voices ---- */

/* Calls on one that has ended, or on a zeroed one, do nothing. */
typedef struct {
    uint64_t value;
} SashVoice;

typedef struct {
    float volume; /* 1; from 0 to 16 */
    float pan;    /* 0; -1 is left. At 0 and volume 1 both channels keep the file's level. */
    float pitch;  /* 1; 2 is an octave up and twice as fast. From 1/16 to 16. */
    bool loop;
} SashPlayOptions;

SashPlayOptions sash_play_options(void); /* the defaults */
/* NULL options are the defaults. A NULL sound, or a failure, gives a zeroed voice. */
SashVoice sash_sound_play(const SashSound *sound, const SashPlayOptions *options);

/* A number outside its range counts as the nearest one inside. */
void sash_voice_set_volume(SashVoice voice, float volume);
void sash_voice_set_pan(SashVoice voice, float pan);
void sash_voice_set_pitch(SashVoice voice, float pitch);
void sash_voice_set_loop(SashVoice voice, bool loop);
void sash_voice_set_paused(SashVoice voice, bool paused);
void sash_voice_fade(SashVoice voice, float volume, float seconds); /* a fade to 0 ends it */
void sash_voice_stop(SashVoice voice);
bool sash_voice_playing(SashVoice voice); /* it has not ended; it may be paused */

/* ---- music: one looping voice at a time ---- */

/* Fades from the music before. If it is the same, that goes on. */
SashVoice sash_music_play(const SashSound *sound, float fade_seconds);
void sash_music_stop(float fade_seconds);

/* ---- the mixer ---- */

typedef enum { SASH_BUS_MASTER, SASH_BUS_MUSIC, SASH_BUS_EFFECTS } SashBus;

void sash_audio_set_volume(SashBus bus, float volume); /* from 0 to 16; each starts at 1 */
float sash_audio_volume(SashBus bus);
/* Headless only: the next frames that a device would get, as 48 kHz left-right pairs. */
void sash_audio_mix(float *samples, int frames);

#ifdef __cplusplus
}
#endif

#endif
