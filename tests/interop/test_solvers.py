"""What hosts' solvers do to an FMU: wild trial points, brief steps, and Newton's method on a step."""

import math

import numpy as np
import pytest
from driver import ALL_PRESCRIBED, DISCARD, ERROR, HELD, SECONDARY, Joint, export, sudden_load, travel
from fmpy.fmi1 import FMICallException

both_versions = pytest.mark.parametrize("version", [2, 3])
DYNAMIC = {"quasi_static": False}
STEPWISE = {"solver.step_derivatives": True}


def status_of(call, *arguments):
    with pytest.raises(FMICallException) as failure:
        call(*arguments)
    return failure.value.status


@pytest.mark.parametrize(("model", "version"), [("knee", 2), ("knee", 3), ("relaxing-knee", 3), ("whole-knee", 2)])
@pytest.mark.parametrize(
    ("options", "name", "wild", "tame", "words"),
    [(ALL_PRESCRIBED, "superior.target", 7.6e-3, 1e-4, "superior"), ([], "anterior.load", 1e5, 20.0, "anterior.load")],
)
def test_a_trial_point_with_no_solution_is_discarded_and_leaves_no_trace(
    version, model, options, name, wild, tame, words
):
    fmu = export(model, version, "me", *options)
    with Joint(fmu) as calm, Joint(fmu) as tried:
        calm.start().step()
        tried.start().step()
        tried.fmu.setTime(5.0)
        tried.set({name: wild})
        assert status_of(tried.read) == DISCARD and words in tried.log[-1]
        assert status_of(tried.slopes, ["flexion.reaction"], {name: 1.0}) == DISCARD
        tried.fmu.completedIntegratorStep()
        assert "is not kept" in tried.log[-1]
        assert status_of(tried.read) == DISCARD
        for _ in range(2):
            assert tried.step({name: tame}) == calm.step({name: tame})
        tried.set({name: wild})
        tried.fmu.terminate()
        assert tried.read() == calm.read()


@both_versions
def test_initialisation_discards_a_trial_point_but_cannot_end_on_one(version):
    with Joint(export("knee", version, "me", *ALL_PRESCRIBED)) as joint:
        joint.fmu.enterInitializationMode()
        first = joint.read()
        joint.set({"superior.target": 7.6e-3})
        assert status_of(joint.read) == DISCARD
        joint.set({"superior.target": first["superior.value"]})
        assert joint.read() == first
        joint.set({"superior.target": 7.6e-3})
        assert status_of(joint.fmu.exitInitializationMode) == ERROR
        assert status_of(joint.set, {"superior.target": 0.0}) == ERROR


@pytest.mark.parametrize("model", ["knee", "whole-knee"])
def test_force_element_takes_a_sudden_load_under_an_explicit_and_an_implicit_solver(model):
    (explicit, discards), (implicit, more) = sudden_load(model, "RK45"), sudden_load(model, "BDF")
    times = np.linspace(0.5, 1, 1001)
    apart = travel((explicit.sol(times) - implicit.sol(times))[: len(SECONDARY)])
    with Joint(export(model, 2, "me")) as free:
        settled = free.start({"superior.load": 700.0}).read()
    short = travel(explicit.y[: len(SECONDARY), -1] - [settled[f"{name}.value"] for name in SECONDARY])
    print(f"{discards} and {more} discards; {1e6 * apart:.2f} um apart, and {1e6 * short:.2f} um from equilibrium")
    assert discards > 0 and more > 0
    assert apart < 2e-6 and short < 2e-6


def flex(model, version, values, sizes, lag):
    """The outputs after each step of a swing. A host with `lag` samples it early."""
    with Joint(export(model, version)) as joint:
        joint.start({"superior.load": 100.0} | values)
        rows = []
        for size in sizes:
            target = 0.3 * (1 - math.cos(5 * math.pi * (joint.time + (0 if lag else size))))
            rows.append(joint.step({"flexion.target": target}, size))
            assert rows[-1]["flexion.value"] == target
        assert joint.log == []
        return rows


@pytest.mark.parametrize(("model", "version"), [("knee", 2), ("relaxing-knee", 3), ("whole-knee", 2)])
@pytest.mark.parametrize("values", [{}, DYNAMIC])
@pytest.mark.parametrize("brief", [[1e-9], [1e-11], [1e-6], [5e-5], [1e-9, 1e-9]])
def test_a_brief_step_that_brings_a_long_one_s_change_keeps_that_step_s_rate(model, version, values, brief):
    plain = flex(model, version, values, [1e-3] * 110, lag=True)
    found = flex(model, version, values, [1e-3] * 50 + brief + [1e-3] * 60, lag=True)
    after, even = found[50], plain[50]
    print(f"{after['flexion.reaction']:.4f} N.m, where even steps give {even['flexion.reaction']:.4f}")
    assert after["flexion.rate"] == pytest.approx(even["flexion.rate"])
    if values != DYNAMIC:
        assert after["flexion.reaction"] == pytest.approx(even["flexion.reaction"], abs=2.5e-4)
    elif model == "knee":
        # The free coordinates had no time to follow, so the tissues' moment is that of their pose at the even rate.
        motion = {f"{name}.target": after[f"{name}.value"] for name in ["flexion", *SECONDARY]}
        motion |= {f"{name}.target_rate": after[f"{name}.rate"] for name in SECONDARY}
        with Joint(export(model, version, "me", *ALL_PRESCRIBED)) as held:
            held.start(motion | {"flexion.target_rate": even["flexion.rate"]})
            assert after["tibia.wrench.mz"] == pytest.approx(held.get("tibia.wrench.mz"), abs=2.5e-4)
    # Regression pins of that elastic jolt. The whole knee's patella and menisci stay behind too.
    jolt = 2.0 if model == "whole-knee" else 0.1
    assert after["flexion.reaction"] == pytest.approx(even["flexion.reaction"], abs=jolt)
    speeds = [[max(abs(row[f"{name}.rate"]) for row in rows) for name in SECONDARY] for rows in [found, plain]]
    assert travel(speeds[0]) < 2 * travel(speeds[1])


