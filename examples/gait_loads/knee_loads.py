"""Shares an OpenSim knee joint reaction between the medial and lateral compartments."""

import argparse
import csv
import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import opensim_table
from matplotlib.figure import Figure
from opensim_table import Array, InputError, Table

HERE = Path(__file__).parent
COMPRESSION_AND_VARUS = ["fy", "mx"]
SHEAR_AND_TORQUE = ["fx", "fz", "my"]
PANELS = {
    "Contact force (N)": {
        "Medial": "contact.medial.force",
        "Lateral": "contact.lateral.force",
        "Medial + lateral": "total",
        "Intercondylar": "contact.intercondylar.force",
    },
    "Peak pressure (MPa)": {"Medial": "contact.medial.peak_pressure", "Lateral": "contact.lateral.peak_pressure"},
    "Rotation (deg)": {"Varus": "varus.value", "Internal": "internal_rotation.value"},
    "Translation (mm)": {"Anterior": "anterior.value", "Lateral": "lateral.value"},
}


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__, epilog="With no files, a synthetic stride is used.")
    add = parser.add_argument
    add("--kinematics", type=Path, metavar="FILE", help="coordinates, as from inverse kinematics (.mot or .sto)")
    add("--reaction", type=Path, metavar="FILE", help="a JointReaction analysis, on the tibia and in its frame")
    add("--side", choices=["left", "right"], default="right", help="default: right")
    add("--flexion-column", metavar="NAME", help="default: knee_angle_r, or knee_angle_l")
    add("--reaction-prefix", metavar="NAME", help="the reaction's columns up to _fx (default: found by their names)")
    add("--all-loads", action="store_true", help="also apply the shear forces and the axial torque")
    add("--stop", type=float, metavar="S", help="the time to stop at (default: the reaction's end)")
    add("-o", "--output", type=Path, default=Path("knee_loads"), metavar="DIR", help="default: knee_loads")
    arguments = parser.parse_args()
    if bool(arguments.kinematics) != bool(arguments.reaction):
        parser.error("give both --kinematics and --reaction, or neither")
    return arguments


def flexion_degrees(kinematics: Table, name: str, time: Array) -> Array:
    """Models differ in the sign of the knee's angle, but every knee bends further than it overextends."""
    own_time, angle = kinematics.column("time"), kinematics.column(name)
    if own_time[0] > time[0] + 1e-4 or own_time[-1] < time[-1] - 1e-4:
        spans = f"{own_time[0]:g} to {own_time[-1]:g} s, but the reaction covers {time[0]:g} to {time[-1]:g} s"
        raise InputError(f"{kinematics.path} covers {spans}")
    sign = -1 if -angle.min() > angle.max() else 1
    print(f"Flexion is {'minus ' if sign < 0 else ''}{name}")
    return np.asarray(sign * np.interp(time, own_time, angle if kinematics.in_degrees else np.degrees(angle)))


def reaction_prefix(reaction: Table, side: str) -> str:
    ending = f"_on_tibia_{side[0]}_in_tibia_{side[0]}_fx"
    found = [name for name in reaction.columns if name.endswith(ending) and "knee" in name]
    if len(found) != 1:
        raise InputError(
            f"{reaction.path}: {len(found)} columns are called like knee{ending}. In the JointReaction analysis, "
            "set apply_on_bodies and express_in_frame to child; or give --side or --reaction-prefix"
        )
    return found[0].removesuffix("_fx")


def knee_inputs(kinematics: Table, reaction: Table, arguments: argparse.Namespace) -> dict[str, Array]:
    time = reaction.column("time")
    flexion = flexion_degrees(kinematics, arguments.flexion_column or f"knee_angle_{arguments.side[0]}", time)
    inputs = {"time [s]": time, "flexion.target [deg]": flexion}
    prefix = arguments.reaction_prefix or reaction_prefix(reaction, arguments.side)

    # The reaction is the femur's load on the tibia, which balances all the others: those are the FMU's input.
    for part in COMPRESSION_AND_VARUS + (SHEAR_AND_TORQUE if arguments.all_loads else []):
        inputs[f"tibia.load.{part} [{'N' if part[0] == 'f' else 'N.m'}]"] = -reaction.column(f"{prefix}_{part}")
    if inputs["tibia.load.fy [N]"].mean() <= 0:
        raise InputError(f"{reaction.path}: {prefix}_fy pulls the knee apart; it must be the load on the tibia")
    return inputs


def simulate(inputs: dict[str, Array], side: str, stop: float | None, folder: Path) -> dict[str, Array]:
    """The knee's outputs by name, in N, MPa, mm and degrees."""
    given, result = folder / "inputs.csv", folder / "outputs.csv"
    np.savetxt(given, np.column_stack(list(inputs.values())), "%.10g", ",", header=",".join(inputs), comments="")
    command = os.environ.get("JOINTFMU", "jointfmu")
    options = ["--side", side] + ([] if stop is None else ["--stop", str(stop)])
    try:
        subprocess.run([command, "simulate", "knee", *options, "--input", given, "-o", result], check=True)
    except FileNotFoundError as error:
        raise InputError(f"{command} was not found; put it on the PATH, or name it in JOINTFMU") from error
    with result.open(newline="", encoding="utf-8") as file:
        header, *rows = csv.reader(file)
    outputs = {name.split(" [")[0]: values for name, values in zip(header, np.array(rows, float).T, strict=True)}
    outputs["total"] = outputs["contact.medial.force"] + outputs["contact.lateral.force"]
    return outputs


def plot(outputs: dict[str, Array], title: str, path: Path) -> None:
    figure = Figure(figsize=(11, 7), layout="constrained")
    figure.suptitle(title)
    for axes, (label, curves) in zip(figure.subplots(2, 2).flat, PANELS.items(), strict=True):
        for name, column in curves.items():
            axes.plot(outputs["time"], outputs[column], label=name)
        axes.set(xlabel="Time (s)", ylabel=label)
        axes.grid(alpha=0.3)
        axes.legend()
    figure.savefig(path, dpi=100)


def main() -> None:
    arguments = parse_arguments()
    title = arguments.reaction.name if arguments.reaction else "Synthetic stride, not a measurement"
    print(title)
    try:
        kinematics = opensim_table.read(arguments.kinematics or HERE / "synthetic_kinematics.mot")
        reaction = opensim_table.read(arguments.reaction or HERE / "synthetic_reaction.sto")
        inputs = knee_inputs(kinematics, reaction, arguments)
        arguments.output.mkdir(parents=True, exist_ok=True)
        sys.stdout.flush()
        outputs = simulate(inputs, arguments.side, arguments.stop, arguments.output)
        plot(outputs, title, arguments.output / "loads.png")
    except subprocess.CalledProcessError:  # jointfmu has said why.
        sys.exit(f"Wrote only inputs.csv in {arguments.output}")
    except (InputError, OSError) as error:
        sys.exit(f"error: {error}")
    peak, medial = outputs["total"].argmax(), outputs["contact.medial.force"]
    print(
        f"Peak medial + lateral force {outputs['total'][peak]:.0f} N at {outputs['time'][peak]:.2f} s, "
        f"{medial[peak]:.0f} N of it medial; "
        f"over the stride the medial side carries {medial.sum() / outputs['total'].sum():.0%}"
    )
    print(f"Wrote inputs.csv, outputs.csv and loads.png in {arguments.output}")


if __name__ == "__main__":
    main()
