"""Walks an OpenSim-JAM model through a measured stride, with a jointfmu knee in the loop. See docs/gait.md."""

import argparse
import os
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from xml.etree.ElementTree import ParseError

import opensim
import results
from body import Body, write_host_model
from coupling import Loop, NoBalanceError
from knee_fmu import Knee
from layout import FEMUR, MOVING_BODIES
from storage import InputError


def existing_file(text: str) -> Path:
    if not Path(text).is_file():
        raise argparse.ArgumentTypeError(f"{text} is not a file")
    return Path(text)


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", type=existing_file, help="an OpenSim-JAM model, with its meshes in Geometry/")
    for flag, about in [
        ("--kinematics", "smooth coordinates of the whole body (.sto or .mot)"),
        ("--muscle-forces", "a column in newtons for each muscle; its rows are the frames"),
        ("--external-loads", "OpenSim's ExternalLoads file of the ground forces (.xml)"),
    ]:
        parser.add_argument(flag, type=existing_file, required=True, metavar="FILE", help=about)
    parser.add_argument("--compare", type=existing_file, metavar="FILE", help="coordinates to compare the result with")
    parser.add_argument("--fmu", type=existing_file, metavar="FILE", help="this FMU, in place of a fresh import")
    parser.add_argument("--cut", default="ACL", metavar="PREFIX", help="what the second stride lacks (default: ACL)")
    parser.add_argument("--stop", type=float, default=float("inf"), metavar="S", help="the last frame's time")
    parser.add_argument("-o", "--output", type=Path, default=Path("walk"), metavar="DIR", help="default: walk")
    return parser.parse_args()


def jointfmu(*arguments: str | Path) -> None:
    command = os.environ.get("JOINTFMU", "jointfmu")
    try:
        done = subprocess.run([command, *arguments], capture_output=True, encoding="utf-8", check=False)
    except FileNotFoundError as error:
        raise InputError(f"{command} was not found; put it on the PATH, or name it in JOINTFMU") from error
    if done.returncode:
        raise InputError(f"jointfmu {arguments[0]} failed:\n{done.stderr.strip()}")


def export_knee(model: Path, scratch: Path, fmu: Path) -> Path:
    print(f"Exporting the knee of {model}", flush=True)
    jointfmu("import", model, "--bodies", ",".join([FEMUR, *MOVING_BODIES]), "--compartments", "-o", scratch)
    jointfmu("export", scratch / "model.toml", "-o", fmu)
    return fmu


def walk(body: Body, knee: Knee, label: str, cut: Sequence[str], frames: int) -> results.Stride:
    loop = Loop(body, knee)
    stride = results.Stride(label, body.times[:frames], knee.recorded, loop.cpu_seconds)
    try:
        for frame in loop.walk(cut, frames):
            stride.frames.append(frame)
    except NoBalanceError as error:
        stride.failure = f"{label}: {error}"
    return stride


def run(arguments: argparse.Namespace, knee: Knee) -> list[results.Stride]:
    cut = [name for name in knee.ligaments if name.startswith(arguments.cut)]
    if not cut:
        raise InputError(f"--cut: no ligament's name starts with {arguments.cut}; try {', '.join(knee.ligaments)}")
    host = arguments.output / "host.osim"
    write_host_model(arguments.model, knee.ligaments, host)
    body = Body(host, arguments.kinematics, arguments.muscle_forces, arguments.external_loads)
    reference = results.read_reference(arguments.compare, body.times) if arguments.compare else None
    frames = int((body.times <= arguments.stop + 1e-9).sum())
    if frames == 0:
        raise InputError(f"--stop: the stride starts at {body.times[0]:g} s")

    strides = []
    for label, lacking in [("intact", []), (f"{arguments.cut}_cut", cut)]:
        stride = walk(body, knee, label, lacking, frames)
        strides.append(stride)
        if stride.frames:
            results.write_tables(stride, body, arguments.output)
            print(results.summary(stride), flush=True)
    intact, injured = strides
    if reference and intact.frames:
        print(results.comparison(intact, reference), flush=True)
    dislocated = results.dislocated_times(injured, intact)
    if dislocated.size:
        print(results.dislocation_warning(injured, dislocated), file=sys.stderr)
    results.plot([stride for stride in strides if stride.frames], reference, dislocated, arguments.output)
    return strides


def main() -> None:
    arguments = parse_arguments()
    opensim.Logger.removeFileSink()
    opensim.Logger.setLevelString("error")
    try:
        arguments.output.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory() as scratch:
            fmu = arguments.fmu or export_knee(arguments.model, Path(scratch, "model"), arguments.output / "knee.fmu")
            with closing(Knee(fmu, Path(scratch, "fmu"))) as knee:
                strides = run(arguments, knee)
    except ParseError as error:
        sys.exit(f"error: {arguments.model}: {error}")
    except (InputError, OSError, RuntimeError) as error:  # OpenSim raises RuntimeError.
        sys.exit(f"error: {error}")
    if any(stride.frames for stride in strides):
        print(f"Wrote tables and plots in {arguments.output}")
    if failures := [stride.failure for stride in strides if stride.failure]:
        sys.exit("\n".join(f"error: {failure}; only the frames before it were written" for failure in failures))


if __name__ == "__main__":
    main()
