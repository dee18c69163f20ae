"""Times passive flexion of the Lenhart knee in an FMU, in stock OpenSim and in MuJoCo, on one core.

    python benches/peers.py target/release/jointfmu DATA

It fails if OpenSim and the FMU disagree.
"""

import argparse
import os
import tempfile
from pathlib import Path

import motions
import mujoco_knee
import numpy as np
import opensim_knee
from fmu_runs import Array, Unit
from works import LENHART, import_lenhart

STOP = 2.5
STEPS = (0.01, 0.001)
#: How far OpenSim's coarse meshes and approximate wrapping may take it from the FMU: mm, degrees.
AGREEMENT = (1.0, 3.0)


def poses(unit: Unit, names: list[str]) -> Array:
    """Every 10 ms."""
    outputs = unit.run(motions.passive_flexion(0.01)).outputs
    return np.column_stack([outputs[name] for name in names])


def costs(unit: Unit) -> list[float]:
    return [unit.run(motions.passive_flexion(step)).stepping for step in STEPS]


def row(name: str, seconds: float, ours: list[list[float]], gaps: Array, names: list[str]) -> tuple[float, float]:
    """Prints a peer's result, and returns its largest differences."""
    is_angle = np.array([own.endswith(".value") for own in names])
    apart = 1e3 * np.abs(gaps[:, ~is_angle]).max(), np.degrees(np.abs(gaps[:, is_angle]).max())
    ratios = "; ".join(f"{own:,.0f}" if own > 10 else f"{own:.1f}" for own in seconds / np.mean(ours, axis=0))
    print(f"| {name} | {seconds / STOP:.3g} | {ratios} | {apart[0]:.2f} mm, {apart[1]:.2f}° |", flush=True)
    return apart


def against_opensim(unit: Unit, data: Path, scratch: Path) -> None:
    names = list(opensim_knee.COMPARED.values())
    expected, spent, found, ours = poses(unit, names), 0.0, [], []
    start = dict(zip(opensim_knee.COMPARED, expected[0], strict=True))
    # A shared processor's speed drifts, so the two programs take turns.
    for seconds, pose in opensim_knee.simulate(data / "knee-lenhart", scratch, start, np.linspace(0.1, STOP, 25)):
        spent += seconds
        found.append(pose)
        ours.append(costs(unit))
    if np.greater(row("OpenSim", spent, ours, np.array(found) - expected[10::10], names), AGREEMENT).any():
        raise SystemExit("OpenSim and the FMU did not do the same work")


def against_mujoco(unit: Unit, model: Path) -> None:
    names = list(mujoco_knee.JOINTS)
    expected = poses(unit, names)
    for contact in mujoco_knee.CONTACTS:
        before = costs(unit)
        seconds, found = mujoco_knee.simulate(model, contact, list(expected[0]), STOP)
        row(f"MuJoCo, {contact.name}", seconds, [before, costs(unit)], found - expected[1:], names)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("command", type=Path, help="a release build of jointfmu")
    parser.add_argument("data", type=Path, help="the research data")
    parser.add_argument("--only", choices=("opensim", "mujoco"))
    given = parser.parse_args()
    os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    print("| Peer | CPU seconds a second | Times the FMU's at 10 ms; 1 ms | Largest difference |\n|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        model = import_lenhart(given.command, given.data, scratch)
        if given.only != "mujoco":
            against_opensim(Unit.export(given.command, model, scratch / "knee.fmu", LENHART), given.data, scratch)
        if given.only != "opensim":
            model = mujoco_knee.with_cylinders(model)
            against_mujoco(Unit.export(given.command, model, scratch / "cylinders.fmu", LENHART), model)


if __name__ == "__main__":
    main()
