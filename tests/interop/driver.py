"""What the interoperability tests share: exported FMUs, FMPy instances driven by name, and `simulate`'s answers."""

import csv
import functools
import io
import math
import os
import runpy
import subprocess
import tempfile
from pathlib import Path
from typing import ClassVar

import fmpy
import numpy as np

ROOT = Path(__file__).resolve().parents[2]
HERE = Path(__file__).resolve().parent
CACHE = Path(os.environ.get("JOINTFMU_CACHE", Path.home() / ".cache/jointfmu"))
JOINTFMU = os.path.abspath(os.environ["JOINTFMU"])
HEADERS = Path(fmpy.__file__).parent / "c-code"
_scratch = tempfile.TemporaryDirectory(prefix="jointfmu-interop-")
SCRATCH = Path(_scratch.name)

KINDS = [(2, "cs"), (3, "cs"), (2, "me"), (3, "me")]
# The models that the hosts run, and inputs that load each well away from its start.
HELD = {
    "knee": {"flexion.target": 0.5, "superior.load": 100.0, "anterior.load": 40.0, "varus.load": 2.0},
    "wrist": {f"tendon.{name}.force": 10.0 for name in ["ECRB", "ECRL", "ECU", "FCU"]} | {"tendon.FCR.force": 12.0},
}
HELD["whole-knee"] = HELD["knee"] | {"tendon.quadriceps.force": 100.0}
HELD["relaxing-knee"] = HELD["knee"]
MODELS = list(HELD)
SECONDARY = ["varus", "internal_rotation", "lateral", "anterior", "superior"]
ALL_PRESCRIBED = [f"--set={name}.prescribed=true" for name in SECONDARY]
WARNING, DISCARD, ERROR = 1, 2, 3


def run(*command, **options):
    """The standard output of a command, which must succeed."""
    done = subprocess.run([str(part) for part in command], capture_output=True, text=True, timeout=1800, **options)
    assert done.returncode == 0, f"{command} ended with {done.returncode}\n{done.stdout[-3000:]}\n{done.stderr[-3000:]}"
    return done.stdout


def export(model, version=2, interface="cs", *options):
    """The path of an FMU. Each is exported once."""
    return export_once(model, version, interface, *options)


def relaxing_knee():
    """A model with history: the knee, with ligaments that relax and a rig's spring."""
    relaxation = "\nrelaxation = [{ share = 0.15, time = 0.2 }, { share = 0.1, time = 10 }]\nstiffness ="
    restraint = "\n[restraint.rig]\ncoordinate = 'internal_rotation'\ngap = 6\nstiffness = 0.36\n"
    path = SCRATCH / "relaxing.toml"
    path.write_text((ROOT / "models/knee.toml").read_text().replace("\nstiffness =", relaxation) + restraint)
    return path


@functools.cache
def export_once(model, version, interface, *options):
    model = relaxing_knee() if model == "relaxing-knee" else model
    path = Path(tempfile.mkdtemp(dir=SCRATCH)) / "joint.fmu"
    run(JOINTFMU, "export", model, "--fmi", version, "--interface", interface, *options, "-o", path)
    return path


@functools.cache
def unpack(fmu):
    """An FMU's folder and description."""
    folder = Path(fmpy.extract(str(fmu), tempfile.mkdtemp(dir=SCRATCH)))
    return folder, fmpy.read_model_description(folder, validate=False)


def library(fmu):
    return next(unpack(fmu)[0].glob("binaries/*/*.so"))


def outputs(fmu):
    return [variable.name for variable in unpack(fmu)[1].modelVariables if variable.causality == "output"]


def last_row(table):
    """The last row of one of the command's tables, in SI."""
    to_si = {"mm": 1e-3, "mm/s": 1e-3, "mm2": 1e-6, "deg": math.pi / 180, "deg/s": math.pi / 180, "MPa": 1e6}
    row = list(csv.DictReader(io.StringIO(table)))[-1]
    headings = {heading: heading.rstrip("]").partition(" [") for heading in row}
    return {name: float(row[heading]) * to_si.get(unit, 1.0) for heading, (name, _, unit) in headings.items()}


def held_arguments(inputs, step, count):
    """The arguments of `simulate` that hold `inputs`."""
    return [f"--step={step}", f"--stop={step * count}", *(f"--set={name}={value}" for name, value in inputs.items())]


