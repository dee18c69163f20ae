"""What the parts of the validation page share: the command, its tables and their errors."""

import subprocess
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd
from matplotlib.figure import Figure
from numpy.typing import ArrayLike

FITTED, SEEN, UNSEEN = "fitted", "seen", "never seen"
#: Text for the page's placeholders, by their names.
Parts = dict[str, str]


@dataclass
class Study:
    command: Path
    data: Path
    #: The command runs here.
    folder: Path
    images: Path

    def run(self, line: str, *more: Path | str) -> str:
        words = [self.command, *line.split(), *more]
        done = subprocess.run(words, cwd=self.folder, capture_output=True, encoding="utf-8")
        if done.returncode:
            raise SystemExit(f"jointfmu {line} failed: {done.stderr}")
        return done.stdout

    def result(self, line: str, *more: Path) -> pd.DataFrame:
        self.run(line, *more, "-o", "result.csv")
        return read(self.folder / "result.csv")

    def simulate(self, model: str, inputs: pd.DataFrame) -> pd.DataFrame:
        inputs.to_csv(self.folder / "input.csv", index=False)
        return self.result(f"simulate {model} --input input.csv")

    def save(self, figure: Figure, name: str) -> None:
        figure.savefig(self.images / f"{name}.png", dpi=100, metadata={"Software": None})


def read(file: Path) -> pd.DataFrame:
    """A table in degrees and millimetres, with the units taken off its headings."""
    return pd.read_csv(file).rename(columns=lambda name: name.split(" [")[0])


def storage(file: Path) -> pd.DataFrame:
    header = file.read_text().split("endheader")[0]
    return pd.read_csv(file, sep=r"\s+", skiprows=header.count("\n") + 1)


def rms(values: ArrayLike) -> float:
    return float(np.sqrt(np.mean(np.square(values))))


def beside(own: float, other: float) -> str:
    return f"{own:.1f} ({other:.1f})"


def table(headings: Sequence[str], rows: Iterable[Sequence[str | float]]) -> str:
    cells = [
        [own if isinstance(own, str) else f"{own:.1f}".replace("-", "\N{MINUS SIGN}") for own in row] for row in rows
    ]
    lines = ["| " + " | ".join(row) + " |" for row in [headings, *cells]]
    return "\n".join([lines[0], "|---" * len(headings) + "|", *lines[1:]])
