"""Measures the figures of docs/performance.md in one run, on one core, and prints them as a table.

    python benches/targets.py target/release/jointfmu DATA/knee-lenhart

It needs Linux and benches/requirements.txt. It fails if OpenSim and the FMU disagree.
"""

import argparse
import os
import re
import shutil
import subprocess
import tempfile
from pathlib import Path

import numpy as np
import trimesh
from fmu_runs import ROTATIONS, TRANSLATIONS, Curve, Run, Unit, passive_flexion, swing

STOP = 2.5
DYNAMIC = ("quasi_static=false", "tibia_proximal_r.load.fy=50")
#: How far OpenSim's coarse meshes and approximate wrapping may take it from the FMU: degrees, mm.
AGREEMENT = (3.0, 1.0)


def row(name: str, measured: str, target: str = "") -> None:
    print(f"| {name} | {measured} | {target} |", flush=True)


def cost_ratio(first: tuple[Unit, Curve, float], second: tuple[Unit, Curve, float]) -> float:
    """The median ratio of two runs to their stop times at 1 ms, taken in turns."""
    costs = [[unit.run(curve, 0.001, stop).stepping for unit, curve, stop in (first, second)] for _ in range(5)]
    return float(np.median([one / other for one, other in costs]))


class Bench:
    def __init__(self, command: Path, data: Path, scratch: Path) -> None:
        self.command, self.data, self.scratch = command, data, scratch
        bodies = ["--bodies", "femur_distal_r,tibia_proximal_r"]
        source = data / "lenhart2015.osim"
        subprocess.run([command, "import", source, *bodies, "-o", scratch / "lenhart"], check=True, capture_output=True)
        self.model = scratch / "lenhart" / "model.toml"
        self.lenhart = self.export("lenhart_knee", self.model, *DYNAMIC)
        self.runs = {step: self.lenhart.median_run(passive_flexion, step, STOP) for step in (0.01, 0.001)}

    def export(self, name: str, model: Path | str, *settings: str) -> Unit:
        return Unit(self.command, model, self.scratch / f"{name}.fmu", settings)

    def variant(self, name: str, text: str) -> Path:
        """A changed model file beside the imported one."""
        assert text != self.model.read_text()
        path = self.model.with_name(f"{name}.toml")
        path.write_text(text)
        return path

    def opensim(self) -> None:
        import opensim_knee

        ours = np.column_stack([self.runs[0.01].outputs[name] for name in opensim_knee.COMPARED.values()])
        start = dict(zip(opensim_knee.COMPARED, ours[0], strict=True))
        # A shared processor's speed drifts, so the two programs take turns.
        spent, theirs = 0.0, []
        costs: dict[float, list[float]] = {step: [] for step in self.runs}
        for seconds, pose in opensim_knee.simulate(self.data, self.scratch, start, np.linspace(0.1, STOP, 25)):
            spent += seconds
            theirs.append(pose)
            for step, cost in costs.items():
                cost.append(self.lenhart.run(passive_flexion, step, STOP).stepping)
        apart = np.abs(np.array(theirs) - ours[9::10])
        degrees, millimetres = np.degrees(apart[:, :2].max()), 1e3 * apart[:, 2:].max()
        row("OpenSim, CPU seconds per simulated second", f"{spent / STOP:.1f}")
        row("Largest difference from OpenSim", f"{millimetres:.2f} mm, {degrees:.2f}°")
        if degrees > AGREEMENT[0] or millimetres > AGREEMENT[1]:
            raise SystemExit("OpenSim and the FMU did not do the same work")
        for (step, cost), target in zip(costs.items(), ("2,000", "500"), strict=True):
            measured = f"{spent / np.mean(cost):,.0f} ({1e6 * np.mean(cost) * step / STOP:.0f} µs a step)"
            row(f"Speed over OpenSim, {1e3 * step:.0f} ms steps", measured, f"at least {target}")

    def accuracy(self) -> None:
        # Half the default spacing is four times the points.
        dense = re.sub(r"(?m)^(\[surface\..*\])$", r"\1\nspacing = 0.3", self.model.read_text())
        unit = self.export("dense", self.variant("dense", dense), *DYNAMIC, "solver.tolerance=2e-9")
        exact = unit.run(passive_flexion, 0.001, STOP).outputs
        for step, run in self.runs.items():
            stride = round(step / 0.001)
            wanted = {name: values[stride - 1 :: stride] for name, values in exact.items()}
            error = {name: np.abs(run.outputs[name] - values) for name, values in wanted.items()}
            millimetres = 1e3 * max(error[f"{name}.value"].max() for name in TRANSLATIONS)
            degrees = np.degrees(max(error[f"{name}.value"].max() for name in ROTATIONS))
            force, peak = (
                100 * (error[name] / wanted[name]).max()
                for name in ("contact.tf_contact.force", "contact.tf_contact.peak_pressure")
            )
            measured = f"{millimetres:.3f} mm, {degrees:.3f}°, {force:.2f} %, {peak:.1f} %"
            row(f"Largest error, {1e3 * step:.0f} ms steps", measured, "0.05 mm, 0.2°, 1 %, 5 %")

    def kernels(self) -> None:
        """With no ligaments and nothing free, a step is one pass of the kernel, plus what it costs without contact."""
        pose = self.runs[0.01].outputs
        held = [f"{name}.prescribed=true" for name in ROTATIONS + TRANSLATIONS]
        held += [f"{name}.target={pose[f'{name}.value'][0]}" for name in ROTATIONS[1:] + TRANSLATIONS]
        units = []
        for name, tables in (("contact", "ligament"), ("empty", "ligament|contact")):
            text = re.sub(rf"(?ms)^\[({tables})\..*?(?=^\[[a-z]|\Z)", "", self.model.read_text())
            units.append(self.export(name, self.variant(name, text), *held))

        def cost(kernel: str, curve: Curve, replay: Run | None) -> float:
            os.environ["JOINTFMU_KERNEL"] = kernel
            with_contact, without = (unit.run(curve, 0.001, STOP, replay).stepping for unit in units)
            return with_contact - without

        motions = {"that flexion": (passive_flexion, self.runs[0.001]), "rocking by 5°": (swing(5), None)}
        for name, motion in motions.items():
            ratio = np.median([cost("portable", *motion) / cost("widest", *motion) for _ in range(25)])
            row(f"Vector kernel over the portable one, {name}", f"{ratio:.1f}", "at least 2.5")

    def triangles(self) -> None:
        folder = Path(shutil.copytree(self.model.parent, self.scratch / "fine"))
        for file in folder.glob("*cartilage.stl"):
            tenfold(trimesh.load_mesh(file)).export(file)
        unit = self.export("fine_knee", folder / "model.toml", *DYNAMIC)
        step = cost_ratio((unit, passive_flexion, STOP), (self.lenhart, passive_flexion, STOP))
        export = unit.export_time / self.lenhart.export_time
        row("Ten times the triangles", f"step {step:.2f}, export {export:.1f}", "at most 1.2 and 12")

    def built_in_joints(self) -> None:
        tendons = [f"tendon.{name}.force=5" for name in ("ECRB", "ECRL", "ECU", "FCR", "FCU")]
        knee = self.export("knee", "knee", "quasi_static=false", "superior.load=50")
        wrist = self.export("wrist", "wrist", "flexion.prescribed=true", *tendons)
        runs = {"Knee": knee.median_run(swing(90), 0.001, 4), "Wrist": wrist.median_run(swing(45), 0.001, 4)}
        row("Wrist step over knee step", f"{cost_ratio((wrist, swing(45), 4), (knee, swing(90), 4)):.1f}", "at most 8")
        long = knee.run(swing(90), 0.001, 40)
        factor, growth = cost_ratio((knee, swing(90), 40), (knee, swing(90), 4)), long.megabytes[1] - long.megabytes[0]
        row("Ten times the steps", f"time {factor:.1f}, memory {growth:+.2f} MB", "10, flat")
        for (name, run), unit in zip(
            {**runs, "Lenhart knee": self.runs[0.001]}.items(), (knee, wrist, self.lenhart), strict=True
        ):
            describe(name, unit, run)


