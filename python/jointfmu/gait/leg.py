"""One leg of an OpenSim model with a hinge knee, and what acts on its shank at one instant."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import opensim

from .._variables import Array
from ..errors import InputError
from . import files

NUDGE = 1e-4  # rad


@dataclass(frozen=True)
class Instant:
    """Vectors are in the ground's frame. A wrench is a force and its moment about the knee's centre."""

    ground_from_tibia: Array
    centre: Array
    #: What the muscles must supply at each of the leg's coordinates, N.m.
    moments: Array
    #: A row for each of those coordinates, and a column for each muscle, m.
    arms: Array
    #: Each muscle's force at full activation, with a rigid tendon, N.
    strengths: Array
    #: Each muscle's wrench on the shank and foot for 1 N.
    pulls: Array
    #: The wrench of the ground and of gravity.
    external: Array
    #: The momentum of the shank and foot, and its moment about the ground's origin.
    momentum: Array


def vector(given: Any) -> Array:
    return np.array([given.get(0), given.get(1), given.get(2)])


def rotation(frame: opensim.Frame, state: opensim.State) -> Array:
    turn = frame.getTransformInGround(state).R()
    return np.array([[turn.get(row, column) for column in range(3)] for row in range(3)])


def wrench(force: Array, lever: Array) -> Array:
    (x, y, z), (a, b, c) = lever.tolist(), force.tolist()
    return np.array([a, b, c, y * c - z * b, z * a - x * c, x * b - y * a])


def child(joint: opensim.Joint) -> str:
    return str(joint.getChildFrame().findBaseFrame().getName())


def parent(joint: opensim.Joint) -> str:
    return str(joint.getParentFrame().findBaseFrame().getName())


class Leg:
    """The tibia's frame must be OpenSim's usual one: x anterior, y superior and z to the right."""

    def __init__(self, path: Path, external_loads: Path, side: str, coordinate: str | None) -> None:
        self._path = path
        with files.reading(path, "a model"):
            self._model = model = opensim.Model(str(path))
            model.initSystem()
        # Only the muscles and the ground drive the leg: the rest are reserves, or a model's own contact.
        for force in model.getForceSet():
            force.set_appliesForce(False)
        self.forces_file, *self.loaded = files.add_external_loads(model, external_loads)
        with files.reading(external_loads, f"the external loads of {path.name}"):
            self._state = model.initSystem()
        self._solver = opensim.InverseDynamicsSolver(model)
        self._coordinates = list(model.getCoordinateSet())
        self.names: list[str] = [own.getName() for own in self._coordinates]
        self.defaults = np.array([own.getDefaultValue() for own in self._coordinates])
        self.is_angle = np.array([own.getMotionType() == opensim.Coordinate.Rotational for own in self._coordinates])
        self.is_locked = np.array([own.getLocked(self._state) for own in self._coordinates])
        self._couplers = self._find_couplers()
        self.is_coupled = np.isin(np.arange(len(self.names)), [own[0] for own in self._couplers])
        self._mobilities = files.unlock(self._coordinates, self._state)

        self.knee = self._find_knee(side, coordinate)
        self._joint = self._coordinates[self.knee].getJoint()
        self._survey(external_loads)

    def _find_couplers(self) -> list[tuple[int, list[int], opensim.Function]]:
        couplers = []
        for constraint in self._model.getConstraintSet():
            coupler = opensim.CoordinateCouplerConstraint.safeDownCast(constraint)
            if not constraint.get_isEnforced():
                continue
            if not coupler:
                raise InputError(f"{self._path}: the constraint {constraint.getName()} is no coordinate coupler")
            given = coupler.getIndependentCoordinateNames()
            sources = [self.names.index(given.get(at)) for at in range(given.getSize())]
            couplers.append((self.names.index(coupler.getDependentCoordinateName()), sources, coupler.getFunction()))
        return couplers

    def _find_knee(self, side: str, given: str | None) -> int:
        pattern = re.escape(given) if given else rf"(?i)knee_?(angle|flex|flexion|ext|extension)?_({side[0]}|{side})"
        found = [at for at, name in enumerate(self.names) if re.fullmatch(pattern, name)]
        if not found:
            lack = f"no coordinate {given}" if given else f"no {side} knee (a coordinate like knee_angle_{side[0]})"
            raise InputError(f"{self._path}: the model has {lack}; --coordinate takes one of: {', '.join(self.names)}")
        joint = self._coordinates[found[0]].getJoint()
        if joint.numCoordinates() == 6 and len(self._free([joint])) == 6:
            raise InputError(f"{self._path}: this knee is no hinge; python -m jointfmu.gait.closed_loop takes JAM's")
        return found[0]

    def _free(self, joints: list[opensim.Joint]) -> list[int]:
        names = [joint.get_coordinates(at).getName() for joint in joints for at in range(joint.numCoordinates())]
        return [at for at in map(self.names.index, names) if not self.is_locked[at] and not self.is_coupled[at]]

    def _survey(self, external_loads: Path) -> None:
        """Finds the leg's parts, in the default pose with a straight knee."""
        model, state, joints = self._model, self._state, list(self._model.getJointSet())
        below, above = [self._joint], [self._joint]
        for joint in below:
            below += [own for own in joints if parent(own) == child(joint)]
        while len(above) == 1 or (above[-1] and not above[-1].numCoordinates()):
            above.append(next((own for own in joints if child(own) == parent(above[-1])), None))
        hip, ankle = above[-1], next((own for own in below[1:] if own.numCoordinates()), None)
        if not hip or not ankle:
            raise InputError(f"{self._path}: {self.names[self.knee]} is not between a hip and an ankle")
        self._tibia = self._joint.getChildFrame().findBaseFrame()
        self._distal = {child(joint): model.getBodySet().get(child(joint)) for joint in below}
        self.moved = self._free([hip, *below])

        straight = np.where(np.arange(len(self.names)) == self.knee, 0.0, self.defaults)
        self._pose(straight)
        ends = [vector(joint.getChildFrame().getPositionInGround(state)) for joint in (hip, self._joint, ankle)]
        self.length = float(np.linalg.norm(np.diff(ends, axis=0), axis=1).sum())
        before = rotation(self._tibia, state)
        self._pose(straight + NUDGE * (np.arange(len(self.names)) == self.knee))
        about_z = (before.T @ rotation(self._tibia, state))[1, 0] / NUDGE
        if abs(about_z) < 0.8 or (before.T @ (ends[1] - ends[2]))[1] < 0.8 * np.linalg.norm(ends[1] - ends[2]):
            raise InputError(f"{self._path}: {self.names[self.knee]} must turn a tibia about its z axis, with y up")
        #: What turns the knee's coordinate into flexion.
        self.sign = -float(np.sign(about_z))

        self._muscles = list(model.getMuscles())
        arms = self._arms(straight + np.radians(30) * self.sign * (np.arange(len(self.names)) == self.knee))
        in_leg = np.abs(arms).max(axis=0, initial=0) > 1e-6
        self._muscles = [muscle for muscle, is_kept in zip(self._muscles, in_leg, strict=True) if is_kept]
        self.muscles: list[str] = [muscle.getName() for muscle in self._muscles]
        #: The least activation that the model allows each.
        self.resting = np.clip([muscle.getMinControl() for muscle in self._muscles], 0, 0.5)
        extension = -self.sign * arms[self.moved.index(self.knee), in_leg]
        self._crosses = np.abs(extension) > 1e-6
        #: Other muscles pass within 2 cm of the axis, or behind it.
        self.is_quadriceps = extension > 0.02
        if not self.is_quadriceps.any():
            raise InputError(f"{self._path}: no muscle extends {self.names[self.knee]}")

        forces = (opensim.ExternalForce.safeDownCast(own) for own in model.getComponentsList())
        self._ground = [own for own in forces if own and own.getAppliedToBodyName() in self._distal]
        self._ground = [own for own in self._ground if own.get_appliesForce()]
        if not self._ground:
            raise InputError(f"{external_loads}: no force acts on this leg's {', '.join(self._distal)}")

    def complete(self, values: Array) -> Array:
        """With each coupled coordinate where its constraint puts it."""
        values = values.copy()
        for dependent, sources, function in self._couplers:
            values[dependent] = function.calcValue(opensim.Vector(values[sources].tolist()))
        return values

    def _pose(self, values: Array) -> None:
        for coordinate, value in zip(self._coordinates, self.complete(values).tolist(), strict=True):
            coordinate.setValue(self._state, value, False)
        self._model.realizePosition(self._state)

    def _lengths(self, values: Array) -> Array:
        self._pose(values)
        return np.array([muscle.getLength(self._state) for muscle in self._muscles])

    def _arms(self, values: Array) -> Array:
        """By tendon excursion. It leaves the model in the pose."""
        nudged = [self._lengths(values + nudge) for nudge in NUDGE * np.eye(len(values))[self.moved]]
        return (self._lengths(values) - np.array(nudged)) / NUDGE

    def at(self, time: float, values: Array, speeds: Array, accelerations: Array) -> Instant:
        state, rates = self._state, opensim.Vector(len(values), 0.0)
        state.setTime(time)
        arms = self._arms(values)
        for at, coordinate in enumerate(self._coordinates):
            coordinate.setSpeedValue(state, speeds[at])
            rates.set(self._mobilities[at], accelerations[at])
        needed = self._solver.solve(state, rates)
        self._model.realizeVelocity(state)
        centre = vector(self._joint.getChildFrame().getPositionInGround(state))
        weight, momentum = self._inertia(centre)
        pulls = [
            self._pull(muscle, centre) if crosses else np.zeros(6)
            for muscle, crosses in zip(self._muscles, self._crosses, strict=True)
        ]
        return Instant(
            ground_from_tibia=rotation(self._tibia, state),
            centre=centre,
            moments=np.array([needed.get(self._mobilities[at]) for at in self.moved]),
            arms=arms,
            strengths=np.array([own.calcInextensibleTendonActiveFiberForce(state, 1.0) for own in self._muscles]),
            pulls=np.array(pulls),
            external=weight + sum(self._push(force, time, centre) for force in self._ground),
            momentum=momentum,
        )

    def _inertia(self, centre: Array) -> tuple[Array, Array]:
        weight, momentum, state = np.zeros(6), np.zeros(6), self._state
        for body in self._distal.values():
            mass, turn, inertia = body.getMass(), rotation(body, state), body.get_inertia()
            place = vector(body.findStationLocationInGround(state, body.getMassCenter()))
            weight += wrench(mass * vector(self._model.getGravity()), place - centre)
            momentum += wrench(mass * vector(body.findStationVelocityInGround(state, body.getMassCenter())), place)
            tensor = np.array([[inertia.get(at) for at in row] for row in [(0, 3, 4), (3, 1, 5), (4, 5, 2)]])
            momentum[3:] += turn @ tensor @ turn.T @ vector(body.getAngularVelocityInGround(state))
        return weight, momentum

    def _pull(self, muscle: opensim.Muscle, centre: Array) -> Array:
        """The spans of its path that leave the shank and foot. The others' forces cancel within them."""
        path, total = muscle.getGeometryPath().getCurrentPath(self._state), np.zeros(6)
        points = [path.get(at) for at in range(path.getSize())]
        is_distal = [point.getParentFrame().findBaseFrame().getName() in self._distal for point in points]
        for at in np.flatnonzero(np.diff(is_distal)):
            ends = [vector(point.getLocationInGround(self._state)) for point in points[at : at + 2]]
            near, far = ends if is_distal[at] else ends[::-1]
            total += wrench((far - near) / np.linalg.norm(far - near), near - centre)
        return total

    def _push(self, force: opensim.ExternalForce, time: float, centre: Array) -> Array:
        def frame(name: str) -> opensim.Frame:
            return self._model.getGround() if name == "ground" else self._model.getBodySet().get(name)

        turn, total = rotation(frame(force.getForceExpressedInBodyName()), self._state), np.zeros(6)
        if force.appliesForce():
            has_point = force.specifiesPoint()
            holder = frame(force.getPointExpressedInBodyName() if has_point else force.getAppliedToBodyName())
            point = force.getPointAtTime(time) if has_point else opensim.Vec3(0)
            place = vector(holder.findStationLocationInGround(self._state, point))
            total += wrench(turn @ vector(force.getForceAtTime(time)), place - centre)
        if force.appliesTorque():
            total[3:] += turn @ vector(force.getTorqueAtTime(time))
        return total
