"""Passive motion of the Lenhart knee's owner, by dynamic MRI, against the knees that are made from that person."""

import numpy as np
import pandas as pd
from matplotlib.figure import Figure
from study import UNSEEN, Parts, Study, rms, storage, table

TIBIA = ["flexion", "varus", "internal_rotation", "lateral", "anterior", "superior"]
PATELLA = [f"patellofemoral.{own}" for own in ("flexion", "medial_rotation", "medial_tilt", *TIBIA[3:])]
HEADINGS = ["Flexion, °", "Varus, °", "Rotation, °", "Lateral, mm", "Anterior, mm", "Superior, mm"]
#: Each model, and the tendons that share a pull of 20 N.
MODELS = {
    "`whole-knee`": ("whole-knee", ["quadriceps"]),
    "Imported from JAM": ("jam", ["vasint_r", "vaslat_r", "vasmed_r"]),
}
PLOTTED = {
    "internal_rotation": "Tibia: internal rotation, °",
    "anterior": "Tibia: anterior, mm",
    PATELLA[5]: "Patella: superior, mm",
}


def measured_poses(study: Study) -> pd.DataFrame:
    """Grood and Suntay's coordinates at each frame."""
    rows = storage(study.data / "knee-lenhart/dynamic-mri/passive_body_transformations.sto").to_numpy()
    femur, *others = rows[:, 1:].reshape(len(rows), -1, 4, 4).swapaxes(0, 1)
    columns = []
    for pose in np.linalg.inv(femur) @ np.array(others):
        turn, origin = np.arctan2(-pose[:, 0, 1], pose[:, 1, 1]), 1e3 * pose[:, :3, 3]
        columns += [*np.degrees([-turn, np.arcsin(pose[:, 2, 1]), np.arctan2(-pose[:, 2, 0], pose[:, 2, 2])])]
        anterior = origin[:, 0] * np.cos(turn) + origin[:, 1] * np.sin(turn)
        columns += [origin[:, 2], anterior, (origin * pose[:, :3, 1]).sum(axis=1)]
    return pd.DataFrame(dict(zip(TIBIA + PATELLA, columns, strict=True)))


def compare(study: Study) -> Parts:
    source, measured, runs = study.data / "knee-lenhart/lenhart2015.osim", measured_poses(study), {}
    study.run("import --bodies femur_distal_r,tibia_proximal_r,patella_r -o jam", source)
    for name, (model, tendons) in MODELS.items():
        pull = {f"tendon.{own}.force": 20 / len(tendons) for own in tendons}
        inputs = pd.DataFrame({"time": measured.index, "flexion.target [deg]": measured.flexion, **pull})
        runs[name] = study.simulate(model, inputs).rename(columns=lambda own: own.removesuffix(".value"))

    figure = Figure((10, 3.2), layout="constrained")
    for axes, (column, heading) in zip(figure.subplots(1, 3), PLOTTED.items(), strict=True):
        axes.plot(measured.flexion, measured[column], "k.", label="measured")
        for name, run in runs.items():
            axes.plot(measured.flexion, run[column], label=name.strip("`"))
        axes.set(xlabel="Flexion, °", ylabel=heading)
    figure.legend(*figure.axes[0].get_legend_handles_labels(), loc="outside upper center", ncols=3, frameon=False)
    study.save(figure, "mri")

    rows: list[list[str | float]] = []
    for bone, names in {"Tibia": TIBIA, "Patella": PATELLA}.items():
        for name, run in {**runs, "The person's mean pose": measured * 0 + measured.mean()}.items():
            errors = ["" if own == "flexion" else f"{rms(run[own] - measured[own]):.1f}" for own in names]
            rows.append([f"{bone}: {name}", UNSEEN if name in runs else "", *errors])
    return {"mri": table(["", "Data", *HEADINGS], rows)}
