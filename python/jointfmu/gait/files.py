"""OpenSim's models and ground forces, with its faults told as ours."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import opensim

from ..errors import InputError


def existing(path: Path) -> Path:
    if not path.is_file():
        raise InputError(f"{path}: no such file")
    return path


@contextmanager
def reading(path: Path, kind: str) -> Iterator[None]:
    """OpenSim's message, without the places in its own sources."""
    existing(path)
    try:
        yield
    except RuntimeError as error:
        cause = re.sub(r"^std::exception in '.*?': |\s*Thrown at \S+ in \S+", "", str(error))
        raise InputError(f"{path}: OpenSim cannot use this as {kind}: {' '.join(cause.split())}") from error


def silence() -> None:
    """OpenSim would list every missing display mesh, and leave a log file in the working folder."""
    opensim.Logger.removeFileSink()
    opensim.Logger.setLevelString("off")


@contextmanager
def quiet() -> Iterator[None]:
    level = opensim.Logger.getLevelString()
    silence()
    try:
        yield
    finally:
        opensim.Logger.setLevelString(level)


def add_external_loads(model: opensim.Model, path: Path) -> tuple[Path, float, float]:
    """Returns the file of the forces, and its first and last time."""
    with reading(path, "ExternalLoads"):
        if b"<ExternalLoads" not in path.read_bytes():
            raise InputError(f"{path}: this is no ExternalLoads file, the .xml that names the ground forces' table")
        loads = opensim.ExternalLoads(str(path.resolve()), True)
    # A path from another computer is common, with the table beside the file all the same.
    named = loads.getDataFileName().strip().replace("\\", "/")
    places = [path.resolve().parent / name for name in (named, named.rpartition("/")[2])]
    data = next((place for place in places if place.is_file()), None)
    if data is None:
        raise InputError(f"{path}: its data file {places[0]} does not exist")
    loads.setDataFileName(str(data))
    with reading(data, "a table"):
        table = opensim.Storage(str(data))
    model.addModelComponent(loads)
    return data, table.getFirstTime(), table.getLastTime()


def unlock(coordinates: list[opensim.Coordinate], state: opensim.State) -> list[int]:
    """Lets each coordinate take any value, and gives its place in Simbody's vectors, whose order is not the model's."""
    for at, coordinate in enumerate(coordinates):
        coordinate.setLocked(state, False)
        coordinate.setClamped(state, False)
        coordinate.setSpeedValue(state, float(at))
    return [int(at) for at in state.getU().to_numpy().argsort()]
