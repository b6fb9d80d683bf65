#!/bin/sh
# Gives this user a menu entry for the onemb in this folder, and lets a double click open its files.
# With --remove, takes them away again.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
data=${XDG_DATA_HOME:-$HOME/.local/share}
entry=applications/onemb.desktop

for file in $entry mime/packages/onemb.xml icons/hicolor/scalable/apps/onemb.svg; do
    if [ "${1:-}" = --remove ]; then
        rm -f "$data/$file"
    else
        install -D -m 644 "$here/share/$file" "$data/$file"
    fi
done
if [ "${1:-}" != --remove ]; then
    # shellcheck disable=SC2016
    program=$(printf '%s' "$here/onemb" | sed 's/\\/\\\\\\\\/g; s/["`$]/\\\\&/g; s/%/%%/g')
    { grep -v '^Exec=' "$here/share/$entry"; printf 'Exec="%s" %%f\n' "$program"; } >"$data/$entry"
fi
if command -v update-mime-database >/dev/null; then update-mime-database "$data/mime"; fi
if command -v update-desktop-database >/dev/null; then update-desktop-database "$data/applications"; fi
