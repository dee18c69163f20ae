"""Measures the Python package against the FMU's bare C functions, and its sweep on two cores against one.

    pip install . && python benches/python_package.py

It needs Linux, a C compiler, FMPy and two idle cores. It fails if the two ways' results differ.
"""

import statistics
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import motions
import numpy as np
import pandas
from fmu_runs import Unit

import jointfmu

ROUNDS = 11


def timed(run: Callable[[], object], clock: Callable[[], float] = time.perf_counter) -> float:
    began = clock()
    run()
    return clock() - began


def ratio(first: Callable[[], float], second: Callable[[], float]) -> tuple[float, float]:
    """The median of the first's cost over the second's, taken in turns, and the second's median cost."""
    costs = [(first(), second()) for _ in range(ROUNDS)]
    return statistics.median(one / other for one, other in costs), statistics.median(other for _, other in costs)


def simulate_against_c(name: str, steps: int, folder: Path) -> None:
    """Each side starts an instance and steps it. Unpacking and loading the FMU count for neither."""
    model, table = jointfmu.load(name), motions.swing(0.001, 90, steps / 1000)
    unit, frame = Unit(model.export(folder / f"{name}-{steps}.fmu")), pandas.DataFrame(table)
    outputs = unit.run(table).outputs
    np.testing.assert_array_equal(model.simulate(frame)[list(outputs)], np.column_stack(list(outputs.values())))

    def bare() -> float:
        run = unit.run(table)
        return run.start_up + run.stepping

    cost, seconds = ratio(lambda: timed(lambda: model.simulate(frame), time.process_time), bare)
    print(f"| `simulate` of `{name}`, {steps} steps | {cost:.2f} times C's {1e3 * seconds:.0f} ms | 1.2 |")


def sweep_on_two_cores(name: str, count: int) -> None:
    model, random = jointfmu.load(name), np.random.default_rng(1)
    cases = {"flexion.target": random.uniform(0, 1.5, count), "anterior.load": random.uniform(-100, 100, count)}

    def on(threads: int) -> float:
        return timed(lambda: model.sweep(cases, threads=threads))

    gain, seconds = ratio(lambda: on(1), lambda: on(2))
    print(f"| `sweep` of `{name}`, {count} cases | {gain:.2f} times as fast on two threads, in {seconds:.2f} s | 1.7 |")


def main() -> None:
    print("| Run | Measured | Target |\n|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        for name, steps in [("knee", 100), ("knee", 1000), ("knee", 10000), ("whole-knee", 1000)]:
            simulate_against_c(name, steps, Path(folder))
    sweep_on_two_cores("knee", 400)


if __name__ == "__main__":
    main()
