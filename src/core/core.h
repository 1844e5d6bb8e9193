/* The core singleton. It owns the managers as plain structs, and drives them. */
#ifndef SASH_CORE_CORE_H_INCLUDED
#define SASH_CORE_CORE_H_INCLUDED

#include "base/tape.h"
#include "core/clock.h"
#include "core/inspector.h"
#include "draw/canvas.h"
#include "input/actions.h"
#include "world/order.h"
#include "world/scenes.h"

#include <sash/core.h>
#include <sash/random.h>

typedef struct {
    bool running; /* from init to shutdown */
    bool busy;    /* inside one of the four calls that a callback may not make */
    bool started; /* the game's `start` succeeded */
    bool quitting;
    int exit_code;
    SashConfig config; /* with the defaults filled in */

    Clock clock;
    Input input;
    Actions actions;
    Scenes scenes;
    SashRandom random, drawing_random;
    Tape tape;
    uint64_t added_state; /* a hash of what the game has added to the replay's check */
    TextBuffer save_folder, slot_names;

    SashCanvas canvas;
    bool outlines;
    DrawOrder draw_order;
    Inspector inspector;
} Core;

extern Core sash_core;

SashConfig sash_config_with_defaults(SashConfig config);
bool sash_core_start(const SashConfig *config, Tape tape); /* sash_init, with a tape */
bool sash_core_check_running(const char *function);
bool sash_core_may_change(const char *function); /* running, and not drawing */
void sash_core_poll(Core *core);                 /* the window and the pads */
void sash_core_tick(Core *core);
void sash_core_render(Core *core, float fraction); /* of the way through the last tick */

/* managers.c: `now` as it is, and noted in a recording; in a replay, what was noted. */
bool sash_core_taped_flag(const char *question, bool now);

uint32_t sash_core_fingerprint(Core *core); /* fingerprint.c; between ticks only */

/* frame.c */
void sash_frame_draw(Core *core, float fraction);

#endif
