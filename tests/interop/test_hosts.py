"""Other people's importers give the results of `jointfmu simulate`, and run the examples."""

import csv
import functools
import math
import os
import shutil

import numpy as np
import pytest
from driver import (
    ALL_PRESCRIBED,
    CACHE,
    HELD,
    HERE,
    JOINTFMU,
    KINDS,
    MODELS,
    ROOT,
    SECONDARY,
    Joint,
    assert_same_outputs,
    export,
    held_arguments,
    last_row,
    outputs,
    run,
    simulate,
    sudden_load,
    travel,
    unpack,
)

STEP, COUNT = 0.002, 10
VALUES = HELD | {"knee": HELD["knee"] | {"gravity.x": -9.81, "ligament.ACL_am.stiffness": 3000.0}}
every_model = pytest.mark.parametrize("model", MODELS)


def exported(model, version, interface):
    """The co-simulation wrist starts unsettled, so that the hosts are compared in motion."""
    return export(model, version, interface, *["--set=start_settled=false"] * ((model, interface) == ("wrist", "cs")))


@functools.cache
def simulated(fmu, model):
    return last_row(run(JOINTFMU, "simulate", fmu, *held_arguments(VALUES[model], STEP, COUNT)))


def expected(model, interface):
    return simulated(exported(model, 2, interface), model)


def pairs(model):
    return [f"{name}={value}" for name, value in VALUES[model].items()]


def openmodelica(*command, cwd):
    # The standard library does not come with this OpenModelica; an imported FMU needs only its connectors.
    library = cwd / "library"
    shutil.copytree(HERE / "modelica", library, dirs_exist_ok=True)
    environment = os.environ | {"OPENMODELICALIBRARY": str(library)}
    environment["PATH"] = f"{CACHE / 'openmodelica/bin'}:{os.environ['PATH']}"
    return run(*command, cwd=cwd, env=environment)


def columns(path, printed):
    assert path.exists(), printed
    with path.open() as file:
        headings, *rows = csv.reader(file, skipinitialspace=True)
    return {name: np.array([float(row[at]) for row in rows]) for at, name in enumerate(headings) if name}


@every_model
@pytest.mark.parametrize(("version", "interface"), KINDS)
def test_fmpy_equals_simulate(model, version, interface):
    fmu = export(model, version, interface)
    values = VALUES[model] | {"start_settled": (model, interface) != ("wrist", "cs")}
    result = simulate(fmu, start_values=values, stop_time=STEP * COUNT, output_interval=STEP)
    assert_same_outputs(fmu, result[-1], expected(model, interface))


@every_model
@pytest.mark.parametrize(("version", "interface"), [(2, "cs"), (2, "me"), (3, "me")])
def test_pyfmi_equals_simulate(model, version, interface, tmp_path):
    fmu = exported(model, version, interface)
    printed = run(CACHE / "pyfmi/bin/python", HERE / "pyfmi_host.py", fmu, STEP, COUNT, *pairs(model), cwd=tmp_path)
    lines = [line.split() for line in printed.splitlines() if line.startswith("output ")]
    assert_same_outputs(fmu, {name: float(value) for _, name, value in lines}, expected(model, interface))


@every_model
def test_fmi_crate_equals_simulate(model):
    fmu = exported(model, 2, "cs")
    printed = run(CACHE / "fmi-crate/debug/examples/host", fmu, STEP, COUNT, *pairs(model))
    found = {name: float(value) for name, value in map(str.split, printed.splitlines())}
    assert_same_outputs(fmu, found, expected(model, "cs"))


# The Model Exchange wrist is left out, as OMSimulator takes half a minute over it.
@pytest.mark.parametrize(
    ("model", "interface"),
    [(model, kind) for model in MODELS for kind in ["cs", "me"] if (model, kind) != ("wrist", "me")],
)
def test_omsimulator_equals_simulate(model, interface, tmp_path):
    fmu = exported(model, 2, interface)
    script = [
        'oms_newModel("m")',
        f'oms_addSystem("m.root", oms_system_{"wc" if interface == "cs" else "sc"})',
        f'oms_addSubModel("m.root.joint", "{fmu}")',
        f'oms_setFixedStepSize("m.root", {STEP})',
        f'oms_setStopTime("m", {STEP * COUNT})',
        'oms_setResultFile("m", "result.csv")',
        'oms_instantiate("m")',
        *(f'oms_setReal("m.root.joint.{name}", {value})' for name, value in VALUES[model].items()),
        *(f'assert(oms_{verb}("m") == 0)' for verb in ["initialize", "simulate", "terminate"]),
    ]
    (tmp_path / "run.lua").write_text("\n".join(script))
    result = columns(tmp_path / "result.csv", openmodelica("OMSimulator", "run.lua", cwd=tmp_path))
    found = {name.removeprefix("m.root.joint."): values[-1] for name, values in result.items()}
    assert_same_outputs(fmu, found, expected(model, interface))


# With only some of the Booleans listed, OpenModelica garbles them in another way.
SOME = [f"--only={glob}" for glob in ["*.prescribed", "*.load", "*.target", "*.reaction", "gravity.x", "*.stiffness"]]


