#!/bin/bash
# Opens reports in headless Chromium, and reads the VTK series with the vtk package.
# JOINTFMU is the command to test, and PYTHON the python of a virtual environment.
set -euo pipefail
cd "$(dirname "$0")"

if [ -z "${CHROMIUM:-}" ] && ! command -v chromium >/dev/null; then
    apt-get update -qq
    apt-get install -y -qq --no-install-recommends chromium fonts-liberation >/dev/null
fi
"$PYTHON" -m pip install --quiet numpy playwright pytest vtk
"$PYTHON" -m pytest --quiet "$@" .
