"""Loading, exporting, simulating, sweeping and stepping, against the FMU and the command."""

import io
import multiprocessing
import pickle
import shutil
import zipfile

import fmpy
import numpy as np
import pandas as pd
import pytest
from fmpy.fmi2 import FMU2Slave
from fmpy.validation import validate_fmu
from numpy.testing import assert_allclose, assert_array_equal
from pandas.testing import assert_frame_equal
from support import JOINTFMU, run

import jointfmu

TIMES = np.linspace(0, 0.2, 21)
BEND = {"time": TIMES, "flexion.target": 3 * TIMES, "superior.load": 50 + 1000 * TIMES}


def started(model, folder, values):
    """The model's FMU in FMPy, initialised, and its variables' references."""
    description = fmpy.read_model_description(model.export(folder / "own.fmu"))
    identifier = description.coSimulation.modelIdentifier
    references = {own.name: own.valueReference for own in description.modelVariables}
    unpacked = fmpy.extract(folder / "own.fmu", folder / "own")
    fmu = FMU2Slave(guid=description.guid, modelIdentifier=identifier, unzipDirectory=unpacked)
    fmu.instantiate()
    fmu.setReal([references[name] for name in values], list(values.values()))
    fmu.enterInitializationMode()
    fmu.exitInitializationMode()
    return fmu, lambda names: [references[name] for name in names]


@pytest.mark.parametrize(
    ("name", "inputs"),
    [
        ("knee", BEND),
        ("whole-knee", BEND | {"tendon.quadriceps.force": 2000 * TIMES}),
        ("wrist", {"time": TIMES / 10, "tendon.FCR.force": 50 * TIMES}),
    ],
)
def test_a_simulation_equals_the_fmus_to_the_bit(name, inputs, tmp_path):
    model, table = jointfmu.load(name), pd.DataFrame(inputs).set_index("time")
    result = model.simulate(table)
    outputs = list(model.variables.query("kind == 'output'").index)
    assert set(result) == {*inputs, *outputs}
    fmu, find = started(model, tmp_path, table.iloc[0].to_dict())
    rows = [fmu.getReal(find(outputs))]
    for time, duration, values in zip(table.index, np.diff(table.index), table.to_numpy()[1:], strict=False):
        fmu.setReal(find(table), values)
        fmu.doStep(time, duration)
        rows.append(fmu.getReal(find(outputs)))
    assert_array_equal(result[outputs], rows)


def test_a_jacobian_equals_the_fmus_and_predicts_a_small_step(knee, tmp_path):
    values, outputs = {"superior.load": 300, "anterior.load": 80}, ["anterior.value", "contact.medial.force"]
    inputs, joint = ["anterior.load", "flexion.target", "ligament.ACL_am.stiffness"], knee.instantiate(values)
    slopes = joint.jacobian(outputs, inputs)
    fmu, find = started(knee, tmp_path, values)
    assert_array_equal(slopes.T, [fmu.getDirectionalDerivative(find(outputs), [own], [1]) for own in find(inputs)])
    before, joint["anterior.load"] = joint.read(outputs), 81
    joint.step(0.01)
    assert_allclose(joint.read(outputs) - before, slopes["anterior.load"], rtol=0.05)


def test_units_steps_and_targets_are_read_as_the_command_reads_them(knee, tmp_path):
    inputs = pd.DataFrame({"time [ms]": [0, 105], "flexion.target [deg]": [0, 30], "varus.target [deg]": [0, 2]})
    inputs.to_csv(tmp_path / "in.csv", index=False)
    run(JOINTFMU, "simulate", "knee", "-i", tmp_path / "in.csv", "--step=0.01", "-o", tmp_path / "theirs.csv")
    result = knee.simulate(inputs, step=0.01)
    assert result["varus.value"].iloc[-1] == pytest.approx(np.radians(2))
    result.save(tmp_path / "ours.csv")
    ours, theirs = (pd.read_csv(tmp_path / f"{own}.csv") for own in ("ours", "theirs"))
    assert_frame_equal(ours, theirs, check_dtype=False, rtol=1e-7, atol=1e-7)