@pytest.mark.parametrize(
    ("model", "options"),
    [*((model, []) for model in MODELS), ("knee", ALL_PRESCRIBED), ("knee", ALL_PRESCRIBED + SOME)],
)
def test_omc_equals_simulate(model, options, tmp_path):
    fmu = export(model, 2, "me", *options)
    values = {each.name: each.start for each in unpack(fmu)[1].modelVariables if each.causality == "input"}
    inputs = ", ".join(f"{name.replace('.', '_')} = {value}" for name, value in (values | VALUES[model]).items())
    script = [
        "loadModel(Modelica);",
        f'loadFile(importFMU("{fmu}", cd()));',
        f'loadString("model Held {unpack(fmu)[1].modelExchange.modelIdentifier}_me_FMU joint({inputs}); end Held;");',
        f'simulate(Held, stopTime={STEP * COUNT}, numberOfIntervals={COUNT}, outputFormat="csv", cflags="-O0");',
        "getErrorString();",
    ]
    (tmp_path / "run.mos").write_text("\n".join(script))
    result = columns(tmp_path / "Held_res.csv", openmodelica("omc", "run.mos", cwd=tmp_path))
    assert result["time"][-1] == pytest.approx(STEP * COUNT)
    found = {name: result["joint." + name.replace(".", "_")][-1] for name in outputs(fmu)}
    assert_same_outputs(fmu, found, simulated(fmu, model))


def swing_in_fmpy():
    """The Modelica example's equations, by the midpoint rule in steps of 2 ms: the angle at every fifth."""
    angle, rate, angles, weight = 1.0472, 0.0, [], 4.5 * 9.81
    with Joint(export("knee", 2, "me")) as knee:

        def acceleration(angle, rate):
            inputs = {"flexion.target": angle, "flexion.target_rate": rate, "superior.load": 150.0}
            inputs |= {"tibia.proximal_load.fx": -weight, "tibia.proximal_load.mz": -weight * 0.25 * math.cos(angle)}
            return (-knee.step(inputs)["flexion.reaction"] - 0.2 * rate) / 0.36

        knee.start()
        for _ in range(1501):
            angles.append(angle)
            middle = angle + 0.001 * rate, rate + 0.001 * acceleration(angle, rate)
            angle, rate = angle + 0.002 * middle[1], rate + 0.002 * acceleration(*middle)
    return np.array(angles[::5])


def test_leg_swings_in_omc_as_it_does_in_fmpy(tmp_path):
    shutil.copytree(ROOT / "examples/openmodelica", tmp_path, dirs_exist_ok=True)
    shutil.copy(export("knee", 2, "me"), tmp_path / "knee.fmu")
    result = columns(tmp_path / "SwingingLeg_res.csv", openmodelica("omc", "swing.mos", cwd=tmp_path))
    angle = np.degrees(np.interp(np.linspace(0, 3, 301), result["time"], result["angle"]))
    apart = np.abs(angle - np.degrees(swing_in_fmpy())).max()
    print(f"the leg swings from {angle.min():.1f} to {angle.max():.1f} deg, within {apart:.3f} deg of FMPy's")
    assert angle.max() - angle[0] > 20 and angle.max() - angle[angle.argmax() :].min() > 5, "down, and back"
    assert apart < 0.2


def test_force_element_takes_a_sudden_load_in_omc_as_it_does_in_scipy(tmp_path):
    shutil.copytree(ROOT / "examples/openmodelica", tmp_path, dirs_exist_ok=True)
    fmu = export("knee", 2, "me", *ALL_PRESCRIBED, "--only=[!f]*.target*", "--only=*.reaction")
    shutil.copy(fmu, tmp_path / "knee.fmu")
    explicit = ["./SuddenLoad", "-s=gbode", "-gbm=dopri45", "-initialStepSize=0.1"]
    for command in [["omc", "load.mos"], explicit]:
        printed = openmodelica(*command, cwd=tmp_path)
        result = columns(tmp_path / "SuddenLoad_res.csv", printed)
        assert result["time"][-1] == 1 and "simulation finished successfully" in printed, printed
        loaded = result["time"] >= 0.5
        found = np.array([result[f"q[{at + 1}]"][loaded] for at in range(len(SECONDARY))])
        apart = travel(found - sudden_load("knee", "RK45")[0].sol(result["time"][loaded])[: len(SECONDARY)])
        print(f"{printed.count('Discard')} discards; within {1e6 * apart:.2f} um of RK45")
        assert apart < 2e-6
    assert "Discard" in printed, "the explicit solver's first step is too long"


def test_rig_and_knee_balance_each_other_in_omsimulator(tmp_path):
    shutil.copytree(ROOT / "examples/omsimulator", tmp_path, dirs_exist_ok=True)
    shutil.copy(export("knee", 2, "cs"), tmp_path / "knee.fmu")
    quickly = ["-d=gendebugsymbols", "--fmuRuntimeDepends=none"]
    assert "Rig.fmu" in openmodelica("omc", *quickly, "rig.mos", cwd=tmp_path)
    result = columns(tmp_path / "loop.csv", openmodelica("OMSimulator", "loop.lua", cwd=tmp_path))
    angle, moment = (result[f"loop.root.knee.flexion.{name}"][-1] for name in ["value", "reaction"])
    assert abs(moment) > 1
    assert 20 * (1 - angle) == pytest.approx(moment, abs=0.01)
