/* The COM object through which Windows tells that another sound device has become the default. */
#ifndef SASH_WIN32_SOUND_WATCHER_H_INCLUDED
#define SASH_WIN32_SOUND_WATCHER_H_INCLUDED

#include "win32/win32.h"

#include <mmdeviceapi.h>

/* There is one, which is never freed. It sets the event, from a thread of Windows' own. */
IMMNotificationClient *sash_sound_watcher(HANDLE event);

#endif
