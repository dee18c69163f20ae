"""Times a step of two builds of the command in turns, on the models of the first release, and prints the ratios.

python benches/against.py OTHER/jointfmu target/release/jointfmu
"""

import argparse
import multiprocessing
import os
import tempfile
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import numpy as np
from fmu_runs import Unit, swing

MODELS = Path(__file__).resolve().parents[1] / "tests/released/0.1.0"
TENDONS = [f"tendon.{name}.force=5" for name in ("ECRB", "ECRL", "ECU", "FCR", "FCU")]
#: The model, its settings, the peak of its flexion in degrees, and the step.
WORK = {
    "Knee, quasi-static, 700 N, 10 ms": ("knee", ["tibia.load.fy=700"], 90, 0.01),
    "Knee, dynamic, 10 ms": ("knee", ["superior.load=50", "quasi_static=false"], 90, 0.01),
    "Knee, dynamic, 1 ms": ("knee", ["superior.load=50", "quasi_static=false"], 90, 0.001),
    "Wrist, dynamic, 1 ms": ("wrist", [*TENDONS, "flexion.prescribed=true"], 45, 0.001),
}
TURNS = 21


def turn(units: list[Unit], peak: float, step: float) -> list[float]:
    """Each unit's time, as the mean of running first and running last."""
    there, back = ([unit.run(swing(peak), step, 2.0).stepping for unit in order] for order in (units, units[::-1]))
    return [(one + other) / 2 for one, other in zip(there, back[::-1], strict=True)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("commands", nargs=2, type=Path, help="the build to compare with, and the build to measure")
    commands = parser.parse_args().commands
    os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    print("| Work | Time of the second over the first: median | Quartiles |\n|---|---|---|")
    for name, (model, settings, peak, step) in WORK.items():
        with tempfile.TemporaryDirectory() as folder:
            file = MODELS / f"{model}.toml"
            units = [Unit(command, file, Path(folder, f"{at}.fmu"), settings) for at, command in enumerate(commands)]
            # Where a process's memory happens to lie moves a ratio by a tenth, so each turn has a new one.
            with ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), max_tasks_per_child=1) as pool:
                times = np.array([pool.submit(turn, units, peak, step).result() for _ in range(TURNS)])
        low, median, high = np.percentile(times[:, 1] / times[:, 0], [25, 50, 75])
        print(f"| {name} | {median:.3f} | {low:.3f} to {high:.3f} |", flush=True)


if __name__ == "__main__":
    main()
