"""Protocols, calibration and new models. Each takes its subcommand's options as keywords, as `run` does."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

import pandas as pd

from ._command import read_table, run, scratch
from ._model import Model, load
from ._result import File, Report, Result
from .errors import InputError


@dataclass(frozen=True)
class Calibration:
    """The fitted model, and what the fit found. The two tables are as in the folder, in the units that they name."""

    model: Model
    summary: str
    parameters: pd.DataFrame = field(repr=False)
    trials: pd.DataFrame = field(repr=False)
    report: Report | None

    def _repr_html_(self) -> str | None:
        return self.report._repr_html_() if self.report else None


def subject(model: Model | File) -> list[str] | list[File]:
    return model._for_command() if isinstance(model, Model) else [model]


def run_with_report(*words: object, report: bool | File, **options: Any) -> tuple[str, Report | None]:
    with scratch() as folder:
        page = folder / "report.html" if report is True else report or None
        printed = run(*words, report=page, **options)
        return printed, Report(Path(page).read_text(encoding="utf-8")) if page else None


def protocol(
    model: Model | File, name: str, *, output: File | None = None, report: bool | File = True, **options: Any
) -> Result:
    """Runs a standard experiment, such as `protocol("knee", "laxity", force=100)`.

    The table is in SI, and its `summary` says what was found. `output` also writes it, as .csv in clinical units.
    """
    if output is not None and Path(output).suffix.lower() != ".csv":
        raise InputError(f"{output}: output must be a .csv file; `run` writes the other kinds")
    with scratch() as folder:
        table = Path(output or folder / "table.csv")
        summary, page = run_with_report("protocol", *subject(model), name, output=table, report=report, **options)
        result = Result(read_table(table))
    result.summary, result._report = summary, page
    return result


def calibrate(
    model: Model | File,
    data: pd.DataFrame | File | Sequence[pd.DataFrame | File],
    output: File,
    *,
    report: bool | File = True,
    **options: Any,
) -> Calibration:
    """Fits a model to measured trials, a row each, and writes the fitted one into the folder `output`."""
    summary, page = run_with_report("calibrate", *subject(model), data=data, output=output, report=report, **options)
    parameters, trials = (pd.read_csv(Path(output, f"{name}.csv")) for name in ("parameters", "trials"))
    return Calibration(load(Path(output, "model.toml")), summary, parameters, trials, page)


def build(joint: Literal["knee", "wrist"], output: File, **options: Any) -> Model:
    """Makes a model of a subject's meshes in the folder `output`, as `jointfmu build` does, and loads it."""
    run("build", joint, output=output, **options)
    return load(Path(output, "model.toml"))


def import_opensim(path: File, bodies: Sequence[str], output: File, **options: Any) -> Model:
    """Makes a model of an OpenSim or JAM knee in the folder `output`, as `jointfmu import` does, and loads it."""
    run("import", path, bodies=bodies, output=output, **options)
    return load(Path(output, "model.toml"))
