#!/usr/bin/env bash
# What `make check-windows` runs: the tests, the frozen app and its installer, all under Wine.
set -euo pipefail
cd "$(dirname "$0")/../.."
here=packaging/windows
exec </dev/null

"$here/set-up-wine.sh"

run_tests() {
    PYTHONPATH='C:\test-tools' WINEPATH='C:\poppler\Library\bin' \
        "$here/wine.sh" python -m pytest -q -rs -p no:cacheprovider "$@"
}

freeze_and_pack() {
    "$here/wine.sh" python packaging/bundle.py
    "$here/make-installer.sh"
}

# One screen for all, since Wine's services are shared.
exec 3< <(Xvfb -displayfd 1 -screen 0 1366x768x24 2>/dev/null)
screen=$!
trap 'kill $screen' EXIT
read -r -u 3 number
export DISPLAY=:$number
"$here/wine.sh" python --version

# Two halves of about equal length, side by side.
{ run_tests tests/ui tests/end_to_end && freeze_and_pack; } >build/wine/window.log &
status=0
run_tests --ignore tests/ui --ignore tests/end_to_end || status=$?
wait $! || status=$?
cat build/wine/window.log
[ "$status" = 0 ] || exit "$status"

.venv/bin/python "$here/try_installed.py"
