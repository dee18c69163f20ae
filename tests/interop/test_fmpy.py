"""The exported knee and wrist, as FMPy sees and drives them."""

import functools
import math
import sys

import numpy as np
import pytest
from driver import HELD, KINDS, MODELS, ROOT, SCRATCH, Joint, export, run, simulate
from fmpy.fmi1 import FMICallException
from fmpy.validation import validate_fmu
from research_data import data

every_kind = pytest.mark.parametrize(("version", "interface"), KINDS)
every_model = pytest.mark.parametrize("model", MODELS)
TRANSLATIONS = ["lateral.value", "anterior.value", "superior.value"]
ROTATIONS = ["varus.value", "internal_rotation.value"]


# The wrist takes FMPy seconds to validate, and its example validates a third kind.
@pytest.mark.parametrize(
    "kind", [*(("knee", *kind) for kind in KINDS), ("wrist", 3, "cs"), ("wrist", 2, "me"), ("whole-knee", 2, "cs")]
)
def test_validate_fmu_and_the_official_schemas_report_nothing(kind):
    assert validate_fmu(str(export(*kind))) == []


@every_model
@pytest.mark.parametrize("interface", ["cs", "me"])
def test_both_versions_give_the_same_bits(model, interface):
    def history(version):
        with Joint(export(model, version, interface)) as joint:
            joint.start(HELD[model])
            return [joint.step({name: value * (1 + n / 50) for name, value in HELD[model].items()}) for n in range(20)]

    two = history(2)
    assert two == history(3)
    assert two[0] != two[-1]


@every_kind
def test_with_no_input_set_the_knee_starts_settled(version, interface):
    with Joint(export("knee", version, interface)) as joint:
        first = joint.start().read()
        later = joint.step(size=1.0)
    assert first["solver.residual"] < 0.01
    assert first["flexion.value"] == 0
    assert first["contact.medial.force"] + first["contact.lateral.force"] > 1
    assert max(abs(first[f"tibia.wrench.f{axis}"]) for axis in "xyz") < 0.01
    assert max(abs(later[name] - first[name]) for name in TRANSLATIONS + ROTATIONS) < 1e-6


@functools.cache
def flex(model, *options):
    """0° to 120° and back in steps of 1°, under 50 N, through FMPy's own simulation loop."""
    columns = [("time", float), ("flexion.target", float), ("superior.load", float)]
    signals = np.array([(0, 0, 50), (120, math.radians(120), 50), (240, 0, 50), (241, 0, 50)], dtype=columns)
    # FMPy feeds a step its starting inputs, so the outputs lag by one row.
    return simulate(export(model, 2, "cs", *options), input=signals, stop_time=241, output_interval=1)[1:]


@pytest.fixture(scope="module")
def knees():
    run("cargo", "run", "--quiet", "--example", "research_knees", "--", data(), SCRATCH, cwd=ROOT)
    # The literature's strain leaves this specimen's PCL so tight that it dislocates the knee at 113°.
    # This is the strain that calibration finds, which takes too long to repeat here.
    denver = [SCRATCH / "denver/model.toml", "--set=ligament.PCL_al.reference_strain=-0.42"]
    return {"built-in": ["knee"], "lenhart": [SCRATCH / "lenhart/model.toml"], "denver": denver}


@pytest.mark.parametrize("knee", ["built-in", "lenhart", "denver"])
def test_knee_flexes_to_120_degrees_and_back_under_50_newtons(knees, knee):
    result = flex(*knees[knee])
    assert np.degrees(result["flexion.value"]) == pytest.approx([*range(120), *range(120, -1, -1)], abs=1e-9)
    print(f"{knee}: largest residual {result['solver.residual'].max():.1e} N")
    assert result["solver.residual"].max() < 0.01
    assert (result["contact.medial.force"] + result["contact.lateral.force"]).min() > 25


def test_fitted_knee_moves_like_the_full_meshes_up_to_90_degrees(knees):
    def apart(names):
        return max(np.abs(flex("knee")[name] - flex(*knees["lenhart"])[name])[:91].max() for name in names)

    print(f"apart by {1e3 * apart(TRANSLATIONS):.2f} mm and {math.degrees(apart(ROTATIONS)):.2f} deg")
    assert apart(TRANSLATIONS) < 1e-3
    assert apart(ROTATIONS) < math.radians(3)


@every_kind
def test_cutting_the_acl_in_mid_run_acts_at_once(version, interface):
    with Joint(export("knee", version, interface)) as joint:
        intact = joint.start({"flexion.target": math.radians(30), "anterior.load": 100.0}).step()
        bundles = [name.removesuffix(".force") for name in intact if "ACL_" in name and name.endswith(".force")]
        cut = joint.step({f"{bundle}.stiffness_change": -1.0 for bundle in bundles})
    assert sum(intact[f"{bundle}.force"] for bundle in bundles) > 50
    assert all(cut[f"{bundle}.force"] == 0 for bundle in bundles)
    assert cut["anterior.value"] > intact["anterior.value"] + 2e-3


