"""A compiled joint with its start values."""

import hashlib
import os
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

import pandas as pd

from . import _native
from ._command import flags
from ._joint import Joint
from ._result import File, Result
from ._runs import Cases, Motion, Table
from ._variables import SWITCH, Values, Variables
from ._waiting import attend
from .errors import InputError, _warn

if TYPE_CHECKING:
    from ._studies import Calibration

Names = str | Iterable[str]


@dataclass(frozen=True, repr=False, eq=False)
class Model:
    """A joint from `load`, ready to simulate or to export. It never changes, and it pickles without its files."""

    _compiled: _native.Model
    # What the command is told, to arrive at the same model: its words, and then the start values that have changed.
    _words: tuple[str, ...]
    _changed: frozenset[str] = field(default_factory=frozenset)
    _scale: float = 1.0

    def __repr__(self) -> str:
        return f"<jointfmu.Model {self.name}, with {len(self._variables.all)} variables>"

    def __reduce__(self) -> Any:
        return Model, (self._compiled, self._words, sorted(self._changed), self._scale)

    @cached_property
    def _variables(self) -> Variables:
        return Variables(self._compiled)

    @property
    def name(self) -> str:
        return self._compiled.name()

    @cached_property
    def fingerprint(self) -> str:
        """Equal only for the same joint and start values in the same build: for a cache, or a study that resumes."""
        return hashlib.sha256(self._compiled.__getnewargs__()[0]).hexdigest()

    @property
    def variables(self) -> pd.DataFrame:
        """Each variable's kind, unit, start value and meaning, by its name."""
        return pd.DataFrame(self._variables.all).set_index("name")

    def __getitem__(self, name: str) -> float:
        """The start value of a parameter or an input."""
        start = self._variables.all[self._variables.place(name)].start
        if start is None:
            raise InputError(f"{name} is an output, so it has no start value")
        return start

    def with_values(self, values: Values) -> "Model":
        """The same joint with other start values. It shares this one's geometry."""
        changes = self._variables.changes(values)
        changed = frozenset([*self._changed, *self._variables.names(place for place, _ in changes)])
        return replace(self, _compiled=self._compiled.with_values(changes), _changed=changed)

    def export(self, path: File, *, fmi: Literal[2, 3] = 2, **options: object) -> Path:
        """Writes an FMU. The options are those of `jointfmu export`, such as `interface="me"`."""
        console = _native.Console(flags({"fmi": fmi, **options}))
        attend(console, lambda: console.export(self._compiled, path))
        return Path(path)

    def instantiate(self, values: Values | None = None, *, time: float = 0.0) -> Joint:
        """A joint to step, settled under the start values with these changes. A target prescribes its coordinate."""
        changes, simulation = self._variables.changes(values or {}), self._compiled.unstarted()
        simulation.restart(time, self._variables.prescribing([place for place, _ in changes]) + changes)
        _warn(simulation.take_warnings())
        return Joint(self._variables, simulation)

    def simulate(
        self, inputs: Table, *, step: float | None = None, outputs: Names | None = None, progress: bool | None = None
    ) -> Result:
        """Runs through a table with a column `time`, and returns the time, the inputs and the outputs.

        Each row is the end of a step, unless `step` gives even steps, between which the inputs are interpolated.
        A column is in SI unless it is named as `flexion.target [deg]`. A target prescribes its coordinate.
        `outputs` keeps only some, by name or as `contact.*.force`.
        """
        return Motion.of(self._compiled, self._variables, inputs, step).run(outputs, progress)

    def sweep(
        self, table: Table, *, outputs: Names | None = None, threads: int | None = None, progress: bool | None = None
    ) -> Result:
        """Settles the joint afresh for each row of inputs and parameters, on all cores.

        The result keeps the table's index. Its `status` is "ok", "refused" for a value out of bounds, or a
        `SolverError`'s cause. A case that fails has no outputs, and `message` says why.
        """
        return Cases.of(self._compiled, self._variables, table).run(outputs, threads, progress)

    def protocol(self, name: str, **options: Any) -> Result:
        """`jointfmu.protocol` on this model."""
        from ._studies import protocol

        return protocol(self, name, **options)

    def calibrate(
        self, data: "pd.DataFrame | File | Sequence[pd.DataFrame | File]", output: File, **options: Any
    ) -> "Calibration":
        """`jointfmu.calibrate` on this model."""
        from ._studies import calibrate

        return calibrate(self, data, output, **options)

    def _for_command(self) -> list[str]:
        if self._scale != 1:
            raise InputError("protocols and calibration read the model's file, so they take no scaled model")
        changed = (own for own in self._variables.all if own.name in self._changed)
        values = {own.name: bool(own.start) if own.unit == SWITCH else f"{own.start!r} {own.unit}" for own in changed}
        return [*self._words, *flags({"set": values})]


def load(
    model: File,
    *,
    side: Literal["left", "right"] | None = None,
    cut: Names = (),
    remove: Names = (),
    fuse: Names | Iterable[Iterable[str]] = (),
    scale: float = 1.0,
) -> Model:
    """Compiles a built-in model, such as "whole-knee", "knee" or "wrist", a model file, or a folder's model.toml.

    `side` mirrors a model of the other limb. `cut` takes the starts of ligaments' names, `remove` bodies, and
    `fuse` a group of bodies or several groups. `scale` multiplies every length, but no stiffness or mass.
    """
    source = os.fsdecode(model)
    shape = flags({"side": side, "remove": remove, "fuse": fuse if isinstance(fuse, str) else list(fuse)})
    cuts = flags({"cut": cut})
    console = _native.Console([*shape, *cuts, "--", source])
    compiled = attend(console, lambda: console.load(scale))
    # A file must be found again from another working folder. The name of a built-in model is none.
    is_file = _native.is_file(source)
    severed = (name for name, _, _, start, _ in compiled.variables() if name.endswith(".stiffness") and start == 0)
    return Model(
        compiled, (os.path.abspath(source) if is_file else source, *shape), frozenset(severed if cuts else ()), scale
    )
