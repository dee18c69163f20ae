#!/usr/bin/env bash
# Runs the gait, population and wrist examples as their users do, and compares imports with OpenSim.
# Arguments go to pytest; `install` only installs.
# The population needs the Python package, which tests/python/run.sh installs.
# JOINTFMU is the command, PYTHON a virtual environment's python, and JOINTFMU_DATA the research data.
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
: "${PYTHON:?name the python of a virtual environment}"

requirements=()
for example in gait_loads population wrist_opensim; do
    requirements+=(-r "$root/examples/$example/requirements.txt")
done
"$PYTHON" -m pip install --quiet --disable-pip-version-check --no-compile pytest opensim "${requirements[@]}"
if [ "${1:-}" = install ]; then
    exit 0
fi

# The tests start Python some forty times, so it should compile each library once.
unset PYTHONDONTWRITEBYTECODE
: "${JOINTFMU:?name the built command}"
OMP_NUM_THREADS=1 "$PYTHON" -m pytest --quiet "$root/tests/examples" "$@"
