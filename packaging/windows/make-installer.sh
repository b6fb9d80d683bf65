#!/usr/bin/env bash
# Packs the app that bundle.py froze on Windows into an installer: make-installer.sh [FROZEN VERSION INSTALLER]
# It runs on Debian or Ubuntu, whose NSIS can make a 64-bit installer.
set -euo pipefail
cd "$(dirname "$0")/../.."
frozen=$(realpath "${1:-build/bundle/win32/frozen}")
version=${2:-$(sed -n 's/^__version__ = "\(.*\)"/\1/p' onemb_desktop/__init__.py)}
installer=$(realpath --canonicalize-missing "${3:-dist/onemb-$version-windows-amd64-setup.exe}")

mkdir -p "$(dirname "$installer")"
LC_ALL=C.UTF-8 makensis -V2 -WX -INPUTCHARSET UTF8 -DAPP="$frozen/onemb" -DICON="$frozen/onemb.ico" \
    -DVERSION="$version" -DINSTALLER="$installer" packaging/windows/onemb.nsi
echo "$installer"
