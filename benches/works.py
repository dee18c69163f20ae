"""The runs whose speed and accuracy are tracked."""

import re
import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path

import motions
from fmu_runs import Table, Unit

RELEASED = Path(__file__).resolve().parents[1] / "tests/released/0.1.0"
#: The default, mm.
SPACING = 0.6
DYNAMIC = "quasi_static=false"
LENHART = (DYNAMIC, "tibia_proximal_r.load.fy=50")


@dataclass
class Work:
    name: str
    model: Path
    settings: tuple[str, ...]
    inputs: Table
    #: Whether the first release can run it.
    is_old: bool = True

    def export(self, command: Path, file: Path) -> Unit:
        return Unit.export(command, self.model, file, self.settings)

    def export_finer(self, command: Path, file: Path) -> Unit:
        """With four times the points, and a thousandth of the tolerance."""
        text = self.model.read_text()

        def finer(surface: re.Match[str]) -> str:
            given = re.search(r"(?m)^spacing = (.*)\n", surface[2])
            keys = surface[2].replace(given[0], "") if given else surface[2]
            return f"{surface[1]}spacing = {(float(given[1]) if given else SPACING) / 2}\n{keys}"

        model = self.model.with_name(f"finer-{self.model.name}")
        model.write_text(re.sub(r"(?ms)^(\[surface\.[^.\n]*\]\n)(.*?)(?=^\[[a-z]|\Z)", finer, text))
        return Unit.export(command, model, file, (*self.settings, "solver.tolerance=2e-9"))


def import_lenhart(command: Path, data: Path, scratch: Path) -> Path:
    words = ["import", f"{data}/knee-lenhart/lenhart2015.osim", "--bodies", "femur_distal_r,tibia_proximal_r"]
    subprocess.run([command, *words, "-o", scratch / "lenhart"], check=True, capture_output=True)
    return scratch / "lenhart/model.toml"


def all_works(old: Path, new: Path, data: Path, scratch: Path) -> list[Work]:
    """The old works run on the model files that the first release writes."""
    lenhart = import_lenhart(old, data, scratch)
    knee, old_wrist = (Path(shutil.copy(RELEASED / name, scratch)) for name in ("knee.toml", "wrist.toml"))
    whole, wrist = (scratch / name / "model.toml" for name in ("whole-knee", "wrist"))
    for folder in (whole.parent, wrist.parent):
        subprocess.run([new, "new", folder.name, folder], check=True, capture_output=True)
    held = ("flexion.prescribed=true", "ulnar_deviation.prescribed=true")
    tone = tuple(f"tendon.{name}.force=5" for name in motions.MOTORS)
    return [
        Work("Lenhart knee, 10 ms", lenhart, LENHART, motions.passive_flexion(0.01)),
        Work("Lenhart knee, 1 ms", lenhart, LENHART, motions.passive_flexion(0.001)),
        Work("`knee`, quasi-static, 700 N, 10 ms", knee, ("tibia.load.fy=700",), motions.swing(0.01, 90)),
        Work("`knee`, 1 ms", knee, (DYNAMIC, "superior.load=50"), motions.swing(0.001, 90)),
        Work("The released wrist, 1 ms", old_wrist, (*tone, held[0]), motions.swing(0.001, 45)),
        Work("`whole-knee` in a stride, 1 ms", whole, (DYNAMIC,), motions.stride(0.001, data, 3), is_old=False),
        Work("The same, with kinks at 60 Hz", whole, (DYNAMIC,), motions.stride(0.001, data, 1), is_old=False),
        Work("`wrist` in a grip, 1 ms", wrist, held, motions.grip(0.001), is_old=False),
    ]
