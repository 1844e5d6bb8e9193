/* The look that all screens share. */
#include "game.h"

/* With a shadow, so that it can be read on any sky. `position` is half way up the text. */
void ui_text(SashCanvas *canvas, const char *text, SashVec2 position, int size, SashAlign align)
{
    SashTextOptions options = sash_text_options();
    options.size = size;
    options.bold = true;
    options.align_x = align;
    options.align_y = SASH_ALIGN_CENTER;
    options.color = COLOR_INK;
    sash_draw_text(canvas, text, sash_vec2(position.x + 2, position.y + 3), &options);
    options.color = COLOR_CREAM;
    sash_draw_text(canvas, text, position, &options);
}

void ui_panel(SashCanvas *canvas, SashRect rect)
{
    SashVec2 center = sash_rect_center(rect), size = sash_rect_size(rect);
    sash_fill_rect(canvas, sash_rect_centered(center, sash_vec2(size.x + 2 * ZOOM, size.y)),
                   COLOR_CREAM);
    sash_fill_rect(canvas, sash_rect_centered(center, sash_vec2(size.x, size.y + 2 * ZOOM)),
                   COLOR_CREAM);
    sash_fill_rect(canvas, rect, COLOR_INK);
}

void ui_dim(SashCanvas *canvas)
{
    sash_fill_rect(canvas, sash_rect(0, 0, CANVAS_WIDTH, CANVAS_HEIGHT), 0xA01A1426u);
}

void ui_begin_menu(SashMenu *menu, float top, float width)
{
    SashMenuOptions options = sash_menu_options();
    options.item_size = sash_vec2(width, 40);
    options.gap = 4;
    options.text.bold = true;
    options.text.color = COLOR_CREAM;
    options.color = 0xE82B2140u;
    options.selected_color = COLOR_FLAME;
    options.selected_text_color = COLOR_INK;
    sash_menu_begin(menu, sash_vec2(CANVAS_WIDTH / 2.0f, top), &options);
    if (sash_menu_moved(menu))
        play_sound(assets.click, 1);
}
