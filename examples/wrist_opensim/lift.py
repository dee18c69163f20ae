"""OpenSim's muscles move the wrist FMU in closed loop: the hand is held level, dropped, lifted, and clenched.

    jointfmu export wrist
    python lift.py wrist.fmu -o lift.csv

OpenSim has the muscles and the hand's weight and inertia. The FMU has every bone, ligament and tendon path.
In each step it is given the posture, the muscles' forces and the hand's load. It gives back the tendons' lengths and
the moments on the hand.
"""

import argparse
import sys
import tempfile
from collections.abc import Iterable, Iterator
from pathlib import Path
from zipfile import BadZipFile

import fmpy
import numpy as np
from arm import ANGLES, MUSCLES, Arm, Array
from fmpy.fmi1 import FMICallException
from fmpy.fmi2 import FMU2Slave

# Each phase's end, s, and its excitations. Any other muscle idles.
PHASES = [
    (0.2, {"ECRB": 0.06, "ECRL": 0.03, "ECU": 0.09, "EDC": 0.05}),
    (0.6, {"FCR": 0.04, "FCU": 0.04}),
    (1.1, {"ECRB": 0.22, "ECRL": 0.08, "ECU": 0.3, "EDC": 0.12}),
    (1.5, {"ECRB": 0.45, "ECRL": 0.15, "ECU": 0.55, "EDC": 0.15, "FDS": 0.12, "FDP": 0.12, "FPL": 0.1}),
]
IDLE = 0.01
BLEND = 0.1  # s
# The carpus has almost no mass, so its give under a tendon would ring against the muscle from one exchange to the next.
# The part of a length that is not proportional to the posture therefore reaches the muscle with this lag, s.
SMOOTHING = 0.02
# The hand turns about the capitate's head, which is this far proximal of the bone's origin, m.
HEAD = 0.011
FORCES = [f"tendon.{name}.force" for name in MUSCLES]
LENGTHS = [f"tendon.{name}.length" for name in MUSCLES]
INPUTS = [
    *(f"{name}.target" for name in ANGLES),
    *FORCES,
    *(f"capitate.proximal_load.{part}" for part in ["fx", "fy", "fz", "mx", "my", "mz"]),
]
REACTIONS = [f"{name}.reaction" for name in ANGLES]
RECORDED = [
    *((f"{name}.value", "rad") for name in ANGLES),
    *((name, "N.m") for name in REACTIONS),
    *((name, "N") for name in [*FORCES, "contact.radius_scaphoid.force", "contact.radius_lunate.force"]),
    *((name, "m") for name in [*LENGTHS, "measure.scapholunate_gap"]),
    ("solver.jumps", ""),
]


class Wrist:
    """A right wrist for FMI 2.0 co-simulation, with its posture prescribed."""

    def __init__(self, fmu: Path, unpack_into: str) -> None:
        try:
            description = fmpy.read_model_description(fmu, validate=False)
        except (OSError, BadZipFile, KeyError) as error:
            sys.exit(f"{fmu} is not an FMU: {error}")
        if description.fmiVersion != "2.0" or description.coSimulation is None:
            sys.exit(f"{fmu} is not for FMI 2.0 co-simulation, which `jointfmu export` writes by default")
        self._references = {variable.name: variable.valueReference for variable in description.modelVariables}
        if missing := [name for name in [*INPUTS, *dict(RECORDED)] if name not in self._references]:
            sys.exit(f"{fmu} has no variable {missing[0]}; export the built-in wrist")
        self.fmu = FMU2Slave(
            guid=description.guid,
            modelIdentifier=description.coSimulation.modelIdentifier,
            unzipDirectory=fmpy.extract(fmu, unpack_into),
        )
        self.fmu.instantiate()
        self.fmu.setupExperiment(startTime=0.0)
        self.fmu.setBoolean(self._find(f"{name}.prescribed" for name in ANGLES), [True, True])

    def _find(self, names: Iterable[str]) -> list[int]:
        return [self._references[name] for name in names]

    def read(self, names: Iterable[str]) -> Array:
        return np.array(self.fmu.getReal(self._find(names)))

    def slopes(self) -> Array:
        """How each tendon's length changes with each angle."""
        lengths, targets = self._find(LENGTHS), self._find(f"{name}.target" for name in ANGLES)
        return np.column_stack([self.fmu.getDirectionalDerivative(lengths, [target], [1.0]) for target in targets])

    def follow(self, arm: Arm, load: Array) -> None:
        """Takes the arm's posture and forces, and puts the hand's load on the capitate's head."""
        flexion, deviation = angles = arm.angles()
        along = np.array([-np.sin(flexion) * np.cos(deviation), np.cos(flexion) * np.cos(deviation), np.sin(deviation)])
        values = np.concatenate([angles, arm.forces(), load, np.cross(HEAD * along, load)])
        self.fmu.setReal(self._find(INPUTS), values)


