"""Knee laxity: a calibrated cadaver knee against its own, and the built-in knees against it and the papers."""

import pandas as pd
from matplotlib.figure import Figure
from study import FITTED, SEEN, UNSEEN, Parts, Study, beside, read, rms, table

#: Each coordinate, and the names of the trials that load it in each sense.
DIRECTIONS = {
    "anterior.value": ("anterior", "posterior"),
    "internal_rotation.value": ("internal", "external"),
    "varus.value": ("varus", "valgus"),
}
HEADINGS = ["Anterior, mm", "Rotation, °", "Varus, °"]
#: Total laxity of the specimen of Henke et al., from 30° to 90°.
HENKE = ["6 to 8", "about 25", "about 10"]
KNEES = ("knee", "whole-knee")


def loads(trials: pd.DataFrame) -> "pd.Series[str]":
    return trials["trial"].str.split("-").str[0]


def along_the_load(trials: pd.DataFrame) -> list[pd.DataFrame]:
    """A calibration's measurements along each direction, with the mean under the same load at the other angles."""
    parts = [trials[(trials.output == name) & loads(trials).isin(senses)] for name, senses in DIRECTIONS.items()]
    for at, own in enumerate(parts):
        alike = own["measured"].groupby(loads(own))
        parts[at] = own.assign(others=(alike.transform("sum") - own["measured"]) / (alike.transform("size") - 1))
    return parts


def plot(parts: list[pd.DataFrame], angles: "pd.Series[float]") -> Figure:
    figure = Figure((10, 3.2), layout="constrained")
    for axes, part, heading in zip(figure.subplots(1, 3), parts, HEADINGS, strict=True):
        for at, (_, own) in enumerate(part.groupby(loads(part))):
            styles = {"measured": "ko-", "cross_validated": "C0s", "before": "C1x"}
            for column, style in styles.items():
                label = "" if at else {"before": "before calibration"}.get(column, column.replace("_", "-"))
                axes.plot(angles[own.trial], own[column], style, label=label)
        axes.set(xlabel="Flexion, °", ylabel=heading)
    figure.legend(*figure.axes[0].get_legend_handles_labels(), loc="outside upper center", ncols=3, frameon=False)
    return figure


def radiography(study: Study) -> list[str]:
    """The motion from each series' unloaded point, beside no motion at all."""
    file = study.data / "knee-denver/laxity-radiography.csv"
    measured, model = read(file), study.result("simulate denver --input", file)
    rests = measured.trial.str.replace(r"\d+lb", "0lb", regex=True)
    cells = []
    for name, senses in list(DIRECTIONS.items())[:2]:
        chosen = loads(measured).isin(senses) & (rests != measured.trial)
        theirs, ours = ((own[name] - rests.map(own.set_index("trial")[name]))[chosen] for own in (measured, model))
        cells.append(beside(rms(ours - theirs), rms(theirs)))
    return [*cells, ""]


def calibrated(study: Study) -> Parts:
    file = study.data / "knee-denver/laxity-robot.csv"
    study.run("calibrate knees/denver --write-offsets -o denver --data", file)
    trials, parameters = (read(study.folder / "denver" / name) for name in ("trials.csv", "parameters.csv"))
    parts = along_the_load(trials)
    study.save(plot(parts, read(file).set_index("trial")["flexion.target"]), "laxity")

    def errors(column: str) -> list[str]:
        return [beside(rms(own[column] - own.measured), rms(own.others - own.measured)) for own in parts]

    rest = trials.drop(pd.concat(parts).index)
    across = [rms((rest.after - rest.measured)[rest.output == name]) for name in DIRECTIONS]
    rows: list[list[str | float]] = [
        ["Before calibration", UNSEEN, *errors("before")],
        ["After", FITTED, *errors("after")],
        ["After, across the load", FITTED, *across],
        ["**Four-fold cross-validation**", SEEN, *errors("cross_validated")],
        ["Another device, near 20° and 74°", UNSEEN, *radiography(study)],
    ]
    determined = parameters.determined.astype(str).str.lower().isin(["yes", "true"]).sum()
    return {"denver": table(["", "Data", *HEADINGS], rows), "determined": f"{determined} of the {len(parameters)}"}


def totals(result: pd.DataFrame, angles: tuple[int, ...]) -> list[str]:
    """Total laxity in each direction, at each angle."""
    cells = []
    for name, senses in DIRECTIONS.items():
        one, other = (result.set_index("trial")[name].reindex([f"{own}-{at}" for at in angles]) for own in senses)
        cells.append(", ".join(f"{own:.1f}".replace("nan", "none") for own in one.to_numpy() - other.to_numpy()))
    return cells


def built_in(study: Study) -> Parts:
    file, robot, small = study.data / "knee-denver/laxity-robot.csv", (0, 60, 90), (30, 60, 90)
    parts = {"femur": "femur_bone", "tibia": "tibia_fibula_bone", "femur-cartilage": "femur_cartilage"}
    pairs = [*parts.items(), *(("tibia-cartilage", f"tibia_cartilage_{own}") for own in ("medial", "lateral"))]
    study.run("build knee --side left -o built", *(f"--{part}={file.parent}/meshes/{own}.stl" for part, own in pairs))
    rows = [
        ["The Denver knee, at 5°, 57° and 87°", FITTED, *totals(read(file), robot)],
        *([f"`{own}`", "", *totals(study.result(f"simulate {own} --input", file), robot)] for own in KNEES),
        ["`build` of its meshes", "", *totals(study.result("simulate built --input", file), robot)],
        ["Henke's specimen, at 30°, 60° and 90°", UNSEEN, *HENKE],
        *([f"`{own}`", "", *totals(study.result(f"protocol {own} laxity"), small)] for own in KNEES),
    ]
    edge = study.result("protocol knee mcl-edge --angles 30")
    valgus = -edge[edge.trial == "varus-valgus-30"].groupby("condition")["varus.value"].min()
    return {
        "built_in": table(["Total laxity", "Data", *HEADINGS], rows),
        "edge": f"{valgus['no edge'] - valgus['edge']:.1f}",
        "release": f"{valgus['edge and release'] - valgus['edge']:.1f}",
    }
