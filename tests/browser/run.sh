#!/bin/bash
# Opens reports in headless Chromium and Firefox, and reads the VTK series with the vtk package.
# JOINTFMU is the command to test, and PYTHON the python of a virtual environment.
# `run.sh install` only installs the tools. Any other arguments go to pytest.
set -euo pipefail
cd "$(dirname "$0")"
# shellcheck source=scripts/tools.sh
. ../../scripts/tools.sh

[ -n "${CHROMIUM:-}" ] || command -v chromium >/dev/null || debian chromium fonts-liberation
[ -n "${FIREFOX:-}" ] || command -v firefox-esr >/dev/null || debian firefox-esr
# Playwright 1.66 sends commands that Firefox 153 does not know.
"$PYTHON" -m pip install --quiet numpy 'playwright==1.62.*' pytest vtk
[ "${1:-}" = install ] && exit
"$PYTHON" -m pytest --quiet "$@" .
