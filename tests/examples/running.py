"""Runs the examples as commands, and reads what they write."""

import csv
import os
import subprocess
import sys
from pathlib import Path

import numpy as np

ROOT = Path(__file__).resolve().parents[2]
EXAMPLES = ROOT / "examples"
JOINTFMU = os.environ.get("JOINTFMU", "jointfmu")


def command(script, *arguments):
    return [sys.executable, str(EXAMPLES / script), *map(str, arguments)]


def attempt(script, *arguments):
    return subprocess.run(command(script, *arguments), capture_output=True, text=True, timeout=900, check=False)


def succeed(script, *arguments):
    done = attempt(script, *arguments)
    assert done.returncode == 0, done.stdout + done.stderr
    return done


def refusal(script, *arguments):
    done = attempt(script, *arguments)
    assert done.returncode != 0
    assert "Traceback" not in done.stderr, done.stderr
    return done.stderr


def read_rows(path):
    with path.open(newline="", encoding="utf-8") as file:
        return list(csv.DictReader(file))


def read_csv(path):
    """Columns of numbers, by their names without units."""
    rows = read_rows(path)
    return {name.split(" [")[0]: np.array([float(row[name]) for row in rows]) for name in rows[0]}


def read_sto(path):
    names, *rows = path.read_text().split("endheader")[1].strip().splitlines()
    return dict(zip(names.split(), np.loadtxt(rows, ndmin=2).T, strict=True))


def write_sto(path, columns, in_degrees="yes"):
    header = f"test\nversion=1\ninDegrees={in_degrees}\nendheader\n" + "\t".join(columns)
    np.savetxt(path, np.column_stack(list(columns.values())), delimiter="\t", header=header, comments="")
    return path


def is_png(path):
    return path.read_bytes().startswith(b"\x89PNG")
