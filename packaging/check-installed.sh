#!/bin/sh
# Runs an installed onemb from an empty folder: the demo, a verified report, and XLSX and Parquet out and in.
set -eu
onemb=$1
folder=$(mktemp -d)
trap 'cd / && rm -rf "$folder"' EXIT
cd "$folder"
export ONEMB_HOME=home

"$onemb" demo sample --no-window >/dev/null
"$onemb" verify sample/*.pdf --trust sample/*.pem >/dev/null
for ending in xlsx parquet; do
    "$onemb" export sample/*.onemb "marks.$ending" --texts >/dev/null
    "$onemb" import "$ending.onemb" "marks.$ending" >/dev/null
done
echo "$("$onemb" --version) works from $onemb"