def simulate(wrist: Wrist, mass: float, step: float, stop: float) -> Iterator[list[float]]:
    starts = [0.0, *(end + BLEND for end, _ in PHASES[:-1])]
    times = [time for start, (end, _) in zip(starts, PHASES, strict=True) for time in (start, end)]
    excitations = {name: [given.get(name, IDLE) for _, given in PHASES for _ in range(2)] for name in MUSCLES}
    arm = Arm(mass, times, excitations)
    wrist.fmu.enterInitializationMode()
    wrist.follow(arm, np.zeros(3))
    slopes = wrist.slopes()
    wrist.fmu.exitInitializationMode()
    neutral, rest = wrist.read(LENGTHS), np.zeros(len(MUSCLES))
    yield [0.0, *wrist.read(dict(RECORDED))]
    for count in range(round(stop / step)):
        posture = slopes @ arm.angles()
        drift = (wrist.read(LENGTHS) - neutral - posture - rest) / SMOOTHING
        stretches, rates = posture + rest, slopes @ arm.speeds() + drift
        # A reaction is what it takes to hold the wrist, so the wrist acts on the hand with its opposite.
        arm.step((count + 1) * step, -wrist.read(REACTIONS), stretches, rates)
        wrist.follow(arm, arm.hand_load())
        wrist.fmu.doStep(count * step, step)
        rest += step * drift
        yield [(count + 1) * step, *wrist.read(dict(RECORDED))]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("fmu", type=Path)
    parser.add_argument("-o", "--output", type=Path, default=Path("lift.csv"))
    parser.add_argument("--mass", type=float, default=0.45, help="of the hand, kg")
    parser.add_argument("--step", type=float, default=0.004, help="between exchanges, s")
    parser.add_argument("--stop", type=float, default=PHASES[-1][0], help="s")
    given = parser.parse_args()
    if not (0.1 <= given.mass <= 5 and 1e-5 <= given.step <= 0.005 and 0 < given.stop <= PHASES[-1][0]):
        parser.error(f"give --mass from 0.1 to 5, --step from 0.00001 to 0.005, and --stop up to {PHASES[-1][0]}")
    if given.output.suffix.lower() != ".csv" or not given.output.parent.is_dir():
        parser.error("--output must be a .csv file in a folder that exists")

    rows: list[list[float]] = []
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        wrist = Wrist(given.fmu, folder)
        try:
            rows.extend(simulate(wrist, given.mass, given.step, given.stop))
        except FMICallException as error:
            sys.exit(f"the wrist gave way after {max(len(rows) - 1, 0) * given.step:.3f} s: {error}")
        finally:
            wrist.fmu.freeInstance()
    header = ",".join(f"{name} [{unit}]" if unit else name for name, unit in [("time", "s"), *RECORDED])
    np.savetxt(given.output, rows, fmt="%.7g", delimiter=",", header=header, comments="")
    flexion = np.degrees([row[1] for row in rows])
    print(f"wrote {given.output}: flexion from {flexion.min():.0f} to {flexion.max():.0f} degrees")


if __name__ == "__main__":
    main()
