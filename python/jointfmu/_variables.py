"""A model's variables, and users' names and numbers turned into theirs."""

import re
from collections.abc import Collection, Iterable, Mapping
from fnmatch import fnmatchcase
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from . import _native
from .errors import InputError, _warn

Array = NDArray[np.float64]
Changes = list[tuple[int, float]]
Values = Mapping[str, float]

SWITCH = ""
# No joint turns or slides this far, so a larger number is in degrees or millimetres.
PLAUSIBLE = {"rad": (3.5, "deg"), "m": (1.0, "mm")}


class Variable(NamedTuple):
    name: str
    kind: str
    unit: str
    start: float | None
    meaning: str


def split(heading: object) -> tuple[str, str | None]:
    """The name and the unit in `name [unit]`."""
    found = re.fullmatch(r"(.+?)\s*\[(.*)\]", str(heading).strip())
    return (found[1], found[2]) if found else (str(heading).strip(), None)


def in_si(heading: object, cells: Any, unit: str) -> Array:
    """A column's numbers, which must all be there."""
    name, given = split(heading)
    try:
        if np.asarray(cells).dtype.kind in "mMc":
            raise TypeError(f"its type is {np.asarray(cells).dtype}")
        values = np.atleast_1d(np.asarray(cells, dtype=np.float64))
    except (TypeError, ValueError) as error:
        raise InputError(f"{name} must be numbers: {error}") from None
    if not np.isfinite(values).all():
        row = int(np.isfinite(values).argmin())
        raise InputError(f"{f'row {row}: ' if len(values) > 1 else ''}{name} is {values[row]}, but needs a number")
    if unit == SWITCH and not np.isin(values, [0, 1]).all():
        raise InputError(f"{name} must be true or false")
    if given is not None:
        try:
            return values * _native.factor(given, unit)
        except InputError as error:
            raise InputError(f"{name}: {error}") from None
    if unit in PLAUSIBLE and (largest := np.abs(values).max()) > PLAUSIBLE[unit][0]:
        advice = f'write "{name} [{PLAUSIBLE[unit][1]}]", or [{unit}] if that is meant'
        raise InputError(f"{name} has no unit, so it is read as {largest:g} {unit}; {advice}")
    return values


class Variables:
    """They are known to Rust by their places in `all`."""

    def __init__(self, model: _native.Model) -> None:
        self._model = model
        self.all = [Variable(*own) for own in model.variables()]
        self._places = {own.name: place for place, own in enumerate(self.all)}
        self._outputs = [place for place, own in enumerate(self.all) if own.kind == "output"]

    def place(self, name: str) -> int:
        return self._places[name] if name in self._places else self._model.index(str(name))

    def names(self, places: Iterable[int]) -> list[str]:
        return [self.all[place].name for place in places]

    def select(self, patterns: str | Iterable[str] | None, among: Collection[str] = ("output",)) -> list[int]:
        """The variables that are named, and those of the kinds in `among` that match a `*`. None is every output."""
        if patterns is None:
            return self._outputs
        places: list[int] = []
        for pattern in [patterns] if isinstance(patterns, str) else patterns:
            matching = (at for at, own in enumerate(self.all) if own.kind in among and fnmatchcase(own.name, pattern))
            places += ("*" in str(pattern) and list(matching)) or [self.place(pattern)]
        return list(dict.fromkeys(places))

    def columns(self, table: Mapping[Any, Any] | pd.DataFrame) -> dict[int, Array]:
        """Inputs and parameters by their places, in SI. The order of the columns then changes no result."""
        columns = {}
        for heading, cells in table.items():
            place = self.place(split(heading)[0])
            variable = self.all[place]
            if variable.kind == "output":
                raise InputError(f"{variable.name} is an output, so it cannot be set")
            if place in columns:
                raise InputError(f"two columns are named {variable.name}; remove one")
            columns[place] = in_si(heading, cells, variable.unit)
        return dict(sorted(columns.items()))

    def changes(self, values: Values) -> Changes:
        columns = self.columns(values)
        if many := self.names(place for place, numbers in columns.items() if numbers.size != 1):
            raise InputError(f"{many[0]} takes one number here")
        return [(place, numbers.item()) for place, numbers in columns.items()]

    def prescribing(self, given: Collection[int]) -> Changes:
        """Prescribes each coordinate whose target is given, as the command does. A free one would ignore it."""
        names, changes = set(self.names(given)), []
        for name in sorted(names):
            coordinate, _, last = name.rpartition(".")
            switch = self._places.get(f"{coordinate}.prescribed")
            if switch is None or switch in given:
                continue
            if last == "target":
                changes.append((switch, 1.0))
            elif last == "load" and self.all[switch].start and f"{coordinate}.target" not in names:
                _warn([f"{name} moves nothing; free the coordinate by setting {coordinate}.prescribed to False"])
        return changes
