#include "base/geometry.h"

#include <sash/color.h>

static SashColor channel(int value, int shift)
{
    return (SashColor)clamp(value, 0, 255) << shift;
}

SashColor sash_color_rgb(int red, int green, int blue)
{
    return sash_color_rgba(red, green, blue, 255);
}

SashColor sash_color_rgba(int red, int green, int blue, int alpha)
{
    return channel(alpha, 24) | channel(red, 16) | channel(green, 8) | channel(blue, 0);
}

SashColor sash_color_lerp(SashColor from, SashColor to, float fraction)
{
    SashColor mixed = 0;
    for (int shift = 0; shift < 32; shift += 8) {
        float value = sash_lerp((float)(from >> shift & 255), (float)(to >> shift & 255),
                                sash_clamp(fraction, 0, 1));
        mixed |= channel((int)(value + 0.5f), shift);
    }
    return mixed;
}