@every_model
@every_kind
def test_rollback_replays_bit_for_bit(model, version, interface):
    def onwards(joint):
        return [joint.step({name: value * (1 + n / 20) for name, value in HELD[model].items()}) for n in range(8)]

    fmu = export(model, version, interface)
    with Joint(fmu) as joint, Joint(fmu) as other:
        joint.start(HELD[model]).step({name: value * 0.9 for name, value in HELD[model].items()})
        saved = joint.save()
        first = onwards(joint)
        joint.restore(saved)
        assert onwards(joint) == first
        other.restore((other.on_state("deserialize", joint.on_state("serialize", saved[0])), saved[1]))
        assert onwards(other) == first


BAD_VALUES = [
    ({"flexion.target": math.nan}, ["flexion.target", "NaN"]),
    ({"ligament.ACL_am.stiffness_change": -2.0}, ["ligament.ACL_am.stiffness_change", "at least -1"]),
    ({"ligament.ACL_am.strain_offset": -5.0}, ["ligament.ACL_am", "above -1"]),
]


# Model Exchange discards an impossible load; see test_solvers.py.
@pytest.mark.parametrize(
    ("version", "interface", "inputs", "words"),
    [(*kind, *case) for kind in KINDS for case in BAD_VALUES]
    + [(version, "cs", {"anterior.load": 1e5}, ["tibia", "anterior"]) for version in [2, 3]],
)
def test_bad_input_gets_a_clear_error_and_the_instance_recovers(version, interface, inputs, words):
    with Joint(export("knee", version, interface)) as joint:
        good = joint.start(HELD["knee"]).read()
        saved, expected = joint.save(), joint.step({"flexion.target": 0.6})
        for recover in [lambda: joint.restore(saved), lambda: (joint.fmu.reset(), joint.start(HELD["knee"]))]:
            with pytest.raises(FMICallException):
                joint.step(inputs)
            assert all(word in joint.log[-1] for word in words), joint.log[-1]
            assert joint.read() == expected
            with pytest.raises(FMICallException):
                joint.step()
            recover()
            assert joint.read() == good
            assert joint.step({"flexion.target": 0.6}) == expected


def assert_slopes_match_differences(joint, unknowns, changes):
    saved = joint.save()
    for name, change in changes.items():
        slopes, sides = np.array(joint.slopes(unknowns, {name: 1.0})), []
        for sign in [1, -1]:
            moved = joint.step({name: joint.get(name) + sign * change})
            sides.append(np.array([moved[unknown] for unknown in unknowns]))
            joint.restore(saved)
        differences = (sides[0] - sides[1]) / (2 * change)
        assert np.abs(differences).max() > 0, name
        assert slopes == pytest.approx(differences, abs=0.01 * np.abs(differences).max()), name


@every_kind
def test_directional_derivatives_match_finite_differences(version, interface):
    # Small changes, so that a difference seldom spans a fibre that goes slack or a point that lifts off.
    changes = {"flexion.target": 2e-5, "anterior.load": 4e-3, "tibia.load.mx": 2e-4, "tibia.proximal_load.fz": 4e-3}
    changes |= {"ligament.ACL_am.stiffness_change": 1e-4, "ligament.ACL_am.strain_offset": 2e-6}
    changes |= {"ligament.ACL_am.stiffness": 0.4, "contact.medial.modulus": 1e3}
    with Joint(export("knee", version, interface)) as joint:
        joint.start(HELD["knee"])
        for unknowns in [TRANSLATIONS, ROTATIONS, ["ligament.ACL_am.force", "contact.medial.force"]]:
            assert_slopes_match_differences(joint, unknowns, changes)


@pytest.mark.parametrize("version", [2, 3])
def test_fully_prescribed_knee_is_a_force_element_with_stiffness_and_damping(version):
    coordinates = ["flexion", "varus", "internal_rotation", "lateral", "anterior", "superior"]
    wrench = [f"tibia.wrench.{component}" for component in ["fx", "fy", "fz", "mx", "my", "mz"]]
    with Joint(export("knee", version, "me")) as free, Joint(export("knee", version, "me")) as held:
        settled = free.start(HELD["knee"]).read()
        pose = {f"{name}.target": settled[f"{name}.value"] for name in coordinates}
        found = held.start(pose | {f"{name}.prescribed": True for name in coordinates}).read()
        assert [found[name] for name in wrench] == pytest.approx([settled[name] for name in wrench], abs=0.01)
        assert found["superior.reaction"] == pytest.approx(HELD["knee"]["superior.load"], abs=0.01)
        changes = {f"{name}.target": 1e-6 for name in coordinates} | {"anterior.target_rate": 1e-3}
        assert_slopes_match_differences(held, wrench, changes)
        assert held.step({"anterior.target_rate": 0.1})["anterior.reaction"] > found["anterior.reaction"] + 1


@pytest.mark.parametrize("version", [2, 3])
def test_model_exchange_forgets_trials_that_no_step_completes(version):
    with Joint(export("knee", version, "me")) as calm, Joint(export("knee", version, "me")) as tried:
        calm.start(HELD["knee"])
        tried.start(HELD["knee"]).set({"flexion.target": 1.5})
        assert tried.read()["flexion.value"] == 1.5
        assert tried.step({"flexion.target": 0.55}) == calm.step({"flexion.target": 0.55})


@pytest.mark.parametrize("model", ["knee", "wrist"])
def test_fmpy_example_passes_its_checks(model):
    printed = run(sys.executable, ROOT / f"examples/fmpy/validate_{model}.py", export(model))
    assert "All checks passed" in printed
