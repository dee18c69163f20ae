"""The implant of subject DM of the sixth Grand Challenge, against one stride of its fluoroscopy."""

import numpy as np
import pandas as pd
from matplotlib.figure import Figure
from scipy.spatial.transform import Rotation
from study import FITTED, UNSEEN, Parts, Study, rms, storage, table

#: The peak of DM's measured contact force in walking, at second hand, N.
PEAK = 1950
FRICTION = 0.04
LOADS = ["superior.load", "varus.load", "anterior.load", "internal_rotation.load"]
HEADINGS = {"anterior": "Anterior, mm", "rotation": "Rotation, °"}


def motion(run: pd.DataFrame) -> pd.DataFrame:
    """The femoral component on the insert."""
    bodies = ("tibia_implant", "femur_implant")
    insert, femoral = (Rotation.from_quat(run[[f"{own}.pose.q{part}" for part in "xyzw"]].to_numpy()) for own in bodies)
    start, end = (run[[f"{own}.pose.{part}" for part in "xyz"]].to_numpy() for own in bodies)
    turn, anterior = (insert.inv() * femoral).as_matrix()[:, 0], insert.inv().apply(end - start)[:, 0]
    flexion, rotation = np.degrees([np.arctan2(-turn[:, 1], turn[:, 0]), np.arcsin(turn[:, 2])])
    return pd.DataFrame({"flexion": flexion, "rotation": rotation, "anterior": anterior})


def fluoroscopy(study: Study) -> pd.DataFrame:
    """The same as measured, at each per cent of the stride. The file's frames face backwards."""
    own = storage(study.data / "knee-implant/fluoroscopy.sto")[:101]
    angles = {"flexion": -np.degrees(own.knee_rot_r), "rotation": np.degrees(own.knee_add_r)}
    return pd.DataFrame({**angles, "anterior": -1e3 * own.knee_ant_r})


def compare(study: Study) -> Parts:
    study.run("import --bodies femur_r,tibia_r -o dm", study.data / "knee-implant/DM.osim")
    study.run("export dm -o dm.fmu")
    measured, rows = fluoroscopy(study), np.arange(201)
    cycle = study.result("protocol replaced-knee wear --components-alone --cycles 1 --stages 1")[LOADS]
    loads = (PEAK / cycle[LOADS[0]].max() * cycle).iloc[(rows + 99) % 100].reset_index(drop=True)

    def walk(given: dict[str, float] | pd.DataFrame, friction: float, offset: float) -> pd.DataFrame:
        """The second of two strides."""
        flexion = {"time": rows / 100, "flexion.target [deg]": measured.flexion.to_numpy()[rows % 100] + offset}
        inputs = pd.DataFrame({**flexion, "contact.knee_contact.friction": friction, **dict(given)})
        return motion(study.simulate("dm.fmu", inputs)[100:])

    # The components' flexion differs from the bones' by the angles that they were put in at.
    steady = {LOADS[0]: 700.0}
    offset = measured.flexion.mean() - walk(steady, 0, 0).flexion.mean()
    runs = {
        "The measured mean": measured * 0 + measured.mean(),
        "700 N": walk(steady, 0, offset),
        "700 N and friction": walk(steady, FRICTION, offset),
        "Friction and a stride's axial load": walk(loads[LOADS[:2]], FRICTION, offset),
        "With its shear and torque too": walk(loads, FRICTION, offset),
    }
    figure = Figure((10, 3.4), layout="constrained")
    for axes, (column, heading) in zip(figure.subplots(1, 2), HEADINGS.items(), strict=True):
        axes.plot(measured[column], "k.", label="Measured")
        for name in list(runs)[2:]:
            axes.plot(runs[name][column], label=name)
        axes.set(xlabel="Stride, %", ylabel=heading)
    figure.legend(*figure.axes[0].get_legend_handles_labels(), loc="outside upper center", ncols=4, frameon=False)
    study.save(figure, "fluoroscopy")

    errors: list[list[str | float]] = [
        [name, UNSEEN if at else FITTED, *(rms(run[own] - measured[own]) for own in HEADINGS)]
        for at, (name, run) in enumerate(runs.items())
    ]
    return {"fluoroscopy": table(["", "Data", *HEADINGS.values()], errors)}
