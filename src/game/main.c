#include "game.h"

int main(void)
{
    return sash_run(&(SashConfig){
        .title = "Sash",
        .width = SCREEN_WIDTH,
        .height = SCREEN_HEIGHT,
        .background = COLOR_NIGHT,
        .first_scene = gallery[0],
        .scenes = gallery,
        .start = art_load,
    });
}
