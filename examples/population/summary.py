"""A population's tables and plots."""

import csv
from collections.abc import Iterable, Sequence
from pathlib import Path

import numpy as np
from laxity import FLEXION_DEGREES, TESTS, Sample, column
from matplotlib.figure import Figure
from numpy.typing import NDArray
from scipy.stats import rankdata

Array = NDArray[np.float64]
PERCENTILES = [5, 25, 50, 75, 95]
COLUMNS = [column(test, flexion) for test in TESTS for flexion in FLEXION_DEGREES]
PLOTTED_FLEXION = [30, 90]


def write_csv(path: Path, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    with path.open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows([header, *rows])


def rank_correlations(inputs: Array, outputs: Array) -> Array:
    """Spearman's coefficient of each input (rows) with each output. It is NaN where either is constant."""
    left, right = (rankdata(values, axis=0) - (len(values) + 1) / 2 for values in (inputs, outputs))
    with np.errstate(invalid="ignore"):
        return np.asarray(left.T @ right / np.outer(np.linalg.norm(left, axis=0), np.linalg.norm(right, axis=0)))


def plot_corridors(corridors: Array, title: str, path: Path) -> None:
    figure = Figure(figsize=(12, 6.5), layout="constrained")
    figure.suptitle(title)
    for axes, (name, test) in zip(figure.subplots(2, 3).T.flat, TESTS.items(), strict=True):
        lowest, low, median, high, highest = corridors[:, [COLUMNS.index(column(name, at)) for at in FLEXION_DEGREES]]
        axes.fill_between(FLEXION_DEGREES, lowest, highest, color="C0", alpha=0.2, linewidth=0, label="5 to 95 %")
        axes.fill_between(FLEXION_DEGREES, low, high, color="C0", alpha=0.4, linewidth=0, label="25 to 75 %")
        axes.plot(FLEXION_DEGREES, median, color="C0", label="Median")
        axes.set_title(f"{name.capitalize()}, {abs(test.load):g} {'N' if test.unit == 'mm' else 'N.m'}")
        axes.set(xlabel="Flexion (deg)", ylabel=f"Laxity ({test.unit})", xticks=FLEXION_DEGREES, ylim=(0, None))
    figure.axes[0].legend()
    figure.savefig(path, dpi=100)


def plot_sensitivities(correlations: Array, parameters: list[str], title: str, path: Path) -> None:
    panels = [(kind, flexion) for kind in ("reference_strain", "stiffness") for flexion in PLOTTED_FLEXION]
    figure = Figure(figsize=(12, 2.5 + 0.12 * len(parameters)), layout="constrained")
    figure.suptitle(title)
    for axes, (kind, flexion) in zip(figure.subplots(1, len(panels), sharey=True), panels, strict=True):
        rows = [at for at, name in enumerate(parameters) if name.endswith(kind)]
        columns = [COLUMNS.index(column(test, flexion)) for test in TESTS]
        image = axes.imshow(correlations[np.ix_(rows, columns)], cmap="RdBu_r", vmin=-1, vmax=1, aspect="auto")
        axes.set_title(f"{kind.replace('_', ' ').capitalize()}, at {flexion} deg")
        axes.set_xticks(range(len(TESTS)), list(TESTS), rotation=60, horizontalalignment="right")
        axes.set_yticks(range(len(rows)), [parameters[at].split(".")[1] for at in rows])
    figure.colorbar(image, ax=figure.axes, label="Rank correlation with laxity")
    figure.savefig(path, dpi=100)


def write(samples: Sequence[Sample], folder: Path) -> None:
    parameters = list(samples[0].parameters)
    rows = [
        [own.index, own.failure, own.jumps, *own.parameters.values(), *map(own.laxities.get, COLUMNS)]
        for own in samples
    ]
    write_csv(folder / "samples.csv", ["sample", "failure", "jumps", *parameters, *COLUMNS], rows)

    completed = [sample for sample in samples if not sample.failure]
    if not completed:
        return
    inputs = np.array([list(sample.parameters.values()) for sample in completed])
    outputs = np.array([[sample.laxities[name] for name in COLUMNS] for sample in completed])
    corridors, correlations = np.percentile(outputs, PERCENTILES, axis=0), rank_correlations(inputs, outputs)
    for name, first, labels, values in [
        ("corridors", "percentile", list(map(str, PERCENTILES)), corridors),
        ("sensitivities", "parameter", parameters, correlations),
    ]:
        labelled = [[label, *row] for label, row in zip(labels, values.tolist(), strict=True)]
        write_csv(folder / f"{name}.csv", [first, *COLUMNS], labelled)
    title = f"{len(completed)} virtual knees"
    if failed := len(samples) - len(completed):
        title += f", leaving out {failed} that failed"
    plot_corridors(corridors, title, folder / "corridors.png")
    plot_sensitivities(correlations, parameters, title, folder / "sensitivities.png")
