# Sourced by scripts/wine: a private X server with a window manager, and a fresh Wine in the folder $work.
# shellcheck shell=bash disable=SC2154

export WINEPREFIX=$work/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe=' LC_ALL=C.UTF-8
unset WAYLAND_DISPLAY CLEW_DATA_DIR WGPU_BACKEND

exec {numbers}< <(exec Xvfb -displayfd 1 -noreset -screen 0 1600x900x24 2>/dev/null)
x_server=$!
trap 'wineserver --kill || true; wineserver --wait; kill $x_server || true; rm -rf "$work"' EXIT
read -r -u "$numbers" number
export DISPLAY=:$number
openbox >/dev/null 2>&1 &

wine wineboot --init >/dev/null 2>&1
wine winecfg -v win10 >/dev/null 2>&1
# Xvfb has no refresh rate, which winit insists on if Wine offers to tell it.
for setting in UseXRandR UseXVidMode; do
    wine reg add 'HKCU\Software\Wine\X11 Driver' /v $setting /d N /f >/dev/null 2>&1
done
wineserver --wait

# Rust takes its random numbers from a library that Windows has, and Wine only since 8.15.
random=$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll
[ -e "$random" ] || x86_64-w64-mingw32-gcc -shared -o "$random" -x c - -ladvapi32 <<'C'
#include <stddef.h>
unsigned char SystemFunction036(void *bytes, unsigned long count);
__declspec(dllexport) int ProcessPrng(void *bytes, size_t count) { return SystemFunction036(bytes, count); }
C