def assert_same_outputs(fmu, found, expected):
    """Every output agrees to the solver's tolerance: 0.01 N of force, and 2 µm at a 25 mm arm."""
    by_unit = {"m": 2e-6, "rad": 8e-5, "N": 0.01, "N.m": 2.5e-4, "1": 8e-5, "m2": 1e-6, "Pa": 1e3}
    by_unit |= {"m/s": 2e-4, "rad/s": 8e-3}
    units = {variable.name: variable.unit for variable in unpack(fmu)[1].modelVariables}
    names = [name for name in outputs(fmu) if not name.startswith("solver.")]
    off = {name: (found[name], expected[name]) for name in names}
    off = {name: pair for name, pair in off.items() if not abs(pair[0] - pair[1]) <= by_unit[units[name]]}
    assert names and not off, off


def simulate(fmu, **options):
    """FMPy's own simulation loop. It needs a logger, or a message would go to that of an instance long freed."""
    return fmpy.simulate_fmu(str(fmu), validate=False, logger=lambda *said: print(said[-1].decode()), **options)


@functools.cache
def sudden_load(model, method):
    """The force element example under one of SciPy's solvers: the solution, and the count of discarded points."""
    example = runpy.run_path(str(ROOT / "examples/fmpy/force_element.py"))
    return example["run"](str(export(model, 2, "me", *ALL_PRESCRIBED)), method)


def travel(changes):
    """The largest of rows of changes in the secondary coordinates, m, with rotations at a 25 mm arm."""
    return np.abs(np.transpose(changes) * [0.025, 0.025, 1, 1, 1]).max()


class Joint:
    """An FMPy instance of either version and interface. Errors raise; `log` gathers the FMU's complaints."""

    # FMPy sends the messages of all FMI 2 instances to the newest one's logger.
    log: ClassVar[list[str]] = []

    def __init__(self, fmu):
        folder, description = unpack(fmu)
        self.three, self.stepped = description.fmiVersion == "3.0", description.coSimulation is not None
        self.variables = {variable.name: variable for variable in description.modelVariables}
        self.outputs, self.time = outputs(fmu), 0.0
        self.log.clear()
        self.fmu = fmpy.instantiate_fmu(str(folder), description, debug_logging=True, logger=self.note)
        self.fmu.setDebugLogging(False, ["logSolver"])

    @classmethod
    def note(cls, *arguments):
        cls.log.append(arguments[-1].decode())

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.fmu.freeInstance()

    def references(self, names):
        return [self.variables[name].valueReference for name in names]

    def set(self, values):
        for name, value in values.items():
            getattr(self.fmu, f"set{self.variables[name].type}")(self.references([name]), [value])

    def get(self, name):
        return getattr(self.fmu, f"get{self.variables[name].type}")(self.references([name]))[0]

    def read(self):
        """Every output, by name."""
        values = (self.fmu.getFloat64 if self.three else self.fmu.getReal)(self.references(self.outputs))
        return dict(zip(self.outputs, values, strict=True))

    def start(self, values=None):
        self.time = 0.0
        self.set(values or {})
        self.fmu.enterInitializationMode()
        self.fmu.exitInitializationMode()
        if not self.stepped:
            (self.fmu.updateDiscreteStates if self.three else self.fmu.newDiscreteStates)()
            self.fmu.enterContinuousTimeMode()
        return self

    def step(self, values=None, size=0.01):
        self.set(values or {})
        if self.stepped:
            self.fmu.doStep(self.time, size)
        else:
            self.fmu.setTime(self.time + size)
            self.fmu.completedIntegratorStep()
        self.time += size
        return self.read()

    def on_state(self, verb, *arguments):
        """Calls getFMUstate and its kin, whose capitals differ between the versions."""
        name = f"{verb}FMUState" if self.three else f"{verb}FMUstate".replace("deser", "deSer")
        return getattr(self.fmu, name)(*arguments)

    def save(self):
        return self.on_state("get"), self.time

    def restore(self, saved):
        self.on_state("set", saved[0])
        self.time = saved[1]

    def slopes(self, unknowns, seed):
        return self.fmu.getDirectionalDerivative(self.references(unknowns), self.references(seed), list(seed.values()))
