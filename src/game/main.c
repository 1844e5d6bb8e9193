#include "gallery/gallery.h"

static bool start(void)
{
    return sash_argument_count() > 0 ? viewer_open(sash_argument(0)) : art_load();
}

int main(void)
{
    return sash_run(&(SashConfig){
        .title = "Sash",
        .width = SCREEN_WIDTH,
        .height = SCREEN_HEIGHT,
        .background = COLOR_NIGHT,
        .first_scene = gallery[0],
        .scenes = gallery,
        .start = start,
    });
}
