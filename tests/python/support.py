"""Runs the package's commands, and reads what they write."""

import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
sys.path.append(str(ROOT / "tests/examples"))

from research_data import data  # noqa: E402
from running import JOINTFMU, is_png, read_sto, write_sto  # noqa: E402

__all__ = ["JOINTFMU", "ROOT", "data", "is_png", "read_sto", "refusal", "run", "succeed", "write_sto"]


def attempt(*words, **options):
    return subprocess.run(list(map(str, words)), capture_output=True, text=True, timeout=1800, **options)


def run(*words, **options):
    done = attempt(*words, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done


def succeed(module, *arguments, **options):
    return run(sys.executable, "-m", module, *arguments, **options)


def refusal(module, *arguments):
    done = attempt(sys.executable, "-m", module, *arguments)
    assert done.returncode != 0
    assert "Traceback" not in done.stderr, done.stderr
    return done.stderr
