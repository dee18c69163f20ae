"""The OpenSim side: the whole body, without the ligaments and contact that the FMU supplies."""

import xml.etree.ElementTree as ET
from collections.abc import Collection
from pathlib import Path

import numpy as np
import opensim
from scipy.interpolate import CubicSpline

from ..._variables import Array
from ...errors import InputError
from .. import files, storage
from ..storage import Table
from .layout import SECONDARY, Layout


def write_host_model(original: Path, ligaments: Collection[str], path: Path) -> None:
    """Copies a JAM model without `ligaments` and the Smith2018 classes, which stock OpenSim lacks."""
    # Tags such as <HuntCrossleyForce::ContactParameters> are not legal XML.
    root = ET.fromstring(original.read_bytes().replace(b"::", b"__COLONS__"))

    def is_kept(part: ET.Element) -> bool:
        in_fmu = part.tag == "Blankevoort1991Ligament" and part.get("name") in ligaments
        return not in_fmu and not part.tag.startswith("Smith2018")

    for parent in root.iter():
        parent[:] = filter(is_kept, parent)
    path.write_bytes(ET.tostring(root).replace(b"__COLONS__", b"::"))


class Body:
    """Inverse dynamics of a measured stride, with the knee's secondary coordinates left to the caller."""

    def __init__(
        self, model: Path, layout: Layout, kinematics: Path, muscle_forces: Path, external_loads: Path
    ) -> None:
        self.layout = layout
        with files.reading(model, "a model"):
            self._model = opensim.Model(str(model))
            _, *loaded = files.add_external_loads(self._model, external_loads)
            self._state = self._model.initSystem()
        self._solver = opensim.InverseDynamicsSolver(self._model)
        self._coordinates = list(self._model.getCoordinateSet())
        self.names: list[str] = [coordinate.getName() for coordinate in self._coordinates]
        self.is_angle = np.array([own.getMotionType() == opensim.Coordinate.Rotational for own in self._coordinates])
        if missing := [name for name in layout.coordinates if name not in self.names]:
            raise InputError(f"the model has no coordinate {missing[0]}; give its names with --coordinates")
        self.knee = np.array([self.names.index(name) for name in layout.coordinates])
        self._secondary = self.knee[SECONDARY]
        self._mobilities = files.unlock(self._coordinates, self._state)
        self._accelerations = opensim.Vector(len(self.names), 0.0)

        self._forces = storage.read(muscle_forces)
        self._muscles = self._knee_muscles()
        if missing := [name for name in self._muscles if name not in self._forces.columns]:
            raise InputError(f"{muscle_forces}: no column for {', '.join(missing)}, which cross the knee")
        self.times = self._forces.time
        self._motion = self._measured_motion(kinematics)
        self._require_span(external_loads, *loaded)

    def _require_span(self, path: Path, first: float, last: float) -> None:
        if first > self.times[0] + 1e-6 or last < self.times[-1] - 1e-6:
            wanted = f"{self.times[0]:g} to {self.times[-1]:g} s"
            raise InputError(f"{path} covers {first:g} to {last:g} s, but the muscle forces cover {wanted}")

    def _knee_muscles(self) -> dict[str, opensim.Muscle]:
        """The muscles whose length the knee changes. The rest cannot load it, and their wraps are slow."""
        muscles = list(self._model.getMuscles())
        lengths = []
        for nudge in (0.0, 0.01):
            for at in self.knee:
                self._coordinates[at].setValue(self._state, self._coordinates[at].getDefaultValue() + nudge, False)
            self._model.realizePosition(self._state)
            lengths.append([muscle.getLength(self._state) for muscle in muscles])
        crossing = {}
        for muscle, before, after in zip(muscles, *lengths, strict=True):
            muscle.overrideActuation(self._state, True)
            if abs(after - before) > 1e-6:
                crossing[muscle.getName()] = muscle
            else:
                muscle.setAppliesForce(self._state, False)
        return crossing

    def _measured_motion(self, path: Path) -> CubicSpline:
        """Splines of every coordinate, in which the secondary ones stay at their first row's values."""
        table = storage.read(path)
        self._require_span(path, table.time[0], table.time[-1])
        values = np.tile([own.getDefaultValue() for own in self._coordinates], (len(table.time), 1))
        for at, name in enumerate(self.names):
            if name in table.columns:
                is_degrees = table.in_degrees and self.is_angle[at]
                values[:, at] = np.radians(table.columns[name]) if is_degrees else table.columns[name]
            elif at not in self._secondary:
                raise InputError(f"{path}: no column for the coordinate {name}")
        first = min(np.searchsorted(table.time, self.times[0] - 1e-6), len(table.time) - 1)
        values[:, self._secondary] = values[first, self._secondary]
        return CubicSpline(table.time, values)

    def go_to(self, frame: int) -> Array:
        """Poses the body and tenses its muscles. Returns the measured flexion, then the first frame's guess."""
        time = self.times[frame]
        values, speeds, accelerations = (self._motion(time, order) for order in range(3))
        self._state.setTime(time)
        for at, coordinate in enumerate(self._coordinates):
            coordinate.setValue(self._state, values[at], False)
            coordinate.setSpeedValue(self._state, speeds[at])
            self._accelerations.set(self._mobilities[at], accelerations[at])
        for name, muscle in self._muscles.items():
            muscle.setOverrideActuation(self._state, self._forces.columns[name][frame])
        return np.asarray(values[self.knee])

    def loads(self, knee: Array, speeds: Array) -> Array:
        """The generalised forces on the knee's twelve coordinates, from everything outside the FMU.

        That is muscles, the ground, gravity, inertia, the model's dampers and its remaining ligaments.
        """
        for at, value, speed in zip(self._secondary, knee[SECONDARY], speeds[SECONDARY], strict=True):
            self._coordinates[at].setValue(self._state, value, False)
            self._coordinates[at].setSpeedValue(self._state, speed)
        needed = self._solver.solve(self._state, self._accelerations)
        return -np.array([needed.get(self._mobilities[at]) for at in self.knee])

    def poses(self) -> Array:
        """Each moving body's rotation matrix and origin in the femur's frame, as 3 x 4, after `loads`."""
        femur, *moving = (self._model.getBodySet().get(name) for name in self.layout.bodies)
        poses = [body.findTransformBetween(self._state, femur) for body in moving]
        return np.array([[[*(pose.R().get(i, j) for j in range(3)), pose.p()[i]] for i in range(3)] for pose in poses])

    def motion(self, knee: Array) -> Table:
        """The whole body's coordinates in the first frames, with one row of `knee` for each."""
        times = self.times[: len(knee)]
        values = self._motion(times)
        values[:, self.knee] = knee
        values[:, self.is_angle] = np.degrees(values[:, self.is_angle])
        return Table(times, dict(zip(self.names, values.T, strict=True)), in_degrees=True)
