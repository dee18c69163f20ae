"""Protocols, calibration and the other subcommands, against the command itself."""

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose
from support import JOINTFMU, data, run

import jointfmu


def test_a_protocol_gives_the_commands_table_in_si_and_prints_nothing(tmp_path, capfd, monkeypatch):
    monkeypatch.chdir(tmp_path)
    jointfmu.run("new", "knee", "own")
    changes = {"ligament.PCL_al.reference_strain": 0.01, "contact.medial.modulus": 6e6, "start_settled": True}
    model = jointfmu.load("own", side="left", cut=["ACL"]).with_values(changes)
    monkeypatch.chdir("own")
    result = model.protocol("laxity", force=80, angles=[20, 40])
    assert capfd.readouterr() == ("", "")

    options = ["--side=left", "--cut=ACL", "--force=80", "--angles=20,40"]
    options += [f"--set={name}={value}" for name, value in changes.items()]
    assert result.summary == run(JOINTFMU, "protocol", ".", "laxity", *options, "-o", "theirs.csv").stdout
    theirs = pd.read_csv("theirs.csv")
    assert_allclose(result["anterior.value"], theirs["anterior.value [mm]"] / 1e3)
    assert_allclose(result["flexion.value"], np.radians(theirs["flexion.value [deg]"]))
    assert list(result["trial"]) == list(theirs["trial"])
    assert "jointfmu protocol" in result.report().html and "<iframe" in result._repr_html_()


def test_calibration_to_a_frame_recovers_a_changed_ligament(knee, tmp_path):
    name = "ligament.ACL_am.reference_strain"
    truth = knee.with_values({name: knee[name] - 0.03})
    cases = {"flexion.target": np.repeat([0.3, 0.8, 1.3], 2), "anterior.load": [60, 130] * 3}
    measured = truth.sweep(cases, outputs="anterior.value").drop(columns=["status", "message"])
    found = knee.calibrate(measured, tmp_path, fit="ACL_am.reference_strain", no_offsets=True, folds=0, starts=1)
    assert found.model[name] == pytest.approx(truth[name], abs=0.003)
    assert (len(found.parameters), "<iframe" in found._repr_html_()) == (1, True)
    assert len(found.trials) == 6


def test_the_commands_warnings_become_pythons(tmp_path, capfd):
    with pytest.warns(jointfmu.JointWarning, match="varus.target has no effect"):
        jointfmu.run("simulate", "knee", set={"varus.target": "2deg"}, stop=0, output=tmp_path / "out.csv")
    assert capfd.readouterr() == ("", "")


def test_a_command_that_cannot_solve_raises_a_solver_error():
    with pytest.raises(jointfmu.SolverError, match="initialisation failed"):
        jointfmu.run("simulate", "knee", set={"superior.load": -1e5}, stop=0)


def test_building_names_a_mesh_that_cannot_be_read(tmp_path):
    with pytest.raises(jointfmu.InputError, match=r"femur\.stl: cannot read"):
        jointfmu.build("knee", tmp_path / "subject", femur="femur.stl", tibia="tibia.stl", side="left")


@pytest.mark.long
@pytest.mark.filterwarnings("ignore::jointfmu.JointWarning")
def test_a_knee_built_from_two_bones_bears_load(tmp_path, capfd):
    bones = {bone: data(f"knee-smith/Geometry/smith2019-R-{bone}-bone.stl") for bone in ("femur", "tibia")}
    joint = jointfmu.build("knee", tmp_path / "subject", **bones, side="right").instantiate({"superior.load": 500})
    assert joint.read("contact.*.force").sum() > 500
    assert (tmp_path / "subject/insertions.csv").exists()
    assert capfd.readouterr() == ("", "")
