"""The FMU side: a pose goes in, and the load that ligaments and cartilage resist it with comes out."""

from collections.abc import Iterable
from pathlib import Path
from zipfile import BadZipFile

import fmpy
import numpy as np
from conversion import Array
from fmpy.fmi2 import FMU2Slave
from layout import CONTACTS, FMU_COORDINATES, MOVING_BODIES, SECONDARY
from scipy.spatial.transform import Rotation
from storage import InputError

WRENCH = ["fx", "fy", "fz", "mx", "my", "mz"]


class Knee:
    """An FMI 2.0 co-simulation knee with all twelve coordinates prescribed."""

    def __init__(self, fmu: Path, unpack_into: Path) -> None:
        try:
            description = fmpy.read_model_description(fmu, validate=False)
        except (BadZipFile, KeyError) as error:
            raise InputError(f"{fmu} is not an FMU: {error}") from error
        if description.fmiVersion != "2.0" or description.coSimulation is None:
            raise InputError(f"{fmu} is not for FMI 2.0 co-simulation, which `jointfmu export` writes by default")
        self._references = {variable.name: variable.valueReference for variable in description.modelVariables}
        outputs = [variable.name for variable in description.modelVariables if variable.causality == "output"]
        needed = [f"{name}.value" for name in FMU_COORDINATES] + [f"{body}.pose.x" for body in MOVING_BODIES]
        needed += [f"contact.{name}.force" for name in CONTACTS.values()]
        if missing := [name for name in needed if name not in outputs]:
            raise InputError(f"{fmu} has no output {missing[0]}; its names must be those in layout.py")
        self.ligaments = [name.split(".")[1] for name in outputs if name.endswith(".strain")]
        self.recorded = [name for name in outputs if name.startswith(("contact.", "ligament."))]
        self._targets = self._find(f"{name}.target" for name in FMU_COORDINATES)
        self._reactions = self._find(f"{name}.reaction" for name in FMU_COORDINATES)
        self._fmu = FMU2Slave(
            guid=description.guid,
            modelIdentifier=description.coSimulation.modelIdentifier,
            unzipDirectory=fmpy.extract(fmu, unpack_into),
        )
        self._fmu.instantiate()
        self._accepted = self._fmu.getFMUstate()
        self._time = 0.0

    def close(self) -> None:
        self._fmu.freeFMUstate(self._accepted)
        self._fmu.freeInstance()

    def _find(self, names: Iterable[str]) -> list[int]:
        return [self._references[name] for name in names]

    def start(self, time: float, coordinates: Array, cut: Iterable[str]) -> None:
        """Begins a stride, with the ligaments in `cut` cut."""
        self._fmu.reset()
        self._fmu.setupExperiment(startTime=time)
        held = self._find(["quasi_static", *(f"{name}.prescribed" for name in FMU_COORDINATES)])
        self._fmu.setBoolean(held, [True] * len(held))
        self._fmu.enterInitializationMode()
        self._fmu.setReal(self._targets, coordinates)
        changes = self._find(f"ligament.{name}.stiffness_change" for name in cut)
        self._fmu.setReal(changes, [-1.0] * len(changes))
        self._fmu.exitInitializationMode()
        self.accept(time)

    def attempt(self, time: float, coordinates: Array) -> Array:
        """Rolls back to the accepted frame and steps to `time`. Returns the loads that holding the pose takes."""
        self._fmu.setFMUstate(self._accepted)
        self._fmu.setReal(self._targets, coordinates)
        self._fmu.doStep(self._time, time - self._time)
        return np.array(self._fmu.getReal(self._reactions))

    def accept(self, time: float) -> None:
        """Keeps the last attempt."""
        self._fmu.freeFMUstate(self._accepted)
        self._accepted, self._time = self._fmu.getFMUstate(), time

    def stiffness(self) -> Array:
        """How the secondary coordinates' reactions change with those coordinates, at the last attempt."""
        reactions, targets = self._reactions[SECONDARY], self._targets[SECONDARY]
        return np.column_stack([self._fmu.getDirectionalDerivative(reactions, [target], [1.0]) for target in targets])

    def read(self, names: Iterable[str]) -> Array:
        return np.array(self._fmu.getReal(self._find(names)))

    def coordinates(self) -> Array:
        return self.read(f"{name}.value" for name in FMU_COORDINATES)

    def wrenches(self) -> Array:
        """What ligaments and contact apply to each moving body, at its origin and in its frame."""
        return self.read(f"{body}.wrench.{part}" for body in MOVING_BODIES for part in WRENCH)

    def poses(self) -> Array:
        """Each moving body's rotation matrix and origin in the femur's frame, as 3 x 4."""
        parts = ["x", "y", "z", "qx", "qy", "qz", "qw"]
        poses = [self.read(f"{body}.pose.{part}" for part in parts) for body in MOVING_BODIES]
        return np.array([np.column_stack([Rotation.from_quat(pose[3:]).as_matrix(), pose[:3]]) for pose in poses])
