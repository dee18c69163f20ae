"""The OpenSim side: a hand on a fixed forearm, and eleven Hill muscles whose lengths the FMU gives.

The ground's axes are the radius's: x palmar, y proximal, z radial. The palm faces down.
"""

from collections.abc import Mapping, Sequence

import numpy as np
import opensim as osim
from numpy.typing import NDArray

Array = NDArray[np.float64]

ANGLES = ["flexion", "ulnar_deviation"]
GRAVITY = np.array([9.81, 0.0, 0.0])
# Round figures for an adult. The hand's centre is measured from the head of the capitate.
HAND_CENTRE = (0.0, -0.065, 0.0)
HAND_GYRATION = (0.048, 0.026, 0.044)
# Each muscle's greatest isometric force, N, and its optimal fibre length, m.
MUSCLES = {
    "ECRB": (250, 0.06),
    "ECRL": (340, 0.08),
    "ECU": (190, 0.06),
    "FCR": (410, 0.06),
    "FCU": (480, 0.05),
    "FDS": (500, 0.075),
    "FDP": (700, 0.08),
    "FPL": (200, 0.055),
    "EDC": (250, 0.07),
    "EPL": (90, 0.055),
    "APL": (120, 0.07),
}
TENDON_SLACK = 0.22
# In neutral the fibres are at this share of their optimal length, where a stretch makes them stronger.
NEUTRAL_FIBRE = 0.85
# Each muscle ends on a slider that is moved with the FMU's tendon. It is too heavy for the muscle to move.
SLIDER_MASS = 1e9


class Arm:
    """`excitations` gives each muscle's at the `times`."""

    def __init__(self, mass: float, times: Sequence[float], excitations: Mapping[str, Sequence[float]]) -> None:
        osim.Logger.removeFileSink()
        osim.Logger.setLevelString("error")
        self._model, self._mass = osim.Model(), mass
        self._model.setGravity(osim.Vec3(*GRAVITY))
        self._add_hand()
        controller = osim.PrescribedController()
        for name in MUSCLES:
            excitation = osim.PiecewiseLinearFunction()
            for time, value in zip(times, excitations[name], strict=True):
                excitation.addPoint(time, value)
            controller.addActuator(self._add_muscle(name, excitations[name][0]))
            controller.prescribeControlForActuator(name, excitation)
        self._model.addController(controller)
        self._state = self._model.initSystem()
        self._model.equilibrateMuscles(self._state)
        coordinates = self._model.getCoordinateSet()
        self._angles = [coordinates.get(name) for name in ANGLES]
        self._sliders = [coordinates.get(f"{name}_stretch") for name in MUSCLES]
        self._muscles = [self._model.getMuscles().get(name) for name in MUSCLES]
        forces = self._model.updForceSet()
        self._wrist = [osim.CoordinateActuator.safeDownCast(forces.get(f"wrist_{name}")) for name in ANGLES]

    def _add_hand(self) -> None:
        inertia = osim.Inertia(*(self._mass * radius**2 for radius in HAND_GYRATION))
        self._hand = osim.Body("hand", self._mass, osim.Vec3(*HAND_CENTRE), inertia)
        self._model.addBody(self._hand)
        turns = osim.SpatialTransform()
        for at, direction in enumerate([(0, 0, 1), (1, 0, 0), (0, 1, 0)]):
            turns.updTransformAxis(at).setAxis(osim.Vec3(*direction))
        for at, name in enumerate(ANGLES):
            turns.updTransformAxis(at).setCoordinateNames(osim.ArrayStr(name, 1))
            turns.updTransformAxis(at).set_function(osim.LinearFunction(1, 0))
        self._model.addJoint(osim.CustomJoint("wrist", self._model.getGround(), self._hand, turns))
        for name in ANGLES:
            actuator = osim.CoordinateActuator(name)
            actuator.setName(f"wrist_{name}")
            self._model.addForce(actuator)

    def _add_muscle(self, name: str, activation: float) -> osim.Muscle:
        (strength, fibre), ground = MUSCLES[name], self._model.getGround()
        slider = osim.Body(f"{name}_end", SLIDER_MASS, osim.Vec3(0), osim.Inertia(1))
        self._model.addBody(slider)
        # Along y, so that gravity does not move it.
        origin, along_y = osim.Vec3(0), osim.Vec3(0, 0, np.pi / 2)
        joint = osim.SliderJoint(f"{name}_slide", ground, origin, along_y, slider, origin, along_y)
        joint.updCoordinate().setName(f"{name}_stretch")
        self._model.addJoint(joint)
        muscle = osim.Millard2012EquilibriumMuscle(name, strength, fibre, TENDON_SLACK, 0)
        muscle.addNewPathPoint("origin", ground, osim.Vec3(0, -TENDON_SLACK - NEUTRAL_FIBRE * fibre, 0))
        muscle.addNewPathPoint("end", slider, osim.Vec3(0))
        muscle.setDefaultActivation(activation)
        self._model.addForce(muscle)
        return muscle

    def step(self, until: float, moments: Array, stretches: Array, rates: Array) -> None:
        """Moves on under the wrist's moments. The tendons are so much longer than in neutral, and lengthen so fast."""
        for actuator, moment in zip(self._wrist, moments, strict=True):
            actuator.overrideActuation(self._state, True)
            actuator.setOverrideActuation(self._state, float(moment))
        for slider, stretch, rate in zip(self._sliders, stretches, rates, strict=True):
            slider.setValue(self._state, float(stretch), False)
            slider.setSpeedValue(self._state, float(rate))
        manager = osim.Manager(self._model)
        manager.setIntegratorAccuracy(1e-3)
        manager.setWriteToStorage(False)
        manager.setPerformAnalyses(False)
        manager.initialize(self._state)
        self._state = osim.State(manager.integrate(until))

    def angles(self) -> Array:
        return np.array([angle.getValue(self._state) for angle in self._angles])

    def speeds(self) -> Array:
        return np.array([angle.getSpeedValue(self._state) for angle in self._angles])

    def forces(self) -> Array:
        self._model.realizeDynamics(self._state)
        return np.array([max(muscle.getTendonForce(self._state), 0.0) for muscle in self._muscles])

    def hand_load(self) -> Array:
        """The force of the hand's weight and inertia on the carpus."""
        self._model.realizeAcceleration(self._state)
        acceleration = self._hand.findStationAccelerationInGround(self._state, osim.Vec3(*HAND_CENTRE))
        return np.asarray(self._mass * (GRAVITY - acceleration.to_numpy()))
