"""Measures the Python package against the FMU's bare C functions, and its sweep on two cores against one.

    pip install . && python benches/python_package.py

It needs Linux, a C compiler, FMPy and two idle cores. It fails if the two ways' results differ.
"""

import argparse
import ctypes
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import fmpy
import numpy as np
from fmpy.fmi2 import FMU2Slave
from numpy.typing import NDArray

import jointfmu

Array = NDArray[np.float64]
ROUNDS = 7


def ratio(first: Callable[[], object], second: Callable[[], object], clock: Callable[[], float]) -> tuple[float, float]:
    """The median of the first's cost over the second's, taken in turns, and the second's median cost."""

    def cost(run: Callable[[], object]) -> float:
        began = clock()
        run()
        return clock() - began

    costs = [(cost(first), cost(second)) for _ in range(ROUNDS)]
    return statistics.median(one / other for one, other in costs), statistics.median(other for _, other in costs)


def simulate_against_c(name: str, steps: int, folder: Path, same_code: bool) -> None:
    model, times = jointfmu.load(name), np.arange(steps + 1) / 1000
    targets = np.radians(45) * (1 - np.cos(np.pi * times / 2))
    unpacked = fmpy.extract(model.export(folder / "joint.fmu"), tempfile.mkdtemp(dir=folder))
    description = fmpy.read_model_description(unpacked)
    references = {own.name: own.valueReference for own in description.modelVariables}
    names = [own.name for own in description.modelVariables if own.causality == "output"]
    outputs = np.array([references[own] for own in names], dtype=np.uintc)
    unit = FMU2Slave(
        guid=description.guid,
        modelIdentifier=description.coSimulation.modelIdentifier,
        unzipDirectory=unpacked,
        libraryPath=jointfmu._native.__file__ if same_code else None,
    )
    unit.instantiate()
    drive, pointer, size = ctypes.CDLL(str(folder / "bare.so")).drive, ctypes.c_void_p, ctypes.c_size_t
    drive.argtypes = [*[pointer] * 4, size, pointer, ctypes.c_uint, pointer, pointer, size, pointer]
    functions = [ctypes.cast(unit.dll[own], pointer) for own in ("fmi2SetReal", "fmi2DoStep", "fmi2GetReal")]

    def bare() -> Array:
        values = np.empty((len(times), len(outputs)))
        unit.reset()
        unit.enterInitializationMode()
        unit.exitInitializationMode()
        given = [len(times), times.ctypes.data, references["flexion.target"], targets.ctypes.data]
        if drive(*functions, unit.component, *given, outputs.ctypes.data, len(outputs), values.ctypes.data):
            raise RuntimeError(f"{name} failed")
        return values

    def package() -> jointfmu.Result:
        return model.simulate({"time": times, "flexion.target": targets})

    np.testing.assert_array_equal(package()[names], bare())
    cost, seconds = ratio(package, bare, time.process_time)
    print(
        f"| `simulate` of `{name}`, {steps} steps | {cost:.2f} times C's {1e6 * seconds / steps:.0f} us a step | 1.2 |"
    )


def sweep_on_two_cores(name: str, count: int) -> None:
    model, random = jointfmu.load(name), np.random.default_rng(1)
    cases = {"flexion.target": random.uniform(0, 1.5, count), "anterior.load": random.uniform(-100, 100, count)}
    gain, seconds = ratio(
        lambda: model.sweep(cases, threads=1), lambda: model.sweep(cases, threads=2), time.perf_counter
    )
    print(f"| `sweep` of `{name}`, {count} cases | {gain:.2f} times as fast on two threads, in {seconds:.2f} s | 1.7 |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    about = "call the C functions in the extension itself, for a build that is not optimised as its FMUs are"
    parser.add_argument("--same-code", action="store_true", help=about)
    same_code = parser.parse_args().same_code
    print("| Run | Measured | Target |\n|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        source = Path(__file__).with_name("bare.c")
        subprocess.run(["cc", "-O2", "-shared", "-fPIC", source, "-o", Path(folder, "bare.so")], check=True)
        for name, steps in [("knee", 100), ("knee", 1000), ("whole-knee", 300)]:
            simulate_against_c(name, steps, Path(folder), same_code)
    sweep_on_two_cores("knee", 100)


if __name__ == "__main__":
    main()
