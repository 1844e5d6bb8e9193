/* 64 looping voices of 44.1 kHz, each at a pitch and a pan of its own, mixed in a device's 10 ms.
 *
 *   sash_audio CHANNELS
 *
 * Prints the median ms for a second of sound, and how many times faster than it plays that is. */
#include "timing.h"

enum { VOICES = 64, SOUNDS = 8, RATE = 44100, FRAMES = RATE * 2, SECONDS = 21 };

static SashSound *make_noise(int number, uint32_t channels)
{
    uint32_t size = FRAMES * channels * 2;
    uint32_t format[] = {16, 1 | channels << 16, RATE, RATE * channels * 2,
                         channels * 2 | 16 << 16};
    char path[32];
    snprintf(path, sizeof path, "noise%d.wav", number);
    FILE *file = fopen(path, "wb");
    if (!file)
        exit(1);
    fwrite("RIFF\0\0\0\0WAVEfmt ", 16, 1, file);
    fwrite(format, sizeof format, 1, file);
    fwrite("data", 4, 1, file);
    fwrite(&size, 4, 1, file);
    for (uint32_t i = 0; i < size; i++)
        fputc(sash_random_int(sash_random(), 0, 255), file);
    fclose(file);

    SashSound *sound = sash_sound_load(path);
    if (!sound)
        exit(1);
    remove(path);
    return sound;
}

int main(int count, char **arguments)
{
    open_scene();
    SashSound *sounds[SOUNDS];
    for (int i = 0; i < SOUNDS; i++)
        sounds[i] = make_noise(i, count > 1 && strcmp(arguments[1], "1") == 0 ? 1 : 2);
    for (int i = 0; i < VOICES; i++) {
        float part = (float)i / VOICES;
        SashPlayOptions options = {
            .volume = 0.1f, .pan = part * 2 - 1, .pitch = 0.5f + part, .loop = true};
        sash_sound_play(sounds[i % SOUNDS], &options);
    }

    static float samples[480 * 2];
    double times[SECONDS];
    for (int second = 0; second < SECONDS; second++) {
        double start = now_ms();
        for (int i = 0; i < 100; i++)
            sash_audio_mix(samples, 480);
        times[second] = now_ms() - start;
    }
    double median = work_median(times, SECONDS);
    printf("%.3f %.0f\n", median, 1000 / median);
    sash_shutdown();
    return 0;
}
