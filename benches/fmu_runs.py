"""Exports FMUs and times them through the C ABI, with every output read at every step."""

import ctypes
import math
import multiprocessing
import subprocess
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from pathlib import Path

import fmpy
import numpy as np
from fmpy.fmi2 import FMU2Slave
from numpy.typing import NDArray

Curve = Callable[[float], float]

ROTATIONS = ("flexion", "varus", "internal_rotation")
TRANSLATIONS = ("lateral", "anterior", "superior")


def passive_flexion(at: float) -> float:
    """Half a second at rest, then a minimum-jerk rise to 90 degrees in two seconds."""
    share = min(max((at - 0.5) / 2, 0.0), 1.0)
    return math.radians(90) * (10 * share**3 - 15 * share**4 + 6 * share**5)


def swing(peak_degrees: float) -> Curve:
    """From zero to the peak and back every two seconds."""
    return lambda at: math.radians(peak_degrees) * (1 - math.cos(math.pi * at)) / 2


def resident_megabytes() -> float:
    """This process's resident memory, as Linux reports it."""
    status = Path("/proc/self/status").read_text()
    return float(status.split("VmRSS:")[1].split()[0]) / 1e3


@dataclass
class Run:
    """One simulation. Times are the CPU seconds of this thread, but for `step_times`, which are wall seconds."""

    start_up: float
    stepping: float
    step_times: NDArray[np.float64]
    #: What the instance added to the resident memory: after a tenth of the steps, and after all.
    megabytes: tuple[float, float]
    outputs: dict[str, NDArray[np.float64]]

    @property
    def per_step(self) -> float:
        return self.stepping / len(self.step_times)


class Unit:
    """An exported FMI 2 FMU whose flexion the benchmark drives."""

    def __init__(self, command: Path, model: Path | str, file: Path, settings: Sequence[str]) -> None:
        arguments = [part for setting in settings for part in ("--set", setting)]
        began = time.perf_counter()
        subprocess.run([command, "export", model, "-o", file, *arguments], check=True, capture_output=True)
        self.export_time = time.perf_counter() - began
        self.file = file
        self.folder = fmpy.extract(file, file.with_suffix(""))
        self.description = fmpy.read_model_description(self.folder)

    def run(self, curve: Curve, step: float, stop: float, replay: Run | None = None) -> Run:
        """With `replay`, the other five coordinates' targets are that run's values."""
        variables = self.description.modelVariables
        outputs = [variable for variable in variables if variable.causality == "output"]
        references = (ctypes.c_uint * len(outputs))(*(variable.valueReference for variable in outputs))
        count = round(stop / step)
        moved = {"flexion": np.array([curve((index + 1) * step) for index in range(count)])}
        if replay:
            moved |= {name: replay.outputs[f"{name}.value"] for name in ROTATIONS[1:] + TRANSLATIONS}
        by_name = {variable.name: variable.valueReference for variable in variables}
        inputs = (ctypes.c_uint * len(moved))(*(by_name[f"{name}.target"] for name in moved))
        targets = np.ascontiguousarray(np.column_stack(list(moved.values())))
        values, ticks = np.ones((count, len(outputs))), np.ones(count + 1)

        identifier = self.description.coSimulation.modelIdentifier
        unit = FMU2Slave(guid=self.description.guid, unzipDirectory=self.folder, modelIdentifier=identifier)
        # FMPy's own wrappers cost more than a step, so the loop calls the library directly.
        pointer, size, real = ctypes.c_void_p, ctypes.c_size_t, ctypes.c_double
        transfer = ctypes.CFUNCTYPE(ctypes.c_int, pointer, pointer, size, pointer)
        set_real, get_real = (transfer((name, unit.dll)) for name in ("fmi2SetReal", "fmi2GetReal"))
        do_step = ctypes.CFUNCTYPE(ctypes.c_int, pointer, real, real, ctypes.c_int)(("fmi2DoStep", unit.dll))
        inputs_at, targets_at, values_at = ctypes.addressof(inputs), targets.ctypes.data, values.ctypes.data
        references_at, width, driven = ctypes.addressof(references), len(outputs), len(moved)

        memory = [resident_megabytes()]
        began = time.thread_time()
        unit.instantiate()
        unit.enterInitializationMode()
        unit.exitInitializationMode()
        started = time.thread_time()
        component, ticks[0] = unit.component, time.perf_counter()
        for index in range(count):
            status = set_real(component, inputs_at, driven, targets_at + 8 * driven * index)
            status |= do_step(component, index * step, step, 1)
            if status | get_real(component, references_at, width, values_at + 8 * width * index):
                raise RuntimeError(f"{self.file.name} failed in the step from {index * step} s")
            ticks[index + 1] = time.perf_counter()
            if index == count // 10:
                memory.append(resident_megabytes())
        stepping = time.thread_time() - started
        megabytes = (memory[1] - memory[0], resident_megabytes() - memory[0])
        unit.freeInstance()
        named = {variable.name: values[:, column] for column, variable in enumerate(outputs)}
        return Run(started - began, stepping, np.diff(ticks), megabytes, named)

    def footprint(self) -> float:
        """The megabytes of one instance, in a new process so that it finds no freed memory to reuse."""
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
            return process.submit(self.run, passive_flexion, 0.01, 1.5).result().megabytes[1]

    def median_run(self, curve: Curve, step: float, stop: float) -> Run:
        """The middle one of five runs, by the time spent stepping."""
        return sorted((self.run(curve, step, stop) for _ in range(5)), key=lambda run: run.stepping)[2]
