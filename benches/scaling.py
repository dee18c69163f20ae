"""Measures how the cost of the Lenhart knee follows the instruction set, the triangles and the steps.

python benches/scaling.py target/release/jointfmu DATA
"""

import argparse
import os
import shutil
import tempfile
from collections.abc import Callable
from pathlib import Path

import motions
import numpy as np
import trimesh
from fmu_runs import Run, Unit
from works import LENHART, import_lenhart

FLEXION = motions.passive_flexion(0.001)


def ratio(first: Callable[[], Run], second: Callable[[], Run]) -> float:
    """The median of the first's cost over the second's, taken in turns."""
    return float(np.median([first().stepping / second().stepping for _ in range(7)]))


def with_kernel(unit: Unit, kernel: str) -> Run:
    os.environ["JOINTFMU_KERNEL"] = kernel
    try:
        return unit.run(FLEXION)
    finally:
        del os.environ["JOINTFMU_KERNEL"]


def tenfold(mesh: trimesh.Trimesh) -> trimesh.Trimesh:
    """The same surface with each triangle cut into ten: four by its midpoints, three of those into three."""
    a, b, c = mesh.triangles.transpose(1, 0, 2)
    ab, bc, ca = (a + b) / 2, (b + c) / 2, (c + a) / 2
    pieces = [(ab, bc, ca)]
    for p, q, r in ((a, ab, ca), (ab, b, bc), (ca, bc, c)):
        centre = (p + q + r) / 3
        pieces += [(p, q, centre), (q, r, centre), (r, p, centre)]
    return trimesh.Trimesh(**trimesh.triangles.to_kwargs(np.concatenate([np.stack(piece, 1) for piece in pieces])))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("command", type=Path, help="a release build of jointfmu")
    parser.add_argument("data", type=Path, help="the research data")
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        model = import_lenhart(given.command, given.data, Path(scratch))
        folder = Path(shutil.copytree(model.parent, Path(scratch, "dense")))
        for file in folder.glob("*cartilage.stl"):
            tenfold(trimesh.load_mesh(file)).export(file)
        unit = Unit.export(given.command, model, Path(scratch, "knee.fmu"), LENHART)
        dense = Unit.export(given.command, folder, Path(scratch, "tenfold.fmu"), LENHART)
        run, (short, long) = unit.run(FLEXION), (motions.swing(0.001, 90, stop) for stop in (4, 40))

        portable = ratio(lambda: with_kernel(unit, "portable"), lambda: with_kernel(unit, "widest"))
        print(f"With no vector instructions: {portable:.1f} times the step")
        step, export = (
            ratio(lambda: dense.run(FLEXION), lambda: unit.run(FLEXION)),
            dense.export_time / unit.export_time,
        )
        print(f"Ten times the triangles: {step:.2f} times the step, {export:.1f} times the export")
        time, growth = (
            ratio(lambda: unit.run(long), lambda: unit.run(short)),
            unit.footprint(long) - unit.footprint(short),
        )
        print(f"Ten times the steps: {time:.1f} times the time, {growth:+.2f} MB")
        print(f"Instantiating and initialising: {run.start_up / run.per_step:.0f} steps")
        print(f"The FMU: {unit.file.stat().st_size / 1e6:.1f} MB; an instance: {unit.footprint(FLEXION):.0f} MB")


if __name__ == "__main__":
    main()
