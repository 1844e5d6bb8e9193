#include "win32/sound_watcher.h"

static const GUID watcher_interface = {
    0x7991EEC9, 0x7E89, 0x4D85, {0x83, 0x90, 0x6C, 0x70, 0x3C, 0xEC, 0x60, 0xC0}};

static HANDLE new_default;

static HRESULT STDMETHODCALLTYPE query(IMMNotificationClient *self, REFIID wanted, void **object)
{
    bool known = IsEqualGUID(wanted, &IID_IUnknown) || IsEqualGUID(wanted, &watcher_interface);
    *object = known ? self : NULL;
    return known ? S_OK : E_NOINTERFACE;
}

static ULONG STDMETHODCALLTYPE count_references(IMMNotificationClient *self)
{
    (void)self;
    return 1;
}

static HRESULT STDMETHODCALLTYPE default_changed(IMMNotificationClient *self, EDataFlow flow,
                                                 ERole role, LPCWSTR device)
{
    (void)self, (void)device;
    if (flow == eRender && role == eConsole)
        SetEvent(new_default);
    return S_OK;
}

static HRESULT STDMETHODCALLTYPE ignore_device(IMMNotificationClient *self, LPCWSTR device)
{
    (void)self, (void)device;
    return S_OK;
}

static HRESULT STDMETHODCALLTYPE ignore_state(IMMNotificationClient *self, LPCWSTR device,
                                              DWORD state)
{
    (void)state;
    return ignore_device(self, device);
}

static HRESULT STDMETHODCALLTYPE ignore_property(IMMNotificationClient *self, LPCWSTR device,
                                                 const PROPERTYKEY key)
{
    (void)key;
    return ignore_device(self, device);
}

IMMNotificationClient *sash_sound_watcher(HANDLE event)
{
    static IMMNotificationClientVtbl vtbl = {.QueryInterface = query,
                                             .AddRef = count_references,
                                             .Release = count_references,
                                             .OnDeviceStateChanged = ignore_state,
                                             .OnDeviceAdded = ignore_device,
                                             .OnDeviceRemoved = ignore_device,
                                             .OnDefaultDeviceChanged = default_changed,
                                             .OnPropertyValueChanged = ignore_property};
    static IMMNotificationClient watcher = {&vtbl};
    new_default = event;
    return &watcher;
}
