"""Takes a model through a table: in time, or a case a row."""

import os
import threading
from collections.abc import Iterable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd

from . import _native
from ._joint import Joint
from ._result import Report, Result
from ._variables import SWITCH, Array, Changes, Variables, in_si, split
from ._waiting import GLANCE, attend, bar
from .errors import Error, InputError, SolverError, _warn

Table = pd.DataFrame | Mapping[str, Any]

MAX_STEPS = 500_000
# Rust is handed this many rows at a time, whose outputs then stay in the processor's cache.
BATCH = 256
# A report keeps every step or case up to this many, and evenly spaced ones past it.
DRAWN_STEPS, DRAWN_CASES = 10_001, 100


def as_frame(table: Table) -> pd.DataFrame:
    if not isinstance(table, pd.DataFrame | Mapping):
        raise InputError(f"the table must be a DataFrame or a dict of columns, and is a {type(table).__name__}")
    try:
        is_one_row = isinstance(table, Mapping) and all(np.ndim(cells) == 0 for cells in table.values())
        frame = table if isinstance(table, pd.DataFrame) else pd.DataFrame([table] if is_one_row else dict(table))
    except ValueError as error:
        raise InputError(f"the columns do not make a table: {error}") from None
    if len(frame) == 0:
        raise InputError("the table has no rows")
    return frame


def spread(count: int, most: int) -> list[int]:
    return [round(row) for row in np.linspace(0, count - 1, min(count, most))]


@dataclass
class Run:
    """A model, and the values that each row gives the variables in `fed`."""

    model: _native.Model
    variables: Variables
    fed: list[int]
    values: Array

    @cached_property
    def settings(self) -> Changes:
        return self.variables.prescribing(self.fed)

    @cached_property
    def units(self) -> Mapping[str, str]:
        return {"time": "s"} | {own.name: own.unit for own in self.variables.all}

    def start(self, simulation: _native.Simulation, row: int, time: float = 0.0) -> _native.Simulation:
        simulation.restart(time, [*self.settings, *zip(self.fed, self.values[row].tolist(), strict=True)])
        return simulation

    def wanted(self, outputs: str | Iterable[str] | None) -> list[int]:
        fed = set(self.fed)
        return [place for place in self.variables.select(outputs) if place not in fed]

    def row(self, row: int) -> int:
        if not -len(self.values) <= row < len(self.values):
            raise InputError(f"there is no row {row} among {len(self.values)}")
        return row % len(self.values)

    def page(self, frames: _native.Frames, title: str, drawn: int, notes: Sequence[str]) -> Report:
        if drawn < len(self.values):
            notes = [*notes, f"This page has {drawn} of the result's {len(self.values)} rows."]
        console = _native.Console(["jointfmu for Python"])
        return Report(attend(console, lambda: console.report(self.model, frames, title, notes)))


@dataclass
class Motion(Run):
    """Each row is the end of a step."""

    times: Array

    @classmethod
    def of(cls, model: _native.Model, variables: Variables, inputs: Table, step: float | None) -> "Motion":
        table = as_frame(inputs)
        table = table.reset_index() if split(table.index.name)[0] == "time" else table
        clock = [heading for heading in table if split(heading)[0] == "time"]
        if len(clock) != 1:
            raise InputError("the inputs need one column `time`; `sweep` takes rows that are separate cases")
        times, columns = in_si(clock[0], table[clock[0]], "s"), variables.columns(table.drop(columns=clock))
        if (back := np.flatnonzero(np.diff(times) <= 0)).size:
            row = back[0] + 1
            raise InputError(f"row {row}: time must increase, but {times[row]:g} s follows {times[row - 1]:g} s")
        for place, values in columns.items():
            if variables.all[place].kind == "parameter" and (changed := values != values[0]).any():
                name, time = variables.all[place].name, times[changed][0]
                raise InputError(f"{name} is fixed during a run, but its column changes at {time:g} s")
        grid = times if step is None else even_steps(times, step)
        rows = np.empty((len(grid), len(columns)))
        for at, (place, values) in enumerate(columns.items()):
            is_switch = variables.all[place].unit == SWITCH
            held = np.searchsorted(times, grid + 1e-12 * np.abs(grid), side="right") - 1 if is_switch else None
            rows[:, at] = np.interp(grid, times, values) if held is None else values[held]
        return cls(model, variables, list(columns), rows, grid)

    @cached_property
    def _steps(self) -> Array:
        """As Rust takes them: the duration, and then the inputs."""
        return np.column_stack([np.diff(self.times, prepend=self.times[0]), self.values])

    def _advance(self, simulation: _native.Simulation, rows: range, outputs: list[int]) -> Iterator[tuple[int, Array]]:
        """Gives each batch of outputs, with its first row."""
        row = rows.start
        while row < rows.stop:
            batch = self._steps[row : min(row + BATCH, rows.stop)]
            count, data, error = simulation.steps(self.fed, batch.tobytes(), outputs)
            yield row, np.frombuffer(data).reshape(count, len(outputs))
            row += count
            if error:
                error.args = (f"the step to {self.times[row]:.9g} s failed: {error}",)
                raise error

    def run(self, outputs: str | Iterable[str] | None, progress: bool | None) -> Result:
        wanted, first = self.wanted(outputs), 1 + len(self.fed)
        simulation = self.start(self.model.unstarted(), 0, self.times[0])
        numbers = np.empty((len(self.times), first + len(wanted)))
        numbers[:, 0], numbers[:, 1:first] = self.times, self.values
        numbers[0, first:], done = np.frombuffer(simulation.read(wanted)), 1
        try:
            with bar("Simulating", len(numbers) - 1, progress) as shown:
                for row, batch in self._advance(simulation, range(1, len(numbers)), wanted):
                    done = row + len(batch)
                    numbers[row:done, first:] = batch
                    shown.update(len(batch))
        except SolverError as error:
            reached = Motion(self.model, self.variables, self.fed, self.values[:done], self.times[:done])
            error.partial = reached._result(numbers[:done], wanted)
            raise
        finally:
            _warn(simulation.take_warnings())
        return self._result(numbers, wanted)

    def _result(self, numbers: Array, outputs: list[int]) -> Result:
        result = Result(numbers, columns=["time", *self.variables.names([*self.fed, *outputs])], copy=False)
        result._replay = self
        result._draw = lambda: self.report("Simulation", [result.summary] if result.summary else [])
        return result

    def _visit(self, rows: Iterable[int]) -> Iterator[_native.Simulation]:
        simulation, reached = self.start(self.model.unstarted(), 0, self.times[0]), 0
        for row in rows:
            for _ in self._advance(simulation, range(reached + 1, row + 1), []):
                pass
            reached = row
            simulation.take_warnings()
            yield simulation

    def joint(self, row: int) -> Joint:
        return Joint(self.variables, next(self._visit([self.row(row)])))

    def report(self, title: str, notes: Sequence[str]) -> Report:
        frames, rows = _native.Frames(), spread(len(self.times), DRAWN_STEPS)
        for simulation in self._visit(rows):
            frames.record("", simulation)
        return self.page(frames, title, len(rows), notes)


