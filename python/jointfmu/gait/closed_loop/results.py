"""Tables, plots and summaries of a stride."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
from matplotlib.figure import Figure

from ..._variables import Array
from ...errors import InputError, SolverError
from .. import storage
from ..open_loop import WRENCH
from ..storage import Table
from .body import Body
from .coupling import Frame
from .layout import IS_ANGLE, LIGAMENTS, SECONDARY, Layout

UNITS = ["deg" if is_angle else "mm" for is_angle in IS_ANGLE]
DISPLAY_FROM_SI = np.where(IS_ANGLE, np.degrees(1), 1e3)

# A tibia this far from where the intact one is has left its seat: it is half the length of a plateau.
DISLOCATED = 0.02  # m


@dataclass
class Stride:
    """The frames that settled, which are all of `planned` unless there is a failure."""

    label: str
    layout: Layout
    planned: Array
    recorded: list[str]
    cpu_seconds: dict[str, float]
    frames: list[Frame] = field(default_factory=list)
    failure: SolverError | None = None

    @property
    def time(self) -> Array:
        return self.planned[: len(self.frames)]

    def coordinates(self) -> Array:
        return np.array([frame.coordinates for frame in self.frames])

    def outputs(self) -> dict[str, Array]:
        return dict(zip(self.recorded, np.transpose([frame.outputs for frame in self.frames]), strict=True))


def read_reference(path: Path, layout: Layout, times: Array) -> Table:
    """The knee's coordinates at the given times, in degrees and millimetres."""
    table, columns = storage.read(path), {}
    if table.time[0] > times[0] + 1e-6 or table.time[-1] < times[-1] - 1e-6:
        raise InputError(f"{path} does not cover {times[0]:g} to {times[-1]:g} s")
    for name, is_angle, factor in zip(layout.coordinates, IS_ANGLE, DISPLAY_FROM_SI, strict=True):
        if name not in table.columns:
            raise InputError(f"{path}: no column for the coordinate {name}")
        values = np.interp(times, table.time, table.columns[name])
        columns[name] = values if is_angle and table.in_degrees else values * factor
    return Table(times, columns, in_degrees=True)


def balance_columns(stride: Stride) -> dict[str, Array]:
    parts = [f"{body}.{part}" for body in stride.layout.moving for part in WRENCH]
    names = [f"{side}.{part}" for side in ("host", "fmu") for part in parts]
    names += ["flexion_reserve", "residual", "iterations"]
    rows = [
        [*own.host_wrenches, *own.fmu_wrenches, own.flexion_reserve, own.residual, own.iterations]
        for own in stride.frames
    ]
    return dict(zip(names, np.transpose(rows), strict=True))


def write_tables(stride: Stride, body: Body, folder: Path) -> None:
    storage.write(folder / f"{stride.label}_kinematics.sto", body.motion(stride.coordinates()))
    storage.write(folder / f"{stride.label}_forces.sto", Table(stride.time, stride.outputs()))
    storage.write(folder / f"{stride.label}_balance.sto", Table(stride.time, balance_columns(stride)))


def summary(stride: Stride) -> str:
    balance = balance_columns(stride)
    spent = ", ".join(f"{seconds:.2f} s in {side}" for side, seconds in stride.cpu_seconds.items())
    return (
        f"{stride.label}: {len(stride.frames)} of {len(stride.planned)} frames settled, "
        f"in {balance['iterations'].mean():.1f} iterations each; CPU time {spent}\n"
        f"  largest unbalanced load {balance['residual'].max():.3f} N, "
        f"largest flexion reserve {np.abs(balance['flexion_reserve']).max():.2f} N.m"
    )


def comparison(stride: Stride, reference: Table) -> str:
    lines = [f"RMS difference of the {stride.label} knee from the reference:"]
    for (name, ours), unit in list(zip(displayed_coordinates(stride).items(), UNITS, strict=True))[SECONDARY]:
        difference = ours - reference.columns[name][: len(ours)]
        lines.append(f"  {name:12} {np.sqrt(np.mean(difference**2)):5.2f} {unit}")
    return "\n".join(lines)


def dislocated_times(stride: Stride, intact: Stride) -> Array:
    shifts = [
        own.coordinates[3:6] - other.coordinates[3:6] for own, other in zip(stride.frames, intact.frames, strict=False)
    ]
    return stride.planned[[at for at, shift in enumerate(shifts) if np.linalg.norm(shift) > DISLOCATED]]


def dislocation_warning(stride: Stride, times: Array) -> str:
    return (
        f"{stride.label}: in {len(times)} frames between {times[0]:g} and {times[-1]:g} s the tibia is over "
        f"{DISLOCATED * 1e3:g} mm from the intact one. The loads balance there, but the joint is dislocated"
    )


def displayed_coordinates(stride: Stride) -> dict[str, Array]:
    return dict(zip(stride.layout.coordinates, (stride.coordinates() * DISPLAY_FROM_SI).T, strict=True))


def with_units(coordinates: dict[str, Array]) -> dict[str, Array]:
    return {f"{name} ({unit})": values for (name, values), unit in zip(coordinates.items(), UNITS, strict=True)}


def contact_curves(stride: Stride) -> dict[str, Array]:
    outputs = stride.outputs()
    contacts = [name.split(".")[1] for name in outputs if name.endswith(".peak_pressure")]
    return {
        f"{contact} {title}": outputs[f"contact.{contact}.{quantity}"] * factor
        for quantity, title, factor in [("force", "force (N)", 1), ("peak_pressure", "peak pressure (MPa)", 1e-6)]
        for contact in contacts
    }


def ligament_curves(stride: Stride) -> dict[str, Array]:
    forces = {name: values for name, values in stride.outputs().items() if name.endswith(".force")}
    zero = np.zeros(len(stride.frames))
    return {
        f"{label} (N)": sum((forces[name] for name in forces if name.startswith(f"ligament.{prefix}")), zero)
        for label, prefix in LIGAMENTS.items()
    }


def draw(path: Path, series: dict[str, Table], dislocated: Array) -> None:
    """One panel for each column, with one curve for each table."""
    titles = list(next(iter(series.values())).columns)
    rows = -(-len(titles) // 3)
    figure = Figure(figsize=(12, 2.8 * rows), layout="constrained")
    for at, title in enumerate(titles):
        axes = figure.add_subplot(rows, 3, at + 1, title=title, xlabel="Time (s)")
        for label, table in series.items():
            axes.plot(table.time, table.columns[title], "k:" if label == "reference" else "-", label=label)
        if dislocated.size:
            axes.axvspan(dislocated[0], dislocated[-1], color="0.9", zorder=0, label="dislocated when cut")
        axes.grid(alpha=0.3)
    figure.legend(*figure.axes[0].get_legend_handles_labels(), loc="outside upper center", ncols=4)
    figure.savefig(path, dpi=100)


def plot(strides: Sequence[Stride], reference: Table | None, dislocated: Array, folder: Path) -> None:
    if not strides:
        return
    motion = {own.label: Table(own.time, with_units(displayed_coordinates(own))) for own in strides}
    if reference:
        motion["reference"] = Table(reference.time, with_units(reference.columns))
    draw(folder / "kinematics.png", motion, dislocated)
    draw(folder / "contact.png", {own.label: Table(own.time, contact_curves(own)) for own in strides}, dislocated)
    draw(folder / "ligaments.png", {own.label: Table(own.time, ligament_curves(own)) for own in strides}, dislocated)
