"""Tables that know their report."""

import html
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from os import PathLike
from typing import Any, Protocol

import pandas as pd

from . import _native
from ._joint import Joint
from .errors import InputError

File = str | PathLike[str]


@dataclass(frozen=True)
class Report:
    """A page with a 3D view and plots, which works offline. A notebook shows it."""

    html: str = field(repr=False)

    def save(self, path: File) -> None:
        _native.write_page(path, self.html)

    def _repr_html_(self) -> str:
        style = "width: 100%; height: 720px; border: 0"
        return f'<iframe title="jointfmu report" style="{style}" srcdoc="{html.escape(self.html)}"></iframe>'


class Replay(Protocol):
    """What can run a result again. That is exact, and spares the first run from keeping its states."""

    @property
    def units(self) -> Mapping[str, str]: ...
    def joint(self, row: int) -> Joint: ...


class Result(pd.DataFrame):
    """A pandas frame in SI units, which a notebook shows with its 3D report.

    Whatever is cut from it, computed from it or unpickled is a plain frame.
    """

    _metadata = ["summary", "_replay", "_draw", "_report"]  # noqa: RUF012
    #: What a protocol found, in words.
    summary: str = ""
    _replay: Replay | None = None
    _draw: Callable[[], Report] | None = None
    _report: Report | None = None

    def __reduce__(self) -> Any:
        return pd.DataFrame, (pd.DataFrame(self),)

    def report(self) -> Report:
        """A simulation or a sweep is run again for this, the first time."""
        if self._report is None:
            if self._draw is None:
                raise InputError("this result was made with report=False")
            self._report = self._draw()
        return self._report

    def joint(self, row: int = -1) -> Joint:
        """The joint at a row of a simulation or a sweep, counted from 0: for its pressure maps, or to step on."""
        if self._replay is None:
            raise InputError("only the results of simulate and sweep have joints")
        return self._replay.joint(row)

    def save(self, path: File) -> None:
        """Writes a simulation or a sweep as the command does: .csv in clinical units, or OpenSim's .sto or .mot."""
        if self._replay is None:
            raise InputError("give a protocol its file as `output`, or write this table in SI with to_csv")
        table = self.reset_index() if any(self.index.names) else self
        columns: list[tuple[str, str, list[float] | list[str]]] = []
        for name, cells in table.items():
            is_numeric = pd.api.types.is_numeric_dtype(cells)
            values = cells.astype(float).tolist() if is_numeric else cells.fillna("").astype(str).tolist()
            columns.append((str(name), self._replay.units.get(str(name), ""), values))
        _native.write_table(path, columns)

    def _repr_html_(self) -> str:
        table = self.to_html(max_rows=6, max_cols=12, show_dimensions=True)
        return self.report()._repr_html_() + table if self._draw or self._report else table