def test_a_long_run_equals_single_steps_and_keeps_the_outputs_that_were_asked_for(knee):
    times = np.arange(700) / 1000
    result = knee.simulate({"time": times, "flexion.target": times}, outputs=["contact.*.force", "varus.value"])
    assert list(result)[2:] == [f"contact.{own}.force" for own in ("medial", "lateral", "intercondylar")] + [
        "varus.value"
    ]
    joint = knee.instantiate()
    for time, duration in zip(times[1:], np.diff(times), strict=True):
        joint["flexion.target"] = time
        joint.step(duration)
    assert joint["varus.value"] == result["varus.value"].iloc[-1] == result.joint()["varus.value"]
    assert result.joint(300)["varus.value"] == result["varus.value"][300]


def test_rollback_replays_to_the_bit_in_any_joint_of_the_model(knee):
    joint = knee.instantiate({"superior.load": 50, "quasi_static": False})
    joint["flexion.target"] = 0.01
    joint.step(0.01)
    saved, ends = pickle.loads(pickle.dumps(joint.save())), []
    for own in (joint, joint, pickle.loads(pickle.dumps(knee)).instantiate()):
        own.restore(saved)
        own["anterior.load"] = 40
        own.step(0.01)
        ends.append([own.time, *own.read()])
    assert ends[0] == ends[1] == ends[2]
    with pytest.raises(jointfmu.InputError, match="belongs to another"):
        jointfmu.load("knee", side="left").instantiate().restore(saved)


def test_a_pressure_map_adds_up_to_the_contacts_outputs(whole):
    joint = whole.instantiate({"superior.load": 800})
    for contact in ("medial", "lateral_meniscus_tibia"):
        found = joint.pressure_map(contact)
        assert found.points.shape == (len(found.areas), 3)
        assert found.pressures.max() == pytest.approx(joint[f"contact.{contact}.peak_pressure"], rel=1e-3)
        loads = found.pressures * found.areas
        centre = joint.read(f"contact.{contact}.centre.*")
        assert_allclose(loads @ found.points / loads.sum(), centre, atol=1e-5)
        mean = joint[f"contact.{contact}.mean_pressure"]
        assert loads.sum() == pytest.approx(mean * joint[f"contact.{contact}.area"], rel=1e-3)


def test_a_sweep_equals_fresh_joints_on_any_number_of_threads(knee):
    cases = pd.DataFrame({"anterior.load": np.linspace(-100, 100, 12), "ligament.ACL_am.stiffness": 4000.0})
    cases.index = [f"case {number}" for number in range(12)]
    result = knee.sweep(cases, threads=3)
    assert (result["status"] == "ok").all()
    assert_frame_equal(pd.DataFrame(result), pd.DataFrame(knee.sweep(cases, threads=1)), check_exact=True)
    fresh = knee.instantiate(cases.loc["case 7"].to_dict()).read()
    assert_array_equal(result.loc["case 7", fresh.index], fresh)


def test_a_sweep_marks_its_failures_and_warns_once(knee):
    cases = {"anterior.load": [50, 1e5] * 10 + [0], "ligament.ACL_am.stiffness": [5e3] * 20 + [-1]}
    with pytest.warns(jointfmu.JointWarning, match="11 of 21 cases failed") as caught:
        result = knee.sweep(cases, outputs="anterior.value")
    assert [warning.filename for warning in caught] == [__file__]
    assert set(result["status"][1:20:2]) <= {"dislocated", "crushed"}
    assert result["status"][20] == "refused" and "ACL_am.stiffness" in result["message"][20]
    assert (result["anterior.value"].notna() == (result["status"] == "ok")).all()
    assert "This page has 10 of" in result.report().html


