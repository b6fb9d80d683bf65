#!/usr/bin/env bash
# Runs a Windows program in the Wine that set-up-wine.sh made, such as: wine.sh python -m onemb_desktop demo
set -euo pipefail
if [ -z "${DISPLAY:-}" ]; then
    exec xvfb-run --auto-servernum --server-args='-screen 0 1366x768x24' "$0" "$@"
fi

WINEPREFIX=$(realpath --canonicalize-missing "$(dirname "$0")/../../build/wine/prefix")
export WINEPREFIX
export USER='张 伟' LC_ALL=C.UTF-8 WINEDEBUG=-all
export WINEPATH='C:\python;C:\python\Library\bin;'${WINEPATH:-}
export WINEQT_QPA_FONTDIR=C:/fonts # Wine passes it on without WINE
export WINEDLLOVERRIDES='ucrtbase,mscms=native,builtin;mscoree,mshtml,winedbg.exe,winemenubuilder.exe='

# Windows' services outlive the program. Started here, they do not hold its output open.
mkdir -p "$WINEPREFIX"
if /usr/lib/wine/wineserver64 --persistent=10 2>/dev/null; then
    /usr/lib/wine/wine64 wineboot >/dev/null 2>&1 </dev/null
fi
# Under Wine, Python can write to a pipe and not to a file.
/usr/lib/wine/wine64 "$@" 2>&1 | cat
