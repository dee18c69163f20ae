"""The conversion of poses and loads between OpenSim and the FMU."""

import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy.spatial.transform import Rotation

from jointfmu.gait.closed_loop import conversion

STEP = 1e-6


@pytest.fixture(params=range(3))
def pose_and_loads(request):
    random = np.random.default_rng(request.param)
    return random.uniform(-1, 1, 6) * [2, 0.5, 0.8, 0.05, 0.05, 0.05], random.normal(size=6) * np.repeat([20, 900], 3)


def test_at_a_right_angle_anterior_is_down_the_femur_and_superior_is_forward():
    fmu = conversion.fmu_coordinates(np.array([np.pi / 2, 0, 0, 0.001, -0.002, 0.003]))
    assert_allclose(fmu, [np.pi / 2, 0, 0, 0.003, 0.002, 0.001], atol=1e-15)


def test_coordinates_convert_there_and_back(pose_and_loads):
    pose, _ = pose_and_loads
    assert_allclose(conversion.opensim_coordinates(conversion.fmu_coordinates(pose)), pose, atol=1e-14)


def test_loads_do_the_same_work_on_either_side(pose_and_loads):
    pose, loads = pose_and_loads
    fmu, converted = conversion.fmu_coordinates(pose), conversion.fmu_loads(pose, loads)
    for load, nudge in zip(converted, STEP * np.eye(6), strict=True):
        motion = conversion.opensim_coordinates(fmu + nudge) - conversion.opensim_coordinates(fmu - nudge)
        assert load == pytest.approx(loads @ motion / (2 * STEP), abs=1e-6)


def test_the_body_wrench_does_the_work_of_the_generalised_forces(pose_and_loads):
    pose, loads = pose_and_loads
    wrench, rotation = conversion.body_wrench(pose, loads), conversion.femur_from_body(pose)
    for load, nudge in zip(loads, STEP * np.eye(6), strict=True):
        turn = Rotation.from_matrix(rotation.T @ conversion.femur_from_body(pose + nudge)).as_rotvec()
        assert load == pytest.approx(wrench @ np.concatenate([rotation.T @ nudge[3:], turn]) / STEP, abs=1e-6)