def test_cut_side_and_remove_give_the_commands_fmu(tmp_path):
    model = jointfmu.load("whole-knee", side="left", cut="ACL", remove=["medial_meniscus"])
    model.with_values({"flexion.target [deg]": 30}).export(tmp_path / "ours.fmu", fmi=3, interface="me")
    options = ["--side=left", "--cut=ACL", "--remove=medial_meniscus", "--set=flexion.target=30deg"]
    run(JOINTFMU, "export", "whole-knee", *options, "--fmi=3", "--interface=me", "-o", tmp_path / "theirs.fmu")
    ours, theirs = (zipfile.ZipFile(tmp_path / f"{own}.fmu") for own in ("ours", "theirs"))
    for name in ("modelDescription.xml", "resources/model.bin"):
        assert ours.read(name) == theirs.read(name)
    assert validate_fmu(str(tmp_path / "ours.fmu")) == []
    assert (model["flexion.target"], model["ligament.ACL_am.stiffness"]) == (0, 0)


def test_a_scaled_joint_is_similar_to_its_original(knee):
    """With stiffnesses and forces scaled as areas, angles and pressures stay, and lengths scale."""
    stiffnesses = {name: 1.44 * knee[name] for name in knee.variables.index if name.endswith(".stiffness")}
    small = knee.instantiate({"superior.load": 500, "flexion.target": 0.5})
    large = jointfmu.load("knee", scale=1.2).instantiate(stiffnesses | {"superior.load": 720, "flexion.target": 0.5})
    assert large["ligament.ACL_am.length"] == pytest.approx(1.2 * small["ligament.ACL_am.length"], rel=2e-3)
    assert large["contact.medial.peak_pressure"] == pytest.approx(small["contact.medial.peak_pressure"], rel=0.02)
    assert large["internal_rotation.value"] == pytest.approx(small["internal_rotation.value"], abs=5e-3)


def last_force(model):
    result = model.simulate(BEND)
    return result["contact.medial.force"].iloc[-1], result.report().html, jointfmu.load("knee").name


@pytest.mark.parametrize("method", ["spawn", "fork"])
def test_a_pickled_model_works_in_another_process_without_its_file(method, tmp_path):
    jointfmu.run("new", "knee", tmp_path / "own")
    model = jointfmu.load(tmp_path / "own", cut="PCL").with_values({"anterior.load": 20})
    shutil.rmtree(tmp_path / "own")
    assert (
        pickle.loads(pickle.dumps(model)).fingerprint
        == model.fingerprint
        != model.with_values({"anterior.load": 21}).fingerprint
    )
    expected = last_force(model)
    with multiprocessing.get_context(method).Pool(1) as pool:
        assert pool.apply_async(last_force, [model]).get(timeout=300) == expected


def test_a_result_is_a_frame_that_shows_its_report(knee, tmp_path):
    result = knee.simulate(BEND)
    assert isinstance(result, pd.DataFrame)
    assert "<iframe" in result._repr_html_() and "&lt;svg" in result._repr_html_()
    for plain in (result.head(), result * 2, result[["time"]], pickle.loads(pickle.dumps(result))):
        assert type(plain) is pd.DataFrame
    assert_array_equal(pd.read_csv(io.StringIO(result.to_csv()))["time"].round(9), TIMES.round(9))
    result.report().save(tmp_path / "page.html")
    assert "Contact forces" in (tmp_path / "page.html").read_text()


@pytest.mark.parametrize("fuse", [["radius", "lunate"], [["radius", "lunate"]], "radius,lunate"])
def test_a_fused_bone_stays_where_it_is(fuse):
    wrist = jointfmu.load("wrist", fuse=fuse)
    result = wrist.sweep({"flexion.target": [0, 0.3]}, outputs="*.pose.qz")
    assert result["lunate.pose.qz"].nunique() == 1 < result["capitate.pose.qz"].nunique()
