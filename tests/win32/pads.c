/* Pads, through functions that stand in for XInput's, and typed text, in a real window. */
#include "win32/win32.h"

#include "stage.h"

#include <imm.h>
#include <sash/gdi.h>
#include <xinput.h>

static volatile bool plugged[SASH_PAD_COUNT];
static XINPUT_GAMEPAD held;
static XINPUT_VIBRATION motors;
static DWORD game_thread;
static int empty_polls; /* by the game's thread */

static DWORD WINAPI get_state(DWORD pad, void *state)
{
    if (!plugged[pad] && GetCurrentThreadId() == game_thread)
        empty_polls++;
    ((XINPUT_STATE *)state)->Gamepad = held;
    return plugged[pad] ? ERROR_SUCCESS : ERROR_DEVICE_NOT_CONNECTED;
}

static DWORD WINAPI set_state(DWORD pad, void *vibration)
{
    motors = *(XINPUT_VIBRATION *)vibration;
    return plugged[pad] ? ERROR_SUCCESS : ERROR_DEVICE_NOT_CONNECTED;
}

static void open_window(void)
{
    CHECK(sash_init(&(SashConfig){.first_scene = &empty_scene, .width = 320, .height = 180}));
    step(1);
    for (int tries = 0; tries < 2000 && !sash_window_focused(); tries++, Sleep(10))
        step(1);
    CHECK(sash_window_focused());
}

static void plug_in(int pad)
{
    plugged[pad] = true;
    for (int tries = 0; tries < 2000 && !sash_pad_connected(pad); tries++, Sleep(10))
        step(1);
    CHECK(sash_pad_connected(pad) && sash_pad_connected(SASH_PAD_ANY) && !sash_pad_connected(0));
}

static void hold(XINPUT_GAMEPAD state)
{
    held = state;
    step(1);
}

static void open_with_pad(void)
{
    game_thread = GetCurrentThreadId();
    held = (XINPUT_GAMEPAD){0};
    empty_polls = 0;
    sash_pads_use((XInputFunctions){get_state, set_state});
    open_window();
    plug_in(2);
}

TEST(buttons_triggers_and_sticks_come_through_with_a_round_dead_zone)
{
    open_with_pad();
    hold((XINPUT_GAMEPAD){XINPUT_GAMEPAD_Y | XINPUT_GAMEPAD_DPAD_LEFT |
                              XINPUT_GAMEPAD_RIGHT_SHOULDER,
                          20, 255, 5700, -5700, 0, 32767});
    CHECK(sash_pad_pressed(2, SASH_PAD_Y) && sash_pad_down(SASH_PAD_ANY, SASH_PAD_LEFT) &&
          sash_pad_down(2, SASH_PAD_RIGHT_BUMPER));
    CHECK(!sash_pad_down(2, SASH_PAD_A) && !sash_pad_down(1, SASH_PAD_Y) &&
          sash_pad_pressed(2, SASH_PAD_RIGHT_STICK_UP));
    CHECK(sash_pad_value(2, SASH_PAD_LEFT_TRIGGER) == 0 &&
          sash_pad_value(2, SASH_PAD_RIGHT_TRIGGER) == 1);
    CHECK_VEC(sash_pad_stick(2, SASH_PAD_LEFT_STICK), 0, 0);
    CHECK_VEC(sash_pad_stick(2, SASH_PAD_RIGHT_STICK), 0, -1);

    /* 0.625 of the way along (0.6, 0.8) is half way from the dead zone to the rim. */
    hold((XINPUT_GAMEPAD){XINPUT_GAMEPAD_Y, 0, 0, 12288, -16384, -32768, -32768});
    CHECK(!sash_pad_pressed(2, SASH_PAD_Y) && sash_pad_released(2, SASH_PAD_LEFT));
    CHECK_VEC_NEAR(sash_pad_stick(SASH_PAD_ANY, SASH_PAD_LEFT_STICK), 0.3, 0.4, 1e-4);
    CHECK_VEC_NEAR(sash_pad_stick(2, SASH_PAD_RIGHT_STICK), -0.7071, 0.7071, 1e-4);
}