@pytest.mark.parametrize("values", [{}, DYNAMIC])
def test_a_brief_step_that_brings_its_own_change_keeps_its_own_rate(values):
    rows = flex("knee", 2, values, [1e-3] * 50 + [1e-9, 1e-9, 1e-6], lag=False)
    exact = 0.3 * 5 * math.pi * math.sin(0.25 * math.pi)
    assert [row["flexion.rate"] for row in rows[50:]] == pytest.approx([exact] * 3, rel=1e-4)


def test_a_change_that_comes_after_an_empty_brief_step_is_still_the_long_one_s():
    with Joint(export("knee")) as joint:
        joint.start(DYNAMIC).step({"flexion.target": 1e-3}, 1e-3)
        joint.step(size=0.0)
        joint.step(size=1e-9)
        assert joint.step({"flexion.target": 2e-3}, 1e-9)["flexion.rate"] == pytest.approx(1, rel=1e-5)


# Small changes, so that a difference seldom spans a fibre that goes slack, or another choice of internal steps.
KNEE_CHANGES = {"anterior.load": 0.02, "tibia.load.mx": 1e-3, "flexion.target": 1e-6, "ligament.ACL_am.stiffness": 1.0}
KNEE_GROUPS = [["lateral.value", "anterior.value", "superior.value"], ["varus.rate", "internal_rotation.rate"]]
KNEE_GROUPS += [["flexion.reaction"], ["ligament.ACL_am.force", "contact.medial.force"]]


@pytest.mark.parametrize(
    ("model", "version", "values", "size"),
    [
        ("knee", 2, DYNAMIC, 1e-3),
        ("knee", 3, DYNAMIC, 1e-2),
        ("knee", 3, {}, 1e-2),
        ("relaxing-knee", 2, DYNAMIC, 1e-2),
        ("relaxing-knee", 3, {}, 0.5),
        ("whole-knee", 2, DYNAMIC, 1e-3),
        ("whole-knee", 3, {}, 1e-2),
        ("wrist", 2, {}, 1e-3),
    ],
)
def test_step_derivatives_match_finite_differences_with_rollback(model, version, values, size):
    changes, groups, rise = KNEE_CHANGES, KNEE_GROUPS, 1.02
    if model == "wrist":
        changes, groups = {"tendon.FCR.force": 0.02}, [["flexion.value", "ulnar_deviation.value"], ["flexion.rate"]]
        # At 1.02 the step is on the very point of being divided.
        rise = 1.03
    elif model == "whole-knee":
        changes = {name: change / 10 for name, change in changes.items()}
        # At 1.02 the reaction has a step of 1e-6 N.m beside it, which spoils the derivative by 30 %.
        rise = 1.005
    inputs = {name: rise * value for name, value in HELD[model].items()}
    worst = 0.0
    with Joint(export(model, version)) as joint:
        before = joint.start(HELD[model] | values | STEPWISE).save()
        outputs = joint.step(inputs, size)
        after = joint.save()
        for name, change in changes.items():
            slopes, middle, sides = [joint.slopes(group, {name: 1.0}) for group in groups], joint.get(name), []
            assert joint.read() == outputs
            for sign in [1, -1]:
                joint.restore(before)
                sides.append(joint.step(inputs | {name: middle + sign * change}, size))
            joint.restore(after)
            for group, found in zip(groups, slopes, strict=True):
                differences = np.array([sides[0][each] - sides[1][each] for each in group]) / (2 * change)
                error = np.abs(found - differences).max() / np.abs(differences).max()
                worst = max(worst, error)
                assert error < 1e-3, (name, group, found, differences)
    print(f"within {100 * worst:.3f} %")


@both_versions
def test_step_derivatives_change_no_output_and_travel_with_a_saved_state(version):
    def slope(joint):
        return joint.slopes(["anterior.value"], {"anterior.load": 1.0})[0]

    fmu = export("knee", version)
    with Joint(fmu) as plain, Joint(fmu) as joint, Joint(fmu) as other:
        plain.start(HELD["knee"] | DYNAMIC)
        other.start(HELD["knee"] | DYNAMIC | STEPWISE)
        assert slope(joint.start(HELD["knee"] | DYNAMIC | STEPWISE)) == slope(plain), "no step has been taken"
        for load in [45.0, 50.0, 55.0]:
            asked, unasked, quick = (own.step({"anterior.load": load}, 1e-3) for own in (joint, other, plain))
            # The switch turns the integrator's short cuts off, and so moves the last digits.
            assert asked == unasked and asked["anterior.value"] == pytest.approx(quick["anterior.value"], abs=1e-8)
            stepwise, static = slope(joint), slope(plain)
        other.step({"anterior.load": 0.0}, 1e-2)
        other.restore((other.on_state("deserialize", joint.on_state("serialize", joint.save()[0])), joint.time))
        assert slope(other) == stepwise
    # Over 1 ms the tibia's 3 kg is nearly all that resists.
    print(f"{stepwise:.3e} m/N over the step, and {static:.3e} in equilibrium")
    assert stepwise == pytest.approx(0.5 * 1e-3**2 / 3, rel=0.2) and static > 50 * stepwise
