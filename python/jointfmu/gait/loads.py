"""From a measured motion to muscle forces and the load on the shank."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
from scipy.interpolate import CubicSpline
from scipy.optimize import lsq_linear
from scipy.signal import butter, sosfiltfilt

from .._variables import Array
from .._waiting import bar
from ..errors import InputError, _warn
from . import storage
from .leg import Instant, Leg

# As in OpenSim's usual reserve actuators, this much moment costs as much as one muscle at full activation.
RESERVE = 1.0  # N.m
# The user is told of a larger one.
LARGE_RESERVE = 5.0  # N.m


@dataclass(frozen=True)
class Loads:
    """A row a frame. A wrench acts on the shank at the knee's centre, in the tibia's frame."""

    times: Array
    flexion: Array
    muscle_forces: Array
    #: Of the ground, gravity, inertia and every muscle but the quadriceps.
    others: Array
    quadriceps: Array


def measured_motion(leg: Leg, path: Path, lowpass: float) -> CubicSpline:
    """Every coordinate in SI, filtered forwards and backwards."""
    table = storage.read(path)
    values = np.tile(leg.defaults, (len(table.time), 1))
    for at, name in enumerate(leg.names):
        if name in table.columns:
            values[:, at] = table.columns[name] * (np.radians(1) if table.in_degrees and leg.is_angle[at] else 1)
        elif not leg.is_locked[at] and not leg.is_coupled[at]:
            raise InputError(f"{path}: no column for the coordinate {name}")
    flexion, knee = np.degrees(leg.sign * values[:, leg.knee]), leg.names[leg.knee]
    if np.abs(flexion).max() > 180:
        raise InputError(f"{path}: {knee} is read as {np.abs(flexion).max():.0f} deg; is inDegrees=yes missing?")
    if flexion.min() < -30:
        raise InputError(f"{path}: {knee} bends this model's knee {-flexion.min():.0f} deg backwards; is it another's?")
    if lowpass:
        even, step = np.linspace(table.time[0], table.time[-1], len(table.time), retstep=True)
        if not 0 < lowpass < 0.5 / step:
            raise InputError(f"--lowpass must be 0, or below {0.5 / step:g} Hz, which is half the rate of {path}")
        padding = min(len(even) - 1, int(3 / (lowpass * step)))
        filtered = butter(3, lowpass, fs=1 / step, output="sos")
        smooth = sosfiltfilt(filtered, CubicSpline(table.time, values)(even), axis=0, padlen=padding)
        values = CubicSpline(even, smooth)(table.time)
    return CubicSpline(table.time, [leg.complete(row) for row in values])


def shared_times(leg: Leg, path: Path, times: Array, start: float, stop: float) -> Array:
    first, last = leg.loaded
    kept = times[(times >= first - 1e-9) & (times <= last + 1e-9)]
    if len(kept) < 4:
        raise InputError(
            f"the times do not overlap: {path} covers {times[0]:g} to {times[-1]:g} s, "
            f"and {leg.forces_file} {first:g} to {last:g} s; 4 frames are needed"
        )
    wanted = kept[(kept >= start - 1e-6) & (kept <= stop + 1e-6)]
    if len(wanted) < 4:
        raise InputError(f"--start and --stop must leave 4 frames of those from {kept[0]:g} to {kept[-1]:g} s")
    return wanted


def share_out(now: Instant, resting: Array) -> Array:
    """Static optimisation: the muscle forces with the least sum of squared activations."""
    strengths = np.maximum(now.strengths, 0)
    system = np.vstack([now.arms * strengths / RESERVE, np.eye(len(strengths))])
    goal = np.concatenate([now.moments / RESERVE, np.zeros(len(strengths))])
    return np.asarray(np.clip(lsq_linear(system, goal, (resting, 1), method="bvls").x, resting, 1) * strengths)


def find(leg: Leg, kinematics: Path, lowpass: float, start: float, stop: float) -> Loads:
    motion = measured_motion(leg, kinematics, lowpass)
    times, instants = shared_times(leg, kinematics, motion.x, start, stop), []
    with bar("Finding muscle forces", len(times), None) as shown:
        for time in times:
            instants.append(leg.at(time, *(motion(time, order) for order in range(3))))
            shown.update()
    forces = np.array([share_out(now, leg.resting) for now in instants])
    reserves = np.abs([now.moments - now.arms @ own for now, own in zip(instants, forces, strict=True)])
    _warn(
        [
            f"the muscles fall {own.max():.0f} N.m short at {leg.names[at]}, at {times[own.argmax()]:g} s"
            for at, own in zip(leg.moved, reserves.T, strict=True)
            if own.max() > LARGE_RESERVE
        ]
    )

    inertia = CubicSpline(times, [now.momentum for now in instants])(times, 1)
    inertia[:, 3:] -= np.cross([now.centre for now in instants], inertia[:, :3])
    pulls = forces[:, :, None] * np.array([now.pulls for now in instants])
    others = np.array([now.external for now in instants]) - inertia + pulls[:, ~leg.is_quadriceps].sum(axis=1)
    turns = np.array([now.ground_from_tibia for now in instants])

    def in_tibia(wrenches: Array) -> Array:
        return np.asarray(wrenches.reshape(-1, 2, 3) @ turns).reshape(-1, 6)

    flexion = leg.sign * motion(times)[:, leg.knee]
    return Loads(times, flexion, forces, in_tibia(others), in_tibia(pulls[:, leg.is_quadriceps].sum(axis=1)))
