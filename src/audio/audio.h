/* The one mixer, and the public calls on it.
 *
 * The mixer starts at the first call that needs it, and is an asset so that shutdown closes it.
 * Nothing else in Sash names it, so a game that plays no sound does not link it. */
#ifndef SASH_AUDIO_AUDIO_H_INCLUDED
#define SASH_AUDIO_AUDIO_H_INCLUDED

#include <sash/sound.h>

void sash_audio_start(bool with_device); /* unless it has started; before each of the others */
SashSound *sash_audio_load(const char *location);
void sash_audio_set_bus(const char *function, SashBus bus, float volume);
void sash_audio_render(float *samples, int frames);
bool sash_audio_has_voice(SashVoice voice);

#endif
