/* A conversation: a scene over the level that types out a text, one line to a page. */
#include "game.h"

#include <stdio.h>
#include <string.h>

typedef struct {
    SashScene base;
    const char *page;
    int shown; /* bytes of it */
} Talk;

static int page_length(const Talk *talk)
{
    return (int)strcspn(talk->page, "\n");
}

static void talk_update(SashScene *self, float dt)
{
    (void)dt;
    Talk *talk = (Talk *)self;
    bool pressed = sash_action_pressed("talk") || sash_action_pressed("jump") ||
                   sash_action_pressed("sword") || sash_key_pressed(SASH_KEY_ENTER);
    bool all_read = !talk->page[talk->shown];
    if (sash_action_pressed("pause") || (pressed && all_read)) {
        sash_scene_pop();
    } else if (talk->shown < page_length(talk)) {
        talk->shown = pressed ? page_length(talk) : talk->shown + 1;
        while ((talk->page[talk->shown] & 0xC0) == 0x80) /* to the end of a UTF-8 character */
            talk->shown++;
        if (sash_time_ticks() % 6 == 0)
            play_sound(assets.click, 0.4f + (float)(talk->shown % 3) / 20);
    } else if (pressed) {
        talk->page += talk->shown + 1;
        talk->shown = 0;
    }
}

static void talk_render_ui(SashScene *self, SashCanvas *canvas)
{
    const Talk *talk = (Talk *)self;
    char text[512];
    snprintf(text, sizeof text, "%.*s", talk->shown, talk->page);
    SashTextOptions options = sash_text_options();
    options.size = 28;
    options.color = COLOR_CREAM;
    options.wrap_width = 720;
    options.line_spacing = 1.25f;
    ui_panel(canvas, sash_rect(180, 112, 920, 160));
    sash_draw_text(canvas, text, sash_vec2(348, 136), &options);

    SashAnimator face = {0};
    SashDrawOptions large = sash_draw_options();
    large.scale = sash_vec2(2 * ZOOM, 2 * ZOOM);
    sash_animator_play(&face, assets.owl, "awake", 0);
    sash_draw_animator(canvas, &face, sash_vec2(264, 192), &large);
    if (talk->shown == page_length(talk))
        ui_text(canvas, name_of_key("jump"), sash_vec2(1080, 248), 20, SASH_ALIGN_END);
}

static const SashSceneVtbl talk_vtbl = {
    .name = "talk", .size = sizeof(Talk), .update = talk_update, .render_ui = talk_render_ui};

void talk_open(const char *lines)
{
    Talk *talk = (Talk *)sash_scene_push(&talk_vtbl);
    if (talk)
        talk->page = lines;
}
