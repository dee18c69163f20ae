"""The closed loop: in each frame, Newton's method finds the pose at which the two sides' loads balance."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass

import numpy as np

from ..._variables import Array
from ...errors import InputError, SolverError
from . import conversion
from .body import Body
from .knee import Knee
from .layout import FMU_COORDINATES, IS_ANGLE, SECONDARY

# Angles and moments are weighed against lengths and forces at this arm, as in the FMU's own solver.
ARM = np.where(IS_ANGLE, 0.025, 1.0)[SECONDARY]
TOLERANCE = 0.05  # N
LONGEST_STEP = 1e-3  # m
NUDGE = 1e-5  # m
MAX_ITERATIONS = 60
MAX_HALVINGS = 10

# The first frame creeps to rest against the model's dampers, in steps of these lengths in seconds.
SETTLING = np.geomspace(0.01, 1000, 11)


@dataclass(frozen=True)
class Frame:
    """One settled frame. Wrenches are the tibia's and then the patella's."""

    coordinates: Array  # OpenSim's
    host_wrenches: Array
    fmu_wrenches: Array
    flexion_reserve: float
    residual: float
    iterations: int
    outputs: Array  # in the order of `Knee.recorded`


@dataclass(frozen=True)
class Trial:
    """Both sides at one pose, in the FMU's coordinates."""

    pose: Array
    applied: Array
    resisted: Array

    @property
    def unbalanced(self) -> Array:
        return np.asarray((self.applied - self.resisted)[SECONDARY] / ARM)


def by_joint(convert: Callable[..., Array], *vectors: Array) -> Array:
    return np.concatenate([convert(*(vector[joint] for vector in vectors)) for joint in (slice(6), slice(6, 12))])


def moved(pose: Array, step: Array) -> Array:
    result = pose.copy()
    result[SECONDARY] += step / ARM
    return result


def stable_step(stiffness: Array, unbalanced: Array) -> Array:
    """Newton's step, bounded, and turned away from an unstable balance where the stiffness is negative."""
    shift = -2 * min(0.0, np.linalg.eigvals(stiffness).real.min())
    step = np.linalg.solve(stiffness + shift * np.eye(len(unbalanced)), unbalanced)
    return np.asarray(step * min(1.0, LONGEST_STEP / np.abs(step).max()))


