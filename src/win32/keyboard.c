/* From the scan codes in window messages to keys. A scan code names a place on the keyboard, and
 * stays right when the layout or a Korean IME changes the virtual key. */
#include "win32/win32.h"

/* clang-format off */
static const uint8_t plain_keys[128] = {
    [0x01] = SASH_KEY_ESCAPE, SASH_KEY_1, SASH_KEY_2, SASH_KEY_3, SASH_KEY_4, SASH_KEY_5,
    SASH_KEY_6, SASH_KEY_7, SASH_KEY_8, SASH_KEY_9, SASH_KEY_0, SASH_KEY_MINUS, SASH_KEY_EQUALS,
    SASH_KEY_BACKSPACE,
    [0x0F] = SASH_KEY_TAB, SASH_KEY_Q, SASH_KEY_W, SASH_KEY_E, SASH_KEY_R, SASH_KEY_T, SASH_KEY_Y,
    SASH_KEY_U, SASH_KEY_I, SASH_KEY_O, SASH_KEY_P, SASH_KEY_LEFT_BRACKET, SASH_KEY_RIGHT_BRACKET,
    SASH_KEY_ENTER,
    [0x1D] = SASH_KEY_LEFT_CONTROL, SASH_KEY_A, SASH_KEY_S, SASH_KEY_D, SASH_KEY_F, SASH_KEY_G,
    SASH_KEY_H, SASH_KEY_J, SASH_KEY_K, SASH_KEY_L, SASH_KEY_SEMICOLON, SASH_KEY_APOSTROPHE,
    SASH_KEY_GRAVE,
    [0x2A] = SASH_KEY_LEFT_SHIFT, SASH_KEY_BACKSLASH, SASH_KEY_Z, SASH_KEY_X, SASH_KEY_C,
    SASH_KEY_V, SASH_KEY_B, SASH_KEY_N, SASH_KEY_M, SASH_KEY_COMMA, SASH_KEY_PERIOD,
    SASH_KEY_SLASH, SASH_KEY_RIGHT_SHIFT,
    [0x37] = SASH_KEY_KEYPAD_MULTIPLY, SASH_KEY_LEFT_ALT, SASH_KEY_SPACE, SASH_KEY_CAPS_LOCK,
    [0x3B] = SASH_KEY_F1, SASH_KEY_F2, SASH_KEY_F3, SASH_KEY_F4, SASH_KEY_F5, SASH_KEY_F6,
    SASH_KEY_F7, SASH_KEY_F8, SASH_KEY_F9, SASH_KEY_F10, SASH_KEY_PAUSE, SASH_KEY_SCROLL_LOCK,
    [0x47] = SASH_KEY_KEYPAD_7, SASH_KEY_KEYPAD_8, SASH_KEY_KEYPAD_9, SASH_KEY_KEYPAD_MINUS,
    SASH_KEY_KEYPAD_4, SASH_KEY_KEYPAD_5, SASH_KEY_KEYPAD_6, SASH_KEY_KEYPAD_PLUS,
    SASH_KEY_KEYPAD_1, SASH_KEY_KEYPAD_2, SASH_KEY_KEYPAD_3, SASH_KEY_KEYPAD_0,
    SASH_KEY_KEYPAD_PERIOD, SASH_KEY_PRINT_SCREEN,
    [0x56] = SASH_KEY_ISO_BACKSLASH, SASH_KEY_F11, SASH_KEY_F12, SASH_KEY_KEYPAD_EQUALS,
    [0x64] = SASH_KEY_F13, SASH_KEY_F14, SASH_KEY_F15, SASH_KEY_F16, SASH_KEY_F17, SASH_KEY_F18,
    SASH_KEY_F19, SASH_KEY_F20, SASH_KEY_F21, SASH_KEY_F22, SASH_KEY_F23,
    [0x70] = SASH_KEY_KANA, SASH_KEY_HANJA, SASH_KEY_HANGUL, SASH_KEY_RO,
    [0x76] = SASH_KEY_F24, [0x79] = SASH_KEY_CONVERT, [0x7B] = SASH_KEY_NO_CONVERT,
    [0x7D] = SASH_KEY_YEN, SASH_KEY_KEYPAD_COMMA,
};

static const uint8_t extended_keys[128] = {
    [0x1C] = SASH_KEY_KEYPAD_ENTER, SASH_KEY_RIGHT_CONTROL,
    [0x20] = SASH_KEY_MUTE, [0x2E] = SASH_KEY_VOLUME_DOWN, [0x30] = SASH_KEY_VOLUME_UP,
    [0x35] = SASH_KEY_KEYPAD_DIVIDE, SASH_KEY_RIGHT_SHIFT, SASH_KEY_PRINT_SCREEN,
    SASH_KEY_RIGHT_ALT,
    [0x45] = SASH_KEY_NUM_LOCK, SASH_KEY_PAUSE, SASH_KEY_HOME, SASH_KEY_UP, SASH_KEY_PAGE_UP,
    [0x4B] = SASH_KEY_LEFT, [0x4D] = SASH_KEY_RIGHT,
    [0x4F] = SASH_KEY_END, SASH_KEY_DOWN, SASH_KEY_PAGE_DOWN, SASH_KEY_INSERT, SASH_KEY_DELETE,
    [0x5B] = SASH_KEY_LEFT_WINDOWS, SASH_KEY_RIGHT_WINDOWS, SASH_KEY_MENU, SASH_KEY_POWER,
    [0x71] = SASH_KEY_HANJA, SASH_KEY_HANGUL,
};
/* clang-format on */

/* A message that a program made up may have only a virtual key. */
static SashKey key_of_virtual_key(WPARAM virtual_key)
{
    UINT code = MapVirtualKeyW((UINT)virtual_key, MAPVK_VK_TO_VSC_EX);
    bool in_cursor_block = (virtual_key >= VK_PRIOR && virtual_key <= VK_DOWN) ||
                           virtual_key == VK_INSERT || virtual_key == VK_DELETE;
    return (SashKey)(code >> 8 || in_cursor_block ? extended_keys : plain_keys)[code & 127];
}

SashKey sash_keyboard_key(WPARAM virtual_key, LPARAM details)
{
    unsigned code = (unsigned)(details >> 16 & 255);
    bool extended = details >> 24 & 1;
    SashKey key = code ? (SashKey)(extended ? extended_keys : plain_keys)[code & 127]
                       : key_of_virtual_key(virtual_key);

    /* On many Korean keyboards these two sit where the right Alt and Ctrl do. Japanese ones use the
     * same virtual keys for other things. */
    if ((virtual_key == VK_HANGUL && key != SASH_KEY_KANA) ||
        (virtual_key == VK_PROCESSKEY && key == SASH_KEY_RIGHT_ALT))
        return SASH_KEY_HANGUL;
    if ((virtual_key == VK_HANJA && key != SASH_KEY_GRAVE) ||
        (virtual_key == VK_PROCESSKEY && key == SASH_KEY_RIGHT_CONTROL))
        return SASH_KEY_HANJA;
    return key;
}
