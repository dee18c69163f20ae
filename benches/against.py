"""Times two builds of the command in turns on one core, and measures the second's error.

python benches/against.py FIRST_RELEASE/jointfmu target/release/jointfmu DATA
"""

import argparse
import multiprocessing
import os
import tempfile
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import numpy as np
from fmu_runs import Array, Table, Unit
from works import Work, all_works

#: The old build's knee at 1 ms, with which the works that it cannot run are compared.
YARDSTICK = "`knee`, 1 ms"
#: Errors in a contact's force and pressure count as shares of no less than this part of its greatest.
LIGHT = 0.1


def turn(runs: list[tuple[Unit, Table]]) -> Array:
    """Each run's mean step and its 99th percentile, as the mean of running first and running last."""

    def costs(unit: Unit, table: Table) -> list[float]:
        run = unit.run(table)
        return [run.per_step, float(np.percentile(run.step_times, 99))]

    there, back = (np.array([costs(*run) for run in order]) for order in (runs, runs[::-1]))
    return np.asarray((there + back[::-1]) / 2)


def speed(work: Work, new: Unit, old: tuple[Unit, Table], turns: int) -> str:
    # Where a process's memory happens to lie moves a ratio by a tenth, so each turn has a new one.
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), max_tasks_per_child=1) as pool:
        times = np.array([pool.submit(turn, [old, (new, work.inputs)]).result() for _ in range(turns)])
    mean, slow = 1e6 * np.median(times[:, 1], axis=0)
    ratios = np.median(times[:, 1] / times[:, 0], axis=0)
    gain = f"{1 / ratios[0]:.1f} times as fast" if work.is_old else "{:.1f}; {:.1f} times its knee's".format(*ratios)
    evaluations = new.run(work.inputs).outputs["solver.iterations"][1:].mean()
    return f"{mean:.0f}; {slow:.0f} | {evaluations:.1f} | {gain}"


def error(unit: Unit, finer: Unit, table: Table) -> str:
    found, exact = (own.run(table).outputs for own in (unit, finer))
    gaps = {name: np.abs(found[name] - values) for name, values in exact.items()}
    units = {own.name: own.unit for own in unit.description.modelVariables if own.name.endswith(".value")}
    metres, radians = (max(gaps[name].max() for name in units if units[name] == own) for own in ("m", "rad"))
    contacts = [name.removesuffix(".peak_pressure") for name in exact if name.endswith(".peak_pressure")]
    contact = max(contacts, key=lambda own: exact[f"{own}.force"].mean())
    force, peak = (
        100 * (gaps[name] / np.maximum(exact[name], LIGHT * exact[name].max())).max()
        for name in (f"{contact}.force", f"{contact}.peak_pressure")
    )
    return f"{1e3 * metres:.3f} mm, {np.degrees(radians):.2f}°, {force:.1f} %, {peak:.1f} %"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("old", type=Path, help="the build to compare with")
    parser.add_argument("new", type=Path, help="the build to measure")
    parser.add_argument("data", type=Path, help="the research data")
    parser.add_argument("--turns", type=int, default=11)
    given = parser.parse_args()
    os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    print("| Work | Step, µs: mean; 99th percentile | Evaluations | Against the old build | Largest error |")
    print("|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        olds = {}
        for at, work in enumerate(all_works(given.old, given.new, given.data, Path(folder))):
            if work.is_old:
                olds[work.name] = (work.export(given.old, Path(folder, f"old{at}.fmu")), work.inputs)
            new = work.export(given.new, Path(folder, f"new{at}.fmu"))
            finer = work.export_finer(given.new, Path(folder, f"finer{at}.fmu"))
            cost = speed(work, new, olds[work.name if work.is_old else YARDSTICK], given.turns)
            print(f"| {work.name} | {cost} | {error(new, finer, work.inputs)} |", flush=True)


if __name__ == "__main__":
    main()
