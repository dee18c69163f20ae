"""Poses and loads of one right-sided joint, between OpenSim-JAM's coordinates and the FMU's.

Both turn the body by Rz(-flexion) Rx(second angle) Ry(third angle), so they share their first three
coordinates. OpenSim's last three are the body's origin along the femur's x, y and z axes. The FMU's are
Grood and Suntay's: that origin projected on the femur's z axis, the floating axis and the body's y axis.
"""

import numpy as np
from scipy.spatial.transform import Rotation

from ..._variables import Array


def femur_from_body(coordinates: Array) -> Array:
    """The body's rotation matrix, from either side's coordinates."""
    flexion, second, third = coordinates[:3]
    return np.asarray(Rotation.from_euler("ZXY", [-flexion, second, third]).as_matrix())


def translation_axes(coordinates: Array) -> Array:
    """The FMU's lateral, anterior and superior axes as rows, in the femur's frame."""
    (sin_a, sin_b), (cos_a, cos_b) = np.sin(coordinates[:2]), np.cos(coordinates[:2])
    return np.array([[0, 0, 1], [cos_a, -sin_a, 0], [sin_a * cos_b, cos_a * cos_b, sin_b]])


def fmu_coordinates(opensim: Array) -> Array:
    return np.concatenate([opensim[:3], translation_axes(opensim) @ opensim[3:]])


def opensim_coordinates(fmu: Array) -> Array:
    return np.concatenate([fmu[:3], np.linalg.solve(translation_axes(fmu), fmu[3:])])


def fmu_loads(opensim: Array, loads: Array) -> Array:
    """The generalised forces on the FMU's coordinates that do the same work as `loads` on OpenSim's."""
    axes, origin = translation_axes(opensim), opensim[3:]
    lateral, anterior, superior = axes
    forces = np.linalg.solve(axes.T, loads[3:])

    # With the FMU's translations held, flexion and the second angle carry the origin along.
    by_flexion = loads[3:] @ np.cross(origin, lateral)
    by_second = -forces[2] * (np.cross(anterior, superior) @ origin)
    return np.concatenate([loads[:3] + np.array([by_flexion, by_second, 0]), forces])


def body_wrench(opensim: Array, loads: Array) -> Array:
    """OpenSim's generalised forces as a force and a moment at the body's origin, in the body's frame."""
    rotation_axes = translation_axes(opensim) * [[-1], [1], [1]]
    moment = np.linalg.solve(rotation_axes, loads[:3])
    body_from_femur = femur_from_body(opensim).T
    return np.concatenate([body_from_femur @ loads[3:], body_from_femur @ moment])
