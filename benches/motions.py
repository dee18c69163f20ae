"""The inputs that the benchmarks drive a joint with, as tables with a given step."""

from pathlib import Path

import numpy as np
from fmu_runs import Array, Table
from scipy.interpolate import make_interp_spline

MOTORS = ("ECRB", "ECRL", "ECU", "FCR", "FCU")


def times(step: float, stop: float) -> Array:
    return np.asarray(step * np.arange(round(stop / step) + 1))


def passive_angle(at: Array | float) -> Array:
    """Half a second at rest, then a minimum-jerk rise to 90 degrees in two seconds."""
    share = np.clip((np.asarray(at) - 0.5) / 2, 0.0, 1.0)
    return np.asarray(np.radians(90) * (10 * share**3 - 15 * share**4 + 6 * share**5))


def passive_flexion(step: float) -> Table:
    at = times(step, 2.5)
    return {"time": at, "flexion.target": passive_angle(at)}


def swing(step: float, peak_degrees: float, stop: float = 2.0) -> Table:
    """From zero to the peak and back every two seconds."""
    at = times(step, stop)
    return {"time": at, "flexion.target": np.radians(peak_degrees) * (1 - np.cos(np.pi * at)) / 2}


def grip(step: float) -> Table:
    """The wrist's five motors rise to 600 N in all over two seconds."""
    at = times(step, 2.0)
    return {"time": at} | {f"tendon.{name}.force": np.interp(at, [0, 2], [1, 120]) for name in MOTORS}


def storage(file: Path) -> Table:
    names, *rows = file.read_text().split("endheader")[1].strip().splitlines()
    return dict(zip(names.split(), np.loadtxt(rows).T, strict=True))


def stride(step: float, data: Path, degree: int) -> Table:
    """The flexion and five loads of the gait2392 stride, with splines of this degree between its samples."""
    motion, loads = (storage(data / "gait2392" / name) for name in ("subject01_walk1_ik.mot", "knee_reaction.sto"))
    at = loads["time"][0] + times(step, 1.29)

    def negated(table: Table, column: str) -> Array:
        return -np.asarray(make_interp_spline(table["time"], table[column], degree)(at))

    table = {"time": at - at[0], "flexion.target": np.radians(negated(motion, "knee_angle_r"))}
    parts = ("fx", "fy", "fz", "mx", "my")
    return table | {f"tibia.load.{own}": negated(loads, f"knee_r_on_tibia_r_in_tibia_r_{own}") for own in parts}
