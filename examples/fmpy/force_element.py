"""The knee as a force element: SciPy moves the tibia, which takes 700 N at once.

    jointfmu export knee --interface me --set varus.prescribed=true --set internal_rotation.prescribed=true \\
        --set lateral.prescribed=true --set anterior.prescribed=true --set superior.prescribed=true
    python force_element.py knee.fmu RK45  # or BDF
"""

import contextlib
import shutil
import sys
from collections.abc import Iterator
from typing import Any

import fmpy
import numpy as np
from fmpy.fmi1 import FMICallException
from numpy.typing import NDArray
from scipy.integrate import solve_ivp

Array = NDArray[np.float64]

DISCARD = 2
# Flexion stays at its start value. The host owns the other coordinates, and their inertia in kg.m2 and kg.
INERTIA = {"varus": 0.02, "internal_rotation": 0.005, "lateral": 3.0, "anterior": 3.0, "superior": 3.0}
SUPERIOR = list(INERTIA).index("superior")
ONSET, STOP = 0.5, 1.0
# The time in which skin and muscle slow a motion, s.
DRAG_TIME = 0.03


def change(state: Array, forces: Array) -> Array:
    """How fast the state changes under the forces. It is linear in both."""
    rates = state[len(INERTIA) :]
    return np.concatenate([rates, forces / list(INERTIA.values()) - rates / DRAG_TIME])


def log(*said: Any) -> None:
    print(said[-1].decode(), file=sys.stderr)


class Tibia:
    """The equations of motion around an FMI 2 Model Exchange FMU. The state is the coordinates, then their rates."""

    def __init__(self, folder: str) -> None:
        description = fmpy.read_model_description(folder, validate=False)
        references = {variable.name: variable.valueReference for variable in description.modelVariables}
        self.inputs = [references[f"{name}.{kind}"] for kind in ["target", "target_rate"] for name in INERTIA]
        self.reactions = [references[f"{name}.reaction"] for name in INERTIA]
        self.loads, self.discards = np.zeros(len(INERTIA)), 0
        self.slopes = np.zeros((2 * len(INERTIA), 2 * len(INERTIA)))
        # FMPy keeps one logger for the whole process, and would otherwise call that of an instance long freed.
        self.knee = fmpy.instantiate_fmu(folder, description, "ModelExchange", logger=log)
        self.knee.enterInitializationMode()
        self.knee.exitInitializationMode()
        self.knee.newDiscreteStates()
        self.knee.enterContinuousTimeMode()

    def move(self, time: float, state: Array) -> None:
        self.knee.setTime(time)
        self.knee.setReal(self.inputs, list(state))

    @contextlib.contextmanager
    def trial(self) -> Iterator[None]:
        """Leaves its block if the knee discards the point."""
        try:
            yield
        except FMICallException as failure:
            if failure.status != DISCARD:
                raise
            self.discards += 1

    def slope(self, time: float, state: Array) -> Array:
        """NaN at a discarded point, which makes SciPy try a shorter step."""
        if np.isfinite(state).all():
            with self.trial():
                self.move(time, state)
                return change(state, self.loads - self.knee.getReal(self.reactions))
        return np.full_like(state, np.nan)

    def jacobian(self, time: float, state: Array) -> Array:
        """From the knee's directional derivatives. At a discarded point, the last one stands."""
        with self.trial():
            self.move(time, state)
            seeds = np.eye(len(state))
            reactions = [self.knee.getDirectionalDerivative(self.reactions, self.inputs, list(seed)) for seed in seeds]
            self.slopes = np.transpose([change(*pair) for pair in zip(seeds, -np.array(reactions), strict=True)])
        return self.slopes

    def complete(self, time: float, state: Array) -> float:
        """An event that never fires. SciPy calls it after each accepted step, which the FMU must hear of."""
        self.move(time, state)
        self.knee.completedIntegratorStep()
        return 1.0


def run(fmu: str, method: str) -> tuple[Any, int]:
    """Seats the joint and then loads it: SciPy's solution under the load, and the count of discarded points."""
    folder = fmpy.extract(fmu)
    tibia = Tibia(folder)
    # The first step is far too long, and would force the bones through each other.
    options = {"first_step": 0.1, "rtol": 1e-5, "atol": np.repeat([1e-8, 1e-5], len(INERTIA)), "dense_output": True}
    if method in ["BDF", "Radau"]:
        options["jac"] = tibia.jacobian
    try:
        state = np.array(tibia.knee.getReal(tibia.inputs))
        for times, load in [((0, ONSET), 0), ((ONSET, STOP), 700)]:
            tibia.loads[SUPERIOR] = load
            solution = solve_ivp(tibia.slope, times, state, method, events=tibia.complete, **options)
            if not solution.success:
                raise RuntimeError(solution.message)
            state = solution.y[:, -1]
        return solution, tibia.discards
    finally:
        tibia.knee.freeInstance()
        shutil.rmtree(folder)


def main() -> None:
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    solution, discards = run(*sys.argv[1:])
    superior = solution.sol(np.linspace(ONSET, STOP, 5001))[SUPERIOR]
    sunk = 1e3 * (superior - superior[0])
    print(f"The load sinks the tibia by {sunk.max():.3f} mm at most, and by {sunk[-1]:.3f} mm in the end")
    print(f"The knee discarded {discards} trial points")


if __name__ == "__main__":
    main()
