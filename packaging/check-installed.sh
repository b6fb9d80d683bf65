#!/bin/sh
# Runs an installed onemb from an empty folder: the demo, a verified report, suggested hours, XLSX and Parquet out and in,
# a file whose encoding has to be guessed, a PDF and a workbook as a judge is sent them, and the price list.
set -eu
onemb=$1
folder=$(mktemp -d)
trap 'cd / && rm -rf "$folder"' EXIT
cd "$folder"
export ONEMB_HOME=home

"$onemb" demo sample --no-window >/dev/null
"$onemb" verify sample/*.pdf --trust sample/*.pem >/dev/null
"$onemb" hours suggest sample/*.onemb | grep -q -i median
for ending in xlsx parquet; do
    "$onemb" export sample/*.onemb "marks.$ending" --texts >/dev/null
    "$onemb" import "$ending.onemb" "marks.$ending" >/dev/null
done
printf 'task,prompt\na,\321\363\344 \357\360\350\347\355\340\353 \344\356\343\356\342\356\360 \355\350\367\362\356\346\355\373\354.\n' >russian.csv
"$onemb" import russian.onemb russian.csv 2>&1 | grep -q 1251
mkdir -p files/a/model
cp sample/report.pdf marks.xlsx files/a/model
printf 'task,criterion_text\na,It is clear.\n' >rubric.csv
"$onemb" import files.onemb rubric.csv files >/dev/null
"$onemb" judge add files.onemb judge --preset vllm --model any >/dev/null
"$onemb" judge preview files.onemb judge >request.txt
grep -q -e '--- Page 2 ---' request.txt
grep -q 'A1: task' request.txt
"$onemb" judge add files.onemb hosted --preset openai --model gpt-4o 2>&1 | grep -q Prices
echo "$("$onemb" --version) works from $onemb"
