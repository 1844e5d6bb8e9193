#include "sounds.h"

#include "base/memory.h"

#include <math.h>
#include <string.h>

float heard[MOST_HEARD][2];

void hear(int frames)
{
    sash_audio_mix((float *)heard, frames);
}

float largest_jump(float before, int frames)
{
    float largest = 0;
    for (int i = 0; i < frames; i++)
        largest = fmaxf(largest, fabsf(heard[i][0] - (i ? heard[i - 1][0] : before)));
    return largest;
}

SashSound *sound_of(const char *name, int rate, const int16_t *samples, int frames)
{
    static const char header[44] =
        "RIFF\0\0\0\0WAVEfmt \x10\0\0\0\1\0\1\0rate\0\0\0\0\2\0\x10\0data";
    size_t size = (size_t)frames * 2;
    char *file = sash_alloc(sizeof header + size);
    memcpy(file, header, sizeof header);
    memcpy(file + 24, &rate, 4);
    memcpy(file + 40, &size, 4);
    memcpy(file + sizeof header, samples, size);
    const char *path = scratch_file(name, file, sizeof header + size);
    sash_free(file);
    return sash_sound_load(path);
}

SashSound *steady_sound(const char *name, float level)
{
    int16_t samples[100];
    for (int i = 0; i < 100; i++)
        samples[i] = (int16_t)(level * 32768);
    return sound_of(name, 48000, samples, 100);
}

SashVoice play_looped(const SashSound *sound)
{
    SashPlayOptions options = sash_play_options();
    options.loop = true;
    return sash_sound_play(sound, &options);
}