def even_steps(times: Array, step: float) -> Array:
    """From the first time to the last. The last step may be shorter."""
    if not 0 < step < np.inf:
        raise InputError("step must be a time above zero")
    count = np.ceil((times[-1] - times[0]) / step - 1e-6)
    if count > MAX_STEPS:
        raise InputError(f"a simulation may have {MAX_STEPS} steps at most; give a longer step")
    return np.append(times[0] + step * np.arange(max(count, len(times) > 1)), times[-1])


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@dataclass
class Cases(Run):
    """Each row starts afresh, so no result depends on the other rows or on the threads."""

    labels: "pd.Index[Any]"

    @classmethod
    def of(cls, model: _native.Model, variables: Variables, cases: Table) -> "Cases":
        table = as_frame(cases)
        if any(split(heading)[0] == "time" for heading in table):
            raise InputError("each row of a sweep is a case of its own; `simulate` takes a column `time`")
        columns = variables.columns(table)
        values = np.reshape(list(columns.values()), (len(columns), len(table))).T
        return cls(model, variables, list(columns), values, table.index)

    def run(self, outputs: str | Iterable[str] | None, threads: int | None, progress: bool | None) -> Result:
        if threads is not None and threads < 1:
            raise InputError("threads must be at least 1")
        wanted, count, first = self.wanted(outputs), len(self.values), len(self.fed)
        numbers = np.full((count, first + len(wanted)), np.nan)
        numbers[:, :first] = self.values
        status, messages = [""] * count, [""] * count
        waiting, turn, stop = iter(range(count)), threading.Lock(), threading.Event()
        _ = self.settings  # Its warnings belong to the caller's thread.

        def work() -> None:
            simulation = self.model.unstarted()
            while not stop.is_set():
                with turn:
                    row = next(waiting, None)
                if row is None:
                    return
                try:
                    numbers[row, first:] = np.frombuffer(self.start(simulation, row).read(wanted))
                    status[row], messages[row] = "ok", " ".join(simulation.take_warnings())
                except Error as error:
                    status[row], messages[row] = getattr(error, "cause", "refused"), str(error)

        threads = min(threads or cores(), count)
        with ThreadPoolExecutor(threads) as pool, bar("Sweeping", count, progress) as shown:
            try:
                workers, is_busy = [pool.submit(work) for _ in range(threads)], True
                while is_busy:
                    is_busy = bool(wait(workers, GLANCE).not_done)
                    shown.update(count - status.count("") - shown.n)
            finally:
                stop.set()
        for worker in workers:
            worker.result()
        _warn(self._doubts(status, messages))

        table = pd.DataFrame(numbers, self.labels, self.variables.names([*self.fed, *wanted]), copy=False)
        table.insert(0, "status", status)
        table["message"] = messages
        result = Result(table)
        result._replay, result._draw = self, self.report
        return result

    def _doubts(self, status: list[str], messages: list[str]) -> list[str]:
        failed = [row for row, own in enumerate(status) if own != "ok"]
        jumped = [row for row, own in enumerate(status) if own == "ok" and messages[row]]
        return [
            f"{len(rows)} of {len(status)} cases {what}, as the column `message` tells; "
            f"first {self.labels[rows[0]]}: {messages[rows[0]]}"
            for what, rows in [("failed", failed), ("jumped", jumped)]
            if rows
        ]

    def joint(self, row: int) -> Joint:
        simulation = self.start(self.model.unstarted(), self.row(row))
        simulation.take_warnings()
        return Joint(self.variables, simulation)

    def report(self) -> Report:
        frames, simulation, drawn = _native.Frames(), self.model.unstarted(), 0
        for row in spread(len(self.values), DRAWN_CASES):
            with suppress(Error):  # The table tells of it, and the page says how many rows it has.
                frames.record(str(self.labels[row]), self.start(simulation, row))
                drawn += 1
        return self.page(frames, "Sweep", drawn, [])
