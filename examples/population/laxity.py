"""The laxity test, as a worker runs it. Replace `measure` to ask something else of each knee."""

import io
import tempfile
from dataclasses import dataclass
from math import degrees, radians

import fmpy
from dask.utils import SerializableLock
from fmpy import fmi2
from fmpy.fmi1 import FMICallException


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

# FMPy changes the process's working directory while it loads an FMU, so a worker's threads take turns.
LOADING = SerializableLock("fmpy")


@dataclass(frozen=True)
class Sample:
    """One virtual knee. If it failed, it has no laxities and `failure` says why."""

    index: int
    parameters: dict[str, float]
    laxities: dict[str, float]
    failure: str


def column(test: str, flexion: int) -> str:
    return f"{test}_at_{flexion} [{TESTS[test].unit}]"


class Knee:
    """An FMI 2.0 co-simulation FMU, driven by variable names."""

    def __init__(self, folder: str) -> None:
        description = fmpy.read_model_description(folder, validate=False)
        self._references = {variable.name: variable.valueReference for variable in description.modelVariables}
        self.last_message = ""
        self.doing = ""

        # FMPy's own logger prints, and is shared by every thread of a worker.
        self._callbacks = fmi2.fmi2CallbackFunctions()
        self._callbacks.logger = fmi2.fmi2CallbackLoggerTYPE(self._log)
        identifier = description.coSimulation.modelIdentifier
        self.fmu = fmi2.FMU2Slave(guid=description.guid, modelIdentifier=identifier, unzipDirectory=folder)
        self.fmu.instantiate(callbacks=self._callbacks)

    def _log(self, _environment: int, _instance: bytes, _status: int, _category: bytes, message: bytes) -> None:
        self.last_message = message.decode(errors="replace").replace("%%", "%").replace("##", "#")

    def set(self, values: dict[str, float]) -> None:
        self.fmu.setReal([self._references[name] for name in values], list(values.values()))

    def get(self, name: str) -> float:
        return float(self.fmu.getReal([self._references[name]])[0])

    def start(self, values: dict[str, float]) -> None:
        """A reset leaves nothing of the last sample, so results cannot depend on how samples are batched."""
        self.doing = "at the start"
        self.fmu.reset()
        self.fmu.setupExperiment(startTime=0.0)
        self.fmu.setBoolean([self._references["quasi_static"]], [True])
        self.set(values)
        self.fmu.enterInitializationMode()
        self.fmu.exitInitializationMode()

    def settle(self, doing: str, time: float, inputs: dict[str, float]) -> None:
        self.doing = doing
        self.set(inputs)
        self.fmu.doStep(time, 1.0)


def measure(knee: Knee, parameters: dict[str, float]) -> dict[str, float]:
    """How far each test's load moves the knee from where it rests, at each angle of flexion."""
    knee.start({**parameters, "superior.load": COMPRESSION})
    laxities = {}
    for step, flexion in enumerate(FLEXION_DEGREES):
        knee.settle(f"flexing to {flexion} deg", step, {"flexion.target": radians(flexion)})
        at_rest = knee.fmu.getFMUstate()
        try:
            for name, test in TESTS.items():
                before = knee.get(f"{test.coordinate}.value")
                knee.settle(f"{name} load at {flexion} deg", step + 1, {f"{test.coordinate}.load": test.load})
                change = (knee.get(f"{test.coordinate}.value") - before) * DISPLAY_FROM_SI[test.unit]
                laxities[column(name, flexion)] = change if test.load > 0 else -change
                knee.fmu.setFMUstate(at_rest)
        finally:
            knee.fmu.freeFMUstate(at_rest)
    return laxities


def run_sample(knee: Knee, index: int, parameters: dict[str, float]) -> Sample:
    try:
        return Sample(index, parameters, measure(knee, parameters), "")
    except FMICallException as error:
        return Sample(index, parameters, {}, f"{knee.doing}: {knee.last_message or error}")


def run_batch(fmu: bytes, batch: dict[int, dict[str, float]]) -> list[Sample]:
    """One task. It keeps nothing on the worker, so Dask can run it again anywhere."""
    with tempfile.TemporaryDirectory() as folder:
        with LOADING:
            knee = Knee(fmpy.extract(io.BytesIO(fmu), folder))
        try:
            return [run_sample(knee, index, parameters) for index, parameters in batch.items()]
        finally:
            knee.fmu.freeInstance()
