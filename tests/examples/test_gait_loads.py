"""The open-loop example, on its synthetic stride and on ordinary OpenSim output."""

import re

import numpy as np
import pytest
from numpy.testing import assert_allclose
from research_data import data
from running import EXAMPLES, is_png, read_csv, read_sto, refusal, succeed, write_sto
from scipy.signal import find_peaks

SCRIPT = "gait_loads/knee_loads.py"
KINEMATICS = EXAMPLES / "gait_loads" / "synthetic_kinematics.mot"
REACTION = EXAMPLES / "gait_loads" / "synthetic_reaction.sto"


def assert_two_peaks_with_more_on_the_medial_side(outputs):
    medial, lateral = outputs["contact.medial.force"], outputs["contact.lateral.force"]
    peaks, _ = find_peaks(medial + lateral, height=1400, prominence=500)
    assert len(peaks) == 2
    assert (medial[peaks] > lateral[peaks]).all()
    assert medial.sum() > lateral.sum()


@pytest.fixture(scope="module")
def synthetic(tmp_path_factory):
    folder = tmp_path_factory.mktemp("synthetic")
    assert "Synthetic" in succeed(SCRIPT, "-o", folder).stdout
    assert is_png(folder / "loads.png")
    return read_csv(folder / "outputs.csv")


def test_the_synthetic_stride_has_the_two_peaks_of_stance(synthetic):
    assert_two_peaks_with_more_on_the_medial_side(synthetic)


def test_the_knee_holds_the_gait2392_stride(tmp_path):
    kinematics, reaction = data("gait2392/subject01_walk1_ik.mot"), data("gait2392/knee_reaction.sto")
    succeed(SCRIPT, "--kinematics", kinematics, "--reaction", reaction, "-o", tmp_path)
    outputs, given = read_csv(tmp_path / "outputs.csv"), read_sto(reaction)
    assert_allclose(outputs["time"], given["time"], atol=1e-5)
    assert outputs["flexion.value"].max() > 60
    assert_allclose(outputs["tibia.wrench.fy"], given["knee_r_on_tibia_r_in_tibia_r_fy"], atol=0.01)

    # Holding flexion takes a moment too, but none about the varus axis, from which the tibia has turned.
    turn = np.radians(outputs["internal_rotation.value"])
    carried = outputs["tibia.wrench.mx"] * np.cos(turn) + outputs["tibia.wrench.mz"] * np.sin(turn)
    assert_allclose(carried, given["knee_r_on_tibia_r_in_tibia_r_mx"] * np.cos(turn), atol=0.01)
    assert_two_peaks_with_more_on_the_medial_side(outputs)


def test_the_knee_says_when_that_strides_shear_and_torque_overwhelm_it(tmp_path):
    kinematics, reaction = data("gait2392/subject01_walk1_ik.mot"), data("gait2392/knee_reaction.sto")
    arguments = ["--kinematics", kinematics, "--reaction", reaction, "--all-loads", "-o", tmp_path]
    message = refusal(SCRIPT, *arguments)
    assert "the tibia" in message
    assert not (tmp_path / "outputs.csv").exists()
    last = re.search(r"--stop ([\d.]+)", message)[1]
    succeed(SCRIPT, *arguments, "--stop", last)
    assert read_csv(tmp_path / "outputs.csv")["time"][-1] == pytest.approx(float(last))


def test_a_mirrored_stride_in_radians_with_positive_flexion_loads_a_left_knee_alike(synthetic, tmp_path):
    angles, loads = read_sto(KINEMATICS), read_sto(REACTION)
    angles = {"time": angles["time"], "knee_angle_l": -np.radians(angles["knee_angle_r"])}
    loads = {
        name.replace("_r_", "_l_"): -values if name.endswith(("fz", "mx", "my")) else values
        for name, values in loads.items()
    }
    kinematics, reaction = write_sto(tmp_path / "a.mot", angles, "no"), write_sto(tmp_path / "b.sto", loads)
    succeed(SCRIPT, "--kinematics", kinematics, "--reaction", reaction, "--side", "left", "-o", tmp_path)
    left = read_csv(tmp_path / "outputs.csv")
    for name in ("flexion.value", "contact.medial.force", "contact.lateral.force"):
        assert_allclose(left[name], synthetic[name], rtol=1e-3, atol=0.5)


def test_all_loads_adds_shear_and_torque(synthetic, tmp_path):
    succeed(SCRIPT, "--all-loads", "-o", tmp_path)
    outputs, given = read_csv(tmp_path / "outputs.csv"), read_sto(REACTION)
    assert np.abs(synthetic["tibia.wrench.fx"]).max() < 0.1
    for part in ("fx", "fz", "my"):
        assert_allclose(outputs[f"tibia.wrench.{part}"], given[f"knee_r_on_tibia_r_in_tibia_r_{part}"], atol=0.1)


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("in_tibia_r", "in_ground", "express_in_frame"),
        ("\n0.04\t", "\n0.04\tx", "bad.sto:11: "),
        ("\n0.04\t", "\n0.01\t", "bad.sto:11: time does not increase"),
        ("\n1.10\t", "\n1.50\t", "covers 0 to 1.1 s"),
        ("\t-", "\t", "pulls the knee apart"),
    ],
)
def test_a_bad_reaction_is_refused_with_its_cause(tmp_path, old, new, complaint):
    (tmp_path / "bad.sto").write_text(REACTION.read_text().replace(old, new))
    more = ["--reaction", tmp_path / "bad.sto", "-o", tmp_path / "out"]
    assert complaint in refusal(SCRIPT, "--kinematics", KINEMATICS, *more)
    assert not (tmp_path / "out").exists()
