"""Drives a knee with the loads of a hinge-knee model's walk."""

from collections.abc import Iterable
from pathlib import Path

import numpy as np
import pandas as pd

from .. import _native
from .._model import Model, Names, load
from .._result import File, Result
from ..errors import InputError, SolverError
from . import files, loads, storage
from .leg import Leg

# From hip to knee to ankle in the OpenSim-JAM model (Lenhart and others 2015), whose knee the built-in ones are.
BUILT_IN_LEG = 0.778  # m
WRENCH = ["fx", "fy", "fz", "mx", "my", "mz"]
QUADRICEPS = "tendon.quadriceps.force"


def inputs_for(knee: Model, leg: Leg, found: loads.Loads) -> pd.DataFrame:
    """The quadriceps pull on the knee's own patella. If it has none, they act on the tibia as in OpenSim."""
    names = knee.variables.index
    # The joint's distal body comes first.
    tibia = next(name for name in names if name.endswith(".load.fx")).removesuffix(".load.fx")
    if "varus.load" not in names:
        raise InputError(f"--joint: {knee.name} is not a knee")
    inputs = pd.DataFrame({"time": found.times, "flexion.target": found.flexion})
    has_patella = QUADRICEPS in names
    inputs[[f"{tibia}.load.{part}" for part in WRENCH]] = found.others + (0 if has_patella else found.quadriceps)
    if has_patella:
        inputs[QUADRICEPS] = found.muscle_forces[:, leg.is_quadriceps].sum(axis=1)
    return inputs


def summary(result: Result, heading: str) -> str:
    def peak(names: Iterable[str], factor: float = 1.0) -> float:
        return float(factor * result[list(names)].sum(axis=1).max())

    lines = [heading, "", f"{'Peaks':26}{'N':>7}{'MPa':>7}"]
    for name in result.columns[result.columns.str.fullmatch(r"contact\..*\.force")]:
        contact = name.removesuffix(".force")
        pressure = peak([f"{contact}.peak_pressure"], 1e-6)
        lines.append(f"{contact.removeprefix('contact.'):26}{peak([name]):7.0f}{pressure:7.1f}")
    for ligament in ["ACL", "PCL", "[sd]?MCL", "LCL"]:
        if len(bundles := result.columns[result.columns.str.fullmatch(rf"ligament\.{ligament}.*\.force")]):
            lines.append(f"{ligament[-3:]:26}{peak(bundles):7.0f}")
    lines.append("")
    for name, unit in [("varus", "deg"), ("internal_rotation", "deg"), ("anterior", "mm"), ("lateral", "mm")]:
        values = result[f"{name}.value"] * (np.degrees(1) if unit == "deg" else 1e3)
        lines.append(f"{name:26}{values.min():7.1f} to {values.max():.1f} {unit}")
    lines.append(f"Holding flexion takes up to {result['flexion.reaction'].abs().max():.1f} N.m")
    return "\n".join(lines)


def write(result: Result, muscles: storage.Table, folder: Path) -> None:
    result.save(folder / "results.csv")
    result.save(folder / "results.sto")
    storage.write(folder / "muscles.sto", muscles)
    result.report().save(folder / "report.html")


def walk(
    model: File,
    kinematics: File,
    external_loads: File,
    *,
    output: File | None = None,
    side: str = "right",
    joint: File = "whole-knee",
    cut: Names = (),
    remove: Names = (),
    scale: float | None = None,
    coordinate: str | None = None,
    start: float = -np.inf,
    stop: float = np.inf,
    lowpass: float = 6.0,
) -> Result:
    """Finds the muscle forces and the knee's load over the time that both files cover, and drives `joint` with them.

    The keywords are the options of `python -m jointfmu.gait`. If the joint gives way, the frames before are written
    to `output` all the same, and are the `partial` of the `SolverError`.
    """
    if side not in ("right", "left"):
        raise InputError(f'side must be "right" or "left", and is {side!r}')
    with files.quiet():
        leg = Leg(Path(model), Path(external_loads), side, coordinate)
        if output is not None:
            written = [Path(output, name).resolve() for name in ("results.sto", "muscles.sto")]
            if lost := [path for path in (Path(kinematics), leg.forces_file) if path.resolve() in written]:
                raise InputError(f"{lost[0]} would be lost; choose another folder for -o")
        found = loads.find(leg, Path(kinematics), lowpass, start, stop)
    if scale is None:
        scale = 1.0 if _native.is_file(str(joint)) else leg.length / BUILT_IN_LEG
    knee = load(joint, side="right" if side == "right" else "left", cut=cut, remove=remove, scale=scale)
    inputs = inputs_for(knee, leg, found)
    if output is not None:
        Path(output).mkdir(parents=True, exist_ok=True)

    def finish(result: Result, fault: str = "") -> Result:
        times = result["time"].iloc[[0, -1]].tolist()
        heading = f"{knee.name}, {side}, scaled by {scale:.3f}, from {times[0]:g} to {times[1]:g} s{fault}"
        result.summary = summary(result, heading)
        if output is not None:
            forces = dict(zip(leg.muscles, found.muscle_forces.T, strict=True))
            write(result, storage.Table(found.times, forces), Path(output))
        return result

    try:
        return finish(knee.with_values({"quasi_static": True}).simulate(inputs))
    except SolverError as error:
        if error.partial is not None:
            finish(error.partial, f"\nThen {error}")
            error.args = (f"{error}; the frames before it were written" if output is not None else str(error),)
        raise
