"""Typed errors, with the command's messages."""

import pickle

import numpy as np
import pandas as pd
import pytest

import jointfmu
from jointfmu import InputError, ModelError, SolverError, UnknownNameError

SLIP = "flexoin.target"


@pytest.mark.parametrize(
    "call",
    [
        lambda knee: knee[SLIP],
        lambda knee: knee.with_values({SLIP: 0}),
        lambda knee: knee.instantiate({SLIP: 0}),
        lambda knee: knee.instantiate()[SLIP],
        lambda knee: knee.instantiate().update({SLIP: 0}),
        lambda knee: knee.instantiate().jacobian("varus.value", SLIP),
        lambda knee: knee.simulate({"time": [0, 1], SLIP + " [deg]": 0}),
        lambda knee: knee.simulate({"time": [0, 1]}, outputs=SLIP),
        lambda knee: knee.sweep({SLIP: [0]}),
    ],
)
def test_a_misspelt_name_suggests_the_right_one(knee, call):
    with pytest.raises(UnknownNameError, match=r"did you mean flexion\.target") as caught:
        call(knee)
    assert pickle.loads(pickle.dumps(caught.value)).suggestion == "flexion.target"


@pytest.mark.parametrize(
    ("table", "message"),
    [
        ({"flexion.target": [0, 1]}, "need one column `time`"),
        ({"time": []}, "no rows"),
        ("loads.csv", "must be a DataFrame"),
        ({"time": [0, 1], "varus.load": [0, 1, 2]}, "do not make a table"),
        ({"time": [0, 1, 1]}, "row 2: time must increase"),
        ({"time": pd.to_timedelta([0, 1], "s")}, "time must be numbers"),
        ({"time": [0, 1], "varus.load": [0, np.nan]}, "row 1: varus.load is nan"),
        ({"time": [0, 1], "varus.load": ["0", "a lot"]}, "varus.load must be numbers"),
        ({"time": [0, 1], "flexion.target": [0, 90]}, r'write "flexion.target \[deg\]"'),
        ({"time": [0, 1], "flexion.target [mm]": [0, 9]}, r"flexion.target: the unit \[mm\] does not fit"),
        ({"time": [0, 1], "varus.load": 0, "varus.load [N.m]": 0}, "two columns are named varus.load"),
        ({"time": [0, 1], "varus.value": 0}, "is an output"),
        ({"time": [0, 1], "varus.prescribed": 0.5}, "true or false"),
        ({"time": [0, 1], "gravity.y": [0, -9.8]}, "fixed during a run, but its column changes at 1 s"),
        ({"time": [0, 1], "contact.medial.modulus": [1e6, -1]}, "the step to 1 s failed: contact.medial.modulus"),
    ],
)
def test_a_bad_table_is_refused_with_its_cause(knee, table, message):
    with pytest.raises(InputError, match=message):
        knee.simulate(table)


@pytest.mark.parametrize(
    ("call", "kind", "message"),
    [
        (lambda _: jointfmu.load("whole-kne"), ModelError, "whole-knee"),
        (lambda _: jointfmu.load("knee", cut="XCL"), UnknownNameError, "starts with XCL"),
        (lambda _: jointfmu.load("whole-knee", remove="patela"), ModelError, "patella"),
        (lambda _: jointfmu.load("knee", scale=100), ModelError, "from 0.5 to 2"),
        (lambda knee: knee.simulate({"time": [0, 1]}, step=1e-9), InputError, "500000 steps at most"),
        (lambda knee: knee.sweep({"time": [0]}), InputError, "`simulate` takes"),
        (lambda knee: knee.instantiate().pressure_map("inner"), UnknownNameError, "has medial, lateral"),
        (lambda knee: knee.instantiate().update({"gravity.y": 1}), InputError, "fixed during a run"),
        (lambda knee: knee.instantiate().step(-1), InputError, "step size"),
        (lambda knee: knee.instantiate().jacobian("varus.value", "varus.rate"), InputError, "is an output"),
        (lambda knee: knee.protocol("laxity", forse=100), InputError, "similar argument exists: '--force'$"),
        (lambda knee: knee.protocol("laxty"), InputError, "laxity"),
        (lambda knee: knee.export("knee.fmu", fmi=4), InputError, "possible values: 2, 3"),
    ],
)
def test_each_fault_has_its_class(knee, call, kind, message):
    with pytest.raises(kind, match=message):
        call(knee)


def test_a_fault_in_a_model_file_names_its_line(tmp_path):
    jointfmu.run("new", "knee", tmp_path)
    path = tmp_path / "model.toml"
    path.write_text(path.read_text().replace("stiffness =", "stifness =", 1))
    with pytest.raises(ModelError, match=r"model\.toml:\d+: unknown key `stifness`"):
        jointfmu.load(path)


def test_a_dislocation_gives_its_cause_and_the_rows_before_it(knee):
    with pytest.raises(SolverError, match="the step to 2 s failed") as caught:
        knee.simulate({"time": [0, 1, 2, 3], "superior.load": [0, 50, -1e5, 0]})
    assert caught.value.cause == pickle.loads(pickle.dumps(caught.value)).cause == "dislocated"
    assert list(caught.value.partial["time"]) == [0, 1]
    assert "<svg" in caught.value.partial.report().html


def test_a_joint_goes_on_after_an_error(knee):
    joint = knee.instantiate()
    joint["superior.load"] = -1e5
    with pytest.raises(SolverError):
        joint.step(0.01)
    joint["superior.load"] = 100
    joint.step(0.01)
    assert joint.time == 0.01 and joint["contact.medial.force"] > 10


def test_no_other_kind_of_file_is_replaced(knee, tmp_path):
    result, notes = knee.simulate({"time": [0]}), tmp_path / "notes"
    notes.write_text("mine")
    for write in (knee.export, result.save, result.report().save):
        with pytest.raises(InputError, match="left alone"):
            write(notes)
    assert notes.read_text() == "mine"
