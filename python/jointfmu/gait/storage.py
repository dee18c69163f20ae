"""OpenSim's .sto and .mot files, through OpenSim's own reader and writer."""

import re
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import opensim

from .._variables import Array
from ..errors import InputError
from .files import reading


@dataclass(frozen=True)
class Table:
    time: Array
    columns: dict[str, Array]
    in_degrees: bool = False


def short_name(label: str) -> str:
    """A muscle's or a coordinate's own name, where a column is called by its path."""
    found = re.fullmatch(r"/forceset/([^/]+)|/jointset/[^/]+/([^/]+)/value", label)
    return found[1] or found[2] if found else label


def read(path: Path) -> Table:
    with reading(path, "a table"):
        table = opensim.TimeSeriesTable(str(path))
    if table.getNumRows() < 2:
        raise InputError(f"{path}: a stride needs at least two rows")
    time = np.array(table.getIndependentColumn())
    columns = dict(zip(map(short_name, table.getColumnLabels()), table.getMatrix().to_numpy().T, strict=True))
    for name, values in columns.items():
        if not np.isfinite(values).all():
            raise InputError(f"{path}: {name} is not a number at {time[~np.isfinite(values)][0]:g} s")
    degrees = table.getTableMetaDataAsString("inDegrees") if table.hasTableMetaDataKey("inDegrees") else ""
    return Table(time, columns, degrees.strip().lower() == "yes")


def write(path: Path, table: Table) -> None:
    values = opensim.Matrix.createFromMat(np.column_stack(list(table.columns.values())))
    stored = opensim.TimeSeriesTable(table.time.tolist(), values, list(table.columns))
    stored.addTableMetaDataString("inDegrees", "yes" if table.in_degrees else "no")
    opensim.STOFileAdapter.write(stored, str(path))
