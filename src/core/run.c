/* sash_run: the flags, and the loop. */
#include "core/core.h"

#include "base/error.h"
#include "core/flags.h"
#include "core/trace.h"

enum { EXIT_FAILED = 1, EXIT_BAD_FLAG = 2 };

static Flags flags;

static bool goes_on(const Core *core)
{
    return !core->quitting && !(flags.limited && core->clock.ticks >= flags.ticks);
}

static void tick(Core *core, Trace *trace)
{
    sash_core_tick(core);
    sash_trace_flush(trace);
}

/* Frames come at the display's rate, or faster if that is what it takes to keep up the ticks. */
static double frame_seconds(const Clock *clock)
{
    double for_ticks = clock->rate * MIN(clock->scale, 1.0) / (MOST_TICKS_A_FRAME - 1);
    return 1 / MAX(sash_platform_window_refresh_rate(), for_ticks);
}

static void loop_in_window(Core *core, Trace *trace)
{
    double next_frame = core->clock.last_frame = sash_platform_seconds();
    while (goes_on(core)) {
        sash_core_poll(core);
        for (int due = sash_clock_ticks_due(&core->clock, sash_platform_seconds());
             due > 0 && goes_on(core); due--)
            tick(core, trace);
        if (!sash_platform_window_minimized())
            sash_core_render(core, (float)core->clock.owed);

        double now = sash_platform_seconds();
        next_frame += frame_seconds(&core->clock);
        if (next_frame > now)
            sash_platform_sleep(next_frame - now);
        else
            next_frame = now;
    }
}

static int play(Core *core)
{
    Trace trace = {0};
    if (flags.trace) {
        trace.file = sash_platform_file_create(flags.trace);
        if (!trace.file) {
            sash_shutdown();
            return EXIT_FAILED;
        }
        core->scenes.registry.watcher = sash_trace_event;
        core->scenes.registry.watcher_user = &trace;
    }

    if (!core->config.headless)
        loop_in_window(core, &trace);
    while (goes_on(core))
        tick(core, &trace);

    bool saved = true;
    if (flags.screenshot) {
        sash_render();
        saved = sash_canvas_save(&core->canvas, flags.screenshot);
    }
    sash_shutdown();
    saved &= sash_trace_close(&trace);
    return saved || core->exit_code ? core->exit_code : EXIT_FAILED;
}

static int run_with(const TextList *arguments, SashConfig config)
{
    if (!sash_flags_parse(&flags, arguments, &config))
        return EXIT_BAD_FLAG;
    if (flags.help) {
        sash_flags_print_help(&config);
        return 0;
    }

    config.headless |= flags.headless;
    config.first_scene = flags.scene ? flags.scene : config.first_scene;
    if (sash_init(&config))
        return play(&sash_core);
    if (!config.headless && !flags.limited)
        sash_platform_alert(config.title ? config.title : "Sash", sash_last_error());
    return EXIT_FAILED;
}

int sash_run(const SashConfig *config)
{
    if (sash_core.running) {
        sash_fail("%s: Sash is already running. Call it once, from main.", __func__);
        return EXIT_FAILED;
    }
    TextList arguments = sash_platform_arguments();
    int exit_code = run_with(&arguments, config ? *config : (SashConfig){0});

    ARRAY_FREE(flags.others);
    for (int i = 0; i < arguments.count; i++)
        sash_free(arguments.items[i]);
    ARRAY_FREE(arguments);
    return exit_code;
}

int sash_argument_count(void)
{
    return flags.others.count;
}

const char *sash_argument(int index)
{
    return index >= 0 && index < flags.others.count ? flags.others.items[index] : NULL;
}
