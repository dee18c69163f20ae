#!/usr/bin/env bash
# Installs the Python package from this checkout, as its users do, and tests it.
#
#   run.sh tools              only installs what the tests need
#   run.sh install            only installs the package
#   run.sh test ARGUMENT...   only tests; the arguments go to pytest
#   run.sh ARGUMENT...        does all three
#
# JOINTFMU is the command, PYTHON a virtual environment's python, and JOINTFMU_DATA the research data.
set -euo pipefail
cd "$(dirname "$0")/../.."
: "${PYTHON:?name the python of a virtual environment}"
pip=("$PYTHON" -m pip install --quiet --disable-pip-version-check --no-compile)

tools() { "${pip[@]}" -r tests/python/requirements.txt; }

# In the tests' profile, cargo has compiled all but PyO3 and the extension already.
install() { MATURIN_PEP517_ARGS="--profile dev" "${pip[@]}" ".[opensim]"; }

run_tests() {
    : "${JOINTFMU:?name the built command}"
    unset PYTHONDONTWRITEBYTECODE
    OMP_NUM_THREADS=1 "$PYTHON" -m pytest --quiet tests/python "$@"
}

case ${1:-} in
    tools) tools ;;
    install) install ;;
    test) run_tests "${@:2}" ;;
    *) tools && install && run_tests "$@" ;;
esac