TEST(unplugging_releases_all_and_the_game_never_polls_an_empty_slot_twice)
{
    open_with_pad();
    hold((XINPUT_GAMEPAD){XINPUT_GAMEPAD_A, .sThumbLX = 30000});
    plugged[2] = false;
    step(1);
    CHECK(!sash_pad_connected(2) && sash_pad_released(2, SASH_PAD_A) &&
          sash_pad_value(2, SASH_PAD_LEFT_STICK_RIGHT) == 0);
    step(200);
    CHECK_INT(empty_polls, 1);
    plug_in(2);
    CHECK(sash_pad_down(2, SASH_PAD_A));
}

TEST(rumble_ends_in_time_without_the_focus_and_at_shutdown)
{
    open_with_pad();
    sash_pad_rumble(2, 1, 0.5f, 1000);
    hold((XINPUT_GAMEPAD){XINPUT_GAMEPAD_A});
    CHECK(motors.wLeftMotorSpeed == 65535 && motors.wRightMotorSpeed == 32767);
    SendMessageW(sash_window(), WM_KILLFOCUS, 0, 0);
    step(1);
    CHECK(motors.wLeftMotorSpeed == 0 && sash_pad_released(2, SASH_PAD_A));
    SendMessageW(sash_window(), WM_SETFOCUS, 0, 0);
    sash_pad_rumble(SASH_PAD_ANY, 1, 1, 0.01f);
    step(1);
    Sleep(30);
    step(1);
    CHECK_INT(motors.wLeftMotorSpeed, 0);
    sash_pad_rumble(2, 1, 1, 1000);
    step(1);
    sash_shutdown();
    CHECK_INT(motors.wLeftMotorSpeed, 0);
}

TEST(korean_input_is_on_only_while_typing)
{
    char name[32] = "";
    open_window();
    CHECK(!ImmGetContext(sash_window()));
    PostMessageW(sash_window(), WM_CHAR, 'x', 0);
    step(1);
    CHECK_TEXT(sash_typing_text(), "");

    sash_typing_start(sash_vec2(10, 10));
    for (const wchar_t *unit = L"a\xD83D\xDE00\r글"; *unit; unit++)
        PostMessageW(sash_window(), WM_CHAR, *unit, 0);
    step(1);
    sash_typing_edit(name, sizeof name);
    HIMC context = ImmGetContext(sash_window());
    CHECK(ImmSetOpenStatus(context, TRUE) &&
          ImmSetCompositionStringW(context, SCS_SETSTR, L"한", sizeof(wchar_t), NULL, 0));
    step(1);
    CHECK_TEXT(sash_typing_composition(), "한");
    CHECK_TEXT(sash_typing_text(), "");
    ImmNotifyIME(context, NI_COMPOSITIONSTR, CPS_COMPLETE, 0);
    step(1);
    sash_typing_edit(name, sizeof name);
    CHECK_TEXT(name, "a😀글한");
    CHECK_TEXT(sash_typing_composition(), "");
    sash_typing_stop();
    CHECK(!ImmGetContext(sash_window()));
}

TEST(a_click_finishes_the_syllable_in_its_own_tick)
{
    open_window();
    sash_typing_start(sash_vec2(10, 10));
    HIMC context = ImmGetContext(sash_window());
    CHECK(ImmSetOpenStatus(context, TRUE) &&
          ImmSetCompositionStringW(context, SCS_SETSTR, L"동", sizeof(wchar_t), NULL, 0));
    step(1);
    PostMessageW(sash_window(), WM_LBUTTONDOWN, MK_LBUTTON, 0);
    step(1);
    CHECK(sash_mouse_pressed(SASH_MOUSE_LEFT));
    CHECK_TEXT(sash_typing_text(), "동");
    CHECK_TEXT(sash_typing_composition(), "");
}
