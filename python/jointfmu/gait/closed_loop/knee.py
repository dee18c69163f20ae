"""The joint's side: a pose goes in, and the load that ligaments and cartilage resist it with comes out."""

from collections.abc import Iterable

import numpy as np
from scipy.spatial.transform import Rotation

from ..._model import Model
from ..._variables import Array
from ...errors import InputError
from ..open_loop import WRENCH
from .layout import FMU_COORDINATES, SECONDARY, Layout

TARGETS = [f"{name}.target" for name in FMU_COORDINATES]
REACTIONS = [f"{name}.reaction" for name in FMU_COORDINATES]


class Knee:
    """A knee with all twelve coordinates prescribed."""

    def __init__(self, model: Model, layout: Layout) -> None:
        outputs = list(model.variables.query("kind == 'output'").index)
        needed = REACTIONS + [f"{body}.pose.x" for body in layout.moving]
        if missing := [name for name in needed if name not in outputs]:
            raise InputError(f"the joint {model.name} has no output {missing[0]}, which the loop needs")
        self.model, self._bodies = model.with_values({"quasi_static": True}), layout.moving
        self.ligaments = [name.split(".")[1] for name in outputs if name.endswith(".strain")]
        self.recorded = [name for name in outputs if name.startswith(("contact.", "ligament."))]

    def cutting(self, ligaments: Iterable[str]) -> Model:
        return self.model.with_values({f"ligament.{name}.stiffness": 0.0 for name in ligaments})

    def start(self, time: float, coordinates: Array, cut: Iterable[str]) -> None:
        """Begins a stride, with the ligaments in `cut` cut."""
        self._joint = self.cutting(cut).instantiate(dict(zip(TARGETS, coordinates, strict=True)), time=time)
        self.accept()

    def attempt(self, time: float, coordinates: Array) -> Array:
        """Rolls back to the accepted frame and steps to `time`. Returns the loads that holding the pose takes."""
        self._joint.restore(self._accepted)
        self._joint.update(dict(zip(TARGETS, coordinates, strict=True)))
        self._joint.step(time - self._accepted.time)
        return self.read(REACTIONS)

    def accept(self) -> None:
        """Keeps the last attempt."""
        self._accepted = self._joint.save()

    def stiffness(self) -> Array:
        """How the secondary coordinates' reactions change with those coordinates, at the last attempt."""
        return self._joint.jacobian(REACTIONS[SECONDARY], TARGETS[SECONDARY]).to_numpy()

    def read(self, names: Iterable[str]) -> Array:
        return np.array([self._joint[name] for name in names])

    def coordinates(self) -> Array:
        return self.read(f"{name}.value" for name in FMU_COORDINATES)

    def wrenches(self) -> Array:
        """What ligaments and contact apply to each moving body, at its origin and in its frame."""
        return self.read(f"{body}.wrench.{part}" for body in self._bodies for part in WRENCH)

    def poses(self) -> Array:
        """Each moving body's rotation matrix and origin in the femur's frame, as 3 x 4."""
        parts = ["x", "y", "z", "qx", "qy", "qz", "qw"]
        poses = [self.read(f"{body}.pose.{part}" for part in parts) for body in self._bodies]
        return np.array([np.column_stack([Rotation.from_quat(pose[3:]).as_matrix(), pose[:3]]) for pose in poses])
