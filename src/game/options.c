/* The pause menu and the options: scenes that are pushed over another, which waits below. */
#include "game.h"

typedef struct {
    SashScene base;
    SashMenu menu;
    const char *rebinding; /* the action that waits for a key, or NULL */
} Overlay;

static void overlay_render_ui(SashScene *self, SashCanvas *canvas)
{
    const Overlay *overlay = (Overlay *)self;
    if (sash_scene_current() != self)
        return;
    ui_dim(canvas);
    bool pause = self->vtbl == &pause_vtbl;
    ui_text(canvas, pause ? words("Paused", "일시 정지") : words("Options", "설정"),
            sash_vec2(CANVAS_WIDTH / 2.0f, pause ? 220 : 76), 44, SASH_ALIGN_CENTER);
    sash_draw_menu(canvas, &overlay->menu);
    if (overlay->rebinding) {
        SashVec2 center = {CANVAS_WIDTH / 2.0f, CANVAS_HEIGHT / 2.0f};
        ui_panel(canvas, sash_rect_centered(center, sash_vec2(720, 100)));
        ui_text(canvas,
                words("Press a key or a button. Esc cancels.",
                      "키나 버튼을 누르세요. Esc는 취소입니다."),
                center, 28, SASH_ALIGN_CENTER);
    }
}

/* ---- the pause ---- */

static void pause_update(SashScene *self, float dt)
{
    (void)dt;
    SashMenu *menu = &((Overlay *)self)->menu;
    ui_begin_menu(menu, 300, 340);
    if (sash_menu_button(menu, words("Go on", "계속하기")) || sash_menu_cancelled(menu) ||
        sash_action_pressed("pause"))
        sash_scene_pop();
    if (sash_menu_button(menu, words("Options", "설정")))
        sash_scene_push(&options_vtbl);
    if (sash_menu_button(menu, words("To the title", "처음 화면으로")))
        sash_scene_change(&title_vtbl);
}

const SashSceneVtbl pause_vtbl = {.name = "pause",
                                  .size = sizeof(Overlay),
                                  .update = pause_update,
                                  .render_ui = overlay_render_ui};

/* ---- the options ---- */

static bool same_button(SashBinding a, SashBinding b)
{
    return a.device == b.device && a.button == b.button;
}

static bool is_bound_to(const char *action, SashBinding binding)
{
    SashBinding found[8];
    int count = sash_action_bindings(action, found, 8);
    for (int i = 0; i < count && i < 8; i++)
        if (same_button(found[i], binding))
            return true;
    return false;
}

/* The action keeps its other keys. If it loses the one that the menu shows, it gets `spare`. */
static void take_from(const char *action, SashBinding taken, SashBinding spare)
{
    bool shown = same_button(binding_of(action, taken.device == SASH_DEVICE_PAD), taken);
    SashBinding found[8];
    int count = sash_action_bindings(action, found, 8);
    sash_action_clear(action);
    for (int i = 0; i < count && i < 8; i++)
        if (!same_button(found[i], taken))
            sash_action_bind(action, found[i]);
        else if (shown)
            sash_action_bind(action, spare);
}

static void rebind(const char *action, SashBinding binding)
{
    SashBinding old = binding_of(action, binding.device == SASH_DEVICE_PAD);
    binding.pad = SASH_PAD_ANY;
    for (int i = 0; i < ACTION_COUNT; i++)
        take_from(action_names[i], binding, old);
    sash_action_rebind(action, binding);
}

static void list_keys(Overlay *overlay)
{
    const char *labels[ACTION_COUNT] = {words("Left", "왼쪽"), words("Right", "오른쪽"),
                                        words("Jump", "점프"), words("Sword", "칼"),
                                        words("Talk", "대화"), words("Down", "아래")};
    for (int i = 0; i < ACTION_COUNT; i++)
        if (sash_menu_setting(&overlay->menu, labels[i], name_of_key(action_names[i])))
            overlay->rebinding = action_names[i];
    if (sash_menu_button(&overlay->menu, words("Reset the keys", "키 초기화")))
        settings_reset_keys();
}

static void list_options(Overlay *overlay)
{
    SashMenu *menu = &overlay->menu;
    ui_begin_menu(menu, 132, 520);
    if (sash_menu_slider(menu, words("Music", "음악"), &settings.music, 0.125f))
        settings_apply();
    if (sash_menu_slider(menu, words("Effects", "효과음"), &settings.effects, 0.125f)) {
        settings_apply();
        play_sound(assets.chime, 1);
    }
    if (sash_menu_setting(menu, "Language / 언어", words("English", "한국어")))
        settings.korean = !settings.korean;
    if (sash_menu_setting(menu, words("Full screen", "전체 화면"),
                          sash_window_fullscreen() ? words("On", "켬") : words("Off", "끔")))
        sash_window_set_fullscreen(!sash_window_fullscreen());
    list_keys(overlay);
    if (sash_menu_button(menu, words("Back", "뒤로")) || sash_menu_cancelled(menu))
        sash_scene_pop();
}

static void options_update(SashScene *self, float dt)
{
    (void)dt;
    Overlay *overlay = (Overlay *)self;
    SashBinding binding;
    if (!overlay->rebinding) {
        list_options(overlay);
    } else if (sash_binding_pressed(&binding)) {
        /* These are Sash's: for the outlines, the inspector and Alt+Enter. */
        static const SashKey taken[] = {SASH_KEY_F1, SASH_KEY_F2, SASH_KEY_LEFT_ALT,
                                        SASH_KEY_RIGHT_ALT};
        for (size_t i = 0; i < sizeof taken / sizeof *taken; i++)
            if (same_button(binding, sash_binding_key(taken[i])))
                return;
        if (!is_bound_to("pause", binding))
            rebind(overlay->rebinding, binding);
        overlay->rebinding = NULL;
    }
}

static void options_exit(SashScene *self)
{
    (void)self;
    settings_store();
}

const SashSceneVtbl options_vtbl = {.name = "options",
                                    .size = sizeof(Overlay),
                                    .update = options_update,
                                    .render_ui = overlay_render_ui,
                                    .exit = options_exit};
