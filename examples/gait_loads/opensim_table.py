"""Reads OpenSim's .sto and .mot files without OpenSim."""

import math
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]


class InputError(Exception):
    """A file or an option cannot be used."""


@dataclass(frozen=True)
class Table:
    path: Path
    columns: dict[str, Array]
    in_degrees: bool

    def column(self, name: str) -> Array:
        if name not in self.columns:
            raise InputError(f"{self.path}: no column is called {name}; it has {', '.join(self.columns)}")
        return self.columns[name]


def read_row(line: str, width: int, place: str) -> list[float]:
    try:
        row = [float(cell) for cell in line.split()]
    except ValueError as error:
        raise InputError(f"{place}: {error}") from error
    if len(row) != width:
        raise InputError(f"{place}: {len(row)} values stand under {width} column names")
    if not all(map(math.isfinite, row)):
        raise InputError(f"{place}: a value is not a finite number")
    return row


def read(path: Path) -> Table:
    """The header's counts of rows and columns are often wrong, so they are not used."""
    content = path.read_bytes()
    text = content.decode("utf-16" if content[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig", errors="replace")
    lines = [(number, line.strip()) for number, line in enumerate(text.splitlines(), 1) if line.strip()]
    header = [line.lower().replace(" ", "") for _, line in lines]
    if "endheader" not in header[:-2]:
        raise InputError(f"{path}: an OpenSim table has a line `endheader`, then column names, then rows")
    end = header.index("endheader")
    labels = lines[end + 1][1]
    names = ["time", *(name.strip() for name in labels.split("\t" if "\t" in labels else None)[1:])]
    rows = np.array([read_row(line, len(names), f"{path}:{number}") for number, line in lines[end + 2 :]])
    if (backwards := np.flatnonzero(np.diff(rows[:, 0]) <= 0)).size:
        raise InputError(f"{path}:{lines[end + 3 + backwards[0]][0]}: time does not increase")
    return Table(path, dict(zip(names, rows.T, strict=True)), "indegrees=no" not in header[:end])
