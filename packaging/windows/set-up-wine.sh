#!/usr/bin/env bash
# Makes a Windows 10 with Python and the pinned wheels in build/wine, from nothing, on Debian 12. Needs micromamba.
# Programs then run in it through wine.sh.
set -euo pipefail
here=$(dirname "$(realpath "$0")")
cd "$here/../.."
work=$PWD/build/wine
drive=$work/prefix/drive_c
system=$drive/windows/system32

install_debian_packages() {
    local wanted=(wine wine64 nsis binutils-mingw-w64-x86-64 openssl xvfb xauth xdotool openbox)
    wanted+=(fonts-dejavu-core fonts-wqy-microhei)
    local as_root=()
    dpkg --status "${wanted[@]}" >/dev/null 2>&1 && return
    [ "$(id -u)" = 0 ] || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" apt-get install -y -qq --no-install-recommends "${wanted[@]}"
}

# The user is called 张 伟, so that every folder of theirs has a space and Chinese in its path.
make_windows() {
    "$here/wine.sh" winecfg -v win10
    # Wine links Documents and its like to the real ones.
    find "$drive/users" -type l | while read -r link; do
        rm "$link"
        mkdir "$link"
    done
}

from_conda_forge() {
    micromamba create --quiet --yes --root-prefix "$work/scratch/cache" --platform win-64 --channel conda-forge "$@" >/dev/null
}

install_wheels() {
    .venv/bin/uv pip install --quiet --python-platform windows --python-version 3.11 --link-mode copy \
        --reinstall-package onemb-desktop --target "$@"
}

install_python() {
    from_conda_forge --prefix "$drive/python" python=3.11
    rm -rf "$drive/python/lib" "$drive/python/bin" # Linux's own layout, which Wine would take for Lib
    cp "$drive/python/LICENSE_PYTHON.txt" "$drive/python/LICENSE.txt"
    # The test tools lie apart, so that PyInstaller cannot take them into the app.
    install_wheels "$drive/python/Lib/site-packages" -c requirements.txt -r packaging/requirements.txt .
    install_wheels "$drive/test-tools" -r requirements.txt
    from_conda_forge --prefix "$drive/poppler" poppler
}

# Writes a system library with the exports on standard input. Each is forwarded, or else is `returns_zero`.
make_library() {
    { echo EXPORTS; cat; } >"$work/scratch/exports.def"
    x86_64-w64-mingw32-ld --shared --entry 0 -o "$system/$1" "$work/scratch/exports.def" "$work/scratch/zero.o"
}

# Every Windows 10 has these, and Wine 8 lacks them or has only a part.
add_system_libraries() {
    x86_64-w64-mingw32-as -o "$work/scratch/zero.o" <<<'.global returns_zero; returns_zero: mov $0, %eax; ret'

    # The whole C runtime, for NumPy.
    rm "$system/ucrtbase.dll"
    cp "$drive/python/ucrtbase.dll" "$system"

    # Random numbers, as Rust's standard library asks for them.
    make_library bcryptprimitives.dll <<<'ProcessPrng = advapi32.SystemFunction036'

    # Colour profiles, which Qt asks for whenever it opens a window.
    printf '%s = returns_zero\n' OpenColorProfileW CloseColorProfile GetColorProfileFromHandle WcsCreateIccProfile |
        make_library mscms.dll

    # ICU's converters, which Windows exports with no version in their names.
    from_conda_forge --prefix "$work/scratch/icu" --no-deps icu=78
    cp "$work/scratch/icu/Library/bin/icuuc78.dll" "$work/scratch/icu/Library/bin/icudt78.dll" "$system"
    x86_64-w64-mingw32-objdump --private-headers "$system/icuuc78.dll" |
        sed -nE 's/.*\] (ucnv_\w+)_78$/\1 = icuuc78.\1_78/p' | make_library icuuc.dll
}

# The report finds its fonts in the user's folder. The tests' offscreen Qt needs a path in ASCII.
# Windows' menus, lists and messages have a font of their own, of 9 points.
add_fonts() {
    local fonts=(/usr/share/fonts/truetype/dejavu/DejaVuSans*.ttf /usr/share/fonts/truetype/wqy/wqy-microhei.ttc)
    install -D --target-directory "$drive/users/张 伟/AppData/Local/Microsoft/Windows/Fonts" "${fonts[@]}"
    install -D --target-directory "$drive/fonts" "${fonts[@]}"
    "$here/wine.sh" python - <<'PYTHON'
import struct
import winreg

height_in_pixels = -12
normal_weight = 400
default_charset = 1
face = "DejaVu Sans".encode("utf-16-le")
logfont = struct.pack("<l12xl3xB4x64s", height_in_pixels, normal_weight, default_charset, face)
with winreg.CreateKey(winreg.HKEY_CURRENT_USER, r"Control Panel\Desktop\WindowMetrics") as metrics:
    for part in ("Icon", "Menu", "Message", "Status"):
        winreg.SetValueEx(metrics, f"{part}Font", 0, winreg.REG_BINARY, logfont)
PYTHON
}

install_debian_packages
rm -rf "$work"
mkdir -p "$work/scratch"
make_windows
install_python
add_system_libraries
add_fonts
rm -rf "$work/scratch"