def describe(name: str, unit: Unit, run: Run) -> None:
    slow = 1e6 * np.percentile(run.step_times, 99)
    evaluations = run.outputs["solver.iterations"].mean()
    step = f"{1e6 * run.per_step:.1f} µs ({evaluations:.1f} evaluations), 99th percentile {slow:.0f} µs"
    row(f"{name} at 1 kHz", f"{step}, {0.001 / run.per_step:.0f} times real time")
    row(f"{name}: start-up", f"{run.start_up / run.per_step:.0f} steps", "at most 500")
    row(
        f"{name}: size",
        f"FMU {unit.file.stat().st_size / 1e6:.1f} MB, instance {unit.footprint():.0f} MB",
        "10 MB, 50 MB",
    )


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
    parts = ("opensim", "accuracy", "kernels", "triangles", "built_in_joints")
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("command", type=Path, help="a release build of jointfmu")
    parser.add_argument("data", type=Path, help="the folder of lenhart2015.osim")
    parser.add_argument("--only", nargs="+", choices=parts, default=parts)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(arguments.command.resolve(), arguments.data.resolve(), Path(scratch))
        print("| Figure | Measured | Target |\n|---|---|---|")
        for part in arguments.only:
            getattr(bench, part)()


if __name__ == "__main__":
    main()
