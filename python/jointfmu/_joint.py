"""A joint that its caller steps."""

from collections.abc import Iterable
from dataclasses import dataclass, field

import numpy as np
import pandas as pd

from . import _native
from ._variables import Array, Values, Variables
from .errors import _warn


@dataclass(frozen=True)
class SavedState:
    """All that a joint is at one time. Any joint of the same model takes it, in any process."""

    time: float
    data: bytes = field(repr=False)


@dataclass(frozen=True)
class PressureMap:
    """A contact's sample points, in the frame of its `centre`, which is that of its second surface's body."""

    points: Array  # m, a row each
    areas: Array  # m2
    pressures: Array  # Pa, without damping


class Joint:
    """A running joint, from `Model.instantiate`. It steps as the FMU does, but can go on after an error.

    `joint[name]` reads any variable, and sets an input or a tunable parameter. Use it from one thread at a time.
    """

    def __init__(self, variables: Variables, simulation: _native.Simulation) -> None:
        self._variables, self._simulation = variables, simulation

    def __repr__(self) -> str:
        return f"<jointfmu.Joint at {self.time:g} s>"

    @property
    def time(self) -> float:
        return self._simulation.time()

    def __getitem__(self, name: str) -> float:
        return self._simulation.get(self._variables.place(name))

    def __setitem__(self, name: str, value: float) -> None:
        self._simulation.set(self._variables.place(name), value)

    def update(self, values: Values) -> None:
        """Sets several variables."""
        for name, value in values.items():
            self[name] = value

    def read(self, names: str | Iterable[str] | None = None) -> "pd.Series[float]":
        """Several variables, by name or as `contact.*.force`; every output by default."""
        places = self._variables.select(names)
        return pd.Series(np.frombuffer(self._simulation.read(places)).copy(), self._variables.names(places))

    def step(self, duration: float) -> None:
        """Advances by `duration` seconds. Targets are reached at its end, and loads are held over it."""
        self._simulation.step(duration)
        _warn(self._simulation.take_warnings())

    def save(self) -> SavedState:
        return SavedState(self.time, self._simulation.save())

    def restore(self, saved: SavedState) -> None:
        """Rolls back, or forward. A replay from there is exact to the bit."""
        self._simulation.restore(saved.data)

    def jacobian(self, outputs: str | Iterable[str], inputs: str | Iterable[str]) -> pd.DataFrame:
        """The FMU's derivatives at the last solution: a row for each output, a column for each input or parameter."""
        rows, columns = self._variables.select(outputs), self._variables.select(inputs, ("input", "tunable"))
        slopes = np.reshape(self._simulation.jacobian(rows, columns), (len(rows), len(columns)))
        return pd.DataFrame(slopes, self._variables.names(rows), self._variables.names(columns))

    def pressure_map(self, contact: str) -> PressureMap:
        """The pressure at each point of a contact, such as "medial"."""
        rows = np.frombuffer(self._simulation.pressures(contact.removeprefix("contact."))).reshape(-1, 5)
        return PressureMap(rows[:, :3].copy(), rows[:, 3].copy(), rows[:, 4].copy())
