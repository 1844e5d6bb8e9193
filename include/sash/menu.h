/* A column of buttons and sliders that works by mouse, keys and pad. Keep a SashMenu in your scene,
 * and list its items in every tick:
 *
 *     sash_menu_begin(&title->menu, sash_vec2(640, 300), NULL);          in `update`
 *     if (sash_menu_button(&title->menu, "Play"))
 *         sash_scene_change(&level_vtbl);
 *     sash_menu_slider(&title->menu, "Volume", &volume, 0.1f);
 *     sash_draw_menu(canvas, &title->menu);                              in `render_ui`
 *
 * The arrows, the pad's cross and its left stick move; Enter, Space and A press. */
#ifndef SASH_MENU_H_INCLUDED
#define SASH_MENU_H_INCLUDED

#include <sash/text.h>

#include <stdbool.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct {
    SashVec2 item_size;   /* 360 x 44 */
    float gap;            /* between two items; 8 */
    SashTextOptions text; /* of size 22; its alignment is not used */
    SashColor color, selected_color, selected_text_color;
} SashMenuOptions;

SashMenuOptions sash_menu_options(void); /* the defaults */

enum { SASH_MENU_ITEMS = 24, SASH_MENU_TEXT_SIZE = 128 };

/* A zeroed one is ready. */
typedef struct {
    int selected; /* from 0. The other members are private. */
    int count, held_ticks, held_way, step;
    bool pressed, cancelled, moved, dragging;
    SashVec2 top, mouse;
    SashMenuOptions options;
    struct {
        char label[SASH_MENU_TEXT_SIZE], detail[SASH_MENU_TEXT_SIZE];
        bool is_slider;
        float value;
    } items[SASH_MENU_ITEMS];
} SashMenu;

/* `top` is the middle of the first item's top edge, in canvas pixels. `options` may be NULL. The
 * first time, it takes no input, so the press that opened a menu does nothing in it. */
void sash_menu_begin(SashMenu *menu, SashVec2 top, const SashMenuOptions *options);
bool sash_menu_button(SashMenu *menu, const char *label); /* true as it is pressed */
/* A button that shows a setting beside its label, such as a language or a key. */
bool sash_menu_setting(SashMenu *menu, const char *label, const char *setting);
/* `value` goes from 0 to 1, by steps. True as it changes. */
bool sash_menu_slider(SashMenu *menu, const char *label, float *value, float step);
bool sash_menu_cancelled(const SashMenu *menu); /* Escape or B was pressed */
bool sash_menu_moved(const SashMenu *menu); /* another item was selected: the time for a click */

void sash_draw_menu(SashCanvas *canvas, const SashMenu *menu);

#ifdef __cplusplus
}
#endif

#endif
