"""Exports FMUs and times them through the C ABI, with every output read at every step."""

import ctypes
import functools
import multiprocessing
import subprocess
import tempfile
import time
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from pathlib import Path

import fmpy
import numpy as np
from fmpy.fmi2 import FMU2Slave
from numpy.typing import NDArray

Array = NDArray[np.float64]
#: `time`, and the value of some variables at each.
Table = dict[str, Array]

ROTATIONS = ("flexion", "varus", "internal_rotation")
TRANSLATIONS = ("lateral", "anterior", "superior")


class Columns(ctypes.Structure):
    _fields_ = (("references", ctypes.c_void_p), ("count", ctypes.c_size_t), ("values", ctypes.c_void_p))


@functools.cache
def bare() -> ctypes.CDLL:
    with tempfile.TemporaryDirectory() as folder:
        library = Path(folder, "bare.so")
        subprocess.run(["cc", "-O2", "-shared", "-fPIC", Path(__file__).with_name("bare.c"), "-o", library], check=True)
        return ctypes.CDLL(str(library))


def resident_megabytes() -> float:
    """This process's resident memory, as Linux reports it."""
    status = Path("/proc/self/status").read_text()
    return float(status.split("VmRSS:")[1].split()[0]) / 1e3


@dataclass
class Run:
    """One simulation. Times are the CPU seconds of this thread, but for `step_times`, which are wall seconds."""

    start_up: float
    stepping: float
    step_times: Array
    #: What the instance added to the resident memory.
    megabytes: float
    outputs: Table

    @property
    def per_step(self) -> float:
        return self.stepping / len(self.step_times)


class Unit:
    """An FMI 2 FMU, unpacked beside its file."""

    def __init__(self, file: Path, export_time: float = 0.0) -> None:
        self.file, self.export_time = file, export_time
        self.folder = fmpy.extract(file, file.with_suffix(""))
        self.description = fmpy.read_model_description(self.folder)

    @classmethod
    def export(cls, command: Path, model: Path | str, file: Path, settings: Sequence[str]) -> "Unit":
        arguments = [part for setting in settings for part in ("--set", setting)]
        began = time.perf_counter()
        subprocess.run([command, "export", model, "-o", file, *arguments], check=True, capture_output=True)
        return cls(file, time.perf_counter() - began)

    def run(self, table: Table) -> Run:
        """Starts from the table's first row."""
        variables = {own.name: own for own in self.description.modelVariables}
        given = [name for name in table if name != "time"]
        read = [name for name, own in variables.items() if own.causality == "output"]
        inputs, outputs = ([variables[name].valueReference for name in names] for names in (given, read))
        times, targets = np.ascontiguousarray(table["time"]), np.column_stack([table[name] for name in given])
        values, ticks = np.ones((len(times), len(read))), np.ones(len(times))
        arrays = [(np.array(inputs, np.uintc), targets), (np.array(outputs, np.uintc), values)]
        columns = [ctypes.byref(Columns(which.ctypes.data, len(which), rows.ctypes.data)) for which, rows in arrays]

        identifier = self.description.coSimulation.modelIdentifier
        unit = FMU2Slave(guid=self.description.guid, unzipDirectory=self.folder, modelIdentifier=identifier)
        calls, drive = [unit.dll[name] for name in ("fmi2SetReal", "fmi2DoStep", "fmi2GetReal")], bare().drive
        drive.argtypes = [*[ctypes.c_void_p] * 4, ctypes.c_size_t, *[ctypes.c_void_p] * 4]
        drive.restype = ctypes.c_size_t

        memory, began = resident_megabytes(), time.thread_time()
        unit.instantiate()
        unit.setupExperiment(startTime=times[0])
        unit.enterInitializationMode()
        unit.setReal(inputs, targets[0])
        unit.exitInitializationMode()
        started = time.thread_time()
        filled = drive(*calls, unit.component, len(times), times.ctypes.data, *columns, ticks.ctypes.data)
        stepping, megabytes = time.thread_time() - started, resident_megabytes() - memory
        unit.freeInstance()
        if filled < len(times):
            raise RuntimeError(f"{self.file.name} failed in the step to {times[filled]} s")
        return Run(started - began, stepping, np.diff(ticks), megabytes, dict(zip(read, values.T, strict=True)))

    def footprint(self, table: Table) -> float:
        """The megabytes of one instance, in a new process so that it finds no freed memory to reuse."""
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
            return process.submit(self.run, table).result().megabytes