class Loop:
    """One stride. The secondary speeds are backward differences, so the model's dampers act implicitly."""

    def __init__(self, body: Body, knee: Knee) -> None:
        self._body, self._knee = body, knee
        self._time = self._duration = 0.0
        self._previous = np.zeros(12)
        self._iterations = 0
        self.cpu_seconds = {"jointfmu": 0.0, "OpenSim": 0.0}

    @contextmanager
    def _spending(self, side: str) -> Iterator[None]:
        began = time.process_time()
        try:
            yield
        finally:
            self.cpu_seconds[side] += time.process_time() - began

    def walk(self, cut: Sequence[str], frames: int) -> Iterator[Frame]:
        times = self._body.times[:frames]
        pose, rates = self._start(cut), np.zeros(12)
        yield self._accept(pose)
        for frame in range(1, len(times)):
            self._time, self._duration = times[frame], times[frame] - times[frame - 1]
            guess = pose.pose + rates * self._duration
            with self._spending("OpenSim"):
                guess[0] = self._body.go_to(frame)[0]
            settled = self._balance(guess)
            pose, rates = settled, (settled.pose - pose.pose) / self._duration
            yield self._accept(pose)

    def _start(self, cut: Sequence[str]) -> Trial:
        self._time = self._body.times[0]
        pose = by_joint(conversion.fmu_coordinates, self._body.go_to(0))
        try:
            with self._spending("jointfmu"):
                self._knee.start(self._time, pose, cut)
        except SolverError as error:
            raise SolverError(f"the joint refused the first row's pose: {error}", error.cause) from error
        for self._duration in SETTLING:
            self._previous = by_joint(conversion.opensim_coordinates, pose)
            trial = self._balance(pose)
            pose = trial.pose
        return trial

    def _opensim_loads(self, pose: Array) -> tuple[Array, Array]:
        coordinates = by_joint(conversion.opensim_coordinates, pose)
        with self._spending("OpenSim"):
            return coordinates, self._body.loads(coordinates, (coordinates - self._previous) / self._duration)

    def _applied(self, pose: Array) -> Array:
        return by_joint(conversion.fmu_loads, *self._opensim_loads(pose))

    def _try(self, pose: Array) -> Trial:
        with self._spending("jointfmu"):
            resisted = self._knee.attempt(self._time, pose)
            reported = self._knee.coordinates()
        return Trial(reported, self._applied(reported), resisted)

    def _host_slopes(self, trial: Trial) -> Array:
        """OpenSim gives no derivatives, so these are differences. They change little within a frame."""
        changes = [self._applied(moved(trial.pose, nudge)) - trial.applied for nudge in NUDGE * np.eye(len(ARM))]
        return np.asarray(np.column_stack(changes)[SECONDARY] / ARM[:, None] / NUDGE)

    def _balance(self, guess: Array) -> Trial:
        try:
            trial = self._try(guess)
        except SolverError as error:
            raise SolverError(f"at {self._time:g} s the joint refused the pose: {error}", error.cause) from error
        host_slopes = self._host_slopes(trial)
        for _ in range(MAX_ITERATIONS):
            if np.abs(trial.unbalanced).max() < TOLERANCE:
                return trial
            self._iterations += 1
            with self._spending("jointfmu"):
                stiffness = self._knee.stiffness() / np.outer(ARM, ARM)
            trial = self._search(trial, stable_step(stiffness - host_slopes, trial.unbalanced))
        raise self._failure(trial)

    def _search(self, start: Trial, step: Array) -> Trial:
        """Halves the step while it overshoots.

        The unbalanced load may grow if it still pushes the same way, as when a condyle slides over a rim.
        """
        for halvings in range(MAX_HALVINGS):
            with suppress(SolverError):
                trial = self._try(moved(start.pose, step / 2**halvings))
                if np.linalg.norm(trial.unbalanced) < np.linalg.norm(start.unbalanced) or trial.unbalanced @ step > 0:
                    return trial
        raise self._failure(start)

    def _failure(self, trial: Trial) -> SolverError:
        worst = int(np.abs(trial.unbalanced).argmax())
        load = f"{trial.unbalanced[worst] * ARM[worst]:.3g} {'N.m' if IS_ANGLE[SECONDARY][worst] else 'N'}"
        tibia = ", ".join(f"{FMU_COORDINATES[at]} {trial.pose[at] * 1e3:.1f} mm" for at in range(3, 6))
        name = FMU_COORDINATES[SECONDARY][worst]
        return SolverError(f"at {self._time:g} s, {load} on {name} stays unbalanced, with the tibia at {tibia}")

    def _accept(self, trial: Trial) -> Frame:
        coordinates, loads = self._opensim_loads(trial.pose)
        if not np.allclose(self._body.poses(), self._knee.poses(), rtol=0, atol=1e-6):
            raise InputError("OpenSim and the joint place the bones differently; the loop assumes JAM's right knee")
        with self._spending("jointfmu"):
            self._knee.accept()
            wrenches, outputs = self._knee.wrenches(), self._knee.read(self._knee.recorded)
        iterations, self._iterations, self._previous = self._iterations, 0, coordinates
        return Frame(
            coordinates=coordinates,
            host_wrenches=by_joint(conversion.body_wrench, coordinates, loads),
            fmu_wrenches=wrenches,
            flexion_reserve=trial.resisted[0] - trial.applied[0],
            residual=np.abs(trial.unbalanced).max(),
            iterations=iterations,
            outputs=outputs,
        )
