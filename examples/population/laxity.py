"""The laxity test, as a worker runs it. Change `run_sample` to ask something else of each knee."""

import warnings
from dataclasses import dataclass
from math import degrees, radians

import jointfmu


@dataclass(frozen=True)
class Test:
    """A load on one coordinate, in N or N.m. All the others but flexion stay free."""

    coordinate: str
    load: float
    unit: str


TESTS = {
    "anterior": Test("anterior", 134, "mm"),
    "posterior": Test("anterior", -134, "mm"),
    "internal": Test("internal_rotation", 5, "deg"),
    "external": Test("internal_rotation", -5, "deg"),
    "varus": Test("varus", 10, "deg"),
    "valgus": Test("varus", -10, "deg"),
}
FLEXION_DEGREES = [0, 15, 30, 45, 60, 75, 90]
COMPRESSION = 50.0  # N
DISPLAY_FROM_SI = {"mm": 1e3, "deg": degrees(1)}


@dataclass(frozen=True)
class Sample:
    """One virtual knee. If it failed, it has no laxities and `failure` says why."""

    index: int
    parameters: dict[str, float]
    laxities: dict[str, float]
    failure: str
    #: How many of its steps snapped to a distant equilibrium.
    jumps: int = 0


def column(test: str, flexion: int) -> str:
    return f"{test}_at_{flexion} [{TESTS[test].unit}]"


def run_sample(model: jointfmu.Model, index: int, parameters: dict[str, float]) -> Sample:
    """How far each test's load moves the knee from where it rests, at each angle of flexion."""
    laxities, jumps, doing = {}, 0.0, "at the start"
    try:
        knee = model.instantiate({**parameters, "quasi_static": True, "superior.load": COMPRESSION})
        for flexion in FLEXION_DEGREES:
            doing, knee["flexion.target"] = f"flexing to {flexion} deg", radians(flexion)
            knee.step(1.0)
            at_rest, jumps_at_rest = knee.save(), knee["solver.jumps"]
            for name, test in TESTS.items():
                before = knee[f"{test.coordinate}.value"]
                doing, knee[f"{test.coordinate}.load"] = f"{name} load at {flexion} deg", test.load
                knee.step(1.0)
                change = (knee[f"{test.coordinate}.value"] - before) * DISPLAY_FROM_SI[test.unit]
                laxities[column(name, flexion)] = change if test.load > 0 else -change
                jumps += knee["solver.jumps"] - jumps_at_rest
                knee.restore(at_rest)
    except jointfmu.Error as error:
        return Sample(index, parameters, {}, f"{doing}: {error}")
    return Sample(index, parameters, laxities, "", int(jumps + knee["solver.jumps"]))


def run_batch(model: jointfmu.Model, batch: dict[int, dict[str, float]]) -> list[Sample]:
    """One task. It keeps nothing on the worker, so Dask can run it again anywhere."""
    # Each sample counts its jumps instead.
    warnings.simplefilter("ignore", jointfmu.JointWarning)
    return [run_sample(model, index, parameters) for index, parameters in batch.items()]
