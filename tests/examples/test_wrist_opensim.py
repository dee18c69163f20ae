"""OpenSim's muscles in closed loop with the wrist."""

import subprocess

import numpy as np
import pytest
from running import JOINTFMU, read_csv, refusal, succeed

SCRIPT = "wrist_opensim/lift.py"


@pytest.fixture(scope="module")
def fmu(tmp_path_factory):
    path = tmp_path_factory.mktemp("wrist") / "wrist.fmu"
    subprocess.run([JOINTFMU, "export", "wrist", "-o", path], check=True, capture_output=True)
    return path


def lift(fmu, folder, *options):
    succeed(SCRIPT, fmu, "-o", folder / "lift.csv", *options)
    return read_csv(folder / "lift.csv")


@pytest.fixture(scope="module")
def whole(fmu, tmp_path_factory):
    return lift(fmu, tmp_path_factory.mktemp("whole"))


def at(run, name, time):
    return np.interp(time, run["time"], run[name])


def test_the_hand_drops_is_lifted_and_clenches(whole):
    level, dropped, lifted = np.degrees(at(whole, "flexion.value", [0.2, 0.6, 1.1]))
    assert abs(level) < 15
    assert dropped > 25
    assert lifted < -20
    assert whole["contact.radius_scaphoid.force"][-1] + whole["contact.radius_lunate.force"][-1] > 200
    assert not whole["solver.jumps"].any()


def test_the_wrist_carries_the_hands_weight(whole):
    late = whole["time"] > 1.4
    weight = 0.45 * 9.81 * 0.065 * np.cos(whole["flexion.value"][late]) * np.cos(whole["ulnar_deviation.value"][late])
    assert whole["flexion.reaction"][late].mean() == pytest.approx(weight.mean(), rel=0.2)


def test_a_heavier_hand_sags_and_the_stretched_extensors_pull_harder(fmu, whole, tmp_path):
    heavy = lift(fmu, tmp_path, "--mass", 0.9, "--stop", 0.2)
    assert heavy["flexion.value"][-1] > at(whole, "flexion.value", 0.2) + np.radians(5)
    assert heavy["tendon.ECRB.force"][-1] > 1.1 * at(whole, "tendon.ECRB.force", 0.2)


def test_half_the_step_gives_the_same_motion(fmu, whole, tmp_path):
    fine = lift(fmu, tmp_path, "--step", 0.002, "--stop", 0.45)
    assert np.degrees(np.abs(fine["flexion.value"] - at(whole, "flexion.value", fine["time"]))).max() < 1


def test_a_file_that_is_no_fmu_is_refused(tmp_path):
    assert "is not an FMU" in refusal(SCRIPT, tmp_path / "none.fmu", "-o", tmp_path / "lift.csv")
