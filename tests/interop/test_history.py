"""A knee whose ligaments relax, under the rollbacks, failures and trial points of a host."""

import math

import pytest
from driver import HELD, KINDS, ROOT, Joint, export
from fmpy.fmi1 import FMICallException
from fmpy.validation import validate_fmu

HANGER = ROOT / "tests/elements/hanger.toml"
HELD_ALONG = [f"--set={name}.prescribed=true" for name in ["varus", "internal_rotation", "lateral", "anterior"]]
MODES = [(*kind, "true") for kind in KINDS] + [(2, "cs", "false"), (3, "cs", "false")]


def go_on(joint):
    return [joint.step({"flexion.target": 0.5 + joint.time, "anterior.load": 40.0 + 5 * step}) for step in range(4)]


@pytest.mark.parametrize(("version", "interface"), KINDS)
def test_the_description_is_valid(version, interface):
    assert validate_fmu(str(export("relaxing-knee", version, interface, "--set=quasi_static=true"))) == []


@pytest.mark.parametrize(("version", "interface", "mode"), MODES)
def test_history_replays_to_the_bit_after_a_failure_and_in_another_instance(version, interface, mode):
    fmu = export("relaxing-knee", version, interface, f"--set=quasi_static={mode}")
    with Joint(fmu) as joint, Joint(fmu) as other:
        first = joint.start(HELD["knee"]).read()
        held = joint.step(size=1.0)
        assert held["anterior.value"] != pytest.approx(first["anterior.value"], abs=2e-5), "the knee creeps"
        saved = joint.save()
        expected = go_on(joint)

        joint.restore(saved)
        with pytest.raises(FMICallException):
            joint.step({"flexion.target": -2.5}, size=2.0)
        if interface == "me":
            joint.fmu.setTime(saved[1])
            joint.set({"flexion.target": HELD["knee"]["flexion.target"]})
        assert joint.read() | {"solver.iterations": 0} == held | {"solver.iterations": 0}
        joint.restore(saved)
        assert go_on(joint) == expected

        other.restore((other.on_state("deserialize", joint.on_state("serialize", saved[0])), saved[1]))
        assert go_on(other) == expected

        joint.fmu.reset()
        assert joint.start(HELD["knee"]).read() == first


@pytest.mark.parametrize("version", [2, 3])
def test_model_exchange_remembers_only_completed_steps_and_takes_a_jump_at_an_event(version):
    def relaxed(time):
        return 1 - 0.3 * (1 - math.exp(-time / 2)) - 0.2 * (1 - math.exp(-time / 40))

    with Joint(export(HANGER, version, "me", *HELD_ALONG, "--set=superior.prescribed=true")) as joint:
        joint.start({"superior.target": -0.013})
        for time, target in [(50.0, -0.05), (3.0, -0.013), (1.0, -0.013)]:
            joint.fmu.setTime(time)
            joint.set({"superior.target": target})
            force = joint.get("ligament.cord.force")
        assert force == pytest.approx(100 * relaxed(1))

        joint.step(size=4.0)
        joint.fmu.enterEventMode()
        joint.set({"superior.target": -0.018})
        (joint.fmu.updateDiscreteStates if joint.three else joint.fmu.newDiscreteStates)()
        joint.fmu.enterContinuousTimeMode()
        assert joint.step(size=3.0)["ligament.cord.force"] == pytest.approx(100 * relaxed(7) + 50 * relaxed(3))


def test_a_directional_derivative_is_the_response_to_a_sudden_change():
    with Joint(export(HANGER, 3, "cs", *HELD_ALONG)) as joint:
        joint.start({"superior.load": -100.0}).step(size=100.0)
        assert joint.slopes(["superior.value"], {"superior.load": 1.0}) == pytest.approx([1e-4], rel=1e-5)
        assert joint.slopes(["superior.value"], {"femur.placement.y": 1.0}) == pytest.approx([1.0], rel=1e-5)
